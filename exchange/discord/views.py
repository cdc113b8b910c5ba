from collections.abc import Iterator
from functools import partial
from typing import Any

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from accounts.origins import shareable_url
from campaigns.access import for_gm
from campaigns.models import Member
from exchange.discord import connecting
from exchange.discord.models import Channel
from exchange.discord.topics import topics_for
from pages.editing import EditingForm
from pages.forms import Form, posted
from pages.responses import form_page
from play import prompts
from rules.refusal import Refusal


class UnechoedInput(forms.TextInput):
    """Even a refused address may hold a good token, so none is sent back."""

    def format_value(self, value: Any) -> None:
        return None


class ChannelForm(EditingForm):
    webhook = forms.CharField(
        label="The webhook's address",
        required=False,
        help_text="In Discord: Edit Channel, Integrations, Webhooks, New Webhook, then Copy "
        "Webhook URL. It is a secret, so it is never shown here again.",
        widget=UnechoedInput({"autocomplete": "off", "spellcheck": "false", "inputmode": "url"}),
    )
    topics = forms.MultipleChoiceField(
        label="What is posted", required=False, widget=forms.CheckboxSelectMultiple
    )

    def __init__(self, data: QueryDict | None, gm: Member, channel: Channel | None) -> None:
        offered = {each.key: each.label for each in topics_for(gm.campaign)}
        super().__init__(data, initial={"topics": channel.topics if channel else list(offered)})
        self.fields["topics"].choices = offered.items()  # type: ignore[attr-defined]
        if channel and not channel.is_dead:
            self.fields["webhook"].label = "Another webhook's address"
            self.folded = ["webhook"]


@for_gm
def page(request: HttpRequest, gm: Member) -> HttpResponse:
    def save(**chosen: Any) -> None:
        connecting.connect(**chosen, site=shareable_url(request, "/").rstrip("/"), by=gm)
        messages.success(request, "That is saved.")

    channel = connecting.channel_of(gm).first()
    return form_page(
        request,
        ChannelForm(posted(request), gm, channel),
        save,
        title="Discord",
        button="Save" if channel else "Connect the channel",
        back=gm.campaign.url("menu"),
        then=lambda _: gm.campaign.url("discord"),
        template="exchange/discord.html",
        channel=channel,
    )


@for_gm
@require_POST
def send_test(request: HttpRequest, gm: Member) -> HttpResponse:
    try:
        connecting.ask_for_a_test(by=gm)
    except Refusal as refusal:
        messages.error(request, str(refusal))
    return redirect(gm.campaign.url("discord"))


@for_gm
def disconnect(request: HttpRequest, gm: Member) -> HttpResponse:
    return form_page(
        request,
        Form(posted(request)),
        partial(connecting.disconnect, by=gm),
        title="Disconnect Discord",
        intro="The address is forgotten. What was posted stays in the channel, and will no "
        "longer be amended when you hide or undo something.",
        button="Disconnect it",
        back=gm.campaign.url("discord"),
    )


def _trouble(gm: Member) -> Iterator[prompts.Prompt]:
    for why in connecting.channel_of(gm).filter(is_dead=True).values_list("trouble", flat=True):
        told = f"Posting to Discord has stopped. {why}"
        yield prompts.Prompt(told, "Mend", gm.campaign.url("discord"), is_urgent=False)


prompts.FOR_THE_GM.append(_trouble)
