"""Occasions in a fight, and the powers and reminders that follow them."""

from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, ClassVar

from rules.effects import asking
from rules.effects.asking import Usable
from rules.effects.bearers import Moment
from rules.effects.lexicon import IS_MISSED, KILLS
from rules.effects.sorting import topic_of
from rules.effects.vocabulary import COUNTED, Power
from rules.questions import defaults
from rules.refusal import Refusal
from rules.scenes.effects.arena import Arena, arena_of
from rules.scenes.effects.bestowing import names_in
from rules.scenes.effects.offers import Offer, spell_behind
from rules.scenes.effects.uses import known_only_to
from rules.scenes.effects.using import perform
from rules.scenes.moves import GM, Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.sheets.table_effects import TableEffects, effects_of
from rules.words import folded, sentence

HITS, IS_HIT, ALLY_IS_HIT, FELLS = "hits", "is_hit", "ally_is_hit", "fells"
ENDINGS = frozenset({FELLS, KILLS})
FIGHT_BEGINS = "scene_starts"
DAMAGE, DAMAGE_ROLL = "damage", "damage roll"
# Facts about a blow, each with its value, such as the maneuver that was tried.
About = frozenset[tuple[str, str]]
# The numbers of a hit that no roll won.
NO_MARGIN: Mapping[str, int] = {"raises": 0, "excess": 0}


def occasion(
    stage: Stage[Any],
    key: str,
    who: str,
    other: str = "",
    numbers: Mapping[str, int] | None = None,
    about: About = frozenset(),
) -> None:
    """`other` is the other party to it, such as whom he hit."""
    if key not in _heeded_by(stage, who):
        return
    arena = arena_of(stage)
    if who not in arena.everyone():
        return
    numbers = dict(numbers or {})
    bearer, moment = arena.bearer(who), _moment(arena, other, numbers, about)
    # A blow comes up twice: before its damage, and then for the powers that name that damage.
    is_after = DAMAGE in numbers and key not in ENDINGS
    for note in () if is_after else asking.reminders(bearer, key, moment):
        only = known_only_to(who, note.secrecy or ("private" if arena.is_npc(who) else ""))
        stage.tell(sentence(f"A reminder for {stage.name(who)}. {note}"), who, only=only)
    for usable in asking.powers(bearer, key, moment):
        is_its_time = key not in (HITS, IS_HIT, ALLY_IS_HIT) or is_after == _names_damage(usable)
        if is_its_time and not spell_behind(stage.rules, arena.sheet(who), usable.source.key):
            actor = GM if usable.source.secrecy == "gm" or who not in stage.cast else who
            same: dict[str, Any] = {"who": who, "other": other, "numbers": numbers, "about": about}
            is_secret = bool(usable.source.secrecy) or usable.reading.has_pried
            stage.then(
                Triggered(actor=actor, occasion=key, power=usable.key, is_secret=is_secret, **same)
            )


def is_heeded(stage: Stage[Any], key: str) -> bool:
    """Whether anyone in the scene has a power or a reminder for that occasion."""
    return any(key in _heeded_by(stage, who) for who in stage.state.people)


@contextmanager
def a_hit(
    stage: Stage[Any], attacker: str, victim: str, numbers: Mapping[str, int], about: About
) -> Iterator[None]:
    """Goes around the steps of a hit's damage. `numbers` are the attack's Raises and Excess."""
    if not _is_a_hit_heeded(stage, attacker, victim):
        yield
        return
    arena = arena_of(stage)
    after = AfterHit(
        attacker=attacker,
        victim=victim,
        numbers=dict(numbers),
        about=about,
        wounds=arena.sheet(victim).tracks["wounds"],
        was_standing=arena.heads(victim),
    )
    _tell_all_concerned(arena, attacker, victim, numbers, about)
    yield
    stage.then(after)


def a_miss(stage: Stage[Any], attacker: str, victim: str, about: About) -> None:
    occasion(stage, IS_MISSED, victim, attacker, about=about)


