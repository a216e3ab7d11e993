# %% [markdown]
r"""
# Week 4: Cross-validation

Last week we chose a model by trying several and keeping the one with the lowest test error. This week you will see a score like that turn out too good to be true, and learn to choose without fooling yourself.

By the end you can:

- explain why choosing on the test set spoils it;
- write cross-validation yourself, and use it to choose $\lambda$ or a kind of model;
- spot information leaking into a score, and take a project from raw data to one honest number.

**Time:** about 85 minutes, and 25 more for the two "Going further" sections, which include one marked exercise.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## What is this house worth?

An estate agent in Ames, Iowa, has records of 60 sales, each with 25 features. She wants a model of price, and she wants to know how far to trust it. We train on 40 houses and keep 20 as a test set. The other 2,353 ordinary sales in our data stand for later ones, which she cannot see yet. Prices are in thousands of dollars.
"""

# %%
sales = datasets.houses().query("sale_condition == 'Normal'").select_dtypes("number")
sales = sales.iloc[np.random.default_rng(82).permutation(len(sales))]
features = sales.drop(columns="sale_price").to_numpy(float)
price = sales["sale_price"].to_numpy() / 1000
test, later = np.arange(40, 60), np.arange(60, len(sales))

# %% [markdown]
r"""
Which features should she use? Living area and year built, the first two columns, are obvious. For the rest, let's hold a contest. We fit 200 models by least squares, each with six more features drawn at random. The winner is the one with the lowest root mean squared error (RMSE) on the test set.
"""

# %%
from sklearn.linear_model import LinearRegression

rng, candidates = np.random.default_rng(0), []
for _ in range(200):
    extra = rng.choice(range(2, 25), 6, replace=False)  # six different columns
    chosen = features[:, [0, 1] + list(extra)]
    model = LinearRegression().fit(chosen[:40], price[:40])
    candidates.append(model.predict(chosen))  # its prediction for every house


# %%
def rmse(y, y_hat):
    return np.sqrt(np.mean((y - y_hat) ** 2))


test_errors = [rmse(price[test], y_hat[test]) for y_hat in candidates]
winner = candidates[np.argmin(test_errors)]
print(f"RMSE on the test set: {rmse(price[test], winner[test]):.1f}")
print(f"RMSE on later sales:  {rmse(price[later], winner[later]):.1f}")

# %% tags=["claim"]
assert features.shape == (2413, 25) and len(later) == 2353
assert list(sales.columns[1:3]) == ["gr_liv_area", "year_built"]
assert round(rmse(price[test], winner[test])) == 30
assert round(rmse(price[later], winner[later])) == 41

# %% [markdown]
r"""
She promises her clients a typical miss of 30 thousand dollars, and then misses by 41 thousand. Yet no model was trained on a test house. Was it just bad luck? To find out, we average over 1,000 contests, each with its own test houses.

**Predict:** if only one model enters, is its test error too low on average? What if 200 enter?

**Try it:** raise the number of models, and watch the gap between the two curves. Then find a way to narrow it while still trying all 200.
"""

# %%
explore.winners_optimism()

# %% tags=["moral"]
gap = {m: reading(explore.winners_optimism, "Gap", models=m) for m in (1, 10, 200)}
assert gap[1] < gap[10] < gap[200]
assert reading(explore.winners_optimism, "Gap", models=200, size=200) < gap[200] / 2

# %% tags=["claim"]
assert abs(gap[1]) < 1

# %% [markdown]
r"""
With one model, the two averages nearly agree. The more models we try, the more it flatters the winner. A larger test set narrows the gap, because it leaves less to luck.

Why should trying more models open a gap? Imagine 200 equally good ones, each with a true error of 35. A small test set measures each with some random luck.
"""

# %%
measured = 35 + np.random.default_rng(0).normal(0, 4, size=200)
print(f"mean of the measurements {measured.mean():.1f}, lowest {measured.min():.1f}")

