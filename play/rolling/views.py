"""The pages on which a roll is declared and made."""

from typing import Any

from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRedirect

from campaigns.access import for_players
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.access import for_its_player
from characters.models import Character
from pages.forms import posted
from pages.responses import from_htmx
from play.rolling import contests, panel
from play.rolling.contests import answer_contest, open_contest, why_not_awaited
from play.rolling.dice_forms import TypedRollForm
from play.rolling.forms import RollForm, with_defaults
from play.rolling.models import Contest
from play.rolling.rolls import make_roll, roll_expression
from rules.refusal import Refusal


@for_its_player
def roll(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    form = RollForm(posted(request) or with_defaults(request.GET, character), member, character)

    def write(**_: Any) -> Entry:
        how: dict[str, Any] = {
            "aim": form.aim,
            "seen_by": form.readers,
            "shown": form.shown,
            "faces": form.faces,
        }
        if form.is_contest:
            return open_contest(character, form.attempt(), by=member, **form.opposition(), **how)
        return make_roll(character, form.attempt(), by=member, **how)

    if request.method == "POST" and (entry := form.submit(write)):
        return show_roll(request, member, entry)
    return render(request, "rolling/panel.html", panel.preview(form))


@for_its_player
def answer(
    request: HttpRequest, member: Member, character: Character, contest_id: int
) -> HttpResponse:
    contest = get_object_or_404(
        contests_known_to(member), pk=contest_id, opened_in__characters=character
    )
    contest.opened_in.campaign = member.campaign
    if why := why_not_awaited(contest, character):
        messages.error(request, why)
        url = contest.opened_in.get_absolute_url()
        return HttpResponseClientRedirect(url) if from_htmx(request) else redirect(url)
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or with_defaults(request.GET, character)
    form = RollForm(data, member, character, contest)

    def write(**_: Any) -> Entry:
        return answer_contest(
            contest, character, form.attempt(), by=member, shown=form.shown, faces=form.faces
        )

    if request.method == "POST" and (entry := form.submit(write)):
        return redirect(entry if member.sees(entry.audience) else contest.opened_in)
    return render(request, "rolling/panel.html", panel.preview(form))


@for_players
@require_POST
def withdraw(request: HttpRequest, member: Member, contest_id: int) -> HttpResponse:
    contest = get_object_or_404(contests_known_to(member), pk=contest_id)
    contests.withdraw(contest, by=member)
    return redirect(contest.opened_in)


def contests_known_to(member: Member) -> QuerySet[Contest]:
    return Contest.objects.filter(opened_in__in=Entry.objects.visible_to(member))


@for_players
def typed(request: HttpRequest, member: Member) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or (request.GET if request.GET.get("expression") else None)
    form = TypedRollForm(data, member)
    context: dict[str, Any] = {"form": form, "outlook": None}
    if form.is_valid():
        rules, asked = member.campaign.rules, form.cleaned_data
        expression, character, raises = (
            asked["expression"],
            asked["character"],
            asked["raises"] or 0,
        )
        try:
            plan = rules.rolls.plan_expression(expression, raises, character and character.sheet)
            context["outlook"] = panel.outlook(rules, plan)
            if request.method == "POST":
                entry = roll_expression(
                    expression,
                    by=member,
                    character=character,
                    label=asked["label"],
                    called_raises=raises,
                    seen_by=form.readers,
                    shown=form.shown,
                    faces=form.faces,
                )
                return show_roll(request, member, entry)
        except Refusal as refusal:
            form.refuse(refusal)
    return render(request, "rolling/typed.html", context)


def show_roll(request: HttpRequest, member: Member, entry: Entry) -> HttpResponse:
    if member.sees(entry.audience):
        return redirect(entry)
    messages.success(request, "Rolled. Only the GM sees how it fell.")
    return redirect(member.campaign)


def as_a_link(request: HttpRequest) -> HttpResponse:
    """Without JavaScript, "Update the odds" posts the form and comes back with it in the URL."""
    query = request.POST.copy()
    for name in ("csrfmiddlewaretoken", "once", "preview"):
        query.pop(name, None)
    return redirect(f"{request.path}?{query.urlencode()[:4000]}")
