# %% [markdown]
r"""
# Week 8: The lasso and the elastic net

Ridge shrinks a model's weights, but it keeps them all. This week you will change the penalty so that the model throws features away by itself. Then you will see where its choices go astray, and how to steady them.

By the end you can:

- explain why a penalty on absolute values gives weights of exactly zero;
- fit the lasso yourself, one coefficient at a time;
- choose between no penalty, ridge, the lasso and the elastic net, and set each up in scikit-learn.

**Time:** about 85 minutes, and 15 more for the two "Going further" sections.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np
import pandas as pd

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## Which measurements can the clinic skip?

For 442 patients with diabetes we have ten measurements, and a score for how far the disease had progressed a year later. Six of the ten need a blood test. Could a clinic predict the score almost as well from a shorter list?

We train on 300 patients and keep the rest for validation. As in week 3, we standardise each feature with its training mean and standard deviation, so that a penalty treats all ten alike.
"""

# %%
from sklearn.datasets import load_diabetes
from sklearn.preprocessing import StandardScaler

names = np.array(["age", "sex", "body mass index", "blood pressure", "cholesterol",
                  "LDL", "HDL", "cholesterol / HDL", "triglycerides", "blood sugar"])
measured, score = load_diabetes(return_X_y=True, scaled=False)

# %%
train, valid = np.split(np.random.default_rng(0).permutation(442), [300])
scaled = StandardScaler().fit(measured[train]).transform(measured)
features, y, n = scaled[train], score[train], len(train)

# %% [markdown]
r"""
A feature can be skipped if its weight is zero. Ridge pulls weights towards zero, so let's raise its penalty strength $\lambda$ and count the features that are left. We judge each fit by its root mean squared error (RMSE) on the validation patients.
"""


# %%
def rmse(y, y_hat):
    return np.sqrt(np.mean((y - y_hat) ** 2))


def report(title, model):
    kept = np.count_nonzero(model.coef_)
    error = rmse(score[valid], model.predict(scaled[valid]))
    print(f"{title:22} keeps {kept:2} features, validation RMSE {error:.1f}")


# %%
from sklearn.linear_model import Ridge

ridges = {lam: Ridge(alpha=lam).fit(features, y) for lam in (1, 100, 10_000, 1_000_000)}
for lam, model in ridges.items():
    report(f"ridge, λ = {lam:,}", model)

# %% tags=["moral"]
assert measured.shape == (442, 10)
assert all(np.count_nonzero(model.coef_) == 10 for model in ridges.values())
assert np.allclose(ridges[1_000_000].predict(scaled), y.mean(), atol=0.5)

# %% [markdown]
r"""
The last model predicts almost the same score for everybody, and it still asks for all ten measurements.

The square is to blame. The slope of $w^2$ is $2w$, so ridge's pull fades as a weight nears zero, and the faintest pull from the data can balance it. We need a penalty that keeps pulling all the way. Week 5's L1 penalty does: for any positive $w$, however small, the slope of $|w|$ is 1.

> **L1 penalty:** the sum of the weights' absolute values, $\|w\|_1 = |w_1| + \dots + |w_p|$. Ridge's sum of squares, $\|w\|^2$, is the **L2 penalty**.
>
> **Lasso:** linear regression with an L1 penalty.

As usual $\beta = (b, w)$, and the intercept $b$ is not penalised. The lasso's **objective**, the quantity that it minimises, is

$$J(\beta) = \tfrac12 \text{RSS} + \lambda \|w\|_1.$$

RSS is the residual sum of squares, and the half will cancel a 2 when we differentiate. scikit-learn's `Lasso` minimises $J/n$, so its `alpha` is $\lambda/n$. For now we pick $\lambda$ by hand.
"""

# %%
from sklearn.linear_model import Lasso

lasso = Lasso(alpha=2500 / n).fit(features, y)
report("lasso, λ = 2,500", lasso)
for name, weight in zip(names, lasso.coef_):
    print(f"{name:>20} ", "dropped" if weight == 0 else round(weight, 1))