# %% tags=["moral"]
assert abs(measured.mean() - 35) < 1 and measured.min() < 28

# %% [markdown]
r"""
The winner is no better than the rest. It is only the luckiest, and luck does not carry over to new houses.

Unequal models do not escape this. Let model $j$ have a true mean squared error (MSE) $e_j$, and number the models so that $e_1$ is the lowest. A test set measures $e_j$ as $\hat e_j$, which is right on average: $E[\hat e_j] = e_j$, where $E$ averages over test sets. On every test set, the lowest measurement is at most $\hat e_1$. So the same holds on average:

$$E\big[\min_j \hat e_j\big] \le E[\hat e_1] = e_1.$$

On average the winner promises $e_1$ or less, yet no model can deliver less than $e_1$.

> **Optimism:** how far a measured error falls below the true error, on average. Rows that helped to choose a model give an optimistic score for it.

## Two kinds of choice

Ridge regression minimises the residual sum of squares plus a penalty, $\text{RSS} + \lambda\|w\|^2$. Fitting finds its parameters, the intercept $b$ and the weights $w$. We have to supply the penalty strength $\lambda$.

> **Hyperparameter:** a setting that is fixed before fitting, such as $\lambda$, a polynomial's degree, or the list of features. Choosing it is called **tuning**.

A neural network's weights are parameters too. How many units it has, and how they are connected, are hyperparameters.

Training error cannot tune $\lambda$, since it always prefers $\lambda = 0$. Tuning on the test set spoils it. So we need a third set of rows.

> **Validation set:** rows held out of fitting and used to choose between models. The test set stays unopened until the choice is final.

Our 20 test houses chose a winner, so the later sales become our test set. We will tune within the 40 training houses.

Ridge needs features standardised with training statistics, and a scikit-learn `Pipeline` does that bookkeeping.

> **Pipeline:** a chain of steps that acts as one model. `fit` fits every step on the rows that it is given, and `predict` reuses what the steps learned.
"""

# %%
from sklearn.linear_model import Ridge
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler


def ridge(lam):
    return make_pipeline(StandardScaler(), Ridge(alpha=lam))


# %% [markdown]
r"""
Which values should we try? Going from $\lambda = 1$ to 2 doubles the penalty, while going from 1,000 to 1,001 changes almost nothing. Ratios matter, so we step by multiplying.

> **Log grid:** candidate values with a fixed ratio between neighbours, such as 0.01, 0.1, 1, 10.

Let's fit on 30 houses and validate on the other 10. In case it matters which 10, we try a dozen different splits.
"""

# %%
X, y = features[:40], price[:40]
lams = np.logspace(-2, 4, 7)  # 0.01, 0.1, ..., 10,000

rng, curves = np.random.default_rng(0), []
for _ in range(12):
    order = rng.permutation(40)
    train, held = order[:30], order[30:]
    fits = [ridge(lam).fit(X[train], y[train]) for lam in lams]
    curves.append([rmse(y[held], fit.predict(X[held])) for fit in fits])

# %%
best_lams = lams[np.argmin(curves, axis=1)]
plt.semilogx(lams, np.transpose(curves), "C1", linewidth=0.8)
plt.plot(best_lams, np.min(curves, axis=1), "kv", label="lowest point of a curve")
plt.gca().set(xlabel="λ", ylabel="validation RMSE (1,000 dollars)", ylim=(0, None))
plt.legend(loc="lower right")
plt.show()
# Figure: Validation error against λ, with one curve for each of 12 splits of the same 40 houses.
# Their lowest points lie at different heights, and at different values of λ.

# %% tags=["moral"]
assert best_lams.max() > 9 * best_lams.min()
assert np.min(curves, axis=1).max() > 1.3 * np.min(curves)

