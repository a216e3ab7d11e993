"""Week 1: a line fitted by hand, the number of clusters, and a rotating projection."""

import numpy as np
from matplotlib.figure import Figure

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import MODEL, TRAIN, cursor, dots, legend_above, line, your_line
from course_utils.explore.yours import Yours
from course_utils.judging.values import Array

CLUSTERS = range(1, 9)
ANGLES = range(0, 180, 5)
TALLEST_BAR = 600


def _lengths() -> Array:
    """Each measured penguin's flipper length and bill length, in mm."""
    return datasets.penguins()[["flipper_length_mm", "bill_length_mm"]].dropna().to_numpy()


def _segments(starts: Array, ends: Array) -> Array:
    """The x and y of one broken line that joins each start to its end."""
    return np.stack([starts, ends, np.full(starts.shape, np.nan)], axis=1).reshape(-1, 2).T


@explorer(
    "Left: the 13 children, the line, and each residual as a vertical stroke. Right: the square "
    "of each residual as a bar, with a level line at their mean, the MSE.",
    b=Slider("intercept b (cm)", np.arange(70, 96, 2.5), 90),
    w=Slider("slope w (cm a year)", np.arange(4, 8.1, 0.25), 4.5),
)
def line_by_hand(figure: Figure, yours: Yours) -> Draw:
    children = datasets.heights().query("age_years <= 14")
    shuffled = children.iloc[np.random.default_rng(11).permutation(len(children))]
    few = shuffled.drop_duplicates("age_years")  # The lesson's 13 children.
    points = few[["age_years", "height_cm"]].to_numpy()
    age, height = points.T
    ends = np.array([0.0, 15.0])

    left, right = figure.subplots(1, 2)
    left.set(xlim=ends, ylim=(60, 200), xlabel="age (years)", ylabel="height (cm)")
    dots(left, color=TRAIN, zorder=4, label="children").set_data(age, height)
    model = line(left, color=MODEL, label="line")
    strokes = line(left, color="C3", linewidth=1.5, label="residuals")
    your_model = your_line(left, yours)
    right.set(xlim=(1, 15), ylim=(0, TALLEST_BAR))
    right.set(xlabel="age (years)", ylabel="squared residual (cm²)")
    bars = right.bar(age, 0, color="C3", animated=True, label="squared residuals")
    level = line(right, color="0.3", linewidth=1.2, label="MSE")
    legend_above(left)
    legend_above(right)

    def draw(b: float, w: float) -> str:
        predicted = np.polyval([w, b], age)
        squares = np.square(height - predicted)
        loss = squares.mean()
        model.set_data(ends, np.polyval([w, b], ends))
        your_model.set_data(ends, yours(ends, b, w, shape=ends.shape))
        strokes.set_data(_segments(points, np.c_[age, predicted]))
        for bar, square in zip(bars, squares):
            bar.set_height(square)
        level.set_data(ends, [loss, loss])
        too_tall = np.count_nonzero(squares > TALLEST_BAR)
        note = f" Bars too tall for the chart: {too_tall}." if too_tall else ""
        return f"MSE {loss:.1f} cm². RMSE {np.sqrt(loss):.1f} cm.{note}"

    return draw


