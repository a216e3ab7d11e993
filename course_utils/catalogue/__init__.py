"""Functions that a case passes to an answer, such as a loss to differentiate. None is an answer."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import Any

from course_utils.judging.values import Named


def make(named: Named) -> Callable[..., Any]:
    """`Named("module.function", parameters)` is that function with its parameters filled in."""
    module, name = named.name.split(".")
    return partial(getattr(import_module(f"{__name__}.{module}"), name), **named.parameters)