# %% tags=["moral"]
assert 3 <= np.count_nonzero(lasso.coef_) <= 6
short = rmse(score[valid], lasso.predict(scaled[valid]))
full = min(rmse(score[valid], fit.predict(scaled[valid])) for fit in ridges.values())
assert short < 1.1 * full
assert np.corrcoef(features[:, 9], y)[0, 1] > 0.25  # The written question's premise.
assert np.all(np.corrcoef(features.T)[9, [2, 8]] > 0.25)

# %% tags=["claim"]
assert list(np.flatnonzero(lasso.coef_)) == [2, 3, 6, 8]
assert round(100 * (short / full - 1)) == 2

# %% [markdown]
r"""
Six weights are exactly zero. The clinic could take four measurements instead of ten, and on these patients its RMSE would be only 2% above that of our best ridge fit.

> **Sparse model:** one in which many weights are exactly zero. Choosing which features to keep is **feature selection**, and the lasso does it while it fits.

## Why the zeros are exact

Suppose that the lasso's weights come out with $\|w\|_1 = 20$. No other weights with $\|w\|_1 \le 20$ can have a lower RSS, or they would have a lower $J$ too. So the penalty acts as a **budget**: get the lowest RSS that you can afford. A larger $\lambda$ means a smaller budget.

With two features, body mass index and blood sugar, we can draw this. The weights with $|w_1| + |w_2|$ within the budget fill a diamond. For ridge, those with $\sqrt{w_1^2 + w_2^2}$ within the budget fill a circle. Weights with equal RSS lie on an ellipse around the least-squares fit, and a larger ellipse means a higher RSS. So the best affordable fit is where a growing ellipse first touches the shape.

**Predict:** as the diamond shrinks, where on it will the touching point end up?

**Try it:** shrink the budget until the lasso drops blood sugar. Can you make ridge drop it?
"""

# %%
explore.diamond_and_circle()

# %% tags=["moral"]
budgets = range(2, 42, 2)
on_diamond, on_circle = (
    [reading(explore.diamond_and_circle, label, budget=budget) for budget in budgets]
    for label in ("Blood sugar weight: lasso", "ridge")
)
assert on_diamond[:4] == [0] * 4 and on_diamond[-1] > 0 and min(on_circle) > 0

# %% [markdown]
r"""
The diamond's corners stick out, and they lie on the axes, where one weight is zero. A corner can touch ellipses at many different angles, so it stays the answer over a whole range of budgets. A circle has no corners. Its touching point slides smoothly, and lands on an axis only by coincidence.

## The lasso with one weight

Take a single feature column $x$ and no intercept. Call the labels $u$, because later we will put something other than $y$ in their place. Write $a = x^\top x$, and let $z = x^\top u / a$, which is the least-squares weight. Expand the squared error, and complete the square:

$$
\begin{aligned}
\tfrac12\|u - xw\|^2 &= \tfrac12 u^\top u - w\,x^\top u + \tfrac12 a w^2 \\
&= \tfrac12 u^\top u - a z w + \tfrac12 a w^2 \\
&= \tfrac12 a (w - z)^2 + \tfrac12 u^\top u - \tfrac12 a z^2.
\end{aligned}
$$

The last two terms do not depend on $w$, so drop them. Add the penalty $\lambda|w|$, and divide by $a$, which moves no minimum. With $t = \lambda / a$, we must minimise

$$f(w) = \tfrac12 (w - z)^2 + t\,|w|.$$

The first term pulls $w$ towards $z$, the second towards 0.

**Predict:** with $t = 1$ and $z = 0.5$, where will $w$ settle?

**Try it:** slide $z$ from 3 down to $-3$. For which $z$ does the lowest point stick at zero? Then change $t$.
"""

# %%
explore.one_lasso_weight()

# %% tags=["claim"]
assert [
    reading(explore.one_lasso_weight, "lasso weight is", z=z, t=1) for z in (3, 1, 0.5, -1, -3)
] == [2, 0, 0, 0, -2]

