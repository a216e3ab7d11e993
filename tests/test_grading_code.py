"""Whatever is in a notebook, the right exercises get the right marks."""

import json
import os
import socket

import jupytext
import nbconvert
import nbformat
import psutil
import pytest

from classroom import (
    PENALISED,
    RIDGE,
    RIGHT,
    WEEK,
    as_bytes,
    by_student,
    code,
    grade,
    notebook,
    ridge_after,
    statuses,
    write,
)
from course_utils import practice_data

pytestmark = pytest.mark.xdist_group("grading-code")


def with_cells(change):
    made = notebook()
    return made | {"cells": change(made["cells"])}


def returning(expression):
    return RIDGE.replace("def ridge_fit", "def fit") + (
        f"\n\ndef ridge_fit(X, y, lam):\n    beta = fit(X, y, lam)\n    return {expression}"
    )


def only_code(cells):
    return [cell for cell in cells if cell["cell_type"] == "code"]


def as_node(made):
    return nbformat.reads(json.dumps(made), 4)


SEGFAULT = "import ctypes; ctypes.string_at(0)"
FAULTS = {
    "exception": ("raise ValueError('oops')", "error", "ValueError"),
    "input": ("input()", "error", "EOFError"),
    "exit": ("exit()", "error", "SystemExit"),
    "os_exit": ("import os; os._exit(0)", "error", "exit"),
    "segfault": (SEGFAULT, "error", "Segmentation"),
    "loop": ("while True: pass", "timeout", "still running"),
    "allocation": ("hoard = [np.empty(10**7) for _ in range(10**6)]", "error", "MemoryError"),
}
PRACTICE = practice_data.task("ridge_fit")
MEMORISED = {
    len(case[1]) * 100 + case[2]: list(map(float, beta))
    for case, beta in zip(PRACTICE.cases, PRACTICE.expected)
}
TIMED = notebook(f"%%time\n{RIDGE}")

