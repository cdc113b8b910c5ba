"""A weapon that a lasting effect puts in its bearer's hand."""

from collections.abc import Mapping
from dataclasses import replace

from rules.dice.pools import MOST_DICE
from rules.editions import arms
from rules.effects import asking
from rules.effects.bearers import Bearer
from rules.effects.lexicon import Figure, SwitchKind
from rules.sheets.bearing import source_of_lasting
from rules.sheets.sheet import Sheet

CONJURES, ROLLED, KEPT = "conjures", "conjured_rolled", "conjured_kept"
FIGURES = (
    Figure(ROLLED, "its rolled dice of damage are", is_whole=True, rare=True),
    Figure(KEPT, "its kept dice of damage are", is_whole=True, rare=True),
)


def switch(weapons: Mapping[str, arms.Weapon]) -> SwitchKind:
    skills = {
        name: each.skill
        for name, each in weapons.items()
        if each.use in ("melee", "either") and name != arms.BARE_HANDS
    }
    names = {name: name for name in skills}
    return SwitchKind(CONJURES, "holds a conjured {choice}", names, families=skills)


def conjured(weapons: Mapping[str, arms.Weapon], sheet: Sheet) -> arms.Weapon | None:
    """His abilities depend on what he holds, so this reads only what the effect itself keeps."""
    for lasting in reversed(sheet.lasting):
        alone = Bearer([source_of_lasting(lasting)], lambda _: None, lambda _: None, _no_cost, {})
        for each in asking.switches(alone, CONJURES):
            if form := weapons.get(each.choice):
                rolled, kept = (min(asking.figure(alone, key), MOST_DICE) for key in (ROLLED, KEPT))
                return replace(
                    form,
                    name=form.name + arms.IS_CONJURED,
                    rolled=max(rolled, 0) if kept > 0 else form.rolled,
                    kept=kept if kept > 0 else form.kept,
                    keywords=form.keywords | {arms.CONJURED},
                    counts_as=form.counts_as or form.name,
                    conjured_by=lasting.key,
                )
    return None


def _no_cost(points: str, amount: int) -> None:
    return None
