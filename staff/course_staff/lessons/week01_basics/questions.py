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
        "On a test set, predicting the mean of its labels has an RMSE of 10. A model has an RMSE "
        "of 20. What is the model's R²?",
        right=("−3", "1 − 20² / 10² = −3. It is negative because the model loses to the mean."),
        wrong=[
            ("−1", "That is 1 − 20 / 10. R² compares squared errors, so square both first."),
            ("0.75", "That has the fraction upside down. The model's error goes on top."),
            ("0", "0 is a tie with the mean. R² does not stop there: a worse model scores less."),
        ],
    ),
    Question(
        "A line predicts rent from floor area. It is trained and tested on Leeds flats of 30 to "
        "90 m², and has a test R² of 0.95. For which new flat does that score vouch?",
        right=("85 m², in Leeds", "It is a new row, but of the kind that the test set held."),
        wrong=[
            ("15 m², in Leeds", "Going below the training range is extrapolation too."),
            ("120 m², in Leeds", "That is extrapolation: neither set held a flat so large."),
            (
                "60 m², in London",
                "The area is in range, but no test row came from London, where rents differ.",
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
                "There are more, so that the line can bend",
                "More rows never change the formula. To bend, you must choose another model.",
            ),
        ],
    ),
]

KINDS_OF_LEARNING = [
    Question(
        "You have photographs of handwritten digits, each marked 0 to 9 by a person, and want to "
        "read new ones. What kind of problem is it?",
        right=(
            "Classification, from the pixels",
            "The digits are names of classes. Taking a 7 for an 8 is no better than taking it "
            "for a 1.",
        ),
        wrong=[
            (
                "Regression, from the pixels",
                "The labels look like quantities, but a shape between a 1 and a 7 is not a 4.",
            ),
            (
                "Clustering, from the pixels",
                "Clustering has no labels, and here a person has supplied them.",
            ),
            (
                "Classification, from the marks 0 to 9",
                "The marks are the labels. A new photograph comes without one.",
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
        "k-means puts 120 students into 4 study groups, using each student's marks in 5 tests. "
        "How many numbers does training choose for the centres?",
        right=("20", "There are 4 centres, and each is a point with one value for each test."),
        wrong=[
            ("4", "There are 4 centres, but each needs a value for every feature."),
            ("5", "That is one centre. Each group has its own."),
            ("600", "Those are the marks. They are the features, which training cannot change."),
        ],
    ),
    Question(
        "On 100 unseen rows, the baseline's RMSE is 20, a line's is 8.03, and a large network's "
        "is 8.01. The network has by far the lowest training loss. Which should you use?",
        right=(
            "The line, for having few parameters",
            "It clearly beats the baseline, and the network's extra parameters buy almost nothing.",
        ),
        wrong=[
            (
                "The network, for its training loss",
                "The look-up table had the lowest training loss too. New rows are what count.",
            ),
            (
                "The baseline, for having only one parameter",
                "Start with the simplest, but move on when a model does much better on new rows.",
            ),
            (
                "The network, for its RMSE on new rows",
                "That is the right score, but so small a lead could reverse on another 100 rows.",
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
        "Penguins weigh about 3,000 to 6,000 g, and have bills of about 30 to 60 mm. You run PCA "
        "on those two features, without rescaling. Where does the first component point?",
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
