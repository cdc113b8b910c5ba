from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Q
from django.db.models.functions import Left
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import for_gm, for_members
from campaigns.chronicle import undoing
from campaigns.chronicle.kinds import headings
from campaigns.chronicle.models import Entry
from campaigns.chronicle.paging import leaf_of
from campaigns.chronicle.prose import versions_in
from campaigns.chronicle.revealing import set_audience
from campaigns.forms import AudienceForm
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from campaigns.sessions.schedule import RECAP
from characters.creation import FATE
from characters.models import Character
from characters.notes.models import Note
from pages.forms import Form, posted
from pages.responses import form_page
from play.awards.applying import AWARD, DEBRIEF, standing_debrief
from play.evening.views import find_session
from play.history.forms import TimelineFilter, UndoSpentForm
from play.rolling import telling
from play.rolling.amending import why_dice_are_fixed
from play.rolling.contests import OPENED, REROLL
from play.rolling.models import Roll
from play.rolling.rolls import ROLL
from play.rolling.second_chances import offers_after

AWARD_HEADINGS = ("Standing", "Favors and Blackmail", "Experience")
EVENT_HEADINGS = ("Rolls", "Scenes", "Revelations")


@for_members
def sessions(request: HttpRequest, member: Member) -> HttpResponse:
    found = GameSession.objects.visible_to(member).in_brief().annotate(opening=Left("recap", 400))
    page = Paginator(found, 12).get_page(request.GET.get("page"))
    return render(request, "history/sessions.html", {"page": page})


@for_members
def session(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    played = find_session(member, session_id)
    entries = Entry.objects.visible_to(member).filter(game_session=played)
    awards, events = (
        [kind for name in names for kind in headings()[name]]
        for names in (AWARD_HEADINGS, EVENT_HEADINGS)
    )
    slates = played.entries.filter(kind__in=[DEBRIEF.key, AWARD.key])
    others = GameSession.objects.visible_to(member).in_brief()
    context = {
        "session": played,
        "attendees": played.attendees.select_related("user").order_by("seat"),
        "awards": entries.filter(Q(kind__in=awards) | Q(cause__in=slates)).to_read().reverse(),
        "leaf": leaf_of(
            request,
            entries.filter(Q(kind__in=events, story=None) | Q(kind=FATE.key)),
            in_order=True,
        ),
        "debrief": member.is_gm and standing_debrief(played),
        "notes": Note.objects.visible_to(member).in_brief().filter(game_session=played),
        "earlier": others.filter(number__lt=played.number).first(),
        "later": others.filter(number__gt=played.number).last(),
    }
    return render(request, "history/session.html", context)


@for_members
def recap_versions(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    played = find_session(member, session_id)
    edits = Entry.objects.visible_to(member).filter(game_session=played, kind=RECAP.key)
    context = {
        "title": f"The recap of Session {played.number}",
        "back": played.get_absolute_url(),
        "versions": versions_in(edits),
    }
    return render(request, "history/versions.html", context)


@for_members
def timeline(request: HttpRequest, member: Member) -> HttpResponse:
    form = TimelineFilter(request.GET, member)
    entries = form.apply(Entry.objects.visible_to(member))
    leaf = leaf_of(
        request,
        entries.select_related("game_session").defer(
            "game_session__recap", "game_session__search_text"
        ),
    )
    return render(request, "history/timeline.html", {"form": form, "leaf": leaf})


@for_members
def entry(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    visible = Entry.objects.visible_to(member).to_read()
    shown = get_object_or_404(visible, number=number)
    characters = Character.objects.visible_to(member).only("name", "owner", "campaign")
    if shown.kind == OPENED.key and not shown.undone:
        # Whoever waits on a contest's page is shown its result there.
        shown = visible.filter(cause=shown, kind=ROLL.key).first() or shown
        while reroll := visible.filter(cause=shown, kind=REROLL.key).first():
            shown = reroll
    followers = Roll.objects.filter(follows__entry=shown)
    failure = Roll.objects.filter(second_chances__entry=shown).values("entry")
    context = {
        "entry": shown,
        "sides": _sides(shown, member),
        "characters": characters.filter(entries=shown),
        "waiting_for": characters.filter(contests_to_answer__opened_in=shown),
        "cause": visible.filter(Q(pk=shown.cause_id) | Q(pk__in=failure)).first(),
        "effects": visible.filter(Q(cause=shown) | Q(pk__in=followers.values("entry"))).reverse(),
        "reversal": shown.undone and visible.filter(number=shown.undone).first(),
        "can_undo": member.is_gm and not shown.undone and undoing.whole_of(shown).can_be_undone,
    }
    return render(request, "history/entry.html", context)


@for_gm
def undo(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    spending = undoing.spending_in_the_way(chosen, by=gm)
    return form_page(
        request,
        (UndoSpentForm if spending else Form)(posted(request)),
        partial(undoing.undo, chosen, by=gm),
        title="Undo this?",
        intro=f"“{undoing.whole_of(chosen).text}” It stays in the chronicle, struck through, and "
        "all that it caused is reversed.",
        button="Undo it",
        back=chosen.get_absolute_url(),
        template="history/undo.html",
        spending=spending,
    )


@for_gm
def audience(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    return form_page(
        request,
        AudienceForm(posted(request), gm, initial={"audience": chosen.audience}),
        partial(set_audience, chosen, by=gm),
        title="Reveal or hide",
        intro=f"“{chosen.text}”",
        button="Save",
        back=chosen.get_absolute_url(),
    )


def _sides(shown: Entry, member: Member) -> list[dict[str, Any]]:
    """Each roll as its entry shows it, or in full for a reader who may see its pool."""
    if "rolls" not in shown.data:
        return []
    sides = []
    rolls = Roll.objects.filter(entry=shown).select_related("ruling", "character")
    for stored, roll in zip(shown.data["rolls"], rolls, strict=True):
        roll.entry = shown
        if member.sees(roll.audience):
            stored = telling.in_full(member.campaign.rules, roll, shows_tn=member.is_gm)
            stored["can_keep"] = member.plays and not why_dice_are_fixed(roll, member)
            stored["offers"] = offers_after(roll, member)
        ruling = roll.ruling if roll.ruling and member.sees(roll.ruling.audience) else None
        sides.append(stored | {"pk": roll.pk, "ruling": ruling})
    return sides
