"""The hidden truths behind the capstone's two problems, and how predictions are marked.

`course_utils.datasets` names the columns, in the order in which they are stacked here.
"""

from typing import Any

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, Rules, Tier


def one_case(X: Array, y: Array, n_train: int) -> list[Case]:
    return [(X[:n_train], y[:n_train], X[n_train:], y[n_train:])]


def tiered(metric: str, baseline: float, tuned: float) -> Rules:
    tiers = [
        Tier("beats the baseline", baseline, 2),
        Tier("is close to a tuned reference", tuned, 5),
    ]
    # The tolerance only serves to recognise the known mistakes, which are stored rounded.
    return Rules(metric=metric, tiers=tiers, atol=0.01)


def with_products(model: Any) -> Any:
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    return make_pipeline(StandardScaler(), PolynomialFeatures(2, include_bias=False), model)


def office_cases(rng: Generator) -> list[Case]:
    """Heating and cooling make a U in temperature. Sensors come in near copies, so ridge helps."""
    n = 120 + 1000
    temperature, people = rng.uniform(-4, 32, n), rng.uniform(60, 420, n)
    sunshine, wind = rng.uniform(0, 10, n), rng.uniform(0, 12, n)
    kwh = 900 + 1.9 * (temperature - 16) ** 2 + 2.3 * people - 24 * sunshine + rng.normal(0, 50, n)
    columns = [
        *[(temperature + shift + rng.normal(0, 0.4, n)).round(1) for shift in (0, -1, 2, 1)],
        *[(share * people + rng.normal(0, 6 * share, n)).round() for share in (1, 1.8, 0.9, 0.6)],
        sunshine.round(1),
        (9000 + 5000 * sunshine + rng.normal(0, 1500, n)).round(-2),
        wind.round(1),
        (2 + 1.6 * wind + rng.uniform(0, 1.5, n)).round(1),
        rng.uniform(990, 1035, n).round(),
    ]
    return one_case(np.column_stack(columns), kwh.round(), 120)


def least_squares(X_train: Array, y_train: Array, X_test: Array) -> Array:
    beta = np.linalg.lstsq(np.c_[np.ones(len(X_train)), X_train], y_train)[0]
    return beta[0] + X_test @ beta[1:]


def unscaled_products(X_train: Array, y_train: Array, X_test: Array) -> Array:
    from sklearn.linear_model import LinearRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures

    model = make_pipeline(PolynomialFeatures(2), LinearRegression())
    return model.fit(X_train, y_train).predict(X_test).round(2)


def one_square_by_eye(X_train: Array, y_train: Array, X_test: Array) -> Array:
    X_train, X_test = (np.c_[X, X[:, 0] ** 2] for X in (X_train, X_test))
    return least_squares(X_train, y_train, X_test)


def ridge_on_products(X_train: Array, y_train: Array, X_test: Array) -> Array:
    from sklearn.linear_model import RidgeCV

    model = with_products(RidgeCV(alphas=np.logspace(-2, 3, 11)))
    return model.fit(X_train, y_train).predict(X_test)


def lasso_on_products(X_train: Array, y_train: Array, X_test: Array) -> Array:
    from sklearn.linear_model import LassoCV

    model = with_products(LassoCV(alphas=15, eps=0.005, cv=5))
    return model.fit(X_train, y_train).predict(X_test)


predict_electricity = Exercise(
    name="predict_electricity",
    points=5,
    cases=office_cases,
    banned=(),
    rules=tiered("RMSE", baseline=260, tuned=100),
    hints=[
        "Fit a plain linear model first. Then plot its residuals against each feature in turn, "
        "and look for a shape.",
        "An office uses electricity to keep warm and to keep cool. A straight line cannot rise at "
        "both ends, but a squared feature can.",
        "Add the square of a temperature to both `X_train` and `X_test`. Or standardise, add every "
        "square and product, and let cross-validation choose a penalty to hold them back.",
    ],
    mistakes=[
        Mistake(
            "This predicts the mean for every day.",
            "That is the baseline itself. Fit a model that uses the features.",
            lambda X_train, y_train, X_test: np.full(len(X_test), y_train.mean().round(2)),
        ),
        Mistake(
            "This is plain least squares on the columns as they come.",
            "It is a good start, but it underfits. Plot its residuals against each feature.",
            lambda *case: least_squares(*case).round(2),
        ),
        Mistake(
            "This fits every square and product, unscaled and with no penalty.",
            "The columns differ so much in size that `LinearRegression` loses the small ones. "
            "Standardise first. Then use a penalty, or 105 coefficients will overfit 120 days.",
            unscaled_products,
        ),
    ],
    also_right=[one_square_by_eye, ridge_on_products, lasso_on_products],
)


