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
            "Raising the line would lower its RSS",
            "At the best intercept the residuals add up to zero. These are positive on average, "
            "so the line is too low.",
        ),
        wrong=[
            (
                "Lowering the line would lower its RSS",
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
        "Two features have a correlation of 0.99. On which new row should you trust the "
        "prediction least?",
        right=(
            "One is high and the other low",
            "This prediction depends on how the weights share their sum, and the training rows "
            "say little about that.",
        ),
        wrong=[
            ("Both of them are high", "That depends mostly on the weights' sum, which is steady."),
            ("Both of them are low", "The features agree, so the weights' errors nearly cancel."),
            (
                "Both are near their averages",
                "That is the middle of the training data, where the fit is steadiest.",
            ),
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
        "A brain region has a large positive weight for pictures of faces. What else do you need "
        "before you say that it prefers faces?",
        right=(
            "A contrast with other pictures",
            "The region might respond as strongly to any picture. A preference is a difference.",
        ),
        wrong=[
            ("An intercept that is close to zero", "The intercept is only the resting level."),
            ("An R² that is close to one", "A perfect fit could have equal weights for all kinds."),
            (
                "A response with a shorter lag",
                "The lag describes how slow the blood is, whatever the region prefers.",
            ),
        ],
    ),
]

SVD_AND_COST = [
    Question(
        "Two columns are identical, and any weights with w₁ + w₂ = 6 give the smallest RSS. Which "
        "does the pseudoinverse pick?",
        right=("3 and 3", "Their squares add up to 18, the least of any pair whose sum is 6."),
        wrong=[
            ("6 and 0", "That fits equally well, but its squared length is 36 against 18."),
            ("0 and 0", "That is shorter, but it does not give the smallest RSS."),
            ("6 and 6", "Those add up to 12, which doubles the feature's effect."),
        ],
    ),
    Question(
        "Why do libraries fit by the SVD of X instead of solving with XᵀX?",
        right=(
            "It loses fewer digits",
            "Forming XᵀX squares the condition number, and the SVD avoids that step.",
        ),
        wrong=[
            ("It needs less arithmetic", "Both grow like np², and the SVD is the slower one."),
            ("It minimises a better loss", "Both minimise the same RSS."),
            ("It makes prediction faster", "A prediction is one dot product, however β was found."),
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
