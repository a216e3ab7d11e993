"""`course-staff grade`, beside the peers and at scale."""

import json
import os
import random
import secrets
import subprocess
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import Any

import nbformat
import psutil
from nbclient import NotebookClient

from benchmarks.figures import PROGRAMS, Figure, timed
from benchmarks.peers import Answers, Peers
from course_staff.building.notebook import make_notebook
from course_staff.course import Week, choose_weeks
from course_staff.simulate import Notebook, draw_answers, fill_in

SEED = secrets.randbelow(10**6)  # A new class each run, so that nothing is tuned to one.
GRADE = [PROGRAMS / "course-staff", "grade", "--seed", str(SEED)]


def against_peers(folder: Path) -> Iterator[Figure]:
    peers, cores = Peers(folder, SEED), os.cpu_count() or 1
    for week in choose_weeks("1-9"):
        download, out = folder / week.name, folder / f"{week.name}-out"
        answers = _write_class(download, week, 100)
        ours = timed(*GRADE, download, "--out", out) / len(answers)
        results = json.loads((out / "results.json").read_bytes())["submissions"]
        points = {item["student"]: item["points"] for item in results}
        for name, peer, sample, target in [
            ("nbgrader", peers.nbgrader, 5, 50),
            ("otter", peers.otter, 2, 0),
        ]:
            theirs, their_points = peer(week, dict(list(answers.items())[:sample]))
            agree = sum(points[student] == score for student, score in their_points.items())
            detail = (
                f"{theirs / ours / cores:.0f}× per core; {1000 * ours:.0f} ms against "
                f"{theirs:.2f} s; {agree} of {sample} marks agree"
            )
            ratio = theirs / ours if agree == sample else 0
            yield Figure(f"Week {week.number}, against {name}", ratio, "×", target, detail=detail)


def at_scale(folder: Path) -> Iterator[Figure]:
    (week,) = choose_weeks("3")
    seconds = {}
    for size in (3000, 300):
        _write_class(folder / f"in{size}", week, size)
        command = [*GRADE, folder / f"in{size}", "--out", folder / f"out{size}"]
        seconds[size], peak = _time_and_memory(command)
        yield Figure(f"Memory of all processes, {size} submissions", peak / 1e6, "MB", at_most=1000)
    ratio = (seconds[3000] / 3000) / (seconds[300] / 300)
    detail = f"{seconds[3000]:.1f} s against {seconds[300]:.1f} s"
    yield Figure("Time per submission, 3,000 against 300", ratio, "×", at_most=1.2, detail=detail)
    (folder / "in300" / "late.ipynb").hardlink_to(folder / "in3000" / "s2999.ipynb")
    yield Figure("Regrading 300 after one late file", timed(*command), "s", at_most=3)


def _write_class(folder: Path, week: Week, size: int) -> Answers:
    """Different answers in notebooks that carry their pictures, as real ones do."""
    folder.mkdir()
    executed: Notebook = json.loads(
        nbformat.writes(
            NotebookClient(make_notebook(week, "student"), store_widget_state=False).execute()
        )
    )
    stubs = {
        name: "".join(cell["source"])
        for cell in executed["cells"]
        for name in week.names
        if "".join(cell["source"]).startswith(f"def {name}(")
    }
    rng = random.Random(SEED)
    answers = {f"s{number}": stubs | draw_answers(week, rng) for number in range(size)}
    for student, own in answers.items():
        (folder / f"{student}.ipynb").write_text(json.dumps(fill_in(executed, own), indent=1))
    return answers


def _time_and_memory(command: list[Any]) -> tuple[float, int]:
    """Resident memory is summed, so pages that forked processes share count more than once."""
    start, peak = time.perf_counter(), 0
    run = psutil.Popen(command, stdout=subprocess.DEVNULL)
    while run.poll() is None:
        with suppress(psutil.Error):
            family = [run, *run.children(recursive=True)]
            peak = max(peak, sum(process.memory_info().rss for process in family))
        time.sleep(0.1)
    if run.returncode:
        raise SystemExit("Grading failed.")
    return time.perf_counter() - start, peak
