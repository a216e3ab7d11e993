"""Week 2: the loss surface, correlated features, and the lag of the blood-flow response."""

import numpy as np
from matplotlib.figure import Figure

from course_utils import datasets
from course_utils.explore.engine import Draw, Slider, explorer
from course_utils.explore.marks import (
    FAINT,
    MODEL,
    TRAIN,
    cursor,
    dots,
    legend_above,
    line,
    your_line,
)
from course_utils.explore.yours import Yours

CORRELATIONS = (0, 0.3, 0.5, 0.7, 0.8, 0.9, 0.95, 0.98, 0.99)
SIZES = (25, 100, 400)
LAGS = range(13)


@explorer(
    "Left: ten points, your line and its residuals. Right: contours of the RSS for every "
    "intercept and weight, with a dot at the pair you chose.",
    b=Slider("intercept b", np.arange(-6, 7) / 2, 2),
    w=Slider("weight w", np.arange(4, 17) / 10, 0.5),
)
def rss_surface(figure: Figure, yours: Yours) -> Draw:
    x = np.array([1.0, 1, 3, 5, 6, 7, 7, 8, 9, 9])
    y = np.array([1.0, 2, 2, 3, 6, 8, 9, 8, 8, 9])
    X, ends = np.array([[1, value] for value in x]), np.array([0, 10])

    left, right = figure.subplots(1, 2)
    left.set(xlim=(0, 10), ylim=(-4, 18), yticks=[0, 5, 10, 15], xlabel="x", ylabel="y")
    left.plot(x, y, "o", color=TRAIN, label="points")
    fit = line(left, color=MODEL, label="line")
    gaps = line(left, color="0.45", linewidth=1, label="residuals")
    your_fit = your_line(left, yours)
    bs, ws = np.meshgrid(np.linspace(-3.4, 3.4, 90), np.linspace(0.3, 1.7, 90))
    surface = ((y - bs[..., None] - ws[..., None] * x) ** 2).sum(axis=-1)
    levels = [15, 25, 50, 100, 200, 400]
    contours = right.contour(bs, ws, surface, levels, colors="0.55", linewidths=0.8)
    right.clabel(contours, fontsize=8, colors="0.2")
    right.set(xlabel="intercept b", ylabel="weight w")
    here = dots(right, color=MODEL, markersize=8, label="sliders")
    your_point = your_line(right, yours, marker="x", markersize=9, linestyle="none")
    legend_above(left)
    legend_above(right)

    def draw(b: float, w: float) -> str:
        y_hat = b + w * x
        residuals = y - y_hat
        fit.set_data(ends, b + w * ends)
        gaps.set_data(np.repeat(x, 3), np.c_[y, y_hat, np.full(len(x), np.nan)].ravel())
        here.set_data([b], [w])
        your_b, your_w = yours(X, y, shape=(2,))
        your_fit.set_data(ends, your_b + your_w * ends)
        your_point.set_data([your_b], [your_w])
        return (
            f"RSS {np.sum(residuals**2):.1f}. Sum of residuals {residuals.sum():z.1f}. "
            f"Sum of x × residual {x @ residuals:z.1f}."
        )

    return draw


