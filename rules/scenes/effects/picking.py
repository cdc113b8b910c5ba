"""What only the table knows of each person whom a power touches: a tick for each of them."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.effects.faults import parts_of
from rules.effects.vocabulary import Outcome, Picked
from rules.questions import Answers, Question
from rules.scenes.effects.aiming import Aim


class _Tick(NamedTuple):
    question: Question
    words: str
    people: tuple[str, ...]


def questions(aim: Aim) -> Iterator[Question]:
    return (each.question for each in _ticks(aim))


def picked(aim: Aim, answers: Answers) -> dict[str, tuple[str, ...]]:
    """Those of whom each such thing was said."""
    found: dict[str, tuple[str, ...]] = {}
    for tick in (each for each in _ticks(aim) if answers.get(each.question.key)):
        found[tick.words] = (*found.get(tick.words, ()), *tick.people)
    return found


def near(step: Outcome) -> str:
    """The words of the tick for those on whom a "nearby" step also falls."""
    return f"within {step.within} feet of the target"


def _ticks(aim: Aim) -> Iterator[_Tick]:
    for place, (words, is_of_targets) in enumerate(_asked(aim).items()):
        if aim.fixed is not None and is_of_targets:
            # On a sheet the targets are chosen in this same form, so they share one tick.
            question = Question(f"pick{place}", f"The targets are {words}", False)
            yield _Tick(question, words, tuple(aim.fixed))
            continue
        for who in aim.candidates() if is_of_targets else _bystanders(aim):
            label = f"{aim.stage.name(who)} is {words}"
            yield _Tick(Question(f"pick{place}-{who}", label, False), words, (who,))


def _bystanders(aim: Aim) -> list[str]:
    people = aim.arena.in_sight(aim.arena.everyone(), aim.user)
    return [who for who in people if who not in (aim.fixed or ())]


def _asked(aim: Aim) -> dict[str, bool]:
    """The words of each tick, and whether it is about the targets alone."""
    parts = [part for path, part in parts_of(aim.power) if "effects" not in path]
    wide = (part for part in parts if isinstance(part, Outcome) and part.on == "nearby")
    of_targets = (part.words for part in parts if isinstance(part, Picked))
    return dict.fromkeys(of_targets, True) | dict.fromkeys(map(near, wide), False)