def note_damage_roll(stage: Stage[Any], attacker: str, total: int) -> None:
    """For what follows his hit, which otherwise knows only the Wounds that got through."""
    waiting = (each for each in stage.state.pending if isinstance(each, AfterHit))
    if hit := next((each for each in waiting if each.attacker == attacker), None):
        hit.numbers[DAMAGE_ROLL] = total


@contextmanager
def felling(stage: Stage[Any], who: str, targets: Sequence[str]) -> Iterator[None]:
    """Goes around the steps of a power that he chose to use, which may fell some of its targets."""
    arena = arena_of(stage)
    foes = {each: arena.heads(each) for each in targets if not arena.are_allies(who, each)}
    yield
    if foes and not ENDINGS.isdisjoint(_heeded_by(stage, who)):
        stage.then(AfterPower(who=who, standing=foes))


def _tell_all_concerned(
    arena: Arena, attacker: str, victim: str, numbers: Mapping[str, int], about: About
) -> None:
    occasion(arena.stage, HITS, attacker, victim, numbers, about)
    occasion(arena.stage, IS_HIT, victim, attacker, numbers, about)
    for who in arena.stage.state.people if victim not in arena.stage.state.hidden else ():
        cares = who not in (victim, attacker) and ALLY_IS_HIT in _heeded_by(arena.stage, who)
        if cares and arena.are_allies(who, victim) and arena.is_standing(who):
            occasion(arena.stage, ALLY_IS_HIT, who, victim, numbers, about)


def _endings(arena: Arena, victim: str, was_standing: int) -> Iterator[str]:
    """One who was already Out can still be killed. A nameless foe is gone as soon as he falls."""
    if arena.heads(victim) < was_standing:
        yield FELLS
    if victim not in arena.everyone():
        yield KILLS


@dataclass(kw_only=True)
class AfterHit(Step, key="scenes.AfterHit"):
    attacker: str
    victim: str
    numbers: dict[str, int]
    about: About
    # His Wounds before the blow, and how many of him were standing.
    wounds: int
    was_standing: int

    def by_itself(self, stage: Stage[Any]) -> None:
        arena = arena_of(stage)
        taken = max(arena.sheet(self.victim).tracks["wounds"] - self.wounds, 0)
        numbers = {DAMAGE_ROLL: 0, **self.numbers, DAMAGE: taken}
        _tell_all_concerned(arena, self.attacker, self.victim, numbers, self.about)
        if not arena.are_allies(self.attacker, self.victim):
            for key in _endings(arena, self.victim, self.was_standing):
                occasion(stage, key, self.attacker, self.victim, numbers, self.about)


@dataclass(kw_only=True)
class AfterPower(Step, key="scenes.AfterPower"):
    who: str
    standing: dict[str, int]

    def by_itself(self, stage: Stage[Any]) -> None:
        for foe, before in self.standing.items():
            for key in _endings(arena_of(stage), foe, before):
                occasion(stage, key, self.who, foe)


