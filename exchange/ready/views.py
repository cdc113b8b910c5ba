from functools import partial
from string import digits
from typing import Any

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from campaigns.access import for_gm
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from characters.models import Character
from exchange.ready.templates import add_from_template, strength_of, templates_of
from exchange.ready.veterans import add_veteran
from pages.forms import Form, LineField, posted


class TemplateForm(Form):
    # The button that was pressed gives it.
    key = forms.CharField(
        widget=forms.HiddenInput, error_messages={"required": "Choose one from the list."}
    )
    name = LineField(required=False, help_text="Leave it empty for one that fits.")
    is_secret = forms.BooleanField(
        label="Hidden until you reveal them", initial=True, required=False
    )


def _add(key: str, **how: Any) -> tuple[Character, Entry]:
    """The key of a school's button is its id and the Rank, with a slash between them."""
    school, _, rank = key.rpartition("/")
    if school and rank in set(digits):
        return add_veteran(school, int(rank), **how)
    return add_from_template(key, **how)


@for_gm
def templates(request: HttpRequest, gm: Member) -> HttpResponse:
    rules, form = gm.campaign.rules, TemplateForm(posted(request))
    if not rules.sheets.templates_in:
        raise Http404
    if added := form.submit(partial(_add, by=gm)):
        npc, entry = added
        undo = gm.campaign.url("import-undo", entry.number)
        messages.info(request, format_html('{} is ready. <a href="{}">Undo</a>', npc, undo))
        return redirect(npc)
    offered = [(key, each, strength_of(each, rules)) for key, each in templates_of(rules).items()]
    return render(request, "npcs/templates.html", {"form": form, "templates": offered})
