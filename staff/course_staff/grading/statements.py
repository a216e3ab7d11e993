"""Cut a cell into top-level statements, and note which names each one reads and binds.

Nothing here runs the code.
"""

import __future__

import ast
import dis
import re
import warnings
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from threading import Lock
from types import CodeType
from zlib import crc32

from course_utils.judging.calling import Outcome

_FLAGS = __future__.annotations.compiler_flag | ast.PyCF_ALLOW_TOP_LEVEL_AWAIT
_MAX_SYNTAX_ERRORS = 25
_TOO_COMPLEX = (ValueError, RecursionError, MemoryError, OverflowError)
_MAGICS_AROUND_CODE = ("time", "capture", "prun")
# Statements that mention these may have an effect that no name shows.
_HIDDEN_EFFECTS = {
    "dump", "exec", "globals", "save", "savetxt", "savez", "setattr", "setrecursionlimit",
    "to_csv", "write", "write_text",
}  # fmt: skip
_parsing = Lock()  # Warning filters are global, and Python 3.11's parser is not safe in threads.


@dataclass(frozen=True, eq=False)
class Statement:
    text: str
    cell: str
    binds: frozenset[str]
    reads: frozenset[str] = frozenset()
    imports: frozenset[str] = frozenset()
    kind: str = "other"  # Or "def", or "import".
    always_needed: bool = False
    code: CodeType | None = None
    syntax_error: Outcome | None = None


@lru_cache(maxsize=2048)
def statements(cell: str) -> list[Statement]:
    """A syntax error costs only the block that holds it."""
    with _parsing, warnings.catch_warnings(action="ignore"):
        try:
            return list(_statements(cell))
        except (SyntaxError, *_TOO_COMPLEX) as error:
            return [_broken(cell, cell, f"the cell cannot be read ({type(error).__name__})", "")]


def _statements(cell: str, depth: int = 0) -> Iterator[Statement]:
    lines = (_without_magics(cell) if _syntax_error(cell) else cell).split("\n")
    for _ in range(_MAX_SYNTAX_ERRORS):
        if not (error := _syntax_error("\n".join(lines))):
            break
        at = min(error.lineno or 1, len(lines)) - 1
        start, end = _block_around(lines, at)
        where = f"line {at + 1}: {lines[at].strip()[:200]}"
        yield _broken("\n".join(lines[start:end]), cell, error.msg, where)
        lines[start:end] = [""] * (end - start)
    source = "\n".join(lines)
    for node in ast.parse(source).body:
        if (inner := _code_in_magic(node)) is not None and depth < 3:
            yield from _statements(inner, depth + 1)
        else:
            yield _statement(node, source, lines)


def _syntax_error(source: str) -> SyntaxError | None:
    try:
        compile(source, "cell", "exec", _FLAGS, dont_inherit=True)
    except SyntaxError as error:
        return error
    return None


def _without_magics(cell: str) -> str:
    """IPython rewrites `%time` and `!ls` as calls, and forgives an indented cell."""
    if not re.search(r"^\s*[%!?]|=\s*[%!]|\?\s*$|\A\s*[ \t]|^>>>", cell, re.MULTILINE):
        return cell  # Importing IPython takes as long as grading 20 notebooks.
    from IPython.core.inputtransformer2 import TransformerManager

    try:
        return TransformerManager().transform_cell(cell)
    except Exception:  # Its tokeniser can fail in many ways on broken code.
        return cell


def _block_around(lines: list[str], at: int) -> tuple[int, int]:
    """A block starts in the margin, at a definition or an import, or after an empty line."""
    starts = [
        index
        for index, line in enumerate(lines)
        if re.match(r"def |import |from ", line)
        or (re.match(r"(?!return\b)[^\s#]", line) and not lines[index - 1].strip())
    ]
    start = max((index for index in starts if index <= at), default=0)
    return start, min((index for index in starts if index > at), default=len(lines))


def _code_in_magic(node: ast.stmt) -> str | None:
    """The Python that a magic would have run. Other magics do nothing when graded."""
    match node:
        case ast.Expr(ast.Call(ast.Attribute(_, "run_cell_magic" | "run_line_magic"), parts)):
            name, *texts = [str(getattr(part, "value", "")) for part in parts] or [""]
            if name in _MAGICS_AROUND_CODE and texts:
                return texts[-1]
            if name in ("writefile", "file") and len(texts) == 2 and texts[0].split():
                path = texts[0].split()[-1]
                return f"__import__('pathlib').Path({path!r}).write_text({texts[1]!r})"
    return None


def _statement(node: ast.stmt, source: str, lines: list[str]) -> Statement:
    filename = f"cell-{crc32(source.encode())}"
    code = compile(ast.Module([node], []), filename, "exec", _FLAGS, dont_inherit=True)
    reads, binds, imports, mentioned = set(), set(), set(), set[str]()
    for block in _code_blocks(code):
        mentioned.update(block.co_names)
        for step in dis.get_instructions(block):
            if step.opname in ("LOAD_NAME", "LOAD_GLOBAL"):
                reads.add(step.argval)
            elif step.opname == "IMPORT_NAME":
                imports.add(step.argval.partition(".")[0])
            elif step.opname == "STORE_GLOBAL" or (step.opname == "STORE_NAME" and block is code):
                binds.add(step.argval)
    kind = "other"
    if isinstance(node, ast.FunctionDef):
        kind = "def"
    elif isinstance(node, ast.Import | ast.ImportFrom):
        kind = "import"
    else:
        binds.update(_assigned_into(node))
    text = "\n".join(lines[node.lineno - 1 : node.end_lineno])
    hidden = "import *" in text or "sys.path" in text
    hidden |= kind != "def" and not mentioned.isdisjoint(_HIDDEN_EFFECTS)
    names = frozenset(binds), frozenset(reads), frozenset(imports)
    return Statement(text, source, *names, kind, hidden, code)


def _code_blocks(code: CodeType) -> Iterator[CodeType]:
    yield code
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _code_blocks(constant)


def _assigned_into(node: ast.stmt) -> Iterator[str]:
    """The `table` in `table[0].size = 1`."""
    for part in ast.walk(node):
        if isinstance(part, ast.Attribute | ast.Subscript) and isinstance(part.ctx, ast.Store):
            root: ast.expr = part
            while isinstance(root, ast.Attribute | ast.Subscript):
                root = root.value
            if isinstance(root, ast.Name):
                yield root.id


def _broken(text: str, cell: str, problem: str, line: str) -> Statement:
    found = re.findall(r"^[ \t]*def[ \t]+(\w+)|^(\w+)[ \t]*=", text, re.MULTILINE)
    binds = frozenset(function or variable for function, variable in found)
    error = {"error": "SyntaxError", "text": problem, "line": line}
    return Statement(text.strip("\n"), cell, binds, kind="def", syntax_error=error)
