from itertools import groupby
from typing import Any

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from campaigns.models import Member
from characters.access import for_readers
from characters.display import SheetView
from characters.experience.ledger import spend_xp
from characters.experience.models import XpChange
from characters.experience.purchases import Purchase, purchases_for
from characters.models import Character
from pages.forms import Form, LineField, posted


class SpendForm(Form):
    key = forms.ChoiceField(label="Buy", required=False)
    other = LineField(label="Or something else", required=False)
    cost = forms.IntegerField(
        label="Cost in XP",
        min_value=0,
        max_value=1000,
        required=False,
        help_text="Leave it empty to pay the price in the list: what your table last paid.",
    )

    def __init__(self, data: Any, offered: dict[str, Purchase], **kwargs: Any) -> None:
        super().__init__(data, **kwargs)
        groups = [
            (group, [(p.key, str(p) if p.price is None else f"{p} · {p.price} XP") for p in some])
            for group, some in groupby(offered.values(), key=lambda purchase: purchase.group)
        ]
        self.fields["key"].choices = [("", "Choose…"), *groups]  # type: ignore[attr-defined]


@for_readers
def ledger(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    sheet = SheetView(character, member)
    if not sheet.shows_numbers:
        raise Http404
    if request.method == "POST":
        character.must_be_played_by(member)
    form = SpendForm(posted(request), purchases_for(character, member), initial=request.GET.dict())
    if entry := form.submit(lambda **purchase: spend_xp(character, by=member, **purchase)):
        messages.success(request, entry.text)
        return redirect(request.path)
    changes = XpChange.objects.visible_to(member).filter(character=character)
    newest_first = changes.select_related("entry__game_session").order_by("-pk")
    page = Paginator(newest_first, 50).get_page(request.GET.get("page"))
    return render(
        request, "characters/experience.html", {"sheet": sheet, "form": form, "page": page}
    )
