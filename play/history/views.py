"""The timeline, and the page of each entry."""

from functools import partial
from itertools import chain, repeat
from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render

from campaigns.access import for_gm, for_members
from campaigns.chronicle import redoing, undoing
from campaigns.chronicle.kinds import kinds_under
from campaigns.chronicle.models import Entry, EntryQuerySet
from campaigns.chronicle.paging import Leaf, leaf_of
from campaigns.chronicle.revealing import set_audience
from campaigns.forms import AudienceForm
from campaigns.models import Member
from campaigns.schedule import is_of_an_earlier_evening
from campaigns.sessions.models import latest_started
from campaigns.ways import way_of
from characters.figures.retelling import Retelling
from characters.models import Character
from characters.stand_ins import as_told_to
from pages.forms import Form, posted
from pages.responses import form_page
from play.amending.keeping import why_dice_are_fixed
from play.amending.second_chances import offers_after
from play.awards.debriefs import DEBRIEF
from play.history.forms import TimelineFilter, UndoSpentForm
from play.petitions.reading import swayed_by
from play.rolling import rulings, telling
from play.rolling.contests import OPENED, REROLL, opener_of
from play.rolling.models import Roll
from play.rolling.publishing import ROLL
from play.scenes.models import MadeMove
from rules.words import quoted

VEILED = "It tells of something that is hidden, and reaches only those who know of that."


@for_members
def timeline(request: HttpRequest, member: Member) -> HttpResponse:
    form, leaf = TimelineFilter(request.GET, member), Leaf([], None, True, False)
    if form.is_valid():
        character, heading = form.cleaned_data["character"], form.cleaned_data["kind"]
        folds = heading in ("", "Scenes")
        entries = _timeline(member, folds, character, *kinds_under(heading))
        leaf = leaf_of(request, entries)
    return render(
        request,
        way_of(member.campaign.rules).template("history/timeline.html"),
        {"form": form, "leaf": leaf},
    )


def _timeline(
    member: Member, folds_stories: bool, character: Character | None, *kinds: str
) -> EntryQuerySet:
    entries = Entry.objects.visible_to(member).annotate(
        session_number=F("game_session__number"), session_title=F("game_session__title")
    )
    if folds_stories:
        entries = entries.filter(story=None)
    if character:
        entries = entries.filter(characters=character)
        if character.is_npc and not member.is_gm:
            # A line of a scene does not name someone who acted unseen, and nor may this filter.
            entries = entries.filter(Q(story=None) | Q(text__contains=character.name))
    return entries.filter(kind__in=kinds) if kinds else entries


@for_members
def entry(request: HttpRequest, member: Member, number: int) -> HttpResponse:
    shown = get_object_or_404(_numbered(member, number))
    if shown.kind == OPENED.key and not shown.undone:
        # Whoever waits on a contest's page is shown its result there.
        for kind in chain([ROLL.key], repeat(REROLL.key)):
            if not (later := [each for each in _effects(member, shown.pk) if each.kind == kind]):
                break
            shown = later[-1]
    shown = Retelling(member)(shown)
    sides = _sides(shown, member)
    waiting_for = _awaited(member, shown.pk) if shown.kind == OPENED.key else []
    cause, effects = _cause_of(shown, sides, member), _effects(member, shown.pk)
    context = {
        "entry": shown,
        "sides": sides,
        "heading": rulings.heading(shown, sides),
        "characters": _about(member, shown.pk),
        "waiting_for": waiting_for,
        "can_withdraw": bool(waiting_for) and opener_of(shown.contest).is_played_by(member),
        "cause": cause,
        "effects": effects,
        "swayed": sides and swayed_by(member, shown, cause, effects),
        "reversal": shown.undone and _numbered(member, shown.undone).first(),
        "can_undo": member.is_gm and not shown.undone and undoing.whole_of(shown).can_be_undone,
        "can_redo": member.is_gm and redoing.to_redo_for(shown).reversal_id,
    }
    return render(request, "history/entry.html", context)


def _numbered(member: Member, number: int) -> EntryQuerySet:
    found = Entry.objects.visible_to(member).to_read().filter(number=number)
    return found.select_related("game_session").defer(
        "game_session__recap", "game_session__search_text"
    )


