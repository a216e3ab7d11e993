# %% [markdown]
r"""
# Week 6: Gradient descent

Last week ended with a loss that no formula can minimise. This week you will build a method that needs none: find which way is downhill, take a step, and repeat. The same idea trains neural networks.

By the end you can:

- derive a gradient, and check it numerically;
- explain why a descent is slow or blows up, and repair it;
- fit linear and logistic regression with your own code, and know when to stop.

**Time:** about 90 minutes, and 10 more for "Going further".
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## Can you price houses without the formula?

We practise on least squares, where we can check the answer. Here are 2,930 house sales with 23 features, each standardised to mean 0 and standard deviation 1. (We drop two floor areas, whose sum nearly repeats the living area.) This week is only about reaching the bottom of a loss, so every error is a training error.
"""

# %%
from sklearn.preprocessing import StandardScaler

houses = datasets.houses().select_dtypes("number")
price = houses["sale_price"].to_numpy() / 1000  # thousands of dollars
features = houses.drop(columns=["sale_price", "first_flr_sf", "second_flr_sf"])
X_houses = np.c_[np.ones(len(price)), StandardScaler().fit_transform(features)]

# %% [markdown]
r"""
The predictions are $\hat y = X\beta$, where $\beta = (b, w)$ holds the intercept and the weights. Computers are fast, so why not guess? Set the intercept to the mean price, draw the weights at random 2,000 times, and keep the guess with the lowest root mean squared error (RMSE).
"""


# %%
def house_rmse(beta):
    return np.sqrt(np.mean((price - X_houses @ beta) ** 2))


guesses = np.random.default_rng(0).uniform(-40, 40, size=(2000, 24))
guesses[:, 0] = price.mean()
best_guess = min(house_rmse(beta) for beta in guesses)

# %%
from sklearn.linear_model import LinearRegression

model = LinearRegression(tol=0).fit(X_houses[:, 1:], price)  # tol=0 asks for the exact fit
exact = np.r_[model.intercept_, model.coef_]  # np.r_ joins them into one vector
print(f"best of 2,000 guesses: RMSE {best_guess:.1f} thousand dollars")
print(f"least squares:         RMSE {house_rmse(exact):.1f} thousand dollars")

# %% tags=["moral"]
assert best_guess > 1.5 * house_rmse(exact)

# %% tags=["claim"]
assert features.shape == (2930, 23) and np.abs(exact[1:]).max() < 40
assert np.mean(houses.eval("first_flr_sf + second_flr_sf == gr_liv_area")) > 0.98
assert 1.8 < best_guess / house_rmse(exact) < 2.2

# %% [markdown]
r"""
The best guess misses by about twice as much as least squares. Trying a grid is hopeless too: ten values for each weight make $10^{23}$ combinations. Both searches have the same flaw. They learn nothing from one try about where to try next.

## Walking downhill in fog

Imagine standing on a hillside in thick fog. You cannot see the valley, but you can feel the slope under your feet. So you step downhill, feel again, and step again.

The hillside is the loss $J$, and your position is the coefficients. Start with a single coefficient, and a parabola whose bottom is at $b = 3$:

$$J(b) = (b - 3)^2, \qquad J'(b) = 2(b - 3).$$

Where the slope $J'$ is positive, downhill is to the left. Where it is negative, downhill is to the right. Subtracting a multiple of the slope handles both:

$$b \leftarrow b - \eta\, J'(b).$$

> **Gradient descent:** minimising a loss by repeatedly stepping against its slope. The arrow means "is replaced by".
>
> **Learning rate** $\eta$ (eta): the positive number that turns a slope into a step. You choose it.

At $b = 0$ the slope is $-6$, so with $\eta = 0.1$ the first step takes us to $0.6$. Work out the second step before you run this.
"""

# %%
b = 0
for step in range(1, 7):
    slope = 2 * (b - 3)
    b = b - 0.1 * slope
    print(f"step {step}: slope {slope:.2f}, move {-0.1 * slope:.2f}, new b {b:.2f}")

# %% tags=["claim"]
assert np.isclose(b, 3 - 3 * 0.8**6) and reading(explore.learning_rate, ", b", steps=1) == 0.6

