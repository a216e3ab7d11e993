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
        "Why may we maximise the log of the likelihood instead of the likelihood itself?",
        right=(
            "The log keeps all values in order",
            "It is an increasing function, so the β with the largest likelihood also has the "
            "largest log likelihood.",
        ),
        wrong=[
            (
                "The two have the same largest value",
                "The likelihood is positive and its log is negative. They share the place of "
                "the peak, not its height.",
            ),
            (
                "The two are close when n is large",
                "They are far apart: one shrinks towards 0, and the other heads for minus "
                "infinity.",
            ),
            (
                "The log gives us a closed form",
                "It makes the algebra easier, but β is still trapped inside the sigmoids.",
            ),
        ],
    ),
    Question(
        "Why does logistic regression have no formula like the normal equation's solution?",
        right=(
            "We cannot solve “slope = 0” for β",
            "The slope is easy to write down, but each row wraps β in its own sigmoid.",
        ),
        wrong=[
            (
                "The log loss cannot be differentiated",
                "It is smooth everywhere. The 0-1 loss is the one with jumps.",
            ),
            ("The log loss has many separate dips", "It is convex, so it has no false dips."),
            (
                "The labels make XᵀX lose its inverse",
                "XᵀX is built from the features alone. The labels play no part in it.",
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
        "The training classes are separable, and there is no penalty. What happens if the solver "
        "is left to run for longer and longer?",
        right=(
            "The weights keep growing",
            "Scaling up a perfect boundary always lowers the loss a little more.",
        ),
        wrong=[
            (
                "The loss reaches exactly 0",
                "That needs probabilities of exactly 0 and 1, which no finite score gives.",
            ),
            (
                "It settles at the one minimum",
                "Convex means no false dips. It does not promise that there is a bottom.",
            ),
            (
                "The weights shrink towards 0",
                "Nothing pulls them in without a penalty, and larger ones fit better.",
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
        question="We want a classifier that makes few mistakes, yet we train it on the log loss "
        "and not on the number of mistakes. Give two reasons, in three or four sentences of your "
        "own.",
        model_answer="The number of mistakes changes only when a row crosses the boundary, so it "
        "is flat almost everywhere and does not say which way to move the coefficients. The log "
        "loss is smooth and convex, so its slope leads downhill with no false dips. The count "
        "also ignores confidence: giving the true label 0.49 or 0.001 is one mistake either way. "
        "The log loss charges far more for the second, so it rewards probabilities that we can "
        "trust, which we need in order to choose a threshold.",
    )
]
