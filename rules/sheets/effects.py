"""The part of a ruleset that knows what effects may say, and puts them in words."""

from collections.abc import Mapping, Set
from dataclasses import replace
from functools import cached_property, lru_cache, partial
from typing import Any, ClassVar

from rules.effects import asking, durations, lexicon, standing
from rules.effects.bearers import Source
from rules.effects.describing import Describer
from rules.effects.faults import Flaw, flaws
from rules.effects.formulas import name_key
from rules.effects.lexicon import Fact, Lexicon
from rules.effects.vocabulary import Effect, Grant, Reminder
from rules.house import ROUNDS_IN_A_MINUTE
from rules.sheets.sheet import Ability, Sheet

# It keeps a faulty effect's place, since the uses of those after it are counted by theirs.
_SET_ASIDE = Reminder(words="", at="")


class EffectRules:
    """A ruleset that says nothing has modifiers to rolls, with formulas of Traits and skills."""

    has_powers: ClassVar[bool] = False

    def __init__(self, rules: Any) -> None:
        """`rules` is the `HasSheets` that holds this part, and so cannot be imported here."""
        self.rules = rules
        self._without_flaws = lru_cache(maxsize=2048)(self._set_flawed_aside)

    @property
    def rounds_in_a_minute(self) -> int:
        return int(self.rules.house.get(ROUNDS_IN_A_MINUTE.key, ROUNDS_IN_A_MINUTE.default))

    def after_time(self, sheet: Sheet, minutes: int, *, asleep: bool) -> durations.Changes:
        """What that much time does to all that is in force on him."""
        if asleep:
            return durations.after_sleep(sheet.lasting, minutes)
        return durations.after_minutes(sheet.lasting, minutes, self.rounds_in_a_minute)

    @cached_property
    def lexicon(self) -> Lexicon:
        rules, skills = self.rules, {skill.name: skill.name for skill in self.rules.skills}
        traits = {key: trait.name for key, trait in rules.sheets.traits.items()}
        named = (*traits.items(), *((track.key, track.name) for track in rules.tracks))
        facts = (
            Fact(lexicon.SKILL, "Skill", skills, "with {}", is_open=True),
            Fact(lexicon.TRAIT, "Trait or Ring", self._ratings, "with {}"),
        )
        return Lexicon(
            names={name_key(key): name for key, name in (*skills.items(), *named)},
            facts={fact.key: fact for fact in facts},
            figures={},
            switches={},
            points={},
            ratings=self._ratings,
            conditions={each.key: each.name for each in rules.conditions},
            occasions={},
        )

    @cached_property
    def describer(self) -> Describer:
        return Describer(self.lexicon)

    def says(self, ability: Ability) -> str:
        """What an ability does, in the one line that every page shows."""
        memo = ability.source.memos.setdefault(self, {})
        is_a_spell = bool(self.rules.casting(ability))
        if "line" not in memo:
            memo["line"] = self.describer.line(ability.effects, of_a_spell=is_a_spell)
        parts = [memo["line"]]
        if is_a_spell:
            element = self._ratings.get(ability.element, "Any Element")
            parts.insert(0, f"{element}, Mastery Level {ability.mastery}")
        for question in self.rules.abilities.terms:
            if amount := ability.terms.get(question.key):
                parts.append(f"{question.label}: {dict(question.choices).get(amount, amount)}")
        return "; ".join(filter(None, parts))

    def needs_a_target(self, sheet: Sheet) -> bool:
        """Whether whom he rolls against can change one of his rolls."""
        return False

    def powers(self, sheet: Sheet) -> list[asking.Usable]:
        """Those that he uses when he chooses."""
        return []

    def award_adjustments(
        self, sheet: Sheet, scale: str, pips: int, ticked: Set[str]
    ) -> list[standing.Adjustment]:
        """What his effects add to that gain or loss. `ticked` are words from `award_ticks`."""
        return []

    def award_ticks(self, sheet: Sheet) -> list[tuple[str, str]]:
        """What only the GM can say of an award to him: its scale, and the words."""
        return []

    def xp_price(self, sheet: Sheet, usual: int, *, trait: str = "", skill: str = "") -> int:
        """What his next Rank in that Trait, or in that skill, costs him."""
        return usual

    def grants(self, sheet: Sheet, ability: Ability) -> list[tuple[Grant, int]]:
        """What the ability gives him as he takes it, each with its amount."""
        return []

    def flaws(self, effect: Effect, sheet: Sheet | None = None) -> list[Flaw]:
        return flaws(self.lexicon, effect, self._own_skills(sheet) if sheet else ())

    def faults(self, sheet: Sheet, ability: Ability) -> list[str]:
        """Why some of its effects are set aside on this sheet."""
        sound = self._sound(ability.source, self._own_skills(sheet), False).effects
        aside = (
            each for each, kept in zip(ability.effects, sound, strict=True) if kept is _SET_ASIDE
        )
        return [self.flaws(each, sheet)[0].why for each in aside]

    @cached_property
    def _ratings(self) -> Mapping[str, str]:
        sheets = self.rules.sheets
        return {key: each.name for key, each in sheets.ratings(sheets.new_sheet("")).items()}

    def _own_skills(self, sheet: Sheet) -> frozenset[str]:
        return frozenset(
            key for key in map(name_key, sheet.skills) if key not in self.lexicon.names
        )

    def _sound(self, source: Source, own_skills: frozenset[str], is_bestowed: bool) -> Source:
        """The source with its faulty effects set aside."""
        memo = source.memos.setdefault(self, {})
        if own_skills not in memo:
            effects = self._without_flaws(source.effects, own_skills, is_bestowed)
            memo[own_skills] = replace(source, effects=effects) if _SET_ASIDE in effects else None
        sound: Source = memo[own_skills] or source
        return sound

    def _set_flawed_aside(
        self, effects: tuple[Effect, ...], own_skills: frozenset[str], is_bestowed: bool
    ) -> tuple[Effect, ...]:
        found = partial(flaws, self.lexicon, own_names=own_skills, is_bestowed=is_bestowed)
        return tuple(_SET_ASIDE if found(each) else each for each in effects)
