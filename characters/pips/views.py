from typing import Any

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render

from campaigns.access import for_gm
from campaigns.models import Member
from characters.access import for_readers
from characters.display import SheetView
from characters.models import Character
from characters.pips.forms import AwardForm
from characters.pips.ledger import award_pips
from characters.pips.models import PipChange
from pages.forms import posted
from pages.responses import form_page


@for_gm
def award(request: HttpRequest, gm: Member) -> HttpResponse:
    def give(characters: list[Character], **deed: Any) -> None:
        for entry in [award_pips(character, by=gm, **deed) for character in characters]:
            messages.success(request, entry.text)

    initial = {"characters": request.GET.getlist("character")} | request.GET.dict()
    return form_page(
        request,
        AwardForm(posted(request), gm, initial=initial),
        give,
        title="Award pips",
        button="Award",
        back=gm.campaign.get_absolute_url(),
    )


@for_readers
def ledger(
    request: HttpRequest, member: Member, character: Character, scale_key: str
) -> HttpResponse:
    sheet = SheetView(character, member)
    standing = next((each for each in sheet.standings() if each.scale.key == scale_key), None)
    if not standing:
        raise Http404
    changes = PipChange.objects.visible_to(member).filter(character=character, scale=scale_key)
    newest_first = changes.select_related("entry__game_session").order_by("-pk")
    page = Paginator(newest_first, 50).get_page(request.GET.get("page"))
    rows = [(change, standing.scale.show(change.after)) for change in page]
    context = {"sheet": sheet, "standing": standing, "rows": rows, "page": page}
    return render(request, "pips/ledger.html", context)
