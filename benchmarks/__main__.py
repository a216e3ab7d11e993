"""Run the named parts, or all of them. Exits with 1 if a target is missed."""

import os
import sys
import tempfile
from pathlib import Path

from benchmarks import grading, notebooks, sliders
from benchmarks.figures import ROOT, timed

PARTS = {
    "peers": grading.against_peers,
    "scale": grading.at_scale,
    "sliders": sliders.measure,
    "notebooks": notebooks.measure,
    "tests": notebooks.quick_tests,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"There is no part {unknown.pop()}. Choose from: {', '.join(PARTS)}.")
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
timed(sys.executable, "-m", "compileall", "-q", ROOT / "course_utils", ROOT / "staff")
missed = 0
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for figure in PARTS[name](Path(folder)):
            print(figure, flush=True)
            missed += not figure.holds
sys.exit(bool(missed))
