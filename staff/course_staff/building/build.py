"""`course-staff build`."""

from pathlib import Path

import nbformat

from course_staff.building.notebook import Form, make_notebook
from course_staff.building.practice import make_practice
from course_staff.building.review import review
from course_staff.course import Week
from course_staff.errors import StaffError
from course_utils.paths import NOTEBOOKS, PRACTICE


def build(weeks: list[Week], solved: Path | None = None) -> None:
    """Write the student notebooks and practice files. Nothing is written if a week has a fault."""
    if solved and solved.resolve() == NOTEBOOKS.resolve():
        raise StaffError(f"{solved} is what students get. Put the solved notebooks elsewhere.")
    files = {}
    for week in weeks:
        review(week)
        files[NOTEBOOKS / f"{week.name}.ipynb"] = notebook_text(week, "student")
        files[PRACTICE / f"{week.name}.json"] = make_practice(week)
        if solved:
            files[solved / f"{week.name}.ipynb"] = notebook_text(week, "solved")
    for path, text in files.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8", newline="\n")


def notebook_text(week: Week, form: Form) -> str:
    return nbformat.writes(make_notebook(week, form)) + "\n"
