"""Week 4's solutions, models and fold validator agree with scikit-learn and SciPy."""

from functools import partial

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.stats import sem
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import Ridge
from sklearn.model_selection import GridSearchCV, KFold, LeaveOneOut, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler

from course_staff.building.claims import reading
from course_utils import explore
from course_utils.catalogue import models
from course_utils.explore.week04 import N_TRAIN, _houses
from course_utils.judging import validators

MSE = "neg_mean_squared_error"
LAMS = np.logspace(-2, 3, 16)


def planted(n, p, seed=0):
    rng = np.random.default_rng(seed)
    X = rng.normal(2, 1, (n, p))
    return X, 5 + X @ rng.normal(size=p) + rng.normal(0, 2, n)


def searched(seed):
    search = GridSearchCV(Ridge(), {"alpha": LAMS}, cv=4, scoring=MSE).fit(*planted(30, 12, seed))
    return search, -np.column_stack([search.cv_results_[f"split{j}_test_score"] for j in range(4)])


@pytest.mark.parametrize(("n", "k"), [(2, 2), (10, 5), (11, 3), (23, 6), (7, 7)])
def test_kfold_indices(solution, n, k):
    for got, expected in zip(
        solution("kfold_indices")(n, k), KFold(k).split(range(n)), strict=True
    ):
        assert_array_equal(got[0], expected[0])
        assert_array_equal(got[1], expected[1])


@pytest.mark.parametrize("shape", [(23, 4), (9, 20)])
@pytest.mark.parametrize("splitter", [KFold(4, shuffle=True, random_state=0), LeaveOneOut()])
@pytest.mark.parametrize(
    ("model", "estimator"),
    [(models.mean_label, DummyRegressor()), (partial(models.ridge, lam=2.5), Ridge(alpha=2.5))],
)
def test_cross_validated_mse(solution, model, estimator, splitter, shape):
    X, y = planted(*shape)
    folds = list(splitter.split(X))
    expected = -cross_val_score(estimator, X, y, cv=folds, scoring=MSE).mean()
    assert_allclose(solution("cross_validated_mse")(model, X, y, folds), expected)


@pytest.mark.parametrize("seed", range(3))
def test_choose_lambda(solution, seed):
    search, fold_mse = searched(seed)
    expected = search.best_params_["alpha"], -search.best_score_
    assert_allclose(solution("choose_lambda")(LAMS, fold_mse), expected)


@pytest.mark.parametrize("seed", range(3))
def test_one_se_lambda(solution, seed):
    search, fold_mse = searched(seed)
    floor = search.best_score_ - sem(fold_mse[search.best_index_])
    last = np.flatnonzero(search.cv_results_["mean_test_score"] >= floor)[-1]
    assert solution("one_se_lambda")(LAMS, fold_mse) == LAMS[last]


@pytest.mark.parametrize("lam", [0.01, 10, 1000])
def test_the_explorers_leave_one_out_curve(lam):
    X, y = (values[:N_TRAIN] for values in _houses())
    model = make_pipeline(StandardScaler(), Ridge(alpha=lam))
    expected = np.sqrt(-cross_val_score(model, X, y, cv=LeaveOneOut(), scoring=MSE).mean())
    shown = reading(explore.validation_curve_by_k, "average", k=N_TRAIN, lam=lam)
    assert shown == pytest.approx(expected, abs=0.051)


def test_the_validator_accepts_scikit_learns_folds():
    for n in range(2, 12):
        for k in range(2, n + 1):
            folds = list(KFold(k, shuffle=True, random_state=0).split(range(n)))
            assert validators.folds(folds, n, k) is None


@pytest.mark.parametrize(
    ("output", "complaint"),
    [
        (3, "exactly k pairs"),
        ([([2, 3], [0, 1]), ([0, 1], [2, 3])], "exactly k pairs"),
        ([[0], [1], [2, 3]], "must be a pair"),
        ([([2, 3], [0, 1]), ([0, 1, 3], 2), ([0, 1, 2], 3)], "one-dimensional"),
        ([([2.0, 3.0], [0, 1]), ([0, 1, 3], [2]), ([0, 1, 2], [3])], "integers"),
        ([(np.arange(4) != j, np.arange(4) == j) for j in range(3)], "integers"),
        ([([0, 1], [2, 3]), ([2], [0, 1, 3]), ([3], [0, 1, 2])], "must come first"),
        ([([1, 2, 3], [0]), ([0, 2, 3], [1]), ([0, 1, 3], [2])], "exactly one validation fold"),
        ([([3], [0, 1]), ([0, 1, 3], [2]), ([0, 1, 2], [3])], "rows outside"),
        ([([2, 3], [0, 1]), ([0, 1], [2, 3]), ([0, 1, 2, 3], [])], "at most one"),
    ],
)
def test_the_validator_names_the_broken_rule(output, complaint):
    assert complaint in validators.folds(output, 4, 3)
