"""Week 6's quizzes and written question."""

from course_staff.declare import Question, Written

STEPS = [
    Question(
        "At b = 5 the slope of the loss is −4, and η = 0.1. Where is b after one step?",
        right=("5.4", "5 − 0.1 × (−4). The loss falls to the right, so the step goes right."),
        wrong=[
            ("4.6", "That adds η times the slope, and goes uphill. Descent subtracts it."),
            ("5.1", "The direction is right, but the step is η times the slope, not η alone."),
            ("9.0", "That subtracts the whole slope. Multiply it by η first."),
        ],
    ),
    Question(
        "The loss is 5(b − 1)², and you start at b = 0. Which of these learning rates is the "
        "largest that converges?",
        right=(
            "0.15",
            "The curvature is L = 10, so the limit is 2 / 10. Each step multiplies the gap by "
            "1 − 1.5 = −0.5.",
        ),
        wrong=[
            ("0.10", "This is 1 / L, which lands in one step. A larger rate can still converge."),
            ("0.20", "This is exactly 2 / L. The gap is multiplied by −1, and never shrinks."),
            ("0.35", "The curvature is the second derivative, 10, not 5. This rate diverges."),
        ],
    ),
    Question(
        "Two people fit the same linear regression by descent, from different starts. After 100 "
        "steps their MSEs are clearly different. What can you conclude?",
        right=(
            "At least one has not converged",
            "The MSE is convex, so every minimum has the same loss. Whoever is higher is not at "
            "a minimum.",
        ),
        wrong=[
            (
                "One is stuck in a local minimum",
                "That can happen on a bumpy loss. A convex loss has no higher valley to stick in.",
            ),
            (
                "The data have two dependent columns",
                "Then the coefficients could differ at the end, but the lowest MSE would not.",
            ),
            (
                "The lower one has found the minimum",
                "Lower than the other is all we know. Both may still be on their way down.",
            ),
        ],
    ),
]

PRACTICE = [
    Question(
        "Descent works well on a feature in metres. You change it to millimetres, keep η, and the "
        "loss explodes. Why?",
        right=(
            "The loss now curves far more sharply",
            "Along that weight the curvature is a million times larger, so η is now above 2 / L.",
        ),
        wrong=[
            (
                "The loss is no longer a convex function",
                "The MSE of a linear model is convex in any units.",
            ),
            (
                "The best weight is now much further away",
                "It is 1,000 times closer to zero. And distance alone does not cause divergence.",
            ),
            (
                "The lowest possible MSE has gone up",
                "A smaller weight makes the same predictions, so the lowest MSE is unchanged.",
            ),
        ],
    ),
    Question(
        "On 200 rows, your formula gives the gradient (600, −1400). Finite differences on the MSE "
        "give (3, −7). What is the likely fault?",
        right=(
            "The formula sums where it should average",
            "Every entry is 200 times too large, and 200 is the number of rows.",
        ),
        wrong=[
            (
                "The learning rate is 200 times too large",
                "Neither calculation uses η. It comes in only when you take a step.",
            ),
            (
                "The nudge h is too small to be accurate",
                "Rounding errors are erratic. They would not scale both entries by exactly n.",
            ),
            (
                "The descent has not reached the minimum",
                "The two should agree at every β, whether or not it is the minimum.",
            ),
        ],
    ),
    Question(
        "The tolerance is 0.01, and a descent stops at a slope of just that size. The loss is a "
        "parabola with curvature 0.001. How far is b from the bottom?",
        right=(
            "10",
            "The slope is the curvature times the gap, so the gap is 0.01 / 0.001. On a gentle "
            "curve, a small slope can be far from the bottom.",
        ),
        wrong=[
            ("0.01", "The tolerance limits the slope. It equals the gap only at a curvature of 1."),
            ("0.00001", "That multiplies by the curvature. A gentler curve means a larger gap."),
            ("0.1", "That is the curvature over the slope. The slope is L times the gap."),
        ],
    ),
    Question(
        "On a table with far more rows than features, descent and the normal equation cost about "
        "the same. Which change makes descent clearly cheaper, if it needs as many steps as "
        "before?",
        right=(
            "Ten times the features",
            "A step costs 2np, so it grows tenfold. Solving costs np² + p³, which grows at least "
            "a hundredfold.",
        ),
        wrong=[
            (
                "Ten times the rows",
                "Forming XᵀX and taking a step both read every row, so both grow tenfold.",
            ),
            (
                "A tenth of the features",
                "That favours solving, whose cost falls with p² or faster. A step's falls with p.",
            ),
            (
                "Ten times the noise in the labels",
                "The counts depend on the shape of X, and not on the values in y.",
            ),
        ],
    ),
]

QUIZZES = {"descent_steps": STEPS, "descent_in_practice": PRACTICE}

WRITTEN = [
    Written(
        name="why_scaling_speeds_descent",
        question="Standardising age did not change the best line's predictions at all, yet it cut "
        "the number of steps enormously. Explain why descent was slow on age in years, and why a "
        "larger learning rate could not cure it, in three or four sentences of your own.",
        model_answer="With age in years the loss is a narrow valley, sharply curved across and "
        "almost flat along its floor. One learning rate serves every direction, and it must stay "
        "below 2/L for the sharpest curvature L, or the steps across the valley grow and the "
        "descent diverges. At such a small rate, the gentle slope along the floor gives tiny "
        "steps. Standardising makes the curvature alike in all directions, so one rate suits "
        "them all.",
    )
]
