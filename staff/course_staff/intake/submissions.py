"""Account for every file in a download, and choose one attempt for each student and week."""

import re
from collections import defaultdict
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from course_staff.course import Week
from course_staff.grading.marks import Mark
from course_staff.intake.contents import Unreadable, Work, read_work
from course_staff.intake.files import list_files
from course_staff.intake.names import Student, find_senders, is_record

State = Literal["graded", "superseded", "other_week", "unreadable", "grader_error"]
_MAY_BE_WORK = (".ipynb", ".zip", ".pdf", ".html", ".docx", ".rar", ".7z", ".gz")


@dataclass
class Submission:
    student: Student
    file: str
    late: bool
    status: State
    message: str = ""
    week: Week | None = None
    work: Work | None = None
    marks: dict[str, Mark] = field(default_factory=dict)


def collect(download: Path, weeks: list[Week], skip: Path) -> tuple[list[Submission], list[str]]:
    """The submissions, of which those to be marked have the status "graded", and the litter."""
    ignored, records = [], {}
    read: list[tuple[str, str, Work | str]] = []
    for file in list_files(download, skip):
        if file.litter or is_record(file.path):
            ignored.append(file.path)
            records[file.path] = file.data.decode("utf-8-sig", errors="replace")
            continue
        try:
            read.append((file.path, file.modified, file.problem or read_work(file.path, file.data)))
        except Unreadable as problem:
            read.append((file.path, file.modified, str(problem)))

    senders = find_senders([path for path, _, _ in read], records)
    submissions = []
    attempts = defaultdict[tuple[str, Week], list[tuple[tuple[object, ...], Submission]]](list)
    # One id is one student, even if the spelling of the name changed between attempts.
    known: dict[tuple[str, str], Student] = {}
    for path, modified, work in read:
        sender = senders[path]
        for named in sender.students:
            student = known.setdefault((named.system, named.id or named.name), named)
            if isinstance(work, str):
                submissions.append(Submission(student, path, sender.late, "unreadable", work))
                continue
            for week in work.weeks:
                submission = Submission(student, path, sender.late, "graded", "", week, work)
                submissions.append(submission)
                if week in weeks:
                    recency = (not work.is_blank(week), sender.attempt, modified, _copy(path), path)
                    attempts[student.label, week].append((recency, submission))
                else:
                    submission.status = "other_week"
                    submission.message = f"It is week {week.number}, which was not asked for."
    for rivals in attempts.values():
        _keep_latest([submission for _, submission in sorted(rivals, key=lambda pair: pair[0])])

    # A data file or picture beside a student's notebook is nothing to look into.
    have_work = {item.student for item in submissions if item.work}
    kept = []
    for item in sorted(submissions, key=lambda item: (item.student.label, item.file)):
        if item.work or item.student not in have_work or item.file.lower().endswith(_MAY_BE_WORK):
            kept.append(item)
        else:
            ignored.append(item.file)
    return kept, ignored


def _keep_latest(attempts: list[Submission]) -> None:
    *earlier, latest = attempts
    for submission in earlier:
        submission.status, submission.message = "superseded", f"{latest.file} was graded instead."
    if earlier:
        latest.message = f"Of {len(attempts)} files for this week, this is the latest with answers."


def _copy(path: str) -> int:
    """The 2 in `week3 (2).ipynb`."""
    return int(found[1]) if (found := re.search(r"\((\d{1,4})\)\.\w+$", path)) else 0
