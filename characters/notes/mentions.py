"""`@Name` is resolved for each reader as he reads, so a secret name is only ever plain text."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from campaigns.sessions.models import GameSession
from characters.models import Character, names_known_to
from characters.notes.models import Note
from pages.markdown import mentions_in
from rules.words import folded


@dataclass(frozen=True)
class Backlink:
    title: str
    url: str


_notes = prepared_for_member(
    lambda m: Note.objects.visible_to(m).only("title", "campaign", "audience")
)


class Directory:
    """The names that one member can mention, and where each leads."""

    def __init__(self, member: Member) -> None:
        self.member = member

    @cached_property
    def _characters(self) -> list[Character]:
        return names_known_to(self.member)

    @cached_property
    def named(self) -> list[Any]:
        return [*_notes(self.member), *factions_known_to(self.member), *self._characters]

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

    def secrets_in(self, text: str) -> list[Any]:
        """What it mentions that not everyone knows of."""
        urls = {url for _, _, url in mentions_in(text, self)}
        named = self.named if urls else []
        return [row for row in named if row.secrecy and row.get_absolute_url() in urls]


def _naming(column: str, marks: Sequence[str]) -> Q:
    return Q(*(Q(**{f"{column}__contains": mark}) for mark in marks), _connector=Q.OR)


@prepared_for_member
def _notes_naming(member: Member, *marks: str) -> QuerySet[Note]:
    return Note.objects.visible_to(member).filter(_naming("search_text", marks))


@prepared_for_member
def _recaps_naming(member: Member, *marks: str) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(member).filter(_naming("search_text", marks))


@prepared_for_member
def _sheets_with_mentions(member: Member) -> QuerySet[Character]:
    found = Character.objects.visible_to(member).filter(
        _naming("notes", "@") | _naming("face", "@")
    )
    return found.select_related("owner").only("name", "notes", "face", "campaign", "owner__seat")


def backlinks(member: Member, subject: Character | Faction | Note) -> list[Backlink]:
    directory, url = Directory(member), subject.get_absolute_url()
    names = {str(subject), str(subject).rpartition(" ")[2], *getattr(subject, "former_names", ())}
    marks = [f"@{folded(name)}" for name in names]
    texts = [
        *(
            (note.title, note.get_absolute_url(), note.text)
            for note in _notes_naming(member, *marks)
        ),
        *(
            (str(s), member.campaign.url("session", s.pk), s.recap)
            for s in _recaps_naming(member, *marks)
        ),
    ]
    for each in _sheets_with_mentions(member):
        text = f"{each.face}\n{each.notes if member.sees(each.private_audience) else ''}"
        if any(mark in folded(text) for mark in marks):
            texts.append((each.name, each.get_absolute_url(), text))
    return [
        Backlink(title, source)
        for title, source, text in texts
        if source != url and any(found == url for _, _, found in mentions_in(text, directory))
    ]


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    return {"mentions": Directory(member) if member else None}
