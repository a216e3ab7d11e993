"""Week 2's quizzes and written question."""

from course_staff.declare import Question, Written

LEAST_SQUARES = [
    Question(
        "You fit 3 features and an intercept to 500 rows. What is the shape of XᵀX?",
        right=("4 × 4", "It has a row and a column for each column of X, the ones included."),
        wrong=[
            ("3 × 3", "That forgets the column of ones, which carries the intercept."),
            ("500 × 500", "That is XXᵀ. In XᵀX, the 500 rows are summed over."),
            ("500 × 4", "That is X itself. XᵀX pairs each column with each column."),
        ],
    ),
    Question(
        "A friend's line leaves training residuals that add up to 40. What can you conclude?",
        right=(
            "Raising it a little would lower its RSS",
            "At the best intercept the residuals add up to zero. These are positive on average, "
            "so the line is too low.",
        ),
        wrong=[
            (
                "Lowering it a little would lower its RSS",
                "A residual is y − ŷ. A positive total means that the line is already too low.",
            ),
            (
                "No line fits these points very well",
                "However badly it fits, the least-squares line has residuals that add up to zero.",
            ),
            (
                "The line has an RSS of exactly 1,600",
                "The RSS squares each residual before adding. The total alone does not give it.",
            ),
        ],
    ),
    Question(
        "You paste a second copy of every row under your data, and fit again. What happens to β?",
        right=(
            "It stays the same",
            "XᵀX and Xᵀy both double, so the same β solves the equation. Only the RSS doubles.",
        ),
        wrong=[
            ("It doubles", "Xᵀy doubles, but so does XᵀX on the other side."),
            ("It halves", "XᵀX doubles, but so does Xᵀy on the other side."),
            (
                "It is no longer unique",
                "Every line's RSS doubles, so the same single line is still the best.",
            ),
        ],
    ),
]

READING_WEIGHTS = [
    Question(
        "A model has an intercept and the temperature in °C. You add the temperature in °F, which "
        "is 32 + 1.8 × °C. What happens to the normal equation?",
        right=(
            "It has infinitely many solutions",
            "The new column is 32 times the ones plus 1.8 times °C. The columns are dependent, "
            "and every solution predicts what the old model did.",
        ),
        wrong=[
            (
                "It no longer has any solution",
                "The old coefficients, with 0 for °F, still solve it. So do many others.",
            ),
            (
                "It has one solution, with a lower RSS",
                "The new column holds nothing new, so the RSS cannot fall.",
            ),
            (
                "It has one solution, thanks to the 32",
                "The 32 is a multiple of the column of ones, so the columns are still dependent.",
            ),
        ],
    ),
    Question(
        "A model of children's height uses age and shoe size. The weight on age is 3 cm a year. "
        "What does that tell you?",
        right=(
            "At equal shoe size, a year older predicts 3 cm taller",
            "A weight compares rows that agree on the model's other features.",
        ),
        wrong=[
            (
                "The average child grows by about 3 cm in a year",
                "Feet grow too, so some of a year's growth goes through the other weight.",
            ),
            (
                "Age alone would also get a weight of 3 cm a year",
                "Alone, age would also take the credit that now goes to shoe size.",
            ),
            (
                "Age matters more than any feature with a weight below 3",
                "Weights depend on units. With age in months, this one would be 0.25.",
            ),
        ],
    ),
    Question(
        "Two features each run from −3 to 3 in the training set, with a correlation of 0.99. For "
        "which new row (x₁, x₂) should you trust the prediction least?",
        right=(
            "(1, −1)",
            "This prediction depends on w₁ − w₂, and the training rows say little about that.",
        ),
        wrong=[
            ("(2, 2)", "The values are larger, but they need only w₁ + w₂, which is steady."),
            ("(−2, −1.9)", "The features nearly agree, so the weights' errors nearly cancel."),
            ("(0.1, −0.1)", "The signs differ, but this is close to many training rows."),
        ],
    ),
]

FMRI_DESIGN = [
    Question(
        "Two kinds of stimulus are always shown together, and each gets its own convolved column. "
        "What can the fit tell you?",
        right=(
            "Only the sum of their responses",
            "The two columns are identical. To separate them, the experiment must sometimes show "
            "one without the other.",
        ),
        wrong=[
            ("Only the contrast between them", "The difference is just what is left free."),
            (
                "Each response, given enough scans",
                "The columns stay identical however many rows you add.",
            ),
            (
                "Each response, if the lag is right",
                "The same events and the same response give the same column at any lag.",
            ),
        ],
    ),
    Question(
        "Four brain regions each get a weight for faces and a weight for houses, all measured "
        "equally precisely. Which gives the best evidence of preferring faces?",
        right=(
            "Faces 0.9, houses 0.2",
            "A preference is a contrast, and 0.7 is the largest here in favour of faces.",
        ),
        wrong=[
            ("Faces 2.0, houses 2.0", "This region responds strongly, but just as much to houses."),
            ("Faces 1.1, houses 1.9", "The contrast is large, but it favours houses."),
            ("Faces 1.6, houses 1.5", "The response to faces is large, but the contrast is 0.1."),
        ],
    ),
]

SVD_AND_COST = [
    Question(
        "One column is 3 times another, and any weights with w₁ + 3w₂ = 10 give the smallest RSS. "
        "Which does the pseudoinverse pick?",
        right=("1 and 3", "Their squares add up to 10, the least of any pair that fits."),
        wrong=[
            ("10 and 0", "That drops a column, but its squared length is 100 against 10."),
            ("2.5 and 2.5", "Equal shares suit identical columns. Here they give 12.5 against 10."),
            ("4 and 2", "That fits equally well, but its squared length is 20 against 10."),
        ],
    ),
    Question(
        "X has a condition number of 10⁵, and your computer keeps 16 digits. If you solve with "
        "XᵀX, about how many digits of β can you count on?",
        right=("6", "XᵀX has a condition number of 10¹⁰, so about 10 of the 16 can be lost."),
        wrong=[
            ("11", "That uses the condition number of X. Forming XᵀX squares it."),
            ("10", "That is how many can be lost, not how many are left."),
            ("16", "Solving loses less than inverting, but it still magnifies rounding errors."),
        ],
    ),
    Question(
        "You have far more rows than features. You double both. About how much longer does "
        "fitting take?",
        right=("8 times", "The work grows like np²: 2 for the rows, times 4 for the features."),
        wrong=[
            ("2 times", "That is for doubling the rows alone, or for predicting one row."),
            ("4 times", "X is 4 times as large, but XᵀX needs every pair of columns."),
            ("16 times", "Only the number of features is squared. The rows count once."),
        ],
    ),
]

QUIZZES = {
    "least_squares": LEAST_SQUARES,
    "reading_weights": READING_WEIGHTS,
    "fmri_design": FMRI_DESIGN,
    "svd_and_cost": SVD_AND_COST,
}

WRITTEN = [
    Written(
        name="why_weights_disagree",
        question="Two students predict height from the lengths of the left and right legs, each "
        "with their own sample of people. One gets weights of 5 and −3, and the other gets −1 and "
        "3. Both solved the normal equation correctly, and both models predict well. Explain why "
        "the weights disagree and why the predictions agree, in three or four sentences of your "
        "own.",
        model_answer="A person's legs are almost the same length, so the two columns are nearly "
        "dependent. Moving weight from one leg to the other then hardly changes the predictions "
        "or the RSS, so the noise in each sample decides how the weight is shared. The data do "
        "fix the sum of the weights, which is 2 for both students. New people also have nearly "
        "equal legs, so their predictions depend almost entirely on that sum.",
    )
]
