"""Week 8's quizzes and written question."""

from course_staff.declare import Question, Written

ZEROS = [
    Question(
        "You invent a new penalty, which charges each weight w one of these amounts. Which can "
        "hold a weight at exactly zero against a weak pull from the data?",
        right=(
            "|w| + w²",
            "Just above zero its slope is 1 + 2w, which never fades below 1. That makes a kink, "
            "and a weak pull cannot get the weight out of it.",
        ),
        wrong=[
            ("|w| × w²", "This is |w|³. Its slope, 3w², fades even faster than ridge's."),
            ("100 × w²", "This is ridge with a larger λ. Its slope, 200w, still fades to 0."),
            (
                "w² + w⁴",
                "It charges heavily for large weights, but zeros depend on the slope near zero, "
                "and that fades to 0.",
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
        "In coordinate descent, a weight is exactly 0 after the first sweep, and 1.5 after the "
        "second. What made the difference?",
        right=(
            "Its z changed, as other weights moved",
            "z comes from what the other columns leave unexplained. That changed, and took z "
            "past the threshold. A zero is worked out afresh in every sweep.",
        ),
        wrong=[
            (
                "Its t fell, as it does in every sweep",
                "t is λ over the column's dot product with itself, and neither of those changes.",
            ),
            (
                "Its step overshot, and jumped the kink",
                "There is no step size. Each update goes to the exact best value for that weight.",
            ),
            (
                "A bug, as a dropped weight stays at 0",
                "Every sweep works out each weight afresh, including those at zero.",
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
                "That is 2λ/n. `Lasso` halves the RSS just as J does, so no 2 is needed.",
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
        question="Our first lasso gave blood sugar a weight of zero, so a doctor concludes that "
        "blood sugar has nothing to do with how the disease progresses. Yet patients with higher "
        "blood sugar do tend to have higher scores. In three or four sentences, use the update "
        "rule of coordinate descent to explain how the zero can arise, and say what you would do "
        "to check.",
        model_answer="The update looks at u, what the other features leave unexplained, and gives "
        "zero when the feature's dot product with u is no larger in size than λ. Blood sugar is "
        "correlated with features that were kept, such as body mass index and triglycerides, so "
        "they already explain much of what it could. The zero says that it adds too little to "
        "them to be worth this λ, not that it is unrelated to the score. I would fit blood sugar "
        "on its own, or see whether it returns with a smaller λ, another sample or an elastic net.",
    )
]
