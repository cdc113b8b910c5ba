from typing import Any

from django import forms
from django.forms.boundfield import BoundField
from django.utils.text import slugify

from campaigns.factions.models import Faction
from campaigns.forms import AudienceForm
from campaigns.models import Member
from characters.form_fields import detail_field, rank_field, trait_field
from characters.models import Character
from characters.npcs.copying import MOST_COPIES
from characters.sheet.skill_groups import SkillGroup, fold_ranks
from pages.editing import EditingForm
from pages.forms import LONGEST_REASON, Form, LineField, PickOne, PipsField, ProseField, WholeNumber
from rules.refusal import Refusal
from rules.sheets.attacks import NO_DAMAGE, Attack, read_pool


class TagsField(LineField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=LONGEST_REASON, required=False, **kwargs)

    def prepare_value(self, value: Any) -> Any:
        return ", ".join(value) if isinstance(value, list) else value

    def clean(self, value: Any) -> list[str]:
        return sorted({tag.strip().lower() for tag in super().clean(value).split(",")} - {""})


class NpcForm(AudienceForm):
    name = LineField()
    tags = TagsField(help_text="With commas between them: merchant, rival.")
    secret_tags = TagsField(help_text="Only a GM sees these.")
    face = ProseField(label="Description", help_text="What anyone who meets them can know.")

    def __init__(self, data: Any, gm: Member, npc: Character | None, **blank: Any) -> None:
        initial = vars(npc) | {"faction": npc.faction_id} if npc else blank
        super().__init__(data, gm, initial=initial)
        factions = list(Faction.objects.visible_to(gm))
        self.fields["faction"] = PickOne(factions, blank="None", required=False)
        self.order_fields(["name", "faction", "seen_by", "readers"])
        if npc:
            # From now on it is edited in place, where two GMs cannot overwrite each other.
            del self.fields["face"]
        else:
            self.folded = ("face", "tags", "secret_tags")


class StatBlockForm(EditingForm):
    def __init__(self, data: Any, npc: Character) -> None:
        super().__init__(data)
        rules, sheet = npc.rules, npc.sheet
        self.rules = rules
        self.keys: dict[str, tuple[str, str]] = {}
        for ring in rules.rings:
            self._add("ranks", ring.key, rank_field(ring.name, sheet.ring(ring)))
        for rank in rules.sheets.ranks:
            self._add("ranks", rank.key, trait_field(rank.name, sheet.traits[rank.key], rank.unset))
        for key, scale in rules.scales.items():
            self._add("pips", key, PipsField(scale, initial=sheet.pips[key]))
        for name in (skill.name for skill in rules.skills):
            self._add("skills", name, rank_field(name, sheet.skill_rank(name)))
        for detail in (each for each in rules.details if each.choices):
            self._add("kit", detail.key, detail_field(detail, sheet.details.get(detail.key)))

    def _add(self, part: str, key: str, field: Any) -> None:
        name = f"{part}-{slugify(key)}"
        self.fields[name], self.keys[name] = field, (part, key)

    def sections(self) -> dict[str, list[BoundField]]:
        parts = ("kit", "ranks", "pips", "skills")
        return {part: [f for f in self if self.keys[f.name][0] == part] for part in parts}

    def skill_groups(self) -> list[SkillGroup]:
        return fold_ranks(self.rules, self.sections()["skills"])

    def clean(self) -> dict[str, Any]:
        parts: dict[str, Any] = {"kit": {}, "ranks": {}, "pips": {}, "skills": {}}
        for name, value in self.cleaned_data.items():
            part, key = self.keys[name]
            parts[part][key] = value
        return parts


class CopyForm(Form):
    times = WholeNumber("Copies", 1, MOST_COPIES, initial=1, required=True)
    secretly = forms.BooleanField(label="Hidden until you reveal them", required=False)

    def __init__(self, data: Any, npc: Character) -> None:
        super().__init__(data)
        if npc.secrecy:
            # A copy is never better known than he is.
            del self.fields["secretly"]


class PoolField(LineField):
    def clean(self, value: Any) -> Any:
        try:
            return read_pool(text) if (text := super().clean(value)) else NO_DAMAGE
        except Refusal as why:
            raise forms.ValidationError(str(why)) from None


class AttackForm(EditingForm):
    name = LineField(help_text="Such as Claws.")
    attack = PoolField(label="Attack roll", help_text="As the stat block prints it: 6k4, or 6k4+2.")
    damage = PoolField(
        label="Damage roll", required=False, help_text="Leave it empty if it deals no Wounds."
    )
    action = forms.ChoiceField(
        label="It takes",
        initial="complex",
        widget=forms.RadioSelect,
        choices=[("complex", "A Complex Action"), ("simple", "A Simple Action")],
    )
    is_usual = forms.BooleanField(label="Make it the usual attack", required=False)

    def __init__(self, data: Any, npc: Character, own: Attack | None) -> None:
        initial = {}
        if own:
            damage = "" if own.damage.is_empty else str(own.damage)
            initial = vars(own) | {"attack": str(own.attack), "damage": damage}
        super().__init__(data, initial=initial)
        if not npc.attacks or (own and own.key == npc.attacks[0]["key"]):
            del self.fields["is_usual"]
