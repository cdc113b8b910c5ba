"""Paying for the boosts of a roll, and refunding them when it is undone."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from characters.favors import ledger as favors
from characters.models import Character
from characters.pips.adjusting import award_pips
from characters.sheet.conditions import change_condition
from characters.sheet.lasting import change_lasting
from characters.sheet.points import note_secret_payments, refund_points, take_points
from play.rolling.rulings import take_back_rulings
from rules.boosts import Cost
from rules.rolling.rolls import Plan


def points_in(plan: Plan, character: Character) -> dict[str, Any]:
    """What an entry must store for `give_back` to refund its points."""
    points = points_among(plan.costs)
    return {"points": points, "payer": character.pk} if points else {}


def points_among(costs: Sequence[Cost]) -> dict[str, int]:
    points: Counter[str] = Counter()
    for cost in costs:
        if cost.kind == "points":
            points[cost.key] += cost.amount
    return dict(points)


def pay(writer: Writer, character: Character, plan: Plan, entry: Entry) -> None:
    with writer.because_of(entry):
        pay_costs(writer, character, plan.costs, entry.audience)
    if entry.secrecy:
        note_secret_payments([entry])
        character.refresh_from_db(fields=["spent"])


def pay_costs(writer: Writer, character: Character, costs: Sequence[Cost], audience: str) -> None:
    for cost in costs:
        if cost.is_tally or (cost.kind == "points" and cost.amount < 0):
            character.spent[cost.key] = max(character.spent.get(cost.key, 0) + cost.amount, 0)
            character.save(update_fields=["spent"])
        elif cost.kind == "points":
            take_points(character, cost.key, cost.amount)
        elif cost.kind == "pips":
            award_pips(writer, character, cost.key, cost.amount, cost.reason, audience)
        elif cost.kind == "condition":
            left = max(character.conditions.get(cost.key, 0) - cost.amount, 0)
            change_condition(writer, character, cost.key, left, audience)
        elif cost.kind == "lasting":
            change_lasting(writer, character, cost.key, None, audience, "used on a roll")
        else:
            held = character.obligations.get(pk=int(cost.key))
            use = favors.record_end if cost.kind == "spend" else favors.record_use
            use(writer, held, audience)


def give_back(entry: Entry, writer: Writer, outcome: str = "") -> None:
    take_back_rulings(writer, entry.rolls.all())
    characters = list(entry.characters.all())
    for character in characters:
        if character.pk == entry.data.get("payer"):
            refund_points(entry, writer, character)
    writer.reverse(entry, outcome, about=characters)
