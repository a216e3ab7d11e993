# %% [markdown]
r"""
# Week 1: Learning from data

Nobody can write down the rule that turns a photograph into the word "penguin". But we can collect examples, and let a computer search for a rule that fits them. This week you will do that with one of the simplest rules there is, a straight line, and find out whether it has learned anything.

By the end you can:

- name the features, label, model and loss of a learning problem;
- score a model on data that it has not seen, and compare it with a baseline;
- tell regression from classification, and supervised from unsupervised learning.

**Time:** about 80 minutes, and 20 more for "Going further".
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## How tall is a child?

A clothes maker wants to predict a child's height from their age. We have no formula for that, but we do have 2,151 children aged 2 to 14 from a US health survey. Let's start small: shuffle them, pick one child of each age, and put the others aside. (The pandas library holds the table. You will not have to write pandas code.)
"""

# %%
children = datasets.heights().query("age_years <= 14")[["age_years", "height_cm"]]
shuffled = children.iloc[np.random.default_rng(11).permutation(len(children))]
few = shuffled.drop_duplicates("age_years").sort_values("age_years")  # one of each age
others = children.drop(few.index)  # everyone else
few.head(3)  # the first three rows, each beside its row number in the file

# %%
age, height = few["age_years"].to_numpy(), few["height_cm"].to_numpy()
plt.plot(age, height, "C0o")  # colour 0, round markers
plt.gca().set(xlabel="age (years)", ylabel="height (cm)")
plt.show()
# Figure: Height against age for 13 children, one of each age. The points rise roughly along a
# straight line.

# %% tags=["claim"]
assert len(children) == 2151 and list(age) == list(range(2, 15))

# %% tags=["moral"]
assert np.corrcoef(age, height)[0, 1] > 0.9

# %% [markdown]
r"""
You can see a pattern, though nobody told you the rule.

> **Machine learning:** finding a pattern in examples, without being given the rule.
>
> **Feature:** something we know about an example, here age. Also called an input, a predictor or an independent variable.
>
> **Label:** what we want to predict, here height. Also called the output, target, response or dependent variable.

Each example is one row of the table. We write $n$ for the number of rows and $p$ for the number of features, so here $n = 13$ and $p = 1$. Row $i$ has feature $x_i$ and label $y_i$. A prediction of that label is $\hat y_i$, read "y hat".

## First attempt: remember everything

Why not just store the answers? Asked about a 9-year-old, we look up our 9-year-old and report that height. Let's see how far this look-up table misses, first on our 13 children and then on the others.
"""

# %%
table = dict(zip(age, height))  # from each age to our child's height
for name, group in [("our 13 children", few), ("the others", others)]:
    looked_up = group["age_years"].map(table)
    misses = group["height_cm"] - looked_up
    print(f"{name:16} average miss {misses.abs().mean():.1f} cm")

# %% tags=["moral"]
assert (few["age_years"].map(table) == height).all() and misses.abs().mean() > 5

# %% tags=["claim"]
assert round(misses.abs().mean()) == 7 and table[11] < table[10]

# %% [markdown]
r"""
The table is perfect on the children it has stored, and about 7 cm out on the others. It has kept every accident of our sample. Our 11-year-old happens to be shorter than our 10-year-old, so the table believes that children shrink at 11.

A score on stored answers tells us nothing about the next child. So we always keep two sets of rows apart.

> **Training set:** the rows that we learn from.
>
> **Test set:** rows kept out of the learning, and used only to score the result.

## A model with two numbers

Let's try a rule that cannot memorise. Suppose that every year adds the same amount of height:

$$\hat y = b + w x.$$

The **intercept** $b$ is the prediction at $x = 0$. The slope $w$, also called the **weight** of the feature, is the growth in centimetres per year.

> **Model:** a formula that turns features into a prediction, with some numbers left open.
>
> **Parameters:** those open numbers. We collect a line's two as $\beta = (b, w)$.
>
> **Training**, or **fitting:** using the training set to choose the parameters.

### Exercise: predict with a line

Write `predict_line(x, b, w)`. It returns the line's prediction for each value in the array `x`. With $b = 50$ and $w = 10$, the ages 2 and 9 give 70 and 140.
"""


# %%
def predict_line(x, b, w):
    """x: shape (n,). b: the intercept. w: the slope. Returns shape (n,)."""
    # BEGIN SOLUTION
    return b + w * x
    # END SOLUTION


