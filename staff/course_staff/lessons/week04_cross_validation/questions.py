"""Week 4's quizzes and written question."""

from course_staff.declare import Question, Written

CHOOSING = [
    Question(
        "You fit a polynomial by ridge regression. Which of these needs a validation set to "
        "choose it?",
        right=(
            "The highest power of x",
            "It is fixed before fitting, so it is a hyperparameter. The training rows would "
            "always vote for a higher one.",
        ),
        wrong=[
            ("The weight on the highest power", "Fitting finds every weight: it is a parameter."),
            (
                "The unpenalised intercept",
                "Penalised or not, it is a parameter that fitting finds.",
            ),
            (
                "The mean used in standardising",
                "It is learned from the training rows. There are no candidates to compare.",
            ),
        ],
    ),
    Question(
        "You compare 8 values of λ by 5-fold cross-validation on 100 rows, and λ = 3 wins. Which "
        "model do you use from now on?",
        right=(
            "A new fit to all 100 rows, with λ = 3",
            "The 40 fits on 80 rows were there to choose λ. One more fit uses every row.",
        ),
        wrong=[
            (
                "The λ = 3 fit with the lowest validation error",
                "That round probably had the easiest fold, and its model saw only 80 rows.",
            ),
            (
                "The λ = 3 fit from the last of the rounds",
                "The last round is nothing special, and its model saw only 80 rows.",
            ),
            (
                "A new fit to all 100 rows, with λ = 0",
                "That is least squares. It throws away the choice that you have just made.",
            ),
        ],
    ),
    Question(
        "`cross_val_score` with `neg_mean_squared_error` gives a mean of −9 for model A and −16 "
        "for model B. What does that tell you?",
        right=(
            "A is better, with an RMSE of 3",
            "Flip the signs: the MSEs are 9 and 16. The square root of 9 is 3.",
        ),
        wrong=[
            ("B is better, with an RMSE of 4", "−16 is the lower score, and means the larger MSE."),
            ("A is better, with an RMSE of 9", "9 is the MSE. The RMSE is its square root."),
            (
                "Both predict too low on average",
                "Squaring hides the direction of a miss. The minus sign is added afterwards.",
            ),
        ],
    ),
    Question(
        "You try λ = 0.01, 0.1, 1 and 10. The cross-validated MSEs are 90, 81, 64 and 50. What "
        "should you do next?",
        right=(
            "Try 100, 1,000 and 10,000",
            "The error is still falling at the edge of the grid, so the bottom may lie beyond it.",
        ),
        wrong=[
            ("Try 2, 3, 4, 5, 6, 7, 8 and 9", "Find both sides of the valley before you zoom in."),
            (
                "Settle on 10, the clear winner",
                "It is the best of four, but 100 may be far better.",
            ),
            ("Check all four on the test set", "Choosing by the test set would spoil it."),
        ],
    ),
]

HONEST_SCORES = [
    Question(
        "Which step can you safely apply to all the rows before you split them into folds?",
        right=(
            "Converting square feet to square metres",
            "The factor is fixed in advance. Nothing is learned from any row.",
        ),
        wrong=[
            (
                "Keeping the features most correlated with y",
                "The correlations use the validation labels. This is the leak that fitted noise.",
            ),
            (
                "Filling each empty cell with its column's mean",
                "The means are learned from all the rows. The leak is usually small, but real.",
            ),
            (
                "Scaling each column to run from 0 to 1",
                "That learns each column's smallest and largest value, from validation rows too.",
            ),
        ],
    ),
    Question(
        "Your chosen model does badly on the test set. You try 30 other sets of features until "
        "the test error looks good. What is that final test error?",
        right=(
            "Probably lower than the error on new rows",
            "You kept the luckiest of many scores. The test set has become a validation set.",
        ),
        wrong=[
            (
                "Fair, as no model was fitted to the test rows",
                "No weights were, but your choice of features was.",
            ),
            (
                "Fair, as long as each model was cross-validated",
                "The test error still decided when you stopped, and which model you kept.",
            ),
            (
                "Probably higher than the error on new rows",
                "Picking the lowest of many scores favours good luck, not bad luck.",
            ),
        ],
    ),
    Question(
        "You have 20 blood samples from each of 30 patients. Shuffled folds give an RMSE of 2, "
        "and folds grouped by patient give 6. What should you expect for a new patient?",
        right=(
            "About 6",
            "Only the grouped folds score the model on patients that it has never met.",
        ),
        wrong=[
            (
                "About 2",
                "That is for a new sample from a known patient, whom the model can recognise.",
            ),
            (
                "About 4",
                "These are not two noisy measurements of one error. They answer different "
                "questions.",
            ),
            (
                "Under 2, after refitting on all 600",
                "A few more training patients may help a little, but the new one is still a "
                "stranger.",
            ),
        ],
    ),
]

QUIZZES = {"choosing_by_folds": CHOOSING, "honest_scores": HONEST_SCORES}

WRITTEN = [
    Written(
        name="why_keep_a_test_set",
        question="A friend compares 500 models by cross-validation, and reports the winner's "
        'cross-validated error. "Every prediction was for a row that the model had not seen," '
        'they say, "so I need no test set." Explain why their number is likely to be too low, '
        "and what they should have done, in three or four sentences of your own.",
        model_answer="Each cross-validated error is the model's real error plus some luck, "
        "because it is measured on a limited number of rows. The lowest of 500 tends to belong "
        "to a model whose luck was good, and that luck will not repeat on new rows. No weights "
        "were fitted to the validation rows, but the choice of model was. They should have held "
        "out a test set at the start, chosen by cross-validation on the rest, and scored only "
        "the refitted winner on the test set, once.",
    )
]
