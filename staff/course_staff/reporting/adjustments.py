"""The instructor's own marks and comments, from `adjustments.csv`."""

import difflib
import re
from collections import defaultdict
from dataclasses import dataclass
from pathlib import Path

from course_staff.course import Week, all_weeks
from course_staff.errors import StaffError
from course_staff.intake.names import Student
from course_staff.intake.submissions import Submission
from course_utils.tables import folded, read_table

HEADER = ["student", "exercise", "points", "comment"]


@dataclass(frozen=True)
class Adjustment:
    student: Student
    week: Week
    item: str
    points: float | None  # None leaves the mark as it is.
    comment: str


def read_adjustments(
    path: Path, submissions: list[Submission], weeks: list[Week]
) -> list[Adjustment]:
    """Read the file, or start it. Every faulty line is reported at once."""
    if not path.exists():
        path.write_text(",".join(HEADER) + "\n", encoding="utf-8-sig")
    table = read_table(path)
    rows = [(line, row) for line, row in zip(table.lines, table.rows) if "".join(row).strip()]
    headers = [at for at, (_, row) in enumerate(rows) if {*HEADER[:3]} <= {*map(folded, row)}]
    if rows and not headers:
        raise StaffError(f"{path}:{rows[0][0]}: the header must be {','.join(HEADER)}.")
    if not rows:
        return []
    header = [folded(name) for name in rows[headers[0]][1]]

    students = defaultdict[str, set[Student]](set)
    for student in {submission.student for submission in submissions}:
        for spelling in filter(None, (student.label, student.name, student.id)):
            students[folded(spelling)].add(student)
    adjustments: dict[tuple[Student, str], Adjustment] = {}
    problems = []
    for line, row in rows[headers[0] + 1 :]:
        try:
            if "".join(row[len(header) :]).strip():
                raise ValueError(f"too many columns. Put quotes around text with {table.separator}")
            adjustment = _parse(dict(zip(header, row)), students)
            if (
                adjustments.setdefault((adjustment.student, adjustment.item), adjustment)
                != adjustment
            ):
                raise ValueError("an earlier line adjusts the same mark")
        except ValueError as error:
            problems.append(f"{path}:{line}: {error}.")
    if problems:
        raise StaffError("\n".join(problems))
    return [adjustment for adjustment in adjustments.values() if adjustment.week in weeks]


def _parse(row: dict[str, str], students: dict[str, set[Student]]) -> Adjustment:
    who, item, points, comment = (row.get(name, "").strip() for name in HEADER)
    # grades.csv puts an apostrophe before a name that looks like a formula.
    matches = students.get(folded(who)) or students.get(folded(who.removeprefix("'")))
    if not matches:
        raise ValueError(f"there is no student {who!r}{_suggestion(who, list(students))}")
    exact = {student for student in matches if student.label == who} or matches
    if len(exact) > 1:
        raise ValueError(f"{who!r} could be {' or '.join(sorted(item.label for item in exact))}")
    items = {
        folded(name): (week, name, most)
        for week in all_weeks()
        for name, most in week.points.items()
    }
    if folded(item) not in items:
        raise ValueError(f"there is no exercise {item!r}{_suggestion(item, list(items))}")
    week, name, most = items[folded(item)]
    value = float(points.replace(",", ".")) if re.fullmatch(r"\d*[.,]?\d+", points) else None
    if points and (value is None or value > most):
        raise ValueError(f"points must be a number from 0 to {most}, not {points!r}")
    if not points and not comment:
        raise ValueError("give points, a comment, or both")
    return Adjustment(min(exact), week, name, value, comment)


def _suggestion(typed: str, choices: list[str]) -> str:
    close = difflib.get_close_matches(folded(typed), choices, 1)
    return f" (the closest is {close[0]!r})" if close else ""
