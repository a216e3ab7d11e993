"""Runs: every file is accounted for, nothing is lost, and the grader's faults are its own."""

import csv
import json
import os
import signal
import subprocess
import sys
import time
from contextlib import closing, suppress

import psutil
import pytest

from classroom import (
    PENALISED,
    STAFF,
    WEEK,
    as_bytes,
    by_student,
    grade,
    notebook,
    ridge_after,
    staff,
    write,
    zipped,
)
from course_staff.course import choose_weeks
from course_staff.sandbox.client import Sandbox
from course_staff.sandbox.probe import breaches
from course_staff.simulate import blank, write_class

SLOW = notebook(ridge_after("import time; time.sleep(0.1)"))


def test_every_file_is_accounted_for(tmp_path):
    (week_one,) = choose_weeks("1")
    files = {
        "empty/w.ipynb": b"",
        "cut/w.ipynb": as_bytes(notebook())[:5000],
        "pdf/w.ipynb": b"%PDF-1.7",
        "other/w.ipynb": {"cells": [{"cell_type": "code", "source": "print(1)"}]},
        "deep/w.ipynb": '{"cells":' + "[" * 100_000,
        "bad/w.zip": b"PK no",
        "nested/a.zip": zipped({"b.zip": zipped({"c.zip": zipped({"w.ipynb": notebook()})})}),
        "crowded/a.zip": zipped({f"{n}.txt": "" for n in range(10_001)}),
        "bomb/a.zip": zipped({"w.ipynb": b" " * (10**8 + 1)}),
        "twice/week3.ipynb": notebook(PENALISED),
        "twice/week3 (1).ipynb": notebook(),
        "twice/zz untouched.ipynb": blank(WEEK),
        "twice/week1.ipynb": blank(week_one),
        "twice/data.csv": "1,2",
        "twice/.ipynb_checkpoints/week3-checkpoint.ipynb": notebook(PENALISED),
        "zipper/work.zip": zipped({"../../w.ipynb": notebook(), "__MACOSX/._w.ipynb": b"\0"}),
    }
    write(tmp_path, {"class.zip": zipped(files)})
    results = grade(tmp_path / "class.zip", tmp_path / "out")
    found = {item["file"]: item for item in results["submissions"]}
    for file, cause in {
        "empty/w.ipynb": "empty",
        "cut/w.ipynb": "cut short",
        "pdf/w.ipynb": "PDF",
        "other/w.ipynb": "none of this course",
        "deep/w.ipynb": "damaged",
        "bad/w.zip": "cannot be opened",
        "nested/a.zip/b.zip/c.zip": "nested",
        "crowded/a.zip": "10,000 files",
        "bomb/a.zip/w.ipynb": "100 MB",
    }.items():
        entry = found.pop(file)
        assert entry["status"] == "unreadable" and cause in entry["message"]
        assert "points" not in entry and not entry["exercises"]
    assert {
        file: (item["status"], item["week"], item.get("points")) for file, item in found.items()
    } == {
        "twice/week3.ipynb": ("superseded", 3, None),
        "twice/week3 (1).ipynb": ("graded", 3, 8),
        "twice/zz untouched.ipynb": ("superseded", 3, None),
        "twice/week1.ipynb": ("graded", 1, 0),
        "zipper/work.zip/w.ipynb": ("graded", 3, 8),
    }
    assert results["ignored"] == [
        "twice/.ipynb_checkpoints",
        "zipper/work.zip/__MACOSX",
        "twice/data.csv",
    ]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["class.zip", "out"]
    with (tmp_path / "out" / "grades.csv").open(encoding="utf-8-sig") as file:
        rows = {row["student"]: row for row in csv.DictReader(file)}
    assert (rows["pdf"]["points"], rows["zipper"]["points"]) == ("", "8")


def test_a_link_to_the_key_is_not_followed(tmp_path):
    (tmp_path / "cheat.py").symlink_to(WEEK.lesson)
    (entry,) = grade(tmp_path, tmp_path / "out")["submissions"]
    assert entry["status"] == "unreadable"


def test_a_late_file_is_graded_alone_with_the_same_seed(tmp_path):
    download, out = tmp_path / "in", tmp_path / "out"
    write_class(download, [WEEK], 6)
    first = grade(download, out)
    write(download, {"kim_LATE_77_999999_w.ipynb": notebook()})
    assert "Graded 7 (6 unchanged)" in staff("grade", download, "--out", out).stdout
    second = json.loads((out / "results.json").read_bytes())
    assert second["seed"] == first["seed"] and second["submissions"][1:] == first["submissions"]
    assert second["submissions"][0]["late"]
    assert grade(download, tmp_path / "again", "--seed", first["seed"]) == second
    assert grade(download, tmp_path / "fresh")["seed"] != first["seed"]

    alone = staff("grade", download / "kim_LATE_77_999999_w.ipynb", "--out", out)
    assert "would drop" in alone.stderr
    assert json.loads((out / "results.json").read_bytes()) == second


