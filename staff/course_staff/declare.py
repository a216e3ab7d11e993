"""What a week's `exercises.py` and `questions.py` are written with."""

import sys
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import Any

from numpy.random import Generator

from course_utils.judging.task import Rules, Tier
from course_utils.judging.values import Array, Named

__all__ = [
    "FROM_SCRATCH", "Array", "Case", "Exercise", "Generator", "Mistake", "Named", "Question",
    "Rules", "Tier", "Written", "numbers",
]  # fmt: skip

Case = tuple[Any, ...]
FROM_SCRATCH = ("sklearn", "course_utils")


def _declared_at() -> str:
    frame = sys._getframe(2)  # Past the dataclass's __init__.
    return f"{frame.f_code.co_filename}:{frame.f_lineno}"


@dataclass(frozen=True)
class Mistake:
    """A wrong answer: a short sentence that names it, what to do about it, and its code."""

    name: str
    advice: str
    function: Callable[..., Any]
    raises: tuple[type[Exception], ...] = ()  # For a mistake that shows as a crash.
    where: str = field(default_factory=_declared_at)


@dataclass(frozen=True, kw_only=True)
class Exercise:
    """Its reference solution is the function `name` in the week's `lesson.py`."""

    name: str
    points: int
    # Argument tuples, smallest first. With `rules.metric`, each ends with the true labels.
    cases: Callable[[Generator], Sequence[Case]]
    hints: Sequence[str]
    mistakes: Sequence[Mistake]
    also_right: Sequence[Callable[..., Any]]
    banned: Sequence[str] = FROM_SCRATCH
    rules: Rules = field(default_factory=Rules)
    # Mutated lines of the solution that are still right, each with the reason.
    equivalent: dict[str, str] = field(default_factory=dict)
    where: str = field(default_factory=_declared_at)


@dataclass(frozen=True)
class Question:
    """Each option is (text, explanation). The build decides their order."""

    text: str
    right: tuple[str, str]
    wrong: Sequence[tuple[str, str]]


@dataclass(frozen=True, kw_only=True)
class Written:
    """An "explain why" question, which the instructor marks."""

    name: str
    question: str
    model_answer: str
    points: int = 2
    where: str = field(default_factory=_declared_at)


def numbers(rng: Generator, *shape: int, scale: float = 2.0) -> Array:
    """Random inputs with two decimals, which a student can read in a failure message."""
    return rng.normal(0, scale, shape).round(2)