# %% [markdown]
r"""
The moves get shorter, although $\eta$ never changes. Each move is $\eta$ times the slope, and the ground flattens towards the bottom, so the descent brakes by itself.

## How large a step?

**Predict:** will a larger learning rate always get there sooner?

**Try it:** drag $\eta$ down to 0.01, then work upwards. Find the rate that arrives in one step, and the first rate that gets no closer at all.
"""

# %%
explore.learning_rate()

# %% tags=["moral"]
assert 0 < reading(explore.learning_rate, ", b", eta=0.01) < 0.6
assert reading(explore.learning_rate, ", b", eta=0.5, steps=1) == 3
assert "overshoots" in readout(explore.learning_rate, eta=0.9)
assert reading(explore.learning_rate, "loss is", eta=1) == 9
assert reading(explore.learning_rate, "loss is", eta=1.05) > 9

# %% [markdown]
r"""
At 0.01, ten steps cover less than a fifth of the way. At 0.5, one step is enough. Larger rates jump over the bottom, and at 1 the jump lands just as high on the other side. Beyond that, every jump lands higher than the last.

> A descent **converges** if it settles towards one point, and **diverges** if it runs ever further away.
>
> **Curvature:** how fast the slope changes, which is the second derivative.

The curvature tells us which rates converge. A parabola with curvature $L$ and its bottom at $b^*$ has slope $L(b - b^*)$. Put that in the update, and subtract $b^*$ from both sides:

$$
\begin{aligned}
b_\text{new} - b^* &= b - \eta L (b - b^*) - b^* \\
&= (1 - \eta L)(b - b^*).
\end{aligned}
$$

Every step multiplies the gap to the bottom by $1 - \eta L$. The gap shrinks only if that factor lies between $-1$ and $1$. So $\eta L$ must lie between 0 and 2:

$$\boxed{0 < \eta < 2/L}$$

Our parabola has $L = 2$, so $\eta$ must stay below 1, and $\eta = 0.5$ makes the factor zero. The more sharply a loss curves, the smaller the rate must be.

## Does it matter where you start?

**Predict:** on a curve with several valleys, will descent find the deepest from every start?

**Try it:** move the start, and count the places where each descent can end.
"""

# %%
explore.descent_starting_point()

# %% tags=["moral"]
bumpy_ends, smooth_ends = (
    {reading(explore.descent_starting_point, label, start=s) for s in np.arange(-5, 4.5, 0.5)}
    for label in ("Left: loss", "Right: loss")
)
assert len(bumpy_ends) == 3 and len(smooth_ends) == 1
assert reading(explore.descent_starting_point, "Left: loss") == min(bumpy_ends)

# %% [markdown]
r"""
On the left there are three endings. The descent stops wherever the ground is flat, and cannot see a deeper valley beyond the hill. On such a loss, the usual remedy is to try several starts and keep the best.

> **Local minimum:** a point with nothing lower nearby. A **global minimum** has nothing lower anywhere.

The right-hand curve is convex, as in week 5: the straight line between two points on the graph never passes below it. That rules out traps. Stand anywhere above the lowest point, and draw the line to it. The line slopes down, and the graph stays on or under it, so there is lower ground right beside you. Every local minimum is therefore global.

We made the bumpy curve up. The losses of linear and logistic regression are both convex, so we can simply start from zeros.
"""

# %%
quiz("descent_steps")

