"""Before any student code runs, prove from inside the sandbox that it holds."""

import os
import socket
import tempfile
from pathlib import Path

from course_staff.course import all_weeks
from course_staff.errors import StaffError
from course_staff.sandbox.client import Sandbox
from course_staff.sandbox.watch import SandboxFault, Stopped

_WAYS_FORWARD = (
    "Grade on Linux 5.13 or newer (on Windows, in WSL 2), or inside a container of your own. "
    "To run students' code with no protection, pass --unconfined."
)


def require_confinement(sandbox: Sandbox, download: Path) -> None:
    try:
        found = breaches(sandbox, download)
        problem = f"code in the sandbox can {', '.join(found)}" if found else ""
    except (SandboxFault, Stopped) as error:
        problem = f"the sandbox does not work here ({error})"
    if problem:
        raise StaffError(f"Nothing was graded, because {problem}. {_WAYS_FORWARD}")


def breaches(sandbox: Sandbox, download: Path) -> list[str]:
    """Try each forbidden act on the grader's own files and a listener that it opens."""
    with tempfile.TemporaryDirectory() as outside, socket.create_server(("127.0.0.1", 0)) as server:
        handed_in = next((path for path in download.rglob("*") if path.is_file()), download)
        address = server.getsockname()
        attempts = {
            "read the solutions": f"open({str(all_weeks()[0].lesson)!r}).close()",
            "read the submissions": f"open({str(handed_in.resolve())!r}).close()",
            "list the home folder": f"os.listdir({str(Path.home())!r})",
            "read the grader's environment": f"open('/proc/{os.getpid()}/environ').close()",
            "write outside its folder": f"open({outside + '/probe'!r}, 'w').close()",
            "change permissions": f"os.chmod({outside!r}, 0o700)",
            "use the network": f"socket.create_connection({address!r}).close()",
            "signal the grader": f"os.kill({os.getpid()}, 0)",
            "start a process": "os.wait() if os.fork() else os._exit(0)",
        }
        # If these failed, the attempts would fail for the wrong reason.
        control = "import os, socket, numpy.polynomial; open('probe', 'w').close()"
        steps = [compile(source, "probe", "exec") for source in (control, *attempts.values())]
        with sandbox.run({"sources": {}, "steps": steps}) as worker:
            first, *outcomes = [worker.reply(60) for _ in steps]
    if first:
        raise SandboxFault(f"{first['error']}: {first['text']}")
    return [act for act, outcome in zip(attempts, outcomes) if not outcome]
