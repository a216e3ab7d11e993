"""`check`, `hint` and `passed`: the judge as a notebook sees it."""

import os
import sys
from html import escape
from typing import Any

from course_utils import practice_data
from course_utils.cards import card, fold, prose, show
from course_utils.judging.examples import failing_example
from course_utils.judging.judge import Verdict, try_answer
from course_utils.judging.task import Task

# Under nbval this variable lists the statuses that make a check raise.
FAIL_ON = "LINE_BY_LINE_FAIL_ON"
HEADLINES = {
    "passed": ("✓ Passed", "#009E73"),
    "partial": ("◐ Partly there", "#E69F00"),
    "wrong": ("✗ Not right yet", "#D55E00"),
    "error": ("! Crashed", "#D55E00"),
    "timeout": ("! Timed out", "#D55E00"),
    "not_attempted": ("○ Not attempted", "#777777"),
}


def check(name: str) -> None:
    """Try your function `name` on the practice inputs, and say how it did."""
    task = practice_data.task(name)
    verdict = _verdict(task, sys._getframe(1).f_globals)
    headline, colour = HEADLINES[verdict.status]
    body = f"<b>{headline}: <code>{escape(name)}</code></b><br>{prose(verdict.message)}"
    if example := failing_example(task, verdict):
        body += "<br>The smallest input that fails:"
        body += f'<pre style="margin:.5em 0;padding:.4em">{escape(example)}</pre>'
    if verdict.status != "passed":
        body += hints_html(task.hints)
    text = f"{headline}: {name}. {verdict.message}\n{example}".strip()
    record = {"exercise": name, "status": verdict.status, "message": verdict.message}
    show(card(colour, body), text, {"line_by_line": record})
    if verdict.status in os.environ.get(FAIL_ON, "").split():
        raise AssertionError(text)


def passed(name: str) -> bool:
    """Whether your function `name` is right, so that a later cell can safely use it."""
    if _verdict(practice_data.task(name), sys._getframe(1).f_globals).status == "passed":
        return True
    print(f"Once {name} passes its check, run this cell again to see it at work.")
    return False


def hint(name: str) -> None:
    """Show the hints for an exercise, folded so that you can open one at a time."""
    hints = practice_data.task(name).hints
    show(hints_card(hints), "\n".join(hints))


def hints_card(hints: list[str]) -> str:
    return card("#0072B2", hints_html(hints))


def hints_html(hints: list[str]) -> str:
    html = ""
    for number, text in reversed(list(enumerate(hints, 1))):
        html = fold(f"Hint {number} of {len(hints)}", prose(text) + html)
    return html


def _verdict(task: Task, namespace: dict[str, Any]) -> Verdict:
    if task.name not in namespace:
        advice = f"`{task.name}` is not defined yet. Run the cell that defines it."
        return Verdict("not_attempted", advice=advice)
    if not callable(namespace[task.name]):
        advice = f"`{task.name} = ...` has replaced the function. Run its `def` cell again."
        return Verdict("error", mistake="The name no longer holds a function.", advice=advice)
    return try_answer(task, namespace[task.name])
