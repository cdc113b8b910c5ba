"""A private copy of a scene and its sheets, on which one move is played out."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Generic, Protocol, TypeVar

from rules.boosts import Cost
from rules.consequences import Consequence, after
from rules.dice.pools import Modifier, Pool
from rules.dice.sources import DiceSource, scripted
from rules.effects.lasting import Lasting
from rules.refusal import Refusal
from rules.rolling import rerolls
from rules.rolling.part import HasRolls
from rules.rolling.rolls import Attempt, Plan, Result, Target, Verdict
from rules.rolling.secrets import plan_to_roll
from rules.scenes.board import THE_GM, Viewer
from rules.scenes.copying import copied
from rules.scenes.events import Beat, Befell, Event, Only, Paid, Rolled, Side, Told
from rules.scenes.moves import Choice
from rules.scenes.state import Person, State, Step
from rules.scenes.workings import Workings
from rules.sheets.sheet import Sheet

# A modifier that turns a total into the GM's own figure begins with these words.
IN_PLACE_OF = "The GM's ruling, in place of"
# The stand-ins for an NPC who is out of sight, and for a secret one who is in plain sight.
UNSEEN, STRANGER = "Someone Unseen", "Stranger"
SIDES_IN_A_LEG = 1000

S = TypeVar("S", bound=State, covariant=True)
Judge = Callable[[Sequence[Result]], Sequence[Verdict | None]]


class Staged(Protocol):
    """What a Stage asks of its SceneKind."""

    rules: HasRolls
    rolls_for_npcs: ClassVar[bool]

    def after_roll(self, stage: "Stage[Any]", who: str, result: Result) -> None: ...

    def name_of(self, stage: "Stage[Any]", who: str) -> str: ...


class Stage(Generic[S]):
    """The rules get every name and sheet from here, and so learn no name that `reader` may not."""

    # Nobody reads the runs of a forecast, so their words and dice are not kept.
    is_watched = True

    def __init__(
        self,
        kind: Staged,
        state: S,
        cast: Mapping[str, Person],
        dice: DiceSource | None = None,
        workings: Workings | None = None,
        reader: Viewer = THE_GM,
        last_serial: int = 0,
    ) -> None:
        """`last_serial` counts undone moves too, so that no later step takes one of their keys."""
        self.reader, self._last_serial = reader, last_serial
        self.kind, self.rules, self.house = kind, kind.rules, kind.rules.house
        self.workings = workings or Workings()
        self.state = copied(state)
        self.cast = {**cast, **{who: Person(own, is_npc=True) for who, own in state.extras.items()}}
        self.dice = dice or scripted(())
        self.events: list[Event] = []
        # The first side of the latest roll, as it was judged or overruled.
        self.last_shown: Result | None = None
        self.choice, self._sides_shown = Choice(""), 0
        self._cursor, self._lane, self.leg = 0, "", 0

    def clear(self) -> None:
        """Make this Stage ready for the next move, without the cost of copying its state."""
        self.events, self._sides_shown, self._cursor, self._lane = [], 0, 0, ""

    def begin_leg(self, leg: int) -> None:
        """Number one of several acts in a move, so that a ruling on another leaves its dice be."""
        self.leg, self._sides_shown = leg, leg * SIDES_IN_A_LEG

    def sheet(self, who: str) -> Sheet:
        sheet = self.cast[who].sheet
        if not self.reader.is_gm and (name := self.stand_in(who, self.reader)):
            return self.workings.of(sheet, name, lambda own: replace(own, name=name))
        return sheet

    def name(self, who: str) -> str:
        return self.stand_in(who, self.reader) or self.kind.name_of(self, who)

    def stand_in(self, who: str, reader: Viewer) -> str:
        """What that reader calls him, if it is not his name."""
        if reader.is_gm or who in reader.plays:
            return ""
        person = self.cast.get(who)
        if who in self.state.hidden and (not person or person.is_npc):
            return UNSEEN
        if not person or not person.is_secret or who in reader.recognizes:
            return ""
        self.count_strangers()
        strangers = self.state.strangers
        nth = strangers.index(who) + 1 if who in strangers else 1
        return f"{STRANGER} {nth}" if nth > 1 else STRANGER

    def count_strangers(self) -> None:
        """Number the strangers. The hidden get no number, since a gap would give them away."""
        state = self.state
        secret = (who for who in state.people if self.cast[who].is_secret)
        state.strangers += [who for who in secret if who not in (*state.hidden, *state.strangers)]

    def with_stand_ins(self, text: str) -> str:
        """Put stand-ins into words that were written for the GM, or before someone was secret."""
        secret = (who for who, person in self.cast.items() if person.is_secret)
        names = {self.cast[who].sheet.name: self.name(who) for who in secret}
        if not names:
            return text
        # Every name is looked for, the longest first, since one can be part of another.
        everyone = sorted((each.sheet.name for each in self.cast.values()), key=len, reverse=True)
        pattern = "|".join(rf"(?<!\w){re.escape(name)}(?!\w)" for name in everyone)
        return re.sub(pattern, lambda found: names.get(found[0], found[0]), text)

    def has_left(self, who: str) -> bool:
        """His sheet says that he is retired or dead."""
        return who in self.cast and not self.cast[who].is_active

    def is_there(self, who: str) -> bool:
        return who not in self.state.dead and not self.has_left(who)

    def is_asked(self, who: str) -> bool:
        return who not in self.state.unasked

    def points_left(self, who: str, key: str) -> int:
        return next((p.left for p in self.rules.points(self.sheet(who)) if p.key == key), 0)

    def next_serial(self) -> int:
        self.state.serial = max(self.state.serial, self._last_serial) + 1
        return self.state.serial

    def take_up(self, step: Step) -> None:
        """Remove a pending step. The steps that it leads to come next in its lane."""
        self._cursor = [each is step for each in self.state.pending].index(True)
        self._lane = self.state.pending.pop(self._cursor).lane

    def then(self, *steps: Step) -> None:
        for step in steps:
            step.serial, step.lane = self.next_serial(), step.lane or self._lane
            self.state.pending.insert(self._cursor, step)
            self._cursor += 1

    def leave_lane(self) -> None:
        self._cursor, self._lane = len(self.state.pending), ""

    def tell(self, text: str, *about: str, only: Only = None, beat: Beat = "") -> None:
        if self.is_watched:
            self.events.append(Told(text, about, self._veiled(about, only), beat=beat))

    def befall(self, who: str, what: Consequence, only: Only = None) -> None:
        sheet = self.sheet(who)
        changed = after(self.rules.scales, sheet, what)
        if changed != sheet:
            self._rewrite(who, changed)
            if self.is_watched:
                self._record(Befell(who, what, self._veiled([who], only)))

    def set_condition(self, who: str, key: str, strength: int) -> None:
        if strength != self.sheet(who).conditions.get(key, 0):
            self.befall(who, Consequence("condition", key, strength, ""))

    def set_lasting(self, who: str, key: str, lasting: Lasting | None, reason: str = "") -> None:
        self.befall(who, Consequence("lasting", key, 0, reason, lasting))

    def spend(self, who: str, key: str) -> None:
        gains = self.rules.rolls.costs_of_spending(key).items()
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
                    who,
                    after(self.rules.scales, sheet, Consequence("pips", cost.key, cost.amount, "")),
                )
            elif cost.kind == "condition":
                left = max(sheet.conditions.get(cost.key, 0) - cost.amount, 0)
                self._rewrite(who, replace(sheet, conditions={**sheet.conditions, cost.key: left}))
            elif cost.kind == "lasting":
                self._rewrite(who, sheet.with_lasting(cost.key, None))
            else:
                rest = tuple(each for each in self.cast[who].holdings if str(each.id) != cost.key)
                self.cast[who] = replace(self.cast[who], holdings=rest)
        if costs:
            self._record(Paid(who, tuple(costs), self._veiled([who], only)))

    def aimed(self, attempt: Attempt, who: str, at: str) -> Attempt:
        other = self.cast[at]
        target = Target(
            self.name(at),
            self.sheet(at),
            other.factions,
            other.opposes,
            attempt.contested,
            other.id,
        )
        return replace(attempt, target=target, holdings=self.cast[who].holdings)

    def pool(self, label: str, base: Pool, *modifiers: Modifier, **more: Any) -> Plan:
        """A plan for a fixed pool, rolled by something that has no sheet."""
        pool, notes = self.rules.rolls.settle(base, modifiers)
        return Plan(label, Modifier(label, base.rolled, base.kept), pool, modifiers, notes, **more)

    def plan(self, who: str, attempt: Attempt) -> Plan:
        if attempt.helpers or attempt.target:
            return plan_to_roll(self.rules, self.sheet(who), attempt)
        sheet = self.alike(self.sheet(who))
        return self.workings.of(sheet, attempt, lambda own: plan_to_roll(self.rules, own, attempt))

    def alike(self, sheet: Sheet) -> Sheet:
        """In a forecast, one sheet stands for all that have the same rolls and figures."""
        if self.is_watched:
            return sheet
        key = self.rules, "alike"
        if key not in sheet.memo:
            sheet.memo[key] = self.workings.same_as(self.rules.sheets.rounded(sheet))
        alike: Sheet = sheet.memo[key]
        return alike

    def throw(self, who: str, roll: Attempt | Plan) -> Result:
        """A roll that nobody declares, and so has no boosts."""
        plan = roll if isinstance(roll, Plan) else self.plan(who, roll)
        result = self.rules.rolls.roll(plan, self.dice)
        self.pay(who, result.plan.costs)
        return result

    def show(
        self, *sides: tuple[str, Result], judge: Judge | None = None, only: Only = None
    ) -> list[Result]:
        """Turn the dice face up and judge them: one side by its TN, several as a contest."""
        names, first = [who for who, _ in sides], self._sides_shown
        only = self._veiled(names, only)
        results = [self._as_amended(who, result, only) for who, result in sides]
        if judge or len(results) > 1:
            verdicts = (judge or self.rules.judge_contest)(results)
            results = [r.with_verdict(v) for r, v in zip(results, verdicts, strict=True)]
        else:
            results = [self.rules.rolls.judged(results[0])]
        self.last_shown = results[0]
        if self.is_watched:
            shown = tuple(
                Side(who, self.name(who), results[at], first + at) for at, who in enumerate(names)
            )
            self.events.append(Rolled(shown, only))
        for who, result in zip(names, results, strict=True):
            self.kind.after_roll(self, who, result)
        return results

    def succeeds(self, who: str, result: Result) -> Verdict | None:
        verdict = self.show((who, result))[0].verdict
        return verdict if verdict and verdict.success else None

    def bring_in(self, who: str) -> None:
        if who in self.state.people:
            raise Refusal(f"{self.name(who)} is already in this scene.", field="who")
        if self.has_left(who):
            raise Refusal(f"{self.name(who)} is dead or retired.", field="who")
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
        source = result.plan.base.source
        if self.choice.meant_for.get(side, source) != source:
            return result
        if side in self.choice.rerolled:
            result = self._thrown_again(who, result, self.choice.rerolled[side], only)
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

    def _thrown_again(
        self, who: str, first: Result, throw: rerolls.SecondThrow, only: Only
    ) -> Result:
        sheet = self.sheet(who)
        reroll = next((each for each in first.plan.rerolls if each.key == throw.key), None)
        if not (
            reroll and first.dice == throw.first and rerolls.can_pay(self.rules, sheet, reroll)
        ):
            raise Refusal("A sheet has changed since that roll, so its dice stand.")
        stands = rerolls.after(self.rules, sheet, first, reroll, throw)
        self.tell(rerolls.in_words(self.name(who), reroll, stands), who, only=only)
        self.pay(who, reroll.costs, {"": only, "private": (who,), "gm": ()}[reroll.dice.secret])
        return stands

    def _rewrite(self, who: str, sheet: Sheet) -> None:
        if self.stand_in(who, self.reader):
            sheet = replace(sheet, name=self.cast[who].sheet.name)
        sheet = self.workings.same_as(sheet)
        self.cast[who] = replace(self.cast[who], sheet=sheet)
        if who in self.state.extras:
            self.state.extras[who] = sheet

    def _veiled(self, about: Sequence[str], only: Only) -> Only:
        """What someone hidden does is known only to those who have a part in it."""
        is_hidden = self.state.hidden and any(who in self.state.hidden for who in about)
        return tuple(about) if is_hidden and only is None else only
