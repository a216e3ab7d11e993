"""Week 8: why the lasso gives zeros, its path, and the elastic net's mix."""

import numpy as np
from matplotlib.figure import Figure
from matplotlib.patches import Polygon

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import FAINT, MODEL, cursor, dots, legend_above, line, your_line
from course_utils.explore.yours import Yours
from course_utils.judging.values import Array

NAMES = (
    "age", "sex", "body mass index", "blood pressure", "cholesterol",
    "LDL", "HDL", "cholesterol / HDL", "triglycerides", "blood sugar",
)  # fmt: skip
PENALTIES = [step * 10**power for power in (1, 2, 3, 4) for step in (1, 1.5, 2, 3, 5, 8)] + [1e5]
MIXES = (0, 0.1, 0.25, 0.5, 0.75, 0.9, 1)


def _standardised(features: Array) -> Array:
    return (features - features.mean(axis=0)) / features.std(axis=0)


def _patients() -> tuple[Array, Array]:
    """The lesson's 300 training patients, with the scores centred in place of an intercept."""
    from sklearn.datasets import load_diabetes

    measured, score = load_diabetes(return_X_y=True, scaled=False)
    train = np.random.default_rng(0).permutation(len(score))[:300]
    return _standardised(measured[train]), score[train] - score[train].mean()


@explorer(
    "The weights of body mass index and blood sugar. The budget allows a diamond for the lasso "
    "(left) and a circle for ridge (right). A dot marks where an ellipse of equal RSS touches it.",
    budget=Slider("budget", range(2, 42, 2), 40),
)
def diamond_and_circle(figure: Figure) -> Draw:
    features, y = _patients()
    pair = features[:, [NAMES.index("body mass index"), NAMES.index("blood sugar")]]
    unpenalised = np.linalg.lstsq(pair, y)[0]
    # The RSS exceeds its minimum by the squared length of (w - unpenalised) @ root.
    root = np.linalg.cholesky(pair.T @ pair)
    angles = np.linspace(0, 2 * np.pi, 7201)
    circle = np.c_[np.cos(angles), np.sin(angles)].round(12)
    diamond = circle / np.abs(circle).sum(axis=1, keepdims=True)
    ellipse = circle[::60] @ np.linalg.inv(root)

    panels = []
    both = figure.subplots(1, 2, sharey=True)
    for axes, name, edge in zip(both, ("lasso", "ridge"), (diamond, circle)):
        axes.set(xlim=(-45, 90), ylim=(-42, 52), aspect="equal", xlabel="weight of body mass index")
        axes.axhline(0, color=FAINT, linewidth=1, zorder=0)
        axes.axvline(0, color=FAINT, linewidth=1, zorder=0)
        shape = Polygon(edge[::60], facecolor=(MODEL, 0.15), edgecolor=MODEL, animated=True)
        axes.add_patch(shape)
        best = dots(axes, color=MODEL, markersize=8, markeredgecolor="black", zorder=4, label=name)
        dots(axes, marker="+", color="black", markersize=8, label="least squares").set_data(
            *unpenalised[:, None]
        )
        contour = line(axes, color="C0", linewidth=1.2, label="equal RSS")
        legend_above(axes)
        panels.append((edge, shape, best, contour))
    both[0].set_ylabel("weight of blood sugar")

    def draw(budget: int) -> str:
        fits = []
        for edge, shape, best, contour in panels:
            # Least squares is over budget, so the best affordable fit is on the edge.
            distances = np.linalg.norm((budget * edge - unpenalised) @ root, axis=1)
            fits.append(budget * edge[distances.argmin()])
            shape.set_xy(budget * edge[::60])
            best.set_data(*fits[-1][:, None])
            contour.set_data(*(unpenalised + distances.min() * ellipse).T)
        lasso, ridge = (fit[1] for fit in fits)
        place = "a corner" if lasso == 0 else "a side"
        return (
            f"Blood sugar weight: lasso {lasso:.1f}, ridge {ridge:.1f}. "
            f"The ellipse touches {place} of the diamond."
        )

    return draw


@explorer(
    "Left: the curve f(w), with a dot at its lowest point. Right: that best weight for every z, "
    "for the lasso and for ridge.",
    z=Slider("z", np.arange(-12, 13) / 4, 3),
    t=Slider("t", (0, 0.5, 1, 1.5, 2), 1),
)
def one_lasso_weight(figure: Figure, yours: Yours) -> Draw:
    grid = np.arange(-80, 81) / 20  # Holds the minimum for every position of the sliders.
    left, right = figure.subplots(1, 2)
    left.set(xlim=(-4, 4), ylim=(-0.4, 9), xlabel="weight w", ylabel="f(w)")
    left.axvline(0, color=FAINT, linewidth=1)
    parabola = line(left, color="C6", linestyle=":", linewidth=1.5, label="½(w − z)²")
    curve = line(left, color="C0", label="½(w − z)² + t|w|")
    lowest = dots(left, color=MODEL, markersize=8, markeredgecolor="black")
    right.set(xlim=(-3.2, 3.2), ylim=(-3.2, 3.2), xlabel="least-squares weight z")
    right.set_ylabel("best weight")
    right.axhline(0, color=FAINT, linewidth=1)
    lasso = line(right, color=MODEL, linewidth=3, label="lasso")
    ridge = line(right, color="C3", linestyle="-.", linewidth=1.5, label="ridge")
    your_curve = your_line(right, yours)
    here = dots(right, color=MODEL, markersize=8, markeredgecolor="black", zorder=6)
    legend_above(left)
    legend_above(right)
    errors = (grid - grid[:, None]) ** 2 / 2  # One row for each z.

    def draw(z: float, t: float) -> str:
        costs = errors + t * np.abs(grid)
        best = grid[costs.argmin(axis=1)]
        row = np.abs(grid - z).argmin()
        parabola.set_data(grid, errors[row])
        curve.set_data(grid, costs[row])
        lowest.set_data([best[row]], [costs[row].min()])
        lasso.set_data(grid, best)
        ridge.set_data(grid, grid / (1 + t))
        your_curve.set_data(grid, yours(grid, t, shape=grid.shape))
        here.set_data([z], [best[row]])
        return f"The lasso weight is {best[row]:.2f}. Ridge would give {z / (1 + t):.2f}."

    return draw


