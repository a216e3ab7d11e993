"""How week 4's exercises are checked."""

from collections.abc import Callable

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, Named, Rules, numbers

Folds = list[tuple[Array, Array]]
Model = Callable[[Array, Array, Array], Array]


def kfold_cases(rng: Generator) -> list[Case]:
    small, medium, large = (int(rng.integers(low, low + 3)) for low in (3, 4, 7))
    return [
        (6, 3),
        (small, small),
        (2 * medium + 1, 2),
        (medium * int(rng.integers(2, 6)) + 3, medium),
        (large * int(rng.integers(3, 9)) + int(rng.integers(2, large)), large),
    ]


def with_training_rows(n: int, folds: list[Array]) -> Folds:
    return [(np.delete(np.arange(n), fold), fold) for fold in folds]


def blocks(n: int, k: int) -> list[Array]:
    return np.array_split(np.arange(n), k)


def kfold_by_dealing(n: int, k: int) -> list[list[list[int]]]:
    return [[[i for i in range(n) if i % k != j], list(range(j, n, k))] for j in range(k)]


def kfold_shuffled(n: int, k: int) -> Folds:
    parts = np.array_split(np.random.default_rng(0).permutation(n), k)
    return [(np.concatenate(parts[:j] + parts[j + 1 :]), parts[j]) for j in range(k)]


