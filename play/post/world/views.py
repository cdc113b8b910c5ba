from django.http import HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.models import Member
from play.post.access import for_gm, for_members
from play.post.board import world_known_to


@for_members
def war_map(request: HttpRequest, member: Member) -> HttpResponse:
    return render(request, "post/world/map.html", {"world": world_known_to(member)})


@for_gm
def overview(request: HttpRequest, gm: Member) -> HttpResponse:
    return render(request, "post/world/world.html", {"world": world_known_to(gm)})


@for_members
def clan(request: HttpRequest, member: Member, thing: int) -> HttpResponse:
    return render(request, "post/world/clan.html", {"world": world_known_to(member)})
