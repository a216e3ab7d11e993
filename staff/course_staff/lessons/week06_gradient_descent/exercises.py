"""How week 6's exercises are checked."""

from collections.abc import Callable

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, Named, numbers

Loss = Callable[[Array], float]
Gradient = Callable[[Array], Array]


def design(rng: Generator, n: int, p: int) -> Array:
    return np.c_[np.ones(n), numbers(rng, n, p, scale=1)]


def mse_cases(rng: Generator) -> list[Case]:
    shapes = [(3, 1), (4, 2), (2, 3), (5, 0), (15, 4)]
    return [(design(rng, n, p), numbers(rng, n) + 5, numbers(rng, p + 1)) for n, p in shapes]


def mse_slopes(X: Array, y: Array, beta: Array) -> Array:
    return -2 * np.mean(X * (y - X @ beta)[:, None], axis=0)


mse_gradient = Exercise(
    name="mse_gradient",
    points=2,
    cases=mse_cases,
    hints=[
        "Start with the misses: one prediction minus one label for each row, shape (n,).",
        "Each partial derivative needs the dot product of one column of `X` with the misses. "
        "`X.T` has those columns as its rows.",
        "Multiply `X.T` by the misses with `@`, then scale by 2 / n, where n is `len(y)`.",
    ],
    mistakes=[
        Mistake(
            "The gradient points downhill.",
            "A gradient points uphill. Subtract the labels from the predictions.",
            lambda X, y, beta: -mse_slopes(X, y, beta),
        ),
        Mistake(
            "The factor 2 is missing.",
            "That is the gradient of half the MSE. Differentiating a square brings down a 2.",
            lambda X, y, beta: mse_slopes(X, y, beta) / 2,
        ),
        Mistake(
            "This is the gradient of the RSS.",
            "The MSE is a mean, so divide by the number of rows.",
            lambda X, y, beta: mse_slopes(X, y, beta) * len(y),
        ),
        Mistake(
            "This divides by the number of coefficients.",
            "n is the number of rows, `len(y)`.",
            lambda X, y, beta: mse_slopes(X, y, beta) * len(y) / len(beta),
        ),
    ],
    also_right=[
        mse_slopes,
        lambda X, y, beta: [2 * sum(column * (X @ beta - y)) / len(y) for column in X.T],
    ],
)


def nudge_cases(rng: Generator) -> list[Case]:
    return [
        (Named("losses.wavy_bowl", {"centre": numbers(rng, size)}), numbers(rng, size), h)
        for size, h in [(2, 0.5), (1, 0.1), (3, 0.25), (6, 0.001)]
    ]


def differences(loss: Loss, beta: Array, up: float, down: float) -> Array:
    return np.array([loss(beta + up * e) - loss(beta - down * e) for e in np.eye(len(beta))])


def nudge_in_place(loss: Loss, beta: Array, h: float, restore: bool = True) -> list[float]:
    slopes = []
    for j in range(len(beta)):
        beta[j] += h
        above = loss(beta)
        beta[j] -= 2 * h
        slopes.append((above - loss(beta)) / (2 * h))
        if restore:
            beta[j] += h
    return slopes


def nudge_ever_more(loss: Loss, beta: Array, h: float) -> list[float]:
    return [(loss(beta + h * e) - loss(beta - h * e)) / (2 * h) for e in np.tri(len(beta))]