# %% [markdown]
r"""
Both the error and the best $\lambda$ depend on which ten houses we held out. A larger validation set would be steadier, but would leave fewer houses to fit on.

## Let every row take a turn

> **$k$-fold cross-validation:** cut the rows into $k$ groups of nearly equal size, called **folds**. In each of $k$ rounds, fit a fresh model on all the folds but one, and score it on the fold left out. Average the $k$ scores.

Let $F_j$ be the rows of fold $j$, and $n_j$ their number. Write $\hat y_i^{(-j)}$ for the prediction for row $i$ by the model that never saw fold $j$. Then the score of round $j$, and the cross-validated MSE, are

$$\text{MSE}_j = \frac{1}{n_j} \sum_{i \in F_j} \big(y_i - \hat y_i^{(-j)}\big)^2,$$

$$\text{CV} = \frac{1}{k} \sum_{j=1}^{k} \text{MSE}_j.$$

**Predict:** with 40 houses and 5 folds, how many times is each house used for fitting? And for validation?

**Try it:** step through the rounds, following house 0. Then find the round with the worst validation MSE, and look for the houses to blame.
"""

# %%
explore.fold_by_fold()

# %% tags=["moral"]
by_round = [reading(explore.fold_by_fold, "Validation MSE", step=j) for j in range(1, 6)]
assert max(by_round) > 1.5 * min(by_round)
assert abs(reading(explore.fold_by_fold, "so far", step=5) - np.mean(by_round)) <= 1

# %% [markdown]
r"""
Each house is used four times for fitting and once for validation, never both in one round. The rounds disagree widely, because one or two big misses can dominate a fold of eight. Their mean rests on all 40 houses.

### Exercise: make the folds

Write `kfold_indices(n, k)`. It returns a list of $k$ pairs `(train, validation)`, both integer arrays of row numbers from 0 to $n - 1$. Every row must be in exactly one validation fold, and `train` holds all the rows outside its fold. Fold sizes may differ by at most one, so 11 rows in 3 folds need sizes 4, 4 and 3. Which rows go together is up to you.
"""


# %%
def kfold_indices(n, k):
    """n, k: integers with 2 <= k <= n. Returns a list of k (train, validation) pairs."""
    # BEGIN SOLUTION
    rows = np.arange(n)
    return [(np.setdiff1d(rows, fold), fold) for fold in np.array_split(rows, k)]
    # END SOLUTION


# %% [markdown]
r"""
scikit-learn's version is `KFold`. It cuts the rows in order, which is fine for our shuffled houses. If your rows are sorted, by price for example, ask for `shuffle=True`.
"""

# %%
from sklearn.model_selection import KFold

for train, held in KFold(3).split(range(7)):
    print("KFold: train on", train, "and validate on", held)
if passed("kfold_indices"):
    for train, held in kfold_indices(7, 3):
        print("yours: train on", np.array(train), "and validate on", np.array(held))

# %% [markdown]
r"""
### Exercise: cross-validated MSE

Write `cross_validated_mse(fit_predict, X, y, folds)`. You are given the `folds`, as a list of `(train, validation)` pairs. You are also given the model, as a function: `fit_predict(X_train, y_train, X_new)` fits on its first two arguments, and returns one prediction for each row of `X_new`.

Return CV as defined above: the plain mean of the folds' MSEs, even if their sizes differ.
"""


# %%
def cross_validated_mse(fit_predict, X, y, folds):
    """X: features, shape (n, p). y: shape (n,). folds: index pairs. Returns one number."""
    # BEGIN SOLUTION
    errors = []
    for train, validation in folds:
        y_hat = fit_predict(X[train], y[train], X[validation])
        errors.append(np.mean((y[validation] - y_hat) ** 2))
    return np.mean(errors)
    # END SOLUTION


# %% [markdown]
r"""
In scikit-learn, `cross_val_score` runs the rounds and returns one score for each. The library always treats a higher score as better, so it reports the MSE **negated**. Flip the sign to get the error back.
"""

# %%
from sklearn.model_selection import cross_val_score