# %% [markdown]
r"""
## Downhill with many coefficients

With several coefficients, the ground has a slope along each of them.

> **Partial derivative** $\partial J / \partial \beta_j$: the slope when $\beta_j$ moves and the other coefficients hold still.
>
> **Gradient** $\nabla J$: the vector of all the partial derivatives.

For example, $J = b^2 + 3bw$ has the partial derivatives $2b + 3w$ and $3b$. At $b = 1$ and $w = 2$, its gradient is $(8, 3)$.

From there, a small move $d = (d_b, d_w)$ changes the loss by about $8 d_b + 3 d_w$. That is the dot product of $\nabla J$ with $d$: their two lengths times the cosine of the angle between them. For moves of a given length, it is most negative when $d$ points straight against $\nabla J$. So the gradient points uphill, and the steepest way down is its opposite:

$$\boxed{\beta \leftarrow \beta - \eta\, \nabla J(\beta)}$$

Our loss is the mean squared error (MSE). With a mean rather than a sum, the same $\eta$ still works when we add rows.

$$J(\beta) = \frac{1}{n} \sum_{i=1}^n (\hat y_i - y_i)^2, \qquad \hat y_i = \sum_j X_{ij}\, \beta_j.$$

Raising $\beta_j$ raises $\hat y_i$ at the rate $X_{ij}$. By the chain rule, each square contributes twice its inside times that rate:

$$\frac{\partial J}{\partial \beta_j} = \frac{2}{n} \sum_{i=1}^n X_{ij}\, (\hat y_i - y_i).$$

The sum is the dot product of column $j$ of $X$ with the misses $\hat y - y$, which are the residuals with their signs flipped. Multiplying by $X^\top$ does every column at once:

$$\boxed{\nabla J = \frac{2}{n} X^\top (X\beta - y)}$$

### Exercise: the gradient of the MSE

Write `mse_gradient(X, y, beta)`. It returns the gradient of the mean squared error at `beta`. The first column of `X` is already ones.
"""


# %%
def mse_gradient(X, y, beta):
    """X: shape (n, p + 1). y: shape (n,). beta: shape (p + 1,). Returns shape (p + 1,)."""
    # BEGIN SOLUTION
    return 2 / len(y) * X.T @ (X @ beta - y)
    # END SOLUTION


# %% [markdown]
r"""
## Check a gradient by nudging

A gradient with a slip in it often still leads roughly downhill, so the bug can hide for a long time. You can test it with no calculus. Let $e_j$ be all zeros except for a 1 in place $j$. Nudge that one coefficient up and down by a small amount $h$, and take rise over run:

$$\frac{\partial J}{\partial \beta_j} \approx \frac{J(\beta + h e_j) - J(\beta - h e_j)}{2h}.$$

> **Finite difference:** a slope estimated from the loss at two nearby points.

### Exercise: a numerical gradient

Write `numerical_gradient(loss, beta, h)`. Here `loss` is a function: give it a vector of coefficients, and it returns one number. Return the estimate above for every coefficient, in order.
"""


# %%
def numerical_gradient(loss, beta, h):
    """loss: a function. beta: floats, shape (m,). h: above 0. Returns shape (m,)."""
    # BEGIN SOLUTION
    nudges = h * np.eye(len(beta))
    rises = [loss(beta + nudge) - loss(beta - nudge) for nudge in nudges]
    return np.array(rises) / (2 * h)
    # END SOLUTION


# %% [markdown]
r"""
Let's compare your two gradients on a problem small enough to draw: a line for height against age, in children aged 2 to 14.
"""

# %%
children = datasets.heights().query("age_years <= 14")
age, height = children["age_years"].to_numpy(), children["height_cm"].to_numpy()
X_age = np.c_[np.ones(len(age)), age]


def height_mse(beta):
    return np.mean((height - X_age @ beta) ** 2)


# %%
point = np.array([50.0, 5.0])
if passed("mse_gradient"):
    print("formula:  ", np.round(mse_gradient(X_age, height, point), 3))
if passed("numerical_gradient"):
    for h in (1e-5, 1e-14):
        print(f"h = {h}:", np.round(numerical_gradient(height_mse, point.copy(), h), 3))

# %% tags=["moral"]
assert (age.min(), age.max()) == (2, 14)
formula = mse_gradient(X_age, height, point)
assert np.allclose(numerical_gradient(height_mse, point, 1e-5), formula, rtol=0, atol=1e-4)
assert np.abs(numerical_gradient(height_mse, point, 1e-14) - formula).max() > 1

# %% [markdown]
r"""
With $h = 10^{-5}$ they agree. A far smaller nudge is worse, because the two losses are so alike that rounding errors swamp their difference. Nudging is too slow to train with: it works out the whole loss twice for every coefficient.

## Linear regression by descent

Repeat the update with the gradient of the MSE, and you fit a linear model without solving any equation.

### Exercise: gradient descent

Write `gradient_descent(X, y, learning_rate, n_steps)`. Start with every coefficient at zero, take exactly `n_steps` steps on the MSE, and return the last $\beta$. You may call your `mse_gradient`, or write its formula again.
"""


