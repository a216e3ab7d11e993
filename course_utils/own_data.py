"""Turn a student's own CSV file into features and a label, or say what is unclear in it."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from course_utils.tables import Table, TableError, folded, read_table

if TYPE_CHECKING:
    from pandas import DataFrame, Series

_MISSING = {"", "na", "n/a", "#n/a", "nan", "null", "-", "?"}
_TOTALS = {"total", "totals", "grand total", "sum", "mean", "average"}
# What a number looks like with each decimal mark. The other mark may group its thousands.
_NUMBER = {
    mark: re.compile(
        rf"[-+]?(?=[{mark}]?\d)"
        rf"([1-9]\d?\d?(?P<gap>[{other}\s'’])\d{{3}}((?P=gap)\d{{3}})*|\d*)"
        rf"([{mark}]\d*)?([eE][-+]?\d+)?"
    )
    for mark, other in (".,", ",.")
}


class Cell(NamedTuple):
    line: int
    column: str
    text: str

    def error(self, problem: str) -> TableError:
        return TableError(f"Line {self.line}, column {self.column!r}: {self.text[:60]!r} {problem}")


def from_csv(
    path: str | Path,
    label: str,
    *,
    text: Sequence[str] = (),
    ignore: Sequence[str] = (),
    decimal: str | None = None,
) -> tuple[DataFrame, Series]:
    """Read your own CSV file, print what was found, and return the features X and the label y.

    Each column becomes floats or text, with NaN for an empty cell. Rows with no label are left
    out. Names match in any letter case. Anything unclear stops with its line and a remedy.

    label: the name of the column to predict.
    text: columns to read as categories exactly as typed, even numbers such as postcodes.
    ignore: columns to leave out.
    decimal: "." or ",". Needed only if the file does not settle what 1.234 or 1,234 means.
    """
    import pandas  # Here, so that `import course_utils` stays quick.

    path = Path(path).expanduser()
    if not path.is_file():
        raise TableError(f"There is no file {path.absolute()}. Check its name and its folder.")
    if decimal not in (None, *_NUMBER):
        raise TableError(f'decimal must be "." or ",", not {decimal!r}.')
    columns = _columns(read_table(path), label)
    (label,), text, ignore = (_spelled(names, list(columns)) for names in (label, text, ignore))
    columns = {name: cells for name, cells in columns.items() if name not in ignore}
    if label not in columns or len(columns) < 2:
        raise TableError("Keep the label and at least one other column out of `ignore`.")

    numeric = [name for name in columns if name not in text and _holds_numbers(columns[name])]
    mark = decimal or _decimal_mark([cell for name in numeric for cell in columns[name]])
    for name in columns:
        if name not in numeric and name not in text:
            _check_categories(columns[name], is_label=name == label)
    table = pandas.DataFrame(
        {
            name: pandas.Series([_number(cell, mark) for cell in cells], dtype=float)
            if name in numeric
            else pandas.Series([cell.text or math.nan for cell in cells], dtype=object)
            for name, cells in columns.items()
        }
    )
    kept = table.dropna(subset=label).dropna(axis=1, how="all").reset_index(drop=True)
    if kept.shape[1] < 2:
        raise TableError(f"No row has both a value for {label!r} and a feature. Fill some in.")
    print(f"Read {len(kept)} rows, and left out {len(table) - len(kept)} with no label.")
    for kind, names in [
        ("Numbers", [name for name in kept if name in numeric]),
        ("Text", [name for name in kept if name not in numeric]),
        ("Empty, so left out", [name for name in table if name not in kept]),
    ]:
        if names:
            print(f"{kind}: {', '.join(names)}")
    return kept.drop(columns=label), kept[label]


def _spelled(wanted: str | Sequence[str], names: list[str]) -> list[str]:
    """The wanted columns, as the file spells them."""
    spelling = {folded(name): name for name in names}
    try:
        return [
            spelling[folded(name)] for name in ([wanted] if isinstance(wanted, str) else wanted)
        ]
    except KeyError as error:
        raise TableError(f"No column is called {error}. Choose from {names[:40]}.") from None


def _columns(table: Table, label: str) -> dict[str, list[Cell]]:
    """The cells under each name. The header is the first row with the label and something else."""
    stripped = ([unicodedata.normalize("NFC", cell.strip()) for cell in row] for row in table.rows)
    rows = [(line, row) for line, row in zip(table.lines, stripped) if any(row)]
    filled = [[cell for cell in row if cell] for _, row in rows]
    headers = (i for i, row in enumerate(filled) if row[1:] and folded(label) in map(folded, row))
    if (start := next(headers, None)) is None:
        raise TableError(
            f"No header has {label!r} beside another column. Choose a label from "
            f"{max(filled, key=len, default=[])[:40]}, or add a row of column names."
        )
    (top, header), *body = rows[start:]
    keys = [folded(name) for name in filled[start]]
    for name in filled[start]:
        if keys.count(folded(name)) > 1:
            raise TableError(f"Line {top}: two columns are called {name!r}. Rename one.")

    columns: dict[str, list[Cell]] = {name: [] for name in filled[start]}
    for line, row in body:
        if len(row) != len(header):
            raise TableError(
                f"Line {line}: {table.separator.join(row)[:60]!r} has {len(row)} cells, but the "
                f"header on line {top} has {len(header)}. Delete the line if it is a note. "
                f"Otherwise match the header, and quote any cell that holds {table.separator!r}."
            )
        for place, (name, text) in enumerate(zip(header, row), 1):
            cell = Cell(line, name or str(place), text)
            if text and not name:
                raise cell.error(f"has no name above it on line {top}. Name or delete the column.")
            if "\n" in text and text.count(table.separator) >= len(header) - 1:
                raise cell.error("seems to run into the next row. Close or remove its quote.")
            if name:
                columns[name].append(cell)
    if body and folded(filled[-1][0]).rstrip(":") in _TOTALS:
        first = [next(filter(None, row)) for _, row in body]
        if first.count(first[-1]) == 1:
            raise TableError(
                f"Line {body[-1][0]}: {first[-1]!r} looks like a summary of the rows above. "
                "Delete the line, or move it up if it is an ordinary row."
            )
    return columns


def _check_categories(cells: list[Cell], is_label: bool) -> None:
    """Stop at text that would quietly become a category of its own."""
    spellings: dict[str, Cell] = {}
    for cell in (cell for cell in cells if cell.text):
        as_typed = f"or pass text=[{cell.column!r}] to keep it as typed."
        if is_label and folded(cell.text) in _MISSING:
            raise cell.error(f"may mean that the label is missing. Empty the cell, {as_typed}")
        first = spellings.setdefault(folded(cell.text).rstrip("."), cell)
        if first.text != cell.text:
            raise cell.error(f"is {first.text!r} on line {first.line}. Make them agree, {as_typed}")


def _readings(text: str) -> dict[str, float]:
    """The text's value with each decimal mark under which it is a number."""
    text = text.replace("−", "-")
    return {
        mark: float(re.sub(rf"[^-+\deE{mark}]", "", text).replace(mark, "."))
        for mark, pattern in _NUMBER.items()
        if pattern.fullmatch(text)
    }


