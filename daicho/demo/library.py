"""A small library for any table's demo. Nothing in it changes a roll unless it is chosen."""

from typing import Any

from characters.library.editing import save_original
from characters.library.giving import give
from characters.library.models import CONDITION, Original
from daicho.demo.cast import Cast
from rules.effects.stored import effects_as_data
from rules.effects.vocabulary import Asked, Effect, Limit, Reminder, RollModifier


def stock_library(cast: Cast) -> None:
    rules = cast.gm.campaign.rules
    if not {"Advantage", "Item"} <= set(rules.abilities.kinds):
        return

    def written(name: str, kind: str, *effects: Effect, **more: Any) -> Original:
        data = effects_as_data(effects)
        return save_original(None, by=cast.gm, name=name, kind=kind, effects=data, **more)

    # A party that has the catalogue needs nothing that was written by hand.
    party = [] if rules.catalogue else cast.party
    trait = rules.rings[0].traits[0].name
    boots = written(
        "Sure-Footed",
        "Advantage",
        RollModifier(total=trait, when=(Asked("to keep his feet"),)),
        text="Learned on the mountain roads.",
    )
    give(boots, characters=party[:2], by=cast.gm)
    sleeper = written(
        "Light Sleeper", "Advantage", Reminder(words="Wakes at any footstep, already armed")
    )
    give(sleeper, characters=party[:1], by=cast.gm)
    charm = written(
        "Traveller's Charm",
        "Item",
        RollModifier(rolled="1", limit=Limit()),
        Reminder(words="It must be worn where it can be seen"),
    )
    for character in party[1:][-1:]:
        give(charm, characters=[character], by=cast.plays(character))
    written("Drenched", CONDITION, RollModifier(penalty="1"), text="Soaked through, and shivering.")
    smoke = written(
        "Kageyuri Smoke Pellets",
        "Item",
        RollModifier(rolled="2", when=(Asked("slipping away in the Kageyuri's smoke"),)),
        seen_by="gm",
    )
    hidden = [npc for npc in cast.npcs.values() if npc.secrecy]
    give(smoke, characters=hidden, by=cast.gm, seen_by="gm")
