# %% [markdown]
r"""
# Week 3: Overfitting and ridge regression

A model can fit its training data beautifully and be useless on anyone new. This week you will watch that happen, work out why, and cure it with one small change to the normal equation.

By the end you can:

- fit curves with a linear model, and tell overfitting from underfitting;
- split a model's error into bias, variance and noise;
- derive ridge regression, write it yourself, and say what its penalty strength $\lambda$ does.

**Time:** about 90 minutes.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## How tall is a 20-year-old?

Suppose you could measure only 20 people between the ages of 2 and 25, and had to predict everyone else's height from their age. We can try it with a US health survey. We shuffle the rows, train on the first 20, and keep 2,000 others as a test set.
"""

# %%
people = datasets.heights().query("age_years <= 25")
people = people.iloc[np.random.default_rng(19).permutation(len(people))]
age, height = people["age_years"].to_numpy(), people["height_cm"].to_numpy()
row_numbers = np.arange(len(people))
train, test = row_numbers[:20], row_numbers[-2000:]

# %% [markdown]
r"""
Children grow fast and then stop, so a straight line will not do. A polynomial can bend:

$$\hat y = b + w_1 x + w_2 x^2 + \dots + w_d x^d.$$

Its **degree** $d$ is the highest power. A higher degree allows more bends, so surely a higher degree is better. Let's fit degrees 1, 2 and 10 by least squares. NumPy's `Polynomial.fit` returns a curve that you can call like a function.
"""

# %%
from numpy.polynomial import Polynomial

fits = {d: Polynomial.fit(age[train], height[train], d, domain=(2, 25)) for d in (1, 2, 10)}

# %%
ages = np.linspace(2, 25, 300)
fig, panels = plt.subplots(1, 3, figsize=(8, 2.8), sharey=True)
for panel, (d, fit) in zip(panels, fits.items()):
    panel.plot(age[train], height[train], "C0o", ages, fit(ages), "C2")
    panel.set(title=f"degree {d}", xlabel="age (years)", ylim=(60, 220))
panels[0].set_ylabel("height (cm)")
plt.show()
# Figure: Three fits to the same 20 people. The line misses the bend, the parabola follows it,
# and the degree-10 curve weaves between the points and shoots off the chart.

# %% [markdown]
r"""
Degree 10 passes closest to the points. Now score each fit twice: on the 20 people it has seen, and on the 2,000 it has not. The score is the root mean squared error (RMSE), the size of a typical miss.
"""


# %%
def rmse(y, y_hat):
    return np.sqrt(np.mean((y - y_hat) ** 2))


for d, fit in fits.items():
    seen, unseen = rmse(height[train], fit(age[train])), rmse(height[test], fit(age[test]))
    print(f"degree {d:2}: training RMSE {seen:4.1f} cm, test RMSE {unseen:5.1f} cm")
print(f"degree 10 predicts {fits[10](20):.0f} cm at age 20, and {fits[10](25):,.0f} cm at 25")

# %% tags=["moral"]
seen = {d: rmse(height[train], fit(age[train])) for d, fit in fits.items()}
unseen = {d: rmse(height[test], fit(age[test])) for d, fit in fits.items()}
assert seen[1] > seen[2] > seen[10]
assert unseen[2] < min(unseen[1], unseen[10])

# %% tags=["claim"]
assert round(seen[10]) == 5 and 300 < unseen[10] < 400 and round(unseen[2], 1) == 8.3
assert round(fits[10](20)) == 16 and fits[10](25) < 0 and age[train].max() == 24
assert unseen[1] < seen[1] and unseen[2] < seen[2]
squares = (height[test] - fits[10](age[test])) ** 2
assert squares[age[test] == 25].sum() > 0.9 * squares.sum()

