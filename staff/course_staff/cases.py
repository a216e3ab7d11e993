"""Draw an exercise's cases from a seed, with the outputs that the judge compares against."""

from collections.abc import Callable
from typing import Any
from zlib import crc32

import numpy as np

from course_staff.course import Week, blame
from course_staff.declare import Case, Exercise
from course_utils.judging.calling import Outcome, arguments, describe_crash, result_of
from course_utils.judging.task import KnownMistake, Task
from course_utils.judging.values import decode, encode


def practice_task(week: Week, exercise: Exercise) -> Task:
    return _task(week, exercise, _draw(exercise))


def fresh_task(week: Week, exercise: Exercise, seed: int) -> Task:
    return _task(week, exercise, _draw(exercise, 1, seed))


def grading_task(week: Week, exercise: Exercise, seed: int) -> tuple[Task, int]:
    """The practice cases followed by fresh ones, and how many are practice cases."""
    practice = _draw(exercise)
    return _task(week, exercise, practice + _draw(exercise, 1, seed)), len(practice)


def _draw(exercise: Exercise, *entropy: int) -> list[Case]:
    rng = np.random.default_rng([crc32(exercise.name.encode()), *entropy])
    with blame(exercise.where):
        return [decode(encode(case)) for case in exercise.cases(rng)]


def _task(week: Week, exercise: Exercise, cases: list[Case]) -> Task:
    expected: list[Any]
    if exercise.rules.metric:
        cases, expected = [case[:-1] for case in cases], [case[-1] for case in cases]
    else:
        expected = _outputs(week.reference(exercise), cases, exercise.where)
    return Task(
        name=exercise.name,
        points=exercise.points,
        parameters=[argument.arg for argument in week.solution(exercise).args.args],
        cases=cases,
        expected=expected,
        mistakes=[
            KnownMistake(
                item.name, item.advice, _outputs(item.function, cases, item.where, item.raises)
            )
            for item in exercise.mistakes
        ],
        hints=list(exercise.hints),
        banned=list(exercise.banned),
        rules=exercise.rules,
    )


def _outputs(
    function: Callable[..., Any],
    cases: list[Case],
    where: str,
    raises: tuple[type[Exception], ...] = (),
) -> list[Any]:
    def outcome(case: Case) -> Outcome:
        try:
            return {"value": encode(function(*arguments(encode(case))))}
        except raises as error:
            return describe_crash(error)

    with blame(where), np.errstate(all="ignore"):
        return [result_of(outcome(case)) for case in cases]
