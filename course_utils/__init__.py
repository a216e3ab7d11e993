"""What the Line by Line notebooks import."""

from course_utils import datasets, explore
from course_utils.checks import check, hint, passed
from course_utils.quizzes import quiz
from course_utils.session import set_up

__all__ = ["check", "datasets", "explore", "hint", "passed", "quiz", "set_up"]
__version__ = "1.0.0"
