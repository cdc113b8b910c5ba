"""The roll panel's form: from a sheet and what was chosen to an Attempt."""

from functools import cached_property
from typing import Any
from urllib.parse import urlencode

from django import forms
from django.db.models import QuerySet
from django.http import QueryDict

from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from characters.form_fields import rating_choices
from characters.models import Character
from pages.forms import PickMany, WholeNumber
from pages.widgets import Stepper
from play.rolling.aiming import Aim
from play.rolling.contests import takes_tn
from play.rolling.dice_forms import BoostedForm, ExpressionField
from rules.dice.expression import Expression
from rules.dice.pools import LARGEST_NUMBER, Pool
from rules.rolling.rolls import Attempt
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet
from rules.words import folded

RANK = "rank:"


@prepared_for_member
def _active(member: Member) -> QuerySet[Character]:
    """Most rolls name none of them, and whoever is named is read afresh."""
    return (
        Character.objects.visible_to(member).active().defer(None).only("name", "is_npc", "campaign")
    )


def _skill_choices(rules: Ruleset, sheet: Sheet) -> list[tuple[str, Any]]:
    own = sorted(sheet.skills.values(), key=lambda skill: folded(skill.name))
    ranks = [rating for rating in rules.ratings(sheet).values() if rating.group == "Ranks"]
    return [
        ("", "No skill"),
        ("Skills", [(skill.name, f"{skill.name} ({skill.rank})") for skill in own]),
        ("Unskilled", [(s.name, s.name) for s in rules.skills if s.name not in sheet.skills]),
        ("A Rank instead", [(RANK + r.key, f"{r.name} ({r.rank})") for r in ranks]),
    ]


class RollForm(BoostedForm):
    against = ExpressionField(label="Or against a pool", required=False, help_text="Such as 5k3.")

    def __init__(self, data: Any, member: Member, character: Character) -> None:
        super().__init__(data, member)
        self.character = character
        rules, sheet = character.rules, character.sheet
        # The long lists of choices are functions, since a roll that is accepted reads few of them.
        self.fields["skill"] = forms.ChoiceField(
            required=False,
            choices=lambda: _skill_choices(rules, sheet),
            error_messages={"invalid_choice": "That skill is not on the sheet or in the list."},
        )
        self.fields["keep"] = forms.ChoiceField(
            label="With",
            required=False,
            choices=lambda: [("", "Its usual Trait"), *rating_choices(rules, sheet)],
        )
        self.fields["purpose"] = forms.ChoiceField(
            required=False,
            widget=forms.HiddenInput,
            choices=[(named.attempt.purpose, named.name) for named in rules.named_rolls],
        )
        self.others = [other for other in _active(member) if other != character]
        helpers = [other for other in self.others if not other.is_npc]
        self.fields["helpers"] = PickMany(helpers, label="Assisted by", required=False)
        self.fields["rivals"] = PickMany(self.others, label="Opposed by", required=False)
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
        self.needs_person = bool(self.named and self.named.needs_target)
        hint = "Choose someone, to spend a Favor or use Blackmail."
        self.fields["target"] = forms.ChoiceField(
            label="Aimed at",
            help_text="" if self.needs_person else hint,
            required=False,
            choices=self._target_choices,
        )

    @cached_property
    def aims(self) -> dict[str, Aim]:
        factions = [] if self.needs_person else factions_known_to(self.member)
        aims: list[Character | Faction] = [*self.others, *factions]
        return {f"{type(row).__name__}-{row.pk}".lower(): row for row in aims}

    def _target_choices(self) -> list[tuple[str, Any]]:
        groups = [
            (group, [(key, str(row)) for key, row in self.aims.items() if isinstance(row, kind)])
            for group, kind in (("People", Character), ("Anyone from", Faction))
        ]
        blank = "Choose…" if self.needs_person else "Nobody in particular"
        return [("", blank), *(group for group in groups if group[1])]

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
        if target := self.cleaned_data.get("target"):
            return self.aims[target]
        return rivals[0] if len(rivals) == 1 else None

    @property
    def is_contest(self) -> bool:
        return bool(self.cleaned_data.get("rivals") or self.cleaned_data.get("against"))

    def opposition(self) -> dict[str, Any]:
        """Who or what a contest is against."""
        named = {"pool_name": self.named.force} if self.named and self.named.force else {}
        return {
            "rivals": self.cleaned_data["rivals"],
            "pool": self.cleaned_data["against"],
            **named,
        }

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


def with_defaults(query: QueryDict, character: Character) -> QueryDict:
    data = query.copy()
    rules = character.rules
    for named in rules.named_rolls:
        if data.get("purpose") == named.attempt.purpose and "keep" not in data:
            add = named.attempt.add and RANK + named.attempt.add
            data["skill"], data["keep"] = named.attempt.skill or add, named.attempt.keep
    if not data.get("skill") and "keep" not in data:
        data["keep"] = next(iter(rules.traits))
    data.setdefault("tn", str(rules.usual_tn))
    data.setdefault("raises", "0")
    data.setdefault("force", "2")
    data.setdefault("level", "1")
    data.setdefault("margin", str(rules.usual_margin or 0))
    return data
