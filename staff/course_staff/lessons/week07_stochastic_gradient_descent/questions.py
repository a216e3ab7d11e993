"""Week 7's quizzes and written question."""

from course_staff.declare import Question, Written

BATCHES = [
    Question(
        "You train on 1,000 rows for 3 epochs, with a batch size of 300. How many steps is that?",
        right=("12", "Each epoch has three batches of 300 and one of 100, so four steps."),
        wrong=[
            ("3", "That is full-batch descent, which takes one step in each epoch."),
            ("9", "That drops the 100 leftover rows. They make a fourth, shorter batch."),
            ("3,000", "That counts the rows read. It is the number of steps at a batch size of 1."),
        ],
    ),
    Question(
        "One SGD step, with a tiny learning rate, raises the MSE on the whole training set a "
        "little. What is the most likely reason?",
        right=(
            "Its row pulled against the others",
            "A step serves its own row, which may disagree with the rest. Only the average step "
            "points downhill, so judge the trend.",
        ),
        wrong=[
            (
                "Its gradient has the wrong sign",
                "That would raise the loss step after step. One rise is ordinary noise.",
            ),
            (
                "The model has begun to overfit",
                "Overfitting shows in the error on unseen rows, while training error falls.",
            ),
            (
                "The learning rate is above the limit 2 / L",
                "That is why a full-batch step would rise. An SGD step can rise at any rate.",
            ),
        ],
    ),
    Question(
        "Your batches hold 16 rows, out of millions. Which batch size would halve the standard "
        "deviation of the gradient estimate?",
        right=("64", "The standard deviation goes as 1/√B, so halving it takes four times B."),
        wrong=[
            ("32", "That halves the variance. The standard deviation falls only by √2."),
            ("8", "A smaller batch averages fewer rows, so it is noisier."),
            ("256", "That is 16 times the rows, which leaves a quarter of the noise."),
        ],
    ),
    Question(
        "A file is sorted by price. Which method gives the same fit whether or not you shuffle "
        "it first?",
        right=(
            "Full-batch descent",
            "Every step averages all the rows, and a mean does not depend on their order.",
        ),
        wrong=[
            ("SGD on single rows", "The last rows have the last word, so the order matters."),
            (
                "Mini-batches of 100",
                "A batch of 100 cheap houses is no fair sample. Averaging does not remove a bias "
                "that all its rows share.",
            ),
            (
                "SGD for two epochs",
                "The second epoch also ends with the dearest houses, and leans towards them.",
            ),
        ],
    ),
]

COOLING_AND_STOPPING = [
    Question(
        "With a schedule, your training loss falls briefly and then goes smooth and flat, far "
        "above that of least squares. What should you try?",
        right=(
            "Cool more slowly",
            "Smooth and flat means that the steps have become tiny, and they did so too soon.",
        ),
        wrong=[
            ("Cool more quickly", "That cures jitter. This path has already frozen."),
            ("Use larger batches", "They lower the noise, but noise is not the trouble here."),
            (
                "Add a ridge penalty",
                "A penalty holds the weights back further, and cannot lower the minimum.",
            ),
        ],
    ),
    Question(
        "You loop over 50 chunks of a file, and call `model.fit` on each. What has the model "
        "learned from at the end?",
        right=(
            "Only the last chunk",
            "`fit` starts afresh at every call. `partial_fit` is the one that carries on.",
        ),
        wrong=[
            ("Only the first chunk", "Later calls are not ignored: each replaces the fit before."),
            ("All the chunks equally", "`fit` keeps neither the old rows nor the coefficients."),
            (
                "All, but mostly the last",
                "That describes `partial_fit` with a constant rate. `fit` forgets completely.",
            ),
        ],
    ),
    Question(
        "Validation errors at epochs 0 to 6 would be 50, 42, 40, 43, 41, 44 and 38. With a "
        "patience of 3, whose coefficients do you end up using?",
        right=(
            "Epoch 2",
            "Epochs 3, 4 and 5 all fail to beat 40. You stop, and restore the best checkpoint.",
        ),
        wrong=[
            ("Epoch 4", "41 beats the epoch before it, but not the best so far, which is 40."),
            ("Epoch 5", "Training stops there, but you then go back to the best checkpoint."),
            ("Epoch 6", "That epoch never runs. A patience of 4 would have found it."),
        ],
    ),
]

QUIZZES = {"sgd_batches": BATCHES, "sgd_cooling_and_stopping": COOLING_AND_STOPPING}

WRITTEN = [
    Written(
        name="why_sgd_needs_cooling",
        question="With a small constant learning rate, full-batch descent comes to rest at the "
        "least-squares fit, but SGD keeps moving. Explain why. Then explain why lowering the "
        "rate helps, and how lowering it too quickly can fail. Use four or five sentences.",
        model_answer="Full-batch descent follows the mean of all the rows' gradients, which "
        "shrinks to zero at the minimum, so its steps shrink too. SGD follows one row's "
        "gradient, which is not zero there, because that row still has a residual. Each step is "
        "the rate times that gradient, so lowering the rate shrinks the jitter. But the same "
        "steps must also carry the coefficients to the minimum. If the rate falls too quickly, "
        "they add up to too short a distance, and the model freezes before it arrives.",
    )
]
