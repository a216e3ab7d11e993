"""Read a worker's replies, and stop waiting when it passes a limit."""

import json
import marshal
import os
import socket
import time
from contextlib import suppress
from pathlib import Path
from typing import Any

import psutil

from course_staff.sandbox import limits
from course_utils.judging.calling import Outcome
from course_utils.judging.values import decode

_TICK = 0.05
_START_SECONDS = 120


class SandboxFault(Exception):
    """The grader's own failure. It is never a student's zero."""


class Stopped(Exception):
    """The student's code ended its process or passed a limit. The message says which."""


class TimedOut(Stopped):
    pass


class Died(Stopped):
    pass


class Worker:
    def __init__(self, pid: int, channel: socket.socket, scratch: Path) -> None:
        self._pid, self._channel, self._scratch = pid, channel, scratch
        self._received = bytearray()
        self._clock: _Clock | None = None  # Most workers finish before the first look.
        self._looked = time.monotonic()
        self.seconds_used = 0.0
        self.exit_code = 0

    def send(self, job: dict[str, Any]) -> None:
        data = marshal.dumps(job)
        self._channel.settimeout(_START_SECONDS)
        self._channel.sendall(len(data).to_bytes(8) + data)
        self._channel.settimeout(_TICK)
        try:
            self.reply(_START_SECONDS)
        except Stopped as error:
            raise SandboxFault("a worker did not start") from error

    def reply(self, seconds: float) -> Outcome:
        """The next outcome, which is empty for a statement that ran without error.

        Time counts while the worker computes or sleeps, but not while it waits for a core, so a
        busy machine changes no mark.
        """
        start, searched = self.seconds_used, 0
        while (end := self._received.find(b"\n", searched)) < 0:
            searched = len(self._received)
            if searched > limits.RESULT_BYTES:
                raise Stopped("It returns far too much data.")
            if not self._receive() or time.monotonic() - self._looked > _TICK:
                self._look()
                if self.seconds_used - start > seconds:
                    raise TimedOut(f"It was still running after {round(seconds, 1):g} seconds.")
        line = self._received[:end]
        del self._received[: end + 1]
        return _outcome(line)

    def _look(self) -> None:
        self._looked = time.monotonic()
        with suppress(psutil.ZombieProcess):  # Its last replies may still be waiting.
            self._clock = self._clock or _Clock(self._pid)
            self.seconds_used = self._clock.tick()
        if _is_overfull(self._scratch):
            raise Stopped("It writes too many files, or too much to them.")

    def _receive(self) -> bool:
        try:
            data = self._channel.recv(1 << 16)
        except TimeoutError:
            return False
        except ConnectionResetError:
            data = b""
        if not data:
            if psutil.Process(self._pid).status() == psutil.STATUS_ZOMBIE:
                raise Died
            time.sleep(_TICK)  # It is on its way out, or has only closed the channel.
        self._received += data
        return bool(data)


class _Clock:
    def __init__(self, pid: int) -> None:
        self._process = psutil.Process(pid)
        self._start = self._computed = sum(self._process.cpu_times()[:2])
        self._slept = 0.0

    def tick(self) -> float:
        if self._process.memory_info().rss > 2 * limits.MEMORY_BYTES:  # macOS ignores the rlimit.
            raise Stopped("It uses too much memory.")
        before, self._computed = self._computed, sum(self._process.cpu_times()[:2])
        if self._process.status() not in (psutil.STATUS_RUNNING, psutil.STATUS_DISK_SLEEP):
            self._slept += max(0, _TICK - (self._computed - before))
        return self._computed - self._start + self._slept


def _is_overfull(scratch: Path) -> bool:
    entries = size = 0
    for folder, folders, files in os.walk(scratch):
        entries += len(folders) + len(files)
        if entries > limits.SCRATCH_ENTRIES:
            return True
        for name in files:
            with suppress(OSError):  # The worker may just have removed it.
                size += os.lstat(os.path.join(folder, name)).st_size
    return size > limits.SCRATCH_BYTES


def _outcome(line: bytearray) -> Outcome:
    """Student code can write anything to the channel, so accept only what `call` could send."""
    try:
        match json.loads(line):
            case {"value": value}:
                decode(value)
                return {"value": value}
            case {"error": str(name), "text": str(text), "line": str(where)}:
                return {"error": name[:60], "text": text[:500], "line": where[:250]}
            case {"banned": str(name)}:
                return {"banned": name[:60]}
            case {}:
                return {}
    except (ValueError, TypeError, OverflowError, RecursionError):
        pass
    raise Stopped("It interferes with the grader.")