# %% tags=["claim"]
assert list(predict_line(np.array([2, 9]), 50, 10)) == [70, 140]

# %% [markdown]
r"""
## How wrong is a line?

To pick the best $b$ and $w$, we need one number that says how badly a line does. Start with a single child.

> **Residual:** the label minus the prediction, $y_i - \hat y_i$. It is positive when the point lies above the line.

Could we just average the residuals? Suppose three of them are $4$, $-5$ and $1$ cm. Their mean is 0, although every prediction is wrong. Squaring stops the cancelling: the squares are 16, 25 and 1, and their mean is 14.

> **Loss:** one number that measures how badly a model does. Training looks for the parameters that make it smallest.
>
> **Mean squared error (MSE):** the mean of the squared residuals. Their sum is the **residual sum of squares (RSS)**.

$$\text{MSE} = \frac{\text{RSS}}{n} = \frac{1}{n} \sum_{i=1}^{n} (y_i - \hat y_i)^2$$

An MSE of 14 is in square centimetres, which is hard to picture. Its square root, 3.7 cm, is back in the label's own unit.

> **Root mean squared error (RMSE):** $\sqrt{\text{MSE}}$. Read it as the size of a typical miss. It is never below the plain average miss, because large misses count for more.

### Exercise: mean squared error

Write `mse(y, y_hat)`. It returns the mean squared error of the predictions `y_hat` for the labels `y`.
"""


# %%
def mse(y, y_hat):
    """y, y_hat: shape (n,). Returns one number."""
    # BEGIN SOLUTION
    return np.mean((y - y_hat) ** 2)
    # END SOLUTION


# %% tags=["claim"]
three = np.array([4, -5, 1])
assert three.mean() == 0 and mse(three, 0) == 14 and round(14**0.5, 1) == 3.7
assert np.abs(three).mean() < 14**0.5

# %% [markdown]
r"""
Now train a model by hand.

**Predict:** you have the best line, and someone raises its intercept by 5 cm. Which way must the slope go to repair the damage? Can it repair all of it?

**Try it:** move both sliders until the MSE is below 35. Then raise the intercept by 5 cm, and find the best slope again. If your `predict_line` is right, its dashed line lies on the green one.
"""

# %%
explore.line_by_hand(yours=predict_line)

# %% tags=["claim"]
sliders = explore.line_by_hand.controls
by_hand = np.array(
    [
        [reading(explore.line_by_hand, "MSE", b=b, w=w) for w in sliders["w"].values]
        for b in sliders["b"].values
    ]
)
assert by_hand.min() < 35 < reading(explore.line_by_hand, "MSE")
for row, column in np.argwhere(by_hand < 35):  # two steps of the slider are 5 cm
    assert by_hand[row + 2].argmin() < column and by_hand[row + 2].min() > by_hand[row, column]
assert reading(explore.line_by_hand, "MSE", b=80, w=6) == round(mse(height, 80 + 6 * age), 1)
squares = (height - np.polyval(np.polyfit(age, height, 1), age)) ** 2
assert 0.4 < squares[age == 10][0] / squares.sum() < 0.6

# %% tags=["moral"]
best_w, best_b = np.polyfit(age, height, 1)
repaired_w = age @ (height - best_b - 5) / (age @ age)  # the best slope for the raised intercept
assert repaired_w < best_w
assert mse(height, best_b + 5 + repaired_w * age) > mse(height, best_b + best_w * age) > 0

# %% [markdown]
r"""
A line that starts higher must climb more gently, and even then it is a little worse. No line reaches 0: our very tall 10-year-old alone makes up about half of the best line's loss. Twice the miss costs four times as much, so the MSE cares most about the worst predictions.

The line with the smallest MSE is called the **least-squares** line. Week 2 derives it; for now, the scikit-learn library can find it. Its models learn with `fit` and answer with `predict`. They expect a table of features, $X$, with $n$ rows and $p$ columns, even when $p$ is 1. In pandas, double brackets give such a table.
"""

# %%
from sklearn.linear_model import LinearRegression

line = LinearRegression().fit(few[["age_years"]], height)
print(f"b = {line.intercept_:.1f} cm, w = {line.coef_[0]:.2f} cm per year")

# %%
from sklearn.metrics import mean_squared_error, root_mean_squared_error

