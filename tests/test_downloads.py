"""Each system's file names and gradebook. The names of students are made up."""

import csv
import io

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from classroom import PENALISED, by_student, grade, notebook, staff, write, zipped
from course_staff.intake.names import find_senders
from course_utils.tables import read_table

FULL, PART = notebook(), notebook(PENALISED)  # 8 and 5 points of 8.

CANVAS = {
    "núñezana_LATE_4021_880002_03_ridge-1.ipynb": FULL,
    "núñezana_4021_880001_03_ridge.ipynb": PART,
    "leesam_4022_880003_hw.ipynb": PART,
    "leesam_4023_880004_hw.ipynb": FULL,
    "user_2024_4024_880005_2026_10.ipynb": FULL,
    "texter_4025_text.html": "<html>",
}
CANVAS_BOOK = [
    [
        "Student",
        "ID",
        "SIS User ID",
        "SIS Login ID",
        "Section",
        "Week 2 (11)",
        "Week 3 (12)",
        "Final Score",
    ],
    ["    Points Possible", "", "", "", "", "10.00", "16.00", "(read only)"],
    ["Núñez, Ana", "4021", "007", "an", "A", "9.50", "?16", "1"],
    ["Lee, Sam", "4022", "008", "sl1", "A", "", "?10", ""],
    ["Lee, Sam", "4023", "009", "sl2", "B", "", "?16", ""],
    ["Texter, Jo", "4025", "010", "jt", "B", "1.00", "", ""],
]
MOODLE = {
    "Ana Núñez_31_assignsubmission_file/hw.ipynb": FULL,
    "Sam Lee_32_assignsubmission_file_/hw.ipynb": PART,
    "Sam Lee_33_assignsubmission_file_hw.ipynb": FULL,
}
MOODLE_BOOK = [
    ["Identifier", "Full name", "Status", "Grade", "Maximum Grade", "Last modified (grade)"],
    ["Participant 31", "Ana Núñez", "Submitted", "?100", "100.00", "-"],
    ["Participant 32", "Sam Lee", "Submitted", "?62.5", "100.00", "-"],
    ["Participant 33", "Sam Lee", "Submitted", "?100", "100.00", "-"],
    ["Participant 34", "Jo Texter", "No submission", "", "100.00", "-"],
]
GERMAN_BOOK = [
    ["ID", "Vollständiger Name", "Bewertung", "Bestwertung", "Zuletzt geändert (Bewertung)"],
    ["Teilnehmer/in31", "Ana Núñez", "?100", "100,00", "-"],
    ["Teilnehmer/in32", "Sam Lee", "?62,5", "100,00", "-"],
]
BLACKBOARD = {
    "Week_3_a_nunez_attempt_2027-01-01-09-00-00_hw.ipynb": PART,
    "Week_3_a_nunez_attempt_2027-01-02-08-00-00_a_hw.ipynb": FULL,
    "Week_3_a_nunez_attempt_2027-01-01-09-00-00.txt": "Name: Ana Núñez (a_nunez)\r\n",
    "Week_3_slee_attempt_2027-01-01-10-00-00_hw.ipynb": PART,
}
BLACKBOARD_BOOK = [
    [
        "Last Name",
        "First Name",
        "Username",
        "Total [Total Pts: up to 8 Score] |1",
        "Ridge [Total Pts: 8 Score] |2",
    ],
    ["Núñez", "Ana", "a_nunez", "", "?8"],
    ["Lee", "Sam", "SLee", "", "?5"],
]
BRIGHTSPACE = {
    "71-900 - Ana Núñez - Jan 2, 2027 905 AM/hw.ipynb": PART,
    "71-900 - Ana Núñez - Jan 2, 2027 1205 PM/hw.ipynb": FULL,
    "71-900 - Ana Núñez - Jan 2, 2027 1210 AM/hw.ipynb": PART,
    "72-900 - Sam Lee - Jan 2, 2027 101 PM - hw.ipynb": FULL,
    "73-900 - Sam Lee - Jan 2, 2027 101 PM - hw.ipynb": PART,
    "index.html": "<html>",
}
BRIGHTSPACE_BOOK = [
    [
        "OrgDefinedId",
        "Last Name",
        "First Name",
        "HW Points Grade <Numeric MaxPoints:4>",
        "End-of-Line Indicator",
    ],
    ["#007", "Nunez", "Ana", "?4", "#"],
    ["#008", "Lee", "Sam", "", "#"],
    ["#009", "Lee", "Sam", "", "#"],
]
GRADESCOPE = {
    "export/submission_1/hw.ipynb": FULL,
    "export/submission_2/hw.ipynb": PART,
    "export/submission_3/hw.ipynb": FULL,
    "export/submission_metadata.yml": """
submission_1:
  :submitters:
  - {":name": Ana Núñez, ":sid": 007, ":email": null}
  - {":name": Sam Lee, ":sid": "009", ":email": s@example.org}
  :created_at: 2027-01-02 09:00:00.000000000 Z
submission_2:
  :submitters:
  - {":name": Sam Lee, ":sid": "008", ":email": t@example.org}
submission_3:
  :submitters:
""",
}
SYSTEMS = {
    "canvas": (
        CANVAS,
        CANVAS_BOOK,
        {"núñezana (4021)": 8, "leesam (4022)": 5, "leesam (4023)": 8, "user_2024 (4024)": 8},
    ),
    "moodle": (MOODLE, MOODLE_BOOK, {"Ana Núñez (31)": 8, "Sam Lee (32)": 5, "Sam Lee (33)": 8}),
    "blackboard": (BLACKBOARD, BLACKBOARD_BOOK, {"Ana Núñez (a_nunez)": 8, "slee": 5}),
    "brightspace": (
        BRIGHTSPACE,
        BRIGHTSPACE_BOOK,
        {"Ana Núñez (71)": 8, "Sam Lee (72)": 8, "Sam Lee (73)": 5},
    ),
    "gradescope": (
        GRADESCOPE,
        CANVAS_BOOK,
        {"Ana Núñez (007)": 8, "Sam Lee (008)": 5, "Sam Lee (009)": 8, "submission_3": 8},
    ),
}


