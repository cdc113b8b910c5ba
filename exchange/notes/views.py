from pathlib import PurePosixPath
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.html import format_html

from accounts.access import writes_by_itself
from accounts.once import act_once
from campaigns.access import for_gm, for_members
from campaigns.models import Member
from campaigns.pictures.sending import picture_response
from campaigns.sessions.models import GameSession
from campaigns.ways import way_of
from characters.models import Character
from characters.notes.models import Note
from exchange.exporting.downloads import download
from exchange.formats.vault.container import LARGEST_MB, MOST_FILES
from exchange.importing.planning import WAYS
from exchange.notes import undoing
from exchange.notes.bringing_in import StalePreview, bring_in
from exchange.notes.exporting import notes_as_zip
from exchange.notes.parking import discard, park, parked
from exchange.notes.planning import Plan
from exchange.notes.vault import LEFT_OUT, SORTS, Vault, prepared, vault_of
from pages.forms import Form, posted
from pages.responses import preview
from rules.refusal import Refusal
from world.lore.naming import texts_known_to


class ZipForm(Form):
    file = forms.FileField(
        label="A zip of your notes",
        help_text=f"Up to {MOST_FILES:,} files, and {LARGEST_MB} MB unpacked.",
        widget=forms.FileInput({"accept": ".zip"}),
    )


@for_gm
@writes_by_itself
def bring(request: HttpRequest, gm: Member) -> HttpResponse:
    form = ZipForm(posted(request), request.FILES or None)
    try:
        if ticket := request.POST.get("ticket"):
            return _go_on(request, gm, ticket)
        if form.is_valid():
            return _go_on(request, gm, park(prepared(form.cleaned_data["file"], gm.campaign), gm))
    except Refusal as refusal:
        form.errors.clear()
        form.refuse(refusal)
    context = {
        "form": form,
        "title": "Import notes",
        "intro": "Zip a folder of Markdown notes, such as an Obsidian vault. Everything arrives "
        "as yours alone, and importing it again brings in what has changed.",
        "button": "Preview",
        "back": gm.campaign.url("notes"),
        "latest": undoing.latest_import(gm.campaign),
    }
    return render(request, "exchange/notes/import.html", context)


def _go_on(request: HttpRequest, gm: Member, ticket: str) -> HttpResponse:
    if not (files := parked(ticket, gm)):
        # It is gone once it has been imported, and then this form gets its first answer again.
        return act_once(request, _ask_for_it_again)
    vault = vault_of(files)
    has_a_world = WAYS[way_of(gm.campaign.rules).key].describes_npcs
    offered = SORTS if has_a_world else {key: SORTS[key] for key in ("note", LEFT_OUT)}
    sorts = {}
    for place, (folder, guess) in enumerate(vault.guesses().items()):
        chosen = request.POST.get(f"folder-{place}", guess)
        sorts[folder] = chosen if chosen in offered else "note"
    context: dict[str, Any] = {"vault": vault, "sorts": sorts, "offered": offered, "ticket": ticket}
    try:
        # This also cuts the portraits, which is too slow to do under the lock.
        plan = Plan(vault, sorts, gm)
        if "confirm" in request.POST:
            response = act_once(request, lambda: _import(request, gm, vault, sorts))
            if response.status_code == 302:
                discard(ticket, gm)
            return response
    except StalePreview as stale:
        messages.error(request, str(stale))
    except Refusal as refusal:
        context |= {"plan": None, "refusal": str(refusal)}
        return preview(render(request, "exchange/notes/preview.html", context))
    return preview(render(request, "exchange/notes/preview.html", context | {"plan": plan}))


def _ask_for_it_again() -> HttpResponse:
    raise Refusal("The zip of that preview is no longer kept. Choose it again.")


def _import(
    request: HttpRequest, gm: Member, vault: Vault, sorts: dict[PurePosixPath, str]
) -> HttpResponse:
    if entry := bring_in(vault, sorts, by=gm, previewed=request.POST.get("previewed", "")):
        undo = gm.campaign.url("entry-undo", entry.number)
        messages.info(request, format_html('{} <a href="{}">Undo</a>', entry.text, undo))
    else:
        messages.info(request, "The campaign has all of that already, so nothing was written.")
    return redirect(gm.campaign.url("notes"))


@for_members
def export(request: HttpRequest, member: Member) -> HttpResponse:
    return download(notes_as_zip(member), about=member.campaign.name, what="notes", extension="zip")


@for_members
def picture(request: HttpRequest, member: Member, digest: str) -> HttpResponse:
    """It is sent to whoever may read a text that shows it."""
    found = get_object_or_404(member.campaign.pictures.defer("webp"), digest=digest)
    texts = ((Note, "text"), (Character, "face"), (GameSession, "recap"))
    if not (
        member.is_gm
        or any(_shows(model, column, member, digest) for model, column in texts)
        or any(digest in text for _, text in texts_known_to(member))
    ):
        raise Http404
    return picture_response(request, found)


def _shows(model: Any, column: str, member: Member, digest: str) -> bool:
    return bool(model.objects.visible_to(member).filter(**{f"{column}__contains": digest}).exists())
