from collections.abc import Iterator, Mapping, Sequence, Set
from functools import cached_property
from typing import TYPE_CHECKING, Any

from rules.dice.pools import Modifier
from rules.editions import healing, planning
from rules.editions.arms import Weapon
from rules.editions.edition import Edition
from rules.editions.house_rules import shared_rules
from rules.editions.reference import shared_tables
from rules.house import HouseRule
from rules.pips import Scale
from rules.rolls import Attempt, Boost
from rules.samurai import HONOR_RANKS
from rules.sheet import Sheet
from rules.tables import Table
from rules.third import void

if TYPE_CHECKING:
    from rules.scenes.kinds import SceneKind

RIDING = HouseRule(
    "riding_rank",
    "Horsemanship needed for Full Attack or Full Defense on horseback",
    3,
    highest=10,
    group="Skirmishes",
    printed=False,
)


class Third(Edition):
    id = "third"
    name = "Third Edition"
    summary = "Skill mastery, eleven uses of Void, the Focus-or-Strike duel and Honor rolls."

    house_rules = (*shared_rules(start_honor=25), RIDING)
    conditions = (void.ENCOURAGED,)
    deeds = {healing.REST: healing.rest(lambda sheet: Third().insight_rank(sheet))}
    named_rolls = planning.NAMED_ROLLS

    armor_tn_name = "TN to be hit"
    bare_armor_tn = 0
    armor_reduces = False
    barred_when_unskilled = frozenset({"Kata", "Technique"})

    @cached_property
    def scales(self) -> Mapping[str, Scale]:
        listed = (
            Scale(
                "honor", "Honor", 0, 59, int(self.house["start_honor"]), HONOR_RANKS, inward=True
            ),
            Scale("glory", "Glory", -100, 100, int(self.house["start_glory"]), needs_witness=True),
            Scale("status", "Status", -100, 100, start=10),
        )
        return {scale.key: scale for scale in listed}

    @property
    def wound_levels(self) -> tuple[int, ...]:
        return *[2] * 7, 5

    def mastery_insight(self, sheet: Sheet) -> int:
        return sum(2 * (each.rank >= 5) + 5 * (each.rank >= 10) for each in sheet.skills.values())

    def most_emphases(self, rank: int) -> int | None:
        caps = {0: 0, 1: 1, 3: 3, 5: 5, 7: 6, 10: None}
        return caps[max(least for least in caps if least <= rank)]

    def most_raises(self, sheet: Sheet, attempt: Attempt) -> int | None:
        return None if sheet.skill_rank(attempt.skill) >= 10 else self.raise_limit(sheet)

    def emphasis(self, sheet: Sheet, attempt: Attempt, name: str) -> Modifier:
        return Modifier(f"Emphasis: {name}", bonus=sheet.skill_rank(attempt.skill))

    def void_boosts(self, sheet: Sheet, attempt: Attempt) -> Iterator[Boost]:
        return void.boosts(self, sheet, attempt)

    def own_modifiers(self, sheet: Sheet, attempt: Attempt, kinds: Set[str]) -> Iterator[Modifier]:
        if sheet.skill_rank(attempt.skill) >= 5:
            yield Modifier(f"Mastery of {attempt.skill}", free_raises=1)
        if void.QUICKENED in attempt.facts and attempt.keep == "reflexes":
            yield Modifier("Reflexes raised by Void", 1, 1)

    def feels_wounds(self, attempt: Attempt) -> bool:
        return void.PERSISTENCE not in attempt.boosts

    def bow_strength(self, sheet: Sheet, bow: Weapon) -> int:
        return min(sheet.traits["strength"], bow.bow_strength)

    def scene_kinds(self) -> Sequence[type["SceneKind[Any]"]]:
        from rules.third.scenes import KINDS

        return KINDS

    def tables(self) -> tuple[Table, ...]:
        from rules.third.scenes import TABLES

        return *TABLES, *shared_tables(self)


RULESET = Third
