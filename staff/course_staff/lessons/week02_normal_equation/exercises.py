"""How week 2's exercises are checked."""

import numpy as np

from course_staff.declare import FROM_SCRATCH, Array, Case, Exercise, Generator, Mistake, numbers

NO_READY_MADE_FIT = (
    *FROM_SCRATCH,
    "numpy.linalg.lstsq",
    "numpy.linalg.pinv",
    "scipy.linalg.lstsq",
    "scipy.linalg.pinv",
)


def feature_cases(rng: Generator) -> list[Case]:
    return [(numbers(rng, n, p),) for n, p in [(2, 1), (3, 2), (1, 3), (4, 6), (9, 4)]]


def design_by_filling(X: Array) -> Array:
    design = np.ones((X.shape[0], X.shape[1] + 1))
    design[:, 1:] = X
    return design


design_matrix = Exercise(
    name="design_matrix",
    points=1,
    cases=feature_cases,
    hints=[
        "The result has as many rows as `X`, and one more column. How many ones do you need?",
        "`np.ones(n)` makes n ones, and `len(X)` is the number of rows.",
        "`np.column_stack` takes a list of vectors and matrices, and sets them side by side. "
        "(`np.hstack` works only if the ones have shape (n, 1).)",
    ],
    mistakes=[
        Mistake(
            "The column of ones comes last.",
            "Put it first, so that the first coefficient is the intercept.",
            lambda X: np.c_[X, np.ones(len(X))],
        ),
        Mistake(
            "This adds a row of ones.",
            "Every example needs its own 1, so the ones form a column. Join side by side.",
            lambda X: np.vstack([np.ones(X.shape[1]), X]),
        ),
        Mistake(
            "The new column holds zeros.",
            "The intercept is multiplied by this column, so zeros would remove it. Use ones.",
            lambda X: np.c_[np.zeros(len(X)), X],
        ),
        Mistake(
            "The ones overwrite the first feature.",
            "Keep all p features. The result needs p + 1 columns.",
            lambda X: np.c_[np.ones(len(X)), X[:, 1:]],
        ),
        Mistake(
            "Flat ones are joined to a table.",
            "This way of joining needs two tables. Give the ones shape (n, 1).",
            lambda X: np.hstack([np.ones(len(X)), X]),
            raises=(ValueError,),
        ),
    ],
    also_right=[design_by_filling, lambda X: [[1, *row] for row in X]],
)


def steady_design(rng: Generator, n: int, p: int) -> Array:
    """A design matrix whose columns are far from dependent, and never perpendicular."""
    while True:
        X = np.c_[np.ones(n), numbers(rng, n, p)]
        if np.linalg.cond(X) < 30 and np.abs(X.T @ X).min() > 0.05:
            return X


def rss_cases(rng: Generator) -> list[Case]:
    return [
        (steady_design(rng, n, p), numbers(rng, n), numbers(rng, p + 1))
        for n, p in [(3, 1), (4, 2), (6, 1), (10, 4)]
    ]


def rss_by_expanding(X: Array, y: Array, beta: Array) -> float:
    return float(y @ y - 2 * beta @ X.T @ y + beta @ X.T @ X @ beta)


matrix_rss = Exercise(
    name="matrix_rss",
    points=1,
    cases=rss_cases,
    hints=[
        "Work in three steps: the predictions, the residuals, and the sum of their squares.",
        "`@` multiplies a matrix by a vector, which gives all the predictions at once.",
        "Between two vectors, `@` is the dot product. Use it on the residuals and themselves.",
    ],
    mistakes=[
        Mistake(
            "This is the mean of the squares.",
            "That is the MSE. The RSS is their sum, with no division by n.",
            lambda X, y, beta: np.mean((y - X @ beta) ** 2),
        ),
        Mistake(
            "The residuals are added before they are squared.",
            "Positive and negative residuals then cancel. Square each one first.",
            lambda X, y, beta: np.sum(y - X @ beta) ** 2,
        ),
        Mistake(
            "This is the length of the residual vector.",
            "The RSS is the squared length, so it needs no square root.",
            lambda X, y, beta: np.linalg.norm(y - X @ beta),
        ),
        Mistake(
            "The squares are not added up.",
            "`*` works entry by entry. A dot product, `@`, also adds the results.",
            lambda X, y, beta: (y - X @ beta) ** 2,
        ),
    ],
    also_right=[
        rss_by_expanding,
        lambda X, y, beta: sum((label - row @ beta) ** 2 for row, label in zip(X, y)),
    ],
    equivalent={"residuals = X @ beta - y": "Squaring removes the sign."},
)


