"""How week 9's exercises are checked."""

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def softmax_cases(rng: Generator) -> list[Case]:
    far_apart = numbers(rng, 2, 3) + [[1000], [-1000]]
    wide = numbers(rng, 1, 4) + [-3000, 2000, 2000, 0]
    tables = [numbers(rng, 1, 3), numbers(rng, 3, 2), far_apart, wide, numbers(rng, 7, 5)]
    return [(scores,) for scores in tables]


def shares(values: Array, axis: int | None = 1) -> Array:
    return values / values.sum(axis=axis, keepdims=True)


def shifted_powers(scores: Array) -> Array:
    return np.exp(scores - scores.max(axis=1, keepdims=True))


def softmax_by_logs(scores: Array) -> Array:
    return np.exp(scores - np.logaddexp.reduce(scores, axis=1)[:, None])


def softmax_by_differences(scores: Array) -> list[list[float]]:
    return [[1 / np.exp(row - score).sum() for score in row] for row in scores]


softmax = Exercise(
    name="softmax",
    points=2,
    cases=softmax_cases,
    hints=[
        "There are three steps for each row: subtract its largest score, take exponentials, and "
        "divide by their total.",
        "`max` and `sum` both take `axis=1`, which gives one number for each row.",
        "Pass `keepdims=True` to both. The result then has shape (n, 1), which broadcasts along "
        "each row of an (n, K) array.",
    ],
    mistakes=[
        Mistake(
            "Huge scores give NaN.",
            "The formula is right, but the exponentials overflow or underflow. Subtract each "
            "row's largest score first.",
            lambda scores: shares(np.exp(scores)),
        ),
        Mistake(
            "One maximum serves all the rows.",
            "A row far below it underflows to all zeros. Each row needs its own: pass `axis=1`.",
            lambda scores: shares(np.exp(scores - scores.max())),
        ),
        Mistake(
            "The columns add up to 1, instead of the rows.",
            "One bird's classes lie along a row, so work along `axis=1`.",
            lambda scores: softmax_by_logs(scores.T).T,
        ),
        Mistake(
            "The whole table adds up to 1.",
            "Divide each row by its own total: `sum` needs an axis too.",
            lambda scores: shares(shifted_powers(scores), axis=None),
        ),
        Mistake(
            "A number for each row is lined up with the columns.",
            "A result of shape (n,) acts as a row. Keep it a column, with `keepdims=True`.",
            lambda scores: (e := np.exp(scores - scores.max(axis=1))) / e.sum(axis=1),
            raises=(ValueError,),
        ),
    ],
    also_right=[softmax_by_logs, softmax_by_differences],
)


def one_hot_cases(rng: Generator) -> list[Case]:
    return [
        (rng.permutation([0, 1, 2, 1]), 3),
        (rng.integers(0, 2, 1), 2),
        (rng.permutation([0, 2, 2]), 5),
        (rng.integers(0, 6, 12), 6),
    ]


def whole_columns(y: Array, n_classes: int) -> Array:
    Y = np.zeros((len(y), n_classes))
    Y[:, y] = 1
    return Y


one_hot = Exercise(
    name="one_hot",
    points=1,
    cases=one_hot_cases,
    hints=[
        "Start from an array of zeros with the right shape. Each row then needs a single 1.",
        "In row i, the 1 goes in column `y[i]`. A loop over the rows will do.",
    ],
    mistakes=[
        Mistake(
            "The number of columns is read from the labels.",
            "A class can be missing from `y`, and still needs its column. Use `n_classes`.",
            lambda y, n_classes: np.eye(y.max() + 1)[y],
        ),
        Mistake(
            "Only the classes that occur get a column.",
            "Column k must always mean class k. Make `n_classes` columns, whatever `y` holds.",
            lambda y, n_classes: y[:, None] == np.unique(y),
        ),
        Mistake(
            "Whole columns are set to 1.",
            "A colon for the rows selects all of them. Pair each row number with its own label.",
            whole_columns,
        ),
        Mistake(
            "Each 1 is one column too far left.",
            "Labels start at 0, just as columns do, so there is nothing to subtract.",
            lambda y, n_classes: np.eye(n_classes)[y - 1],
        ),
    ],
    also_right=[
        lambda y, n_classes: np.eye(n_classes)[y],
        lambda y, n_classes: [[label == k for k in range(n_classes)] for label in y],
    ],
)


def random_labels(rng: Generator, n: int, n_classes: int) -> Array:
    return np.eye(n_classes)[rng.permutation(max(n, n_classes))[:n] % n_classes]


def entropy_cases(rng: Generator) -> list[Case]:
    cases: list[Case] = []
    for n, k in [(2, 3), (1, 4), (5, 2), (12, 5)]:
        percents = 1 + rng.multinomial(100 - k, rng.dirichlet(np.ones(k), n))
        cases.append((random_labels(rng, n, k), percents / 100))
    return [*cases, (np.array([[0.0, 0, 1]]), np.array([[0.9, 0.099, 0.001]]))]


