"""Where the course's files are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
# A wheel carries the project's other files inside the package; a checkout has them beside it.
HOME = PACKAGE if (PACKAGE / "data").is_dir() else PACKAGE.parent
DATA = HOME / "data"
NOTEBOOKS = HOME / "notebooks"
PRACTICE = PACKAGE / "practice"
STYLE = PACKAGE / "course.mplstyle"
