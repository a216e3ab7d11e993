"""Week 9: softmax, training it by descent, and its decision regions under a penalty."""

from collections.abc import Callable

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import PathPatch, Polygon

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import FAINT, TEST, TRAIN, cursor, dots, legend_above
from course_utils.explore.yours import Yours
from course_utils.judging.values import Array

SPECIES = ("Adelie", "Chinstrap", "Gentoo")
COLOURS = ("C0", "C3", "C4")
STEPS = (0, 1, 2, 3, 5, 10, 20, 50, 100, 200, 500, 1000)
PENALTIES = (0.001, 0.003, 0.01, 0.03, 0.1, 0.3, 1, 3, 10, 30, 100, 300, 1000, 3000, 10_000)
BILLS, FLIPPERS = (30, 62), (168, 235)
TRAINING, VALIDATION = slice(200), slice(200, None)


class _Penguins:
    """The lesson's birds, in its order: it trains on the first 200."""

    def __init__(self) -> None:
        measures = ["bill_length_mm", "flipper_length_mm"]
        birds = datasets.penguins().dropna(subset=measures)
        birds = birds.iloc[np.random.default_rng(0).permutation(len(birds))]
        self.lengths = birds[measures].to_numpy()
        self.y = np.unique(birds["species"], return_inverse=True)[1]
        self.X = self.design(self.lengths)

    def design(self, lengths: Array) -> Array:
        """A column of ones, then these lengths on the training birds' standard scale."""
        seen = self.lengths[TRAINING]
        return np.c_[np.ones(len(lengths)), (lengths - seen.mean(axis=0)) / seen.std(axis=0)]

    def loss(self, B: Array, rows: slice) -> float:
        from scipy.special import log_softmax

        return float(-np.choose(self.y[rows], log_softmax(self.X[rows] @ B, axis=1).T).mean())

    def region(self, B: Array, k: int) -> Array:
        """The corners of the part of the chart where class `k` beats both of the others."""
        corners = np.c_[np.repeat(BILLS, 2), [*FLIPPERS, *FLIPPERS[::-1]]]
        for rival in {0, 1, 2} - {k}:
            corners = _where_positive(corners, self.design(corners) @ (B[:, k] - B[:, rival]))
        return corners


def _where_positive(corners: Array, values: Array) -> Array:
    """Cut a convex polygon down to where a linear function, given at its corners, is above 0."""
    kept = []
    for end in range(len(corners)):
        start = end - 1
        if (values[start] > 0) != (values[end] > 0):
            along = values[start] / (values[start] - values[end])
            kept.append(corners[start] + along * (corners[end] - corners[start]))
        if values[end] > 0:
            kept.append(corners[end])
    return np.reshape(kept, (-1, 2))


def _region_chart(axes: Axes, birds: _Penguins, fits: list[Array]) -> Callable[[int], None]:
    """Draw the training birds, and return a function that shows the regions of one of `fits`."""
    from scipy.special import softmax

    bills, flippers = np.meshgrid(np.linspace(*BILLS, 90), np.linspace(*FLIPPERS, 90))
    grid = birds.design(np.c_[bills.ravel(), flippers.ravel()])
    outlines = []
    for B in fits:
        top = softmax(B.T @ grid.T, axis=0).max(axis=0).reshape(bills.shape)
        contour = axes.contour(bills, flippers, top, levels=[0.9])
        outlines.append(contour.get_paths()[0])
        contour.remove()

    patches = []
    for k, (name, colour, marker) in enumerate(zip(SPECIES, COLOURS, "os^")):
        lengths = birds.lengths[TRAINING][birds.y[TRAINING] == k]
        axes.plot(*lengths.T, marker, color=colour, markersize=3, label=name)
        patches.append(Polygon([(0, 0)], fc=(colour, 0.13), ec="0.2", lw=1, animated=True))
    sure = PathPatch(outlines[0], fill=False, ec="0.3", lw=0.9, ls="--", animated=True)
    for patch in (*patches, sure):
        axes.add_artist(patch)
    axes.plot([], [], "--", color="0.3", linewidth=0.9, label="90% sure")
    axes.set(xlim=BILLS, ylim=FLIPPERS, xlabel="bill length (mm)", ylabel="flipper length (mm)")
    legend_above(axes)

    def show(index: int) -> None:
        sure.set_path(outlines[index])
        for k, patch in enumerate(patches):
            patch.set_xy(birds.region(fits[index], k))

    return show


