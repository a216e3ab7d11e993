# %% [markdown]
r"""
# Week 5: Logistic regression

So far our models have answered "how much?". This week they answer "yes or no?", and say how sure they are.

By the end you can:

- turn a weighted sum into a probability, and a probability into a decision;
- derive the log loss from the likelihood, and write it yourself;
- judge a classifier by the two kinds of mistake that it makes;
- say why `LogisticRegression` has a penalty by default, and what `C` does.

**Time:** about 90 minutes, and 10 more for the "Going further" section.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## Is this tumour malignant?

Doctors in Wisconsin took cells from 569 breast tumours and measured their nuclei under a microscope. Some tumours proved malignant ($y = 1$) and the rest benign ($y = 0$). Each possible label is a **class**, and a model that predicts one is a **classifier**.

We start with one feature, the mean area of the nuclei. We train on 300 tumours, and keep 269 as a validation set for comparing models.
"""

# %%
from sklearn.datasets import load_breast_cancer

tumours = load_breast_cancer(as_frame=True).frame
tumours = tumours.iloc[np.random.default_rng(0).permutation(569)]
area = tumours[["mean area"]].to_numpy()
malignant = 1 - tumours["target"].to_numpy()  # the file uses 1 for benign
train, valid = np.arange(300), np.arange(300, 569)

# %% [markdown]
r"""
The labels are numbers, so why not fit a line, and say "malignant" wherever it is above 0.5? Let's fit two. The first sees only the training tumours with an area below 1,000. The second also sees the larger ones, which are all malignant and easy to recognise.
"""

# %%
from sklearn.linear_model import LinearRegression, LogisticRegression

smaller = train[area[train, 0] < 1000]
subsets = {"areas below 1,000": smaller, "all training tumours": train}
lines = [LinearRegression().fit(area[rows], malignant[rows]) for rows in subsets.values()]

# %%
areas = np.linspace(100, 2550, 200).reshape(-1, 1)  # one column
plt.plot(area[train], malignant[train], "C0|", markersize=10)
for name, line, style in zip(subsets, lines, ["C3--", "C2"]):
    plt.plot(areas, line.predict(areas), style, label=name)
plt.axhline(0.5, color="0.7", linewidth=1)
plt.gca().set(xlabel="mean area (arbitrary units)", ylabel="label (1 = malignant)")
plt.legend()
plt.show()
# Figure: Two lines fitted to labels of 0 and 1. Both go below 0 and far above 1. The line that
# also saw the largest tumours is flatter, and crosses 0.5 further to the right.

# %%
cancers = valid[malignant[valid] == 1]
for name, line in zip(subsets, lines):
    missed = np.sum(line.predict(area[cancers]) < 0.5)
    print(f"{name}: misses {missed} of {len(cancers)} validation cancers")

# %% tags=["moral"]
assert malignant[area[:, 0] >= 1000].all() and len(tumours) == 569 and len(valid) == 269
assert all(fit.predict(areas).min() < 0 and fit.predict(areas).max() > 1.8 for fit in lines)
assert lines[1].coef_[0] < lines[0].coef_[0]
misses = [np.sum(fit.predict(area[valid])[malignant[valid] == 1] < 0.5) for fit in lines]
assert misses[1] > misses[0]

# %% [markdown]
r"""
Two things went wrong. A prediction of 2, or one below 0, cannot be read as a chance of cancer. Worse, the easy examples made the line miss *more* cancers. Squared error charges it for predicting 2 when the label is 1, although that tumour is classified correctly. The line tilts to reduce the charge, and the borderline cases pay for it.

## From a score to a probability

We keep the weighted sum, and call it the **score**: $z = b + w_1 x_1 + \dots + w_p x_p$. A score can be any number. We need a function that squeezes it between 0 and 1.

> **Sigmoid**, or logistic function: $\sigma(z) = \dfrac{1}{1 + e^{-z}}$.

For a large positive $z$, $e^{-z}$ is tiny, so $\sigma$ is nearly 1. For a large negative $z$, $e^{-z}$ is huge, so $\sigma$ is nearly 0. In between, $\sigma(0) = 1/2$. (This $\sigma$ is a function, and not week 3's standard deviation.)

### Exercise: the sigmoid

Write `sigmoid(z)`, which applies $\sigma$ to every entry of an array. It must be right for scores as extreme as $\pm 1000$. There `np.exp` may **overflow**: a result too large to store becomes `inf`, with a warning. That is fine, as long as your result holds no `nan` ("not a number").
"""


