"""What a fighter's effects say of him at one moment of a fight."""

from collections.abc import Callable, Hashable, Sequence, Set
from functools import cached_property
from typing import TypeVar

from rules.editions.scenes.footing import footing_of, sheet_at_work, stand_of, stand_on
from rules.editions.scenes.state import Field, Fighter, edition
from rules.editions.switches import BARS_STANCE, CANNOT
from rules.effects.asking import Switched
from rules.effects.bearers import Moment
from rules.effects.lexicon import CONDITION, SKILL
from rules.effects.reading import at_a_glance
from rules.words import folded

About = frozenset[tuple[str, str]]
Found = TypeVar("Found")


class Inquiry:
    """`for_the_table` leaves out his secrets, and all of the other that is not in plain sight."""

    def __init__(
        self,
        stage: Field,
        fighter: Fighter,
        facing: Fighter | None = None,
        about: About = frozenset(),
        weapon: str = "",
        *,
        for_the_table: bool = False,
    ) -> None:
        self.stage, self.about, self.for_the_table = stage, about, for_the_table
        self.weapon = weapon
        rules, stand = edition(stage), stand_of(stage, fighter, weapon, for_the_table)
        self.effects, self.sheets = rules.effects, rules.sheets
        self.sheet, self.interests = stand.sheet, stand.interests
        if self.interests.reads_the_order:
            stand = stand_on(stage, self.sheet, footing_of(stage, fighter, weapon))
        self.footing, self._answers = stand.footing, stand.answers
        self.facing = facing if self.interests.reads_the_other else None

    def switched(self, key: str) -> Sequence[Switched]:
        if key not in self.interests.switches:
            return ()
        ask = self.effects.switched
        return self._kept(key, lambda: ask(self.sheet, key, self.footing, self.moment))

    def choices(self, key: str) -> frozenset[str]:
        if key not in self.interests.switches:
            return frozenset()
        return frozenset(each.choice for each in self.switched(key))

    def cannot(self, what: str) -> bool:
        """Someone who cannot act can still spend Void."""
        barred = self.choices(CANNOT.key)
        return what in barred or ("act" in barred and what != "void")

    def may_stand(self, stance: str) -> bool:
        if BARS_STANCE not in self.interests.switches:
            return True
        return stance not in self.effects.barred_stances(self.sheet, self.footing)

    def suffers(self, condition: str) -> bool:
        """Whether it comes from his sheet or from the fight."""
        if not (self.sheet.degrees or self.footing.states):
            return False
        return condition in (self.effects.fact(self.sheet, self.footing, CONDITION) or ())

    def figure(self, key: str) -> int:
        if key not in self.interests.figures:
            return 0
        ask = self.effects.figure
        return self._kept(("figure", key), lambda: ask(self.sheet, key, self.footing, self.moment))

    def armor_tn(self, ignored: Set[str] = frozenset()) -> int:
        ask = self.sheets.armor_tn
        return self._kept(
            ("TN", ignored), lambda: ask(self.sheet, self.footing, self.moment, ignored)
        )

    def reduction(self, ignored: Set[str] = frozenset()) -> int:
        ask = self.sheets.reduction
        return self._kept(
            ("Reduction", ignored), lambda: ask(self.sheet, self.footing, self.moment, ignored)
        )

    @cached_property
    def moment(self) -> Moment:
        facts: dict[str, set[str]] = {}
        for fact, value in self.about:
            facts.setdefault(fact, set()).add(value)
        if self.weapon:
            facts[SKILL] = {folded(self.sheets.weapon_of(self.sheet, self.weapon).skill)}
        if not self.facing:
            return Moment(facts)
        sheet = sheet_at_work(self.stage, self.facing.who, self.for_the_table)
        is_open = self.stage.cast[self.facing.who].is_open
        other = self.effects.bearer(sheet, footing_of(self.stage, self.facing), is_open)
        return Moment(facts, target=at_a_glance(other) if self.for_the_table else other)

    def _kept(self, what: Hashable, work_out: Callable[[], Found]) -> Found:
        if self.facing:
            return work_out()
        key = what, self.about, self.weapon
        if key not in self._answers:
            self._answers[key] = work_out()
        answer: Found = self._answers[key]
        return answer
