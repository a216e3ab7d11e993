"""Small wrong edits to a function: operators, constants, axes, bounds, terms and transposes."""

import ast
import copy

OPERATORS = {
    ast.Add: [ast.Sub, ast.Mult],
    ast.Sub: [ast.Add],
    ast.Mult: [ast.Div, ast.Add],
    ast.Div: [ast.Mult, ast.FloorDiv],
    ast.FloorDiv: [ast.Div, ast.Mod],
    ast.Mod: [ast.FloorDiv],
    ast.Pow: [ast.Mult],
    ast.MatMult: [ast.Mult],
    ast.BitAnd: [ast.BitOr],
    ast.BitOr: [ast.BitAnd],
    ast.And: [ast.Or],
    ast.Or: [ast.And],
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt, ast.GtE],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt, ast.LtE],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
}
PAIRS = [
    ("mean", "sum"), ("min", "max"), ("argmin", "argmax"), ("minimum", "maximum"),
    ("zeros", "ones"), ("std", "var"), ("exp", "log"), ("any", "all"),
]  # fmt: skip
SWAPS = dict(PAIRS) | {b: a for a, b in PAIRS}
DROPPABLE_CALLS = {"abs", "sqrt", "sign", "exp", "log", "sort"}


def mutants(function):
    """Yield (the changed line, the changed function) for each distinct edit."""
    original = ast.unparse(function).splitlines()
    seen = {tuple(original)}
    for index, node in enumerate(ast.walk(function)):
        for replacement in _edits(node):
            mutant = copy.deepcopy(function)
            target = list(ast.walk(mutant))[index]
            text = ast.unparse(ast.fix_missing_locations(_Swap(target, replacement).visit(mutant)))
            lines = tuple(text.splitlines())
            if lines not in seen:
                seen.add(lines)
                old, new = next(pair for pair in zip(original, lines) if pair[0] != pair[1])
                label = f"drop {old.strip()}" if new.strip() == "pass" else new.strip()
                yield label, ast.parse(text).body[0]


class _Swap(ast.NodeTransformer):
    def __init__(self, target, replacement):
        self.target, self.replacement = target, replacement

    def visit(self, node):
        return self.replacement if node is self.target else self.generic_visit(node)


def _with(node, **fields):
    changed = copy.deepcopy(node)
    vars(changed).update(fields)
    return changed


def _edits(node):
    if isinstance(node, ast.BinOp | ast.AugAssign | ast.BoolOp):
        yield from (_with(node, op=op()) for op in OPERATORS.get(type(node.op), []))
    match node:
        case ast.BinOp(left, _, right):
            yield from (left, right)
            if isinstance(node.op, ast.Sub | ast.Div | ast.MatMult):
                yield _with(node, left=right, right=left)
        case ast.BoolOp(_, values):
            yield from values
        case ast.Compare(_, [op]):
            yield from (_with(node, ops=[new()]) for new in OPERATORS.get(type(op), []))
        case ast.UnaryOp(_, operand) | ast.Attribute(operand, "T"):
            yield operand
        case ast.Constant(bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(int(value) | float(value)):
            yield from (ast.parse(repr(value + step), mode="eval").body for step in (1, -1))
        case ast.Attribute(_, name) if name in SWAPS:
            yield _with(node, attr=SWAPS[name])
        case ast.Name(name, ast.Load()) if name in ("min", "max", "any", "all"):
            yield _with(node, id=SWAPS[name])
        case ast.Slice():
            yield from (_with(node, **{end: None}) for end in ("lower", "upper"))
        case ast.Call(called, arguments, keywords):
            name = getattr(called, "attr", getattr(called, "id", ""))
            if name in DROPPABLE_CALLS and arguments:
                yield arguments[0]
            if name in ("range", "arange"):
                for op in (ast.Add(), ast.Sub()):
                    for at, bound in enumerate(arguments[:2]):
                        moved = ast.BinOp(bound, op, ast.Constant(1))
                        yield _with(node, args=[*arguments[:at], moved, *arguments[at + 1 :]])
            for keyword in keywords:
                yield _with(node, keywords=[other for other in keywords if other is not keyword])
        case ast.AugAssign() | ast.Assign([ast.Subscript()]) | ast.Break():
            yield ast.Pass()
