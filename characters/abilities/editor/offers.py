"""What can be added to each list of parts, given what the ruleset has words for."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from characters.abilities.editor import clauses, effects, standing, steps
from characters.abilities.editor.part import Family, PartForm, Setting
from rules.effects.lexicon import Lexicon
from rules.effects.vocabulary import (
    Asked,
    AwardModifier,
    Bestow,
    Check,
    Compare,
    Damage,
    Duration,
    End,
    FigureModifier,
    Gain,
    Grant,
    Heal,
    Is,
    Picked,
    Power,
    Price,
    RaiseOption,
    Reminder,
    Reroll,
    Resist,
    RollModifier,
    Story,
    Switch,
    Tell,
)

# The forms that each family's list can hold, by the `sort` that their page sends.
FORMS: dict[Family, dict[str, type[PartForm]]] = {
    "effect": {
        "roll": effects.RollForm,
        "figure": effects.FigureForm,
        "switch": effects.SwitchForm,
        "reroll": effects.RerollForm,
        "power": effects.PowerForm,
        "reminder": effects.ReminderForm,
        "story": effects.StoryForm,
        "award": standing.AwardForm,
        "grant": standing.GrantForm,
    },
    "step": {
        "damage": steps.DamageForm,
        "heal": steps.HealForm,
        "gain": steps.GainForm,
        "bestow": steps.BestowForm,
        "end": steps.EndForm,
        "tell": steps.TellForm,
        "resist": steps.ResistForm,
    },
    "clause": {
        "is": clauses.IsForm,
        "compare": clauses.CompareForm,
        "asked": clauses.AskedForm,
        "picked": clauses.PickedForm,
        "chosen": clauses.ChosenForm,
    },
    "price": {"price": clauses.PriceForm},
    "raise": {"raise": effects.RaiseForm},
}
_FOR_SOME_ROUNDS = Bestow(duration=Duration("rounds"))


class Offer(NamedTuple):
    key: str
    label: str
    # The part as it is when it has just been added.
    start: Any


def offers(family: Family, setting: Setting) -> list[Offer]:
    offered = {
        "effect": _effects,
        "step": _steps,
        "clause": _clauses,
        "price": _prices,
        "raise": _raises,
    }
    every = offered[family](setting.lexicon)
    return [
        each
        for each in every
        if setting.has_powers or not isinstance(each.start, Power | Story | Picked)
    ]


def _effects(lexicon: Lexicon) -> Iterator[Offer]:
    yield Offer("roll", "Changes a roll", RollModifier())
    if figure := next(iter(lexicon.figures), ""):
        yield Offer("figure", "Changes a figure", FigureModifier(figure=figure, amount=""))
    if switch := next(iter(lexicon.switches), ""):
        yield Offer("switch", "Changes a rule", Switch(switch=switch))
    if lexicon.has_rerolls:
        yield Offer("reroll", "Allows a reroll", Reroll())
    yield Offer("damage", "Deals damage", Power(whom="foe", steps=(Damage(),)))
    yield Offer("heal", "Heals", Power(whom="ally", steps=(Heal(),)))
    yield Offer("bestow", "Gives a lasting effect", Power(steps=(_FOR_SOME_ROUNDS,)))
    yield Offer("power", "Does something else", Power())
    if scale := next(iter(lexicon.scales), ""):
        yield Offer("award", "Changes awards", AwardModifier(scale=scale, amount=""))
    if what := next(iter(lexicon.grants), ""):
        yield Offer("grant", "Gives something once", Grant(what=what, amount=""))
    yield Offer("story", "Lasts as a fact of the story", Story(words=""))
    yield Offer("reminder", "Reminds the table", Reminder(words=""))


def _steps(lexicon: Lexicon) -> Iterator[Offer]:
    yield Offer("damage", steps.DamageForm.title, Damage())
    yield Offer("heal", steps.HealForm.title, Heal())
    yield Offer("bestow", steps.BestowForm.title, _FOR_SOME_ROUNDS)
    yield Offer("resist", steps.ResistForm.title, Resist(roll=Check(next(iter(lexicon.ratings)))))
    if points := next(iter(lexicon.points), ""):
        yield Offer("gain", steps.GainForm.title, Gain(points=points))
    yield Offer("end", steps.EndForm.title, End())
    yield Offer("tell", steps.TellForm.title, Tell(words=""))


def _clauses(lexicon: Lexicon) -> Iterator[Offer]:
    for fact in lexicon.facts.values():
        yield Offer(f"is-{fact.key}", fact.label, Is(fact.key, ()))
    yield Offer("compare", clauses.CompareForm.title, Compare("", "<", ""))
    yield Offer("asked", clauses.AskedForm.title, Asked(""))
    yield Offer("picked", clauses.PickedForm.title, Picked(""))
    # Only rules with a catalogue have anything that is bought with a choice.
    if lexicon.has_purchases:
        yield Offer("chosen", clauses.ChosenForm.title, clauses.ChosenForm.blank)


def _prices(lexicon: Lexicon) -> Iterator[Offer]:
    if points := next(iter(lexicon.points), ""):
        yield Offer("price", clauses.PriceForm.title, Price(points))


def _raises(lexicon: Lexicon) -> Iterator[Offer]:
    yield Offer("raise", effects.RaiseForm.title, RaiseOption("targets"))
