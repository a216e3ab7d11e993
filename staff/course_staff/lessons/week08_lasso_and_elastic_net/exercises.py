"""How week 8's exercises are checked."""

from collections.abc import Callable

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def threshold_cases(rng: Generator) -> list[Case]:
    # The first case has an entry above the threshold, one within it and one just below.
    spread = (np.array([3, 0.5, -1.5]) + rng.uniform(-0.4, 0.4, 3)).round(2)
    return [(spread, 1.0), *[(numbers(rng, m), t) for m, t in [(4, 0.0), (6, 0.5), (12, 2.5)]]]


def threshold_by_cases(z: Array, t: float) -> list[float]:
    return [value - t if value > t else value + t if value < -t else 0.0 for value in z]


soft_threshold = Exercise(
    name="soft_threshold",
    points=1,
    cases=threshold_cases,
    hints=[
        "Each entry keeps its sign. Its size goes down by `t`, but never below 0.",
        "An `if` cannot test a whole array. `np.maximum` compares entry by entry, and `np.where` "
        "chooses entry by entry.",
        "Take `t` from the absolute values, raise any negative result to 0, and use `np.sign` to "
        "put the signs back.",
    ],
    mistakes=[
        Mistake(
            "The large entries are not shrunk.",
            "Zeroing the small entries is half of the job. The others move towards zero by `t`.",
            lambda z, t: np.where(np.abs(z) > t, z, 0),
        ),
        Mistake(
            "Every negative entry becomes zero.",
            "An entry below −t should move up by `t`, and stay negative.",
            lambda z, t: np.maximum(z - t, 0),
        ),
        Mistake(
            "The signs are lost.",
            "The sizes are right. Give each result the sign of the entry that it came from.",
            lambda z, t: np.maximum(np.abs(z) - t, 0),
        ),
        Mistake(
            "The small entries overshoot zero.",
            "An entry between −t and t must stop at 0, not cross to the other side.",
            lambda z, t: z - t * np.sign(z),
        ),
        Mistake(
            "Entries are tested again after they have shrunk.",
            "With t = 1, 1.5 shrinks to 0.5, and is then taken for a small entry. Make every "
            "comparison on the original `z`.",
            lambda z, t: np.where(np.abs(z) > 2 * t, z - t * np.sign(z), 0),
        ),
        Mistake(
            "This asks one yes-or-no question of a whole array.",
            "`if` and `max` work on single numbers. `np.where` and `np.maximum` go entry by entry.",
            lambda z, t: np.sign(z) * max(np.abs(z) - t, 0),
            raises=(ValueError,),
        ),
    ],
    also_right=[threshold_by_cases, lambda z, t: z - np.clip(z, -t, t)],
)


def planted(rng: Generator, n: int, p: int) -> tuple[Array, Array]:
    """Uncentred features, and labels that depend strongly on the first and last of them."""
    features = numbers(rng, n, p, scale=1)
    features[:, 0] = (np.linspace(-1, 3, n) + rng.uniform(-0.3, 0.3, n)).round(2)
    y = 9 - 3 * features[:, 0] + features[:, -1] + numbers(rng, n, scale=0.3)
    return np.c_[np.ones(n), features], y.round(2)


def descent_cases(rng: Generator) -> list[Case]:
    settings = [(3, 1, 2.0, 1), (5, 2, 1.5, 2), (4, 6, 3.0, 3), (8, 2, 0.0, 2), (12, 4, 8.0, 5)]
    return [(*planted(rng, n, p), lam, n_sweeps) for n, p, lam, n_sweeps in settings]


def shrink(value: float, by: float) -> float:
    return max(value - by, 0) + min(value + by, 0)


def descent_with(
    *,
    update: Callable[[float, float, float], float] = lambda xu, xx, lam: shrink(xu, lam) / xx,
    free_intercept: bool = True,
    add_back: bool = True,
    newest: bool = True,
    intercept_last: bool = False,
) -> Callable[[Array, Array, float, int], Array]:
    """Coordinate descent, with one part done differently. `update` gets xᵀu, xᵀx and λ."""

    def fit(X: Array, y: Array, lam: float, n_sweeps: int) -> Array:
        beta = np.zeros(X.shape[1])
        for _ in range(n_sweeps):
            used = beta if newest else beta.copy()
            for j in np.roll(np.arange(len(beta)), -intercept_last):
                x = X[:, j]
                u = y - X @ used + add_back * x * used[j]
                beta[j] = update(
                    float(x @ u), float(x @ x), 0 if j == 0 and free_intercept else lam
                )
        return beta

    return fit


