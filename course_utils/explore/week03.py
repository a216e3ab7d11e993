"""Week 3: polynomial degree, bias and variance, and the ridge penalty."""

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from numpy.polynomial import polynomial

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import (
    FAINT,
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
from course_utils.judging.values import Array

DEGREES = range(11)
SIZES = (20, 30, 50, 100, 300, 1000)
PENALTIES = 10.0 ** np.arange(-8, 4.5, 0.5)
AGES = np.linspace(2, 25, 140)
TEST_ROWS = slice(-2000, None)


def _people() -> tuple[Array, Array]:
    """Ages and heights in the lesson's order: it trains on the first rows."""
    people = datasets.heights().query("age_years <= 25")
    people = people.iloc[np.random.default_rng(19).permutation(len(people))]
    return people["age_years"].to_numpy(), people["height_cm"].to_numpy()


def _rescaled(age: Array) -> Array:
    return (age - 13.5) / 11.5


def _errors(beta: Array, age: Array, height: Array, n: int) -> Array:
    residuals = height - polynomial.polyval(_rescaled(age), beta)
    return np.sqrt([np.mean(residuals[rows] ** 2) for rows in (slice(n), TEST_ROWS)])


def _growth_axes(axes: Axes) -> None:
    axes.set(xlim=(1, 26), ylim=(60, 220), xlabel="age (years)", ylabel="height (cm)")


def _error_axes(axes: Axes) -> None:
    axes.set(yscale="log", ylim=(2, 600), ylabel="RMSE (cm)")
    axes.set_yticks([3, 10, 30, 100, 300], ["3", "10", "30", "100", "300"])
    axes.minorticks_off()


@explorer(
    "Left: the training people and the fitted polynomial. Right: training and test error for "
    "every degree, with a vertical line at the degree you chose.",
    degree=Slider("degree", DEGREES, 1),
    n=Slider("training people", SIZES, 20),
)
def polynomial_degree(figure: Figure, yours: Yours) -> Draw:
    age, height = _people()
    left, right = figure.subplots(1, 2)
    _growth_axes(left)
    people = dots(left, color=TRAIN, markersize=4, markeredgewidth=0, label="training people")
    curve = line(left, color=MODEL, label="fit")
    your_curve = your_line(left, yours)
    right.set(xlim=(-0.3, 10.3), xlabel="degree")
    _error_axes(right)
    training = line(right, color=TRAIN, marker="o", label="training")
    test = line(right, color=TEST, marker="s", label="test")
    here = cursor(right)
    legend_above(left)
    legend_above(right)

    powers = polynomial.polyvander(_rescaled(age), max(DEGREES))
    fits = {
        n: [np.linalg.lstsq(powers[:n, : d + 1], height[:n])[0] for d in DEGREES] for n in SIZES
    }
    errors = {n: np.array([_errors(beta, age, height, n) for beta in fits[n]]) for n in SIZES}

    def draw(degree: int, n: int) -> str:
        beta = fits[n][degree]
        people.set_data(age[:n], height[:n])
        curve.set_data(AGES, polynomial.polyval(_rescaled(AGES), beta))
        your_design = yours(_rescaled(AGES), degree, shape=(len(AGES), degree + 1))
        your_curve.set_data(AGES, your_design @ beta)
        training.set_data(DEGREES, errors[n][:, 0])
        test.set_data(DEGREES, errors[n][:, 1])
        here.set_xdata([degree, degree])
        return "Training RMSE {:.1f} cm. Test RMSE {:.1f} cm.".format(*errors[n][degree])

    return draw


@explorer(
    "Left: fits to 12 of 500 simulated training sets, the average of all 500, and the true curve. "
    "Right: squared bias, variance and expected test error for every degree.",
    degree=Slider("degree", DEGREES, 1),
)
def bias_and_variance(figure: Figure) -> Draw:
    true_beta, noise = [1, -3, 0, 4], 0.5
    x, grid = np.linspace(-1, 1, 20), np.linspace(-1, 1, 70)
    truth = polynomial.polyval(x, true_beta)
    labels = truth[:, None] + np.random.default_rng(0).normal(0, noise, (len(x), 500))
    fits = [polynomial.polyfit(x, labels, degree) for degree in DEGREES]
    predicted = np.array([polynomial.polyval(x, betas) for betas in fits])
    variance = predicted.var(axis=1).mean(axis=1)
    off_target = ((predicted - truth) ** 2).mean(axis=(1, 2))
    squared_bias, total = off_target - variance, off_target + noise**2

    left, right = figure.subplots(1, 2)
    left.set(xlim=(-1, 1), ylim=(-1.5, 3.5), xlabel="x (simulated)", ylabel="y (simulated)")
    single_fits = [line(left, color="C5", linewidth=0.8) for _ in range(12)]
    single_fits[0].set_label("single fits")
    average = line(left, color=TRAIN, linewidth=2.5, label="average fit")
    true_curve = line(left, color="black", linestyle="--", linewidth=1.5, label="truth")
    true_curve.set_data(grid, polynomial.polyval(grid, true_beta))
    right.set(xlim=(-0.3, 10.3), ylim=(-0.02, 0.9), xlabel="degree", ylabel="mean squared error")
    right.axhline(noise**2, color=FAINT, label="noise")
    right.plot(DEGREES, squared_bias, "^-", color="C3", label="bias²")
    right.plot(DEGREES, variance, "o-", color="C5", label="variance")
    right.plot(DEGREES, total, "s-", color=TEST, label="their sum")
    here = cursor(right)
    legend_above(left)
    legend_above(right)

    def draw(degree: int) -> str:
        for single, beta in zip(single_fits, fits[degree].T):
            single.set_data(grid, polynomial.polyval(grid, beta))
        average.set_data(grid, polynomial.polyval(grid, fits[degree].mean(axis=1)))
        here.set_xdata([degree, degree])
        return (
            f"Squared bias {squared_bias[degree]:.2f} + variance {variance[degree]:.2f} "
            f"+ noise {noise**2:.2f} = expected test error {total[degree]:.2f}."
        )

    return draw


@explorer(
    "Left: a degree-10 ridge fit to 20 people. Middle: the size of each of its ten weights, on a "
    "log scale. Right: training and test error for every λ, with a vertical line at yours.",
    lam=Slider("λ", PENALTIES, 1e-8, "{:.2g}"),
)
def ridge_penalty(figure: Figure, yours: Yours) -> Draw:
    from sklearn.linear_model import Ridge

    age, height = _people()
    n, powers = 20, np.arange(1, 11)
    X = polynomial.polyvander(_rescaled(age[:n]), powers[-1])
    models = {lam: Ridge(alpha=lam, solver="svd").fit(X[:, 1:], height[:n]) for lam in PENALTIES}
    fits = {lam: np.r_[model.intercept_, model.coef_] for lam, model in models.items()}
    errors = {lam: _errors(beta, age, height, n) for lam, beta in fits.items()}

    left, middle, right = figure.subplots(1, 3, width_ratios=(5, 3, 4))
    _growth_axes(left)
    left.plot(age[:n], height[:n], "o", color=TRAIN, markersize=4, label="people")
    curve = line(left, color=MODEL, label="fit")
    your_curve = your_line(left, yours)
    middle.set(yscale="log", ylim=(1e-3, 1e5), xlim=(0.3, 10.7), xticks=[1, 4, 7, 10])
    middle.set(xlabel="power of x", ylabel="size of weight (cm)")
    bars = middle.bar(powers, 1, color=MODEL, animated=True)
    right.set(xscale="log", xlim=(5e-9, 2e4), xticks=[1e-8, 1e-4, 1, 1e4], xlabel="λ")
    _error_axes(right)
    training, test = np.transpose(list(errors.values()))
    right.plot(PENALTIES, training, color=TRAIN, label="training")
    right.plot(PENALTIES, test, "--", color=TEST, label="test")
    here = cursor(right)
    legend_above(left)
    legend_above(right)

    def draw(lam: float) -> str:
        beta = fits[lam]
        curve.set_data(AGES, polynomial.polyval(_rescaled(AGES), beta))
        your_beta = yours(X, height[:n], lam, shape=beta.shape)
        your_curve.set_data(AGES, polynomial.polyval(_rescaled(AGES), your_beta))
        for bar, weight in zip(bars, beta[1:]):
            bar.set_height(abs(weight))
        here.set_xdata([lam, lam])
        return (
            f"Training RMSE {errors[lam][0]:.1f} cm. Test RMSE {errors[lam][1]:.1f} cm. "
            f"Largest weight {np.abs(beta[1:]).max():,.1f} cm. Intercept {beta[0]:.0f} cm."
        )

    return draw