# %%
def gradient_descent(X, y, learning_rate, n_steps):
    """X: shape (n, p + 1). y: shape (n,). n_steps: 0 or more. Returns shape (p + 1,)."""
    # BEGIN SOLUTION
    beta = np.zeros(X.shape[1])
    for _ in range(n_steps):
        gradient = 2 / len(y) * X.T @ (X @ beta - y)
        beta = beta - learning_rate * gradient
    return beta
    # END SOLUTION


# %% [markdown]
r"""
Our parabola was an MSE all along: one row, no features, and the label 3. So your function can walk down it.

**Try it:** your descent is the dashed line on the right. Does it follow the green one at $\eta = 0.1$, and still at $\eta = 1.05$?
"""

# %%
explore.learning_rate(yours=gradient_descent)

# %% [markdown]
r"""
Now the children. Least squares gives $b = 80.9$ cm and $w = 6.2$ cm a year. Let's give your descent 30 steps to find them.
"""

# %%
if passed("gradient_descent"):
    for eta in (0.012, 0.014):
        b, w = gradient_descent(X_age, height, eta, 30)
        print(f"η = {eta}: b = {b:.1f} cm, w = {w:.1f} cm a year")

# %% tags=["moral"]
assert list(np.linalg.lstsq(X_age, height)[0].round(1)) == [80.9, 6.2]
slow, wild = (gradient_descent(X_age, height, eta, 30) for eta in (0.012, 0.014))
assert slow[0] < 15 and height_mse(wild) > 100 * height_mse(np.zeros(2))
assert reading(explore.descent_on_contours, "In years: RMSE", steps=30) == round(height_mse(slow) ** 0.5, 1)

# %% [markdown]
r"""
One rate gets nowhere near, and a slightly larger one blows up. The fault is in the shape of the loss, so let's look at it from above.

## The scale of the features

As in week 2, each point on these maps is one choice of $b$ and $w$, and a contour joins points of equal loss. The left map uses age in years. For the right one we standardise age: subtract its mean, and divide by its standard deviation.

**Predict:** both maps describe the same lines through the same children. Will they diverge at the same learning rate?

**Try it:** reach an RMSE of 6.9 cm in as few steps as you can, first on the left and then on the right.
"""

# %%
explore.descent_on_contours()

# %% tags=["moral"]
assert reading(explore.descent_on_contours, "In years: RMSE", eta=0.012, steps=300) > 10
assert reading(explore.descent_on_contours, "In years: RMSE", eta=0.012, steps=1000) == 6.9
assert "In years: diverges" in readout(explore.descent_on_contours, eta=0.014)
assert reading(explore.descent_on_contours, "Standardised: RMSE", eta=0.5, steps=1) == 6.9
assert reading(explore.descent_on_contours, "possible RMSE is") == 6.9
assert reading(explore.descent_on_contours, "Standardised: RMSE") > reading(explore.descent_on_contours, "In years: RMSE")
assert reading(explore.descent_on_contours, "Standardised: RMSE", eta=0.7, steps=30) == 6.9

# %% [markdown]
r"""
On the left, the loss is a narrow valley. Since $w$ is multiplied by ages of up to 14, changing it matters far more than changing $b$. And since all ages are positive, a lower $w$ can nearly make up for a higher $b$. The curvature is 153 across the valley, and only 0.36 along it.

One rate must serve both directions, so the $L$ in $\eta < 2/L$ is the **largest** curvature: $\eta < 2/153 \approx 0.013$. Just below that, the descent bounces from wall to wall, and then creeps along the floor for hundreds of steps.

On the right, the curvature is 2 in every direction, so the contours are circles and downhill points straight at the minimum. At $\eta = 0.012$ this descent starts even more slowly. The gain is that any rate below 1 is now safe, and 0.5 arrives in one step.

So standardise before you descend. Correlated features still leave a valley, so expect more than one step. Can descent beat our 2,000 guesses on the standardised houses?
"""

