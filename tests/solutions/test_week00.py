"""Week 0's solutions agree with SciPy and scikit-learn."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.constants import convert_temperature
from sklearn.preprocessing import scale


def test_to_fahrenheit(solution):
    celsius = np.random.default_rng(0).uniform(-50, 100, (3, 4))
    assert_allclose(solution("to_fahrenheit")(celsius), convert_temperature(celsius, "C", "F"))


@pytest.mark.parametrize("shape", [(3, 7), (4, 4), (7, 3)])
def test_centre_rows(solution, shape):
    table = np.random.default_rng(0).normal(5, 2, shape)
    assert_allclose(solution("centre_rows")(table), scale(table, axis=1, with_std=False))