@dataclass(kw_only=True)
class Triggered(Step, key="scenes.Triggered"):
    """One power at its occasion. It happens by itself, unless there is something to choose."""

    can_be_skipped: ClassVar[bool] = False

    who: str
    occasion: str
    power: str
    other: str = ""
    numbers: dict[str, int] = field(default_factory=dict)
    about: About = frozenset()
    is_secret: bool = False

    def is_kept_from(self, people: Set[str]) -> bool:
        return self.is_secret and self.actor not in people

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        offer = self._offer(stage)
        if not offer or not self._is_asked(stage, offer):
            return

        def use(given: Given) -> None:
            if given.thrown:
                offer.arena.note_roll(self.who, given.thrown)
            perform(offer, given)

        def decline(given: Given) -> None:
            told = f"{stage.name(self.who)} does not use {offer.name}."
            stage.tell(told, self.who, only=(self.who,) if self.actor else ())

        move = offer.move(use, key="use", due=True, sort=None, is_usual=True, is_gms_alone=False)
        yield move if self.actor else _for_the_gm(stage, offer, move)
        if _is_a_choice(offer):
            yield Move("decline", self.actor, f"Do not use {offer.name}", decline)

    def by_itself(self, stage: Stage[Any]) -> None:
        if not (offer := self._offer(stage)) or _is_a_choice(offer):
            return
        answers = defaults(offer.questions())
        try:
            roll = offer.roll(offer.declared(answers)) if offer.is_rolled else None
            thrown = stage.throw(self.who, roll) if roll else None
        except Refusal:
            # A refusal here would turn down the move of whoever brought the occasion about.
            return
        perform(offer, Given(answers, thrown))

    def _is_asked(self, stage: Stage[Any], offer: Offer) -> bool:
        if self.who not in stage.cast or not stage.is_asked(self.who):
            return False
        has_a_say = _is_a_choice(offer) or offer.questions() or (offer.is_rolled and self.actor)
        return bool(has_a_say) and offer.arena.is_standing(self.who)

    def _offer(self, stage: Stage[Any]) -> Offer | None:
        arena = arena_of(stage)
        if self.who not in arena.everyone():
            return None
        moment = _moment(arena, self.other, self.numbers, self.about)
        for usable in asking.powers(arena.bearer(self.who), self.occasion, moment):
            if usable.key == self.power:
                offer = Offer(stage, self.who, usable, self._targets(arena, usable.power))
                return offer if offer.costs() is not None and not offer.aim.has_nobody else None
        return None

    def _targets(self, arena: Arena, power: Power) -> Sequence[str] | None:
        """The other party to the occasion, if he is of the sort that the power is for."""
        if not self.other or power.whom not in COUNTED:
            return None
        is_ally = arena.are_allies(self.who, self.other)
        if power.whom in ("ally", "foe") and is_ally != (power.whom == "ally"):
            return None
        if self.occasion in ENDINGS:
            return None
        is_near = power.reach is None or arena.feet_between(self.who, self.other) <= power.reach
        return [self.other] if is_near else []


def _for_the_gm(stage: Stage[Any], offer: Offer, move: Move) -> Move:
    """His player must not learn of it, so the GM decides, and its roll takes no boosts."""

    def use(given: Given) -> None:
        roll = move.roll(given.answers) if move.roll else None
        move.act(replace(given, thrown=stage.throw(offer.who, roll) if roll else None))

    label = f"{stage.name(offer.who)}: {move.label}"
    return replace(move, actor=GM, label=label, act=use, roll=None)


def _is_a_choice(offer: Offer) -> bool:
    takes_something = offer.power.prices or offer.power.limit or offer.source.costs
    return bool(takes_something or any(offer.ticks.values()))


def _names_damage(usable: Usable) -> bool:
    return any(name.key in (DAMAGE, DAMAGE_ROLL) for name in names_in(usable.power))


def _moment(arena: Arena, other: str, numbers: Mapping[str, int], about: About) -> Moment:
    facts = {fact: {folded(value) for each, value in about if each == fact} for fact, _ in about}
    return Moment(facts, numbers, arena.bearer(other) if other else None)


def _is_a_hit_heeded(stage: Stage[Any], attacker: str, victim: str) -> bool:
    if _heeded_by(stage, attacker) or _heeded_by(stage, victim):
        return True
    return is_heeded(stage, ALLY_IS_HIT)


def _heeded_by(stage: Stage[Any], who: str) -> frozenset[str]:
    """A quick look, since occasions come often and most people have nothing that follows one."""
    sheet = stage.cast[who].sheet if who in stage.cast else arena_of(stage).sheet(who)
    heeded: frozenset[str] | None = sheet.memo.get("occasions")
    if heeded is None:
        effects = effects_of(stage.rules)
        own = (each.topics for each in effects.bearer(stage.alike(sheet)).sources)
        topics = (each.partition(" ") for each in _topics_of_the_fight(effects).union(*own))
        followed = frozenset(key for sort, _, key in topics if sort in ("power", "reminder"))
        heeded = sheet.memo["occasions"] = followed.intersection(effects.occasions)
    return heeded


@lru_cache(maxsize=64)
def _topics_of_the_fight(effects: TableEffects) -> frozenset[str]:
    held = (*effects.stances, *effects.states)
    return frozenset(topic_of(effect) for each in held for effect in each.effects)
