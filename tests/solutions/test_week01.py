"""Week 1's solutions agree with scikit-learn."""

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from sklearn.linear_model import LinearRegression
from sklearn.metrics import mean_squared_error, r2_score
from sklearn.model_selection import train_test_split


def test_predict_line(solution):
    x, y = np.random.default_rng(0).normal(3, 2, (2, 20))
    model = LinearRegression().fit(x[:, None], y)
    predicted = solution("predict_line")(x, model.intercept_, model.coef_[0])
    assert_allclose(predicted, model.predict(x[:, None]))


@pytest.mark.parametrize("miss", [0, 0.5, 10])
@pytest.mark.parametrize(("name", "metric"), [("mse", mean_squared_error), ("r_squared", r2_score)])
def test_scores(solution, name, metric, miss):
    rng = np.random.default_rng(0)
    y = rng.normal(5, 2, 30)
    y_hat = y + miss * rng.normal(1, 1, 30)
    assert_allclose(solution(name)(y, y_hat), metric(y, y_hat))


@pytest.mark.parametrize("n_test", [1, 4, 10])
def test_split_train_test(solution, n_test):
    rng = np.random.default_rng(0)
    X, y, order = rng.normal(size=(11, 3)), rng.normal(size=11), rng.permutation(11)
    expected = train_test_split(X[order], y[order], test_size=n_test, shuffle=False)
    for got, part in zip(solution("split_train_test")(X, y, order, n_test), expected, strict=True):
        assert_array_equal(got, part)
