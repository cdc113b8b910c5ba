from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.access import declares
from campaigns.access import for_gm
from campaigns.models import Member
from characters.access import for_readers
from characters.figures.reading import not_yet_told
from characters.models import Character
from characters.pips.held import held_awards
from pages.forms import LONGEST_REASON, Form, LineField, posted
from pages.responses import form_page
from play.tray.jots import JOTTED, drop_jot, jot_deed, waiting_jots, worth_of
from play.tray.models import Jot
from rules.deeds import Deed


class JotForm(Form):
    words = LineField(
        label="Find a deed, or say what happened",
        max_length=LONGEST_REASON,
        required=False,
        is_private=True,
    )

    def __init__(self, data: Any, deeds: Sequence[Deed]) -> None:
        super().__init__(data)
        self.fields["words"].widget.attrs |= {"data-filters": "deeds", "autocomplete": "off"}
        if not deeds:
            self.fields["words"].label = "What happened"
        keys = [(deed.key, deed.name) for deed in deeds]
        self.fields["deed"] = forms.ChoiceField(
            choices=keys, required=False, widget=forms.HiddenInput
        )
        gone = "That deed is no longer offered. Pick another, or say what happened."
        self.fields["deed"].error_messages["invalid_choice"] = gone


@declares("players")
@for_readers
def jot(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    member.must_play()
    back = member.campaign.get_absolute_url()
    return jotting_page(request, member, character, back=back, template="awards/jot.html")


def jotting_page(
    request: HttpRequest, member: Member, character: Character, **frame: Any
) -> HttpResponse:
    """`frame` tells `form_page` where the form is drawn, and where it leads back to."""

    def write(words: str, deed: str) -> None:
        # With a deed picked, what was typed was only the search for it.
        noted = jot_deed(character, deed=deed, words="" if deed else words, by=member)
        messages.success(request, f"{noted.noted_in.text} It waits in the GM's tray.")

    own = Jot.objects.filter(noted_in__author=member, noted_in__kind=JOTTED.key).order_by("-pk")
    habit = Counter(own.values_list("deed", flat=True)[:100])
    deeds = member.campaign.rules.awards.jottable
    return form_page(
        request,
        JotForm(posted(request), deeds),
        write,
        title=f"{'Jot' if member.is_gm else 'Nominate'} a deed: {character}",
        button="Note these words",
        deeds=sorted(deeds, key=lambda deed: -habit[deed.key]),
        **frame,
    )


@for_gm
def tray(request: HttpRequest, gm: Member) -> HttpResponse:
    context = {"jots": waiting_jots(gm), "held": held_awards(gm), "untold": not_yet_told(gm)}
    return render(request, "awards/tray.html", context | {"worth_of": partial(worth_of, gm=gm)})


@for_gm
@require_POST
def drop(request: HttpRequest, gm: Member, jot_id: int) -> HttpResponse:
    drop_jot(get_object_or_404(Jot, pk=jot_id, character__campaign=gm.campaign_id), by=gm)
    return redirect(gm.campaign.url("tray"))