# %% [markdown]
r"""
The curve has a kink at zero, and the lowest point stays in the kink while $z$ is between $-t$ and $t$. There is no derivative at the kink, so take the two sides separately.

- For $w > 0$, $|w| = w$ and the slope of $f$ is $w - z + t$. It vanishes at $w = z - t$, which is on this side only if $z > t$.
- For $w < 0$, $|w| = -w$ and the slope is $w - z - t$. It vanishes at $w = z + t$, which is on this side only if $z < -t$.
- If $|z| \le t$, the slope is positive everywhere on the right and negative everywhere on the left. Both sides run downhill to $w = 0$.

> **Soft thresholding:** move $z$ towards zero by the **threshold** $t$, and stop if you reach zero.

$$
S(z, t) = \begin{cases} z - t & \text{if } z > t \\ 0 & \text{if } |z| \le t \\ z + t & \text{if } z < -t \end{cases}
$$

Compare ridge. With $\tfrac12 t w^2$ in place of $t|w|$, the slope is $w - z + tw$, which vanishes at $w = z/(1 + t)$. Ridge divides, and the lasso subtracts. Only subtracting can take a non-zero number to zero.

### Exercise: soft thresholding

Write `soft_threshold(z, t)`. It applies $S$ to every entry of the array `z`. With `t = 1`, the entries `[3, 0.5, -2]` become `[2, 0, -1]`.
"""


# %%
def soft_threshold(z, t):
    """z: shape (m,). t: a number, 0 or more. Returns shape (m,)."""
    # BEGIN SOLUTION
    return np.sign(z) * np.maximum(np.abs(z) - t, 0)
    # END SOLUTION


# %% [markdown]
r"""
**Try it:** your function is the dashed black line on the right. Check that it stays on the green one for every $t$, for negative $z$ as well as positive.
"""

# %%
explore.one_lasso_weight(yours=soft_threshold)

# %% [markdown]
r"""
## Many weights: one at a time

With many features the lasso has no closed form like ridge's, because we do not know in advance which weights sit in their kinks. Plain gradient descent is a poor tool too: its steps hop back and forth over a kink and hardly ever land on zero. But we can solve for one weight exactly, so let's do that over and over.

> **Coordinate descent:** set one coefficient to its best value while the others are held still, then move on to the next. One pass through all of them is a **sweep**.

Let $x_j$ be column $j$ of the design matrix $X$. To update $\beta_j$, first work out what the *other* columns leave unexplained. That is the residual, with column $j$'s contribution added back:

$$u = y - X\beta + x_j \beta_j.$$

As a function of $\beta_j$ alone, $J$ is now $\tfrac12\|u - x_j\beta_j\|^2 + \lambda|\beta_j|$ plus a constant. We have just solved that:

$$\boxed{\beta_j \leftarrow S\!\left(\frac{x_j^\top u}{x_j^\top x_j},\ \frac{\lambda}{x_j^\top x_j}\right)}$$

The intercept $\beta_0 = b$ is not penalised, so its threshold is 0. No update can raise $J$, and there is no learning rate to tune. We will take it on trust that the sweeps approach the true minimum.

### Exercise: the lasso by coordinate descent

Write `lasso_descent(X, y, lam, n_sweeps)`. The first column of `X` is ones, and no column is all zeros. Use `X` and `y` as they come, without centring or scaling them.

1. **Start** with every coefficient at 0, the intercept included.
2. In each sweep, update $\beta_0, \beta_1, \dots, \beta_p$ **in that order**, always using the newest values of the others.
3. Return $\beta$ after **exactly** `n_sweeps` sweeps, whether or not it has settled.

Here $S$ acts on a single number. If your `soft_threshold` needs an array, write the three cases out with `if`.
"""


