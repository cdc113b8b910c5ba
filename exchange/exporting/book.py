"""The chronicle as a book for one reader, in a number of queries that does not grow with it."""

from bisect import bisect_right
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from django.utils.dateformat import format as dated
from django.utils.timezone import localdate

from campaigns.chronicle.kinds import KINDS, LEDGER_HEADINGS
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from campaigns.ways import way_of
from characters.creation import FATE
from characters.figures.retelling import Retelling
from characters.models import Character
from characters.notes.mentions import Directory
from exchange.exporting.appendices import (
    Appendix,
    Article,
    Passage,
    appendices_for,
    joined,
    who_they_are,
)
from exchange.exporting.dossiers import known_characters
from war.board import world_known_to
from war.turns.papers import Edition, Reader
from war.turns.publishing import GAZETTE, REPORT

STORY, AWARDS, BOOKKEEPING = "The story", "Awards", "Bookkeeping"
DATE = "j F Y"


@dataclass
class Chapter:
    label: str
    title: str = ""
    dateline: str = ""
    recap: str = ""
    papers: list[Edition] = field(default_factory=list)
    lines: dict[str, list[Passage]] = field(
        default_factory=lambda: {STORY: [], AWARDS: [], BOOKKEEPING: []}
    )

    def __str__(self) -> str:
        return f"{self.label}: {self.title}" if self.title else self.label

    @property
    def parts(self) -> list[tuple[str, list[Passage]]]:
        return [(heading, lines) for heading, lines in self.lines.items() if lines]


@dataclass(frozen=True)
class Book:
    title: str
    subtitle: str
    chapters: list[Chapter]
    cast: list[Article]
    appendices: list[Appendix]


Binding = tuple[list[Chapter], Callable[[Entry], Chapter]]


def book_for(member: Member) -> Book:
    campaign, prologue = member.campaign, Chapter("Prologue")
    names, retold = Directory(member), Retelling(member)
    way = way_of(campaign.rules).key
    bind, has_a_world = _BINDERS[way], way == "table"
    chapters, chapter_of = bind(member, prologue)
    for written in _standing_entries(member):
        entry = retold(written)
        text = f"{entry.text} By {entry.author_name}." if entry.is_sheet_work else entry.text
        line = Passage(text, entry.secrecy, bool(entry.data.get("opens_story")))
        chapter_of(entry).lines[_part_for(entry)].append(line)
    cast = known_characters(member).values()
    profiles = who_they_are(names, cast) if has_a_world else {}
    return Book(
        campaign.name,
        f"The chronicle as {member} knows it, {dated(localdate(), DATE)}",
        [prologue, *chapters] if prologue.parts else chapters,
        [_role(each, names, profiles.get(each.pk, [])) for each in cast],
        appendices_for(names) if has_a_world else [],
    )


def _standing_entries(member: Member) -> Iterable[Entry]:
    """Neither what was undone nor its undoing. A turn's papers are printed whole, not by entry."""
    entries = Entry.objects.visible_to(member).filter(reverses=None, reversal=None, successor=None)
    told = entries.exclude(kind__in=[GAZETTE.key, REPORT.key])
    return told.defer("search_text").order_by("number").iterator()


def _part_for(entry: Entry) -> str:
    heading = KINDS[entry.kind].heading
    if heading in LEDGER_HEADINGS:
        return AWARDS
    is_routine = entry.is_minor or heading in ("Game sessions", "Turns", "Notes")
    return BOOKKEEPING if is_routine and entry.kind != FATE.key else STORY


def _by_game_session(member: Member, prologue: Chapter) -> Binding:
    names = Directory(member)
    chapters = {
        each.pk: Chapter(
            f"Session {each.number}",
            each.title,
            joined(
                dated(each.date, DATE) if each.date else "",
                each.world_date or each.days_in(member.campaign),
                "" if each.state == each.State.ENDED else each.get_state_display(),
            ),
            names.told(each.recap),
        )
        for each in GameSession.objects.visible_to(member).defer("search_text").order_by("number")
    }
    return [*chapters.values()], lambda entry: chapters.get(entry.game_session_id or 0, prologue)


def _by_turn(member: Member, prologue: Chapter) -> Binding:
    world, chapters, openings = world_known_to(member), [prologue], []
    reader = Reader(member)
    turns = member.campaign.turns.select_related("opened_in", "published_in")
    for turn in turns.defer("before", "record", "orders", "rulings").order_by("number"):
        chapter = Chapter(str(turn), dateline=turn.get_state_display())
        if turn.published_in:
            chapter.dateline += f" {dated(localdate(turn.published_in.written_at), DATE)}"
            chapter.papers = [reader.gazette_of(turn), *reader.reports_of(turn, world)]
        chapters.append(chapter)
        openings.append(turn.opened_in.number)
    return chapters[1:], lambda entry: chapters[bisect_right(openings, entry.number)]


# How each way of playing divides the book into chapters.
_BINDERS = {"table": _by_game_session, "war": _by_turn}


def _role(character: Character, names: Directory, lines: list[Passage]) -> Article:
    unplayed = "NPC" if character.is_npc else ""
    player = f"Played by {character.owner}" if character.owner else unplayed
    fate = "" if character.is_active else character.get_state_display()
    about = joined(character.byline, player, fate, character.secrecy)
    return Article(character.name, about, names.text_of(character, "face"), lines=lines)
