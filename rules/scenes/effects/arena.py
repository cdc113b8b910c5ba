"""What powers must ask of the scene and the ruleset in which they are played."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rules.consequences import Consequence
from rules.dice.pools import Modifier
from rules.effects.bearers import Bearer, Footing
from rules.effects.lasting import Lasting
from rules.effects.lexicon import SPELL_DAMAGE
from rules.rolling.rolls import Attempt, Plan, Result, Target
from rules.scenes.stage import Stage
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of


class Arena:
    """A place with no sides or positions, in a ruleset that counts no Wounds."""

    def __init__(self, stage: Stage[Any]) -> None:
        self.stage, self.effects = stage, effects_of(stage.rules)

    def everyone(self) -> list[str]:
        """Those whom a power can still touch, the hidden included."""
        return [who for who in self.stage.state.people if self.stage.is_there(who)]

    def is_standing(self, who: str) -> bool:
        return self.stage.is_there(who)

    def heads(self, who: str) -> int:
        """How many are standing, of those whom he stands for."""
        return int(self.is_standing(who))

    def are_allies(self, one: str, other: str) -> bool:
        return self.is_npc(one) == self.is_npc(other)

    def is_npc(self, who: str) -> bool:
        return who not in self.stage.cast or self.stage.cast[who].is_npc

    def last_target(self, who: str) -> str:
        return ""

    def feet_between(self, one: str, other: str) -> int:
        """It is 0 where the ruleset keeps no positions, and the table judges the range."""
        return 0

    def sheet(self, who: str) -> Sheet:
        return self.stage.sheet(who)

    def footing(self, who: str) -> Footing | None:
        kind: Any = self.stage.kind
        footing: Footing | None = kind.footing(self.stage, who)
        return footing

    def bearer(self, who: str) -> Bearer:
        is_open = who in self.stage.cast and self.stage.cast[who].is_open
        return self.effects.bearer(self.sheet(who), self.footing(who), is_open)

    def as_he_stands(self, who: str, attempt: Attempt) -> Attempt | Plan:
        """The attempt with all that the scene knows of the one who makes it."""
        return replace(attempt, footing=self.footing(who))

    def on_spell_damage(self, caster: str, victim: str) -> tuple[Modifier, ...]:
        """What the effects of both do to the damage of a spell."""
        if (
            SPELL_DAMAGE not in self.stage.rules.abilities.roll_kinds
            or caster not in self.stage.cast
        ):
            return ()
        sheet = self.sheet(victim)
        is_open = self.stage.cast[victim].is_open and not (sheet.untold or sheet.has_secrets)
        target = Target("", sheet, footing=self.footing(victim), is_open=is_open)
        attempt = Attempt("", purpose=SPELL_DAMAGE, target=target, footing=self.footing(caster))
        return tuple(self.effects.on_roll(self.sheet(caster), attempt, {SPELL_DAMAGE}).modifiers)

    def wards(self, caster: str, attempt: Attempt, targets: Sequence[str]) -> tuple[Modifier, ...]:
        """What the targets' effects do to a casting roll that is aimed at no one of them."""
        return ()

    def note_roll(self, who: str, result: Result) -> None:
        return

    def harm(
        self,
        who: str,
        amount: int,
        cause: str,
        *,
        past_reduction: bool,
        is_area: bool,
        concentration: int = 0,
    ) -> None:
        self.stage.tell(f"{self.stage.name(who)} takes {amount} damage from {cause}.", who)

    def heal(self, who: str, amount: int, cause: str) -> None:
        self.stage.tell(f"{self.stage.name(who)} is healed of {amount} by {cause}.", who)

    def take_off_wounds(self, who: str, amount: int, cause: str) -> None:
        stage = self.stage
        healed = min(amount, self.sheet(who).tracks["wounds"])
        if not healed:
            stage.tell(f"{stage.name(who)} has no Wound to heal.", who)
        elif self.is_npc(who):
            # The sheet's own entry gives the number, and only the GM reads an NPC's.
            stage.tell(f"{stage.name(who)}'s wounds close.", who)
        stage.befall(who, Consequence("track", "wounds", -healed, cause))

    def set_lasting(self, who: str, key: str, lasting: Lasting | None, reason: str = "") -> None:
        self.stage.set_lasting(who, key, lasting, reason)

    def lift(self, who: str, condition: str) -> None:
        """End a condition that was set plainly, with no duration."""
        self.stage.set_condition(who, condition, 0)

    def feel_change(self, who: str, before: Sheet, cause: str) -> None:
        """What follows if an effect that began or ended has changed what his Wounds mean."""

    def in_sight(self, people: Sequence[str], of: str) -> list[str]:
        return [who for who in people if who == of or who not in self.stage.state.hidden]


def arena_of(stage: Stage[Any]) -> Arena:
    kind: Any = stage.kind
    arena: Arena = (kind.arena or kind.rules.arena)(stage)
    return arena
