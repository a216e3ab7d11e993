"""Work out whose file it is, which attempt, and whether late, from a bulk download's names."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import dataclass
from itertools import takewhile
from pathlib import PurePosixPath
from statistics import median

from course_staff.errors import StaffError

_MOODLE = re.compile(r"(.*?)_(\d+)_assignsubmission_")
_BLACKBOARD = re.compile(r"(.+_.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_|\.txt$)")
_BRIGHTSPACE = re.compile(
    r"(\d+)-\d+ - (.+?) - ([A-Z][a-z]{2})[a-z.]* (\d\d?), (\d{4}) (\d\d?)(\d\d) ([AP]M)"
)
_GRADESCOPE = re.compile(r"submission_\d+$")
_CANVAS_ANONYMOUS = re.compile(r"(LATE_)?anon_([A-Za-z0-9]+)_(?:(\d+)_|(?:text|link)\.html$)")
_CANVAS_IDS = re.compile(r"(?=(_LATE)?_([1-9]\d*)_(?:([1-9]\d*)_.|(?:text|link)\.html$))")
_NOBODY = re.compile(
    r"(late|submissions?|downloads?|week|hw|homework|assignment|lab|section[ _-]\w|group[ _-]\w)"
    r"[ _\d()-]*(\.zip)?",
    re.IGNORECASE,
)
_MONTHS = ["Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec"]
GRADESCOPE_RECORD = "submission_metadata.yml"


@dataclass(frozen=True, order=True)
class Student:
    name: str
    id: str = ""
    system: str = ""
    email: str = ""

    @property
    def label(self) -> str:
        return f"{self.name} ({self.id})" if self.id not in ("", self.name) else self.name


@dataclass(frozen=True)
class Sender:
    students: tuple[Student, ...]  # Several, for a Gradescope group.
    attempt: str = ""  # Sorts from early to late.
    late: bool = False


def is_record(path: str) -> bool:
    """Whether the system, not a student, wrote this file."""
    name = PurePosixPath(path).name
    receipt = _BLACKBOARD.fullmatch(name) and name.endswith(".txt")
    return bool(receipt) or name == GRADESCOPE_RECORD or path == "index.html"


def find_senders(paths: list[str], records: dict[str, str]) -> dict[str, Sender]:
    """The sender of each path. `records` holds the text of the files that `is_record` picks."""
    parts = {path: unicodedata.normalize("NFC", path).split("/") for path in paths}
    reader = _NameReader({part for split in parts.values() for part in split}, records)
    return _assign(parts, reader, alone=True)


def _assign(parts: dict[str, list[str]], reader: "_NameReader", alone: bool) -> dict[str, Sender]:
    """The outermost name decides, unless it is only a wrapper around the class."""
    groups = defaultdict[str, dict[str, list[str]]](dict)
    for path, (first, *rest) in parts.items():
        groups[first][path] = rest
    inside = {
        name: {
            found.students for rest in below.values() if rest and (found := reader.read(rest[0]))
        }
        for name, below in groups.items()
    }
    only = alone and len(groups) == 1
    in_bulk = only or any(reader.read(name) or len(inside[name]) > 1 for name in groups)
    senders: dict[str, Sender] = {}
    for name, below in groups.items():
        sender, is_folder = reader.read(name), all(below.values())
        if (
            is_folder
            and not sender
            and (in_bulk and inside[name] or _is_wrapper(name, below, only))
        ):
            senders |= _assign(below, reader, only)
        else:
            keep_dots = is_folder and not name.lower().endswith(".zip")
            by_hand = Student(name if keep_dots else PurePosixPath(name).stem)
            senders |= dict.fromkeys(below, sender or Sender((by_hand,)))
    return senders


def _is_wrapper(name: str, below: dict[str, list[str]], only: bool) -> bool:
    """Whether a folder that was sorted by hand holds a class, and not one student's files."""
    files = [rest[0] for rest in below.values() if len(rest) == 1]
    if any(re.match(r"\d\d_[a-z]", file) for file in files):
        return False  # These are the course's notebooks, under their own names.
    return bool(_NOBODY.fullmatch(name)) or (only and (len(below) > 1 or not files))


