"""Week 0: how NumPy broadcasts two shapes."""

import numpy as np
from matplotlib.figure import Figure

from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import dots
from course_utils.judging.values import Array

Shape = tuple[int, ...]
SHAPES: dict[str, Shape] = {str(shape): shape for shape in [(4,), (4, 1), (3,), (3, 1), (3, 4)]}


def _squares(shape: Shape) -> Array:
    """The column and row of every entry. A flat array lies along the first row."""
    rows, columns = np.indices((1, *shape)[-2:]).reshape(2, -1)
    return np.array([columns, rows])


def _counting(shape: Shape, first: int) -> Array:
    """Entries that count up from `first`, and start again after five to stay single digits."""
    return first + np.arange(np.prod(shape)).reshape(shape) % 5


@explorer(
    "The arrays a and b, and their difference. Filled squares are an array's own numbers. Hollow "
    "squares are the repeats that broadcasting adds. A cross means that the shapes do not fit.",
    a=Slider("shape of a", ["(4,)", "(4, 1)", "(3, 4)"], "(4,)"),
    b=Slider("shape of b", ["(4,)", "(4, 1)", "(3,)", "(3, 1)"], "(4,)"),
)
def broadcasting_shapes(figure: Figure) -> Draw:
    panels = figure.subplots(1, 3)
    repeats, entries, digits = [], [], []
    for panel, title, colour in zip(panels, ["a", "b", "a − b"], ["C5", "C4", "C2"]):
        panel.set(xlim=(-0.6, 3.6), ylim=(3.6, -0.6), xticks=range(4), yticks=range(4))
        panel.set(xlabel="column", ylabel="row", aspect="equal")
        panel.set_title(title, fontsize=14)
        repeats.append(dots(panel, color=colour, marker="s", markersize=26, fillstyle="none"))
        entries.append(dots(panel, color=colour, marker="s", markersize=26))
        style = {"color": "black", "markersize": 10, "markeredgewidth": 0}
        digits.append({digit: dots(panel, marker=f"${digit}$", **style) for digit in range(1, 10)})
    cross = dots(panels[-1], color="C1", marker="x", markersize=60, markeredgewidth=5)
    nothing = np.empty((2, 0))

    def draw(a: str, b: str) -> str:
        try:
            result = np.broadcast_shapes(SHAPES[a], SHAPES[b])
        except ValueError:
            result = None
        whole = _squares(result) if result else nothing
        for own, squares in zip(entries, [_squares(SHAPES[a]), _squares(SHAPES[b]), whole]):
            own.set_data(squares)
        for repeated in repeats:
            repeated.set_data(whole)
        left, right = _counting(SHAPES[a], 5), _counting(SHAPES[b], 1)
        arrays = (
            np.broadcast_arrays(left, right, left - right) if result else (left, right, nothing)
        )
        for array, marks in zip(arrays, digits):
            for digit, mark in marks.items():
                mark.set_data(_squares(array.shape)[:, array.ravel() == digit])
        cross.set_data(nothing if result else [[1.5], [1.5]])
        if not result:
            return f"{a} minus {b} stops with a ValueError: a length of 4 meets a length of 3."
        return f"{a} minus {b} has shape {result}: {whole.shape[1]} numbers."

    return draw