numerical_gradient = Exercise(
    name="numerical_gradient",
    points=2,
    cases=nudge_cases,
    hints=[
        "Each entry of the result needs two calls to `loss`: one with that coefficient raised by "
        "`h`, one with it lowered. The other coefficients stay as they are.",
        "The vectors eⱼ are the rows of `np.eye(len(beta))`, and you can loop over them.",
        "For each row `e`, the two points are `beta + h * e` and `beta - h * e`. Collect the "
        "slopes in a list, and turn it into an array.",
    ],
    mistakes=[
        Mistake(
            "This nudges to one side only.",
            "That estimate is less accurate. Compare a nudge up with a nudge down.",
            lambda loss, beta, h: differences(loss, beta, h, 0) / h,
        ),
        Mistake(
            "This divides by h instead of 2h.",
            "The two points lie on either side of β, so they are 2h apart.",
            lambda loss, beta, h: differences(loss, beta, h, h) / h,
        ),
        Mistake(
            "This multiplies by h instead of dividing.",
            "Python reads `/ 2 * h` from left to right. Put brackets around `2 * h`.",
            lambda loss, beta, h: differences(loss, beta, h, h) / 2 * h,
        ),
        Mistake(
            "All the coefficients are nudged at once.",
            "`beta + h` moves every entry. A partial derivative moves one and holds the rest.",
            lambda loss, beta, h: (loss(beta + h) - loss(beta - h)) / (2 * h),
        ),
        Mistake(
            "A nudge is never undone.",
            "Later slopes are then measured at the wrong point. Start each one from the "
            "original `beta`.",
            lambda loss, beta, h: nudge_in_place(loss, beta, h, restore=False),
        ),
        Mistake(
            "Every slope is zero, so the two points are the same.",
            "`up = beta` is a second name for the same array, so changing one changes both. "
            "Use `beta.copy()`.",
            lambda loss, beta, h: np.zeros(len(beta)),
        ),
        Mistake(
            "The vector eⱼ keeps its earlier ones.",
            "Only place j may be nudged. Start from fresh zeros for each coefficient.",
            nudge_ever_more,
        ),
    ],
    also_right=[nudge_in_place, lambda loss, beta, h: differences(loss, beta, h, h) * 0.5 / h],
)


def descent_cases(rng: Generator) -> list[Case]:
    settings = [(3, 1, 0.1, 1), (4, 2, 0.05, 2), (3, 1, 0.1, 0), (2, 3, 0.02, 5), (12, 4, 0.03, 25)]
    return [(design(rng, n, p), numbers(rng, n) + 5, eta, steps) for n, p, eta, steps in settings]


def descend(X: Array, y: Array, eta: float, steps: int, start: float = 0.0) -> Array:
    beta = np.full(X.shape[1], start)
    for _ in range(steps):
        beta -= eta * mse_slopes(X, y, beta)
    return beta


def descend_by_matrix_powers(X: Array, y: Array, eta: float, steps: int) -> Array:
    best = np.linalg.pinv(X) @ y
    shrink = np.eye(X.shape[1]) - 2 * eta / len(y) * X.T @ X
    return best - np.linalg.matrix_power(shrink, steps) @ best


gradient_descent = Exercise(
    name="gradient_descent",
    points=3,
    cases=descent_cases,
    hints=[
        "Keep one vector `beta`, and apply the update rule to it `n_steps` times.",
        "Start from `np.zeros`, with one entry for each column of `X`. Work out the gradient "
        "inside the loop, because it changes whenever `beta` does.",
        "In the loop, subtract `learning_rate` times the gradient from `beta`. Return `beta` "
        "after the loop has ended.",
    ],
    mistakes=[
        Mistake(
            "This walks uphill.",
            "The gradient, built from predictions minus labels, points uphill. Subtract it.",
            lambda X, y, eta, steps: descend(X, y, -eta, steps),
        ),
        Mistake(
            "The gradient is worked out only once.",
            "The slope changes as you move. Work it out again inside the loop.",
            lambda X, y, eta, steps: steps * descend(X, y, eta, 1),
        ),
        Mistake(
            "The gradient is half its proper size.",
            "The gradient of the MSE has the factor 2 / n.",
            lambda X, y, eta, steps: descend(X, y, eta / 2, steps),
        ),
        Mistake(
            "This descends on the RSS.",
            "Every step is then n times too long. Divide the gradient by the number of rows.",
            lambda X, y, eta, steps: descend(X, y, eta * len(y), steps),
        ),
        Mistake(
            "This stops one step early.",
            "The start does not count as a step. Update `beta` exactly `n_steps` times.",
            lambda X, y, eta, steps: descend(X, y, eta, steps - 1),
        ),
    ],
    also_right=[descend, descend_by_matrix_powers],
)


