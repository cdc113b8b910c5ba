"""How a GM's own deeds and prices follow the rules of Honor and Glory."""

from collections.abc import Iterator
from dataclasses import replace

from rules.awards import AwardRules, as_a_reason
from rules.consequences import Consequence
from rules.deed_edits import DeedEdit
from rules.deeds import Case, Deed
from rules.earth.standing import glory, honor
from rules.ruleset import Ruleset


class EarthAwards(AwardRules):
    def __init__(self, rules: Ruleset) -> None:
        super().__init__(rules)
        self.rules = rules

    def price_own(self, edit: DeedEdit, case: Case) -> Iterator[Consequence]:
        pips, reason = case.unless_overruled(0), as_a_reason(edit.name)
        if edit.scale == "honor":
            yield from honor.change(self.rules, case, pips, reason)
        elif edit.scale == "glory" and case.amount is None:
            yield glory.change(case.sheet, pips, reason)
        else:
            yield from super().price_own(edit, case)

    def asking_what_it_needs(self, deed: Deed) -> Deed:
        """Off the Honor table, every question is for the formula that her pips have replaced."""
        questions = honor.questions(deed.pips) if deed.scale == "honor" else ()
        return replace(deed, questions=questions, about_other=())
