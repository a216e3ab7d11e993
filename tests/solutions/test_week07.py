"""Week 7's solutions agree with scikit-learn and with finite differences."""

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.optimize import approx_fprime
from sklearn.linear_model import SGDRegressor
from sklearn.neural_network import MLPRegressor
from sklearn.utils import gen_batches

from course_utils.explore import week07


def problem(n, p):
    rng = np.random.default_rng(0)
    X = np.c_[np.ones(n), rng.normal(size=(n, p))]
    return X, X @ rng.normal(size=p + 1) + rng.normal(size=n), rng.permutation(n)


@pytest.mark.parametrize("size", [1, 4, 5, 19, 50])
def test_minibatch_indices(solution, size):
    order = np.random.default_rng(0).permutation(20)
    expected = [list(order[batch]) for batch in gen_batches(20, size)]
    assert [list(batch) for batch in solution("minibatch_indices")(order, size)] == expected


@pytest.mark.parametrize("shape", [(40, 5), (5, 40)])
def test_sgd_epoch_on_single_rows(solution, shape):
    X, y, order = problem(*shape)
    model = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.02, shuffle=False)
    beta = np.zeros(X.shape[1])
    for _ in range(2):
        model.partial_fit(X[order, 1:], y[order])
        beta = solution("sgd_epoch")(X, y, beta, 0.01, order, 1)
    assert_allclose(beta, np.r_[model.intercept_, model.coef_])


def test_sgd_epoch_steps_down_each_batch_mse(solution):
    X, y, order = problem(11, 3)
    expected = np.ones(4)
    for rows in (order[:4], order[4:8], order[8:]):
        slope = approx_fprime(expected, lambda b, at=rows: np.mean((y[at] - X[at] @ b) ** 2))
        expected = expected - 0.1 * slope
    assert_allclose(solution("sgd_epoch")(X, y, np.ones(4), 0.1, order, 4), expected, atol=1e-6)


@pytest.mark.parametrize("power", [0, 0.25, 2])
def test_cooling_rates(solution, power):
    """With a zero feature and labels of 1, each step multiplies the residual by 1 - rate."""
    model = SGDRegressor(eta0=0.1, power_t=power).partial_fit(np.zeros((9, 1)), np.ones(9))
    assert_allclose(1 - model.intercept_, np.prod(1 - solution("cooling_rates")(0.1, power, 9)))


@pytest.mark.parametrize("patience", [2, 5])
def test_early_stopping(solution, patience):
    """scikit-learn's network stops once the failures exceed `n_iter_no_change`."""
    X, y, _ = problem(60, 3)
    settings = {"early_stopping": True, "tol": 0, "learning_rate_init": 0.1, "random_state": 0}
    model = MLPRegressor(hidden_layer_sizes=4, n_iter_no_change=patience - 1, **settings)
    errors = -np.array(model.fit(X, y).validation_scores_)
    with_a_better_future = np.r_[errors, errors.min() - 1]
    found = solution("early_stopping")(with_a_better_future, patience)
    assert found == (errors.argmin(), len(errors) - 1)


@pytest.mark.parametrize("size", [1, 300])
def test_the_explorers_walk_ends_where_sgd_epoch_does(solution, size):
    features, y = week07._houses()
    area = features[:, 0]
    X = np.c_[np.ones(len(y)), (area - area.mean()) / area.std()]
    beta = solution("sgd_epoch")(X, y, np.zeros(2), 0.03, np.arange(len(y)), size)
    assert_allclose(week07._PriceLine().walk(size, 0.03)[-1], beta)
