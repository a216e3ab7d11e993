"""The `course` command."""

from pathlib import Path
from typing import Annotated

import typer

app = typer.Typer(
    help="Line by Line: machine learning with linear models.",
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
# In the home folder, so that every release, wherever it is unpacked, finds the same work.
WORK_FOLDER = Path.home() / "line-by-line"
Folder = Annotated[
    Path, typer.Option(help="Where your notebooks are kept.", envvar="LINE_BY_LINE_FOLDER")
]


@app.command()
def start(
    folder: Folder = WORK_FOLDER,
    browser: Annotated[bool, typer.Option(help="Open a browser window.")] = True,
    port: Annotated[int, typer.Option(help="The first port to try.")] = 8888,
) -> None:
    """Copy any new notebooks to your work folder, and open JupyterLab there."""
    from course_utils.commands.start import add_notebooks, open_lab

    try:
        added = add_notebooks(folder)
    except OSError as error:
        raise SystemExit(f"Cannot use {folder}: {error.strerror}. Try another --folder.") from None
    typer.echo(f"Your work is in {folder.resolve()} ({len(added)} notebooks added).")
    open_lab(folder, browser, port)


@app.command()
def check(
    notebooks: Annotated[
        list[Path] | None,
        typer.Argument(exists=True, help="Notebooks or folders. Default: your work folder."),
    ] = None,
    folder: Folder = WORK_FOLDER,
    timeout: Annotated[float, typer.Option(help="Seconds allowed for one cell.")] = 30,
) -> None:
    """Run your saved notebooks from the top, and show which exercises pass."""
    from course_utils.commands.progress import report_progress

    paths = [
        path
        for given in notebooks or [folder]
        for path in ([given] if given.is_file() else sorted(given.glob("*.ipynb")))
    ]
    if not paths:
        raise SystemExit("No notebooks found. Run `course start` first, or name a notebook.")
    raise typer.Exit(0 if report_progress(paths, timeout) else 1)