def test_a_mark_that_rests_on_a_missing_package_is_not_kept(tmp_path):
    files = {"a.ipynb": notebook(), "b.ipynb": notebook(ridge_after("import not_installed"))}
    results = grade(write(tmp_path / "in", files), tmp_path / "out")
    assert "lacks" in by_student(results)["b"]["exercises"]["ridge_fit"]["flag"]
    assert "(1 unchanged)" in staff("grade", tmp_path / "in", "--out", tmp_path / "out").stdout


def start_grading(tmp_path):
    """Start on a slow class, and return once some marks are in."""
    write(tmp_path / "in", {f"s{n}.ipynb": SLOW for n in range(3 * os.cpu_count())})
    command = [*STAFF, "grade", tmp_path / "in", "--out", tmp_path / "out"]
    run = psutil.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    journal = tmp_path / "out" / ".journal"
    while not (journal.exists() and "marks" in journal.read_text()):
        assert run.poll() is None
        time.sleep(0.02)
    return run


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_running_again_finishes_an_interrupted_run(tmp_path, how):
    run = start_grading(tmp_path)
    family = run.children(recursive=True)
    run.send_signal(how)
    run.wait()
    for _ in range(200):
        with suppress(psutil.NoSuchProcess):
            family = [item for item in family if item.is_running() and item.status() != "zombie"]
        time.sleep(0.05 * bool(family))
    assert not family and not (tmp_path / "out" / "results.json").exists()
    assert "(0 unchanged)" not in staff("grade", tmp_path / "in", "--out", tmp_path / "out").stdout
    results = json.loads((tmp_path / "out" / "results.json").read_bytes())
    assert {item["points"] for item in results["submissions"]} == {8}


def test_the_graders_own_fault_is_no_zero(tmp_path):
    run = start_grading(tmp_path)
    for server in run.children():
        server.kill()
    assert run.wait() == 1
    results = json.loads((tmp_path / "out" / "results.json").read_bytes())
    outcomes = {(item["status"], item.get("points")) for item in results["submissions"]}
    assert outcomes == {("graded", 8), ("grader_error", None)}
    again = grade(tmp_path / "in", tmp_path / "out")
    assert {item["points"] for item in again["submissions"]} == {8}


@pytest.mark.slow
def test_a_busy_machine_changes_no_mark(tmp_path):
    burn = "while time.process_time() < start + 0.2: pass"
    write(
        tmp_path,
        {"a.ipynb": notebook(ridge_after("import time; start = time.process_time()", burn))},
    )
    one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))]
    rivals = [
        subprocess.Popen([*one_core, sys.executable, "-c", "while True: 0"]) for _ in range(4)
    ]
    try:
        options = [tmp_path / "a.ipynb", "--out", tmp_path / "out", "--time-limit=0.4"]
        subprocess.run([*one_core, *STAFF, "grade", *options], check=True)
    finally:
        for rival in rivals:
            rival.kill()
            rival.wait()
    assert (
        by_student(json.loads((tmp_path / "out" / "results.json").read_bytes()))["a"]["points"] == 8
    )


@pytest.mark.skipif(sys.platform != "linux", reason="Landlock is Linux's")
def test_without_landlock_grading_refuses_until_told_otherwise(tmp_path):
    import pyseccomp

    def hide_landlock():
        rules = pyseccomp.SyscallFilter(pyseccomp.ALLOW)
        rules.add_rule(pyseccomp.ERRNO(38), "landlock_create_ruleset")
        rules.load()

    download = write(tmp_path / "in", {"a.ipynb": notebook()})
    refused = staff("grade", download, "--out", tmp_path / "out", preexec_fn=hide_landlock)
    assert refused.returncode == 1 and not (tmp_path / "out" / "results.json").exists()
    assert all(way in refused.stderr for way in ("WSL 2", "container", "--unconfined"))
    results = grade(download, tmp_path / "out", "--unconfined", preexec_fn=hide_landlock)
    assert by_student(results)["a"]["points"] == 8


def test_the_probe_sees_every_breach_when_there_is_no_confinement(tmp_path):
    write(tmp_path, {"a.ipynb": "{}"})
    with closing(Sandbox([], confined=False)) as sandbox:
        assert len(breaches(sandbox, tmp_path)) == 9
