# %% [markdown]
r"""
# Week 2: The normal equation

Last week you fitted a line by moving it until the loss looked small. This week you will derive an equation that gives the best line directly, and that works just as well for a hundred features as for one.

By the end you can:

- write a linear model as one matrix product, $\hat y = X\beta$;
- derive the normal equation, and solve it by hand and in code;
- say what a coefficient means, and when the data cannot pin it down.

**Time:** about 80 minutes, and 60 more for the two "Going further" sections. Each of those holds a marked exercise.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## How fast does a child grow?

A US health survey measured 2,151 children aged 2 to 14. We will predict a child's height $y$ from their age $x$ with a line, $\hat y = b + wx$. The intercept is $b$, and the weight $w$ is the growth in centimetres a year. Each child leaves a residual $y - \hat y$, the vertical gap between their point and the line.

> **Residual sum of squares (RSS):** the squared residuals of all $n$ rows, added up.
>
> **Least squares:** choosing the parameters that make the RSS as small as possible.

$$\text{RSS} = \sum_{i=1}^{n} (y_i - \hat y_i)^2$$

Last week's mean squared error (MSE) is the RSS divided by $n$, so the same line minimises both. How do we find it? The obvious way is to try many lines and keep the best. Let's try a grid: every pair from 20 intercepts and 20 weights.
"""

# %%
children = datasets.heights().query("age_years <= 14")
age, height = children["age_years"].to_numpy(), children["height_cm"].to_numpy()

grid = [(b, w) for b in range(0, 200, 10) for w in range(20)]
scores = [np.sum((height - (b + w * age)) ** 2) for b, w in grid]
print(f"best of {len(grid)} lines: (b, w) = {grid[np.argmin(scores)]}, RSS {min(scores):,.0f}")

# %%
plt.plot(age, height, "C0.", alpha=0.2, label="children")
plt.plot([2, 14], [80 + 6 * 2, 80 + 6 * 14], "C2", label="best line on the grid")
plt.gca().set(xlabel="age (years)", ylabel="height (cm)")
plt.legend()
plt.show()
# Figure: Height against age, with the line 80 + 6 × age. It follows the trend, but runs a
# little below the middle of the points.

# %% tags=["claim"]
assert len(age) == 2151 and (age.min(), age.max()) == (2, 14)
assert grid[np.argmin(scores)] == (80, 6) and round(np.mean(height - (80 + 6 * age)), 1) == 2.6
assert 20**11 / 1e6 / (365.25 * 24 * 3600) > 6

# %% [markdown]
r"""
After 400 tries, our line is still 2.6 cm too low on average. A finer grid would help here, but every extra feature multiplies the work by 20. Ten features and an intercept need $20^{11}$ tries: over six years, at a million a second. We need to calculate the answer, and the first step is a tidier way to write the model.

## From many equations to one

The line makes one prediction for each row. Write the intercept as $1 \cdot b$, and all the predictions have the same pattern:

$$
\begin{aligned}
\hat y_1 &= 1 \cdot b + x_1 \cdot w \\
\hat y_2 &= 1 \cdot b + x_2 \cdot w \\
&\;\;\vdots \\
\hat y_n &= 1 \cdot b + x_n \cdot w
\end{aligned}
$$

Each is the dot product of a row $(1, x_i)$ with the same vector $(b, w)$. Stack the rows, and that is a matrix times a vector:

$$
\underbrace{\begin{bmatrix} \hat y_1 \\ \vdots \\ \hat y_n \end{bmatrix}}_{\hat y}
= \underbrace{\begin{bmatrix} 1 & x_1 \\ \vdots & \vdots \\ 1 & x_n \end{bmatrix}}_{X}
\underbrace{\begin{bmatrix} b \\ w \end{bmatrix}}_{\beta}
$$

> **Design matrix** $X$: one row for each example, holding a 1 and then its $p$ features. Its shape is $(n, p + 1)$.
>
> **Coefficients** $\beta = (b, w)$: the intercept and then the weights, one number for each column of $X$.

Here are ten points, few enough to work with by hand. One product gives all ten predictions of the line $\hat y = 2 + 0.5x$.
"""

# %%
x = np.array([1, 1, 3, 5, 6, 7, 7, 8, 9, 9])
y = np.array([1, 2, 2, 3, 6, 8, 9, 8, 8, 9])
X = np.array([[1, value] for value in x])

y_hat = X @ np.array([2, 0.5])
print("X has shape", X.shape, "and predicts", y_hat)

# %% [markdown]
r"""
The column of ones turns the intercept into an ordinary coefficient, whose feature is always 1. Without it, the line would have to pass through the origin. More features only add columns to $X$ and entries to $\beta$, and the model is still $\hat y = X\beta$.

### Exercise: build a design matrix

Write `design_matrix(X)`. Here `X` holds only the features. Return a new array with a column of ones first, and then the columns of `X` in their order. The row `[5, 7]` becomes `[1, 5, 7]`.
"""


# %%
def design_matrix(X):
    """X: features only, shape (n, p). Returns shape (n, p + 1), with the ones first."""
    # BEGIN SOLUTION
    return np.column_stack([np.ones(len(X)), X])
    # END SOLUTION


