"""From a hit to its Wounds."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rules.boosts import Cost
from rules.dice.pools import Modifier, Pool
from rules.editions.attempts import ATTACK, DAMAGE
from rules.editions.scenes.combat import Blow, fight
from rules.editions.scenes.concentration import disturb
from rules.editions.scenes.footing import footings
from rules.editions.scenes.inquiry import About, Inquiry
from rules.editions.scenes.state import Field, FightState, can_act, edition, is_in, track
from rules.editions.switches import CANNOT, IGNORES, PIERCING, SURVIVES, VOID_ON_WOUNDS
from rules.effects import asking
from rules.effects.lexicon import IS_WOUNDED, ROLL
from rules.rolling.rolls import Attempt, Plan, Result
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.triggers import note_damage_roll, occasion
from rules.scenes.effects.uses import known_only_to
from rules.scenes.moves import Given, Move
from rules.scenes.shared.death import Death
from rules.scenes.shared.harm import Harm, add_wounds
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.sheets.sheet import Sheet
from rules.words import lowered, raised

VOID_STOPS = 10
SOAKING = "soak"


@dataclass(kw_only=True)
class Damage(Step, key="editions.Damage"):
    victim: str
    # A weapon's name or, with `pool`, whatever deals it.
    source: str
    pool: Pool | None = None
    bonuses: tuple[Modifier, ...] = ()
    # For a blow: the key of its weapon, and what else effects can ask of it.
    weapon: str = ""
    about: About = frozenset()

    @classmethod
    def of(cls, blow: Blow, bonuses: tuple[Modifier, ...] = ()) -> "Damage":
        return cls(
            actor=blow.attacker.who,
            victim=blow.target.who,
            source=blow.weapon.name,
            bonuses=bonuses,
            weapon=blow.weapon.key,
            about=blow.facts,
        )

    def moves(self, stage: Field) -> Iterator[Move]:
        def rolled(given: Given) -> None:
            told = f"{stage.name(self.actor)} hits {stage.name(self.victim)}."
            stage.tell(told, self.actor, beat="aside")
            self._deal(stage, given.result)

        if stage.is_asked(self.actor) and not self._fixed(stage):
            note = f"A hit on {stage.name(self.victim)}."
            yield Move(
                "roll",
                self.actor,
                "Roll damage",
                rolled,
                roll=lambda _: self._roll(stage),
                note=note,
                is_usual=True,
            )

    def by_itself(self, stage: Field) -> None:
        if fixed := self._fixed(stage):
            self._send(stage, fixed)
        else:
            self._deal(stage, stage.throw(self.actor, self._roll(stage)))

    def _fixed(self, stage: Field) -> int:
        weapon = edition(stage).sheets.weapon_of(stage.sheet(self.actor), self.weapon)
        return 0 if self.pool else weapon.fixed_damage

    def _roll(self, stage: Field) -> Attempt | Plan:
        if self.pool:
            return stage.pool(f"{raised(self.source)} damage", self.pool, *self.bonuses)
        footing, target = footings(stage, self.actor, self.victim, self.weapon)
        return Attempt(
            "strength",
            purpose=DAMAGE,
            target=target,
            modifiers=self.bonuses,
            footing=footing,
            about=self.about,
        )

    def _deal(self, stage: Field, result: Result) -> None:
        fight(stage).note_roll(stage, stage.state.fighters[self.actor], result)
        self._send(stage, stage.show((self.actor, result))[0].total)

    def _send(self, stage: Field, amount: int) -> None:
        note_damage_roll(stage, self.actor, amount)
        cause = f"{stage.name(self.actor)}'s {self.source}"
        soak = Soak(actor=self.victim, amount=amount, cause=cause)
        if self.weapon:
            soak.attacker, soak.weapon, soak.about = self.actor, self.weapon, self.about
        stage.then(soak)


@dataclass(kw_only=True)
class Soak(Harm, key="editions.Soak"):
    """Reduction comes off first. Then a Void Point can stop ten more."""

    # These are empty unless the Wounds come from a blow.
    attacker: str = ""
    weapon: str = ""
    about: About = frozenset()
    past_reduction: bool = False
    # What a power puts in place of the usual TN to keep a spell.
    concentration: int = 0

    def due(self, stage: Field) -> int:
        if self.past_reduction:
            return self.amount
        victim, attacker = stage.state.fighters[self.actor], stage.state.fighters.get(self.attacker)
        about = self.about | {(ROLL, ATTACK), (ROLL, DAMAGE)} if attacker else self.about
        own = Inquiry(stage, victim, attacker, about)
        reduction = own.reduction()
        if not attacker or not reduction:
            return self.amount - reduction
        theirs = Inquiry(stage, attacker, victim, about, self.weapon)
        left = own.reduction(theirs.choices(IGNORES.key)) - max(theirs.figure(PIERCING), 0)
        return self.amount - max(left, 0)

    def ways_to_resist(self, stage: Field) -> Iterator[Move]:
        who, fighter = self.actor, stage.state.fighters[self.actor]

        def soften(given: Given) -> None:
            stage.tell(f"{stage.name(who)} calls on the Void to soften the blow.", who)
            fight(stage).spend_void(stage, fighter, SOAKING)
            self.take(stage, stopped=VOID_STOPS)

        if VOID_ON_WOUNDS in Inquiry(stage, fighter).choices(CANNOT.key):
            return
        if can_act(stage, fighter) and fight(stage).may_spend_void(stage, fighter, SOAKING):
            left = max(self.due(stage) - VOID_STOPS, 0)
            yield Move("void", who, f"Spend Void: take {left}", soften)

    def warning(self, stage: Field, hurt: Sheet) -> str:
        level = edition(stage).sheets.wound_track(hurt).level
        return f"From {self.cause}. In full, it leaves you {level}."

    def wound(self, stage: Field, amount: int) -> None:
        wound(stage, self.actor, amount, self.cause, self.concentration)


@dataclass(kw_only=True)
class Dying(Death, key="editions.Dying"):
    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        if not self._reprieve(stage):
            yield from super().moves(stage)

    def by_itself(self, stage: Stage[Any]) -> None:
        if not (reprieve := self._reprieve(stage)):
            super().by_itself(stage)
            return
        who, (switched, costs) = self.victim, reprieve
        only = known_only_to(who, switched.source.secrecy)
        self.spare(stage)
        stage.tell(f"{switched.source.name} keeps {stage.name(who)} alive.", who, only=only)
        stage.pay(who, costs, only)

    def _reprieve(self, stage: Stage[Any]) -> tuple[asking.Switched, tuple[Cost, ...]] | None:
        if self.victim not in stage.cast or not stage.is_there(self.victim):
            return None
        return next(asking.affordable(arena_of(stage).bearer(self.victim), SURVIVES.key), None)

    def spare(self, stage: Stage[Any]) -> None:
        super().spare(stage)
        if isinstance(stage.state, FightState):
            stage.state.spared.append(self.victim)
        past_out = stage.sheet(self.victim).tracks["wounds"] - track(stage, self.victim).limits[-1]
        add_wounds(stage, self.victim, -max(past_out, 0), "spared")


def wound(stage: Field, who: str, amount: int, cause: str, concentration: int = 0) -> None:
    name, fighter, before = stage.name(who), stage.state.fighters[who], track(stage, who).level
    if amount <= 0 or not is_in(stage, fighter):
        stage.tell(f"{name} takes no Wound.", who)
        return
    fighter.round.was_hurt = True
    add_wounds(stage, who, amount, cause)
    now = track(stage, who)
    if who in stage.state.extras and (
        now.is_out or 0 < fighter.falls_at <= stage.sheet(who).tracks["wounds"]
    ):
        fighter.has_left = True
        stage.tell(f"{name} falls.", who)
        return
    if now.level != before:
        stage.tell(f"{name} is {lowered(now.level) if now.is_dead else now.level}.", who)
        fight(stage).level_worsens(stage, fighter)
    elif stage.cast[who].is_npc:
        stage.tell(f"{name} is hit, and is still {now.level}.", who)
    if now.is_dead:
        stage.then(Dying(victim=who, how=cause))
    else:
        occasion(stage, IS_WOUNDED, who)
    disturb(stage, fighter, amount, concentration)