# %% [markdown]
r"""
Degree 10 misses its own 20 people by about 5 cm, but its test RMSE is over 3 metres. Most of that comes from age 25, just one year past our oldest person. It fails between the points too: its 20-year-old is the height of a doll. (The other two fits happen to score better on the test set than in training. With only 20 people, that is chance.)

People of the same age differ in height for reasons that age cannot explain. We call those differences **noise**. The curve bent itself to fit the noise of these 20 people, and the next person's noise is different.

> **Overfitting:** the model fits the noise in its training set. Training error is low, and test error is much higher.
>
> **Underfitting:** the model is too stiff to follow the real pattern. Both errors are high, as they are for the line.

## A curve is still a linear model

The polynomial is curved in $x$, but it is a plain weighted sum of $1, x, x^2, \dots, x^d$. Treat each power as a feature, give it a column in the design matrix $X$, and we are back at $\hat y = X\beta$. Here $\beta = (b, w)$ holds the intercept and then the weights. "Linear model" means linear in $\beta$.

### Exercise: polynomial features

Write `polynomial_design(x, degree)`. It returns one row for each value in `x`, holding that value's powers from 0 to `degree`, in rising order. With degree 3, the value 2 becomes the row `[1, 2, 4, 8]`.
"""


# %%
def polynomial_design(x, degree):
    """x: shape (n,). degree: an integer, 0 or more. Returns shape (n, degree + 1)."""
    # BEGIN SOLUTION
    return x[:, None] ** np.arange(degree + 1)
    # END SOLUTION


# %% [markdown]
r"""
Powers grow quickly: $25^{10}$ has 14 digits. So the explorers first rescale age to a number $x$ between $-1$ and $1$, as `domain=(2, 25)` did above. The least-squares curve stays the same, and the arithmetic stays accurate.

**Predict:** as the degree rises, can the training error ever go up? Will degree 10 still fail with 1,000 people?

**Try it:** with 20 people, raise the degree until the test error starts to climb. Then go to degree 10, and add people until it beats the parabola's 8.3 cm. If your function is right, its dashed curve lies on the green one.
"""

# %%
explore.polynomial_degree(yours=polynomial_design)

# %% tags=["claim"]
assert len(str(25**10)) == 14
by_degree = [reading(explore.polynomial_degree, "Test RMSE", degree=d, n=20) for d in range(11)]
assert by_degree[2] == min(by_degree) == round(unseen[2], 1)
assert by_degree[10] == round(unseen[10], 1)
assert max(by_degree[2:6]) <= 8.5 and by_degree[5:] == sorted(by_degree[5:]) and by_degree[6] > 9

# %% tags=["moral"]
by_degree = [reading(explore.polynomial_degree, "Training RMSE", degree=d) for d in range(11)]
assert by_degree == sorted(by_degree, reverse=True)
assert reading(explore.polynomial_degree, "Test RMSE", degree=10, n=1000) < unseen[2]

# %% [markdown]
r"""
Training error never rises. A degree-10 polynomial can copy any degree-9 one by setting $w_{10} = 0$, so its best fit is at least as close. That is why training error cannot choose a model for you: it always votes for the most flexible one. With these 20 people, test error falls until degree 2, stays level until 5, and then climbs.

> **Degrees of freedom:** how many numbers the fit is free to choose. A polynomial of degree $d$ has $d + 1$.

Eleven free numbers are too many for 20 people, but harmless for 1,000. To see that in one picture, fix the degree at 10 and plot both errors against the size of the training set. This is a **learning curve**. One training set can be lucky, as the explorer's 30 people were. So we draw 50 sets of each size, and plot the median errors.
"""


# %%
def errors_at(n, rng):
    rows = rng.choice(row_numbers[:-2000], n, replace=False)  # never a test row
    fit = Polynomial.fit(age[rows], height[rows], 10)
    return rmse(height[rows], fit(age[rows])), rmse(height[test], fit(age[test]))