def flat_cases(rng: Generator) -> list[Case]:
    def bowl(centre: Array, curvature: Array) -> Named:
        return Named("losses.bowl_gradient", {"centre": centre, "curvature": curvature})

    # Whole numbers that are only halved, so the gradient meets the tolerance with no rounding.
    bottom = rng.integers(1, 10, 1).astype(float)
    cases: list[Case] = [(bowl(bottom, np.array([2.0])), bottom + 4, 0.25, 2.0, 10)]
    for size, eta, tolerance, max_steps in [
        (2, 0.2, 0.3, 50),
        (2, 0.1, 50.0, 20),  # Flat enough from the start.
        (3, 0.1, 0.01, 4),  # Runs out of steps.
        (5, 0.04, 0.5, 100),
    ]:
        centre, curvature = numbers(rng, size), rng.uniform(1.5, 2, size).round(2)
        gap = rng.uniform(2, 3, size) * rng.choice([-1, 1], size)
        cases.append((bowl(centre, curvature), (centre + gap).round(2), eta, tolerance, max_steps))
    return cases


def descend_until(
    gradient: Gradient, beta: Array, eta: float, tolerance: float, max_steps: float
) -> tuple[Array, int]:
    steps = 0
    while steps < max_steps and sum(gradient(beta) ** 2) ** 0.5 > tolerance:
        beta -= eta * gradient(beta)
        steps += 1
    return beta, steps


def first_flat_point(
    gradient: Gradient, start: Array, eta: float, tolerance: float, max_steps: int
) -> tuple[Array, int]:
    path = [start]
    for _ in range(max_steps):
        path.append(path[-1] - eta * gradient(path[-1]))
    flat = [k for k, beta in enumerate(path) if gradient(beta) @ gradient(beta) <= tolerance**2]
    steps = min(flat, default=max_steps)
    return path[steps], steps


def step_then_test(
    gradient: Gradient, start: Array, eta: float, tolerance: float, max_steps: int
) -> tuple[Array, int]:
    beta, steps = descend_until(gradient, start, eta, tolerance, max_steps)
    return (beta, steps) if steps == max_steps else (beta - eta * gradient(beta), steps + 1)


def count_by_loop_variable(
    gradient: Gradient, start: Array, eta: float, tolerance: float, max_steps: int
) -> tuple[Array, int]:
    beta, steps = descend_until(gradient, start, eta, tolerance, max_steps)
    return beta, min(steps, max_steps - 1)


descend_until_flat = Exercise(
    name="descend_until_flat",
    points=2,
    cases=flat_cases,
    hints=[
        "There are two ways out of the loop: the ground is flat enough, or the steps have run out.",
        "Each time round, call `gradient(beta)`, test its length with `np.linalg.norm`, and only "
        "then take the step.",
        "In `for step in range(max_steps)`, `step` is the number of steps taken so far, so you can "
        "return it from inside the loop. If the loop ends, all `max_steps` were taken.",
    ],
    mistakes=[
        Mistake(
            "This takes one more step after the ground is flat.",
            "Test the gradient before you step, so that a flat start takes 0 steps.",
            step_then_test,
        ),
        Mistake(
            "The count is one short when the steps run out.",
            "The last value of `range(max_steps)` is `max_steps - 1`. If the loop ends by itself, "
            "all `max_steps` steps were taken.",
            count_by_loop_variable,
        ),
        Mistake(
            "This tests the length of the step.",
            "A tiny learning rate would then pass for flat ground. Test the gradient itself.",
            lambda gradient, start, eta, tol, most: descend_until(
                gradient, start, eta, tol / eta, most
            ),
        ),
        Mistake(
            "This tests the squared length of the gradient.",
            "Take the square root, or use `np.linalg.norm`.",
            lambda gradient, start, eta, tol, most: descend_until(
                gradient, start, eta, tol**0.5, most
            ),
        ),
        Mistake(
            "This ignores `max_steps`.",
            "A descent that bounces for ever would never return. Stop when the steps run out.",
            lambda gradient, start, eta, tol, most: descend_until(
                gradient, start, eta, tol, np.inf
            ),
        ),
        Mistake(
            "This carries on when the length equals the tolerance.",
            "The task says at most `tolerance`, so equal is flat enough.",
            lambda gradient, start, eta, tol, most: descend_until(
                gradient, start, eta, np.nextafter(tol, 0), most
            ),
        ),
    ],
    also_right=[descend_until, first_flat_point],
)


