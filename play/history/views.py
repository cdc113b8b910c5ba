from functools import partial
from typing import Any

from django.core.paginator import Paginator
from django.db.models.functions import Left
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import for_gm, for_members
from campaigns.chronicle import undoing
from campaigns.chronicle.kinds import headings
from campaigns.chronicle.models import Entry
from campaigns.chronicle.paging import leaf_of
from campaigns.chronicle.prose import versions_in
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from campaigns.sessions.schedule import RECAP
from characters.models import Character
from pages.forms import Form, posted
from pages.responses import form_page
from play.evening.views import find_session
from play.history.forms import TimelineFilter
from play.rolling import telling
from play.rolling.amending import why_dice_are_fixed
from play.rolling.models import Roll

AWARD_HEADINGS = ("Standing", "Favors and Blackmail", "Corrections")


@for_members
def sessions(request: HttpRequest, member: Member) -> HttpResponse:
    found = (
        GameSession.objects.visible_to(member).defer("recap").annotate(opening=Left("recap", 400))
    )
    page = Paginator(found, 12).get_page(request.GET.get("page"))
    return render(request, "history/sessions.html", {"page": page})


@for_members
def session(request: HttpRequest, member: Member, session_id: int) -> HttpResponse:
    played = find_session(member, session_id)
    entries = Entry.objects.visible_to(member).filter(game_session=played)
    awards = [kind for heading in AWARD_HEADINGS for kind in headings()[heading]]
    others = GameSession.objects.visible_to(member).defer("recap")
    context = {
        "session": played,
        "attendees": played.attendees.select_related("user").order_by("seat"),
        "awards": entries.filter(kind__in=awards).to_read().reverse(),
        "leaf": leaf_of(request, entries.exclude(kind__in=awards)),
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
    leaf = leaf_of(request, entries.select_related("game_session").defer("game_session__recap"))
    return render(request, "history/timeline.html", {"form": form, "leaf": leaf})


@for_members
def entry(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    visible = Entry.objects.visible_to(member).to_read()
    shown = get_object_or_404(visible, number=number)
    characters = Character.objects.visible_to(member).only("name", "owner", "campaign")
    context = {
        "entry": shown,
        "sides": _sides(shown, member),
        "characters": characters.filter(entries=shown),
        "waiting_for": characters.filter(contests_to_answer__opened_in=shown),
        "cause": shown.cause_id and visible.filter(pk=shown.cause_id).first(),
        "effects": visible.filter(cause=shown).reverse(),
        "reversal": shown.undone and visible.filter(number=shown.undone).first(),
        "can_undo": member.is_gm and not shown.undone and undoing.whole_of(shown).can_be_undone,
    }
    return render(request, "history/entry.html", context)


@for_gm
def undo(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    return form_page(
        request,
        Form(posted(request)),
        partial(undoing.undo, chosen, by=gm),
        title="Undo this?",
        intro=f"“{undoing.whole_of(chosen).text}” It stays in the chronicle, struck through, and "
        "all that it caused is reversed.",
        button="Undo it",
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
            stored = telling.in_full(member.campaign.rules, roll)
            stored["can_keep"] = member.plays and not why_dice_are_fixed(roll, member)
        ruling = roll.ruling if roll.ruling and member.sees(roll.ruling.audience) else None
        sides.append(stored | {"pk": roll.pk, "ruling": ruling})
    return sides
