# %% [markdown]
r"""
# Week 10: Capstone

Until now, each week has told you which model to use. This week you get a table and a question, and the choices are yours.

By the end you can:

- take a regression problem and a classification problem from first look to final test;
- find out from a plot what a model is missing, and give it the features it needs;
- take the same steps with a CSV file of your own.

**Time:** about 80 minutes, and 25 more for the two "Going further" sections.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, hint, passed, quiz

# %% [markdown]
r"""
## The plan

Both problems follow the six steps of week 4.

1. **Hold out** a test set, and leave it alone.
2. **Look** at the training rows, and score a baseline.
3. **Consider regularising.** Are there few rows for each coefficient? Are some features near copies?
4. **Define the candidates**, simplest first.
5. **Cross-validate** them, and choose one.
6. **Test once.**

For each problem you write one function. It receives the training features, the training labels and the test features, and returns its predictions for the test rows. Any method will do, because only the predictions are marked. A plain linear model earns 2 points, and coming close to our own tuned model earns all 5.

The check in this notebook uses the rows that you are about to load. Grading also calls your function on new training and test rows from the same simulation, and the worse of the two scores counts. So fit your model inside the function, from its arguments, and aim to pass with room to spare.

## Problem 1: an office's electricity

An office manager wants to know how much electricity the building ought to use on a given day, so that a faulty day stands out. Each row is one day. The data are **simulated**, and the days are independent, so ordinary shuffled folds are fine.

| Columns | Names | What they measure |
|---|---|---|
| 0 to 3 | `street_c`, `north_wall_c`, `south_wall_c`, `roof_c` | four outdoor thermometers (°C) |
| 4 to 7 | `badges`, `wifi_devices`, `desks_used`, `lunches` | four counts of how busy the office was |
| 8, 9 | `sunshine_h`, `daylight_lux` | sunshine (hours) and brightness at noon (lux) |
| 10, 11 | `wind_m_s`, `gusts_m_s` | average and highest wind speed (m/s) |
| 12 | `pressure_hpa` | air pressure (hPa) |
| label | `electricity_kwh` | electricity used (kWh) |
"""

# %%
days, test_days = datasets.office()
X_days = days.drop(columns="electricity_kwh").to_numpy()
y_days = days["electricity_kwh"].to_numpy()
print(len(days), "training days and", len(test_days), "test days")
days.head(3)

# %% [markdown]
r"""
Step 1 is done: we leave `test_days` alone. Next we need two numbers to measure progress by. `DummyRegressor` is the baseline, which always predicts the training mean. The simplest real candidate is a plain fit: `LinearRegression` on the columns as they come. We cross-validate both.
"""

# %%
from sklearn.dummy import DummyRegressor
from sklearn.linear_model import LinearRegression
from sklearn.model_selection import KFold, cross_val_score

folds = KFold(5, shuffle=True, random_state=0)
for name, model in [("baseline", DummyRegressor()), ("plain fit", LinearRegression())]:
    mse = -cross_val_score(model, X_days, y_days, cv=folds, scoring="neg_mean_squared_error")
    print(f"{name:9}: cross-validated RMSE {np.sqrt(mse.mean()):.0f} kWh")

# %% tags=["moral"]
flat, plain = (
    np.sqrt(-cross_val_score(m, X_days, y_days, cv=folds, scoring="neg_mean_squared_error").mean())
    for m in (DummyRegressor(), LinearRegression())
)
assert flat > 260 > plain > 1.5 * 100

# %% tags=["claim"]
assert X_days.shape == (120, 13) and len(test_days) == 1000 and round(plain, -2) == 200

# %% [markdown]
r"""
The plain fit beats the baseline, but still misses by about 200 kWh. Is that noise, or a pattern that the model cannot follow? The score will not say. The residuals will.

> **Residual plot:** the residuals $y - \hat y$, plotted against one feature. A shapeless band around zero is what noise looks like. A curve is a pattern that the model has missed.

**Predict:** think about what an office uses electricity for. Which feature's effect is least likely to be a straight line?

