# %% [markdown]
r"""
# Week 0: Start here

Welcome to Line by Line. Each week is one notebook like this, in which you read a little, run a little, and write a few lines of your own.

By the end you can:

- run cells, check an exercise and open its hints;
- predict the shape of a NumPy result, and spot one that has gone wrong;
- save your work and hand it in.

**Time:** about 15 minutes.

A notebook is a column of **cells**, each holding text or code. To run one, click it and press **Shift+Enter**, which also moves you on to the next. Start with the set-up cell just below, and work downwards. It is collapsed to one line because you need not read it.
"""

# %%
import numpy as np

from course_utils import check, datasets, explore, hint, passed, quiz

# %% [markdown]
r"""
## Running cells

The NumPy library keeps numbers in a grid called an **array**. This one holds made-up temperatures in °C, with a row for each of three towns and a column for each of four days. Run the cell, and the value of its last line appears below it.
"""

# %%
temperatures = np.array([[10, 12, 14, 12], [20, 21, 25, 22], [0, 3, 6, 11]])
temperatures

# %% [markdown]
r"""
Python remembers what you have run, in the order that you ran it. An edit does nothing until you run its cell again. If things get muddled, or when you come back another day, choose **Kernel > Restart Kernel and Run All Cells**. (The kernel is the Python process behind the notebook.)

## Exercises and checks

In an exercise you finish a function. The collapsed cell under it is its **check**, and you run that like any other cell. It tries your function on several inputs, and gives a verdict. The small print under each task says what is off limits: usually the course's own helpers, and scikit-learn, a library of ready-made models.

### Exercise: get it wrong, then right

Write `to_fahrenheit(celsius)`, which converts an array of temperatures with $F = 1.8\,C + 32$. But first, make some mistakes on purpose. At each step, run the function's cell and then the check.

| Last line of the function | Verdict | What the check shows |
|---|---|---|
| `return ...`, as it is now | ○ Not attempted | that you have not started |
| `return celsius + 32` | ✗ Not right yet | a failing input, and often the cause |
| `return celsuis`, a typing slip | ! Crashed | the error and its line |
| your own answer | ✓ Passed | that every input came out right |
"""


# %%
def to_fahrenheit(celsius):
    """celsius: a NumPy array. Returns an array of the same shape."""
    # BEGIN SOLUTION
    return 1.8 * celsius + 32
    # END SOLUTION


# %% tags=["claim"]
from course_utils import practice_data
from course_utils.judging.judge import try_answer

verdicts = [
    try_answer(practice_data.task("to_fahrenheit"), eval(f"lambda celsius: {last_line}"))
    for last_line in ("...", "celsius + 32", "celsuis")
]
assert [verdict.status for verdict in verdicts] == ["not_attempted", "wrong", "error"]
assert verdicts[1].mistake

# %% [markdown]
r"""
Check as often as you like: it costs nothing. Until you pass, hints are folded under the verdict. Open them one at a time, as each gives away more than the last. You can also ask for them by the function's name.
"""

# %%
hint("to_fahrenheit")

# %% [markdown]
r"""
Some later cells put your function to work. They first ask `passed` whether it is right, so an unfinished exercise never stops the rest of a lesson.
"""

# %%
if passed("to_fahrenheit"):
    print(to_fahrenheit(temperatures))

# %% [markdown]
r"""
## Shapes, axes and `@`

> **Shape:** an array's length in each direction. Each direction is an **axis**. In a table, axis 0 runs down the rows and axis 1 runs across the columns.

A single row or column comes out flat, with one axis and a shape such as `(3,)`. Indexing with `None` adds an axis of length 1, which stands a flat array up as a column.
"""

# %%
first_day = temperatures[:, 0]  # every row, column 0
print("table: ", temperatures.shape)
print("flat:  ", first_day.shape)
print("column:", first_day[:, None].shape)

# %% [markdown]
r"""
Counting starts at 0. A **slice** such as `1:3` takes positions 1 and 2, and `1:` carries on to the end. A negative position counts back from the end. You can also pick rows with a list or array of row numbers.
"""

# %%
print("town 0, last two days:", temperatures[0, -2:])
print("town 2, then town 0:")
print(temperatures[[2, 0]])

# %% [markdown]
r"""
`mean` and `sum` can work along one axis. **The axis that you name is the one that disappears.** From shape `(3, 4)`, `axis=0` leaves four numbers, and `axis=1` leaves three.
"""

# %%
print("mean of each day: ", temperatures.mean(axis=0))
print("mean of each town:", temperatures.mean(axis=1))

# %% [markdown]
r"""
Arithmetic works entry by entry, including `*` and the power `**` (in Python, `^` is not a power). The matrix product is `@`. It multiplies as `*` does here, and then adds up each row. So `(3, 4) @ (4,)` needs the two 4s to match, and leaves shape `(3,)`. These weights average each town's last two days.
"""

