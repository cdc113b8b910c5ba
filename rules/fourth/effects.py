from collections.abc import Iterator, Set
from dataclasses import replace
from functools import cached_property

from rules.editions import spells, stat_blocks
from rules.editions import switches as shared
from rules.editions.effects import EditionEffects, stance_switch
from rules.editions.states import GRAPPLED, MOUNTED, PRONE, VOID_SPENT
from rules.effects import asking, lexicon
from rules.effects.bearers import Bearer, Footing, Moment, Source
from rules.effects.lexicon import OF_THIS_ABILITY, SPECIAL, SPELL_DAMAGE, Fact, Figure, SwitchKind
from rules.effects.on_a_roll import Rolling
from rules.effects.vocabulary import FigureModifier
from rules.fourth import affinity, conjuring, moving, schools, sorts, two_weapons
from rules.fourth import switches as own
from rules.fourth.catalogue.added import skill_sorts
from rules.fourth.conditions import AFRAID, FASTING, HIGHER
from rules.fourth.stances import STANCES, STATES
from rules.sheets.bearing import Attempted, spending
from rules.sheets.sheet import Condition, Sheet
from rules.words import folded


class FourthEffects(EditionEffects):
    figures = (
        Figure(shared.ARMOR_TN, "Armor TN"),
        *EditionEffects.figures,
        Figure(own.GUARD, "Armor TN of the one whom he Guards"),
        Figure(own.XP_PRICE, "XP for each new Rank", rare=True),
        *moving.FIGURES,
        *conjuring.FIGURES,
        Figure(shared.CASTING_TIME, "Actions to cast a spell", rare=True),
        Figure(shared.SLOTS, "Spell slots"),
        Figure(own.SCHOOL_RANK, "School Rank", frozenset({"school", "insight"}), rare=True),
        Figure(own.MASTERY_LIMIT, "Mastery Level that he may learn", rare=True),
        Figure(own.TATTOOS, "Tattoos to choose", rare=True),
        Figure(own.KIHO, "Free kiho to choose", rare=True),
        Figure(shared.ARMOR_BONUS, "What his armor adds to the TN", rare=True),
        Figure(shared.ARMOR_AGAIN, "Times that a foe's armor counts toward the TN", rare=True),
        Figure(own.RECOVERY_TN, "the TN to recover is", is_whole=True, rare=True),
        *stat_blocks.FIGURES,
    )
    points = {**EditionEffects.points, spells.SPARE: "Spare slot"}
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
        ills[own.CHANGE] = "changed in a Ring or a Trait by a passing effect"
        immune = SwitchKind(own.IMMUNE, "is never {choice}", ills)
        return (
            *shared.SHARED,
            stance_switch(STANCES),
            immune,
            shared.SPECIAL_ATTACK,
            two_weapons.NO_PENALTY,
            *own.OWN,
            *moving.SWITCHES,
            shared.SIMPLE_SPELLS,
            conjuring.switch(self.sheets.known_weapons),
        )

    def at_work(self, sheet: Sheet) -> Sheet:
        return self.sheets.at_work(sheet)

    def own_facts(self) -> Iterator[Fact]:
        yield from super().own_facts()
        yield from sorts.facts()
        yield Fact(own.ASSESSED, "A duel's Assessment", {own.KEENER: "after one keener by 10"})
        yield Fact(SPECIAL, "A special attack", {OF_THIS_ABILITY: "on that attack"})
        yield from two_weapons.facts(self.sheets)
        leanings = {key: key for key in (affinity.AFFINITY, affinity.DEFICIENCY)}
        yield Fact(own.LEANING, "A spell's Element", leanings, "in his {}")
        yield Fact(own.TAINTED, "Any Taint", {own.TAINTED: "Tainted"}, is_personal=True)

    def fact(self, sheet: Sheet, footing: Footing | None, key: str) -> Set[str] | None:
        if key in two_weapons.FACTS:
            return two_weapons.fact(self.sheets, sheet, footing, key)
        if key == sorts.SCHOOL_SKILL:
            return None
        if key == own.TAINTED:
            return {key} if sheet.pips["taint"] > 0 else set()
        return super().fact(sheet, footing, key)

    def sources_of_abilities(self, sheet: Sheet) -> Iterator[Source]:
        """In a technique of a school besides his main one, School Rank is his Rank in that."""
        ranks = self.rules.catalogue.other_school_ranks(sheet) if sheet.schooling else {}
        for each in super().sources_of_abilities(sheet):
            yield replace(each, given={"school": ranks[each.key]}) if each.key in ranks else each

    def sources_in_hand(self, sheet: Sheet, footing: Footing) -> Iterator[Source]:
        """The rules of a weapon that he has taken up in place of the one on his sheet."""
        if sheet.follows_catalogue and footing.weapon:
            catalogue, held = self.rules.catalogue, self.sheets.weapon_of(sheet, footing.weapon)
            usual = {each.key for each in catalogue.granted(sheet)}
            for entry in catalogue.rules_of(sheet, held):
                if entry.key not in usual:
                    yield self._sound(catalogue.ability(entry).source, frozenset(), False)

    def rolling(self, sheet: Sheet, attempt: Attempted, kinds: Set[str]) -> Rolling:
        roll = super().rolling(sheet, attempt, kinds)
        facts = {**roll.moment.facts, **sorts.of_a_roll(attempt, skill_sorts(self.rules))}
        # A sheet does not record his school's open choices, so any other skill is asked about.
        if (school := schools.school_of(self.rules, sheet)) and attempt.skill in school.skills:
            facts[sorts.SCHOOL_SKILL] = {sorts.SCHOOL_SKILL}
        if attempt.purpose == spells.CAST:
            facts[own.LEANING] = affinity.leaning(self.rules, sheet, attempt.keep)
        roll = replace(roll, moment=replace(roll.moment, facts=facts))
        if attempt.purpose == SPELL_DAMAGE:
            return replace(roll, must_be_named=True)
        return spending(roll, "void") if own.VOID_TWICE_OVER in attempt.boosts else roll

    def bearer(self, sheet: Sheet, footing: Footing | None = None, is_open: bool = False) -> Bearer:
        """A condition to which he is immune has no effects, nor has spending one Void of two."""
        bearer = super().bearer(sheet, footing, is_open)
        if not (sheet.degrees or sheet.lasting or (footing and footing.states)):
            return bearer
        key = self, own.IMMUNE, footing, is_open
        if key not in sheet.memo:
            immune = {each.choice for each in asking.switches(bearer, own.IMMUNE)}
            has_spent_one = footing and (VOID_SPENT, 1) in footing.states
            if has_spent_one and any(asking.switches(bearer, own.VOID_TWICE.key)):
                immune.add(VOID_SPENT)
            sources = [each for each in bearer.sources if each.key not in immune]
            if own.CHANGE in immune:
                lasting = {each.key for each in sheet.lasting}
                sources = [
                    _without_ranks(each) if each.key in lasting or each.state != "working" else each
                    for each in sources
                ]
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
            **sorts.of_a_purchase(trait, skill, skill_sorts(self.rules)),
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


def _without_ranks(source: Source) -> Source:
    """They are made nothing and not left out, since an effect is known by its place."""
    effects = (
        replace(each, amount="0")
        if isinstance(each, FigureModifier) and each.figure.startswith(lexicon.RANK_OF)
        else each
        for each in source.effects
    )
    return replace(source, effects=tuple(effects))
