"""Obligations as one member may see them."""

from dataclasses import dataclass
from typing import Any

from django.db.models import Count, Q, QuerySet

from campaigns.audiences import EVERYONE
from campaigns.chronicle.models import Entry
from campaigns.factions.models import Faction
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from campaigns.sessions.models import latest_started
from characters.favors.models import Obligation
from characters.models import Character
from rules.rolling.rolls import Holding

ACTIONS = {"favor": "Call in", "blackmail": "Give up", "debt": "Mark repaid"}


@dataclass(frozen=True)
class Line:
    pk: int
    kind: str
    words: str
    character: Character
    faction: Faction
    reason: str
    granted_in: Entry
    explained_in: Entry | None
    ended_in: Entry | None
    fate: str
    action: str


def lines_for(member: Member, **filters: Any) -> list[Line]:
    found = _joined(member).filter(**filters).select_related("character", "ended_in")
    return [_line(held, member) for held in found]


def lines_in_hand(member: Member, character: Character) -> list[Line]:
    found = _in_hand(member, character.pk)
    for held in found:
        held.character = character
    return [_line(held, member) for held in found]


def _joined(member: Member) -> QuerySet[Obligation]:
    found = Obligation.objects.visible_to(member).order_by("-pk")
    entries = "granted_in", "explained_in"
    unread = (f"{entry}__{name}" for entry in entries for name in ("text", "search_text", "data"))
    return found.select_related("faction", *entries).defer(*unread)


@prepared_for_member
def _in_hand(member: Member, character: int) -> QuerySet[Obligation]:
    return _joined(member).filter(character=character, ended_in=None)


def holdings_of(character: Character, member: Member) -> tuple[Holding, ...]:
    session = latest_started(member.campaign)
    this_session = Q(uses__game_session=session, uses__reversal=None)
    held = Obligation.objects.visible_to(member).filter(character=character, ended_in=None)
    usable = held.exclude(kind=Obligation.Kind.DEBT).annotate(
        used=Count("uses", filter=this_session)
    )
    return tuple(
        Holding(
            each.pk,
            "favor" if each.kind == Obligation.Kind.FAVOR else "blackmail",
            str(each).removeprefix("a "),
            each.faction_id,
            used_this_session=bool(each.used),
            secret=each.granted_in.audience != EVERYONE,
        )
        for each in usable.select_related("faction", "granted_in").order_by("pk")
    )


def _line(held: Obligation, member: Member) -> Line:
    knows_why = member.sees(held.explained_in.audience)
    is_debt = held.kind == Obligation.Kind.DEBT
    may_end = member.is_gm if is_debt else held.character.is_played_by(member)
    return Line(
        held.pk,
        held.kind,
        str(held),
        held.character,
        held.faction,
        held.reason if knows_why else "",
        held.granted_in,
        held.explained_in if knows_why else None,
        held.ended_in if held.ended_in and member.sees(held.ended_in.audience) else None,
        "Gone" if held.ended_in and not member.sees(held.ended_in.audience) else held.fate,
        ACTIONS[held.kind] if may_end and not held.fate else "",
    )
