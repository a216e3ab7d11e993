"""Keep the seed, and each submission's marks as soon as they are known, for the next run."""

import json
import secrets
from contextlib import suppress
from dataclasses import asdict
from hashlib import sha256
from pathlib import Path

import course_utils
from course_staff.grading.marks import MISSING_PACKAGE, Mark
from course_staff.intake.submissions import Submission

_STAFF = Path(__file__).parents[1]


class Journal:
    """Marks are reused only if the code, the seed, the limits, the course and the grader agree."""

    def __init__(self, path: Path, seed: int | None, earlier_seed: int | None, limits: str) -> None:
        self._path = path
        self._marks: dict[str, dict[str, Mark]] = {}
        for line in path.read_bytes().splitlines() if path.exists() else []:
            with suppress(ValueError, KeyError, TypeError):  # A kill can cut the last line short.
                entry = json.loads(line)
                earlier_seed = entry["seed"]
                marks = {name: Mark(**mark) for name, mark in entry["marks"].items()}
                self._marks[entry["key"]] = marks
        choices = (seed, earlier_seed, secrets.randbelow(2**48))
        self.seed = next(choice for choice in choices if choice is not None)
        self._append({"seed": self.seed})

        sources = [*_STAFF.rglob("*.py"), *Path(course_utils.__file__).parent.rglob("*.py")]
        version = sha256(b"".join(path.read_bytes() for path in sorted(sources))).hexdigest()
        self._context = [self.seed, limits, version]

    def recall(self, submission: Submission) -> dict[str, Mark] | None:
        return self._marks.get(self._key(submission))

    def record(self, submission: Submission) -> None:
        marks = {name: asdict(mark) for name, mark in submission.marks.items()}
        # A mark that rests on a missing package should change once it is installed.
        if all(mark.flag != MISSING_PACKAGE for mark in submission.marks.values()):
            self._append({"seed": self.seed, "key": self._key(submission), "marks": marks})

    def _key(self, submission: Submission) -> str:
        assert submission.work and submission.week
        work = [submission.work.code, sorted(submission.work.in_markdown)]
        facts = [*self._context, submission.student.label, submission.week.name, work]
        return sha256(json.dumps(facts).encode()).hexdigest()

    def _append(self, entry: dict[str, object]) -> None:
        with self._path.open("a", encoding="utf-8") as file:
            file.write("\n" + json.dumps(entry))
