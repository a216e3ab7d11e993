"""What a student waits for: frames, checks, imports and Run All."""

import os
import sys
import timeit
from collections.abc import Iterator
from datetime import datetime
from functools import partial
from itertools import product
from pathlib import Path
from statistics import median

from nbclient import NotebookClient
from nbformat import NotebookNode
from nbformat.v4 import new_code_cell

from benchmarks.figures import PROGRAMS, ROOT, Figure, timed
from course_staff.building.notebook import make_notebook
from course_staff.course import choose_weeks
from course_utils import explore
from course_utils.explore.engine import View

_IMPORTS = (
    "import ipywidgets, matplotlib.pyplot, pandas, scipy.stats\n"
    "from sklearn import cluster, datasets, decomposition, linear_model, model_selection, neighbors"
)


def measure(folder: Path) -> Iterator[Figure]:
    frames = {name: _costliest_frame(name) for name in explore.all_explorers()}
    yield Figure("Costliest frame, median explorer", median(frames.values()), "ms", at_most=16)
    yield _worst("Costliest frame, worst explorer", frames, "ms", 33)

    checks, whole = {}, {}
    for week in choose_weeks("1-9"):
        notebook = make_notebook(week, "worked")
        notebook.cells.insert(0, new_code_cell(_IMPORTS))
        NotebookClient(notebook).execute()
        cells = [cell for cell in notebook.cells[1:] if cell.cell_type == "code"]
        whole[week.name] = _between(cells[0], cells[-1])
        for cell in cells:
            if cell.source.startswith("check("):
                checks[cell.source] = 1000 * _between(cell, cell)
    yield _worst("A check in a kernel, worst", checks, "ms", 50)
    yield _worst("Run All beyond imports, worst week", whole, "s", 5)

    base = [sys.executable, "-c", "import numpy, matplotlib.pyplot"]
    course = [*base[:2], f"{base[2]}; from course_utils import *"]
    extra = _best_of_five(*course) - _best_of_five(*base)
    yield Figure("import course_utils, beyond numpy and matplotlib", extra, "s", at_most=0.3)
    yield Figure("course --help", _best_of_five(PROGRAMS / "course", "--help"), "s", at_most=0.3)


def quick_tests(folder: Path) -> Iterator[Figure]:
    seconds = timed(sys.executable, ROOT / "run.py", "test")
    yield Figure("python run.py test", seconds, "s", at_most=240, detail=f"{os.cpu_count()} cores")


def _costliest_frame(name: str) -> float:
    explorer = explore.all_explorers()[name]
    view = View(explorer)
    positions = product(*(range(len(slider.values)) for slider in explorer.controls.values()))
    draws = (partial(view.jpeg, position) for position in positions)
    return 1000 * max(median(timeit.repeat(draw, repeat=3, number=1)) for draw in draws)


def _between(first: NotebookNode, last: NotebookNode) -> float:
    start = datetime.fromisoformat(first.metadata.execution["iopub.status.busy"])
    end = datetime.fromisoformat(last.metadata.execution["iopub.status.idle"])
    return (end - start).total_seconds()


def _worst(title: str, values: dict[str, float], unit: str, limit: float) -> Figure:
    name = max(values, key=values.__getitem__)
    detail = f"{name}; median {median(values.values()):.1f}"
    return Figure(title, values[name], unit, at_most=limit, detail=detail)


def _best_of_five(*command: str | Path) -> float:
    return min(timed(*command) for _ in range(5))