y_hat = line.predict(few[["age_years"]])
print(f"scikit-learn's MSE: {mean_squared_error(height, y_hat):.1f}")
if passed("mse"):
    print(f"your MSE:           {mse(height, y_hat):.1f}")

# %% [markdown]
r"""
Now for the contest: the line against the look-up table, both trained on the same 13 children. We score both by RMSE, so the table's test figure will be above its average miss of 7 cm.
"""

# %%
for name, group in [("training", few), ("test", others)]:
    by_table = root_mean_squared_error(group["height_cm"], group["age_years"].map(table))
    by_line = root_mean_squared_error(group["height_cm"], line.predict(group[["age_years"]]))
    print(f"{name:8} RMSE: table {by_table:4.1f} cm, line {by_line:4.1f} cm")

# %% tags=["moral"]
assert by_table > misses.abs().mean()
assert by_line < by_table and mse(height, y_hat) > 0
assert np.isclose(mse(height, y_hat), mean_squared_error(height, y_hat))

# %% [markdown]
r"""
The line loses on the training set and wins on the test set, which is the one that counts. With only two parameters, it has to share what it learns across all 13 children, so one unusually tall child is balanced by the rest.

> **Generalising:** predicting well on rows that were not used in training.

## Splitting the data

Thirteen rows were handy for drawing. Normally we train on most of the data, and keep about a fifth for testing. We shuffle before we cut: in a file sorted by age, we would otherwise train on the young children and test on the teenagers.

### Exercise: split the rows

Write `split_train_test(X, y, order, n_test)`. The shuffling is done for you: `order` holds each row number once. Its **last** `n_test` entries are the test rows, and the entries before them are the training rows. Keep the rows in that order, and keep each label with its features.

For example, `order = [2, 0, 3, 1]` and `n_test = 1` train on rows 2, 0 and 3, and test on row 1. You need no loop: week 0 showed how to slice an array, and how to pick rows by their numbers.
"""


# %%
def split_train_test(X, y, order, n_test):
    """X: shape (n, p). y, order: shape (n,). n_test: an integer from 1 to n - 1.

    Returns (X_train, X_test, y_train, y_test).
    """
    # BEGIN SOLUTION
    train, test = order[:-n_test], order[-n_test:]
    return X[train], X[test], y[train], y[test]
    # END SOLUTION


# %% [markdown]
r"""
scikit-learn's `train_test_split` shuffles and cuts in one call; `random_state` makes it use the same shuffle every time. Let's start afresh with all the children, keep 430 for testing, and fit a new line.
"""

# %%
from sklearn.model_selection import train_test_split

X, y = children[["age_years"]].to_numpy(), children["height_cm"].to_numpy()
X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=430, random_state=0)
print("shapes:", X_train.shape, X_test.shape, y_train.shape, y_test.shape)
if passed("split_train_test"):
    order = np.random.default_rng(0).permutation(len(y))
    print("yours:", [np.shape(part) for part in split_train_test(X, y, order, 430)])

# %%
line = LinearRegression().fit(X_train, y_train)
y_hat = line.predict(X_test)
print(f"height = {line.intercept_:.1f} + {line.coef_[0]:.2f} × age")
print(f"test RMSE {root_mean_squared_error(y_test, y_hat):.1f} cm")

# %% tags=["moral"]
assert round(mse(y_test, y_hat) ** 0.5) in (6, 7) and 6.1 < line.coef_[0] < 6.3

# %% tags=["claim"]
assert round(mse(y_test, y_hat) ** 0.5) == 7 and round(430 / len(y), 2) == 0.2

# %% [markdown]
r"""
## Is 7 cm good?

That depends on what we compare it with.

> **Baseline:** a prediction that takes no effort, such as one number for everyone. A model must beat it to be of any use.

Which number is best? If we predict $c$ for every row, the loss is

$$\text{MSE}(c) = \frac{1}{n} \sum_{i=1}^{n} (y_i - c)^2.$$

This is a parabola in $c$ that opens upwards, so it is lowest where its derivative is zero. Differentiate each term with the chain rule, then split the sum:

$$\begin{aligned} \frac{d\,\text{MSE}}{dc} &= \frac{1}{n} \sum_{i=1}^{n} -2(y_i - c) \\ &= -2\Big(\frac{1}{n} \sum_{i=1}^{n} y_i - \frac{nc}{n}\Big) = -2(\bar y - c). \end{aligned}$$

Here $\bar y$ is the mean label. The derivative is zero at $c = \bar y$, so our baseline predicts the mean training height.
"""