cross_entropy = Exercise(
    name="cross_entropy",
    points=2,
    cases=entropy_cases,
    hints=[
        "Each row contributes one number: minus the log of the probability of its true class.",
        "Multiplying the logs by `Y`, entry by entry with `*`, turns every other class into 0.",
        "Add up all the entries, flip the sign, and divide by the number of rows only.",
    ],
    mistakes=[
        Mistake(
            "This divides by the number of classes as well.",
            "`np.mean` of the whole table divides by n × K. Sum along each row, then average.",
            lambda Y, P: -np.mean(Y * np.log(P)),
        ),
        Mistake(
            "This is the sum, not the mean.",
            "Divide by the number of rows.",
            lambda Y, P: -np.sum(Y * np.log(P)),
        ),
        Mistake(
            "This scores the predicted class instead of the true one.",
            "The largest probability may belong to a wrong class. Let `Y` pick the entry.",
            lambda Y, P: -np.log(P.max(axis=1)).mean(),
        ),
        Mistake(
            "Every row's label meets every row's probabilities.",
            "A matrix product mixes the rows. Multiply entry by entry, with `*`.",
            lambda Y, P: -np.sum(Y @ np.log(P).T) / len(Y),
        ),
        Mistake(
            "This adds a yes-or-no log loss for every class.",
            "Drop the terms with `1 - Y`. The wrong classes already have columns of their own.",
            lambda Y, P: -np.log(np.where(Y == 1, P, 1 - P)).sum() / len(Y),
        ),
    ],
    also_right=[
        lambda Y, P: -np.log(P[Y == 1]).mean(),
        lambda Y, P: -np.trace(Y.T @ np.log(P)) / len(P),
    ],
)


def gradient_cases(rng: Generator) -> list[Case]:
    cases: list[Case] = []
    for n, p, k in [(4, 1, 3), (1, 2, 2), (3, 4, 2), (10, 2, 4)]:
        X = np.c_[np.ones(n), numbers(rng, n, p, scale=1)]
        cases.append((X, random_labels(rng, n, k), numbers(rng, p + 1, k, scale=1)))
    # Scores in the thousands, far apart both within a row and between rows.
    X = np.c_[np.ones(4), [0, 1000, -1000, 1]]
    return [*cases, (X, random_labels(rng, 4, 3), np.vstack([numbers(rng, 3), [1, 2, 3]]))]


def gradient_from(X: Array, Y: Array, P: Array) -> Array:
    return X.T @ (P - Y) / len(X)


def gradient_by_rows(X: Array, Y: Array, B: Array) -> Array:
    probabilities = softmax_by_differences(X @ B)
    return np.mean([np.outer(x, p - y) for x, y, p in zip(X, Y, probabilities)], axis=0)


cross_entropy_gradient = Exercise(
    name="cross_entropy_gradient",
    points=3,
    cases=gradient_cases,
    hints=[
        "Go from coefficients to scores, from scores to probabilities, and then use the boxed "
        "formula.",
        "`X @ B` has shape (n, K), and so does its softmax P. Subtract the labels from P.",
        "`X.T` has shape (p + 1, n). A matrix product with that difference gives the shape of "
        "`B`. Then divide by the number of rows.",
    ],
    mistakes=[
        Mistake(
            "This points downhill.",
            "The gradient points uphill: it uses prediction minus label, P − Y.",
            lambda X, Y, B: -gradient_from(X, Y, softmax_by_logs(X @ B)),
        ),
        Mistake(
            "This is the gradient of the sum, not of the mean.",
            "Divide by the number of rows.",
            lambda X, Y, B: X.T @ (softmax_by_logs(X @ B) - Y),
        ),
        Mistake(
            "This divides by the number of columns.",
            "n is the number of rows: `len(X)`, or `X.shape[0]`.",
            lambda X, Y, B: X.T @ (softmax_by_logs(X @ B) - Y) / X.shape[1],
        ),
        Mistake(
            "The scores stand in for the probabilities.",
            "Pass the scores through softmax before you subtract the labels.",
            lambda X, Y, B: gradient_from(X, Y, X @ B),
        ),
        Mistake(
            "Each class has its own sigmoid.",
            "That trains one-vs-rest. Softmax makes each row of probabilities add up to 1.",
            lambda X, Y, B: gradient_from(X, Y, 1 / (1 + np.exp(-X @ B))),
        ),
        Mistake(
            "Huge scores give NaN.",
            "Subtract each row's largest score before you take exponentials.",
            lambda X, Y, B: gradient_from(X, Y, shares(np.exp(X @ B))),
        ),
    ],
    also_right=[
        gradient_by_rows,
        lambda X, Y, B: (X.T @ softmax_by_logs(X @ B) - X.T @ Y) / len(Y),
    ],
)

EXERCISES = [softmax, one_hot, cross_entropy, cross_entropy_gradient]
