"""The forms of what narrows an effect: its clauses and its prices."""

from collections.abc import Iterator, Mapping
from typing import Any

from django import forms

from characters.abilities.editor.part import PartForm, amount, one_of, tick, words
from rules.effects.describing import PERIODS, RELATIONS
from rules.effects.faults import LONGEST_WORDS
from rules.effects.lexicon import CHOSEN, SKILL
from rules.effects.vocabulary import Asked, Chosen, Compare, Is, Limit, Picked, Price
from rules.words import raised

MOST_VALUES = 200
LIMIT = {"limit": ("per", Limit())}
LIMIT_FIELDS = ("limit__per", "limit__times")


class IsForm(PartForm):
    title = "A fact"
    blank = Is("", ())

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        fact = self.lexicon.facts.get(self.typed("fact"))
        yield "fact", forms.CharField(max_length=LONGEST_WORDS, widget=forms.HiddenInput)
        # A value that the list lacks stays, as a character's own skill must.
        ticked = self.data.getlist(self.add_prefix("among"))  # type: ignore[attr-defined]
        own = self.setting.own_skills if fact and fact.key == SKILL else ()
        values = {name: name for name in own} | dict(fact.values if fact else {})
        for value in ticked[:MOST_VALUES]:
            if value.isprintable() and 0 < len(value) <= LONGEST_WORDS:
                values.setdefault(value, value)
        yield (
            "among",
            forms.MultipleChoiceField(
                label="Any one of",
                required=False,
                choices=[(key, raised(name)) for key, name in values.items()],
                error_messages={"invalid_choice": "That is not one of the choices."},
                widget=forms.CheckboxSelectMultiple,
            ),
        )
        if (fact and fact.is_personal) or self.typed("of_target"):
            yield "of_target", tick("The target's, not his own")
        yield "negated", tick("Any but these")

    @property
    def heading(self) -> str:
        fact = self.lexicon.facts.get(self.typed("fact"))
        return fact.label if fact else self.title

    def clean_among(self) -> tuple[str, ...]:
        return tuple(sorted(set(self.cleaned_data["among"])))


class CompareForm(PartForm):
    title = "Two numbers compared"
    blank = Compare("", "<", "")
    needs_one_of = ("left", "right")

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        example = next(iter(self.lexicon.ratings.values()))
        yield "left", amount("This", f"Target's {example}")
        yield "relation", one_of("Is", RELATIONS)
        yield "right", amount("That", example)


class AskedForm(PartForm):
    title = "Something only the table knows"
    blank = Asked("")

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "words", words("The words beside its tick box", "in the wilds")


class PickedForm(PartForm):
    title = "In a step: a tick for each person"
    blank = Picked("")

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "words", words("The step falls on whoever is…", "indoors")
        yield "negated", tick("On those who are not ticked")


class ChosenForm(PartForm):
    title = "What he chose when he bought it"
    blank = Chosen(SKILL)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield self.keyed("fact", "The roll is made with", capitalized(CHOSEN))


class PriceForm(PartForm):
    title = "A price"
    blank = Price("")
    folded = ("otherwise",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "amount", amount("How many", "1")
        yield self.keyed("points", "Of what", capitalized(self.lexicon.points))
        yield self.keyed(
            "otherwise", "Lacking that, one", capitalized(self.lexicon.points), "Nothing will do"
        )


def limit_fields() -> Iterator[tuple[str, forms.Field]]:
    periods = {key: f"So many times {period}" for key, period in PERIODS.items()}
    yield "limit__per", one_of("A limit", {"": "None", **periods})
    yield "limit__times", amount("Times", "1")


def capitalized(names: Mapping[Any, str]) -> dict[str, str]:
    return {key: raised(name) for key, name in names.items()}
