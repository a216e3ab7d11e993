"""Mark a class on all cores."""

import os
from collections.abc import Generator
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, closing
from pathlib import Path
from queue import SimpleQueue

from course_staff.grading.key import Key
from course_staff.grading.marking import mark_work
from course_staff.intake.submissions import Submission
from course_staff.sandbox.client import Sandbox
from course_staff.sandbox.probe import require_confinement


def mark_all(
    submissions: list[Submission],
    *,
    seed: int,
    seconds: float,
    download: Path,
    out: Path,
    confined: bool,
) -> Generator[Submission, None, None]:
    """Fill in each submission's marks, and yield it when it is done."""
    if not submissions:
        return
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    with ExitStack() as stack:
        sandboxes = [
            stack.enter_context(closing(Sandbox([download, out, Path.home()], confined)))
            for _ in range(min(cores or 1, len(submissions)))
        ]
        keys = {
            week: [Key(week, exercise, seed, seconds) for exercise in week.exercises]
            for week in {submission.week for submission in submissions}
            if week
        }
        if confined:
            require_confinement(sandboxes[0], download)
        idle = SimpleQueue[Sandbox]()
        for sandbox in sandboxes:
            idle.put(sandbox)

        def mark(submission: Submission) -> Submission:
            assert submission.work and submission.week
            sandbox = idle.get()
            try:
                submission.marks = mark_work(submission.work, keys[submission.week], sandbox)
            except Exception as error:
                submission.status = "grader_error"
                submission.message = f"The grader failed, so run it again: {error!r}"
            finally:
                idle.put(sandbox)
            return submission

        threads = ThreadPoolExecutor(len(sandboxes))
        stack.callback(threads.shutdown, cancel_futures=True)
        for future in as_completed([threads.submit(mark, item) for item in submissions]):
            yield future.result()
