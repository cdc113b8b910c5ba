"""What a ruleset offers after a failed roll. The failure stays, and the new roll follows it."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from campaigns.chronicle.models import Entry
from campaigns.chronicle.undoing import is_undone
from campaigns.models import Member
from campaigns.sessions.models import latest_started
from characters.writing import changing
from play.amending import rerolls
from play.rolling import panel
from play.rolling.aiming import as_shown_to
from play.rolling.models import Roll
from play.rolling.publishing import ROLL
from play.rolling.rolls import resolve, throw
from rules.dice.pools import Pool
from rules.dice.sources import SECURE_DICE, DiceSource
from rules.refusal import Refusal
from rules.rolling.planning import without_illegal_boosts
from rules.rolling.rolls import Attempt, Reroll
from rules.rolling.second_chances import SecondChance, to_overtake


@dataclass(frozen=True)
class ChanceOffer:
    chance: SecondChance
    pool: Pool
    odds: str
    # It is the same roll thrown again, and so takes the place of the first.
    reroll: Reroll | None = None

    def __str__(self) -> str:
        return " · ".join(filter(None, (self.chance.label, str(self.pool), self.odds)))


def offers_after(roll: Roll, member: Member) -> list[ChanceOffer]:
    return [*_rerolls_of(roll, member), *_tries_after(roll, member)]


def _rerolls_of(roll: Roll, member: Member) -> Iterator[ChanceOffer]:
    for each in rerolls.open_to(roll, member):
        try:
            plan = rerolls.foreseen(roll, each, member)
        except Refusal:
            continue
        if not plan.pool.is_empty:
            chance = SecondChance(
                each.key, each.dice.source, "Throw again", Attempt(""), each.terms
            )
            yield ChanceOffer(chance, plan.pool, "", each)


def _tries_after(roll: Roll, member: Member) -> list[ChanceOffer]:
    character, result = roll.character, roll.result
    attempt, rules = result.plan.attempt, member.campaign.rules
    if not (character and attempt and result.verdict) or result.verdict.success:
        return []
    if not (character.is_played_by(member) and character.is_active and _is_open(roll, member)):
        return []
    to_beat = ""
    if attempt.contested:
        rivals = Roll.objects.filter(entry=roll.entry).exclude(pk=roll.pk)
        best = max(rival.result.total for rival in rivals)
        attempt, to_beat = to_overtake(attempt, best), f" The {best} against you stands."
    character.campaign = member.campaign
    sheet, offers = character.sheet_known_to(member), []
    for chance in rules.second_chances(sheet, attempt):
        legal = without_illegal_boosts(rules, sheet, chance.attempt)
        try:
            plan = rules.plan(sheet, as_shown_to(member, legal))
        except Refusal:
            continue
        if plan.pool.is_empty:
            continue
        offered = replace(chance, attempt=legal, terms=chance.terms + to_beat)
        offers.append(ChanceOffer(offered, plan.pool, panel.outlook(rules, plan)["chance"]))
    return offers


def offers_a_second_chance(member: Member, entry: Entry) -> bool:
    """Whether the entry offers one to a character whom this member plays now."""
    own = Roll.objects.filter(entry=entry, character__owner=member)
    return any(offers_after(roll, member) for roll in own)


def take_chance(
    roll: Roll, key: str, *, by: Member, faces: str = "", dice: DiceSource = SECURE_DICE
) -> Entry:
    assert roll.character
    with changing(roll.character, by) as writer:
        roll.refresh_from_db(fields=["ruling"])
        offer = next((each for each in offers_after(roll, by) if each.chance.key == key), None)
        if not offer or not roll.entry:
            raise Refusal("That second chance is no longer open.")
        if offer.reroll:
            return rerolls.take(writer, roll, offer.reroll, faces, dice)
        again = throw(writer, roll.character, offer.chance.attempt, dice, faces=faces)
        again.follows = roll
        with writer.because_of(roll.entry.story):
            return resolve(writer, again, offer.chance.attempt, roll.entry.audience)


def _is_open(roll: Roll, member: Member) -> bool:
    """A second chance lasts until the character rolls again, or the game session changes."""
    entry = roll.entry
    if not entry or roll.ruling_id or is_undone(entry):
        return False
    is_tonight = entry.game_session == latest_started(member.campaign)
    return is_tonight and rerolls.stands_alone(roll, member)


def _taken_after(entry: Entry) -> Iterable[Entry]:
    return Entry.objects.filter(rolls__follows__entry=entry, reversal=None)


def _repeating(entry: Entry) -> Iterable[Entry]:
    return [*_taken_after(entry), *Entry.objects.filter(overruled__entry=entry)]


ROLL.spender, ROLL.echoes = _taken_after, _repeating