# %% [markdown]
r"""
## The loss is a bowl

The residuals now form one vector, $y - X\beta$. The dot product of any vector $v$ with itself is the sum of its squared entries. We write it $v^\top v$, where $\top$ is the transpose, or $\|v\|^2$, because it is the squared length of $v$. So:

$$\text{RSS} = (y - X\beta)^\top (y - X\beta) = \|y - X\beta\|^2.$$

### Exercise: the RSS from a design matrix

Write `matrix_rss(X, y, beta)`. It returns the RSS of the coefficients `beta`, as one number. From here on, `X` already has its column of ones.
"""


# %%
def matrix_rss(X, y, beta):
    """X: shape (n, p + 1). y: shape (n,). beta: shape (p + 1,). Returns a number."""
    # BEGIN SOLUTION
    residuals = y - X @ beta
    return residuals @ residuals
    # END SOLUTION


# %%
if passed("matrix_rss"):
    print("RSS of the line 2 + 0.5x:", matrix_rss(X, y, np.array([2, 0.5])))

# %% [markdown]
r"""
The data are fixed, so the RSS depends only on $\beta$. Picture each pair $(b, w)$ as a place on a map, and its RSS as the height of the ground there. That landscape is the **loss surface**. The explorer draws it for our ten points, with contours that join places of equal RSS.

**Predict:** at the best line, what will the residuals add up to?

**Try it:** get the RSS down to 12. Watch the two sums in the read-out as you close in.
"""

# %%
explore.rss_surface()

# %% tags=["claim"]
assert reading(explore.rss_surface, "RSS") == matrix_rss(X, y, np.array([2, 0.5]))
assert reading(explore.rss_surface, "RSS", b=0, w=1) == 12
assert reading(explore.rss_surface, "Sum of residuals", b=0, w=1) == 0
assert reading(explore.rss_surface, "x × residual", b=0, w=1) == 0

# %% tags=["moral"]
raised = reading(explore.rss_surface, "RSS", b=1, w=1)
assert 12 < reading(explore.rss_surface, "RSS", b=1, w=0.8) < raised

# %% [markdown]
r"""
The surface is a long, narrow bowl. It lies at a slant because a smaller weight can partly make up for a larger intercept. Its lowest point is at $b = 0$, $w = 1$, and there both sums are exactly zero. We are about to see why.

## Finding the bottom

At the bottom of a bowl, the ground is level in every direction. So we will work out the slopes of the RSS and set them to zero.

> **Gradient** $\nabla$: the vector of a function's slopes. Entry $k$, written $\partial / \partial \beta_k$, is the derivative with respect to $\beta_k$, with the other coefficients held fixed.

**Step 1: expand the RSS.** Transposing a product reverses its order, so $(X\beta)^\top = \beta^\top X^\top$. Multiply out the brackets:

$$
\begin{aligned}
\text{RSS} &= (y^\top - \beta^\top X^\top)(y - X\beta) \\
&= y^\top y - y^\top X\beta - \beta^\top X^\top y + \beta^\top X^\top X\beta.
\end{aligned}
$$

The two middle terms are the same number: each is the dot product of $y$ with $X\beta$. Combine them:

$$\text{RSS} = y^\top y - 2\beta^\top X^\top y + \beta^\top X^\top X\beta.$$

This is a constant, a linear term and a quadratic term, like a parabola. Let's check it on the line $2 + 0.5x$, where the explorer showed an RSS of 39.
"""

# %%
y_hat = 2 + 0.5 * x  # this is Xβ
constant, linear, quadratic = y @ y, -2 * y_hat @ y, y_hat @ y_hat
print(f"{constant} + ({linear}) + {quadratic} = {constant + linear + quadratic}")

# %% tags=["moral"]
assert constant + linear + quadratic == reading(explore.rss_surface, "RSS") == 39

# %% [markdown]
r"""
**Step 2: take the gradient of each term.** The constant has no slope. The linear term has the form $\beta^\top c = \sum_j \beta_j c_j$, with $c = -2X^\top y$. Only one term of that sum holds $\beta_k$, so the derivative is $c_k$, and the gradient is $c$.

The quadratic term has the form $\beta^\top A\beta$, with $A = X^\top X$. This $A$ is **symmetric**: $A_{12} = A_{21}$, and so on, because both are the dot product of the same two columns of $X$. With two coefficients,

$$\beta^\top A\beta = A_{11}\beta_1^2 + 2A_{12}\beta_1\beta_2 + A_{22}\beta_2^2.$$

Its derivative with respect to $\beta_1$ is $2(A_{11}\beta_1 + A_{12}\beta_2)$, which is twice the first entry of $A\beta$. With more coefficients, $\beta_k$ still appears once squared, and twice beside each of the others:

$$\frac{\partial}{\partial \beta_k}\, \beta^\top A\beta = 2\sum_j A_{kj}\beta_j.$$

That is entry $k$ of $2A\beta$. So the gradient is $2A\beta$, just as the derivative of $at^2$ is $2at$. Put the terms together:

$$\nabla\, \text{RSS} = -2X^\top y + 2X^\top X\beta.$$

**Step 3: set it to zero.** Divide by 2, and move $X^\top y$ to the other side.

> **Normal equation:** the condition that the least-squares coefficients satisfy. It is $p + 1$ linear equations in $p + 1$ unknowns, however many rows there are.

$$\boxed{X^\top X\beta = X^\top y}$$

It can also be written $X^\top(y - X\beta) = 0$: the residuals have a dot product of zero with every column of $X$. They are perpendicular, or "normal", to the columns, which gives the equation its name. Those dot products were the explorer's two sums. The line $2 + 0.5x$ fails this test, and the best line passes it.
"""

