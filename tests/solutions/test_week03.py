"""Week 3's solutions agree with scikit-learn and with theory."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from sklearn.linear_model import Ridge
from sklearn.preprocessing import PolynomialFeatures, StandardScaler


def test_polynomial_design(solution):
    x = np.random.default_rng(0).normal(size=9)
    expected = PolynomialFeatures(6).fit_transform(x[:, None])
    assert_allclose(solution("polynomial_design")(x, 6), expected)


def test_bias_and_variance_add_up_to_the_mean_squared_miss(solution):
    truth = np.arange(5.0)
    predictions = truth + np.random.default_rng(0).normal(3, 2, (20_000, 5))
    bias, variance = solution("bias_variance")(predictions, truth)
    assert_allclose([bias, variance], [9, 4], rtol=0.02)
    assert_allclose(bias + variance, np.mean((predictions - truth) ** 2))


@pytest.mark.parametrize("shape", [(40, 5), (5, 40)])
def test_ridge_fit(solution, shape):
    rng = np.random.default_rng(0)
    features, y = rng.normal(size=shape), rng.normal(7, 1, shape[0])
    model = Ridge(alpha=2.5).fit(features, y)
    beta = solution("ridge_fit")(np.c_[np.ones(len(y)), features], y, 2.5)
    assert_allclose(beta, [model.intercept_, *model.coef_])


def test_standardise(solution):
    train, test = np.split(np.random.default_rng(0).normal(5, 3, (30, 4)), [20])
    scaler = StandardScaler().fit(train)
    for got, rows in zip(solution("standardise")(train, test), (train, test)):
        assert_allclose(got, scaler.transform(rows))
