"""Mark one submission: run each definition of each answer in the sandbox, and keep the best."""

import re
import signal
from dataclasses import replace

from course_staff.grading.key import Key
from course_staff.grading.marks import Mark
from course_staff.grading.plan import Program, Step
from course_staff.grading.statements import Statement
from course_staff.intake.contents import Work
from course_staff.sandbox.client import Sandbox
from course_staff.sandbox.watch import Died, SandboxFault, Stopped, TimedOut, Worker

MAX_DEFINITIONS = 50
MAX_STOPS = 5
# Multiples of the time limit for one call.
STATEMENT_TIME = 3
EXERCISE_TIME = 15
_MAX_CODE_SHOWN = 6000

Faults = dict[Statement, Mark]


def mark_work(work: Work, keys: list[Key], sandbox: Sandbox) -> dict[str, Mark]:
    program = Program(work.code)
    fatal: Faults = {}  # A statement that hangs or crashes once is left out from then on.
    marks = {key.task.name: _Marker(key, sandbox, fatal).best_mark(program) for key in keys}
    for name in work.in_markdown & marks.keys():
        if marks[name].status == "not_attempted":
            message = "The function is in a text cell, where it cannot run."
            marks[name] = replace(marks[name], message=message, flag=message)
    return marks


class _Marker:
    """Marks one exercise, within its allowance of time and of hangs and crashes."""

    def __init__(self, key: Key, sandbox: Sandbox, fatal: Faults) -> None:
        self._key, self._sandbox, self._fatal = key, sandbox, fatal
        self._seconds_left = key.seconds * EXERCISE_TIME
        self._stops: list[Mark] = []

    def best_mark(self, program: Program) -> Mark:
        name, marks, tried = self._key.task.name, [], set()
        places = program.definitions(name)
        for place in places[:MAX_DEFINITIONS]:
            definition, steps = program.statements[place], program.steps(name, place)
            if (texts := tuple(step and step.text for step in steps)) in tried:
                continue
            tried.add(texts)
            if mark := self._try_definition(definition, steps):
                marks.append(replace(mark, code=_code_shown(definition, steps)))
                if mark.status == "passed":
                    return marks[-1]
        missing = self._key.mark("not_attempted", f"There is no function called `{name}`.")
        if self._can_go_on() and len(places) <= MAX_DEFINITIONS:
            return max(marks or [missing], key=_merit)
        best = max([*marks, *self._stops] or [missing], key=_merit)
        return replace(best, flag="Marking reached its limit of time, crashes or definitions.")

    def _can_go_on(self) -> bool:
        return self._seconds_left > 0 and len(self._stops) < MAX_STOPS

    def _try_definition(self, definition: Statement, steps: list[Step]) -> Mark | None:
        marks: list[Mark] = []
        faults = {s: self._key.mark_crash(s.syntax_error) for s in steps if s and s.syntax_error}
        finished = definition in faults
        while not finished and self._can_go_on():
            runnable = [step for step in steps if not step or step.code and step not in self._fatal]
            finished = self._run(runnable, marks, faults)
        faults |= {step: self._fatal[step] for step in steps if step and step in self._fatal}
        if not marks:
            # `mse = mse(y, p)` is no answer, whether or not it runs.
            return None if self._key.task.name in definition.reads else faults.get(definition)
        return _with_root_cause(max(reversed(marks), key=_merit), definition, faults)

    def _run(self, steps: list[Step], marks: list[Mark], faults: Faults) -> bool:
        """Add to `marks` and `faults`. Returns False if a statement must be left out first."""
        key, statements = self._key, [step for step in steps if step]
        job = key.job | {
            "steps": [step and step.code for step in steps],
            "sources": {step.code.co_filename: step.cell for step in statements if step.code},
        }
        imports = {name for statement in statements for name in statement.imports}
        step: Step = None
        stop = None
        with self._sandbox.run(job, imports) as worker:
            try:
                for step in steps:
                    if step:
                        outcome = worker.reply(self._allowed(worker, STATEMENT_TIME))
                        if "error" in outcome:
                            faults[step] = key.mark_crash(outcome)
                    elif all(
                        calls := [worker.reply(self._allowed(worker)) for _ in key.task.cases]
                    ):
                        marks.append(key.mark_outcomes(calls))
                        if marks[-1].status == "passed":
                            break
            except Stopped as error:
                stop = error
        self._seconds_left -= worker.seconds_used
        if stop is None:
            return True
        reason = _cause_of_death(worker.exit_code) if isinstance(stop, Died) else str(stop)
        mark = key.mark("timeout" if isinstance(stop, TimedOut) else "error", reason, reason)
        self._stops.append(mark)
        if not step:
            marks.append(mark)
        elif self._seconds_left > 0:  # Otherwise the statement may only have had too little time.
            self._fatal[step] = mark
        return not step

    def _allowed(self, worker: Worker, factor: float = 1) -> float:
        return max(0, min(self._key.seconds * factor, self._seconds_left - worker.seconds_used))


def _merit(mark: Mark) -> tuple[int, bool]:
    return mark.points, mark.status != "not_attempted"


def _with_root_cause(mark: Mark, definition: Statement, faults: Faults) -> Mark:
    """An answer often crashes because a helper or an import failed before it."""
    used = definition.reads | set(re.findall(r"name '(\w+)'", mark.message))
    for statement, fault in faults.items():
        if mark.status == "error" and (names := sorted(statement.binds & used)):
            cause = f"The code that defines `{names[0]}` failed earlier. {fault.message}"
            return replace(mark, message=f"{mark.message} {cause}", flag=fault.flag)
    return mark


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
