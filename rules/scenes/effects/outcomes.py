"""The steps of a power that nobody resists: damage, healing, gains, bestowing, ending, telling."""

from collections.abc import Iterator, Set
from dataclasses import dataclass, replace
from math import ceil
from typing import Any

from rules.dice.pools import MOST_DICE, Modifier, Pool
from rules.effects.formulas import Fault
from rules.effects.reading import Reading, Unknown
from rules.effects.vocabulary import Bestow, Clause, Damage, End, Gain, Heal, Picked, Story, Tell
from rules.rolling.rolls import Plan, Result
from rules.scenes.effects import in_force
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.bestowing import bestowed, displaced
from rules.scenes.effects.gains import gain
from rules.scenes.effects.running_down import spare_this_round
from rules.scenes.effects.uses import Use
from rules.scenes.moves import Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.words import listed, raised, sentence


def holds(
    stage: Stage[Any], use: Use, reading: Reading, clauses: tuple[Clause, ...], who: str
) -> bool:
    """What only the table can know holds if it was ticked. `who` is the reading's target."""

    def was_said(clause: Clause) -> bool:
        if isinstance(clause, Picked):
            return (who in use.picked.get(clause.words, ())) != clause.negated
        return stage.rules.effects.describer.clauses([clause]) in use.ticked

    doubts = reading.doubts(clauses)
    return doubts is not None and all(map(was_said, doubts))


def leave_to_the_gm(stage: Stage[Any], use: Use) -> None:
    told = f"A part of {use.name} cannot be worked out here, so the GM rules on it."
    stage.tell(told, use.user, only=() if use.secrecy == "gm" else (use.user,))


def tell(stage: Stage[Any], use: Use, words: str, who: str, *, is_the_gms: bool) -> None:
    """What an NPC's power brings about is for the GM to narrate, so only she reads it."""
    arena = arena_of(stage)
    is_the_gms = is_the_gms or arena.is_npc(use.user) or not arena.in_sight([who], use.user)
    upon = "" if who == use.user else f", on {stage.name(who)}"
    told = sentence(f"{raised(use.name)}{upon}: {words}")
    stage.tell(told, *dict.fromkeys((use.user, who)), only=() if is_the_gms else use.only)


@dataclass(kw_only=True)
class PowerStep(Step, key="scenes.PowerStep"):
    use: Use

    def is_kept_from(self, people: Set[str]) -> bool:
        is_owner = self.use.secrecy == "private" and self.use.user in people
        return bool(self.use.secrecy) and self.actor == self.use.user and not is_owner

    def may_be_asked(self, stage: Stage[Any]) -> bool:
        """His player cannot be asked about a power of which only the GM knows."""
        is_unknown = self.use.secrecy == "gm" and self.actor == self.use.user
        return self.actor in stage.cast and stage.is_asked(self.actor) and not is_unknown


