"""Status, Infamy, and what one samurai can learn or spread about another."""

from collections.abc import Iterator
from functools import partial

from rules.awards import awards_of
from rules.consequences import Aftermath, Consequence, after
from rules.deeds import Case, Deed
from rules.dice.pools import Modifier
from rules.earth.standing import glory
from rules.questions import Answers
from rules.rolling.rolls import Attempt, NamedRoll, Verdict
from rules.sheets.part import HasSheets
from rules.sheets.samurai import HONOR_RANKS
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of
from rules.tables import read_table
from rules.words import slug

POSITIONS = read_table("rules.earth", "status_positions")

SENSE = NamedRoll(
    "Sense Honor", Attempt("awareness", "Lore: Bushido", purpose="sense"), needs_target=True
)
RECOGNIZE = NamedRoll(
    "Recognize someone",
    Attempt("intelligence", "Lore: Heraldry", purpose="recognize"),
    needs_target=True,
)
GOSSIP = NamedRoll("Spread gossip", Attempt("awareness", "Courtier", purpose="gossip"))
MEND = NamedRoll("Live down Infamy", Attempt("awareness", "Sincerity", purpose="mend"))


def set_tn(attempt: Attempt) -> int | None:
    other = attempt.target.sheet if attempt.target else None
    if attempt.purpose == "recognize" and other:
        return max(50 - 5 * (glory.rank(other, "glory") + glory.rank(other, "infamy")), 0)
    return 30 if attempt.purpose == "sense" else None


def aftermath(rules: HasSheets, attempt: Attempt, verdict: Verdict) -> Aftermath:
    other, raises = attempt.target.sheet if attempt.target else None, (("raises", verdict.raises),)
    if not verdict.success:
        return Aftermath()
    if attempt.purpose == "sense" and other:
        feigned = effects_of(rules).figure(other, "apparent_honor")
        seeming = min(max(glory.rank(other, "honor") + feigned, 0), 5)
        return Aftermath(f"{other.name} bears Honor Rank {seeming}: {HONOR_RANKS[seeming]}.")
    if attempt.purpose == "recognize" and other:
        fame = f"Glory Rank {glory.rank(other, 'glory')}, Infamy Rank {glory.rank(other, 'infamy')}"
        return Aftermath(f"This is {other.name}, known by repute: {fame}.")
    if attempt.purpose in ("gossip", "mend") and awards_of(rules).is_offered(
        f"infamy-{attempt.purpose}"
    ):
        on_target = attempt.purpose == "gossip" and other is not None
        return Aftermath(
            deed=f"infamy-{attempt.purpose}", answers=raises, falls_on_target=on_target
        )
    return Aftermath()


def price_of_infamy(house: Answers, sheet: Sheet, attempt: Attempt) -> Iterator[Modifier]:
    """What Infamy costs on a Social roll: a higher TN, or a lower total in a contest."""
    infamy = glory.rank(sheet, "infamy")
    if price := infamy * int(house["infamy_tn"]):
        source = f"Infamy Rank {infamy}"
        yield Modifier(source, bonus=-price) if attempt.contested else Modifier(source, tn=price)


def warnings(house: Answers, sheet: Sheet) -> Iterator[str]:
    infamy = glory.rank(sheet, "infamy")
    repute = glory.rank(sheet, "glory") + int(sheet.pips["status"] / 10)
    if house["infamy_warning"] and infamy > max(repute, 0):
        yield f"{sheet.name}'s Infamy Rank passes Glory and Status together: sanctions may follow."
    if 0 < int(house["infamy_limit"]) < infamy:
        yield f"{sheet.name}'s Infamy is past your limit of Rank {house['infamy_limit']}."


def _status_of(position: dict[str, str]) -> int:
    return round(float(position["status"]) * 10)


def _appoint(rules: HasSheets, position: dict[str, str], case: Case) -> Iterator[Consequence]:
    now = case.sheet.pips["status"]
    rise = case.unless_listed(_status_of(position)) - now if case.amount is None else case.amount
    appointment = Consequence("pips", "status", rise, f"a new station, {position['name']}")
    yield appointment
    if rise > 0 and now + rise >= 10:
        risen = after(rules.scales, case.sheet, appointment)
        yield from awards_of(rules).priced(glory.PROMOTION, Case(risen, {}))


def _rumor(sign: int, reason: str, case: Case) -> Iterator[Consequence]:
    raises = int(case.answers.get(glory.RAISES.key, 0))
    yield Consequence("pips", "infamy", case.unless_overruled(sign * (1 + raises)), reason)


def _notoriety(case: Case) -> Iterator[Consequence]:
    yield Consequence("pips", "infamy", case.unless_overruled(1), "a fearsome deed")


DEEDS = (
    Deed(
        "infamy-deed",
        "A fearsome or disgraceful deed",
        "Infamy",
        _notoriety,
        "+1 or more",
        scale="infamy",
        pips=(1,),
        can_be_held=True,
    ),
    Deed(
        "infamy-gossip",
        "Gossip",
        "Infamy",
        partial(_rumor, 1, "what the gossips say"),
        "+1, and 1 more for each Raise on Courtier",
        (glory.RAISES,),
        scale="infamy",
        can_be_held=True,
    ),
    Deed(
        "infamy-mend",
        "Living down a bad name",
        "Infamy",
        partial(_rumor, -1, "living down a bad name"),
        "-1, and 1 more for each Raise on Sincerity",
        (glory.RAISES,),
        scale="infamy",
    ),
)


def positions(rules: HasSheets) -> Iterator[Deed]:
    for row in POSITIONS:
        yield Deed(
            f"status-{slug(row['name'])}",
            row["name"],
            "Status",
            partial(_appoint, rules, row),
            row["status"],
            can_be_held=True,
            also_found_by="promotion position",
            scale="status",
            pips=(_status_of(row),),
            is_a_place=True,
        )
