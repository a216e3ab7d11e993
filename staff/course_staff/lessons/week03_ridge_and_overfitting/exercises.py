"""How week 3's exercises are checked."""

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def design_cases(rng: Generator) -> list[Case]:
    return [(numbers(rng, n), degree) for n, degree in [(2, 2), (3, 0), (1, 3), (4, 1), (7, 5)]]


def design_by_products(x: Array, degree: int) -> Array:
    columns = [np.ones(len(x))]
    for _ in range(degree):
        columns.append(columns[-1] * x)
    return np.array(columns).T


polynomial_design = Exercise(
    name="polynomial_design",
    points=1,
    cases=design_cases,
    hints=[
        "Column k of the result is `x` raised to the power k. Column 0 is then all ones.",
        "Make a list with one column for each k in `range(degree + 1)`.",
        "`np.column_stack` sets a list of one-dimensional arrays side by side as columns.",
    ],
    mistakes=[
        Mistake(
            "The powers run from high to low.",
            "Start with power 0. If you used `np.vander`, look at its `increasing` argument.",
            lambda x, degree: np.vander(x, degree + 1),
        ),
        Mistake(
            "The column of ones is missing.",
            "Start at power 0: that column carries the intercept.",
            lambda x, degree: x[:, None] ** np.arange(1, degree + 1),
        ),
        Mistake(
            "The highest power is missing.",
            "`range(degree)` stops one short of `degree`.",
            lambda x, degree: x[:, None] ** np.arange(degree),
        ),
    ],
    also_right=[design_by_products, lambda x, degree: np.vander(x, degree + 1, increasing=True)],
)


def bias_cases(rng: Generator) -> list[Case]:
    return [(numbers(rng, m, n), numbers(rng, n)) for m, n in [(2, 3), (4, 2), (5, 1), (9, 6)]]


def squared_bias(predictions: Array, truth: Array) -> float:
    return float(np.mean((predictions.mean(axis=0) - truth) ** 2))


def bias_variance_by_points(predictions: Array, truth: Array) -> list[float]:
    bias = variance = 0.0
    for column, target in zip(predictions.T, truth):
        centre = sum(column) / len(column)
        bias += (centre - target) ** 2
        variance += sum(column**2) / len(column) - centre**2
    return [bias / len(truth), variance / len(truth)]


bias_variance = Exercise(
    name="bias_variance",
    points=2,
    cases=bias_cases,
    hints=[
        "Both numbers start from the average fit: one value for each point, averaged over rows.",
        "`predictions.mean(axis=0)` is the average fit. Bias compares it with `truth`; variance "
        "compares it with every row of `predictions`.",
        "For each of the two, subtract, square, and then take `np.mean` of everything.",
    ],
    mistakes=[
        Mistake(
            "The bias uses each fit instead of the average fit.",
            "That gives bias² plus variance. Average the fits first, then compare with the truth.",
            lambda fits, truth: (np.mean((fits - truth) ** 2), fits.var(axis=0).mean()),
        ),
        Mistake(
            "The bias is averaged before it is squared.",
            "Too high at one point then cancels too low at another. Square at each point first.",
            lambda fits, truth: (np.mean(fits - truth) ** 2, fits.var(axis=0).mean()),
        ),
        Mistake(
            "The variance is taken across points instead of across fits.",
            "Ask how much the predictions for one point differ: that is down a column, `axis=0`.",
            lambda fits, truth: (squared_bias(fits, truth), fits.var(axis=1).mean()),
        ),
        Mistake(
            "The variance pools all the points.",
            "Measure each prediction from the mean of its own column, not from the overall mean.",
            lambda fits, truth: (squared_bias(fits, truth), fits.var()),
        ),
        Mistake(
            "The variance is measured from the truth.",
            "That counts the bias a second time. Measure each prediction from the average fit.",
            lambda fits, truth: (squared_bias(fits, truth), np.mean((fits - truth) ** 2)),
        ),
    ],
    also_right=[
        bias_variance_by_points,
        lambda fits, truth: (squared_bias(fits, truth), fits.var(axis=0).mean()),
    ],
    equivalent={
        "squared_bias = np.mean((average_fit - truth) ** 2)": "Squaring removes the sign.",
        "variance = np.mean((average_fit - predictions) ** 2)": "Squaring removes the sign.",
    },
)


def ridge_cases(rng: Generator) -> list[Case]:
    cases = []
    for n, p, lam in [(3, 1, 2.0), (5, 2, 0.5), (3, 4, 1.5), (12, 3, 0.0), (20, 5, 30.0)]:
        X = np.c_[np.ones(n), numbers(rng, n, p)]
        cases.append((X, numbers(rng, n) + 5, lam))
    return cases


def solve_with(X: Array, y: Array, penalty: Array | float) -> Array:
    return np.linalg.lstsq(X.T @ X + penalty, X.T @ y)[0]


def weights_only(X: Array) -> Array:
    return np.diag(np.arange(X.shape[1]) > 0).astype(float)


def ridge_by_extra_rows(X: Array, y: Array, lam: float) -> Array:
    rows = np.sqrt(lam) * weights_only(X)
    return np.linalg.lstsq(np.vstack([X, rows]), np.r_[y, np.zeros(len(rows))])[0]


