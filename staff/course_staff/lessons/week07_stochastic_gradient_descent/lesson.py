# %% [markdown]
r"""
# Week 7: Stochastic gradient descent

Gradient descent reads every row of the data before it takes one step. This week we get impatient, and step after a single row. Each step is badly aimed, yet the model learns from far less reading. Nearly every large model is trained with some form of this idea.

By the end you can:

- train a model on one row, or a few rows, at a time;
- control the noise in the steps with shuffling, batch size and a falling learning rate;
- learn from data that arrives in pieces, and stop training before the model overfits.

**Time:** about 80 minutes, and 10 more for "Going further".
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## What if you could read the data only once?

Here are last week's 2,930 houses, this time with all 25 numerical features. Imagine a table so long that reading it takes an hour. How far could descent get in that hour? Least squares has a formula, unlike most losses, so we can see how close we come.

Prices are in thousands of dollars. We standardise the features (mean 0, standard deviation 1), which speeds up descent. For now we ask only how fast the training error falls, so every row is a training row.
"""

# %%
from sklearn.preprocessing import StandardScaler

houses = datasets.houses().select_dtypes("number")
features = houses.drop(columns="sale_price").to_numpy()
y, n = houses["sale_price"].to_numpy() / 1000, len(houses)
X = np.c_[np.ones(n), StandardScaler().fit_transform(features)]


# %%
def rmse(y, y_hat):
    return np.sqrt(np.mean((y - y_hat) ** 2))


lowest = rmse(y, X @ np.linalg.lstsq(X, y)[0])
print(f"RMSE of predicting the mean: {rmse(y, y.mean()):.1f}")
print(f"RMSE of least squares:       {lowest:.1f}")

# %% [markdown]
r"""
No coefficients can get the RMSE below 36.4. Gradient descent starts from $\beta = 0$, where the gradient of the MSE is $-\frac{2}{n} X^\top y$. Working that out reads the whole table, so your hour buys one step. We give it a generous learning rate, $\eta = 0.14$; on these features, descent diverges above 0.17.
"""

# %%
beta = 0.14 * 2 / n * X.T @ y
print(f"RMSE after one step: {rmse(y, X @ beta):.1f}")

# %% tags=["moral"]
walker, full_batch = np.zeros(26), []
for _ in range(12):
    walker = walker - 0.14 * 2 / n * X.T @ (X @ walker - y)
    full_batch.append(rmse(y, X @ walker))
assert np.isclose(full_batch[0], rmse(y, X @ beta)) and full_batch[0] > 1.5 * rmse(y, y.mean())

# %% tags=["claim"]
assert X.shape == (2930, 26) and round(lowest, 1) == 36.4
assert round(2 / np.linalg.eigvalsh(2 * X.T @ X / n)[-1], 2) == 0.17

# %% [markdown]
r"""
That is far worse than predicting the mean. Did we really need all 2,930 houses to tell us that a price of zero is too low?

## One row at a time

Write $x_i$ for row $i$ of $X$, so that its prediction is $\hat y_i = x_i^\top \beta$. Our loss $J$, the MSE, is a mean with one term for each row:

$$J = \frac{1}{n} \sum_{i=1}^n (y_i - x_i^\top \beta)^2.$$

Call the gradient of one term $g_i$. By the chain rule, it is twice the residual times the gradient of the residual, which is $-x_i$:

$$g_i = -2\,(y_i - \hat y_i)\, x_i.$$

The gradient of a mean is the mean of the gradients, so last week's formula can also be written

$$\nabla J = \frac{1}{n} \sum_{i=1}^n g_i.$$

Now pick a row at random. Each has probability $1/n$, so over many picks your $g_i$ averages out to exactly this gradient. One row's gradient may point the wrong way, but it is *right on average*, and it takes $1/n$ of the work. We call its random error the **gradient noise**.

> **Stochastic gradient descent (SGD):** descent that estimates the gradient from randomly chosen rows. "Stochastic" means random. With one row, the step is $\beta \leftarrow \beta - \eta\, g_i$.
>
> **Epoch:** one pass through the training set, using each row once.

We do not trust any one house very far, so we use a much smaller $\eta$, 0.0005. The minus signs in the step and in $g_i$ cancel.
"""


