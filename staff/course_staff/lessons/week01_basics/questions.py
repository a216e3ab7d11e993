"""Week 1's quizzes and written question."""

from course_staff.declare import Question, Written

LOSS_AND_TESTING = [
    Question(
        "On four children, model A misses by 2, 2, 2 and 2 cm. Model B misses by 0, 0, 0 and "
        "6 cm. Which has the lower MSE?",
        right=(
            "A, with 4 against 9",
            "A has 16 / 4 and B has 36 / 4. Once squared, one large miss outweighs four small "
            "ones.",
        ),
        wrong=[
            ("B, with 1.5 against 2", "Those are the average misses. The MSE squares each first."),
            ("A, with 2 against 3", "The right model, but those are the RMSEs, the square roots."),
            ("B, with 2.25 against 4", "That averages and then squares. Square each miss first."),
        ],
    ),
    Question(
        "A model's R² on the test set is −0.4. What does that tell you?",
        right=(
            "Predicting the mean would do better",
            "Its squared error is 1.4 times that of the mean, and 1 − 1.4 = −0.4.",
        ),
        wrong=[
            (
                "Its line has a negative slope",
                "R² looks only at the size of the misses. A falling line can score 1.",
            ),
            (
                "There is a bug, as squares are positive",
                "R² is 1 minus a ratio, and that ratio exceeds 1 when the model loses to the mean.",
            ),
            (
                "Its predictions are 40% too low",
                "Residuals are squared, so R² cannot say in which direction the model misses.",
            ),
        ],
    ),
    Question(
        "A model of rents is trained and tested on flats of 30 to 90 m², with a test R² of 0.95. "
        "How will it do on a house of 400 m²?",
        right=(
            "The test cannot tell us",
            "That is extrapolation. No row like this house was in either set.",
        ),
        wrong=[
            (
                "Well, as it passed on unseen rows",
                "Those rows were unseen, but they were all small flats.",
            ),
            (
                "It will be about 5% out",
                "R² is a share of squared error on the test rows, not a percentage miss.",
            ),
            (
                "It will predict the mean rent",
                "A model does not know when it has left its data. A line just carries on.",
            ),
        ],
    ),
    Question(
        "You train the line ŷ = b + wx on 1,000 children in place of 13. What happens to its "
        "parameters?",
        right=(
            "There are still two, with new values",
            "The model fixes how many there are. The training set decides their values.",
        ),
        wrong=[
            (
                "There are now 1,000, one for each child",
                "Ages and heights are data. The parameters are b and w, which all children share.",
            ),
            (
                "There are still two, with the same values",
                "New rows change the loss, so its minimum moves, if only a little.",
            ),
            (
                "There are now 2,000, two for each child",
                "One line serves every child. That sharing is what lets it predict for a new one.",
            ),
        ],
    ),
]

KINDS_OF_LEARNING = [
    Question(
        "You have photographs of handwritten digits, each marked 0 to 9 by a person, and want to "
        "read new ones. What kind of problem is it?",
        right=(
            "Classification",
            "The digits are names of classes. Taking a 7 for an 8 is no better than taking it "
            "for a 1.",
        ),
        wrong=[
            (
                "Regression",
                "The labels look like quantities, but a shape between a 1 and a 7 is not a 4.",
            ),
            ("Clustering", "Clustering has no labels, and here a person has supplied them."),
            (
                "Extrapolation",
                "That means predicting beyond the range of the training set. New digits need "
                "not lie there.",
            ),
        ],
    ),
    Question(
        "A keyboard learns from the sentence 'penguins eat fish'. Given 'penguins eat', it "
        "suggests 'ice'. What is the label of this example?",
        right=("The word 'fish'", "The label is the true answer: the word that really came next."),
        wrong=[
            ("The word 'ice'", "That is the prediction, ŷ. The loss compares it with the label."),
            ("The words 'penguins eat'", "Those are the features, which the model is given."),
            ("There is none", "Nobody marked the text, but the text itself says what came next."),
        ],
    ),
    Question(
        "A lab records the activity of 500 genes in each of 10,000 cells, and wants to know what "
        "types of cell there are. Which description fits?",
        right=(
            "Clustering, with genes as features",
            "Each cell is a row with 500 features. Nobody knows the types yet, so there is no "
            "label.",
        ),
        wrong=[
            (
                "Classification, with types as labels",
                "That needs cells whose types are already known. Here the types are the question.",
            ),
            (
                "Regression, with activity as the label",
                "The activities are quantities, but they are what we know, not what we want.",
            ),
            (
                "Clustering, with cells as features",
                "That would group the genes. The things to be grouped are the rows: the cells.",
            ),
        ],
    ),
    Question(
        "On unseen rows, the baseline's RMSE is 20, a line's is 8.0, and a neural network's "
        "is 8.1. The network has by far the lowest training loss. Which should you use?",
        right=(
            "The line: as good, and simpler",
            "It clearly beats the baseline, and the network's extra parameters buy nothing.",
        ),
        wrong=[
            (
                "The network: lowest training loss",
                "The look-up table had the lowest training loss too. New rows are what count.",
            ),
            (
                "The baseline: simplest of all",
                "Start with the simplest, but move on when a model does much better on new rows.",
            ),
            (
                "The network: most parameters",
                "Parameters are a cost. They are worth having only if predictions improve.",
            ),
        ],
    ),
]

PRINCIPAL_COMPONENTS = [
    Question(
        "Some centred data have a total variance of 50. Their projections on the first principal "
        "component have variance 40. What is the loss of a different direction?",
        right=("At least 10", "The best direction loses 50 − 40 = 10, and no other can lose less."),
        wrong=[
            ("At most 10", "10 is the loss of the best direction, so it is a floor."),
            ("Exactly 10", "The total is fixed, but the split between kept and lost changes."),
            ("At least 40", "40 is the most that can be kept. A nearby direction loses near 10."),
        ],
    ),
    Question(
        "You run PCA on body mass in grams and bill length in millimetres, without rescaling. "
        "Where does the first component point?",
        right=(
            "Almost along body mass",
            "Masses differ by hundreds of grams, and bills by a few millimetres. PCA sees only "
            "the numbers, so nearly all the variance is in mass.",
        ),
        wrong=[
            ("Almost along bill length", "PCA seeks large variance, and bills have far less."),
            ("Halfway between the two", "That happens once both features have the same spread."),
            ("Wherever species differ most", "PCA is unsupervised: it never sees the species."),
        ],
    ),
]

QUIZZES = {
    "loss_and_testing": LOSS_AND_TESTING,
    "kinds_of_learning": KINDS_OF_LEARNING,
    "principal_components": PRINCIPAL_COMPONENTS,
}

WRITTEN = [
    Written(
        name="why_the_table_loses",
        question='A friend says: "The look-up table had a training error of zero, and the line '
        'did not. So the table is the better model." Explain why the line predicted new children '
        "better, and how the two should be compared, in three or four sentences of your own.",
        model_answer="The table's training error is zero only because it stores the answers, so "
        "that score says nothing about new children. Each of its predictions copies one child, "
        "who may be unusually tall or short, and a new child of that age does not share that "
        "accident. The line's two parameters are fitted to all 13 children, so their accidents "
        "partly cancel and the trend remains. The models should be compared on a test set that "
        "neither was trained on, and there the line has the lower RMSE.",
    )
]