def descent_by_running_residual(X: Array, y: Array, lam: float, n_sweeps: int) -> list[float]:
    b, w, residuals = 0.0, np.zeros(X.shape[1] - 1), y
    for _ in range(n_sweeps):
        b, residuals = b + residuals.mean(), residuals - residuals.mean()
        for j, x in enumerate(X.T[1:]):
            new = shrink(w[j] + x @ residuals / sum(x**2), lam / sum(x**2))
            residuals -= x * (new - w[j])
            w[j] = new
    return [b, *w]


def descent_by_gram_matrix(X: Array, y: Array, lam: float, n_sweeps: int) -> Array:
    gram, target, beta = X.T @ X, X.T @ y, np.zeros(X.shape[1])
    for step in range(n_sweeps * len(beta)):
        j = step % len(beta)
        beta[j] = 0
        beta[j] = shrink(target[j] - gram[j] @ beta, lam * (j > 0)) / gram[j, j]
    return beta


lasso_descent = Exercise(
    name="lasso_descent",
    points=3,
    cases=descent_cases,
    hints=[
        "Use two loops: sweeps outside, columns inside. Each inner step changes one entry of "
        "`beta`, which starts as an array of zeros.",
        "For column j, which is `X[:, j]`, work out u from the current `beta`. The boxed rule "
        "then needs two dot products: the column with u, and the column with itself.",
        "z is the first dot product over the second. t is `lam` over the second, or 0 when j is "
        "0. Store S(z, t) in `beta[j]` at once. Here z is one number, so `if` will do for S.",
    ],
    mistakes=[
        Mistake(
            "This also penalises the intercept.",
            "For column 0 the threshold is 0.",
            descent_with(free_intercept=False),
        ),
        Mistake(
            "The intercept is never updated.",
            "It has no penalty, but it is still fitted. Start each sweep at column 0, with a "
            "threshold of 0.",
            lambda X, y, lam, n_sweeps: np.r_[
                0, descent_with(free_intercept=False)(X[:, 1:], y, lam, n_sweeps)
            ],
        ),
        Mistake(
            "The column's own contribution is not added back.",
            "u is what the other columns leave unexplained, so it must not depend on `beta[j]`.",
            descent_with(add_back=False),
        ),
        Mistake(
            "The updates use the coefficients from the start of the sweep.",
            "Work out the residual again after each coefficient changes.",
            descent_with(newest=False),
        ),
        Mistake(
            "The threshold is λ itself.",
            "Both arguments of S are divided by the column's dot product with itself.",
            descent_with(update=lambda xu, xx, lam: shrink(xu / xx, lam)),
        ),
        Mistake(
            "The intercept is updated last.",
            "That would reach the same minimum in the end, but the task starts each sweep with "
            "the intercept.",
            descent_with(intercept_last=True),
        ),
        Mistake(
            "The penalty is n times too strong.",
            "That treats `lam` as scikit-learn's `alpha`. J is not divided by n.",
            lambda X, y, lam, n_sweeps: descent_with()(X, y, len(y) * lam, n_sweeps),
        ),
    ],
    also_right=[descent_by_running_residual, descent_by_gram_matrix, descent_with()],
    equivalent={
        "z, t = (u @ column / a, 0 if j == 0 else lam / a)": "A dot product is symmetric.",
    },
)