# %%
weights = np.array([0, 0, 0.5, 0.5])
print(temperatures * weights)
print("with @:", temperatures @ weights)

# %% tags=["moral"]
assert (temperatures.shape, first_day.shape, first_day[:, None].shape) == ((3, 4), (3,), (3, 1))
assert np.array_equal((temperatures * weights).sum(axis=1), temperatures @ weights)
assert temperatures.mean(axis=0).shape == (4,) and temperatures.mean(axis=1).shape == (3,)
assert np.array_equal(temperatures @ weights, temperatures[:, 2:].mean(axis=1))

# %% [markdown]
r"""
## The broadcasting trap

That `*` combined 12 temperatures with only 4 weights, by reusing the weights for every row.

> **Broadcasting:** NumPy compares two shapes axis by axis, from the right. An array whose axis is missing, or has length 1, is repeated along that axis. Any other mismatch is an error.

With `(3, 4)` and `(4,)`, the 4s match. The weights have no other axis, so they are repeated 3 times.

An **explorer** is a picture with sliders. Run its cell, then drag a slider, or in JupyterLab click it and use the arrow keys. Always make your prediction first: a surprise is easier to remember.

**Predict:** `a` has shape `(4, 1)` and `b` has shape `(4,)`. How many numbers are in `a - b`?

**Try it:** set those two shapes. Then give `a` the shape `(3, 4)`, and find the `b` that takes 1 from all of the top row, 2 from the next and 3 from the last.
"""

# %%
explore.broadcasting_shapes()

# %% tags=["moral"]
assert "16 numbers" in readout(explore.broadcasting_shapes, a="(4, 1)", b="(4,)")
assert "shape (3, 4)" in readout(explore.broadcasting_shapes, a="(3, 4)", b="(3, 1)")
assert "ValueError" in readout(explore.broadcasting_shapes, a="(3, 4)", b="(3,)")

# %% [markdown]
r"""
A flat array acts as a row. So three numbers, one for each row of a table, must be stood up as `(3, 1)`. And a column minus a flat array gives every possible pair: 16 numbers where you wanted 4, with no error to warn you. See what that does to a perfect weather forecast.
"""

# %%
actual, forecast = temperatures[0], np.array([10, 12, 14, 12])
column = actual[:, None]
print("average miss, both flat:   ", np.abs(actual - forecast).mean())
print("average miss, one a column:", np.abs(column - forecast).mean())

# %% tags=["moral"]
assert np.array_equal(actual, forecast) and np.abs(column - forecast).mean() > 0
assert np.array_equal(column.ravel(), forecast)

# %% [markdown]
r"""
The second answer looks believable, and is wrong. When a number surprises you, print the shapes. To repair this one, change `column` in the last line to `column.ravel()`, which is flat again.

### Exercise: warmer than usual?

Write `centre_rows(table)`. It subtracts each row's own mean from that row, so `[10, 12, 14, 12]` becomes `[-2, 0, 2, 0]`.
"""


# %%
def centre_rows(table):
    """table: shape (n, p). Returns shape (n, p)."""
    # BEGIN SOLUTION
    means = table.mean(axis=1)
    return table - means[:, None]
    # END SOLUTION


# %%
if passed("centre_rows"):
    print(centre_rows(temperatures))

# %% tags=["claim"]
assert list(centre_rows(temperatures)[0]) == [-2, 0, 2, 0]

# %% [markdown]
r"""
## Handing in

When you have finished a week:

1. Restart the kernel and run all cells, to be sure that your work runs from the top.
2. Save with **File > Save Notebook**.
3. To see your progress, open **File > New > Terminal** and type `course check`. It runs your *saved* notebooks, and lists a verdict for each exercise.
4. Hand in the saved `.ipynb` file. It is in the `line-by-line` folder in your home folder, or you can get a copy with **File > Download**.

Keep the function names as they are, because grading finds your work by name. It runs your functions on new inputs of the same kind, so a correct method earns the marks and copying a check's expected numbers does not.

## Quizzes

Run the collapsed cell below, and click the option that you think is right. Every option explains itself, so the wrong ones are worth opening afterwards.
"""

# %%
quiz("shapes_and_checks")

# %% [markdown]
r"""
## Explain why

A written answer goes in the cell that starts "Your answer". Double-click that cell, type, and press Shift+Enter. **Leave its first line as it is:** that is how your answer is found for marking.
"""

# %% written="why_the_forecast_missed"

# %% [markdown]
r"""
## Summary

- After an edit, run the function's cell and then its check.
- The axis that you name disappears, and `(n, p) @ (p,)` has shape `(n,)`.
- Shape `(n, 1)` minus shape `(n,)` gives `(n, n)`. Before you subtract one from the other, make both flat.
- Save before you run `course check` or hand in.

Now open `01_basics.ipynb`.
"""
