from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.chronicle.paging import leaf_of
from campaigns.models import Member
from characters.notes.backlinks import backlinks
from pages.forms import posted
from pages.responses import form_page, number_in
from rules.calendar import FIRST_DAY, LAST_DAY
from world.access import for_gm, for_members
from world.calendar import dating
from world.calendar.events import remove_event, save_event
from world.calendar.forms import DateForm, EventForm, NamesForm
from world.calendar.models import Event
from world.calendar.months import happenings, month_of, sessions_between
from world.calendar.reading import events_ahead, events_of


def _day_asked_for(request: HttpRequest, otherwise: int) -> int:
    day = number_in(request, "on") or 0
    return day if FIRST_DAY <= day <= LAST_DAY else otherwise


@for_members
def month(request: HttpRequest, member: Member) -> HttpResponse:
    if not (today := member.campaign.day):
        form = DateForm(None, member.campaign) if member.is_gm else None
        return render(request, "world/calendar/not_begun.html", {"form": form})
    shown = month_of(member, _day_asked_for(request, today), today)
    beyond = [each for each in events_ahead(member, 10) if each.day > shown.days[-1].number]
    return render(request, "world/calendar/month.html", {"month": shown, "beyond": beyond})


@for_members
def day(request: HttpRequest, member: Member, day: int) -> HttpResponse:
    if not member.campaign.day:
        return redirect(member.campaign.url("calendar"))
    if not FIRST_DAY <= day <= LAST_DAY:
        raise Http404
    context = {
        "day": day,
        "sessions": sessions_between(member, day, day),
        "events": events_of(member).filter(day=day),
        "leaf": leaf_of(request, happenings(member).filter(day=day), in_order=True),
    }
    return render(request, "world/calendar/day.html", context)


@for_gm
def set_date(request: HttpRequest, gm: Member) -> HttpResponse:
    is_begun = bool(gm.campaign.day)
    return form_page(
        request,
        DateForm(posted(request), gm.campaign),
        partial(dating.set_date, by=gm),
        title="Correct the date" if is_begun else "Begin the calendar",
        intro="Nobody heals, and what is already written keeps its day." if is_begun else "",
        button="Correct it" if is_begun else "Begin the calendar",
        back=gm.campaign.url("calendar"),
        template="world/calendar/date.html",
    )


@for_gm
def names(request: HttpRequest, gm: Member) -> HttpResponse:
    return form_page(
        request,
        NamesForm(posted(request), gm.campaign),
        partial(dating.rename, by=gm),
        title="Rename the months and hours",
        intro="A month's name follows “9th of”. Empty a name to have the usual one back.",
        button="Save",
        back=gm.campaign.url("calendar"),
        template="world/calendar/names.html",
    )


@for_members
def event(request: HttpRequest, member: Member, event_id: int) -> HttpResponse:
    shown = get_object_or_404(Event.objects.visible_to(member), pk=event_id)
    context = {"event": shown, "backlinks": backlinks(member, shown)}
    return render(request, "world/calendar/event.html", context)


@for_gm
def edit_event(request: HttpRequest, gm: Member, event_id: int | None = None) -> HttpResponse:
    known = Event.objects.visible_to(gm)
    row = None if event_id is None else get_object_or_404(known, pk=event_id)
    if not (today := gm.campaign.day):
        return redirect(gm.campaign.url("calendar"))
    on = row.day if row else _day_asked_for(request, min(today + 1, LAST_DAY))
    return form_page(
        request,
        EventForm(posted(request), gm, row, on),
        partial(save_event, row, by=gm),
        title=f"Edit {row}" if row else "Set an event",
        button="Save",
        back=row.get_absolute_url() if row else gm.campaign.url("calendar"),
        then=lambda saved: (
            saved.get_absolute_url() if row else f"{gm.campaign.url('calendar')}?on={saved.day}"
        ),
        template="world/calendar/edit_event.html",
    )


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, event_id: int) -> HttpResponse:
    row = get_object_or_404(Event.objects.visible_to(gm), pk=event_id)
    remove_event(row, by=gm)
    messages.success(request, f"{row} is removed. You can undo that from the timeline.")
    return redirect(gm.campaign.url("calendar"))
