"""Make up a class, for trying the grader. Its answers come from the exercises' declarations."""

import ast
import copy
import json
import random
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from types import FunctionType
from typing import Any

from course_staff.course import Week
from course_staff.declare import Exercise
from course_staff.markers import MARKER, PROMPT
from course_utils.paths import NOTEBOOKS

Notebook = dict[str, Any]
_NOTE = "# Attempt {}, generated for a simulated class."


@dataclass(frozen=True)
class Choices:
    right: list[str]
    wrong: list[str]


def write_class(folder: Path, weeks: list[Week], students: int, seed: int = 0) -> None:
    """Write one notebook for each student and week, named as in a Canvas download."""
    folder.mkdir(parents=True, exist_ok=True)
    rng = random.Random(seed)
    for week in weeks:
        for number in range(1, students + 1):
            notebook = fill_in(blank(week), draw_answers(week, rng), draw_written(week, rng))
            name = f"student{number:04}_{1000 + number}_{500000 + number}_{week.name}.ipynb"
            (folder / name).write_text(json.dumps(notebook), encoding="utf-8")


def blank(week: Week) -> Notebook:
    return json.loads((NOTEBOOKS / f"{week.name}.ipynb").read_bytes())


def fill_in(notebook: Notebook, answers: dict[str, str], written: str = PROMPT) -> Notebook:
    """Put each answer in its exercise's cell."""
    cells = []
    for cell in notebook["cells"]:
        source = "".join(cell["source"])
        if cell["cell_type"] == "code":
            source = next((answers[n] for n in answers if source.startswith(f"def {n}(")), source)
        elif MARKER.search(source):
            source = source.replace(PROMPT, written)
        cells.append(cell | {"source": source})
    return notebook | {"cells": cells}


def draw_answers(week: Week, rng: random.Random) -> dict[str, str]:
    """Mostly right, sometimes a known mistake, and now and then a typo or nothing."""
    answers = {}
    for exercise in week.exercises:
        options = choices(week, exercise.name)
        right = rng.choice(options.right)
        header, _, body = right.partition("\n")
        faulty = [f"{header}\n    print(resluts)\n{body}", right.replace(":\n", "\n", 1)]
        pool = rng.choices([[right], options.wrong, faulty, []], [68, 22, 4, 6])[0]
        if pool:
            note = _NOTE.format(rng.randrange(10**6))
            answers[exercise.name] = rng.choice(pool).replace("\n", f"\n    {note}\n", 1)
    return answers


def draw_written(week: Week, rng: random.Random) -> str:
    sentences = [part for item in week.written for part in item.model_answer.split(". ")]
    kept = [sentence.rstrip(".") + "." for sentence in sentences if rng.random() < 0.6]
    return " ".join(["(Generated from the model answer.)", *kept]) if kept else PROMPT


@cache
def choices(week: Week, name: str) -> Choices:
    exercise = next(item for item in week.exercises if item.name == name)

    def sources(functions: list[Callable[..., Any]]) -> list[str]:
        return [source for item in functions if (source := _as_answer(week, exercise, item))]

    return Choices(
        [ast.unparse(week.solution(exercise)), *sources(list(exercise.also_right))],
        sources([mistake.function for mistake in exercise.mistakes]),
    )


def _as_answer(week: Week, exercise: Exercise, function: Callable[..., Any]) -> str | None:
    """A declared function as a `def` that stands alone, or None if it cannot be lifted out."""
    if not isinstance(function, FunctionType) or function.__closure__:
        return None
    module = _without_annotations(function.__code__.co_filename)
    nodes = [
        node
        for node in ast.walk(module)
        if isinstance(node, ast.FunctionDef | ast.Lambda)
        and node.lineno == function.__code__.co_firstlineno
    ]
    if len(nodes) != 1:
        return None
    answer = copy.deepcopy(week.solution(exercise))
    answer.args = nodes[0].args
    body = nodes[0].body
    answer.body = body if isinstance(body, list) else [ast.Return(body)]
    answer.body = [*_helpers(answer, module, week), *answer.body]
    return ast.unparse(answer)


@cache
def _without_annotations(file: str) -> ast.Module:
    module = ast.parse(Path(file).read_bytes())
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


def _helpers(answer: ast.FunctionDef, module: ast.Module, week: Week) -> list[ast.stmt]:
    """The module's own functions and constants that the answer uses, in their order."""
    named: dict[str, ast.stmt] = {}
    for node in module.body:
        match node:
            case ast.FunctionDef(name) | ast.Assign([ast.Name(name)]) if name not in week.names:
                named[name] = node
    used: list[ast.stmt] = [answer]
    for statement in used:
        parts = list(ast.walk(statement))
        local = {part.arg for part in parts if isinstance(part, ast.arg)}
        names = [part for part in parts if isinstance(part, ast.Name)]
        local |= {part.id for part in names if isinstance(part.ctx, ast.Store)}
        wanted = {part.id for part in names} - local
        used += [node for name, node in named.items() if name in wanted and node not in used]
    return sorted(used[1:], key=lambda node: node.lineno)
