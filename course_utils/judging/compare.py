"""Compare outputs with expected values, and name the differences that any exercise can have."""

from typing import Any

import numpy as np

from course_utils.judging.task import Rules
from course_utils.judging.values import Array, Raised, Unusable, as_numbers

Diagnosis = tuple[str, str]  # A short name that a class report can count, and the advice.


def same(got: Any, expected: Any, rules: Rules) -> bool:
    if isinstance(expected, Raised):
        return isinstance(got, Raised) and got == expected
    pairs = _pair_up(got, expected)
    return pairs is not None and all(
        a.shape == b.shape and np.allclose(a, b, rules.rtol, rules.atol, equal_nan=True)
        for a, b in pairs
    )


def malformed(got: Any, expected: Any) -> Diagnosis | None:
    """What is wrong with the form of one output, whatever its values."""
    if got is None:
        return "Nothing is returned.", "End the function with `return`; printing is not enough."
    pairs = _pair_up(got, expected)
    if pairs is None:
        if isinstance(got, Unusable):
            return "The result is not made of numbers.", f"It is {got.description}."
        several = isinstance(expected, list | tuple)
        wanted = f"{len(expected)} values, each made of numbers" if several else _shape(expected)
        return "The result has the wrong form.", f"The task asks for {wanted}."
    for a, b in pairs:
        if a.shape != b.shape:
            advice = f"It gives {_shape(a)} where the task asks for {_shape(b)}."
            if a.T.shape == b.shape and np.allclose(a.T, b):
                return "The result is transposed.", advice
            return "The result has the wrong shape.", advice
    if any(np.any(~np.isfinite(a) & np.isfinite(b)) for a, b in pairs):
        advice = "Look for a division by zero, the log of zero, or an overflow."
        return "The result holds NaN or infinity.", advice
    return None


def scaled(outputs: list[Any], expected: list[Any], rules: Rules) -> Diagnosis | None:
    """Whether one factor turns every expected number into the one that came back."""
    pairs = []
    for output, value in zip(outputs, expected):
        if malformed(output, value):
            return None
        pairs += _pair_up(output, value) or []
    got, wanted = (np.concatenate([part.ravel() for part in side]) for side in zip(*pairs))
    largest = np.argmax(np.abs(wanted))
    with np.errstate(all="ignore"):
        factor = got[largest] / wanted[largest]
        if not np.allclose(got / factor, wanted, rules.rtol, rules.atol):
            return None
    if np.isclose(factor, -1):
        return "The sign is flipped.", "Every number is the negative of the right one."
    if np.isclose(factor, 1, rtol=1e-3):
        return None
    return "A constant factor is off.", f"Every number is {factor:.4g} times the right one."


def _pair_up(got: Any, expected: Any) -> list[tuple[Array, Array]] | None:
    """Line up the arrays of two results. A list or tuple in `expected` means several parts."""
    if not isinstance(expected, list | tuple):
        a, b = as_numbers(got), as_numbers(expected)
        return None if a is None or b is None else [(a, b)]
    has_parts = isinstance(got, list | tuple) or isinstance(got, np.ndarray) and got.ndim > 0
    if not has_parts or len(got) != len(expected):
        return None
    pairs = []
    for part, expected_part in zip(got, expected):
        if (found := _pair_up(part, expected_part)) is None:
            return None
        pairs += found
    return pairs


def _shape(value: Any) -> str:
    return f"an array of shape {np.shape(value)}" if np.ndim(value) else "a single number"