# %%
plt.axhline(best_guess, color="C3", linestyle=":", label="best of 2,000 guesses")
plt.axhline(house_rmse(exact), color="C6", linestyle="--", label="least squares")
if passed("gradient_descent"):
    errors = [house_rmse(gradient_descent(X_houses, price, 0.1, k)) for k in range(31)]
    plt.plot(errors, "C0o-", label="your descent, η = 0.1")
plt.gca().set(xlabel="step", ylabel="RMSE (thousand dollars)", xlim=(0, 30), ylim=(0, 210))
plt.legend()
plt.show()
# Figure: Two level lines mark the best guess and least squares. A working descent falls
# steeply past the first, and flattens onto the second.

# %% tags=["moral"]
assert house_rmse(gradient_descent(X_houses, price, 0.1, 10)) < 0.8 * best_guess
assert house_rmse(gradient_descent(X_houses, price, 0.1, 30)) < 1.01 * house_rmse(exact)
assert errors[0] < 210 and np.all(np.diff(errors) < 0)

# %% [markdown]
r"""
By step 10 the descent is far ahead of all the guesses, and by step 30 it is within 1% of the least-squares RMSE. Draw this curve for any descent: if it climbs, lower $\eta$, and if it crawls, try raising it.

## When to stop

Usually there is no exact answer to compare with. But the gradient is zero at a minimum, so we can stop when its length $\|\nabla J\|$ is nearly zero. We also limit the number of steps, in case that never happens.

> **Tolerance:** how short the gradient must be for us to call the ground flat.

### Exercise: stop when the ground is flat

Write `descend_until_flat(gradient, start, learning_rate, tolerance, max_steps)`. It works on any loss, because `gradient` is a function: `gradient(beta)` returns the gradient at `beta`, as an array.

Begin at `start`. Before each step, stop if the gradient's length (`np.linalg.norm`) is at most `tolerance`. Take no more than `max_steps` steps. Return the last $\beta$ and the number of steps taken, which may be 0.
"""


# %%
def descend_until_flat(gradient, start, learning_rate, tolerance, max_steps):
    """gradient: a function. start: floats, shape (m,). Returns (beta, steps taken)."""
    # BEGIN SOLUTION
    beta = start
    for step in range(max_steps):
        slopes = gradient(beta)
        if np.linalg.norm(slopes) <= tolerance:
            return beta, step
        beta = beta - learning_rate * slopes
    return beta, max_steps
    # END SOLUTION


# %% [markdown]
r"""
How close to the exact house coefficients does each tolerance bring us? We keep $\eta = 0.1$, and allow 5,000 steps.
"""


# %%
def house_gradient(beta):
    return np.array(mse_gradient(X_houses, price, beta))


if passed("mse_gradient") and passed("descend_until_flat"):
    for tolerance in (1, 0.01, 0.0001):
        beta, steps = descend_until_flat(house_gradient, np.zeros(24), 0.1, tolerance, 5000)
        gap = np.linalg.norm(beta - exact)
        print(f"tolerance {tolerance:<6}: {steps:3} steps, distance from exact {gap:.4f}")

# %% tags=["moral"]
runs = [descend_until_flat(house_gradient, np.zeros(24), 0.1, t, 5000) for t in (1, 0.01, 0.0001)]
gaps, counts = [np.linalg.norm(run[0] - exact) for run in runs], [run[1] for run in runs]
assert all(70 < gaps[k] / gaps[k + 1] < 130 for k in (0, 1))
assert all(150 < extra < 250 for extra in np.diff(counts))
assert np.all(np.array(gaps) > 3 * np.array([1, 0.01, 0.0001]))

