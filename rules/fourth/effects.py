from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cached_property

from rules.editions import stat_blocks
from rules.editions import switches as shared
from rules.editions.effects import EditionEffects, stance_switch
from rules.editions.states import GRAPPLED, MOUNTED, PRONE
from rules.effects import asking, lexicon
from rules.effects.bearers import Bearer, Footing, Moment
from rules.effects.lexicon import Fact, Figure, SwitchKind
from rules.effects.on_a_roll import Rolling
from rules.fourth import sorts
from rules.fourth import switches as own
from rules.fourth.catalogue.packs.added import skill_sorts
from rules.fourth.conditions import AFRAID, FASTING, HIGHER
from rules.fourth.stances import STANCES, STATES
from rules.sheets.bearing import Attempted
from rules.sheets.sheet import Condition, Sheet
from rules.words import folded


class FourthEffects(EditionEffects):
    figures = (
        Figure(shared.ARMOR_TN, "Armor TN"),
        *EditionEffects.figures,
        Figure(own.GUARD, "Armor TN of the one whom he Guards"),
        Figure(own.XP_PRICE, "XP for each new Rank", rare=True),
        *stat_blocks.FIGURES,
    )
    stances = STANCES
    has_rerolls = True

    @cached_property
    def states(self) -> tuple[Condition, ...]:  # type: ignore[override]
        """A fight can put someone in three of the conditions without touching his sheet."""
        return *STATES, *(c for c in self.rules.conditions if c.key in (PRONE, MOUNTED, GRAPPLED))

    @cached_property
    def switches(self) -> tuple[SwitchKind, ...]:  # type: ignore[override]
        ills = {c.key: c.name for c in self.rules.conditions if c.key not in (MOUNTED, HIGHER)}
        ills |= {AFRAID.key: "Afraid, and need not resist Fear", FASTING: "weakened by Fasting"}
        ills[own.HUNGER] = "too hungry to regain Void while Fasting"
        immune = SwitchKind(own.IMMUNE, "is never {choice}", ills)
        return *shared.SHARED, stance_switch(STANCES), immune, *own.OWN

    def at_work(self, sheet: Sheet) -> Sheet:
        return self.sheets.at_work(sheet)

    def own_facts(self) -> Iterator[Fact]:
        yield from super().own_facts()
        yield from sorts.facts()
        yield Fact(own.ASSESSED, "A duel's Assessment", {own.KEENER: "after one keener by 10"})

    def rolling(self, sheet: Sheet, attempt: Attempted, kinds: Set[str]) -> Rolling:
        roll = super().rolling(sheet, attempt, kinds)
        facts = {**roll.moment.facts, **sorts.of_a_roll(attempt, skill_sorts(self.rules))}
        return replace(roll, moment=replace(roll.moment, facts=facts))

    def bearer(self, sheet: Sheet, footing: Footing | None = None, is_open: bool = False) -> Bearer:
        """A condition to which he is immune has no effects."""
        bearer = super().bearer(sheet, footing, is_open)
        if not (sheet.degrees or (footing and footing.states)):
            return bearer
        key = self, own.IMMUNE, footing, is_open
        if key not in sheet.memo:
            immune = {each.choice for each in asking.switches(bearer, own.IMMUNE)}
            sources = [each for each in bearer.sources if each.key not in immune]
            sheet.memo[key] = replace(bearer, sources=sources)
        unhindered: Bearer = sheet.memo[key]
        return unhindered

    def xp_price(self, sheet: Sheet, usual: int, *, trait: str = "", skill: str = "") -> int:
        if f"figure {own.XP_PRICE}" not in self.bearer(sheet).by_topic:
            return usual
        facts = {
            lexicon.TRAIT: {trait},
            lexicon.SKILL: {folded(skill)},
            lexicon.SKILL_GROUP: {folded(skill).partition(" (")[0]},
            **sorts.of_a_purchase(trait, skill),
        }
        moment = Moment(facts, {lexicon.PRICE: usual})
        return max(usual + self.figure(sheet, own.XP_PRICE, moment=moment), min(usual, 1))

    def barred_stances(self, sheet: Sheet, footing: Footing) -> Set[str]:
        bars = self.switched(sheet, shared.BARS_STANCE, footing)
        if self.switched(sheet, own.RIDES_FREELY.key, footing):
            bars = [each for each in bars if each.source.key != MOUNTED]
        return {each.choice for each in bars}

    def fearlessness(self, sheet: Sheet, footing: Footing | None = None) -> list[asking.Switched]:
        found = self.switched(sheet, own.IMMUNE, footing)
        return [each for each in found if each.choice == AFRAID.key]
