"""Choose the statements that one definition of an answer needs, and when to call it.

Most of a notebook loads data and draws pictures that no answer uses. Leaving that out is what
makes grading fast, and what keeps a fault in one cell away from the other exercises.
"""

from collections import defaultdict
from collections.abc import Iterable

from course_staff.grading.statements import Statement, statements

Step = Statement | None  # None calls the answer.

_SEE_EVERYTHING = {"eval", "exec", "globals", "vars", "__main__"}


class Program:
    """A notebook's statements in order, indexed by the names that they bind or may change."""

    def __init__(self, cells: list[str]) -> None:
        pairs = [(index, item) for index, cell in enumerate(cells) for item in statements(cell)]
        self._cell_of = [index for index, _ in pairs]
        self.statements = [item for _, item in pairs]
        self._binders = defaultdict[str, list[int]](list)
        self._readers = defaultdict[str, list[int]](list)
        for at, statement in enumerate(self.statements):
            for name in statement.binds:
                self._binders[name].append(at)
            for name in statement.reads:
                self._readers[name].append(at)
        # Names that may hold something that changes, unlike a module or a function.
        self._variables = {
            name
            for item in self.statements
            for name in item.binds
            if item.kind == "other" or (item.kind == "def" and f"def {name}" not in item.text)
        }
        self._always = [at for at, item in enumerate(self.statements) if item.always_needed]

    def definitions(self, name: str) -> list[int]:
        """Where `name` is bound, likeliest first: `def` before assignment, late before early."""
        places = self._binders.get(name, [])
        return sorted(places, key=lambda at: (self.statements[at].kind != "def", -at))

    def steps(self, name: str, definition: int) -> list[Step]:
        """Call the answer once it is defined, after its cell, and at the end."""
        others = {at for at in self._binders[name] if at > definition}
        chosen = sorted(self._needed(definition, others))
        own_cell = max(at for at in chosen if self._cell_of[at] <= self._cell_of[definition])
        steps: list[Step] = []
        for at in chosen:
            steps.append(self.statements[at])
            if at in (definition, own_cell, chosen[-1]):
                steps.append(None)
        return steps

    def _needed(self, definition: int, excluded: set[int]) -> set[int]:
        chosen: set[int] = set()
        seen: set[str] = set()
        touched: set[str] = set()
        waiting = [definition, *self._always]
        while waiting:
            at = waiting.pop()
            if at in chosen or at in excluded:
                continue
            chosen.add(at)
            statement = self.statements[at]
            if (statement.reads | statement.imports) & _SEE_EVERYTHING and statement.kind == "def":
                return set(range(len(self.statements))) - excluded
            for name in statement.reads - seen:
                seen.add(name)
                waiting += self._binders.get(name, [])
            # `alias = data` makes `alias` another way to change what the answer uses.
            variables = statement.reads & self._variables
            aliases = statement.binds if variables and statement.kind == "other" else ()
            waiting += self._may_change([*variables, *aliases], touched)
        return chosen

    def _may_change(self, names: Iterable[str], touched: set[str]) -> list[int]:
        """The statements that mention these variables, directly or by calling a function."""
        found, waiting = [], list(names)
        while waiting:
            if (name := waiting.pop()) in touched:
                continue
            touched.add(name)
            for at in self._readers.get(name, []) + self._binders.get(name, []):
                if self.statements[at].kind == "def":
                    waiting += self.statements[at].binds
                else:
                    found.append(at)
        return found
