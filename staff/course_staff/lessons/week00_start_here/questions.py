"""Week 0's quiz and written question."""

from course_staff.declare import Question, Written

SHAPES_AND_CHECKS = [
    Question(
        "`marks` has shape (30, 5): 30 students and 5 tests. What does `marks.mean(axis=0)` give?",
        right=("5 numbers, one for each test", "Axis 0, the 30 students, is averaged away."),
        wrong=[
            (
                "30 numbers, one for each student",
                "That is `axis=1`. The axis that you name is the one that disappears.",
            ),
            ("1 number, for the whole class", "That is `marks.mean()`, with no axis."),
            ("1 number, for the first student", "That is `marks[0].mean()`. An axis is not a row."),
        ],
    ),
    Question(
        "`X` has shape (100, 3), `w` has shape (3,) and `y` has shape (100, 1). What is the "
        "result of `y - X @ w`?",
        right=(
            "Shape (100, 100)",
            "`X @ w` is flat, with shape (100,). A column minus a flat array gives every pair.",
        ),
        wrong=[
            ("Shape (100, 3)", "That is `y - X * w`. With `@`, each row is added up."),
            ("Shape (100, 1)", "For that, `X @ w` would have to be a column, but it is flat."),
            ("An error message", "That would be kinder. A length of 1 is silently repeated."),
        ],
    ),
    Question(
        "You correct a function and run its check straight away. It reports the same mistake as "
        "before. What should you do?",
        right=(
            "Run the edited cell, then the check",
            "Until its cell is run again, Python still holds the old function.",
        ),
        wrong=[
            (
                "Save the notebook, then run the check",
                "Saving writes the file, but runs nothing. Python still holds the old function.",
            ),
            (
                "Restart the kernel, then run the check",
                "A restart forgets the old function, but nothing has defined the new one yet.",
            ),
            (
                "Run the set-up cell, then the check",
                "That loads the course's helpers. Your function stays as it was.",
            ),
        ],
    ),
]

QUIZZES = {"shapes_and_checks": SHAPES_AND_CHECKS}

WRITTEN = [
    Written(
        name="why_the_forecast_missed",
        question="In one sentence: why did the perfect forecast seem to miss when `actual` was a "
        "column?",
        model_answer="A column minus a flat array broadcasts to a 4 by 4 table, so each day's "
        "temperature was compared with the forecasts for all four days, not just its own.",
        points=1,
    )
]