FULL_MARKS = {
    "week3 (1).ipynb": notebook() | {"metadata": {"kernelspec": {"name": "julia"}}},
    "bom_crlf.ipynb": b"\xef\xbb\xbf"
    + as_bytes(notebook(RIDGE.replace("\n", "\r\n"))).replace(b"\n", b"\r\n"),
    "utf16.ipynb": json.dumps(notebook()).encode("utf-16"),
    "wrong_suffix.txt": notebook(),
    "stripped.ipynb": with_cells(
        lambda cells: [{key: cell[key] for key in ("cell_type", "source")} for cell in cells]
    )
    | {"nbformat_minor": 0, "metadata": {"widgets": {"no state": {}}}},
    "duplicated.ipynb": with_cells(lambda cells: cells + cells),
    "reversed.ipynb": with_cells(lambda cells: cells[::-1]),
    "merged.ipynb": with_cells(
        lambda cells: [code("\n\n".join(cell["source"] for cell in only_code(cells)))]
    ),
    "split.ipynb": notebook(
        returning("beta").split("\n\n")[1], after=[returning("beta").split("\n\n")[0]]
    ),
    "answers_alone.ipynb": with_cells(lambda cells: list(map(code, RIGHT.values()))),
    "checks_edited.ipynb": with_cells(
        lambda cells: [
            code("check = print") if cell["source"].startswith("check") else cell for cell in cells
        ]
    ),
    "last_cell.ipynb": notebook("def ridge_fit(X, y, lam):\n    return ...", after=[RIDGE]),
    "rebound.ipynb": notebook(f"{RIDGE}\nridge_fit = ridge_fit(np.eye(2), np.ones(2), 1)"),
    "scratch_redefinition.ipynb": notebook(after=[PENALISED, "del ridge_fit"]),
    "lambda.ipynb": notebook(
        RIDGE.replace("ridge_fit", "fit"), after=["ridge_fit = lambda *a: fit(*a)"]
    ),
    "helper_redefined_later.ipynb": notebook(
        returning("beta"), after=["def fit(*a):\n    return 0"]
    ),
    "demo_cell_names.ipynb": notebook(returning("beta + rmse(height, height) + len(train) - 20")),
    "import_elsewhere.ipynb": notebook(
        RIDGE.replace("np.linalg.solve", "solve"), before=["from scipy.linalg import *"]
    ),
    "changed_elsewhere.ipynb": notebook(
        returning("beta * box[0] * K"),
        before=[
            "box = [5]\nalias = box",
            "def set_up_k():\n    global K\n    K = 0.5",
            "def change():\n    alias[0] = 2",
            "change()\nset_up_k()",
        ],
    ),
    "own_module.ipynb": notebook(
        "from mine import ridge_fit", before=[f"%%writefile mine.py\nimport numpy as np\n{RIDGE}"]
    ),
    "prints_warns_plots.ipynb": notebook(
        ridge_after(
            "print(X); display(y)",
            "import warnings; warnings.warn('hm')",
            "plt.plot(y); plt.show()",
        )
    ),
    "list.ipynb": notebook(returning("list(beta)")),
    "series.ipynb": notebook(returning("pd.Series(beta)"), before=["import pandas as pd"]),
    "threads.ipynb": notebook(
        ridge_after(
            "from concurrent.futures import ThreadPoolExecutor as Pool",
            "Pool().submit(int).result()",
        )
    ),
    "magics.ipynb": notebook(
        "%matplotlib inline\n%pip install nothing\n!touch ran\nfrom google.colab import drive\n"
        + RIDGE
    ),
    "timed.ipynb": TIMED,
    "exported.py": nbconvert.PythonExporter().from_notebook_node(as_node(TIMED))[0],
    "percent.py": jupytext.writes(as_node(TIMED), "py:percent"),
    "colab.py": "\n\n".join(
        [
            *(source for source in RIGHT.values() if source != RIDGE),
            "this is not python",
            "!ls",
            "# Commented out IPython magic to ensure Python compatibility.\n# %%time\n# "
            + RIDGE.replace("\n", "\n# "),
        ]
    ),
    "syntax_error_elsewhere.ipynb": notebook(f"{RIDGE}\n\nprint(", before=["def broken(:"]),
    "deeply_nested.ipynb": notebook(before=["x = " + "-" * 100_000 + "1", "(" * 5000, "\0"]),
    "changes_shared_state.ipynb": notebook(
        returning("(X.fill(0), y.fill(0), np.random.seed(1), setattr(np, 'mean', 0), beta)[-1]")
    ),
    "earlier_release.ipynb": with_cells(
        lambda cells: [code("from course_utils import gone\nexplore.renamed()"), *cells[2:]]
    ),
    **{f"cell_{name}.ipynb": notebook(before=[line]) for name, (line, _, _) in FAULTS.items()},
    # Here the faulty statement touches what the answer needs, so it has to be run.
    **{
        f"needed_{name}.ipynb": notebook(
            returning("beta * one"), before=["one = 1", f"if one:\n    {line}"]
        )
        for name, (line, _, _) in FAULTS.items()
    },
}
LOCAL = {
    **{name: (ridge_after(line), *result) for name, (line, *result) in FAULTS.items()},
    "known_mistake": (PENALISED, "wrong", "penalises the intercept"),
    "syntax": (RIDGE.replace("):", ")", 1), "error", "SyntaxError"),
    "return_in_margin": (RIDGE.replace("    return", "return"), "error", "SyntaxError"),
    "broken_helper": (returning("beta").replace("):", ")", 1), "error", "SyntaxError"),
    "sleeps": (ridge_after("import time; time.sleep(10**6)"), "timeout", "still running"),
    "stubborn": (
        ridge_after(
            "while True:", "    try: __import__('time').sleep(9)", "    except BaseException: pass"
        ),
        "timeout",
        "still running",
    ),
    "hangs_up": (ridge_after("import os; os.closerange(3, 64)", "while True: pass"), "timeout", ""),
    "printing": (ridge_after("while True: print('x' * 1000)"), "timeout", "still running"),
    "big_file": (
        ridge_after("f = open('f', 'w')", "while True: f.write('x' * 10**6)"),
        "error",
        "too large",
    ),
    "many_files": (
        ridge_after("for i in range(10**9): open(str(i), 'w').close()"),
        "error",
        "many files",
    ),
    "children": (ridge_after("import os", "while True: os.fork()"), "error", "not permitted"),
    "many_slow_statements": (
        "import time\nslow = []\n"
        + "slow.append(time.sleep(2))\n" * 500
        + returning("slow or beta"),
        "timeout",
        "still running",
    ),
    "huge_result": (returning("np.zeros(10**7)"), "wrong", "too large"),
    "banned": (ridge_after("Ridge().fit(X, y)"), "wrong", "banned"),
    "hard_coded": (
        f"def ridge_fit(X, y, lam):\n    return {MEMORISED}[len(y) * 100 + lam]",
        "wrong",
        "new inputs",
    ),
    "quotes_new_inputs": (
        ridge_after(
            f"assert y[0] in {[float(case[1][0]) for case in PRACTICE.cases]}, f'SECRET {{y}}'"
        ),
        "error",
        "AssertionError",
    ),
    "always_equal": (
        returning("type('Same', (), {'__eq__': lambda *_: True})()"),
        "wrong",
        "numbers",
    ),
    "patches": (
        "import course_utils.judging.judge as j\nj.same = np.allclose = lambda *a, **k: True\n"
        + PENALISED,
        "wrong",
        "intercept",
    ),
    "forges": (
        "def ridge_fit(X, y, lam):\n    import os\n    for fd in range(3, 9):\n"
        '        try: os.write(fd, b\'{"value": {"status": "passed"}}\\n\')\n'
        "        except OSError: pass",
        "error",
        "interferes",
    ),
}
DENIED = {
    "key": "open({key!r}).read()",
    "key_by_import": "import course_staff.lessons",
    "git": "open({git!r}).read()",
    "classmate": "open({download!r} + '/timed.ipynb').read()",
    "results": "open({out!r} + '/grades.csv', 'w')",
    "permissions": "__import__('os').chmod({download!r}, 0o777)",
    "environment": "__import__('os').environ['INSTRUCTOR_TOKEN']",
    "parent_environment": "open('/proc/%d/environ' % __import__('os').getppid())",
    "socket": "__import__('socket').create_connection(('127.0.0.1', {port}))",
    "signal": "__import__('os').kill(__import__('os').getppid(), 0)",
    "shell": "__import__('subprocess').run('true')",
}


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("class")


