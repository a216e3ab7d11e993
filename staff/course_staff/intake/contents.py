"""Read a notebook or script: its code, the weeks that it belongs to, and its written answers."""

import json
import re
import sys
from dataclasses import dataclass
from typing import Any

from course_staff.course import Week, all_weeks
from course_staff.markers import MARKER, PROMPT, STUB

MAX_CELLS = 5_000
MAX_TEXT = 1_000_000

_CELL_BREAK = re.compile(r"^# ?(?:%%(?![a-z])|In\[).*\n", re.MULTILINE)
_COLAB_COMMENTED = re.compile(r"^# Commented out IPython magic.*\n((?:#.*\n?)+)", re.MULTILINE)
_DEFINED = re.compile(r"def[ \t]+(\w+)[ \t]*\(")
_ASSIGNED = re.compile(r"^(\w+)[ \t]*=[ \t]*lambda\b", re.MULTILINE)
_CHECKED = re.compile(r"""^(?:check|set_up)\(["'](\w+)""", re.MULTILINE)


class Unreadable(Exception):
    """The file cannot be graded. The message names the cause."""


@dataclass(frozen=True)
class Work:
    code: list[str]
    weeks: list[Week]
    written: dict[str, str]
    in_markdown: set[str]  # Functions that were typed into a text cell.

    def is_blank(self, week: Week) -> bool:
        """Whether every definition of the week's exercises is still the stub."""
        answers = [cell for cell in self.code if week.names & _defined(cell)]
        return all(cell.rstrip().endswith(STUB) for cell in answers)


def read_work(name: str, data: bytes) -> Work:
    if data.startswith(b"%PDF"):
        raise Unreadable("It is a PDF. The notebook itself (.ipynb) is needed.")
    text = data.decode(json.detect_encoding(data), errors="replace")
    if not text.strip():
        raise Unreadable("The file is empty.")
    if text.lstrip().startswith("<"):
        raise Unreadable("It is a web page. The notebook itself (.ipynb) is needed.")
    if text.lstrip().startswith("{"):
        cells = _notebook_cells(text)
    elif name.lower().endswith((".py", ".txt", ".ipynb")):
        cells = _script_cells(text)
    else:
        raise Unreadable("It is neither a notebook nor a Python script.")
    if len(cells) > MAX_CELLS or sum(len(source) for _, source in cells) > MAX_TEXT:
        raise Unreadable(f"It has over {MAX_CELLS:,} cells or {MAX_TEXT:,} characters of source.")
    # Interned, so that a class shares one copy of each lesson cell.
    code = [sys.intern(source) for kind, source in cells if kind == "code"]
    prose = [source for kind, source in cells if kind != "code"]
    in_markdown = {name for source in prose for name in _defined(source)}
    return Work(code, _weeks(code, in_markdown), _written(cells), in_markdown)


def _notebook_cells(text: str) -> list[tuple[str, str]]:
    """Read only types and sources. nbformat would reject files for faults that do not matter."""
    try:
        notebook = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise Unreadable(f"The notebook is cut short or damaged: {error}.") from None
    if not isinstance(notebook, dict) or not isinstance(notebook.get("cells"), list):
        raise Unreadable("It is JSON, but not a notebook in format 4.")
    return [
        (str(cell.get("cell_type", "code")), _unix(_joined(cell.get("source"))))
        for cell in notebook["cells"]
        if isinstance(cell, dict)
    ]


def _joined(source: Any) -> str:
    parts = source if isinstance(source, list) else [source]
    text = "".join(part for part in parts if isinstance(part, str))
    return text.encode(errors="replace").decode()  # JSON allows half of a surrogate pair.


def _script_cells(text: str) -> list[tuple[str, str]]:
    text = _COLAB_COMMENTED.sub(_restore_cell_magic, _unix(text))
    cells = []
    for source in _CELL_BREAK.split(text):
        cells.append(("code", source))
        # Exports turn text cells into comments or strings.
        for block in re.findall(r'(?:^#.*\n?)+|^"""(?s:.*?)"""', source, re.MULTILINE):
            if MARKER.search(block):
                cells.append(("markdown", _uncomment(block.strip('"'))))
    return cells


def _restore_cell_magic(match: re.Match[str]) -> str:
    """Colab comments out the whole of a cell that starts with a magic such as `%%time`."""
    return f"# %%\n{_uncomment(match[1])}# %%\n" if match[1].startswith("# %%") else match[0]


def _uncomment(text: str) -> str:
    return re.sub(r"^#(?: |$)", "", text, flags=re.MULTILINE)


def _unix(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n").replace("\0", " ")


def _defined(source: str) -> set[str]:
    return {*_DEFINED.findall(source), *_ASSIGNED.findall(source)}


def _weeks(code: list[str], in_markdown: set[str]) -> list[Week]:
    """The week that fits best, and any other whose notebook was pasted in with its checks."""
    text = "\n".join(code)
    defined, checked = _defined(text) | in_markdown, set(_CHECKED.findall(text))

    def evidence(week: Week) -> tuple[float, float]:
        share = len(week.names & defined) / max(len(week.names), 1)
        signs = len({week.name, *week.names} & checked) / (len(week.names) + 1)
        return signs, share

    found = {week: evidence(week) for week in all_weeks()}
    best = max(found, key=lambda week: (found[week][0] + found[week][1] / 2, week.number))
    if not any(found[best]):
        raise Unreadable("It holds none of this course's exercises.")
    return [week for week in found if week == best or min(found[week]) > 0.5]


def _written(cells: list[tuple[str, str]]) -> dict[str, str]:
    """Each answer runs from its marker to the next heading, so it may fill several cells."""
    answers: dict[str, str] = {}
    for index, (kind, source) in enumerate(cells):
        if kind != "code" and (marker := MARKER.search(source)):
            following = [text for kind, text in cells[index + 1 : index + 6] if kind != "code"]
            text = "\n\n".join([source[marker.end() :], *following])
            text = re.split(r"^#{1,3} ", text, flags=re.MULTILINE)[0]
            text = MARKER.split(text)[0].replace(PROMPT, "").removesuffix("**").strip()
            name = marker[1].replace("\\", "")
            answers[name] = max(answers.get(name, ""), text, key=len)
    return answers
