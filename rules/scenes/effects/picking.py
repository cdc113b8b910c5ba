"""What only the table knows of each person whom a power touches: a tick for each of them."""

from collections.abc import Iterator
from typing import NamedTuple

from rules.effects.faults import parts_of
from rules.effects.vocabulary import Outcome, Picked
from rules.questions import Answers, Question
from rules.scenes.effects.aiming import Aim

# The words under which a use keeps those on whom a "nearby" step also falls.
CLOSE_BY = "close by"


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


def _ticks(aim: Aim) -> Iterator[_Tick]:
    for place, words in enumerate(_asked(aim)):
        if aim.fixed is None:
            people = aim.arena.in_sight(aim.arena.everyone(), aim.user)
            people = people if words == CLOSE_BY else aim.candidates()
        else:
            # On a sheet the targets are chosen in this same form, so they share one tick.
            people = [aim.user] if words == CLOSE_BY else []
            if words != CLOSE_BY:
                question = Question(f"pick{place}", f"The targets are {words}", False)
                yield _Tick(question, words, tuple(aim.fixed))
        for who in people:
            label = f"{aim.stage.name(who)} is {words}"
            label += " the target" if words == CLOSE_BY else ""
            yield _Tick(Question(f"pick{place}-{who}", label, False), words, (who,))


def _asked(aim: Aim) -> list[str]:
    parts = [part for path, part in parts_of(aim.power) if "effects" not in path]
    words = [part.words for part in parts if isinstance(part, Picked)]
    is_wide = any(isinstance(part, Outcome) and part.on == "nearby" for part in parts)
    return list(dict.fromkeys([*words, *([CLOSE_BY] if is_wide else [])]))