def fit_cases(rng: Generator) -> list[Case]:
    shapes = [(3, 1), (5, 2), (8, 1), (9, 3), (20, 5)]
    return [(steady_design(rng, n, p), numbers(rng, n) + 5) for n, p in shapes]


def fit_by_qr(X: Array, y: Array) -> Array:
    Q, R = np.linalg.qr(X)
    return np.linalg.solve(R, Q.T @ y)


normal_equation = Exercise(
    name="normal_equation",
    points=3,
    cases=fit_cases,
    banned=NO_READY_MADE_FIT,
    hints=[
        "The boxed equation has the form A β = c. Which part is the matrix A, and which is the "
        "vector c?",
        "`X.T` is the transpose of `X`, and `@` is the matrix product. A has shape "
        "(p + 1, p + 1), and c has shape (p + 1,).",
        "Build A and c from `X.T`, and give them to `np.linalg.solve`, the matrix first.",
    ],
    mistakes=[
        Mistake(
            "This takes the reciprocal of each entry of XᵀX.",
            "`1 / A` and `A ** -1` work entry by entry, which is not the matrix inverse. Use "
            "`np.linalg.solve`.",
            lambda X, y: (X.T @ X) ** -1.0 @ X.T @ y,
        ),
        Mistake(
            "This divides Xᵀy by XᵀX entry by entry.",
            "`/` cannot undo a matrix product. Use `np.linalg.solve`.",
            lambda X, y: X.T @ y / (X.T @ X),
        ),
        Mistake(
            "This multiplies by XᵀX.",
            "XᵀX is on the same side as β, so it has to be undone. Solve the equation for β.",
            lambda X, y: X.T @ X @ X.T @ y,
        ),
        Mistake(
            "The column of ones is left out.",
            "That forces the fit through the origin. Use all of `X`, just as it is given.",
            lambda X, y: fit_by_qr(X[:, 1:], y),
        ),
        Mistake(
            "These are the predictions.",
            "Return the coefficients β themselves, one for each column of `X`.",
            lambda X, y: X @ fit_by_qr(X, y),
        ),
        Mistake(
            "This solves or inverts a matrix that is not square.",
            "`X` has more rows than columns. The square matrix in the equation is XᵀX.",
            lambda X, y: np.linalg.solve(X, y),
            raises=(np.linalg.LinAlgError,),
        ),
    ],
    also_right=[fit_by_qr, lambda X, y: np.linalg.inv(X.T @ X) @ X.T @ y],
)


def event_cases(rng: Generator) -> list[Case]:
    cases = []
    # The third case never shows its last kind, and the fourth has an event in every scan.
    for n, p, events, highest in [(4, 2, 2, 2), (6, 3, 4, 3), (7, 4, 3, 2), (5, 1, 5, 1)]:
        onsets = np.sort(rng.choice(n, events, replace=False))
        cases.append((onsets, rng.permutation(np.arange(events) % highest + 1), n, p))
    return [*cases, (rng.choice(20, 9, replace=False), rng.integers(1, 6, 9), 20, 5)]


def marked(rows: Array, columns: Array, n: int, p: int, value: Array | int = 1) -> Array:
    table = np.zeros((n, p))
    table[rows, columns] = value
    return table


def columns_by_membership(onsets: Array, kinds: Array, n: int, p: int) -> Array:
    return np.transpose([np.isin(range(n), onsets[kinds == kind]) for kind in range(1, p + 1)])


