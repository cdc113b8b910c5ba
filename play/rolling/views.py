from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.access import declares
from campaigns.access import for_gm, for_players
from campaigns.chronicle.models import Entry
from campaigns.models import Member, seen_by
from characters.access import for_its_player
from characters.models import Character
from pages.forms import posted
from pages.responses import form_page
from play.rolling import amending, forms, panel, second_chances
from play.rolling.aiming import Aim
from play.rolling.contests import answer_contest, open_contest, opener_of, tn_of
from play.rolling.models import Contest, Roll
from play.rolling.rolls import make_roll, roll_expression
from rules.dice.sources import SECURE_DICE, TypedDice
from rules.refusal import Refusal
from rules.words import lowered


@for_its_player
def roll(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    def write(form: forms.RollForm) -> Entry:
        how: dict[str, Any] = {"by": member, "dice": form.source(), "audience": form.audience()}
        if not form.is_contest:
            return make_roll(character, form.attempt(), aim=form.aim, **how)
        if form.named and form.named.force:
            how["pool_name"] = form.named.force
        rivals, pool = form.cleaned_data["rivals"], form.cleaned_data["against"]
        return open_contest(
            character, form.attempt(), rivals=rivals, pool=pool, aim=form.aim, **how
        )

    return roll_panel(request, member, character, write)


@for_its_player
def answer(
    request: HttpRequest, member: Member, character: Character, contest_id: int
) -> HttpResponse:
    contests = Contest.objects.filter(seen_by(member, "opened_in__audience"))
    contest = get_object_or_404(contests, pk=contest_id, opened_in__characters=character)
    contest.opened_in.campaign = member.campaign
    if request.method == "GET" and not contest.waiting_for.filter(pk=character.pk).exists():
        return redirect(contest.opened_in)

    def write(form: forms.RollForm) -> Entry:
        return answer_contest(contest, character, form.attempt(), by=member, dice=form.source())

    return roll_panel(
        request,
        member,
        character,
        write,
        answering=contest.opened_in.text,
        aim=opener_of(contest),
        contest_tn=tn_of(contest),
    )


def roll_panel(
    request: HttpRequest,
    member: Member,
    character: Character,
    write: Callable[[forms.RollForm], Entry],
    answering: str = "",
    aim: Aim = None,
    contest_tn: int | None = None,
) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    form = forms.RollForm(
        posted(request) or with_defaults(request.GET, character), member, character
    )
    if request.method == "POST" and (entry := form.submit(lambda **_: write(form))):
        return _show(request, member, entry)
    context = {"form": form, "character": character, "answering": answering}
    context |= panel.preview(form, bool(answering), aim, contest_tn)
    return render(request, "rolling/panel.html", context)


@for_players
def typed(request: HttpRequest, member: Member) -> HttpResponse:
    if "preview" in request.POST:
        return as_a_link(request)
    data = posted(request) or (request.GET if request.GET.get("expression") else None)
    form = forms.TypedRollForm(data, member)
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


@declares("its player")
@for_players
@require_POST
def keep(request: HttpRequest, member: Member, roll_id: int) -> HttpResponse:
    rolled = _shown_roll(member, roll_id)
    if rolled.character:
        rolled.character.must_be_played_by(member)
    form = forms.KeepForm(request.POST)
    if not form.is_valid():
        raise Refusal("Those are not this roll's dice.")
    return redirect(amending.keep_dice(rolled, form.cleaned_data["places"], by=member))


@declares("its player")
@for_players
def again(request: HttpRequest, member: Member, roll_id: int) -> HttpResponse:
    failed = _shown_roll(member, roll_id)
    assert failed.entry
    if failed.character:
        failed.character.must_be_played_by(member)
    if not (offers := second_chances.offers_after(failed, member)):
        messages.error(request, "No second chance at this roll is open now.")
        return redirect(failed.entry)

    def write(chance: str, dice: str) -> Entry:
        source = TypedDice(dice) if dice else SECURE_DICE
        return second_chances.take_chance(failed, chance, by=member, dice=source)

    choices = [(each.chance.key, f"{each.chance.name}: {each}") for each in offers]
    terms = {each.chance.name: each.chance.terms for each in offers}
    return form_page(
        request,
        forms.SecondChanceForm(posted(request), choices),
        write,
        title="A second chance",
        intro=" ".join(f"{name}: {lowered(words)}" for name, words in terms.items()),
        button="Roll",
        back=failed.entry.get_absolute_url(),
        then=Entry.get_absolute_url,
    )


@for_gm
def overrule(request: HttpRequest, gm: Member, roll_id: int) -> HttpResponse:
    rolled = _shown_roll(gm, roll_id)
    assert rolled.entry
    return form_page(
        request,
        forms.RulingForm(posted(request)),
        partial(amending.overrule, rolled, by=gm),
        title=f"Overrule {rolled.who}'s roll",
        intro=f"{rolled.entry.text} The original stays beside your ruling.",
        button="Rule",
        back=rolled.entry.get_absolute_url(),
    )


def _shown_roll(member: Member, roll_id: int) -> Roll:
    shown = Roll.objects.visible_to(member).filter(seen_by(member, "entry__audience"))
    return get_object_or_404(shown.exclude(entry=None), pk=roll_id)


def _show(request: HttpRequest, member: Member, entry: Entry) -> HttpResponse:
    if member.sees(entry.audience):
        return redirect(entry)
    messages.success(request, "Rolled. Only the GM sees how it fell.")
    return redirect(member.campaign)


def with_defaults(query: QueryDict, character: Character) -> QueryDict:
    data = query.copy()
    rules = character.rules
    for named in rules.named_rolls:
        if data.get("purpose") == named.attempt.purpose and "keep" not in data:
            add = named.attempt.add and forms.RANK + named.attempt.add
            data["skill"], data["keep"] = named.attempt.skill or add, named.attempt.keep
    if not data.get("skill") and "keep" not in data:
        data["keep"] = next(iter(rules.traits))
    data.setdefault("tn", str(rules.usual_tn))
    data.setdefault("raises", "0")
    data.setdefault("force", "2")
    data.setdefault("level", "1")
    data.setdefault("margin", str(rules.usual_margin or 0))
    return data


def as_a_link(request: HttpRequest) -> HttpResponse:
    """Without JavaScript, "Update the odds" posts the form and comes back with it in the URL."""
    query = request.POST.copy()
    for name in ("csrfmiddlewaretoken", "once", "preview"):
        query.pop(name, None)
    return redirect(f"{request.path}?{query.urlencode()[:4000]}")
