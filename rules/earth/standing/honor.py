"""The table of Honor acts."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.awards import awards_of
from rules.consequences import Consequence
from rules.deeds import Case, Deed, row_in_words
from rules.earth.keys import SHAMELESS
from rules.earth.standing import glory
from rules.questions import Question
from rules.sheets.part import HasSheets
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of
from rules.tables import read_table
from rules.words import lowered, slug

ACTS = {
    row["name"]: tuple(int(row[str(rank)]) for rank in range(6))
    for row in read_table("rules.earth", "honor_acts")
}
BREACHES = {
    f"{size.title()} breach of etiquette": size for size in ("minor", "major", "blasphemous")
}
MINOR_BREACH, MAJOR_BREACH = "Minor breach of etiquette", "Major breach of etiquette"
LOW_SKILL = "Using a Low Skill"
IN_PUBLIC = Question("public", "It was done in public, so it costs Glory too", False)


def act(rules: HasSheets, sheet: Sheet, name: str, *, public: bool = False) -> list[Consequence]:
    """What a printed act brings at this table, which may have changed or hidden it."""
    return awards_of(rules).priced(_key(name), Case(sheet, {IN_PUBLIC.key: public}))


def change(
    rules: HasSheets, case: Case, pips: int, reason: str, breach: str = ""
) -> Iterator[Consequence]:
    yield Consequence("pips", "honor", pips, reason)
    if case.answers.get(IN_PUBLIC.key) and (breach or pips < 0):
        # A breach has its own price in Glory, and is not charged again as Personal Dishonor.
        source = glory.BREACH if breach else glory.DISHONOR
        seen = Case(case.sheet, {"size": breach, "lost": -pips})
        for each in awards_of(rules).priced(source, seen):
            yield replace(each, reason=f"{reason} in public")


def questions(pips: Sequence[int]) -> tuple[Question, ...]:
    return (IN_PUBLIC,) if min(pips) < 0 else ()


def _key(name: str) -> str:
    return f"honor-{slug(name)}"


def _price(rules: HasSheets, name: str, case: Case) -> Iterator[Consequence]:
    pips = case.unless_overruled(ACTS[name][case.sheet.pips["honor"] // 10])
    if name == LOW_SKILL and case.amount is None:
        pips = 0 if effects_of(rules).switched(case.sheet, SHAMELESS) else pips
    reason = f"a {lowered(name)}" if name in BREACHES else lowered(name)
    return change(rules, case, pips, reason, BREACHES.get(name, ""))


def deeds(rules: HasSheets) -> Iterator[Deed]:
    for name, pips in ACTS.items():
        yield Deed(
            _key(name),
            name,
            "Honor",
            partial(_price, rules, name),
            how=row_in_words(pips),
            questions=questions(pips),
            also_found_by="lie" if name.startswith("Lying") else "",
            scale="honor",
            pips=pips,
        )
