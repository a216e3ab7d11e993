"""How week 7's exercises are checked."""

from collections.abc import Callable, Sequence

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def shuffled_rows(rng: Generator, n: int) -> Array:
    """A permutation that is never the sorted one, so that ignoring it is always wrong."""
    order = rng.permutation(n)
    return order[::-1] if np.all(np.diff(order) > 0) else order


def batch_cases(rng: Generator) -> list[Case]:
    sizes = [(5, 2), (6, 3), (4, 1), (3, 5), (14, 4)]
    return [(shuffled_rows(rng, n), batch_size) for n, batch_size in sizes]


def cut(order: Array, size: int) -> list[Array]:
    return np.split(order, np.arange(size, len(order), size))


def full_batches(order: Array, size: int) -> list[Array]:
    return [rows for rows in cut(order, size) if len(rows) == size]


def batches_by_filling(order: Array, batch_size: int) -> list[list[int]]:
    batches: list[list[int]] = [[]]
    for row in order:
        if len(batches[-1]) == batch_size:
            batches.append([])
        batches[-1].append(row)
    return batches


minibatch_indices = Exercise(
    name="minibatch_indices",
    points=1,
    cases=batch_cases,
    hints=[
        "Each batch is a slice of `order`. At which positions do the slices start?",
        "`range` takes a third argument, the step: `range(0, 5, 2)` gives 0, 2 and 4.",
        "Take `batch_size` entries from each start. A slice that runs past the end just comes "
        "back shorter, so the last batch needs no special code.",
    ],
    mistakes=[
        Mistake(
            "The leftover rows are dropped.",
            "An epoch uses every row. Keep the last batch even when it is short.",
            full_batches,
        ),
        Mistake(
            "The shuffled order is ignored.",
            "These are positions in `order`. Return the row numbers that it holds there.",
            lambda order, size: cut(np.arange(len(order)), size),
        ),
        Mistake(
            "The batch size is used as the number of batches.",
            "Given a number, `np.array_split` makes that many pieces. Here it is their length.",
            lambda order, size: np.array_split(order, size),
        ),
        Mistake(
            "The rows are shared evenly among the batches.",
            "Every batch but the last must hold exactly `batch_size` rows.",
            lambda order, size: np.array_split(order, len(cut(order, size))),
        ),
        Mistake(
            "There is an empty batch at the end.",
            "When `batch_size` divides the number of rows, nothing is left over.",
            lambda order, size: np.split(order, np.arange(size, len(order) + 1, size)),
        ),
    ],
    also_right=[cut, batches_by_filling],
)


def epoch_cases(rng: Generator) -> list[Case]:
    cases = []
    shapes = [(3, 1, 0.1, 1), (5, 1, 0.1, 2), (4, 2, 0.05, 6), (12, 3, 0.05, 4), (17, 4, 0.02, 5)]
    for n, p, rate, batch_size in shapes:
        X = np.c_[np.ones(n), numbers(rng, n, p, scale=1)]
        y, beta = numbers(rng, n), numbers(rng, p + 1)
        cases.append((X, y, beta, rate, shuffled_rows(rng, n), batch_size))
    return cases


def summed_gradient(X: Array, y: Array, beta: Array) -> Array:
    return -2 * (y - X @ beta) @ X


def descend(
    X: Array, y: Array, beta: Array, rate: float, batches: list[Array], divisor: int | None = None
) -> Array:
    """One step a batch. Its gradients are divided by `divisor`, or else by their number."""
    for rows in batches:
        beta = beta - rate * summed_gradient(X[rows], y[rows], beta) / (divisor or len(rows))
    return beta


def epoch_by_rows(X: Array, y: Array, beta: Array, rate: float, order: Array, size: int) -> Array:
    for rows in batches_by_filling(order, size):
        beta += rate * np.mean([2 * (y[i] - X[i] @ beta) * X[i] for i in rows], axis=0)
    return beta


def epoch_with_stale_beta(
    X: Array, y: Array, beta: Array, rate: float, order: Array, size: int
) -> Array:
    steps = [summed_gradient(X[rows], y[rows], beta) / len(rows) for rows in cut(order, size)]
    return beta - rate * np.sum(steps, axis=0)


