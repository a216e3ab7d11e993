"""The lessons keep their shape, and what they say holds."""

import re
import subprocess
import sys
import warnings

import numpy as np
import pytest
from matplotlib import pyplot

from course_staff.building import claims
from course_staff.building.build import notebook_text
from course_staff.building.notebook import make_notebook
from course_staff.course import all_weeks
from course_utils.explore.engine import Explorer
from course_utils.paths import NOTEBOOKS


def each_week(weeks):
    return pytest.mark.parametrize("week", weeks, ids=lambda week: f"week{week.number:02}")


TEACHING = [week for week in all_weeks() if 1 <= week.number <= 9]


def nbval(*arguments):
    command = [sys.executable, "-m", "pytest", "--nbval-lax", "-q", "-p", "no:cacheprovider"]
    return subprocess.run([*command, *map(str, arguments)], capture_output=True, text=True)


@each_week(all_weeks())
def test_solved_notebook_passes_nbval(week, tmp_path):
    path = tmp_path / f"{week.name}.ipynb"
    path.write_text(notebook_text(week, "solved"), encoding="utf-8")
    result = nbval("--require-solved", path)
    assert result.returncode == 0, result.stdout[-6000:]


@pytest.mark.slow
@each_week(all_weeks())
def test_blank_notebook_passes_nbval_with_no_warning(week, tmp_path):
    text = (NOTEBOOKS / f"{week.name}.ipynb").read_text(encoding="utf-8")
    strict = "from course_staff.building.claims import be_strict; be_strict(); set_up("
    (tmp_path / "blank.ipynb").write_text(text.replace("set_up(", strict), encoding="utf-8")
    result = nbval(tmp_path)
    assert result.returncode == 0, result.stdout[-6000:]


@each_week(TEACHING)
def test_a_teaching_week_is_complete(week):
    assert len(week.exercises) >= 4 and len(week.written) >= 1
    assert len(set(re.findall(r"^explore\.(\w+)\(", week.source, re.MULTILINE))) >= 3
    assert set(re.findall(r'^quiz\("(\w+)"\)', week.source, re.MULTILINE)) == set(week.quizzes)
    questions = [question for quiz in week.quizzes.values() for question in quiz]
    assert len(questions) >= 5
    longest = [len(q.right[0]) > max(len(text) for text, _ in q.wrong) for q in questions]
    assert np.mean(longest) <= 0.4, "Picking the longest option should not be a strategy."


@pytest.mark.slow
@each_week([week for week in all_weeks() if '"moral"' in week.source])
def test_morals_hold_on_20_other_seeds(week, monkeypatch):
    cells = [
        cell.source
        for cell in make_notebook(week, "solved").cells
        if cell.cell_type == "code"
        and not {"claim", "set-up", "check", "quiz"} & set(cell.metadata.get("tags", []))
    ]
    pyplot.switch_backend("agg")
    monkeypatch.setattr(pyplot, "show", lambda: pyplot.close("all"))
    monkeypatch.setattr(claims, "be_strict", lambda: None)
    monkeypatch.setattr(Explorer, "__call__", lambda *_, **__: None)
    default_rng, failures = np.random.default_rng, []
    for shift in range(1000, 21000, 1000):

        def shifted_rng(seed=None, by=shift):
            return default_rng(seed + by if isinstance(seed, int) else seed)

        monkeypatch.setattr(np.random, "default_rng", shifted_rng)
        monkeypatch.setattr(claims, "views", {})
        namespace = {"__name__": "__main__"}
        for source in cells:
            source = re.sub(r"random_state=(\d+)", rf"random_state=\1 + {shift}", source)
            try:
                with warnings.catch_warnings(action="ignore"):
                    exec(source, namespace)
            except AssertionError as error:
                line = source.splitlines()[error.__traceback__.tb_next.tb_lineno - 1]
                failures.append(f"seeds + {shift}: {line}")
    assert not failures, "\n".join(failures)