**Try it:** put that feature's name in place of `badges`, and run the cell again.
"""

# %%
feature = "badges"
residuals = y_days - LinearRegression().fit(X_days, y_days).predict(X_days)
plt.plot(days[feature], residuals, "C0o")
plt.axhline(0, color="C2")
plt.gca().set(xlabel=feature, ylabel="residual (kWh)")
plt.show()
# Figure: The plain fit's residuals against one feature. For badges they scatter widely on both
# sides of zero, with no bend.

# %% tags=["moral"]
def share_explained_by_a_parabola(name):
    curve = np.polynomial.Polynomial.fit(days[name], residuals, 2)
    return 1 - np.var(residuals - curve(days[name])) / np.var(residuals)


assert share_explained_by_a_parabola("badges") < 0.03
assert share_explained_by_a_parabola("street_c") > 0.7

# %% [markdown]
r"""
If you find a curve, give the model a column that can follow it. A feature's square lets the fit bend, as in week 3. But there is a trap. Take air pressure, whose values are all near 1,000, and see how closely its square is correlated with it.
"""

# %%
raw = days["pressure_hpa"]
standardised = (raw - raw.mean()) / raw.std()
for name, x in [("raw", raw), ("standardised", standardised)]:
    print(f"{name:12}: correlation with its own square {x.corr(x**2):.3f}")

# %% tags=["moral"]
assert raw.between(950, 1050).all()
assert raw.corr(raw**2) > 0.9995 and abs(standardised.corr(standardised**2)) < 0.3

# %% [markdown]
r"""
Far from zero, a short stretch of a parabola is almost straight, so the raw square is a near copy of the feature. To get a bend out of near copies, a model needs large weights that nearly cancel, and a penalty holds those back. So **standardise first, and square afterwards**.

You can add columns by hand with `np.c_`, to the training and test rows alike. Or put `PolynomialFeatures(2)`, from `sklearn.preprocessing`, in a pipeline. It adds every feature's square and every pair's product. Here that would mean 105 coefficients for 120 days, so remember step 3.

### Exercise: predict the electricity

Write `predict_electricity(X_train, y_train, X_test)`. The arguments are NumPy arrays, with columns in the order of the table above and no column of ones. Return one prediction in kWh for each row of `X_test`.

A test RMSE of **260 kWh** or less earns 2 points, and **100 kWh** or less earns 5. You may use scikit-learn. Grading allows 20 seconds for a call.

Compare your candidates by cross-validation in cells of your own, and run the check when you have chosen. Each check is a look at the test set.
"""

# %% tags=["claim"]
from sklearn.preprocessing import PolynomialFeatures

from course_utils import practice_data

assert PolynomialFeatures(2).fit(X_days).n_output_features_ == 105
tiers = practice_data.task("predict_electricity").rules.tiers
assert [(tier.limit, tier.points) for tier in tiers] == [(260, 2), (100, 5)]


# %%
def predict_electricity(X_train, y_train, X_test):
    """X_train: shape (n, 13). y_train: shape (n,). X_test: shape (m, 13). Returns (m,)."""
    # BEGIN SOLUTION
    from sklearn.linear_model import Ridge
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    model = make_pipeline(StandardScaler(), PolynomialFeatures(2), Ridge())
    grid = {"ridge__alpha": [0.01, 0.1, 1, 10, 100]}
    search = GridSearchCV(model, grid, scoring="neg_mean_squared_error")
    return search.fit(X_train, y_train).predict(X_test)
    # END SOLUTION


# %% [markdown]
r"""
The manager will ask what your score means in practice: how far from its prediction must a day be before it deserves a look? Once your model is final, the test days can tell us.
"""

# %%
X_test = test_days.drop(columns="electricity_kwh").to_numpy()
if passed("predict_electricity"):
    yours = predict_electricity(X_days, y_days, X_test)
    plain = LinearRegression().fit(X_days, y_days).predict(X_test)
    for name, y_hat in [("yours", yours), ("plain fit", plain)]:
        miss = np.abs(test_days["electricity_kwh"] - y_hat).quantile(0.95)
        print(f"{name:9}: 95% of days are within {miss:.0f} kWh of the prediction")

# %% tags=["moral"]
misses = [np.abs(test_days["electricity_kwh"] - y_hat).quantile(0.95) for y_hat in (yours, plain)]
assert misses[0] < misses[1] / 2

# %% tags=["claim"]
# The model answer to the written question quotes this score.
assert round(np.sqrt(np.mean((test_days["electricity_kwh"] - yours) ** 2)), -1) == 60

# %% [markdown]
r"""
An alarm set at that distance would ring on about one ordinary day in 20. The better the model, the smaller the fault that it can notice.

