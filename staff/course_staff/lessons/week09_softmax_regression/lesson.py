# %% [markdown]
r"""
# Week 9: Softmax regression

Logistic regression chooses between two classes. This week we choose among three species, and then among ten digits. The same recipe is the last step of the neural networks that label photographs or predict your next word.

By the end you can:

- turn one score for each class into probabilities, without overflow;
- derive the cross-entropy and its gradient, and train a classifier with them;
- say how softmax relates to logistic regression, and to one classifier for each class;
- fit many classes with `LogisticRegression`, and read its weights.

**Time:** about 85 minutes.
"""

# %%
import matplotlib.pyplot as plt
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## Which of three species?

Can a ruler tell Adelie, Chinstrap and Gentoo penguins apart? We have the bill and flipper lengths of 342 birds. We train on 200 and keep the rest for validation. Both features are standardised, to mean 0 and standard deviation 1 on the training rows.
"""

# %%
from sklearn.preprocessing import StandardScaler

measures = ["bill_length_mm", "flipper_length_mm"]
birds = datasets.penguins().dropna(subset=measures)
birds = birds.iloc[np.random.default_rng(0).permutation(342)]
species, y = np.unique(birds["species"], return_inverse=True)  # y holds 0, 1 or 2

# %%
train, valid = np.arange(200), np.arange(200, 342)
lengths = birds[measures].to_numpy()
features = StandardScaler().fit(lengths[train]).transform(lengths)

# %%
for k, style in enumerate(["C0o", "C3s", "C4^"]):
    group = lengths[train][y[train] == k]
    plt.plot(group[:, 0], group[:, 1], style, label=f"{k}: {species[k]}")
plt.gca().set(xlabel="bill length (mm)", ylabel="flipper length (mm)")
plt.legend()
plt.show()
# Figure: The training birds form three groups. Adelies have the shortest bills, Gentoos have the
# longest flippers, and Chinstraps have long bills with shorter flippers.

# %% tags=["moral"]
centres = np.array([lengths[train][y[train] == k].mean(axis=0) for k in range(3)])
assert list(species) == ["Adelie", "Chinstrap", "Gentoo"] and len(birds) == 342
assert centres[:, 0].argmin() == 0 and centres[0, 1] < centres[1, 1] < centres[2, 1]

# %% [markdown]
r"""
The labels 0, 1 and 2 are only names. Fitting a line to them would claim that a Chinstrap is the average of an Adelie and a Gentoo.

But week 5 gave us logistic regression, which turns a weighted sum into the probability of "yes". So ask it three questions. Adelie or not? Chinstrap or not? Gentoo or not?

> **One-vs-rest:** train a separate yes-or-no classifier for each class, against all the other classes together.
"""

# %%
from sklearn.linear_model import LogisticRegression

separate = [LogisticRegression().fit(features[train], y[train] == k) for k in range(3)]
answers = np.column_stack([fit.predict_proba(features[valid])[:, 1] for fit in separate])

# %%
totals = answers.sum(axis=1)
print(f"lowest total:  {totals.min():.2f}, from {answers[totals.argmin()].round(2)}")
print(f"highest total: {totals.max():.2f}, from {answers[totals.argmax()].round(2)}")

# %% tags=["moral"]
assert totals.min() < 0.8 and totals.max() > 1.2

# %% tags=["claim"]
assert round(totals.min(), 1) == 0.6 and round(totals.max(), 1) == 1.8

# %% [markdown]
r"""
Every bird belongs to exactly one species, so its three probabilities should add up to 1. Among the validation birds, they add up to anything from 0.6 to 1.8. The three models were trained apart, and none knows what the others say. We need one model in which the classes compete.

## One score for each class

With $K$ classes, give each class $k$ its own parameter vector $\beta_k = (b_k, w_k)$, and so its own **score**:

$$z_k = b_k + w_k^\top x.$$

