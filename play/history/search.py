"""One search over everything that a member may see. It ignores case and accents."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_members
from campaigns.chronicle.kinds import LEDGER_HEADINGS, kinds_under
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.paging import leaf_of
from campaigns.factions.models import factions_known_to
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.mentions import Directory, Named
from characters.notes.models import Note
from characters.sheet.display import SheetView
from play.letters.models import Letter
from play.letters.reading import letters_known_to
from rules.words import folded
from world.lore import naming
from world.people.reading import words_on
from world.ties.reading import entered_ties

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
        return render(request, "history/search.html", {"groups": (), "leaf": None})
    names = Directory(member)
    notes = ((n.title, n, names.text_of(n)) for n in _notes(member, *words))
    recaps = ((f"{s} {s.world_date}", s, names.told(s.recap)) for s in _recaps(member, *words))
    factions = [each for each in factions_known_to(member) if _has(each.name, words)]
    groups = {
        "Characters": list(_characters(names, words))[:MOST_HITS],
        "Factions": [Hit(each.name, each.get_absolute_url()) for each in factions],
        **_of_the_world(names, words),
        "Ties": _ties(names, words),
        "Letters": _hits(
            ((str(each), each, each.text) for each in letters_known_to(member)), words
        ),
        "Notes": _hits(notes, words),
        "Game sessions": _hits(recaps, words),
    }
    in_ledgers = "ledgers" in request.GET
    context = {
        "groups": [(name, hits) for name, hits in groups.items() if hits],
        "leaf": leaf_of(request, _entries(member, in_ledgers, *words)),
        "in_ledgers": in_ledgers,
    }
    return render(request, "history/search.html", context)


def _of_the_world(names: Directory, words: Sequence[str]) -> dict[str, list[Hit]]:
    texts: dict[str, list[tuple[str, Named, str]]] = {}
    for row, text in naming.texts_known_to(names.member):
        texts.setdefault(row.heading, []).append((row.name, row, names.told(text)))
    return {heading: _hits(some, words) for heading, some in texts.items()}


def _ties(names: Directory, words: Sequence[str]) -> list[Hit]:
    """There may be thousands, so only those that match are loaded with their ends."""
    ties = entered_ties(names.member)
    texts = ties.values_list("pk", "word", "note")
    found = [pk for pk, word, note in texts if _has(f"{word}\n{names.told(note)}", words)]
    matching = ties.filter(pk__in=found[:MOST_HITS])
    return _hits(((tie.word, tie, names.told(tie.note)) for tie in matching), words)


def _hits(texts: Iterable[tuple[str, Named | Letter, str]], words: Sequence[str]) -> list[Hit]:
    """Each is matched again in the reader's wording, since the stored one may name a secret."""
    found = (
        Hit(str(row), row.get_absolute_url(), _excerpt(text, words))
        for heading, row, text in texts
        if _has(f"{heading}\n{text}", words)
    )
    return list(islice(found, MOST_HITS))


def _match(words: Sequence[str]) -> Q:
    return Q(*(Q(search_text__contains=word) for word in words))


def _may_match(words: Sequence[str]) -> Q:
    """A mention may read as another name than the one that was typed."""
    return _match(words) | Q(search_text__contains="@")


def _notes(member: Member, *words: str) -> QuerySet[Note]:
    return Note.objects.visible_to(member).filter(_may_match(words))


def _recaps(member: Member, *words: str) -> QuerySet[GameSession]:
    return member.campaign.game_sessions.filter(_may_match(words))


def _entries(member: Member, in_ledgers: bool, *words: str) -> EntryQuerySet:
    found = _match(words)
    if member.is_gm:
        found |= Q(*(Q(original__text__icontains=word) for word in words))
    entries = Entry.objects.visible_to(member).filter(found)
    return entries.filter(kind__in=kinds_under(*LEDGER_HEADINGS)) if in_ledgers else entries


def _everyone(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).select_related("owner__user")


def _characters(names: Directory, words: Sequence[str]) -> Iterator[Hit]:
    persons = words_on(names.member)
    for character in _everyone(names.member):
        sheet = SheetView(character, names.member, names)
        text = "\n".join([names.told(persons.get(character, "")), *sheet.words()]).strip()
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
    return ("…" if start else "") + shown + ("…" if goes_on else "")
