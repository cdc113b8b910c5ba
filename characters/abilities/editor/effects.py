"""The forms of the four sorts of effect."""

from collections.abc import Iterator

from django import forms

from characters.abilities.editor.clauses import LIMIT, LIMIT_FIELDS, capitalized, limit_fields
from characters.abilities.editor.part import (
    CLAUSES,
    PRICES,
    RARE_CLAUSES,
    PartForm,
    Slot,
    amount,
    one_of,
    tick,
    words,
)
from characters.abilities.editor.steps import check_fields
from pages.forms import WholeNumber
from rules.effects.describing import ACTIONS, WHOM
from rules.effects.lexicon import ROLL, SKILL
from rules.effects.vocabulary import (
    COUNTED,
    Check,
    FigureModifier,
    Power,
    RaiseOption,
    Reminder,
    Reroll,
    RollModifier,
    Story,
    Switch,
)
from rules.words import raised

ON_OTHERS = "It changes the rolls that others make against him"
_CHANGES = (
    "rolled",
    "kept",
    "total",
    "tn",
    "free_raises",
    "penalty",
    "explodes_on",
    "rerolls_ones",
)
_EXPLOSIONS = [("", "10, as usual"), (9, "9 and 10"), (8, "8 to 10"), (7, "7 to 10")]
_FARTHEST = 1_000_000


class RollForm(PartForm):
    title = "A change to rolls"
    blank = RollModifier()
    optional = LIMIT
    slots = (Slot("when", "clause", "Only", "Only on some rolls, or at some times…"), PRICES)
    folded = (*_CHANGES[3:], *LIMIT_FIELDS, "on_others")
    needs_one_of = _CHANGES
    is_missing = "Say what it changes."

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "rolled", amount("Rolled dice")
        yield "kept", amount("Kept dice")
        yield "total", amount("To the total")
        yield "tn", amount("To the TN")
        yield "free_raises", amount("Free Raises")
        yield "penalty", amount("Dice penalty")
        yield (
            "explodes_on",
            forms.TypedChoiceField(
                label="Dice explode on", required=False, coerce=int, choices=_EXPLOSIONS
            ),
        )
        yield "rerolls_ones", tick("A 1 is rerolled once")
        yield from limit_fields()
        yield "on_others", tick(ON_OTHERS)


class FigureForm(PartForm):
    title = "A change to a figure"
    blank = FigureModifier(figure="", amount="")
    slots = (CLAUSES,)
    needs_one_of = ("amount",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        figures = sorted(self.lexicon.figures.values(), key=lambda figure: figure.rare)
        chosen = self.lexicon.figures.get(self.typed("figure"))
        yield self.keyed("figure", "The figure", {each.key: each.label for each in figures})
        yield "amount", amount("Is" if chosen and chosen.is_whole else "Changes by")


class SwitchForm(PartForm):
    title = "A change to a rule"
    blank = Switch(switch="")
    optional = LIMIT
    slots = (CLAUSES, PRICES)
    folded = (*LIMIT_FIELDS, "on_others")
    needs_one_of = ("amount",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        kinds = self.lexicon.switches
        names = {key: raised(k.words.format(choice="…", amount="…")) for key, k in kinds.items()}
        yield self.keyed("switch", "The change", names)
        kind = kinds.get(self.typed("switch"))
        if kind and kind.choices:
            choices = [("", "Choose one"), *capitalized(kind.choices).items()]
            select = forms.Select(choices=choices)
            yield "choice", forms.CharField(label="Which", required=False, widget=select)
        if kind and kind.takes_amount:
            yield "amount", amount("How much")
        yield from limit_fields()
        yield "on_others", tick(ON_OTHERS)


class RerollForm(PartForm):
    title = "A reroll after the dice are seen"
    blank = Reroll()
    optional = LIMIT
    slots = (Slot("when", "clause", "Only", "Only on some rolls, or at some times…"), PRICES)
    folded = ("rolled", "kept", "total", "trait", "skill")

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "keeps", one_of("He keeps", {"better": "The better throw", "second": "The second"})
        yield "needs_a_failure", tick("Only after a failure")
        yield from limit_fields()
        yield "rolled", amount("More rolled dice")
        yield "kept", amount("More kept dice")
        yield "total", amount("More to the total")
        yield self.keyed("trait", "With the Trait", self.lexicon.ratings, "The same")
        yield self.keyed("skill", "With the skill", self.lexicon.facts[SKILL].values, "The same")


class ReminderForm(PartForm):
    title = "A reminder"
    blank = Reminder(words="")
    slots = (CLAUSES,)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        occasions = {key: f"When {said}" for key, said in self.lexicon.occasions.items()}
        yield "words", words("What to remember", "May leap in front of his ward")
        places = {"sheet": "On the sheet only", ROLL: "On rolls", **occasions}
        yield self.keyed("at", "It shows", places)


class StoryForm(PartForm):
    title = "A fact of the story, while a lasting effect holds"
    blank = Story(words="")
    slots = (RARE_CLAUSES,)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "words", words("What is so", "He walks on water")


class PowerForm(PartForm):
    title = "Something done"
    blank = Power()
    optional = {**LIMIT, "roll": ("trait", Check(""))}
    slots = (
        Slot("steps", "step", "What follows", "Add a step"),
        Slot("raises", "raise", "Raises buy", "Add something that Raises buy", rare=True),
        PRICES,
        RARE_CLAUSES,
    )
    folded = (
        "trigger",
        "reach",
        "raises_needed",
        "roll__trait",
        "roll__skill",
        "roll__tn",
        *LIMIT_FIELDS,
        "asks",
        "name",
    )

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        occasions = {key: f"When {said}" for key, said in self.lexicon.occasions.items()}
        yield "whom", one_of("On", capitalized(WHOM))
        if self.typed("whom") in COUNTED:
            yield "count", amount("How many", "1")
        if not self.typed("trigger"):
            yield "action", one_of("It takes", {key: f"A {name}" for key, name in ACTIONS.items()})
        yield self.keyed("trigger", "It happens", occasions, "When he chooses")
        yield "reach", WholeNumber("Range in feet", 0, _FARTHEST, help_text="0 is touch.")
        yield "raises_needed", WholeNumber("Raises that it needs", 0, 10)
        yield from check_fields(self, "roll", "He rolls", "Nothing, or a spell's casting")
        yield from limit_fields()
        yield (
            "asks",
            words("A number to ask for, which formulas call Answer", "The distance in feet"),
        )
        yield "name", words("Its own name")


class RaiseForm(PartForm):
    title = "For Raises"
    blank = RaiseOption("targets")

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        bought = {
            "targets": "Targets",
            "range": "Feet of range",
            "duration": "Rounds or minutes",
            "rolled": "Rolled dice",
            "kept": "Kept dice",
            "dice": "Dice, rolled and kept",
            "total": "To the total",
            "extra": "The Extra in its formulas",
            "story": "Something that is told",
        }
        if any(kind.families for kind in self.lexicon.switches.values()):
            bought["form"] = "Another form of what it conjures"
        yield "raises", WholeNumber("Raises", 1, 10)
        yield "amount", WholeNumber("Buy", 1, 1000)
        yield "buys", one_of("Of", bought)
        if self.typed("buys") in ("extra", "story"):
            yield "words", words("In words", "+{amount} feet of radius")
        yield "most", WholeNumber("Times at most", 1, 10)
