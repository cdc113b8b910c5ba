"""The story's calendar: twelve months of 28 days, each of twelve hours.

A day is a number that counts on from year 0, and an hour is its place in the day, from 0 at dawn.
"""

from dataclasses import dataclass
from typing import NamedTuple, Self

from rules.effects.durations import A_DAY
from rules.refusal import Refusal
from rules.words import raised

MONTHS, DAYS_IN_A_MONTH, HOURS, A_WEEK = 12, 28, 12, 7
A_YEAR = MONTHS * DAYS_IN_A_MONTH
MINUTES_IN_AN_HOUR = A_DAY // HOURS
LAST_YEAR = 9999
FIRST_DAY, LAST_DAY = A_YEAR, (LAST_YEAR + 1) * A_YEAR - 1


class Date(NamedTuple):
    """As a person counts them: the first day of the first month is 1 and 1."""

    year: int
    month: int
    day: int

    @classmethod
    def of(cls, number: int) -> Self:
        year, in_year = divmod(number, A_YEAR)
        month, day = divmod(in_year, DAYS_IN_A_MONTH)
        return cls(year, month + 1, day + 1)

    @property
    def number(self) -> int:
        return self.year * A_YEAR + (self.month - 1) * DAYS_IN_A_MONTH + self.day - 1


class Time(NamedTuple):
    day: int
    hour: int = 0

    def hours_until(self, later: Self) -> int:
        return (later.day - self.day) * HOURS + later.hour - self.hour

    def must_exist(self) -> None:
        if not FIRST_DAY <= self.day <= LAST_DAY:
            raise Refusal(f"The calendar runs from the year 1 to {LAST_YEAR}.", field="year")
        if not 0 <= self.hour < HOURS:
            raise Refusal(f"A day has {HOURS} hours.", field="hour")


def ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if number % 100 in (11, 12, 13) else ending}"


@dataclass(frozen=True)
class Calendar:
    """What things are called. A month's name reads on after "9th of"."""

    months: tuple[str, ...]
    hours: tuple[str, ...]
    before_a_month: str = ""
    before_an_hour: str = ""
    # The year that a new calendar is offered.
    usual_year: int = 1

    def month(self, month: int) -> str:
        return raised(self.before_a_month + self.months[month - 1])

    def hour(self, hour: int) -> str:
        return raised(self.before_an_hour + self.hours[hour])

    def day(self, day: int) -> str:
        """Such as "9th of the Boar, 1123"."""
        return f"{self._in_its_year(day)}, {Date.of(day).year}"

    def time(self, day: int, hour: int | None) -> str:
        return self.day(day) if hour is None else f"{self.day(day)}, {self.hour(hour)}"

    def span(self, first: int, last: int) -> str:
        """Such as "9th to 11th of the Boar, 1123"."""
        start, end = Date.of(first), Date.of(last)
        if start == end:
            return self.day(last)
        if start.year != end.year:
            opening = self.day(first)
        elif start.month != end.month:
            opening = self._in_its_year(first)
        else:
            opening = ordinal(start.day)
        return f"{opening} to {self.day(last)}"

    def _in_its_year(self, day: int) -> str:
        date = Date.of(day)
        return f"{ordinal(date.day)} of {self.months[date.month - 1]}"


_ANIMALS = (
    *("the Hare", "the Dragon", "the Serpent", "the Horse", "the Goat", "the Monkey"),
    *("the Rooster", "the Dog", "the Boar", "the Rat", "the Ox", "the Tiger"),
)
ROKUGAN = Calendar(_ANIMALS, _ANIMALS, "Month of ", "Hour of ", usual_year=1123)

_PLACES = (
    *("First", "Second", "Third", "Fourth", "Fifth", "Sixth"),
    *("Seventh", "Eighth", "Ninth", "Tenth", "Eleventh", "Twelfth"),
)
NEUTRAL = Calendar(
    tuple(f"the {place} Month" for place in _PLACES),
    (
        *("Dawn", "Morning", "Late morning", "Noon", "Afternoon", "Late afternoon"),
        *("Dusk", "Evening", "Late evening", "Midnight", "Small hours", "Before dawn"),
    ),
)
