"""“Previously”: the last game session on one screen of a phone."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Member
from play.afterwards.reading import clues_of, gains_of, last_ended
from play.meeting import met_in
from world.access import for_members
from world.calendar.reading import days_of, today
from world.places.reading import where_the_party_is
from world.threads.models import Thread

# As many of each as fit. The rest are counted, and are one link away.
MOST = {"faces": 4, "clues": 3, "gains": 3, "threads": 2}


@for_members
def previously(request: HttpRequest, member: Member) -> HttpResponse:
    session = last_ended(member)
    context: dict[str, Any] = {"session": session}
    if session:
        threads = Thread.objects.visible_to(member).filter(is_closed=False)
        context |= {
            "most": MOST,
            "place": where_the_party_is(member),
            "when": today(member) or days_of(member, session),
            "met": list(met_in(member, session)),
            "clues": [learnings[0] for learnings in clues_of(member, session)],
            "gains": gains_of(member, session),
            "threads": list(threads.only("name", "campaign")),
        }
    return render(request, "afterwards/previously.html", context)