# %%
def lasso_descent(X, y, lam, n_sweeps):
    """X: shape (n, p + 1). y: shape (n,). lam: 0 or more. Returns beta, shape (p + 1,)."""
    # BEGIN SOLUTION
    beta = np.zeros(X.shape[1])
    for _ in range(n_sweeps):
        for j, column in enumerate(X.T):
            u = y - X @ beta + column * beta[j]
            a = column @ column
            z, t = column @ u / a, 0 if j == 0 else lam / a
            beta[j] = np.sign(z) * np.maximum(np.abs(z) - t, 0)
    return beta
    # END SOLUTION


# %% [markdown]
r"""
`Lasso` uses coordinate descent too. Once your function passes, this cell shows its ten weights closing in on scikit-learn's. Look for a weight that is let in by the first sweep and dropped later, when other features take over its job.
"""

# %%
X = np.c_[np.ones(n), features]
if passed("lasso_descent"):
    table = {f"sweep {k}": lasso_descent(X, y, 2500, k)[1:] for k in (1, 2, 5, 20)}
    table["Lasso"] = lasso.coef_
    print(pd.DataFrame(table, index=names).round(1) + 0)  # + 0 turns -0.0 into 0.0

# %% tags=["moral"]
assert np.allclose(lasso_descent(X, y, 2500, 20), [lasso.intercept_, *lasso.coef_], atol=0.05)

# %% tags=["claim"]
assert np.any((lasso_descent(X, y, 2500, 1)[1:] != 0) & (lasso.coef_ == 0))

# %% [markdown]
r"""
## Follow the weights as λ grows

> **Regularisation path:** the fitted weights, plotted against $\lambda$.

**Predict:** when the lasso drops a feature, can another weight *grow*?

**Try it:** start at the far left and raise $\lambda$. Which two features does the lasso keep longest? Watch HDL, the "good" cholesterol, on the way.
"""

# %%
explore.ridge_and_lasso_paths()

# %% tags=["claim"]
assert "keeps 2 (body mass index, triglycerides)" in readout(explore.ridge_and_lasso_paths, lam=8000)
weak, stronger = (Lasso(alpha=lam / n, max_iter=10_000).fit(features, y).coef_ for lam in (10, 500))
assert abs(stronger[6]) > 1.5 * abs(weak[6]) and weak[7] != 0 and stronger[7] == 0
assert "all but LDL" in readout(explore.ridge_and_lasso_paths, lam=80)
assert reading(explore.ridge_and_lasso_paths, "lasso keeps", lam=100) == 10

# %% tags=["moral"]
assert reading(explore.ridge_and_lasso_paths, "Ridge keeps", lam=1e5) == 10
assert reading(explore.ridge_and_lasso_paths, "lasso keeps", lam=20_000) == 0
spent = [np.abs(Lasso(alpha=lam / n).fit(features, y).coef_).sum() for lam in np.geomspace(200, 1e5, 12)]
assert spent == sorted(spent, reverse=True)

# %% [markdown]
r"""
Ridge's weights fade together. The lasso's reach zero one after another, with triglycerides and body mass index the last to go. The total $\|w\|_1$ never rises, but a single weight can: HDL's grows in size as it takes over from related blood tests that are being dropped. A dropped feature can even come back for a while: the read-out shows LDL returning at $\lambda = 100$.

Where does the path end? With all the weights at zero, the best intercept is the mean label $\bar y$, so $u = y - \bar y$ for every weight. Weight $j$ stays at zero if $|z| \le t$, that is, if

$$\frac{|x_j^\top (y - \bar y)|}{x_j^\top x_j} \le \frac{\lambda}{x_j^\top x_j}.$$

If this holds for every feature, no update moves anything, and we are at the minimum.

### Exercise: the end of the path

Write `lasso_lambda_max(X, y)`. It returns the smallest $\lambda$ at which all the lasso's weights are zero, for $J = \tfrac12\text{RSS} + \lambda\|w\|_1$. The first column of `X` is ones. Use the other columns as they come: they need not be standardised.
"""