# %%
def row_by_row(order):
    beta = np.zeros(26)
    for i in order:
        residual = y[i] - X[i] @ beta
        beta = beta + 0.0005 * 2 * residual * X[i]
    return beta


# %%
shuffled = np.random.default_rng(0).permutation(n)
one_epoch = rmse(y, X @ row_by_row(shuffled))
print(f"RMSE after one epoch of SGD: {one_epoch:.1f}")

# %% tags=["moral"]
assert one_epoch < min(1.2 * lowest, full_batch[5])

# %% tags=["claim"]
assert round(one_epoch, 1) == 38.5 and full_batch[7] > one_epoch > full_batch[8]

# %% [markdown]
r"""
With this order of the rows, one epoch gives 38.5, close to the best possible. Gradient descent needs nine epochs to beat that. Houses resemble each other, so the first few already show roughly which way to go.

## Why shuffle?

Real files are often sorted, by date or by size. Would it matter if our epoch ran from the cheapest house to the dearest?
"""

# %%
by_price = np.argsort(y, kind="stable")
print(f"RMSE after one sorted epoch: {rmse(y, X @ row_by_row(by_price)):.1f}")

# %% tags=["moral"]
assert rmse(y, X @ row_by_row(by_price)) > rmse(y, y.mean()) > one_epoch

# %% [markdown]
r"""
The same rows and the same $\eta$ now do worse than predicting the mean. Each step overwrites a little of what earlier steps learned, and this epoch ended with nothing but expensive houses. A step is right on average only if its row is a fair pick from all of them. So **shuffle** the rows, afresh for each epoch.

## Mini-batches

Between one row and all of them lies a compromise.

> **Mini-batch:** a small group of rows whose gradients are averaged to make one step. The number of rows in it is the **batch size** $B$. Last week's method, with $B = n$, is **full-batch** descent.

$$\beta \leftarrow \beta - \eta \cdot \frac{1}{B} \sum_{i \text{ in batch}} g_i$$

To see the path that $\beta$ takes, the explorer fits only an intercept $b$ and one weight $w$, for standardised living area. It runs for one epoch.

**Predict:** larger batches aim better. Will the largest end the epoch closest to the best fit?

**Try it:** keep $\eta = 0.03$, and find the batch size with the smallest mean distance from the best fit. Then go back to $B = 1$ and lower $\eta$.
"""

# %%
explore.batch_size()

# %% tags=["moral"]
away = {B: reading(explore.batch_size, "best fit", size=B) for B in (1, 3, 10, 30, 300, 2930)}
assert away[1] > away[3] > away[10] and away[2930] > away[300] > away[1] > 2 * away[30]
assert reading(explore.batch_size, "best fit", size=1, rate=0.003) < 0.7 * away[1]
assert min(away, key=away.get) == 30
assert away[30] < reading(explore.batch_size, "best fit", size=100)

# %% [markdown]
r"""
With $B = 1$ the path arrives early, and then jitters for as long as you let it. At the best fit the $g_i$ *average* to zero, but each house still has a residual, and pulls its own way. Last week the steps shrank by themselves. These do not.

Averaging calms the jitter. Suppose that an entry of $g_i$ has variance $\sigma^2$ from row to row. Variances of independent picks add, and dividing by $B$ divides a variance by $B^2$. So the batch mean has variance

$$\frac{B\sigma^2}{B^2} = \frac{\sigma^2}{B},$$

and standard deviation $\sigma / \sqrt{B}$. So dividing the noise by 10 takes 100 times the rows.

Large batches also leave few steps in an epoch, too few to arrive unless you raise $\eta$. Here a batch of 30 does best: it is calm, and still arrives.

### Exercise: cut an epoch into batches

Write `minibatch_indices(order, batch_size)`. The array `order` holds row numbers that are already shuffled, so do not shuffle them again. Cut it into consecutive pieces of `batch_size`, and return them in a list. Any rows left over form a last, shorter batch. For example, `[4, 0, 3, 1, 2]` with size 2 gives `[4, 0]`, `[3, 1]` and `[2]`.
"""


