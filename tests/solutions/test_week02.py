"""Week 2's solutions agree with scikit-learn, SciPy and finite differences."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy import linalg, sparse
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error
from sklearn.preprocessing import add_dummy_feature


@pytest.fixture
def problem():
    rng = np.random.default_rng(0)
    return add_dummy_feature(rng.normal(2, 1, (40, 5))), rng.normal(7, 1, 40)


@pytest.mark.parametrize("shape", [(9, 1), (2, 5)])
def test_design_matrix(solution, shape):
    features = np.random.default_rng(0).normal(size=shape)
    assert_array_equal(solution("design_matrix")(features), add_dummy_feature(features))


def test_matrix_rss(solution, problem):
    X, y = problem
    beta = np.arange(6.0)
    assert_allclose(solution("matrix_rss")(X, y, beta), len(y) * mean_squared_error(y, X @ beta))


def test_normal_equation(solution, problem):
    X, y = problem
    model = LinearRegression(tol=0).fit(X[:, 1:], y)
    assert_allclose(solution("normal_equation")(X, y), [model.intercept_, *model.coef_])


def test_the_rss_is_level_at_the_solution(solution, problem):
    rss, beta = solution("matrix_rss"), solution("normal_equation")(*problem)
    for step in 0.01 * np.eye(len(beta)):
        assert_allclose(rss(*problem, beta + step), rss(*problem, beta - step), rtol=1e-10)
        assert rss(*problem, beta + step) > rss(*problem, beta)


def test_stimulus_columns(solution):
    onsets, kinds = np.array([7, 0, 3, 4]), np.array([1, 3, 3, 1])
    expected = sparse.coo_array((np.ones(4), (onsets, kinds - 1)), shape=(8, 4)).toarray()
    assert_array_equal(solution("stimulus_columns")(onsets, kinds, 8, 4), expected)


@pytest.mark.parametrize(("n", "k", "rank"), [(30, 5, 5), (30, 5, 3), (4, 9, 4), (4, 9, 2)])
@pytest.mark.parametrize("scale", [1e-12, 1, 1e12])
def test_min_norm_fit(solution, n, k, rank, scale):
    rng = np.random.default_rng(0)
    X, y = scale * rng.normal(size=(n, rank)) @ rng.normal(size=(rank, k)), rng.normal(size=n)
    assert_allclose(solution("min_norm_fit")(X, y, 1e-10), linalg.lstsq(X, y, cond=1e-10)[0])
