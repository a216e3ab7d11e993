"""Make submissions, and grade them through the real command. All answers are model-written."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from course_staff.course import choose_weeks
from course_staff.simulate import blank, choices, fill_in

STAFF = [str(Path(sys.executable).with_name("course-staff"))]
(WEEK,) = choose_weeks("3")
RIGHT = {name: choices(WEEK, name).right[0] for name in sorted(WEEK.names)}
RIDGE = RIGHT["ridge_fit"]
PENALISED = (
    "def ridge_fit(X, y, lam):\n"
    "    return np.linalg.solve(X.T @ X + lam * np.eye(X.shape[1]), X.T @ y)"
)


def code(source):
    cell = {"cell_type": "code", "source": source, "metadata": {}}
    return cell | {"outputs": [], "execution_count": None}


def notebook(ridge=RIDGE, before=(), after=(), **written):
    """Week 3, right but for what is given for `ridge_fit` and the cells added around it."""
    made = fill_in(blank(WEEK), RIGHT | {"ridge_fit": ridge}, **written)
    at = next(index for index, cell in enumerate(made["cells"]) if cell["source"] == ridge)
    made["cells"][at:at] = map(code, before)
    made["cells"] += map(code, after)
    return made


def ridge_after(*lines):
    """The right answer, with these lines run first on each call."""
    header, _, body = RIDGE.partition("\n")
    return "\n".join([header, *(f"    {line}" for line in lines), body])


def as_bytes(content):
    if isinstance(content, dict):
        content = json.dumps(content, indent=1)
    return content.encode() if isinstance(content, str) else content


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(as_bytes(content))
    return folder


def zipped(files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, as_bytes(content))
    return packed.getvalue()


def staff(*arguments, **options):
    command = [*STAFF, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, **options)


def grade(download, out, *options, **run_options):
    done = staff("grade", download, "--out", out, *options, **run_options)
    assert done.returncode == 0, done.stdout + done.stderr
    return json.loads((out / "results.json").read_bytes())


def by_student(results):
    return {item["student"]: item for item in results["submissions"] if item["status"] == "graded"}


def statuses(entry):
    return {name: mark["status"] for name, mark in entry["exercises"].items()}