# %%
for b, w in [(2, 0.5), (0, 1)]:
    print(f"b = {b}, w = {w}: the two sums are", X.T @ (y - (b + w * x)))

# %% tags=["moral"]
assert np.any(X.T @ (y - (2 + 0.5 * x))) and not np.any(X.T @ (y - x))

# %% [markdown]
r"""
A hilltop is level too, so is this really the lowest point? Start from a solution $\beta$, with residuals $e = y - X\beta$, and take any step $v$. At $\beta + v$ the residuals are $e - Xv$. Expand their RSS as in step 1:

$$\|e - Xv\|^2 = \|e\|^2 - 2v^\top X^\top e + \|Xv\|^2.$$

The normal equation says that $X^\top e = 0$, so the middle term vanishes. The step adds $\|Xv\|^2$ to the RSS, and a squared length is never negative. No step can do better.

## Ten points, by hand

Our columns are the ones and $x$, and each entry of $X^\top X$ or $X^\top y$ is a dot product. So we need only $n$ and four sums:

$$X^\top X = \begin{bmatrix} n & \sum x_i \\ \sum x_i & \sum x_i^2 \end{bmatrix}, \quad X^\top y = \begin{bmatrix} \sum y_i \\ \sum x_i y_i \end{bmatrix}.$$

Work them out on paper, then run the cell to check.

$$
\begin{aligned}
x &= (1, 1, 3, 5, 6, 7, 7, 8, 9, 9) \\
y &= (1, 2, 2, 3, 6, 8, 9, 8, 8, 9)
\end{aligned}
$$
"""

# %%
print(f"Σx = {x.sum()}, Σx² = {x @ x}, Σy = {y.sum()}, Σxy = {x @ y}")

# %% [markdown]
r"""
The repeats are no slip: these points were chosen to give a tidy answer. The normal equation is this pair:

$$
\begin{aligned}
10b + 56w &= 56 \\
56b + 396w &= 396
\end{aligned}
$$

Subtract 5.6 times the first from the second to eliminate $b$. That leaves $82.4w = 82.4$, so $w = 1$. The first then reads $10b + 56 = 56$, so $b = 0$. This is the line you found with the sliders. `np.linalg.solve(A, c)` does the same elimination for any equation $A\beta = c$ with a square matrix $A$.
"""

# %%
b, w = np.linalg.solve([[10, 56], [56, 396]], [56, 396])
print(f"b = {b:z.2f}, w = {w:.2f}")  # z prints -0.00 as 0.00

# %% tags=["claim"]
assert (X.T @ X).tolist() == [[10, 56], [56, 396]] and (X.T @ y).tolist() == [56, 396]
assert np.allclose([b, w, 396 - 5.6 * 56], [0, 1, 82.4])

# %% [markdown]
r"""
Books often write the answer with a matrix inverse, as $\beta = (X^\top X)^{-1} X^\top y$. That is good algebra, but in code you should solve the equation directly. Finding a whole inverse takes more arithmetic, and usually adds more rounding error.

### Exercise: solve the normal equation

Write `normal_equation(X, y)`. It returns the $\beta$ with the smallest RSS. The first column of `X` is already ones, and you may assume that there is exactly one solution.
"""


# %%
def normal_equation(X, y):
    """X: shape (n, p + 1). y: shape (n,). Returns beta, shape (p + 1,), intercept first."""
    # BEGIN SOLUTION
    return np.linalg.solve(X.T @ X, X.T @ y)
    # END SOLUTION


# %% [markdown]
r"""
**Try it:** your function draws the dashed line and the cross. Is the cross at the centre of the contours? Move the dot onto it, and check that both sums are zero.
"""

# %%
explore.rss_surface(yours=normal_equation)

# %% [markdown]
r"""
Now back to the children. In scikit-learn, least squares is `LinearRegression`. Its `fit` takes the features as a table of shape $(n, p)$, with no column of ones, because it adds the intercept itself. It stores $b$ in `intercept_` and $w$ in `coef_`.
"""

# %%
from sklearn.linear_model import LinearRegression

growth = LinearRegression().fit(age[:, None], height)  # age[:, None] has shape (n, 1)
print(f"scikit-learn: b = {growth.intercept_:.2f}, w = {growth.coef_[0]:.2f}")
print(f"RSS {np.sum((height - growth.predict(age[:, None])) ** 2):,.0f}")

# %%
if passed("design_matrix") and passed("normal_equation"):
    b, w = normal_equation(np.array(design_matrix(age[:, None])), height)
    print(f"yours:        b = {b:.2f}, w = {w:.2f}")

