"""How week 1's exercises are checked."""

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def line_cases(rng: Generator) -> list[Case]:
    cases = []
    for n, direction in [(2, 1), (1, -1), (4, 1), (9, -1)]:
        b, w = round(rng.uniform(5, 9), 1), direction * round(rng.uniform(1.5, 4), 1)
        cases.append((numbers(rng, n), b, w))
    return cases


predict_line = Exercise(
    name="predict_line",
    points=1,
    cases=line_cases,
    hints=[
        "Each prediction starts at the intercept, and gains the slope once for each unit of x.",
        "Arithmetic between a number and an array acts on every entry, so you need no loop. "
        "Multiply `x` by the slope, then add the intercept.",
    ],
    mistakes=[
        Mistake(
            "The intercept and the slope are swapped.",
            "`w` is the one that multiplies `x`; `b` stands alone.",
            lambda x, b, w: w + b * x,
        ),
        Mistake(
            "The intercept is missing.",
            "At x = 0 the prediction should be `b`, not 0.",
            lambda x, b, w: w * x,
        ),
        Mistake(
            "The intercept is multiplied by the slope too.",
            "Check your brackets: multiply first, and add `b` afterwards.",
            lambda x, b, w: w * (x + b),
        ),
        Mistake(
            "This always uses the numbers from the example.",
            "The function must work for any line, so use its arguments `b` and `w`.",
            lambda x, b, w: 50 + 10 * x,
        ),
    ],
    also_right=[
        lambda x, b, w: [b + w * value for value in x],
        lambda x, b, w: np.polyval([w, b], x),
    ],
)


def mse_cases(rng: Generator) -> list[Case]:
    return [(numbers(rng, n), numbers(rng, n)) for n in (2, 3, 5, 12)]


def mse_by_loop(y: Array, y_hat: Array) -> float:
    total = 0.0
    for label, prediction in zip(y, y_hat):
        total += (label - prediction) * (label - prediction)
    return total / len(y)


mse = Exercise(
    name="mse",
    points=1,
    cases=mse_cases,
    hints=[
        "Read the name backwards: find the errors, square them, take the mean.",
        "Subtracting one array from the other gives all the residuals at once.",
        "`** 2` squares every entry of an array, and `np.mean` averages them. Mind the brackets: "
        "subtract before you square, and square before you average.",
    ],
    mistakes=[
        Mistake(
            "This is the sum of the squares, the RSS.",
            "Divide by the number of rows to get their mean.",
            lambda y, y_hat: np.sum((y - y_hat) ** 2),
        ),
        Mistake(
            "The residuals are averaged before they are squared.",
            "Positive and negative residuals then cancel. Square each one first.",
            lambda y, y_hat: np.mean(y - y_hat) ** 2,
        ),
        Mistake(
            "This is the RMSE.",
            "The MSE has no square root.",
            lambda y, y_hat: np.sqrt(np.mean((y - y_hat) ** 2)),
        ),
        Mistake(
            "This averages the sizes of the residuals, not their squares.",
            "Square each residual in place of taking its absolute value.",
            lambda y, y_hat: np.mean(np.abs(y - y_hat)),
        ),
        Mistake(
            "Only the prediction is squared.",
            "Put brackets round the subtraction, so that the whole residual is squared.",
            lambda y, y_hat: np.mean(y - y_hat**2),
        ),
        Mistake(
            "The labels and predictions are squared separately.",
            "y² − ŷ² is not (y − ŷ)². Subtract first, then square the residual.",
            lambda y, y_hat: np.mean(y**2 - y_hat**2),
        ),
    ],
    also_right=[mse_by_loop, lambda y, y_hat: (y_hat - y) @ (y_hat - y) / y.size],
    equivalent={"return np.mean((y_hat - y) ** 2)": "Squaring removes the sign."},
)


def split_cases(rng: Generator) -> list[Case]:
    sizes = [(3, 1, 1), (5, 2, 2), (4, 3, 3), (14, 2, 4)]
    return [
        (numbers(rng, n, p), numbers(rng, n), rng.permutation(n), n_test) for n, p, n_test in sizes
    ]


def cut(X: Array, y: Array, n_train: int) -> list[Array]:
    return [*np.split(X, [n_train]), *np.split(y, [n_train])]


def take(X: Array, y: Array, train: Array, test: Array) -> list[Array]:
    return [X[train], X[test], y[train], y[test]]


def split_by_lists(X: Array, y: Array, order: Array, n_test: int) -> list[list[Array]]:
    rows, labels = [X[i] for i in order], [y[i] for i in order]
    n_train = len(y) - n_test
    return [rows[:n_train], rows[n_train:], labels[:n_train], labels[n_train:]]