def _holds_numbers(cells: list[Cell]) -> bool:
    """Dates and amounts such as 12 kg count, so that they are queried and not made categories."""
    texts = [cell.text for cell in cells if folded(cell.text) not in _MISSING]
    begin_with_digit = sum(bool(re.match(r"\W*\d", text)) for text in texts)
    return any(map(_readings, texts)) or begin_with_digit > len(texts) / 2


def _decimal_mark(cells: list[Cell]) -> str:
    """The mark that the first clear cell uses. Reading 1.234 as a thousand is never a guess."""
    readings = [(cell, _readings(cell.text)) for cell in cells]
    mark = next((min(values) for _, values in readings if len(values) == 1), "")
    for cell, values in readings:
        if len(set(values.values())) == 2 and not (mark and mark in cell.text):
            raise cell.error(
                f"could be {values['.']:g} or {values[',']:g}. "
                'Pass decimal="." for the first, or decimal="," for the second.'
            )
    return mark or "."


def _number(cell: Cell, mark: str) -> float:
    if folded(cell.text) in _MISSING:
        return math.nan
    values = _readings(cell.text)
    if values and mark not in values:
        raise cell.error(f"does not use the decimal mark {mark!r}. Use one mark in the whole file.")
    if not values or math.isinf(values[mark]):
        raise cell.error(
            f"is not a plain number. Correct or empty the cell, or pass text=[{cell.column!r}] if "
            f"the column holds categories, or ignore=[{cell.column!r}] to leave it out."
        )
    return values[mark]