# %%
def sigmoid(z):
    """z: an array of any shape. Returns an array of the same shape."""
    # BEGIN SOLUTION
    return 1 / (1 + np.exp(-z))
    # END SOLUTION


# %% [markdown]
r"""
## Probabilities, decisions and odds

> **Logistic regression:** the model $\hat p = \sigma(z)$, where $\hat p$ is the predicted probability that $y = 1$. (Without a hat, $p$ still counts the features.)
>
> **Threshold:** the probability at or above which we predict class 1. The usual choice is 0.5.
>
> **Decision boundary:** the feature values at which $\hat p$ equals the threshold.

Since $\sigma(0) = 0.5$, the usual boundary lies where the score is 0. With one feature, $b + wx = 0$ gives $x = -b/w$. Let's repeat our experiment. (`C=np.inf` turns off a penalty that we will meet later.)
"""

# %%
for name, rows in subsets.items():
    model = LogisticRegression(C=np.inf).fit(area[rows], malignant[rows])
    b, w = model.intercept_[0], model.coef_[0, 0]
    print(f"{name}: b = {b:.2f}, w = {w:.4f}, boundary at {-b / w:.0f}")

# %%
plt.plot(area[train], malignant[train], "C0|", markersize=10)
plt.plot(areas, model.predict_proba(areas)[:, 1], "C2")  # column 1 is for class 1
plt.axvline(-b / w, color="0.3", linestyle=":", label="decision boundary")
plt.gca().set(xlabel="mean area (arbitrary units)", ylabel="probability of malignant")
plt.legend(loc="center right")
plt.show()
# Figure: The fitted sigmoid rises from 0 to 1, and crosses 0.5 at an area near 700.

# %% tags=["moral"]
without = LogisticRegression(C=np.inf).fit(area[smaller], malignant[smaller])
moved = abs(-b / w + without.intercept_[0] / without.coef_[0, 0])
crossings = [(0.5 - fit.intercept_) / fit.coef_[0] for fit in lines]
assert moved < 10 and crossings[1] - crossings[0] > 10 * moved

# %% tags=["claim"]
assert round(-b / w, -2) == 700 and round(w, 3) == 0.011 and round(np.exp(100 * w)) == 3

# %% [markdown]
r"""
This time the large tumours hardly move the boundary. The curve is already almost 1 there, and it cannot overshoot.

What does the score itself mean? Take the reciprocal of $\hat p = \sigma(z)$, subtract 1, take the reciprocal again, and then the natural logarithm:

$$
\begin{aligned}
\frac{1}{\hat p} - 1 = \frac{1 - \hat p}{\hat p} &= e^{-z} \\
\frac{\hat p}{1 - \hat p} &= e^{z} \\
\log \frac{\hat p}{1 - \hat p} &= z.
\end{aligned}
$$

> **Odds:** $\hat p / (1 - \hat p)$. A probability of 0.8 is odds of 4 to 1.
>
> **Logit:** the log of the odds, short for "logistic unit". It undoes the sigmoid, so scores are often called logits, and this model the logit model.

Adding 1 to a feature adds its weight $w$ to the score, so the odds become $e^{z + w} = e^z e^w$: they are multiplied by $e^w$. Here $w \approx 0.011$, so each extra 100 units of area multiplies the odds of cancer by $e^{1.1} \approx 3$.

### Exercise: predicted probabilities

Write `logistic_probabilities(X, beta)`. It returns $\hat p$ for each row of the design matrix `X`. As before, the first column of `X` is ones, and `beta` holds the intercept and then the weights. You may call your `sigmoid`.
"""


# %%
def logistic_probabilities(X, beta):
    """X: shape (n, p + 1). beta: shape (p + 1,). Returns probabilities, shape (n,)."""
    # BEGIN SOLUTION
    scores = X @ beta
    return 1 / (1 + np.exp(-scores))
    # END SOLUTION