# %%
baseline = np.full(len(y_test), y_train.mean())
print(f"baseline: {y_train.mean():.0f} cm for everyone")
print(f"test RMSE {root_mean_squared_error(y_test, baseline):.1f} cm")

# %% tags=["moral"]
assert mse(y_test, baseline) > 9 * mse(y_test, y_hat)
assert np.argmin([mse(y_train, y_train.mean() + step) for step in (-0.01, 0, 0.01)]) == 1

# %% tags=["claim"]
assert round(mse(y_test, baseline) ** 0.5) == 25
assert round(mse(y_test, y_hat) / mse(y_test, baseline), 2) == round(7**2 / 25**2, 2) == 0.08

# %% [markdown]
r"""
Knowing a child's age cuts the typical miss from 25 cm to 7 cm. In squared error, the line leaves $7^2 / 25^2$, about 8%, of what the baseline had. It removes the other 92%.

> **$R^2$**, read "R squared": the share of the baseline's squared error that the model removes.

$$R^2 = 1 - \frac{\sum_i (y_i - \hat y_i)^2}{\sum_i (y_i - \bar y)^2}$$

Perfect predictions score 1, and the mean scores 0. Despite its name, $R^2$ is negative for a model that does worse than the mean. One detail differs from our baseline: by convention, this $\bar y$ is the mean of the labels being scored, not of the training labels.

### Exercise: R squared

Write `r_squared(y, y_hat)`, with the mean of `y` as the baseline. The labels are never all equal.
"""


# %%
def r_squared(y, y_hat):
    """y, y_hat: shape (n,). Returns one number, which may be negative."""
    # BEGIN SOLUTION
    model_error = np.sum((y - y_hat) ** 2)
    baseline_error = np.sum((y - y.mean()) ** 2)
    return 1 - model_error / baseline_error
    # END SOLUTION


# %%
from sklearn.metrics import r2_score

print(f"scikit-learn's R²: {r2_score(y_test, y_hat):.3f}")
if passed("r_squared"):
    print(f"your R²:           {r_squared(y_test, y_hat):.3f}")

# %% tags=["moral"]
assert r_squared(y_test, y_hat) > 0.9
assert np.isclose(r_squared(y_test, y_hat), r2_score(y_test, y_hat))

# %% [markdown]
r"""
## Where the line breaks

The line scores over 0.9 on children it never saw. Let's ask it about a 40-year-old.
"""

# %%
print(f"predicted height at 40: {line.predict([[40]])[0]:.0f} cm")

# %%
older = datasets.heights().query("14 < age_years <= 40")
ages = np.arange(2, 41)
plt.plot(X_train, y_train, "C0.", alpha=0.3, label="training children")
plt.plot(older["age_years"], older["height_cm"], "C1x", alpha=0.3, label="older people")
plt.plot(ages, line.predict(ages[:, None]), "C2", label="the line")
plt.gca().set(xlabel="age (years)", ylabel="height (cm)")
plt.legend()
plt.show()
# Figure: The line runs through the children and keeps climbing, past 3 metres at age 40. Real
# heights level off near 168 cm.

# %% tags=["moral"]
assert line.predict([[40]])[0] > 300 and round(older["height_cm"].mean()) == 168
assert r2_score(older["height_cm"], line.predict(older[["age_years"]].to_numpy())) < 0

# %% [markdown]
r"""
The line has never seen an adult, so it carries on as if people grew for ever. The test set could not warn us, because it held only children too. A test score vouches only for rows like the test rows.

> **Extrapolation:** predicting for features outside the range of the training set.
"""

# %%
quiz("loss_and_testing")

# %% [markdown]
r"""
## Labels that are names, and no labels at all

So far every training row has had a number as its label.

> **Supervised learning:** learning from rows that have labels. It is **regression** when the label is a quantity, and **classification** when it is a category, or **class**.

Here is a classification problem. Researchers in Antarctica measured penguins of three species. The features are bill length and flipper length, and the label is the species.
"""

# %%
penguins = datasets.penguins().dropna(subset=["bill_length_mm"])
for (species, group), style in zip(penguins.groupby("species"), ["C3o", "C4s", "C5^"]):
    plt.plot(group["flipper_length_mm"], group["bill_length_mm"], style, label=species)
