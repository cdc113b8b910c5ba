"""The picker: a list to search, and a page for one entry."""

from functools import partial

from django import forms
from django.contrib import messages
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render

from campaigns.models import Member
from characters.abilities.editing import usual_secrecy
from characters.abilities.forms import readers
from characters.access import for_its_player
from characters.learning.buying import take_entry
from characters.learning.counter import Counter
from characters.models import Character
from pages.forms import LONGEST_NAME, Form, LineField, posted
from rules.catalogue.learning import CHOSEN, Offer
from rules.words import raised

PAGE = 20
EVERYTHING = "all"
# More ranks than this are a drop-down.
MOST_CHIPS = 6


class TakeForm(Form):
    shown_price = forms.IntegerField(required=False, widget=forms.HiddenInput)

    def __init__(self, data: QueryDict | None, counter: Counter, offer: Offer) -> None:
        super().__init__(data)
        entry = offer.entry
        self.fields["shown_price"].initial = offer.lowest_price
        if len(offer.prices) > 1:
            ranks = [(n, f"{entry.rank_name(n)} · {counter.price(offer, n)}") for n in offer.prices]
            self.fields["rank"] = forms.TypedChoiceField(
                choices=ranks,
                coerce=int,
                initial=min(offer.prices),
                widget=forms.RadioSelect if len(ranks) <= MOST_CHIPS else forms.Select,
                error_messages={"invalid_choice": "That rank can no longer be taken."},
            )
        if entry.asks == "words":
            self.fields["choice"] = LineField(label=entry.among or "Who or what")
        elif entry.asks:
            self.fields["choice"] = forms.ChoiceField(
                label=raised(entry.asks),
                choices=[("", "Choose…"), *counter.catalogue.choices(entry, counter.known).items()],
                error_messages={"invalid_choice": "That is no longer one of the choices."},
            )
        if not offer.raises:
            self.fields["seen_by"] = forms.ChoiceField(
                label="Who sees it",
                required=False,
                choices=readers(counter.member),
                initial=usual_secrecy(entry.kind),
            )

    def clean_seen_by(self) -> str | None:
        """A button in the list sends none, which means what is usual for its kind."""
        return self.cleaned_data["seen_by"] if "seen_by" in self.data else None


def counter_for(character: Character, member: Member) -> Counter:
    if not character.rules.catalogue:
        raise Http404
    return Counter(character, member)


@for_its_player
def picker(request: HttpRequest, member: Member, character: Character) -> HttpResponse:
    counter = counter_for(character, member)
    owed = counter.learner.owed
    sort, words = request.GET.get("sort", ""), request.GET.get("q", "")[:LONGEST_NAME]
    if sort != EVERYTHING and sort not in counter.sorts:
        sort = owed[0].sort if owed else CHOSEN[0]
    found = counter.matching(counter.sorts if sort == EVERYTHING else [sort], words)
    # A name that is typed under the wrong heading is still found.
    is_widened = not found and sort != EVERYTHING
    if is_widened:
        found = counter.matching(counter.sorts, words)
    listed = counter.catalogue.entries(sort).values() if sort != EVERYTHING else ()
    elements = {ring.key: ring.name for ring in character.rules.rings}
    filters = {
        "element": elements if sort == EVERYTHING or any(e.element for e in listed) else {},
        "group": {name: raised(name) for name in sorted({e.group for e in listed} - {""})},
    }
    for field, known in filters.items():
        if (wanted := request.GET.get(field, "")) in known and not is_widened:
            found = [each for each in found if getattr(each, field) == wanted]
    page = Paginator(counter.offers(found), PAGE).get_page(request.GET.get("page"))
    context = {
        "counter": counter,
        "sheet": counter.sheet,
        "sort": sort,
        "words": words,
        "narrowing": filters,
        "shows_kinds": is_widened or sort == EVERYTHING,
        "owed": owed,
        "page": page,
        "wares": [counter.ware(each) for each in page],
    }
    return render(request, "characters/learning/picker.html", context)


@for_its_player
def pick(
    request: HttpRequest, member: Member, character: Character, entry_key: str
) -> HttpResponse:
    counter = counter_for(character, member)
    entry = counter.catalogue.entry(entry_key)
    if not entry or entry.is_withdrawn or entry.sort not in counter.sorts:
        raise Http404
    offer = counter.learner.offer(entry)
    # The list's own search travels in the address, so that he returns to where he was.
    search = request.GET.urlencode() or f"sort={entry.sort}"
    back = f"{member.campaign.url('picker', character.pk)}?{search}"
    form = TakeForm(posted(request), counter, offer)
    take = partial(take_entry, character, key=entry.key, is_gift="gift" in request.POST, by=member)
    if written := form.submit(take):
        messages.success(request, written.text)
        return redirect(back)
    context = {"sheet": counter.sheet, "ware": counter.ware(offer), "form": form, "back": back}
    return render(request, "characters/learning/pick.html", context | {"counter": counter})
