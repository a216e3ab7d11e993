"""Models to cross-validate: each goes from training rows, labels and new rows to predictions.

They use NumPy alone, because a call that they make counts as a call by the student's function.
"""

import numpy as np

from course_utils.judging.values import Array


def mean_label(X_train: Array, y_train: Array, X_new: Array) -> Array:
    """The mean training label, for every new row."""
    return np.full(len(X_new), np.mean(y_train))


def ridge(X_train: Array, y_train: Array, X_new: Array, *, lam: float) -> Array:
    """Ridge predictions for `lam` > 0, from products of rows, so no coefficients are formed."""
    centre, level = np.mean(X_train, axis=0), np.mean(y_train)
    old, new = X_train - centre, X_new - centre
    row_weights = np.linalg.solve(old @ old.T + lam * np.eye(len(old)), y_train - level)
    return level + new @ old.T @ row_weights
