"""The HTML for verdicts, hints and quizzes. It needs no widget and no script."""

import re
from html import escape
from typing import Any


def prose(text: str) -> str:
    """Escape text, and set what is between backticks as code."""
    # A dollar sign on its own in a span cannot open a formula.
    safe = escape(text).replace("$", "<span>$</span>")
    return re.sub(r"`([^`]+)`", r"<code>\1</code>", safe)


def card(colour: str, body: str) -> str:
    style = f"border-left:4px solid {colour};background:{colour}14;padding:.5em .9em;margin:.4em 0"
    return f'<div style="{style};max-width:52em;line-height:1.5">{body}</div>'


def fold(summary: str, body: str) -> str:
    return (
        f'<details style="margin:.25em 0"><summary style="cursor:pointer">{summary}</summary>'
        f'<div style="margin:.2em 0 .4em 1.1em">{body}</div></details>'
    )


def show(html: str, text: str, metadata: dict[str, Any] | None = None) -> None:
    from IPython.display import display

    display({"text/html": html, "text/plain": text}, raw=True, metadata=metadata)
