from collections.abc import Sequence
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from characters.forms import rating_choices
from characters.models import Character
from pages.forms import LONGEST_REASON, Form, LineField, PickMany, PickOne, WholeNumber
from pages.widgets import Stepper
from play.rolling.aiming import Aim
from play.rolling.contests import takes_tn
from rules.dice.expression import LONGEST, Expression, parse
from rules.dice.pools import LARGEST_NUMBER, MOST_DICE, Modifier, Pool
from rules.dice.sources import SECURE_DICE, DiceSource, TypedDice
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from rules.words import folded

RANK = "rank:"


class ExpressionField(LineField):
    widget = forms.TextInput({"autocapitalize": "none", "autocomplete": "off"})

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=LONGEST, **kwargs)

    def clean(self, value: Any) -> Expression | None:
        text = super().clean(value)
        try:
            return parse(text) if text else None
        except Refusal as refusal:
            raise forms.ValidationError(str(refusal)) from refusal


class _Ticks(forms.CheckboxSelectMultiple):
    def value_from_datadict(self, data: Any, files: Any, name: str) -> list[str]:
        # A move stores even the keys that mean nothing to the rules, and Postgres takes no NUL.
        keys = super().value_from_datadict(data, files, name) or ()
        return [str(key).replace("\0", "\ufffd") for key in keys]


class Keys(forms.MultipleChoiceField):
    """Ticked keys. The rules, not the form, say which are legal."""

    widget = _Ticks

    def valid_value(self, value: Any) -> bool:
        return True


class DiceForm(Form):
    """What every roll asks: the TN, called Raises, whose dice, and who sees it."""

    tn = WholeNumber("TN", 0, LARGEST_NUMBER)
    raises = WholeNumber("Called Raises", 0, 20, widget=Stepper("Called Raises"))
    dice = LineField(
        label="Faces from real dice",
        max_length=600,
        required=False,
        help_text="Such as 5, 10+4, 1, 8. The roll is marked as typed.",
    )

    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data)
        self.member = member
        own = {} if member.is_gm else {"private": "The GM and me"}
        readers = {"everyone": "Everyone", **own, "gm": "The GM's eyes only"}
        # In a war by post a roll would give away a Ring.
        is_secret = member.campaign.rules.is_played_by_post
        self.usual_readers = next(iter(own), "gm") if is_secret else "everyone"
        field = forms.ChoiceField(label="Who sees it", required=False, choices=readers)
        field.widget.choices = [("", readers.pop(self.usual_readers)), *readers.items()]
        self.fields["seen_by"] = field

    def source(self) -> DiceSource:
        typed = self.cleaned_data["dice"]
        return TypedDice(typed) if typed else SECURE_DICE

    def audience(self) -> str:
        chosen = {"private": self.member.audience, "gm": GM_ONLY}
        return chosen.get(self.cleaned_data.get("seen_by") or self.usual_readers, EVERYONE)


class TypedRollForm(DiceForm):
    expression = ExpressionField(label="Roll", help_text="6k3, 6k3+5 TN20, e5k3, u4k2 or 5k3x9.")
    label = LineField(label="What for", required=False)
    folded = ("label", "raises", "dice", "seen_by")

    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data, member)
        own = list(Character.objects.visible_to(member).active().played_by(member))
        self.fields["character"] = PickOne(own, label="As", blank="Myself", required=False)
        if len(own) == 1 and not member.is_gm:
            self.fields["character"].initial = own[0]
        self.order_fields(["expression", "tn", "character"])

    def clean(self) -> None:
        typed, tn = self.cleaned_data.get("expression"), self.cleaned_data.get("tn")
        if typed and tn is not None:
            if typed.tn not in (None, tn):
                self.add_error("tn", f"The roll already says TN {typed.tn}. Give one TN.")
            self.cleaned_data["expression"] = Expression(typed.pool, tn, typed.unskilled)


