from dataclasses import replace
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import for_gm, for_players
from campaigns.chronicle import undoing
from campaigns.models import Member
from campaigns.schedule import is_of_an_earlier_evening
from pages.forms import posted
from pages.responses import form_page, from_htmx
from play.rolling import panel
from play.rolling.aiming import as_shown_to
from play.rolling.views import as_a_link
from play.scenes import replaying, running
from play.scenes.company import Company
from play.scenes.forms import MoveForm, ToolForm, TotalsForm
from play.scenes.models import MadeMove, Scene
from play.scenes.several import bring_several
from play.scenes.views import find_scene
from rules.refusal import Refusal
from rules.rolling.planning import without_illegal_boosts
from rules.rolling.rolls import Attempt
from rules.rolling.secrets import HIS_PLAYER
from rules.scenes import playing
from rules.scenes.moves import GM
from rules.scenes.stage import Stage


@for_players
def move(request: HttpRequest, member: Member, scene_id: int, move_key: str) -> HttpResponse:
    scene = find_scene(member, scene_id)
    company = Company(scene.kind, member, scene)
    stage = company.stage(scene, to_roll=True)
    try:
        chosen = running.find_move(scene, company, stage, move_key)
    except playing.Stale as stale:
        return _back_to(request, scene, stale)
    if "preview" in request.POST:
        return as_a_link(request)
    if request.method == "POST" and not chosen.is_one_tap and "filled" not in request.POST:
        # It was a single tap when the page was drawn, and now has something to ask.
        return _back_to(request, scene, playing.Stale())
    is_tool = chosen.actor == GM and not (chosen.due or chosen.is_rolled)
    form = (ToolForm if is_tool else MoveForm)(posted(request) or request.GET, member, chosen)
    if form.is_valid() and request.method == "POST":
        try:
            who, times = form.cleaned_data.get("who"), form.cleaned_data.get("times") or 1
            if who and times > 1:
                bring_several(scene, form.choice(), npc=who, times=times, by=member)
            else:
                running.make_move(
                    scene,
                    form.choice(),
                    by=member,
                    newcomer=who,
                    shown=form.shown,
                    faces=form.faces,
                )
            return redirect(scene)
        except playing.Stale as stale:
            return _back_to(request, scene, stale)
        except Refusal as refusal:
            form.refuse(refusal)
    context = {"scene": scene, "back": scene, "move": chosen, "form": form} | preview_of(
        stage, company, form
    )
    return render(request, "scenes/move.html", context)


@for_gm
@require_POST
def undo(request: HttpRequest, gm: Member, scene_id: int, number: int) -> HttpResponse:
    scene = find_scene(gm, scene_id)
    made = _if_last(scene, number)
    if not made:
        return _back_to(request, scene, playing.Stale())
    if is_of_an_earlier_evening(made.entry) or undoing.spending_in_the_way(made.entry, by=gm):
        return redirect(gm.campaign.url("entry-undo", number))
    undoing.undo(made.entry, by=gm)
    return redirect(scene)


@for_gm
def overrule(request: HttpRequest, gm: Member, scene_id: int, number: int) -> HttpResponse:
    scene = find_scene(gm, scene_id)
    made = _if_last(scene, number)
    if not made:
        return _back_to(request, scene, playing.Stale())
    return form_page(
        request,
        TotalsForm(posted(request), replaying.shown_in(made.entry)),
        partial(replaying.overrule_move, made, by=gm),
        title="Overrule the last roll",
        intro="Change only what you overrule. The dice stay as they fell, and the rest follows.",
        button="Rule",
        back=scene.get_absolute_url(),
    )


def _if_last(scene: Scene, number: int) -> MadeMove | None:
    made = running.last_move(scene)
    return made if made and made.entry.number == number else None


def _back_to(request: HttpRequest, scene: Scene, why: Refusal) -> HttpResponse:
    messages.error(request, str(why))
    return (
        HttpResponseClientRedirect(scene.get_absolute_url())
        if from_htmx(request)
        else redirect(scene)
    )


def preview_of(stage: Stage[Any], company: Company, form: MoveForm) -> dict[str, Any]:
    actor, rules = form.move.actor, company.member.campaign.rules
    subject = actor or form.move.about
    shown: dict[str, Any] = {"actor": stage.name(subject) if subject else ""}
    shown |= {"is_own_roll": False, "outlook": None, "offers": (), "circumstances": ()}
    had_errors = bool(form.errors)
    try:
        roll = playing.declared(form.move, form.choice())
        if isinstance(roll, Attempt):
            sheet = company.known_sheet(stage, actor)
            told = (m for m in roll.modifiers if company.member.is_gm or m.secret in HIS_PLAYER)
            roll = without_illegal_boosts(
                rules, sheet, as_shown_to(company.member, replace(roll, modifiers=tuple(told)))
            )
            shown |= {"is_own_roll": True} | panel.choices(rules, sheet, roll, None)
        if roll:
            shown["outlook"] = panel.outlook(
                rules, company.foreseen(stage, form.move, form.choice())
            )
    except Refusal as refusal:
        if not had_errors:
            form.refuse(refusal)
    return shown
