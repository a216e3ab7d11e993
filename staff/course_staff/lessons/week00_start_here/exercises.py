"""How week 0's exercises are checked."""

import numpy as np

from course_staff.declare import Array, Case, Exercise, Generator, Mistake, numbers


def temperature_cases(rng: Generator) -> list[Case]:
    return [(rng.uniform(-10, 35, shape).round(),) for shape in [(2,), (5,), (3, 4)]]


to_fahrenheit = Exercise(
    name="to_fahrenheit",
    points=1,
    cases=temperature_cases,
    hints=[
        "Arithmetic on a NumPy array acts on every entry, so you need no loop.",
        "Python needs a `*` to multiply. Multiply `celsius` by 1.8, add 32, and put the whole "
        "calculation after `return`.",
    ],
    mistakes=[
        Mistake(
            "The factor 1.8 is missing.",
            "One degree Celsius spans 1.8 degrees Fahrenheit, so multiply before you add.",
            lambda celsius: celsius + 32,
        ),
        Mistake(
            "The 32 is missing.",
            "Water freezes at 0 °C, which should come out as 32 °F.",
            lambda celsius: 1.8 * celsius,
        ),
        Mistake(
            "The 32 is added before the multiplication.",
            "Check your brackets: only the temperature is multiplied by 1.8.",
            lambda celsius: 1.8 * (celsius + 32),
        ),
    ],
    also_right=[lambda celsius: celsius * 9 / 5 + 32, lambda celsius: (celsius + 40) * 1.8 - 40],
)


def table_cases(rng: Generator) -> list[Case]:
    return [(numbers(rng, n, p),) for n, p in [(2, 3), (4, 2), (3, 3), (5, 7)]]


def centre_by_loop(table: Array) -> list[Array]:
    return [row - sum(row) / len(row) for row in table]


centre_rows = Exercise(
    name="centre_rows",
    points=1,
    cases=table_cases,
    hints=[
        "First get one mean for each row. Which axis has to disappear?",
        "`axis=1` gives means of shape (n,). A flat array acts as a row, so subtracting it from "
        "the table either crashes or uses the wrong means.",
        "Stand the means up as a column of shape (n, 1) with `[:, None]`, then subtract.",
    ],
    mistakes=[
        Mistake(
            "This subtracts the mean of each column.",
            "`axis=0` makes the rows disappear. You want one mean left for each row.",
            lambda table: table - table.mean(axis=0),
        ),
        Mistake(
            "This subtracts the mean of the whole table.",
            "Give `mean` an axis, so that each row gets its own.",
            lambda table: table - table.mean(),
        ),
        Mistake(
            "This returns the means themselves.",
            "They are the right means. Now subtract each from its row.",
            lambda table: np.mean(table, axis=1),
        ),
        Mistake(
            "The means are flat, so they act as a row.",
            "Their shape (n,) is lined up with the columns. Stand them up as a column, (n, 1).",
            lambda table: table - table.mean(axis=1),
            raises=(ValueError,),
        ),
    ],
    also_right=[centre_by_loop, lambda table: table - table.mean(axis=1, keepdims=True)],
)

EXERCISES = [to_fahrenheit, centre_rows]
