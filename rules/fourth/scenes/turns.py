"""A Fourth Edition Turn: one Complex Action or two Simple ones, and Free ones."""

from collections.abc import Iterator
from math import ceil

from rules.editions.scenes.casting import power_moves, spell_moves
from rules.editions.scenes.conditions import end_condition
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.inquiry import Inquiry
from rules.editions.scenes.overpowering import pit
from rules.editions.scenes.state import Action, can_act, comrades, edition, pick, rival_of
from rules.editions.scenes.turns import TurnMoves
from rules.editions.states import GRAPPLED
from rules.editions.switches import ATTACK, FULL_ATTACK, FULL_DEFENSE
from rules.fourth import moving, switches
from rules.fourth.conditions import ENTANGLED
from rules.fourth.scenes.grapple import grapple_moves, seize
from rules.fourth.switches import CENTER, DEFENSE
from rules.rolling.rolls import Attempt
from rules.scenes.moves import Given, Move, Sort, of_sort


class FourthMoves(TurnMoves):
    defense_trait = "reflexes"
    stance_notes = {
        ATTACK: "Any action",
        FULL_ATTACK: "+2k1, Armor TN -10",
        DEFENSE: "Safer; no attacks",
        FULL_DEFENSE: "A roll; takes the Turn",
    }

    def cost_of(self, deed: str, weapon: str = "") -> Action:
        asked = Inquiry(self.stage, self.fighter, weapon=weapon)
        if deed in asked.choices(switches.FREE_ACTION.key):
            return "free"
        if deed == "ready":
            drawn = edition(self.stage).sheets.weapon_of(self.sheet, weapon)
            return "simple" if drawn.keywords & {"medium", "large"} else "free"
        is_slow = deed == "mount" and not asked.switched(switches.QUICK_TO_MOUNT.key)
        return "complex" if is_slow else "simple"

    def may_change_stance(self) -> bool:
        is_committed = self.turn.is_half_spent or self.turn.ward or self.turn.actions <= 0
        return super().may_change_stance() and not is_committed

    def defense_from(self, total: int) -> int:
        return ceil(total / 2)

    def choices(self) -> Iterator[Move]:
        if self.asked.switched(switches.HELD.key):
            yield from self._break_free()
        elif rival := rival_of(self.stage, self.fighter):
            yield from grapple_moves(self, rival)
            yield from self._free_powers()
        else:
            yield from super().choices()

    def _free_powers(self) -> Iterator[Move]:
        spells = () if self.asked.cannot("cast") else of_sort(Sort.POWER, spell_moves(self))
        return (move for move in (*spells, *power_moves(self)) if self.costs[move.key] == "free")

    def own_moves(self) -> Iterator[Move]:
        def center(given: Given) -> None:
            self.fighter.stance = CENTER
            self.says("takes the Center stance")

        def guard(given: Given) -> None:
            self.turn.ward = given.text("ward")
            self.says(f"guards {self.stage.name(self.turn.ward)}", self.turn.ward)

        def break_away(given: Given) -> None:
            self.says("breaks away")
            end_condition(self.stage, self.fighter, GRAPPLED)

        yield from seize(self)
        if self.may_change_stance() and self.may_take(CENTER):
            note = "Wait for +1k1 + Void"
            yield self.action("center", "Center", center, note=note, due=False, sort=Sort.STANCE)
        friends = [] if self.turn.ward else comrades(self.stage, self.fighter)
        if friends and not self.asked.switched(switches.NO_GUARD.key):
            yield self.action(
                "guard",
                "Guard someone",
                guard,
                (pick(self.stage, "ward", "Whom", friends),),
                cost=self.cost_of("guard"),
                note="+10 TN; yours -5",
                due=False,
                sort=Sort.OTHER,
            )
        water = self.asked.effects.rank(self.sheet, "water")
        pace = moving.pace(water, self.asked.figure, self.asked.switched)
        if pace.simple or pace.free:
            yield self.action(
                "stride",
                "Move",
                lambda given: self.says("moves"),
                cost="simple" if pace.simple else "free",
                note=str(pace),
                due=False,
                sort=Sort.OTHER,
            )
        if self.asked.suffers(ENTANGLED):
            yield from self._break_free()
        if self.asked.suffers(GRAPPLED):
            yield self.action("away", "Break away", break_away, cost="simple")

    def _break_free(self) -> Iterator[Move]:
        stage, fighter = self.stage, self.fighter
        holder = stage.state.fighters.get(fighter.held_by)
        holder = holder if holder and can_act(stage, holder) else None
        tn = None if holder else fighter.bonds_tn or int(stage.house["entangled_tn"])
        strain = Attempt("strength", tn=tn, contested=bool(holder), takes_raises=False)

        def struggle(given: Given) -> None:
            self.says("struggles to break free")
            if holder:
                theirs = stage.throw(holder.who, with_footing(stage, holder.who, strain, self.who))
                own, theirs = pit(stage, {self.who: given.result, holder.who: theirs})
                is_free = own.total > theirs.total
            else:
                is_free = bool(stage.succeeds(self.who, given.result))
            if is_free:
                self.says("breaks free")
                fighter.bonds_tn, fighter.held_by = 0, ""
                end_condition(stage, fighter, ENTANGLED, "breaking free")

        attempt = with_footing(stage, self.who, strain, holder.who if holder else "")
        yield self.action("free", "Break free", struggle, (), lambda _: attempt, is_usual=True)