# %%
three = np.array([[400.0], [700.0], [1000.0]])  # three new tumours
print("scikit-learn:", model.predict_proba(three)[:, 1].round(3))
if passed("logistic_probabilities"):
    X = np.column_stack([np.ones(3), three])
    mine = logistic_probabilities(X, np.array([b, w]))
    print("yours:       ", np.round(mine, 3))

# %% tags=["moral"]
assert np.allclose(mine, model.predict_proba(three)[:, 1])

# %% [markdown]
r"""
## Which sigmoid is best?

To choose $b$ and $w$ ourselves, we need a loss. The obvious one counts mistakes.

> **0-1 loss:** 1 for a wrong prediction, and 0 for a right one. Its mean is the **error rate**, and one minus that is the **accuracy**.

But nudge a coefficient, and usually no row changes sides, so the count stays the same. Its slope is zero almost everywhere, and offers no direction in which to improve. It also treats a hesitant mistake and a confident one alike.

Ask instead how probable the model finds the labels that we actually saw. It gives row $i$'s label the probability $\hat p_i$ if $y_i = 1$, and $1 - \hat p_i$ if $y_i = 0$. One formula covers both, because anything to the power 0 is 1:

$$\hat p_i^{\,y_i}\,(1 - \hat p_i)^{1 - y_i}.$$

We assume that the rows are **independent**: once we know a tumour's features, other tumours' labels do not change its chances. Then the probabilities multiply. The sign $\prod$ multiplies terms, as $\sum$ adds them.

> **Likelihood:** the probability that the model gives to all the observed labels together. **Maximum likelihood** chooses the $\beta$ that makes it largest.

$$L(\beta) = \prod_{i=1}^n \hat p_i^{\,y_i}\,(1 - \hat p_i)^{1 - y_i}$$

Work it out by hand for these three rows, then run the cell.
"""

# %%
labels, p = np.array([1, 1, 0]), np.array([0.9, 0.6, 0.2])
factors = p**labels * (1 - p) ** (1 - labels)
print("factors:", factors, " likelihood:", factors.prod().round(3))

# %% [markdown]
r"""
Now take 30 **simulated** neurons. Excitatory neurons ($y = 1$) urge others to fire, and inhibitory ones ($y = 0$) hold them back. The feature is the width of their electrical spikes.

**Predict:** a steeper curve is a more confident model. Will the steepest curve have the highest likelihood?

**Try it:** keep $b = 0$, and raise $w$ from 0.5 to 6. Watch the number of mistakes, and the likelihood. Then use both sliders to make the likelihood as large as you can. Your `sigmoid` is the dashed curve.
"""

# %%
explore.neuron_likelihood(yours=sigmoid)

# %% tags=["moral"]
slopes = np.arange(0.5, 6.5, 0.5)
counts = [reading(explore.neuron_likelihood, "Mistakes", w=slope, b=0) for slope in slopes]
chances = [reading(explore.neuron_likelihood, "Likelihood", w=slope, b=0) for slope in slopes]
assert len(set(counts)) == 1 and counts[0] > 0 and max(chances) > chances[-1]

# %% tags=["claim"]
assert max(chances) > chances[0]
tried = {
    (slope, shift): reading(explore.neuron_likelihood, "Likelihood", w=slope, b=shift)
    for slope in np.arange(-1, 6.5, 0.5)
    for shift in np.arange(-3, 3.5, 0.5)
}
assert max(tried, key=tried.get) == (2, 1) and max(tried.values()) < 1e-6

# %% [markdown]
r"""
The weight sets the steepness, and the intercept (often called the "bias", though not in week 3's sense) slides the curve sideways. With $b = 0$, every positive $w$ makes the same mistakes, so the 0-1 loss cannot choose. The likelihood can. A flat curve gives every label about a half. A steep one gives almost 0 to the neurons on the wrong side, and one tiny factor ruins a product. The best setting on these sliders is $w = 2$, $b = 1$.

## From likelihood to log loss

Even that best likelihood is under one in a million, and every further row shrinks it. Try 2,000 rows that each get a half.
"""