plt.gca().set(xlabel="flipper length (mm)", ylabel="bill length (mm)")
plt.legend(frameon=True)
plt.show()
# Figure: 342 penguins in three patches. Adelies have short bills, Gentoos have long flippers, and
# Chinstraps have long bills with shorter flippers.

# %% tags=["claim"]
means = penguins.groupby("species")[["bill_length_mm", "flipper_length_mm"]].mean()
assert len(penguins) == 342 and len(means) == 3
assert means["bill_length_mm"].idxmin() == "Adelie" and means["bill_length_mm"].idxmax() == "Chinstrap"
assert means["flipper_length_mm"].idxmax() == "Gentoo"

# %% [markdown]
r"""
A model for this task must learn the borders between the patches; you will build such models in weeks 5 and 9. But suppose that nobody had named the species. Could we still discover the groups?

> **Unsupervised learning:** finding structure in rows that have features but no labels.
>
> **Clustering:** unsupervised learning that sorts rows into groups of similar rows, called clusters.

One method is **k-means**. Its parameters are $k$ points, the centres, and each row joins its nearest centre. Its loss is the mean squared distance from a row to its centre. So that both features count equally in that distance, we first shift and stretch them to the same mean and spread, with scikit-learn's `scale`.

**Predict:** which number of clusters will have the lowest loss?

**Try it:** step from 1 cluster to 8. Which $k$ matches the patches that you see? How much does each extra centre lower the loss?
"""

# %%
explore.number_of_clusters()

# %% tags=["moral"]
by_k = [reading(explore.number_of_clusters, "Loss", k=k) for k in range(1, 9)]
drops = -np.diff(by_k)
assert drops.min() > 0 and drops[0] > drops[1] > 2 * drops[2:].max()

# %% [markdown]
r"""
The loss falls at every step. With one centre for each penguin it would reach 0, and we would have another look-up table. So the lowest loss cannot choose $k$. The bend in the curve is a clue: the second centre gains a lot, the third still helps, and later ones gain little, so 2 or 3 is a sensible choice.

Do the clusters for $k = 3$ mean anything? The method gets no labels. Only afterwards do we count the species in each cluster.
"""

# %%
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.preprocessing import scale

lengths = penguins[["flipper_length_mm", "bill_length_mm"]].to_numpy()
k_means = KMeans(n_clusters=3, n_init=5, random_state=0)  # the best of 5 tries
cluster = k_means.fit_predict(scale(lengths))  # 0, 1 or 2 for each penguin
pd.crosstab(cluster, penguins["species"], rownames=["cluster"])

# %% tags=["moral"]
counts = pd.crosstab(cluster, penguins["species"])
assert counts.idxmax(axis=1).nunique() == 3 and (counts.max(axis=1) > 0.85 * counts.sum(axis=1)).all()

# %% [markdown]
r"""
Each cluster is mostly one species. Biologists look for types of cell in the same way: each row is one cell of the body, each feature is the activity of one gene, and each cluster is a candidate type.

## The same recipe, with bigger models

To follow both children and adults, a model has to bend.

> **Neural network:** a model built from many small units. A typical unit computes a line, and replaces any negative result by 0.

Here is a network that adds up two units, with weights $v_1$ and $v_2$:

$$\begin{aligned} \hat y = b &+ v_1 \max(0,\, b_1 + w_1 x) \\ &+ v_2 \max(0,\, b_2 + w_2 x). \end{aligned}$$

Its parameters are all the intercepts and weights: seven numbers, where the line had two. Here we set them by hand.
"""

# %%
unit_1 = np.maximum(0, ages)  # b1 = 0, w1 = 1
unit_2 = np.maximum(0, ages - 14)  # b2 = -14, w2 = 1
network = 81 + 6.2 * unit_1 - 6.2 * unit_2  # b = 81, v1 = 6.2, v2 = -6.2

# %%
plt.plot(ages, 81 + 6.2 * unit_1, "C5--", label="without unit 2")
plt.plot(ages, network, "C2", label="the whole network")
plt.gca().set(xlabel="age (years)", ylabel="predicted height (cm)")
plt.legend()
plt.show()
# Figure: With only its first unit, the network is a straight line. The whole network follows
# that line to age 14, and then stays level at 168 cm.

