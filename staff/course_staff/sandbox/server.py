"""A fresh interpreter that imports the libraries once, then forks one worker for each job.

A job goes straight to its worker, so no student's code is ever in this process's memory.
"""

import gc
import json
import os
import resource
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import Any

import psutil

from course_staff.sandbox import limits
from course_staff.sandbox.access import readable_paths


def serve(control: socket.socket, settings: dict[str, Any]) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the grader, which then hangs up.
    become_worker = (_fresh_interpreter if sys.platform == "darwin" else _warm_fork)(settings)
    while channels := socket.recv_fds(control, 1, 1)[1]:
        pid = os.fork()
        if pid == 0:
            try:
                control.close()
                os.dup2(1, 2)  # Both now lead to the null device.
                _limit(resource.RLIMIT_FSIZE, limits.FILE_BYTES)
                _limit(resource.RLIMIT_NOFILE, limits.OPEN_FILES)
                _limit(resource.RLIMIT_CORE, 0)
                become_worker(channels[0])
            finally:
                os._exit(0)
        os.close(channels[0])
        try:
            control.sendall(pid.to_bytes(4))
            control.recv(1)  # The job is over, or the grader is gone.
        finally:
            with suppress(ProcessLookupError):
                os.kill(pid, signal.SIGKILL)
            status = os.waitpid(pid, 0)[1]
        control.sendall(status.to_bytes(4))


def _warm_fork(settings: dict[str, Any]) -> Callable[[int], None]:
    from course_staff.sandbox import worker

    for module in settings["preload"]:
        import_module(module)
    worker.prepare()
    memory = psutil.Process().memory_info().vms + limits.MEMORY_BYTES
    restrict_calls = None
    if settings["confined"]:
        from course_staff.sandbox import linux

        restrict_calls = linux.prepare_call_filter()
        linux.restrict_files(*readable_paths(settings["private"]), Path.cwd())
    gc.freeze()  # Otherwise a collection in a worker would copy every page.

    def become_worker(channel: int) -> None:
        _limit(resource.RLIMIT_AS, memory)
        if restrict_calls:
            restrict_calls()
        worker.work(channel)

    return become_worker


def _fresh_interpreter(settings: dict[str, Any]) -> Callable[[int], None]:
    """On macOS, NumPy's Accelerate library is not safe to use after a fork."""
    from course_staff.sandbox import macos

    command = [sys.executable, "-P", "-m", "course_staff.sandbox.worker"]
    if settings["confined"]:
        command = macos.confine(command, *readable_paths(settings["private"]), Path.cwd())

    def become_worker(channel: int) -> None:
        os.set_inheritable(channel, True)
        os.execv(command[0], [*command, str(channel)])

    return become_worker


def _limit(kind: int, value: int) -> None:
    ceiling = resource.getrlimit(kind)[1]
    value = value if ceiling == resource.RLIM_INFINITY else min(value, ceiling)
    resource.setrlimit(kind, (value, value))


if __name__ == "__main__":
    serve(socket.socket(fileno=int(sys.argv[1])), json.loads(sys.argv[2]))
    os._exit(0)  # Tidying up large libraries takes longer than grading a notebook.
