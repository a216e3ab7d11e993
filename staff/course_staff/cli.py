"""The `course-staff` command. Each subcommand imports only what it needs."""

from pathlib import Path
from typing import Annotated

import typer

from course_staff.course import choose_weeks
from course_staff.errors import StaffError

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


def app() -> None:
    try:
        commands()
    except (StaffError, OSError) as error:
        raise SystemExit(f"Error: {error}") from None
