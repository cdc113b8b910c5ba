"""What a ruleset offers a character besides a plain roll."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Literal

from rules.consequences import Consequence
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt, Cost
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class SecondChance:
    """Another roll in place of one that failed. Those with one `name` are shown together."""

    key: str
    name: str
    label: str
    attempt: Attempt
    # When it may be taken, and what is at stake.
    terms: str = ""
    # Seldom called for, so folded away.
    rare: bool = False


@dataclass(frozen=True)
class Change:
    """What an act does to one character."""

    costs: tuple[Cost, ...] = ()
    consequences: tuple[Consequence, ...] = ()
    # New readings of his abilities' timers, which are kept among his conditions.
    timers: Mapping[str, int] = field(default_factory=dict)


@dataclass(frozen=True)
class Done:
    told: str
    # For the one who acts, and then for each of his company.
    changes: tuple[Change, ...]


@dataclass(frozen=True)
class Act:
    """Something done without a roll. `perform` is given the company's sheets, and may refuse."""

    key: str
    label: str
    help: str
    perform: Callable[[tuple[Sheet, ...], Answers], Done]
    questions: tuple[Question, ...] = ()
    company: Literal["none", "one", "any"] = "none"
    company_label: str = ""