Set these vectors side by side as the columns of a matrix $B$, of shape $(p + 1, K)$. The design matrix $X$ starts with a column of ones, so $XB$ holds all the scores: a row for each bird, and a column for each class.

Scores can be negative, and can have any total. Taking $e^{z}$ makes them positive and keeps their order. Dividing by the total, over every class $m$, then makes them add up to 1.

> **Softmax:** the function below, which turns $K$ scores into $K$ probabilities $\hat p_k$. **Softmax regression**, also called multinomial logistic regression, applies it to linear scores.

$$\hat p_k = \frac{e^{z_k}}{\sum_m e^{z_m}}$$

**Predict:** what happens to the probabilities if you add 2 to all three scores?

**Try it:** raise Adelie's score until it ties with Chinstrap's, and then until Adelie passes 80%. What happens to the other two? Now move the second slider.
"""

# %%
explore.scores_to_probabilities()

# %% tags=["moral"]
shares = {
    (score, shift): [
        reading(explore.scores_to_probabilities, name, score=score, shift=shift) for name in species
    ]
    for score in (0, 1, 3)
    for shift in (0, 2, 1000)
}
assert all(shares[score, shift] == shares[score, 0] for score, shift in shares)
assert shares[1, 0][0] == shares[1, 0][1] and shares[3, 0][0] > 0.8
assert np.all(np.less(shares[3, 0][1:], shares[0, 0][1:]))

# %% [markdown]
r"""
What Adelie gains, the others lose, although their own scores stay put. The largest score always gets the largest share, but not everything: hence a "soft" maximum.

> **Predicted class:** the class with the highest probability, which is also the class with the highest score. `argmax` gives its position.

Adding the same number $c$ to every score changes nothing, because the factor $e^c$ cancels. Only the differences between scores matter:

$$\frac{e^{z_k + c}}{\sum_m e^{z_m + c}} = \frac{e^c\, e^{z_k}}{e^c \sum_m e^{z_m}} = \hat p_k.$$

That is true on paper. Let's see whether the computer agrees. Each line below goes from scores, to exponentials, to probabilities.
"""

# %%
for z in ([0, 1, -1], [1000, 1001, 999], [-1000, -999, -1001]):
    with np.errstate(all="ignore"):  # hide NumPy's warnings
        powers = np.exp(z)
        print(z, "->", powers.round(2), "->", (powers / powers.sum()).round(2))

# %% tags=["claim"]
with np.errstate(all="ignore"):
    assert np.isfinite(np.exp(709)) and np.isinf(np.exp(710)) and np.exp(-999) == 0

# %% [markdown]
r"""
All three should give the same probabilities. But from about $z = 710$, $e^z$ is too large to store: it **overflows** to `inf`. Very negative scores **underflow** to 0. Dividing `inf` by `inf`, or 0 by 0, gives `nan`, "not a number".

Since we may shift the scores as we like, subtract the largest. The largest exponential is then $e^0 = 1$, so nothing overflows, and the total is at least 1.

### Exercise: softmax

Write `softmax(scores)`. Each row of `scores` holds one bird's $K$ scores, and becomes one row of probabilities. It must be right for scores in the thousands, positive or negative, even when one row is far above another.

Mind the shapes: to subtract one number from each row of an $(n, K)$ array, NumPy needs those numbers in shape $(n, 1)$.
"""


# %%
def softmax(scores):
    """scores: shape (n, K). Returns shape (n, K), with each row adding up to 1."""
    # BEGIN SOLUTION
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    return powers / powers.sum(axis=1, keepdims=True)
    # END SOLUTION


# %% [markdown]
r"""
**Try it:** your probabilities are the black diamonds. Do they stay on top of the bars when you add 1000 to every score?
"""

# %%
explore.scores_to_probabilities(yours=softmax)

# %%
quiz("softmax_scores")

# %% [markdown]
r"""
## A loss for many classes

The model gives each bird a row of $K$ probabilities. To compare that with its label, we write the label as a row too.

