"""Find the weeks, and load what each declares."""

import ast
import re
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, cached_property
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np

from course_staff.declare import Exercise, Question, Written
from course_staff.errors import StaffError

LESSONS = Path(__file__).parent / "lessons"


@dataclass(frozen=True)
class Week:
    folder: Path

    @property
    def name(self) -> str:
        """The notebook's name, such as `03_ridge_and_overfitting`."""
        return self.folder.name.removeprefix("week")

    @property
    def number(self) -> int:
        return int(self.name[:2])

    @cached_property
    def title(self) -> str:
        found = re.search(r"^# (Week .*)", self.source, re.MULTILINE)
        return found[1] if found else self.name

    @property
    def lesson(self) -> Path:
        return self.folder / "lesson.py"

    @cached_property
    def source(self) -> str:
        return self.lesson.read_text(encoding="utf-8")

    @cached_property
    def exercises(self) -> list[Exercise]:
        return self._declared("exercises", "EXERCISES")

    @cached_property
    def names(self) -> set[str]:
        return {exercise.name for exercise in self.exercises}

    @cached_property
    def quizzes(self) -> dict[str, list[Question]]:
        return self._declared("questions", "QUIZZES")

    @cached_property
    def written(self) -> list[Written]:
        return self._declared("questions", "WRITTEN")

    @cached_property
    def points(self) -> dict[str, int]:
        """What each exercise and written question is worth."""
        items: list[Exercise | Written] = [*self.exercises, *self.written]
        return {item.name: item.points for item in items}

    def solution(self, exercise: Exercise) -> ast.FunctionDef:
        if exercise.name not in self._functions:
            raise StaffError(f"{exercise.where}: lesson.py has no `def {exercise.name}`.")
        return self._functions[exercise.name]

    def reference(self, exercise: Exercise) -> Callable[..., Any]:
        return define(self.solution(exercise), self.lesson)

    def section(self, exercise: Exercise) -> str:
        """The heading of the part of the lesson that teaches an exercise."""
        above = self.source.splitlines()[: self.solution(exercise).lineno]
        return next((line[3:] for line in reversed(above) if line.startswith("## ")), "")

    @cached_property
    def _functions(self) -> dict[str, ast.FunctionDef]:
        with blame(str(self.lesson)):
            body = ast.parse(self.source, self.lesson).body
        return {node.name: node for node in body if isinstance(node, ast.FunctionDef)}

    def _declared(self, module: str, name: str) -> Any:
        with blame(f"{self.folder / module}.py:1"):
            return getattr(import_module(f"course_staff.lessons.{self.folder.name}.{module}"), name)


@cache
def all_weeks() -> list[Week]:
    return [Week(path.parent) for path in sorted(LESSONS.glob("week[0-9][0-9]_*/lesson.py"))]


def choose_weeks(choice: str | None) -> list[Week]:
    """The weeks meant by text such as `3` or `0-2,5`. None means all."""
    if choice is None:
        return all_weeks()
    by_number = {week.number: week for week in all_weeks()}
    chosen: set[int] = set()
    for part in choice.split(","):
        ends = re.fullmatch(r"\s*(\d{1,2})\s*(?:[-–]\s*(\d{1,2})\s*)?", part)
        span = set(range(int(ends[1]), int(ends[2] or ends[1]) + 1)) if ends else set()
        if not span or span - by_number.keys():
            raise StaffError(
                f"Cannot read the weeks {choice!r}. Write them like 3 or 1-3,5, "
                f"from {min(by_number)} to {max(by_number)}."
            )
        chosen |= span
    return [by_number[number] for number in sorted(chosen)]


def define(function: ast.FunctionDef, file: Path) -> Callable[..., Any]:
    """Run one `def` with only `np` in scope, so that no solution depends on another cell."""
    namespace: dict[str, Any] = {"np": np, "__name__": "solution"}
    exec(compile(ast.Module([function], []), file, "exec"), namespace)
    return namespace[function.name]


@contextmanager
def blame(where: str) -> Iterator[None]:
    """Report an error in an author's code at its own file and line, or failing that `where`."""
    try:
        yield
    except SyntaxError as error:
        raise StaffError(f"{error.filename}:{error.lineno}: {error.msg}") from error
    except Exception as error:
        for frame in traceback.extract_tb(error.__traceback__):
            if Path(frame.filename).is_relative_to(LESSONS):
                where = f"{frame.filename}:{frame.lineno}"
        raise StaffError(f"{where}: {type(error).__name__}: {error}") from error
