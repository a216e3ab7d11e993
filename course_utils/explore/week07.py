"""Week 7: the batch size, the learning schedule and the stopping epoch."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Circle

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import (
    FAINT,
    MODEL,
    TEST,
    TRAIN,
    dots,
    legend_above,
    line,
    your_line,
)
from course_utils.explore.yours import Yours
from course_utils.judging.values import Array

HOUSES = 2930
BATCH_SIZES = (1, 3, 10, 30, 100, 300, 1000, HOUSES)
RATES = (0.003, 0.01, 0.03)
POWERS = (0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 1, 1.5, 2)
FIRST_RATE = 0.05
EPOCHS = range(151)
STOPS = (*range(1, 20), *range(20, 151, 10))


def _houses() -> tuple[Array, Array]:
    """Features and prices in the lesson's shuffled order. Living area is the first feature."""
    houses = datasets.houses().select_dtypes("number")
    houses = houses.iloc[np.random.default_rng(0).permutation(HOUSES)]
    return houses.drop(columns="sale_price").to_numpy(), houses["sale_price"].to_numpy() / 1000


class _PriceLine:
    """Price against standardised living area, so that the contours of the MSE are circles."""

    def __init__(self) -> None:
        features, y = _houses()
        x = (features[:, 0] - features[:, 0].mean()) / features[:, 0].std()
        self.best = np.polyfit(x, y, 1)[::-1]
        self._terms = np.c_[x, x * x, y, x * y]

    def walk(self, size: int, rates: Array | float) -> Array:
        """Every (b, w) of one epoch. A step needs only four means over its batch."""
        starts = np.arange(0, HOUSES, size)
        means = np.add.reduceat(self._terms, starts) / np.diff([*starts, HOUSES])[:, None]
        path = [(0.0, 0.0)]
        for (x, xx, y, xy), rate in zip(means.tolist(), (rates * np.ones(len(means))).tolist()):
            b, w = path[-1]
            path.append((b + 2 * rate * (y - b - w * x), w + 2 * rate * (xy - b * x - w * xx)))
        return np.array(path)

    def panels(self, plane: Axes, progress: Axes) -> Callable[[Array, int], str]:
        """Set up both views of a walk, and return the function that shows one."""
        plane.set(xlim=(-10, 250), ylim=(-30, 150), aspect="equal")
        plane.set(xlabel="intercept b (thousand dollars)", ylabel="weight w (thousand dollars)")
        for radius in range(30, 240, 30):
            plane.add_patch(Circle(tuple(self.best), radius, fill=False, color=FAINT))
        trail = line(plane, color=MODEL, linewidth=0.8, label="path")
        end = dots(plane, color=MODEL, markeredgecolor="black", markersize=7, label="end")
        dots(plane, color="black", marker="+", markersize=11, label="best fit").set_data(
            *self.best[:, None]
        )
        legend_above(plane)
        progress.set(xlim=(0, HOUSES), xlabel="houses read", yscale="log", ylim=(0.1, 300))
        progress.set_ylabel("distance (thousand dollars)")
        progress.set_yticks([0.1, 1, 10, 100], ["0.1", "1", "10", "100"])
        progress.minorticks_off()
        gap = line(progress, color=MODEL, linewidth=1)

        def show(path: Array, size: int) -> str:
            read = np.minimum(np.arange(len(path)) * size, HOUSES)
            distance = np.linalg.norm(path - self.best, axis=1)
            shown = _thinned(len(path))
            trail.set_data(*path[shown].T)
            end.set_data(*path[-1:].T)
            gap.set_data(read[shown], distance[shown])
            late = distance[read > 0.75 * HOUSES].mean()
            return f"Mean distance from the best fit: {late:.1f}, over the epoch's last quarter."

        return show


def _thinned(length: int) -> Array:
    """The first 60 points of a path and 200 of the rest: thousands would draw too slowly."""
    return np.union1d(np.arange(min(length, 60)), np.linspace(0, length - 1, 200).astype(int))


@explorer(
    "Left: the path of the intercept and the weight over one epoch, on contours of the MSE. "
    "Right: their distance from the best fit as the houses are read, on a log scale. Long "
    "paths are drawn from a sample of their steps.",
    size=Slider("batch size B", BATCH_SIZES, 1),
    rate=Slider("learning rate η", RATES, 0.03),
)
def batch_size(figure: Figure) -> Draw:
    problem = _PriceLine()
    show = problem.panels(*figure.subplots(1, 2))
    paths = {(size, rate): problem.walk(size, rate) for size in BATCH_SIZES for rate in RATES}

    def draw(size: int, rate: float) -> str:
        path = paths[size, rate]
        return f"Steps taken: {len(path) - 1:,}. {show(path, size)}"

    return draw


