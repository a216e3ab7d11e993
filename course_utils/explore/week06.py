"""Week 6: the learning rate, the starting point, and descent on the contours of a loss."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import FAINT, MODEL, TRAIN, dots, legend_above, line, your_line
from course_utils.explore.yours import Yours
from course_utils.judging.values import Array

PARABOLA_RATES = (0.01, 0.05, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1, 1.05, 1.2)
PARABOLA_STEPS = range(11)
STARTS = np.arange(-5, 4.5, 0.5)
CONTOUR_RATES = (0.001, 0.003, 0.01, 0.012, 0.014, 0.03, 0.1, 0.3, 0.5, 0.7, 1.1)
CONTOUR_STEPS = (1, 2, 3, 5, 10, 30, 100, 300, 1000)


def _walker(axes: Axes) -> Callable[[Array, Array], None]:
    """Add a trail with a diamond at its end, and return the function that moves both."""
    trail = line(axes, color=MODEL, linewidth=1, marker="o", markersize=3, label="steps")
    end = dots(axes, color=MODEL, marker="D", markersize=7, markeredgecolor="black", label="end")

    def move(x: Array, y: Array) -> None:
        trail.set_data(x, y)
        end.set_data(x[-1:], y[-1:])

    return move


def _behaviour(factor: float) -> str:
    """What happens to a gap that every step multiplies by `factor`."""
    if factor > 0:
        return "It closes in from one side."
    if factor == 0:
        return "One step lands on the minimum."
    if factor > -1:
        return "It overshoots, but closes in."
    return "It bounces for ever." if factor == -1 else "It diverges: every step raises the loss."


@explorer(
    "Left: the steps of gradient descent on the parabola (b − 3)², from b = 0. Right: b after "
    "each step, with a horizontal line at the minimum, b = 3.",
    eta=Slider("learning rate η", PARABOLA_RATES, 0.1),
    steps=Slider("steps", PARABOLA_STEPS, 10),
)
def learning_rate(figure: Figure, yours: Yours) -> Draw:
    grid = np.linspace(-3, 9, 100)
    left, right = figure.subplots(1, 2)
    left.set(xlim=(-3, 9), ylim=(-1.5, 32), xticks=range(-3, 10, 3), xlabel="b", ylabel="loss")
    left.plot(grid, (grid - 3) ** 2, color=TRAIN, alpha=0.4, label="(b − 3)²")
    right.set(xlim=(-0.4, 10.4), ylim=(-3, 9), yticks=range(-3, 10, 3), xlabel="step", ylabel="b")
    right.axhline(3, color=FAINT, label="minimum")
    on_parabola, over_time = _walker(left), _walker(right)
    your_path = your_line(right, yours)
    legend_above(left)
    legend_above(right)

    # The parabola is the MSE of an intercept alone, on one row whose label is 3.
    X, y = np.ones((1, 1)), np.array([3.0])

    def draw(eta: float, steps: int) -> str:
        counts, factor = np.arange(steps + 1), 1 - 2 * eta
        b = 3 - 3 * factor**counts
        on_parabola(b, (b - 3) ** 2)
        over_time(counts, b)
        your_b = [yours(X, y, eta, count, shape=(1,))[0] for count in range(steps + 1)]
        your_path.set_data(counts, your_b)
        where = f"After step {steps}, b = {b[-1]:.2f}".replace("-", "−")
        return f"{where} and the loss is {(b[-1] - 3) ** 2:.3f}. {_behaviour(factor)}"

    return draw


def _bumpy(b: Array) -> Array:
    return 0.15 * b**2 + np.sin(2 * b) + 1.5


def _smooth(b: Array) -> Array:
    return 0.15 * (b + 1) ** 2 + 0.5


@explorer(
    "Gradient descent from the same start on two made-up losses, with η = 0.2 and 100 steps. "
    "Left: a bumpy curve with three valleys. Right: a curve with one.",
    start=Slider("start", STARTS, -2),
)
def descent_starting_point(figure: Figure) -> Draw:
    grid = np.linspace(-5.5, 4.2, 200)
    panels = figure.subplots(1, 2, sharey=True)
    panels[0].set(ylim=(0, 7.5), ylabel="loss")
    curves = {"bumpy": _bumpy, "one valley": _smooth}
    walkers = []
    for axes, (name, loss) in zip(panels, curves.items()):
        axes.set(xlim=(-5.5, 4.2), xlabel="b")
        axes.plot(grid, loss(grid), color=TRAIN, alpha=0.4, label=name)
        walkers.append(_walker(axes))
        legend_above(axes)

    on_bumpy = [STARTS]
    for _ in range(100):
        b = on_bumpy[-1]
        on_bumpy.append(b - 0.2 * (0.3 * b + 2 * np.cos(2 * b)))
    on_smooth = -1 + np.outer((1 - 0.2 * 0.3) ** np.arange(101), STARTS + 1)
    paths = dict(zip(STARTS, zip(np.transpose(on_bumpy), on_smooth.T)))

    def draw(start: float) -> str:
        reports = []
        for side, loss, move, b in zip(("Left", "Right"), curves.values(), walkers, paths[start]):
            move(b, loss(b))
            reports.append(f"{side}: loss {loss(b)[-1]:.2f}, at b = {b[-1]:.1f}.")
        return " ".join(reports).replace("-", "−")

    return draw


def _height_bowl(axes: Axes, feature: Array, height: Array) -> Callable[[float, int], str]:
    """Draw the contours of a line's MSE, and return a function that shows a descent on them."""
    X = np.c_[np.ones(len(feature)), feature]
    best, (rss,), *_ = np.linalg.lstsq(X, height)
    curvatures, directions = np.linalg.eigh(2 * X.T @ X / len(X))

    def rmse(beta: Array) -> Array:
        return np.sqrt(rss / len(X) + ((beta - best) @ directions) ** 2 @ curvatures / 2)

    b, w = np.meshgrid(np.linspace(*axes.get_xlim(), 120), np.linspace(*axes.get_ylim(), 120))
    levels = [15, 30, 60, 120, 240]
    axes.contour(b, w, rmse(np.dstack([b, w])), levels, colors=TRAIN, linewidths=0.7, alpha=0.6)
    axes.plot(*best, "k+", markersize=11, markeredgewidth=1.2, label="minimum")
    axes.set(aspect="equal", xlabel="intercept b (cm)")
    move = _walker(axes)
    legend_above(axes)

    def show(eta: float, steps: int) -> str:
        # Along each eigenvector, a step multiplies the gap by 1 − η × curvature.
        factors = 1 - eta * curvatures
        diverges = np.abs(factors).max() > 1
        # By step 30 every diverging path is off the chart, and none has overflowed yet.
        counts = np.arange((min(steps, 30) if diverges else steps) + 1)
        path = best - (factors ** counts[:, None] * (best @ directions)) @ directions.T
        move(*path[np.abs(path).max(axis=1) < 1e5].T)
        return "diverges" if diverges else f"RMSE {rmse(path[-1]):.1f} cm"

    return show


@explorer(
    "Gradient descent from zeros on the contours of the loss for children's heights. Left: age in "
    "years. Right: age standardised. The contours mark an RMSE of 15, 30, 60, 120 and 240 cm.",
    eta=Slider("learning rate η", CONTOUR_RATES, 0.012),
    steps=Slider("steps", CONTOUR_STEPS, 5),
)
def descent_on_contours(figure: Figure) -> Draw:
    children = datasets.heights().query("age_years <= 14")
    age, height = children["age_years"].to_numpy(), children["height_cm"].to_numpy()
    left, right = figure.subplots(1, 2)
    left.set(xlim=(-8, 92), ylim=(-28, 50), ylabel="w (cm per year)")
    right.set(xlim=(-15, 195), ylim=(-59, 105), ylabel="w (cm per standard deviation)")
    raw = _height_bowl(left, age, height)
    scaled = _height_bowl(right, (age - age.mean()) / age.std(), height)
    lowest = np.std(height - np.polyval(np.polyfit(age, height, 1), age))

    def draw(eta: float, steps: int) -> str:
        return (
            f"In years: {raw(eta, steps)}. Standardised: {scaled(eta, steps)}. "
            f"The lowest possible RMSE is {lowest:.1f} cm."
        )

    return draw
