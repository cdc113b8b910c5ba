"""From a state and a move to the next state and its events. Nothing that is passed in changes."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rules.dice.sources import DiceSource
from rules.questions import Answers, defaults
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Plan
from rules.scenes.events import Event
from rules.scenes.kinds import Roles, SceneKind
from rules.scenes.moves import GM, Choice, Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import Person, State, Step

Cast = Mapping[str, Person]


class Stale(Refusal):
    def __init__(self) -> None:
        super().__init__("The scene had moved on, so that was not done. This is how it stands now.")


@dataclass(frozen=True)
class Outcome:
    state: State
    events: tuple[Event, ...]
    cast: Cast


def open_scene(
    kind: SceneKind[Any], cast: Cast, roles: Roles, answers: Answers, dice: DiceSource
) -> tuple[str, Outcome]:
    stage = Stage(kind, kind.state_type(), cast, dice)
    for who in (who for role in roles.values() for who in role):
        if who in stage.state.people:
            raise Refusal(f"{stage.name(who)} cannot be on both sides.")
        stage.bring_in(who)
    sheets = [person.sheet for person in cast.values()]
    told = kind.open(stage, roles, defaults(kind.questions(sheets)) | dict(answers))
    return told, settle(stage)


def offered(stage: Stage[Any]) -> dict[str, Move]:
    if stage.state.ended:
        return {}
    steps = (move for step in stage.state.open_steps() for move in moves_of(stage, step))
    return {move.key: move for move in (*steps, *stage.kind.moves(stage), *_always(stage))}


def declared(move: Move, choice: Choice) -> Attempt | Plan | None:
    """The move's roll with all that its actor added."""
    roll = move.roll(defaults(move.questions) | dict(choice.answers)) if move.roll else None
    added = choice.boosts or choice.circumstances or choice.called_raises or choice.modifiers
    if not isinstance(roll, Attempt) or not (added or roll.boosts or roll.circumstances):
        return roll
    return replace(
        roll,
        boosts=choice.boosts,
        circumstances=choice.circumstances,
        called_raises=roll.called_raises + choice.called_raises,
        modifiers=(*roll.modifiers, *choice.modifiers),
    )


def play(stage: Stage[Any], choice: Choice, own_dice: DiceSource | None = None) -> Outcome:
    """`own_dice` are for the move's own roll, when they are real ones."""
    move = offered(stage).get(choice.key)
    if not move:
        raise Stale
    return make(stage, move, choice, own_dice)


def make(
    stage: Stage[Any], move: Move, choice: Choice, own_dice: DiceSource | None = None
) -> Outcome:
    """A move that this very stage has offered."""
    stage.choice, result = choice, None
    if roll := declared(move, choice):
        plan = roll if isinstance(roll, Plan) else stage.plan(move.actor, roll)
        result = stage.rules.roll(plan, own_dice or stage.dice)
        if not move.sealed:
            stage.pay(move.actor, result.plan.costs)
    move.act(Given(defaults(move.questions) | dict(choice.answers), result))
    return settle(stage)


def settle(stage: Stage[Any]) -> Outcome:
    """Go on until someone has a choice to make."""
    state = stage.state
    while not state.ended:
        if step := next((s for s in state.open_steps() if not any(s.moves(stage))), None):
            stage.take_up(step)
            step.by_itself(stage)
            continue
        stage.leave_lane()
        if state.pending or not stage.kind.proceed(stage):
            break
    return Outcome(state, tuple(stage.events), stage.cast)


def moves_of(stage: Stage[Any], step: Step) -> Iterator[Move]:
    def take(move: Move, given: Given) -> None:
        stage.take_up(step)
        move.act(given)

    def skip(given: Given) -> None:
        stage.take_up(step)
        stage.tell(f"The GM went on without waiting for {stage.name(step.actor)}.", step.actor)
        step.by_itself(stage)

    moves = list(step.moves(stage))
    for move in moves:
        yield replace(move, key=f"s{step.serial}-{move.key}", act=partial(take, move))
    # A sheet edited between moves can leave a step with nothing to ask, and the GM moves it on.
    if (step.actor != GM and step.can_be_skipped) or not moves:
        label = f"Go on without {stage.name(step.actor)}" if moves else "Go on"
        yield Move(f"s{step.serial}-skip", GM, label, skip, due=not moves)


def _always(stage: Stage[Any]) -> Iterator[Move]:
    state = stage.state

    def toggle(who: str, given: Given) -> None:
        asked = stage.is_asked(who)
        (state.unasked.append if asked else state.unasked.remove)(who)
        wish = "be rolled for" if asked else "be asked before each roll"
        stage.tell(f"{stage.name(who)} will {wish}.", who, only=(who,))

    def end(given: Given) -> None:
        stage.tell("The GM ended the scene.")
        for step in state.pending:
            step.cut_short(stage)
        state.pending.clear()
        stage.kind.close(stage)
        state.ended = True

    for who in filter(stage.is_there, state.people if stage.kind.rolls_for_them else ()):
        key, label = (
            ("unask", "Roll for me")
            if stage.is_asked(who)
            else ("ask", "Ask me before rolls and Wounds")
        )
        yield Move(f"{key}-{who}", who, label, partial(toggle, who), due=False, about=who)
    note = "Something is still unsettled, and ending now drops it." if state.pending else ""
    rare = bool(state.pending) or not stage.kind.is_open_ended
    yield Move(
        "end", GM, "End the scene", end, note=note, due=False, rare=rare, asks_first=bool(note)
    )
