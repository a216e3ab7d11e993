from inspect import signature
from itertools import product
from math import prod

import pytest

from course_staff.building.claims import assert_labelled
from course_staff.course import all_weeks
from course_utils import explore
from course_utils.explore.engine import View

pytestmark = pytest.mark.filterwarnings("error")


def each_explorer(wanted=lambda explorer: True):
    return pytest.mark.parametrize(
        "explorer",
        [
            pytest.param(explorer, id=f"{explorer.scene.__module__[-6:]}-{name}")
            for name, explorer in explore.all_explorers().items()
            if wanted(explorer)
        ],
    )


@each_explorer()
def test_draws_at_the_ends_of_every_control(explorer, everything):
    view = View(explorer)
    assert_labelled(view.figure)
    sizes = [len(slider.values) for slider in explorer.controls.values()]
    assert prod(sizes) <= 200, "The website stores a picture for every position."
    assert all(len(set(s.labels)) == len(s.values) for s in explorer.controls.values())

    def limits():
        return [(axes.get_xlim(), axes.get_ylim()) for axes in view.figure.axes]

    before, first = limits(), view.jpeg(explorer.start)
    for position in product(*[range(size) if everything else (0, size - 1) for size in sizes]):
        _, readout = view.frame(position)
        assert readout and not {"nan", "inf"} & set(readout.replace(".", " ").lower().split())
    assert limits() == before
    assert view.jpeg(explorer.start) == first, "A frame must not depend on earlier frames."
    for control, size in enumerate(sizes):
        ends = [
            [*explorer.start[:control], at, *explorer.start[control + 1 :]] for at in (0, size - 1)
        ]
        assert view.jpeg(ends[0])[0] != view.jpeg(ends[1])[0], "This control changes nothing."


@each_explorer(lambda explorer: "yours" in signature(explorer.scene).parameters)
def test_draws_the_students_function_and_survives_a_bad_one(explorer):
    call = f"explore.{explorer.scene.__name__}(yours="
    (reference,) = (
        week.reference(exercise)
        for week in all_weeks()
        for exercise in week.exercises
        if f"{call}{exercise.name})" in week.source
    )
    answer = [reference]
    view = View(explorer, lambda *arguments: answer[0](*arguments))
    drawn, readout = view.jpeg(explorer.start)
    assert "Your function" not in readout
    for answer[0], note in [
        (lambda *_: ..., "Write your function"),
        (lambda *_: 1 / 0, "ZeroDivisionError"),
        (lambda *_: None, "Nothing is returned"),
        (lambda *_: [[1.0] * 17] * 13, "wrong shape"),
    ]:
        picture, readout = view.jpeg(explorer.start)
        assert note in readout and picture != drawn