folds = list(KFold(5).split(X))
scores = cross_val_score(ridge(10), X, y, cv=folds, scoring="neg_mean_squared_error")
print("scores:", scores.round())
print(f"cross-validated MSE: {-scores.mean():.1f}")


# %%
def ridge_10(X_train, y_train, X_new):
    return ridge(10).fit(X_train, y_train).predict(X_new)


if passed("cross_validated_mse"):
    print(f"yours: {cross_validated_mse(ridge_10, X, y, folds):.1f}")

# %% tags=["moral"]
assert np.isclose(cross_validated_mse(ridge_10, X, y, folds), -scores.mean())
assert np.allclose(by_round, -scores, atol=0.51)
squares = np.sort([(y[v] - ridge_10(X[t], y[t], X[v])) ** 2 for t, v in folds])
worst_two = squares[:, -2:].sum(axis=1) / squares.sum(axis=1)
assert np.median(worst_two) > 0.5

# %% tags=["claim"]
assert worst_two[np.argmax(by_round)] > 0.5

# %% [markdown]
r"""
## Choosing λ, and choosing k

Now repeat that for every $\lambda$ on a log grid, with the same folds for all. We plot the square root of CV, and call it the cross-validated RMSE.

> **Validation curve:** validation error plotted against a hyperparameter.
>
> **Leave-one-out:** cross-validation with $k = n$, so that each fold is a single row.

**Predict:** shuffling the rows changes the folds, and so the curve. Will that matter more with 2 folds or with 40?

**Try it:** find the $\lambda$ with the lowest average RMSE for 5 folds. Keep it there, and compare 2 folds with 40: read the range over shuffles, and the number of fits.
"""

# %%
explore.validation_curve_by_k()

# %% tags=["moral"]
by_k = explore.validation_curve_by_k
spread = {k: sum(reading(by_k, "shuffles", k=k, lam=lam) for lam in lams) for k in (2, 20, 40)}
assert spread[2] > spread[20] > spread[40] == 0
valley = [reading(by_k, "average", k=5, lam=lam) for lam in lams]
assert min(valley) < min(valley[0], valley[-1])
assert np.all(np.diff([rmse(y, ridge(lam).fit(X, y).predict(X)) for lam in lams]) > 0)

# %% tags=["claim"]
assert reading(by_k, "average", k=2, lam=10) > reading(by_k, "average", k=40, lam=10)

# %% [markdown]
r"""
Training error only rises with $\lambda$, but the validation curve is a valley: overfitting on the left, underfitting on the right. A grid should be wide enough to show both sides.

With 2 folds, the curve depends heavily on the shuffle. Each model also learns from only 20 houses, so we expect it to do worse than our final model, which will have 40. Leave-one-out fits on 39, and no shuffle can change it, but it takes $n$ fits for every $\lambda$. Nor is it exact: another 40 houses would give another curve. Five or ten folds are the usual compromise.

### Exercise: choose λ

Write `choose_lambda(lams, fold_mse)`. The table `fold_mse` has one row for each value in `lams` and one column for each fold. Return the $\lambda$ with the lowest cross-validated MSE, and that MSE. There will be no ties.
"""


# %%
def choose_lambda(lams, fold_mse):
    """lams: shape (m,). fold_mse: shape (m, k). Returns (best lam, its mean MSE)."""
    # BEGIN SOLUTION
    means = fold_mse.mean(axis=1)
    best = np.argmin(means)
    return lams[best], means[best]
    # END SOLUTION


# %% [markdown]
r"""
`GridSearchCV` does the whole job. It cross-validates every value on a grid and picks the best. Then it **refits**: the models from the rounds are thrown away, and one new model is fitted to all the rows with the chosen value. The name `ridge__alpha` means "the `alpha` of the pipeline's `Ridge` step". The grid's values replace the 1 in `ridge(1)`.
"""

# %%
from sklearn.model_selection import GridSearchCV

