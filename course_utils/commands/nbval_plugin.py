"""Make checks fail under nbval, which would pass a check that only printed its verdict."""

import os

import pytest

from course_utils.checks import FAIL_ON

_NBVAL_DEFAULT_TIMEOUT = 2000


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption(
        "--require-solved",
        action="store_true",
        help="With nbval, also fail on a course exercise that is not attempted or not complete.",
    )


@pytest.hookimpl(tryfirst=True)
def pytest_configure(config: pytest.Config) -> None:
    option = config.option
    if not (getattr(option, "nbval", False) or getattr(option, "nbval_lax", False)):
        return
    # Kernels inherit the environment.
    os.environ[FAIL_ON] = "wrong error" + " partial not_attempted" * option.require_solved
    if option.nbval_cell_timeout == _NBVAL_DEFAULT_TIMEOUT:
        option.nbval_cell_timeout = 120
    if getattr(option, "dist", "no") == "load":
        option.dist = "loadscope"  # A notebook's cells must share one kernel.