# %%
def minibatch_indices(order, batch_size):
    """order: integers, shape (n,). batch_size: 1 or more. Returns a list of arrays."""
    # BEGIN SOLUTION
    starts = range(0, len(order), batch_size)
    return [order[start : start + batch_size] for start in starts]
    # END SOLUTION


# %% [markdown]
r"""
### Why hardware likes batches

Every call to NumPy has a fixed cost before any arithmetic starts. Once started, a processor can multiply several numbers at once, and a graphics card thousands. A single row pays the fixed cost and leaves that power idle. Time it on your machine: we make the same 2,930 predictions, in batches of three sizes.
"""

# %%
from time import perf_counter

for size in (1, 10, 293):
    pieces = np.split(X, n // size)
    start = perf_counter()
    predictions = [piece @ beta for piece in pieces]
    seconds = perf_counter() - start
    print(f"batches of {size:3}: {1000 * seconds:.2f} milliseconds")

# %% [markdown]
r"""
The arithmetic is the same, so the differences are overhead. Within limits, a batch buys its lower noise for little extra time.

### Exercise: one epoch

Write `sgd_epoch(X, y, beta, learning_rate, order, batch_size)`. Start from the given `beta`, and go through `order` in batches, cut as in `minibatch_indices`. For each batch, take one step down the gradient of *that batch's* MSE: the mean of its $g_i$. A short last batch is averaged over its own length. Return the final coefficients.
"""


# %%
def sgd_epoch(X, y, beta, learning_rate, order, batch_size):
    """X: shape (n, p + 1), ones first. y, order: shape (n,). Returns shape (p + 1,)."""
    # BEGIN SOLUTION
    for start in range(0, len(order), batch_size):
        rows = order[start : start + batch_size]
        gradient = 2 / len(rows) * X[rows].T @ (X[rows] @ beta - y[rows])
        beta = beta - learning_rate * gradient
    return beta
    # END SOLUTION


# %% [markdown]
r"""
scikit-learn's version is `SGDRegressor`, which always uses $B = 1$. It descends on *half* the squared residual, so its learning rate `eta0` must be $2\eta$ to match ours. Its method `partial_fit` runs one epoch. It adds the intercept itself, so it gets no column of ones. Compare the first four coefficients.
"""

# %%
from sklearn.linear_model import LinearRegression, Ridge, SGDRegressor

model = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.001, shuffle=False)
model.partial_fit(X[shuffled, 1:], y[shuffled])
theirs = np.r_[model.intercept_, model.coef_]  # np.r_ joins them into one vector
print("scikit-learn:", np.round(theirs[:4], 3))
if passed("sgd_epoch"):
    yours = sgd_epoch(X, y, np.zeros(26), 0.0005, shuffled, 1)
    print("yours:       ", np.round(yours[:4], 3))

# %% tags=["moral"]
assert np.allclose(theirs, row_by_row(shuffled)) and np.allclose(yours, theirs)

# %%
quiz("sgd_batches")

# %% [markdown]
r"""
## Cooling down

In the last explorer, a lower $\eta$ calmed the jitter but slowed the journey. We want long steps at first, and short ones later.

> **Learning schedule:** a rule that sets the learning rate $\eta_t$ for each step $t$. Lowering the rate is called **cooling**, because the jitter dies down.

A common schedule divides the first rate by a power $k$ of the step number:

$$\eta_t = \frac{\eta_1}{t^k}, \qquad t = 1, 2, 3, \dots$$

### Exercise: a schedule

Write `cooling_rates(first_rate, power, n_steps)`. It returns the array of $\eta_t$ for $t = 1$ to `n_steps`, where `first_rate` is $\eta_1$ and `power` is $k$.
"""