def _cause_of(shown: Entry, sides: list[dict[str, Any]], member: Member) -> Entry | None:
    """The cause of a second chance is the roll that failed."""
    failures = [side["follows"] for side in sides if side["follows"]]
    ids = [shown.cause_id] if shown.cause_id else []
    if failures:
        ids += Roll.objects.filter(pk__in=failures).values_list("entry", flat=True)
    return Entry.objects.picked_for(member, ids).order_by("-number").first() if ids else None


def _effects(member: Member, entry: int) -> EntryQuerySet:
    followers = Roll.objects.filter(follows__entry=entry).values("entry")
    ids = Entry.objects.filter(cause=entry).values("pk").union(followers.order_by())
    return Entry.objects.picked_for(member, ids).to_read().reverse()


def _about(member: Member, entry: int) -> QuerySet[Character]:
    return (
        Character.objects.visible_to(member).filter(entries=entry).only("name", "owner", "campaign")
    )


def _awaited(member: Member, entry: int) -> QuerySet[Character]:
    awaited = Character.objects.visible_to(member).filter(contests_to_answer__opened_in=entry)
    return awaited.only("name", "campaign")


def _rolls(entry: int) -> QuerySet[Roll]:
    return Roll.objects.filter(entry=entry).select_related("ruling", "character__owner")


@for_gm
def undo(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    spending = undoing.spending_in_the_way(chosen, by=gm)
    is_filed_earlier = chosen.game_session != latest_started(gm.campaign)
    return form_page(
        request,
        (UndoSpentForm if spending else Form)(posted(request)),
        partial(undoing.undo, chosen, by=gm),
        title="Undo this?",
        intro=f"{quoted(undoing.whole_of(chosen).text)} It stays in the chronicle, struck through, "
        "and all that it caused is reversed.",
        button="Undo it",
        back=chosen.get_absolute_url(),
        template="history/undo.html",
        spending=spending,
        is_old=is_of_an_earlier_evening(chosen) or is_filed_earlier,
    )


@for_gm
def redo(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    whole = redoing.to_redo_for(chosen)
    made = MadeMove.objects.filter(entry=whole).first()
    scene = made.scene if made else None
    return form_page(
        request,
        Form(posted(request)),
        partial(redoing.redo, chosen, by=gm),
        title="Redo this?",
        button="Redo it",
        back=(scene or chosen).get_absolute_url(),
        then=lambda _: (scene or whole).get_absolute_url(),
        template="history/redo.html",
        whole=whole.as_read_by(gm),
        why_not=redoing.why_not_redone(whole),
        parts=[each.as_read_by(gm) for each in redoing.undone_with(whole)],
        is_debrief=whole.kind == DEBRIEF.key,
    )


@for_gm
def audience(request: HttpRequest, gm: Member, number: int) -> HttpResponse:
    chosen = get_object_or_404(Entry.objects.visible_to(gm), number=number)
    return form_page(
        request,
        AudienceForm(posted(request), gm, initial={"audience": chosen.meant_for}),
        partial(set_audience, chosen, by=gm),
        title="Reveal or hide",
        intro=f"{quoted(chosen.as_read_by(gm).text)} {VEILED if chosen.veils else ''}".strip(),
        button="Save",
        back=chosen.get_absolute_url(),
    )


def _sides(shown: Entry, member: Member) -> list[dict[str, Any]]:
    """Each roll as its entry shows it, or in full for a reader who may see its pool."""
    if "rolls" not in shown.data:
        return []
    sides = []
    for stored, roll in zip(shown.data["rolls"], _rolls(shown.pk), strict=True):
        roll.entry = shown
        if roll.character:
            roll.character.campaign = member.campaign
        if member.sees(roll.audience):
            stored = as_told_to(member, telling.as_read_by(member, roll), shown)
            stored["can_keep"] = member.plays and not why_dice_are_fixed(roll, member)
            stored["offers"] = offers_after(roll, member)
        overruled = rulings.ruling_on(roll, member)
        sides.append(stored | {"pk": roll.pk, "follows": roll.follows_id, "overruled": overruled})
    return sides
