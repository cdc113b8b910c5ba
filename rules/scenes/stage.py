"""A private copy of a scene and its sheets, on which one move is played out."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import replace
from typing import TYPE_CHECKING, Any, Generic, TypeVar

from rules.consequences import Consequence, after
from rules.dice.pools import Modifier, Pool
from rules.dice.sources import DiceSource, scripted
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Cost, Plan, Result, Target, Verdict
from rules.scenes.events import Befell, Event, Only, Paid, Rolled, Side, Told
from rules.scenes.moves import Choice
from rules.scenes.state import Person, State, Step
from rules.scenes.workings import Workings
from rules.sheets.sheet import Sheet

if TYPE_CHECKING:
    from rules.scenes.kinds import SceneKind

# How the modifier that turns a total into the GM's own begins.
IN_PLACE_OF = "The GM's ruling, in place of"

S = TypeVar("S", bound=State, covariant=True)
Judge = Callable[[Sequence[Result]], Sequence[Verdict | None]]


class Stage(Generic[S]):
    def __init__(
        self,
        kind: "SceneKind[S]",
        state: S,
        cast: Mapping[str, Person],
        dice: DiceSource | None = None,
        workings: Workings | None = None,
    ) -> None:
        self.kind, self.rules, self.house = kind, kind.rules, kind.rules.house
        self.workings = workings or Workings()
        # Sheets never change, so they need no copy.
        self.state = deepcopy(state, {id(sheet): sheet for sheet in state.extras.values()})
        self.cast = {**cast, **{who: Person(own, is_npc=True) for who, own in state.extras.items()}}
        self.dice = dice or scripted(())
        self.events: list[Event] = []
        self.choice, self._sides_shown = Choice(""), 0
        self._cursor, self._lane = 0, ""

    def clear(self) -> None:
        """Ready for the next move, as a new Stage would be, without the cost of a copy."""
        self.events, self._sides_shown, self._cursor, self._lane = [], 0, 0, ""

    def sheet(self, who: str) -> Sheet:
        return self.cast[who].sheet

    def name(self, who: str) -> str:
        return self.kind.name_of(self, who)

    def is_there(self, who: str) -> bool:
        return who not in self.state.dead and (who not in self.cast or self.cast[who].is_active)

    def is_asked(self, who: str) -> bool:
        return who not in self.state.unasked

    def points_left(self, who: str, key: str) -> int:
        return next((p.left for p in self.rules.points(self.sheet(who)) if p.key == key), 0)

    def next_serial(self) -> int:
        self.state.serial += 1
        return self.state.serial

    def take_up(self, step: Step) -> None:
        """Whatever this step leads to comes next in its lane."""
        self._cursor = next(at for at, each in enumerate(self.state.pending) if each is step)
        self._lane = self.state.pending.pop(self._cursor).lane

    def then(self, *steps: Step) -> None:
        for step in steps:
            step.serial, step.lane = self.next_serial(), step.lane or self._lane
            self.state.pending.insert(self._cursor, step)
            self._cursor += 1

    def leave_lane(self) -> None:
        self._cursor, self._lane = len(self.state.pending), ""

    def tell(self, text: str, *about: str, only: Only = None) -> None:
        self.events.append(Told(text, about, self._veiled(about, only)))

    def befall(self, who: str, what: Consequence, only: Only = None) -> None:
        changed = after(self.rules, self.sheet(who), what)
        if changed != self.sheet(who):
            self._rewrite(who, changed)
            self._record(Befell(who, what, self._veiled([who], only)))

    def set_condition(self, who: str, key: str, strength: int) -> None:
        if strength != self.sheet(who).conditions.get(key, 0):
            self.befall(who, Consequence("condition", key, strength, ""))

    def spend(self, who: str, key: str) -> None:
        gains = self.rules.costs_of_spending(key).items()
        self.pay(
            who, (Cost("points", key), *(Cost("pips", *gain, "drawing on it") for gain in gains))
        )

    def pay(self, who: str, costs: Sequence[Cost], only: Only = None) -> None:
        for cost in costs:
            sheet = self.sheet(who)
            if cost.kind == "points":
                spent = {**sheet.spent, cost.key: sheet.spent.get(cost.key, 0) + cost.amount}
                self._rewrite(who, replace(sheet, spent=spent))
            elif cost.kind == "pips":
                self._rewrite(
                    who, after(self.rules, sheet, Consequence("pips", cost.key, cost.amount, ""))
                )
            elif cost.kind == "condition":
                left = max(sheet.conditions.get(cost.key, 0) - cost.amount, 0)
                self._rewrite(who, replace(sheet, conditions={**sheet.conditions, cost.key: left}))
            else:
                rest = tuple(each for each in self.cast[who].holdings if str(each.id) != cost.key)
                self.cast[who] = replace(self.cast[who], holdings=rest)
        if costs:
            self._record(Paid(who, tuple(costs), self._veiled([who], only)))

    def aimed(self, attempt: Attempt, who: str, at: str) -> Attempt:
        other = self.cast[at]
        target = Target(other.sheet.name, other.sheet, other.factions, other.opposes)
        return replace(attempt, target=target, holdings=self.cast[who].holdings)

    def pool(self, label: str, base: Pool, *modifiers: Modifier, **more: Any) -> Plan:
        """A plan for something with no sheet."""
        pool, notes = self.rules.settle(base, modifiers)
        return Plan(label, Modifier(label, base.rolled, base.kept), pool, modifiers, notes, **more)

    def plan(self, who: str, attempt: Attempt) -> Plan:
        if attempt.helpers or attempt.target:
            return self.rules.plan(self.sheet(who), attempt)
        return self.workings.of(self.sheet(who), attempt, lambda own: self.rules.plan(own, attempt))

    def throw(self, who: str, roll: Attempt | Plan) -> Result:
        """A roll that nobody declares, and so has no boosts."""
        plan = roll if isinstance(roll, Plan) else self.plan(who, roll)
        result = self.rules.roll(plan, self.dice)
        self.pay(who, result.plan.costs)
        return result

    def show(
        self, *sides: tuple[str, Result], judge: Judge | None = None, only: Only = None
    ) -> list[Result]:
        """Turn the dice face up and judge them: one side by its TN, several as a contest."""
        names = [who for who, _ in sides]
        results = [self._as_amended(*side, self._veiled(names, only)) for side in sides]
        if judge or len(results) > 1:
            verdicts = (judge or self.rules.judge_contest)(results)
            results = [replace(r, verdict=v) for r, v in zip(results, verdicts, strict=True)]
        else:
            results = [self.rules.judged(results[0])]
        shown = tuple(Side(who, self.name(who), r) for who, r in zip(names, results, strict=True))
        self.events.append(Rolled(shown, self._veiled(names, only)))
        return results

    def succeeds(self, who: str, result: Result) -> Verdict | None:
        verdict = self.show((who, result))[0].verdict
        return verdict if verdict and verdict.success else None

    def bring_in(self, who: str) -> None:
        if who in self.state.people:
            raise Refusal(f"{self.name(who)} is already in this scene.", field="who")
        self.state.people.append(who)
        if self.cast[who].is_npc and self.kind.rolls_for_npcs:
            self.state.unasked.append(who)

    def add_extra(self, sheet: Sheet) -> str:
        who = f"x{self.next_serial()}"
        self.state.extras[who], self.cast[who] = sheet, Person(sheet, is_npc=True)
        self.bring_in(who)
        return who

    def _record(self, change: Befell | Paid) -> None:
        if change.who not in self.state.extras:
            self.events.append(change)

    def _as_amended(self, who: str, result: Result, only: Only) -> Result:
        side, self._sides_shown = self._sides_shown, self._sides_shown + 1
        if side in self.choice.kept:
            told = f"{self.name(who)} keeps lower dice, in place of a total of {result.total}."
            self.tell(told, who, only=only)
            result = result.keeping(self.choice.kept[side])
        total = self.choice.ruled_totals.get(side)
        if total is None or total == result.total or not result.dice:
            return result
        ruling = Modifier(f"{IN_PLACE_OF} {result.total}", bonus=total - result.total)
        plan = result.plan
        pool = replace(plan.pool, bonus=plan.pool.bonus + ruling.bonus)
        return replace(result, plan=replace(plan, pool=pool, modifiers=(*plan.modifiers, ruling)))

    def _rewrite(self, who: str, sheet: Sheet) -> None:
        sheet = self.workings.same_as(sheet)
        self.cast[who] = replace(self.cast[who], sheet=sheet)
        if who in self.state.extras:
            self.state.extras[who] = sheet

    def _veiled(self, about: Sequence[str], only: Only) -> Only:
        hidden = tuple(who for who in about if who in self.state.hidden)
        return hidden if hidden and only is None else only