def bakery_cases(rng: Generator) -> list[Case]:
    """Warm dough needs less time, so good loaves lie in a slanting band, which takes a product."""
    n = 600 + 2500
    warmth, minutes = rng.uniform(20, 30, n).round(1), rng.uniform(50, 130, n).round()
    protein, yeast_age = rng.uniform(10, 14, n).round(1), rng.integers(0, 29, n)
    mistimed = (minutes - 90 + 6 * (warmth - 25)) / 28
    score = 7 * mistimed**2 - 5.5 * (protein - 12) + 0.4 * (yeast_age - 14) - 8
    rejected = (score + rng.logistic(size=n) > 0).astype(int)
    water, oven = rng.uniform(0.6, 0.72, n).round(2), rng.uniform(220, 240, n).round()
    mass = rng.uniform(880, 920, n).round()
    X = np.column_stack([warmth, minutes, protein, yeast_age, water, oven, mass])
    return one_case(X, rejected, 600)


def plain_logistic(X_train: Array, y_train: Array) -> Any:
    from sklearn.linear_model import LogisticRegression
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    return make_pipeline(StandardScaler(), LogisticRegression()).fit(X_train, y_train)


def three_columns_by_eye(X_train: Array, y_train: Array, X_test: Array) -> Array:
    centre = X_train[:, :2].mean(axis=0)

    def extend(X: Array) -> Array:
        warmth, minutes = (X[:, :2] - centre).T
        return np.c_[X, warmth**2, minutes**2, warmth * minutes]

    return plain_logistic(extend(X_train), y_train).predict(extend(X_test))


def three_columns_scaled_last(X_train: Array, y_train: Array, X_test: Array) -> Array:
    X_train, X_test = (np.c_[X, X[:, :2] ** 2, X[:, 0] * X[:, 1]] for X in (X_train, X_test))
    return plain_logistic(X_train, y_train).predict(X_test)


def products_scaled_last(X_train: Array, y_train: Array, X_test: Array) -> Array:
    from sklearn.preprocessing import PolynomialFeatures

    X_train, X_test = (PolynomialFeatures(2).fit_transform(X) for X in (X_train, X_test))
    return plain_logistic(X_train, y_train).predict(X_test)


SCALE_FIRST = (
    "Raw squares are near copies of their features, so the default penalty flattens the bend. "
    "Standardise before you add the columns, and cross-validate `C`."
)


def l1_on_products(X_train: Array, y_train: Array, X_test: Array) -> Array:
    from sklearn.linear_model import LogisticRegression

    model = with_products(LogisticRegression(l1_ratio=1, solver="saga", tol=0.01, random_state=0))
    return model.fit(X_train, y_train).predict(X_test)


predict_rejects = Exercise(
    name="predict_rejects",
    points=5,
    cases=bakery_cases,
    banned=(),
    rules=tiered("error rate", baseline=0.33, tuned=0.1),
    hints=[
        "Plot the loaves two features at a time, with one marker for each class. Could a straight "
        "line separate them in every plot?",
        "Dough can rise too little or too much, and warm dough rises faster. So the effect of "
        "proving time is curved, and it depends on the temperature. Squares alone will not do.",
        "Standardise first. Then add the squares and the product of the first two columns, or use "
        "`PolynomialFeatures`. Fit a logistic regression, and cross-validate `C` on a wide grid.",
    ],
    mistakes=[
        Mistake(
            "This predicts the commoner class for every loaf.",
            "That is the baseline itself. Fit a model that uses the features.",
            lambda X_train, y_train, X_test: np.full(len(X_test), np.bincount(y_train).argmax()),
        ),
        Mistake(
            "This is plain logistic regression on the standardised columns.",
            "It is a good start, but its boundary is straight. Plot pairs of features to see "
            "where the rejected loaves lie.",
            lambda X_train, y_train, X_test: plain_logistic(X_train, y_train).predict(X_test),
        ),
        Mistake(
            "These are probabilities, not classes.",
            "Return 0 or 1 for each loaf: use `predict` instead of `predict_proba`.",
            lambda X, y, X_test: plain_logistic(X, y).predict_proba(X_test)[:, 1].round(2),
        ),
        Mistake(
            "These are the right columns, but they were made before standardising.",
            SCALE_FIRST,
            three_columns_scaled_last,
        ),
        Mistake(
            "This makes every square and product before standardising.",
            SCALE_FIRST,
            products_scaled_last,
        ),
    ],
    also_right=[three_columns_by_eye, l1_on_products],
)

EXERCISES = [predict_electricity, predict_rejects]