@explorer(
    "Left: the two features in one simulated training set. Right: the weights fitted to each of "
    "200 such sets, with a cross at the true weights.",
    correlation=Slider("correlation", CORRELATIONS, 0),
    n=Slider("rows", SIZES, 25),
)
def correlated_weights(figure: Figure) -> Draw:
    rng = np.random.default_rng(0)
    sources, noise = rng.normal(size=(200, max(SIZES), 2)), rng.normal(size=(200, max(SIZES), 1))
    # The features are a mix of two independent sources. Least squares is linear in the labels,
    # so one fit of the noise to the sources gives the weights' errors for every mix.
    designs = np.insert(sources, 0, 1, axis=2)
    errors = {n: (np.linalg.pinv(designs[:, :n]) @ noise[:, :n])[..., 0] for n in SIZES}
    # A few rows can look correlated by chance, so show the set in which they do so least.
    shown = min(sources, key=lambda rows: abs(np.corrcoef(rows[: SIZES[0]].T)[0, 1]))

    left, right = figure.subplots(1, 2)
    left.set(xlim=(-4, 4), ylim=(-4, 4), xlabel="feature $x_1$", ylabel="feature $x_2$")
    rows = dots(left, color=TRAIN, markersize=4, markeredgewidth=0, label="simulated rows")
    right.set(xlim=(-5, 7), ylim=(-5, 7), xlabel="weight $w_1$", ylabel="weight $w_2$")
    right.axhline(0, color=FAINT, linewidth=1)
    right.axvline(0, color=FAINT, linewidth=1)
    fits = dots(right, color=MODEL, markersize=3, markeredgewidth=0, label="fits")
    dots(right, color="black", marker="+", markersize=9, label="truth").set_data([1], [1])
    legend_above(left)
    legend_above(right)

    def draw(correlation: float, n: int) -> str:
        mix = np.array([[1, correlation], [0, np.sqrt(1 - correlation**2)]])
        weights = 1 + np.linalg.solve(mix, errors[n][:, 1:].T)
        rows.set_data(*(shown[:n] @ mix).T)
        fits.set_data(*weights)
        test_mse = 1 + np.mean(errors[n][:, 0] ** 2 + ((mix @ (weights - 1)) ** 2).sum(axis=0))
        return (
            f"Spread of w₁ {weights[0].std():.2f}. Spread of w₁ + w₂ {weights.sum(0).std():.2f}. "
            f"Fits with a negative weight: {np.mean(weights.min(axis=0) < 0):.0%}. "
            f"Expected test RMSE {np.sqrt(test_mse):.2f}."
        )

    return draw


@explorer(
    "Left: the assumed response to one event. Middle: the first three minutes of the signal, the "
    "events and the fit. Right: R² over all the scans for every lag, with a line at yours.",
    lag=Slider("lag to peak (s)", LAGS, 0),
)
def blood_flow_lag(figure: Figure) -> Draw:
    scans = datasets.fmri()
    time, signal, event = (scans[name].to_numpy() for name in ("time_s", "bold", "event"))
    seconds, shown = np.arange(0, 30, 0.25), slice(90)
    responses, fits = [1.0 * (seconds == 0)], []
    responses += [(seconds / lag) ** 4 * np.exp(4 - 4 * seconds / lag) for lag in LAGS[1:]]
    for response in responses:
        each_scan = response[seconds % 2 == 0]
        columns = [np.convolve(event == kind, each_scan)[: len(event)] for kind in range(1, 7)]
        X = np.transpose([np.ones(len(event)), *columns])
        fits.append(X @ np.linalg.lstsq(X, signal)[0])
    scores = [fit.var() / signal.var() for fit in fits]

    left, middle, right = figure.subplots(1, 3, width_ratios=(2, 6, 2.4))
    left.set(xlim=(-1, 30), ylim=(0, 1.05), xlabel="time since event (s)", ylabel="response")
    hump = line(left, color=MODEL)
    middle.set(xlim=(0, 180), ylim=(-2, 2), xlabel="time (s)", ylabel="signal change (%)")
    middle.plot(time[shown], signal[shown], ".-", color=TRAIN, linewidth=0.8, label="signal")
    onsets = time[shown][event[shown] > 0]
    middle.plot(onsets, np.full(len(onsets), -1.85), "k|", label="events")
    curve = line(middle, color=MODEL, label="fit")
    right.plot(LAGS, scores, "o-", color=TRAIN, markersize=3)
    right.set(xlim=(-0.5, 12.5), ylim=(0, 0.2), xlabel="lag (s)", ylabel="training R²")
    right.set(xticks=[0, 4, 8, 12], yticks=[0, 0.1, 0.2])
    here = cursor(right)
    legend_above(middle)

    def draw(lag: int) -> str:
        hump.set_data(seconds, responses[lag])
        curve.set_data(time[shown], fits[lag][shown])
        here.set_xdata([lag, lag])
        columns = f"The response peaks after {lag} s." if lag else "Raw stimulus columns."
        return f"{columns} R² = {scores[lag]:.3f}."

    return draw
