"""Look for solutions in files that are about to go to students."""

import json
import re
from collections.abc import Iterator
from typing import Any

from course_staff.building.notebook import SOLUTION
from course_staff.course import Week, all_weeks
from course_staff.errors import StaffError

_TELLING_LENGTH = 30  # A shorter line of a solution may turn up by chance.


def refuse_leaks(files: dict[str, bytes], published: list[Week]) -> None:
    """Raise if a file holds a solution or model answer of any week but the `published` ones."""
    problems = []
    for name, data in files.items():
        if not name.endswith(".csv"):
            text = data.decode(errors="replace")
            if name.endswith((".ipynb", ".json")):
                text = "\n".join(_strings(json.loads(text)))
            problems += [f"{name} gives away {what}." for what in _leaks(name, text, published)]
    if problems:
        raise StaffError("\n".join(["Nothing was written.", *dict.fromkeys(problems)]))


def _leaks(name: str, text: str, published: list[Week]) -> Iterator[str]:
    squeezed = _squeeze(text)
    if "BEGINSOLUTION" in squeezed:
        yield "a marked solution"
    for week in all_weeks():
        if week in published:
            continue
        # Other weeks may use a line of this week's formula, though not a whole solution.
        own = week.name in name or f"week{week.number:02}" in name
        for solution in SOLUTION.finditer(week.source):
            exercise = re.findall(r"^def (\w+)", week.source[: solution.start()], re.MULTILINE)[-1]
            lines = [_squeeze(line.partition("#")[0]) for line in solution[1].splitlines()]
            working = [line for line in lines if not line.startswith(("from", "import"))]
            telling = [line for line in working if own and len(line) >= _TELLING_LENGTH]
            drop_in = name.endswith(".py") and re.search(rf"def _?{exercise}\(", text)
            if drop_in or any(part in squeezed for part in [_squeeze(solution[1]), *telling]):
                yield f"the solution to {exercise}"
        for written in week.written:
            if _squeeze(written.model_answer) in squeezed:
                yield f"the model answer to {written.name}"


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, list | dict):
        for item in data.values() if isinstance(data, dict) else data:
            yield from _strings(item)


def _squeeze(text: str) -> str:
    return "".join(text.split())
