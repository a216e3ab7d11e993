"""`quiz`: multiple-choice questions in which every option unfolds its own explanation."""

from typing import Any

from course_utils import practice_data
from course_utils.cards import card, fold, prose, show


def quiz(name: str) -> None:
    """Show a quiz. Click the option that you think is right."""
    questions = practice_data.questions(name)
    show(quiz_html(questions), "\n\n".join(map(_as_text, questions)))


def quiz_html(questions: list[dict[str, Any]]) -> str:
    cards = []
    for question in questions:
        options = [
            fold(prose(option["text"]), f"<b>{_mark(option)}</b> {prose(option['why'])}")
            for option in question["options"]
        ]
        cards.append(card("#0072B2", f"<b>{prose(question['text'])}</b>{''.join(options)}"))
    return "".join(cards)


def _as_text(question: dict[str, Any]) -> str:
    options = list(zip("ABCDEFGH", question["options"]))
    choices = [f"  {letter}. {option['text']}" for letter, option in options]
    answers = [f"  {letter}: {_mark(option)} {option['why']}" for letter, option in options]
    return "\n".join([question["text"], *choices, "Choose before you read on.", *answers])


def _mark(option: dict[str, Any]) -> str:
    return "✓ Yes." if option["right"] else "✗ No."
