"""A reroll after the dice are seen. Like keeping other dice, it is a new entry beside the roll."""

from dataclasses import replace

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from play.amending.keeping import in_place_of, why_it_is_settled
from play.rolling.costs import pay, points_in
from play.rolling.models import Roll
from play.rolling.rolls import follow_up
from play.scenes import replaying
from play.scenes.models import Scene
from rules.dice.sources import DiceSource, TypedDice
from rules.rolling import rerolls
from rules.rolling.rolls import Plan, Reroll
from rules.rolling.secrets import HIS_PLAYER, THE_GM, as_known
from rules.scenes.shared.request import Request


def open_to(roll: Roll, member: Member) -> list[Reroll]:
    character = roll.character
    if not (roll.result.plan.rerolls and character and character.is_played_by(member)):
        return []
    if not character.is_active or why_it_is_settled(roll):
        return []
    if not (_can_be_replayed(roll, member) or stands_alone(roll, member)):
        return []
    character.campaign = member.campaign
    every = rerolls.open_after(member.campaign.rules, character.sheet, roll.result)
    return [each for each in every if member.is_gm or each.dice.secret != "gm"]


def foreseen(roll: Roll, reroll: Reroll, member: Member) -> Plan:
    known = THE_GM if member.is_gm else HIS_PLAYER
    return as_known(member.campaign.rules, _true_plan(roll, reroll, member), known)


def take(writer: Writer, roll: Roll, reroll: Reroll, faces: str, dice: DiceSource) -> Entry:
    """For a write that has asked `open_to`."""
    member, rules, character = writer.author, writer.campaign.rules, roll.character
    assert character
    source = TypedDice(faces, foreseen(roll, reroll, member).pool) if faces else dice
    fallen = source.roll(_true_plan(roll, reroll, member).pool)
    throw = rerolls.SecondThrow(reroll.key, roll.result.dice, fallen, source.by_hand)
    if _can_be_replayed(roll, member):
        return replaying.reroll_in_scene(writer, roll, throw)
    stands = rules.rolls.judged(rerolls.after(rules, character.sheet, roll.result, reroll, throw))
    price = replace(stands.plan, costs=reroll.costs)
    preface = f"{rerolls.in_words(roll.who, reroll, stands)} "
    entry = in_place_of(writer, roll, stands, preface, **points_in(price, character))
    pay(writer, character, price, entry)
    if (attempt := stands.plan.attempt) and stands.verdict and not attempt.contested:
        with writer.because_of(entry):
            aftermath = rules.aftermath(character.sheet, attempt, stands.verdict)
            follow_up(writer, character, aftermath, None, entry.audience)
    return entry


def _true_plan(roll: Roll, reroll: Reroll, member: Member) -> Plan:
    assert roll.character
    rules = member.campaign.rules
    return rerolls.second_plan(rules, roll.character.sheet, roll.result.plan, reroll)


def _can_be_replayed(roll: Roll, member: Member) -> bool:
    return bool(roll.entry and roll.entry.story_id) and not replaying.why_it_stands(roll, member)


def stands_alone(roll: Roll, member: Member) -> bool:
    """It is his latest roll, and no scene has played out what it led to."""
    assert roll.entry
    asked = Scene.objects.filter(opened_in=roll.entry.story_id, kind_key=Request.key)
    if roll.entry.story_id and not asked.exists():
        return False
    return roll.is_the_latest_known_to(member)
