"""A fighter's conditions, which come from his sheet, from something lasting, or from the fight."""

from collections.abc import Iterator, Sequence

from rules.editions.scenes.footing import plain_footing
from rules.editions.scenes.state import Field, Fighter, edition, weapon_of
from rules.editions.states import GRAPPLED, MOUNTED, PRONE
from rules.scenes.board import InForce, Viewer
from rules.scenes.effects.in_force import change


def end_condition(stage: Field, fighter: Fighter, key: str, reason: str = "") -> None:
    """End it, whatever put him in it."""
    if key == PRONE:
        fighter.prone = False
    elif key == MOUNTED:
        fighter.mounted = False
    elif key == GRAPPLED:
        for each in stage.state.fighters.values():
            if fighter.who in (each.who, each.grappling):
                each.grappling, each.has_control = "", False
    stage.set_condition(fighter.who, key, 0)
    for lasting in stage.sheet(fighter.who).lasting:
        if lasting.condition == key:
            stage.set_lasting(fighter.who, lasting.key, None, reason)


def knock_down(stage: Field, fighter: Fighter) -> None:
    end_condition(stage, fighter, MOUNTED)
    fighter.prone = True


def in_force(
    stage: Field, fighter: Fighter, viewer: Viewer, in_sight: Sequence[str]
) -> Iterator[InForce]:
    """For his card, besides what is lasting."""
    who, rules = fighter.who, edition(stage)
    sheet, knows_him = stage.sheet(who), viewer.is_gm or who in viewer.knows
    held = dict(plain_footing(stage, fighter).states)
    named = {each.key: each for each in (*rules.conditions, *rules.effects.states)}
    for key, each in named.items():
        is_set = sheet.conditions.get(key) and (key in in_sight or knows_him)
        if is_set or (key in held and key in (PRONE, MOUNTED, GRAPPLED)):
            yield InForce(each.name)


def let_go(stage: Field, fighter: Fighter) -> None:
    """A conjured weapon vanishes as it leaves his hand."""
    if key := weapon_of(stage, fighter).conjured_by:
        change(stage, fighter.who, {key: None}, "it left his hand")
