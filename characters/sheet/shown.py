"""Abilities, and what is in force, in the words that a sheet shows for them."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules.effects.describing import time_left, works
from rules.effects.lasting import Lasting
from rules.ruleset import Ruleset
from rules.sheets.sheet import Ability, Points, Sheet

WORKS = {"computed": "Computed", "partly": "Partly computed", "reminder": "Reminder"}


@dataclass(frozen=True)
class Described:
    says: str
    works: str
    # Why some of its effects are set aside.
    faults: list[str]


@dataclass(frozen=True, kw_only=True)
class ShownAbility(Described):
    ability: Ability
    uses: Points | None
    note: str
    # What a data pack says of the catalogue's entry that it follows.
    description: str
    # It follows from the rest of his sheet, and so cannot be edited.
    is_granted: bool
    can_switch: bool
    # What this reader can do with it: the words on each link, and its address.
    actions: list[tuple[str, str]]


@dataclass(frozen=True)
class InForce:
    name: str
    # Empty for a condition that stays until the GM takes it off.
    time_left: str
    says: str
    # None for a condition that is simply set on his sheet.
    lasting: Lasting | None = None

    def __str__(self) -> str:
        return f"{self.name} ({self.time_left})" if self.time_left else self.name


def described(rules: Ruleset, ability: Ability, sheet: Sheet | None = None) -> Described:
    """With a sheet, an effect that is set aside there does not count as computed."""
    faults = rules.effects.faults(sheet, ability) if sheet and ability.effects else []
    how = works(ability.effects)
    if faults and how != "reminder":
        how = "partly" if len(faults) < len(ability.effects) else "reminder"
    return Described(rules.effects.says(ability), WORKS[how], faults)


def in_force(rules: Ruleset, sheet: Sheet) -> Iterator[InForce]:
    line = rules.effects.describer.line
    for each in rules.conditions:
        if strength := sheet.conditions.get(each.key):
            name = f"{each.name} ({each.unit}: {strength})" if each.unit else each.name
            yield InForce(name, "", each.help or line(each.effects))
    for lasting in sheet.lasting:
        condition = next((each for each in rules.conditions if each.key == lasting.condition), None)
        name = lasting.name + (f" ×{lasting.degree}" if lasting.degree > 1 else "")
        parts = (
            condition.name if condition and condition.name != lasting.name else "",
            (condition.help or line(condition.effects)) if condition else "",
            line(lasting.effects),
        )
        says = "; ".join(part.rstrip(".") for part in parts if part)
        yield InForce(name, time_left(lasting), says, lasting)