# %%
rng, sizes = np.random.default_rng(0), [30, 50, 100, 300, 1000]
errors = [[errors_at(n, rng) for _ in range(50)] for n in sizes]
curve = np.median(errors, axis=1)  # a row for each size: training RMSE, test RMSE

# %%
plt.semilogx(sizes, curve[:, 0], "o-", label="training")
plt.semilogx(sizes, curve[:, 1], "s--", label="test")
plt.xticks(sizes, sizes)
plt.gca().set(xlabel="people in the training set", ylabel="RMSE (cm)", ylim=(0, None))
plt.legend()
plt.show()
# Figure: A learning curve for degree 10. As people are added, test error falls and training
# error rises, until they meet near 8 cm.

# %% tags=["moral"]
assert np.all(np.diff(curve[:, 1]) < 0) and curve[0, 0] < curve[2, 0] < curve[-1, 0]
assert curve[0, 1] - curve[0, 0] > 3 and np.all(np.abs(curve[-1] - 8) < 0.7)
# The mean height at each age is the best that any function of age can do on these rows.
assert round(rmse(height, people.groupby("age_years")["height_cm"].transform("mean"))) == 8

# %% tags=["claim"]
assert np.all(np.diff(curve[:, 0]) > 0)
assert reading(explore.polynomial_degree, "Test RMSE", degree=10, n=30) < curve[0, 1] - 2

# %% [markdown]
r"""
A wide gap between the curves means overfitting, and more data will close it. Once they meet, more data has little left to give. What remains is underfitting, or noise. Here it is noise: even people of the same age differ from their mean height by about 8 cm.
"""

# %%
quiz("overfitting")

# %% [markdown]
r"""
## Where the error comes from

With real people we never know the true curve. In a simulation we do, because we wrote it. Read this function before you run it. What is the true model, and how large is the noise?
"""

# %%
x = np.linspace(-1, 1, 20)


def simulate_labels(rng):
    return 1 - 3 * x + 4 * x**3 + rng.normal(0, 0.5, size=20)


# %% [markdown]
r"""
Everything before the random term is the truth: $f(x) = 1 - 3x + 4x^3$, a cubic with no $x^2$ term. The noise $\varepsilon$ has mean 0 and standard deviation $\sigma = 0.5$, so the mean of its square is $\sigma^2 = 0.25$.

Each call gives new labels for the same 20 values of $x$, and so a new fit. Those fits can be wrong in two ways.

> **Bias:** how far the average fit is from the truth.
>
> **Variance:** how much the fit changes from one training set to the next.

**Predict:** which will be large for a straight line, bias or variance? And for degree 10?

**Try it:** find the lowest degree whose average fit lies on the true curve. What changes beyond it?
"""

# %%
explore.bias_and_variance()

# %% tags=["moral"]
bias, spread, total = (
    [reading(explore.bias_and_variance, label, degree=d) for d in range(11)]
    for label in ("Squared bias", "variance", "test error")
)
assert min(bias[:3]) > 0.3 and max(bias[3:]) == 0 and bias[1] > 10 * spread[1]
assert spread == sorted(spread) and np.argmin(total) == 3
assert np.allclose(spread, 0.25 * np.arange(1, 12) / 20, atol=0.012)
assert np.allclose(total, np.add(bias, spread) + 0.25, atol=0.016)

