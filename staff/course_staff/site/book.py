"""`course-staff site`: turn the student notebooks into a static book with Sphinx."""

import re
import shutil
import subprocess
import sys
import tempfile
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from importlib.resources import files
from importlib.util import find_spec
from pathlib import Path

import nbformat
from nbformat.v4 import new_markdown_cell

from course_staff.building.build import notebook_text
from course_staff.building.notebook import make_notebook
from course_staff.building.practice import arranged_quizzes
from course_staff.building.release import release
from course_staff.course import Week
from course_staff.errors import StaffError
from course_staff.markers import MARKER
from course_staff.site.frames import draw_explorer
from course_utils.checks import hints_card
from course_utils.paths import DATA
from course_utils.quizzes import quiz_html

_HERE = Path(__file__).parent
_EXPLORER = re.compile(r"^explore\.(\w+)\(.*\)$", re.MULTILINE)
_MATHJAX = "sphinx-mathjax-offline"
_MATHJAX_UNUSED = ("*svg*", "*mml*", "*full*", "sre", "asciimath.js", "node-main.js")  # 19 MB
_SETTINGS = {
    "project": "Line by Line",
    "html_title": "Line by Line",
    "extensions": ["myst_nb"],
    "mathjax_path": "../mathjax/tex-chtml.js",
    "exclude_patterns": ["downloads", "extra"],
    "myst_enable_extensions": ["dollarmath"],
    "nb_execution_mode": "force",
    "nb_execution_timeout": 300,
    "nb_execution_raise_on_error": True,
    "nb_merge_streams": True,
    "html_theme": "furo",
    "pygments_style": "a11y-high-contrast-light",
    "pygments_dark_style": "a11y-high-contrast-dark",
    "html_static_path": [str(_HERE / "static")],
    "html_extra_path": ["extra"],
    "html_css_files": ["course.css"],
    "html_js_files": ["course.js"],
    "html_copy_source": False,
    "html_show_copyright": False,
}


def build_site(out: Path, weeks: list[Week]) -> None:
    if not all(find_spec(name) for name in ("myst_nb", "furo", _MATHJAX)):
        raise StaffError('The website needs more packages. Run: pip install "./staff[site]"')
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "source")
        shutil.copytree(DATA / "licenses", source / "licenses")
        shutil.copytree(
            Path(str(files(_MATHJAX) / "static" / "mathjax")),
            source / "extra" / "mathjax",
            ignore=shutil.ignore_patterns(*_MATHJAX_UNUSED),
        )
        shutil.copyfile(DATA / "README.md", source / "data.md")
        shutil.copyfile(_HERE / "index.md", source / "index.md")
        settings = "\n".join(f"{name} = {value!r}" for name, value in _SETTINGS.items())
        (source / "conf.py").write_text(settings, encoding="utf-8")
        release(source / "line-by-line.zip", weeks, [])  # This also scans for solutions.

        names = list({name for week in weeks for name in _EXPLORER.findall(week.source)})
        with ProcessPoolExecutor() as pool:
            draw = partial(draw_explorer, folder=source / "extra" / "frames")
            explorers = dict(zip(names, pool.map(draw, names)))
        (source / "downloads").mkdir()
        for week in weeks:
            name = f"{week.name}.ipynb"
            (source / "downloads" / name).write_bytes(notebook_text(week, "student").encode())
            nbformat.write(_page(week, explorers), source / name)

        built = Path(folder, "html")
        sphinx = [sys.executable, "-m", "sphinx", "-q", "-W", "-d", Path(folder, "doctrees")]
        done = subprocess.run([*map(str, sphinx), source, built], capture_output=True, text=True)
        if done.returncode:
            raise StaffError(f"Sphinx could not build the site:\n{done.stderr}")
        shutil.copytree(built, out, dirs_exist_ok=True)


def _page(week: Week, explorers: dict[str, str]) -> nbformat.NotebookNode:
    """The student notebook, with plain HTML in place of each cell that needs a kernel."""
    static = {f'quiz("{name}")': quiz_html(quiz) for name, quiz in arranged_quizzes(week).items()}
    for exercise in week.exercises:
        hints = hints_card(list(exercise.hints))
        static |= {f'{call}("{exercise.name}")': hints for call in ("check", "hint")}
    for match in _EXPLORER.finditer(week.source):
        aside = "<p><i>Your own function is drawn only in the notebook.</i></p>"
        static[match[0]] = explorers[match[1]] + aside * ("yours=" in match[0])

    notebook = make_notebook(week, "student")
    title, set_up = notebook.cells[:2]
    title.source += f"\n\n{{download}}`Download this notebook <downloads/{week.name}.ipynb>`"
    set_up.metadata.tags = ["remove-cell"]
    notebook.cells = [
        new_markdown_cell(f"```{{raw}} html\n{static[cell.source]}\n```")
        if cell.source in static
        else cell
        for cell in notebook.cells
        if not MARKER.search(cell.source[:100])
    ]
    return notebook