NEG_MSE = "neg_mean_squared_error"
search = GridSearchCV(ridge(1), {"ridge__alpha": lams}, cv=folds, scoring=NEG_MSE)
search.fit(X, y)
best_lam = search.best_params_["ridge__alpha"]
print(f"GridSearchCV: λ = {best_lam:g}, MSE {-search.best_score_:.1f}")

# %% [markdown]
r"""
It keeps every round's score in `cv_results_`, so we can build the table for your function. The names there say "test", but they mean the validation folds.
"""

# %%
fold_mse = -np.column_stack([search.cv_results_[f"split{j}_test_score"] for j in range(5)])
if passed("choose_lambda"):
    your_lam, your_mse = choose_lambda(lams, fold_mse)
    print(f"yours: λ = {your_lam:g}, MSE {your_mse:.1f}")

# %% [markdown]
r"""
The choice is final, so now we may open the test set. For comparison we also score least squares on the same 25 features.
"""

# %%
plain = LinearRegression().fit(X, y)
for name, model in [("tuned ridge", search), ("least squares", plain)]:
    y_hat = model.predict(features[later])
    print(f"{name:13} RMSE on later sales {rmse(price[later], y_hat):.1f}")

# %% tags=["moral"]
assert np.allclose(
    choose_lambda(lams, fold_mse), (search.best_params_["ridge__alpha"], -search.best_score_)
)
from sklearn.base import clone

wins = 0
for rows in np.split(np.arange(600), 15):
    pair = [clone(m).fit(features[rows], price[rows]) for m in (search, plain)]
    tuned, untuned = (rmse(price[600:], m.predict(features[600:])) for m in pair)
    wins += tuned < untuned
assert wins >= 10

# %% tags=["claim"]
tuned, untuned = (rmse(price[later], m.predict(features[later])) for m in (search, plain))
assert round(tuned, 1) == 34.4 and round(untuned, 1) == 42.4

# %% [markdown]
r"""
Tuned ridge misses by 34.4 thousand dollars, against 42.4 for least squares. Both numbers are fair, because the later sales had no say in either model. With another 40 houses, ridge would usually win too.
"""

# %%
quiz("choosing_by_folds")

# %% [markdown]
r"""
## How to predict pure noise

Here are 50 rows with 2,000 features, and a label. Every number is drawn at random, so there is nothing to learn. The labels have a standard deviation of about 1, and on new rows no model can expect an RMSE below that.

So many features invite overfitting, so we keep only 15. `SelectKBest` with `f_regression` picks those most correlated with the label. Then we cross-validate ridge on them.

**Predict:** will cross-validation see that there is nothing to learn?
"""


# %%
def cv_rmse(model, X, y, cv=5, groups=None):  # cv=5 is short for KFold(5)
    scores = cross_val_score(model, X, y, cv=cv, groups=groups, scoring=NEG_MSE)
    return np.sqrt(-scores.mean())


rng = np.random.default_rng(1)
noise, labels = rng.normal(size=(50, 2000)), rng.normal(size=50)

# %%
from sklearn.feature_selection import SelectKBest, f_regression

kept = SelectKBest(f_regression, k=15).fit_transform(noise, labels)
print(f"standard deviation of the labels: {labels.std():.2f}")
print(f"select, then cross-validate: RMSE {cv_rmse(ridge(10), kept, labels):.2f}")

# %% [markdown]
r"""
It does not: we seem to have predicted noise. Among 2,000 random features, some match these 50 labels by chance, and we chose them by looking at **all 50**. By the time the folds were cut, every validation label had already helped to build the model.

> **Leakage:** information reaches a model that it would not have in real use, such as the labels of the rows that score it.

The cure is to put the selection inside the pipeline. Each round then selects afresh, from its own training rows.
"""

# %%
honest = make_pipeline(SelectKBest(f_regression, k=15), StandardScaler(), Ridge(alpha=10))
print(f"select inside each round: RMSE {cv_rmse(honest, noise, labels):.2f}")

