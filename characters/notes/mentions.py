"""`@Name` is resolved for each reader as he reads, so a secret name is only ever plain text."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q
from django.http import HttpRequest

from campaigns.factions.models import Faction
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.models import Note
from pages.markdown import mentions_in
from rules.words import folded


@dataclass(frozen=True)
class Backlink:
    title: str
    url: str


class Directory:
    """The names that one member can mention, and where each leads."""

    def __init__(self, member: Member) -> None:
        self.member = member

    @cached_property
    def _characters(self) -> list[Character]:
        return list(
            Character.objects.visible_to(self.member).only("name", "former_names", "campaign")
        )

    @cached_property
    def named(self) -> list[Any]:
        notes = Note.objects.visible_to(self.member).only("title", "campaign")
        return [*notes, *Faction.objects.visible_to(self.member), *self._characters]

    @cached_property
    def _rows(self) -> dict[str, Any]:
        given = [(folded(each.name.rpartition(" ")[2]), each) for each in self._characters]
        shared = Counter(name for name, _ in given)
        return (
            {folded(name): each for each in self._characters for name in each.former_names}
            | {name: each for name, each in given if shared[name] == 1}
            | {folded(str(row)): row for row in self.named}
        )

    def __call__(self, name: str) -> str | None:
        row = self._rows.get(folded(name))
        return row.get_absolute_url() if row else None


def backlinks(member: Member, subject: Character | Faction | Note) -> list[Backlink]:
    names = {str(subject), str(subject).rpartition(" ")[2], *getattr(subject, "former_names", ())}
    maybe = Q(*(Q(search_text__contains=f"@{folded(name)}") for name in names), _connector=Q.OR)
    url, directory = subject.get_absolute_url(), Directory(member)
    notes = Note.objects.visible_to(member).filter(maybe)
    recaps = GameSession.objects.visible_to(member).filter(maybe)
    texts = [
        *((note.title, note.get_absolute_url(), note.text) for note in notes),
        *((str(each), member.campaign.url("session", each.pk), each.recap) for each in recaps),
    ]
    sheets = Character.objects.visible_to(member).filter(
        Q(notes__contains="@") | Q(face__contains="@")
    )
    for each in sheets.select_related("owner"):
        private = each.notes if member.sees(each.private_audience) else ""
        texts.append((each.name, each.get_absolute_url(), f"{each.face}\n{private}"))
    return [
        Backlink(title, source)
        for title, source, text in texts
        if source != url and any(found == url for _, _, found in mentions_in(text, directory))
    ]


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    return {"mentions": Directory(member) if member else None}
