from abc import ABC, abstractmethod
from collections.abc import Iterator, Set
from typing import ClassVar, cast

from rules.boosts import Boost
from rules.dice.pools import SKILLED, Modifier, any_has
from rules.editions import attempts, spells
from rules.editions.arms import Weapon
from rules.editions.effects import EditionEffects
from rules.editions.sheets import EditionSheets
from rules.favors import FAVOR_DICE
from rules.rolling.part import RollRules
from rules.rolling.planning import is_social, usual_base
from rules.rolling.rolls import Attempt, Circumstance
from rules.ruleset import Ruleset
from rules.sheets.sheet import Sheet
from rules.tables import read_difficulties


class EditionRolls(RollRules, ABC):
    """The questions that `planning` asks, which each edition answers in its own way."""

    rules: Ruleset

    difficulties = read_difficulties("rules.editions")
    # The kinds of ability that an unskilled roll cannot use.
    barred_when_unskilled: ClassVar[frozenset[str]] = frozenset()
    # The purposes of the rolls, besides damage and Initiative, on which a Raise has no use.
    raises_buy_nothing: ClassVar[frozenset[str]]

    @property
    def sheets(self) -> EditionSheets:
        return cast(EditionSheets, self.rules.sheets)

    @property
    def effects(self) -> EditionEffects:
        return cast(EditionEffects, self.rules.effects)

    @abstractmethod
    def emphasis(self, sheet: Sheet, attempt: Attempt, name: str) -> Modifier: ...

    @abstractmethod
    def void_boosts(self, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]: ...

    @abstractmethod
    def own_modifiers(
        self, sheet: Sheet, attempt: Attempt, kinds: Set[str]
    ) -> Iterator[Modifier]: ...

    def kinds_of(self, sheet: Sheet, attempt: Attempt) -> set[str]:
        facts = {
            attempt.purpose: attempt.purpose,
            "skill": attempt.skill or attempt.purpose in (attempts.ATTACK, attempts.OWN_ATTACK),
            "social": is_social(self.rules, sheet, attempt),
            "contest": attempt.contested or attempt.is_overtaking,
            attempts.ATTACK: attempt.purpose in (attempts.ATTACK, attempts.OWN_ATTACK)
            or (not attempt.purpose and attempt.skill in self.sheets.weapon_skills),
        }
        return {kind for kind, holds in facts.items() if holds}

    def raise_limit(self, sheet: Sheet) -> int:
        return sheet.traits["void"]

    def most_raises(self, sheet: Sheet, attempt: Attempt) -> int | None:
        return self.raise_limit(sheet)

    def is_unskilled(self, sheet: Sheet, attempt: Attempt) -> bool:
        lacks_skill = bool(attempt.skill) and not sheet.skill_rank(attempt.skill)
        if not lacks_skill or attempts.VOID_RANK in attempt.boosts:
            return False
        return not (self.own_attack(sheet, attempt) or self._counts_as_skilled(sheet, attempt))

    def _counts_as_skilled(self, sheet: Sheet, attempt: Attempt) -> bool:
        if not sheet.has_effects:
            return False
        bearing = self.effects.on_roll(sheet, attempt, self.kinds_of(sheet, attempt))
        ticked = [each.modifier for each in bearing.boosts if each.key in attempt.boosts]
        return any_has([*bearing.modifiers, *ticked], SKILLED)

    def own_attack(self, sheet: Sheet, attempt: Attempt) -> Weapon | None:
        """The NPC's own attack that is rolled. A duel's Strike is Iaijutsu, whatever he holds."""
        if not sheet.attacks or attempt.purpose not in (attempts.ATTACK, attempts.OWN_ATTACK):
            return None
        weapon = self.sheets.wielded(sheet, attempt)
        return weapon if weapon.own and attempt.skill in ("", weapon.skill) else None

    def circumstances(self, sheet: Sheet, attempt: Attempt) -> tuple[Circumstance, ...]:
        if attempt.footing or attempt.purpose not in (attempts.OWN_ATTACK, attempts.DAMAGE):
            return ()
        return tuple(
            Circumstance(attempts.choice_of(each), each.name, "Which attack", sheet.attacks[0].name)
            for each in sheet.attacks[1:]
        )

    def takes_void(self, sheet: Sheet, attempt: Attempt) -> bool:
        return attempt.purpose != attempts.DAMAGE

    def feels_wounds(self, attempt: Attempt) -> bool:
        return True

    def own_base(self, sheet: Sheet, attempt: Attempt) -> tuple[str, Modifier] | None:
        """The label and base pool of a roll that is not simply a skill and a rating."""
        if attempt.purpose == attempts.DAMAGE:
            weapon = self.sheets.wielded(sheet, attempt)
            return f"{weapon.name} damage", self.sheets.damage(sheet, weapon)
        if (used := self.own_attack(sheet, attempt)) and used.own:
            rolled, kept = used.own.attack.rolled, used.own.attack.kept
            return used.name, Modifier(f"{used.name} {rolled}k{kept}", rolled, kept)
        if attempt.purpose == attempts.INITIATIVE:
            return "Initiative", usual_base(self.rules, sheet, attempt)[1]
        if attempt.purpose == spells.CAST:
            ring, school = (
                self.sheets.ratings(sheet)[key] for key in (attempt.keep, "school_rank")
            )
            source = f"{school.name} {school.rank} + {ring.name} {ring.rank}"
            label = f"{ring.name} spell, Mastery {attempt.level}"
            return label, Modifier(source, school.rank + ring.rank, ring.rank)
        return None

    def usual_boosts(self, sheet: Sheet, attempt: Attempt) -> frozenset[str]:
        """The emphasis in the weapon that he holds."""
        weapon = self.sheets.weapon_of(sheet)
        offered = {boost.key for boost in self.rules.boosts(sheet, attempt)}
        fitting = {attempts.emphasis_key(weapon.name)} if attempt.skill == weapon.skill else set()
        return frozenset(offered & fitting)

    def takes_target(self, sheet: Sheet, attempt: Attempt) -> bool:
        return bool(self.house[FAVOR_DICE.key]) and is_social(self.rules, sheet, attempt)
