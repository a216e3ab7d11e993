"""Week 5: the likelihood, the threshold, and the penalty on separable classes."""

import numpy as np
from matplotlib.figure import Figure

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import (
    MODEL,
    TEST,
    TRAIN,
    cursor,
    dots,
    legend_above,
    line,
    your_line,
)
from course_utils.explore.yours import Yours

WEIGHTS = np.arange(-1, 6.5, 0.5)
INTERCEPTS = np.arange(-3, 3.5, 0.5)
THRESHOLDS = np.arange(1, 20) / 20
PENALTIES = np.outer(10.0 ** np.arange(-6, 5), [1, 3]).ravel()[:-1]
NEW_BIRD = np.array([207, 16.0])


@explorer(
    "Left: 30 simulated neurons and a sigmoid. The longer a neuron's grey stick, the less "
    "probability its label gets. Right: the likelihood for every w at your b, on a log scale, "
    "with a dot at your w.",
    w=Slider("weight w", WEIGHTS, 0.5),
    b=Slider("intercept b", INTERCEPTS, 0),
)
def neuron_likelihood(figure: Figure, yours: Yours) -> Draw:
    from scipy.special import expit

    excitatory = np.repeat([0, 1], [10, 20])
    width = np.random.default_rng(0).normal(1.4 * excitatory - 0.7, 1)
    side = 2 * excitatory - 1
    grid, slopes = np.linspace(-3, 3, 120), np.linspace(-1, 6, 71)

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    left.set(xlim=(-3, 3), ylim=(-0.06, 1.06), ylabel="probability of excitatory")
    left.set(xlabel="simulated spike width (arbitrary units, centred)")
    for label, marker, name in [(1, "^", "excitatory"), (0, "o", "inhibitory")]:
        rows = excitatory == label
        left.plot(width[rows], excitatory[rows], marker, color=TRAIN, label=name)
    sticks = line(left, color="0.6", linewidth=1)
    curve = line(left, color=MODEL, label="model")
    your_curve = your_line(left, yours)
    legend_above(left)
    right.set(xlim=(-1.2, 6.2), xlabel="weight w", ylabel="likelihood")
    right.set(yscale="log", ylim=(1e-20, 1e-4), yticks=[1e-20, 1e-15, 1e-10, 1e-5])
    profile = line(right, color=TRAIN)
    here = dots(right, color="black", markersize=7)

    def draw(w: float, b: float) -> str:
        scores = b + w * width
        likelihood = expit(side * scores).prod()
        ends = np.c_[excitatory, expit(scores), np.full(len(width), np.nan)]
        sticks.set_data(np.repeat(width, 3), ends.ravel())
        curve.set_data(grid, expit(b + w * grid))
        your_curve.set_data(grid, yours(b + w * grid, shape=grid.shape))
        profile.set_data(slopes, expit(side * (b + np.outer(slopes, width))).prod(axis=1))
        here.set_data([w], [likelihood])
        below = ", below the chart" if likelihood < right.get_ylim()[0] else ""
        mistakes = np.sum((scores >= 0) != excitatory)
        return f"Mistakes: {mistakes} of {len(width)}. Likelihood {likelihood:.2e}{below}."

    return draw


