"""The `course-staff` command. Each subcommand imports only what it needs."""

import ast
from pathlib import Path
from typing import Annotated

import typer

from course_staff.course import all_weeks, choose_weeks
from course_staff.errors import StaffError
from course_utils.tables import TableError

commands = typer.Typer(
    no_args_is_help=True,
    add_completion=False,
    rich_markup_mode=None,
    pretty_exceptions_enable=False,
)
Weeks = Annotated[str | None, typer.Option(help="Such as 3 or 1-3,5. Default: all.")]


@commands.callback()
def _about() -> None:
    """Build, hand out and grade Line by Line."""


@commands.command()
def build(
    solved: Annotated[Path | None, typer.Option(help="Also write solved notebooks here.")] = None,
    weeks: Weeks = None,
) -> None:
    """Derive the student notebooks and practice cases from the lesson sources."""
    from course_staff.building.build import build

    chosen = choose_weeks(weeks)
    build(chosen, solved)
    typer.echo(f"Built {', '.join(week.name for week in chosen)}.")


@commands.command()
def release(
    out: Annotated[Path, typer.Option(dir_okay=False, help="The zip to write.")],
    weeks: Weeks = None,
    solutions: Annotated[
        str | None, typer.Option(help="Earlier weeks whose worked solutions to add.")
    ] = None,
) -> None:
    """Pack the chosen weeks for students."""
    from course_staff.building.release import release

    release(out, choose_weeks(weeks), choose_weeks(solutions) if solutions else [])
    typer.echo(f"Wrote {out}.")


@commands.command()
def grade(
    submissions: Annotated[Path, typer.Argument(exists=True, help="A folder, a zip or one file.")],
    out: Annotated[Path, typer.Option(help="The folder for the results.")],
    seed: Annotated[
        int | None, typer.Option(min=0, help="Default: the last run's, or a random one.")
    ] = None,
    weeks: Weeks = None,
    gradebook: Annotated[
        Path | None, typer.Option(exists=True, dir_okay=False, help="An export to fill in.")
    ] = None,
    column: Annotated[str | None, typer.Option(help="How its column's title starts.")] = None,
    time_limit: Annotated[float, typer.Option(min=0.1, help="Seconds for one call.")] = 4,
    unconfined: Annotated[
        bool, typer.Option("--unconfined", help="Run students' code with no protection.")
    ] = False,
) -> None:
    """Grade a class, and write its marks, feedback and report."""
    from course_staff.grade import grade

    finished = grade(
        submissions,
        out,
        asked_for=choose_weeks(weeks) if weeks else [],
        seed=seed,
        seconds=time_limit,
        confined=not unconfined,
        gradebook_file=gradebook,
        column=column,
    )
    raise typer.Exit(0 if finished else 1)


@commands.command()
def simulate(
    out: Annotated[Path, typer.Option(help="The folder for the notebooks.")],
    weeks: Weeks = "3",
    students: Annotated[int, typer.Option(min=1)] = 30,
) -> None:
    """Generate a class's notebooks, to try `grade` on. They contain solutions."""
    from course_staff.simulate import write_class

    write_class(out, choose_weeks(weeks), students)
    typer.echo(f"Wrote the notebooks of {students} simulated students to {out}.")


@commands.command()
def solution(exercise: Annotated[str, typer.Argument(help="Such as ridge_fit.")]) -> None:
    """Print the solution to one exercise, or the model answer to a written question."""
    for week in all_weeks():
        answers = {item.name: item.model_answer for item in week.written}
        answers |= {item.name: ast.unparse(week.solution(item)) for item in week.exercises}
        if exercise in answers:
            return typer.echo(answers[exercise])
    raise StaffError(f"There is no exercise called {exercise!r}.")


@commands.command()
def site(
    out: Annotated[Path, typer.Option(file_okay=False, help="The folder for the website.")],
    weeks: Weeks = None,
) -> None:
    """Build the course as a static website, with working sliders and no solutions."""
    from course_staff.site.book import build_site

    build_site(out, choose_weeks(weeks))
    typer.echo(f"Open {out / 'index.html'}")


def app() -> None:
    try:
        commands()
    except (StaffError, TableError, OSError) as error:
        raise SystemExit(f"Error: {error}") from None
