"""Week 5's quizzes and written question."""

from course_staff.declare import Question, Written

SIGMOID_AND_LOG_LOSS = [
    Question(
        "A model has b = −6 and w = 2. You double both, and keep the threshold at 0.5. What "
        "changes?",
        right=(
            "The curve gets steeper",
            "The score is still 0 at x = 3, but every other score doubles. The decisions are the "
            "same, made with more confidence.",
        ),
        wrong=[
            ("The boundary moves to x = 6", "The boundary is at −b/w, and 12/4 is still 3."),
            (
                "Every probability doubles",
                "The scores double. A probability of 0.5 stays there, and those below it fall.",
            ),
            (
                "Nothing changes at all",
                "No decision changes, but the probabilities move towards 0 and 1.",
            ),
        ],
    ),
    Question(
        "A feature has weight log 2. A patient's predicted probability is 0.5. What does it "
        "become if that feature rises by 1?",
        right=("About 0.67", "The odds double, from 1 to 1 to 2 to 1. That is two in three."),
        wrong=[
            ("Exactly 1", "It is the odds that double, and not the probability."),
            ("About 0.69", "That is log 2, the new score. It has yet to pass through the sigmoid."),
            ("Exactly 0.75", "That is odds of 3 to 1. A weight of log 2 multiplies the odds by 2."),
        ],
    ),
    Question(
        "Maximising one of these always gives the same β as maximising the likelihood L. Which?",
        right=(
            "The square root of L",
            "Like the log, the square root is increasing. It changes the heights, but not their "
            "order.",
        ),
        wrong=[
            (
                "Minus the log of L",
                "The minus sign reverses the order. That one must be minimised.",
            ),
            (
                "The sum of L's factors",
                "Factors of 1 and 0.2 beat 0.5 and 0.5 as a sum, but lose as a product. It is "
                "their logs that we may add.",
            ),
            (
                "The training accuracy",
                "In the neuron explorer, many weights had one accuracy and different likelihoods.",
            ),
        ],
    ),
    Question(
        "Two people walk down the same log loss from different starts. Each stops where the "
        "gradient is zero. What can you say about their losses?",
        right=(
            "They are equal",
            "The loss is convex, so any point with zero gradient is a lowest point. We lack a "
            "formula for it, but walking downhill finds it.",
        ),
        wrong=[
            (
                "The better start ends lower",
                "That can happen when a loss has several dips. A convex loss has no false ones.",
            ),
            (
                "They are both zero",
                "The slope is zero, not the height. Every row still costs something.",
            ),
            (
                "Nothing, without a closed form",
                "We cannot solve for β by algebra, but we do know the shape of the loss.",
            ),
        ],
    ),
]

THRESHOLDS_AND_PENALTIES = [
    Question(
        "Of 1,000 people, 20 are ill. A model flags 50 people, and 15 of those are ill. What are "
        "its precision and recall?",
        right=("Precision 0.30, recall 0.75", "15 of the 50 flagged, and 15 of the 20 ill."),
        wrong=[
            (
                "Precision 0.75, recall 0.30",
                "These are swapped. Precision divides by the flagged, and recall by the ill.",
            ),
            (
                "Precision 0.96, recall 0.75",
                "0.96 is the accuracy, which the many healthy people push up.",
            ),
            (
                "Precision 0.30, recall 0.05",
                "0.05 is the share of everyone who is flagged. Recall looks only at the ill.",
            ),
        ],
    ),
    Question(
        "You lower a fitted model's threshold from 0.5 to 0.2. Which of these cannot rise?",
        right=(
            "False negatives",
            "Every row that was flagged is still flagged, so no new positive can be missed.",
        ),
        wrong=[
            ("False positives", "More rows are flagged, and some of them may be negatives."),
            ("True positives", "Positives with probabilities from 0.2 to 0.5 are now caught."),
            ("The accuracy", "It rises if most of the newly flagged rows are truly positive."),
        ],
    ),
    Question(
        "`LogisticRegression()` has a training log loss of 0.02 and a validation log loss of "
        "0.9. What should you try first?",
        right=("`C=0.01`", "The gap means overfitting. C is 1/λ, so a smaller C penalises more."),
        wrong=[
            ("`C=100`", "That is λ = 0.01, a weaker penalty than the default."),
            ("`C=np.inf`", "That removes the penalty, and frees the weights to grow further."),
            (
                "A lower threshold",
                "The log loss is computed from the probabilities, so no threshold can change it.",
            ),
        ],
    ),
    Question(
        "You fit a logistic regression with no penalty. Each time you let the solver run longer, "
        "the weights come back larger and the training loss smaller. What is the likely cause?",
        right=(
            "Some boundary makes no training mistakes",
            "The classes are separable, so scaling up the weights always lowers the loss a "
            "little more. Add a penalty.",
        ),
        wrong=[
            (
                "The two classes overlap too much",
                "Overlap holds the weights back, because confident mistakes are expensive.",
            ),
            (
                "The solver is stuck in a false dip",
                "The log loss is convex, so it has none. Besides, the loss is still falling.",
            ),
            (
                "One class has far more rows than the other",
                "That mostly shifts the intercept, and only by a finite amount.",
            ),
        ],
    ),
]

QUIZZES = {
    "sigmoid_and_log_loss": SIGMOID_AND_LOG_LOSS,
    "thresholds_and_penalties": THRESHOLDS_AND_PENALTIES,
}

WRITTEN = [
    Written(
        name="why_log_loss_not_error_count",
        question="Two models misclassify the same 5 training tumours, all malignant. Model A "
        "gives each of them a probability of 0.45, and model B gives each 0.001. On the other "
        "rows they agree. Say how the 0-1 loss and the log loss rank the two, and why only the "
        "log loss can guide small changes to β, in three or four sentences of your own.",
        model_answer="The 0-1 loss calls it a tie, at 5 mistakes each. The log loss prefers A, "
        "charging about 0.8 for each of those tumours against about 6.9 for B, which is "
        "confidently wrong. A small change to β usually moves no row across the boundary, so the "
        "count stays the same and cannot say whether the change helped. The log loss responds "
        "smoothly to every change in the probabilities, so its slope shows which way to move.",
    )
]
