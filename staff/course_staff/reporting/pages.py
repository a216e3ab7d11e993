"""The feedback pages and the class report."""

import re
from collections import Counter, defaultdict
from functools import cache
from hashlib import sha256
from pathlib import Path
from statistics import mean, median
from typing import Any

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from course_staff.atomic import write_atomically
from course_staff.course import Week
from course_staff.grading.marks import Mark
from course_staff.intake.names import Student
from course_staff.reporting.scripts import Script
from course_utils.cards import prose
from course_utils.checks import HEADLINES

_PAGE_NAME = re.compile(r".*-[0-9a-f]{6}\.html")

_templates = Environment(
    loader=PackageLoader(__package__ or ""),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_templates.filters["prose"] = lambda text: Markup(prose(text))
_templates.filters["number"] = lambda value: f"{round(value, 2):g}"
_templates.globals["headlines"] = HEADLINES


def write_feedback(folder: Path, scripts: list[Script]) -> dict[Student, str]:
    """One page for each student. Returns the file names."""
    by_student = defaultdict[Student, list[Script]](list)
    for script in scripts:
        by_student[script.student].append(script)
    folder.mkdir(exist_ok=True)
    template, names = _templates.get_template("feedback.html"), {}
    for student, own in by_student.items():
        # The digest keeps apart names that differ only in case or punctuation.
        stem = re.sub(r"\W+", "_", student.label).strip("_")[:50]
        names[student] = f"{stem}-{sha256(repr(student).encode()).hexdigest()[:6]}.html"
        page = template.render(student=student, scripts=own, sections=_sections)
        write_atomically(folder / names[student], page)
    for stale in {path.name for path in folder.iterdir()} - set(names.values()):
        if _PAGE_NAME.fullmatch(stale):
            (folder / stale).unlink()
    return names


def write_report(
    path: Path,
    scripts: list[Script],
    pages: dict[Student, str],
    concerns: list[tuple[str, str, str]],
    gradebook_notes: list[str],
) -> None:
    weeks = sorted({script.week for script in scripts}, key=lambda week: week.number)
    summaries = [_summary(week, [item for item in scripts if item.week == week]) for week in weeks]
    page = _templates.get_template("report.html").render(
        weeks=summaries, pages=pages, concerns=concerns, gradebook_notes=gradebook_notes
    )
    write_atomically(path, page)


@cache
def _sections(week: Week) -> dict[str, str]:
    return {exercise.name: week.section(exercise) for exercise in week.exercises}


def _summary(week: Week, scripts: list[Script]) -> dict[str, Any]:
    totals = [script.points for script in scripts]
    mistakes = Counter[tuple[str, str]]()
    statuses = {exercise.name: Counter[str]() for exercise in week.exercises}
    groups = defaultdict[tuple[str, str], list[tuple[Student, Mark]]](list)
    for script in scripts:
        for name, mark in script.marks.items():
            statuses[name][mark.status] += 1
            if mark.mistake:
                mistakes[name, mark.mistake] += 1
            if mark.behaviour:
                groups[name, mark.behaviour].append((script.student, mark))
    return {
        "week": week,
        "scripts": scripts,
        "mean": mean(totals),
        "median": median(totals),
        "spread": Counter(int(total) for total in totals),
        "statuses": statuses,
        "sections": _sections(week),
        "mistakes": mistakes.most_common(),
        "groups": sorted(groups.items(), key=lambda group: -len(group[1])),
    }
