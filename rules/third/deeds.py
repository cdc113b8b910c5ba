"""Glory, Infamy and Status in the debrief. The text gives reasons, and the table amounts."""

from collections.abc import Iterator
from functools import partial

from rules.awards import FIGHT_WON, PETITION_WON, AwardRules
from rules.consequences import Consequence
from rules.deed_edits import DeedEdit
from rules.deeds import Case, Deed, with_sign
from rules.house import HouseRule
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.tables import read_table
from rules.third.repute import fame
from rules.words import slug

GLORY_REASONS = read_table("rules.third", "glory_reasons")
MILITARY_RANKS = read_table("rules.third", "military_ranks")

_SUPERIOR = Question("superior", "The superior's Status Rank", 9, highest=10)
_AUTHORITY = Question(
    "authority", "Has authority over them", "yes", choices=(("yes", "Yes"), ("no", "No"))
)
_STATUS_LOST = Question("status_lost", "Status pips lost too", 0)
_GLORY_LOST = Question("glory_lost", "Glory pips lost too", 0)


def _rule_key(row: dict[str, str]) -> str:
    return f"glory_{slug(row['name']).replace('-', '_')}"


GLORY_AMOUNTS = tuple(
    HouseRule(
        _rule_key(row),
        row["name"],
        int(row["default_pips"]),
        group="Pips of Glory gained" if row["sign"] == "+" else "Pips of Glory lost",
        printed=False,
    )
    for row in GLORY_REASONS
)


def _fame(case: Case, pips: int, reason: str) -> Consequence:
    scale = fame(case.sheet)
    if scale == "infamy":
        # Only redemption takes the last of it.
        pips = max(pips, 1 - case.sheet.pips[scale])
    return Consequence("pips", scale, pips, reason)


def _glory(sign: int, usual: int, reason: str, case: Case) -> Iterator[Consequence]:
    yield _fame(case, case.signed(usual, sign), reason)


def _glory_deed(key: str, name: str, sign: int, usual: int, reason: str) -> Deed:
    price, how = partial(_glory, sign, usual, reason), with_sign(sign * usual)
    return Deed(
        key,
        name,
        "Glory",
        price,
        how,
        can_be_held=True,
        scale="glory",
        pips=(sign * usual,),
        is_default=True,
    )


def glory_deeds(house: Answers) -> Iterator[Deed]:
    for row in GLORY_REASONS:
        sign, usual = 1 if row["sign"] == "+" else -1, int(house[_rule_key(row)])
        yield _glory_deed(f"glory-{slug(row['name'])}", row["name"], sign, usual, row["reason"])
    # The text names only duels and war, so these are ours.
    yield _glory_deed(FIGHT_WON, "Winning a fight", 1, 1, "winning a fight")
    yield _glory_deed(PETITION_WON, "Winning a petition", 1, 3, "winning a petition")


class ThirdAwards(AwardRules):
    def price_own(self, edit: DeedEdit, case: Case) -> Iterator[Consequence]:
        """Like a printed Glory deed, one of the GM's own moves Infamy for the infamous."""
        for each in super().price_own(edit, case):
            yield _fame(case, each.amount, each.reason) if edit.scale == "glory" else each


def _disgrace(case: Case) -> Iterator[Consequence]:
    sheet, reason = case.sheet, "becoming infamous"
    if fame(sheet) == "infamy":
        raise Refusal(f"{sheet.name} is already infamous.")
    glory = sheet.pips["glory"]
    yield Consequence("pips", "infamy", max(abs(case.unless_overruled(glory)), 1), reason)
    if glory:
        yield Consequence("pips", "glory", -glory, reason)


def _redeem(case: Case) -> Iterator[Consequence]:
    sheet, reason = case.sheet, "a public redemption"
    if fame(sheet) != "infamy":
        raise Refusal(f"{sheet.name} has no Infamy to be redeemed from.")
    yield Consequence("pips", "infamy", -sheet.pips["infamy"], reason)
    yield Consequence("pips", "glory", case.unless_overruled(sheet.pips["infamy"]), reason)


def _by_a_superior(case: Case, pips: int, reason: str) -> Iterator[Consequence]:
    name = case.sheet.name
    if case.answers["authority"] != "yes":
        raise Refusal(f"Only someone with authority over {name} can change their Status.")
    theirs = case.other.pips["status"] if case.other else 10 * case.number("superior")
    if pips > 0 and theirs <= case.sheet.pips["status"]:
        raise Refusal(f"Only someone of higher Status than {name} can award Status.")
    yield Consequence("pips", "status", pips, reason)


def _status(sign: int, reason: str, case: Case) -> Iterator[Consequence]:
    return _by_a_superior(case, case.signed(1, sign), reason)


def _status_of(rank: dict[str, str]) -> int:
    return round(float(rank["status"]) * 10)


def _commission(rank: dict[str, str], case: Case) -> Iterator[Consequence]:
    rise = case.unless_listed(_status_of(rank)) - case.sheet.pips["status"]
    return _by_a_superior(
        case, rise if case.amount is None else case.amount, f"becoming {rank['position']}"
    )


def _shame(reason: str, case: Case) -> Iterator[Consequence]:
    yield Consequence("pips", "honor", case.signed(1, -1), reason)
    if status := int(case.answers.get(_STATUS_LOST.key, 0)):
        yield Consequence("pips", "status", -status, reason)
    if glory := int(case.answers.get(_GLORY_LOST.key, 0)):
        yield _fame(case, -glory, reason)


_order = partial(
    Deed,
    group="Status",
    questions=(_SUPERIOR, _AUTHORITY),
    about_other=(_SUPERIOR.key,),
    scale="status",
    is_default=True,
)
_lapse = partial(Deed, group="Status", how="-1 Honor", scale="honor", pips=(-1,), is_default=True)
_turn = partial(Deed, scale="infamy", has_fixed_price=True)

DEEDS = (
    _turn("infamy-fall", "Becoming infamous", "Infamy", _disgrace, "Glory turns into Infamy"),
    _turn("infamy-redemption", "Public redemption", "Infamy", _redeem, "Infamy turns into Glory"),
    _order(
        "status-awarded",
        "Status awarded",
        price=partial(_status, 1, "a promotion"),
        how="+1",
        pips=(1,),
        also_found_by="promotion",
    ),
    _order(
        "status-revoked",
        "Status revoked",
        price=partial(_status, -1, "a demotion"),
        how="-1",
        pips=(-1,),
        also_found_by="demotion retirement",
    ),
    *(
        _order(
            f"status-{slug(rank['position'])}",
            f"{rank['position']} ({rank['translation']})",
            price=partial(_commission, rank),
            how=f"Status {rank['status']}",
            pips=(_status_of(rank),),
            is_a_place=True,
            also_found_by="promotion military rank",
        )
        for rank in MILITARY_RANKS
    ),
    _lapse(
        "status-disobedience",
        "Disobeying a superior",
        price=partial(_shame, "disobeying a superior"),
        questions=(_STATUS_LOST,),
        also_found_by="disobedience",
    ),
    _lapse(
        "status-appeal",
        "A failed appeal",
        price=partial(_shame, "appealing a fair demotion"),
    ),
    _lapse(
        "status-refusal",
        "Refusing a post dishonorably",
        price=partial(_shame, "refusing a post"),
        questions=(_GLORY_LOST,),
        also_found_by="stepping down resignation",
    ),
)
