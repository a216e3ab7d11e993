"""Building, releasing, and an instructor's own exercise."""

import json
import os
import re
import shutil
import zipfile
from pathlib import Path

import pytest

from classroom import RIDGE, WEEK, by_student, grade, notebook, staff, write
from course_staff.building.build import notebook_text
from course_staff.building.practice import make_practice
from course_staff.course import all_weeks
from course_utils import explore, practice_data
from course_utils.paths import NOTEBOOKS

ROOT = Path(__file__).parents[1]
FOLDER = WEEK.folder.relative_to(ROOT)


@pytest.mark.parametrize("week", all_weeks(), ids=lambda week: week.name)
def test_generated_files_are_not_stale(week):
    assert (NOTEBOOKS / f"{week.name}.ipynb").read_text("utf-8") == notebook_text(week, "student")
    # The last digits of a float depend on the machine.
    fresh = json.loads(
        make_practice(week), parse_float=lambda text: pytest.approx(float(text), abs=1e-9)
    )
    assert practice_data.of_week(week.name) == fresh, "Run course-staff build."


def test_the_course_has_its_size_and_unique_names():
    weeks = all_weeks()
    exercises = [exercise for week in weeks for exercise in week.exercises]
    assert [week.number for week in weeks] == list(range(11))
    assert len(exercises) >= 40 and sum(len(item.mistakes) for item in exercises) >= 80
    assert sum(len(quiz) for week in weeks for quiz in week.quizzes.values()) >= 55
    used = {name for week in weeks for name in re.findall(r"^explore\.(\w+)", week.source, re.M)}
    assert used == explore.all_explorers().keys() and len(used) >= 24
    quizzes = [name for week in weeks for name in week.quizzes]
    items = [name for week in weeks for name in week.points]
    assert len(set(quizzes)) == len(quizzes) and len(set(items)) == len(items)


def test_a_release_holds_the_chosen_weeks_and_only_past_solutions(tmp_path):
    out = tmp_path / "r.zip"
    assert staff("release", "--out", out, "--weeks=2-3", "--solutions=1").returncode == 0
    names = [name.partition("/")[2] for name in zipfile.ZipFile(out).namelist()]
    assert [name for name in names if name.endswith(".ipynb")] == [
        "notebooks/02_normal_equation.ipynb",
        f"notebooks/{WEEK.name}.ipynb",
        "notebooks/worked-solutions/01_basics.ipynb",
    ]
    assert len([name for name in names if "practice/" in name]) == 4
    assert not [name for name in names if re.search("staff|tests|pycache", name)]
    assert "past weeks" in staff("release", "--out", out, "--weeks=3", "--solutions=3").stderr
    assert "Write them like" in staff("release", "--out", out, "--weeks=3-99").stderr


def test_the_whole_course_passes_the_scan_for_solutions(tmp_path):
    done = staff("release", "--out", tmp_path / "r.zip")
    assert done.returncode == 0, done.stderr


def test_a_solution_is_shown_on_request():
    assert staff("solution", "ridge_fit").stdout.strip() == RIDGE


@pytest.fixture
def fork(tmp_path):
    """An instructor's own copy of the course. Returns how to run a command in it."""
    for name in ("course_utils", "staff", "data", "notebooks"):
        shutil.copytree(ROOT / name, tmp_path / name)
    return {"env": os.environ | {"PYTHONPATH": f"{tmp_path}{os.pathsep}{tmp_path / 'staff'}"}}


def edit(path, old, new):
    """Returns the line of the change."""
    text = path.read_text("utf-8")
    path.write_text(text.replace(old, new, 1), "utf-8")
    return text[: text.index(old)].count("\n") + 1


def test_the_authoring_pages_example(tmp_path, fork):
    page = (ROOT / "docs" / "authoring.md").read_text("utf-8")
    cells, declaration = re.findall(r"```python\n(.*?)```", page, re.DOTALL)[:2]
    edit(tmp_path / FOLDER / "lesson.py", '# %%\nquiz("ridge")', f'{cells}\n\n# %%\nquiz("ridge")')
    with (tmp_path / FOLDER / "exercises.py").open("a", encoding="utf-8") as file:
        file.write(declaration)
    assert staff("build", "--weeks=3", **fork).returncode == 0
    built = (tmp_path / "notebooks" / f"{WEEK.name}.ipynb").read_text("utf-8")
    assert r"check(\"penalty_cost\")" in built and "beta[1:] ** 2" not in built

    answers = {"right": "lam * beta[1:] @ beta[1:]", "wrong": "lam * beta @ beta"}
    files = {
        f"{name}.ipynb": notebook(after=[f"def penalty_cost(beta, lam):\n    return {formula}"])
        for name, formula in answers.items()
    }
    graded = by_student(grade(write(tmp_path / "in", files), tmp_path / "out", **fork))
    assert (graded["right"]["points"], graded["wrong"]["points"]) == (9, 8)
    assert "intercept" in graded["wrong"]["exercises"]["penalty_cost"]["message"]


@pytest.mark.parametrize(
    ("file", "old", "new", "lines_above", "cause"),
    [
        ("lesson.py", "D[0, 0] = 0", "D[0, 0] = zero", 0, "NameError"),
        ("lesson.py", "D[0, 0] = 0", "D[0, 0] = = 0", 0, "invalid syntax"),
        ("lesson.py", "# BEGIN SOLUTION", "# BEGIN", 2, "BEGIN SOLUTION"),
        ("lesson.py", 'quiz("ridge")', 'quiz("rigde")', 0, "no quiz"),
        ("exercises.py", 'name="ridge_fit"', 'name="ridge"', 1, "no `def ridge`"),
        ("exercises.py", "points=3", "point=3", 2, "point"),
        ("exercises.py", "lam * np.eye(X.shape[1])", "lam * weights_only(X)", 3, "single out"),
    ],
)
def test_an_authors_slip_is_reported_with_file_and_line(
    tmp_path, fork, file, old, new, lines_above, cause
):
    line = edit(tmp_path / FOLDER / file, old, new)
    error = staff("build", "--weeks=3", **fork).stderr
    assert f"{file}:{line - lines_above}: " in error and cause in error


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("course_utils/explore/marks.py", "def line", f"{RIDGE}\n\n\ndef line"),
        (
            f"{FOLDER}/exercises.py",
            "returns β.",
            "return np.linalg.solve(X.T @ X + lam * D, X.T @ y)",
        ),
    ],
)
def test_a_release_that_would_leak_is_refused(tmp_path, fork, file, old, new):
    edit(tmp_path / file, old, new)
    error = staff("release", "--out", tmp_path / "r.zip", "--weeks=3", **fork).stderr
    assert "the solution to ridge_fit" in error and not (tmp_path / "r.zip").exists()