def saved(rows, filled, separator=",", encoding="utf-8", newline="\n"):
    """A cell that starts with ? is empty in the export, and holds the rest once filled in."""
    text = io.StringIO()
    csv.writer(text, delimiter=separator, lineterminator=newline).writerows(
        [[cell[1:] * filled if cell.startswith("?") else cell for cell in row] for row in rows]
    )
    return text.getvalue().encode(encoding)


def fill(tmp_path, files, rows, *options, **form):
    write(tmp_path, {"class.zip": zipped(files), "export.csv": saved(rows, False, **form)})
    options = ("--gradebook", tmp_path / "export.csv", *options)
    results = grade(tmp_path / "class.zip", tmp_path / "out", *options)
    assert (tmp_path / "out" / "gradebook-filled.csv").read_bytes() == saved(rows, True, **form)
    return results


@pytest.mark.parametrize("system", SYSTEMS)
def test_names_and_gradebook(tmp_path, system):
    files, rows, points = SYSTEMS[system]
    graded = by_student(fill(tmp_path, files, rows))
    assert {student: entry["points"] for student, entry in graded.items()} == points
    report = (tmp_path / "out" / "report.html").read_text(encoding="utf-8")
    if system == "canvas":
        assert [student for student in graded if graded[student]["late"]] == ["núñezana (4021)"]
        assert "Not in the gradebook: user_2024" in report
        assert "No graded submission: Texter, Jo" in report
    if system == "brightspace":
        assert report.count("More than one match") == 2


@pytest.mark.parametrize(
    ("rows", "form"),
    [
        (GERMAN_BOOK, {"separator": ";", "encoding": "cp1252", "newline": "\r\n"}),
        (GERMAN_BOOK, {"encoding": "utf-8-sig"}),
        (MOODLE_BOOK, {"separator": "\t", "encoding": "utf-16"}),
        ([["Marks for January"], [], *MOODLE_BOOK, [""] * 6], {"separator": ";"}),
    ],
)
def test_a_gradebook_is_written_back_as_it_was_saved(tmp_path, rows, form):
    fill(tmp_path, MOODLE, rows, **form)