@explorer(
    "Left: the penguins, with one colour and shape for each cluster and a black cross at each "
    "centre. Right: the loss for each number of clusters up to yours.",
    k=Slider("clusters k", CLUSTERS, 1),
)
def number_of_clusters(figure: Figure) -> Draw:
    from sklearn.cluster import KMeans
    from sklearn.preprocessing import StandardScaler

    lengths = _lengths()
    scaler = StandardScaler()
    scaled = scaler.fit_transform(lengths)
    fits = {k: KMeans(k, n_init=3, random_state=0).fit(scaled) for k in CLUSTERS}
    centres = {k: scaler.inverse_transform(fit.cluster_centers_) for k, fit in fits.items()}
    loss = {k: fit.inertia_ / len(lengths) for k, fit in fits.items()}

    left, right = figure.subplots(1, 2, width_ratios=(3, 2))
    left.set(xlim=(168, 235), ylim=(30, 62))
    left.set(xlabel="flipper length (mm)", ylabel="bill length (mm)")
    # The lesson's styles for the three species come last: a cluster is not a species.
    colours = ["C2", "C1", "C0", "C6", "indigo", "C3", "C4", "C5"]
    groups = [
        dots(left, color=colour, marker=marker, markeredgewidth=0)
        for colour, marker in zip(colours, "pv<D>os^")
    ]
    crosses = dots(left, color="black", marker="X", markersize=11, markeredgecolor="white")
    so_far = line(right, color=TRAIN, marker="o")
    right.set_xlim(0.5, 8.5)
    right.set(ylim=(0, 2.1), xticks=CLUSTERS, xlabel="clusters k", ylabel="loss (no unit)")

    def draw(k: int) -> str:
        # Colours go from left to right, so that they jump less between one k and the next.
        left_to_right = np.argsort(np.argsort(centres[k][:, 0]))[fits[k].labels_]
        for number, group in enumerate(groups):
            group.set_data(lengths[left_to_right == number].T)
        crosses.set_data(centres[k].T)
        so_far.set_data(CLUSTERS[:k], list(loss.values())[:k])
        gain = f" That is {loss[k - 1] - loss[k]:.2f} less than with k = {k - 1}." if k > 1 else ""
        return f"Loss {loss[k]:.2f}.{gain}"

    return draw


@explorer(
    "Left: every sixth penguin, joined to its projection on the line. Right: the variance of the "
    "projections and the loss over all the penguins, at every angle, with a vertical line at "
    "yours.",
    angle=Slider("angle", ANGLES, 60, "{}°"),
)
def rotate_a_projection(figure: Figure) -> Draw:
    lengths = _lengths()
    centred = lengths - lengths.mean(axis=0)
    shown = centred[::6]
    directions = {a: np.array([np.cos(np.radians(a)), np.sin(np.radians(a))]) for a in ANGLES}
    kept = {a: np.var(centred @ u) for a, u in directions.items()}
    lost = {a: np.var(centred @ [-u[1], u[0]]) for a, u in directions.items()}

    left, right = figure.subplots(1, 2)
    left.set(xlim=(-34, 34), ylim=(-26, 26), aspect="equal")
    left.set(xlabel="flipper length − mean (mm)", ylabel="bill length − mean (mm)")
    left.plot(*shown.T, "o", color=TRAIN, markersize=4, label="penguins")
    axis = line(left, color=MODEL, linewidth=1)
    projections = dots(left, color=MODEL, marker="D", markersize=3, zorder=3, label="projections")
    gaps = line(left, color="C3", linewidth=0.7, label="gaps")
    right.set(xlim=(-5, 180), ylim=(0, 240), xticks=range(0, 181, 45))
    right.set(xlabel="angle (degrees)", ylabel="mean square (mm²)")
    right.plot(ANGLES, list(kept.values()), color=MODEL, label="variance")
    right.plot(ANGLES, list(lost.values()), "--", color="C3", label="loss")
    right.axhline(kept[0] + lost[0], color="0.4", linestyle=":", label="their sum")
    here = cursor(right)
    legend_above(left)
    legend_above(right)

    def draw(angle: int) -> str:
        u = directions[angle]
        projected = np.outer(shown @ u, u)
        axis.set_data(np.outer(u, [-50, 50]))
        projections.set_data(projected.T)
        gaps.set_data(_segments(shown, projected))
        here.set_xdata([angle, angle])
        total = kept[angle] + lost[angle]
        return f"Variance {kept[angle]:.1f} + loss {lost[angle]:.1f} = {total:.1f} mm²."

    return draw
