"""Let an explorer call a student's function without being stopped by it."""

from collections.abc import Callable
from typing import Any

import numpy as np

from course_utils.judging.calling import call
from course_utils.judging.compare import malformed
from course_utils.judging.values import Array, as_numbers, decode, encode

_DRAWABLE = 1e100


class Yours:
    """False when the student gave no function. `note` joins the explorer's read-out."""

    def __init__(self, function: Callable[..., Any] | None) -> None:
        self._function = function
        self.note = ""

    def __bool__(self) -> bool:
        return self._function is not None

    def __call__(self, *arguments: Any, shape: tuple[int, ...]) -> Array:
        """The function's result, or NaNs (which draw nothing) if it has no usable one."""
        nothing = np.full(shape, np.nan)
        if not self:
            return nothing
        outcome = call(self._function, encode(arguments))
        if "error" in outcome:
            self.note = f"Your function stops with {outcome['error']}: {outcome['text']}"
            return nothing
        result = decode(outcome["value"])
        if result is ...:
            self.note = "Write your function, then run this cell again to see it drawn."
            return nothing
        numbers = as_numbers(result)
        if fault := malformed(result, np.zeros(shape)):
            self.note = f"Your function cannot be drawn here. {fault[0]}"
        return nothing if fault or numbers is None else numbers.clip(-_DRAWABLE, _DRAWABLE)
