"""Fill in one column of a copy of the instructor's own gradebook export."""

import math
import re
import unicodedata
from collections import Counter, defaultdict
from pathlib import Path

from course_staff.atomic import write_atomically
from course_staff.course import Week
from course_staff.errors import StaffError
from course_staff.intake.names import Student
from course_staff.reporting.layouts import Person, recognise
from course_staff.reporting.scripts import Script
from course_utils.tables import folded, read_table


class Gradebook:
    def __init__(self, path: Path, column: str | None, weeks: list[Week]) -> None:
        self._path, self._weeks = path, weeks
        self._table = read_table(path)
        if not (layout := recognise(self._table.rows)):
            raise StaffError(
                f"{path} is not a Canvas, Moodle, Blackboard or Brightspace export with a column "
                "for marks. Create the assignment there, then export again."
            )
        self._layout = layout
        self._column = self._choose_column(column)
        stated = layout.maxima[self._column].strip()
        try:
            self._maximum = float(stated.replace(",", ".") or 0)
        except ValueError:
            self._maximum = math.nan
        if not 0 <= self._maximum < math.inf:
            title = layout.header[self._column]
            raise StaffError(f"{path}: the maximum of {title!r} is {stated!r}, not a number.")

    def write_filled(self, scripts: list[Script], target: Path) -> list[str]:
        """Write the copy, and return notes on what was and was not filled in."""
        points = defaultdict[Student, float](float)
        for script in scripts:
            points[script.student] += script.points
        maxima = {script.week: script.max_points for script in scripts}
        ours = sum(
            maxima.get(week) or sum(e.points for e in week.exercises) for week in self._weeks
        )
        theirs = self._maximum or ours

        filled, notes = self._match(list(points))
        mark = self._decimal_mark()
        for student, person in filled.items():
            row = self._table.rows[person.row]
            row += [""] * (self._column + 1 - len(row))
            row[self._column] = f"{round(points[student] * theirs / ours, 2):g}".replace(".", mark)
        write_atomically(target, self._table.to_bytes())
        title = self._layout.header[self._column]
        scaling = f", scaled from {ours} to {theirs:g} points" if theirs != ours else ""
        return [f"Filled {len(filled)} marks under {title!r} in {target.name}{scaling}.", *notes]

    def _choose_column(self, wanted: str | None) -> int:
        titles = {index: folded(self._layout.header[index]) for index in self._layout.maxima}
        if wanted:
            patterns = [rf"^{re.escape(folded(wanted))}{end}" for end in ("$", r"(?!\w)")]
        else:
            # Totals are computed by the system. A lone column may be for another week.
            titles = {
                at: text for at, text in titles.items() if not re.match(r"(weighted )?total", text)
            }
            number = self._weeks[0].number if len(self._weeks) == 1 else None
            patterns = [rf"\bweek[ _]?0?{number}(?!\d)", r"^(?!.*\bweek[ _]?\d)"]
        for pattern in patterns:
            found = [index for index, title in titles.items() if re.search(pattern, title)]
            if len(found) == 1 and (wanted or pattern == patterns[0] or len(titles) == 1):
                return found[0]
        choices = ", ".join(repr(self._layout.header[index]) for index in self._layout.maxima)
        raise StaffError(f"Say with --column which column of {self._path} to fill: {choices}.")

    def _match(self, students: list[Student]) -> tuple[dict[Student, Person], list[str]]:
        index = defaultdict[tuple[str, str], list[Person]](list)
        for person in self._layout.people:
            keys = {("own", folded(person.id)), ("name", _name_key(person.name))}
            keys |= {("any", folded(value)) for value in [person.id, *person.other_ids]}
            for key in keys:
                index[key].append(person)
        candidates = {
            student: next((index[key] for key in self._keys(student) if key[1] and index[key]), [])
            for student in students
        }
        claims = Counter(person.row for people in candidates.values() for person in people)
        filled, notes = {}, []
        for student, people in candidates.items():
            if not people:
                notes.append(f"Not in the gradebook: {student.label}")
            elif len(people) > 1 or claims[people[0].row] > 1:
                notes.append(f"More than one match, so enter by hand: {student.label}")
            else:
                filled[student] = people[0]
        for person in self._layout.people:
            if not claims[person.row]:
                label = person.name or " ".join([person.id, *person.other_ids]).strip()
                notes.append(f"No graded submission: {label}")
        return filled, notes

    def _keys(self, student: Student) -> list[tuple[str, str]]:
        """What to look a student up by, surest first. An id is never overruled by a name."""
        if student.system == self._layout.system != "Brightspace":
            return [("own", folded(student.id))]
        ids = {"Gradescope": [student.id, student.email], "": [student.name]}.get(
            student.system, []
        )
        return [*(("any", folded(value)) for value in ids), ("name", _name_key(student.name))]

    def _decimal_mark(self) -> str:
        cells = [*self._layout.maxima.values(), *(cell for row in self._table.rows for cell in row)]
        marks = (found[1] for cell in cells if (found := re.fullmatch(r"\d+([.,])\d\d?", cell)))
        return next(marks, "," if self._table.separator == ";" else ".")


def _name_key(name: str) -> str:
    """`Núñez, Ana` and `ana_nunez` agree."""
    letters = unicodedata.normalize("NFKD", folded(name))
    plain = "".join(char for char in letters if not unicodedata.combining(char))
    return " ".join(sorted(re.findall(r"[^\W_]+", plain)))
