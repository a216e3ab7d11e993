"""Week 4: the optimism of a winner, the rounds of cross-validation, and the validation curve."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import FAINT, TEST, TRAIN, cursor, dots, legend_above, line
from course_utils.judging.values import Array

N_TRAIN = 40
MODELS_TRIED = (1, 2, 5, 10, 20, 50, 100, 200)
TEST_SIZES = (10, 20, 50, 200)
FOLD_COUNTS = (2, 3, 5, 10, 20, N_TRAIN)
PENALTIES = 10.0 ** np.arange(-2, 4.5, 0.5)


def _houses() -> tuple[Array, Array]:
    """Features and prices in the lesson's order: it trains on the first rows."""
    sales = datasets.houses().query("sale_condition == 'Normal'").select_dtypes("number")
    sales = sales.iloc[np.random.default_rng(82).permutation(len(sales))]
    return sales.drop(columns="sale_price").to_numpy(float), sales["sale_price"].to_numpy() / 1000


def _candidate_misses() -> Array:
    """Squared errors of the lesson's models (columns) on the houses outside training (rows)."""
    X, y = _houses()
    # Centred, so that a feature that is constant in training takes no share of the intercept.
    X, y = X - X[:N_TRAIN].mean(axis=0), y - y[:N_TRAIN].mean()
    rng, misses = np.random.default_rng(0), []
    for _ in range(max(MODELS_TRIED)):
        design = X[:, [0, 1, *rng.choice(range(2, 25), 6, replace=False)]]
        misses.append(y - design @ np.linalg.lstsq(design[:N_TRAIN], y[:N_TRAIN])[0])
    return np.array(misses).T[N_TRAIN:] ** 2


def _ridge_predictions(X: Array, y: Array, train: Array, lams: Array) -> Array:
    """Standardise and fit on `train`; predict every row (columns) for every λ (rows)."""
    spread = X[train].std(axis=0)
    Z = (X - X[train].mean(axis=0)) / np.where(spread > 0, spread, 1)
    U, s, Vt = np.linalg.svd(Z[train], full_matrices=False)
    level = y[train].mean()
    return level + (s / (s**2 + lams[:, None]) * ((y[train] - level) @ U)) @ Vt @ Z.T


def _plain_ticks(axes: Axes, **ticks: tuple[int, ...]) -> None:
    """Write 20 and 50 on a log axis, not powers of ten."""
    for name, values in ticks.items():
        getattr(axes, f"set_{name}ticks")(values, [str(value) for value in values])
    axes.minorticks_off()


@explorer(
    "Left: the agent's contest, with a dot for each model tried; the furthest left wins. "
    "Right: the winner's RMSE on its test set and on later sales, averaged over 1,000 contests.",
    models=Slider("models tried", MODELS_TRIED, 1),
    size=Slider("test houses", TEST_SIZES, 20),
)
def winners_optimism(figure: Figure) -> Draw:
    misses, rng = _candidate_misses(), np.random.default_rng(1)
    contests, (n_houses, n_models) = np.arange(1000), misses.shape
    # Each contest has its own test houses and tries the models in its own order.
    houses = np.array([rng.choice(n_houses, max(TEST_SIZES), replace=False) for _ in contests])
    orders = np.array([rng.permutation(n_models) for _ in contests])
    houses[0], orders[0] = np.arange(max(TEST_SIZES)), np.arange(n_models)  # The lesson's.
    first, winners = {}, {}
    for size in TEST_SIZES:
        on_test = np.array([misses[rows].sum(axis=0) for rows in houses[:, :size]])
        later = (misses.sum(axis=0) - on_test) / (n_houses - size)
        mse = np.array([on_test / size, later])[:, contests[:, None], orders]
        best = [mse[:, contests, mse[0, :, :tried].argmin(axis=1)] for tried in MODELS_TRIED]
        first[size], winners[size] = np.sqrt(mse[:, 0]), np.sqrt(np.mean(best, axis=2))

    left, right = figure.subplots(1, 2)
    left.set(xlim=(15, 65), ylim=(25, 55), xlabel="RMSE on the test set (1,000 dollars)")
    left.set(ylabel="RMSE on later sales (1,000 dollars)")
    left.plot([25, 55], [25, 55], color=FAINT, linewidth=1.5, label="equal errors")
    others = dots(left, color="C6", markersize=3, markeredgewidth=0, label="models")
    winner = dots(left, color=TEST, marker="*", markersize=13, label="winner")
    right.set(xscale="log", xlim=(0.85, 235), ylim=(20, 45))
    right.set(
        yticks=range(20, 50, 5), xlabel="models tried", ylabel="winner's RMSE (1,000 dollars)"
    )
    _plain_ticks(right, x=MODELS_TRIED)
    promised = line(right, color=TEST, marker="s", label="on its test set")
    delivered = line(right, color="black", marker="^", linestyle="--", label="on later sales")
    legend_above(left)
    legend_above(right)

    def draw(models: int, size: int) -> str:
        tried = first[size][:, :models]
        others.set_data(*tried)
        winner.set_data(*tried[:, [tried[0].argmin()]])
        at = MODELS_TRIED.index(models)
        # The curves grow with the slider, so that the first picture leaves something to predict.
        promised.set_data(MODELS_TRIED[: at + 1], winners[size][: at + 1, 0])
        delivered.set_data(MODELS_TRIED[: at + 1], winners[size][: at + 1, 1])
        test, later = winners[size][at].round(1)
        return (
            f"Winner's RMSE over 1,000 contests: test set {test:.1f}, later sales {later:.1f}. "
            f"Gap {later - test:.1f} thousand dollars."
        )

    return draw


