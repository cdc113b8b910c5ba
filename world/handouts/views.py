from functools import partial

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from accounts.access import writes_by_itself
from accounts.once import act_once
from campaigns.audiences import GM_ONLY
from campaigns.models import Member
from campaigns.pictures.sending import picture_response
from characters.notes.backlinks import backlinks
from pages.forms import posted
from pages.responses import came_from, form_page, from_htmx, number_in
from rules.refusal import Refusal
from rules.words import listed
from world.access import for_gm, for_members
from world.handouts import editing, forms, holding_up
from world.handouts.models import Handout
from world.handouts.reading import possible_readers, showings


def _find(member: Member, handout_id: int) -> Handout:
    return get_object_or_404(Handout.objects.visible_to(member).to_show(), pk=handout_id)


@for_members
def handouts(request: HttpRequest, member: Member) -> HttpResponse:
    every = list(Handout.objects.visible_to(member).to_show())
    last_shown = dict(showings(member).order_by("number").values_list("handouts", "number"))
    shown = (each for each in every if each.audience != GM_ONLY)
    context = {
        "unshown": [each for each in every if each.audience == GM_ONLY],
        "shown": sorted(shown, key=lambda each: -last_shown.get(each.pk, 0)),
        "readers": possible_readers(member) if member.is_gm else [],
    }
    return render(request, "world/handouts/list.html", context)


@for_members
def handout(request: HttpRequest, member: Member, handout_id: int) -> HttpResponse:
    shown = _find(member, handout_id)
    own = showings(member).filter(handouts=shown).order_by("number")
    context = {
        "handout": shown,
        "readers": possible_readers(member) if member.is_gm else [],
        "last_showing": own.last() if member.is_gm and shown.audience != GM_ONLY else None,
        "backlinks": backlinks(member, shown),
    }
    return render(request, "world/handouts/handout.html", context)


@for_members
def picture(request: HttpRequest, member: Member, handout_id: int) -> HttpResponse:
    if stored := _find(member, handout_id).picture:
        return picture_response(request, stored)
    raise Http404


@for_gm
@writes_by_itself
def new(request: HttpRequest, gm: Member) -> HttpResponse:
    form = forms.NewHandoutForm(posted(request), request.FILES or None)
    page = partial(
        form_page,
        request,
        form,
        partial(editing.save_handout, None, by=gm),
        title="A new handout",
        intro="Choose a picture, or write a letter. It is yours alone until you show it.",
        button="Save",
        back=gm.campaign.url("handouts"),
        then=Handout.get_absolute_url,
    )
    return act_once(request, page) if form.is_valid() else page()


@for_gm
def edit(request: HttpRequest, gm: Member, handout_id: int) -> HttpResponse:
    edited = _find(gm, handout_id)
    stored = {name: getattr(edited, name) for name in forms.EditHandoutForm.base_fields}
    return form_page(
        request,
        forms.EditHandoutForm(posted(request), initial=stored),
        partial(editing.save_handout, edited, by=gm),
        title=f"Edit {edited}",
        button="Save",
        back=edited.get_absolute_url(),
        template="world/handouts/edit.html",
        handout=edited,
    )


@for_gm
@writes_by_itself
def new_picture(request: HttpRequest, gm: Member, handout_id: int) -> HttpResponse:
    edited, form = _find(gm, handout_id), forms.PictureForm(posted(request), request.FILES or None)
    page = partial(
        form_page,
        request,
        form,
        partial(editing.save_handout, edited, by=gm),
        title=f"A picture for {edited}",
        intro="Whoever has been shown the handout will see it.",
        button="Upload",
        back=edited.get_absolute_url(),
    )
    return act_once(request, page) if form.is_valid() else page()


@for_gm
@require_POST
def show(request: HttpRequest, gm: Member, handout_id: int) -> HttpResponse:
    shown, form = _find(gm, handout_id), forms.ShowForm(request.POST, gm)
    if not form.is_valid():
        raise Refusal("The party has changed since this page was opened. Choose again.")
    to = None if "everyone" in request.POST else [each.who for each in form.cleaned_data["to"]]
    editing.show_handout(shown, to=to, by=gm)
    messages.success(request, f"{shown} is shown to {listed(map(str, to)) if to else 'everyone'}.")
    return redirect(came_from(request, shown.get_absolute_url()))


@for_gm
@require_POST
def take_back(request: HttpRequest, gm: Member, handout_id: int) -> HttpResponse:
    hidden = _find(gm, handout_id)
    editing.take_back_handout(hidden, by=gm)
    messages.success(request, f"{hidden} is yours alone again.")
    return redirect(came_from(request, hidden.get_absolute_url()))


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, handout_id: int) -> HttpResponse:
    removed = _find(gm, handout_id)
    editing.remove_handout(removed, by=gm)
    messages.success(request, f"{removed} is removed. You can undo that from the timeline.")
    return redirect(gm.campaign.url("handouts"))


@for_members
def held_up(request: HttpRequest, member: Member) -> HttpResponse:
    """A POST puts it away. htmx is then sent only what is still held up, so the page stays."""
    if request.method == "POST":
        holding_up.put_away(number_in(request, "up_to") or 0, by=member)
        if from_htmx(request):
            return redirect(request.path)
        return redirect(came_from(request, member.campaign.url("handouts")))
    if from_htmx(request):
        return render(request, "layouts/held_up.html", {"held": holding_up.held_up_to(member)})
    return redirect(member.campaign.url("handouts"))
