"""One exercise's cases for this run, and how outcomes on them become a mark."""

from dataclasses import replace
from hashlib import sha256
from typing import Any

from course_staff.cases import grading_task
from course_staff.course import Week
from course_staff.declare import Exercise
from course_staff.grading.marks import MISSING_PACKAGE, Mark
from course_utils.judging.calling import Outcome
from course_utils.judging.examples import failing_example
from course_utils.judging.judge import Status, judge
from course_utils.judging.values import as_numbers, decode, encode

CAPSTONE_TIME_FACTOR = 5


class Key:
    def __init__(self, week: Week, exercise: Exercise, seed: int, seconds: float) -> None:
        self.task, self._practice_count = grading_task(week, exercise, seed)
        self.seconds = seconds * (CAPSTONE_TIME_FACTOR if exercise.rules.metric else 1)
        # All that a worker learns: inputs, and nothing that is expected of them.
        self.job = {
            "name": self.task.name,
            "banned": self.task.banned,
            "cases": [encode(case) for case in self.task.cases],
        }

    def mark(self, status: Status, message: str, mistake: str = "") -> Mark:
        return Mark(status, 0, self.task.points, message, mistake)

    def mark_crash(self, outcome: Outcome) -> Mark:
        """For an error outside any call, which no input caused."""
        return replace(self.mark_outcomes([outcome]), example="")

    def mark_outcomes(self, outcomes: list[Outcome]) -> Mark:
        verdict = judge(self.task, outcomes)
        mark = replace(
            self.mark(verdict.status, verdict.message, verdict.mistake), points=verdict.points
        )
        if verdict.status in ("passed", "partial", "not_attempted"):
            return mark
        if verdict.status == "wrong" and not verdict.mistake:
            mark = replace(mark, behaviour=_behaviour(outcomes))
        if "ModuleNotFoundError" in verdict.mistake:
            mark = replace(mark, flag=MISSING_PACKAGE)

        practice = judge(self.task, outcomes[: self._practice_count])
        if verdict.case is not None and verdict.case >= self._practice_count:
            # The error's text could quote the grading inputs.
            message = verdict.mistake if verdict.status == "error" else verdict.message
            mark = replace(mark, message=f"On new inputs: {message}")
        if practice.status == "passed":
            flag = "It passes the practice cases but not fresh ones, so it may be hard-coded."
            return replace(mark, flag=flag)
        return replace(mark, example=failing_example(self.task, practice))


def _behaviour(outcomes: list[Outcome]) -> str:
    """A digest of the outputs that ignores rounding, and whether they came as lists or arrays."""

    def rounded(value: Any) -> Any:
        if (numbers := as_numbers(value)) is not None:
            return numbers.shape, [f"{round(number, 8) + 0.0:.5g}" for number in numbers.flat]
        return [rounded(part) for part in value] if isinstance(value, list | tuple) else None

    outputs = [rounded(decode(outcome["value"])) for outcome in outcomes]
    return sha256(repr(outputs).encode()).hexdigest()[:12]
