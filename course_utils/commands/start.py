"""`course start`: fill the work folder and open JupyterLab in it."""

import os
import shutil
from importlib.util import find_spec
from pathlib import Path

from course_utils.paths import NOTEBOOKS


def add_notebooks(folder: Path) -> list[Path]:
    """Copy the notebooks that `folder` lacks. A file that is already there is never touched."""
    added = []
    for notebook in sorted(
        [*NOTEBOOKS.glob("*.ipynb"), *NOTEBOOKS.glob("worked-solutions/*.ipynb")]
    ):
        copy = folder / notebook.relative_to(NOTEBOOKS)
        if not copy.exists():
            copy.parent.mkdir(parents=True, exist_ok=True)
            added.append(shutil.copyfile(notebook, copy))
    return added


def open_lab(folder: Path, browser: bool, port: int) -> None:
    if not find_spec("jupyterlab"):
        raise SystemExit("JupyterLab is not installed. Run: python -m pip install jupyterlab")
    from jupyterlab.labapp import LabApp

    os.chdir(folder)
    os.environ["LINE_BY_LINE_FOLDER"] = os.getcwd()  # For `course check` in JupyterLab's terminal.
    LabApp.launch_instance(
        [
            "--ip=127.0.0.1",
            f"--port={port}",
            "--allow-root",
            f"--ServerApp.root_dir={Path.cwd()}",
            *([] if browser else ["--no-browser"]),
        ]
    )
