"""Marks that many explorers draw, so that they look alike."""

from typing import Any

from matplotlib.axes import Axes
from matplotlib.lines import Line2D

from course_utils.explore.yours import Yours

TRAIN, TEST, MODEL, FAINT = "C0", "C1", "C2", "0.8"


def line(axes: Axes, **style: Any) -> Line2D:
    """An empty line that moves: fill it with `set_data`."""
    return axes.plot([], [], animated=True, **style)[0]


def dots(axes: Axes, **style: Any) -> Line2D:
    """Markers that move. These draw far faster than `scatter`."""
    return line(axes, **{"linestyle": "none", "marker": "o"} | style)


def your_line(axes: Axes, yours: Yours, **style: Any) -> Line2D:
    """The dashed line for a student's own function. It is in the legend only if there is one."""
    label = "yours" if yours else None
    return line(axes, color="black", zorder=5, label=label, **{"linestyle": (0, (2, 2))} | style)


def cursor(axes: Axes) -> Line2D:
    """A vertical line that shows where a slider stands: move it with `set_xdata([x, x])`."""
    return axes.axvline(axes.get_xlim()[0], color="0.3", linewidth=1, animated=True)


def legend_above(axes: Axes, columns: int = 4) -> None:
    """A legend outside the axes, where nothing that moves can cover it."""
    axes.legend(
        loc="lower left",
        bbox_to_anchor=(0, 1),
        ncols=columns,
        borderaxespad=0,
        borderpad=0.2,
        columnspacing=1,
        handlelength=1.4,
        handletextpad=0.4,
    )
