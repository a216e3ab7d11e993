"""The judge, through `check` and `hint` as a notebook calls them, and by properties."""

import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import array_shapes, arrays
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output

from classroom import PENALISED, RIDGE, WEEK, ridge_after
from course_staff.course import all_weeks
from course_utils import practice_data
from course_utils.judging.examples import failing_example
from course_utils.judging.judge import try_answer
from course_utils.judging.values import decode, encode


@pytest.fixture
def run():
    shell = InteractiveShell.instance()
    shell.reset()

    def run_cells(*cells):
        for cell in ("import numpy as np\nfrom course_utils import *", *cells):
            with capture_output() as captured:
                shell.run_cell(cell).raise_error()
        return captured.outputs[-1].data if captured.outputs else captured.stdout

    return run_cells


def returning(expression):
    return RIDGE.replace("return", "beta =") + f"\n    return {expression}"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (RIDGE, "Passed"),
        (returning("tuple(beta)"), "Passed"),
        (returning("(np.float64(value) for value in beta)"), "Passed"),
        (returning("__import__('pandas').Series(beta)"), "Passed"),
        (ridge_after("import sklearn.isotonic"), "Passed"),
        ("", "Not attempted"),
        (returning("..."), "Not attempted"),
        (PENALISED, "This also penalises the intercept."),
        (returning("print(beta)"), "Nothing is returned."),
        (returning("beta[:, None]"), "shape (2, 1) where the task asks for an array of shape (2,)"),
        (returning("beta * np.nan"), "NaN"),
        (returning("-beta"), "The sign is flipped."),
        (returning("beta / 2"), "0.5 times the right one"),
        (returning("str(beta)"), "not made of numbers"),
        (returning("beta + 1"), "right form, but not the right values"),
        (ridge_after("np.linalg.inv(X)"), "line 2: np.linalg.inv(X)"),
        (ridge_after("raise SystemExit"), "Crashed"),
        (ridge_after("from sklearn.linear_model import Ridge", "Ridge()"), "without `sklearn`"),
        (ridge_after("datasets.meat()"), "without `course_utils`"),
        ("ridge_fit = 3", "replaced the function"),
    ],
)
def test_check_says_what_happened_and_does_not_raise(run, source, expected):
    assert expected in run(source, 'check("ridge_fit")')["text/plain"]


@pytest.mark.parametrize(
    ("formula", "expected"),
    [("t - np.mean(t, 1)", "The means are flat"), ("t - np.ones(17)", "It stops with ValueError")],
)
def test_a_crash_is_named_only_if_it_is_the_known_one(run, formula, expected):
    text = run(f"def centre_rows(t):\n    return {formula}", 'check("centre_rows")')["text/plain"]
    assert "Crashed" in text and expected in text and f"line 2: return {formula}" in text


def test_a_transposed_result_is_named(run):
    source = "def polynomial_design(x, degree):\n    return [x**k for k in range(degree + 1)]"
    assert "transposed" in run(source, 'check("polynomial_design")')["text/plain"]


def test_the_smallest_failing_input_is_shown_as_code(run):
    text = run(returning("beta + (len(y) > 3)"), 'check("ridge_fit")')["text/plain"]
    shown = {"np": np}
    exec(text.partition("\n")[2].partition("returned:")[0], shown)
    for name, value in zip(("X", "y", "lam"), practice_data.task("ridge_fit").cases[1]):
        assert np.array_equal(shown[name], value)
    assert "expected: np.array([" in text


def test_markup_in_an_error_stays_text(run):
    assert (
        "<img"
        not in run(ridge_after("raise ValueError('<img>')"), 'check("ridge_fit")')["text/html"]
    )


def test_hints_quizzes_and_passed(run):
    assert run('hint("ridge_fit")')["text/html"].count("<details") == 3
    assert run('quiz("ridge")')["text/plain"].count("✓ Yes.") == len(WEEK.quizzes["ridge"])
    assert "False" in run(PENALISED, 'print(passed("ridge_fit"))')
    assert run(RIDGE, 'print(passed("ridge_fit"))') == "True\n"


@pytest.mark.parametrize("call", ['set_up("99_later", "1.0.0")', 'set_up("01_basics", "9.0.0")'])
def test_a_notebook_newer_than_the_package_says_what_to_run(run, call):
    with pytest.raises(ImportError, match="newer than the installed course.*run.py start"):
        run(call)


ARRAYS = arrays(
    st.sampled_from([float, int, bool]), array_shapes(min_dims=0, min_side=0, max_side=3)
)
ANYTHING = st.recursive(
    st.none() | st.floats() | st.integers() | st.text(max_size=2) | st.complex_numbers() | ARRAYS,
    lambda inner: st.lists(inner, max_size=3) | st.tuples(inner, inner),
    max_leaves=8,
)
TASKS = [practice_data.task(name) for week in all_weeks() for name in sorted(week.names)]


@given(ARRAYS)
def test_arrays_survive_the_trip_through_json(array):
    np.testing.assert_array_equal(decode(json.loads(json.dumps(encode(array)))), array, strict=True)


@pytest.mark.filterwarnings("error")
@given(ANYTHING)
def test_no_constant_passes_any_exercise_or_breaks_the_judge(value):
    for task in TASKS:
        verdict = try_answer(task, lambda *_: value)
        assert (verdict.status, verdict.points) == ("wrong", 0)
        assert verdict.message and "returned:" in failing_example(task, verdict)


@given(st.floats(1e-3, 1e3).filter(lambda factor: abs(factor - 1) > 0.01), st.floats(-1e-8, 1e-8))
def test_a_factor_is_diagnosed_and_rounding_is_forgiven(solution, factor, rounding):
    task, right = practice_data.task("ridge_fit"), solution("ridge_fit")
    assert try_answer(task, lambda *case: right(*case) * (1 + rounding)).status == "passed"
    assert "factor" in try_answer(task, lambda *case: right(*case) * factor).mistake
