"""Confinement on macOS, with `sandbox-exec`."""

import json
import sys
from pathlib import Path

from course_staff.sandbox.access import STAFF
from course_utils.paths import PACKAGE


def confine(command: list[str], whole: list[Path], listed: list[Path], scratch: Path) -> list[str]:
    """Wrap the command that starts a worker. The worker's own code holds no part of the key."""
    python = [Path(sys.executable).resolve(), Path(sys.executable), Path(sys.prefix, "pyvenv.cfg")]
    launchers = [Path(sys.base_prefix).resolve() / "Resources"]  # A framework build starts here.
    worker = [STAFF / "__init__.py", STAFF / "sandbox"]
    on_the_way = [Path("/"), STAFF.parent, STAFF, PACKAGE.parent]
    profile = f"""(version 1)
        (deny default)
        (allow file-read-metadata sysctl-read)
        (allow process-exec {_rules("subpath", [*python, *launchers])})
        (allow file-read* file-map-executable
            {_rules("subpath", [*whole, *python, *launchers, *worker])}
            {_rules("literal", [*listed, *on_the_way])})
        (allow file-read* file-write* {_rules("subpath", [scratch])} (literal "/dev/null"))"""
    return ["/usr/bin/sandbox-exec", "-p", profile, *command]


def _rules(kind: str, paths: list[Path]) -> str:
    return " ".join(f"({kind} {json.dumps(str(path), ensure_ascii=False)})" for path in paths)
