"""Week 9's solutions agree with SciPy, scikit-learn and finite differences."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.optimize import approx_fprime
from scipy.special import softmax
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import log_loss
from sklearn.preprocessing import label_binarize


@pytest.mark.parametrize("scale", [1, 5000])
def test_softmax(solution, scale):
    scores = np.random.default_rng(0).normal(0, scale, (9, 4))
    assert_allclose(solution("softmax")(scores), softmax(scores, axis=1))


def test_one_hot(solution):
    y = np.array([3, 0, 0, 1])
    assert_array_equal(solution("one_hot")(y, 5), label_binarize(y, classes=range(5)))


def test_cross_entropy(solution):
    y, P = np.arange(30) % 4, np.random.default_rng(0).dirichlet(np.ones(4), 30)
    assert_allclose(solution("cross_entropy")(np.eye(4)[y], P), log_loss(y, P))


@pytest.mark.parametrize(("n", "p"), [(30, 2), (6, 9)])
def test_gradient_matches_finite_differences(solution, n, p):
    rng = np.random.default_rng(0)
    X, y = np.c_[np.ones(n), rng.normal(size=(n, p))], np.arange(n) % 4
    B = rng.normal(size=(p + 1, 4))

    def loss(flat):
        return log_loss(y, softmax(X @ flat.reshape(B.shape), axis=1))

    gradient = solution("cross_entropy_gradient")(X, np.eye(4)[y], B)
    assert_allclose(gradient.ravel(), approx_fprime(B.ravel(), loss), atol=1e-6)


def test_two_classes_match_logistic_regression_at_half_the_penalty(solution):
    n, lam = 40, 3
    X, y = np.c_[np.ones(n), np.random.default_rng(0).normal(size=(n, 2))], np.arange(n) % 2
    model = LogisticRegression(C=2 / lam, tol=1e-12).fit(X[:, 1:], y)
    B = np.outer(np.r_[model.intercept_, model.coef_[0]], [-0.5, 0.5])
    gradient = solution("cross_entropy_gradient")(X, np.eye(2)[y], B)
    gradient[1:] += lam / n * B[1:]
    assert_allclose(gradient, 0, atol=1e-7)
