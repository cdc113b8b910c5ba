"""A spell that is still being cast is lost by an idle Round, and may be lost by a Wound."""

from dataclasses import dataclass

from rules.editions.scenes.combat import fight
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.state import Field, Fighter, can_act
from rules.rolling.rolls import Attempt, Result
from rules.scenes.shared.own_roll import OwnRoll

BASE_TN = 5


def lose_spell(stage: Field, fighter: Fighter) -> None:
    if casting := fighter.casting:
        stage.tell(f"{stage.name(fighter.who)} loses {casting.use.open_name}.", fighter.who)
        fighter.casting = None


def drop_idle_spells(stage: Field) -> None:
    """Call at the Round's end."""
    for fighter in stage.state.fighters.values():
        if fighter.casting and fighter.casting.round < stage.state.round:
            lose_spell(stage, fighter)


def disturb(stage: Field, fighter: Fighter, wounds: int, base_tn: int = 0) -> None:
    if not can_act(stage, fighter):
        lose_spell(stage, fighter)
    elif fighter.casting:
        stage.then(Concentrate(actor=fighter.who, wounds=wounds, base_tn=base_tn or BASE_TN))


@dataclass(kw_only=True)
class Concentrate(OwnRoll, key="editions.Concentrate"):
    wounds: int
    base_tn: int = BASE_TN

    def is_needed(self, stage: Field) -> bool:
        return super().is_needed(stage) and bool(stage.state.fighters[self.actor].casting)

    def wording(self, stage: Field) -> tuple[str, str]:
        return "Keep concentrating", "If this Willpower roll fails, the spell is lost."

    def roll(self, stage: Field) -> Attempt:
        # An NPC's Wounds, and so his Reduction, could be worked out from the TN.
        is_npc = stage.cast[self.actor].is_npc
        attempt = Attempt(
            "willpower", tn=self.base_tn + self.wounds, hides_tn=is_npc, takes_raises=False
        )
        return with_footing(stage, self.actor, attempt)

    def settle(self, stage: Field, result: Result) -> None:
        fighter = stage.state.fighters[self.actor]
        stage.tell(f"{stage.name(self.actor)} tries to hold on to the spell.", self.actor)
        fight(stage).note_roll(stage, fighter, result)
        if not stage.succeeds(self.actor, result):
            lose_spell(stage, fighter)
