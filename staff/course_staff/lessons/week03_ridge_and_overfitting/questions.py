"""Week 3's quizzes and written question."""

from course_staff.declare import Question, Written

OVERFITTING = [
    Question(
        "A model has a training RMSE of 2 cm and a test RMSE of 30 cm. What is most likely to "
        "help?",
        right=(
            "Collecting more training rows",
            "The gap means overfitting. With more rows, the fit cannot follow each one's noise.",
        ),
        wrong=[
            (
                "Raising the degree",
                "More flexibility lowers the training error further and widens the gap.",
            ),
            (
                "Collecting more test rows",
                "That measures the 30 cm more precisely, but the model stays the same.",
            ),
            (
                "Measuring height in metres",
                "Both errors become 100 times smaller as numbers. The misses are as large as ever.",
            ),
        ],
    ),
    Question(
        "A straight line is fitted to 1,000 people. Its training and test RMSE are both 13 cm, "
        "and a parabola gets 8 cm. What would 10,000 people do for the line?",
        right=(
            "Leave both errors near 13 cm",
            "The two errors have already met. The line underfits, and no amount of data bends it.",
        ),
        wrong=[
            (
                "Bring both errors down to 8 cm",
                "The missing 5 cm come from the bend, which a line cannot follow.",
            ),
            (
                "Lower only the test error",
                "Test error falls towards training error, and here it has already arrived.",
            ),
            (
                "Make the line start to overfit",
                "More rows make overfitting less likely, because noise averages out.",
            ),
        ],
    ),
    Question(
        "You fit a degree-5 polynomial to 6 noisy points, each with a different x. What is the "
        "training error?",
        right=(
            "Zero",
            "Six free coefficients can pass through six points exactly, noise and all. That says "
            "nothing about new points.",
        ),
        wrong=[
            (
                "About the size of the noise",
                "That holds when rows far outnumber coefficients. Here the fit absorbs the noise.",
            ),
            (
                "The same as the test error",
                "The curve was bent to pass through these points, and not through new ones.",
            ),
            (
                "It depends on the true curve",
                "Six coefficients can match any six labels, whatever produced them.",
            ),
        ],
    ),
]

RIDGE = [
    Question(
        "At one point the truth is 10. Fitted to four training sets, a model predicts 7, 13, 7 "
        "and 13 there. What are its squared bias and its variance?",
        right=("0 and 9", "The average fit is 10, on the truth, and each fit is 3 away from it."),
        wrong=[
            ("9 and 0", "That would be a model that predicts 13 every time."),
            ("9 and 9", "Every fit misses by 3, but bias looks only at their average, 10."),
            ("0 and 36", "The variance measures each fit from the average, not 7 from 13."),
        ],
    ),
    Question(
        "You raise λ from 0.1 to 100. What do you expect of the bias and the variance?",
        right=(
            "Bias rises, variance falls",
            "The weights are pulled towards zero whatever the data say. Fits agree more with each "
            "other, and less with the truth.",
        ),
        wrong=[
            ("Bias falls, variance rises", "That is what lowering λ does: it frees the weights."),
            ("Both rise", "A strong penalty makes fits more alike, so the variance falls."),
            ("Both fall", "The variance falls, but shrunken weights miss the truth: that is bias."),
        ],
    ),
    Question(
        "Ridge with λ = 10 finds weights with ‖w‖² = 3. On 50 test rows its RSS is 200. What "
        "test MSE do you report?",
        right=("4.0", "200 / 50. The penalty helped to choose the weights, and its job is done."),
        wrong=[
            ("4.6", "That is (200 + 30) / 50. The penalty is not a prediction error."),
            ("34.0", "That is 200 / 50 + 30. The penalty is used only in training."),
            ("3.4", "That is (200 − 30) / 50. The RSS holds no penalty to take out."),
        ],
    ),
    Question(
        "You change one feature from metres to millimetres, keep λ, and do not standardise. How "
        "does ridge now treat that feature?",
        right=(
            "It holds it back far less",
            "A weight 1,000 times smaller has the same effect, and costs a millionth as much.",
        ),
        wrong=[
            (
                "It holds it back far more",
                "The penalty is on the weight, not on the feature. Larger values need a smaller "
                "weight.",
            ),
            (
                "It treats it just as before",
                "Least squares would. Ridge charges for the size of a weight, which depends on "
                "the unit.",
            ),
            (
                "It sets its weight to exactly 0",
                "The weight becomes a small number, but ridge does not make weights exactly zero.",
            ),
        ],
    ),
]

QUIZZES = {"overfitting": OVERFITTING, "ridge": RIDGE}

WRITTEN = [
    Written(
        name="why_training_error_rises",
        question="Ridge never fits its training rows better than least squares does, yet it often "
        "predicts new rows better. Explain both halves of that sentence, in three or four "
        "sentences of your own.",
        model_answer="Least squares picks the coefficients with the smallest training RSS, so any "
        "others, ridge's included, do no better on those rows. But part of that close fit is a "
        "fit to noise, which new rows do not share. The penalty stops the weights from chasing "
        "the noise, which adds some bias and removes variance. When the variance falls by more "
        "than the squared bias rises, the test error falls.",
    )
]