def logistic_cases(rng: Generator) -> list[Case]:
    return [
        (design(rng, n, p), rng.permutation(np.arange(n) % 2), numbers(rng, p + 1, scale=1))
        for n, p in [(3, 1), (5, 2), (2, 3), (15, 4)]
    ]


def chances(scores: Array) -> Array:
    return (1 + np.tanh(scores / 2)) / 2


def logistic_gradient_by_rows(X: Array, y: Array, beta: Array) -> Array:
    total = np.zeros(len(beta))
    for row, label in zip(X, y):
        sign = 1 if label else -1
        total -= sign * row / (1 + np.exp(sign * row @ beta))
    return total / len(y)


logistic_gradient = Exercise(
    name="logistic_gradient",
    points=2,
    cases=logistic_cases,
    hints=[
        "It is like `mse_gradient`. Only the predictions and the factor in front differ.",
        "The scores are `X @ beta`. Turn them into probabilities with the sigmoid, using `np.exp`.",
        "Subtract `y` from the probabilities, multiply `X.T` by the result, and divide by n.",
    ],
    mistakes=[
        Mistake(
            "The sigmoid is missing.",
            "Compare the labels with probabilities, not with the scores Xβ.",
            lambda X, y, beta: X.T @ (X @ beta - y) / len(y),
        ),
        Mistake(
            "The sigmoid has lost its minus sign.",
            "1 / (1 + eᶻ) is the probability of label 0. For label 1, the power of e is −z.",
            lambda X, y, beta: X.T @ (chances(-X @ beta) - y) / len(y),
        ),
        Mistake(
            "The sigmoid's denominator needs brackets.",
            "Python reads `1 / 1 + a` as `(1 / 1) + a`.",
            lambda X, y, beta: X.T @ (1 + np.exp(-X @ beta) - y) / len(y),
        ),
        Mistake(
            "This uses predicted classes instead of probabilities.",
            "Do not round to 0 or 1. The gradient needs to know how sure each prediction is.",
            lambda X, y, beta: X.T @ ((X @ beta > 0) - y) / len(y),
        ),
        Mistake(
            "This is the gradient of the summed log loss.",
            "The task asks for the mean, so divide by the number of rows.",
            lambda X, y, beta: X.T @ (chances(X @ beta) - y),
        ),
        Mistake(
            "The factor 2 is left over from the MSE.",
            "It came from differentiating a square, and the log loss has none.",
            lambda X, y, beta: 2 * X.T @ (chances(X @ beta) - y) / len(y),
        ),
        Mistake(
            "This is the gradient of the mean log likelihood.",
            "The loss is its negative. Subtract the labels from the probabilities.",
            lambda X, y, beta: X.T @ (y - chances(X @ beta)) / len(y),
        ),
    ],
    also_right=[
        logistic_gradient_by_rows,
        lambda X, y, beta: (chances(X @ beta) - y) @ X / X.shape[0],
    ],
)

EXERCISES = [
    mse_gradient,
    numerical_gradient,
    gradient_descent,
    descend_until_flat,
    logistic_gradient,
]
