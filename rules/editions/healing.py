from collections.abc import Iterator, Sequence

from rules.acts import Change
from rules.boosts import Cost
from rules.consequences import Consequence, sleeping
from rules.deeds import Case, Deed
from rules.editions import spells
from rules.editions.sheets import EditionSheets
from rules.editions.switches import NIGHTLY_HEALING
from rules.effects.durations import A_DAY, A_NIGHT
from rules.questions import Question
from rules.sheets.sheet import Sheet
from rules.words import counted, listed

REST = "heal-nights"


def rest(sheets: EditionSheets, *passing: str) -> Deed:
    def heal(case: Case) -> Iterator[Consequence]:
        sheet = case.sheet
        stamina = sheets.effects.bearer(sheet).number("stamina") or 0
        more = sheets.effects.figure(sheet, NIGHTLY_HEALING)
        nightly = max(2 * stamina + sheets.insight_rank(sheet) + more, 0)
        healed = abs(case.unless_overruled(nightly * case.number("nights")))
        yield Consequence("track", "wounds", -min(healed, sheet.tracks["wounds"]), "time to heal")
        for key in passing:
            if case.number("nights") and sheet.conditions.get(key):
                yield Consequence("condition", key, 0, "rest")
        if nights := case.number("nights"):
            yield from sleeping(sheet, A_NIGHT + (nights - 1) * A_DAY)

    how = "Twice Stamina, and Insight Rank, each night"
    nights = Question("nights", "Nights", 1, highest=365)
    return Deed(
        REST, "Healing by the night", "Recovery", heal, how, (nights,), comes_with_time=True
    )


def after_nights(deed: Deed, sheet: Sheet, nights: int, void: int) -> Change:
    """The night's healing, every spell slot, and so many Void Points."""
    healed = deed.price(Case(sheet, {"nights": nights}))
    points = (Cost("points", "void", -void),) if void else ()
    # The calendar knows the very hours that pass, and runs down what is in force by those.
    consequences = tuple(each for each in healed if each.kind != "lasting")
    return Change((*points, *spells.refilled(sheet)), consequences)


def regained(void: Sequence[Cost], slots: Sequence[Cost]) -> str:
    """The end of a sentence about a rest."""
    gains = [
        counted(-sum(cost.amount for cost in costs), name)
        for costs, name in ((void, "Void Point"), (slots, "spell slot"))
        if costs
    ]
    return f" and regained {listed(gains)}" if gains else ""
