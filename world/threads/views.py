"""The pages of threads: the list, each one, and the GM's grid of who knows what."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.models import Character
from characters.notes.backlinks import backlinks
from pages.forms import posted
from pages.responses import came_from, form_page
from rules.refusal import Refusal
from rules.words import quoted
from world.access import for_gm, for_members
from world.threads import editing, reading
from world.threads.forms import StepsForm, ThreadForm
from world.threads.giving import mark_as_read
from world.threads.models import Learning, Thread


@for_members
def threads(request: HttpRequest, member: Member) -> HttpResponse:
    known = [] if member.is_gm else reading.first_learnings(member)[::-1]
    mark_as_read(member)
    context = {"plots": reading.plots(member), "known": known}
    return render(request, "world/threads/list.html", context)


@for_members
def thread(request: HttpRequest, member: Member, thread_id: int) -> HttpResponse:
    shown = _find(member, thread_id)
    (plot,) = reading.plots(member, pk=shown.pk)
    context = {"plot": plot, "backlinks": backlinks(member, shown)}
    if member.is_gm:
        context |= _who_knows(member)
    else:
        context["known"] = reading.first_learnings(member, clue__thread=shown)[::-1]
    return render(request, "world/threads/thread.html", context)


@for_gm
def grid(request: HttpRequest, gm: Member) -> HttpResponse:
    plots = [each for each in reading.plots(gm) if each.clues]
    return render(request, "world/threads/grid.html", {"plots": plots, **_who_knows(gm)})


@for_gm
def edit(request: HttpRequest, gm: Member, thread_id: int | None = None) -> HttpResponse:
    shown = None if thread_id is None else _find(gm, thread_id)
    return form_page(
        request,
        ThreadForm(posted(request), gm, shown),
        partial(editing.save_thread, shown, by=gm),
        title=str(shown or "A new thread"),
        button="Save the thread",
        back=shown.get_absolute_url() if shown else gm.campaign.url("threads"),
        then=Thread.get_absolute_url,
        template="world/threads/form.html",
        row=shown,
    )


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, thread_id: int) -> HttpResponse:
    shown = _find(gm, thread_id)
    editing.remove(shown, by=gm)
    messages.success(request, f"{quoted(shown.name)} is removed. The timeline can undo that.")
    return redirect(gm.campaign.url("threads"))


@for_gm
@require_POST
def close(request: HttpRequest, gm: Member, thread_id: int) -> HttpResponse:
    shown = _find(gm, thread_id)
    editing.set_closed(shown, is_closed="open" not in request.POST, by=gm)
    return redirect(came_from(request, shown.get_absolute_url()))


@for_gm
@require_POST
def move_clock(request: HttpRequest, gm: Member, thread_id: int) -> HttpResponse:
    shown, form = _find(gm, thread_id), StepsForm(request.POST)
    if not form.is_valid():
        raise Refusal("A clock moves by a whole number of its segments.")
    editing.move_clock(shown, steps=form.cleaned_data["steps"], by=gm)
    return redirect(came_from(request, shown.get_absolute_url()))


def _find(member: Member, thread_id: int) -> Thread:
    found: Thread = get_object_or_404(Thread.objects.visible_to(member), pk=thread_id)
    return found


def _who_knows(gm: Member) -> dict[str, Any]:
    return {
        "party": list(Character.objects.visible_to(gm).party().only("name", "campaign")),
        "knows": set(Learning.objects.visible_to(gm).values_list("clue", "character")),
    }
