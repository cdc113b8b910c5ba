"""Writing dice that have fallen to the chronicle, for a roll, a contest or a move in a scene."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaigns.audiences import EVERYONE, narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from characters.models import Character
from characters.sheet.points import note_secret_payments, spend_again
from play.rolling import telling
from play.rolling.costs import give_back
from play.rolling.models import Roll
from play.stored import pack
from rules.rolling.rolls import Plan, Result

ROLL = Kind(
    "roll",
    "Rolls",
    indivisible=True,
    undoer=give_back,
    redoer=spend_again,
    when_reshared=note_secret_payments,
)


def unsaved_roll(
    writer: Writer, result: Result, character: Character | None, who: str = ""
) -> Roll:
    return Roll(
        campaign=writer.campaign,
        character=character,
        roller=writer.author,
        who=who or str(character or writer.author),
        audience=_who_may_see_the_pool(result.plan, character),
        packed_result=pack(result),
    )


def _who_may_see_the_pool(plan: Plan, character: Character | None) -> str:
    if not character:
        return EVERYONE
    return narrowest(character.numbers_audience, *map(character.audience_of_rating, plan.shows))


def publish(
    writer: Writer,
    rolls: Sequence[Roll],
    audience: str,
    preface: str = "",
    *,
    kind: Kind = ROLL,
    has_stand_ins: bool = False,
    **data: Any,
) -> Entry:
    """A secret character's roll is as secret as he is, unless it `has_stand_ins` for names."""
    rules = writer.campaign.rules
    characters = [roll.character for roll in rolls if roll.character]
    named = [] if has_stand_ins else characters
    failed = (roll.character for roll in rolls if _has_a_second_chance(writer, roll))
    if any(failed):
        data["has_second_chance"] = True
    if any(roll.result.plan.rerolls for roll in rolls):
        data["has_reroll"] = True
    entry = writer.add(
        kind,
        preface + telling.in_words(rules, rolls),
        audience=narrowest(audience, *(each.audience for each in named)),
        about=characters,
        rolls=telling.for_entry(rules, rolls),
        **data,
    )
    for roll in rolls:
        roll.entry = entry
        roll.save()
    return entry


def _has_a_second_chance(writer: Writer, roll: Roll) -> bool:
    attempt, verdict = roll.result.plan.attempt, roll.result.verdict
    if not (roll.character and attempt and verdict) or verdict.success:
        return False
    alone = replace(attempt, contested=False)
    return bool(writer.campaign.rules.second_chances(roll.character.sheet, alone))
