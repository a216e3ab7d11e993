"""`course-staff grade`: from a download to marks, feedback, a report and a gradebook."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import Progress

from course_staff.course import Week, all_weeks
from course_staff.errors import StaffError
from course_staff.grading.journal import Journal
from course_staff.grading.pool import mark_all
from course_staff.intake.submissions import collect
from course_staff.reporting import results
from course_staff.reporting.adjustments import read_adjustments
from course_staff.reporting.gradebook import Gradebook
from course_staff.reporting.pages import write_feedback, write_report
from course_staff.reporting.scripts import concerns, make_scripts

_NOTES_PRINTED = 10


def grade(
    download: Path,
    out: Path,
    *,
    asked_for: list[Week],
    seed: int | None,
    seconds: float,
    confined: bool,
    gradebook_file: Path | None,
    column: str | None,
) -> bool:
    """Returns False if the grader itself failed on any submission."""
    if sys.platform == "win32":
        raise StaffError("Grading does not run on Windows itself. Use WSL 2 or a container.")
    if download.resolve().is_relative_to(out.resolve()):
        raise StaffError("--out must not hold the submissions. Choose a folder of its own.")
    weeks = asked_for or all_weeks()
    submissions, ignored = collect(download, weeks, skip=out)
    if not submissions:
        raise StaffError(f"There are no files to grade in {download}.")

    # Everything that an instructor can get wrong is read before the slow part.
    earlier_seed = results.check_replaceable(out, submissions)
    gradebook = None
    if gradebook_file:
        found = {item.week for item in submissions if item.week and item.status == "graded"}
        if len(found) > 1 and not asked_for:
            numbers = ", ".join(str(number) for number in sorted(week.number for week in found))
            raise StaffError(f"The files cover weeks {numbers}. Say with --weeks which to upload.")
        gradebook = Gradebook(gradebook_file, column, asked_for or list(found))
    out.mkdir(parents=True, exist_ok=True)
    with _only_run_in(out):
        adjustments = read_adjustments(out / "adjustments.csv", submissions, weeks)
        journal = Journal(out / ".journal", seed, earlier_seed, f"{seconds} {confined}")
        chosen = [item for item in submissions if item.status == "graded"]
        for submission in chosen:
            submission.marks = journal.recall(submission) or {}
        waiting = [submission for submission in chosen if not submission.marks]
        marked = mark_all(
            waiting,
            seed=journal.seed,
            seconds=seconds,
            download=download,
            out=out,
            confined=confined,
        )
        with closing(marked), Progress(console=Console(stderr=True), transient=True) as progress:
            for submission in progress.track(marked, len(waiting), description="Grading"):
                if submission.marks:
                    journal.record(submission)

        scripts = make_scripts(submissions, adjustments)
        to_look_at = concerns(submissions, scripts)
        filled = out / "gradebook-filled.csv"
        if not gradebook:
            filled.unlink(missing_ok=True)  # Its marks may be out of date now.
        notes = gradebook.write_filled(scripts, filled) if gradebook else []
        results.write_results(out, journal.seed, submissions, scripts, ignored)
        results.write_grades(out, submissions, scripts)
        pages = write_feedback(out / "feedback", scripts)
        write_report(out / "report.html", scripts, pages, to_look_at, notes)

    graded = sum(item.status == "graded" for item in submissions)
    print(f"Graded {graded} ({len(chosen) - len(waiting)} unchanged) with seed {journal.seed}.")
    for line in notes[:_NOTES_PRINTED]:
        print("".join(char if char.isprintable() else "?" for char in line))
    if notes[_NOTES_PRINTED:]:
        print(f"The report lists {len(notes) - _NOTES_PRINTED} more notes on the gradebook.")
    print(f"{len(to_look_at)} to look at. Open {out / 'report.html'}")
    if graded < len(chosen):
        print(f"The grader failed on {len(chosen) - graded}. They have no marks yet: run it again.")
    return graded == len(chosen)


@contextmanager
def _only_run_in(out: Path) -> Iterator[None]:
    import fcntl

    with (out / ".journal").open("a") as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            raise StaffError(f"Another run is grading into {out}.") from None
        yield