# %% tags=["moral"]
assert np.all(network[ages >= 14].round() == 168)
assert np.allclose(network[ages <= 14], 81 + 6.2 * ages[ages <= 14])

# %% [markdown]
r"""
The second unit is 0 until age 14. After that it takes away 6.2 cm for every 6.2 cm that the first adds. To learn that bend for itself, it would need adults in its training set. Large networks have billions of parameters, but the recipe stays the same: features, a label, a model and a loss.

The table applies that recipe to suggesting the next word of a message, labelling a photograph, and putting similar students into study groups.

| | Next word | Photograph | Study groups |
|---|---|---|---|
| **Features** | the words so far | the colour of each pixel | each student's marks |
| **Label** | the word that came next | what a person says it shows | none |
| **Model** | a network that gives each word a probability | a network that gives each class a probability | $k$ centres |
| **Loss** | high if the true word got a low probability | high if the true class got a low probability | squared distance to the nearest centre |
| **Kind** | classification | classification | clustering |

Next-word prediction has labels although nobody wrote any: the text supplies its own.

## Choosing an approach

Start with the simplest thing that could work.

1. Is there a label? A quantity means regression, and a category means classification. With no label, look for structure, such as clusters.
2. If there is a label, set a test set aside, and score a baseline.
3. Fit a simple model, such as a line. It is quick, it needs few rows, and you can read its parameters.
4. Move to a bigger model only if it does clearly better on rows that it has not seen.

Should our clothes maker move on? Try a model with 13 parameters: the mean height at each age. The test set is only for scoring the result, so to make this choice we hold back some training rows. (Week 4 develops that idea.)
"""

# %%
X_fit, X_held, y_fit, y_held = train_test_split(X_train, y_train, random_state=0)
# For each age, pick the labels of the rows with that age, and average them.
mean_at = {years: y_fit[X_fit[:, 0] == years].mean() for years in range(2, 15)}
from_means = [mean_at[years] for years in X_held[:, 0]]
from_line = LinearRegression().fit(X_fit, y_fit).predict(X_held)
print(f"13 means: RMSE {root_mean_squared_error(y_held, from_means):.1f} cm")
print(f"the line: RMSE {root_mean_squared_error(y_held, from_line):.1f} cm")

# %% tags=["moral"]
gain = root_mean_squared_error(y_held, from_line) - root_mean_squared_error(y_held, from_means)
assert len(mean_at) == 13 and abs(gain) < 0.5
within_an_age = y_train - pd.Series(y_train).groupby(X_train[:, 0]).transform("mean")
assert np.mean(within_an_age**2) > 0.9 * mse(y_train, line.predict(X_train))

# %% [markdown]
r"""
Eleven more parameters change the typical miss by under half a centimetre. Children of the same age differ, and no model of age alone can predict that. To do much better, we would need another feature.
"""

# %%
quiz("kinds_of_learning")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_the_table_loses"

# %% [markdown]
r"""
## Summary

- A model turns features into a prediction. Training chooses its parameters to make a loss small.
- A residual is $y - \hat y$. The MSE is the mean squared residual, and the RMSE is its root, in the label's unit.
- Score a model on a test set, beside a baseline. $R^2$ is the share of the mean's squared error that the model removes.
- A good test score says nothing about rows unlike the test rows.
- Supervised learning has labels: quantities in regression, classes in classification. Unsupervised learning, such as clustering, has none.
- Try the simplest model first.

## Going further: principal component analysis

**Time:** about 20 minutes.

Clustering sums up a row by its group. Another unsupervised task is to sum it up by fewer numbers. Penguins with long flippers tend to have long bills, so perhaps one number, a kind of size, could stand in for both.

First **centre** the data: subtract each feature's mean. A penguin is now a vector $x_i$ of two numbers. Choose a direction $u$, a vector of length 1, and draw the line through the origin along it. Every point on that line is $z u$ for some number $z$.

The point nearest to $x_i$ is where the gap $x_i - z u$ meets the line at right angles. Their dot product is then zero: $u^\top (x_i - z u) = 0$. Since $u^\top u = 1$, this gives $z = u^\top x_i$.

> **Projection:** that nearest point, $z_i u$. The number $z_i = u^\top x_i$ is its position along the line.
>
> **Variance:** the mean squared distance of some numbers from their mean. It measures their spread.

We keep only $z_i$, and lose the gap between the penguin and its projection. Our loss is the mean squared length of those gaps.

**Predict:** will the gaps be smallest when the projections are spread out, or bunched together?

**Try it:** turn the line until the variance of the projections is largest, and then until it is smallest. Watch the loss, and the sum of the two.
"""