# %% tags=["moral"]
assert np.allclose([b, w], [growth.intercept_, growth.coef_[0]]) and round(w, 1) == 6.2
assert matrix_rss(design_matrix(age[:, None]), height, np.array([b, w])) < min(scores)

# %% [markdown]
r"""
Between these ages, children grow about 6.2 cm a year. One calculation has found a lower RSS than all 400 lines on the grid.
"""

# %%
quiz("least_squares")

# %% [markdown]
r"""
## What is a bedroom worth?

Nothing in the derivation needed $X$ to have just two columns.

> **Multiple regression:** a linear model with several features, $\hat y = b + w_1 x_1 + \dots + w_p x_p$. Here the subscripts count features.

We have the prices of 2,930 houses sold in Ames, Iowa. We shuffle them, train on 2,000, and keep the rest as a test set.
"""

# %%
houses = datasets.houses().iloc[np.random.default_rng(0).permutation(2930)]
houses = houses.rename(columns={"bedroom_abvgr": "bedrooms", "gr_liv_area": "area"})
train, test = houses.iloc[:2000], houses.iloc[2000:]
train[["sale_price", "bedrooms", "area", "year_built"]].head(3)

# %% [markdown]
r"""
Prices are in dollars, and `area` is the living area in square feet. We will add the features one at a time, and score each model by its root mean squared error (RMSE), the size of a typical miss.

**Predict:** will the weight on bedrooms be positive in all three models?
"""

# %%
from sklearn.metrics import root_mean_squared_error

for names in (["bedrooms"], ["bedrooms", "area"], ["bedrooms", "area", "year_built"]):
    model = LinearRegression().fit(train[names], train["sale_price"])
    miss = root_mean_squared_error(test["sale_price"], model.predict(test[names]))
    weights = ", ".join(f"{name} {w:+,.0f}" for name, w in zip(names, model.coef_))
    print(f"test RMSE {miss:,.0f} dollars. Weights: {weights}")

# %% tags=["moral"]
house_fits = [LinearRegression().fit(train[names[:k]], train["sale_price"]) for k in (1, 2, 3)]
misses = [
    root_mean_squared_error(test["sale_price"], fit.predict(test[fit.feature_names_in_]))
    for fit in house_fits
]
assert misses[0] > misses[1] > misses[2]
assert house_fits[0].coef_[0] > 0 > max(fit.coef_[0] for fit in house_fits[1:])
assert train["bedrooms"].corr(train["area"]) > 0.4

# %% tags=["claim"]
assert len(datasets.houses()) == 2930
assert [round(fit.coef_[0], -3) for fit in house_fits[:2]] == [15_000, -31_000]

# %% [markdown]
r"""
Each feature improves the predictions. But a bedroom adds about 15,000 dollars in the first model, and takes away about 31,000 in the second!

The two weights answer different questions. A weight is the change in the prediction when its feature rises by one **and the model's other features stay fixed**. Houses with more bedrooms tend to be bigger, so they cost more. Among houses of the same area, those cut into more bedrooms sell for less. Both are comparisons between houses, and neither tells you what building a bedroom would do to yours.

## When there is more than one answer

Let's give our ten points a third column, $2x$, which is the same feature in another unit. Then we try three different sets of coefficients.
"""

# %%
doubled = np.column_stack([X, 2 * x])
for beta in ([0.0, 1.0, 0.0], [0.0, -1.0, 1.0], [0.0, 0.2, 0.4]):
    print(doubled @ beta, "from", beta)

# %% tags=["moral"]
assert not np.any(doubled @ [0, -2, 1])
assert np.allclose(doubled @ np.transpose([[0, 1, 0], [0, -1, 1], [0, 0.2, 0.4]]), x[:, None])

# %% [markdown]
r"""
All three predict exactly what our best line did. The step $v = (0, -2, 1)$ has $Xv = 0$, so we can add any multiple of it to $\beta$ without changing a prediction. The bowl has become a trough with a level floor: there are infinitely many solutions.

> **Dependent columns:** one column is a weighted sum of the others. Equivalently, $Xv = 0$ for some non-zero vector $v$. Otherwise the columns are **independent**.
>
> **Rank:** the largest number of independent columns that you can pick.
>
> **Gram matrix:** $X^\top X$, the table of dot products between every pair of columns.
"""

# %%
print(doubled.T @ doubled)
print("rank", np.linalg.matrix_rank(doubled.T @ doubled))

# %% tags=["moral"]
gram = doubled.T @ doubled
assert np.linalg.matrix_rank(gram) == 2 and np.array_equal(gram[2], 2 * gram[1])

# %% [markdown]
r"""
The last row of the Gram matrix is twice the row above, so our three unknowns have only two distinct equations. That is what its rank of 2 counts.

Can anything else go wrong? A square matrix has an inverse exactly when it sends no non-zero vector to zero. Suppose that $X^\top X v = 0$. Multiply on the left by $v^\top$:

$$0 = v^\top X^\top X v = (Xv)^\top (Xv) = \|Xv\|^2.$$

Only the zero vector has length zero, so $Xv = 0$. With independent columns, that forces $v = 0$. **The Gram matrix has an inverse, and the solution is unique, exactly when the columns of $X$ are independent.**

Too few rows also make columns dependent. Each column is a vector with $n$ entries, and at most $n$ such vectors can be independent. Here are three houses, with five columns.
"""

