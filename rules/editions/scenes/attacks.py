"""An attack: its maneuver is declared, its Raises are worked out, and a hit goes on to damage."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import Any, cast

from rules.dice.pools import Modifier, Pool
from rules.editions import attempts, switches
from rules.editions.arms import Weapon
from rules.editions.scenes.combat import Blow, Maneuver, about_to_attack, fight
from rules.editions.scenes.footing import footings, sheet_at_work, stand_of
from rules.editions.scenes.harm import Damage
from rules.editions.scenes.overpowering import Overpower
from rules.editions.scenes.special_attacks import SpecialOffer, special_attacks
from rules.editions.scenes.state import (
    Action,
    Field,
    Fighter,
    edition,
    guards_of,
    is_veiled,
    pick,
    targets,
    weapons_at_hand,
)
from rules.effects.describing import ACTIONS
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Plan, Result
from rules.scenes.effects.triggers import a_hit, a_miss
from rules.scenes.effects.uses import numbers_of
from rules.scenes.moves import TARGET, Given, Move, Sort
from rules.tables import Table

DISARMING_DAMAGE = Pool(2, 1)


CALLED_SHOTS = tuple(
    Maneuver(f"called{raises}", f"Called Shot: {place}", raises, "No extra damage", "called")
    for raises, place in enumerate(("a limb", "a hand or foot", "the head", "an eye or finger"), 1)
)
DISARM = Maneuver("disarm", "Disarm", 3, "2k1 damage, then contested Strength")


def attack_moves(
    stage: Field,
    fighter: Fighter,
    label: str = "Attack",
    *,
    cost: Action | None = None,
    is_last: bool = False,
) -> Iterator[Move]:
    """One for each weapon at hand. With no `cost`, each costs what it does on his Turn."""
    kind, is_usual = fight(stage), True

    def freely(move: Move, given: Given) -> None:
        fighter.turn.has_made_free_attack = True
        move.act(given)

    for nth, weapon in enumerate(weapons_at_hand(stage, fighter)):
        is_free = not (cost or may_attack(stage, fighter, weapon))
        may_strike = not is_free or kind.has_free_attack(stage, fighter, weapon)
        due = cost or ("free" if is_free else kind.cost_of_attack(stage, fighter, weapon))
        name = f"{label}: {weapon.key}" if weapon.is_off_hand else label
        name = f"{label}: {weapon.name}" if weapon.own else name
        for move in _attack_with(stage, fighter, weapon, name, due, is_last) if may_strike else ():
            act = partial(freely, move) if is_free else move.act
            note = "" if cost or due == "complex" else ACTIONS[due]
            yield replace(move, key=f"attack{nth or ''}", act=act, note=note, is_usual=is_usual)
            is_usual = False
        for offer in special_attacks(stage, fighter, weapon):
            own = cast(Action, offer.effect.choice) if offer.effect.choice in ACTIONS else None
            if (cost or not may_attack(stage, fighter, weapon, own)) if own else not may_strike:
                continue
            named = f"{name}, with {offer.source.name}"
            for move in _attack_with(stage, fighter, weapon, named, own or due, is_last, offer):
                yield replace(
                    move,
                    key=f"special{nth}-{offer.key}",
                    act=partial(freely, move) if is_free and not own else move.act,
                    note=offer.note,
                    due=False,
                    is_gms_alone=offer.source.secrecy == "gm",
                )


def plain_attack(stage: Field, fighter: Fighter, target: Fighter, weapon: Weapon) -> Move:
    """With nothing to ask, for a forecast, which has no use for the list of his choices."""
    blow = Blow(fighter, target, weapon, {TARGET: target.who, "maneuver": ""})
    cost = fight(stage).cost_of_attack(stage, fighter, weapon)

    def act(given: Given) -> None:
        _resolve(stage, blow, given.result, cost)

    key = f"t{fighter.turn.serial}-attack"
    return Move(key, fighter.who, "Attack", act, roll=lambda _: _plain_plan(stage, blow))


def _plain_plan(stage: Field, blow: Blow) -> Plan:
    """Two people trade the same blow again and again, so it is planned only once."""
    who = blow.attacker.who
    own, theirs = stand_of(stage, blow.attacker), stand_of(stage, blow.target)
    is_between_the_two = own.interests.are_in_himself and theirs.interests.are_in_himself
    if not (is_between_the_two and fight(stage).is_routine(stage, blow)):
        return stage.plan(who, _attempt(stage, blow))
    key = Plan, theirs, is_veiled(stage, blow.target.who)
    if key not in own.answers:
        own.answers[key] = stage.plan(who, _attempt(stage, blow))
    plan: Plan = own.answers[key]
    return plan


def may_attack(stage: Field, fighter: Fighter, weapon: Weapon, cost: Action | None = None) -> bool:
    """Whether nothing forbids that attack, and his Turn has room for it or for that `cost`."""
    kind, turn = fight(stage), fighter.turn
    asked = about_to_attack(stage, fighter, weapon)
    if turn.actions <= 0 or asked.cannot("attack") or not asked.may_stand(fighter.stance):
        return False
    if not (turn.has_attacked or turn.is_half_spent):
        return True
    return turn.is_half_spent and (cost or kind.cost_of_attack(stage, fighter, weapon)) == "simple"


def _attack_with(
    stage: Field,
    fighter: Fighter,
    weapon: Weapon,
    label: str,
    cost: Action,
    is_last: bool,
    offer: SpecialOffer | None = None,
) -> Iterator[Move]:
    kind, who = fight(stage), fighter.who
    among = [f for f in targets(stage, fighter) if kind.may_target(fighter, f)]
    if not among:
        return
    maneuvers = {each.key: each for each in kind.maneuvers if not offer or offer.allows(each)}
    if fighter.round.won_extra_attack or is_last:
        maneuvers.pop("extra", None)
    questions = (
        pick(stage, TARGET, "Target", among),
        Question(
            "maneuver",
            "Maneuver",
            "",
            choices=(("", "None"), *((k, str(m)) for k, m in maneuvers.items())),
        ),
        Question("damage", "Raises for damage", 0, highest=20),
        *kind.attack_questions(stage, fighter, weapon),
    )

    def declared(answers: Answers) -> Blow:
        target = stage.state.fighters[str(answers[TARGET])]
        maneuver, special = (
            maneuvers.get(str(answers["maneuver"])),
            offer.special if offer else None,
        )
        return Blow(fighter, target, weapon, answers, maneuver, special=special)

    def roll(answers: Answers) -> Attempt:
        return _attempt(stage, declared(answers))

    def act(given: Given) -> None:
        _resolve(stage, declared(given.answers), given.result, cost, offer)

    yield Move("attack", who, label, act, questions, roll, sort=Sort.ATTACK)


def against(stage: Field, blow: Blow, attempt: Attempt) -> Attempt:
    return replace(attempt, **_aim(stage, blow, attempt.modifiers))


def _aim(stage: Field, blow: Blow, modifiers: tuple[Modifier, ...]) -> dict[str, Any]:
    """What an Attempt takes from the blow. What any secret adds to the TN, only the GM reads."""
    kind = fight(stage)
    known = tn = max(kind.tn_to_hit(stage, blow), 0)
    if _may_hide_something(stage, blow):
        known = max(kind.tn_to_hit(stage, blow, for_the_table=True), 0)
    if tn != known:
        modifiers += (Modifier("A secret, on one side or the other", tn=tn - known, secret="gm"),)
    footing, target = footings(stage, blow.attacker.who, blow.target.who, blow.weapon.key)
    return {
        "footing": footing,
        "target": target,
        "purpose": attempts.ATTACK,
        "about": blow.about,
        "tn": known,
        "hides_tn": is_veiled(stage, blow.target.who),
        "modifiers": modifiers,
    }


def _may_hide_something(stage: Field, blow: Blow) -> bool:
    """Only an effect of one of the two, or of a guard, can make the true TN another."""
    concerned = (blow.attacker, blow.target, *guards_of(stage, blow.target))
    return any(sheet_at_work(stage, each.who).has_effects for each in concerned)


def _raises_add_damage(stage: Field, blow: Blow) -> bool:
    is_fixed = blow.weapon.fixed_damage or blow.is_harmless
    return not is_fixed and blow.sort not in fight(stage).without_damage_raises


def _cheapened(stage: Field, blow: Blow) -> Iterator[Modifier]:
    """A maneuver that an effect makes cheaper is paid for with that many Free Raises."""
    if not blow.maneuver:
        return
    found = blow.of_the_attacker(stage).switched(switches.MANEUVER_COST.key)
    if prices := [each for each in found if each.choice == blow.family]:
        best = min(prices, key=lambda each: (each.amount, each.source.name))
        openly = blow.of_the_attacker(stage, for_the_table=True).switched(
            switches.MANEUVER_COST.key
        )
        secrecy = "" if best in openly else best.source.secrecy or "gm"
        if saved := blow.maneuver.raises - max(best.amount, 0):
            yield Modifier(best.source.name, free_raises=saved, secret=secrecy)


def _attempt(stage: Field, blow: Blow) -> Attempt:
    kind, who, weapon = fight(stage), blow.attacker.who, blow.weapon
    skill = edition(stage).sheets.find_skill(weapon.skill, stage.sheet(who))
    if blow.number("damage") and not _raises_add_damage(stage, blow):
        what = (
            blow.maneuver.name
            if blow.sort in kind.without_damage_raises and blow.maneuver
            else "this attack"
            if blow.special
            else weapon.name
        )
        raise Refusal(f"With {what}, a Raise for damage would buy nothing.", field="damage")
    return Attempt(
        skill.trait if skill else "agility",
        weapon.skill,
        raises_needed=kind.raises_for(stage, blow) + blow.number("damage"),
        takes_raises=_raises_add_damage(stage, blow),
        **_aim(stage, blow, (*kind.attack_modifiers(stage, blow), *_cheapened(stage, blow))),
    )


def _resolve(
    stage: Field, blow: Blow, thrown: Result, cost: Action, offer: SpecialOffer | None = None
) -> None:
    kind, attacker, who, victim = fight(stage), blow.attacker, blow.attacker.who, blow.target.who
    weapon = blow.weapon
    if stage.is_watched:
        trying = f", trying for {blow.maneuver.name}" if blow.maneuver else ""
        told = f"{stage.name(who)} attacks {stage.name(victim)} with {weapon.name}{trying}."
        stage.tell(told, who, victim)
    if offer:
        offer.pay()
    kind.note_roll(stage, attacker, thrown)
    (result,) = stage.show((who, thrown))
    attacker.last_target = victim
    kind.take_action(stage, attacker, cost, is_attack=True)
    attacker.turn.has_attacked, attacker.turn.extra_attack = True, ""
    if result.verdict and result.verdict.success:
        attacker.turn.struck.append(victim)
        bonuses = kind.on_hit(
            stage, blow, result, result.verdict.raises - kind.raises_for(stage, blow)
        )
        with a_hit(stage, who, victim, numbers_of(stage, result), blow.about):
            if blow.sort == "disarm" and not (blow.special and blow.is_harmless):
                stage.then(replace(Damage.of(blow), source="Disarm", pool=DISARMING_DAMAGE))
            elif bonuses is not None and not blow.is_harmless:
                stage.then(Damage.of(blow, bonuses))
        if blow.sort == "disarm" or blow.sort.startswith("knockdown"):
            stage.then(Overpower(actor=who, victim=victim, disarms=blow.sort == "disarm"))
        elif blow.sort == "extra":
            attacker.turn.extra_attack, attacker.round.won_extra_attack = victim, True
    else:
        a_miss(stage, who, victim, blow.about)
    kind.after_attack(stage, blow, result)


def maneuver_table(maneuvers: Sequence[Maneuver]) -> Table:
    rows = [(each.name, str(each.raises), each.effect) for each in maneuvers]
    return Table("Maneuvers", ("Maneuver", "Raises", "Effect"), rows)