> **One-hot label:** a row with 1 in the true class's place, and 0 elsewhere. With three classes, label 1 becomes $(0, 1, 0)$. It is what a perfect model would predict.

### Exercise: one-hot labels

Write `one_hot(y, n_classes)`. The labels are whole numbers from 0 to `n_classes - 1`. Return one row for each label, and a column for every class, even a class that does not occur in `y`.
"""


# %%
def one_hot(y, n_classes):
    """y: shape (n,), integers. Returns zeros and ones, shape (n, n_classes)."""
    # BEGIN SOLUTION
    Y = np.zeros((len(y), n_classes))
    Y[np.arange(len(y)), y] = 1
    return Y
    # END SOLUTION


# %%
from sklearn.preprocessing import label_binarize

Y = label_binarize(y[train], classes=[0, 1, 2])  # scikit-learn's one-hot labels
print("labels:", y[:3], "become", Y[:3], sep="\n")
if passed("one_hot"):
    print("yours agree:", np.array_equal(one_hot(y[train], 3), Y))

# %% tags=["moral"]
assert np.array_equal(one_hot(y[train], 3), Y)

# %% [markdown]
r"""
Stack the one-hot labels in a matrix $Y$, and the predicted probabilities in a matrix $P$. Both have shape $(n, K)$.

As in week 5, we want the model that gives the observed labels the highest probability. For independent rows, that likelihood is a product with one factor for each row: the probability of its true class. Taking the log turns that product into a sum. Flip the sign, so that lower is better, and divide by $n$ to get a mean loss.

> **Cross-entropy:** minus the log of the probability given to the true class. It is week 5's log loss, for any number of classes.

$$J(B) = -\frac{1}{n} \sum_{i=1}^n \sum_{k} Y_{ik} \log P_{ik}$$

The inner sum has only one term that counts, because the zeros of $Y$ remove the others. If a Chinstrap gets $(0.2, 0.7, 0.1)$, its loss is $-\log 0.7 = 0.36$.

### Exercise: cross-entropy

Write `cross_entropy(Y, P)`, which returns $J$: the mean over the rows, with natural logarithms. Every entry of `P` is above 0.
"""


# %%
def cross_entropy(Y, P):
    """Y: one-hot, shape (n, K). P: probabilities, shape (n, K). Returns a number."""
    # BEGIN SOLUTION
    return -np.sum(Y * np.log(P)) / len(Y)
    # END SOLUTION


# %% [markdown]
r"""
A model that knows nothing gives each species a third, so every bird costs $-\log \frac13 = \log 3 \approx 1.10$. Training should bring that down. In scikit-learn, the cross-entropy is `log_loss`.
"""

# %%
from sklearn.metrics import log_loss

thirds = np.full((200, 3), 1 / 3)
print(f"scikit-learn: {log_loss(y[train], thirds):.4f}")
if passed("cross_entropy"):
    print(f"yours:        {cross_entropy(Y, thirds):.4f}")

# %% tags=["moral"]
assert np.allclose([cross_entropy(Y, thirds), log_loss(y[train], thirds)], np.log(3))
assert round(np.log(3), 2) == 1.1 and round(-np.log(0.7), 2) == 0.36

# %% [markdown]
r"""
## The gradient: prediction minus label

No formula gives the best $B$. But the cross-entropy is convex, with no false dips, so we can walk downhill as in week 6. For that we need its gradient, the slope of $J$ in every entry of $B$.

Take one row, and write its one-hot label as $(y_0, y_1, \dots)$. Call the total of its exponentials $T = \sum_m e^{z_m}$, so that $\log \hat p_m = z_m - \log T$. Put that in the row's loss $\ell$, and use $\sum_m y_m = 1$:

$$
\begin{aligned}
\ell &= -\sum_m y_m (z_m - \log T) \\
&= \log T - \sum_m y_m z_m.
\end{aligned}
$$

