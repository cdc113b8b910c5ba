"""Things that a GM awards by name, and that the rules then price for each character."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from rules.consequences import Consequence
from rules.questions import Answers, Question
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class Case:
    """One deed as it bears on one character."""

    sheet: Sheet
    answers: Answers
    # The other party, such as a duel's loser, when he has a sheet.
    other: Sheet | None = None
    # The GM's own figure, in place of the first that the rules give.
    amount: int | None = None

    def number(self, key: str) -> int:
        return int(self.answers[key])

    def unless_overruled(self, amount: int) -> int:
        return amount if self.amount is None else self.amount


@dataclass(frozen=True)
class Deed:
    key: str
    name: str
    group: str
    price: Callable[[Case], Iterable[Consequence]]
    how: str = ""
    questions: tuple[Question, ...] = ()
    # The keys of the questions that another character's sheet can answer.
    about_other: tuple[str, ...] = ()
    # It can bring fame, which waits until the deed is known.
    can_be_held: bool = False
    # Other words by which a GM might look for it.
    also_found_by: str = ""
