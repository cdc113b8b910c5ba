"""The table page: the party at a glance, and what has just happened."""

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from campaigns.sessions.models import GameSession, latest_started
from characters.models import Character
from characters.pips.held import count_held
from characters.sheet.display import SheetView
from play.awards.tray import jots_in_tray
from play.evening.first_steps import first_steps
from play.post.turns.views import front_page

FEED_LENGTH = 20


@for_members
def table(request: HttpRequest, member: Member) -> HttpResponse:
    if member.campaign.rules.is_played_by_post:
        return front_page(request, member)
    party = _party(member)
    sheets = sorted((SheetView(each, member) for each in party), key=lambda s: not s.is_mine)
    latest = latest_started(member.campaign)
    playing = latest if latest and latest.is_playing else None
    upcoming = None if playing else next(iter(_planned(member)), None)
    context = {
        "first_steps": member.is_gm and not latest and first_steps(member, party, upcoming),
        "party": sheets,
        "in_tray": len(jots_in_tray(member)) + count_held(member) if member.is_gm else 0,
        "has_unplayed": any(not each.owner_id for each in party),
        "has_character": any(sheet.is_mine for sheet in sheets),
        "playing": playing,
        "last": latest,
        "upcoming": upcoming,
        "entries": _feed(member),
    }
    return render(request, "table.html", context)


@prepared_for_member
def _party(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).party().select_related("owner__user")


@prepared_for_member
def _planned(member: Member) -> QuerySet[GameSession]:
    sessions = GameSession.objects.visible_to(member).in_brief()
    return sessions.filter(state=GameSession.State.PLANNED).order_by("number")[:1]


@prepared_for_member
def _feed(member: Member) -> QuerySet[Entry]:
    return Entry.objects.visible_to(member).filter(story=None).to_read()[:FEED_LENGTH]
