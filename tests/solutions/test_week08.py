"""Week 8's solutions agree with scikit-learn and SciPy."""

from itertools import pairwise

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import minimize, minimize_scalar
from sklearn.linear_model import ElasticNet, Lasso, Ridge, lars_path

tall_and_wide = pytest.mark.parametrize("shape", [(40, 6), (10, 25)])


def problem(n, p):
    rng = np.random.default_rng(0)
    features = rng.normal(0.5, rng.uniform(0.5, 2, p), (n, p))
    return np.c_[np.ones(n), features], 7 + features[:, :2] @ [2, -3] + rng.normal(size=n)


def coefficients(model, X, y):
    model.fit(X[:, 1:], y)
    return np.r_[model.intercept_, model.coef_]


@pytest.mark.parametrize("z", [-3, -1.5, -0.2, 0, 1, 1.5, 4])
def test_soft_threshold_minimises_the_one_weight_objective(solution, z):
    best = minimize_scalar(lambda w: (w - z) ** 2 / 2 + 1.5 * abs(w)).x
    assert_allclose(solution("soft_threshold")(np.array([z]), 1.5), [best], atol=1e-6)


@tall_and_wide
def test_lasso_descent_reaches_the_lasso(solution, shape):
    X, y = problem(*shape)
    expected = coefficients(Lasso(alpha=8 / len(y), tol=1e-12, max_iter=100_000), X, y)
    beta = solution("lasso_descent")(X, y, 8, 1000)
    assert_allclose(beta, expected, atol=1e-7)
    assert np.array_equal(beta == 0, expected == 0) and not beta.all()


@tall_and_wide
def test_every_early_sweep_lowers_the_objective(solution, shape):
    X, y = problem(*shape)
    fits = [solution("lasso_descent")(X, y, 8, n_sweeps) for n_sweeps in range(6)]
    costs = [solution("elastic_net_objective")(X, y, beta, 8, 1) for beta in fits]
    assert all(after < before for before, after in pairwise(costs))


@tall_and_wide
def test_lasso_lambda_max_is_where_the_path_starts(solution, shape):
    X, y = problem(*shape)
    alphas = lars_path(X[:, 1:] - X[:, 1:].mean(axis=0), y - y.mean(), method="lasso")[0]
    assert_allclose(solution("lasso_lambda_max")(X, y), len(y) * alphas[0])


@pytest.mark.parametrize("rho", [0, 0.3, 1])
def test_elastic_net_objective_is_lowest_at_scikit_learns_fit(solution, rho):
    X, y = problem(40, 3)
    model = ElasticNet(alpha=8 / len(y), l1_ratio=rho, tol=1e-12) if rho else Ridge(alpha=8)
    found = minimize(
        lambda beta: solution("elastic_net_objective")(X, y, beta, 8, rho),
        np.ones(4),
        method="Nelder-Mead",
        options={"xatol": 1e-8, "fatol": 1e-12, "maxfev": 10_000},
    )
    assert_allclose(found.x, coefficients(model, X, y), atol=1e-4)
