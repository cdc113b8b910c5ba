"""Threads and clues as one member may know them. No function's queries grow with the rows."""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any

from django.db.models import Min, Q
from django.http import HttpRequest

from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from world.threads.models import Clock, Clue, Learning, Thread

_KNOWN_BY = ("name", "audience", "campaign")


@dataclass(frozen=True)
class Plot:
    thread: Thread
    # None if it has none, or none that the reader may see.
    clock: Clock | None
    # Those that the reader may see, in the order in which they were written.
    clues: list[Clue]
    # Those that nobody has learned. A player is told of none.
    not_given: list[Clue]


@dataclass(frozen=True)
class Learned:
    """One character's learning of one clue. Whatever the reader may not know of is None."""

    clue_id: int
    # The clue in a line.
    name: str
    url: str
    character: Character
    game_session: GameSession | None
    thread: Thread | None
    about: Character | None
    # Such as "from Doji Shizu, in a scene". It may be empty.
    source: str
    # The number of the roll's or the scene's entry.
    occasion: int | None
    # The number of the entry whose undoing takes it back.
    entry: int
    is_unread: bool
    is_blackmail: bool


def open_threads(member: Member) -> list[Plot]:
    """By name. It takes three queries, or one if there are none."""
    return plots(member, is_closed=False)


def plots(member: Member, **which: Any) -> list[Plot]:
    """`which` narrows the threads, as for `filter`."""
    found = Thread.objects.visible_to(member).filter(**which)
    if not (threads := list(found)):
        return []
    clocks = {c.thread_id: c for c in Clock.objects.visible_to(member).filter(thread__in=found)}
    clues = defaultdict(list)
    for clue in Clue.objects.visible_to(member).filter(thread__in=found).order_by("pk"):
        clues[clue.thread_id].append(clue)
    return [
        Plot(t, clocks.get(t.pk), clues[t.pk], [each for each in clues[t.pk] if not each.audience])
        for t in threads
    ]


def learned_in(member: Member, game_session: GameSession) -> list[Learned]:
    """In order, without what a character was told when he knew it already. One query."""
    return [each for each in first_learnings(member) if each.game_session == game_session]


def first_learnings(member: Member, **which: Any) -> list[Learned]:
    """As `learnings`, with only the first time that each character learned each clue."""
    first: dict[tuple[int, int], Learned] = {}
    for each in learnings(member, **which):
        first.setdefault((each.clue_id, each.character.pk), each)
    return list(first.values())


def learnings(member: Member, **which: Any) -> list[Learned]:
    """In the order in which they were learned, which says nothing of their threads. One query."""
    people = ("character", "teller", "clue__person")
    found = (
        Learning.objects.visible_to(member)
        .filter(**which)
        .select_related(*people, "clue__thread", "game_session", "occasion", "blackmail")
        .only(
            *(f"{row}__{column}" for row in (*people, "clue__thread") for column in _KNOWN_BY),
            *("campaign", "how", "is_unread", "clue__name", "blackmail__ended_in"),
            *("game_session__number", "game_session__title"),
            *("occasion__number", "occasion__audience"),
        )
        .annotate(entry=Min("entries__number"))
        .order_by("pk")
    )
    return [_as_known_to(member, each) for each in found]


def told_by(member: Member, clue: Clue) -> list[Character]:
    """Those to whom his characters have passed the clue."""
    own = Learning.objects.visible_to(member).filter(clue=clue)
    told = Q(learnings__passed_from__in=own, learnings__is_removed=False)
    return list(Character.objects.visible_to(member).filter(told).only(*_KNOWN_BY).distinct())


def clues_about(member: Member, character_id: int) -> list[tuple[Clue, list[Character]]]:
    """By name, each with those whom the reader knows to have learned it. At most two queries."""
    clues = list(Clue.objects.visible_to(member).filter(person=character_id))
    knowers = defaultdict(list)
    for each in first_learnings(member, clue__person=character_id) if clues else ():
        knowers[each.clue_id].append(each.character)
    return [(clue, knowers[clue.pk]) for clue in clues]


def unread_clues(player: Member) -> dict[int, str]:
    """Their names, by their ids."""
    unread = Learning.objects.visible_to(player).filter(is_unread=True)
    return dict(unread.values_list("clue", "clue__name"))


def context(request: HttpRequest) -> dict[str, Any]:
    return {"clues_about": clues_about}


def _as_known_to(member: Member, learning: Any) -> Learned:
    def if_known(row: Any) -> Any:
        if not (row and member.sees(row.audience)):
            return None
        row.campaign = member.campaign
        return row

    clue, occasion = learning.clue, if_known(learning.occasion)
    source = [f"from {if_known(learning.teller) or 'a stranger'}"] if learning.teller else []
    if occasion:
        source.append(learning.get_how_display())
    return Learned(
        clue_id=clue.pk,
        name=clue.name,
        url=member.campaign.url("clue", clue.pk),
        character=if_known(learning.character),
        game_session=learning.game_session,
        thread=if_known(clue.thread),
        about=if_known(clue.person),
        source=", ".join(source),
        occasion=occasion and occasion.number,
        entry=learning.entry,
        is_unread=learning.is_unread and not member.is_gm,
        is_blackmail=member.is_gm
        and bool(learning.blackmail and not learning.blackmail.ended_in_id),
    )
