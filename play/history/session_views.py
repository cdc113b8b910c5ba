"""The list of game sessions, and the page of each."""

from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_members
from campaigns.audiences import EVERYONE
from campaigns.chronicle.folding import shows_undone
from campaigns.chronicle.kinds import LEDGER_HEADINGS, kinds_under
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.paging import leaf_of
from campaigns.chronicle.prose import versions_in
from campaigns.models import Member
from campaigns.schedule import RECAP
from campaigns.sessions.models import GameSession, attendees_of
from characters.creation import FATE
from characters.models import Character
from characters.notes.models import Note
from pages.responses import number_in
from play.afterwards.reading import evening_of
from play.awards.applying import AWARD
from play.awards.debriefs import DEBRIEF, last_debrief
from play.evening.gathering import gathering_for
from play.evening.views import find_session
from play.scenes.models import open_scenes
from play.scenes.running import ENDING

EVENT_HEADINGS = ("Rolls", "Scenes", "Revelations", "The world", "Letters")
SESSIONS_A_PAGE = 12


@for_members
def sessions(request: HttpRequest, member: Member) -> HttpResponse:
    past = number_in(request, "past")
    found = list(_sessions_before(member, 10**9 if past is None else past))
    shown = found[:SESSIONS_A_PAGE]
    onward = shown[-1].number if len(found) > len(shown) else None
    return render(
        request, "history/sessions.html", {"sessions": shown, "onward": onward, "past": past}
    )


def _sessions_before(member: Member, number: int) -> QuerySet[GameSession]:
    found = GameSession.objects.visible_to(member).in_brief().filter(number__lt=number)
    return found.annotate(opening=F("recap"))[: SESSIONS_A_PAGE + 1]


@for_members
def session(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    played = find_session(member, session_id)
    with_undone = shows_undone(request)
    undone = Entry.objects.filter(game_session=played, reversal__isnull=False).values("pk")
    shown_here = _awards_of(played.pk) | _is_event()
    others = GameSession.objects.visible_to(member).only("number", "title")
    context: dict[str, Any] = {
        "session": played,
        "has_undone": Entry.objects.picked_for(member, undone).filter(shown_here).exists(),
        "next_game": gathering_for(member, played) if played.is_planned else None,
        "attendees": attendees_of(played.pk),
        "evening": None if played.is_planned else evening_of(member, played),
        "awards": _awards(member, played.pk, with_undone),
        "leaf": leaf_of(request, _events(member, played.pk, with_undone), in_order=True),
        "debrief": member.is_gm and last_debrief(played),
        "notes": _notes(member, played.pk),
        "earlier": others.filter(number__lt=played.number).first(),
        "later": others.filter(number__gt=played.number).last(),
    }
    if played.is_planned and member.is_gm:
        hidden = Character.objects.visible_to(member).active().exclude(audience=EVERYONE)
        context["ready"] = [*(each for each in open_scenes(member) if each.is_prepared), *hidden]
    return render(request, "history/session.html", context)


def _awards(member: Member, session: int, with_undone: bool) -> EntryQuerySet:
    return _within(member, session, with_undone).filter(_awards_of(session)).to_read().reverse()


def _events(member: Member, session: int, with_undone: bool) -> EntryQuerySet:
    return _within(member, session, with_undone).filter(_is_event())


def _awards_of(session: int) -> Q:
    slates = Entry.objects.filter(game_session=session, kind__in=[DEBRIEF.key, AWARD.key])
    return Q(kind__in=kinds_under(*LEDGER_HEADINGS)) | Q(cause__in=slates)


def _is_event() -> Q:
    outcomes = Q(kind__in=[FATE.key, ENDING.key])
    return Q(kind__in=kinds_under(*EVENT_HEADINGS), story=None) | outcomes


def _within(member: Member, session: int, with_undone: bool) -> EntryQuerySet:
    entries = Entry.objects.visible_to(member).filter(game_session=session)
    return entries if with_undone else entries.filter(reversal=None)


def _notes(member: Member, session: int) -> QuerySet[Note]:
    return Note.objects.visible_to(member).in_brief().filter(game_session=session)


@for_members
def recap_versions(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    played = find_session(member, session_id)
    edits = Entry.objects.visible_to(member).filter(game_session=played, kind=RECAP.key)
    context = {
        "title": f"The recap of Session {played.number}",
        "back": played.get_absolute_url(),
        "versions": versions_in(edits),
        "edits": None,
    }
    return render(request, "history/versions.html", context)
