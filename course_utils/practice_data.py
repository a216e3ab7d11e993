"""Read the practice cases and quizzes that the build stores, one file for each week."""

import json
from functools import cache
from typing import Any

from course_utils.judging.task import Task
from course_utils.paths import PRACTICE
from course_utils.session import UPDATE


def weeks() -> list[str]:
    return sorted(path.stem for path in PRACTICE.glob("*.json"))


@cache
def of_week(week: str) -> dict[str, Any]:
    return json.loads((PRACTICE / f"{week}.json").read_bytes())


def task(name: str) -> Task:
    return Task.from_json(_find("exercises", name))


def questions(name: str) -> list[dict[str, Any]]:
    return _find("quizzes", name)


def _find(kind: str, name: str) -> Any:
    for week in weeks():
        if name in of_week(week)[kind]:
            return of_week(week)[kind][name]
    raise LookupError(
        f"{name!r} is not among the installed {kind}. Check the spelling and the quotes. "
        f"If they are right, this notebook is newer than the installed course. {UPDATE}"
    )