class BoostedForm(DiceForm):
    """What a character can add to any roll."""

    boosts = Keys(required=False)
    circumstances = Keys(required=False)
    extra_rolled = WholeNumber("Rolled dice", -MOST_DICE, MOST_DICE)
    extra_kept = WholeNumber("Kept dice", -MOST_DICE, MOST_DICE)
    extra_bonus = WholeNumber("To the total", -LARGEST_NUMBER, LARGEST_NUMBER)
    extra_penalty = WholeNumber("Dice penalty", 0, MOST_DICE)
    extra_raises = WholeNumber("Free Raises", 0, 20)
    extra_why = LineField(label="Because", required=False)

    def has_extras(self) -> bool:
        return any(field.data for field in self if field.name.startswith("extra_"))

    def modifiers(self) -> tuple[Modifier, ...]:
        parts = ("rolled", "kept", "bonus", "penalty", "raises")
        amounts = [self.cleaned_data.get(f"extra_{part}") or 0 for part in parts]
        source = "The GM's ruling" if self.member.is_gm else f"Added by {self.member}"
        if why := self.cleaned_data.get("extra_why"):
            source += f": {why}"
        rolled, kept, bonus, penalty, raises = amounts
        return (Modifier(source, rolled, kept, bonus, penalty, raises),) if any(amounts) else ()


@prepared_for_member
def _active(member: Member) -> QuerySet[Character]:
    """Most rolls name none of them, and whoever is named is read afresh."""
    return (
        Character.objects.visible_to(member).active().defer(None).only("name", "is_npc", "campaign")
    )


