"""The table page: the party at a glance, and what has just happened."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.schedule import RECAP, SESSION_EDIT
from campaigns.sessions.models import GameSession, latest_started
from characters.abilities.editing import ABILITY
from characters.creation import ARRIVAL
from characters.experience.advancing import STARTING
from characters.models import Character
from characters.notes.editing import WRITTEN
from characters.pips.held import held_awards
from characters.review.pending import APPROVAL
from characters.sheet.display import SheetView
from characters.sheet.editing import EDIT, PROSE
from characters.sheet.emphases import EMPHASIS
from play.evening.first_steps import first_steps
from play.evening.gathering import gathering_for
from play.petitions.reading import petitions_known_to
from play.rolling.publishing import ROLL
from play.tray.jots import waiting_jots
from world.lore.keeping import PREPARED

FEED_LENGTH = 20
BOOKKEEPING = (
    ARRIVAL,
    EDIT,
    PROSE,
    ABILITY,
    EMPHASIS,
    APPROVAL,
    STARTING,
    SESSION_EDIT,
    RECAP,
    PREPARED,
)


def table_page(request: HttpRequest, member: Member) -> HttpResponse:
    party = list(_party(member))
    sheets = sorted((SheetView(each, member) for each in party), key=lambda s: not s.is_mine)
    latest = latest_started(member.campaign)
    playing = latest if latest and latest.is_playing else None
    upcoming = _planned(member).first()
    context = {
        "first_steps": member.is_gm and not latest and first_steps(member, party, upcoming),
        "party": sheets,
        "in_tray": waiting_jots(member).count() + held_awards(member).count()
        if member.is_gm
        else 0,
        "has_unplayed": not all(each.has_player for each in party),
        "has_character": any(sheet.is_mine for sheet in sheets),
        "playing": playing,
        "last": latest,
        "recalls": bool(latest and not member.is_gm and (not playing or _ended(member).exists())),
        "upcoming": upcoming,
        "next_game": upcoming and gathering_for(member, upcoming),
        "entries": feed_of(member),
        "petitions": petitions_known_to(member).filter(is_closed=False),
    }
    return render(request, "table/front.html", context)


def top_of_feed(member: Member, after: int, news: list[int]) -> list[Entry]:
    """The entries numbered in `news`, newest first, if they are all plain rolls.

    The entry before them comes too, since only the newest roll offers a second chance.
    """
    top = list(feed_of(member)[: len(news) + 1])
    fresh = [entry for entry in top if entry.number > after]
    is_all_the_news = [entry.number for entry in fresh] == news
    return top if is_all_the_news and all(map(_is_a_plain_roll, fresh)) else []


def _is_a_plain_roll(entry: Entry) -> bool:
    """A roll that spends points, settles a contest or replaces another changes more of the page."""
    stores_only_dice = set(entry.data) <= {"rolls", "has_second_chance"}
    return entry.kind == ROLL.key and stores_only_dice and len(entry.data["rolls"]) == 1


def _party(member: Member) -> QuerySet[Character]:
    return Character.objects.visible_to(member).party().select_related("owner__user")


def _ended(member: Member) -> QuerySet[GameSession]:
    return GameSession.objects.visible_to(member).filter(state=GameSession.State.ENDED)


def _planned(member: Member) -> QuerySet[GameSession]:
    sessions = GameSession.objects.visible_to(member).in_brief()
    return sessions.filter(state=GameSession.State.PLANNED).order_by("number")


def feed_of(member: Member) -> QuerySet[Entry]:
    """What happened in play. Entries that only keep the books are left to the timeline."""
    harm = Q(kind=EDIT.key, data__field__startswith="tracks.")
    own_notes = Q(kind=WRITTEN.key, audience=GM_ONLY)
    is_play = (~Q(kind__in=[kind.key for kind in BOOKKEEPING]) | harm) & ~own_notes
    # An undo that was redone is no news, and the redo beside it says as much.
    is_play &= Q(reverses=None) | Q(reversal=None)
    return Entry.objects.visible_to(member).filter(is_play, story=None).to_read()[:FEED_LENGTH]
