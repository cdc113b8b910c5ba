from functools import partial

from django import forms
from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.html import format_html

from campaigns.access import for_gm
from campaigns.models import Member
from exchange.ready.templates import add_from_template, strength_of, templates_of
from pages.forms import Form, LineField, posted


class TemplateForm(Form):
    # The button that was pressed gives it.
    key = forms.CharField(
        widget=forms.HiddenInput, error_messages={"required": "Choose one from the list."}
    )
    name = LineField(required=False, help_text="Leave it empty for the template's own.")
    is_secret = forms.BooleanField(
        label="Hidden until you reveal them", initial=True, required=False
    )


@for_gm
def templates(request: HttpRequest, gm: Member) -> HttpResponse:
    rules, form = gm.campaign.rules, TemplateForm(posted(request))
    if not rules.sheets.templates_in:
        raise Http404
    if added := form.submit(partial(add_from_template, by=gm)):
        npc, entry = added
        undo = gm.campaign.url("import-undo", entry.number)
        messages.info(request, format_html('{} is ready. <a href="{}">Undo</a>', npc, undo))
        return redirect(npc)
    offered = [(key, each, strength_of(each, rules)) for key, each in templates_of(rules).items()]
    return render(request, "npcs/templates.html", {"form": form, "templates": offered})
