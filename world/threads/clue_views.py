"""The pages of a clue: reading it, writing it, giving it and passing it on."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from characters.notes.backlinks import backlinks
from pages.forms import Form, PickOne, posted
from pages.responses import came_from, form_page, number_in
from rules.refusal import Refusal
from rules.words import listed, quoted, sentence
from world.access import for_gm, for_members, for_players
from world.threads import editing, giving, reading
from world.threads.forms import CellForm, ClueForm, GiveForm, PassForm
from world.threads.models import Clue, Thread


@for_members
def clue(request: HttpRequest, member: Member, clue_id: int) -> HttpResponse:
    shown = _find(member, clue_id)
    learnings = reading.learnings(member, clue=shown)
    giving.mark_as_read(member, shown)
    context = {
        "clue": shown,
        "thread": Thread.objects.visible_to(member).filter(pk=shown.thread_id).first(),
        "about": Character.objects.visible_to(member).filter(pk=shown.person_id or 0).first(),
        "learnings": learnings,
        "told": [] if member.is_gm else reading.told_by(member, shown),
        "backlinks": backlinks(member, shown),
    }
    return render(request, "world/threads/clue.html", context)


@for_gm
def edit(request: HttpRequest, gm: Member, clue_id: int | None = None) -> HttpResponse:
    shown = None if clue_id is None else _find(gm, clue_id)
    initial = {name: number_in(request, name) for name in ("thread", "person")}
    if shown:
        initial = {field.name: field.value_from_object(shown) for field in Clue._meta.fields}
    return form_page(
        request,
        ClueForm(posted(request), gm, **initial),
        partial(editing.save_clue, shown, by=gm),
        title="Edit the clue" if shown else "A new clue",
        button="Save the clue",
        back=shown.get_absolute_url() if shown else gm.campaign.url("threads"),
        then=lambda saved: (saved if shown else saved.thread).get_absolute_url(),
        template="world/threads/form.html",
        row=shown,
    )


@for_gm
@require_POST
def remove(request: HttpRequest, gm: Member, clue_id: int) -> HttpResponse:
    shown = _find(gm, clue_id)
    editing.remove(shown, by=gm)
    messages.success(request, f"{quoted(shown.name)} is removed. The timeline can undo that.")
    return redirect(shown.thread)


@for_gm
def give(request: HttpRequest, gm: Member) -> HttpResponse:
    """Its link may name who learns it (`to`), a `teller`, and one `thread` or one `clue`."""
    return giving_page(request, gm, request.GET.getlist("to"))


def giving_page(
    request: HttpRequest,
    gm: Member,
    to: Sequence[Any],
    intro: str = "",
    frame: Mapping[str, Any] | None = None,
    **occasion: Any,
) -> HttpResponse:
    """`to` are ticked to begin with. `occasion` is passed on to `give_clue`.

    A `frame` gives `form_page` another template and way back, to draw the form within a page.
    """
    every = reading.plots(gm)
    thread_id, clue_id = number_in(request, "thread"), number_in(request, "clue")
    threads = [each.thread for each in every if not each.thread.is_closed]
    threads += [e.thread for e in every if e.thread.is_closed and e.thread.pk == thread_id]
    clues = [each for plot in every for each in plot.clues]
    form = GiveForm(
        posted(request),
        gm,
        clues,
        threads,
        to=to,
        teller=number_in(request, "teller"),
        thread=thread_id or (threads[0] if len(threads) == 1 else None),
    )

    def write(
        clue: Clue | None,
        to: list[Character],
        npc: Character | None,
        teller: Character | None,
        **new: Any,
    ) -> None:
        with writing(gm):
            clue = clue or _write_clue(gm, **new)
            to = [*to, npc] if npc else to
            _say_given(
                request, clue, giving.give_clue(clue, to=to, teller=teller, by=gm, **occasion)
            )

    offered = [
        (each, plot.thread)
        for plot in every
        for each in plot.clues
        if (each.pk == clue_id if clue_id else plot.thread in threads)
        and thread_id in (None, plot.thread.pk)
    ]
    known_by: dict[int, list[Character]] = {}
    for each in reading.first_learnings(gm):
        known_by.setdefault(each.clue_id, []).append(each.character)
    return form_page(
        request,
        form,
        write,
        title="Give a clue",
        intro=intro,
        button="Write it and give it",
        offered=sorted(offered, key=lambda pair: pair[0].pk in known_by),
        known_by=known_by,
        has_threads=bool(threads),
        **(frame or {"back": _back(request, gm), "template": "world/threads/give.html"}),
    )


@for_gm
@require_POST
def give_from_the_grid(request: HttpRequest, gm: Member) -> HttpResponse:
    form = CellForm(request.POST)
    if not form.is_valid():
        raise Refusal("Tap the cell of a clue and a character.")
    clue_id, character_id = map(int, form.cleaned_data["cell"].split("-"))
    character = get_object_or_404(Character.objects.visible_to(gm), pk=character_id)
    shown = _find(gm, clue_id)
    _say_given(request, shown, giving.give_clue(shown, to=[character], by=gm))
    return redirect(came_from(request, gm.campaign.url("clue-grid")))


@for_players
def pass_on(request: HttpRequest, member: Member, clue_id: int) -> HttpResponse:
    shown = _find(member, clue_id)
    knowers = [each.character for each in reading.first_learnings(member, clue=shown)]
    if not knowers:
        messages.error(request, "Nobody has learned this clue yet, so nobody can pass it on.")
        return redirect(shown)

    def write(teller: Character, to: list[Character], npc: Character | None = None) -> None:
        to = [*to, npc] if npc else to
        giving.pass_on(shown, teller=teller, to=to, by=member)
        told = listed(str(each) for each in to if each != teller)
        messages.success(request, sentence(f"{teller} told {told}"))

    return form_page(
        request,
        PassForm(posted(request), member, knowers),
        write,
        title="Pass on a clue",
        intro=f"{quoted(sentence(shown.name))} Only they and the GM will know that you did.",
        button="Pass it on",
        back=shown.get_absolute_url(),
    )


@for_gm
@require_POST
def blackmail(request: HttpRequest, gm: Member, clue_id: int) -> HttpResponse:
    shown, form = _find(gm, clue_id), Form(request.POST)
    knowers = [each.character for each in reading.first_learnings(gm, clue=shown)]
    form.fields["holder"] = PickOne(knowers)
    if not form.is_valid():
        raise Refusal("Only someone who knows the clue can hold it as Blackmail.")
    held = giving.make_blackmail(shown, holder=form.cleaned_data["holder"], by=gm)
    veiled = f" The players will not see it until {held.other} is revealed."
    messages.success(request, held.granted_in.text + (veiled if held.other.secrecy else ""))
    return redirect(shown)


def _find(member: Member, clue_id: int) -> Clue:
    found: Clue = get_object_or_404(Clue.objects.visible_to(member), pk=clue_id)
    return found


def _write_clue(gm: Member, thread: Thread | None, new_thread: str, **fields: Any) -> Clue:
    if new_thread:
        thread = editing.save_thread(None, name=new_thread, by=gm)
    if not thread:
        raise Refusal("Every clue belongs to a thread. Choose or name one.", field="new_thread")
    return editing.save_clue(None, thread=thread, by=gm, **fields)


def _say_given(request: HttpRequest, clue: Clue, learners: list[Character]) -> None:
    messages.success(request, f"{listed(map(str, learners))} learned {quoted(sentence(clue.name))}")


def _back(request: HttpRequest, gm: Member) -> str:
    """The page from which she came, which the form carries because it posts to itself."""
    threads = gm.campaign.url("threads")
    if request.method != "POST":
        return came_from(request, threads)
    back = request.POST.get("back", "")
    is_ours = url_has_allowed_host_and_scheme(back, {request.get_host()}) and "/" in back
    return back if is_ours and back.isprintable() and len(back) < 2000 else threads
