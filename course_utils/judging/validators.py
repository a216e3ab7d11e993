"""Tests for exercises with many right outputs.

Each takes an output and the case's arguments, and returns the first rule broken, or None.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np

from course_utils.judging.values import Array, as_numbers


def folds(output: Any, n: int, k: int) -> str | None:
    """k (training, validation) pairs that deal rows 0 to n - 1 into near-equal folds."""
    if not _is_sequence(output) or len(output) != k:
        return "The result must be a list of exactly k pairs."
    if not all(_is_sequence(pair) and len(pair) == 2 for pair in output):
        return "Each item must be a pair: (training indices, validation indices)."
    if not all(_are_indices(part) for pair in output for part in pair):
        return "Indices must be one-dimensional arrays or lists of integers."
    training, validation = zip(*output)
    if not _cover(validation, n):
        if _cover(training, n):
            return "In each pair the training indices must come first."
        return "Every row must be in exactly one validation fold."
    if not all(_cover(pair, n) for pair in output):
        return "Each training set must hold exactly the rows outside its validation fold."
    if np.ptp([len(fold) for fold in validation]) > 1:
        return "The sizes of the validation folds may differ by at most one."
    return None


def _is_sequence(value: Any) -> bool:
    return isinstance(value, list | tuple) or isinstance(value, np.ndarray) and value.ndim > 0


def _are_indices(value: Any) -> bool:
    numbers = as_numbers(value)
    if numbers is None or numbers.ndim != 1:
        return False
    return numbers.size == 0 or np.asarray(value).dtype.kind in "iu"


def _cover(parts: Sequence[Array], n: int) -> bool:
    return np.array_equal(np.sort(np.concatenate(parts)), np.arange(n))


VALIDATORS = {"folds": folds}