# %%
def lasso_lambda_max(X, y):
    """X: shape (n, p + 1). y: shape (n,). Returns a single number."""
    # BEGIN SOLUTION
    # The column of ones can stay in: its product with the centred labels is 0.
    return np.max(np.abs(X.T @ (y - y.mean())))
    # END SOLUTION


# %% [markdown]
r"""
This number tells you where to start a search for $\lambda$, since every larger value gives the same model. Let's ask scikit-learn what happens just above it and just below.
"""

# %%
if passed("lasso_lambda_max"):
    for lam in np.array([1.05, 0.95]) * lasso_lambda_max(X, y):
        model = Lasso(alpha=lam / n).fit(features, y)
        print(f"λ = {lam:,.0f} keeps", names[model.coef_ != 0].tolist())

# %% tags=["moral"]
above, below = (Lasso(alpha=k * lasso_lambda_max(X, y) / n).fit(features, y) for k in (1.05, 0.95))
assert not above.coef_.any() and below.coef_.any()

# %%
quiz("lasso_zeros")

# %% [markdown]
r"""
## Where the lasso is erratic

It is tempting to read the kept features as "the ones that matter". Let's test that on house prices, with two features that say nearly the same thing: how many cars the garage holds, and its area. Their correlation is 0.89. We fit the lasso, with $\lambda = 80$, to 40 different samples of 30 houses.
"""

# %%
houses = datasets.houses()
garage = houses[["garage_cars", "garage_area"]].to_numpy()
price = houses["sale_price"].to_numpy() / 10_000  # in units of 10,000 dollars

# %%
rng, kept = np.random.default_rng(0), []
for _ in range(40):
    rows = rng.choice(len(houses), 30, replace=False)
    pair = StandardScaler().fit_transform(garage[rows])
    model = Lasso(alpha=80 / 30).fit(pair, price[rows])
    kept.append((model.coef_ != 0).tolist())
print("cars only:", kept.count([True, False]), "  area only:", kept.count([False, True]))
print("both:", kept.count([True, True]), "  neither:", kept.count([False, False]))

# %% tags=["moral"]
assert round(np.corrcoef(garage.T)[0, 1], 2) == 0.89
assert min(kept.count([True, False]), kept.count([False, True])) >= 4

# %% [markdown]
r"""
Many samples say that only the cars count, and many others that only the area does. To see why, imagine two identical columns. Weights of $(4, 0)$, $(2, 2)$ and $(0, 4)$ make the same predictions, and all have $\|w\|_1 = 4$. The lasso has no preference. When the columns are only nearly identical, the noise in the sample casts the deciding vote. **A zero weight does not show that a feature is unrelated to the label.**

A second trouble comes with more features than rows. Here are just 12 meat samples from week 3, each with its fat content and the light it absorbs at 100 wavelengths. Coordinate descent crawls on columns as alike as these, so we use `LassoLars`, which solves the same lasso by another method.
"""

# %%
from sklearn.linear_model import LassoLars

meat = datasets.meat().iloc[np.random.default_rng(0).permutation(215)[:12]]
spectra = StandardScaler().fit_transform(meat.filter(like="x_"))  # the 100 wavelengths
fat = meat["fat"]
for lam in (10, 0.1, 0.001, 0.0001, 0.00001):
    model = LassoLars(alpha=lam / 12).fit(spectra, fat)
    print(f"λ = {lam:8.5f} keeps {np.count_nonzero(model.coef_):2} of 100 wavelengths")

# %% tags=["moral"]
counts = [np.count_nonzero(LassoLars(alpha=10.0**k / 12).fit(spectra, fat).coef_) for k in range(-5, 2)]
assert max(counts) <= 11

# %% tags=["claim"]
assert counts[0] == 11

