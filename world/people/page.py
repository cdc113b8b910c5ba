"""The top of an NPC's page. The sheet's own view is in the package below, so its template asks."""

from dataclasses import dataclass
from typing import Any

from django.http import HttpRequest

from campaigns.models import Member
from characters.notes.mentions import Directory
from world.people.forms import OwnNoteForm, players_of
from world.people.own_notes import own_notes
from world.people.reading import Profile, profiles_of


@dataclass(frozen=True)
class PersonPage:
    profile: Profile
    # Those to whom the GM can reveal something.
    players: list[Member]
    own_note: OwnNoteForm


def own_text(npc: int, names: Directory) -> str:
    note = own_notes(names.member, [npc]).get(npc)
    return names.text_of(note) if note else ""


def person_page(npc: int, names: Directory) -> PersonPage:
    member = names.member
    return PersonPage(
        profiles_of(member, [npc])[npc],
        players_of(member) if member.is_gm else [],
        OwnNoteForm(None, own_text(npc, names)),
    )


def context(request: HttpRequest) -> dict[str, Any]:
    return {"person_page": person_page}
