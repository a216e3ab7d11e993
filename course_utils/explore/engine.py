"""One engine for all explorers: draw the figure once, then redraw only what moves."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from inspect import signature
from io import BytesIO
from typing import Any

import numpy as np
from matplotlib import rc_context, rcParams, style
from matplotlib.backends.backend_agg import FigureCanvasAgg
from matplotlib.figure import Figure
from PIL import Image

from course_utils.explore.yours import Yours
from course_utils.paths import STYLE

WIDTH, HEIGHT = 740, 310  # On the page. Frames have twice the pixels, for dense screens.

# Takes the value of each control by name, moves the animated artists, returns the read-out.
Draw = Callable[..., str]


@dataclass(frozen=True)
class Slider:
    """A control that steps through `values`, starting at the one nearest to `start`."""

    label: str
    values: Sequence[Any] | np.ndarray
    start: Any
    format: str = "{:g}"

    @property
    def labels(self) -> list[str]:
        return [item if isinstance(item, str) else self.format.format(item) for item in self.values]

    def index_of(self, value: Any) -> int:
        if isinstance(value, str):
            return list(self.values).index(value)
        return int(np.argmin(np.abs(np.asarray(self.values) - value)))


@dataclass(frozen=True)
class Explorer:
    scene: Callable[..., Draw]
    description: str
    controls: dict[str, Slider]

    def __call__(self, yours: Callable[..., Any] | None = None) -> None:
        """Show the explorer. Some can draw your own function too: pass it as `yours`."""
        from course_utils.explore.widget import show_widget

        show_widget(self, View(self, yours))

    @property
    def start(self) -> list[int]:
        return [slider.index_of(slider.start) for slider in self.controls.values()]


def explorer(description: str, **controls: Slider) -> Callable[[Callable[..., Draw]], Explorer]:
    """Declare an explorer.

    The decorated function gets a figure, and a `Yours` if it has a parameter `yours`. It draws
    what stays still, makes what moves with `animated=True`, and returns its `Draw`.
    """
    return lambda scene: Explorer(scene, description, controls)


class View:
    """A kept figure that can be redrawn for any position of the controls."""

    def __init__(self, explorer: Explorer, function: Callable[..., Any] | None = None) -> None:
        self._controls = explorer.controls
        self._yours = Yours(function)
        wants_yours = "yours" in signature(explorer.scene).parameters
        if function is not None and not wants_yours:
            raise TypeError("This explorer does not draw a function of yours.")
        with style.context(["default", STYLE]):
            self.figure = Figure((WIDTH / 100, HEIGHT / 100), dpi=200, layout="constrained")
            self._canvas = FigureCanvasAgg(self.figure)
            self._draw = explorer.scene(self.figure, *[self._yours] * wants_yours)
            self._canvas.draw()
            # matplotlib looks up colours such as "C0" each time that it draws.
            self._colours: Any = {"axes.prop_cycle": rcParams["axes.prop_cycle"]}
        self._background = self._canvas.copy_from_bbox(self.figure.bbox)
        moving = [
            artist for axes in self.figure.axes for artist in axes.get_children()
            if artist.get_animated()
        ]  # fmt: skip
        self._moving = sorted(moving, key=lambda artist: artist.get_zorder())

    def move(self, position: Sequence[int]) -> str:
        """Set the controls, with one index for each, and return the read-out."""
        values = {
            name: slider.values[index]
            for (name, slider), index in zip(self._controls.items(), position)
        }
        self._yours.note = ""
        readout = self._draw(**values)
        return f"{readout} {self._yours.note}".strip()

    def frame(self, position: Sequence[int]) -> tuple[Image.Image, str]:
        """The picture and read-out at a position. The next frame reuses the picture's pixels."""
        self._canvas.restore_region(self._background)
        with rc_context(self._colours):
            readout = self.move(position)
            for artist in self._moving:
                self.figure.draw_artist(artist)
        size = self._canvas.get_width_height()
        picture = Image.frombuffer("RGBX", size, self._canvas.buffer_rgba(), "raw", "RGBX", 0, 1)
        return picture, readout

    def jpeg(self, position: Sequence[int]) -> tuple[bytes, str]:
        """The same frame as JPEG, which encodes several times faster than PNG."""
        picture, readout = self.frame(position)
        buffer = BytesIO()
        picture.save(buffer, "JPEG", quality=88)
        return buffer.getvalue(), readout
