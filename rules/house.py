from dataclasses import dataclass

HouseValue = bool | int | str


@dataclass(frozen=True)
class HouseRule:
    """A setting that a ruleset declares. Its default's type decides the control that edits it."""

    key: str
    group: str
    label: str
    default: HouseValue
    help: str = ""
    choices: tuple[tuple[HouseValue, str], ...] = ()
    lowest: int = 0
    highest: int = 100
    # The key of a scale, when the value is a place on it.
    scale: str = ""
    # False for a number that no rulebook gives.
    printed: bool = True