def test_canvas_in_another_language_and_resaved_by_a_spreadsheet(tmp_path):
    changes = {"    Points Possible": "Mögliche Punkte", "4021": "4021.0"}
    fill(tmp_path, CANVAS, [[changes.get(cell, cell) for cell in row[::-1]] for row in CANVAS_BOOK])


def test_a_stray_week_is_never_added_to_the_upload(tmp_path):
    stray = {
        "leesam_4022_880009_old.py": "def mse(y, y_hat):\n    return np.mean((y - y_hat) ** 2)"
    }
    fill(tmp_path, CANVAS | stray, CANVAS_BOOK, "--weeks=3")
    refused = staff("grade", "class.zip", "--out=other", "--gradebook=export.csv", cwd=tmp_path)
    assert "weeks 1, 3. Say with --weeks" in refused.stderr


def test_an_unreadable_maximum_is_named(tmp_path):
    rows = [[cell.replace("16.00", "n/a") for cell in row] for row in CANVAS_BOOK]
    write(tmp_path, {"class.zip": zipped(CANVAS), "export.csv": saved(rows, False)})
    refused = staff("grade", "class.zip", "--out=out", "--gradebook=export.csv", cwd=tmp_path)
    assert "the maximum of 'Week 3 (12)' is 'n/a'" in refused.stderr


def test_a_doubtful_column_is_asked_for(tmp_path):
    rows = [[cell.replace("Week 3", "Ridge") for cell in row] for row in CANVAS_BOOK]
    fill(tmp_path, CANVAS, rows, "--column", "ridge")
    options = ["--out", tmp_path / "other", "--gradebook", tmp_path / "export.csv"]
    refused = staff("grade", tmp_path / "class.zip", *options)
    assert "--column" in refused.stderr and "'Ridge (12)'" in refused.stderr


@pytest.mark.parametrize(
    "expected",
    [
        {"ana.ipynb": "ana", "sam.lee.py": "sam.lee", "jo.zip/x/hw.ipynb": "jo"},
        {"class/ana/a.ipynb": "ana", "class/ana/b.ipynb": "ana", "class/s.lee/a.ipynb": "s.lee"},
        {"class/ana.ipynb": "ana", "class/sam.ipynb": "sam"},
        {"week3/ana.ipynb": "ana", "week3/sam.ipynb": "sam", "week4/ana.ipynb": "ana"},
        {"ana/01_basics.ipynb": "ana", "ana/02_normal_equation.ipynb": "ana"},
        {"hw_3_1001_a.ipynb": "hw_3_1001_a", "hw_3_1002_b.ipynb": "hw_3_1002_b"},
        {
            "LATE_anon_aB3x9_55_hw.ipynb": "anonymous (anon_aB3x9)",
            "anon_Qq1_56_hw.ipynb": "anonymous (anon_Qq1)",
        },
        {"ana_1_20_a.zip/sam_2_30_b.ipynb": "ana (1)", "sam_2_21_b.ipynb": "sam (2)"},
        {
            "first.zip/ana_1_20_a.ipynb": "ana (1)",
            "first.zip/jo_3_21_a.ipynb": "jo (3)",
            "second.zip/sam_2_22_b.ipynb": "sam (2)",
        },
    ],
)
def test_whose_file_it_is(expected):
    senders = find_senders(list(expected), {})
    assert {path: sender.students[0].label for path, sender in senders.items()} == expected


PIECES = [
    "_",
    " - ",
    "/",
    "LATE",
    "12",
    "0",
    "é",
    ".zip",
    "_attempt_",
    "_assignsubmission_",
    "a",
    ".",
]


@given(st.lists(st.lists(st.sampled_from(PIECES), min_size=1).map("".join), max_size=5))
def test_every_path_gets_a_sender(paths):
    assert find_senders(paths, {}).keys() == set(paths)


@given(
    st.lists(st.lists(st.text('aé1,;\t"\n .', max_size=6), min_size=3, max_size=3), max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
@example(body=[["", ";\n", ";,"]], separator=",", encoding="utf-8")
def test_a_table_is_read_as_it_was_written(tmp_path_factory, body, separator, encoding):
    rows = [["student", "exercise", "points"], *body]
    path = tmp_path_factory.getbasetemp() / "table.csv"
    path.write_bytes(saved(rows, False, separator, encoding))
    assert read_table(path).rows == rows