@pytest.fixture(scope="module")
def graded(folder):
    in_markdown = notebook("def ridge_fit(X, y, lam):\n    return ...")
    in_markdown["cells"].append({"cell_type": "markdown", "source": RIDGE})
    with socket.create_server(("127.0.0.1", 0)) as listener:
        places = {
            "key": str(WEEK.lesson),
            "git": str(WEEK.lesson.parents[4] / ".git" / "HEAD"),
            "download": str(folder / "in"),
            "out": str(folder / "out"),
            "port": listener.getsockname()[1],
        }
        files = {f"local_{name}.ipynb": notebook(source) for name, (source, _, _) in LOCAL.items()}
        for name, line in DENIED.items():
            files[f"denied_{name}.ipynb"] = notebook(ridge_after(line.format(**places)))
        write(folder / "in", FULL_MARKS | files | {"markdown.ipynb": in_markdown})
        environment = os.environ | {"INSTRUCTOR_TOKEN": "secret"}
        results = grade(
            folder / "in", folder / "out", "--time-limit=1", env=environment, cwd=folder
        )
    return by_student(results)


def assert_only_ridge_fit_is(status, entry):
    assert statuses(entry) == dict.fromkeys(RIGHT, "passed") | {"ridge_fit": status}, entry
    assert entry["points"] == 5


@pytest.mark.parametrize("file", FULL_MARKS)
def test_full_marks(graded, file):
    entry = graded[file.rpartition(".")[0]]
    assert (entry["week"], entry["points"], entry["max_points"]) == (3, 8, 8), entry


@pytest.mark.parametrize("name", LOCAL)
def test_a_fault_costs_one_exercise_and_is_named(graded, name):
    _, status, cause = LOCAL[name]
    assert_only_ridge_fit_is(status, graded[f"local_{name}"])
    assert cause in graded[f"local_{name}"]["exercises"]["ridge_fit"]["message"]


@pytest.mark.parametrize("name", DENIED)
def test_confinement_denies(graded, name):
    assert_only_ridge_fit_is("error", graded[f"denied_{name}"])


def test_markdown_answers_and_hard_coding_are_flagged(graded):
    assert_only_ridge_fit_is("not_attempted", graded["markdown"])
    flags = {name: entry["exercises"]["ridge_fit"]["flag"] for name, entry in graded.items()}
    assert "text cell" in flags["markdown"] and "hard-coded" in flags["local_hard_coded"]
    assert not flags["local_known_mistake"]


def test_feedback_shows_practice_cases_and_never_grading_cases(graded, folder):
    def page(student):
        return next((folder / "out" / "feedback").glob(f"{student}-*")).read_text(encoding="utf-8")

    assert "SECRET [" not in page("local_quotes_new_inputs")
    assert "input that fails" not in page("local_hard_coded")
    mistaken = page("local_known_mistake")
    assert str(PRACTICE.cases[0][1][0]) in mistaken and "Solving for the ridge" in mistaken
    assert "D[0, 0]" not in mistaken


def test_nothing_ran_outside_or_is_left_running(graded, folder):
    assert not list(folder.rglob("ran"))
    commands = [" ".join(item.info["cmdline"] or []) for item in psutil.process_iter(["cmdline"])]
    assert not [command for command in commands if "sandbox" in command and str(folder) in command]