split_train_test = Exercise(
    name="split_train_test",
    points=2,
    cases=split_cases,
    hints=[
        "Cut `order` into two arrays of row numbers. Then use the same two for `X` and for `y`.",
        "There are `len(order) - n_test` training rows. For an array `a`, `a[:k]` is its first k "
        "entries and `a[k:]` is the rest.",
        "If `rows` is an array of row numbers, `X[rows]` holds those rows in that order. Return "
        "the two parts of `X`, then the two parts of `y`.",
    ],
    mistakes=[
        Mistake(
            "The rows are not shuffled.",
            "This cuts `X` and `y` as they came. Take the row numbers from `order`.",
            lambda X, y, order, n_test: cut(X, y, -n_test),
        ),
        Mistake(
            "The features are shuffled, but the labels are not.",
            "Each row now has another row's label. Use the same row numbers for `y` as for `X`.",
            lambda X, y, order, n_test: cut(X[order], y, -n_test),
        ),
        Mistake(
            "The test rows come from the start of the order.",
            "That is a fair split, but this task asks for the last `n_test` entries.",
            lambda X, y, order, n_test: take(X, y, order[n_test:], order[:n_test]),
        ),
        Mistake(
            "The training set has the size meant for the test set.",
            "`n_test` counts the test rows, so cut that far from the end of `order`.",
            lambda X, y, order, n_test: cut(X[order], y[order], n_test),
        ),
        Mistake(
            "The test rows are in the training set too.",
            "Stop the training rows where the test rows begin.",
            lambda X, y, order, n_test: take(X, y, order, order[-n_test:]),
        ),
        Mistake(
            "The test set is a single row.",
            "A position without a colon picks one entry of `order`. A slice such as `a[k:]` "
            "carries on to the end.",
            lambda X, y, order, n_test: take(X, y, order[:-n_test], order[-n_test]),
        ),
        Mistake(
            "The four parts are returned in the wrong order.",
            "Return both parts of `X` first, then both parts of `y`.",
            lambda X, y, order, n_test: [
                table[rows] for rows in np.split(order, [-n_test]) for table in (X, y)
            ],
        ),
    ],
    also_right=[split_by_lists, lambda X, y, order, n_test: cut(X[order], y[order], -n_test)],
)


def r_squared_cases(rng: Generator) -> list[Case]:
    cases = []
    for n, miss in [(3, 1.0), (4, 0.5), (7, 8.0), (15, 2.0)]:
        # Rising steps keep the labels apart, so that the baseline's error is never near zero.
        y = rng.permutation(np.cumsum(rng.uniform(0.5, 2, n))).round(2)
        cases.append((y, (y + numbers(rng, n, scale=miss)).round(2)))
    return cases


def share_left(y: Array, y_hat: Array) -> float:
    return float(np.mean((y - y_hat) ** 2) / np.var(y))


def r_squared_by_loop(y: Array, y_hat: Array) -> float:
    centre = sum(y) / len(y)
    before = sum((label - centre) ** 2 for label in y)
    after = sum((label - prediction) ** 2 for label, prediction in zip(y, y_hat))
    return float((before - after) / before)


r_squared = Exercise(
    name="r_squared",
    points=2,
    cases=r_squared_cases,
    hints=[
        "You need two sums of squared residuals: the model's and the baseline's.",
        "The baseline predicts `y.mean()` for every row, so subtract that number from `y` to get "
        "its residuals.",
        "Divide the model's sum by the baseline's sum, and take the result away from 1.",
    ],
    mistakes=[
        Mistake(
            "This is the share of the error that remains.",
            "R² is the share that is removed, so take your result away from 1.",
            share_left,
        ),
        Mistake(
            "The baseline's error is measured on the predictions.",
            "The bottom of the fraction uses only the labels: `y` and the mean of `y`.",
            lambda y, y_hat: 1 - share_left(y_hat, y),
        ),
        Mistake(
            "The baseline predicts the mean of the predictions.",
            "It should know nothing of the model. Use the mean of `y`.",
            lambda y, y_hat: 1 - np.sum((y - y_hat) ** 2) / np.sum((y - y_hat.mean()) ** 2),
        ),
        Mistake(
            "This compares RMSEs.",
            "R² compares squared errors, so take no square root.",
            lambda y, y_hat: 1 - share_left(y, y_hat) ** 0.5,
        ),
        Mistake(
            "This divides a mean by a sum.",
            "Use two sums or two means, so that n cancels.",
            lambda y, y_hat: 1 - share_left(y, y_hat) / len(y),
        ),
    ],
    also_right=[r_squared_by_loop, lambda y, y_hat: 1 - share_left(y, y_hat)],
    equivalent={
        "model_error = np.sum((y_hat - y) ** 2)": "Squaring removes the sign.",
        "baseline_error = np.sum((y.mean() - y) ** 2)": "Squaring removes the sign.",
    },
)

EXERCISES = [predict_line, mse, split_train_test, r_squared]
