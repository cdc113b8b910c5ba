"""The table page: the party at a glance, and what has just happened."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.display import SheetView
from characters.models import Character
from characters.pips.held import held_awards
from play.awards.tray import waiting_jots
from play.post.turns.views import front_page

FEED_LENGTH = 20


@for_members
def table(request: HttpRequest, member: Member) -> HttpResponse:
    if member.campaign.rules.is_played_by_post:
        return front_page(request, member)
    party = Character.objects.visible_to(member).party().select_related("owner__user")
    sheets = sorted((SheetView(each, member) for each in party), key=lambda s: not s.is_mine)
    sessions = GameSession.objects.visible_to(member).in_brief()
    latest = sessions.latest_started()
    playing = latest if latest and latest.is_playing else None
    planned = sessions.filter(state=GameSession.State.PLANNED).order_by("number")
    context = {
        "party": sheets,
        "in_tray": waiting_jots(member).count() + held_awards(member).count()
        if member.is_gm
        else 0,
        "has_character": any(sheet.is_mine for sheet in sheets),
        "playing": playing,
        "last": latest,
        "upcoming": None if playing else planned.first(),
        "entries": Entry.objects.visible_to(member).filter(story=None).to_read()[:FEED_LENGTH],
    }
    return render(request, "table.html", context)