# %%
halves = np.full(2000, 0.5)
print("product:    ", np.prod(halves))
print("sum of logs:", np.sum(np.log(halves)).round(1))

# %% tags=["claim"]
assert np.prod(halves) == 0 and np.isfinite(np.log(halves).sum())

# %% [markdown]
r"""
The product is too small to store, and becomes 0. Its logarithm is an ordinary number, and we lose nothing by using it, because $\log$ is an increasing function: whenever one $\beta$ has a larger $L$ than another, it also has a larger $\log L$. So the same $\beta$ wins.

Logs turn products into sums, and powers into factors. That gives the **log likelihood**:

$$\log L = \sum_{i=1}^n \big[\, y_i \log \hat p_i + (1 - y_i) \log (1 - \hat p_i) \,\big].$$

A loss should be small when the model is good, so we flip the sign.

> **Log loss:** minus the log of the probability given to the true label. Its mean over the rows is $-\frac{1}{n} \log L$, so minimising it maximises the likelihood. For one row it is:

$$\ell = -y \log \hat p - (1 - y) \log (1 - \hat p)$$

Giving the true label 0.9 costs 0.11. Giving it 0.5 costs 0.69, and giving it 0.01 costs 4.6. Confident mistakes are expensive.

### Exercise: the mean log loss

Write `mean_log_loss(y, p)`, the mean of $\ell$ over the rows, with natural logarithms. Each label in `y` is 0 or 1. In code, `p` stands for $\hat p$, and each entry is strictly between 0 and 1.
"""


# %%
def mean_log_loss(y, p):
    """y: shape (n,), 0 or 1. p: shape (n,), chances of class 1. Returns a number."""
    # BEGIN SOLUTION
    return -np.mean(y * np.log(p) + (1 - y) * np.log(1 - p))
    # END SOLUTION


# %% [markdown]
r"""
Try it on the validation tumours. Our baseline gives every tumour the same probability: the share of training tumours that are malignant.
"""

# %%
from sklearn.metrics import log_loss

y_valid, p_valid = malignant[valid], model.predict_proba(area[valid])[:, 1]
baseline = log_loss(y_valid, np.full(269, malignant[train].mean()))
print(f"baseline:     {baseline:.3f}")
print(f"scikit-learn: {log_loss(y_valid, p_valid):.3f}")
if passed("mean_log_loss"):
    print(f"yours:        {mean_log_loss(y_valid, p_valid):.3f}")

# %% tags=["moral"]
assert np.allclose(-np.log([0.9, 0.5, 0.01]), [0.11, 0.69, 4.6], atol=0.006)
assert np.isclose(mean_log_loss(y_valid, p_valid), log_loss(y_valid, p_valid))
assert log_loss(y_valid, p_valid) < 0.6 * baseline

# %% [markdown]
r"""
## One bowl, but no formula

The loss is simpler in terms of the score. Collect the terms in $y$. A difference of logs is the log of a ratio, so the logit appears:

$$
\begin{aligned}
\ell &= -\log(1 - \hat p) - y \big[\log \hat p - \log(1 - \hat p)\big] \\
&= -\log(1 - \hat p) - y \log \frac{\hat p}{1 - \hat p}.
\end{aligned}
$$

The logit is $z$. And $1 - \hat p = e^{-z} / (1 + e^{-z}) = 1 / (1 + e^{z})$, so

$$\boxed{\ell = \log(1 + e^{z}) - y z}$$

Let's use that to compare our two losses on the training tumours. We hold $w$ at its fitted value, and vary $b$.
"""

# %%
intercepts = np.linspace(b - 1.5, b + 1.5, 600)
x, y = area[train, 0], malignant[train]
error_rates, log_losses = [], []
for intercept in intercepts:
    z = intercept + w * x
    error_rates.append(np.mean((z >= 0) != y))
    log_losses.append(np.mean(np.log(1 + np.exp(z)) - y * z))

