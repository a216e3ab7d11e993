"""Adjustments, feedback and the class report."""

import csv
import re

import pytest

from classroom import PENALISED, WEEK, by_student, grade, notebook, ridge_after, staff, write

WRITTEN = WEEK.written[0].name
MARKUP = "<script>alert(1)</script>"


@pytest.fixture
def run(tmp_path):
    files = {
        "ana_1_10_w.ipynb": notebook(PENALISED, written="It adds bias.\n\nIt removes variance."),
        "sam_2_11_w.ipynb": notebook(PENALISED, written="Unmarked."),
        "sam_3_12_w.ipynb": notebook("def ridge_fit(X, y, lam):\n    return X[0] + 1"),
        "jo_4_13_w.ipynb": notebook("def ridge_fit(A, b, c):\n    return list(1 + A[0])"),
        "kim_5_14_w.pdf": b"%PDF",
    }
    return write(tmp_path / "in", files), tmp_path / "out"


def page(out, pattern):
    return next(out.glob(pattern)).read_text(encoding="utf-8")


def test_the_report_counts_mistakes_and_groups_equal_behaviour(run):
    grade(*run)
    report = page(run[1], "report.html")
    assert ">2</td><td>This also penalises the intercept." in report
    assert report.count("with the same outputs") == 1 and "2 with the same outputs" in report
    assert "It adds bias.\n\nIt removes variance.</p>" in report and "It is a PDF" in report
    assert WEEK.written[0].model_answer[:40] not in page(run[1], "feedback/ana*")


def test_adjustments_survive_regrading_and_reach_the_feedback(run):
    download, out = run
    lines = [
        "Marks for week 3",
        "",
        "Exercise; STUDENT ;Points;Comment",
        "Ridge_Fit;ANA;1,5;Très close",
        f"{WRITTEN};ana (1);2;",
        ";;;",
        "ridge_fit;kim;3;From the PDF",
    ]
    write(out, {"adjustments.csv": "\r\n".join(lines).encode("cp1252")})
    for seed in (1, 2):
        results = grade(download, out, "--seed", seed)
        ana = by_student(results)["ana (1)"]
        assert (ana["points"], ana["max_points"]) == (8.5, 10)
        assert ana["exercises"]["ridge_fit"]["points"] == 1.5
    by_hand = results["submissions"][-1]
    assert (by_hand["student"], by_hand["status"], by_hand["points"]) == (
        "kim (5)",
        "marked_by_hand",
        3,
    )
    assert "Très close" in page(out, "feedback/ana*")
    assert page(out, "report.html").count("not marked yet") == 1


def test_each_typo_in_the_adjustments_is_reported_with_its_line(run):
    download, out = run
    lines = {
        "anna,ridge_fit,1,": "closest is 'ana'",
        "sam,ridge_fit,1,": "could be sam (2) or sam (3)",
        "ana,rigde_fit,1,": "closest is 'ridge_fit'",
        "ana,ridge_fit,30,": "from 0 to 3",
        "ana,ridge_fit,nan,": "from 0 to 3",
        "ana,ridge_fit,1,5,good": "too many columns",
        "ana,ridge_fit,,": "give points",
        "jo,ridge_fit,1,\njo,ridge_fit,2,": "earlier line",
    }
    write(out, {"adjustments.csv": "\n".join(["student,exercise,points,comment", *lines])})
    errors = staff("grade", download, "--out", out).stderr.splitlines()
    assert len(errors) == len(lines) and not (out / "results.json").exists()
    for number, error, cause in zip([*range(2, 9), 10], errors, lines.values()):
        assert f"adjustments.csv:{number}: " in error and cause in error


def test_markup_and_formulas_stay_text(tmp_path):
    names = ["=1+1", "@SUM(A1)", "a;=2", "<img src=x onerror=alert(1)>"]
    made = notebook(ridge_after(f"raise ValueError('{MARKUP}')"), written=MARKUP)
    download = write(tmp_path / "in", {f"{name}.ipynb": made for name in names})
    out = write(
        tmp_path / "out",
        {"adjustments.csv": f"student,exercise,points,comment\n'=1+1,ridge_fit,,{MARKUP}"},
    )
    grade(download, out)
    pages = [path.read_text(encoding="utf-8") for path in out.rglob("*.html")]
    assert len(pages) == 5
    for html in pages:
        assert "&lt;script&gt;" in html and not re.search("<script|<img", html)
    for separator in ",;":
        with (out / "grades.csv").open(encoding="utf-8-sig") as file:
            cells = [cell for row in csv.reader(file, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+", "-"))]
