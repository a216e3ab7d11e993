"""The mark for one exercise."""

from dataclasses import dataclass

from course_utils.judging.judge import Status

MISSING_PACKAGE = "It imports a package that the grading machine lacks."


@dataclass(frozen=True)
class Mark:
    status: Status
    points: int
    max_points: int
    message: str
    mistake: str = ""  # The recognised fault, if any, as the class report counts it.
    code: str = ""
    example: str = ""  # A failing practice case. Never a grading case.
    behaviour: str = ""  # Equal for wrong answers that give equal outputs.
    flag: str = ""  # Why a person should look.
