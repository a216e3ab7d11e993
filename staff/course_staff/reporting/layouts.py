"""Recognise a Canvas, Moodle, Blackboard or Brightspace gradebook export."""

import re
from dataclasses import dataclass
from itertools import takewhile

from course_utils.tables import folded

Rows = list[list[str]]
_NUMBER = r"\d+(?:[.,]\d+)?"
_ID_HEADERS = {
    "sis user id", "sis login id", "username", "student id", "orgdefinedid", "id number", "email",
    "email address",
}  # fmt: skip


@dataclass(frozen=True)
class Person:
    row: int
    name: str
    id: str  # The id that this system puts in the names of downloaded files.
    other_ids: list[str]


@dataclass(frozen=True)
class Layout:
    system: str
    header: list[str]
    people: list[Person]
    maxima: dict[int, str]  # Each column that takes marks, with its maximum if it states one.


def recognise(rows: Rows) -> Layout | None:
    width = max(map(len, rows), default=0)
    padded = [row + [""] * (width - len(row)) for row in rows]
    for at, header in enumerate(padded[:20]):
        columns = {folded(title): index for index, title in enumerate(header)}
        below = {
            index: row for index, row in enumerate(padded) if index > at and "".join(row).strip()
        }
        for reader in (_canvas, _brightspace, _blackboard, _moodle):
            if (layout := reader(header, columns, below)) and layout.maxima:
                return layout
    return None


def _canvas(
    header: list[str], columns: dict[str, int], rows: dict[int, list[str]]
) -> Layout | None:
    if not {"student", "id", "section"} <= columns.keys():
        return None
    name, key = columns["student"], columns["id"]
    # The row of maxima stands above the students. Its label follows the site's language.
    above = takewhile(lambda row: not row[key].strip(), rows.values())
    possible = next((row for row in above if row[name].strip()), [""] * len(header))
    maxima = {
        index: possible[index]
        for index, title in enumerate(header)
        if re.search(r"\(\d+\)\s*$", title) or _is_number(possible[index])
    }
    people = [_person(at, row, [name], row[key], columns) for at, row in rows.items() if row[key]]
    return Layout("Canvas", header, people, maxima)


def _brightspace(
    header: list[str], columns: dict[str, int], rows: dict[int, list[str]]
) -> Layout | None:
    maxima = _maxima(header, r"points grade", rf"maxpoints:\s*({_NUMBER})")
    if not {"orgdefinedid", "username"} & columns.keys():
        return None
    people = [_person(at, row, _names(columns), "", columns) for at, row in rows.items()]
    return Layout("Brightspace", header, people, maxima)


def _blackboard(
    header: list[str], columns: dict[str, int], rows: dict[int, list[str]]
) -> Layout | None:
    maxima = _maxima(header, r"\|\s*\w+$", rf"\[[^\]:]*: ({_NUMBER})")
    if "username" not in columns:
        return None
    key = columns["username"]
    people = [_person(at, row, _names(columns), row[key], columns) for at, row in rows.items()]
    return Layout("Blackboard", header, people, maxima)


def _moodle(
    header: list[str], columns: dict[str, int], rows: dict[int, list[str]]
) -> Layout | None:
    """Its headers follow the site's language, so go by the cells: `Participant 12`, a maximum."""
    ids = {at: re.fullmatch(r"[^\d]+(\d+)", row[0].strip()) for at, row in rows.items()}
    if len(columns) < 3 or not rows or not all(ids.values()):
        return None
    maxima = {}
    for index in range(1, len(header) - 1):
        (first, *others) = {row[index + 1].strip() for row in rows.values()}
        if not others and _is_number(first):
            maxima[index] = first  # The grade stands just before the maximum grade.
    if "grade" in columns:
        grade = columns["grade"]
        maxima = {grade: maxima.get(grade, "")}
    people = [_person(at, rows[at], [1], found[1], columns) for at, found in ids.items() if found]
    return Layout("Moodle", header, people, maxima)


def _is_number(cell: str) -> bool:
    return bool(re.fullmatch(_NUMBER, cell.strip()))


def _maxima(header: list[str], takes_marks: str, maximum: str) -> dict[int, str]:
    return {
        index: found[1] if (found := re.search(maximum, folded(title))) else ""
        for index, title in enumerate(header)
        if re.search(takes_marks, folded(title))
    }


def _names(columns: dict[str, int]) -> list[int]:
    return [columns[title] for title in ("first name", "last name") if title in columns]


def _person(at: int, row: list[str], names: list[int], key: str, columns: dict[str, int]) -> Person:
    others = [row[columns[title]].strip().lstrip("#") for title in columns if title in _ID_HEADERS]
    name = " ".join(row[index] for index in names)
    return Person(
        at, name, re.sub(r"^(\d+)[.,]0+$", r"\1", key.strip()), list(filter(None, others))
    )
