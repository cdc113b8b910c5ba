from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.models import Member
from characters.models import Character
from pages.forms import Form
from pages.responses import came_from, from_htmx
from play.evening.views import find_session
from play.plans import editing, staging
from play.plans.forms import CallForm, NewLineForm, NewNpcForm
from play.plans.models import PlanLine
from play.plans.panels import PANELS
from play.plans.screen import Screen
from play.scenes.running import start_scene
from play.scenes.views import find_scene
from rules.refusal import Refusal
from world.access import for_gm

_TO_A_LINE: dict[str, Callable[..., None]] = {
    "tick": partial(editing.tick_line, is_ticked=True),
    "untick": partial(editing.tick_line, is_ticked=False),
    "up": partial(editing.move_line, is_up=True),
    "down": partial(editing.move_line, is_up=False),
    "remove": editing.remove_line,
}


@for_gm
def screen(request: HttpRequest, gm: Member, session_id: int | None = None) -> HttpResponse:
    """Every form that is typed in is sent here, so that a refusal keeps her on the screen."""
    chosen = None if session_id is None else find_session(gm, session_id)
    forms: dict[str, Form] = {"line": NewLineForm(), "call": CallForm(), "npc": NewNpcForm()}
    is_for_the_panel = request.headers.get("HX-Target") == "panel"
    template = "plans/panel.html" if is_for_the_panel else "plans/screen.html"
    context: dict[str, Any] = {"screen": Screen(gm, chosen), "forms": forms, "panel": ""}

    # A live update leaves the panel as it is, so it need not be drawn.
    panel = request.GET.get("panel", "") if is_for_the_panel or not from_htmx(request) else ""
    if panel in PANELS:
        frame = context | {"panel": panel, "template": template, "back": request.path}
        return PANELS[panel](request, gm, frame)

    if request.method == "POST":
        if (sent := request.GET.get("add", "")) not in forms:
            raise Refusal("That form is not on the screen.")
        write: Any = {
            "line": partial(editing.add_line, game_session=chosen, by=gm),
            "call": lambda called: staging.call_by_name(called, by=gm),
            "npc": partial(_improvise, request, by=gm),
        }[sent]
        form = forms[sent] = type(forms[sent])(request.POST)
        form.submit(write)
        if form.is_valid():
            return redirect(request.path)
    return render(request, template, context)


@for_gm
@require_POST
def line(request: HttpRequest, gm: Member, line_id: int) -> HttpResponse:
    found = get_object_or_404(PlanLine, campaign=gm.campaign, pk=line_id)
    if (do := request.POST.get("do", "")) not in _TO_A_LINE:
        raise Refusal("A line can be ticked, moved or removed.")
    _TO_A_LINE[do](found, by=gm)
    if do == "remove":
        messages.success(request, "The line is removed. The timeline can undo that.")
    return _back(request, gm)


@for_gm
@require_POST
def stage(request: HttpRequest, gm: Member, character_id: int) -> HttpResponse:
    npc = get_object_or_404(Character.objects.visible_to(gm), pk=character_id)
    (staging.take_off_stage if "off" in request.POST else staging.put_on_stage)(npc, by=gm)
    return _back(request, gm)


@for_gm
@require_POST
def start(request: HttpRequest, gm: Member, scene_id: int) -> HttpResponse:
    start_scene(find_scene(gm, scene_id), by=gm)
    return _back(request, gm)


def _improvise(request: HttpRequest, **fields: Any) -> None:
    npc = staging.improvise_npc(**fields)
    messages.success(request, f"{npc} is on stage, and secret until you reveal who it is.")


def _back(request: HttpRequest, gm: Member) -> HttpResponse:
    return redirect(came_from(request, gm.campaign.url("screen")))
