from collections.abc import Iterator, Set

from rules.boosts import Boost
from rules.dice.pools import Modifier, Pool, trade_for_bonus
from rules.editions import attempts
from rules.editions.edition import Edition
from rules.editions.rolls import EditionRolls
from rules.fourth import rolling
from rules.fourth.switches import FEAR, GRAPPLE, RECOVERY, VOID_ON_DAMAGE
from rules.rolling.rolls import Attempt, Circumstance
from rules.sheets.sheet import Sheet


class FourthRolls(EditionRolls):
    rules: Edition

    raises_buy_nothing = frozenset({"focus", FEAR, GRAPPLE, RECOVERY})

    def emphasis(self, sheet: Sheet, attempt: Attempt, name: str) -> Modifier:
        return Modifier(f"Emphasis: {name}", rerolls_ones=True)

    def void_boosts(self, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
        return rolling.void_boosts(self.rules, sheet, attempt)

    def own_modifiers(self, sheet: Sheet, attempt: Attempt, kinds: Set[str]) -> Iterator[Modifier]:
        return rolling.modifiers(self.rules, sheet, attempt, kinds)

    def circumstances(self, sheet: Sheet, attempt: Attempt) -> tuple[Circumstance, ...]:
        return *super().circumstances(sheet, attempt), *rolling.circumstances(
            self.rules, sheet, attempt
        )

    def takes_void(self, sheet: Sheet, attempt: Attempt) -> bool:
        return super().takes_void(sheet, attempt) or rolling.has_switch(
            self.rules, sheet, attempt, VOID_ON_DAMAGE.key
        )

    def feels_wounds(self, attempt: Attempt) -> bool:
        return attempt.purpose != attempts.INITIATIVE

    def cap_dice(self, pool: Pool) -> Pool:
        return trade_for_bonus(pool)