## Problem 2: a bakery's rejects

A bakery throws away loaves that come out flat or dense. It wants to spot them before they go into the oven. Each row is one loaf, and these data are **simulated** too.

| Column | Name | What it measures |
|---|---|---|
| 0 | `dough_c` | temperature of the dough (°C) |
| 1 | `proving_min` | time for which the dough was left to rise (minutes) |
| 2 | `protein_pct` | protein in the flour (percent) |
| 3 | `yeast_days` | age of the yeast (days) |
| 4 | `water_ratio` | grams of water for each gram of flour |
| 5 | `oven_c` | temperature to which the oven is set (°C) |
| 6 | `mass_g` | mass of the dough (g) |
| label | `rejected` | 1 if the loaf was thrown away, 0 if it was sold |

We score by the error rate of week 5: the share of rows that are given the wrong class. The baseline for classification always predicts the commoner class.
"""

# %%
loaves, test_loaves = datasets.bakery()
X_loaves = loaves.drop(columns="rejected").to_numpy()
y_loaves = loaves["rejected"].to_numpy()
print(f"{len(y_loaves)} training loaves, of which {y_loaves.mean():.0%} were rejected")

# %% tags=["claim"]
assert X_loaves.shape == (600, 7) and 0.33 < y_loaves.mean() < 0.5
tiers = practice_data.task("predict_rejects").rules.tiers
assert [(tier.limit, tier.points) for tier in tiers] == [(0.33, 2), (0.1, 5)]

# %% [markdown]
r"""
So the baseline says "sold" every time, and its error rate is the share of rejects. To see what a better model needs, plot two features at a time and mark each loaf's class.

**Predict:** is there a feature for which too little and too much would both spoil a loaf? Might the right amount depend on another feature?

**Try it:** put your two features in place of those in the first line. Look for a pair with rejects on both sides of the sold loaves, where no straight boundary would do.
"""

# %%
across, up = "protein_pct", "yeast_days"
sold, rejects = loaves.query("rejected == 0"), loaves.query("rejected == 1")
plt.plot(sold[across], sold[up], "C0o", fillstyle="none", label="sold")
plt.plot(rejects[across], rejects[up], "kx", label="rejected")
plt.gca().set(xlabel=across, ylabel=up)
plt.legend(loc="lower center", bbox_to_anchor=(0.5, 1), ncols=2)
plt.show()
# Figure: The training loaves, two features at a time. With protein across and the yeast's age up,
# rejects crowd the top left (weak flour, old yeast), but they turn up elsewhere too.

# %% tags=["claim"]
weak, old = loaves["protein_pct"] < 12, loaves["yeast_days"] > 14
assert y_loaves[weak & old].mean() > 0.7 and 0.05 < y_loaves[~weak & ~old].mean() < 0.3

# %% tags=["moral"]
rise = loaves["proving_min"] + 6 * loaves["dough_c"]
under, over = rise < rise.quantile(0.15), rise > rise.quantile(0.85)
assert min(y_loaves[under].mean(), y_loaves[over].mean()) > 2 * y_loaves[~under & ~over].mean()

# %% [markdown]
r"""
Squares let a classifier's score $z$ bend, but each feature still acts alone. For one feature to change the effect of another, the model needs their product. Add it, and collect the terms in $x_1$:

$$\begin{aligned} z &= b + w_1 x_1 + w_2 x_2 + w_3 x_1 x_2 \\ &= b + (w_1 + w_3 x_2)\, x_1 + w_2 x_2. \end{aligned}$$

The slope for $x_1$ is now $w_1 + w_3 x_2$, so it changes with $x_2$.

> **Interaction:** the effect of one feature depends on the value of another. A column holding their product lets a linear model follow that.