Differentiate with respect to one score, $z_k$. The log gives $1/T$ times the derivative of $T$, which is $e^{z_k}$. In the sum, only the term $y_k z_k$ changes:

$$\frac{\partial \ell}{\partial z_k} = \frac{e^{z_k}}{T} - y_k = \hat p_k - y_k.$$

For our Chinstrap, that is $(0.2, 0.7, 0.1) - (0, 1, 0) = (0.2, -0.3, 0.1)$. Going downhill raises the true class's score, and lowers the other two.

Now for the coefficients. The entry $B_{jk}$ affects only class $k$'s score, and changes it in row $i$ at the rate $X_{ij}$. Apply the chain rule, and average over the rows:

$$\frac{\partial J}{\partial B_{jk}} = \frac{1}{n} \sum_i X_{ij}\,(P_{ik} - Y_{ik}).$$

That is entry $(j, k)$ of a matrix product:

$$\boxed{\nabla J = \frac{1}{n} X^\top (P - Y)}$$

It has the same form as the gradients of linear and logistic regression: features times (prediction minus label).

### Exercise: the gradient

Write `cross_entropy_gradient(X, Y, B)`. It returns $\nabla J$, with no penalty, in an array shaped like `B`. The first column of `X` is already ones. The scores can be huge, so get $P$ from your `softmax`, or shift them in the same way.
"""


# %%
def cross_entropy_gradient(X, Y, B):
    """X: (n, p + 1). Y: one-hot, (n, K). B: (p + 1, K). Returns shape (p + 1, K)."""
    # BEGIN SOLUTION
    scores = X @ B
    powers = np.exp(scores - scores.max(axis=1, keepdims=True))
    P = powers / powers.sum(axis=1, keepdims=True)
    return X.T @ (P - Y) / len(X)
    # END SOLUTION


# %% [markdown]
r"""
## Training by descent

Start from $B = 0$, and repeat $B \leftarrow B - \eta \nabla J$. We use a learning rate of $\eta = 1$.

> **Decision region:** all the feature values for which the model predicts one particular class. Two regions meet at a decision boundary.

**Predict:** softmax is full of exponentials. Will the boundaries be straight or curved?

**Try it:** take one step, go on to 20, and then to 1,000. Which settles first, the number of mistakes or the loss?
"""

# %%
explore.softmax_descent()

# %% tags=["moral"]
losses, mistakes = (
    [reading(explore.softmax_descent, label, steps=steps) for steps in (1, 20, 1000)]
    for label in ("cross-entropy", "Mistakes")
)
assert reading(explore.softmax_descent, "cross-entropy", steps=0) == 1.1
assert losses[0] > losses[1] > 1.4 * losses[2] and mistakes[0] > 30 > 15 > mistakes[1]
assert abs(mistakes[1] - mistakes[2]) <= 6
design, walker, sure = np.c_[np.ones(200), features[train]], np.zeros((3, 3)), []
for _ in range(1001):
    sure.append(np.mean(softmax(design @ walker)[Y == 1] > 0.9))
    walker -= cross_entropy_gradient(design, Y, walker)
assert sure[1000] > sure[20] + 0.15

# %% [markdown]
r"""
At first every score is 0, so the loss is $\log 3$. After 20 steps most of the mistakes have gone. The loss goes on falling long after that, as the model grows surer of birds that it already gets right. The dashed lines, where the top probability is 90%, close in on the boundaries.

The boundaries are straight, because the exponentials do not change which score is highest. Two classes tie where $z_m = z_k$, which means $(b_m - b_k) + (w_m - w_k)^\top x = 0$, and that is the equation of a line.

## Adding a penalty

As in week 5, we can hold the weights back with an L2 penalty, and leave the intercepts free. We add $\frac{\lambda}{2}\|w_k\|^2$ for each class to the *sum* of the losses, $nJ$. Dividing the whole by $n$ moves no minimum, and gives

$$J(B) + \frac{\lambda}{2n} \sum_k \|w_k\|^2.$$

