"""`results.json` and `grades.csv`."""

import csv
import io
import json
import re
from pathlib import Path
from typing import Any

from course_staff.atomic import write_atomically
from course_staff.errors import StaffError
from course_staff.intake.submissions import Submission
from course_staff.reporting.scripts import Script

FORMAT = 1


def check_replaceable(out: Path, submissions: list[Submission]) -> int | None:
    """Refuse to write over marks that this run would not give again. Returns their seed."""
    path = out / "results.json"
    if not path.exists():
        return None
    try:
        earlier = json.loads(path.read_bytes())
        if earlier["format"] > FORMAT:
            raise StaffError(f"{path} is from a newer release. Upgrade, or choose another --out.")
        before = [item for item in earlier["submissions"] if item["status"] == "graded"]
        now = [item for item in submissions if item.status == "graded" and item.week]
        students = {(item.student.label, item.week.number) for item in now if item.week}
        files = {(item.file, item.week.number) for item in now if item.week}
        gone = [
            item
            for item in before
            if (item["student"], item["week"]) not in students
            and (item["file"], item["week"]) not in files
        ]
        seed = int(earlier["seed"])
    except (ValueError, KeyError, TypeError):
        raise StaffError(
            f"{path} is not a results file. Move it, or choose another --out."
        ) from None
    if gone:
        raise StaffError(
            f"{path} holds marks for {len(gone)} submissions that this run would drop, such as "
            f"{gone[0]['file']!r}. Put late files beside the others, or choose another --out. "
            "To drop those marks, delete results.json."
        )
    return seed


def write_results(
    out: Path, seed: int, submissions: list[Submission], scripts: list[Script], ignored: list[str]
) -> None:
    entries = [_entry(submission, script) for submission, script in _rows(submissions, scripts)]
    results = {"format": FORMAT, "seed": seed, "submissions": entries, "ignored": ignored}
    write_atomically(out / "results.json", json.dumps(results, indent=1) + "\n")


def write_grades(out: Path, submissions: list[Submission], scripts: list[Script]) -> None:
    """A row for each script, and one with no marks for each file that could not be graded."""
    items = list(
        {name: 0 for s in sorted(scripts, key=lambda s: s.week.name) for name in s.counted}
    )
    text = io.StringIO()
    columns = [
        "student",
        "week",
        "points",
        "max_points",
        "status",
        "late",
        *items,
        "file",
        "message",
    ]
    writer = csv.DictWriter(text, columns, extrasaction="ignore")
    writer.writeheader()
    has_marks = {script.student for script in scripts}
    for submission, script in _rows(submissions, scripts):
        if script or (
            submission
            and (submission.student not in has_marks or submission.status == "grader_error")
        ):
            row = _entry(submission, script)
            row |= {name: script.points_for(name) for name in script.counted} if script else {}
            row["late"] = "late" if row["late"] else ""
            writer.writerow({name: _cell(value) for name, value in row.items()})
    write_atomically(out / "grades.csv", text.getvalue().encode("utf-8-sig", errors="replace"))


def _rows(
    submissions: list[Submission], scripts: list[Script]
) -> list[tuple[Submission | None, Script | None]]:
    script_of = {id(script.submission): script for script in scripts}
    by_hand = [(None, script) for script in scripts if not script.submission]
    return [*((item, script_of.get(id(item))) for item in submissions), *by_hand]


def _entry(submission: Submission | None, script: Script | None) -> dict[str, Any]:
    source = submission or script
    assert source
    entry: dict[str, Any] = {
        "student": source.student.label,
        "file": submission.file if submission else "",
        "week": source.week.number if source.week else None,
        "status": submission.status if submission else "marked_by_hand",
        "message": submission.message if submission else "",
        "late": bool(submission and submission.late),
        "exercises": {},
    }
    if script:
        entry |= {"points": script.points, "max_points": script.max_points}
        for name, mark in script.marks.items():
            entry["exercises"][name] = {
                "status": mark.status,
                "points": script.points_for(name),
                "max_points": mark.max_points,
                "message": mark.message,
                "automatic_points": mark.points,
                "flag": mark.flag,
                "comment": script.comment_on(name),
            }
        entry["written"] = {
            item.name: {
                "answer": script.written_answer(item.name),
                "points": script.points_for(item.name),
                "max_points": item.points,
                "comment": script.comment_on(item.name),
            }
            for item in script.week.written
        }
    return entry


def _cell(value: Any) -> Any:
    """An apostrophe stops a spreadsheet from running text as a formula."""
    if isinstance(value, float):
        return f"{value:g}"
    if isinstance(value, str):
        # A spreadsheet that splits on semicolons or tabs would start a cell after one.
        return re.sub(r"(^|[;\t\r\n])(\s*[=+@-])", r"\1'\2", value)
    return value
