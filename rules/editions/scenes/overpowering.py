"""A Knockdown or a Disarm is settled by Strength, once its damage is dealt."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial

from rules.editions.scenes.combat import fight
from rules.editions.scenes.conditions import knock_down, let_go
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.state import Field, can_act, is_in
from rules.editions.switches import MANEUVER
from rules.rolling.rolls import Attempt, Plan, Result
from rules.scenes.moves import Given, Move
from rules.scenes.state import Step

# The boost by which a Void Point gives +1k1, in either edition.
_VOID = "void"


@dataclass(kw_only=True)
class Overpower(Step, key="editions.Grapple"):
    victim: str
    disarms: bool

    def by_itself(self, stage: Field) -> None:
        if is_in(stage, stage.state.fighters[self.victim]):
            stage.then(Strain(actor=self.actor, grapple=self))

    def settle(self, stage: Field, *, overpowers: bool) -> None:
        victim, name = stage.state.fighters[self.victim], stage.name(self.victim)
        if not overpowers:
            stage.tell(f"{name} {'holds on' if self.disarms else 'stays standing'}.", self.victim)
        elif self.disarms:
            let_go(stage, victim)
            victim.disarmed = True
            stage.tell(f"{name} is disarmed.", self.victim)
        else:
            knock_down(stage, victim)
            stage.tell(f"{name} is knocked down.", self.victim)


@dataclass(kw_only=True)
class Strain(Step, key="editions.Strain"):
    """Each side in turn says whether he spends Void. One who cannot is not asked."""

    # Stored scenes know the Knockdown or the Disarm by this name.
    grapple: Overpower
    spending: tuple[str, ...] = ()

    def moves(self, stage: Field) -> Iterator[Move]:
        def declare(spending: tuple[str, ...], given: Given) -> None:
            stage.tell(f"{stage.name(self.actor)} braces.", self.actor)
            self._go_on(stage, spending)

        who = self.actor
        if stage.is_asked(who) and _has_void(stage, who, self.grapple):
            maneuver = "Disarm" if self.grapple.disarms else "Knockdown"
            note = f"Contested Strength settles the {maneuver}."
            yield Move("plain", who, "Roll Strength", partial(declare, self.spending), note=note)
            boosted = partial(declare, (*self.spending, who))
            yield Move("void", who, "Spend Void: +1k1 to Strength", boosted)

    def by_itself(self, stage: Field) -> None:
        self._go_on(stage, self.spending)

    def _go_on(self, stage: Field, spending: tuple[str, ...]) -> None:
        grapple = self.grapple
        if self.actor == grapple.actor:
            stage.then(Strain(actor=grapple.victim, grapple=grapple, spending=spending))
            return
        sides = {
            who: _plan(stage, who, grapple, who in spending)
            for who in (grapple.actor, grapple.victim)
        }
        thrown = {who: stage.throw(who, plan) for who, plan in sides.items()}
        for who, result in thrown.items():
            fight(stage).note_roll(stage, stage.state.fighters[who], result)
        fight(stage).after_overpowering(stage, grapple, *pit(stage, thrown))


def _attempt(stage: Field, who: str, contest: Overpower) -> Attempt:
    about = frozenset({(MANEUVER, "disarm" if contest.disarms else "knockdown")})
    other = contest.victim if who == contest.actor else contest.actor
    return with_footing(stage, who, Attempt("strength", contested=True, about=about), other)


def _has_void(stage: Field, who: str, contest: Overpower) -> bool:
    offered = stage.rules.boosts(stage.sheet(who), _attempt(stage, who, contest))
    return can_act(stage, stage.state.fighters[who]) and any(b.key == _VOID for b in offered)


def _plan(stage: Field, who: str, contest: Overpower, wants_void: bool) -> Plan:
    # The point may have gone elsewhere while the other side was deciding.
    boosts = frozenset([_VOID] if wants_void and _has_void(stage, who, contest) else [])
    return stage.plan(who, replace(_attempt(stage, who, contest), boosts=boosts))


def pit(stage: Field, thrown: Mapping[str, Result]) -> tuple[Result, Result]:
    """Show a contest. A tie is rolled again, with the same dice and nothing more to pay."""
    own, theirs = stage.show(*thrown.items())
    # The loop is bounded because scripted dice and empty pools can tie for ever.
    for _ in range(9):
        if own.total != theirs.total or not own.dice:
            break
        plans = {who: replace(each.plan, costs=(), windfall=()) for who, each in thrown.items()}
        own, theirs = stage.show(*((who, stage.throw(who, plan)) for who, plan in plans.items()))
    return own, theirs
