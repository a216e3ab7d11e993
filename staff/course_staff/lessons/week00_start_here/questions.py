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
        "`a` has shape (100,) and `b` has shape (100, 1). What is the result of `a - b`?",
        right=(
            "Shape (100, 100)",
            "`a` acts as a row and `b` is a column. Both are repeated, so you get every pair.",
        ),
        wrong=[
            ("Shape (100,)", "For that, both must be flat: use `a - b.ravel()`."),
            ("Shape (100, 1)", "For that, both must be columns. A flat array acts as a row."),
            ("An error message", "That would be kinder. A length of 1 is silently stretched."),
        ],
    ),
    Question(
        "You correct a function and run its check straight away. It reports the same mistake as "
        "before. What should you do?",
        right=(
            "Run the function's cell, then the check",
            "Until its cell is run again, Python still holds the old function.",
        ),
        wrong=[
            (
                "Save the notebook, then run the check",
                "Saving writes the file, but runs nothing. Python still holds the old function.",
            ),
            (
                "Rename the function, then run the check",
                "The check and the grading both find it by its name, so keep that.",
            ),
            (
                "Move on, as only the first try is marked",
                "Tries are not counted. Grading runs the notebook that you hand in.",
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
