"""What a table ruleset asks about a sheet's effects, and the facts that it gives in return."""

from collections.abc import Iterator, Mapping, Sequence, Set
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, ClassVar

from rules.boosts import Cost
from rules.dice.pools import ROLL_SWITCHES, Secrecy
from rules.effects import asking, lexicon, standing
from rules.effects.bearers import NO_MOMENT, Bearer, Footing, Moment, Source
from rules.effects.formulas import name_key
from rules.effects.lexicon import Fact, Figure, Lexicon, SwitchKind
from rules.effects.on_a_roll import Bearing, Rolling, bearing_on
from rules.effects.vocabulary import Grant
from rules.sheets.bearing import Attempted, rolling, source_of, source_of_lasting, typed_number
from rules.sheets.effects import EffectRules
from rules.sheets.sheet import Ability, Condition, Sheet
from rules.words import folded

# A price that any Element's slot pays.
ANY_SLOT = "slot"


class TableEffects(EffectRules):
    """The whole vocabulary, for a ruleset that asks this part about its rolls and figures."""

    has_powers = True
    figures: ClassVar[tuple[Figure, ...]] = ()
    # Those besides the ones that change a roll, which every ruleset has.
    switches: ClassVar[tuple[SwitchKind, ...]] = ()
    stances: ClassVar[tuple[Condition, ...]] = ()
    # What a fight holds for someone in his `Footing`, and what it is like a condition in all else.
    states: ClassVar[tuple[Condition, ...]] = ()
    # What can be spent on or gained by an effect, besides pips.
    points: ClassVar[Mapping[str, str]] = {}
    occasions: ClassVar[Mapping[str, str]] = {}
    has_rerolls: ClassVar[bool] = False

    def at_work(self, sheet: Sheet) -> Sheet:
        """His sheet with just the abilities that count for now, whether he holds them or not."""
        return sheet

    def sources_of_abilities(self, sheet: Sheet) -> Iterator[Source]:
        return filter(None, (source_of(each, sheet) for each in sheet.abilities if each.effects))

    def sources_in_hand(self, sheet: Sheet, footing: Footing) -> Iterator[Source]:
        yield from ()

    def own_facts(self) -> Iterator[Fact]:
        yield from ()

    def fact(self, sheet: Sheet, footing: Footing | None, key: str) -> Set[str] | None:
        """The folded values that a fact has for him, or None if only the table knows."""
        if key == lexicon.STANCE:
            return {footing.stance} if footing else None
        if key == lexicon.CONDITION:
            held = (state for state, _ in footing.states) if footing else ()
            return {*sheet.degrees, *held}
        return {folded(sheet.details[key])} if sheet.details.get(key) else set()

    def rolling(self, sheet: Sheet, attempt: Attempted, kinds: Set[str]) -> Rolling:
        aim = attempt.target
        target = self.bearer(aim.sheet, aim.footing, aim.is_open) if aim and aim.sheet else None
        return rolling(sheet, attempt, kinds, target)

    def on_roll(
        self, sheet: Sheet, attempt: Attempted, kinds: Set[str], barred: Set[str] = frozenset()
    ) -> Bearing:
        """`barred` are the kinds of ability that this roll cannot use."""
        roller = self.bearer(sheet, attempt.footing)
        if not (roller.sources or attempt.target):
            return Bearing()
        roll = self.rolling(sheet, attempt, kinds)
        return bearing_on(
            roller, replace(roll, barred=barred) if barred else roll, self.describer.terms
        )

    def needs_a_target(self, sheet: Sheet) -> bool:
        return any(source.needs_a_target for source in self._sources(sheet))

    def mentions(self, sheet: Sheet) -> Set[str]:
        """What his effects can read, so that a fight may leave the rest out and reuse its plans."""
        if (self, "mentions") not in sheet.memo:
            every = (source.mentions for source in self._sources(sheet))
            sheet.memo[self, "mentions"] = frozenset[str]().union(*every)
        found: Set[str] = sheet.memo[self, "mentions"]
        return found

    def by_rule(
        self, sources: Sequence[Source], sheet: Sheet, attempt: Attempted, kinds: Set[str]
    ) -> Bearing:
        """What sources that the rules work out for this one roll, such as his Wounds, do to it."""
        if not sources:
            return Bearing()
        roller = replace(self.bearer(sheet, attempt.footing), sources=sources)
        return bearing_on(roller, rolling(sheet, attempt, kinds, None), self.describer.terms)

    def powers(self, sheet: Sheet) -> list[asking.Usable]:
        return list(asking.powers(self.bearer(sheet)))

    def award_adjustments(
        self, sheet: Sheet, scale: str, pips: int, ticked: Set[str]
    ) -> list[standing.Adjustment]:
        return list(standing.adjustments(self.bearer(sheet), scale, pips, ticked))

    def award_ticks(self, sheet: Sheet) -> list[tuple[str, str]]:
        return list(standing.award_ticks(self.bearer(sheet)))

    def grants(self, sheet: Sheet, ability: Ability) -> list[tuple[Grant, int]]:
        source = self._sound(ability.source, self._own_skills(sheet), False)
        return list(standing.grants(self.bearer(sheet), source))

    def figure(
        self, sheet: Sheet, key: str, footing: Footing | None = None, moment: Moment = NO_MOMENT
    ) -> int:
        """What his effects add to that figure."""
        if not (footing or self._sources(sheet)):
            return 0
        bearer, known = self.bearer(sheet, footing), self.lexicon.figures.get(key)
        feeds = known.feeds if known else frozenset()
        if moment is not NO_MOMENT:
            return asking.figure(bearer, key, moment, feeds)
        if key not in bearer.memo:
            bearer.memo[key] = asking.figure(bearer, key, moment, feeds)
        return int(bearer.memo[key])

    def rank(self, sheet: Sheet, key: str, footing: Footing | None = None) -> int:
        """A Trait or a Ring as it counts for now."""
        own = self._number(sheet, footing, name_key(key)) or 0
        return max(own + self.figure(sheet, lexicon.RANK_OF + key, footing), 0)

    def switched(
        self, sheet: Sheet, key: str, footing: Footing | None = None, moment: Moment = NO_MOMENT
    ) -> list[asking.Switched]:
        if not (footing or self._sources(sheet)):
            return []
        return list(asking.switches(self.bearer(sheet, footing), key, moment))

    def bearer(self, sheet: Sheet, footing: Footing | None = None, is_open: bool = False) -> Bearer:
        key = self, footing, is_open
        if key not in sheet.memo:
            plain = Bearer(
                (*self._sources(sheet), *(self._held(sheet, footing) if footing else ())),
                partial(self._number, sheet, footing),
                partial(self.fact, sheet, footing),
                partial(self.cost, sheet),
                sheet.spent,
                footing,
                is_open,
                frozenset(filter(sheet.secrecy_of_condition, sheet.degrees)),
            )
            sheet.memo[key] = asking.with_traits_as_they_count(plain)
        bearer: Bearer = sheet.memo[key]
        return bearer

    def cost(self, sheet: Sheet, points: str, amount: int) -> Cost | None:
        if scale := self.rules.scales.get(points):
            has_enough = sheet.pips[points] - amount >= scale.lowest
            return Cost("pips", points, -amount, "an ability's price") if has_enough else None
        pools = [
            each
            for each in self.rules.points(sheet)
            if each.key == points or (points == ANY_SLOT and each.key.startswith(f"{ANY_SLOT}-"))
        ]
        fullest = max(pools, key=lambda each: each.left, default=None)
        if not fullest or fullest.left < amount:
            return None
        return Cost("points", fullest.key, amount, is_for_an_effect=True)

    @cached_property
    def lexicon(self) -> Lexicon:
        rules, plain = self.rules, super().lexicon
        groups = {n.partition(" (")[0] for n in plain.facts[lexicon.SKILL].values if " (" in n}
        conditions = {each.key: each.name for each in (*rules.conditions, *self.states)}
        stances = {each.key: each.name for each in self.stances}
        facts = (
            Fact(lexicon.ROLL, "Kind of roll", rules.abilities.roll_kinds, "on {}"),
            *plain.facts.values(),
            Fact(
                lexicon.SKILL_GROUP, "Family of skills", {g: g for g in sorted(groups)}, "with {}"
            ),
            Fact(lexicon.STANCE, "Stance", stances, "in the {} stance", is_personal=True),
            Fact(lexicon.CONDITION, "Condition", conditions, is_personal=True),
            *self.own_facts(),
        )
        paired = {t.key: t.name for ring in rules.rings for t in (*ring.traits, ring)}
        ranks = (
            Figure(
                lexicon.RANK_OF + key, f"{name} counts as", frozenset({"wound_level"}), rare=True
            )
            for key, name in paired.items()
        )
        switches = (
            *(SwitchKind(key, words) for key, words in ROLL_SWITCHES.items()),
            SwitchKind(lexicon.OTHER_TRAIT, "uses {choice} if it is higher", paired),
            SwitchKind(lexicon.LENT_RANK, "has at least Rank 1"),
            SwitchKind(
                lexicon.READ_AS_IT_COUNTS, "his other abilities use that {choice} too", paired
            ),
            *self.switches,
        )
        return replace(
            plain,
            names={
                **plain.names,
                **{name_key(key): name for key, name in plain.ratings.items()},
                **lexicon.NUMBERS,
            },
            facts={fact.key: fact for fact in facts if fact.values},
            figures={figure.key: figure for figure in (*self.figures, *ranks)},
            switches={switch.key: switch for switch in switches},
            points={**self.points, **{k: f"pip of {s.name}" for k, s in rules.scales.items()}},
            occasions=self.occasions,
            scales={key: scale.name for key, scale in rules.scales.items()},
            money=rules.sheets.money_name.lower(),
            has_rerolls=self.has_rerolls,
            has_purchases=rules.catalogue is not None,
        )

    def _sources(self, sheet: Sheet) -> Sequence[Source]:
        if self not in sheet.memo:
            working = self.at_work(sheet)
            sheet.memo[self] = tuple(self._read_sources(working)) if working.has_effects else ()
        sources: Sequence[Source] = sheet.memo[self]
        return sources

    def _read_sources(self, sheet: Sheet) -> Iterator[Source]:
        own_skills = self._own_skills(sheet)
        abilities = self.sources_of_abilities(sheet)
        lasting = (source_of_lasting(each) for each in sheet.lasting if each.effects)
        for sources, is_bestowed in ((abilities, False), (lasting, True)):
            yield from (self._sound(each, own_skills, is_bestowed) for each in sources)
        for each in self.rules.conditions if sheet.degrees else ():
            if each.effects and (degree := sheet.degrees.get(each.key)):
                yield self._source_of(each, degree, sheet.secrecy_of_condition(each.key))

    def _held(self, sheet: Sheet, footing: Footing) -> Iterator[Source]:
        yield from self.sources_in_hand(sheet, footing)
        degrees = {footing.stance: 1, **dict(footing.states)}
        for each in (*self.stances, *self.states):
            if each.effects and each.key in degrees:
                yield self._source_of(each, degrees[each.key], "")

    def _source_of(self, condition: Condition, degree: int, secrecy: Secrecy) -> Source:
        key = condition.key, degree, secrecy
        if key not in self._conditions:
            self._conditions[key] = Source(
                condition.key, condition.name, condition.effects, secrecy=secrecy, degree=degree
            )
        return self._conditions[key]

    @cached_property
    def _conditions(self) -> dict[tuple[str, int, Secrecy], Source]:
        return {}

    def _number(self, sheet: Sheet, footing: Footing | None, key: str) -> int | None:
        if key in lexicon.NUMBERS:
            known = {"initiative": footing.initiative, "round": footing.round} if footing else {}
            return known.get(key)
        if ring := self._rings.get(key):
            return sheet.ring(ring)
        if scale := self.rules.scales.get(key):
            return max(int(scale.rank(sheet.pips[key])), 0)
        # The Ratings are the last resort, since an effect can go into one of them.
        if worked_out := self._worked_out.get(key):
            if (self, "ratings") not in sheet.memo:
                sheet.memo[self, "ratings"] = self.rules.sheets.ratings(sheet)
            return int(sheet.memo[self, "ratings"][worked_out].rank)
        return typed_number(sheet, key) or 0

    @cached_property
    def _rings(self) -> Mapping[str, Any]:
        return {name_key(ring.key): ring for ring in self.rules.rings}

    @cached_property
    def _worked_out(self) -> Mapping[str, str]:
        return {name_key(each.key): each.key for each in self.rules.sheets.ranks if each.unset}


def effects_of(rules: Any) -> TableEffects:
    """For the code of a ruleset whose part has the whole vocabulary."""
    effects: TableEffects = rules.effects
    return effects