class _NameReader:
    """Reads one file or folder name, with what the rest of the download says about it."""

    def __init__(self, names: set[str], records: dict[str, str]) -> None:
        self._records = {PurePosixPath(path).name: text for path, text in records.items()}
        self._gradescope = _gradescope(self._records.get(GRADESCOPE_RECORD, ""))
        stems = {match[1] for name in names if (match := _BLACKBOARD.match(name))}
        words = zip(*(stem.split("_")[:-1] for stem in stems))
        shared = takewhile(lambda column: len(set(column)) == 1, words)
        self._assignment = "_".join(column[0] for column in shared)
        clear = [ids[0] for name in names if len(ids := _canvas_splits(name)) == 1 and ids[0][3]]
        self._digits = [median([len(ids[at]) for ids in clear] or [at + 3]) for at in (2, 3)]

    def read(self, name: str) -> Sender | None:
        if match := _MOODLE.match(name):
            return Sender((Student(match[1], match[2], "Moodle"),))
        if match := _BLACKBOARD.match(name):
            return Sender((self._blackboard(match[1], match[2]),), match[2])
        if (match := _BRIGHTSPACE.match(name)) and match[3] in _MONTHS:
            user, full_name, month, day, year, hour, minute, half = match.groups()
            hours = int(hour) % 12 + 12 * (half == "PM")
            when = f"{year}-{_MONTHS.index(month) + 1:02}-{int(day):02} {hours:02}:{minute}"
            return Sender((Student(full_name, user, "Brightspace"),), when)
        if _GRADESCOPE.match(name):
            return self._gradescope.get(name) or Sender((Student(name),))
        if match := _CANVAS_ANONYMOUS.match(name):
            student = Student("anonymous", f"anon_{match[2]}", "Canvas")
            return Sender((student,), (match[3] or "").zfill(20), bool(match[1]))
        if splits := _canvas_splits(name):
            match = min(splits, key=self._oddness)
            student = Student(name[: match.start()], match[2], "Canvas")
            return Sender((student,), (match[3] or "").zfill(20), bool(match[1]))
        return None

    def _oddness(self, ids: re.Match[str]) -> tuple[bool, float]:
        """Names and files hold numbers too: the ids are the pair most like the others."""
        user, attachment = self._digits
        return not ids[1], abs(len(ids[2]) - user) + abs(len(ids[3] or "") - attachment)

    def _blackboard(self, stem: str, when: str) -> Student:
        receipt = self._records.get(f"{stem}_attempt_{when}.txt", "")
        named = re.match(r"[^:\n]{1,20}: (.{1,200}) \((\S+)\)\s", receipt)
        if named and stem.endswith(f"_{named[2]}"):
            return Student(named[1], named[2], "Blackboard")
        start = len(self._assignment) if self._assignment else stem.index("_")
        return Student(stem[start + 1 :], stem[start + 1 :], "Blackboard")


def _canvas_splits(name: str) -> list[re.Match[str]]:
    return [
        match
        for match in _CANVAS_IDS.finditer(name)
        if (who := name[: match.start()])
        and who == who.lower()
        and " " not in who
        and not _NOBODY.fullmatch(who)
    ]


def _gradescope(record: str) -> dict[str, Sender]:
    if not record:
        return {}
    import yaml

    senders = {}
    try:
        for folder, entry in yaml.load(record, yaml.BaseLoader).items():
            people = entry.get(":submitters")
            students = tuple(
                Student(name or folder, sid or email, "Gradescope", email)
                for person in (people if isinstance(people, list) else [])
                for name, sid, email in [[_field(person, key) for key in ("name", "sid", "email")]]
            )
            if students:
                senders[folder] = Sender(students, entry.get(":created_at", ""))
    except (yaml.YAMLError, AttributeError) as error:
        raise StaffError(f"Cannot read {GRADESCOPE_RECORD}: {error}") from None
    return senders


def _field(person: dict[str, str], key: str) -> str:
    """Values are read as text, so that an id keeps its leading zeros."""
    value = person.get(f":{key}", "")
    return "" if value in ("null", "~") else str(value)