@explorer(
    "Left: the learning rate at each step, on log scales. Middle: the path of the intercept and "
    "the weight over one epoch. Right: their distance from the best fit, on a log scale.",
    power=Slider("power k", POWERS, 0),
)
def learning_schedule(figure: Figure, yours: Yours) -> Draw:
    problem = _PriceLine()
    left, middle, right = figure.subplots(1, 3, width_ratios=(3, 6, 3))
    show = problem.panels(middle, right)
    left.set(xscale="log", yscale="log", xlim=(1, HOUSES), ylim=(1e-9, 1))
    left.set(xlabel="step t", ylabel="learning rate", xticks=[1, 10, 100, 1000])
    left.minorticks_off()
    schedule = line(left, color=MODEL, label="rate")
    your_schedule = your_line(left, yours)
    legend_above(left)

    steps = np.arange(HOUSES) + 1.0
    shown = _thinned(HOUSES)
    rates = {power: FIRST_RATE * steps**-power for power in POWERS}
    paths = {power: problem.walk(1, rates[power]) for power in POWERS}

    def draw(power: float) -> str:
        schedule.set_data(steps[shown], rates[power][shown])
        your_rates = yours(FIRST_RATE, float(power), HOUSES, shape=steps.shape)
        your_schedule.set_data(steps[shown], your_rates[shown])
        return f"Last rate: {rates[power][-1]:.2g}. {show(paths[power], 1)}"

    return draw


@explorer(
    "Left: training and validation error up to the epoch you chose. "
    "Right: the 25 weights at that epoch.",
    epoch=Slider("stop at epoch", STOPS, 3),
)
def stopping_epoch(figure: Figure) -> Draw:
    from sklearn.linear_model import SGDRegressor
    from sklearn.preprocessing import StandardScaler

    features, y = _houses()
    train, validation = np.arange(30), np.arange(30, 1030)
    scaled = StandardScaler().fit(features[train]).transform(features)
    model = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.01, shuffle=False)
    rng, betas = np.random.default_rng(1), np.zeros((len(EPOCHS), 26))
    for beta in betas[1:]:
        rows = rng.permutation(train)
        model.partial_fit(scaled[rows], y[rows])
        beta[:] = np.r_[model.intercept_, model.coef_]
    seen, unseen = (
        np.sqrt(np.mean((y[rows] - betas[:, :1] - betas[:, 1:] @ scaled[rows].T) ** 2, axis=1))
        for rows in (train, validation)
    )

    left, right = figure.subplots(1, 2)
    left.set(xscale="log", xlim=(0.9, 170), ylim=(0, 160))
    left.set(xlabel="epoch (log scale)", ylabel="RMSE (thousand dollars)")
    left.set_xticks([1, 3, 10, 30, 100], ["1", "3", "10", "30", "100"])
    left.minorticks_off()
    latest = {"markevery": slice(-1, None), "markersize": 5}
    training = line(left, color=TRAIN, marker="o", label="training", **latest)
    validating = line(left, color=TEST, linestyle="--", marker="s", label="validation", **latest)
    legend_above(left)
    columns, reach = np.arange(1, 26), 1.1 * np.abs(betas[:, 1:]).max()
    right.set(xlim=(0, 26), ylim=(-reach, reach))
    right.set(xlabel="feature number", ylabel="weight (thousand dollars)")
    right.axhline(0, color=FAINT, linewidth=1)
    bars = line(right, color=MODEL, linewidth=6, solid_capstyle="butt")

    def draw(epoch: int) -> str:
        w = betas[epoch, 1:]
        # One line, broken by NaNs, draws faster than 25 rectangles.
        bars.set_data(columns.repeat(3), np.outer(w, [0, 1, np.nan]).ravel())
        so_far = np.arange(1, epoch + 1)
        training.set_data(so_far, seen[so_far])
        validating.set_data(so_far, unseen[so_far])
        return (
            f"Training RMSE {seen[epoch]:.1f}. Validation RMSE {unseen[epoch]:.1f}. "
            f"Length of the weight vector {np.linalg.norm(w):.0f}."
        )

    return draw