### Exercise: predict the rejects

Write `predict_rejects(X_train, y_train, X_test)`. The arguments are NumPy arrays, with columns in the order of the table above. Return a class, 0 or 1, for each row of `X_test`. Do not return probabilities.

A test error rate of **0.33** or less earns 2 points, and **0.10** or less earns 5. You may use scikit-learn, and again a call has 20 seconds.

Cross-validate a plain fit first. For a classifier, `cross_val_score` reports the accuracy, which is 1 minus the error rate. Remember that `LogisticRegression` has a penalty by default, and that a larger `C` weakens it.
"""


# %%
def predict_rejects(X_train, y_train, X_test):
    """X_train: shape (n, 7). y_train: shape (n,). X_test: shape (m, 7). Returns (m,)."""
    # BEGIN SOLUTION
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import GridSearchCV
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import PolynomialFeatures, StandardScaler

    model = make_pipeline(StandardScaler(), PolynomialFeatures(2), LogisticRegression())
    grid = {"logisticregression__C": [0.1, 1, 10, 100]}
    search = GridSearchCV(model, grid, scoring="neg_log_loss")
    return search.fit(X_train, y_train).predict(X_test)
    # END SOLUTION


# %% [markdown]
r"""
An error rate counts two different mistakes as one. The baker will want them apart, as in week 5's confusion matrix: a missed reject wastes oven space, and a false alarm wastes a good loaf.
"""

# %%
X_test = test_loaves.drop(columns="rejected").to_numpy()
y_test = test_loaves["rejected"].to_numpy()
if passed("predict_rejects"):
    y_hat = np.array(predict_rejects(X_loaves, y_loaves, X_test))
    print("rejects missed:", np.sum(y_hat[y_test == 1] == 0), "of", np.sum(y_test == 1))
    print("good loaves flagged:", np.sum(y_hat[y_test == 0] == 1), "of", np.sum(y_test == 0))

# %%
quiz("whole_pipeline")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_your_capstone_model"

# %% [markdown]
r"""
## Summary

- Score a baseline and a plain fit first. They tell you what any later gain is worth.
- Plots show what a score cannot. A bend asks for a square, and an interaction for a product. Standardise before you make either.
- More columns mean more variance. Regularise, and let cross-validation choose the penalty strength.
- Everything that is learned from data goes inside the pipeline, and the test set is used once.
"""

# %% [markdown]
r"""
## Going further: your own data

**Time:** about 20 minutes.

Now for a table that you care about. Save it as a CSV file beside this notebook, with a row of column names and one row for each example. Aim for at least 50 rows, and at least 10 of each class if the label is a class. `datasets.from_csv` reads it, and splits off the column that you name as the label.

As it stands, the next cell reads the course's penguins, and we predict their mass. For your own file, write something like `datasets.from_csv("my_file.csv", label="price")`, and run the cells from here down.
"""

# %%
from course_utils.paths import DATA

X, y = datasets.from_csv(DATA / "penguins.csv", label="body_mass_g")

# %% [markdown]
r"""
Check that each column is listed as the kind you expect. Semicolons, decimal commas, empty rows and a title above the header are all understood. If something could be read in two ways, the cell stops and names the line. Three options settle most cases:

| Option | Use it for |
|---|---|
| `ignore=["id", "date"]` | names, identifiers, dates, and anything not yet known when you make the prediction |
| `text=["postcode"]` | numbers that stand for categories, including a label whose classes are 1, 2, 3 |
| `decimal=","` or `decimal="."` | saying whether 1.234 is about a thousand or about one |

Hold out the test set first, and only then look. Watch for impossible values, such as a mass of 0 or an age of 999. A shuffled split assumes independent rows: for a time series, or several rows from each person, make both this split and the folds below by blocks or groups, as in week 4.
"""

# %%
from sklearn.model_selection import train_test_split

X_train, X_test, y_train, y_test = train_test_split(X, y, test_size=0.25, random_state=0)
X_train.join(y_train).describe().round(3)

# %% [markdown]
r"""
A model needs a number in every cell, and real tables have gaps and text.

> **Imputation:** filling an empty cell with a stand-in, such as the median of its column in the training rows.

