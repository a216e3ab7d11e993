"""Made-up losses and gradients, for exercises that take a function as an argument."""

import numpy as np
from numpy.typing import ArrayLike

from course_utils.judging.values import Array


def wavy_bowl(beta: ArrayLike, centre: Array) -> float:
    """‖β − centre‖² + sin(Σβ). The wave makes each slope depend on every coefficient."""
    point = np.asarray(beta)
    return float(np.sum((point - centre) ** 2) + np.sin(np.sum(point)))


def bowl_gradient(beta: ArrayLike, centre: Array, curvature: Array) -> Array:
    """The gradient of ½ Σ curvature · (β − centre)², a bowl with its bottom at `centre`."""
    return curvature * (np.asarray(beta) - centre)