@explorer(
    "Left: one bird's score for each species. Right: the probabilities that softmax makes of them.",
    score=Slider("Adelie's score", np.arange(-3, 4.5, 0.5), 0),
    shift=Slider("add to all", (-2, -1, 0, 1, 2, 1000), 0),
)
def scores_to_probabilities(figure: Figure, yours: Yours) -> Draw:
    from scipy.special import softmax

    left, right = figure.subplots(1, 2)
    score_bars = left.bar(SPECIES, 1, 0.6, color=COLOURS, animated=True)
    left.set(ylim=(-5.5, 6.5), xlabel="class", ylabel="score")
    left.axhline(0, color=FAINT, linewidth=1)
    share_bars = right.bar(SPECIES, 1, 0.6, color=COLOURS, animated=True)
    right.set(ylim=(0, 1), xlabel="class", ylabel="probability")
    your_shares = dots(right, color="black", marker="D", markersize=7, label="yours")
    if yours:
        legend_above(right)

    def draw(score: float, shift: float) -> str:
        scores = np.array([score, 1, -1]) + shift
        shares = softmax(scores)
        for bar, height in zip([*score_bars, *share_bars], [*scores, *shares]):
            bar.set_height(height)
        your_shares.set_data(range(3), yours(scores[None], shape=(1, 3))[0])
        listed = ", ".join(f"{each:g}" for each in scores)
        where = " (off the chart)" if scores.max() > left.get_ylim()[1] else ""
        named = ", ".join(f"{name} {share:.3f}" for name, share in zip(SPECIES, shares))
        return f"Scores {listed}{where}. Probabilities: {named}."

    return draw


@explorer(
    "Left: the training birds and the three decision regions. Beyond a dashed line, the model is "
    "at least 90% sure. Right: the training loss, with a vertical line at your step.",
    steps=Slider("steps", STEPS, 0),
)
def softmax_descent(figure: Figure) -> Draw:
    from scipy.special import softmax

    birds = _Penguins()
    X, y = birds.X[TRAINING], birds.y[TRAINING]
    path = [np.zeros((3, 3))]
    for _ in range(max(STEPS)):
        misses = softmax(X @ path[-1], axis=1)
        misses[range(len(y)), y] -= 1
        path.append(path[-1] - np.tensordot(X, misses, (0, 0)) / len(y))
    fits = [path[steps] for steps in STEPS]
    losses = [birds.loss(B, TRAINING) for B in fits]

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    show_regions = _region_chart(left, birds, fits)
    right.set_xscale("symlog", linthresh=1, linscale=0.4)
    right.plot(STEPS, losses, "o-", color=TRAIN, markersize=4)
    right.set(xlim=(-0.3, 1400), ylim=(0, 1.2), xlabel="steps", ylabel="training cross-entropy")
    right.set_xticks([0, 1, 10, 100, 1000], ["0", "1", "10", "100", "1000"])
    here = cursor(right)

    def draw(steps: int) -> str:
        index = STEPS.index(steps)
        show_regions(index)
        here.set_xdata([steps, steps])
        mistakes = np.sum((X @ fits[index]).argmax(axis=1) != y)
        verdict = f"Mistakes: {mistakes} of {len(y)}." if steps else "All three classes tie."
        return f"Training cross-entropy {losses[index]:.2f}. {verdict}"

    return draw


@explorer(
    "Left: the training birds and the three decision regions. Beyond a dashed line, the model is "
    "at least 90% sure. Right: each fit's cross-entropy on the training and validation birds.",
    lam=Slider("λ", PENALTIES, 1, "{:,g}"),
)
def penguin_regions(figure: Figure) -> Draw:
    from sklearn.linear_model import LogisticRegression

    birds = _Penguins()
    fits = []
    for lam in PENALTIES:
        model = LogisticRegression(C=1 / lam, tol=1e-6, max_iter=500)
        model.fit(birds.X[TRAINING, 1:], birds.y[TRAINING])
        fits.append(np.vstack([model.intercept_, model.coef_.T]))
    training, validation = ([birds.loss(B, rows) for B in fits] for rows in (TRAINING, VALIDATION))

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    show_regions = _region_chart(left, birds, fits)
    right.set(xscale="log", xlim=(6e-4, 1.6e4), xticks=[1e-2, 1, 1e2, 1e4], xlabel="λ")
    right.set(ylim=(0, 1.2), ylabel="cross-entropy")
    right.plot(PENALTIES, training, color=TRAIN, label="training")
    right.plot(PENALTIES, validation, "--", color=TEST, label="validation")
    here = cursor(right)
    legend_above(right)

    def draw(lam: float) -> str:
        index = PENALTIES.index(lam)
        show_regions(index)
        here.set_xdata([lam, lam])
        predicted = (birds.X @ fits[index]).argmax(axis=1)
        accuracy = np.mean((predicted == birds.y)[VALIDATION])
        lost = ", ".join(name for k, name in enumerate(SPECIES) if k not in predicted)
        note = f" Never predicted: {lost}." if lost else ""
        return f"Validation cross-entropy {validation[index]:.2f}, accuracy {accuracy:.0%}.{note}"

    return draw
