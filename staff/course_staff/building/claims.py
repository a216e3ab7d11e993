"""What the solved notebooks use to hold a lesson to its word."""

import re
import warnings
from typing import Any

from matplotlib import pyplot

from course_utils.explore.engine import Explorer, View

views: dict[int, View] = {}


def readout(explorer: Explorer, **values: Any) -> str:
    """An explorer's read-out at these values. Other controls stay where they start."""
    if id(explorer) not in views:
        views[id(explorer)] = View(explorer)
    position = [
        slider.index_of(values.pop(name, slider.start))
        for name, slider in explorer.controls.items()
    ]
    assert not values, f"The explorer has no control called {list(values)}."
    return views[id(explorer)].move(position)


def reading(explorer: Explorer, label: str, **values: Any) -> float:
    """The number that follows `label` in the read-out."""
    text = readout(explorer, **values).replace("−", "-")
    found = re.search(rf"{re.escape(label)}[ :=$]*(-?\d[\d,]*\.?\d*(?:e[-+]?\d+)?)", text)
    assert found, f"No number follows {label!r} in: {text}"
    return float(found[1].replace(",", ""))


def be_strict() -> None:
    """From now on, fail a cell that warns or that shows a figure with an unlabelled axis."""
    warnings.simplefilter("error")
    warnings.simplefilter("ignore", ResourceWarning)
    show = pyplot.show

    def show_if_labelled() -> None:
        assert_labelled(pyplot.gcf())
        show()

    pyplot.show = show_if_labelled  # type: ignore[assignment]


def assert_labelled(figure: Any) -> None:
    for axes in figure.axes:
        for name in "xy":
            siblings = getattr(axes, f"get_shared_{name}_axes")().get_siblings(axes)
            labelled = any(getattr(other, f"get_{name}label")() for other in siblings)
            has_ticks = axes.axison and len(getattr(axes, f"get_{name}ticks")()) > 0
            assert labelled or not has_ticks, f"Label the {name} axis."
