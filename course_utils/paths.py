"""Where the course's files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries these two folders inside the package; a checkout has them beside it.
_HOME = PACKAGE if (PACKAGE / "data").is_dir() else PACKAGE.parent
DATA = _HOME / "data"
NOTEBOOKS = _HOME / "notebooks"
PRACTICE = PACKAGE / "practice"
STYLE = PACKAGE / "course.mplstyle"