# %%
def cooling_rates(first_rate, power, n_steps):
    """first_rate: positive. power: 0 or more. Returns shape (n_steps,)."""
    # BEGIN SOLUTION
    steps = np.arange(1, n_steps + 1)
    return first_rate / steps**power
    # END SOLUTION


# %% [markdown]
r"""
The explorer fits the same line as before, with $B = 1$ and $\eta_1 = 0.05$. It starts at $k = 0$, a constant rate.

**Predict:** with $k = 2$ the steps soon become tiny. Will the path stop at the best fit?

**Try it:** find the power with the smallest mean distance, then drag to the far right. If your function is right, its dashed line lies on the green one.
"""

# %%
explore.learning_schedule(yours=cooling_rates)

# %% tags=["moral"]
away = {k: reading(explore.learning_schedule, "best fit", power=k) for k in (0, 0.2, 0.6, 1, 2)}
assert away[2] > away[1] > away[0] > away[0.2] > 2 * away[0.6]

# %% tags=["claim"]
assert away[0.6] == min(reading(explore.learning_schedule, "best fit", power=k / 10) for k in range(21))
assert round(np.pi**2 / 6, 2) == round(np.sum(1 / np.arange(1, 1e5) ** 2), 2) == 1.64
assert (SGDRegressor().learning_rate, SGDRegressor().power_t) == ("invscaling", 0.25)

# %% [markdown]
r"""
Cool too slowly, as at $k = 0.2$, and the path is still jittering when the epoch ends. Cool too fast, and it freezes on the hillside. More epochs would not rescue $k = 2$. Its rates add up to $\eta_1 (1 + \frac14 + \frac19 + \dots) \approx 1.64\, \eta_1$, so training for ever is worth less than two steps at the first rate. A loss that has stopped falling is no proof that you have arrived.

Here $k = 0.6$ does best, but that depends on $\eta_1$ and the data. `SGDRegressor` uses this schedule by default, with $k$ called `power_t` and set to 0.25.

## When noise helps

The MSE of a linear model is convex, a single bowl, so noise near the bottom only hurts. Other losses, such as a neural network's, can have several valleys. Here is an invented one, $(w^2 - 1)^2 - w/2$.
"""

# %%
grid = np.linspace(-1.7, 1.7, 200)
plt.plot(grid, (grid**2 - 1) ** 2 - grid / 2, "C6")
plt.gca().set(xlabel="weight w", ylabel="loss")
plt.show()
# Figure: A loss with a shallow valley on the left and a deeper valley on the right.

# %% [markdown]
r"""
We start 500 descents on the far left, and cool the rate steadily to zero. To imitate SGD, we add random noise to each slope. How many end in the deep valley?
"""

# %%
rng = np.random.default_rng(0)
escaped = {}
for noise in (0, 6):
    w = np.full(500, -1.5)
    for rate in np.linspace(0.03, 0, 1000):
        slope = 4 * w * (w**2 - 1) - 0.5  # the derivative of the loss
        w = w - rate * (slope + rng.normal(0, noise, 500))
    escaped[noise] = np.mean(w > 0)
    print(f"noise of size {noise}: {escaped[noise]:.0%} end in the deep valley")

# %% tags=["moral"]
assert escaped[0] == 0 and 0.75 < escaped[6] < 1

# %% [markdown]
r"""
Without noise, every descent is trapped in the first valley it meets. With noise, most are shaken out of the shallow valley, and the cooling lets them settle in the deep one. Some stay behind, so noise is no guarantee.

## Data that does not fit in memory

A step needs only its own rows. So you can load a piece of a huge file, learn from it, throw it away, and load the next. The pieces could even be tomorrow's sales.

> **Online learning:** updating a model as rows arrive, without keeping the earlier ones.

`fit` starts afresh at every call, but `partial_fit` carries on from the current coefficients. Let's pretend that only 100 houses fit in memory. We train on 20 such chunks, and keep the other 930 houses as a test set. The scaler has a `partial_fit` too, so a first pass can collect the means and standard deviations.
"""

