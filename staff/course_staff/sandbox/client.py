"""The grader's side of the sandbox: start servers, and hand each job to a new worker."""

import json
import os
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Set
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from course_staff.sandbox.watch import SandboxFault, Worker

# Forking a small process is several times quicker, so these get a server of their own.
_LARGE_LIBRARIES = (
    "matplotlib.pyplot", "pandas", "scipy.linalg", "scipy.special", "sklearn.linear_model",
    "sklearn.model_selection", "sklearn.pipeline", "sklearn.preprocessing",
)  # fmt: skip
_NEED_THEM = {"course_utils", *(name.partition(".")[0] for name in _LARGE_LIBRARIES)}


class Sandbox:
    """Runs one job at a time. `private` paths stay unreadable wherever they are."""

    def __init__(self, private: list[Path], confined: bool) -> None:
        self._settings = {
            "private": [str(path.resolve()) for path in private],
            "confined": confined,
        }
        self._home = Path(tempfile.mkdtemp(prefix="line-by-line-")).resolve()
        self._scratch = self._home / "scratch"
        self._scratch.mkdir()
        self._servers: dict[bool, tuple[subprocess.Popen[bytes], socket.socket]] = {}
        self._start(large=False)

    @contextmanager
    def run(self, job: dict[str, Any], imports: Set[str] = frozenset()) -> Iterator[Worker]:
        large = not _NEED_THEM.isdisjoint(imports)
        if large not in self._servers:
            self._start(large)
        control = self._servers[large][1]
        ours, theirs = socket.socketpair()
        try:
            with theirs:
                socket.send_fds(control, [b"j"], [theirs.fileno()])
            worker = Worker(_number(control), ours, self._scratch)
            try:
                worker.send(job)
                yield worker
            finally:
                control.sendall(b"e")
                worker.exit_code = os.waitstatus_to_exitcode(_number(control))
        except (OSError, SandboxFault) as error:
            self._stop(large)
            log = (self._home / "log").read_text(errors="replace").strip().splitlines()
            raise SandboxFault(log[-1] if log else str(error)) from error
        finally:
            ours.close()
            if os.listdir(self._scratch):
                # find copes with any depth of folders, unlike shutil.rmtree.
                subprocess.run(["find", self._scratch, "-mindepth", "1", "-delete"], check=True)

    def close(self) -> None:
        for large in list(self._servers):
            self._stop(large)
        shutil.rmtree(self._home, ignore_errors=True)

    def _start(self, large: bool) -> None:
        ours, theirs = socket.socketpair()
        settings = json.dumps(self._settings | {"preload": _LARGE_LIBRARIES if large else ()})
        with theirs, (self._home / "log").open("wb") as log:
            process = subprocess.Popen(
                [
                    sys.executable,
                    "-P",
                    "-m",
                    f"{__package__}.server",
                    str(theirs.fileno()),
                    settings,
                ],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                stderr=log,
                pass_fds=[theirs.fileno()],
                cwd=self._scratch,
                env=self._environment(),
            )
        self._servers[large] = process, ours

    def _stop(self, large: bool) -> None:
        process, control = self._servers.pop(large)
        control.close()
        process.wait()

    def _environment(self) -> dict[str, str]:
        """Nothing of the instructor's, beyond what Python needs to find its libraries."""
        kept = ("LD_LIBRARY_PATH", "OPENBLAS_CORETYPE")
        one_thread = ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS", "VECLIB_MAXIMUM_THREADS")
        return {
            **{name: os.environ[name] for name in kept if name in os.environ},
            **dict.fromkeys((*one_thread, "MKL_NUM_THREADS", "PYTHONUTF8"), "1"),
            **dict.fromkeys(("HOME", "TMPDIR"), str(self._scratch)),
            "PYTHONPATH": os.pathsep.join(os.path.abspath(entry) for entry in sys.path if entry),
            "PYTHONHASHSEED": "0",
            "JOBLIB_MULTIPROCESSING": "0",
            "MPLBACKEND": "agg",
            "MPLCONFIGDIR": str(Path.home() / ".cache" / "line-by-line"),
        }


def _number(control: socket.socket) -> int:
    if len(reply := control.recv(4, socket.MSG_WAITALL)) < 4:
        raise SandboxFault("the sandbox's server stopped")
    return int.from_bytes(reply)
