"""The pages on which a roll is declared and made."""

from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render

from campaigns.access import for_players
from campaigns.chronicle.models import Entry
from campaigns.models import Member, seen_by
from characters.access import for_its_player
from characters.models import Character
from pages.forms import posted
from play.rolling import panel
from play.rolling.contests import answer_contest, open_contest, opener_of, tn_of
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
        how: dict[str, Any] = {"by": member, "dice": form.source(), "audience": form.audience()}
        if form.is_contest:
            return open_contest(character, form.attempt(), aim=form.aim, **form.opposition(), **how)
        return make_roll(character, form.attempt(), aim=form.aim, **how)

    if request.method == "POST" and (entry := form.submit(write)):
        return _show(request, member, entry)
    return render(request, "rolling/panel.html", panel.preview(form))


@for_its_player
def answer(
    request: HttpRequest, member: Member, character: Character, contest_id: int
) -> HttpResponse:
    contests = Contest.objects.filter(seen_by(member, "opened_in__audience"))
    contest = get_object_or_404(contests, pk=contest_id, opened_in__characters=character)
    contest.opened_in.campaign = member.campaign
    if request.method == "GET" and not contest.waiting_for.filter(pk=character.pk).exists():
        return redirect(contest.opened_in)
    if "preview" in request.POST:
        return as_a_link(request)
    form = RollForm(posted(request) or with_defaults(request.GET, character), member, character)

    def write(**_: Any) -> Entry:
        return answer_contest(contest, character, form.attempt(), by=member, dice=form.source())

    if request.method == "POST" and (entry := form.submit(write)):
        return _show(request, member, entry)
    shown = panel.preview(form, contested=True, aim=opener_of(contest), contest_tn=tn_of(contest))
    return render(request, "rolling/panel.html", shown | {"answering": contest.opened_in.text})


@for_players
def typed(request: HttpRequest, member: Member) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or (request.GET if request.GET.get("expression") else None)
    form = TypedRollForm(data, member)
    context: dict[str, Any] = {"form": form}
    if form.is_valid():
        rules, asked = member.campaign.rules, form.cleaned_data
        expression, character, raises = (
            asked["expression"],
            asked["character"],
            asked["raises"] or 0,
        )
        try:
            plan = rules.plan_expression(expression, raises, character and character.sheet)
            context["outlook"] = panel.outlook(rules, plan)
            if request.method == "POST":
                entry = roll_expression(
                    expression,
                    by=member,
                    character=character,
                    label=asked["label"],
                    called_raises=raises,
                    dice=form.source(),
                    audience=form.audience(),
                )
                return _show(request, member, entry)
        except Refusal as refusal:
            form.refuse(refusal)
    return render(request, "rolling/typed.html", context)


def _show(request: HttpRequest, member: Member, entry: Entry) -> HttpResponse:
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
