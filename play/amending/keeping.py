"""A roll is never edited. Keeping other dice is a new entry beside it."""

from collections.abc import Sequence
from typing import Any

from django.db.models import Q

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.schedule import is_of_an_earlier_evening
from characters.sheet.editing import EDIT
from play.rolling.contests import REROLL, decided, judged
from play.rolling.models import Roll
from play.rolling.publishing import publish
from play.rolling.rolls import LEARNED, follow_up
from play.scenes import replaying
from play.stored import pack
from play.tray.jots import JOTTED
from rules.refusal import Refusal
from rules.rolling.rolls import Result

OUTCOMES = (LEARNED.key, JOTTED.key, REROLL.key, EDIT.key)


def why_dice_are_fixed(roll: Roll, member: Member) -> str:
    """Empty while this member may still keep other dice."""
    in_scene = roll.entry and roll.entry.story_id
    is_roller = member.is_gm if in_scene else roll.roller_id == member.pk
    own = roll.character.is_played_by(member) if roll.character else is_roller
    if not own or not roll.entry:
        return "Only the one who rolled can keep other dice."
    if len(roll.result.kept) == len(roll.result.dice):
        return "This roll keeps all of its dice."
    if why := why_it_is_settled(roll):
        return why
    if roll.follows_id:
        return "On a second chance, the highest dice are kept."
    return replaying.why_it_stands(roll, member) if in_scene else ""


def why_it_is_settled(roll: Roll) -> str:
    """Empty while nothing rests on the dice as they fell."""
    assert roll.entry
    # Read afresh, since the roll in hand may have been loaded before the lock was taken.
    related = Roll.objects.filter(Q(entry=roll.entry) | Q(replaces=roll) | Q(follows=roll))
    rows = list(related.values("entry", "entry__reversal", "ruling", "replaces", "follows"))
    sides = [row for row in rows if row["entry"] == roll.entry_id]
    if any(side["entry__reversal"] for side in sides):
        return "This roll was undone."
    if roll.chose_dice or any(row["replaces"] == roll.pk for row in rows):
        return "The dice of this roll have already been chosen."
    was_retried = any(row["follows"] == roll.pk and not row["entry__reversal"] for row in rows)
    if was_retried or Entry.objects.filter(cause=roll.entry, kind__in=OUTCOMES).exists():
        return "Something has already come of this roll."
    if any(side["ruling"] for side in sides):
        return "The GM has ruled on this roll."
    if is_of_an_earlier_evening(roll.entry):
        return "That roll belongs to an earlier game session."
    return ""


def keep_dice(roll: Roll, places: Sequence[int], *, by: Member) -> Entry:
    with writing(by) as writer:
        by.must_play()
        if why := why_dice_are_fixed(roll, by):
            raise Refusal(why)
        assert roll.entry
        if set(places) == set(roll.result.kept):
            raise Refusal("Those are the dice that are already kept.")
        if roll.entry.story_id:
            return replaying.keep_in_scene(writer, roll, places)
        kept = writer.campaign.rules.rolls.judged(roll.result.keeping(places))
        preface = f"{roll.who} kept other dice, in place of a total of {roll.result.total}. "
        return in_place_of(writer, roll, kept, preface)


def in_place_of(writer: Writer, roll: Roll, result: Result, preface: str, **data: Any) -> Entry:
    """Show the roll again with that result, beside any other sides of its contest."""
    assert roll.entry
    rules, sides = writer.campaign.rules, list(roll.entry.rolls.all())
    for side in sides:
        if side.pk == roll.pk:
            side.result, side.chose_dice, side.packed_result = result, True, pack(result)
        side.replaces_id, side.pk, side._state.adding = side.pk, None, True
    with writer.because_of(roll.entry):
        rejudged = judged(rules, sides) if len(sides) > 1 else sides
        audience = roll.entry.audience
        entry = publish(
            writer, rejudged, audience, preface, supersedes=roll.entry, rekept=True, **data
        )
        _follow_up_against_a_pool(writer, entry, rejudged)
        return decided(writer, entry, rejudged)


def _follow_up_against_a_pool(writer: Writer, entry: Entry, sides: Sequence[Roll]) -> None:
    own, force = sides[0], sides[-1]
    if own.character and not force.character and (attempt := own.result.plan.attempt):
        own.character.campaign = writer.campaign
        aftermath = writer.campaign.rules.rolls.aftermath_against(
            own.character.sheet, attempt, own.result, force.result
        )
        with writer.because_of(entry):
            follow_up(writer, own.character, aftermath, None, entry.audience)