# %%
wide = train.head(3).assign(ones=1)[["ones", "bedrooms", "area", "year_built", "lot_area"]]
print("shape", wide.shape, "and rank", np.linalg.matrix_rank(wide))

# %% tags=["moral"]
assert wide.shape == (3, 5) and np.linalg.matrix_rank(wide) == 3

# %% [markdown]
r"""
Five unknowns can match three prices exactly, in infinitely many ways. Whenever columns are dependent, `np.linalg.solve` may stop with a "Singular matrix" error (**singular** means having no inverse). Or rounding may hide the problem, and you get arbitrary coefficients with no warning. Drop the redundant columns, or collect more rows.

## When columns are nearly dependent

Real features are seldom exact copies, but they often rise and fall together. Their **correlation** measures how closely: it is 0 for no straight-line relation, 1 for an exact rising line, and $-1$ for an exact falling one.

> **Multicollinearity:** one feature is close to a weighted sum of the other columns.

The explorer simulates 200 training sets from $y = x_1 + x_2$ plus **noise**, a random number added to each label. It fits each set, and both true weights are 1. Its "spread" is the **standard deviation** of the 200 results: the root of their mean squared distance from their mean.

**Predict:** as the two features become more alike, what will suffer: the weights, the predictions, or both?

**Try it:** with 25 rows, raise the correlation to 0.99. Look for fits that give a weight the wrong sign. Then add rows.
"""

# %%
explore.correlated_weights()

# %% tags=["moral"]
apart, alike, more = (
    [
        reading(explore.correlated_weights, label, correlation=r, n=n)
        for label in ("Spread of w₁", "w₁ + w₂", "test RMSE", "negative weight")
    ]
    for r, n in [(0, 25), (0.99, 25), (0.99, 400)]
)
assert 5.5 < alike[0] / apart[0] < 8.5 and alike[1] < apart[1] and alike[2] == apart[2]
assert apart[3] < 3 and 35 < alike[3] < 65 and more[0] < alike[0] / 3

# %% [markdown]
r"""
At 0.99 each weight varies about seven times as much as at 0, and about half of the fits have a negative weight. Yet the test error, on new rows with the same correlation, has not moved. When $x_1 \approx x_2$, the prediction is close to $(w_1 + w_2)\,x_1$. The data pin down that sum, and say little about how to share it.

Each training set still has exactly one best fit. But the floor of its bowl is nearly level, so a little noise moves the lowest point a long way. More rows steady it, and so does next week's ridge regression.

The houses have this problem. For all but 40 of them, the living area is exactly the sum of the two floors' areas. Let's fit those three features to ten separate groups of houses.
"""

# %%
areas = ["area", "first_flr_sf", "second_flr_sf"]
for start in range(10):
    group = houses.iloc[start::10]  # every tenth house
    w1, w2, w3 = LinearRegression().fit(group[areas], group["sale_price"]).coef_
    print(f"area {w1:5.0f}, first floor {w2:5.0f}, second {w3:5.0f}, area + first {w1 + w2:4.0f}")

# %% tags=["claim"]
assert (houses["area"] != houses["first_flr_sf"] + houses["second_flr_sf"]).sum() == 40

# %% tags=["moral"]
groups = [houses.iloc[start::10] for start in range(10)]
by_group = np.array([LinearRegression().fit(g[areas], g["sale_price"]).coef_ for g in groups])
assert np.ptp(by_group[:, 0]) > 100
assert by_group[:, 0].std() > 2 * (by_group[:, 0] + by_group[:, 1]).std()

# %% tags=["claim"]
assert by_group[:, 0].min() < 0 < by_group[:, 0].max()

# %% [markdown]
r"""
The weight on `area` swings by over 100 dollars a square foot, and these groups do not even agree on its sign. But an extra square foot on the first floor raises `area` too, so its price is the sum in the last column, and that is much steadier. Before you explain a weight, ask whether its feature ever changes without the others.
"""

# %%
quiz("reading_weights")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_weights_disagree"

# %% [markdown]
r"""
## Summary

- A column of ones carries the intercept, so every linear model is $\hat y = X\beta$.
- Least squares minimises $\text{RSS} = \|y - X\beta\|^2$. Setting its gradient to zero gives the normal equation, $X^\top X\beta = X^\top y$. Solve it without forming an inverse.
- A weight describes its feature with the other features held fixed, so it depends on what else is in the model.
- Dependent columns give infinitely many solutions, all with the same training predictions. More columns than rows are always dependent.
- Nearly dependent columns give one solution, with unsteady weights.

## Going further: a design matrix for the brain

**Time:** about 25 minutes.

So far the columns came straight from a table. Often you have to design them. A functional MRI (fMRI) scanner follows brain activity through changes in blood oxygen. In this experiment, one person watched six kinds of moving pattern, called **stimuli**, while a motion-sensitive part of their brain was scanned every 2 seconds. How strongly does it respond to each kind?
"""

