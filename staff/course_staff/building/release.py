"""`course-staff release`: the zip that students get."""

import io
import zipfile
from pathlib import Path

from course_staff.atomic import write_atomically
from course_staff.building.build import notebook_text
from course_staff.building.leaks import refuse_leaks
from course_staff.building.practice import make_practice
from course_staff.building.review import review
from course_staff.course import Week, all_weeks
from course_staff.errors import StaffError
from course_utils.paths import HOME, PACKAGE

# Only what matches these patterns is packed.
_PROJECT = (
    "LICENSE", "constraints.txt", "environment.yml", "pyproject.toml", "run.py",
    "data/*.csv", "data/README.md", "data/licenses/*.txt",
)  # fmt: skip
_PACKAGE = (
    "*.py", "py.typed", "course.mplstyle",
    "catalogue/*.py", "commands/*.py", "explore/*.py", "judging/*.py",
)  # fmt: skip


def release(out: Path, weeks: list[Week], solutions: list[Week]) -> None:
    latest = max(week.number for week in weeks)
    if any(week.number >= latest for week in solutions):
        raise StaffError(f"--solutions is for past weeks: choose weeks before week {latest}.")
    project = [path for pattern in _PROJECT for path in HOME.glob(pattern)]
    package = [path for pattern in _PACKAGE for path in PACKAGE.glob(pattern)]
    files = {path.relative_to(HOME).as_posix(): path.read_bytes() for path in project}
    for path in set(package) - set(project):
        files[path.relative_to(PACKAGE.parent).as_posix()] = path.read_bytes()
    files["README.md"] = Path(__file__).with_name("student_readme.md").read_bytes()

    # Made from the sources, since someone may have typed answers into notebooks/.
    for week in all_weeks():
        if week.number <= latest:  # Notebooks from earlier releases must keep working.
            review(week)
            files[f"course_utils/practice/{week.name}.json"] = make_practice(week).encode()
    for week in weeks:
        files[f"notebooks/{week.name}.ipynb"] = notebook_text(week, "student").encode()
    for week in solutions:
        files[f"notebooks/worked-solutions/{week.name}.ipynb"] = notebook_text(
            week, "worked"
        ).encode()
    refuse_leaks(files, published=solutions)

    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in sorted(files.items()):
            # Not "line-by-line": unpacked at home, that would be the student's work folder.
            archive.writestr(f"line-by-line-to-week-{latest}/{name}", data)
    out.parent.mkdir(parents=True, exist_ok=True)
    write_atomically(out, packed.getvalue())