def ridge_by_centring(X: Array, y: Array, lam: float) -> list[float]:
    means = X[:, 1:].mean(axis=0)
    U, s, Vt = np.linalg.svd(X[:, 1:] - means, full_matrices=False)
    w = Vt.T @ (s / (s**2 + lam) * (U.T @ (y - y.mean())))
    return [y.mean() - means @ w, *w]


ridge_fit = Exercise(
    name="ridge_fit",
    points=3,
    cases=ridge_cases,
    hints=[
        "The boxed equation has the form A β = c. Build the matrix A and the vector c, then solve.",
        "D is square, with one row for each column of `X`. Start from `np.eye` and change one "
        "entry.",
        "A is `X.T @ X` plus `lam` times D. `np.linalg.solve(A, c)` returns β.",
    ],
    mistakes=[
        Mistake(
            "This also penalises the intercept.",
            "The top-left entry of D must be 0, so that the first coefficient is free.",
            lambda X, y, lam: solve_with(X, y, lam * np.eye(X.shape[1])),
        ),
        Mistake(
            "This adds λ to every entry of XᵀX.",
            "Adding a number to a matrix changes all of it. Add `lam` times the matrix D.",
            lambda X, y, lam: solve_with(X, y, lam),
        ),
        Mistake(
            "D is a vector here, so λ is added to whole columns of XᵀX.",
            "D must be a square matrix. `np.diag` puts a vector on the diagonal of one.",
            lambda X, y, lam: solve_with(X, y, lam * weights_only(X).diagonal()),
        ),
        Mistake(
            "This ignores λ.",
            "These are the plain least-squares coefficients. Add the penalty before you solve.",
            lambda X, y, lam: np.linalg.lstsq(X, y)[0],
        ),
        Mistake(
            "The penalty is n times too strong.",
            "That minimises MSE + λ‖w‖². Here the loss is the RSS, so nothing is divided by n.",
            lambda X, y, lam: solve_with(X, y, len(y) * lam * weights_only(X)),
        ),
    ],
    also_right=[ridge_by_extra_rows, ridge_by_centring],
)


def standardise_cases(rng: Generator) -> list[Case]:
    shapes = [(3, 2, 2), (5, 3, 1), (4, 6, 3), (12, 5, 4)]
    return [(numbers(rng, n, p) + 3, numbers(rng, m, p, scale=4)) for n, m, p in shapes]


def shift_and_scale(train: Array, test: Array, shift: Array, scale: Array) -> tuple[Array, Array]:
    return (train - shift) / scale, (test - shift) / scale


def standardise_by_columns(train: Array, test: Array) -> list[Array]:
    for j in range(train.shape[1]):
        mean = sum(train[:, j]) / len(train)
        std = (sum((train[:, j] - mean) ** 2) / len(train)) ** 0.5
        for table in (train, test):
            table[:, j] = (table[:, j] - mean) / std
    return [train, test]


standardise = Exercise(
    name="standardise",
    points=2,
    cases=standardise_cases,
    hints=[
        "You need one mean and one standard deviation for each column, both from `train`.",
        "`train.mean(axis=0)` has shape (p,), so subtracting it from an array with p columns "
        "works column by column. `std` takes an axis too.",
        "Keep both in variables, apply the same subtraction and division to `train` and to "
        "`test`, and return the two results.",
    ],
    mistakes=[
        Mistake(
            "The test rows are scaled by their own statistics.",
            "Use the training mean and standard deviation for both arrays.",
            lambda *tables: tuple((t - t.mean(axis=0)) / t.std(axis=0) for t in tables),
        ),
        Mistake(
            "The statistics include the test rows.",
            "That lets the test set shape the training data. Compute them from `train` alone.",
            lambda a, b: shift_and_scale(a, b, np.r_[a, b].mean(axis=0), np.r_[a, b].std(axis=0)),
        ),
        Mistake(
            "One mean and one standard deviation serve all the columns.",
            "Each feature needs its own: pass `axis=0`.",
            lambda a, b: shift_and_scale(a, b, a.mean(), a.std()),
        ),
        Mistake(
            "This divides by the variance.",
            "Divide by its square root, the standard deviation.",
            lambda a, b: shift_and_scale(a, b, a.mean(axis=0), a.var(axis=0)),
        ),
        Mistake(
            "The test rows come back unchanged.",
            "If you overwrote `train` first, its mean is now 0 and its standard deviation 1. "
            "Store both statistics before you change it, and apply them to `test` too.",
            lambda a, b: ((a - a.mean(axis=0)) / a.std(axis=0), b),
        ),
        Mistake(
            "Only the mean is divided by the standard deviation.",
            "Python divides before it subtracts. Put brackets round the subtraction.",
            lambda a, b: tuple(t - a.mean(axis=0) / a.std(axis=0) for t in (a, b)),
        ),
    ],
    also_right=[
        standardise_by_columns,
        lambda a, b: np.split((np.r_[a, b] - a.mean(axis=0)) * a.var(axis=0) ** -0.5, [len(a)]),
    ],
)

EXERCISES = [polynomial_design, bias_variance, ridge_fit, standardise]
