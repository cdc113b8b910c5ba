"""The forms of the steps that follow a power."""

from collections.abc import Iterator, Sequence
from typing import ClassVar

from django import forms

from characters.abilities.editor.clauses import capitalized
from characters.abilities.editor.part import (
    RARE_CLAUSES,
    PartForm,
    Slot,
    amount,
    one_of,
    tick,
    words,
)
from pages.forms import WholeNumber
from rules.effects.describing import DURATIONS
from rules.effects.lexicon import SKILL
from rules.effects.vocabulary import Bestow, Check, Damage, End, Gain, Heal, Resist, Tell

_FALLS_ON = {
    "targets": "Each target",
    "self": "The user himself",
    "foes": "Each target who is a foe",
    "nearby": "Each target, and anyone close by",
}
_SHARES = {"": "It, if he is a target", "half": "Half of it, always", "none": "None of it"}


def check_fields(
    form: PartForm, inner: str, label: str, blank: str | None = None, *, takes_tn: bool = True
) -> Iterator[tuple[str, forms.Field]]:
    """Those of a roll that a power calls for."""
    yield form.keyed(f"{inner}__trait", label, form.lexicon.ratings, blank)
    if blank is None or form.typed(f"{inner}__trait"):
        skills = {name: name for name in form.setting.own_skills}
        skills |= form.lexicon.facts[SKILL].values
        yield form.keyed(f"{inner}__skill", "With the skill", skills, "None")
        if takes_tn:
            yield f"{inner}__tn", amount("At TN")


class StepForm(PartForm):
    slots: ClassVar[tuple[Slot, ...]] = (RARE_CLAUSES,)
    folded: tuple[str, ...] = ("on",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield from self.asks_of_its_own()
        yield "on", one_of("It falls on", _FALLS_ON)
        if self.typed("on") == "nearby":
            yield "within", WholeNumber("Within how many feet", 1, 1000)

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield from ()


class HealForm(StepForm):
    title = "Healing"
    blank: ClassVar[Heal | Damage] = Heal()
    needs_one_of = ("rolled", "kept", "total")
    is_missing = "Give it dice, or an amount."

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield "rolled", amount("Rolled dice")
        yield "kept", amount("Kept dice")
        yield "total", amount("To the total")

    def check_it_is_finished(self) -> None:
        super().check_it_is_finished()
        if bool(self["rolled"].data) != bool(self["kept"].data):
            empty = "kept" if self["rolled"].data else "rolled"
            self.add_error(empty, "Give both the rolled and the kept dice.")


class DamageForm(HealForm):
    title = "Damage"
    blank = Damage()
    folded = ("ignores_reduction", "user_takes", "concentration", "on")

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield from super().asks_of_its_own()
        yield "ignores_reduction", tick("It ignores Reduction")
        yield "user_takes", one_of("Its user takes", _SHARES)
        yield "concentration", amount("TN to keep a spell, before the Wounds are added")


class GainForm(StepForm):
    title = "Points gained or lost"
    blank = Gain(points="")
    folded = ("rolled", "kept", "on")

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield "amount", amount("How many (a loss is negative)", "1")
        yield self.keyed("points", "Of what", capitalized(self.lexicon.points))
        yield "rolled", amount("Rolled dice that are added")
        yield "kept", amount("Kept dice that are added")


class BestowForm(StepForm):
    title = "An effect that lasts"
    blank = Bestow()
    slots = (Slot("effects", "effect", "While it lasts", "Give it an effect"), RARE_CLAUSES)
    folded = ("stacks", "on")

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield self.keyed("condition", "Condition", self.lexicon.conditions, "None")
        yield "duration__until", one_of("It lasts", capitalized(DURATIONS))
        if (until := self.typed("duration__until")) in ("rounds", "minutes"):
            yield "duration__count", amount(f"How many {until.title()}")
        yield "stacks", amount("Times that it can add up", "1")


class EndForm(StepForm):
    title = "Something ends"
    blank = End()

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        own = "The lasting effect that has this power"
        yield self.keyed("condition", "What ends", self.lexicon.conditions, own)


class TellForm(StepForm):
    title = "Something happens in the story"
    blank = Tell(words="")
    folded = ("amount", "on")

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        yield "words", words("What happens", "He learns whether the target is lying")
        yield "amount", amount("The number that {amount} stands for")


class ResistForm(StepForm):
    title = "A roll to resist"
    blank = Resist(roll=Check(""))
    optional = {"against": ("trait", Check(""))}
    slots = (
        Slot("if_he_fails", "step", "If he fails", "Add what follows a failure"),
        Slot("if_he_resists", "step", "If he resists", "Add what follows a success"),
        RARE_CLAUSES,
    )

    def asks_of_its_own(self) -> Iterator[tuple[str, forms.Field]]:
        is_contested = bool(self.typed("against__trait"))
        yield from check_fields(self, "roll", "He rolls", takes_tn=not is_contested)
        yield from check_fields(self, "against", "Against the user's", "No contest", takes_tn=False)
        if is_contested:
            yield "rolled", amount("Rolled dice that the user adds")
            yield "kept", amount("Kept dice that the user adds")
            yield "total", amount("What the user adds to his total")

    def field_at(self, path: Sequence[object]) -> str | None:
        return super().field_at(("roll", "tn") if tuple(path) == ("roll",) else path)
