"""From a power's Bestow step to the lasting effect that one person receives."""

import re
from collections.abc import Iterator, Sequence
from typing import Any

from rules.dice.pools import LARGEST_NUMBER
from rules.effects import formulas
from rules.effects.faults import amounts_of, parts_of
from rules.effects.forms import forms_of, in_form
from rules.effects.formulas import Name
from rules.effects.lasting import Lasting
from rules.effects.lexicon import OF_THIS_ABILITY, ONLY_ONE
from rules.effects.reading import given_key
from rules.effects.vocabulary import Bestow, Switch
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.uses import Use
from rules.scenes.stage import Stage

# The figures of the moment that a lasting effect keeps. Any other is that of the roll it changes.
_OF_THE_USE = ("raises", "excess", "extra", "targets", "damage", "damage roll", "answer")


def names_in(part: object) -> Iterator[Name]:
    """Every name in the formulas of an effect, a step or a clause."""
    for _, inner in parts_of(part):
        for _, amount in amounts_of(inner):
            yield from formulas.read(amount).names


def bestowed(
    stage: Stage[Any], use: Use, step: Bestow, path: Sequence[int], who: str
) -> Lasting | None:
    """None if it would last no time at all."""
    reading, until = use.reading(stage, who), step.duration.until
    left = 0
    if until in ("rounds", "minutes"):
        most = formulas.MOST_MINUTES if until == "minutes" else LARGEST_NUMBER
        left = reading.amount(step.duration.count, most) + use.bought.get("duration", 0)
        if left <= 0:
            return None
    key = _key(use.source, use.place, *path)
    earlier = next((each for each in arena_of(stage).sheet(who).lasting if each.key == key), None)
    degree = min(earlier.degree + 1, max(reading.amount(step.stacks), 1)) if earlier else 1
    is_his_own = who == use.user
    effects, lexicon = step.effects, stage.rules.effects.lexicon
    if form := use.bought.get("form"):
        effects = in_form(lexicon, effects, forms_of(lexicon, use.power)[form])
    return Lasting(
        key,
        use.name if step.effects else lexicon.conditions[step.condition],
        until,
        left,
        effects,
        step.condition,
        degree,
        dict(_fixed_figures(stage, use, step, who)),
        # "Private" means the bearer's player, who does not know of someone else's secret.
        use.secrecy if is_his_own or not use.secrecy else "gm",
        is_his_own=is_his_own and not use.is_triggered and use.secrecy != "gm",
    )


def displaced(stage: Stage[Any], use: Use, new: Lasting, who: str) -> Iterator[str]:
    """The keys of what cannot be in force on him together with the new one."""
    sorts = _alone_among(new)
    for each in arena_of(stage).sheet(who).lasting if sorts else ():
        shared = sorts & _alone_among(each)
        if not each.key.startswith(_key(use.source, "")):
            shared -= {OF_THIS_ABILITY}
        if shared and each.key != new.key:
            yield each.key


def _alone_among(lasting: Lasting) -> set[str]:
    switches = (each for each in lasting.effects if isinstance(each, Switch))
    return {each.choice for each in switches if each.switch == ONLY_ONE}


def _key(*parts: object) -> str:
    return re.sub(r"\W", "_", "_".join(map(str, parts)))


def _fixed_figures(
    stage: Stage[Any], use: Use, step: Bestow, who: str
) -> Iterator[tuple[str, int]]:
    giver = arena_of(stage).bearer(use.user)
    for name in (name for effect in step.effects for name in names_in(effect)):
        key, figure = given_key(name), None
        if name.whose == "giver":
            his = use.given.get(name.key, giver.number(name.key))
            figure = use.given.get(key, use.numbers.get(name.key, his))
        elif name.whose == "own" and name.key in _OF_THE_USE:
            figure = use.given.get(key, use.numbers.get(key))
        elif name.whose == "own" and who == use.user:
            figure = use.given.get(key)
        if figure is not None:
            yield key, figure
