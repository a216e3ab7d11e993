"""Derive a week's practice file: cases, expected outputs, hints and quizzes."""

import json
import random
from typing import Any

from course_staff.cases import practice_task
from course_staff.course import Week
from course_staff.declare import Question


def make_practice(week: Week) -> str:
    data = {
        "exercises": {item.name: practice_task(week, item).to_json() for item in week.exercises},
        "quizzes": arranged_quizzes(week),
    }
    return json.dumps(data, ensure_ascii=False, separators=(",", ":")) + "\n"


def arranged_quizzes(week: Week) -> dict[str, list[dict[str, Any]]]:
    rng = random.Random(week.name)
    places: list[int] = []
    return {
        name: [_arrange(question, places, rng) for question in questions]
        for name, questions in week.quizzes.items()
    }


def _arrange(question: Question, places: list[int], rng: random.Random) -> dict[str, Any]:
    """Deal the right option's place from a shuffled pack, so that no place is favoured."""
    if not places:
        places += rng.sample(range(len(question.wrong) + 1), len(question.wrong) + 1)
    options = [{"text": text, "why": why, "right": False} for text, why in question.wrong]
    text, why = question.right
    options.insert(places.pop(), {"text": text, "why": why, "right": True})
    return {"text": question.text, "options": options}
