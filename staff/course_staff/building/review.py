"""Catch an author's slips before they reach a student."""

import re
from collections.abc import Iterator

from course_staff.cases import practice_task
from course_staff.course import Week, all_weeks
from course_staff.declare import Exercise
from course_staff.errors import StaffError
from course_utils.judging.judge import try_answer
from course_utils.judging.validators import VALIDATORS


def review(week: Week) -> None:
    problems = list(_lesson_problems(week))
    for exercise in week.exercises:
        problems += _declaration_problems(exercise) or _judging_problems(week, exercise)
    if problems:
        raise StaffError("\n".join(problems))


def _lesson_problems(week: Week) -> Iterator[str]:
    for number, line in enumerate(week.source.splitlines(), 1):
        if (quiz := re.match(r'quiz\("(\w+)"\)', line)) and quiz[1] not in week.quizzes:
            yield f"{week.lesson}:{number}: questions.py has no quiz called {quiz[1]}."
    for written in week.written:
        if f'written="{written.name}"' not in week.source:
            yield f'{written.where}: lesson.py has no cell `# %% written="{written.name}"`.'
    for exercise in week.exercises:
        homes = [other for other in all_weeks() if f"\ndef {exercise.name}(" in other.source]
        if len(homes) > 1 or [item.name for item in week.exercises].count(exercise.name) > 1:
            yield f"{exercise.where}: the course defines `{exercise.name}` more than once."


def _declaration_problems(exercise: Exercise) -> list[str]:
    rules = {
        "points must be a whole number above 0": (
            isinstance(exercise.points, int) and exercise.points > 0
        ),
        "give a list of 2 or 3 hints": len(exercise.hints) in (2, 3),
        "there is no such validator": exercise.rules.validator in (None, *VALIDATORS),
    }
    return [f"{exercise.where}: {rule}." for rule, holds in rules.items() if not holds]


def _judging_problems(week: Week, exercise: Exercise) -> list[str]:
    task = practice_task(week, exercise)
    if not task.cases:
        return [f"{exercise.where}: `cases` must return a list of argument tuples."]
    problems = []
    for answer in [week.reference(exercise), *exercise.also_right]:
        if (verdict := try_answer(task, answer)).status != "passed":
            where = f"{answer.__code__.co_filename}:{answer.__code__.co_firstlineno}"
            problems.append(f"{where}: this answer should pass, but: {verdict.message}")
    for mistake in exercise.mistakes:
        if (verdict := try_answer(task, mistake.function)).mistake != mistake.name:
            problems.append(
                f"{mistake.where}: the cases do not single out this mistake. "
                f"It gets: {verdict.message}"
            )
    return problems