@dataclass(kw_only=True)
class Falls(PowerStep, key="scenes.Falls"):
    """One step, on everyone whom it falls on. Its clauses are read when its time comes."""

    step: Damage | Heal | Gain | Bestow | End | Tell
    on: tuple[str, ...]
    # Where the step stands in its power, which gives a lasting effect its key.
    path: tuple[int, ...]

    def by_itself(self, stage: Stage[Any]) -> None:
        pools: dict[tuple[Pool, bool, tuple[Modifier, ...], str], list[str]] = {}
        concentration = 0
        for who in (who for who in self.on if who in arena_of(stage).everyone()):
            reading = self.use.reading(stage, who)
            try:
                if not holds(stage, self.use, reading, self.step.when, who):
                    continue
                if isinstance(self.step, Damage):
                    concentration = reading.amount(self.step.concentration)
                if isinstance(self.step, Damage | Heal):
                    sizing = self.use.reading(stage, who)
                    pool = self._pool(self.step, sizing)
                    changes = self._changes(stage, who)
                    # Who shares a roll would show whom a secret touches, so each has his own.
                    alone = who if any(each.secret for each in changes) else ""
                    pools.setdefault((pool, sizing.has_read_a_secret, changes, alone), []).append(
                        who
                    )
                else:
                    self._fall_on(stage, who, reading)
            except (Fault, Unknown):
                leave_to_the_gm(stage, self.use)
        if isinstance(self.step, Damage | Heal):
            for (pool, has_pried, changes, _), people in pools.items():
                dice = Amount(
                    actor=self.actor,
                    use=self.use,
                    step=self.step,
                    pool=pool,
                    on=tuple(people),
                    concentration=concentration,
                )
                stage.then(replace(dice, has_pried=has_pried, modifiers=changes))

    def _changes(self, stage: Stage[Any], who: str) -> tuple[Modifier, ...]:
        is_a_spells = self.use.is_spell and isinstance(self.step, Damage)
        return arena_of(stage).on_spell_damage(self.actor, who) if is_a_spells else ()

    def _pool(self, step: Damage | Heal, reading: Reading) -> Pool:
        def dice(own: str, buys: str) -> int:
            more = self.use.bought.get(buys, 0) + self.use.bought.get("dice", 0)
            return max(min(reading.amount(own) + more, MOST_DICE), 0)

        total = reading.amount(step.total) + self.use.bought.get("total", 0)
        return Pool(dice(step.rolled, "rolled"), dice(step.kept, "kept"), total)

    def _thrown(self, stage: Stage[Any], step: Gain, reading: Reading) -> int:
        """Only the GM sees it, since what is gained may be a secret, as Taint is."""
        rolled, kept = (max(min(reading.amount(n), MOST_DICE), 0) for n in (step.rolled, step.kept))
        plan = stage.pool(raised(self.use.name), Pool(rolled, kept))
        return stage.show((self.actor, stage.throw(self.actor, plan)), only=())[0].total

    def _fall_on(self, stage: Stage[Any], who: str, reading: Reading) -> None:
        use, step = self.use, self.step
        if isinstance(step, Gain):
            amount = reading.amount(step.amount)
            if step.rolled:
                amount += self._thrown(stage, step, reading)
            gain(stage, who, step.points, amount, use.cause(stage), is_quiet=use.is_quiet)
        elif isinstance(step, Bestow):
            if lasting := bestowed(stage, use, step, self.path, who):
                in_force.change(stage, who, dict.fromkeys(displaced(stage, use, lasting, who)), "")
                in_force.begin(stage, who, lasting)
                spare_this_round(stage, who, lasting.key)
                for fact in (e for e in step.effects if isinstance(e, Story) and not e.when):
                    tell(stage, use, fact.words, who, is_the_gms=reading.has_read_a_secret)
        elif isinstance(step, Tell):
            words = step.words.replace("{amount}", str(reading.amount(step.amount)))
            tell(stage, use, words, who, is_the_gms=reading.has_read_a_secret)
        elif isinstance(step, End) and step.condition:
            in_force.end_condition(stage, who, step.condition, use.open_name)
        elif use.source in stage.rules.effects.lexicon.conditions:
            in_force.end_condition(stage, use.user, use.source, "")
        else:
            in_force.change(stage, use.user, {use.source: None}, "")


@dataclass(kw_only=True)
class Amount(PowerStep, key="scenes.Amount"):
    """Damage or healing. It is rolled once for all those to whom the same pool applies."""

    step: Damage | Heal
    pool: Pool
    on: tuple[str, ...]
    # The pool comes from a sheet that the table may not know, so only the GM sees it rolled.
    has_pried: bool = False
    modifiers: tuple[Modifier, ...] = ()
    concentration: int = 0

    @property
    def _noun(self) -> str:
        return "damage" if isinstance(self.step, Damage) else "healing"

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def rolled(given: Given) -> None:
            told = f"{stage.name(self.actor)} rolls the {self._noun}."
            stage.tell(told, self.actor, only=self.use.only)
            self._show(stage, given.result)

        if not (self.pool.is_empty or self.use.rolls_on or self.has_pried) and self.may_be_asked(
            stage
        ):
            seen = arena_of(stage).in_sight(self.on, self.actor)
            yield Move(
                "roll",
                self.actor,
                f"Roll {self._noun}",
                rolled,
                roll=lambda _: self._plan(stage),
                note=f"{raised(self.use.name)}, on {listed(map(stage.name, seen)) or 'nobody'}.",
                is_usual=True,
            )

    def by_itself(self, stage: Stage[Any]) -> None:
        if (plan := self._plan(stage)).pool.is_empty:
            self._land(stage, plan.pool.bonus)
        else:
            self._show(stage, stage.throw(self.actor, plan))

    def _plan(self, stage: Stage[Any]) -> Plan:
        label = f"{raised(self.use.name)} {self._noun}"
        plan = stage.pool(label, self.pool, *self.modifiers)
        return replace(plan, base=replace(plan.base, bonus=self.pool.bonus))

    def _show(self, stage: Stage[Any], result: Result) -> None:
        (shown,) = stage.show((self.actor, result), only=() if self.has_pried else self.use.only)
        self._land(stage, shown.total)

    def _land(self, stage: Stage[Any], total: int) -> None:
        arena, step, cause = arena_of(stage), self.step, self.use.cause(stage)
        is_area = self.use.power.whom in ("foes", "allies", "everyone")
        for who in self.on:
            if isinstance(step, Damage):
                is_halved = who == self.use.user and step.user_takes == "half"
                arena.harm(
                    who,
                    max(ceil(total / 2) if is_halved else total, 0),
                    cause,
                    past_reduction=step.ignores_reduction,
                    is_area=is_area,
                    concentration=self.concentration,
                )
            elif arena.sheet(who).tracks.get("wounds", 1) or not self.use.is_quiet:
                arena.heal(who, max(total, 0), cause)
