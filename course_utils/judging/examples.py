"""Show the case that an answer failed: the input, what came back and what was expected."""

import re
from typing import Any

import numpy as np

from course_utils.judging.judge import Verdict
from course_utils.judging.task import Task
from course_utils.judging.values import Named, Unusable

_MAX_CHARACTERS = 1200


def failing_example(task: Task, verdict: Verdict) -> str:
    if verdict.case is None:
        return ""
    arguments = zip(task.parameters, task.cases[verdict.case])
    lines = [_labelled(f"{name} = ", value) for name, value in arguments]
    if verdict.status == "wrong":
        lines += ["", _labelled("returned: ", verdict.got)]
        if not (task.rules.validator or task.rules.metric):
            lines.append(_labelled("expected: ", task.expected[verdict.case]))
    return "\n".join(lines)


def _labelled(label: str, value: Any) -> str:
    text = _spell(value)
    if len(text) > _MAX_CHARACTERS:
        text = text[:_MAX_CHARACTERS] + " ..."
    return label + text.replace("\n", "\n" + " " * len(label))


def _spell(value: Any) -> str:
    """Spell a value as code that a student can paste into a cell."""
    match value:
        case np.ndarray():
            numbers = np.array2string(
                value, 80, 6, separator=", ", prefix="np.array(", threshold=60
            )
            return f"np.array({numbers})"
        case list() | tuple():
            parts = [_spell(item) for item in value[:60]]
            long = any(re.search(r"[\n\[]", part) for part in parts)
            joined = ",\n".join(parts).replace("\n", "\n ") if long else ", ".join(parts)
            return f"[{joined}]" if isinstance(value, list) else f"({joined})"
        case Named(name, parameters):
            settings = [f"{key}={_spell(item)}" for key, item in parameters.items()]
            return f"<the function {name.partition('.')[2]}({', '.join(settings)})>"
        case Unusable(description):
            return description
        case float():
            return repr(float(f"{value:.8g}"))
    return repr(value)
