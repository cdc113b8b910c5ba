from collections.abc import Callable
from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.utils.text import slugify

from campaigns.forms import EditingForm
from campaigns.models import Member
from characters.models import Character
from characters.sheet.emphases import room_at
from characters.sheet.fields import SheetField
from characters.sheet.skill_groups import SkillGroup, fold_ranks
from pages.forms import LONGEST_REASON, Form, LineField, PickOne, PipsField, ProseField
from pages.widgets import Stepper, Suggesting
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK, Detail, Sheet, Skill
from rules.words import plain


def rank_field(label: str, initial: int | None = None, **kwargs: Any) -> forms.IntegerField:
    return forms.IntegerField(
        label=label,
        initial=initial,
        min_value=0,
        max_value=HIGHEST_RANK,
        widget=Stepper(label),
        error_messages={
            "min_value": f"{label} cannot be below 0.",
            "max_value": f"No Rank goes above {HIGHEST_RANK}.",
        },
        **kwargs,
    )


def trait_field(label: str, initial: int | None = None, unset: str = "") -> forms.Field:
    if not unset:
        return rank_field(label, initial)
    choices = [(rank, str(rank or unset)) for rank in range(HIGHEST_RANK + 1)]
    return forms.TypedChoiceField(label=label, initial=initial, coerce=int, choices=choices)


class MoneyField(forms.DecimalField):
    widget = forms.TextInput({"class": "short"})
    default_error_messages = {
        "max_decimal_places": "Use at most two decimals, and no thousands separator: 1000, or 10.5."
    }

    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_digits=11, decimal_places=2, **kwargs)

    def to_python(self, value: Any) -> Any:
        return super().to_python(plain(str(value or "")).replace(",", "."))


def detail_field(detail: Detail, initial: str | None = None) -> forms.Field:
    if detail.choices:
        return forms.ChoiceField(
            label=detail.name, choices=[(c, c) for c in detail.choices], initial=initial
        )
    return LineField(label=detail.name, required=False, widget=Suggesting(detail.suggestions))


def owner_field(gm: Member) -> PickOne:
    players = [member for member in gm.campaign.members.present() if member.plays]
    return PickOne(players, label="Played by", blank="Nobody yet", required=False)


def rating_choices(rules: Ruleset, sheet: Sheet) -> list[tuple[str, list[tuple[str, str]]]]:
    groups: dict[str, list[tuple[str, str]]] = {}
    for rating in rules.ratings(sheet).values():
        groups.setdefault(rating.group, []).append((rating.key, f"{rating.name} ({rating.rank})"))
    return list(groups.items())


class NewCharacterForm(Form):
    name = LineField()

    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data)
        self.rules = rules = member.campaign.rules
        if member.is_gm:
            self.fields["owner"] = owner_field(member)
        for detail in rules.details:
            # In a war by post he joins the clan that his player leads.
            if member.is_gm or not (rules.is_played_by_post and detail.key == "clan"):
                self.fields[f"detail-{detail.key}"] = detail_field(detail)
        for key, trait in rules.traits.items():
            self.fields[f"trait-{key}"] = trait_field(trait.name, trait.start, trait.unset)
        for skill in rules.skills:
            self.fields[f"skill-{slugify(skill.name)}"] = rank_field(skill.name, 0, required=False)
        for key, scale in rules.scales.items():
            self.fields[f"pips-{key}"] = PipsField(scale, initial=scale.start)
        if rules.advancement:
            self.fields["with_xp"] = forms.BooleanField(
                label=f"Begin with {rules.advancement.starting_xp} XP to spend",
                help_text="Leave this off for a finished character.",
                required=False,
            )

    def skill_groups(self) -> list[SkillGroup]:
        return fold_ranks(self.rules, self.sections()["skill"])

    def sections(self) -> dict[str, list[BoundField]]:
        sections: dict[str, list[BoundField]] = {}
        for field in self:
            sections.setdefault(field.name.partition("-")[0], []).append(field)
        return sections

    def clean(self) -> dict[str, Any]:
        typed, rules = self.cleaned_data, self.rules
        if self.errors:
            return typed
        return {
            "name": typed["name"],
            "owner": typed.get("owner"),
            "with_xp": bool(typed.get("with_xp")),
            "details": {d.key: typed.get(f"detail-{d.key}", "") for d in rules.details},
            "traits": {key: typed[f"trait-{key}"] for key in rules.traits},
            "skills": {s.name: typed[f"skill-{slugify(s.name)}"] for s in rules.skills},
            "pips": {key: typed[f"pips-{key}"] for key in rules.scales},
        }


