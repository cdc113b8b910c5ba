"""The notes, recaps and sheets that mention something, as one member reads them."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.mentions import Directory, Named, names_of
from characters.notes.models import Note
from pages.markdown import mentions_in
from rules.words import folded

# The packages above this one add the functions that list their texts, each with what it belongs to.
OTHER_TEXTS: list[Callable[[Member], Iterable[tuple[Named, str]]]] = []


@dataclass(frozen=True)
class Backlink:
    title: str
    url: str


def _naming(column: str, marks: Sequence[str]) -> Q:
    return Q(*(Q(**{f"{column}__contains": mark}) for mark in marks), _connector=Q.OR)


def _notes_naming(member: Member, *marks: str) -> QuerySet[Note]:
    return Note.objects.visible_to(member).filter(_naming("search_text", marks))


def _recaps_naming(member: Member, *marks: str) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(member).filter(_naming("search_text", marks))


def _sheets_with_mentions(member: Member) -> QuerySet[Character]:
    found = Character.objects.visible_to(member).filter(
        _naming("notes", "@") | _naming("face", "@")
    )
    return found.select_related("owner").only(
        "name", "notes", "face", "campaign", "is_npc", "owner__seat"
    )


def backlinks(member: Member, subject: Named) -> list[Backlink]:
    directory, url = Directory(member), subject.get_absolute_url()
    names = {form for name in names_of(subject) for form in (name, name.rpartition(" ")[2])}
    marks = [f"@{folded(name)}" for name in names]
    texts = [
        *(
            (note.title, note.get_absolute_url(), directory.text_of(note))
            for note in _notes_naming(member, *marks)
        ),
        *(
            (str(s), member.campaign.url("session", s.pk), directory.told(s.recap))
            for s in _recaps_naming(member, *marks)
        ),
        *(
            (str(row), row.get_absolute_url(), directory.told(text))
            for listing in OTHER_TEXTS
            for row, text in listing(member)
            if any(mark in folded(text) for mark in marks)
        ),
    ]
    for each in _sheets_with_mentions(member):
        columns = ("face", "notes") if member.sees(each.private_audience) else ("face",)
        if any(mark in folded(getattr(each, name)) for mark in marks for name in columns):
            text = "\n".join(directory.text_of(each, name) for name in columns)
            texts.append((each.name, each.get_absolute_url(), text))
    return [
        Backlink(title, source)
        for title, source, text in texts
        if source != url and any(found == url for _, _, found in mentions_in(text, directory))
    ]
