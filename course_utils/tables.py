"""Read a CSV file as spreadsheets really save it, and remember how, to write it back alike."""

import csv
import io
import re
import unicodedata
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

MAX_BYTES = 50_000_000
_ENCODINGS = ["utf_8", "utf_16", "cp1252"]
# A cell such as 1,5 beside a semicolon or a tab is no sign that commas separate the cells.
_DECIMAL_COMMA = re.compile(r"(?<=[;\t])-?\d+,\d+(?=[;\t\r\n])|^-?\d+,\d+(?=[;\t])", re.MULTILINE)


class TableError(ValueError):
    """The file cannot be used. The message names the cause."""


@dataclass
class Table:
    rows: list[list[str]]  # All of them, titles and empty rows included.
    lines: list[int]  # The line on which each row starts.
    separator: str
    encoding: str
    newline: str

    def to_bytes(self) -> bytes:
        text = io.StringIO()
        csv.writer(text, delimiter=self.separator, lineterminator=self.newline).writerows(self.rows)
        return text.getvalue().encode(self.encoding, errors="replace")


def read_table(path: Path) -> Table:
    from charset_normalizer import from_bytes  # Here, so that `import course_utils` stays quick.

    if path.stat().st_size > MAX_BYTES:
        raise TableError(f"{path.name} is larger than the limit of {MAX_BYTES // 10**6} MB.")
    matches = from_bytes(path.read_bytes(), cp_isolation=_ENCODINGS, threshold=1)
    # Not `best()`: on a short file it can rank cp1252 above valid UTF-8.
    match = min(matches, key=lambda match: _ENCODINGS.index(match.encoding), default=None)
    if match is None or "\0" in (text := str(match)):
        raise TableError(f"{path.name} is not a text file. Save it as CSV (UTF-8).")
    try:
        separator = max("\t;|,", key=lambda candidate: _regularity(text, candidate))
        reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator)
        rows, ends = [], [0]
        for row in reader:
            rows.append(row)
            ends.append(reader.line_num)
    except csv.Error as error:
        raise TableError(f"{path.name} is not a CSV file: {error}.") from None
    encoding = "utf_8_sig" if match.bom and match.encoding == "utf_8" else match.encoding
    newline = "\r\n" if "\r\n" in text else "\n"
    return Table(rows, [end + 1 for end in ends[:-1]], separator, encoding, newline)


def folded(text: str) -> str:
    """Text as it is compared: letter case and spacing do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def _regularity(text: str, separator: str) -> tuple[float, int]:
    """What share of the first rows this separator splits, and how many into equal widths."""
    sample = _DECIMAL_COMMA.sub("0", text[:100_000])
    rows = list(filter(None, csv.reader(io.StringIO(sample, newline=""), delimiter=separator)))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    return widths.total() / max(len(rows), 1), max(widths.values(), default=0)