# %% tags=["moral"]
assert cv_rmse(ridge(10), kept, labels) < 0.75 * labels.std()
assert cv_rmse(honest, noise, labels) > 0.85 * labels.std()

# %% tags=["claim"]
assert abs(labels.std() - 1) < 0.15 and cv_rmse(honest, noise, labels) > labels.std()

# %% [markdown]
r"""
The skill has vanished, as it should. Any step that learns from the data belongs inside the pipeline: selecting features, standardising, filling in missing values.

## When rows come in groups

Leaks also travel between rows that are the same, or nearly so. Suppose that three websites each list all 40 of our houses, and we merge their tables without noticing. With shuffled folds, a validation house usually has a copy among the training rows.

> **Grouped folds:** folds that keep related rows together, such as all the records of one house or one patient.
"""

# %%
from sklearn.model_selection import GroupKFold

house = np.repeat(np.arange(40), 3)  # 0, 0, 0, 1, 1, 1, ...
shuffled = KFold(5, shuffle=True, random_state=0)
mixed = cv_rmse(ridge(0.01), X[house], y[house], cv=shuffled)
apart = cv_rmse(ridge(0.01), X[house], y[house], cv=GroupKFold(5), groups=house)
print(f"shuffled folds: RMSE {mixed:.1f}\ngrouped folds:  RMSE {apart:.1f}")

# %% tags=["moral"]
assert mixed < 0.75 * apart

# %% [markdown]
r"""
With so weak a penalty, ridge overfits. Shuffled folds reward it for remembering houses, and grouped folds expose it. Ask what will be new when the model is used, and hold out exactly that. The same goes for the test set.

## The whole job, from start to finish

Let's put it together on last week's problem: predicting the fat in meat from the light that it absorbs at 100 wavelengths. This is a rehearsal: in a real project, the test rows must be ones that you have never studied.

**1. Hold out a test set.** We first drop 22 rows that are exact copies of others, so that no sample can land on both sides. `train_test_split` then shuffles the rows and holds out a quarter.
"""

# %%
from sklearn.model_selection import train_test_split

meat = datasets.meat().drop_duplicates()
spectra, fat = meat.filter(like="x_").to_numpy(), meat["fat"].to_numpy()
X_train, X_test, y_train, y_test = train_test_split(spectra, fat, random_state=0)
print("training:", X_train.shape, " test:", X_test.shape)

# %% [markdown]
r"""
**2. Look at the training rows.** Watch for odd values, and for features that repeat each other.
"""

# %%
plt.plot(np.linspace(850, 1050, 100), X_train[:30].T, "C0", linewidth=0.7)
plt.gca().set(xlabel="wavelength (nm)", ylabel="absorbance (no unit)")
plt.show()
# Figure: The spectra of 30 training samples. They are smooth and nearly parallel: a sample that
# is high at one wavelength is high at all of them.

# %% tags=["moral"]
assert len(datasets.meat()) - len(meat) == 22 and X_train.shape == (144, 100)
assert np.corrcoef(X_train.T).min() > 0.94

# %% [markdown]
r"""
**3. Consider regularising.** We have 100 features for 144 rows, and the features are strongly correlated. Both facts make least-squares weights unstable, so a penalty should help.

**4. Define the candidates.** Cross-validation needs only predictions, so it can compare quite different kinds of model.

> **Model class:** a family of models of one form, such as all linear models.
>
> **Nearest neighbours:** a model class with no weights. It finds the training rows most like the new row, and predicts their mean label. How many it uses is a hyperparameter.

We also enter a baseline, `DummyRegressor`, which always predicts the training mean. Each candidate comes with its own grid.
"""

# %%
from sklearn.dummy import DummyRegressor
from sklearn.neighbors import KNeighborsRegressor