def epoch_with_one_number(
    X: Array, y: Array, beta: Array, rate: float, order: Array, size: int
) -> Array:
    for rows in cut(order, size):
        beta = beta - rate * summed_gradient(X[rows], y[rows], beta).mean() / len(rows)
    return beta


sgd_epoch = Exercise(
    name="sgd_epoch",
    points=3,
    cases=epoch_cases,
    hints=[
        "Loop over the batches. Each turn is one step of last week's gradient descent, on a "
        "data set that holds only that batch.",
        "If `rows` is a slice of `order`, then `X[rows]` and `y[rows]` are the batch.",
        "For a batch of m rows, the gradient is (2/m) Xᵀ(Xβ − y), with the batch's own X and y. "
        "Update `beta` inside the loop, and return it after the loop.",
    ],
    mistakes=[
        Mistake(
            "The factor 2 is missing.",
            "We descend on the MSE itself, and the derivative of a square brings down a 2.",
            lambda X, y, beta, rate, order, size: descend(X, y, beta, rate / 2, cut(order, size)),
        ),
        Mistake(
            "The batch's gradients are summed, not averaged.",
            "Divide by the number of rows in the batch.",
            lambda X, y, beta, rate, order, size: descend(X, y, beta, rate, cut(order, size), 1),
        ),
        Mistake(
            "The short last batch is divided by the full batch size.",
            "Divide by the number of rows that the batch really holds.",
            lambda X, y, beta, rate, order, size: descend(X, y, beta, rate, cut(order, size), size),
        ),
        Mistake(
            "The gradient is divided by all n rows.",
            "Each step uses the mean over its own batch, so divide by the batch's length.",
            lambda X, y, b, rate, order, size: descend(X, y, b, rate, cut(order, size), len(y)),
        ),
        Mistake(
            "The rows are visited in their stored order.",
            "Slice `order` to get each batch's row numbers, and use those to index `X` and `y`.",
            lambda X, y, b, rate, order, size: descend(X, y, b, rate, cut(np.sort(order), size)),
        ),
        Mistake(
            "The short last batch is skipped.",
            "The leftover rows get a step too.",
            lambda X, y, b, rate, order, size: descend(X, y, b, rate, full_batches(order, size)),
        ),
        Mistake(
            "The epoch starts from zeros.",
            "Start from the given `beta`, so that one epoch can carry on from another.",
            lambda X, y, b, rate, order, size: descend(X, y, 0 * b, rate, cut(order, size)),
        ),
        Mistake(
            "Every gradient is taken at the starting coefficients.",
            "Each batch must make its predictions with the `beta` that the previous step left.",
            epoch_with_stale_beta,
        ),
        Mistake(
            "The gradient is averaged down to one number.",
            "Every coefficient then moves alike. Average over the rows only, with `axis=0`.",
            epoch_with_one_number,
        ),
    ],
    also_right=[
        epoch_by_rows,
        lambda X, y, beta, rate, order, size: descend(X, y, beta, rate, cut(order, size)).tolist(),
    ],
)


def cooling_cases(rng: Generator) -> list[Case]:
    shapes = [(1.0, 3), (0.0, 2), (2.0, 4), (round(rng.uniform(0.2, 0.8), 2), 12)]
    return [(round(rng.uniform(0.05, 0.9), 2), power, n_steps) for power, n_steps in shapes]


def counting(n_steps: int) -> Array:
    return np.arange(n_steps) + 1.0


cooling_rates = Exercise(
    name="cooling_rates",
    points=1,
    cases=cooling_cases,
    hints=[
        "Make an array of the step numbers t. The formula then works on all of them at once.",
        "`np.arange(a, b)` starts at a and stops just before b. You need 1 to `n_steps` inclusive.",
        "Raise the step numbers to `power` with `**`, and divide `first_rate` by the result.",
    ],
    mistakes=[
        Mistake(
            "The steps are counted from 0.",
            "That divides by zero at the first step. Count from t = 1.",
            lambda rate, power, n: rate / (counting(n) - 1) ** power,
        ),
        Mistake(
            "The last step is missing.",
            "A range stops one short of its end, and t must reach `n_steps`.",
            lambda rate, power, n: rate / counting(n - 1) ** power,
        ),
        Mistake(
            "The first rate is raised to the power too.",
            "Only the step number t is raised to the power.",
            lambda rate, power, n: (rate / counting(n)) ** power,
        ),
        Mistake(
            "Each rate is made from the previous one.",
            "That cools far too fast. Divide `first_rate` itself each time.",
            lambda rate, power, n: rate / np.cumprod(counting(n) ** power),
        ),
    ],
    also_right=[
        lambda rate, power, n: [rate * (t + 1) ** -power for t in range(n)],
        lambda rate, power, n: rate * np.exp(-power * np.log(counting(n))),
    ],
)


