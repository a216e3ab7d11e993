"""A script is one student's marked work for one week, with the instructor's adjustments."""

from dataclasses import dataclass

from course_staff.course import Week
from course_staff.grading.marks import Mark
from course_staff.intake.names import Student
from course_staff.intake.submissions import Submission
from course_staff.reporting.adjustments import Adjustment


@dataclass(frozen=True)
class Script:
    student: Student
    week: Week
    submission: Submission | None  # None if the instructor alone gave the marks.
    adjustments: dict[str, Adjustment]
    counted: dict[str, int]  # The most that each item in the total can earn.

    @property
    def marks(self) -> dict[str, Mark]:
        return self.submission.marks if self.submission else {}

    def points_for(self, item: str) -> float | None:
        if item in self.adjustments and self.adjustments[item].points is not None:
            return self.adjustments[item].points
        return self.marks[item].points if item in self.marks else None

    def comment_on(self, item: str) -> str:
        return self.adjustments[item].comment if item in self.adjustments else ""

    def written_answer(self, name: str) -> str:
        work = self.submission and self.submission.work
        return work.written.get(name, "") if work else ""

    @property
    def points(self) -> float:
        return round(sum(self.points_for(item) or 0 for item in self.counted), 6)

    @property
    def max_points(self) -> int:
        return sum(self.counted.values())


def make_scripts(submissions: list[Submission], adjustments: list[Adjustment]) -> list[Script]:
    """A written question joins everybody's total once the instructor has marked it for anybody."""
    marked = {item.item for item in adjustments if item.points is not None}
    scripts: dict[tuple[Student, Week], Script] = {}

    def add(student: Student, week: Week, submission: Submission | None) -> Script:
        counted = {name: most for name, most in week.points.items() if name in week.names | marked}
        return scripts.setdefault((student, week), Script(student, week, submission, {}, counted))

    failed = {(item.student, item.week) for item in submissions if item.status == "grader_error"}
    for submission in submissions:
        if submission.status == "graded" and submission.week:
            add(submission.student, submission.week, submission)
    for item in adjustments:
        place = (item.student, item.week)
        # A comment alone must not turn "no marks" into a zero.
        if place in scripts or (item.points is not None and place not in failed):
            add(*place, None).adjustments[item.item] = item
    return sorted(scripts.values(), key=lambda script: (script.student.label, script.week.number))


def concerns(submissions: list[Submission], scripts: list[Script]) -> list[tuple[str, str, str]]:
    """(student, where, why) for everything that a person should look at."""
    found = [
        (item.student.label, item.file, item.message)
        for item in submissions
        if item.message and item.status != "superseded"
    ]
    for script in scripts:
        label = script.student.label
        for name, mark in script.marks.items():
            if mark.flag and name not in script.adjustments:
                found.append((label, name, mark.flag))
        for name in script.counted.keys() - script.week.names:
            if script.written_answer(name) and script.points_for(name) is None:
                found.append((label, name, "This answer is not marked yet, and counts as 0."))
    return sorted(found)
