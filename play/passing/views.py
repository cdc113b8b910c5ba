from functools import partial
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.encoding import iri_to_uri

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from pages.forms import posted
from play.passing import passing
from play.passing.forms import HowLongForm, WhoRecoversForm
from play.passing.recovery import recoveries
from play.scenes.models import Part, set_pieces_with
from rules.calendar import A_WEEK, HOURS, Time
from world.access import for_gm
from world.calendar.reading import events_reached


def _back(request: HttpRequest, gm: Member) -> str:
    """The page whose button was pressed, if it is one of this campaign's."""
    back, home = request.GET.get("back", ""), gm.campaign.get_absolute_url()
    return iri_to_uri(back) if back.startswith(home) and back.isprintable() else home


@for_gm
def pass_time(request: HttpRequest, gm: Member) -> HttpResponse:
    """The address says how long, so that the preview and its button cannot disagree."""
    if not (now := gm.campaign.now):
        return redirect(gm.campaign.url("calendar"))
    how_long, form = HowLongForm(request.GET, gm.campaign, now), WhoRecoversForm(posted(request))
    back, next_hour = _back(request, gm), divmod(now.hour + 1, HOURS)
    context: dict[str, Any] = {
        "how_long": how_long,
        "form": form,
        "back": back,
        "end": None,
        "usual": {"An hour": next_hour, "A night": (1, 0), "A week": (A_WEEK, 0)},
    }
    if how_long.is_valid():
        if entry := form.submit(partial(passing.pass_time, by=gm, **how_long.cleaned_data)):
            if not entry.effects.filter(kind=passing.REACHED.key).exists():
                messages.success(request, entry.text)
                return redirect(back)
            onward = gm.campaign.url("calendar-reached", entry.number)
            return redirect(f"{onward}?{urlencode({'back': back})}")
        context |= _preview(gm, now, **how_long.cleaned_data)
    return render(request, "passing/pass.html", context)


def _preview(gm: Member, now: Time, end: Time, answers: dict[str, Any]) -> dict[str, Any]:
    resting = recoveries(gm, now, end, answers)
    scenes = set_pieces_with(gm.campaign, [each.character.pk for each in resting])
    return {
        "end": end,
        "recoveries": resting,
        "in_a_scene": set(
            Part.objects.filter(scene__in=scenes).values_list("character", flat=True)
        ),
        "events": events_reached(gm, now, end),
    }


@for_gm
def reached(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    """The events that came as that entry's time passed, for the GM to reveal."""
    entry = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    if entry.kind != passing.PASSED.key or not gm.campaign.day:
        return redirect(entry)
    events = events_reached(gm, Time(*entry.data["was"]), Time(*entry.data["now"]))
    context = {"entry": entry, "events": events, "back": _back(request, gm)}
    return render(request, "passing/reached.html", context)