neighbours = make_pipeline(StandardScaler(), KNeighborsRegressor())
entries = {
    "baseline": (DummyRegressor(), {}),
    "least squares": (LinearRegression(tol=0), {}),  # tol=0 asks for the exact fit
    "ridge": (ridge(1), {"ridge__alpha": np.logspace(-6, 0, 7)}),
    "neighbours": (neighbours, {"kneighborsregressor__n_neighbors": [1, 3, 10]}),
}

# %% [markdown]
r"""
**5. Cross-validate** every candidate on the same folds of the training rows.
"""

# %%
searches = {}
for name, (model, grid) in entries.items():
    found = GridSearchCV(model, grid, cv=shuffled, scoring=NEG_MSE).fit(X_train, y_train)
    print(f"{name:13} RMSE {np.sqrt(-found.best_score_):5.2f}")
    for setting, value in found.best_params_.items():
        print(f"  with {setting} = {value:g}")
    searches[name] = found

# %% [markdown]
r"""
**6. Test once.** Ridge wins: with features this alike, even a tiny penalty steadies the weights. `GridSearchCV` has already refitted it to all 144 training rows. Only the winner meets the test set.
"""

# %%
print(f"test RMSE {rmse(y_test, searches['ridge'].predict(X_test)):.2f} (percent fat)")

# %% tags=["moral"]
assert max(searches, key=lambda name: searches[name].best_score_) == "ridge"
assert rmse(y_test, searches["ridge"].predict(X_test)) < y_test.std() / 2

# %% tags=["claim"]
assert 1e-6 < searches["ridge"].best_params_["ridge__alpha"] < 1e-3

# %% [markdown]
r"""
That is the number to report, whether you like it or not. If you go back and change the model because of it, the test set becomes one more validation set, and you will need new rows to test on.
"""

# %%
quiz("honest_scores")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_keep_a_test_set"

# %% [markdown]
r"""
## Summary

- The best of many scores is optimistic. Rows that choose a model cannot also judge it.
- Fitting sets parameters. Validation chooses hyperparameters and model classes.
- In $k$-fold cross-validation every row is validated once, by a model that never saw it. Use 5 or 10 folds, and a log grid for $\lambda$.
- Put every step that learns from data inside the pipeline, and keep related rows in one fold.
- Hold out, look, consider regularising, define the candidates, cross-validate, and test once.

## Going further: the one-standard-error rule

**Time:** about 15 minutes.

The bottom of a validation curve is often flat, and which $\lambda$ comes lowest is partly luck. How large a difference should we take seriously? The scores of the $k$ rounds tell us. Estimate their variance as

$$s^2 = \frac{1}{k - 1} \sum_{j=1}^{k} (\text{MSE}_j - \text{CV})^2.$$

We divide by $k - 1$ because scores lie closer to their own mean than to the true one. Now treat the scores as independent. Variances of independent numbers add, so their sum has variance $k s^2$. Dividing a number by $k$ divides its variance by $k^2$. So the mean, CV, has variance $k s^2 / k^2 = s^2 / k$.

> **Standard error:** the standard deviation of an estimate. For CV we take $\text{SE} = s / \sqrt{k}$.

The rounds share training rows, so they are not really independent, and this is only a rough guide. Here it is for the houses.
"""

# %%
from scipy.stats import sem  # the standard error of a mean

cv_mse = -search.cv_results_["mean_test_score"]
plt.errorbar(lams, cv_mse, sem(fold_mse, axis=1), fmt="C1s-", capsize=3, label="CV ± 1 SE")
plt.gca().set(xscale="log", xlabel="λ", ylabel="MSE (squared thousands of dollars)")
plt.legend(loc="upper center")
plt.show()
# Figure: The validation curve for the 40 houses, with a bar of one standard error either side of
# each point. The bar at the lowest point just reaches above the next point to its right.

# %% tags=["claim"]
low = cv_mse.argmin()
assert cv_mse[low + 1] < cv_mse[low] + sem(fold_mse[low])

