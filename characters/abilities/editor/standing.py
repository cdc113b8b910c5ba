"""The forms of the effects on a character's standing: his awards, and what he gains at once."""

from collections.abc import Iterator

from django import forms

from characters.abilities.editor.clauses import capitalized
from characters.abilities.editor.part import CLAUSES, RARE_CLAUSES, PartForm, amount, one_of, tick
from rules.effects.lexicon import SKILL
from rules.effects.vocabulary import AwardModifier, Grant


class AwardForm(PartForm):
    title = "A change to awards"
    blank = AwardModifier(scale="", amount="")
    slots = (CLAUSES,)
    needs_one_of = ("amount",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "of", one_of("Each", {"gains": "Gain", "losses": "Loss"})
        yield self.keyed("scale", "Of", self.lexicon.scales)
        yield "amount", amount("Grows by, in pips", "1")


class GrantForm(PartForm):
    title = "Gained once, when it is taken"
    blank = Grant(what="", amount="")
    slots = (RARE_CLAUSES,)
    needs_one_of = ("amount",)

    def asks(self) -> Iterator[tuple[str, forms.Field]]:
        yield "amount", amount("How many", "1")
        yield self.keyed("what", "Of what", capitalized(self.lexicon.grants))
        if self.typed("what") == SKILL:
            yield self.keyed("skill", "The skill", self.lexicon.facts[SKILL].values, "Choose one")
        yield "is_exact", tick("He then has exactly that many")
