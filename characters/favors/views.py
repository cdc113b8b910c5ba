from functools import partial
from typing import Any

from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from accounts.access import declares
from campaigns.access import for_members
from campaigns.chronicle.folding import shows_undone
from campaigns.factions.allegiance import Allegiances
from campaigns.factions.models import Faction
from campaigns.models import Member, seen_by
from characters.favors import ledger as favors
from characters.favors.ledger import UNDONE
from characters.favors.models import Obligation
from characters.favors.reading import ACTIONS, known_obligations, page_of_lines
from characters.favors.web import web_of
from characters.models import Character
from characters.notes.backlinks import backlinks
from pages.alphabet import Alphabetical
from pages.forms import LONGEST_REASON, Form, LineField, PickOne, posted
from pages.responses import form_page
from rules.words import alphabetical

WITHOUT_DICE = "This ends it with no dice. To use it in a roll, tap a Social skill instead."


class LedgerFilter(Form):
    def __init__(self, data: Any, member: Member) -> None:
        super().__init__(data)
        holders = Character.objects.visible_to(member).filter(
            obligations__in=Obligation.objects.visible_to(member)
        )
        self.fields["character"] = PickOne(
            alphabetical({*Character.objects.visible_to(member).filter(is_npc=False), *holders}),
            blank="Everyone",
            required=False,
        )
        self.fields["faction"] = PickOne(
            list(Faction.objects.visible_to(member)), blank="Any", required=False
        )


class EndForm(Form):
    how = LineField(label="What happened", max_length=LONGEST_REASON, required=False)


@for_members
def ledger(request: HttpRequest, member: Member) -> HttpResponse:
    form = LedgerFilter(request.GET, member)
    found = Obligation.objects.visible_to(member)
    if form.is_valid():
        found = found.filter(**{name: row for name, row in form.cleaned_data.items() if row})
    else:
        found = found.none()
    in_hand, settled = found.in_hand(member), found.settled(member)
    undone = Q(fate=UNDONE) & seen_by(member, "ended_in__audience")
    context = {
        "form": form,
        "has_undone": found.filter(undone).exists(),
        "web": web_of(in_hand, member),
        "in_hand": page_of_lines(member, in_hand, request.GET.get("in_hand")),
        "settled": page_of_lines(
            member,
            settled if shows_undone(request) else settled.exclude(undone),
            request.GET.get("page"),
        ),
    }
    return render(request, "favors/ledger.html", context)


@for_members
def faction(request: HttpRequest, member: Member, faction_id: int) -> HttpResponse:
    known = Faction.objects.visible_to(member)
    shown = get_object_or_404(known, pk=faction_id)
    allegiances = Allegiances(member)
    within = [pk for pk in allegiances.known if shown.pk in allegiances.with_parents([pk])]
    context = {
        "faction": shown,
        "parent": allegiances.known.get(shown.parent_id or 0),
        "parts": known.filter(parent=shown),
        "opposed": known.filter(opposed=shown),
        "people": Character.objects.visible_to(member)
        .filter(faction__in=within)
        .only("name", "campaign", "audience", "portrait_tag", "state"),
        "obligations": [
            e for e in known_obligations(member, faction__in=within) if e.fate != UNDONE
        ],
        "backlinks": backlinks(member, shown),
    }
    return render(request, "factions/faction.html", context)


@declares("its player")
@for_members
def end(request: HttpRequest, member: Member, obligation_id: int) -> HttpResponse:
    held = _own(member, obligation_id)
    return form_page(
        request,
        EndForm(posted(request)),
        partial(favors.end, held, by=member),
        title=f"{ACTIONS[held.kind]}: {held}",
        intro="" if held.kind == Obligation.Kind.DEBT else WITHOUT_DICE,
        button=ACTIONS[held.kind],
        back=held.character.get_absolute_url(),
    )


@declares("its player")
@for_members
def pass_on(request: HttpRequest, member: Member, obligation_id: int) -> HttpResponse:
    held = _own(member, obligation_id)
    others = Character.objects.visible_to(member).active().exclude(pk=held.character_id)
    form = Form(posted(request))
    form.fields["to"] = PickOne(
        list(others.order_by("is_npc", Alphabetical("name"))), blank="Choose…"
    )
    return form_page(
        request,
        form,
        partial(favors.pass_on, held, by=member),
        title=f"Pass on {held}",
        button="Pass it on",
        back=held.character.get_absolute_url(),
    )


def _own(member: Member, obligation_id: int) -> Obligation:
    held = get_object_or_404(Obligation.objects.visible_to(member), pk=obligation_id)
    held.character.campaign = member.campaign
    held.character.must_be_played_by(member)
    return held