# %% [markdown]
r"""
When the data cannot separate several models, it makes sense to take the simplest. For ridge that means the strongest penalty.

> **One-standard-error rule:** find the $\lambda$ with the lowest CV, and add its standard error to get a limit. Choose the largest $\lambda$ whose CV is at or below that limit.

### Exercise: the one-standard-error rule

Write `one_se_lambda(lams, fold_mse)`, which returns the $\lambda$ that the rule chooses. As before, `fold_mse` has a row for each $\lambda$ and a column for each fold, and the lowest mean is not tied. Use $k - 1$ in $s$, as above.
"""


# %%
def one_se_lambda(lams, fold_mse):
    """lams: shape (m,), rising. fold_mse: shape (m, k). Returns one value from lams."""
    # BEGIN SOLUTION
    means = fold_mse.mean(axis=1)
    best = fold_mse[np.argmin(means)]
    limit = best.mean() + best.std(ddof=1) / np.sqrt(len(best))
    return lams[means <= limit].max()
    # END SOLUTION


# %%
print(f"lowest error:       λ = {best_lam:g}")
if passed("one_se_lambda"):
    print(f"one standard error: λ = {one_se_lambda(lams, fold_mse):g}")

# %% tags=["moral"]
assert one_se_lambda(lams, fold_mse) >= best_lam
lengths = [np.linalg.norm(ridge(lam).fit(X, y)[-1].coef_) for lam in lams]
assert np.all(np.diff(lengths) < 0)

# %% [markdown]
r"""
The rule does not promise a lower error. It accepts a little more bias in return for smaller, steadier weights.

## Going further: folds for data in time order

**Time:** about 10 minutes.

An fMRI scanner measured blood oxygen in one brain region every 2 seconds, while a person watched moving patterns. The signal changes slowly, so each scan is nearly a copy of the one before. There are no tidy groups here, but there is a similar cure.

> **Blocked folds:** folds that are unbroken stretches of time. `KFold` makes them when the rows are in time order and you do not shuffle.

We compare two models. One is linear, with 15 features that say whether a pattern appeared 0, 1, ..., 14 scans ago. The other knows nothing about the patterns. It sees only the clock, and averages the two nearest training scans.
"""

# %%
scans = datasets.fmri()
shown = scans["event"] > 0
delayed = [shown.shift(lag, fill_value=False) for lag in range(15)]  # lag rows later
recent = np.column_stack(delayed)
clock, bold = scans[["time_s"]].to_numpy(), scans["bold"].to_numpy()
rivals = {
    "patterns": (LinearRegression(), recent),
    "clock": (KNeighborsRegressor(n_neighbors=2), clock),
}

# %% [markdown]
r"""
**Predict:** which model wins with shuffled folds? Which would you trust on tomorrow's scans?
"""

# %%
for name, (model, inputs) in rivals.items():
    mixed = cv_rmse(model, inputs, bold, cv=shuffled)
    apart = cv_rmse(model, inputs, bold, cv=KFold(5))
    print(f"{name:8} RMSE with shuffled folds {mixed:.2f}, with blocked folds {apart:.2f}")
print(f"standard deviation of the signal: {bold.std():.2f} (percent)")

# %% tags=["moral"]
(patterns_mixed, patterns_apart), (clock_mixed, clock_apart) = (
    [cv_rmse(model, inputs, bold, cv=cv) for cv in (shuffled, KFold(5))]
    for model, inputs in rivals.values()
)
assert clock_mixed < patterns_mixed / 2 and patterns_apart < bold.std() < clock_apart
assert abs(patterns_mixed - patterns_apart) < 0.02 and scans["bold"].autocorr() > 0.9

# %% [markdown]
r"""
Shuffled folds crown the clock, which copies its answers from the scans next door. Blocked folds take those neighbours away, and it does worse than predicting the mean. The model that learned something about the brain scores about the same either way. So the wrong folds can make you choose the wrong model, as well as report the wrong error.

If your aim is to forecast, go one step further and train only on the past. `TimeSeriesSplit` makes such folds.
"""
