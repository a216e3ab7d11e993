"""The method decides a capstone answer's tier, and the luck of the draw does not."""

import numpy as np
import pytest
from numpy.testing import assert_array_equal
from sklearn.dummy import DummyClassifier, DummyRegressor
from sklearn.linear_model import LinearRegression, LogisticRegression, RidgeCV
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures, StandardScaler

from course_staff.building.notebook import make_notebook
from course_staff.cases import fresh_task, practice_task
from course_staff.course import choose_weeks
from course_utils import datasets, practice_data
from course_utils.judging.judge import METRICS, try_answer
from course_utils.paths import PRACTICE

(WEEK,) = choose_weeks("10")
OFFICE, BAKERY = WEEK.exercises


def fitting(*steps):
    return lambda X_train, y_train, X_test: (
        make_pipeline(*steps).fit(X_train, y_train).predict(X_test)
    )


def squares():
    return FunctionTransformer(lambda X: np.c_[X, X**2])


def three_columns():
    return FunctionTransformer(lambda X: np.c_[X[:, 0] * X[:, 1], X[:, :2] ** 2, X])


def ridge():
    return RidgeCV(alphas=np.logspace(-2, 3, 11))


def tuned(exercise):
    others = {answer.__name__: answer for answer in exercise.also_right}
    return {"reference": WEEK.reference(exercise), **others}


# For each exercise, the routes that earn no tier, the lower tier and the top tier.
ROUTES = {
    OFFICE.name: [
        {"mean": fitting(DummyRegressor())},
        {"plain": fitting(LinearRegression()), "ridge": fitting(StandardScaler(), ridge())},
        tuned(OFFICE)
        | {
            "squares": fitting(StandardScaler(), squares(), ridge()),
            "scaled last": fitting(PolynomialFeatures(2), StandardScaler(), ridge()),
        },
    ],
    BAKERY.name: [
        {"majority": fitting(DummyClassifier())},
        {
            "plain": fitting(StandardScaler(), LogisticRegression()),
            "unscaled": fitting(LogisticRegression()),
            "squares": fitting(StandardScaler(), squares(), LogisticRegression()),
        },
        tuned(BAKERY)
        | {
            "scaled last": fitting(
                PolynomialFeatures(2), StandardScaler(), LogisticRegression(C=1000)
            )
        },
    ],
}


@pytest.mark.filterwarnings("ignore::sklearn.exceptions.ConvergenceWarning")
@pytest.mark.parametrize("exercise", WEEK.exercises, ids=lambda exercise: exercise.name)
def test_each_route_always_lands_in_its_own_tier(exercise, everything):
    """Run with -s to see the range of each route's scores."""
    tasks = [fresh_task(WEEK, exercise, seed) for seed in range(200 if everything else 3)]
    tasks.append(practice_task(WEEK, exercise))
    metric = METRICS[exercise.rules.metric]
    limits = [np.inf, *(tier.limit for tier in exercise.rules.tiers), 0]
    for routes, worst, best in zip(ROUTES[exercise.name], limits, limits[1:]):
        for name, answer in routes.items():
            scores = [metric(answer(*task.cases[0]), task.expected[0]) for task in tasks]
            print(f"{exercise.name}, {name}: {min(scores):.3g} to {max(scores):.3g}")
            assert best * 1.05 < min(scores) and max(scores) < worst / 1.05, name


@pytest.mark.parametrize(
    ("exercise", "answer", "points", "mistake"),
    [
        (OFFICE, fitting(DummyRegressor()), 0, 0),
        (OFFICE, fitting(StandardScaler(), LinearRegression()), 2, 1),
        (OFFICE, fitting(PolynomialFeatures(2, include_bias=False), LinearRegression()), 2, 2),
        (BAKERY, fitting(DummyClassifier()), 0, 0),
        (BAKERY, fitting(StandardScaler(), LogisticRegression()), 2, 1),
        (BAKERY, fitting(three_columns(), StandardScaler(), LogisticRegression()), 2, 3),
        (BAKERY, fitting(PolynomialFeatures(2), StandardScaler(), LogisticRegression()), 2, 4),
    ],
)
def test_common_scikit_learn_models_are_recognised(exercise, answer, points, mistake):
    verdict = try_answer(practice_data.task(exercise.name), answer)
    assert (verdict.points, verdict.mistake) == (points, exercise.mistakes[mistake].name)


@pytest.mark.parametrize(
    ("exercise", "load"), [(OFFICE, datasets.office), (BAKERY, datasets.bakery)]
)
def test_the_loader_gives_the_practice_draw_and_its_labels_earn_nothing_later(exercise, load):
    train, test = (table.to_numpy() for table in load())
    task = practice_task(WEEK, exercise)
    for got, expected in zip((train[:, :-1], train[:, -1], test[:, :-1]), task.cases[0]):
        assert_array_equal(got, expected)
    assert try_answer(task, lambda *_: test[:, -1]).status == "passed"
    assert try_answer(fresh_task(WEEK, exercise, 0), lambda *_: test[:, -1]).points == 0


def test_the_practice_file_is_small():
    assert (PRACTICE / f"{WEEK.name}.json").stat().st_size < 400_000


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("arguments", "measure"),
    [
        ('"penguins.csv", label="Species"', "accuracy"),
        ('"penguins.csv", label="sex", ignore=["species", "island"]', "accuracy"),
        ('"fmri_motion.csv", label="bold", text=["event"], ignore=["time_s"]', "RMSE"),
    ],
)
def test_the_own_data_section_runs_on_other_tables(arguments, measure):
    cells = make_notebook(WEEK, "student").cells
    start = next(i for i, cell in enumerate(cells) if "further: your own data" in cell.source)
    code = "\n".join(cell.source for cell in cells[start:] if cell.cell_type == "code")
    namespace = {"np": np, "datasets": datasets}
    exec(code.replace('"penguins.csv", label="body_mass_g"', arguments), namespace)
    assert namespace["measure"] == measure and np.isfinite(namespace["search"].best_score_)