kfold_indices = Exercise(
    name="kfold_indices",
    points=2,
    cases=kfold_cases,
    rules=Rules(validator="folds"),
    hints=[
        "First cut the row numbers into k folds. Then pair each fold with all the other rows.",
        "`np.array_split` cuts an array into k pieces whose sizes differ by at most one.",
        "`np.setdiff1d(a, b)` gives the values of `a` that are not in `b`. Use it once for each "
        "fold, and collect the pairs in a list.",
    ],
    mistakes=[
        Mistake(
            "The rows left over are never validated.",
            "k folds of `n // k` rows fall short when k does not divide n. Give some folds one "
            "row more.",
            lambda n, k: with_training_rows(n, blocks(n - n % k, k)),
        ),
        Mistake(
            "The last fold takes all the rows left over.",
            "Share them out, one to a fold, so that the sizes differ by at most one.",
            lambda n, k: with_training_rows(n, np.split(np.arange(n), n // k * np.arange(1, k))),
        ),
        Mistake(
            "Each pair is the wrong way round.",
            "Put the training indices first and the validation indices second.",
            lambda n, k: [pair[::-1] for pair in with_training_rows(n, blocks(n, k))],
        ),
        Mistake(
            "The training rows include the validation fold.",
            "The model would be scored on rows that it has seen. Take the fold out.",
            lambda n, k: [(np.arange(n), fold) for fold in blocks(n, k)],
        ),
    ],
    also_right=[kfold_by_dealing, kfold_shuffled],
)


def cross_validation_cases(rng: Generator) -> list[Case]:
    cases = []
    for n, p, k, model in [
        (3, 1, 2, Named("models.mean_label")),
        (4, 2, 4, Named("models.mean_label")),
        (7, 2, 3, Named("models.ridge", {"lam": 1.0})),
        (14, 3, 4, Named("models.ridge", {"lam": 0.5})),
    ]:
        folds = with_training_rows(n, np.array_split(rng.permutation(n), k))
        cases.append((model, numbers(rng, n, p), numbers(rng, n) + 5, folds))
    return cases


def squared_misses(model: Model, X: Array, y: Array, folds: Folds) -> list[Array]:
    return [(model(X[fit], y[fit], X[score]) - y[score]) ** 2 for fit, score in folds]


def mean_of_means(model: Model, X: Array, y: Array, folds: Folds) -> float:
    return float(sum(part.mean() for part in squared_misses(model, X, y, folds)) / len(folds))


def cross_validation_by_row_weights(model: Model, X: Array, y: Array, folds: Folds) -> float:
    y_hat, weight = np.zeros(len(y)), np.zeros(len(y))
    for train, validation in folds:
        y_hat[validation] = model(X[train], y[train], X)[validation]
        weight[validation] = 1 / (len(folds) * len(validation))
    return float(weight @ (y - y_hat) ** 2)


def squares_of_means(model: Model, X: Array, y: Array, folds: Folds) -> float:
    misses = [model(X[fit], y[fit], X[score]) - y[score] for fit, score in folds]
    return float(np.mean([part.mean() ** 2 for part in misses]))


cross_validated_mse = Exercise(
    name="cross_validated_mse",
    points=3,
    cases=cross_validation_cases,
    hints=[
        "Each pair in `folds` is one round: fit on its training rows, predict its validation "
        "rows, and work out that round's MSE.",
        "Loop with `for train, validation in folds`. Then `X[train]` and `y[train]` are the "
        "training rows and their labels.",
        "Give `fit_predict` those two and `X[validation]`. Compare what it returns with "
        "`y[validation]`, keep each round's MSE in a list, and average the list.",
    ],
    mistakes=[
        Mistake(
            "The model is fitted on every row.",
            "Then it has seen the validation rows. Pass only the training rows and their labels.",
            lambda model, X, y, folds: mean_of_means(
                model, X, y, [(np.arange(len(y)), validation) for _, validation in folds]
            ),
        ),
        Mistake(
            "This scores the training rows.",
            "Predict the validation rows, and compare with their labels.",
            lambda model, X, y, folds: mean_of_means(
                model, X, y, [(train, train) for train, _ in folds]
            ),
        ),
        Mistake(
            "This averages over rows instead of over folds.",
            "That is close, but larger folds count for more. Take each fold's MSE first, and "
            "then the plain mean of those.",
            lambda *case: np.concatenate(squared_misses(*case)).mean(),
        ),
        Mistake(
            "The residuals are averaged before they are squared.",
            "Then misses above and below cancel. Square inside the mean: check your brackets.",
            squares_of_means,
        ),
        Mistake(
            "This averages RMSEs instead of MSEs.",
            "Take no square root: each round's score is its mean squared residual.",
            lambda *case: np.mean([np.sqrt(part.mean()) for part in squared_misses(*case)]),
        ),
        Mistake(
            "Only the last round counts.",
            "Keep every round's MSE, and average them after the loop.",
            lambda *case: squared_misses(*case)[-1].mean(),
        ),
        Mistake(
            "Only the first round counts.",
            "Check that your `return` comes after the loop, not inside it.",
            lambda *case: squared_misses(*case)[0].mean(),
        ),
    ],
    also_right=[mean_of_means, cross_validation_by_row_weights],
    equivalent={
        "errors.append(np.mean((y_hat - y[validation]) ** 2))": "Squaring removes the sign.",
    },
)


def penalties(rng: Generator, m: int) -> Array:
    return (rng.integers(11, 99) * 10.0 ** np.arange(-3, m - 3)).round(3)


def choice_cases(rng: Generator) -> list[Case]:
    cases = []
    for m, k, best in [(3, 2, 1), (4, 3, 3), (5, 2, 0), (7, 5, 2)]:
        table = rng.uniform(7, 12, (m, k))
        table[best] = rng.uniform(3, 5, k)
        # A rival is lucky in one fold, and poor in the others.
        table[best - 1] = [*rng.uniform(10, 12, k - 1), rng.uniform(1, 2)]
        cases.append((penalties(rng, m), table.round(2)))
    return cases


def pick(labels: Array, errors: Array) -> tuple[float, float]:
    return labels[errors.argmin()], errors.min()


def choice_by_sorting(lams: Array, fold_mse: Array) -> list[float]:
    error, lam = min((sum(row) / len(row), lam) for row, lam in zip(fold_mse, lams))
    return [lam, error]


choose_lambda = Exercise(
    name="choose_lambda",
    points=1,
    cases=choice_cases,
    hints=[
        "First turn the table into one cross-validated MSE for each λ.",
        "Each λ has a row, so average along `axis=1`.",
        "`np.argmin` gives the position of the smallest mean. Look up that position in `lams`, "
        "and in the means.",
    ],
    mistakes=[
        Mistake(
            "This returns a position instead of a λ.",
            "`argmin` says where the best λ is. Use that position to index `lams`.",
            lambda lams, table: pick(np.arange(len(lams)), table.mean(axis=1)),
        ),
        Mistake(
            "This picks the largest error.",
            "The table holds errors, not negated scores, so smaller is better.",
            lambda lams, table: (lams[table.mean(axis=1).argmax()], table.mean(axis=1).max()),
        ),
        Mistake(
            "This picks the best single fold.",
            "One fold can be lucky. Compare each λ's mean over all the folds.",
            lambda lams, table: pick(lams, table.min(axis=1)),
        ),
        Mistake(
            "This averages over the λs instead of over the folds.",
            "That finds the easiest fold. You need one mean for each row: `axis=1`.",
            lambda lams, table: pick(lams, table.mean(axis=0)),
        ),
    ],
    also_right=[choice_by_sorting, lambda lams, table: pick(lams, table.sum(1) / table.shape[1])],
)


def standard_errors(table: Array) -> Array:
    return table.std(axis=-1, ddof=1) / np.sqrt(table.shape[-1])


def one_se_cases(rng: Generator) -> list[Case]:
    cases = []
    # Each λ's mean lies this many standard errors above the best, well clear of exactly 1.
    for k, gaps in [
        (3, [0, 0.9, 1.1, 1.87]),
        (4, [0.5, 0, 0.93, 1.07, 1.5]),
        (5, [2, 0.4, 0, 1.6, 0.95, 1.05, 4]),
        (3, [4, 2, 0.5, 0]),
    ]:
        scatter = np.array([rng.permutation(k) - (k - 1) / 2 for _ in gaps]) * rng.uniform(2, 4)
        means = rng.uniform(25, 40) + np.array(gaps) * standard_errors(scatter[0])
        scatter[np.array(gaps) > 0] *= 2
        cases.append((penalties(rng, len(gaps)), (means[:, None] + scatter).round(2)))
    # With no scatter only the best λ qualifies. Whole numbers keep that comparison exact.
    level = np.array([[3.0], [0.0], [2.0]]) + rng.integers(5, 20)
    return [*cases, (penalties(rng, 3), np.tile(level, 4))]


def within(lams: Array, table: Array, margins: Array) -> Array:
    """The λs whose mean exceeds the lowest by no more than the best λ's margin."""
    means = table.mean(axis=1)
    return lams[means - means.min() <= margins[means.argmin()]]


def one_se_from_the_top(lams: Array, fold_mse: Array) -> float:
    best, k = min(fold_mse, key=sum), fold_mse.shape[1]
    limit = sum(best) / k + (sum((best - sum(best) / k) ** 2) / (k * (k - 1))) ** 0.5
    return next(lam for lam, row in zip(lams[::-1], fold_mse[::-1]) if sum(row) / k <= limit)


def one_se_with_own_margins(lams: Array, table: Array) -> float:
    means = table.mean(axis=1)
    return float(lams[means <= means.min() + standard_errors(table)].max())


one_se_lambda = Exercise(
    name="one_se_lambda",
    points=2,
    cases=one_se_cases,
    hints=[
        "There are three steps: find the best row, work out a limit from that row alone, and "
        "see which λs have a mean at or below the limit.",
        "The limit is the best mean plus s / √k. `np.std` with `ddof=1` gives s, dividing by "
        "k − 1.",
        "Comparing the means with the limit gives an array of True and False. Index `lams` with "
        "it, and take the largest that remains.",
    ],
    mistakes=[
        Mistake(
            "This uses the standard deviation instead of the standard error.",
            "Divide s by √k: a mean of k scores wobbles less than one score does.",
            lambda lams, table: within(lams, table, table.std(axis=1, ddof=1)).max(),
        ),
        Mistake(
            "The standard error is too small.",
            "Divide by k − 1 inside s (`ddof=1`), and then divide s by √k, where k is the "
            "number of columns.",
            lambda lams, t: within(lams, t, t.std(axis=1) / np.sqrt(t.shape[1])).max(),
        ),
        Mistake(
            "This takes the smallest λ within the limit.",
            "The simpler model is the one with the stronger penalty: take the largest.",
            lambda lams, table: within(lams, table, standard_errors(table)).min(),
        ),
        Mistake(
            "Each λ gets its own standard error.",
            "There is one limit for all of them, and it comes from the best λ's row.",
            one_se_with_own_margins,
        ),
    ],
    also_right=[
        one_se_from_the_top,
        lambda lams, table: within(lams, table, standard_errors(table))[-1],
    ],
)

EXERCISES = [kfold_indices, cross_validated_mse, choose_lambda, one_se_lambda]
