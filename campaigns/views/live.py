from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django_htmx.http import trigger_client_event

from campaigns.access import for_members
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from pages.responses import number_in


@for_members
def news(request: HttpRequest, member: Member) -> HttpResponse:
    """What every live page asks once a second. An answer makes it fetch its own content again."""
    after = number_in(request, "after") or 0
    if after >= member.campaign.last_entry:
        return HttpResponse(status=204)
    fresh = Entry.objects.visible_to(member).filter(number__gt=after).order_by("-number")
    told = list(fresh.values_list("text", flat=True)[:3])
    if not told:
        return HttpResponse(status=204)
    response = render(request, "layouts/pulse.html", {"told": reversed(told)})
    return trigger_client_event(response, "news")