For text we use one-hot columns, as we did for labels in week 9: each category gets a column of zeros and ones, and "empty" counts as a category. Medians, scales and categories are all learned from data, so they belong inside the pipeline, where each round of cross-validation learns its own. The step `prepare` sends the columns of numbers one way and the text another, then joins the results.
"""

# %%
from sklearn.compose import make_column_selector, make_column_transformer
from sklearn.impute import SimpleImputer
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

for_numbers = make_pipeline(SimpleImputer(strategy="median"), StandardScaler())
for_text = OneHotEncoder(handle_unknown="ignore")  # a new category gets all zeros
prepare = make_column_transformer(
    (for_numbers, make_column_selector(dtype_include="number")),
    (for_text, make_column_selector(dtype_exclude="number")),
)

# %% [markdown]
r"""
The label decides the kind of problem. Text, or only two different values, means classification; anything else means regression. Either way, the candidates are one model at five penalty strengths.
"""

# %%
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LogisticRegression, Ridge

lams = np.array([100, 10, 1, 0.1, 0.01])  # strongest first, because the first wins a tie
if y.dtype == object or y.nunique() == 2:
    model, grid = LogisticRegression(max_iter=1000), {"logisticregression__C": 1 / lams}
    baseline, scoring = DummyClassifier(), "accuracy"
else:
    model, grid = Ridge(), {"ridge__alpha": lams}
    baseline, scoring = DummyRegressor(), "neg_root_mean_squared_error"

# %%
from sklearn.model_selection import GridSearchCV

search = GridSearchCV(make_pipeline(prepare, model), grid, scoring=scoring)
search.fit(X_train, y_train)
measure = "accuracy" if scoring == "accuracy" else "RMSE"
lam, score = lams[search.best_index_], abs(search.best_score_)  # abs undoes "neg_"
print(f"λ = {lam:g} wins, with a cross-validated {measure} of {score:.5g}")

# %% [markdown]
r"""
This is the moment to add columns and try other models. For a regression, the residuals to plot are `y_train - search.predict(X_train)`. If the smallest $\lambda$ wins, the model hardly needs a penalty; if the largest wins, try larger ones. When you have stopped changing things, test once.
"""

# %%
from sklearn.metrics import get_scorer

scorer = get_scorer(scoring)  # the measure that the search used, as a function
baseline.fit(X_train, y_train)
for name, fitted in [("baseline", baseline), ("model", search)]:
    print(f"{name:8} test {measure} {abs(scorer(fitted, X_test, y_test)):.5g}")

# %% tags=["moral"]
flat, tuned = (-scorer(fitted, X_test, y_test) for fitted in (baseline, search))
assert tuned < flat / 2

# %% tags=["claim"]
assert round(tuned, -2) == 300 and round(flat, -2) == 800

# %% [markdown]
r"""
For the penguins, the model misses by about 300 g, where the baseline misses by about 800 g. Your own table may be less kind. If the model barely beats the baseline, it may be missing a bend, or the features may say little about the label. With a rare class, accuracy hides most of what matters, so look at the confusion matrix. If the model is nearly perfect, suspect a column that gives the answer away.

## Going further: where to go next

**Time:** about 5 minutes.

The six steps serve for any model that predicts. Here is what to learn when a linear one is not enough.

| If you want | Learn about | Start with |
|---|---|---|
| curves that behave better than high powers | splines, which are polynomial pieces joined smoothly | `SplineTransformer` in scikit-learn |
| to predict counts | generalised linear models, which swap in another likelihood | `PoissonRegressor` |
| bends and interactions found for you | gradient-boosted trees | `HistGradientBoostingRegressor` |
| to know how sure you can be of a coefficient | standard errors and confidence intervals | the statsmodels package |
| to learn from images, sound or text | neural networks | the PyTorch tutorials |

The last is closer than it looks. A typical neural network classifier ends in week 9's softmax regression, and is trained by week 7's stochastic gradient descent. What is new is that the earlier layers learn the features, which this week you made by hand.

Whatever you try, fit a linear model first. It takes seconds, and it sets the score that anything cleverer has to beat.
"""
