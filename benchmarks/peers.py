"""Give nbgrader and otter the same lesson, answers and cases, and time them."""

import csv
import json
import os
import sys
from pathlib import Path

from benchmarks.figures import ROOT, timed
from course_staff.cases import grading_task
from course_staff.course import Week
from course_staff.declare import Exercise
from course_staff.simulate import Notebook, blank, fill_in

Answers = dict[str, dict[str, str]]  # By student, then by exercise.
VERSIONS = ["nbgrader==0.9.6", "otter-grader==7.0.0"]

# The assertion that an instructor would write. The course only unpacks the cases here.
_TEST = """\
import json, numpy
from course_utils.judging.calling import arguments
from course_utils.judging.validators import VALIDATORS
from course_utils.judging.values import decode

def assert_close(got, want, rules):
    if isinstance(want, (list, tuple)):
        for part, wanted_part in zip(got, want, strict=True):
            assert_close(part, wanted_part, rules)
    else:
        assert numpy.shape(got) == numpy.shape(want)
        assert numpy.allclose(got, want, rules["rtol"], rules["atol"])

def assert_right(answer):
    cases, expected, rules = json.loads({data!r})
    for case, want in zip(cases, expected):
        with numpy.errstate(all="ignore"):  # nbgrader gives 0 to a right answer that warns.
            got = answer(*arguments(case))
        if rules["validator"]:
            assert VALIDATORS[rules["validator"]](got, *decode(case)) is None
        else:
            assert_close(got, decode(want), rules)
"""


class Peers:
    def __init__(self, folder: Path, seed: int) -> None:
        self._folder, self._seed = folder, seed
        self._programs = folder / "peers" / "bin"
        uv = [sys.executable, "-m", "uv"]
        timed(*uv, "venv", "--python", sys.executable, self._programs.parent)
        python = self._programs / "python"
        timed(*uv, "pip", "install", "--compile-bytecode", "--python", python, *VERSIONS, ROOT)

    def nbgrader(self, week: Week, answers: Answers) -> tuple[float, dict[str, float]]:
        """Seconds for each submission, and each student's points."""
        course = self._folder / f"nbgrader-{week.name}"
        source = blank(week)
        for cell in source["cells"]:
            for exercise in week.exercises:
                text, name = "".join(cell["source"]), exercise.name
                common = {"schema_version": 3, "task": False}
                if text.startswith(f"def {name}("):
                    role = {"grade": False, "solution": True, "locked": False}
                    cell["metadata"]["nbgrader"] = common | role | {"grade_id": name}
                    cell["source"] = (
                        f"def {name}():\n    ### BEGIN SOLUTION\n    0\n    ### END SOLUTION"
                    )
                elif text == f'check("{name}")':
                    role = {"grade": True, "solution": False, "locked": True}
                    test = {"grade_id": f"test_{name}", "points": exercise.points}
                    cell["metadata"]["nbgrader"] = common | role | test
                    cell["source"] = f"{self._test(week, exercise)}\nassert_right({name})"
        _save(course / "source" / "hw" / "hw.ipynb", source)
        self._run(course, "nbgrader", "generate_assignment", "hw")
        released = json.loads((course / "release" / "hw" / "hw.ipynb").read_bytes())
        for student, own in answers.items():
            _save(course / "submitted" / student / "hw" / "hw.ipynb", fill_in(released, own))
        seconds = self._run(course, "nbgrader", "autograde", "hw")
        self._run(course, "nbgrader", "export")
        with (course / "grades.csv").open() as file:
            points = {row["student_id"]: float(row["score"]) for row in csv.DictReader(file)}
        return seconds / len(answers), points

    def otter(self, week: Week, answers: Answers) -> tuple[float, dict[str, float]]:
        course = self._folder / f"otter-{week.name}"
        (course / "tests").mkdir(parents=True)
        for exercise in week.exercises:
            (course / "tests" / f"{exercise.name}.py").write_text(
                f"from otter.test_files import test_case\n{self._test(week, exercise)}\n"
                f"OK_FORMAT, name = False, {exercise.name!r}\n"
                f"@test_case(points={exercise.points})\n"
                f"def test(env):\n    assert_right(env[{exercise.name!r}])\n"
            )
        self._run(course, "otter", "generate")
        seconds, points = 0.0, {}
        for student, own in answers.items():
            _save(course / f"{student}.ipynb", fill_in(blank(week), own))
            seconds += self._run(course, "otter", "run", f"{student}.ipynb")
            tests = json.loads((course / "results.json").read_bytes())["tests"]
            points[student] = sum(test.get("score", 0) for test in tests)
        return seconds / len(answers), points

    def _test(self, week: Week, exercise: Exercise) -> str:
        task = grading_task(week, exercise, self._seed)[0].to_json()
        return _TEST.format(data=json.dumps([task["cases"], task["expected"], task["rules"]]))

    def _run(self, folder: Path, program: str, *arguments: str) -> float:
        path = f"{self._programs}{os.pathsep}{os.environ['PATH']}"
        return timed(
            self._programs / program, *arguments, cwd=folder, env=os.environ | {"PATH": path}
        )


def _save(path: Path, notebook: Notebook) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(json.dumps(notebook))
