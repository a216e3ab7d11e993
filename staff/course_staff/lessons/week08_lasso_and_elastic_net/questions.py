"""Week 8's quizzes and written question."""

from course_staff.declare import Question, Written

ZEROS = [
    Question(
        "Why can the lasso set a weight to exactly zero, when ridge does not?",
        right=(
            "Its pull stays the same near zero",
            "The L1 penalty pulls with strength λ however small the weight is. If the data pull "
            "less hard than that, the weight stays in the kink.",
        ),
        wrong=[
            (
                "It charges more for large weights",
                "For large weights it is the square that costs more. Zeros come from what happens "
                "to small ones.",
            ),
            (
                "Its solver rounds small weights off",
                "Nothing is rounded. The true minimum of J has those weights at zero.",
            ),
            (
                "It is usually run with a larger λ",
                "Ridge kept all ten features even at λ = 1,000,000.",
            ),
        ],
    ),
    Question(
        "A single feature has a least-squares weight of z = −5, and the threshold is t = 2. What "
        "is its lasso weight?",
        right=("−3", "It moves 2 towards zero. The lasso shrinks the weights that it keeps, too."),
        wrong=[
            ("−5", "Surviving the threshold is not free: the weight still moves towards zero."),
            ("−7", "That moves away from zero. A negative weight shrinks by moving up."),
            ("0", "Only a z between −2 and 2 becomes zero. It is the size of z that counts."),
        ],
    ),
    Question(
        "After the first sweep of coordinate descent, one weight is exactly 0. What can happen "
        "to it in later sweeps?",
        right=(
            "It may leave zero again",
            "Its update depends on what the other columns leave unexplained, and that changes as "
            "their weights change.",
        ),
        wrong=[
            (
                "It stays at zero for good",
                "Every sweep works out each weight afresh, including those at zero.",
            ),
            (
                "It moves only if λ is lowered",
                "The threshold stays fixed, but z changes as the other weights move.",
            ),
            (
                "It hops back and forth over zero",
                "That is plain gradient descent at a kink. Soft thresholding can rest on zero.",
            ),
        ],
    ),
    Question(
        "λ is so large that every lasso weight is zero. What does the model predict?",
        right=(
            "The mean training label",
            "The intercept is not penalised, and the mean is the constant with the lowest RSS.",
        ),
        wrong=[
            ("Zero, for every row", "Only the weights are zero. The intercept is still fitted."),
            (
                "The median training label",
                "The absolute values are in the penalty. The residuals are still squared.",
            ),
            (
                "The mean label, less λ/n",
                "That would happen if the intercept were thresholded too, and it is not.",
            ),
        ],
    ),
]

CHOOSING = [
    Question(
        "You have 60 patients and 5,000 genes. You expect about 200 genes to matter, in "
        "correlated groups, and you want a list of them. What do you try first?",
        right=(
            "The elastic net",
            "Its L1 part drops genes. Its L2 part lets it keep whole groups, and more genes than "
            "there are patients.",
        ),
        wrong=[
            (
                "The lasso",
                "It would keep fewer than 60 genes, and choose erratically within each group.",
            ),
            ("Ridge regression", "It may predict well, but its list would hold all 5,000 genes."),
            (
                "Plain least squares",
                "With more features than rows it has infinitely many perfect training fits.",
            ),
        ],
    ),
    Question(
        "You want λ = 50 and ρ = 1 in our J, and you have 200 training rows. Which call do you "
        "make?",
        right=("`Lasso(alpha=0.25)`", "`Lasso` minimises J/n, so its `alpha` is 50/200."),
        wrong=[
            ("`Lasso(alpha=50)`", "`Ridge` takes λ itself. Here it would be 200 times too strong."),
            (
                "`Lasso(alpha=0.5)`",
                "2λ/n is the α of MSE + α · penalty. `Lasso` uses half of the MSE.",
            ),
            ("`Lasso(alpha=10000)`", "That multiplies λ by n. It should be divided."),
        ],
    ),
    Question(
        "Two standardised columns are identical, and the fit gives them a total weight of 6. How "
        "does an elastic net with ρ = 0.9 split it?",
        right=(
            "3 and 3",
            "The RSS and the L1 penalty are the same for all of these splits, so even a little "
            "L2 decides, and it prefers equal shares.",
        ),
        wrong=[
            ("6 and 0", "That saves nothing on L1, and its sum of squares is 36 instead of 18."),
            ("5.4 and 0.6", "ρ mixes the two penalties. It is not a share of the weight."),
            ("Any split is as good", "The L2 part breaks the tie that the lasso alone would have."),
        ],
    ),
]

QUIZZES = {"lasso_zeros": ZEROS, "choosing_a_penalty": CHOOSING}

WRITTEN = [
    Written(
        name="why_lasso_drops_a_useful_feature",
        question="A colleague fits a lasso to house prices. It keeps the number of cars that the "
        "garage holds and gives garage area a weight of zero, so they conclude that garage area "
        "has nothing to do with price. In three or four sentences, explain how that zero can "
        "arise even if they are wrong, and what you would do to check.",
        model_answer="A lasso weight is zero when its feature's pull on what the other features "
        "leave unexplained is no more than λ. Area is strongly correlated with the number of "
        "cars, so once cars are in the model there is little left for area to explain, even "
        "though it predicts price well by itself. The L1 penalty gives no reward for sharing the "
        "weight, so noise in the sample can decide which of the two is kept. I would refit on "
        "other samples to see whether the choice flips, or fit an elastic net and see whether it "
        "keeps both.",
    )
]