So each weight's gradient gains $\lambda/n$ times that weight. Given three or more classes, `LogisticRegression` fits exactly this model, with `C` equal to $1/\lambda$. Let's fit it at its default of $\lambda = 1$, and compare that with descent on your gradient.
"""

# %%
model = LogisticRegression().fit(features[train], y[train])
print("scikit-learn's weights:", model.coef_.T.round(1), sep="\n")  # coef_ is (K, p)

# %%
X = np.c_[np.ones(200), features[train]]
B = np.zeros((3, 3))
lam, eta = 1, 1
if passed("cross_entropy_gradient"):
    for _ in range(1000):
        gradient = np.array(cross_entropy_gradient(X, Y, B))
        gradient[1:] += lam / 200 * B[1:]  # row 0 holds the intercepts
        B = B - eta * gradient
    print("your weights:", B[1:].round(1), sep="\n")

# %% tags=["moral"]
assert np.allclose(B, np.vstack([model.intercept_, model.coef_.T]), atol=0.02)
assert np.allclose(model.coef_.sum(axis=0), 0)
assert list(model.coef_.argmax(axis=0)) == [1, 2] and model.coef_[:, 0].argmin() == 0

# %% tags=["claim"]
assert np.array_equal(B[1:].round(1), model.coef_.T.round(1))

# %% [markdown]
r"""
The rows are bill and flipper length, and the columns are the species. A long bill speaks for Chinstrap and against Adelie; a long flipper speaks for Gentoo.

Each row adds up to 0, apart from rounding. Adding a number to a whole row would shift all of a bird's scores equally, and change no prediction. Among those equal choices, the penalty picks the one with the smallest sum of squares, which is the one centred on 0. So read a weight only in comparison with the others in its row.

**Predict:** a huge $\lambda$ pushes every weight towards zero. What will the model predict then?

**Try it:** raise $\lambda$ until the dashed lines have left the chart. Then go on to the far right, one notch at a time, and watch the three regions.
"""

# %%
explore.penguin_regions()

# %% tags=["moral"]
by_lam = [reading(explore.penguin_regions, "Validation cross-entropy", lam=10.0**k) for k in range(5)]
assert by_lam == sorted(by_lam) and by_lam[0] < 0.25 and by_lam[-1] > 1
readouts = [readout(explore.penguin_regions, lam=each) for each in (10, 30, 100, 300, 1000)]
assert next(text for text in readouts if "Never" in text).endswith("Never predicted: Chinstrap.")
assert np.bincount(y[train]).argmin() == 1
flattened = LogisticRegression(C=1e-6).fit(features[train], y[train])
assert np.bincount(y[train]).argmax() == 0 and not flattened.predict(features).any()

# %% tags=["claim"]
assert readout(explore.penguin_regions, lam=1e4).endswith("Never predicted: Chinstrap, Gentoo.")
loose = LogisticRegression(C=1000).fit(features[train], y[train]).predict_proba(features)
assert log_loss(y[valid], loose[valid]) < log_loss(y[train], loose[train])

# %% [markdown]
r"""
The penalty first takes away confidence, and then whole classes. As the weights shrink, the intercepts take over, and they favour common species. Chinstrap, the rarest, goes first. In the end every bird is called Adelie.

With only two features for 200 birds there is little overfitting to cure, so raising $\lambda$ above 1 only hurts. (At small $\lambda$, the validation loss is even below the training loss. That is the luck of this split.) With many features, choose $\lambda$ by cross-validation.

## Two classes give logistic regression

Set $K = 2$, and divide the top and bottom of softmax by $e^{z_1}$:

$$\hat p_1 = \frac{e^{z_1}}{e^{z_0} + e^{z_1}} = \frac{1}{1 + e^{-(z_1 - z_0)}}.$$