# %%
train, test = shuffled[:2000], shuffled[2000:]
chunks = np.split(train, 20)  # 20 arrays of 100 row numbers
scaler = StandardScaler()
for chunk in chunks:
    scaler.partial_fit(features[chunk])

# %%
model = SGDRegressor(penalty=None, random_state=0)
online = []  # the test RMSE after each chunk
for chunk in chunks:
    model.partial_fit(scaler.transform(features[chunk]), y[chunk])
    online.append(rmse(y[test], model.predict(scaler.transform(features[test]))))

# %%
exact = LinearRegression(tol=0).fit(features[train], y[train])
at_once = rmse(y[test], exact.predict(features[test]))
plt.plot(np.arange(100, 2001, 100), online, "C1s-", label="SGD, 100 houses at a time")
plt.axhline(at_once, color="C6", linestyle="--", label="least squares, all 2,000 at once")
plt.gca().set(xlabel="houses seen", ylabel="test RMSE (thousand dollars)", ylim=(0, None))
plt.legend()
plt.show()
# Figure: The test error of SGD falls as chunks arrive, and ends close to that of least squares.

# %% tags=["moral"]
assert len(test) == 930 and online[0] > 2 * online[-1] and online[-1] < 1.15 * at_once

# %% [markdown]
r"""
The model never held more than 100 houses, yet it predicts about as well as least squares. With a real file, `pandas.read_csv(path, chunksize=100)` supplies the chunks. Shuffle the file first if it is sorted.

With a live stream whose pattern drifts, as house prices do, keep the rate constant: a model that has cooled is slow to adapt.

## Adding a penalty

SGD needs a loss with one term for each row. Ridge, from week 3, minimises $\text{RSS} + \lambda\|w\|^2$. Dividing by $2n$ moves no minimum, and shares the penalty among the rows:

$$\frac{1}{n} \sum_{i=1}^n \Big[ \tfrac12 (y_i - \hat y_i)^2 + \frac{\lambda}{n} \cdot \tfrac12 \|w\|^2 \Big].$$

The bracket is one row's loss in `SGDRegressor` with `penalty="l2"`, if `alpha` is $\lambda / n$. The option `"l1"` charges for the absolute values of the weights instead of their squares, and `"elasticnet"` mixes the two. Both are next week's subject. Here `fit` shuffles and repeats epochs for us.
"""

# %%
lam = 3000
weights = {"Ridge": Ridge(alpha=lam).fit(X[:, 1:], y).coef_}
for penalty in ("l2", None, "l1", "elasticnet"):
    model = SGDRegressor(penalty=penalty, alpha=lam / n, eta0=0.002, random_state=0)
    weights[str(penalty)] = model.fit(X[:, 1:], y).coef_
for name, w in weights.items():
    print(f"{name:10} {np.sum(w == 0)} of 25 weights are zero. The first three: {w[:3].round(1)}")

# %% tags=["moral"]
size = {name: np.linalg.norm(w) for name, w in weights.items()}
assert np.linalg.norm(weights["l2"] - weights["Ridge"]) < 0.15 * size["Ridge"]
assert size["l2"] < 0.8 * size["None"] and np.all(weights["l2"] != 0)
assert np.sum(weights["l1"] == 0) >= 2

# %% tags=["claim"]
assert (SGDRegressor().penalty, SGDRegressor().alpha) == ("l2", 0.0001)

# %% [markdown]
r"""
The `"l2"` weights are smaller than those with no penalty, and agree with `Ridge` up to some jitter. The `"l1"` penalty sets some weights to exactly zero. Beware that a weak `"l2"` penalty is on by default, which is why we wrote `penalty=None` earlier.

## Stopping early

So far we have hurried towards the lowest training error. With few rows, that is where the overfitting is. Let's fit all 26 coefficients to only 30 houses. We watch 1,000 others as a validation set (lavish, but it gives a clear curve), and keep the rest for a final test.

> **Checkpoint:** a saved copy of the coefficients. We save one at the start, and one after each epoch.
"""

