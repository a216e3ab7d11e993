"""Seeded property tests of the grader, and its agreement with a real kernel."""

import json
import random

import nbformat
import pytest
from nbclient import NotebookClient

from classroom import WEEK, as_bytes, by_student, code, grade, notebook, statuses, write
from course_staff.cases import grading_task
from course_staff.course import all_weeks
from course_staff.simulate import blank, choices, draw_answers, fill_in

JUNK = [
    None,
    7,
    "",
    "\0",
    "\ud800",
    "(",
    '"""',
    "\n\t",
    "%%",
    "!",
    "\\",
    [],
    [None],
    {},
    "def ",
    "é",
]


def damage(rng):
    made = fill_in(blank(WEEK), draw_answers(WEEK, rng))
    for _ in range(rng.randint(1, 12)):
        cells = made["cells"]
        answers = [cell for cell in cells if str(cell.get("source")).startswith("def ")]
        cell = rng.choice(answers if answers and rng.random() < 0.5 else cells)
        source = str(cell.get("source"))
        at = rng.randrange(len(source) + 1)
        match rng.randrange(6):
            case 0:
                cell[rng.choice(["source", "cell_type", "metadata"])] = rng.choice(JUNK)
            case 1:
                cell["source"] = source[:at] + str(rng.choice(JUNK)) + source[at:]
            case 2:
                cell["source"] = source[:at] + source[at + rng.randint(1, 9) :]
            case 3:
                cells.insert(rng.randrange(len(cells)), code(source[at:]))
            case 4:
                rng.shuffle(cells)
            case 5:
                cell.pop(rng.choice(["source", "cell_type"]), None)
    data = bytearray(as_bytes(made))
    for _ in range(rng.choice([0, 0, 0, 3])):
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data)


def test_damaged_notebooks_never_stop_a_run_or_touch_other_marks(tmp_path, everything):
    rng = random.Random(0)
    count = 600 if everything else 60
    files = {f"s{n:03}.ipynb": damage(rng) if n % 6 else notebook() for n in range(count)}
    results = grade(write(tmp_path / "in", files), tmp_path / "out", "--seed=1", "--time-limit=1")
    assert [item["file"] for item in results["submissions"]] == list(files)
    assert {item["status"] for item in results["submissions"]} == {"graded", "unreadable"}
    assert {item["points"] for item in results["submissions"][::6]} == {8}


# After every cell, judge each name that was bound anew; at the end, judge all again.
JUDGE_IN_KERNEL = """
def _watch(tasks):
    from course_utils.judging.judge import try_answer
    from course_utils.judging.task import Task
    tasks, last, best = [Task.from_json(task) for task in tasks], {}, {}
    def judge(result=None):
        for task in tasks:
            answer = globals().get(task.name)
            if callable(answer) and (result is None or answer is not last.get(task.name)):
                last[task.name] = answer
                best[task.name] = max(best.get(task.name, 0), try_answer(task, answer).points)
        return {task.name: best.get(task.name, 0) for task in tasks}
    get_ipython().events.register("post_run_cell", judge)
    return judge
_judge = _watch(__import__("json").loads(%r))
"""


@pytest.mark.slow
@pytest.mark.parametrize("week", all_weeks(), ids=lambda week: week.name)
def test_marks_equal_those_from_a_real_kernel(week, tmp_path):
    rng = random.Random(week.number)
    notebooks = {}
    for student in range(5):
        made = fill_in(blank(week), draw_answers(week, rng))
        name = rng.choice(sorted(week.names))
        options = choices(week, name)
        made["cells"].append(code(rng.choice([*options.right, *options.wrong, f"{name} = 0"])))
        notebooks[f"s{student}"] = made
    download = write(tmp_path / "in", {f"{name}.ipynb": made for name, made in notebooks.items()})
    graded = by_student(grade(download, tmp_path / "out", "--seed=5"))

    tasks = json.dumps([grading_task(week, item, 5)[0].to_json() for item in week.exercises])
    for name, made in notebooks.items():
        cells = [code(JUDGE_IN_KERNEL % tasks), *made["cells"]]
        cells.append(code("print(__import__('json').dumps(_judge()))"))
        cells = [cell | {"id": f"c{index}"} for index, cell in enumerate(cells)]
        node = nbformat.reads(json.dumps(made | {"cells": cells}), 4)
        NotebookClient(node, allow_errors=True, timeout=120).execute()
        in_kernel = json.loads(node.cells[-1].outputs[0].text)
        points = {item: mark["points"] for item, mark in graded[name]["exercises"].items()}
        assert points == in_kernel, statuses(graded[name])


@pytest.mark.parametrize("pick", [0, -1])
def test_right_answers_to_every_week_earn_full_marks_in_the_sandbox(tmp_path, pick):
    files = {
        f"ana/{week.name}.ipynb": fill_in(
            blank(week), {name: choices(week, name).right[pick] for name in week.names}
        )
        for week in all_weeks()
    }
    results = grade(write(tmp_path / "in", files), tmp_path / "out")["submissions"]
    assert [(item["student"], item["week"]) for item in results] == [
        ("ana", week.number) for week in all_weeks()
    ]
    for item in results:
        assert item["points"] == item["max_points"], item