# %% [markdown]
r"""
Each tighter tolerance costs roughly 200 more steps, and brings us about 100 times closer. Even so, the distance is several times the tolerance: in a flat valley, a small slope can be a long way from the bottom.

Always look at the step count: if it equals `max_steps`, the descent ran out of steps. That is what scikit-learn means by a `ConvergenceWarning`. Its `LogisticRegression` calls the tolerance and the limit `tol` and `max_iter`.

## Logistic regression by descent

Now for the loss with no formula for its minimum. Logistic regression gives row $i$ the score $z_i = \sum_j X_{ij}\beta_j$, and the sigmoid $\sigma(z) = 1/(1 + e^{-z})$ turns that into the probability of label 1. Week 5 simplified the log loss of one row to

$$\ell_i = \log(1 + e^{z_i}) - y_i z_i.$$

Differentiate with respect to the score, then divide the top and bottom of the fraction by $e^{z_i}$:

$$\frac{d\ell_i}{dz_i} = \frac{e^{z_i}}{1 + e^{z_i}} - y_i = \sigma(z_i) - y_i.$$

Raising $\beta_j$ raises $z_i$ at the rate $X_{ij}$. So for the mean log loss $J$, the chain rule gives

$$\frac{\partial J}{\partial \beta_j} = \frac{1}{n} \sum_{i=1}^n X_{ij}\, \big(\sigma(z_i) - y_i\big).$$

Once again, that is each column times the misses:

$$\boxed{\nabla J = \frac{1}{n} X^\top \big(\sigma(X\beta) - y\big)}$$

We cannot solve $\nabla J = 0$ for $\beta$, but descent only needs to work out $\nabla J$ where it stands.

### Exercise: the logistic gradient

Write `logistic_gradient(X, y, beta)`. It returns the gradient of the mean log loss at `beta`, with no penalty. The first column of `X` is ones, and each label is 0 or 1.
"""


# %%
def logistic_gradient(X, y, beta):
    """X: shape (n, p + 1). y: shape (n,). beta: shape (p + 1,). Returns shape (p + 1,)."""
    # BEGIN SOLUTION
    probabilities = 1 / (1 + np.exp(-X @ beta))
    return X.T @ (probabilities - y) / len(y)
    # END SOLUTION


# %% [markdown]
r"""
Which of last week's 569 breast tumours are malignant? We use two standardised features, radius and texture. Your descent needs only the new gradient, and we give it $\eta = 2$ and a tolerance of $10^{-8}$. In scikit-learn, `C=np.inf` turns the penalty off.
"""

# %%
from sklearn.datasets import load_breast_cancer
from sklearn.linear_model import LogisticRegression

cancer = load_breast_cancer()
malignant = 1 - cancer.target  # the data set uses 0 for malignant
X_cancer = np.c_[np.ones(569), StandardScaler().fit_transform(cancer.data[:, :2])]
model = LogisticRegression(C=np.inf, tol=1e-8).fit(X_cancer[:, 1:], malignant)
theirs = np.r_[model.intercept_, model.coef_[0]]


# %%
def cancer_gradient(beta):
    return np.array(logistic_gradient(X_cancer, malignant, beta))


print("scikit-learn:", theirs.round(3), model.n_iter_[0], "steps")
if passed("logistic_gradient") and passed("descend_until_flat"):
    beta, steps = descend_until_flat(cancer_gradient, np.zeros(3), 2, 1e-8, 5000)
    print("yours:       ", np.round(beta, 3), steps, "steps")

# %% tags=["moral"]
assert np.array_equal(beta.round(3), theirs.round(3)) and 10 * model.n_iter_[0] < steps < 5000
assert list(cancer.feature_names[:2]) == ["mean radius", "mean texture"]
assert cancer.target_names[0] == "malignant"
sharpest = np.linalg.eigvalsh(X_cancer.T @ X_cancer / 569)[-1] / 4
assert sharpest < 1

# %% [markdown]
r"""
The coefficients match. We could afford $\eta = 2$ because this loss curves gently: its curvature stays below 1 everywhere. scikit-learn also walks downhill, but it estimates the curvature as it goes, and so needs far fewer steps.

One warning from last week still holds. If a boundary separates the classes perfectly, the loss has no minimum and the weights grow for ever. A penalty cures that; more steps do not.

## Descent or the normal equation?

For least squares you now have both. With $n$ rows and $p$ features, the normal equation takes roughly $np^2$ multiplications to form $X^\top X$, and up to $p^3$ to solve. A step of descent takes about $2np$: one product with $X$ and one with $X^\top$. Suppose there are a million rows, and descent needs 500 steps.
"""

