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
        "A model gives three classes the probabilities 0.40, 0.35 and 0.25. What does it predict?",
        right=("The first class", "The highest probability wins, even if it is below a half."),
        wrong=[
            (
                "Nothing, as none reaches 0.5",
                "A threshold of 0.5 picks the larger of two. With more classes, take the largest.",
            ),
            (
                "The first and second classes",
                "Both are above a third, but each row belongs to exactly one class.",
            ),
            (
                "The second class",
                "It is nearest to the average label, but labels are names and have no average.",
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
        "The true class is the first. Model A predicts (0.4, 0.3, 0.3), and model B predicts "
        "(0.4, 0.59, 0.01). Which has the higher cross-entropy on this row?",
        right=(
            "Neither: they are equal",
            "Both cost −log 0.4. Only the true class's probability counts, although A picks the "
            "right class and B does not.",
        ),
        wrong=[
            (
                "B, as it picks the wrong class",
                "The 0-1 loss sees that. The cross-entropy does not.",
            ),
            (
                "B, as log 0.01 is so negative",
                "That log is multiplied by a 0 of the one-hot label.",
            ),
            ("A, as it is less sure of itself", "How the remaining 0.6 is shared does not matter."),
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
                "One line fitted to the labels 0, 1 and 2",
                "That invents an order for the genres, and still allows only one.",
            ),
        ],
    ),
]

QUIZZES = {"softmax_scores": SOFTMAX_SCORES, "training_softmax": TRAINING_SOFTMAX}

WRITTEN = [
    Written(
        name="why_wrong_classes_learn_too",
        question="A Chinstrap's cross-entropy uses only the probability of Chinstrap. Yet a step "
        "of descent on that one bird also changes the weights for Adelie and Gentoo. Explain why, "
        "and say which of the two changes more, in three or four sentences of your own.",
        model_answer="Softmax divides by the total of all the exponentials, so the probability of "
        "Chinstrap depends on every class's score. Lowering a rival's score shrinks that total, "
        "which raises Chinstrap's probability and lowers the loss. For a wrong class the label is "
        "0, so the slope of the loss in its score is just its predicted probability. Both rivals "
        "are pushed down, and the one that was given more probability is pushed harder.",
    )
]