# %% [markdown]
r"""
The straight lines agree with each other, and all are wrong in the same way: high bias, low variance. At degree 3 the bias disappears, because the truth is a cubic. Each further degree has no bias left to remove, and only adds variance.

This is the **bias-variance trade-off**. Flexibility lowers bias and raises variance, and the best model balances the two. Underfitting is too much bias; overfitting is too much variance.

Why do the read-out's three parts add up to the test error? Pick one value of $x$, where the truth is $f$ and a new label is $y = f + \varepsilon$. The prediction $\hat y$ there changes from fit to fit; call its average $\bar f$. Add and subtract $\bar f$, and the residual splits into a fixed gap $g$, this fit's scatter $s$, and the noise:

$$y - \hat y = \underbrace{(f - \bar f)}_{g} + \underbrace{(\bar f - \hat y)}_{s} + \varepsilon.$$

Square both sides:

$$(y - \hat y)^2 = g^2 + s^2 + \varepsilon^2 + 2gs + 2g\varepsilon + 2s\varepsilon.$$

Now average over training sets and new labels. That average is written $E[\cdot]$, for "expected value". The last three terms vanish:

- $E[gs] = g\,E[s] = 0$, because $g$ is a constant and $\hat y$ averages to $\bar f$.
- $E[g\varepsilon] = g\,E[\varepsilon] = 0$, because the noise has mean 0.
- $E[s\varepsilon] = 0$, because a new label's noise is independent of the training set: whatever $s$ is, $\varepsilon$ still averages to 0.

The squares remain:

$$E\big[(y - \hat y)^2\big] = \underbrace{(f - \bar f)^2}_{\text{bias}^2} + \underbrace{E\big[(\hat y - \bar f)^2\big]}_{\text{variance}} + \underbrace{\sigma^2}_{\text{noise}}.$$

The explorer averages each part over the 20 values of $x$, so its test error is a mean squared error (MSE).

### Exercise: measure bias and variance

Write `bias_variance(predictions, truth)`. Each row of `predictions` comes from one of $m$ fits, and each column belongs to one of $n$ points. Work out the squared bias and the variance at each point, with $E$ as a plain mean over the fits (divide by $m$). Then average each of the two over the points.
"""


# %%
def bias_variance(predictions, truth):
    """predictions: shape (m, n). truth: shape (n,). Returns (squared bias, variance)."""
    # BEGIN SOLUTION
    average_fit = predictions.mean(axis=0)
    squared_bias = np.mean((truth - average_fit) ** 2)
    variance = np.mean((predictions - average_fit) ** 2)
    return squared_bias, variance
    # END SOLUTION


# %% [markdown]
r"""
Try it on 500 straight lines, each fitted to its own training set. You should get close to the explorer's read-out for degree 1.
"""

# %%
rng = np.random.default_rng(1)
line_fits = [Polynomial.fit(x, simulate_labels(rng), 1) for _ in range(500)]
lines = np.array([fit(x) for fit in line_fits])  # shape (500, 20)
if passed("bias_variance"):
    squared_bias, variance = bias_variance(lines, 1 - 3 * x + 4 * x**3)
    print(f"squared bias {squared_bias:.2f}, variance {variance:.2f}")

# %% tags=["moral"]
assert np.allclose(bias_variance(lines, 1 - 3 * x + 4 * x**3), (bias[1], spread[1]), atol=0.012)

# %% [markdown]
r"""
## Ridge regression: charge for large weights

More data lowers variance, but often there is no more to be had. So go back to our 20 people, and look at how the degree-10 curve makes its swings. Here are its coefficients and the parabola's, for the rescaled age, intercept first.
"""

# %%
for d in (2, 10):
    print(f"degree {d:2}:", *fits[d].coef.round().astype(int))

# %% tags=["moral"]
assert np.abs(fits[10].coef).max() > 1000 > 200 > np.abs(fits[2].coef).max()

# %% tags=["claim"]
assert fits[10].coef.min() < -10_000 and fits[10].coef.max() > 10_000 and height[train].max() < 200

