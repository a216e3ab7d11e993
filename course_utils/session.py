"""The first cell of every notebook: confirm the install, and set the plotting style."""

import warnings
from importlib import metadata, util

import course_utils
from course_utils.paths import PRACTICE, STYLE

UPDATE = (
    "In the newest course folder run `python run.py start`, and open this notebook from there. "
    "In Colab, run the install line again and restart the session."
)
_PACKAGES = ("ipywidgets", "matplotlib", "pandas", "scipy", "sklearn")


def set_up(week: str, version: str) -> None:
    """Stop with advice if this install cannot run `week`, as built by that course version."""
    if problem := _install_problem(week, version):
        raise ImportError(f"{problem} {UPDATE}")

    from matplotlib import pyplot
    from matplotlib_inline.backend_inline import set_matplotlib_formats

    pyplot.close(pyplot.figure())  # Starts the backend, which would otherwise undo what follows.
    pyplot.style.use(STYLE)
    set_matplotlib_formats("retina")
    # Conda on Windows gives this warning for small data, where it does not matter.
    warnings.filterwarnings("ignore", "KMeans is known to have a memory leak")


def _install_problem(week: str, version: str) -> str | None:
    if missing := [name for name in _PACKAGES if not util.find_spec(name)]:
        return f"This kernel lacks {', '.join(missing)}."
    if _release(metadata.version("scikit-learn")) < (1, 9):
        return "The course needs scikit-learn 1.9 or newer."
    too_old = _release(course_utils.__version__) < _release(version)
    if too_old or not (PRACTICE / f"{week}.json").exists():
        return "This notebook is newer than the installed course."
    return None


def _release(version: str) -> tuple[int, ...]:
    return tuple(int(part) for part in version.split(".")[:2])
