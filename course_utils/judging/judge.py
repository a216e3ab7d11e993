"""The one judge, used by the check cell, by nbval and by the grader."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from course_utils.judging.calling import Outcome, call, result_of
from course_utils.judging.compare import Diagnosis, malformed, same, scaled
from course_utils.judging.task import Task
from course_utils.judging.validators import VALIDATORS
from course_utils.judging.values import encode

Status = Literal["passed", "partial", "wrong", "error", "timeout", "not_attempted"]

METRICS = {
    "RMSE": lambda predicted, truth: np.linalg.norm(predicted - truth) / np.sqrt(len(truth)),
    "error rate": lambda predicted, truth: np.mean(predicted != truth),
}


@dataclass(frozen=True)
class Verdict:
    status: Status
    points: int = 0
    mistake: str = ""  # Empty unless the fault was recognised.
    advice: str = ""
    case: int | None = None  # The first case that failed; cases run from small to large.
    got: Any = None

    @property
    def message(self) -> str:
        return f"{self.mistake} {self.advice}".strip()


def try_answer(task: Task, answer: Any) -> Verdict:
    """Call `answer` in this process, and judge it."""
    return judge(task, [call(answer, encode(case), task.banned) for case in task.cases])


def judge(task: Task, outcomes: list[Outcome]) -> Verdict:
    """Judge one outcome for each of the task's cases."""
    if banned := [outcome["banned"] for outcome in outcomes if "banned" in outcome]:
        advice = f"Write this one yourself, without `{banned[0]}`."
        return Verdict("wrong", 0, "This makes a banned call.", advice)
    outputs = [result_of(outcome) for outcome in outcomes]
    for index, outcome in enumerate(outcomes):
        if "error" in outcome:
            crash = (f"It stops with {outcome['error']}.", f"{outcome['text'].rstrip('. ')}.")
            mistake, advice = _known_mistake(task, outputs) or crash
            where = f" It happened at `{outcome['line']}`" if outcome["line"] else ""
            return Verdict("error", 0, mistake, f"{advice}{where}".lstrip(". "), index)
    if all(output is ... for output in outputs):
        return Verdict("not_attempted", advice="The function still returns the three dots.")
    if task.rules.metric:
        return _score(task, task.rules.metric, outputs)
    for index, output in enumerate(outputs):
        if not _is_right(task, index, output):
            diagnosis = _known_mistake(task, outputs) or _general_mistake(task, index, outputs)
            return Verdict("wrong", 0, *diagnosis, index, output)
    return Verdict("passed", task.points, advice=f"Right on all {len(outputs)} inputs.")


def _is_right(task: Task, index: int, output: Any) -> bool:
    if task.rules.validator:
        return VALIDATORS[task.rules.validator](output, *task.cases[index]) is None
    return same(output, task.expected[index], task.rules)


def _known_mistake(task: Task, outputs: list[Any]) -> Diagnosis | None:
    """A mistake is named only if it explains every output."""
    for mistake in task.mistakes:
        if all(same(a, b, task.rules) for a, b in zip(outputs, mistake.outputs)):
            return mistake.name, mistake.advice
    return None


def _general_mistake(task: Task, index: int, outputs: list[Any]) -> Diagnosis:
    output = outputs[index]
    if task.rules.validator and output is not None:
        return VALIDATORS[task.rules.validator](output, *task.cases[index]) or "", ""
    return (
        malformed(output, task.expected[index])
        or scaled(outputs, task.expected, task.rules)
        or ("", "The result has the right form, but not the right values.")
    )


def _score(task: Task, metric: str, outputs: list[Any]) -> Verdict:
    """Mark predictions by the best tier that they reach on every case."""
    known = _known_mistake(task, outputs)
    for index, (output, truth) in enumerate(zip(outputs, task.expected)):
        if fault := malformed(output, truth):
            return Verdict("wrong", 0, *(known or fault), index, output)
    with np.errstate(all="ignore"):
        score = max(
            METRICS[metric](np.asarray(output, float), truth)
            for output, truth in zip(outputs, task.expected)
        )
    tiers = sorted(task.rules.tiers, key=lambda tier: tier.points)
    reached = [tier for tier in tiers if score <= tier.limit]
    advice = f"Your {metric} is {score:.3g}." + (f" That {reached[-1].label}." if reached else "")
    if len(reached) == len(tiers):
        return Verdict("passed", task.points, advice=advice)
    advice += f" The next tier needs {tiers[len(reached)].limit:.3g} or less."
    name, reason = known or ("", "")
    status: Status = "partial" if reached else "wrong"
    return Verdict(status, reached[-1].points if reached else 0, name, f"{reason} {advice}".strip())
