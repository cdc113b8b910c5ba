"""The other forms that a Raise can give to what a power conjures."""

from dataclasses import replace

from rules.effects.faults import parts_of
from rules.effects.lexicon import Lexicon
from rules.effects.vocabulary import Effect, Power, Switch


def forms_of(lexicon: Lexicon, power: Power) -> list[str]:
    """Its usual one is first. It is empty if the power gives nothing that has a form."""
    for _, part in parts_of(power):
        if isinstance(part, Switch) and (family := _family(lexicon, part)):
            every = lexicon.switches[part.switch].families
            others = (key for key, own in every.items() if own == family and key != part.choice)
            return [part.choice, *others]
    return []


def in_form(lexicon: Lexicon, effects: tuple[Effect, ...], form: str) -> tuple[Effect, ...]:
    return tuple(
        replace(each, choice=form) if isinstance(each, Switch) and _family(lexicon, each) else each
        for each in effects
    )


def _family(lexicon: Lexicon, effect: Switch) -> str:
    kind = lexicon.switches.get(effect.switch)
    return kind.families.get(effect.choice, "") if kind else ""
