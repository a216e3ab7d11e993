"""The visible text by which a written answer is found again."""

import re

PROMPT = "*Double-click this cell and replace this line with your answer.*"
MARKER = re.compile(r"[*_#\s]{0,8}Your answer \(`?([\w\\]+)`?\)[*_:]{0,5}", re.IGNORECASE)


def answer_cell(name: str, text: str = PROMPT) -> str:
    return f"**Your answer (`{name}`):**\n\n{text}"
