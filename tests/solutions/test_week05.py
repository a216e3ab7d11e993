"""Week 5's solutions agree with SciPy and scikit-learn."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.special import expit
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import confusion_matrix, log_loss


def test_sigmoid(solution):
    z = np.array([[-1000, -30, -1.5], [0, 30, 1000]])
    with np.errstate(over="ignore"):
        assert_allclose(solution("sigmoid")(z), expit(z))


@pytest.mark.parametrize("shape", [(40, 5), (6, 40)])
def test_logistic_probabilities(solution, shape):
    features, y = np.random.default_rng(0).normal(size=shape), np.arange(shape[0]) % 2
    model = LogisticRegression().fit(features, y)
    X, beta = np.c_[np.ones(len(y)), features], np.r_[model.intercept_, model.coef_[0]]
    expected = model.predict_proba(features)[:, 1]
    assert_allclose(solution("logistic_probabilities")(X, beta), expected)


def test_mean_log_loss(solution):
    rng = np.random.default_rng(0)
    y, p = rng.integers(0, 2, 50), rng.uniform(size=50)
    assert_allclose(solution("mean_log_loss")(y, p), log_loss(y, p))


@pytest.mark.parametrize("threshold", [0, 0.3, 0.5, 1.1])
def test_confusion_counts(solution, threshold):
    rng = np.random.default_rng(0)
    y, p = rng.integers(0, 2, 80), rng.integers(0, 11, 80) / 10
    expected = confusion_matrix(y, p >= threshold).ravel()
    assert list(solution("confusion_counts")(y, p, threshold)) == list(expected)
