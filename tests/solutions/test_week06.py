"""Week 6's solutions agree with scikit-learn, SciPy and finite differences."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime, rosen, rosen_der
from scipy.special import expit
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.metrics import log_loss, mean_squared_error

from course_utils import catalogue
from course_utils.judging.values import Named


def problem(n, p):
    rng = np.random.default_rng(0)
    X, beta = np.c_[np.ones(n), rng.normal(size=(n, p))], rng.normal(size=p + 1)
    return X, X @ beta + rng.normal(0, 2, n), beta


@pytest.mark.parametrize("shape", [(40, 5), (5, 40)])
def test_mse_gradient(solution, shape):
    X, y, beta = problem(*shape)
    expected = approx_fprime(beta, lambda point: mean_squared_error(y, X @ point))
    assert_allclose(solution("mse_gradient")(X, y, beta), expected, atol=1e-5)


def test_numerical_gradient(solution):
    beta = np.array([-1.2, 0.4, 2.0])
    assert_allclose(solution("numerical_gradient")(rosen, beta, 1e-5), rosen_der(beta), rtol=1e-7)


def test_gradient_descent_reaches_least_squares(solution):
    X, y, _ = problem(40, 5)
    model = LinearRegression(tol=0).fit(X[:, 1:], y)
    assert_allclose(solution("gradient_descent")(X, y, 0.2, 500), [model.intercept_, *model.coef_])


@pytest.mark.parametrize(("share_of_limit", "converges"), [(0.98, True), (1.02, False)])
def test_gradient_descent_converges_only_below_two_over_l(solution, share_of_limit, converges):
    X, y, _ = problem(40, 5)
    limit = 2 / np.linalg.eigvalsh(2 * X.T @ X / 40)[-1]
    beta = solution("gradient_descent")(X, y, share_of_limit * limit, 1000)
    assert np.allclose(beta, np.linalg.lstsq(X, y)[0]) == converges


def test_logistic_gradient(solution):
    X, y, beta = problem(40, 5)
    expected = approx_fprime(beta, lambda point: log_loss(y > 0, expit(X @ point)))
    assert_allclose(solution("logistic_gradient")(X, y > 0, beta), expected, atol=1e-6)


def test_descend_until_flat_fits_logistic_regression(solution):
    X, y, _ = problem(200, 3)
    gradient = partial(solution("logistic_gradient"), X, y > 0)
    descend = partial(solution("descend_until_flat"), gradient, np.zeros(4), 1, 1e-8)
    beta, steps = descend(5000)
    model = LogisticRegression(C=np.inf, tol=1e-10).fit(X[:, 1:], y > 0)
    assert_allclose(beta, [*model.intercept_, *model.coef_[0]], atol=1e-5)
    earlier, fewer = descend(steps - 1)
    assert fewer == steps - 1
    assert np.linalg.norm(gradient(beta)) <= 1e-8 < np.linalg.norm(gradient(earlier))


def test_catalogue_losses_take_lists():
    centre = np.array([1.0, -2.0])
    loss = catalogue.make(Named("losses.wavy_bowl", {"centre": centre}))
    slopes = catalogue.make(Named("losses.bowl_gradient", {"centre": centre, "curvature": 3}))
    assert loss([0, 0]) == 5
    assert_allclose(slopes([0, 0]), [-3, 6])
