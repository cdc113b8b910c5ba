from collections.abc import Sequence
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html
from django.views.decorators.http import require_POST

from accounts.access import writes_by_itself
from accounts.once import act_once
from campaigns.access import for_gm
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from exchange.decoding import LARGEST_FILE
from exchange.formats.l5rcm_pack import PackFile, read_pack
from exchange.formats.l5rcm_pack.stored import is_readable
from exchange.packing import pack, unpack
from exchange.packs.previews import arrivals, catalogue_in, remarks_on
from exchange.packs.shelving import add_packs, packs_of, remove_pack
from pages.forms import Form, posted
from pages.responses import preview
from rules.refusal import Refusal

MOST_AT_ONCE = 20


class SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class FilesField(forms.FileField):
    widget = SeveralFiles

    def clean(self, data: Any, initial: Any = None) -> list[Any]:
        clean_one = super().clean
        return [clean_one(each, initial) for each in data or [None]]


class PacksForm(Form):
    file = FilesField(
        label="Data packs",
        help_text="One or several .l5rcmpack files, up to 10 MB in all.",
        allow_empty_file=True,
    )


@for_gm
@writes_by_itself
def packs(request: HttpRequest, gm: Member) -> HttpResponse:
    if not gm.campaign.rules.catalogue:
        raise Http404
    form = PacksForm(posted(request), request.FILES or None)
    try:
        if sent_back := request.POST.getlist("packed"):
            chosen = [("The pack", unpack(each)) for each in sent_back[: MOST_AT_ONCE + 1]]
            return _go_on(request, gm, chosen, is_confirmed=True)
        if form.is_valid():
            files = form.cleaned_data["file"][: MOST_AT_ONCE + 1]
            chosen = [(each.name, each.read(LARGEST_FILE + 1)) for each in files]
            return _go_on(request, gm, chosen, is_confirmed=False)
    except Refusal as refusal:
        form.errors.clear()
        form.refuse(refusal)
    rules = gm.campaign.rules
    remarks = catalogue_in(rules).remarks(rules.supplements.packs)
    held = [
        (place, each, is_readable(each.records), *remarks_on(each.key, remarks))
        for place, each in enumerate(packs_of(gm.campaign))
        if not each.is_removed
    ]
    return render(request, "packs/list.html", {"form": form, "held": held})


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, place: int) -> HttpResponse:
    return _told(request, gm, remove_pack(place, by=gm))


def _go_on(
    request: HttpRequest, gm: Member, chosen: Sequence[tuple[str, bytes]], *, is_confirmed: bool
) -> HttpResponse:
    if len(chosen) > MOST_AT_ONCE or (chosen[1:] and sum(len(d) for _, d in chosen) > LARGEST_FILE):
        raise Refusal(f"Add at most {MOST_AT_ONCE} packs at a time, and 10 MB in all.")
    files = [_read(name, data) for name, data in chosen]
    if is_confirmed:
        return act_once(request, lambda: _told(request, gm, add_packs(files, by=gm)))
    context = {
        "arrivals": arrivals(files, gm.campaign.rules, packs_of(gm.campaign)),
        "packed": [pack(data) for _, data in chosen],
    }
    return preview(render(request, "packs/preview.html", context))


def _read(name: str, data: bytes) -> PackFile:
    try:
        return read_pack(data)
    except Refusal as refusal:
        raise Refusal(f"{name[:120]}: {refusal} Nothing was added.") from None


def _told(request: HttpRequest, gm: Member, entry: Entry) -> HttpResponse:
    undo = gm.campaign.url("entry-undo", entry.number)
    messages.info(request, format_html('{} <a href="{}">Undo</a>', entry.text, undo))
    return redirect(gm.campaign.url("packs"))
