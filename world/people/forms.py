from typing import Any

from django import forms
from django.forms.boundfield import BoundField

from campaigns.audiences import EVERYONE, GM_ONLY, of_seats, seats_in
from campaigns.models import Member, Role
from characters.models import Character
from characters.npcs.forms import NpcForm
from pages.editing import EditingForm
from pages.forms import LineField, PickOne, ProseField
from world.lore.models import Lore
from world.people.editing import LONGEST
from world.people.models import Attitude
from world.people.reading import Profile, profiles_of
from world.places.models import Place

ALL = "everyone"


def players_of(gm: Member) -> list[Member]:
    return list(gm.campaign.members.present().exclude(role=Role.GM))


class KnownToField(forms.MultipleChoiceField):
    """Cleans to an audience, or to None if the ticks are as they were."""

    widget = forms.CheckboxSelectMultiple

    def __init__(self, players: list[Member], row: Lore | None, what: str) -> None:
        audience = row.audience if row else GM_ONLY
        choices = {ALL: "Everyone"} | {str(each.seat): str(each) for each in players}
        ticks = {ALL} if audience == EVERYONE else set(map(str, seats_in(audience)))
        super().__init__(
            label=f"Who knows {what}",
            choices=list(choices.items()),
            initial=[key for key in choices if key in ticks],
            required=False,
            error_messages={"invalid_choice": "That is no longer one of the choices."},
        )

    def clean(self, value: Any) -> str | None:
        ticked = set(super().clean(value))
        if ticked == set(self.initial):
            return None
        # A player who is ticked beside an "Everyone" that was there already is meant to be alone.
        if ALL in ticked and ALL not in self.initial:
            return EVERYONE
        return of_seats(map(int, ticked - {ALL}))


def _line(name: str, **kwargs: Any) -> LineField:
    """It is shown through `Directory.told`, and so may mention a secret."""
    widget = forms.TextInput({"data-mentions": True, "autocomplete": "off"})
    return LineField(
        max_length=LONGEST[name], is_private=True, required=False, widget=widget, **kwargs
    )


def _prose(rows: int, **kwargs: Any) -> ProseField:
    return ProseField(widget=forms.Textarea({"rows": rows, "data-mentions": True}), **kwargs)


class PersonForm(NpcForm):
    office = _line("office", help_text="Such as the governor's steward.")
    manner = _line("manner", help_text="How they speak and carry themselves.")
    wants = _prose(2)
    hides = _prose(2)

    def __init__(self, data: Any, gm: Member, npc: Character | None, **blank: Any) -> None:
        super().__init__(data, gm, npc, **blank)
        self.npc, self.folded = npc, ("tags", "secret_tags")
        self.profile = profile = profiles_of(gm, [npc])[npc.pk] if npc else Profile()
        self.initial.update(office=profile.office, manner=profile.manner)
        self.fields["seen_by"].label = "Who has met this person"
        self.fields["face"] = _prose(2, label="Description")
        if places := list(Place.objects.visible_to(gm).only("name", "campaign")):
            self.fields["place"] = PickOne(
                places,
                blank="Nowhere in particular",
                required=False,
                help_text="Shown to those who know of the place.",
            )
            self.initial["place"] = profile.place or self.initial.get("place")
        players = players_of(gm)
        for sort, row in (("wants", profile.wants), ("hides", profile.hides)):
            self.initial[sort] = row.text if row else ""
            self.fields[f"{sort}-to"] = KnownToField(players, row, f"what this person {sort}")
            # New words from one tab must not go to whoever another tab has just told the old ones.
            self.together = [*self.together, (sort, f"{sort}-to")]
        everyone = Character.objects.visible_to(gm).filter(is_npc=False).defer("notes", "gear")
        self.party = [each for each in everyone if each.is_active or each.pk in profile.attitudes]
        for each in self.party:
            self._add_attitude(each, profile.attitudes.get(each.pk), players)

    def _add_attitude(self, to: Character, row: Attitude | None, players: list[Member]) -> None:
        level, note, known_to = names = _attitude_names(to)
        self.fields[level] = forms.TypedChoiceField(
            label=f"To {to}",
            choices=[("", "None yet"), *Attitude.Level.choices],
            coerce=int,
            empty_value=None,
            initial=row.level if row else "",
            required=False,
        )
        self.fields[note] = _line("note", label=f"Why, for {to}", initial=row.note if row else "")
        self.fields[known_to] = KnownToField(players, row, f"the attitude to {to}")
        self.together = [*self.together, names]

    def attitude_rows(self) -> list[list[BoundField]]:
        return [[self[name] for name in _attitude_names(each)] for each in self.party]

    def clean(self) -> None:
        super().clean()
        take = self.cleaned_data.pop
        person = {name: take(name, "") for name in ("office", "manner")}
        if (place := take("place", None)) != self.profile.place:
            person["place"] = place
        motives = {sort: (take(sort, ""), take(f"{sort}-to", None)) for sort in ("wants", "hides")}
        attitudes = {}
        for each in self.party:
            names = _attitude_names(each)
            level, note, audience = (take(name, None) for name in names)
            if note and level is None and each.pk not in self.profile.attitudes:
                self.add_error(names[0], "Choose an attitude to go with this note.")
            attitudes[each] = level, note, audience
        self.cleaned_data |= {"person": person, "motives": motives, "attitudes": attitudes}


def _attitude_names(to: Character) -> tuple[str, str, str]:
    return f"attitude-{to.pk}", f"attitude-{to.pk}-note", f"attitude-{to.pk}-to"


class OwnNoteForm(EditingForm):
    text = _prose(3, label="Your notes")

    def __init__(self, data: Any, text: str) -> None:
        super().__init__(data, initial={"text": text}, auto_id="own-%s")