# %%
n = 1e6
for p in (10, 1000, 100_000):
    solving = n * p**2 + p**3
    descending = 500 * 2 * n * p
    print(f"{p:7,} features: normal equation {solving:.0e}, descent {descending:.0e}")

# %% tags=["claim"]
ratios = [(n * p**2 + p**3) / (1000 * n * p) for p in (10, 1000, 100_000)]
assert ratios[0] < 0.02 and round(ratios[1]) == 1 and ratios[2] > 100

# %% [markdown]
r"""
With few features, solve: it is cheaper, and has no learning rate to choose. Here the two tie at 1,000 features, and beyond that descent wins. And when the loss has no formula for its minimum, stepping towards it is the only way.

Each step still reads every row. Week 7 makes steps cheaper by reading only a few.
"""

# %%
quiz("descent_in_practice")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_scaling_speeds_descent"

# %% [markdown]
r"""
## Summary

- Gradient descent repeats $\beta \leftarrow \beta - \eta \nabla J$. Its steps shrink by themselves as the ground flattens.
- A small $\eta$ is slow. On the MSE, an $\eta$ above $2/L$ diverges, where $L$ is the largest curvature. Standardising helps one rate to suit every direction.
- Descent can stop in a local minimum, but on the convex losses of linear and logistic regression every local minimum is global.
- Both gradients are $X^\top$ times the misses, scaled by $2/n$ for the MSE and $1/n$ for the log loss. Check any new gradient by finite differences.
- Stop at a tolerance, with a limit on the steps. Choose descent when there is no formula, or there are very many features.

## Going further: where the curvatures come from

**Time:** about 10 minutes.

The best coefficients $\beta^*$ satisfy the normal equation, $X^\top y = X^\top X\beta^*$. Substitute that into the gradient of the MSE:

$$\nabla J = \frac{2}{n}\big(X^\top X\beta - X^\top X\beta^*\big) = H(\beta - \beta^*),$$

where $H = \frac{2}{n} X^\top X$. This is the parabola's slope $L(b - b^*)$, with a matrix in place of $L$.

> **Hessian** $H$: the matrix of a loss's second derivatives.
>
> **Eigenvector:** a direction $v$ that a matrix only stretches, so that $Hv = cv$. The stretch $c$ is its **eigenvalue**.

A symmetric matrix such as $H$ has a full set of eigenvectors at right angles, so we can split the gap $\beta - \beta^*$ into one part along each. A step subtracts $\eta H$ times the gap, so it turns the part $v$ into

$$v - \eta Hv = (1 - \eta c)\, v.$$

Each part therefore descends its own parabola, with curvature $c$. For $v$ of length 1, $c = v^\top H v = \frac{2}{n}\|Xv\|^2$, which is never negative: that is why the MSE is convex. Let's find the extremes for our three problems.
"""

# %%
X_scaled = np.c_[np.ones(len(age)), (age - age.mean()) / age.std()]
for name, X in {"age in years": X_age, "age scaled": X_scaled, "houses": X_houses}.items():
    c = np.linalg.eigvalsh(2 / len(X) * X.T @ X)  # eigenvalues, smallest first
    print(f"{name:12}: curvature {c[0]:.2f} to {c[-1]:6.2f}, limit on η {2 / c[-1]:.3f}")

# %% tags=["claim"]
low, high = np.linalg.eigvalsh(2 / len(age) * X_age.T @ X_age)
assert (round(low, 2), round(high), round(2 / high, 3)) == (0.36, 153, 0.013)
assert round(1 - 0.012 * low, 3) == 0.996 and round(high / low, -1) == 420
assert np.allclose(np.linalg.eigvalsh(2 / len(age) * X_scaled.T @ X_scaled), 2)
assert 2 / c[-1] > 0.1

# %% [markdown]
r"""
The largest eigenvalue is $L$, and it sets the limit on $\eta$. The smallest sets the pace. For age in years, each step at $\eta = 0.012$ multiplies the gap along the valley by $1 - 0.012 \times 0.36 \approx 0.996$. The number of steps grows with the ratio of the two eigenvalues, which is about 420 before standardising and 1 after.
"""