# %%
scans = datasets.fmri()
signal, event = scans["bold"].to_numpy(), scans["event"].to_numpy()
scans.head(5)

# %% [markdown]
r"""
Each row is a scan. The label, `bold`, is the change in the signal in percent. `event` is the kind of stimulus shown, or 0 for none. It would be a poor feature as it stands, since kind 4 is not twice kind 2. Each kind needs a column, and a weight, of its own.

> **Stimulus column:** a feature that is 1 in the scans where one kind of stimulus appears, and 0 elsewhere.

### Exercise: stimulus columns

An experiment's log is usually a list of events. Write `stimulus_columns(onsets, kinds, n, p)`. Event `i` happens in scan `onsets[i]`, counted from 0, and is of kind `kinds[i]`, counted from 1. No two events share a scan. Return `n` rows and `p` stimulus columns, kind 1 first, with no column of ones. A kind that never appears gets a column of zeros.

With `n = 3` and `p = 2`, the onsets `[0, 2]` and kinds `[2, 1]` give `[[0, 1], [0, 0], [1, 0]]`.
"""


# %%
def stimulus_columns(onsets, kinds, n, p):
    """onsets: integers, 0 to n - 1. kinds: as many integers, 1 to p. Returns shape (n, p)."""
    # BEGIN SOLUTION
    columns = np.zeros((n, p))
    for onset, kind in zip(onsets, kinds):
        columns[onset, kind - 1] = 1
    return columns
    # END SOLUTION


# %% [markdown]
r"""
Our table already has a row for each scan, so pandas can make the same columns with `get_dummies`. A model's `score` is its $R^2$: 1 for a perfect fit, and 0 for predicting the mean. We score on the training rows, since seven coefficients cannot memorise 3,360 scans.
"""

# %%
import pandas as pd

stimuli = pd.get_dummies(event).drop(columns=0).to_numpy(float)
print(f"R² = {LinearRegression().fit(stimuli, signal).score(stimuli, signal):.3f}")
if passed("stimulus_columns"):
    onsets = np.flatnonzero(event)
    yours = stimulus_columns(onsets, event[onsets], len(event), 6)
    print("Your columns are the same:", np.array_equal(yours, stimuli))

# %% tags=["moral"]
assert LinearRegression().fit(stimuli, signal).score(stimuli, signal) < 0.01
assert np.array_equal(yours, stimuli) and set(np.diff(scans["time_s"])) == {2}
assert stimuli.shape == (3360, 6)
assert stimulus_columns([0, 2], [2, 1], 3, 2).tolist() == [[0, 1], [0, 0], [1, 0]]

# %% [markdown]
r"""
The model explains almost nothing. Its columns claim that the signal jumps at the moment of the stimulus, and is back to normal one scan later. But blood is slow: the flow builds up over several seconds and then fades.

> **Blood-flow response** $h$: the signal that follows one brief stimulus. It is also called the haemodynamic response.
>
> **Convolution:** start a copy of the response at every event, and add up the copies.

Call the stimulus column $s$. At scan $t$, an event from $k$ scans ago contributes $h_k$, so the convolved column is

$$x_t = h_0 s_t + h_1 s_{t-1} + h_2 s_{t-2} + \dots$$

For $h$ we use a simple hump that peaks at a height of 1. The time it takes to get there is its **lag**.

**Predict:** will a hump that peaks far too late fit much better than no hump at all?

**Try it:** a lag of 0 uses the raw stimulus columns. Raise it until the green bumps line up with the signal, and check that $R^2$ agrees. Then go on to 12.
"""

# %%
explore.blood_flow_lag()

# %% tags=["moral"]
by_lag = [reading(explore.blood_flow_lag, "R²", lag=lag) for lag in range(13)]
assert np.argmax(by_lag) == 5 and round(by_lag[5], 2) == 0.16 and max(by_lag[::12]) < 0.02

# %% [markdown]
r"""
A lag of 5 seconds fits best, with $R^2 = 0.16$, and 12 is almost as useless as 0. Much of the signal is still unexplained, but we went from nothing to a clear response by changing only the columns.

Let's build those columns. `np.convolve` works out the sum above. Its result runs on past the last scan, so we trim it.
"""

# %%
seconds = np.arange(0, 30, 2)
response = (seconds / 5) ** 4 * np.exp(4 - 4 * seconds / 5)  # the hump, with lag 5
convolved = np.column_stack([np.convolve(s, response)[: len(s)] for s in stimuli.T])

# %%
fig, panels = plt.subplots(2, 1, figsize=(7, 3.6), sharex=True, layout="constrained")
for panel, columns, title in zip(panels, (stimuli, convolved), ("raw", "convolved")):
    panel.imshow(columns[:90].T, aspect="auto", extent=(-1, 179, 6.5, 0.5), vmax=1.3)
    panel.set(title=title, ylabel="kind", yticks=range(1, 7))
panels[1].set_xlabel("time (s)")
plt.show()
# Figure: The first three minutes of the six columns, each laid on its side. Dark is 0, and
# brighter is larger. Convolution turns each sharp event into a later, longer bump. Kinds 1
# and 6 have not appeared yet.