# %% [markdown]
r"""
However weak the penalty, the count stops at 11. With the intercept, 11 independent columns can already produce any 12 predictions, so a twelfth is a combination of them. Weight can then be traded among the twelve, with no change in the predictions and no rise in $\|w\|_1$, until one of them is zero. When the lasso has a single solution, it keeps fewer than $n$ features, however many are useful.

## The elastic net

Ridge has neither trouble. It does care how a weight is split: $(2, 2)$ has $\|w\|^2 = 8$, against 16 for $(4, 0)$. So let's use some of each penalty.

> **Elastic net:** linear regression with both penalties. The **mix** $\rho$, from 0 to 1, is the share given to L1.

$$J(\beta) = \tfrac12\text{RSS} + \lambda\Big[\rho\,\|w\|_1 + \frac{1 - \rho}{2}\,\|w\|^2\Big]$$

At $\rho = 1$ this is the lasso. At $\rho = 0$ it is $\tfrac12(\text{RSS} + \lambda\|w\|^2)$, exactly half of the $J$ that we minimised in week 3. Halving a function does not move its minimum, so that is the same ridge with the same $\lambda$.

**Predict:** at $\rho = 0.9$ the penalty is still nine-tenths lasso. Will that change much for the garages?

**Try it:** each mark on the left is one of our 40 samples. Lower $\rho$ to 0.9, and see how many still drop a feature. Then go on until none does.
"""

# %%
explore.elastic_net_mix()

# %% tags=["moral"]
dropping, gap = (
    [reading(explore.elastic_net_mix, label, rho=rho) for rho in (1, 0.9, 0)]
    for label in ("drop a feature:", "two weights:")
)
assert dropping[0] == 40 - kept.count([True, True]) > 20
assert 0.7 * dropping[0] > dropping[1] > dropping[2] == 0 and gap[0] > gap[1] > gap[2]
assert reading(explore.elastic_net_mix, "drop a feature:", rho=0.5) < 10

# %% tags=["claim"]
assert dropping[:2] == [24, 6]

# %% [markdown]
r"""
At $\rho = 1$ most marks lie on an axis. Those choices were near ties, so a little L2 goes a long way: at $\rho = 0.9$, only 6 samples drop a feature, instead of 24. As $\rho$ falls further the marks gather on the diagonal, where the two features share the weight. The L1 part still supplies the kink, so zeros remain possible for any $\rho > 0$.

The elastic net also lifts the limit of 11 wavelengths. Here are both models at $\lambda = 5$. In scikit-learn's `ElasticNet`, `alpha` is again $\lambda/n$, and $\rho$ is called `l1_ratio`.
"""

# %%
from sklearn.linear_model import ElasticNet

spiky = LassoLars(alpha=5 / 12).fit(spectra, fat)
smooth = ElasticNet(alpha=5 / 12, l1_ratio=0.5, max_iter=50_000).fit(spectra, fat)

# %%
fig, panels = plt.subplots(1, 2, figsize=(8, 2.8), layout="constrained")
for panel, name, model in zip(panels, ["lasso", "elastic net"], [spiky, smooth]):
    panel.vlines(np.linspace(850, 1050, 100), 0, model.coef_, color="C2")
    panel.axhline(0, color="0.8", linewidth=1)
    panel.set(title=f"{name}: {np.count_nonzero(model.coef_)} kept",
              xlabel="wavelength (nm)", ylabel="weight (percent fat)")
plt.show()
# Figure: Weights for the 12 meat samples, on different vertical scales. The lasso has a few
# tall spikes. The elastic net spreads small weights over bands of neighbouring wavelengths.

# %% tags=["moral"]
assert np.count_nonzero(spiky.coef_) <= 5 and np.count_nonzero(smooth.coef_) > 12
assert np.abs(spiky.coef_).max() > 2 * np.abs(smooth.coef_).max()

# %% tags=["claim"]
assert 0 < np.count_nonzero(np.diff(smooth.coef_ == 0)) <= 8

# %% [markdown]
r"""
### Exercise: the elastic-net objective

Write `elastic_net_objective(X, y, beta, lam, rho)`. It returns the elastic net's $J(\beta)$, exactly as written above, with nothing divided by $n$. The first column of `X` is ones, and `beta[0]` is the intercept.
"""