def path_end_cases(rng: Generator) -> list[Case]:
    cases = []
    for n, p, sign in [(3, 1, 1), (5, 2, -1), (4, 6, 1), (12, 4, -1)]:
        X, y = planted(rng, n, p)
        cases.append((np.c_[X[:, 0], np.roll(X[:, 1:], p // 2, axis=1)], sign * y))
    return cases


def pulls(X: Array, y: Array) -> Array:
    return X[:, 1:].T @ (y - y.mean())


lasso_lambda_max = Exercise(
    name="lasso_lambda_max",
    points=2,
    cases=path_end_cases,
    hints=[
        "The two sides of the inequality have the same denominator. Cancel it, and each feature "
        "gives a number that λ must reach.",
        "λ must be enough for every feature at once, so the most demanding feature decides.",
        "Subtract the mean from `y`, take its dot product with each feature column, and return "
        "the largest absolute value.",
    ],
    mistakes=[
        Mistake(
            "The labels are not centred.",
            "The intercept is still fitted when the weights are zero. Subtract the mean of `y`.",
            lambda X, y: np.abs(X[:, 1:].T @ y).max(),
        ),
        Mistake(
            "The absolute value is missing.",
            "A feature that wants a negative weight must be held at zero too.",
            lambda X, y: pulls(X, y).max(),
        ),
        Mistake(
            "Negative dot products are overlooked.",
            "A feature that wants a negative weight must be held at zero too. Take absolute "
            "values first, and then the largest.",
            lambda X, y: max(pulls(X, y).max(), 0),  # The column of ones supplies the 0.
        ),
        Mistake(
            "This is scikit-learn's `alpha`, not λ.",
            "J is not divided by n, so the answer is not either.",
            lambda X, y: np.abs(pulls(X, y)).max() / len(y),
        ),
        Mistake(
            "This is the largest |z|, not λ.",
            "z is compared with t, which is λ over the same denominator. The two cancel.",
            lambda X, y: np.abs(pulls(X, y) / np.sum(X[:, 1:] ** 2, axis=0)).max(),
        ),
    ],
    also_right=[
        lambda X, y: max(abs(sum((x - x.mean()) * y)) for x in X.T[1:]),
        lambda X, y: np.linalg.norm(pulls(X, y), np.inf),
    ],
    equivalent={
        "return np.max(np.abs(X.T @ (y.mean() - y)))": "The absolute value removes the sign.",
    },
)


def objective_cases(rng: Generator) -> list[Case]:
    cases = []
    settings = [(3, 1, 2.0, 1.0), (4, 2, 3.0, 0.0), (3, 4, 1.5, 0.25), (9, 3, 10.0, 0.8)]
    for n, p, lam, rho in settings:
        beta = (rng.uniform(1.2, 3, p + 1) * (-1) ** np.arange(p + 1)).round(2)
        cases.append((np.c_[np.ones(n), numbers(rng, n, p)], numbers(rng, n), beta, lam, rho))
    return cases


def rss(X: Array, y: Array, beta: Array) -> float:
    return float(np.sum((y - X @ beta) ** 2))


def mixed(w: Array, rho: float) -> float:
    return float(rho * np.linalg.norm(w, 1) + (1 - rho) / 2 * np.linalg.norm(w) ** 2)


def objective_by_terms(X: Array, y: Array, beta: Array, lam: float, rho: float) -> float:
    total = sum(0.5 * (label - row @ beta) ** 2 for row, label in zip(X, y))
    for weight in beta[1:]:
        total += lam * rho * abs(weight) + 0.5 * lam * (1 - rho) * weight**2
    return total


elastic_net_objective = Exercise(
    name="elastic_net_objective",
    points=2,
    cases=objective_cases,
    hints=[
        "Work out three numbers first: the RSS, the L1 penalty and the L2 penalty.",
        "The predictions use all of `beta`. The two penalties use only the weights, `beta[1:]`.",
        "L1 sums absolute values and is multiplied by ρ. L2 sums squares and is multiplied by "
        "(1 − ρ)/2. Multiply their total by λ, and add half of the RSS.",
    ],
    mistakes=[
        Mistake(
            "This also penalises the intercept.",
            "Leave `beta[0]` out of both penalties.",
            lambda X, y, beta, lam, rho: rss(X, y, beta) / 2 + lam * mixed(beta, rho),
        ),
        Mistake(
            "The RSS is not halved.",
            "J starts with ½ RSS.",
            lambda X, y, beta, lam, rho: rss(X, y, beta) + lam * mixed(beta[1:], rho),
        ),
        Mistake(
            "The squared residuals are averaged.",
            "J uses their sum, the RSS. Nothing is divided by n.",
            lambda X, y, beta, lam, rho: rss(X, y, beta) / len(y) / 2 + lam * mixed(beta[1:], rho),
        ),
        Mistake(
            "The mix is the wrong way round.",
            "ρ goes with the L1 penalty, so that ρ = 1 is the lasso.",
            lambda X, y, beta, lam, rho: rss(X, y, beta) / 2 + lam * mixed(beta[1:], 1 - rho),
        ),
        Mistake(
            "The L2 penalty is not squared.",
            "`np.linalg.norm` gives the length of w. The penalty is its square, the sum of the "
            "squared weights.",
            lambda X, y, beta, lam, rho: (
                rss(X, y, beta) / 2
                + lam * (rho * mixed(beta[1:], 1) + (1 - rho) / 2 * np.linalg.norm(beta[1:]))
            ),
        ),
        Mistake(
            "λ multiplies only the L1 penalty.",
            "It multiplies the whole square bracket, so check your own brackets.",
            lambda X, y, beta, lam, rho: (
                rss(X, y, beta) / 2
                + lam * rho * mixed(beta[1:], 1)
                + (1 - rho) * mixed(beta[1:], 0)
            ),
        ),
        Mistake(
            "The L2 penalty is not halved.",
            "The sum of squared weights is multiplied by (1 − ρ)/2.",
            lambda X, y, beta, lam, rho: (
                rss(X, y, beta) / 2 + lam * (mixed(beta[1:], rho) + (1 - rho) * mixed(beta[1:], 0))
            ),
        ),
    ],
    also_right=[
        objective_by_terms,
        lambda X, y, beta, lam, rho: rss(X, y, beta) / 2 + lam * mixed(beta[1:], rho),
    ],
    equivalent={"residuals, w = (X @ beta - y, beta[1:])": "Squaring removes the sign."},
)

EXERCISES = [soft_threshold, lasso_descent, lasso_lambda_max, elastic_net_objective]
