"""What a ruleset offers a character besides a plain roll."""

from dataclasses import dataclass

from rules.rolls import Attempt


@dataclass(frozen=True)
class SecondChance:
    label: str
    attempt: Attempt


@dataclass(frozen=True)
class Act:
    key: str
    label: str