That is week 5's sigmoid, applied to $z_1 - z_0$, so this is logistic regression with $\beta = \beta_1 - \beta_0$. The one-hot label is $(1 - y, y)$, which turns the cross-entropy into week 5's log loss. To check, take our "Chinstrap or not" model. Give "not" a score of 0, and "Chinstrap" that model's score.
"""

# %%
z = separate[1].decision_function(features[:3])  # the scores of three birds
print("logistic regression:", separate[1].predict_proba(features[:3])[:, 1].round(3))
if passed("softmax"):
    print("your softmax:       ", np.round(softmax(np.c_[np.zeros(3), z]), 3)[:, 1])

# %% tags=["moral"]
assert np.allclose(softmax(np.c_[np.zeros(3), z]), separate[1].predict_proba(features[:3]))

# %% [markdown]
r"""
A penalty, though, charges the two models differently. Where logistic regression has weights $w$, softmax gets the same difference most cheaply from $w/2$ and $-w/2$. Their squared lengths add up to only $\|w\|^2 / 2$, so two-class softmax at $\lambda$ matches logistic regression at $\lambda / 2$.

## Softmax or one-vs-rest?

Go back to the three separate models, and give them just the flipper length. Chinstraps lie between the other two species on that scale. Can a "Chinstrap or not" model say so?
"""

# %%
flipper = lengths[train, 1:]  # one column
apart = [LogisticRegression().fit(flipper, y[train] == k) for k in range(3)]
together = LogisticRegression(max_iter=1000).fit(flipper, y[train])

# %%
grid = np.linspace(170, 235, 200)[:, None]
curves = {
    "one-vs-rest": np.column_stack([fit.predict_proba(grid)[:, 1] for fit in apart]),
    "softmax": together.predict_proba(grid),
}

# %%
fig, panels = plt.subplots(1, 2, figsize=(8, 2.8), sharey=True)
for panel, (name, P) in zip(panels, curves.items()):
    for k, style in enumerate(["C0--", "C3-", "C4:"]):
        panel.plot(grid, P[:, k], style, label=species[k])
    panel.set(title=name, xlabel="flipper length (mm)")
panels[0].set_ylabel("probability")
panels[1].legend(loc="center left", bbox_to_anchor=(1, 0.5))
plt.show()
# Figure: With one-vs-rest, Chinstrap's probability is highest for the very shortest flippers.
# With softmax it rises to a peak near 200 mm, between the other two species.

# %% tags=["moral"]
assert np.all(np.diff(curves["one-vs-rest"][:, 1]) < 0)
assert abs(grid[curves["softmax"][:, 1].argmax(), 0] - 200) < 5

# %% [markdown]
r"""
A single sigmoid only rises or only falls, so "Chinstrap or not" has no way to pick out the middle of the range. In softmax, Chinstrap loses to Adelie on one side and to Gentoo on the other, and a peak appears.

One-vs-rest can be patched: divide the answers by their total, and predict the largest. `OneVsRestClassifier` does that. Here are the two methods with both features again. The same $\lambda$ holds separate models back more, so we keep it small, at 0.1.
"""

# %%
from sklearn.multiclass import OneVsRestClassifier

patched = OneVsRestClassifier(LogisticRegression(C=10))
joint = LogisticRegression(C=10)
for name, classifier in [("one-vs-rest", patched), ("softmax", joint)]:
    classifier.fit(features[train], y[train])
    accuracy = classifier.score(features[valid], y[valid])  # the share predicted correctly
    loss = log_loss(y[valid], classifier.predict_proba(features[valid]))
    print(f"{name:12} validation accuracy {accuracy:.1%}, cross-entropy {loss:.2f}")

# %% tags=["moral"]
assert abs(patched.score(features[valid], y[valid]) - accuracy) < 0.03 and accuracy > 0.9
gap = log_loss(y[valid], patched.predict_proba(features[valid])) - loss
assert abs(gap) < 0.05
at_default = OneVsRestClassifier(LogisticRegression()).fit(features[train], y[train])
rescaled = at_default.predict_proba(features[valid])
assert np.allclose(rescaled, answers / totals[:, None])
assert log_loss(y[valid], rescaled) - log_loss(y[valid], model.predict_proba(features[valid])) > gap

# %% tags=["claim"]
assert gap > 0

# %% [markdown]
r"""
The patch does about as well. Softmax's cross-entropy is a little lower, but another split could reverse so small a gap. The case for softmax is that it trains the very probabilities that it reports, while the rescaled ones were never trained. Prefer it when each row has exactly one class.