class FieldForm(EditingForm):
    def __init__(self, data: Any, field: SheetField, **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        self.fields["value"] = self._control(field)
        self.fields["value"].label = field.label

    @staticmethod
    def _control(field: SheetField) -> forms.Field:
        match field.kind:
            case "line":
                return LineField(required=field.column == "name")
            case "choice":
                return forms.ChoiceField(choices=[(choice, choice) for choice in field.choices])
            case "rank":
                return trait_field(field.label, unset=field.unset)
            case "count":
                return forms.IntegerField(min_value=0, max_value=field.limit)
            case "money":
                return MoneyField(min_value=0)
            case "prose":
                return ProseField()


class SkillForm(Form):
    def __init__(self, data: Any, character: Character, suggestions: list[str]) -> None:
        super().__init__(data)
        rules = character.rules
        self.fields["name"] = LineField(
            label="Skill",
            widget=Suggesting(suggestions),
            help_text="Pick a listed skill, or type one of your table's own.",
        )
        self.fields["rank"] = rank_field("Rank", 1)
        self.fields["trait"] = forms.ChoiceField(
            label="Usually rolled with",
            required=False,
            choices=[("", "The listed skill's own"), *rating_choices(rules, character.sheet)],
        )
        self.fields["social"] = forms.BooleanField(label="It is a Social skill", required=False)


class EmphasisForm(Form):
    def __init__(
        self, data: Any, character: Character, label: Callable[[Skill], str] = lambda s: s.name
    ) -> None:
        super().__init__(data)
        own = sorted(character.sheet.skills.values(), key=lambda skill: skill.name)
        full = {s.name for s in own if len(s.emphases) >= room_at(character.rules, s.rank)}
        self.fields["skill"] = forms.ChoiceField(
            choices=[
                ("", "Choose…"),
                *(
                    (s.name, f"{s.name} · full at this Rank" if s.name in full else label(s))
                    for s in own
                ),
            ]
        )
        self.fields["name"] = LineField(label="Emphasis", help_text="Such as Katana, in Kenjutsu.")


class PointsForm(Form):
    def __init__(self, data: Any, character: Character, member: Member) -> None:
        super().__init__(data)
        pools = [each for each in character.rules.points(character.sheet) if each.allowance]
        self.fields["key"] = forms.ChoiceField(
            label="Which point",
            choices=[(p.key, f"{p.short_name}: {p.left} of {p.allowance}") for p in pools],
            initial=pools[0].key if pools else None,
            widget=forms.RadioSelect,
        )
        if member.is_gm:
            self.fields["action"] = forms.ChoiceField(
                label="It is",
                choices=[("regain", "Regained"), ("spend", "Spent")],
                initial="regain",
                widget=forms.RadioSelect,
            )
        self.fields["reason"] = LineField(label="Why", max_length=LONGEST_REASON, required=False)


class PortraitForm(Form):
    picture = forms.FileField(
        required=False,
        widget=forms.FileInput({"accept": "image/*"}),
        help_text="Up to 15 MB. It is cut to a square.",
    )
    remove = forms.BooleanField(label="Remove the portrait", required=False)

    def clean(self) -> dict[str, Any]:
        if self.cleaned_data.get("remove"):
            return {"picture": None}
        if not self.cleaned_data.get("picture") and not self.errors:
            self.add_error("picture", "Choose a picture.")
        return {"picture": self.cleaned_data.get("picture")}


class StateForm(Form):
    state = forms.ChoiceField(label="Now", choices=Character.State, widget=forms.RadioSelect)
    how = LineField(label="How it came about", max_length=LONGEST_REASON, required=False)


class OwnerForm(Form):
    def __init__(self, data: Any, character: Character, gm: Member) -> None:
        super().__init__(data, initial={"owner": character.owner})
        self.fields["owner"] = owner_field(gm)


class ConditionsForm(Form):
    def __init__(self, data: Any, character: Character) -> None:
        super().__init__(data, initial=character.conditions)
        for each in character.rules.conditions:
            self.fields[each.key] = (
                forms.IntegerField(
                    label=f"{each.name}: {each.unit}", min_value=0, max_value=20, required=False
                )
                if each.unit
                else forms.BooleanField(label=each.name, required=False)
            )
            self.fields[each.key].help_text = each.help


class PrivacyForm(Form):
    hidden = forms.BooleanField(label="Hide it from the other players", required=False)
