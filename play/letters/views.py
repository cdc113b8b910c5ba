from functools import partial

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_POST

from campaigns.models import Member
from pages.forms import posted
from pages.responses import form_page, number_in
from play.letters import forms, posting
from play.letters.models import Letter
from play.letters.reading import as_read_by, hand_of, letters_known_to
from world.access import for_gm, for_members, for_players

LETTERS_A_PAGE = 30


def _find(member: Member, letter_id: int) -> Letter:
    return get_object_or_404(letters_known_to(member), pk=letter_id)


@for_members
def letters(request: HttpRequest, member: Member) -> HttpResponse:
    found = letters_known_to(member)
    if member.is_gm:
        # Only hers are sorted by their fate, since the order would give an interception away.
        found = found.order_by("is_delivered", "is_intercepted", "-pk")
    page = Paginator(found, LETTERS_A_PAGE).get_page(number_in(request, "page"))
    context = {
        "letters": [as_read_by(member, each) for each in page],
        "onward": page.next_page_number() if page.has_next() else None,
    }
    return render(request, "letters/list.html", context)


@for_members
def letter(request: HttpRequest, member: Member, letter_id: int) -> HttpResponse:
    shown, known = _find(member, letter_id), letters_known_to(member)
    reply = known.filter(answers=shown).first()
    asked = known.filter(pk=shown.answers_id).first() if shown.answers_id else None
    is_his = not member.is_gm and shown.addressee.is_played_by(member)
    context = {
        "letter": as_read_by(member, shown),
        "hand": hand_of(shown),
        "reply": reply and as_read_by(member, reply),
        "asked": asked and as_read_by(member, asked),
        "can_write_back": is_his and shown.is_delivered,
        "can_answer": member.is_gm and shown.addressee.is_npc and not reply,
        "can_deliver": member.is_gm and not shown.is_delivered,
        "entries": member.campaign.entries.visible_to(member).filter(letters=shown).to_read(),
    }
    return render(request, "letters/letter.html", context)


@for_players
def new(request: HttpRequest, member: Member) -> HttpResponse:
    chosen = {"sender": number_in(request, "from"), "addressee": number_in(request, "to")}
    return form_page(
        request,
        forms.LetterForm(posted(request), member, chosen),
        partial(posting.write_letter, by=member),
        title="Write a letter",
        intro="It waits with the others until you deliver it."
        if member.is_gm
        else "Write in character. It goes to the GM, who decides when it arrives.",
        button="Send it",
        back=member.campaign.url("letters"),
        then=Letter.get_absolute_url,
        template="letters/new.html",
    )


@for_gm
@require_POST
def deliver(request: HttpRequest, gm: Member, letter_id: int) -> HttpResponse:
    sent = _find(gm, letter_id)
    posting.deliver(sent, by=gm)
    messages.success(request, f"The letter has reached {sent.addressee}.")
    return redirect(sent)


@for_gm
def intercept(request: HttpRequest, gm: Member, letter_id: int) -> HttpResponse:
    sent = _find(gm, letter_id)
    return form_page(
        request,
        forms.InterceptForm(posted(request), gm, sent),
        partial(posting.intercept, sent, by=gm),
        title="Intercept the letter",
        intro=f"Neither {sent.sender} nor {sent.addressee} is told. It seems to be on its way.",
        button="Intercept it",
        back=sent.get_absolute_url(),
    )


@for_gm
def answer(request: HttpRequest, gm: Member, letter_id: int) -> HttpResponse:
    sent = _find(gm, letter_id)
    return form_page(
        request,
        forms.AnswerForm(posted(request)),
        partial(posting.answer, sent, by=gm),
        title=f"Answer as {sent.addressee}",
        intro=f"{sent.sender} receives it at once.",
        button="Send the answer",
        back=sent.get_absolute_url(),
        template="letters/answer.html",
        letter=as_read_by(gm, sent),
    )
