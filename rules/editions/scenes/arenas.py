"""Where powers are played in either edition: away from any fight, and in one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.dice.pools import Modifier
from rules.editions.scenes.combat import fight
from rules.editions.scenes.conditions import end_condition
from rules.editions.scenes.footing import sheet_at_work, with_footing
from rules.editions.scenes.harm import VOID_STOPS, Dying, Soak
from rules.editions.scenes.state import can_act, edition, is_in, track
from rules.editions.switches import BE_HEALED, CANNOT, VOID_ON_WOUNDS
from rules.effects.lexicon import IS_WOUNDED
from rules.rolling.rolls import Attempt, Result, Target
from rules.scenes.effects.arena import Arena
from rules.scenes.effects.triggers import occasion
from rules.scenes.moves import Given, Move
from rules.scenes.shared.harm import Harm, add_wounds
from rules.scenes.stage import Stage
from rules.sheets.sheet import Sheet
from rules.words import lowered


class EditionArena(Arena):
    def sheet(self, who: str) -> Sheet:
        return sheet_at_work(self.stage, who)

    def is_standing(self, who: str) -> bool:
        return self.stage.is_there(who) and not track(self.stage, who).is_out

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
        reduction = 0 if past_reduction else edition(self.stage).sheets.reduction(self.sheet(who))
        self.stage.then(Hurt(actor=who, amount=amount - reduction, cause=cause))

    def wards(self, caster: str, attempt: Attempt, targets: Sequence[str]) -> tuple[Modifier, ...]:
        stage, found = self.stage, list[Modifier]()
        for who in (who for who in targets if who in stage.cast):
            is_open = stage.cast[who].is_open and bool(self.in_sight([who], caster))
            target = Target("", self.sheet(who), footing=self.footing(who), is_open=is_open)
            aimed = replace(attempt, target=target, footing=self.footing(caster))
            found += edition(stage).effects.wards(self.sheet(caster), aimed)
        # One ward that several of them bear counts once, at its strongest.
        found.sort(key=lambda each: (each.tn, -each.kept, -each.rolled, not each.secret))
        return tuple({each.source: each for each in found}.values())

    def heal(self, who: str, amount: int, cause: str) -> None:
        before = self.sheet(who)
        if edition(self.stage).effects.bars(before, BE_HEALED, self.footing(who)):
            self.stage.tell(f"{self.stage.name(who)}'s wounds do not close.", who)
            return
        self.take_off_wounds(who, amount, cause)
        self.feel_change(who, before, cause)

    def feel_change(self, who: str, before: Sheet, cause: str) -> None:
        stage = self.stage
        was, now = edition(stage).sheets.wound_track(before), track(stage, who)
        if now.level != was.level and stage.is_there(who):
            stage.tell(
                f"{stage.name(who)} is {lowered(now.level) if now.is_dead else now.level}.", who
            )
            if now.is_dead:
                stage.then(Dying(victim=who, how=cause))


@dataclass(kw_only=True)
class Hurt(Harm, key="editions.Hurt"):
    """Wounds outside a fight, where no Round limits the use of Void."""

    def ways_to_resist(self, stage: Stage[Any]) -> Iterator[Move]:
        who = self.actor

        def soften(given: Given) -> None:
            stage.tell(f"{stage.name(who)} calls on the Void to soften the blow.", who)
            stage.spend(who, "void")
            self.take(stage, stopped=VOID_STOPS)

        bars = edition(stage).sheets.effects.switched(stage.sheet(who), CANNOT.key)
        if any(each.choice in ("void", VOID_ON_WOUNDS) for each in bars):
            return
        if stage.points_left(who, "void") and not track(stage, who).is_out:
            yield Move("void", who, f"Spend Void: take {max(self.amount - VOID_STOPS, 0)}", soften)

    def warning(self, stage: Stage[Any], hurt: Sheet) -> str:
        level = edition(stage).sheets.wound_track(hurt).level
        return f"From {self.cause}. In full, it leaves you {level}."

    def wound(self, stage: Stage[Any], amount: int) -> None:
        who, before = self.actor, stage.sheet(self.actor)
        stage.tell(f"{stage.name(who)} {'is hurt' if amount > 0 else 'takes no Wound'}.", who)
        add_wounds(stage, who, max(amount, 0), self.cause)
        EditionArena(stage).feel_change(who, before, self.cause)
        if amount > 0 and not track(stage, who).is_dead:
            occasion(stage, IS_WOUNDED, who)


class FightArena(EditionArena):
    def everyone(self) -> list[str]:
        return [who for who, each in self.stage.state.fighters.items() if is_in(self.stage, each)]

    def is_standing(self, who: str) -> bool:
        return can_act(self.stage, self.stage.state.fighters[who])

    def are_allies(self, one: str, other: str) -> bool:
        fighters = self.stage.state.fighters
        return bool(fighters[one].side == fighters[other].side)

    def last_target(self, who: str) -> str:
        return str(self.stage.state.fighters[who].last_target)

    def as_he_stands(self, who: str, attempt: Attempt) -> Attempt:
        return with_footing(self.stage, who, attempt)

    def lift(self, who: str, condition: str) -> None:
        end_condition(self.stage, self.stage.state.fighters[who], condition)

    def note_roll(self, who: str, result: Result) -> None:
        fight(self.stage).note_roll(self.stage, self.stage.state.fighters[who], result)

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
        self.stage.then(
            Soak(
                actor=who,
                amount=amount,
                cause=cause,
                past_reduction=past_reduction,
                concentration=concentration,
            )
        )

    def feel_change(self, who: str, before: Sheet, cause: str) -> None:
        stage = self.stage
        if who in stage.state.extras and track(stage, who).is_out:
            stage.state.fighters[who].has_left = True
            stage.tell(f"{stage.name(who)} falls.", who)
        else:
            super().feel_change(who, before, cause)