@explorer(
    "Left: the job of each of the 40 houses in each round so far. Right: the prices that this "
    "round's ridge model (λ = 10) predicts, against the real ones.",
    step=Slider("round", range(1, 6), 1),
)
def fold_by_fold(figure: Figure) -> Draw:
    X, y = (values[:N_TRAIN] for values in _houses())
    held_out = np.repeat(np.eye(5, dtype=bool), N_TRAIN // 5, axis=1)
    predicted = np.vstack([_ridge_predictions(X, y, ~fold, np.array([10])) for fold in held_out])
    misses = (y - predicted) ** 2
    fold_mse = misses.mean(axis=1, where=held_out)
    training_mse = misses.mean(axis=1, where=~held_out)

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    left.set(xlim=(-1, N_TRAIN), ylim=(5.6, 0.4), xlabel="house (row number)", ylabel="round")
    left.set(xticks=range(0, N_TRAIN, 8), yticks=range(1, 6))
    right.set(xlim=(0, 400), ylim=(0, 400), xticks=range(0, 401, 100), yticks=range(0, 401, 100))
    right.set(xlabel="real price (1,000 dollars)", ylabel="predicted price (1,000 dollars)")
    right.plot([0, 400], [0, 400], color=FAINT, linewidth=1.5, label="perfect prediction")
    training = [dots(axes, color=TRAIN, markersize=3, label="training") for axes in (left, right)]
    validation = [dots(axes, color=TEST, marker="s", label="validation") for axes in (left, right)]
    band = line(left, color="0.9", linewidth=22, solid_capstyle="butt", zorder=1)
    legend_above(left)

    def draw(step: int) -> str:
        band.set_data([-0.8, N_TRAIN], [step, step])
        for (job, price), chosen in [(training, ~held_out), (validation, held_out)]:
            rounds, houses = np.nonzero(chosen[:step])
            job.set_data(houses, rounds + 1)
            price.set_data(y[chosen[step - 1]], predicted[step - 1, chosen[step - 1]])
        return (
            f"Training MSE {training_mse[step - 1]:,.0f}. "
            f"Validation MSE {fold_mse[step - 1]:,.0f}. "
            f"Mean validation MSE so far {fold_mse[:step].mean():,.0f}."
        )

    return draw


@explorer(
    "Left: the validation curve for six shuffles of the same 40 houses, and the training error. "
    "Right: the six results at your λ, for every k.",
    k=Slider("folds, k", FOLD_COUNTS, 2),
    lam=Slider("λ", PENALTIES, 1, "{:,.2f}"),
)
def validation_curve_by_k(figure: Figure) -> Draw:
    X, y = (values[:N_TRAIN] for values in _houses())
    rng, rows = np.random.default_rng(0), np.arange(N_TRAIN)
    shuffles = [rng.permutation(N_TRAIN) for _ in range(6)]

    def misses(train: Array) -> Array:
        return (y - _ridge_predictions(X, y, train, PENALTIES)) ** 2

    def curve(fold_of: Array) -> Array:
        by_fold = [misses(fold_of != j)[:, fold_of == j].mean(axis=1) for j in set(fold_of)]
        return np.sqrt(np.mean(by_fold, axis=0))

    curves = {k: np.array([curve(order % k) for order in shuffles]) for k in FOLD_COUNTS[:-1]}
    curves[N_TRAIN] = np.tile(curve(rows), (len(shuffles), 1))  # One row a fold: no order matters.

    left, right = figure.subplots(1, 2, width_ratios=(3, 2), sharey=True)
    left.set(xscale="log", xlim=(7e-3, 1.4e4), yscale="log", ylim=(10, 110))
    left.set(xlabel="λ", ylabel="RMSE (1,000 dollars)")
    left.plot(PENALTIES, np.sqrt(misses(rows).mean(axis=1)), "--", color=TRAIN, label="training")
    lines = [line(left, color=TEST, linewidth=1) for _ in shuffles]
    lines[0].set_label("cross-validated")
    lowest = dots(left, color="black", marker="v", markersize=4, label="lowest point")
    right.set(xscale="log", xlim=(1.6, 50), xlabel="folds, k")
    _plain_ticks(left, y=(10, 20, 30, 50, 100))
    _plain_ticks(right, x=FOLD_COUNTS)
    results = dots(right, color=TEST, marker="s", fillstyle="none", label="one shuffle")
    at_lam, at_k = cursor(left), cursor(right)
    legend_above(left)
    legend_above(right)

    def draw(k: int, lam: float) -> str:
        at = list(PENALTIES).index(lam)
        for shown, values in zip(lines, curves[k]):
            shown.set_data(PENALTIES, values)
        lowest.set_data(PENALTIES[curves[k].argmin(axis=1)], curves[k].min(axis=1))
        results.set_data(
            np.repeat(FOLD_COUNTS, len(shuffles)), np.ravel([c[:, at] for c in curves.values()])
        )
        at_lam.set_xdata([lam, lam])
        at_k.set_xdata([k, k])
        return (
            f"Cross-validated RMSE: average {curves[k][:, at].mean():.1f}, "
            f"range over shuffles {np.ptp(curves[k][:, at]):.1f}. "
            f"Each λ takes {k} fits, on about {N_TRAIN - N_TRAIN // k} houses each."
        )

    return draw
