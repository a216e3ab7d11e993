"""`course check`: run notebooks through nbval, and show a table of the verdicts."""

import io
import re
from collections import defaultdict
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import pytest
from rich.console import Console
from rich.table import Table
from rich.text import Text

from course_utils import practice_data
from course_utils.checks import HEADLINES

_FINE = ("passed", "partial", "not_attempted")


class Recorder:
    """A pytest plugin that keeps a (status, message) for each exercise and each failed cell."""

    def __init__(self) -> None:
        self.rows: dict[str, tuple[str, str]] = {}

    def pytest_collectreport(self, report: pytest.CollectReport) -> None:
        if report.failed:
            self.rows["the file"] = ("error", "It cannot be read as a notebook.")

    def pytest_runtest_makereport(self, item: Any, call: pytest.CallInfo[None]) -> None:
        if call.when != "call" and not call.excinfo:
            return
        outputs = item.test_outputs or []
        records = [output.get("metadata", {}).get("line_by_line") for output in outputs]
        for record in filter(None, records):
            if self.rows.get(record["exercise"], ("",))[0] != "timeout":
                self.rows[record["exercise"]] = (record["status"], record["message"])
        if call.excinfo and not any(records):
            named = re.search(r"""^(?:check\(["']|def )(\w+)""", item.cell.source, re.MULTILINE)
            where = named[1] if named else f"code cell {item.cell_num + 1}"
            self.rows[where] = _failure(outputs, call.excinfo.value)


def _failure(outputs: list[Any], error: BaseException) -> tuple[str, str]:
    if str(error).startswith("Timeout"):
        return "timeout", "It did not finish. Look for an endless loop."
    raised = [f"{out.ename}: {out.evalue}" for out in outputs if out.output_type == "error"]
    return "error", raised[0] if raised else "The kernel had stopped before this cell ran."


def report_progress(notebooks: list[Path], timeout: float) -> bool:
    """Print the table. Returns False if anything is wrong, crashed or timed out."""
    console = Console()
    table = Table("Notebook", "Exercise", "Result", "Why")
    statuses = defaultdict[str, int](int)
    for notebook in notebooks:
        with console.status(Text(f"Running {notebook.name}")):
            rows = _run(notebook, timeout)
        label = notebook.stem
        for name, (status, message) in rows.items():
            headline, colour = HEADLINES[status]
            why = "" if status in ("passed", "not_attempted") else message
            table.add_row(Text(label), Text(name), Text(headline, colour), Text(why))
            statuses[status] += 1
            label = ""
        table.add_section()
    for column in table.columns[:3]:
        column.overflow = "fold"
    console.print(table)
    console.print(f"{statuses['passed']} of {sum(statuses.values())} passed.")
    return all(status in _FINE for status in statuses)


def _run(notebook: Path, timeout: float) -> dict[str, tuple[str, str]]:
    recorder = Recorder()
    options = ["--nbval-lax", "--nbval-current-env", f"--nbval-cell-timeout={timeout}"]
    with redirect_stdout(io.StringIO()):
        code = pytest.main([*options, "-p", "no:cacheprovider", str(notebook)], [recorder])
    if code == pytest.ExitCode.INTERRUPTED and "the file" not in recorder.rows:
        raise KeyboardInterrupt
    rows = recorder.rows or {"the file": ("error", "It holds no check of this course.")}
    for week in practice_data.weeks():
        names = practice_data.of_week(week)["exercises"].keys()
        if names & rows.keys():
            for name in sorted(names - rows.keys()):
                rows[name] = ("error", f'Its check cell is gone. Add a cell with check("{name}").')
    return rows
