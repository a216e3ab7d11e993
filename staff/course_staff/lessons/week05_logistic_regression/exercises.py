"""How week 5's exercises are checked."""

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def sigmoid_cases(rng: Generator) -> list[Case]:
    extremes = np.r_[-1000, numbers(rng, 1), 1000]
    return [(np.r_[0, numbers(rng, 2)],), (numbers(rng, 2, 3),), (extremes,), (numbers(rng, 9),)]


def squeeze(z: Array) -> Array:
    return (1 + np.tanh(z / 2)) / 2


def sigmoid_by_sign(z: Array) -> Array:
    small = np.exp(-np.abs(z))
    return np.where(z >= 0, 1, small) / (1 + small)


sigmoid = Exercise(
    name="sigmoid",
    points=1,
    cases=sigmoid_cases,
    hints=[
        "NumPy's arithmetic and `np.exp` act on every entry of an array, so you need no loop.",
        "Follow the definition as it stands, with brackets round the whole denominator. If the "
        "exponential overflows there, 1 divided by infinity is 0, which is right.",
    ],
    mistakes=[
        Mistake(
            "The curve falls instead of rising.",
            "A large score should give nearly 1. The exponent is minus z.",
            lambda z: 1 / (1 + np.exp(z)),
        ),
        Mistake(
            "A score of 1000 gives NaN.",
            "With the exponential above and below the line, you divide infinity by infinity. "
            "Use the form that has it only below.",
            lambda z: np.exp(z) / (1 + np.exp(z)),
        ),
        Mistake(
            "The denominator has lost its brackets.",
            "Python divides before it adds, so this is 1 plus the exponential.",
            lambda z: 1 + np.exp(-z),
        ),
    ],
    also_right=[squeeze, sigmoid_by_sign],
)


def probability_cases(rng: Generator) -> list[Case]:
    return [
        (np.c_[np.ones(n), numbers(rng, n, p, scale=1)], numbers(rng, p + 1, scale=1))
        for n, p in [(3, 1), (1, 2), (4, 2), (3, 5), (12, 3)]
    ]


def probabilities_by_odds(X: Array, beta: Array) -> list[float]:
    odds = [np.prod(np.exp(row * beta)) for row in X]
    return [each / (1 + each) for each in odds]


logistic_probabilities = Exercise(
    name="logistic_probabilities",
    points=2,
    cases=probability_cases,
    hints=[
        "There are two steps: one score for each row, then one probability for each score.",
        "The scores are what linear regression would predict. The column of ones already takes "
        "care of the intercept.",
        "`X @ beta` holds the scores. Pass them through the sigmoid.",
    ],
    mistakes=[
        Mistake(
            "These are scores, not probabilities.",
            "Pass them through the sigmoid, so that they lie between 0 and 1.",
            lambda X, beta: X @ beta,
        ),
        Mistake(
            "These are the probabilities of class 0.",
            "A high score should give a high probability. Check the sign in the exponent.",
            lambda X, beta: squeeze(-X @ beta),
        ),
        Mistake(
            "The intercept is left out.",
            "Use every column of `X` and every entry of `beta`.",
            lambda X, beta: squeeze(X[:, 1:] @ beta[1:]),
        ),
        Mistake(
            "The intercept is counted twice.",
            "The column of ones already adds `beta[0]` to every score.",
            lambda X, beta: squeeze(X @ beta + beta[0]),
        ),
        Mistake(
            "Each feature gets its own probability.",
            "`*` multiplies entry by entry, but a score also adds up its row. `@` does both.",
            lambda X, beta: squeeze(X * beta),
        ),
        Mistake(
            "These are decisions, not probabilities.",
            "Return the sigmoid's values as they are, with no threshold.",
            lambda X, beta: X @ beta >= 0,
        ),
    ],
    also_right=[probabilities_by_odds, lambda X, beta: squeeze((X * beta).sum(axis=1))],
)


def loss_cases(rng: Generator) -> list[Case]:
    labels = [np.array([1, 0]), np.zeros(3, int), np.ones(1, int), rng.permutation(11) % 2]
    cases: list[Case] = [(y, rng.integers(2, 99, len(y)) / 100) for y in labels]
    confident_mistakes = np.r_[0.0001, 0.999, rng.integers(2, 99) / 100]
    return [*cases, (np.array([1, 0, 1]), confident_mistakes)]


def given_to_truth(y: Array, p: Array) -> Array:
    return np.where(y == 1, p, 1 - p)


