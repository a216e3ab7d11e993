"""Text that the build puts in a notebook, and by which the grader finds its way there."""

import re

STUB = "    # Write your code here, and return the result in place of the dots.\n    return ..."
PROMPT = "*Double-click this cell and replace this line with your answer.*"
MARKER = re.compile(r"Your answer \(`?([\w\\]+)`?\)[*_:]{0,5}")


def answer_cell(name: str, text: str = PROMPT) -> str:
    return f"**Your answer (`{name}`):**\n\n{text}"