# %%
fig, (left, right) = plt.subplots(1, 2, figsize=(8, 2.8), layout="constrained")
left.plot(intercepts, error_rates, "C0")
left.set(xlabel="intercept b", ylabel="error rate")
right.plot(intercepts, log_losses, "C0")
right.set(xlabel="intercept b", ylabel="mean log loss")
plt.show()
# Figure: The error rate moves in flat steps, with several dips. The mean log loss is one smooth
# bowl, lowest at the fitted intercept.

# %% tags=["moral"]
steps, bowl = np.array(error_rates), np.array(log_losses)
jumps = np.sign(np.diff(steps)[np.diff(steps) != 0])
assert np.mean(np.diff(steps) == 0) > 0.8 and np.sum(np.diff(jumps) > 0) >= 3
assert np.all(np.diff(bowl, 2) > 0) and abs(intercepts[bowl.argmin()] - b) < 0.02

# %% [markdown]
r"""
> **Convex:** a straight line between any two points on the graph never passes below the graph, so there are no false dips to get stuck in.

"Going further" shows that the log loss is convex in all of $\beta$, and works out its gradient. At the bottom of the bowl that gradient is zero:

$$X^\top \big(\sigma(X\beta) - y\big) = 0.$$

Remove the $\sigma$, and this is week 2's normal equation. With it, $\beta$ is trapped inside the sigmoids, and in general no algebra frees it: there is no **closed form**, no formula for the answer. We have to start somewhere and walk downhill, which is next week's subject.
"""

# %%
quiz("sigmoid_and_log_loss")

# %% [markdown]
r"""
## Two ways to be wrong

A missed cancer is not the same mistake as a false alarm. Call class 1 **positive** and class 0 **negative**. To **flag** a row is to predict positive.

> **Confusion matrix:** a table that counts the rows for each true class and each predicted class.

| | predicted 0 | predicted 1 |
|---|---|---|
| **truly 0** | true negatives (TN) | false positives (FP): false alarms |
| **truly 1** | false negatives (FN): missed cancers | true positives (TP) |

> **Precision:** TP / (TP + FP). Of the tumours that we flag, what share are malignant?
>
> **Recall:** TP / (TP + FN). Of the malignant tumours, what share do we flag?

**Predict:** if you lower the threshold, what happens to recall? And to precision?

**Try it:** find the highest threshold that catches at least 90% of the validation cancers. How many false alarms does it cost?
"""

# %%
explore.tumour_threshold()

# %% tags=["moral"]
recalls, precisions = (
    [reading(explore.tumour_threshold, label, threshold=t / 20) for t in range(1, 20)]
    for label in ("Recall", "Precision")
)
assert recalls == sorted(recalls, reverse=True) and precisions[0] < precisions[9] - 0.2

# %% tags=["claim"]
outcomes = {
    t: [
        reading(explore.tumour_threshold, label, threshold=t)
        for label in ("Missed cancers", "False alarms")
    ]
    for t in (0.5, 0.2)
}
assert outcomes == {0.5: [26, 4], 0.2: [10, 34]}
assert recalls[3] >= 0.9 > recalls[4] and round(1 - y_valid.mean(), 2) == 0.62

# %% [markdown]
r"""
At 0.5 we miss 26 cancers and raise 4 false alarms. At 0.2 we miss only 10, but raise 34. A lower threshold flags more tumours, so recall cannot fall, but precision usually does. The right threshold depends on what each mistake costs. Choose it on validation rows. To report the result you would need a test set too, as in week 4.

Accuracy hides all this. Calling every tumour benign is 62% accurate here, with a recall of 0.

### Exercise: count the outcomes

Write `confusion_counts(y, p, threshold)`. A row is predicted positive when its probability is at or above the threshold. Return four counts in the order TN, FP, FN, TP, which reads the table row by row. (If you join comparisons with `&`, put each in brackets.)
"""


# %%
def confusion_counts(y, p, threshold):
    """y: shape (n,), 0 or 1. p: shape (n,). Returns the tuple (TN, FP, FN, TP)."""
    # BEGIN SOLUTION
    flagged, positive = p >= threshold, y == 1
    tn, fp = np.sum(~positive & ~flagged), np.sum(~positive & flagged)
    fn, tp = np.sum(positive & ~flagged), np.sum(positive & flagged)
    return tn, fp, fn, tp
    # END SOLUTION