# %% [markdown]
r"""
To predict heights below 200 cm, degree 10 uses weights of over 10,000, with opposite signs. They nearly cancel at the training points, and fail to cancel elsewhere. Least squares allows this because large weights cost it nothing. Let's make them cost something.

> **Regularisation:** any change to training that holds a model back from fitting noise.
>
> **Ridge regression:** regularisation that adds the squared weights to the residual sum of squares (RSS). The **penalty strength** $\lambda \ge 0$ sets their price.

Training now minimises this total, which we call $J$:

$$J(\beta) = \underbrace{\|y - X\beta\|^2}_{\text{RSS}} + \lambda \underbrace{\|w\|^2}_{w_1^2 + \dots + w_p^2}$$

The intercept $b$ is not charged. It only moves the curve up or down, so it causes no swings, and we have no reason to pull heights towards 0 cm.

**Predict:** what will the curve look like when $\lambda$ is huge?

**Try it:** find the $\lambda$ with the lowest test error. Then drag to the far right.
"""

# %%
explore.ridge_penalty()

# %% tags=["claim"]
penalties = 10.0 ** np.arange(-8, 4.5, 0.5)
by_lam = [reading(explore.ridge_penalty, "Test RMSE", lam=lam) for lam in penalties]
assert reading(explore.ridge_penalty, "Test RMSE", lam=0.1) == min(by_lam) == 8.5
assert by_lam[0] > 300

# %% tags=["moral"]
by_lam = [reading(explore.ridge_penalty, "Training RMSE", lam=10.0**k) for k in range(-8, 5)]
assert by_lam == sorted(by_lam)
assert reading(explore.ridge_penalty, "Test RMSE", lam=0.1) < min(unseen[10], 12)
assert reading(explore.ridge_penalty, "Largest weight", lam=1e4) <= 0.1
assert abs(reading(explore.ridge_penalty, "Intercept", lam=1e4) - height[train].mean()) < 1

# %% [markdown]
r"""
At $\lambda = 0$ ridge is least squares, and the far left is close to that. At $\lambda = 0.1$ the test RMSE is only 8.5 cm, with the same degree and the same 20 people. We accepted a little bias and removed a great deal of variance. With a huge $\lambda$ the weights shrink almost to zero, and only the intercept is left: a flat line at the mean training height.

Neither RMSE includes the penalty, which is only a device for choosing $\beta$. Once $\beta$ is chosen, we judge it by its predictions alone.

## Solving for the ridge coefficients

Let $D$ be the identity matrix with its top-left entry set to 0. Then $D\beta = (0, w)$, so $\|w\|^2 = \beta^\top D \beta$. Expand the RSS as in week 2, and add the penalty:

$$J(\beta) = y^\top y - 2\beta^\top X^\top y + \beta^\top X^\top X \beta + \lambda\, \beta^\top D \beta.$$

The first three terms have the same gradient as last week. For a symmetric matrix $A$, the gradient of $\beta^\top A \beta$ is $2A\beta$, and $D$ is symmetric:

$$\nabla J = -2X^\top y + 2X^\top X\beta + 2\lambda D\beta.$$

Set it to zero, divide by 2, and collect the terms in $\beta$:

$$\boxed{(X^\top X + \lambda D)\,\beta = X^\top y}$$

This is the normal equation, with $\lambda$ added to every diagonal entry but the first.

### Exercise: ridge regression

Write `ridge_fit(X, y, lam)`. It returns the $\beta$ that minimises $\text{RSS} + \lambda\|w\|^2$. The first column of `X` is already ones, and its coefficient is not penalised. (We write `lam` because `lambda` is a Python keyword.)
"""


# %%
def ridge_fit(X, y, lam):
    """X: shape (n, p + 1). y: shape (n,). lam: 0 or more. Returns beta, shape (p + 1,)."""
    # BEGIN SOLUTION
    D = np.eye(X.shape[1])
    D[0, 0] = 0
    return np.linalg.solve(X.T @ X + lam * D, X.T @ y)
    # END SOLUTION


# %% [markdown]
r"""
**Try it:** your fit is the dashed curve. Does it stay on the green one all the way to the far right? A penalised intercept would drag it off the bottom of the chart.
"""

# %%
explore.ridge_penalty(yours=ridge_fit)

