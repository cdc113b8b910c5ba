"""Whom the party met in a game session, worked out from what its reader saw happen there."""

from functools import reduce
from operator import or_
from typing import Any

from django.db.models import BigIntegerField, Exists, F, OuterRef, Q, QuerySet, Subquery
from django.db.models.fields.json import KT
from django.db.models.functions import Cast, Coalesce

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import kinds_under
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.models import Member, seen_by
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.npcs.editing import INTRODUCED
from play.petitions.models import Sway
from play.rolling.models import Roll
from world.threads.models import Learning

_Naming = Character.entries.through
_FACE_TO_FACE = (Sway.Means.ROLL, Sway.Means.FAVOR, Sway.Means.BLACKMAIL)


def met_in(member: Member, session: GameSession) -> QuerySet[Character]:
    """The NPCs, by name, with no more than their faces. It takes one query."""
    known = Character.objects.visible_to(member).filter(is_npc=True)
    return known.filter(was_met(member, session)).only(
        "name", "campaign", "audience", "portrait_tag"
    )


def was_met(member: Member, session: GameSession) -> Q:
    """He was introduced, was in a scene, rolled, was rolled at, told a clue or was swayed."""
    played = played_in(member, session)
    in_person = played.filter(kind__in=[*kinds_under("Rolls", "Scenes"), INTRODUCED.key])
    # A scene that was carried over from the evening before has the cast that it opened with.
    openings = Entry.objects.filter(seen_by(member), pk__in=in_person.values("story"))
    named = _Naming.objects.filter(entry__in=in_person)
    if not member.is_gm:
        # A line of a scene can be about someone who strikes unseen, and then does not name him.
        named = named.filter(Q(entry__story=None) | Q(entry__text__contains=F("character__name")))
    aim = Cast(KT("packed_result__plan__attempt__target__person"), BigIntegerField())
    told = Learning.objects.visible_to(member).filter(game_session=session)
    swayed = Sway.objects.visible_to(member).filter(made_in__in=played, means__in=_FACE_TO_FACE)
    ways: list[QuerySet[Any, Any]] = [
        named.values("character"),
        _Naming.objects.filter(entry__in=openings).values("character"),
        Roll.objects.filter(entry__in=in_person.filter(story=None)).values(aim=aim),
        told.values("teller"),
        swayed.values("listener__character"),
    ]
    return reduce(or_, (Q(pk__in=each) for each in ways))


def played_in(member: Member, session: GameSession) -> EntryQuerySet:
    """The evening's entries that still stand, without the GM's preparation.

    What she does after the debrief is filed under the same game session, but prepares the next.
    """
    standing = Entry.objects.filter(game_session=session, reversal=None, reverses=None)
    closing = standing.filter(kind="debrief").order_by("number").values("number")[:1]
    played = standing.filter(seen_by(member), number__lte=Coalesce(Subquery(closing), F("number")))
    if not member.is_gm:
        return played
    with_the_party = _Naming.objects.filter(entry=OuterRef("pk"), character__is_npc=False)
    rolled_in_secret = Q(Exists(with_the_party), kind__in=kinds_under("Rolls"), story=None)
    return played.filter(~Q(audience=GM_ONLY) | rolled_in_secret)
