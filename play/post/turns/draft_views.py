from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.text import slugify
from django.views.decorators.http import require_POST

from campaigns.models import Member
from pages.forms import posted
from play.post import board
from play.post.access import for_gm
from play.post.models import Turn
from play.post.turns import judging, publishing
from play.post.turns.forms import RulingForm
from play.post.turns.schedule import close_turn
from rules.clans.turn import reports


def _closed_turn(gm: Member) -> Turn | None:
    turn = board.turn_in_hand(gm.campaign)
    return turn if turn and turn.state == Turn.State.CLOSED else None


@for_gm
@require_POST
def resolve(request: HttpRequest, gm: Member) -> HttpResponse:
    close_turn(by=gm)
    return redirect(gm.campaign.url("draft"))


@for_gm
def draft(request: HttpRequest, gm: Member) -> HttpResponse:
    if "publish" in request.POST:
        return redirect(publishing.publish(by=gm, seen=request.POST["publish"]))
    if not (turn := _closed_turn(gm)):
        return redirect(gm.campaign)
    worked_out = judging.draft_of(turn)
    record = judging.record_of(worked_out)
    waiting = {
        line.key: (shown, RulingForm(posted(request), line, in_full=False))
        for line, shown in zip(worked_out.lines, record, strict=True)
        if line.waits
    }
    sent = {key: form for key, (_, form) in waiting.items() if form.is_bound}
    if request.method == "POST" and all(form.is_valid() for form in sent.values()):
        judging.rule_on({key: form.cleaned_data["answers"] for key, form in sent.items()}, by=gm)
        return redirect(request.path)
    context = {
        "turn": turn,
        "record": record,
        "waiting": list(waiting.values()),
        "gazette": reports.gazette(worked_out),
        "fingerprint": judging.fingerprint_of(worked_out),
    }
    return render(request, "post/turns/draft.html", context)


@for_gm
def line(request: HttpRequest, gm: Member) -> HttpResponse:
    key, back, turn = request.GET.get("line"), gm.campaign.url("draft"), _closed_turn(gm)
    worked_out = turn and judging.draft_of(turn)
    keys = [each.key for each in worked_out.lines] if worked_out else []
    if not worked_out or key not in keys:
        return redirect(back)
    found, shown = worked_out.lines[keys.index(key)], judging.record_of(worked_out)[keys.index(key)]
    if "reset" in request.POST:
        judging.rule_on({found.key: None}, by=gm)
        return redirect(back)
    form = RulingForm(posted(request), found, in_full=True)
    form.submit(lambda answers: judging.rule_on({found.key: answers}, by=gm))
    if form.is_valid():
        return redirect(f"{back}#line-{slugify(found.key)}")
    if request.method == "POST" and not form.is_bound:
        messages.error(request, "This line changed while you read it, so nothing was ruled.")
    context = {"turn": turn, "line": shown, "form": form, "back": back}
    return render(request, "post/turns/line.html", context)