def stopping_cases(rng: Generator) -> list[Case]:
    """Each curve is a fall of random length, then an ending given by the ranks of its errors."""
    endings = [
        ([1, 1, 2, 0], 2),  # A tie with the start, so no fall comes first.
        ([1, 2, 0], 1),  # A better error comes too late.
        ([0, 2, 1, 3], 2),  # The plain case.
        ([1, 0, 2], 3),  # The errors run out before the patience does.
        ([2, 3, 4, 1, 5, 4, 3, 0], 3),  # A recovery, then falls that do not beat the best.
        ([1, 2, 3, 0], 4),  # The last epoch is the best.
    ]
    cases = []
    for number, (ending, patience) in enumerate(endings):
        fall = np.arange(rng.integers(1, 4 + 2 * number) if number else 0)[::-1]
        ranks = np.r_[fall + max(ending) + 1, ending]
        levels = np.cumsum(rng.uniform(0.2, 2, ranks.max() + 1)).round(1)
        cases.append((levels[ranks], patience))
    return cases


def wait(
    errors: Array,
    patience: int,
    improves: Callable[[float, Array], bool] = lambda error, earlier: error < min(earlier),
    resets: bool = True,
) -> tuple[int, int]:
    best = failures = 0
    for epoch in range(1, len(errors)):
        if improves(errors[epoch], errors[:epoch]):
            best, failures = epoch, 0 if resets else failures
        else:
            failures += 1
        if failures == patience:
            return best, epoch
    return best, len(errors) - 1


def stopping_by_prefixes(errors: Array, patience: int) -> Sequence[int]:
    pairs = [[int(np.argmin(errors[: t + 1])), t] for t in range(len(errors))]
    return next((pair for pair in pairs if pair[1] - pair[0] >= patience), pairs[-1])


def stopping_past_the_end(errors: Array, patience: int) -> tuple[int, int]:
    best, stop = wait(errors, patience)
    return best, stop if stop - best == patience else len(errors)


early_stopping = Exercise(
    name="early_stopping",
    points=2,
    cases=stopping_cases,
    hints=[
        "Go through the epochs in order, and remember which one has been the best so far.",
        "The number of failures in a row is the distance from the best epoch to the current one.",
        "At each epoch, first update the best one if this error is strictly lower. Then leave "
        "the loop if the distance has reached `patience`.",
    ],
    mistakes=[
        Mistake(
            "The best epoch is chosen from the whole curve.",
            "Epochs after the stop never ran. Choose among those that you saw.",
            lambda errors, patience: (np.argmin(errors), wait(errors, patience)[1]),
        ),
        Mistake(
            "Each error is compared with the previous one.",
            "An epoch improves only if it beats the best error so far.",
            lambda errors, patience: wait(errors, patience, lambda new, old: new < old[-1]),
        ),
        Mistake(
            "A tie counts as an improvement.",
            "Only a strictly lower error beats the best: use `<`.",
            lambda errors, patience: wait(errors, patience, lambda new, old: new <= min(old)),
        ),
        Mistake(
            "This waits one epoch too long.",
            "Stop as soon as the failures in a row equal `patience`.",
            lambda errors, patience: wait(errors, patience + 1),
        ),
        Mistake(
            "The count of failures is never reset.",
            "Only failures in a row count. A new best error starts the count again.",
            lambda errors, patience: wait(errors, patience, resets=False),
        ),
        Mistake(
            "When the errors run out, the stop is one epoch too late.",
            "Epochs count from 0, so the last one is `len(errors) - 1`.",
            stopping_past_the_end,
        ),
    ],
    also_right=[wait, stopping_by_prefixes],
)

EXERCISES = [minibatch_indices, sgd_epoch, cooling_rates, early_stopping]