# %%
from sklearn.metrics import confusion_matrix

print(confusion_matrix(y_valid, model.predict(area[valid])))  # predict cuts at 0.5
if passed("confusion_counts"):
    tn, fp, fn, tp = confusion_counts(y_valid, p_valid, 0.5)
    print(f"yours: TN {tn}, FP {fp}, FN {fn}, TP {tp}")
    print(f"precision {tp / (tp + fp):.2f}, recall {tp / (tp + fn):.2f}")

# %% tags=["moral"]
assert [tn, fp, fn, tp] == list(confusion_matrix(y_valid, model.predict(area[valid])).ravel())

# %% [markdown]
r"""
## When the classes do not overlap

With two features, the boundary $b + w_1 x_1 + w_2 x_2 = 0$ is a straight line. For Adelie and Gentoo penguins, flipper length and bill depth allow a line that makes no mistakes at all.

> **Separable:** some flat boundary (a point, a line, a plane) puts every training row strictly on its own class's side.

Does such easy data still need regularising? To find out, we add week 3's charge on the weights to the *sum* of the log losses.

> **L2 penalty:** $\frac{\lambda}{2}\|w\|^2$, where $\lambda$ is the penalty strength. The half only tidies the derivative.

$$J(\beta) = \sum_{i=1}^n \ell_i + \frac{\lambda}{2} \|w\|^2$$

**Predict:** a new bird, the star, turns up in the gap between the species. As $\lambda$ shrinks towards 0, will the model's probability for it settle at some moderate value?

**Try it:** drag $\lambda$ to the far left, watching that probability and $\|w\|$. Then go right until the model makes mistakes.
"""

# %%
explore.separable_penguins()

# %% tags=["moral"]
sizes, wrong = (
    [reading(explore.separable_penguins, label, lam=10.0**k) for k in range(-6, 5)]
    for label in ("‖w‖", "Mistakes")
)
assert np.all(np.diff(sizes) < 0) and sizes[0] - sizes[1] > 3
assert wrong[0] == 0 and wrong[-1] == 123 and sizes[-1] < 0.03
sure = [reading(explore.separable_penguins, "Gentoo", lam=10.0**k) for k in range(-6, 1)]
assert np.all(np.diff(sure) < 0) and sure[0] > 0.99 and sure[-1] < 0.75

# %% [markdown]
r"""
With a tiny $\lambda$, the model is over 99% sure about a bird unlike any that it has seen. To see why, take a boundary with no mistakes, and double $b$ and $w$. The boundary stays put, but every probability moves closer to its label, so the log loss falls. Double them again, and it falls again. It is convex but has no lowest point, so without a penalty the weights grow for ever.

With a huge $\lambda$ the weights all but vanish, and every bird is assigned to the commoner species.

## Penalties in scikit-learn

`LogisticRegression` takes $C = 1/\lambda$, so a **small `C` is a strong penalty**. Its default is `C=1`: unless you ask otherwise, you get an L2 penalty, and should standardise your features. (From version 1.10, scikit-learn asks for $\lambda$ itself instead, as `alpha`.)

> **L1 penalty:** a charge on the absolute weights, $\lambda \|w\|_1 = \lambda(|w_1| + \dots + |w_p|)$. It can set weights to exactly zero; week 8 shows why.

Ask for L1 with `l1_ratio=1` and `solver="saga"`. The **solver** is the routine that searches for the minimum, and `max_iter` limits its steps. Let's try no penalty, L2 and L1 on the tumours, now with all 30 features.
"""

# %%
from sklearn.preprocessing import StandardScaler

features = tumours.drop(columns="target").to_numpy()
scaled = StandardScaler().fit(features[train]).transform(features)

# %%
models = {
    "no penalty": LogisticRegression(C=np.inf),
    "L2, C = 1": LogisticRegression(),
    "L1, C = 0.2": LogisticRegression(
        C=0.2, l1_ratio=1, solver="saga", max_iter=5000, random_state=0
    ),
}