mean_log_loss = Exercise(
    name="mean_log_loss",
    points=3,
    cases=loss_cases,
    hints=[
        "Each row costs minus the log of the probability that was given to its true label.",
        "That probability is `p` where the label is 1, and `1 - p` where it is 0. Multiplying by "
        "`y` or by `1 - y` switches a term on or off.",
        "Build the array of all n losses with `np.log` and `*`, then take its `np.mean`. The "
        "result should be positive.",
    ],
    mistakes=[
        Mistake(
            "This is the mean log likelihood.",
            "Logs of probabilities are negative. Flip the sign to make a loss.",
            lambda y, p: np.log(given_to_truth(y, p)).mean(),
        ),
        Mistake(
            "This is the sum, not the mean.",
            "Divide by the number of rows.",
            lambda y, p: -np.log(given_to_truth(y, p)).sum(),
        ),
        Mistake(
            "Rows with label 0 cost nothing.",
            "They need their own term, with the log of `1 - p`.",
            lambda y, p: -np.mean(y * np.log(p)),
        ),
        Mistake(
            "The two classes are swapped.",
            "`p` is the probability of class 1, so its log belongs to the rows with label 1.",
            lambda y, p: -np.log(given_to_truth(1 - y, p)).mean(),
        ),
        Mistake(
            "The minus sign reaches only the first term.",
            "Both logs are negative, and both need their sign flipped. Check your brackets.",
            lambda y, p: np.mean(-y * np.log(p) + (1 - y) * np.log(1 - p)),
        ),
    ],
    also_right=[
        lambda y, p: -np.log(np.prod(given_to_truth(y, p))) / len(y),
        lambda y, p: np.mean(np.log1p(p / (1 - p)) - y * np.log(p / (1 - p))),
    ],
)


def rows_with_counts(rng: Generator, counts: Array, percent: int) -> Case:
    """Rows with these four counts. One flagged row lies exactly on the threshold."""
    y, flagged = np.repeat([0, 0, 1, 1], counts), np.repeat([0, 1, 0, 1], counts)
    below, above = rng.integers(1, percent, len(y)), rng.integers(percent + 1, 100, len(y))
    p = np.where(flagged, above, below)
    p[-1] = percent
    order = rng.permutation(len(y))
    return y[order], p[order] / 100, percent / 100


def confusion_cases(rng: Generator) -> list[Case]:
    return [
        rows_with_counts(rng, np.array([2, 1, 0, 1]), 50),
        rows_with_counts(rng, rng.permutation(4) + 1, 20),
        rows_with_counts(rng, rng.choice(np.arange(3, 12), 4, replace=False), 85),
        (np.array([0, 1, 1]), rng.integers(55, 90, 3) / 100, 0.95),
    ]


def tally(y: Array, flagged: Array) -> Array:
    return np.bincount(2 * y + flagged, minlength=4)


def counts_by_rows(y: Array, p: Array, threshold: float) -> list[int]:
    pairs = [(label, int(chance >= threshold)) for label, chance in zip(y, p)]
    return [pairs.count(pair) for pair in [(0, 0), (0, 1), (1, 0), (1, 1)]]


confusion_counts = Exercise(
    name="confusion_counts",
    points=2,
    cases=confusion_cases,
    hints=[
        "Ask two questions of each row: is it truly positive, and is it predicted positive?",
        "Comparing an array with a number gives an array of True and False. `&` combines two of "
        "them, `~` flips one, and `np.sum` counts the Trues.",
        "A false positive has `y == 0` and a probability at or above the threshold. Put each "
        "comparison in brackets before you join them with `&`.",
    ],
    mistakes=[
        Mistake(
            "False positives and false negatives are swapped.",
            "The second word is the prediction: a false positive is truly 0 and predicted 1.",
            lambda y, p, threshold: tuple(tally(y, p >= threshold)[[0, 2, 1, 3]]),
        ),
        Mistake(
            "A probability equal to the threshold is counted as negative.",
            "At the threshold, predict positive: compare with `>=`.",
            lambda y, p, threshold: tuple(tally(y, p > threshold)),
        ),
        Mistake(
            "The threshold is always 0.5.",
            "Compare with the `threshold` argument.",
            lambda y, p, threshold: tuple(tally(y, p >= 0.5)),
        ),
        Mistake(
            "True positives and true negatives are swapped.",
            "The order is TN, FP, FN, TP, so the true negatives come first.",
            lambda y, p, threshold: tuple(tally(y, p >= threshold)[[3, 1, 2, 0]]),
        ),
    ],
    also_right=[counts_by_rows, lambda y, p, threshold: tally(y, p >= threshold)],
)

EXERCISES = [sigmoid, logistic_probabilities, mean_log_loss, confusion_counts]
