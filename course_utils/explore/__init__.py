"""The explorers. `explore.NAME()` shows one; each is defined in the module of its week."""

import pkgutil
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from course_utils.explore.engine import Explorer


@cache
def all_explorers() -> dict[str, "Explorer"]:
    """Every explorer by name. They load on first use, because they import matplotlib."""
    from course_utils.explore.engine import Explorer

    weeks = [name for _, name, _ in pkgutil.iter_modules(__path__) if name.startswith("week")]
    return {
        name: value
        for week in weeks
        for name, value in vars(import_module(f"{__name__}.{week}")).items()
        if isinstance(value, Explorer)
    }


def __getattr__(name: str) -> "Explorer":
    # The import system probes for submodules and dunder names here.
    if name.startswith(("_", "week")) or name not in all_explorers():
        raise AttributeError(f"There is no explorer called {name!r}.")
    return all_explorers()[name]


def __dir__() -> list[str]:
    return list(all_explorers())