@explorer(
    "The ten diabetes weights for every λ, for ridge (left) and the lasso (right). Dots on the "
    "vertical line mark the weights that are not zero at your λ.",
    lam=Slider("λ", PENALTIES, 10, "{:,.0f}"),
)
def ridge_and_lasso_paths(figure: Figure) -> Draw:
    from sklearn.linear_model import Ridge, lasso_path

    features, y = _patients()
    grid = np.union1d(PENALTIES, np.geomspace(11, 9e4, 100))
    ridge = Ridge(alpha=grid).fit(features, np.tile(y[:, None], len(grid))).coef_
    falling = lasso_path(features, y, alphas=grid[::-1] / len(y), tol=1e-8, max_iter=10_000)[1]
    lasso = falling.T[::-1]

    styles = {2: ("C2", "-"), 8: ("C0", "--"), 3: ("C4", "-."), 6: ("C3", ":")}
    panels = []
    both = figure.subplots(1, 2, sharey=True)
    for axes, name, path in zip(both, ("ridge", "lasso"), (ridge, lasso)):
        axes.set(xscale="log", xlim=(8, 1.3e5), xlabel="λ", title=name)
        axes.minorticks_off()
        others = axes.plot(grid, np.delete(path, list(styles), axis=1), color="0.7", linewidth=1)
        named = [
            axes.plot(grid, path[:, j], color=colour, linestyle=dash)[0]
            for j, (colour, dash) in styles.items()
        ]
        panels.append((path, cursor(axes), dots(axes, color="black", markersize=4)))
    both[0].set_ylabel("weight (score points)")
    labels = [*(NAMES[j] for j in styles), "the other six"]
    figure.legend([*named, others[0]], labels, loc="outside upper center", ncols=5)

    def draw(lam: float) -> str:
        row = np.searchsorted(grid, lam)
        for path, here, marks in panels:
            weights = path[row][path[row] != 0]
            here.set_xdata([lam, lam])
            marks.set_data(np.full(len(weights), lam), weights)
        kept = [NAMES[j] for j in np.flatnonzero(lasso[row])]
        dropped = [name for name in NAMES if name not in kept]
        listed = ", ".join(kept) if len(kept) <= 5 else "all but " + ", ".join(dropped)
        detail = f" ({listed})" if kept and dropped else ""
        return (
            f"Ridge keeps {np.count_nonzero(ridge[row])} features. "
            f"The lasso keeps {len(kept)}{detail}."
        )

    return draw


@explorer(
    "The two garage weights at λ = 80, in units of 10,000 dollars per standard deviation. Left: "
    "one mark for each of 40 samples of houses. Right: the first ten samples as bars.",
    rho=Slider("mix ρ", MIXES, 1),
)
def elastic_net_mix(figure: Figure) -> Draw:
    from sklearn.linear_model import ElasticNet, Ridge

    houses, rng, n, lam = datasets.houses(), np.random.default_rng(0), 30, 80
    garage = houses[["garage_cars", "garage_area"]].to_numpy()
    price = houses["sale_price"].to_numpy() / 10_000
    samples = [rng.choice(len(houses), n, replace=False) for _ in range(40)]
    tables = [(_standardised(garage[rows]), price[rows]) for rows in samples]
    fits = {}
    for rho in MIXES:
        model = ElasticNet(alpha=lam / n, l1_ratio=rho) if rho else Ridge(alpha=lam)
        fits[rho] = np.array([model.fit(*table).coef_ for table in tables])

    limits = (-0.4, np.max(list(fits.values())) + 0.4)
    left, right = figure.subplots(1, 2, width_ratios=(2, 3))
    left.set(xlim=limits, ylim=limits, xlabel="weight of cars", ylabel="weight of area")
    left.axhline(0, color=FAINT, linewidth=1)
    left.axvline(0, color=FAINT, linewidth=1)
    left.plot(limits, limits, ":", color="C6", linewidth=1)
    sharing = dots(left, color=MODEL, label="keeps both")
    dropping = dots(left, color="black", marker="x", label="drops a feature")
    shown = np.arange(1, 11)
    right.set(ylim=limits, xticks=shown, xlabel="sample", ylabel="weight")
    cars = right.bar(shown - 0.2, 0, 0.4, color="C3", label="cars")
    area = right.bar(shown + 0.2, 0, 0.4, color="white", edgecolor="0.2", label="area")
    legend_above(left)
    legend_above(right)
    for bar in [*cars, *area]:
        bar.set_animated(True)  # After the legend, which would copy this and hide its keys.

    def draw(rho: float) -> str:
        weights = fits[rho]
        has_zero = (weights == 0).any(axis=1)
        sharing.set_data(*weights[~has_zero].T)
        dropping.set_data(*weights[has_zero].T)
        for bars, heights in zip((cars, area), weights.T):
            for bar, height in zip(bars, heights):
                bar.set_height(height)
        return (
            f"Samples that drop a feature: {has_zero.sum()} of {len(weights)}. "
            f"Average gap between the two weights: {np.abs(np.diff(weights)).mean():.2f}."
        )

    return draw
