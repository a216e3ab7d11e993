"""What student code may read: Python, its libraries and the student package, less the key."""

import os
import sys
import sysconfig
from pathlib import Path

from course_utils.paths import DATA, PACKAGE

STAFF = Path(__file__).resolve().parents[1]
_SYSTEM = (
    "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache",
    "/etc/localtime", "/usr/share/zoneinfo", "/usr/share/fonts", "/dev/urandom", "/proc/cpuinfo",
    "/sys/devices/system/cpu", "/System/Library",
)  # fmt: skip
_OTHER_COPIES = ("course_staff", "*-packages/course_staff", "python*/*-packages/course_staff")


def readable_paths(private: list[str]) -> tuple[list[Path], list[Path]]:
    """Paths that may be read whole, and folders whose names alone may be listed.

    Rules can only allow. So a folder with a secret inside is replaced by its other entries.
    """
    libraries = [entry for entry in sys.path if entry.endswith("-packages")]
    python = [sysconfig.get_path("stdlib"), f"{sys.base_prefix}/lib", f"{sys.prefix}/lib"]
    candidates = map(Path, [*_SYSTEM, *python, *libraries, str(PACKAGE), str(DATA)])
    waiting = sorted({path.resolve() for path in candidates if path.exists()})
    secrets = {STAFF, *(Path(path).resolve() for path in private)}
    secrets |= {folder for folder in STAFF.parents if (folder / ".git").exists()}
    secrets |= {
        copy for root in waiting for pattern in _OTHER_COPIES for copy in root.glob(pattern)
    }
    above_a_secret = {parent for secret in secrets for parent in secret.parents}

    whole, listed = set(), set()
    while waiting:
        path = waiting.pop()
        if path in secrets or path in listed:
            continue
        if path in above_a_secret:
            listed.add(path)
            waiting += [Path(entry) for entry in os.scandir(path) if not entry.is_symlink()]
        else:
            whole.add(path)
    return sorted(whole), sorted(listed)
