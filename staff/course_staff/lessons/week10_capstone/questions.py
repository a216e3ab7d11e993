"""Week 10's quiz and written question."""

from course_staff.declare import Question, Written

WHOLE_PIPELINE = [
    Question(
        "A plain fit has a training RMSE of 200 and a cross-validated RMSE of 205. A colleague's "
        "model reaches 60 on the same folds. What is most likely to help you catch up?",
        right=(
            "Adding squares and products",
            "The fit is poor even on its own training rows, so it underfits. That is bias, and "
            "it takes a more flexible model.",
        ),
        wrong=[
            (
                "Adding a strong ridge penalty",
                "A penalty makes the model stiffer, and this one is too stiff already.",
            ),
            (
                "Standardising the features",
                "Shifting and rescaling a feature leaves least squares' predictions as they were.",
            ),
            (
                "Collecting more training rows",
                "More rows lower the variance, but the two errors are already close.",
            ),
        ],
    ),
    Question(
        "With every square and product, least squares has 105 coefficients for 120 rows. Its "
        "training RMSE is 20, and its RMSE on new rows is 160. What should you try next?",
        right=(
            "A penalty on the weights",
            "The gap means overfitting. Ridge or the lasso keeps the useful columns in play, and "
            "cross-validation can choose λ.",
        ),
        wrong=[
            (
                "Dropping the worst-fitted rows",
                "The training rows are fitted too well already. Fewer rows would overfit more.",
            ),
            (
                "Gradient descent, run to the end",
                "It minimises the same loss, so it ends at the same overfitted coefficients.",
            ),
            (
                "A larger test set",
                "That would measure the error more precisely, and leave the model as it is.",
            ),
        ],
    ),
    Question(
        "A model predicts ŷ = 10 + 2x₁ + 3x₂ − x₁x₂. With x₂ held at 5, what happens to ŷ when x₁ "
        "rises by 1?",
        right=("It falls by 3", "The slope for x₁ is 2 − x₂, which is −3 here."),
        wrong=[
            ("It rises by 2", "That is the slope only where x₂ = 0. The product changes too."),
            ("It rises by 1", "The product x₁x₂ grows by x₂, which is 5, and not by 1."),
            ("It falls by 5", "That is the product's share. The term 2x₁ adds 2 as well."),
        ],
    ),
    Question(
        "You run the check on 40 similar models, and keep the one with the lowest RMSE. What do "
        "you expect of it on fresh rows?",
        right=(
            "A slightly worse score",
            "The winner was partly lucky on these test rows, and its luck will not carry over.",
        ),
        wrong=[
            (
                "The same score, on average",
                "That holds for a model chosen without the test rows. This one was chosen on them.",
            ),
            (
                "A slightly better score",
                "It can happen by chance, but picking the lowest of 40 scores flatters the winner.",
            ),
            (
                "No better than the baseline",
                "Choosing on the test rows spoils the estimate. The model has still learned.",
            ),
        ],
    ),
    Question(
        "The bakery adds a column: the height of each loaf after baking. Your cross-validated "
        "error rate falls to 0.01. Should you use the column?",
        right=(
            "No, it is not known in time",
            "The prediction is needed before baking. Cross-validation cannot know when a column "
            "was measured, so you have to ask.",
        ),
        wrong=[
            (
                "Yes, cross-validation approves",
                "Every fold has the column, but a loaf that is waiting for the oven does not.",
            ),
            (
                "Yes, if the test set agrees",
                "It will agree, because it has the column too. Unbaked loaves will not have it.",
            ),
            (
                "No, so low an error is overfitting",
                "The error was measured on held-out rows, so the pattern is real. It comes too "
                "late to be of use.",
            ),
        ],
    ),
]

QUIZZES = {"whole_pipeline": WHOLE_PIPELINE}

WRITTEN = [
    Written(
        name="why_your_capstone_model",
        question="Pick one of the two problems, and explain why you chose your model, in four or "
        "five sentences. What did you see in the data, what did you change because of it, and why "
        "do you expect your score to hold on fresh rows?",
        model_answer="For the office, the plain fit's residuals formed a U against temperature, "
        "because both cold and hot days use more electricity. A line cannot follow that, so I "
        "standardised the features and added their squares and products. That made 105 "
        "coefficients for 120 days, so I used ridge, and chose λ by cross-validation with the "
        "scaling inside the pipeline. The RMSE fell from about 200 kWh to about 60. I made every "
        "choice on the training rows and used the test rows once, so their score is a fair "
        "estimate of the score on fresh rows.",
    )
]
