"""List every file in a folder or zip. Archives are read in memory, so no path can escape one."""

import io
import os
import zipfile
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import IO

from course_staff.errors import StaffError

MB = 10**6
MAX_FILE_BYTES = 100 * MB
MAX_NESTING = 3
# (files, unpacked bytes), for the whole download and for one archive inside it.
DOWNLOAD_LIMITS = (100_000, 50_000 * MB)
INNER_LIMITS = (10_000, 2_000 * MB)

_LITTER = {
    "__macosx", "__pycache__", "course_utils", "desktop.ini", "site-packages", "thumbs.db", "venv",
    ".ds_store", ".git", ".ipynb_checkpoints", ".pytest_cache", ".venv", ".virtual_documents",
    "worked-solutions",
}  # fmt: skip
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError, OSError)


@dataclass(frozen=True)
class File:
    path: str  # Below the download, with an archive counted as a folder.
    data: bytes = b""
    modified: str = ""
    problem: str = ""
    litter: bool = False


class _Allowance:
    """What is left of the limits. Nested archives draw on one allowance."""

    def __init__(self, limits: tuple[int, int]) -> None:
        self._limits = limits
        self._files, self._bytes = limits

    def spend(self, files: int, size: int) -> None:
        self._files -= files
        self._bytes -= size
        if self._files < 0 or self._bytes < 0:
            most, size = self._limits
            raise ValueError(f"it holds over {most:,} files or {size // MB:,} MB")


def list_files(download: Path, skip: Path) -> Iterator[File]:
    """Yield one file at a time, so that a large class need not fit in memory."""
    if download.is_dir():
        yield from _in_folder(download, "", skip.resolve(), _Allowance(DOWNLOAD_LIMITS))
    elif download.suffix.lower() == ".zip":
        try:
            yield from _in_zip(download, "", 1, _Allowance(DOWNLOAD_LIMITS))
        except _ZIP_ERRORS as error:
            raise StaffError(f"Cannot open {download}: {error}.") from None
    else:
        yield from _on_disk(download.resolve(), download.name)


def _in_folder(folder: Path, prefix: str, skip: Path, allowance: _Allowance) -> Iterator[File]:
    for entry in sorted(folder.iterdir()):
        path = prefix + os.fsencode(entry.name).decode(errors="replace")
        try:
            allowance.spend(1, 0)
        except ValueError as error:
            raise StaffError(f"Cannot grade this folder: {error}.") from None
        if _is_litter(entry.name):
            yield File(path, litter=True)
        elif entry.is_symlink():
            yield File(path, problem="It is a link, and links are not followed.")
        elif not entry.is_dir():
            yield from _on_disk(entry, path)
        elif entry.resolve() != skip:
            yield from _in_folder(entry, f"{path}/", skip, allowance)


def _on_disk(file: Path, path: str) -> Iterator[File]:
    if not file.is_file():
        yield File(path, problem="It is not an ordinary file.")
        return
    try:
        modified = datetime.fromtimestamp(file.stat().st_mtime).isoformat()
        with file.open("rb") as stream:
            yield from _opened(stream, file.stat().st_size, path, modified, 0, None)
    except OSError as error:
        yield File(path, problem=f"It cannot be read: {error.strerror}.")


def _in_zip(
    source: Path | IO[bytes], prefix: str, depth: int, allowance: _Allowance
) -> Iterator[File]:
    with zipfile.ZipFile(source) as archive:
        members, litter = [], set()
        for member in archive.infolist():
            parts = [
                part for part in _name(member).replace("\\", "/").split("/") if part.strip(".")
            ]
            if junk := [index for index, part in enumerate(parts) if _is_litter(part)]:
                litter.add(prefix + "/".join(parts[: junk[0] + 1]))
            elif parts and not member.filename.endswith(("/", "\\")):
                members.append((prefix + "/".join(parts), member))
        allowance.spend(len(members), sum(member.file_size for _, member in members))
        yield from (File(path, litter=True) for path in sorted(litter))
        for path, member in members:
            modified = "{:04}-{:02}-{:02}T{:02}:{:02}:{:02}".format(*member.date_time)
            inner = allowance if prefix else None
            try:
                # Other methods unpack without a bound on memory.
                if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise ValueError("it is not packed with Deflate")
                if member.flag_bits & 1:
                    raise ValueError("it needs a password")
                with archive.open(member) as stream:
                    yield from _opened(stream, member.file_size, path, modified, depth, inner)
            except _ZIP_ERRORS as error:
                yield File(path, problem=f"It cannot be unpacked: {error}.")


def _opened(
    stream: IO[bytes], size: int, path: str, modified: str, depth: int, inner: _Allowance | None
) -> Iterator[File]:
    is_zip = path.lower().endswith(".zip")
    if size > MAX_FILE_BYTES and not (is_zip and depth == 0):
        yield File(path, problem=f"It is larger than the limit of {MAX_FILE_BYTES // MB} MB.")
    elif not is_zip:
        yield File(path, stream.read(size), modified)
    elif depth >= MAX_NESTING:
        yield File(path, problem=f"Archives are nested more than {MAX_NESTING} deep.")
    else:
        try:
            source = io.BytesIO(stream.read(size)) if depth else stream
            files = _in_zip(source, f"{path}/", depth + 1, inner or _Allowance(INNER_LIMITS))
            yield next(files, File(path, problem="The archive is empty."))
            yield from files
        except _ZIP_ERRORS as error:
            yield File(path, problem=f"The archive cannot be opened: {error}.")


def _name(member: zipfile.ZipInfo) -> str:
    """Many packers write UTF-8 names without the flag that says so."""
    try:
        return member.filename.encode("cp437").decode()
    except UnicodeError:
        return member.filename


def _is_litter(name: str) -> bool:
    return name.lower() in _LITTER or name.startswith("._")
