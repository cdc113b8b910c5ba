"""Things that a GM awards by name, and that the rules then price for each character."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter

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
    # What the GM's version of the table lists for his Rank, in place of the printed price.
    listed: int | None = None

    def number(self, key: str) -> int:
        return int(self.answers[key])

    def unless_overruled(self, amount: int) -> int:
        return self.unless_listed(amount) if self.amount is None else self.amount

    def unless_listed(self, amount: int) -> int:
        return amount if self.listed is None else self.listed

    def signed(self, usual: int, sign: int) -> int:
        """For a deed that is always a gain or always a loss, so that she need not type a minus."""
        return self.unless_listed(sign * usual) if self.amount is None else sign * abs(self.amount)


Price = Callable[[Case], Iterable[Consequence]]


@dataclass(frozen=True)
class Deed:
    key: str
    name: str
    group: str
    price: Price
    how: str = ""
    questions: tuple[Question, ...] = ()
    # The keys of the questions that another character's sheet can answer.
    about_other: tuple[str, ...] = ()
    # It can bring fame, which waits until the deed is known.
    can_be_held: bool = False
    # Other words by which a GM might look for it.
    also_found_by: str = ""
    # The key of the scale in whose table it stands. A GM can edit only a deed that has one.
    scale: str = ""
    # Its row in that table: one figure, or one for each Rank from 0. A formula has none.
    pips: tuple[int, ...] = ()
    # Its one figure is a place on the scale, as a position's Status is, and not a change.
    is_a_place: bool = False
    # Its figure follows from the sheet, so a GM can rename or hide it but not price it.
    has_fixed_price: bool = False
    # It is what days of rest bring, so a debrief leaves it to the calendar if there is one.
    comes_with_time: bool = False
    # No rulebook gives its price.
    is_default: bool = False
    # It is no longer offered, but a jot or a draft that names it can still be awarded.
    is_hidden: bool = False


def at_rank(pips: Sequence[int], rank: int) -> int:
    """A Rank below 0 is priced as Rank 0."""
    return pips[min(max(rank, 0), len(pips) - 1)]


def with_sign(pips: int) -> str:
    return f"{pips:+}" if pips else "0"


def row_in_words(pips: Sequence[int]) -> str:
    """Such as "+3 at Ranks 0 to 4, +1 at 5", or "+3" if it is the same at every Rank."""
    runs = [(each, [r for r, _ in run]) for each, run in groupby(enumerate(pips), itemgetter(1))]
    if len(runs) == 1:
        return with_sign(pips[0])
    spans = [f"{ranks[0]} to {ranks[-1]}" if ranks[1:] else str(ranks[0]) for _, ranks in runs]
    spans[0] = f"{'Ranks' if runs[0][1][1:] else 'Rank'} {spans[0]}"
    return ", ".join(f"{with_sign(p)} at {span}" for (p, _), span in zip(runs, spans, strict=True))
