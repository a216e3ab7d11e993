"""Mark one submission: run each definition of each answer in the sandbox, and keep the best."""

import re
import signal
from collections.abc import Iterator
from dataclasses import replace

from course_staff.grading.key import Key
from course_staff.grading.marks import Mark
from course_staff.grading.plan import Program, Step
from course_staff.grading.statements import Statement
from course_staff.intake.contents import Work
from course_staff.sandbox.client import Sandbox
from course_staff.sandbox.watch import Died, SandboxFault, Stopped, TimedOut
from course_utils.judging.calling import Outcome

MAX_DEFINITIONS = 30
MAX_STOPS = 3  # For each exercise. Each can cost a full time limit.
STATEMENT_TIME_FACTOR = 3
_MAX_CODE_SHOWN = 6000


def mark_work(work: Work, keys: list[Key], sandbox: Sandbox) -> dict[str, Mark]:
    marker = _Marker(Program(work.code), sandbox)
    marks = {key.task.name: marker.best_mark(key) for key in keys}
    for name in work.in_markdown & marks.keys():
        if marks[name].status == "not_attempted":
            message = "The function is in a text cell, where it cannot run."
            marks[name] = replace(marks[name], message=message, flag=message)
    return marks


class _Marker:
    def __init__(self, program: Program, sandbox: Sandbox) -> None:
        self._program, self._sandbox = program, sandbox
        # Statements that hung or crashed their process once are left out from then on.
        self._fatal: dict[Statement, Mark] = {}
        self._stops = 0

    def best_mark(self, key: Key) -> Mark:
        self._stops = 0
        best = key.mark("not_attempted", f"There is no function called `{key.task.name}`.")
        for tried, mark in enumerate(self._marks(key)):
            if not tried or _merit(mark) > _merit(best):
                best = mark
            if best.status == "passed":
                break
        if self._stops >= MAX_STOPS and best.status != "passed":
            best = replace(best, flag=f"Marking gave up after {MAX_STOPS} hangs or crashes.")
        return best

    def _marks(self, key: Key) -> Iterator[Mark]:
        seen = set()
        for place in self._program.definitions(key.task.name):
            definition = self._program.statements[place]
            steps = self._program.steps(key.task.name, place)
            signature = tuple(step and step.text for step in steps)
            if signature not in seen and self._stops < MAX_STOPS:
                seen.add(signature)
                if mark := self._try_definition(key, definition, steps):
                    yield replace(mark, code=_code_shown(definition, steps))
            if len(seen) == MAX_DEFINITIONS:
                break

    def _try_definition(self, key: Key, definition: Statement, steps: list[Step]) -> Mark | None:
        if definition.syntax_error:
            return key.mark_crash(definition.syntax_error)
        marks: list[Mark] = []
        faults = {step: key.mark_crash(step.syntax_error) for step in steps
                  if step and step.syntax_error}  # fmt: skip
        while self._stops < MAX_STOPS:
            runnable = [step for step in steps if not step or step.code and step not in self._fatal]
            if self._run(key, runnable, marks, faults):
                break
        faults |= {step: self._fatal[step] for step in steps if step and step in self._fatal}
        if not marks:
            # An assignment such as `mse = mse(y, p)` is no answer, whether it runs or not.
            gave_up = self._stops >= MAX_STOPS
            causes = [faults[step] for step in faults if gave_up or step is definition]
            return causes[-1] if causes and key.task.name not in definition.reads else None
        best = max(reversed(marks), key=_merit)
        if best.status == "error":
            used = definition.reads | set(re.findall(r"name '(\w+)'", best.message))
            for statement, fault in faults.items():
                if names := sorted(statement.binds & used):
                    cause = f"The code that defines `{names[0]}` failed earlier. {fault.message}"
                    return replace(best, message=f"{best.message} {cause}", flag=fault.flag)
        return best

    def _run(
        self, key: Key, steps: list[Step], marks: list[Mark], faults: dict[Statement, Mark]
    ) -> bool:
        """Add to `marks` and `faults`. Returns False if a statement must be left out first."""
        statements = [step for step in steps if step]
        job = key.job | {
            "steps": [step and step.code for step in steps],
            "sources": {step.code.co_filename: step.cell for step in statements if step.code},
        }
        imports = {name for statement in statements for name in statement.imports}
        step: Step = None
        try:
            with self._sandbox.run(job, imports) as worker:
                for step in steps:
                    if step:
                        outcome = worker.reply(key.seconds * STATEMENT_TIME_FACTOR)
                        if "error" in outcome:
                            faults[step] = key.mark_crash(outcome)
                        continue
                    outcomes: list[Outcome] = [worker.reply(key.seconds) for _ in key.task.cases]
                    if all(outcomes):
                        marks.append(key.mark_outcomes(outcomes))
                        if marks[-1].status == "passed":
                            break
        except Stopped as stop:
            self._stops += 1
            reason = _cause_of_death(worker.exit_code) if isinstance(stop, Died) else str(stop)
            mark = key.mark("timeout" if isinstance(stop, TimedOut) else "error", reason, reason)
            if step:
                self._fatal[step] = mark
                return False
            marks.append(mark)
        return True


def _merit(mark: Mark) -> tuple[int, bool]:
    return mark.points, mark.status != "not_attempted"


def _cause_of_death(exit_code: int) -> str:
    if exit_code == -signal.SIGKILL:  # Confined code cannot send this, so the system did.
        raise SandboxFault("the system killed a worker, perhaps for lack of memory")
    if exit_code < 0:
        return f"It crashes Python ({signal.strsignal(-exit_code)})."
    return "It makes Python exit."


def _code_shown(definition: Statement, steps: list[Step]) -> str:
    """The answer, after the functions that it calls directly."""
    helpers = [
        step.text
        for step in steps
        if step and step is not definition and step.kind == "def" and step.binds & definition.reads
    ]
    return "\n\n".join([*helpers, definition.text])[-_MAX_CODE_SHOWN:]
