"""Week 9's quizzes and written question."""

from course_staff.declare import Question, Written

SOFTMAX_SCORES = [
    Question(
        "Which scores give the same probabilities as (1, 2, 3)?",
        right=("(−1, 0, 1)", "Each is 2 lower, so the differences between them are the same."),
        wrong=[
            ("(2, 4, 6)", "Doubling widens the differences, so the top class gets a larger share."),
            ("(−1, −2, −3)", "Flipping the signs reverses the order: now the first class wins."),
            ("(0, 0, 3)", "The winner is the same, but its lead is larger and the others tie."),
        ],
    ),
    Question(
        "A bird's three scores are −3, −1 and −2. What are its three probabilities, roughly?",
        right=(
            "0.09, 0.67 and 0.24",
            "The highest score, −1, gets the largest share, so the second class is predicted. "
            "Adding 2 to each gives −1, 1 and 0: the explorer's starting scores, reordered.",
        ),
        wrong=[
            ("0.67, 0.09 and 0.24", "−3 is the largest in size, but it is the lowest score."),
            (
                "0.05, 0.37 and 0.14",
                "Those are the exponentials. They still have to be divided by their total.",
            ),
            (
                "0.17, 0.50 and 0.33",
                "The order is right, but the gaps are not. Each extra point of score multiplies "
                "the exponential by e, about 2.7.",
            ),
        ],
    ),
    Question(
        "You raise class A's score, and leave the scores of B and C alone. What happens to the "
        "probabilities of B and C?",
        right=(
            "Both fall by the same factor",
            "Their exponentials are unchanged, and both are divided by the same larger total.",
        ),
        wrong=[
            ("Both stay where they were", "The three must add up to 1, and A's has risen."),
            (
                "Both fall by the same amount",
                "A class with almost nothing has almost nothing to lose. They keep their ratio.",
            ),
            ("Only the larger of them falls", "The total is under both of them, so both fall."),
        ],
    ),
]

TRAINING_SOFTMAX = [
    Question(
        "A bird is an Adelie, class 0. Ann's model predicts (0.4, 0.3, 0.3), and Ben's predicts "
        "(0.4, 0.59, 0.01). Whose has the higher cross-entropy on this bird?",
        right=(
            "Neither, as they agree on Adelie",
            "Both cost −log 0.4. Only the true class's probability counts, although Ann's picks "
            "the right class and Ben's does not.",
        ),
        wrong=[
            (
                "Ben's, as it picks the wrong class",
                "The 0-1 loss sees that. The cross-entropy does not.",
            ),
            (
                "Ben's, as log 0.01 is so negative",
                "That log is multiplied by a 0 of the one-hot label.",
            ),
            (
                "Ann's, as it is less sure of itself",
                "How the remaining 0.6 is shared does not matter.",
            ),
        ],
    ),
    Question(
        "You start descent from B = 0 with ten classes. What should the mean cross-entropy be "
        "before the first step?",
        right=("About 2.30", "Each class gets a tenth, and −log 0.1 is 2.30. It is a handy check."),
        wrong=[
            ("About 0.23", "That comes from dividing by the ten classes as well as by the rows."),
            ("About 0.69", "That is log 2, the starting loss for two classes."),
            ("About 0.90", "That is the error rate of a blind guess, and not its cross-entropy."),
        ],
    ),
    Question(
        "A two-class softmax model has weight 1 for class 0 and weight 4 for class 1. What weight "
        "gives the same probability of class 1 in logistic regression?",
        right=("3", "The sigmoid acts on the difference of the two scores, so 4 − 1."),
        wrong=[
            ("4", "That would be right only if class 0's weight were 0."),
            ("5", "The classes compete, so class 0's weight counts against class 1."),
            ("2.5", "The average shifts both scores alike, so it has no effect at all."),
        ],
    ),
    Question(
        "A film can be any mix of comedy, romance and thriller. How should you predict its genres?",
        right=(
            "One logistic model for each genre",
            "Each genre is its own yes-or-no question, and all three answers may be yes.",
        ),
        wrong=[
            (
                "One softmax model over the genres",
                "It could never give both comedy and romance a probability of 0.9.",
            ),
            (
                "Three logistic models, rescaled to total 1",
                "Rescaling makes the genres compete, and here they do not.",
            ),
            (
                "One softmax model, keeping its top two",
                "Every film would get exactly two genres, and they would still compete.",
            ),
        ],
    ),
]

QUIZZES = {"softmax_scores": SOFTMAX_SCORES, "training_softmax": TRAINING_SOFTMAX}

WRITTEN = [
    Written(
        name="why_wrong_classes_learn_too",
        question="A model gives a Chinstrap the probabilities 0.05 for Adelie, 0.6 for Chinstrap "
        "and 0.35 for Gentoo. Its cross-entropy uses only the 0.6. Yet a step of descent on this "
        "one bird, with no penalty, also changes the weights for Adelie and Gentoo. In three or "
        "four sentences, explain why, and say which of the two changes more, and by what factor.",
        model_answer="Softmax divides by the total of all the exponentials, so the probability of "
        "Chinstrap depends on every class's score. Lowering a rival's score shrinks that total, "
        "which raises Chinstrap's probability and lowers the loss. For a wrong class the label is "
        "0, so the slope of the loss in its score is just its predicted probability. Both slopes "
        "are multiplied by the same features, so Gentoo's weights change 0.35 / 0.05 = 7 times "
        "as much as Adelie's.",
    )
]