# %% tags=["claim"]
assert convolved[:90].max() <= 1.3 and not stimuli[:90, [0, 5]].any()

# %%
brain = LinearRegression().fit(convolved, signal)
residuals = signal - brain.predict(convolved)
print("intercept:", round(brain.intercept_, 2), "  weights:", brain.coef_.round(2))
print("correlation of each residual with the next:", pd.Series(residuals).autocorr().round(2))

# %% tags=["claim"]
assert brain.coef_[[0, 5]].round(2).tolist() == [0.87, 0.59] and brain.coef_.min() > 0
assert round(brain.coef_[0] - brain.coef_[5], 2) == round(np.ptp(brain.coef_), 2) == 0.28
assert round(pd.Series(residuals).autocorr(), 2) == 0.89
assert round(brain.score(convolved, signal), 3) == by_lag[5]

# %% [markdown]
r"""
The intercept is the model's resting level, with no recent stimulus. Each weight is the height of the response to one event: kind 1 raises the signal by 0.87 percentage points at its peak. All six weights are positive, so a positive weight alone cannot show that this region prefers kind 1. That takes a comparison.

> **Contrast:** a difference between weights, such as $w_1 - w_6 = 0.28$.

Could that difference be chance? We picked the largest gap after seeing the weights, which flatters it. And the usual statistical tests assume that each row's noise is unrelated to the next, while our residuals have a correlation of 0.89. A study has to allow for both before it claims a preference.
"""

# %%
quiz("fmri_design")

# %% [markdown]
r"""
## Going further: the SVD, accuracy and cost

**Time:** about 35 minutes.

`LinearRegression` gives an answer even when the columns are dependent. It never forms $X^\top X$. Instead, it splits $X$ itself into three simple factors.

> **Singular value decomposition (SVD):** any matrix can be written $X = USV^\top$. The columns of $U$ have length 1 and are perpendicular to each other, and the same holds for $V$. The matrix $S$ is diagonal, and holds the **singular values** $s_1 \ge s_2 \ge \dots \ge 0$.

Each column of $V$ is a direction in which $\beta$ can move. Multiplying $X = USV^\top$ by column $j$ of $V$ leaves $s_j$ times column $j$ of $U$. So a step of length 1 that way moves the predictions a distance $s_j$.

Here is the SVD of our matrix with the columns $1$, $x$ and $2x$. NumPy returns the diagonal of $S$ as a vector, and $V$ already transposed. Always pass `full_matrices=False`, or it adds columns to $U$ or $V$ that have no singular value.
"""

# %%
U, s, Vt = np.linalg.svd(doubled, full_matrices=False)
print("shapes:", U.shape, s.shape, Vt.shape)
print("singular values:", s.round(2))
print("last direction, rescaled:", (Vt[2] / Vt[2, 2]).round(2) + 0)  # + 0 turns -0 into 0

# %% tags=["moral"]
assert s[2] < 1e-12 < 1 < s[1] and np.allclose(Vt[2] / Vt[2, 2], [0, -2, 1])

# %% [markdown]
r"""
The last singular value is zero. Its direction is $(0, -2, 1)$, the floor of the trough, which the SVD has found for us.

Zero singular values add nothing to the product, so drop them, together with their columns of $U$ and $V$. What is left of $S$ has an inverse, with $1/s_j$ on its diagonal. Perpendicular columns of length 1 mean that $U^\top U$ and $V^\top V$ are both the identity matrix, so

$$X^\top X = VSU^\top USV^\top = VS^2V^\top.$$

Put that into the normal equation. Then multiply on the left by $V^\top$, and by $S^{-1}$ twice:

$$
\begin{aligned}
VS^2V^\top \beta &= VSU^\top y \\
S^2V^\top \beta &= SU^\top y \\
V^\top \beta &= S^{-1}U^\top y.
\end{aligned}
$$

This fixes how far $\beta$ goes along each direction that we kept. Write $\beta = Vc + v$, where the remainder $v$ is perpendicular to all those directions. Then $V^\top \beta = c$, so $c = S^{-1}U^\top y$, and $v$ is free. By Pythagoras, $\|\beta\|^2 = \|Vc\|^2 + \|v\|^2$. The shortest solution therefore has $v = 0$:

$$\boxed{\beta = VS^{-1}U^\top y}$$

> **Pseudoinverse:** the matrix $X^+ = VS^{-1}U^\top$, built from the non-zero singular values.
>
> **Minimum-norm solution:** $X^+ y$, the shortest of all the $\beta$ with the smallest RSS. ("Norm" means length.) If only one $\beta$ has that RSS, this is it.

### Exercise: the minimum-norm solution

Write `min_norm_fit(X, y, tol)`, starting from `np.linalg.svd`. Rounding seldom leaves a singular value at exactly zero, so count it as zero if it is below `tol` times the largest one. None will lie exactly on that cut-off. `X` can be any matrix, tall or wide, and all its columns are treated alike.
"""


# %%
def min_norm_fit(X, y, tol):
    """X: shape (n, k). y: shape (n,). tol: between 0 and 1. Returns beta, shape (k,)."""
    # BEGIN SOLUTION
    U, s, Vt = np.linalg.svd(X, full_matrices=False)
    keep = s > tol * s.max()
    c = U[:, keep].T @ y / s[keep]
    return Vt[keep].T @ c
    # END SOLUTION