# %% tags=["claim"]
design = polynomial_design((age[train] - 13.5) / 11.5, 10)
all_penalised = np.linalg.solve(design.T @ design + 1e4 * np.eye(11), design.T @ height[train])
assert np.abs(all_penalised).sum() < 60

# %% [markdown]
r"""
## Ridge always has exactly one answer

The normal equation has many solutions when columns are dependent. The ridge equation has exactly one, for any $X$ with its column of ones and any $\lambda > 0$. As in week 2, it is enough to show that its matrix sends no non-zero vector to zero. Take any non-zero vector $v = (v_0, u)$, split like $\beta$ into a first entry and the rest:

$$v^\top (X^\top X + \lambda D)\, v = \|Xv\|^2 + \lambda \|u\|^2.$$

If $u \ne 0$, the second term is positive. If $u = 0$, then $Xv$ is $v_0$ times the column of ones, so the first term is $n v_0^2$, which is positive. Either way the left side is positive, so $(X^\top X + \lambda D)\,v$ cannot be zero. The same positive amount is what a step $v$ away from the solution adds to $J$, so the solution is the lowest point.

Let's test that on the worst case, the same column twice. In scikit-learn, ridge is `Ridge`, and $\lambda$ is called `alpha`. It adds the intercept itself, so it gets no column of ones.
"""

# %%
from sklearn.linear_model import LinearRegression, Ridge

once = age[train].reshape(20, 1)
twice = np.hstack([once, once])
print("least squares, age once:", LinearRegression().fit(once, height[train]).coef_.round(3))
print("Ridge, age twice:       ", Ridge(alpha=1).fit(twice, height[train]).coef_.round(3))
if passed("ridge_fit"):
    beta = ridge_fit(np.array([[1.0, a, a] for a in age[train]]), height[train], 1)
    print("yours, age twice:       ", np.round(beta[1:], 3))

# %% tags=["moral"]
slope = LinearRegression().fit(once, height[train]).coef_[0]
shared = Ridge(alpha=1).fit(twice, height[train]).coef_
assert np.allclose(shared, slope / 2, rtol=0.01) and np.all(shared < slope / 2)
assert np.allclose(ridge_fit(np.c_[np.ones(20), twice], height[train], 1)[1:], shared)

# %% [markdown]
r"""
Ridge gives each copy the same weight, just under half of the slope. Any two weights with the same sum make the same predictions, so the RSS cannot choose between them. The penalty can: weights of 4 and 0 cost $16\lambda$, while 2 and 2 cost only $8\lambda$.

## Put the features on one scale

Measure age in months instead of years, and the same line needs a weight 12 times smaller, whose penalty is 144 times smaller. Let's fit with both units and the same $\lambda$.
"""

# %%
for unit, per_year in [("years", 1), ("months", 12)]:
    weight = Ridge(alpha=1000).fit(once * per_year, height[train]).coef_[0]
    print(f"age in {unit:6}: the line climbs {weight * per_year:.1f} cm a year")

# %% tags=["moral"]
in_years, in_months = (k * Ridge(alpha=1000).fit(once * k, height[train]).coef_[0] for k in (1, 12))
assert in_years < 0.6 * slope and in_months > 0.98 * slope

# %% tags=["claim"]
assert round(in_years / slope, 1) == 0.5

# %% [markdown]
r"""
In years, ridge halves the slope. In months it hardly touches it, though the people are the same. To be fair to every feature, we remove the units first.

> **Standardising:** subtract a feature's mean, then divide by its standard deviation. Both numbers come from the **training** rows, where the feature then has mean 0 and standard deviation 1.

The test rows must be changed by those same two numbers. The weights were learned on that scale, and in real use new rows may arrive one at a time, with no mean of their own.

### Exercise: standardise

Write `standardise(train, test)`. Both arrays hold features only, with no column of ones, and no training column is constant. Return both arrays, standardised column by column with the training statistics. Use the standard deviation that divides by $n$, as `np.std` does.
"""


