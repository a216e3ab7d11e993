"""Derive a notebook from a lesson's source."""

import re
from collections import Counter
from collections.abc import Iterator
from hashlib import sha256
from typing import Literal

import jupytext
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from course_staff.course import Week
from course_staff.declare import Exercise
from course_staff.errors import StaffError
from course_staff.markers import STUB, answer_cell
from course_utils import __version__

# "worked" adds the solutions; "solved" also asserts the claims that the prose makes.
Form = Literal["student", "worked", "solved"]

SOLUTION = re.compile(
    r"^    # BEGIN SOLUTION\n(.*?)\n    # END SOLUTION$", re.MULTILINE | re.DOTALL
)
_FIGURE = re.compile(r"\n# Figure: (.*)\Z", re.DOTALL)
_SET_UP = """\
# @title Set-up: run this cell first
try:
    from course_utils import set_up
except ImportError as error:
    raise ImportError(
        f"This kernel cannot load the course ({{error}}). Choose the course's kernel, or run "
        "`python run.py start` in the course folder. In Colab, run the install line first."
    ) from None
set_up("{week}", "{version}")"""
_STRICT = "from course_staff.building.claims import be_strict, reading, readout\n\nbe_strict()"
_BAN_NAMES = {"sklearn": "scikit-learn"}


def make_notebook(week: Week, form: Form) -> NotebookNode:
    title, *rest = (cell for source in _source_cells(week) for cell in _derive(week, source, form))
    set_up = _hidden(_SET_UP.format(week=week.name, version=__version__), "set-up")
    cells = [title, set_up, *[new_code_cell(_STRICT)] * (form == "solved"), *rest]
    seen = Counter[str]()
    for cell in cells:
        # An id follows the first line, so that editing one cell renumbers no other.
        first_line = cell.source.partition("\n")[0]
        seen[first_line] += 1
        cell.id = sha256(f"{first_line}{seen[first_line]}".encode()).hexdigest()[:10]
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    return new_notebook(
        cells=cells, metadata={"kernelspec": kernel, "language_info": {"name": "python"}}
    )


def _source_cells(week: Week) -> list[NotebookNode]:
    return jupytext.reads(week.source, "py:percent").cells


def _derive(week: Week, cell: NotebookNode, form: Form) -> Iterator[NotebookNode]:
    source = cell.source.strip()
    if name := cell.metadata.get("written"):
        yield from _written(week, name, form)
    elif cell.cell_type == "markdown":
        yield new_markdown_cell(source)
    elif tags := [tag for tag in cell.metadata.get("tags", []) if tag in ("claim", "moral")]:
        yield from [new_code_cell(source, metadata={"tags": tags})] * (form == "solved")
    elif exercises := [item for item in week.exercises if f"def {item.name}(" in source]:
        yield from _exercise(week, exercises, source, form)
    elif "SOLUTION" in source:
        raise _error(week, source, "this cell's solution has no Exercise in exercises.py.")
    elif figure := _FIGURE.search(source):
        description = " ".join(figure[1].replace("\n#", " ").split())
        metadata = {"mystnb": {"image": {"alt": description}}}
        yield new_code_cell(source[: figure.start()].rstrip(), metadata=metadata)
        yield new_markdown_cell(f"*Figure: {description}*")
    elif "plt.show()" in source:
        raise _error(week, source, "end this cell with a `# Figure: ...` description.")
    elif re.fullmatch(r'quiz\("\w+"\)', source):
        yield _hidden(source, "quiz")
    else:
        yield new_code_cell(source)


def _exercise(
    week: Week, exercises: list[Exercise], source: str, form: Form
) -> Iterator[NotebookNode]:
    blank, count = SOLUTION.subn(STUB, source)
    if count != 1 or len(exercises) != 1 or "SOLUTION" in blank:
        problem = (
            "an exercise needs its own cell, with one `# BEGIN SOLUTION` and `# END SOLUTION`."
        )
        raise _error(week, source, problem)
    (exercise,) = exercises
    terms = f"{exercise.points} point{'s' * (exercise.points != 1)}."
    if exercise.banned:
        names = [_BAN_NAMES.get(ban, f"`{ban}`") for ban in exercise.banned]
        listed = " or ".join(filter(None, [", ".join(names[:-1]), names[-1]]))
        terms += f" Write it without {listed}."
    yield new_markdown_cell(f"*{terms}*")
    yield new_code_cell(blank if form == "student" else SOLUTION.sub(r"\1", source))
    yield _hidden(f'check("{exercise.name}")', "check")


def _written(week: Week, name: str, form: Form) -> Iterator[NotebookNode]:
    written = next((item for item in week.written if item.name == name), None)
    if written is None:
        raise _error(week, f'written="{name}"', f"questions.py has no Written called {name}.")
    yield new_markdown_cell(written.question)
    yield new_markdown_cell(
        answer_cell(name) if form == "student" else answer_cell(name, written.model_answer)
    )


def _hidden(source: str, tag: str) -> NotebookNode:
    """Collapsed in Jupyter, and shown as a form in Colab."""
    metadata = {"jupyter": {"source_hidden": True}, "cellView": "form", "tags": [tag]}
    return new_code_cell(source, metadata=metadata)


def _error(week: Week, text: str, problem: str) -> StaffError:
    line = week.source.count("\n", 0, max(week.source.find(text), 0)) + 1
    return StaffError(f"{week.lesson}:{line}: {problem}")