class RollForm(BoostedForm):
    against = ExpressionField(label="Or against a pool", required=False, help_text="Such as 5k3.")

    def __init__(self, data: Any, member: Member, character: Character) -> None:
        super().__init__(data, member)
        self.character = character
        rules, sheet = character.rules, character.sheet
        own = sorted(sheet.skills.values(), key=lambda skill: folded(skill.name))
        ranks = [rating for rating in rules.ratings(sheet).values() if rating.group == "Ranks"]
        self.fields["skill"] = forms.ChoiceField(
            required=False,
            choices=[
                ("", "No skill"),
                ("Skills", [(skill.name, f"{skill.name} ({skill.rank})") for skill in own]),
                (
                    "Unskilled",
                    [(s.name, s.name) for s in rules.skills if s.name not in sheet.skills],
                ),
                ("A Rank instead", [(RANK + r.key, f"{r.name} ({r.rank})") for r in ranks]),
            ],
            error_messages={"invalid_choice": "That skill is not on the sheet or in the list."},
        )
        self.fields["keep"] = forms.ChoiceField(
            label="With",
            required=False,
            choices=[("", "Its usual Trait"), *rating_choices(rules, sheet)],
        )
        self.fields["purpose"] = forms.ChoiceField(
            required=False,
            widget=forms.HiddenInput,
            choices=[(named.attempt.purpose, named.name) for named in rules.named_rolls],
        )
        everyone = [other for other in _active(member) if other != character]
        helpers = [other for other in everyone if not other.is_npc]
        self.fields["helpers"] = PickMany(helpers, label="Assisted by", required=False)
        self.fields["rivals"] = PickMany(everyone, label="Opposed by", required=False)
        self.named = next(
            (n for n in rules.named_rolls if n.attempt.purpose == data.get("purpose")), None
        )
        if self.named and self.named.force:
            self.fields["force"] = WholeNumber(
                f"{self.named.force} Rank", 1, 10, required=True, widget=Stepper("the Rank")
            )
        if self.named and self.named.level:
            self.fields["level"] = WholeNumber(
                self.named.level,
                1,
                self.named.highest_level,
                required=True,
                widget=Stepper(self.named.level),
            )
        if rules.usual_margin is not None:
            self.fields["margin"] = WholeNumber(
                "Success Margin", 0, 100, help_text="A smaller lead is a draw."
            )
        if takes_tn(rules):
            self.fields["contest_tn"] = WholeNumber(
                "A TN that the winner must also reach", 0, LARGEST_NUMBER
            )
            self.fields["needs_winner"] = forms.BooleanField(
                label="If everyone misses it, roll again", required=False
            )
        needs_person = bool(self.named and self.named.needs_target)
        factions = [] if needs_person else factions_known_to(member)
        aims: list[Aim] = [*everyone, *factions]
        self.aims = {f"{type(row).__name__}-{row.pk}".lower(): row for row in aims if row}
        groups = [
            (group, [(key, str(row)) for key, row in self.aims.items() if isinstance(row, kind)])
            for group, kind in (("People", Character), ("Anyone from", Faction))
        ]
        self.fields["target"] = forms.ChoiceField(
            label="Aimed at",
            required=False,
            choices=[
                ("", "Choose…" if needs_person else "Nobody in particular"),
                *(g for g in groups if g[1]),
            ],
        )

    def clean(self) -> None:
        typed = self.cleaned_data
        for named in (*typed.get("helpers", ()), *typed.get("rivals", ()), self.aim):
            if isinstance(named, Character):
                named.reload()
        if force := typed.get("force"):
            typed["against"] = Expression(Pool(force, force))
        if "skill" not in typed or typed.get("keep") != "":
            return
        skill = self.character.rules.find_skill(typed["skill"], self.character.sheet)
        if skill:
            typed["keep"] = skill.trait
        else:
            self.add_error("keep", "Choose what to roll with.")

    def choices_as_query(self) -> str:
        """For a link to another page that shows this same roll."""
        chosen = ((name, value) for name, values in self.as_typed().items() for value in values)
        # An empty TN or Trait is a choice too: left out, it would get its default.
        return urlencode(
            [(k, v) for k, v in chosen if v not in ("", "False") or k in ("tn", "keep")]
        )

    @property
    def aim(self) -> Aim:
        rivals = self.cleaned_data.get("rivals") or []
        return self.aims.get(self.cleaned_data.get("target", "")) or (
            rivals[0] if len(rivals) == 1 else None
        )

    @property
    def is_contest(self) -> bool:
        return bool(self.cleaned_data.get("rivals") or self.cleaned_data.get("against"))

    def attempt(self, contested: bool = False) -> Attempt:
        """Fields that are at fault count as empty."""
        typed, contested = self.cleaned_data, contested or self.is_contest
        skill = typed.get("skill", "")
        is_rank = skill.startswith(RANK) and skill not in self.character.skills
        return Attempt(
            keep=typed.get("keep") or next(iter(self.character.rules.traits)),
            skill="" if is_rank else skill,
            add=skill.removeprefix(RANK) if is_rank else "",
            purpose=typed.get("purpose", ""),
            level=typed.get("level") or 0,
            tn=typed.get("contest_tn" if contested else "tn"),
            needs_winner=contested and typed.get("needs_winner", False),
            contested=contested,
            margin=(typed.get("margin") or 0) * self.is_contest,
            called_raises=typed.get("raises") or 0,
            boosts=frozenset(self["boosts"].data),
            circumstances=frozenset(self["circumstances"].data),
            helpers=tuple(helper.sheet for helper in typed.get("helpers", ())),
            modifiers=self.modifiers(),
        )


class SecondChanceForm(Form):
    chance = forms.ChoiceField(
        label="Roll",
        widget=forms.RadioSelect,
        error_messages={"invalid_choice": "That second chance is no longer open."},
    )
    dice = DiceForm.base_fields["dice"]

    def __init__(self, data: Any, offers: Sequence[tuple[str, str]]) -> None:
        super().__init__(data, initial={"chance": offers[0][0]})
        self.fields["chance"].choices = offers  # type: ignore[attr-defined]


class KeepForm(Form):
    places = forms.TypedMultipleChoiceField(
        coerce=int, choices=[(place, place) for place in range(MOST_DICE)], required=False
    )


class RulingForm(Form):
    success = forms.TypedChoiceField(
        label="The roll is",
        choices=[("yes", "A success"), ("no", "A failure")],
        coerce="yes".__eq__,
        widget=forms.RadioSelect,
    )
    raises = forms.IntegerField(initial=0, min_value=0, max_value=20)
    reason = LineField(label="Why", max_length=LONGEST_REASON, required=False)
