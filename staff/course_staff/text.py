"""Small helpers for text that people typed, and for writing files whole."""

import unicodedata
from pathlib import Path


def folded(text: str) -> str:
    """Text as it is compared: letter case and spacing do not count."""
    return " ".join(unicodedata.normalize("NFKC", text).casefold().split())


def write_atomically(path: Path, content: str | bytes) -> None:
    """A reader, or a run that is killed, sees the old file or the new one."""
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    partial.replace(path)
