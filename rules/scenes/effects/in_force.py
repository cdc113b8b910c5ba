"""Lasting effects in a scene: how each begins and ends, and who sees it on a card."""

from collections.abc import Iterator
from typing import Any

from rules.boosts import Cost
from rules.effects.describing import time_left
from rules.effects.durations import RAN_OUT, Changes
from rules.effects.lasting import Lasting
from rules.scenes.board import InForce, Viewer
from rules.scenes.effects.arena import arena_of
from rules.scenes.stage import Stage


def mark(who: str, key: str) -> str:
    """How a scene's state names one lasting effect on one person."""
    return f"{who} {key}"


def titled(lasting: Lasting) -> str:
    return f"{lasting.name} ×{lasting.degree}" if lasting.degree > 1 else lasting.name


def begin(stage: Stage[Any], who: str, lasting: Lasting) -> None:
    arena, state, marked = arena_of(stage), stage.state, mark(who, lasting.key)
    before = arena.sheet(who)
    state.rounds_into_a_minute.pop(marked, None)
    if arena.is_npc(who) and not lasting.secrecy and marked not in state.seen_to_begin:
        state.seen_to_begin.append(marked)
    told = f"{titled(lasting)} is on {stage.name(who)} ({time_left(lasting)})."
    _tell(stage, who, lasting, told)
    arena.set_lasting(who, lasting.key, lasting)
    _give_back_its_uses(stage, who, lasting)
    arena.feel_change(who, before, "a change in strength" if lasting.secrecy else lasting.name)


def _give_back_its_uses(stage: Stage[Any], who: str, lasting: Lasting) -> None:
    """A second gift of one reroll is a second reroll. A limit by the Round or the scene stands."""
    spent = stage.cast[who].sheet.spent if who in stage.cast else {}
    own = f"session:{lasting.key}."
    if used := {key: n for key, n in spent.items() if n and key.startswith(own)}:
        stage.pay(who, [Cost("points", key, -n, is_tally=True) for key, n in used.items()])


def change(stage: Stage[Any], who: str, changes: Changes, reason: str = RAN_OUT) -> None:
    """Count down or end some of what is in force on him."""
    if not changes:
        return
    arena = arena_of(stage)
    before = arena.sheet(who)
    for each in (each for each in before.lasting if each.key in changes):
        if not changes[each.key]:
            _tell(stage, who, each, f"{each.name} is over for {stage.name(who)}.")
            stage.state.rounds_into_a_minute.pop(mark(who, each.key), None)
        arena.set_lasting(who, each.key, changes[each.key], reason)
    if None in changes.values():
        arena.feel_change(who, before, "Wounds that nothing held back any longer")


def end_condition(stage: Stage[Any], who: str, condition: str, reason: str) -> None:
    """End it whatever caused it."""
    arena = arena_of(stage)
    causes = (each.key for each in arena.sheet(who).lasting if each.condition == condition)
    change(stage, who, dict.fromkeys(causes), reason)
    arena.lift(who, condition)


def on_his_card(stage: Stage[Any], who: str, viewer: Viewer) -> Iterator[InForce]:
    for each in arena_of(stage).sheet(who).lasting:
        if viewer.is_gm or _is_known(stage, who, each, viewer):
            note = "" if each.until == "ended" else time_left(each)
            yield InForce(titled(each) + (" (secret)" if each.secrecy else ""), note)


def _is_known(stage: Stage[Any], who: str, lasting: Lasting, viewer: Viewer) -> bool:
    if lasting.secrecy:
        return lasting.secrecy == "private" and who in viewer.plays
    return who in viewer.knows or mark(who, lasting.key) in stage.state.seen_to_begin


def _tell(stage: Stage[Any], who: str, lasting: Lasting, told: str) -> None:
    """Tell those whom no sheet's entry will: an NPC's is for the GM, and the nameless have none."""
    if not lasting.secrecy and mark(who, lasting.key) in stage.state.seen_to_begin:
        stage.tell(told, who)
    elif who in stage.state.extras or who not in stage.cast:
        stage.tell(told, who, only=())
