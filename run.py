"""Install what a command needs into .venv beside this file, then run it.

  python run.py start          open the course in JupyterLab
  python run.py check          show your progress

In the full repository, also:

  python run.py demo           grade a small generated class, into example/
  python run.py staff ...      run course-staff
  python run.py test [--all]   run the tests
  python run.py lint           run ruff and mypy
  python run.py benchmark      measure speed beside the peers
"""

import os
import subprocess
import sys
import venv
from hashlib import sha256
from pathlib import Path

ROOT = Path(__file__).resolve().parent
ENVIRONMENT = ROOT / ".venv"
PROGRAMS = ENVIRONMENT / ("Scripts" if os.name == "nt" else "bin")
STUDENT = ["-e", ".[lab]"]
STAFF = [*STUDENT, "-e", "./staff[site]"]
DEVELOPER = [*STUDENT, "-e", "./staff[site,test]"]
COMMANDS = {
    "start": (STUDENT, [["course", "start"]]),
    "check": (STUDENT, [["course", "check"]]),
    "staff": (STAFF, [["course-staff"]]),
    "demo": (
        STAFF,
        [
            ["course-staff", "simulate", "--out", "example/submissions"],
            ["course-staff", "grade", "example/submissions", "--out", "example/results"],
        ],
    ),
    "test": (DEVELOPER, [["pytest", "-n", "auto", "--dist", "loadgroup"]]),
    "lint": (DEVELOPER, [["ruff", "check"], ["ruff", "format", "--check"], ["mypy"]]),
    "benchmark": (DEVELOPER, [["python", "-m", "benchmarks"]]),
}


def install(requirements: "list[str]") -> None:
    """Does nothing, and needs no network, if this very install was made before."""
    sources = [ROOT / "pyproject.toml", ROOT / "constraints.txt", *ROOT.glob("staff/*.toml")]
    facts = [str(ROOT), requirements, *(path.read_bytes() for path in sources)]
    done = ENVIRONMENT / f"installed-{sha256(repr(facts).encode()).hexdigest()[:12]}"
    if done.exists():
        return
    print("Setting up the course. The first time takes a minute or two.", flush=True)
    if not list(ENVIRONMENT.glob("installed-*")):
        venv.create(ENVIRONMENT, with_pip=True, symlinks=os.name != "nt")
    pip = [str(PROGRAMS / "python"), "-m", "pip", "install", "-q", "--disable-pip-version-check"]
    subprocess.run([*pip, "-c", "constraints.txt", "uv"], cwd=ROOT, check=True)
    uv = [pip[0], "-m", "uv", "pip", "install", "-q", "--compile-bytecode", "--python", pip[0]]
    subprocess.run([*uv, "-c", "constraints.txt", *requirements], cwd=ROOT, check=True)
    done.touch()


def main(name: str = "", *options: str) -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 (any Python may be asked to run this file)
        sys.exit("The course needs Python 3.11 or newer. Get it from python.org.")
    if name not in COMMANDS or (COMMANDS[name][0] != STUDENT and not (ROOT / "staff").is_dir()):
        sys.exit(__doc__)
    requirements, steps = COMMANDS[name]
    try:
        install(requirements)
    except subprocess.CalledProcessError:
        sys.exit("The set-up failed: see above. It needs the internet, and Python's venv module.")
    os.environ["PATH"] = f"{PROGRAMS}{os.pathsep}{os.environ.get('PATH', '')}"
    if requirements == DEVELOPER:
        os.chdir(ROOT)
    *first, last = ([str(PROGRAMS / program), *arguments] for program, *arguments in steps)
    for step in first:
        if code := subprocess.call(step):
            return code
    if os.name == "nt":
        return subprocess.call([*last, *options])
    os.execv(last[0], [*last, *options])  # Ctrl-C then goes to the command alone.


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
