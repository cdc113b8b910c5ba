"""Routes that exist only in a campaign that is played by post."""

from django.http import HttpRequest, HttpResponse

from campaigns import access
from pages.responses import problem

for_members = access.in_one_way(access.for_members, by_post=True)
for_players = access.in_one_way(access.for_players, by_post=True)
for_gm = access.in_one_way(access.for_gm, by_post=True)


def gone(request: HttpRequest, title: str = "That is no longer in the war") -> HttpResponse:
    """For the page of something that a turn or an edit has taken away. It tells no secret."""
    why = "The war has moved on since the page that led here was opened. Nothing was changed."
    return problem(request, 404, title, why)
