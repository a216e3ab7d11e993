"""Call an answer on one case, and describe what happened in plain values."""

import linecache
import os
import sys
import traceback
import warnings
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import FrameType
from typing import Any

import numpy as np

from course_utils import catalogue
from course_utils.judging.values import Named, Raised, decode, encode

# One of {"value": encoded}, {"error": type, "text": message, "line": source}, {"banned": name}.
Outcome = dict[str, Any]


def call(answer: Any, encoded_case: Any, banned: Sequence[str] = ()) -> Outcome:
    """Run `answer` quietly on its own copy of the arguments."""
    inputs = arguments(encoded_case)
    used: list[str] = []
    try:
        with _quiet():
            previous = sys.gettrace()
            sys.settrace(_ban_watcher(banned, used) if banned else previous)
            try:
                value = encode(answer(*inputs))
            finally:
                sys.settrace(previous)
    except (Exception, SystemExit) as error:
        return describe_crash(error)
    return {"banned": used[0]} if used else {"value": value}


def arguments(encoded_case: Any) -> list[Any]:
    items = decode(encoded_case)
    return [catalogue.make(item) if isinstance(item, Named) else item for item in items]


def result_of(outcome: Outcome) -> Any:
    if "error" in outcome:
        return Raised(f"{outcome['error']}: {outcome['text']}")
    return decode(outcome["value"])


def describe_crash(error: BaseException) -> Outcome:
    """The error, with the last line of the student's own code that it passed through."""
    line = ""
    for frame, number in traceback.walk_tb(error.__traceback__):
        if frame.f_globals.get("__name__") == "__main__":
            source = linecache.getline(frame.f_code.co_filename, number).strip()
            line = f"line {number}: {source[:200]}"
    return {"error": type(error).__name__[:60], "text": str(error)[:500], "line": line}


@contextmanager
def _quiet() -> Iterator[None]:
    with (
        open(os.devnull, "w", encoding="utf-8") as sink,
        redirect_stdout(sink),
        redirect_stderr(sink),
        warnings.catch_warnings(action="ignore"),
        np.errstate(all="ignore"),
    ):
        yield


def _ban_watcher(banned: Sequence[str], used: list[str]) -> Any:
    """A trace function. A ban names a package (`sklearn`) or a function (`numpy.linalg.pinv`)."""
    packages = {ban for ban in banned if "." not in ban}
    functions = {(ban.partition(".")[0], ban.rpartition(".")[2]): ban for ban in banned}

    def watch(frame: FrameType, event: str, argument: Any) -> None:
        module = str(frame.f_globals.get("__name__"))
        package = module.partition(".")[0]
        ban = package if package in packages else functions.get((package, frame.f_code.co_name))
        if ban and not used and not module.startswith(_EXEMPT) and not _importing(frame):
            used.append(ban)

    return watch


# The functions that we pass in as arguments, and the encoding of the result.
_EXEMPT = (catalogue.__name__, encode.__module__)


def _importing(frame: FrameType) -> bool:
    """To import a package is not to use it."""
    for caller, _ in traceback.walk_stack(frame):
        if caller.f_code is call.__code__:
            break
        if caller.f_code.co_filename.startswith("<frozen importlib"):
            return True
    return False
