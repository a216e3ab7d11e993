"""The process that runs student code. It gets code and inputs, and sends back plain values."""

import builtins
import json
import linecache
import marshal
import os
import random
import sys
from types import ModuleType
from typing import Any

import numpy as np

import course_utils
from course_utils.judging.calling import call, describe_crash


class _Inert:
    """Stands in for what only makes sense in a notebook: magics, checks, explorers, `display`."""

    def __call__(self, *arguments: Any, **options: Any) -> "_Inert":
        return self

    def __getattr__(self, name: str) -> "_Inert":
        return self

    def __bool__(self) -> bool:
        return False


def prepare() -> None:
    """What can be done once, before forking."""
    np.random.seed(0)
    for name in ("check", "explore", "hint", "passed", "quiz", "set_up"):
        setattr(course_utils, name, _Inert())
    for name in ("display", "get_ipython"):
        setattr(builtins, name, _Inert())


def work(channel: int) -> None:
    """Report that the job has arrived, then send one line for each statement and each case."""
    stream, dumps = os.fdopen(channel, "rb"), json.dumps
    job = marshal.loads(stream.read(int.from_bytes(stream.read(8))))
    replies = os.fdopen(channel, "wb", closefd=False)

    def send(message: dict[str, Any]) -> None:
        replies.write(dumps(message).encode() + b"\n")
        replies.flush()

    for filename, source in job["sources"].items():
        linecache.cache[filename] = (len(source), None, source.split("\n"), filename)
    main = sys.modules["__main__"] = ModuleType("__main__")
    namespace = vars(main)
    namespace["np"] = np
    sys.path.append(os.getcwd())  # For a module that the notebook writes and then imports.
    random.seed(0)
    send({})
    for code in job["steps"]:
        if code is None:
            answer = namespace.get(job["name"])
            for case in job["cases"]:
                send(call(answer, case, job["banned"]) if callable(answer) else {})
            continue
        try:
            exec(code, namespace)
            send({})
        except BaseException as error:
            send(describe_crash(error))


if __name__ == "__main__":
    prepare()
    work(int(sys.argv[1]))