# %%
def elastic_net_objective(X, y, beta, lam, rho):
    """X: shape (n, p + 1). y: shape (n,). beta: shape (p + 1,). Returns a single number."""
    # BEGIN SOLUTION
    residuals, w = y - X @ beta, beta[1:]
    penalty = rho * np.sum(np.abs(w)) + (1 - rho) / 2 * (w @ w)
    return residuals @ residuals / 2 + lam * penalty
    # END SOLUTION


# %% [markdown]
r"""
## What to pass as `alpha`

The same `alpha` means different things to different classes in scikit-learn. With the elastic net's $J$:

| Class | Minimises | For our $\lambda$ and $\rho$, pass |
|---|---|---|
| `Ridge` | $2J$, with $\rho = 0$ | `alpha=lam` |
| `Lasso` | $J/n$, with $\rho = 1$ | `alpha=lam / n` |
| `ElasticNet` | $J/n$ | `alpha=lam / n, l1_ratio=rho` |

Your function can test the last row. Back on the diabetes data, with $\lambda = 300$ and $\rho = 0.5$, the right `alpha` should give the lowest $J$.
"""

# %%
alphas = {"λ / 2n": 300 / (2 * n), "λ / n": 300 / n, "2λ / n": 600 / n, "λ": 300}
if passed("elastic_net_objective"):
    for name, alpha in alphas.items():
        model = ElasticNet(alpha=alpha, l1_ratio=0.5).fit(features, y)
        beta = np.r_[model.intercept_, model.coef_]
        J = elastic_net_objective(X, y, beta, 300, 0.5)
        print(f"alpha = {name:6}  J = {J:,.0f}")

# %% tags=["moral"]
nets = [ElasticNet(alpha=alpha, l1_ratio=0.5).fit(features, y) for alpha in alphas.values()]
costs = [elastic_net_objective(X, y, np.r_[net.intercept_, net.coef_], 300, 0.5) for net in nets]
assert np.argmin(costs) == 1

# %% [markdown]
r"""
## Which penalty should you use?

It depends on the true weights, so let's simulate data where we know them. Of 80 independent features, either 3 are useful, with large weights, or all 80 are, with small ones. The noise has standard deviation 1, so no model can expect an RMSE below 1.

The classes ending in `CV` choose their own `alpha` by cross-validation on the training rows, as in week 4.
"""

# %%
from sklearn.linear_model import ElasticNetCV, LassoCV, LinearRegression, RidgeCV

models = {
    "none": LinearRegression(tol=0),  # tol=0 asks for the exact fit
    "ridge": RidgeCV(alphas=np.logspace(0, 3, 10)),
    "lasso": LassoCV(alphas=10, eps=0.01),  # 10 values, down to 1% of the path's end
    "elastic net": ElasticNetCV(alphas=10, eps=0.01, l1_ratio=0.5, max_iter=10_000),
}


# %%
def contest(n, useful, rng):
    w = np.zeros(80)
    w[:useful] = 2 / np.sqrt(useful)  # so y varies as much, however many are useful
    X = rng.normal(size=(n + 2000, 80))  # n rows to train on, and 2,000 to test
    y = X @ w + rng.normal(size=n + 2000)
    fits = [model.fit(X[:n], y[:n]) for model in models.values()]
    return [rmse(y[n:], fit.predict(X[n:])) for fit in fits]


# %% [markdown]
r"""
**Predict:** with only 100 rows, which penalty will win in each case? The table shows the test RMSE, averaged over three simulations.
"""

# %%
rng, errors = np.random.default_rng(0), {}
for rows, useful in [(100, 3), (100, 80), (2000, 80)]:
    repeats = [contest(rows, useful, rng) for _ in range(3)]
    errors[f"{rows} rows, {useful} useful"] = np.mean(repeats, axis=0)
print(pd.DataFrame(errors, index=list(models)).round(2))

# %% tags=["moral"]
few, many, plenty = errors.values()
assert few[2] < few[3] < few[1] < few[0] and many[1] < many[3] < many[2] < many[0]
assert np.ptp(plenty) < 0.03