# %%
explore.rotate_a_projection()

# %% tags=["moral"]
angles = np.arange(0, 180, 5)
kept, lost = (
    np.array([reading(explore.rotate_a_projection, label, angle=angle) for angle in angles])
    for label in ("Variance", "loss")
)
assert angles[kept.argmax()] == angles[lost.argmin()] == 15 and angles[kept.argmin()] == 105
assert np.allclose(kept + lost, 226.9, atol=0.11) and np.corrcoef(lengths.T)[0, 1] > 0.5

# %% [markdown]
r"""
Near 15° the variance is largest and the loss is smallest, and their sum never changes. To see why, recall that a vector's squared length is $\|v\|^2 = v^\top v$. Expand one squared gap, and use $u^\top x_i = z_i$ and $u^\top u = 1$:

$$\begin{aligned} \|x_i - z_i u\|^2 &= x_i^\top x_i - 2 z_i\, u^\top x_i + z_i^2\, u^\top u \\ &= \|x_i\|^2 - 2 z_i^2 + z_i^2 \\ &= \|x_i\|^2 - z_i^2. \end{aligned}$$

Now average over the penguins. The $x_i$ are centred, so the $z_i$ have mean 0, and the mean of $z_i^2$ is their variance:

$$\underbrace{\frac{1}{n} \sum_i \|x_i - z_i u\|^2}_{\text{loss}} = \underbrace{\frac{1}{n} \sum_i \|x_i\|^2}_{\text{total variance}} - \underbrace{\frac{1}{n} \sum_i z_i^2}_{\text{variance kept}}.$$

The total does not depend on $u$. So to lose the least is to keep the most variance.

> **Principal component analysis (PCA):** finding the directions that make this loss smallest. The best direction is the first **principal component**. Each later one is the best direction at right angles to those before it.
"""

# %%
from sklearn.decomposition import PCA

pca = PCA(n_components=1).fit(lengths)  # it centres the data for us
across, up = pca.components_[0]
print(f"angle {np.degrees(np.arctan2(up, across)):.1f}°")
print(f"share of the variance kept: {pca.explained_variance_ratio_[0]:.0%}")

# %% tags=["claim"]
assert abs(np.degrees(np.arctan2(up, across)) - 15) < 1
assert round(pca.explained_variance_ratio_[0], 2) == 0.93
assert across > 3 * up > 0 and lengths[:, 0].std() > 2 * lengths[:, 1].std()

# %% [markdown]
r"""
One number keeps 93% of the variance. It is mostly flipper length: we did not rescale this time, and flippers vary by more millimetres than bills do.

This may look like fitting a line to heights, but the loss is different. Regression has a label, and measures its misses vertically. PCA has none, and measures its gaps at right angles to the line.

PCA is most useful when there are too many features to plot. Here it squeezes four body measurements into two. Grams and millimetres cannot be compared, so we first give every feature the same spread.
"""

# %%
body = penguins[["bill_length_mm", "bill_depth_mm", "flipper_length_mm", "body_mass_g"]]
pca = PCA(n_components=2)
z = pca.fit_transform(scale(body))
print(f"share of the variance kept: {pca.explained_variance_ratio_.sum():.0%}")

# %%
for species, style in zip(["Adelie", "Chinstrap", "Gentoo"], ["C3o", "C4s", "C5^"]):
    rows = penguins["species"] == species
    plt.plot(z[rows, 0], z[rows, 1], style, label=species)
plt.gca().set(xlabel="first component (no unit)", ylabel="second component (no unit)")
plt.legend(frameon=True, loc="lower right")
plt.show()
# Figure: The penguins on their first two principal components. Gentoos stand apart along the
# first, though PCA never saw the species. Adelies and Chinstraps overlap.

# %% tags=["moral"]
gentoo, adelie, chinstrap = (z[penguins["species"] == s] for s in ("Gentoo", "Adelie", "Chinstrap"))
assert np.quantile(gentoo[:, 0], 0.02) > np.quantile(np.r_[adelie, chinstrap][:, 0], 0.99)
assert np.all(adelie.max(axis=0) > np.median(chinstrap, axis=0))

# %%
quiz("principal_components")
