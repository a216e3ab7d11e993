"""Each way to install, in a clean environment outside the checkout, and a whole term."""

import csv
import json
import os
import random
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from browser import jupyter
from classroom import WEEK, by_student, grade, notebook, ridge_after, staff, write, zipped
from course_staff.simulate import choices, fill_in

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[1]
UV = [sys.executable, "-m", "uv"]


def run(*command, **options):
    done = subprocess.run(list(map(str, command)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture
def home(tmp_path, monkeypatch):
    folder = tmp_path / "Zoë's files"
    folder.mkdir()
    monkeypatch.chdir(folder)
    monkeypatch.setenv("LINE_BY_LINE_FOLDER", str(folder / "work"))
    monkeypatch.delenv("PYTHONPATH", raising=False)
    return folder


def assert_has_no_staff(programs):
    found = "import importlib.util as util; print(util.find_spec('course_staff'))"
    assert run(programs / "python", "-c", found) == "None\n"


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_install(home, source):
    if source == "wheel":
        for project in (ROOT, ROOT / "staff"):
            run(*UV, "build", "--out-dir", home, project)
        student, instructor = (
            next(home.glob(f"*_{name}-*.whl")).as_uri() for name in ("course", "staff")
        )
    else:
        student = f"git+{ROOT.as_uri()}"
        instructor = f"{student}#subdirectory=staff"
    programs = home / "env" / "bin"
    run(*UV, "venv", "--python", sys.executable, home / "env")
    install = [
        *UV,
        "pip",
        "install",
        "--python",
        programs / "python",
        f"line-by-line-course[lab] @ {student}",
    ]
    run(*install, env=os.environ | {"UV_CONSTRAINT": str(ROOT / "constraints.txt")})
    assert_has_no_staff(programs)
    with jupyter([programs / "course", "start"], home):
        write(home / "work", {f"{WEEK.name}.ipynb": notebook()})
    assert "4 of 4 passed" in run(programs / "course", "check", f"work/{WEEK.name}.ipynb")

    run(*install, f"line-by-line-staff @ {instructor}")
    run(programs / "course-staff", "build", "--weeks=3", "--solved", "solved")
    run(programs / "course-staff", "release", "--weeks=3", "--out", "week.zip")
    assert "line-by-line-to-week-3/run.py" in zipfile.ZipFile("week.zip").namelist()
    key = next(
        home.glob(f"env/lib/*/site-packages/course_staff/lessons/{WEEK.folder.name}/lesson.py")
    )
    honest, spy = (
        notebook(ridge_after(line)) for line in ("import scipy.stats", f"open({str(key)!r})")
    )
    write(home / "in", {"honest.ipynb": honest, "spy.ipynb": spy})
    run(programs / "course-staff", "grade", "in", "--out", "out")
    graded = by_student(json.loads((home / "out" / "results.json").read_bytes()))
    assert graded["honest"]["points"] == 8
    assert "PermissionError" in graded["spy"]["exercises"]["ridge_fit"]["message"]


def start_from_release(home, week):
    assert staff("release", "--weeks", week, "--out", "release.zip").returncode == 0
    zipfile.ZipFile("release.zip").extractall()
    folder = home / f"line-by-line-to-week-{week}"
    with jupyter([sys.executable, folder / "run.py", "start"], home):
        assert_has_no_staff(folder / ".venv" / "bin")
    return folder


def test_a_term_from_release_to_gradebook(home):
    start_from_release(home, 3)
    own = home / "work" / f"{WEEK.name}.ipynb"
    released, rng = json.loads(own.read_bytes()), random.Random(0)
    files, expected = {}, {}
    for user in range(100, 130):
        right = {name for name in sorted(WEEK.names) if rng.random() < 0.7}
        answers = {
            name: rng.choice(
                choices(WEEK, name).right if name in right else choices(WEEK, name).wrong
            )
            for name in sorted(WEEK.names)
        }
        files[f"student_{user}_{user + 9000}_hw.ipynb"] = fill_in(released, answers)
        expected[str(user)] = sum(WEEK.points[name] for name in right)
        if user == 100:
            expected["100"] += 0.5 - WEEK.points["ridge_fit"] * ("ridge_fit" in right)
    export = [
        "Student,ID,Section,Week 3 (9)",
        "Points Possible,,,8",
        *(f"S,{user},A," for user in expected),
    ]
    write(home, {"submissions.zip": zipped(files), "export.csv": "\n".join(export)})
    grade("submissions.zip", home / "out", "--gradebook=export.csv")
    with (home / "out" / "adjustments.csv").open("a") as file:
        file.write("100,ridge_fit,0.5,See me\n")
    grade("submissions.zip", home / "out", "--gradebook=export.csv")
    with (home / "out" / "gradebook-filled.csv").open() as file:
        assert {row[1]: float(row[3]) for row in list(csv.reader(file))[2:]} == expected

    work = write(own.parent, {own.name: notebook()}).joinpath(own.name).read_bytes()
    later = start_from_release(home, 4)
    assert own.read_bytes() == work and (own.parent / "04_cross_validation.ipynb").exists()
    assert "4 of 4 passed" in run(sys.executable, later / "run.py", "check", own)


def test_the_notebooks_pass_on_colabs_library_versions(home):
    python = os.environ.get("COLAB_PYTHON")
    if not python:
        pytest.skip("Set COLAB_PYTHON to a Python 3.13 to try Colab's library versions.")
    programs = home / "env" / "bin"
    run(*UV, "venv", "--python", python, home / "env")
    versions = [
        "ipywidgets==7.7.*",
        "ipython==7.34.*",
        "numpy==2.1.*",
        "matplotlib==3.10.*",
        "pandas==2.2.*",
    ]
    run(*UV, "pip", "install", "--python", programs / "python", *versions, ROOT, ROOT / "staff")
    run(programs / "course-staff", "build", "--solved", "solved")
    run(programs / "pytest", "--nbval-lax", "--nbval-current-env", "--require-solved", "solved")
