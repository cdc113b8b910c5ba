from collections.abc import Callable
from functools import partial
from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.chronicle.folding import folded_ledger
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.access import for_its_player
from characters.experience import advancing, forms
from characters.experience.ledger import spend_xp
from characters.experience.models import XpChange
from characters.experience.purchases import purchases_for, what_it_adds
from characters.figures.reading import as_known
from characters.models import Character
from characters.sheet.display import SheetView
from pages.forms import Form, posted
from rules.catalogue.learning import CHOSEN

DEALS: dict[str, tuple[Callable[[Any, Character], Form], Callable[..., Entry]]] = {
    "raise": (forms.RaiseForm, spend_xp),
    "skill": (forms.NewSkillForm, advancing.buy_skill),
    "emphasis": (forms.NewEmphasisForm, advancing.buy_emphasis),
    "advantage": (forms.AdvantageForm, advancing.buy_advantage),
    "disadvantage": (forms.DisadvantageForm, advancing.take_disadvantage),
    "other": (forms.OtherForm, spend_xp),
    "refund": (forms.RefundForm, advancing.refund),
}


@for_its_player
def ledger(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    if character.rules.advancement:
        return _advance(request, member, character)
    offered = purchases_for(character, member)
    form = forms.SpendForm(posted(request), offered, initial=request.GET.dict())
    if entry := form.submit(partial(spend_xp, character, by=member)):
        messages.success(request, entry.text)
        return redirect(request.path)
    context = _history(request, member, character) | {"form": form}
    return render(request, "characters/experience/ledger.html", context)


def _advance(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    deal = request.POST.get("deal", "")
    shown = {
        key: form(request.POST if key == deal else None, character)
        for key, (form, _) in DEALS.items()
    }
    if deal in DEALS:
        if entry := shown[deal].submit(partial(DEALS[deal][1], character, by=member)):
            messages.success(request, entry.text)
            return redirect(request.path)
        character.reload()
    context = _history(request, member, character)
    sheet, offers = character.sheet_known_to(member), dict[str, list[Any]]()
    for purchase in purchases_for(character, member).values():
        if purchase.group in ("Traits", "Skills"):
            adds = what_it_adds(character.rules, sheet, purchase)
            offers.setdefault(purchase.group, []).append((purchase, adds))
    standing = set(advancing.standing_purchases(character).values_list("pk", flat=True))
    context |= {
        "forms": shown,
        "problems": [error for errors in shown[deal].errors.values() for error in errors]
        if deal in DEALS
        else [],
        "offers": offers,
        "chosen_sorts": CHOSEN,
        "funds": max(character.as_played().xp, 0) - context["sheet"].xp_asked_for,
        "prices": advancing.prices_for(character),
        "skill_price": _price_of_any_new_skill(character),
        "progress": advancing.prices_for(character).progress(sheet),
        "in_play": advancing.is_in_play(character),
        "rows": [
            (
                each,
                each.pk in standing,
                each.pk in standing and advancing.bar_to_refund(character, each),
            )
            for each in context["shown"]
        ],
    }
    return render(request, "characters/experience/advancement.html", context)


def _history(request: HttpRequest, member: Member, character: Character) -> dict[str, Any]:
    changes = XpChange.objects.visible_to(member).filter(character=character)
    newest_first = changes.select_related("entry__game_session").order_by("-pk")
    page = Paginator(newest_first, 50).get_page(request.GET.get("page"))
    folded = folded_ledger(request, as_known(member, page), "amount")
    return folded | {"sheet": SheetView(character, member), "page": page}


def _price_of_any_new_skill(character: Character) -> int | None:
    """None if an ability makes some dearer than others."""
    rules, sheet = character.rules, character.sheet
    usual = advancing.prices_for(character).skill_price(1)
    prices = {rules.effects.xp_price(sheet, usual, skill=each.name) for each in rules.skills}
    return prices.pop() if len(prices) == 1 else None
