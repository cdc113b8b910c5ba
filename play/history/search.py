"""One search over everything that a member may see. It ignores case and accents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_members
from campaigns.chronicle.kinds import LEDGER_HEADINGS, kinds_under
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.paging import paged
from campaigns.factions.models import factions_known_to
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.models import Note
from characters.sheet.display import SheetView
from rules.words import folded

MOST_HITS, MOST_WORDS, EXCERPT = 30, 8, 160


@dataclass(frozen=True)
class Hit:
    title: str
    url: str
    excerpt: str = ""


@for_members
def search(request: HttpRequest, member: Member) -> HttpResponse:
    words = folded(request.GET.get("q", "")[:200].replace("\0", " ").replace('"', " ")).split()[
        :MOST_WORDS
    ]
    if not words:
        return render(request, "history/search.html")
    notes, recaps = _notes(member, *words), _recaps(member, *words)
    factions = [each for each in factions_known_to(member) if _has(each.name, words)]
    groups = {
        "Characters": list(_characters(member, words))[:MOST_HITS],
        "Factions": [Hit(each.name, each.get_absolute_url()) for each in factions],
        "Notes": [Hit(n.title, n.get_absolute_url(), _excerpt(n.text, words)) for n in notes],
        "Game sessions": [
            Hit(str(s), member.campaign.url("session", s.pk), _excerpt(s.recap, words))
            for s in recaps
        ],
    }
    in_ledgers = "ledgers" in request.GET
    context = {
        "groups": [(name, hits) for name, hits in groups.items() if hits],
        "leaf": _entries(request, member, in_ledgers, *words),
        "in_ledgers": in_ledgers,
    }
    return render(request, "history/search.html", context)


def _match(words: Sequence[str]) -> Q:
    return Q(*(Q(search_text__contains=word) for word in words))


@prepared_for_member
def _notes(member: Member, *words: str) -> QuerySet[Note]:
    return Note.objects.visible_to(member).filter(_match(words))[:MOST_HITS]


@prepared_for_member
def _recaps(member: Member, *words: str) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(member).filter(_match(words))[:MOST_HITS]


@paged
def _entries(member: Member, in_ledgers: bool, *words: str) -> EntryQuerySet:
    entries = Entry.objects.visible_to(member).filter(_match(words))
    return entries.filter(kind__in=kinds_under(*LEDGER_HEADINGS)) if in_ledgers else entries


@prepared_for_member
def _everyone(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).select_related("owner__user")


def _characters(member: Member, words: Sequence[str]) -> Iterator[Hit]:
    for character in _everyone(member):
        sheet = SheetView(character, member)
        text = "\n".join(sheet.words())
        if _has(f"{sheet.name}\n{text}", words):
            yield Hit(
                sheet.name,
                sheet.url,
                sheet.byline if _has(sheet.name, words) else _excerpt(text, words),
            )


def _has(text: str, words: Sequence[str]) -> bool:
    plain = folded(text)
    return all(word in plain for word in words)


def _excerpt(text: str, words: Sequence[str]) -> str:
    line = next((line for line in text.splitlines() if words[0] in folded(line)), text[:EXCERPT])
    start = max(folded(line).find(words[0]) - EXCERPT // 3, 0)
    shown, goes_on = line[start : start + EXCERPT], len(line) > start + EXCERPT
    # Half a word at either end is dropped, unless it is the one that was looked for.
    if start and words[0] in folded(rest := shown.partition(" ")[2]):
        shown = rest
    if goes_on and words[0] in folded(whole := shown.rpartition(" ")[0]):
        shown = whole
    return "…" * bool(start) + shown + "…" * goes_on