# %%
def standardise(train, test):
    """train: shape (n, p). test: shape (m, p). Returns (new train, new test), same shapes."""
    # BEGIN SOLUTION
    mean, std = train.mean(axis=0), train.std(axis=0)
    return (train - mean) / std, (test - mean) / std
    # END SOLUTION


# %% [markdown]
r"""
## Ridge at work: fat in meat

Measuring the fat in meat takes slow chemistry; shining infrared light through it is quick. Each of these 193 samples has its fat content and the light it absorbs at 100 wavelengths. These features are almost copies of each other: week 2's multicollinearity. We train on 101 rows, exactly as many as there are coefficients. scikit-learn's `StandardScaler` learns the means and standard deviations with `fit`, and applies them with `transform`.
"""

# %%
meat = datasets.meat().drop_duplicates()  # a repeated row could land in both sets
meat = meat.iloc[np.random.default_rng(0).permutation(len(meat))]
spectra, fat = meat.filter(like="x_").to_numpy(), meat["fat"].to_numpy()
raw_train, raw_test, y_train, y_test = spectra[:101], spectra[101:], fat[:101], fat[101:]

# %%
from sklearn.preprocessing import StandardScaler

scaler = StandardScaler().fit(raw_train)
X_train, X_test = scaler.transform(raw_train), scaler.transform(raw_test)
if passed("standardise"):
    _, yours = standardise(raw_train.copy(), raw_test.copy())
    print("Your test rows are the same:", np.allclose(yours, X_test))

# %% [markdown]
r"""
**Predict:** what will the training RMSE of least squares be? And which of these three models will do worst on the test rows?
"""

# %%
models = {
    "least squares": LinearRegression(tol=0),  # tol=0 asks for the exact least-squares fit
    "ridge, λ = 0.01": Ridge(alpha=0.01),
    "ridge, λ = 10⁹": Ridge(alpha=1e9),
}
for name, model in models.items():
    model.fit(X_train, y_train)
    seen, unseen = rmse(y_train, model.predict(X_train)), rmse(y_test, model.predict(X_test))
    print(f"{name:16} training RMSE {seen:5.2f}, test RMSE {unseen:5.2f} (percent fat)")

# %% tags=["moral"]
plain, ridge, flat = (rmse(y_test, model.predict(X_test)) for model in models.values())
assert ridge < plain / 3 and ridge < flat / 3 and np.allclose(yours, X_test)
assert rmse(y_train, models["least squares"].predict(X_train)) < 0.005
assert np.allclose(models["ridge, λ = 10⁹"].predict(X_test), y_train.mean(), atol=0.01)

# %% tags=["claim"]
assert plain > flat and round(ridge * 2) / 2 == 2.5 and spectra.shape == (193, 100)
assert np.corrcoef(spectra.T).min() > 0.95

# %% [markdown]
r"""
With a free coefficient for every row, least squares fits its training rows perfectly. On new rows it misses by several times as much as ridge with a small penalty. With this split it even loses to the last model, which just predicts the mean. The small penalty turns the same features into a useful instrument, with a typical miss of about 2.5 percentage points.

One thing should bother you. We picked our degree and our $\lambda$ by looking at test errors, so those test rows are no longer truly unseen. Week 4 shows how to choose honestly.
"""

# %%
quiz("ridge")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_training_error_rises"

# %% [markdown]
r"""
## Summary

- Powers of a feature are just more columns, so a linear model can fit curves.
- Training error always favours flexibility. Only unseen rows reveal overfitting.
- The expected test MSE is bias² + variance + noise. More data lowers the variance, and so does regularisation.
- Ridge minimises $\text{RSS} + \lambda\|w\|^2$ by solving $(X^\top X + \lambda D)\beta = X^\top y$, which has one solution for any $\lambda > 0$.
- Standardise with training statistics, leave the intercept unpenalised, and report errors without the penalty.
"""
