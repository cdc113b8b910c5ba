"""Making a roll: the boosts are paid for and the dice fall in one transaction."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from campaigns.audiences import EVERYONE, narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page, writing
from campaigns.models import Member
from characters.models import Character
from characters.pips.ledger import move_pips
from characters.points import refund_points, take_points
from characters.writing import changing
from play.rolling import telling
from play.rolling.models import Roll
from play.stored import pack
from rules.dice.expression import Expression
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.rolls import Attempt, Plan, Result

ROLL = Kind("roll", "Rolls", indivisible=True)


def make_roll(
    character: Character,
    attempt: Attempt,
    *,
    by: Member,
    dice: DiceSource = SECURE_DICE,
    audience: str = EVERYONE,
) -> Entry:
    with changing(character, by) as page:
        roll = throw(page, character, attempt, dice)
        plan = roll.result.plan
        entry = publish(page, [roll], audience, **points_in(plan, character))
        pay(page, character, plan, entry)
        return entry


def roll_expression(
    typed: Expression,
    *,
    by: Member,
    character: Character | None = None,
    label: str = "",
    called_raises: int = 0,
    dice: DiceSource = SECURE_DICE,
    audience: str = EVERYONE,
) -> Entry:
    with changing(character, by) if character else writing(by) as page:
        by.must_play()
        if character:
            character.must_be_active()
        rules = page.campaign.rules
        plan = rules.plan_expression(typed, called_raises, character.sheet if character else None)
        plan = replace(plan, label=f"{plan.pool} for {label}" if label else str(plan.pool))
        roll = unsaved_roll(page, rules.roll(plan, dice), character)
        return publish(page, [roll], audience)


def throw(page: Page, character: Character, attempt: Attempt, dice: DiceSource) -> Roll:
    character.must_be_active()
    rules = page.campaign.rules
    return unsaved_roll(page, rules.roll(rules.plan(character.sheet, attempt), dice), character)


def unsaved_roll(page: Page, result: Result, character: Character | None, who: str = "") -> Roll:
    return Roll(
        campaign=page.campaign,
        character=character,
        roller=page.author,
        who=who or str(character or page.author),
        audience=character.numbers_audience if character else EVERYONE,
        packed_result=pack(result),
    )


def publish(
    page: Page, rolls: Sequence[Roll], audience: str, preface: str = "", **data: Any
) -> Entry:
    rules = page.campaign.rules
    characters = [roll.character for roll in rolls if roll.character]
    entry = page.add(
        ROLL,
        preface + telling.in_words(rules, rolls),
        audience=narrowest(audience, *(character.audience for character in characters)),
        about=characters,
        rolls=telling.for_entry(rules, rolls),
        **data,
    )
    for roll in rolls:
        roll.entry = entry
        roll.save()
    return entry


def points_in(plan: Plan, character: Character) -> dict[str, Any]:
    """What an entry must store for `give_back` to refund its points."""
    points: Counter[str] = Counter()
    for cost in plan.costs:
        if cost.kind == "points":
            points[cost.key] += cost.amount
    return {"points": dict(points), "payer": character.pk} if points else {}


def pay(page: Page, character: Character, plan: Plan, entry: Entry) -> None:
    with page.because_of(entry):
        for cost in plan.costs:
            if cost.kind == "points":
                take_points(character, cost.key, cost.amount)
            else:
                move_pips(page, character, cost.key, cost.amount, cost.reason, entry.audience)


@ROLL.undone_by
def give_back(entry: Entry, page: Page) -> None:
    characters = list(entry.characters.all())
    for character in characters:
        if character.pk == entry.data.get("payer"):
            refund_points(entry, page, character)
    page.reverse(entry, about=characters)
