"""Write a file so that a reader, or a run that is killed, sees the old one or the new one."""

from pathlib import Path


def write_atomically(path: Path, content: str | bytes) -> None:
    partial = path.with_name(f".{path.name}.partial")
    partial.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
    partial.replace(path)
