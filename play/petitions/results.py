"""What each roll to sway has come to, after rerolls, other dice, second chances and rulings."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from django.db.models import Q

from campaigns.models import Member
from play.rolling.models import Roll
from play.stored import unpack
from rules.petitions import Outcome
from rules.rolling.rolls import Verdict

Row = dict[str, Any]
_COLUMNS = (
    *("pk", "replaces", "follows", "packed_result__verdict"),
    *("entry__audience", "ruling__audience", "ruling__data"),
)


class Results:
    """It takes one query, however many rolls there are."""

    def __init__(self, member: Member, first_rolls: Sequence[int]) -> None:
        amends = Q(replaces__gte=min(first_rolls, default=0))
        amends |= Q(follows__gte=min(first_rolls, default=0))
        rolls = Roll.objects.filter(
            Q(pk__in=first_rolls) | amends, campaign=member.campaign_id, entry__reversal=None
        )
        self.rolls: dict[int, Row] = {}
        self.after: dict[int, list[Row]] = defaultdict(list)
        for row in rolls.values(*_COLUMNS) if first_rolls else ():
            self.rolls[row["pk"]] = row
            self.after[row["replaces"] or row["follows"]].append(row)

    def known_to(self, reader: Member, first_roll: int) -> list[Outcome]:
        """Empty if he does not know of the roll at all."""
        first = self.rolls.get(first_roll)
        is_known = first and reader.sees(first["entry__audience"])
        return list(self._standing(reader, first)) if first and is_known else []

    def _standing(self, reader: Member, roll: Row) -> Iterator[Outcome]:
        later = [each for each in self.after[roll["pk"]] if reader.sees(each["entry__audience"])]
        if not any(each["replaces"] for each in later):
            yield _outcome(reader, roll)
        for each in later:
            yield from self._standing(reader, each)


def _outcome(reader: Member, roll: Row) -> Outcome:
    if (ruled := roll["ruling__data"]) and reader.sees(roll["ruling__audience"]):
        return Outcome(ruled["success"], ruled["raises"])
    if not (packed := roll["packed_result__verdict"]):
        return Outcome(False)
    verdict = unpack(Verdict, packed)
    return Outcome(verdict.success, verdict.raises)