stimulus_columns = Exercise(
    name="stimulus_columns",
    points=2,
    cases=event_cases,
    hints=[
        "Nearly every entry is 0. Start from an array of zeros, and set one entry for each event.",
        "`zip(onsets, kinds)` gives the events one at a time. The onset tells you the row.",
        "Kinds are counted from 1 and columns from 0, so an event's column is its kind less one.",
    ],
    mistakes=[
        Mistake(
            "The entries hold the kind's number.",
            "The column already says which kind it is. Mark every event with a 1.",
            lambda onsets, kinds, n, p: marked(onsets, kinds - 1, n, p, kinds),
        ),
        Mistake(
            "Every event is one scan early.",
            "Onsets are already counted from 0. Only the kinds are counted from 1.",
            lambda onsets, kinds, n, p: marked(onsets - 1, kinds - 1, n, p),
        ),
        Mistake(
            "The columns stand for kinds 0 to p − 1.",
            "There is no kind 0. The first column is for kind 1, and the last is for kind p.",
            lambda onsets, kinds, n, p: marked(onsets, kinds, n, p + 1)[:, :p],
        ),
        Mistake(
            "There is one row for each event.",
            "There must be one for each of the n scans. A scan with no event is a row of zeros.",
            lambda onsets, kinds, n, p: np.eye(p)[kinds - 1],
        ),
    ],
    also_right=[
        columns_by_membership,
        lambda onsets, kinds, n, p: np.eye(n)[onsets].T @ np.eye(p)[kinds - 1],
    ],
)


def svd_cases(rng: Generator) -> list[Case]:
    """Singular values are planted far from the cut-off.

    None is exactly zero: an answer that forgot the cut-off would then divide by rounding error,
    which differs between computers, and its mistake could not be recognised.
    """
    cases = []
    for n, k, singular_values, tol in [
        (3, 2, [5, 2], 1e-10),
        (2, 3, [6, 3], 1e-10),
        (4, 3, [90, 9, 0.3], 0.01),
        (4, 6, [40, 20, 0.5, 0.2], 0.05),
        (9, 4, [60, 30, 2, 0.1], 0.25),
    ]:
        U, V = (np.linalg.qr(rng.normal(size=(size, min(n, k))))[0] for size in (n, k))
        cases.append(((U * singular_values @ V.T).round(2), numbers(rng, n), tol))
    return cases


def svd_fit(X: Array, y: Array, cut_off: float, power: int = -1) -> Array:
    """The sum over the singular values above `cut_off`, one direction at a time."""
    U, s, Vt = np.linalg.svd(X)
    terms = [value**power * (u @ y) * v for u, value, v in zip(U.T, s, Vt) if value > cut_off]
    return np.sum(terms, axis=0)


def min_norm_by_zeroing(X: Array, y: Array, tol: float) -> Array:
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    return Vt.T @ np.diag(np.where(s < tol * s[0], 0, 1 / s)) @ U.T @ y


min_norm_fit = Exercise(
    name="min_norm_fit",
    points=3,
    cases=svd_cases,
    banned=NO_READY_MADE_FIT,
    hints=[
        "Take the SVD with `full_matrices=False`, drop the small singular values, and apply the "
        "boxed formula from right to left.",
        "Comparing `s` with the cut-off gives an array of True and False. Use it to pick the "
        "entries of `s`, the columns of `U` and the rows of `Vt`.",
        "With what you kept: multiply `y` by the transpose of `U`, divide entry by entry by `s`, "
        "and multiply the result by the transpose of `Vt`.",
    ],
    mistakes=[
        Mistake(
            "The small singular values are kept.",
            "Dividing by them makes β long. Drop those below `tol` times the largest.",
            lambda X, y, tol: svd_fit(X, y, 0),
        ),
        Mistake(
            "This multiplies by the singular values.",
            "The formula has S⁻¹, so divide by them.",
            lambda X, y, tol: svd_fit(X, y, tol * np.linalg.norm(X, 2), power=1),
        ),
        Mistake(
            "This divides by the squared singular values.",
            "One S cancels against the S in Xᵀy. Divide by each singular value once.",
            lambda X, y, tol: svd_fit(X, y, tol * np.linalg.norm(X, 2), power=-2),
        ),
        Mistake(
            "The cut-off is `tol` itself.",
            "It is `tol` times the largest singular value, so that it follows the scale of `X`.",
            lambda X, y, tol: svd_fit(X, y, tol),
        ),
    ],
    also_right=[
        min_norm_by_zeroing,
        lambda X, y, tol: svd_fit(X, y, tol * np.linalg.norm(X, 2)),
    ],
    equivalent={"keep = s >= tol * s.max()": "The task rules out a value on the cut-off."},
)

EXERCISES = [design_matrix, matrix_rss, normal_equation, stimulus_columns, min_norm_fit]