# %%
train, validation, test = shuffled[:30], shuffled[30:1030], shuffled[1030:]
scaled = StandardScaler().fit(features[train]).transform(features)
model = SGDRegressor(penalty=None, learning_rate="constant", eta0=0.01, shuffle=False)

# %%
rng = np.random.default_rng(1)
checkpoints = [np.zeros(26)]
for _ in range(150):
    rows = rng.permutation(train)
    model.partial_fit(scaled[rows], y[rows])
    checkpoints.append(np.r_[model.intercept_, model.coef_])


# %%
def error_on(rows, beta):
    return rmse(y[rows], beta[0] + scaled[rows] @ beta[1:])


history = np.array([error_on(validation, beta) for beta in checkpoints])

# %% [markdown]
r"""
The explorer replays this run.

**Predict:** the training error will fall, and stay low. What will the validation error do?

**Try it:** move on one epoch at a time, and decide when you would stop. Then drag to the end to see whether you were right, and watch the weights.
"""

# %%
explore.stopping_epoch()

# %% tags=["moral"]
best = history.argmin()
assert 0 < best < 150 and history[-1] > history[best] + 1
assert error_on(train, checkpoints[-1]) < error_on(train, checkpoints[best])
assert np.linalg.norm(checkpoints[-1][1:]) > np.linalg.norm(checkpoints[best][1:])

# %% tags=["claim"]
assert (best, round(history[best]), round(history[-1])) == (8, 52, 76)
assert history[6] > history[5] > history[8] and np.all(np.diff(history[:6]) < 0)
assert checkpoints[8][0] > 0.85 * checkpoints[-1][0]
assert [round(np.linalg.norm(checkpoints[t][1:])) for t in (8, 150)] == [55, 99]
for epoch in (1, best, 150):
    shown = reading(explore.stopping_epoch, "Validation RMSE", epoch=epoch)
    assert shown == round(history[epoch], 1)

# %% [markdown]
r"""
Validation error falls to 52 at epoch 8, and then climbs to 76. The first epochs learn the intercept and the strong patterns. Later ones fit the quirks of these 30 houses, and the weight vector grows from a length of 55 to 99. Stopping in time keeps the weights small, as ridge does, so it is a form of regularisation.

But during training you cannot see the future. A rise may be the start of overfitting, or only jitter: the first came at epoch 6, before the lowest point. So wait a little before you give up.

> **Early stopping:** end training when the validation error stops improving, and go back to the best checkpoint.
>
> **Patience:** how long to wait. Training stops when this many epochs in a row have failed to beat the best error so far.

### Exercise: the early-stopping rule

Write `early_stopping(errors, patience)`. Entry `errors[t]` is the validation error at epoch `t`, counting from 0. Read the entries in order, and stop once `patience` epochs in a row have failed to beat the best error so far. A tie counts as a failure. If the errors run out first, stop at the last epoch. Return the best epoch that you saw, and the epoch at which you stopped.

For the errors `[9, 6, 7, 5, 8, 7, 4]`, patience 1 gives `(1, 2)` and patience 2 gives `(3, 5)`.
"""


# %%
def early_stopping(errors, patience):
    """errors: shape (m,). patience: 1 or more. Returns (best epoch, stopping epoch)."""
    # BEGIN SOLUTION
    best = 0
    for epoch in range(len(errors)):
        if errors[epoch] < errors[best]:
            best = epoch
        if epoch - best == patience:
            break
    return best, epoch
    # END SOLUTION


# %% [markdown]
r"""
The validation rows choose the epoch, so they would flatter it. We judge your rule on the test rows, with a patience of 10.
"""

# %%
print(f"all 150 epochs: test RMSE {error_on(test, checkpoints[-1]):.1f}")
if passed("early_stopping"):
    best, stop = early_stopping(history, 10)
    print(f"early stopping: test RMSE {error_on(test, checkpoints[int(best)]):.1f}")
    print(f"It stopped at epoch {stop}, and went back to epoch {best}.")

# %% tags=["moral"]
assert error_on(test, checkpoints[best]) < error_on(test, checkpoints[-1]) and stop < 75