@explorer(
    "Left: each validation tumour at its predicted probability. Those at or right of the "
    "vertical line are flagged, so the four boxes are the confusion matrix. Right: "
    "precision and recall for every threshold.",
    threshold=Slider("threshold", THRESHOLDS, 0.5, "{:.2f}"),
)
def tumour_threshold(figure: Figure) -> Draw:
    from sklearn.datasets import load_breast_cancer
    from sklearn.linear_model import LogisticRegression

    rng = np.random.default_rng(0)
    order = rng.permutation(569)  # The lesson's order: it trains on the first 300.
    features, benign = load_breast_cancer(return_X_y=True)
    area, labels = features[order, 3:4], benign[order] == 0
    model = LogisticRegression(C=np.inf).fit(area[:300], labels[:300])
    p, malignant = model.predict_proba(area[300:])[:, 1], labels[300:]
    heights = malignant + rng.uniform(-0.35, 0.35, len(p))
    flags = {threshold: p >= threshold for threshold in THRESHOLDS}
    precision = {threshold: malignant[flagged].mean() for threshold, flagged in flags.items()}
    recall = {threshold: flagged[malignant].mean() for threshold, flagged in flags.items()}

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    left.set(xlim=(-0.02, 1.02), ylim=(1.5, -0.5), xlabel="predicted probability of malignant")
    left.set_ylabel("true class")
    left.set_yticks([0, 1], ["benign", "malignant"], rotation=90, va="center")
    left.axhline(0.5, color="0.8", linewidth=1)
    hits = dots(left, color="0.6", markersize=3, markeredgewidth=0, label="right")
    misses = dots(left, color=TEST, marker="x", markeredgewidth=1.3, label="wrong")
    right.set(xlim=(0, 1), ylim=(0, 1.03), xlabel="threshold", ylabel="share")
    right.plot(THRESHOLDS, list(precision.values()), color="C3", label="precision")
    right.plot(THRESHOLDS, list(recall.values()), "--", color="C5", label="recall")
    cursors = [cursor(left), cursor(right)]
    legend_above(left)
    legend_above(right)

    def draw(threshold: float) -> str:
        wrong = flags[threshold] != malignant
        hits.set_data(p[~wrong], heights[~wrong])
        misses.set_data(p[wrong], heights[wrong])
        for each in cursors:
            each.set_xdata([threshold, threshold])
        return (
            f"Missed cancers: {wrong[malignant].sum()} of {malignant.sum()}. "
            f"False alarms: {wrong[~malignant].sum()}. "
            f"Precision {precision[threshold]:.2f}. Recall {recall[threshold]:.2f}."
        )

    return draw


@explorer(
    "Left: two species of penguin, the decision boundary, and dashed lines where the probability "
    "of Gentoo is 10% and 90%. The star is not a training bird. Right: the length of the weight "
    "vector for every λ, on standardised features.",
    lam=Slider("λ", PENALTIES, 1, "{:g}"),
)
def separable_penguins(figure: Figure) -> Draw:
    from scipy.special import expit, logit
    from sklearn.linear_model import LogisticRegression

    measures = ["flipper_length_mm", "bill_depth_mm"]
    birds = datasets.penguins().dropna(subset=measures).query("species != 'Chinstrap'")
    sizes, gentoo = birds[measures].to_numpy(), (birds["species"] == "Gentoo").to_numpy()
    mean, std = sizes.mean(axis=0), sizes.std(axis=0)
    scaled = (sizes - mean) / std
    fits = {}
    for lam in PENALTIES:
        model = LogisticRegression(C=1 / lam, solver="newton-cholesky", tol=1e-12)
        model.fit(scaled, gentoo)
        fits[lam] = model.intercept_[0], model.coef_[0]

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    flippers = np.array([168, 235])
    left.set(xlim=flippers, ylim=(12.5, 22), xlabel="flipper length (mm)", ylabel="bill depth (mm)")
    left.plot(*sizes[~gentoo].T, "o", color=TRAIN, markersize=3, label="Adelie")
    left.plot(*sizes[gentoo].T, "^", color="C4", markersize=4, label="Gentoo")
    left.plot(*NEW_BIRD, "*", color="black", markersize=10, zorder=4)
    levels = {
        0.5: line(left, color=MODEL, label="boundary"),
        0.1: line(left, color=MODEL, linestyle="--", linewidth=1, label="10%, 90%"),
        0.9: line(left, color=MODEL, linestyle="--", linewidth=1),
    }
    legend_above(left)
    right.set(xscale="log", xlim=(5e-7, 2e4), xticks=[1e-6, 1e-3, 1, 1e3], xlabel="λ")
    right.plot(PENALTIES, [np.linalg.norm(w) for _, w in fits.values()], color=MODEL)
    right.set(ylabel="‖w‖")
    here = cursor(right)

    def draw(lam: float) -> str:
        b, w = fits[lam]
        for level, mark in levels.items():
            depths = (logit(level) - b - w[0] * (flippers - mean[0]) / std[0]) / w[1]
            mark.set_data(flippers, mean[1] + std[1] * depths)
        here.set_xdata([lam, lam])
        predicted = b + scaled @ w >= 0
        note = "" if predicted.any() else " All are called Adelie."
        return (
            f"The star's probability of Gentoo: {expit(b + (NEW_BIRD - mean) / std @ w):.3f}. "
            f"‖w‖ = {np.linalg.norm(w):.2f}. "
            f"Mistakes: {np.sum(predicted != gentoo)} of {len(gentoo)} training birds.{note}"
        )

    return draw
