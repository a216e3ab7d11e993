"""`course start`, `course check`, and nbval as a student runs it."""

import os
import re
import subprocess
import sys
from urllib.error import HTTPError
from urllib.request import urlopen

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

from browser import COURSE, jupyter
from classroom import PENALISED, RIGHT, WEEK
from course_utils.paths import NOTEBOOKS
from test_lessons import nbval


def save(path, *sources):
    cells = ["import numpy as np\nfrom course_utils import check", *sources]
    nbformat.write(new_notebook(cells=list(map(new_code_cell, cells))), path)
    return path


def test_nbval_fails_a_wrong_answer_and_on_request_a_missing_one(tmp_path):
    path = save(tmp_path / "n.ipynb", PENALISED, 'check("ridge_fit")', 'check("standardise")')
    lax = nbval(path).stdout
    assert "1 failed, 3 passed" in lax and "penalises the intercept" in lax
    assert "2 failed, 2 passed" in nbval("--require-solved", path).stdout


def test_check_shows_progress_and_names_an_endless_loop(tmp_path):
    save(
        tmp_path / "mine.ipynb",
        "def polynomial_design(x, degree):\n    while True: pass",
        PENALISED,
        RIGHT["standardise"],
        *(f'check("{exercise.name}")' for exercise in WEEK.exercises),
    )
    (tmp_path / "torn.ipynb").write_text("{")
    command = [*COURSE, "check", "--folder", tmp_path, "--timeout=4"]
    done = subprocess.run(
        command, capture_output=True, text=True, env=os.environ | {"COLUMNS": "200"}
    )
    assert done.returncode == 1
    for row in (
        "polynomial_design.*Timed out",
        "bias_variance.*Not attempted",
        "ridge_fit.*penalises the intercept",
        "standardise.*Passed",
        "torn.*cannot be read",
    ):
        assert re.search(row, done.stdout), done.stdout


def test_start_keeps_work_adds_the_rest_and_wants_its_token(tmp_path):
    work = tmp_path / "mon cours été"
    work.mkdir()
    (work / f"{WEEK.name}.ipynb").write_text("my work")
    with jupyter([*COURSE, "start", "--folder", work], tmp_path) as url:
        assert b"01_basics.ipynb" in urlopen(url("api/contents")).read()
        with pytest.raises(HTTPError, match="403"):
            urlopen(url("api/contents").partition("?")[0])
    assert (work / f"{WEEK.name}.ipynb").read_text() == "my work"
    assert len(list(work.glob("*.ipynb"))) == len(list(NOTEBOOKS.glob("*.ipynb")))


def test_the_students_side_needs_neither_course_staff_nor_unix():
    script = (
        "import pkgutil, sys, importlib, course_utils\n"
        "for module in pkgutil.walk_packages(course_utils.__path__, 'course_utils.'):\n"
        "    if '__main__' not in module.name: importlib.import_module(module.name)\n"
        "assert 'course_staff' not in sys.modules"
    )
    subprocess.run([sys.executable, "-c", script], check=True)
    unix_only = r"course_staff|import (fcntl|resource|termios|pwd)|os\.(fork|geteuid)|SIGALRM"
    for path in NOTEBOOKS.parent.glob("course_utils/**/*.py"):
        assert not re.search(unix_only, path.read_text(encoding="utf-8")), path


@pytest.mark.parametrize("missing", ["course_utils", "numpy", "sklearn", "ipywidgets"])
def test_the_wrong_kernel_or_a_missing_package_says_what_to_run(missing):
    set_up = nbformat.read(NOTEBOOKS / f"{WEEK.name}.ipynb", 4).cells[1].source
    script = f"import sys; sys.modules[{missing!r}] = None\n{set_up}"
    error = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stderr
    assert missing in error.splitlines()[-1] and "python run.py start" in error.splitlines()[-1]