# %% [markdown]
r"""
The lasso wins when few features matter, and ridge wins when they all matter a little. The elastic net comes second both times. With plenty of rows, the choice makes almost no difference.

| Your situation | Try first |
|---|---|
| Far more rows than features | no penalty, or a light ridge |
| Many features that each help a little | ridge |
| A few useful features, or you need a short list | lasso |
| A list that keeps correlated features together, or is longer than $n$ | elastic net |

With real data you seldom know which situation you are in, so let cross-validation choose between them.
"""

# %%
quiz("choosing_a_penalty")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_lasso_drops_a_useful_feature"

# %% [markdown]
r"""
## Summary

- The lasso minimises $\tfrac12\text{RSS} + \lambda\|w\|_1$. The penalty's pull does not fade near zero, so weights can be exactly zero.
- With one weight, the answer is soft thresholding. Coordinate descent applies it to each weight in turn.
- Along the path, ridge keeps every feature. The lasso drops them, until none is left.
- The lasso chooses erratically among correlated features, and keeps fewer features than there are rows. The elastic net adds an L2 penalty, which shares the weight out.
- Standardise first, choose $\lambda$ and $\rho$ by cross-validation, and remember that `Lasso` and `ElasticNet` take `alpha` $= \lambda/n$.

## Going further: choosing λ and ρ together

**Time:** about 10 minutes.

The mix is a hyperparameter like $\lambda$, so one search can choose both. Here we predict the logarithm of house price from 25 features and only 40 houses. As in week 4, a pipeline standardises inside each fold, and `GridSearchCV` tries every pair of settings.
"""

# %%
from sklearn.model_selection import GridSearchCV
from sklearn.pipeline import Pipeline

details = houses.select_dtypes("number").drop(columns="sale_price").to_numpy()
seen, unseen = np.split(np.random.default_rng(0).permutation(len(houses)), [40])

# %%
pipeline = Pipeline([("scale", StandardScaler()), ("net", ElasticNet(max_iter=10_000))])
grid = {"net__alpha": [0.01, 0.03, 0.1, 0.3, 1], "net__l1_ratio": [0.1, 0.5, 1]}
search = GridSearchCV(pipeline, grid, cv=5, scoring="neg_mean_squared_error")

# %%
log_price = np.log(price)
for name, model in [("no penalty", LinearRegression(tol=0)), ("elastic net", search)]:
    y_hat = model.fit(details[seen], log_price[seen]).predict(details[unseen])
    print(f"{name:12} test RMSE {rmse(log_price[unseen], y_hat):.2f} (log price)")
print("chosen:", search.best_params_)

# %% tags=["moral"]
plain = LinearRegression(tol=0).fit(details[seen], log_price[seen])
assert details.shape[1] == 25
assert rmse(log_price[unseen], y_hat) < rmse(log_price[unseen], plain.predict(details[unseen]))

# %% tags=["claim"]
assert search.best_params_["net__l1_ratio"] == 0.1

# %% [markdown]
r"""
The penalty lowers the test error, and the test houses played no part in choosing it. This search chose $\rho = 0.1$, close to ridge. Another 40 houses might choose differently, so do not read much into the mix itself.
"""

# %% [markdown]
r"""
## Going further: the α in other books

**Time:** about 5 minutes.

Many books write the objective as $\text{MSE} + \alpha \cdot \text{penalty}$, where the mean squared error (MSE) is $\text{RSS}/n$. To convert, call the square bracket in the elastic net's $J$ the penalty, and multiply $J$ by $2/n$:

$$\frac{2}{n}J = \text{MSE} + \frac{2\lambda}{n} \cdot \text{penalty}.$$

So their $\alpha$ is $2\lambda/n$, which is twice the `alpha` of `Lasso` and `ElasticNet`. If a book's ridge penalty is $\|w\|^2$, without our half, its $\alpha$ is $\lambda/n$. Before you copy a penalty strength from anywhere, find out which objective it belongs to.
"""
