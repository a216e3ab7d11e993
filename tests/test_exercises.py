"""Measure every check: wrong code fails, right code passes, and diagnoses are true."""

import signal
from contextlib import contextmanager, suppress

import numpy as np
import pytest

from course_staff.cases import fresh_task, practice_task
from course_staff.course import all_weeks, define
from course_utils import practice_data
from course_utils.judging.judge import try_answer
from mutation import mutants


def each_exercise(wanted=lambda exercise: True):
    return pytest.mark.parametrize(
        ("week", "exercise"),
        [
            pytest.param(week, exercise, id=f"week{week.number:02}-{exercise.name}")
            for week in all_weeks()
            for exercise in week.exercises
            if wanted(exercise)
        ],
    )


def tasks(week, exercise, seeds):
    yield "practice", practice_task(week, exercise)
    for seed in range(seeds):
        yield f"seed {seed}", fresh_task(week, exercise, seed)


class Endless(BaseException):
    pass


@contextmanager
def cpu_limit(seconds):
    def stop(*_):
        raise Endless

    signal.signal(signal.SIGVTALRM, stop)
    signal.setitimer(signal.ITIMER_VIRTUAL, seconds)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)


@each_exercise()
def test_right_answers_pass_and_mistakes_get_their_own_message(week, exercise, everything):
    assert len(exercise.also_right) >= 2 and len(exercise.mistakes) >= 2
    assert len({mistake.name for mistake in exercise.mistakes}) == len(exercise.mistakes)
    for draw, task in tasks(week, exercise, 200 if everything else 2):
        for number, answer in enumerate([week.reference(exercise), *exercise.also_right]):
            verdict = try_answer(task, answer)
            assert verdict.status == "passed", f"{draw}, answer {number}: {verdict}"
        for mistake in exercise.mistakes:
            verdict = try_answer(task, mistake.function)
            assert verdict.points < task.points, f"{draw}: {mistake.name}"
            assert verdict.mistake == mistake.name, draw


# A capstone answer is marked by its score, so a mutant that still predicts well is right.
@each_exercise(lambda exercise: not exercise.rules.metric)
def test_every_mutant_fails_unless_listed_as_equivalent(week, exercise, everything):
    draws = dict(tasks(week, exercise, 20 if everything else 1))
    changed = list(mutants(week.solution(exercise)))
    assert changed
    survivors = {}
    for line, function in changed:
        for draw, task in draws.items():
            with suppress(Endless), cpu_limit(1):
                if try_answer(task, define(function, week.lesson)).status == "passed":
                    survivors.setdefault(line, []).append(draw)
    unlisted = {line: on for line, on in survivors.items() if line not in exercise.equivalent}
    assert not unlisted, "Strengthen the cases, or list the line in `equivalent` with a reason."
    assert all(len(survivors.get(line, [])) >= len(draws) for line in exercise.equivalent)


@each_exercise(lambda exercise: not (exercise.rules.metric or exercise.rules.validator))
def test_an_unknown_mistake_gets_no_guess(week, exercise):
    reference, rng = week.reference(exercise), np.random.default_rng(0)

    def disturb(value):
        if isinstance(value, list | tuple):
            return [disturb(part) for part in value]
        return value + (1 + np.abs(value)) * rng.uniform(0.1, 0.9, np.shape(value))

    verdict = try_answer(practice_data.task(exercise.name), lambda *a: disturb(reference(*a)))
    assert (verdict.status, verdict.mistake) == ("wrong", "")
