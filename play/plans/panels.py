"""The forms that open at the side of the screen, each named by `panel` in the screen's address.

They are sent to that address too, so a refusal is shown on the screen and never on another page.
`frame` is what `form_page` needs in order to draw one there.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.models import Member
from characters.models import Character
from pages.forms import posted
from pages.responses import form_page, number_in
from play.clues import giving_for_a_roll
from play.plans.editing import reword_line
from play.plans.forms import LineForm, NpcRollForm
from play.plans.models import PlanLine
from play.plans.rolls import as_usual, every_roll
from play.rolling.rolls import make_roll
from play.scenes.forms import SetupForm
from play.scenes.several import open_with_several
from play.tray.views import jotting_page
from world.handouts.models import Handout
from world.handouts.reading import possible_readers
from world.threads.clue_views import giving_page

Frame = dict[str, Any]


def clue(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    if number := number_in(request, "roll"):
        return giving_for_a_roll(request, gm, number, frame)
    return giving_page(request, gm, request.GET.getlist("to"), frame=frame)


def deed(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    return jotting_page(request, gm, _who(request, gm), **frame)


def scene(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    """It asks which kind first. Whoever it was opened beside has a part to begin with."""
    kinds = gm.campaign.rules.scenes.kinds
    who = _who(request, gm) if "who" in request.GET else None
    if not (kind := kinds.get(request.GET.get("kind", ""))):
        title = f"Start a scene with {who}" if who else "Start a scene"
        return _shown(request, frame | {"panel": "kinds"}, title=title, kinds=kinds, who=who)
    form = SetupForm(posted(request), gm, kind)
    if who and kind.roles:
        role = next((r for r in reversed(kind.roles) if r.required), kind.roles[0])
        role = next((r for r in kind.roles if r.takes_copies and not r.starts_with_party), role)
        others = form.fields[role.key].initial or []
        form.initial[role.key] = [*others, who] if role.many else who
    prepared = kind.is_set_piece and "prepare" in request.POST

    def write(**fields: Any) -> None:
        opened = open_with_several(kind.key, by=gm, prepared=prepared, **fields)
        messages.success(request, f"{'Prepared' if prepared else 'Started'}. {opened}")

    button = "Start it now" if kind.is_set_piece else "Go ahead"
    return form_page(request, form, write, title=kind.name, button=button, kind=kind, **frame)


def roll(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    """A one-tap roll is this form with nothing else filled in."""
    npc, rules = _who(request, gm), gm.campaign.rules
    offered = every_roll(rules, npc.sheet)

    def write(what: str, tn: int | None, seen_by: str) -> None:
        attempt = replace(as_usual(rules, npc.sheet, offered[what]), tn=tn)
        make_roll(npc, attempt, seen_by=seen_by or "gm", by=gm)

    form = NpcRollForm(posted(request), gm, offered)
    return form_page(request, form, write, title=f"Roll for {npc}", button="", who=npc, **frame)


def handout(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    shown = get_object_or_404(Handout.objects.visible_to(gm), pk=number_in(request, "handout"))
    return _shown(request, frame, title=shown.name, handout=shown, readers=possible_readers(gm))


def line(request: HttpRequest, gm: Member, frame: Frame) -> HttpResponse:
    found = get_object_or_404(PlanLine.objects.visible_to(gm), pk=number_in(request, "line"))
    form = LineForm(posted(request), initial={"text": found.text})
    write = partial(reword_line, found, by=gm)
    return form_page(request, form, write, title="Reword the line", button="Save", **frame)


PANELS: dict[str, Callable[[HttpRequest, Member, Frame], HttpResponse]] = {
    each.__name__: each for each in (clue, deed, scene, roll, handout, line)
}


def _who(request: HttpRequest, gm: Member) -> Character:
    if not (pk := number_in(request, "who")):
        raise Http404
    return get_object_or_404(Character.objects.visible_to(gm), pk=pk)


def _shown(request: HttpRequest, frame: Frame, **context: Any) -> HttpResponse:
    return render(request, frame["template"], frame | context)
