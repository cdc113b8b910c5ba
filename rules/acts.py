"""What a ruleset offers a character besides a plain roll."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from rules.consequences import Consequence
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt, Cost
from rules.sheets.sheet import Sheet

# A fact of a second chance: its TN is what it takes to win the contest that was lost.
LOST_CONTEST = "lost contest"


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


def to_overtake(lost: Attempt, best_rival: int) -> Attempt:
    """A lost contest as a plain roll. The others' dice stand, and called Raises are its lead."""
    tn = max(best_rival + (not lost.called_raises), lost.tn or 0)
    return replace(lost, contested=False, tn=tn, facts=lost.facts | {LOST_CONTEST})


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