# %%
model = LinearRegression().fit(doubled[:, 1:], y)
print("scikit-learn:", np.round([model.intercept_, *model.coef_], 2) + 0)
if passed("min_norm_fit"):
    print("yours:       ", np.round(min_norm_fit(doubled, y, 1e-10), 2) + 0)

# %% tags=["moral"]
assert np.allclose([model.intercept_, *model.coef_], [0, 0.2, 0.4])
assert np.allclose(min_norm_fit(doubled, y, 1e-10), [0, 0.2, 0.4])
assert np.isclose(0.2**2 + 0.4**2, 0.2)

# %% [markdown]
r"""
The answer is $(0, 0.2, 0.4)$. Its squared length is 0.2, against 1 for $(0, 1, 0)$. Being shortest does not make it truer: it is only a rule for breaking the tie. (scikit-learn leaves the intercept out of the length. Here that makes no difference.)

### How many digits can you trust?

A computer keeps about 16 significant digits of each number. Dividing by a small singular value magnifies the errors in the last of them.

> **Condition number:** the largest singular value divided by the smallest. If it is $10^k$, solving can lose about $k$ digits.

We saw that $X^\top X = VS^2V^\top$. So forming the Gram matrix squares the singular values, and the condition number with them. To see the damage, take the columns $1, t, t^2, \dots, t^5$ at $t = 0, 1, \dots, 20$. We make labels with no noise, for which every true coefficient is 1.
"""

# %%
t = np.arange(21.0)
powers = np.column_stack([t**0, t, t**2, t**3, t**4, t**5])
labels, gram = powers @ np.ones(6), powers.T @ powers
print(f"condition numbers: X {np.linalg.cond(powers):.0e}, Gram {np.linalg.cond(gram):.0e}")

# %%
right_side = gram @ np.ones(6)  # equal to Xᵀy, because the labels have no noise
answers = {
    "invert the Gram matrix": np.linalg.inv(gram) @ right_side,
    "solve with the Gram matrix": np.linalg.solve(gram, right_side),
    "SVD of X": np.linalg.lstsq(powers, labels)[0],  # NumPy's least squares uses the SVD
}
for name, beta in answers.items():
    print(f"{name:27} worst error {np.abs(beta - 1).max():.0e}")

# %% tags=["moral"]
inverted, solved, by_svd = (np.abs(beta - 1).max() for beta in answers.values())
assert inverted > solved > by_svd and np.array_equal(right_side, powers.T @ labels)
assert np.isclose(np.linalg.cond(gram), np.linalg.cond(powers) ** 2, rtol=0.05)

# %% [markdown]
r"""
The exact figures depend on your computer. Here inverting does worst, solving does better, and the SVD does best. The normal equation is fine when the condition number is modest. When it is large, the SVD is usually safer, but watch its cut-off: `LinearRegression` has a `tol` like yours, set to $10^{-6}$.
"""

# %%
for tol in (1e-6, 0):
    weights = LinearRegression(tol=tol).fit(powers[:, 1:], labels).coef_
    print(f"tol = {tol:<5}: weights", weights.round(3))

# %% tags=["claim"]
assert LinearRegression().tol == 1e-6 and np.allclose(weights, 1)
assert round(LinearRegression().fit(powers[:, 1:], labels).coef_[0], 2) == 0.35

# %% [markdown]
r"""
The default gives 0.35 for a weight that should be 1, with no warning. These columns differ so much in size that a real singular value fell below the cut-off. Put your columns on similar scales, or pass `tol=0` if you know that they are not dependent.

### What does it cost?

Count the multiplications, taking $p + 1$ as roughly $p$. The Gram matrix has $p^2$ entries, and each is a dot product of length $n$. Elimination removes $p$ unknowns, and updates up to $p^2$ entries each time. A prediction is one dot product of length $p$.

| Task | Work grows like |
|---|---|
| Form $X^\top X$ | $np^2$ |
| Solve the normal equation | $p^3$ |
| SVD of $X$, for $n \ge p$ | $np^2$, with a larger constant factor |
| Predict one new row | $p$ |

So the SVD is no short cut: it is chosen for its accuracy. Let's turn the counts into rough times, for a computer that does ten billion multiplications a second.
"""

# %%
for n, p in [(10_000, 100), (1_000_000, 100), (1_000_000, 10_000)]:
    fit, predict = (n * p**2 + p**3) / 1e10, p / 1e10
    print(f"n = {n:9,}, p = {p:6,}: fit {fit:9,.2f} s, predict one row {predict:.0e} s")

# %% tags=["claim"]
assert round((1e6 * 100**2 + 100**3) / 1e10) == 1 and round(fit / 3600) == 3

# %% [markdown]
r"""
A hundred times the rows cost about a hundred times the work. A hundred times the features cost about ten thousand times the work, which turns one second into three hours. Prediction stays cheap, and does not depend on $n$ at all. For problems that are too large to solve directly, week 6 has another way to the bottom of the bowl.
"""

# %%
quiz("svd_and_cost")