# %% tags=["claim"]
example = np.array([9, 6, 7, 5, 8, 7, 4])
assert early_stopping(example, 1) == (1, 2) and early_stopping(example, 2) == (3, 5)
settings = {"early_stopping": True, "random_state": 0}
stopped = SGDRegressor(**settings).fit(X[:, 1:], y)
unstopped = SGDRegressor(**settings, tol=None, max_iter=stopped.n_iter_).fit(X[:, 1:], y)
assert np.allclose(stopped.coef_, unstopped.coef_)

# %% [markdown]
r"""
Less training gave the better model. `SGDRegressor(early_stopping=True)` sets aside its own validation rows, and calls the patience `n_iter_no_change`. It keeps the *last* coefficients, though. To get the best ones, save checkpoints as we did.
"""

# %%
quiz("sgd_cooling_and_stopping")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_sgd_needs_cooling"

# %% [markdown]
r"""
## Summary

- The gradient of a random row is right on average and cheap, so SGD learns a great deal in one epoch. Shuffle the rows for every epoch.
- A mini-batch of $B$ rows divides the noise by $\sqrt{B}$, and makes good use of the hardware.
- With a constant rate, SGD jitters around the minimum. Cool slowly enough to arrive, and fast enough to settle.
- `partial_fit` learns from one chunk at a time. To match our notation, give `SGDRegressor` a rate of $2\eta$ and an `alpha` of $\lambda / n$.
- Early stopping regularises. Wait for the patience to run out, then restore the best checkpoint.

## Going further: why stopping early resembles ridge

**Time:** about 10 minutes.

Take full-batch descent with one feature $x$ and no intercept. Write $s$ for the mean of $x_i^2$, and $w^*$ for the least-squares weight. The normal equation says that the mean of $x_i y_i$ is $s w^*$, so the slope of the MSE is

$$\frac{2}{n} \sum_i x_i (x_i w - y_i) = 2s\,(w - w^*).$$

Take one step, and subtract $w^*$ from both sides:

$$w_{t+1} - w^* = (1 - 2\eta s)\,(w_t - w^*).$$

Each step multiplies the gap by the same factor. We start at zero, with a gap of $-w^*$, so after $t$ steps

$$w_t = \big[1 - (1 - 2\eta s)^t\big]\, w^*.$$

The ridge equation for this feature is $(ns + \lambda)\, w = ns\, w^*$, which gives

$$w_\lambda = \frac{s}{s + \lambda / n}\, w^*.$$

Both methods keep a fraction of $w^*$. When $s$ is small, $(1 - 2\eta s)^t \approx 1 - 2\eta t s$ and $s + \lambda / n \approx \lambda / n$. So the fractions are about $2\eta t s$ and $ns / \lambda$, which agree if $\lambda = n / (2\eta t)$. Let's compare them at that $\lambda$, for every $s$.
"""

# %%
s = np.logspace(-3, 1, 100)
eta, t = 0.01, 50
by_stopping = 1 - (1 - 2 * eta * s) ** t
by_ridge = s / (s + 1 / (2 * eta * t))
plt.semilogx(s, by_stopping, "C2", label="stopping after 50 steps")
plt.semilogx(s, by_ridge, "C3--", label="ridge")
plt.gca().set(xlabel="s, the mean square of the feature", ylabel="fraction of the weight kept")
plt.legend()
plt.show()
# Figure: Two similar S-shaped curves. Both methods keep almost none of the weight when s is
# small, and nearly all of it when s is large.

# %% tags=["moral"]
assert max(by_stopping[0], by_ridge[0]) < 0.01 and min(by_stopping[-1], by_ridge[-1]) > 0.9
assert np.abs(by_stopping - by_ridge).max() < 0.25

# %% [markdown]
r"""
With many features, the same holds for each direction along or across the valley of the loss, which is a combination of features. A combination that hardly varies in the training rows, such as the difference of two similar features, has a small $s$. Its weight is easily swayed by noise, and both methods hold it back. Training for longer acts like lowering $\lambda$.
"""
