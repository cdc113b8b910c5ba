"""Guided creation: a few steps of questions, whose answers make a starting sheet."""

from collections.abc import Mapping, Set
from dataclasses import dataclass
from random import Random
from typing import Protocol

from rules.questions import Answers, Question
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class GuideStep:
    title: str
    intro: str
    questions: tuple[Question, ...]
    is_last: bool = False
    # What the answers so far give, each under its name.
    notes: tuple[tuple[str, str], ...] = ()


@dataclass(frozen=True)
class Belongings:
    gear: str
    money: float
    # The XP that he pays at once for abilities on his starting sheet, by their names.
    fees: Mapping[str, int]


class Guide(Protocol):
    def step(self, answers: Answers) -> GuideStep:
        """The step that follows these answers. The first has one question, with choices."""

    def sheet(self, name: str, answers: Answers) -> Sheet:
        """What the answers to every step give, before any XP is spent."""

    def belongings(self, answers: Answers) -> Belongings:
        """What he starts with besides that sheet."""


@dataclass(frozen=True)
class Veteran:
    sheet: Sheet
    belongings: Belongings
    # All that he has spent, his starting XP included.
    xp: int


class VeteranMaker(Protocol):
    ranks: range

    def schools(self) -> Mapping[str, Mapping[str, str]]:
        """By clan, the name of each school by its id."""

    def make(self, school_id: str, rank: int, taken: Set[str], chance: Random) -> Veteran:
        """A whole, legal character, whose name is unlike those that are `taken`."""
