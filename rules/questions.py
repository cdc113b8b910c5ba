"""What a rule needs to be told. The pages build a form field from each."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

Answer = bool | int | str
Answers = Mapping[str, Answer]


@dataclass(frozen=True)
class Question:
    """The default's type decides the control: a tick, a number or a line, unless it has choices."""

    key: str
    label: str
    default: Answer
    help: str = ""
    choices: tuple[tuple[Answer, str], ...] = ()
    lowest: int = 0
    highest: int = 100
    # The key of a scale, when the answer is a place on it.
    scale: str = ""
    # Seldom changed, so folded away.
    rare: bool = False
    # For a line: what is offered as it is typed.
    suggestions: tuple[str, ...] = ()
    # Up to this many of its choices can be picked. The answer is their keys, joined by commas.
    most_picks: int = 0


def picked(answer: Answer) -> list[str]:
    return [key for key in str(answer).split(",") if key]


def defaults(questions: Iterable[Question]) -> dict[str, Answer]:
    return {question.key: question.default for question in questions}