# %%
print("             training loss  validation loss  accuracy  non-zero weights")
for name, classifier in models.items():
    classifier.fit(scaled[train], malignant[train])
    p = classifier.predict_proba(scaled)[:, 1]
    seen, unseen = log_loss(malignant[train], p[train]), log_loss(y_valid, p[valid])
    accuracy = classifier.score(scaled[valid], y_valid)
    used = np.count_nonzero(classifier.coef_)
    print(f"{name:12} {seen:13.3f} {unseen:16.3f} {accuracy:9.0%} {used:17}")

# %% tags=["moral"]
free, l2, l1 = (log_loss(y_valid, fit.predict_proba(scaled[valid])) for fit in models.values())
assert free > 2 * max(l2, l1) and max(l2, l1) < log_loss(y_valid, p_valid)
assert models["no penalty"].score(scaled[train], malignant[train]) == 1
assert np.count_nonzero(models["L2, C = 1"].coef_) == 30
assert np.count_nonzero(models["L1, C = 0.2"].coef_) < 15
assert models["L1, C = 0.2"].n_iter_[0] < 5000
assert models["no penalty"].score(scaled[valid], y_valid) > 0.9

# %% tags=["claim"]
assert free > baseline and round(baseline, 2) == 0.67
assert log_loss(malignant[train], models["no penalty"].predict_proba(scaled[train])) < 0.001

# %% [markdown]
r"""
With 30 features, the training tumours are separable too. Without a penalty, the training loss falls almost to 0 before the solver stops. Its validation accuracy is over 90%, yet its log loss is worse than the baseline's 0.67, because it is so sure of its few mistakes. Both penalties cure this, and L1 does it with fewer than half of the features. In practice, choose `C` by cross-validation, as in week 4.
"""

# %%
quiz("thresholds_and_penalties")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_log_loss_not_error_count"

# %% [markdown]
r"""
## Summary

- Logistic regression passes a linear score through the sigmoid. The score is the logit, the log of the odds.
- Maximising the likelihood is the same as minimising the log loss, which is smooth and convex but has no closed-form minimiser.
- A threshold turns probabilities into decisions. Lowering it usually trades precision for recall.
- On separable data the weights grow for ever unless they are penalised. `LogisticRegression` uses an L2 penalty by default, with $C = 1/\lambda$. An L1 penalty can drop features.

## Going further: why the log loss is convex

**Time:** about 10 minutes.

Differentiate the boxed loss, $\ell = \log(1 + e^z) - yz$, with respect to the score. Dividing top and bottom by $e^z$ reveals a sigmoid:

$$\frac{d\ell}{dz} = \frac{e^z}{1 + e^z} - y = \sigma(z) - y.$$

The slope is the prediction minus the label. Differentiate again, using the chain rule on $\sigma(z) = (1 + e^{-z})^{-1}$:

$$
\begin{aligned}
\frac{d^2\ell}{dz^2} &= \frac{e^{-z}}{(1 + e^{-z})^2} \\
&= \frac{1}{1 + e^{-z}} \cdot \frac{e^{-z}}{1 + e^{-z}} = \hat p\,(1 - \hat p).
\end{aligned}
$$

That is always positive, so the slope only ever rises, and $\ell$ is convex in $z$. Now move $\beta$ along any straight line. Each row's score changes at a steady rate, so each row's loss is convex along that line, and so is their sum.

Now for the gradient. Row $i$'s score changes by $X_{ij}$ for each unit of $\beta_j$, and its loss changes by $\hat p_i - y_i$ for each unit of score. Multiply the two, and add up the rows:

$$\frac{\partial}{\partial \beta_j} \sum_i \ell_i = \sum_i (\hat p_i - y_i)\, X_{ij}.$$

Stack these for every $j$, and you have $X^\top(\sigma(X\beta) - y)$, the expression that we set to zero. For the column of ones, it says that the training probabilities must add up to the number of positive labels. Do they?
"""

# %%
print("sum of the probabilities:", model.predict_proba(area[train])[:, 1].sum().round(1))
print("malignant tumours:       ", malignant[train].sum())

# %% tags=["moral"]
assert abs(model.predict_proba(area[train])[:, 1].sum() - malignant[train].sum()) < 0.05

# %% [markdown]
r"""
They do. On its training set, a logistic regression with a free intercept expects exactly as many positives as there are.
"""