If several classes can be true at once, as when a photograph shows both a dog and a beach, use separate classifiers, and do not rescale.

## Ten classes: handwritten digits

Each of these 1,797 images has 8 × 8 pixels, and each pixel's darkness is a feature. So $p = 64$ and $K = 10$, and $B$ holds $65 \times 10 = 650$ numbers. We train on 1,200 images at the default $\lambda$, and test once on the rest.
"""

# %%
from sklearn.datasets import load_digits

pixels, digit = load_digits(return_X_y=True)
order = np.random.default_rng(0).permutation(1797)
pixels, digit = pixels[order] / 16, digit[order]  # now 0 is blank and 1 is full ink
reader = LogisticRegression(max_iter=500).fit(pixels[:1200], digit[:1200])
print(f"test accuracy: {reader.score(pixels[1200:], digit[1200:]):.1%}")

# %% [markdown]
r"""
Each class has one weight for each pixel, so we can fold its weights back into a picture.

**Predict:** where in the image should ink count most against a 0?
"""

# %%
fig, panels = plt.subplots(2, 10, figsize=(8, 2.2), layout="constrained")
for k, (top, bottom) in enumerate(panels.T):
    top.imshow(pixels[digit == k][0].reshape(8, 8), cmap="gray_r")
    picture = bottom.imshow(reader.coef_[k].reshape(8, 8), vmin=-2, vmax=2)
    top.set(title=k, xticks=[], yticks=[])
    bottom.set(xticks=[], yticks=[])
fig.colorbar(picture, ax=panels, label="weight", extend="both", aspect=12, pad=0.02)
plt.show()
# Figure: One example of each digit, above the 64 weights of its class. Ink where the weight is light
# yellow raises that class's score, and ink where it is dark blue lowers it. Grey is near zero. The
# weights for 0 have a dark blue centre.

# %% tags=["moral"]
assert reader.score(pixels[1200:], digit[1200:]) > 0.94 and pixels.shape == (1797, 64)
assert reader.coef_.size + reader.intercept_.size == 650
assert np.all(reader.coef_[0].reshape(8, 8)[3:5, 3:5] < -0.5)
assert np.abs(reader.coef_.reshape(10, 8, 8)[:, :, 0]).max() < 0.15
assert pixels.reshape(-1, 8, 8)[:, :, 0].mean() < 0.001

# %% [markdown]
r"""
The weights are not portraits. They mark what sets a digit apart from the other nine: ink in the centre is strong evidence against a 0. The left edge is blank in nearly every image, so it tells us little, and its weights stay near zero.

This model weighs each pixel on its own, and knows nothing of strokes or loops. A neural network learns such features first, and then hands them to the same softmax and the same loss.
"""

# %%
quiz("training_softmax")

# %% [markdown]
r"""
## Explain why
"""

# %% written="why_wrong_classes_learn_too"

# %% [markdown]
r"""
## Summary

- Each class has its own parameter vector and score. Softmax turns the scores into probabilities, and the highest score wins.
- Only differences between scores matter, so subtract each row's largest to avoid overflow.
- The cross-entropy is minus the log of the true class's probability. The gradient of its mean is $\frac1n X^\top (P - Y)$.
- With two classes, softmax regression is logistic regression. With more, it trains the classes together, while one-vs-rest trains them apart.
- `LogisticRegression` uses softmax for three or more classes, with an L2 penalty by default.
"""
