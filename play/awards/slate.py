"""A slate prices awards in turn. The preview shows its books, and `applying` writes them."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cached_property, reduce
from operator import or_

from django.db.models import Exists, OuterRef, Q, QuerySet

from campaigns.chronicle.models import Entry
from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from campaigns.sessions.models import GameSession, latest_started
from characters.creation import FATE
from characters.models import Character
from characters.pips.held import held_awards
from characters.pips.models import HeldAward
from play.awards import sources
from play.awards.awards import Award, GiveAgain, ReleaseFame
from play.awards.books import Books
from play.awards.debriefs import undone_debrief
from play.awards.gifts import Gift, gifts_in, give_afresh
from play.tray.jots import waiting_jots
from play.tray.models import Jot
from rules.consequences import Consequence
from rules.refusal import Refusal


class Slate:
    def __init__(
        self, gm: Member, session: GameSession | None = None, closes: bool = False
    ) -> None:
        """It is filed under `session`, or else the latest. One that `closes` it is its debrief."""
        self.gm, self.closes, self.late = gm, closes, None if closes else session
        # The debrief that was undone, which this one applies again.
        self.reopens = undone_debrief(session) if session and closes else None
        self._characters: dict[int, Character] = {}
        self.party = self._read(party_of(session or latest_started(gm.campaign), gm, self.reopens))
        self._books = {each.pk: Books(each, gm) for each in self.party}
        # These three hold entries' numbers. First, the `gifts` that are given again as they were.
        self.redone: set[int] = set()
        # What the awards take from the tray.
        self.taken: set[int] = set()
        # What the undone debrief had taken from the tray, and this one takes again.
        self.claimed: set[int] = set()

    @property
    def books(self) -> list[Books]:
        return list(self._books.values())

    @cached_property
    def cast(self) -> list[Character]:
        """Every character. They are read only on demand, since most awards are for the party."""
        return self._read(Character.objects.visible_to(self.gm))

    @cached_property
    def harmed_npcs(self) -> list[Character]:
        """The NPCs who are hurt and alive, since a debrief heals them along with the party."""
        tracks = (Q(**{f"tracks__{each.key}__gt": 0}) for each in self.gm.campaign.rules.tracks)
        npcs = Character.objects.visible_to(self.gm).active().filter(is_npc=True)
        harmed = self._read(npcs.filter(reduce(or_, tracks, Q(pk__in=[]))))
        return [each for each in harmed if not each.rules.sheets.is_past_death(each.sheet)]

    @cached_property
    def ticks(self) -> list[tuple[str, str]]:
        """What the party's abilities ask about an award: each scale, with the words."""
        effects = self.gm.campaign.rules.effects
        return sorted({tick for each in self.party for tick in effects.award_ticks(each.sheet)})

    @cached_property
    def factions(self) -> list[Faction]:
        return list(factions_known_to(self.gm))

    @cached_property
    def gifts(self) -> dict[int, Gift]:
        return gifts_in(self.reopens, self.cast) if self.reopens else {}

    @cached_property
    def held(self) -> dict[int, HeldAward]:
        return {each.pk: each for each in held_awards(self.gm)}

    @cached_property
    def jots(self) -> dict[int, Jot]:
        return {each.pk: each for each in waiting_jots(self.gm)}

    def enter(self, awards: Sequence[Award]) -> dict[int, Refusal]:
        """Put them in the books. Returns what was refused, by its place among the awards."""
        refused: dict[int, Refusal] = {}
        again = {at: each for at, each in enumerate(awards) if isinstance(each, GiveAgain)}
        self._claim(again.values())
        # A redo comes first, so that the other awards are priced after it.
        as_before = {
            gift.entry.number: at for at, each in again.items() for gift in self._as_before(each)
        }
        for number, at in sorted(as_before.items()):
            with _noting(refused, at):
                self.gifts[number].show_in(self._books_of(self.gifts[number].character.pk))
                self.redone.add(number)
        for at, award in enumerate(awards):
            if at not in refused:
                with _noting(refused, at):
                    self._enter(award)
        return refused

    def _enter(self, award: Award) -> None:
        taken = self._take_from_the_tray(award)
        if isinstance(award, ReleaseFame):
            recipients = [self.held[award.held_id].character_id]
        else:
            redone = [gift.character for gift in self._as_before(award)]
            recipients = [each.pk for each in dict.fromkeys(award.to) if each not in redone]
        for books in map(self._books_of, recipients):
            start = len(books.changes)
            if isinstance(award, ReleaseFame):
                held = self.held[award.held_id]
                books.give(Consequence("pips", held.scale, held.pips, held.reason), held.meant_for)
            elif isinstance(award, GiveAgain):
                give_afresh(award, self.gifts_numbered(award.gifts), books)
            else:
                books.enter(award, award.audience_for(books.character))
            books.changes[start:] = [replace(each, sources=taken) for each in books.changes[start:]]

    def gifts_numbered(self, numbers: Collection[int]) -> list[Gift]:
        return [self.gifts[number] for number in self.gifts if number in numbers]

    def _kept(self, award: GiveAgain) -> list[Gift]:
        """The award's gifts, without those for characters who have been taken off it."""
        return [each for each in self.gifts_numbered(award.gifts) if each.character in award.to]

    def _as_before(self, award: Award) -> list[Gift]:
        return self._kept(award) if isinstance(award, GiveAgain) and not award.is_corrected else []

    def _claim(self, again: Iterable[GiveAgain]) -> None:
        if self.reopens:
            kept = sources.behind([gift.entry for award in again for gift in self._kept(award)])
            given = sources.behind([gift.entry for gift in self.gifts.values()])
            self.claimed = set(self.reopens.undoing.data.get("taken", ())) - given | kept

    def _take_from_the_tray(self, award: Award) -> set[int]:
        if isinstance(award, GiveAgain):
            if not self.gifts_numbered(award.gifts):
                raise Refusal("This is no longer waiting to be given again. Remove it.")
            entries = [gift.entry for gift in self._kept(award)]
            if any(map(sources.taken_elsewhere, entries)):
                raise Refusal(f"{sources.TAKEN} Remove it.")
            taken = sources.behind(entries)
        elif isinstance(award, ReleaseFame):
            held = self.held.get(award.held_id)
            taken = {self._waiting(held.held_in if held else None, "released or dropped")}
        elif award.jot is not None:
            jot = self.jots.get(award.jot)
            taken = {self._waiting(jot.noted_in if jot else None, "awarded or let pass")}
        else:
            taken = set()
        self.taken |= taken
        return taken

    def _waiting(self, entry: Entry | None, settled: str) -> int:
        if not entry or entry.number in self.claimed:
            raise Refusal(f"This came from the tray, and has already been {settled}. Remove it.")
        if entry.number in self.taken:
            raise Refusal("This came from the tray, and is on an earlier line too. Remove it.")
        return entry.number

    def _read(self, found: QuerySet[Character]) -> list[Character]:
        """Each character is one object however he is found, so that his changes add up."""
        rows = found.select_related("owner").defer("notes", "gear", "face")
        return [self._characters.setdefault(each.pk, each) for each in rows]

    def _books_of(self, pk: int) -> Books:
        """The slate reads each character itself, since the one in an award may be stale."""
        if pk not in self._characters and not self._read(
            Character.objects.visible_to(self.gm).filter(pk=pk)
        ):
            raise Refusal("That character is not in this campaign.")
        if pk not in self._books:
            self._books[pk] = Books(self._characters[pk], self.gm)
        return self._books[pk]


def party_of(session: GameSession | None, gm: Member, then: Entry | None) -> QuerySet[Character]:
    """The party as it stood at the entry `then`, with any who died or retired in the session."""
    party = Character.objects.visible_to(gm).filter(is_npc=False)
    own = Entry.objects.filter(characters=OuterRef("pk"))
    left = Q(game_session=session) if session else Q(pk__in=[])
    if then:
        party = party.filter(Exists(own.filter(number__lt=then.number)))
        left |= Q(number__gt=then.number)
    fates = own.filter(left, kind=FATE.key, reversal=None, data__before=Character.State.ACTIVE)
    return party.filter(Q(state=Character.State.ACTIVE) | Exists(fates))


@contextmanager
def _noting(refused: dict[int, Refusal], at: int) -> Iterator[None]:
    try:
        yield
    except Refusal as refusal:
        refused[at] = refusal
