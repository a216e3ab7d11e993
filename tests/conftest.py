import os

import pytest
from hypothesis import settings

from browser import CHROMIUM
from course_staff.course import all_weeks

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--all", action="store_true", help="Run the slow tests and every seed.")


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--all"):
        slow = [item for item in items if item.get_closest_marker("slow")]
        config.hook.pytest_deselected(items=slow)
        items[:] = [item for item in items if item not in slow]


@pytest.fixture(scope="session")
def everything(request):
    return request.config.getoption("--all")


@pytest.fixture(scope="session")
def solution():
    """The reference solution of an exercise, by name."""
    homes = {item.name: (week, item) for week in all_weeks() for item in week.exercises}
    return lambda name: homes[name][0].reference(homes[name][1])


@pytest.fixture(scope="session")
def chromium():
    if not CHROMIUM:
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop("No Chromium on PATH. Install it, or set CHROMIUM to a Chromium or Chrome program.")
