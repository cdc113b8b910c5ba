"""Five stances, the maneuvers, and one Void Point a Round."""

from collections.abc import Iterator
from math import ceil

from rules.dice.pools import Modifier
from rules.editions.scenes.attacks import CALLED_SHOTS, DISARM
from rules.editions.scenes.combat import Blow, Maneuver
from rules.editions.scenes.conditions import end_condition
from rules.editions.scenes.fight import Fight
from rules.editions.scenes.inquiry import Inquiry
from rules.editions.scenes.state import (
    Action,
    Field,
    Fighter,
    Round,
    edition,
    guards_of,
    rival_of,
    standing,
)
from rules.editions.states import GUARDING, WARDED
from rules.editions.switches import ATTACK, FULL_ATTACK
from rules.fourth import switches
from rules.fourth.conditions import ENDED_BY_A_FIGHT, IN_SIGHT
from rules.fourth.scenes.fear import RANK, Dread
from rules.fourth.scenes.grapple import let_go_of_the_fallen
from rules.fourth.scenes.recovery import recoveries
from rules.fourth.scenes.rulings import condition_tools
from rules.fourth.scenes.turns import FourthMoves
from rules.fourth.stances import AFTER_CENTER, CENTERED
from rules.fourth.switches import CENTER, DEFENSE
from rules.rolling.rolls import Plan, Result
from rules.rolling.secrets import THE_TABLE, as_known
from rules.scenes.moves import GM, Given, Move
from rules.words import counted

# Two of the uses of Void.
_HASTE, _ON_A_ROLL = "haste", "roll"


class Skirmish(Fight):
    maneuvers = (
        Maneuver("feint", "Feint", 2, "Half the excess as damage, up to 5 × Insight Rank"),
        Maneuver("knockdown", "Knockdown", 2, "Then contested Strength"),
        Maneuver("knockdown4", "Knockdown: four legs", 4, "Then contested Strength", "knockdown"),
        DISARM,
        Maneuver("extra", "Extra Attack", 5, "Once a Round"),
        *CALLED_SHOTS,
    )
    lasting_stances = (ATTACK, FULL_ATTACK, DEFENSE)
    turn_moves = FourthMoves
    halves_actions = True
    conditions_in_sight = IN_SIGHT
    states_on_cards = (*Fight.states_on_cards, CENTERED.key)
    spells_take_time = True

    def has_spare_action(self, stage: Field, fighter: Fighter) -> bool:
        if not (stage.sheet(fighter.who).has_effects and super().has_spare_action(stage, fighter)):
            return False
        return bool(Inquiry(stage, fighter).switched(switches.SPARE_ACTION.key))

    def turn_goes_on(self, stage: Field, fighter: Fighter) -> bool:
        if super().turn_goes_on(stage, fighter):
            return True
        return self.has_spare_action(stage, fighter) and not rival_of(stage, fighter)

    def affords(self, stage: Field, fighter: Fighter, cost: Action) -> bool:
        has_action = cost != "complex" or fighter.turn.actions > 0
        return has_action and super().affords(stage, fighter, cost)

    def note_roll(self, stage: Field, fighter: Fighter, result: Result) -> None:
        for cost in result.plan.costs:
            if cost.key == "void" and not cost.is_for_an_effect:
                fighter.round.void += [_ON_A_ROLL] * cost.amount
        if any(modifier.key == CENTERED.key for modifier in result.plan.modifiers):
            fighter.round.states.pop(CENTERED.key, None)

    def may_spend_void(self, stage: Field, fighter: Fighter, use: str, points: int = 1) -> bool:
        """One who has two points a Round may put both to one use, but is warded only once."""
        return super().may_spend_void(stage, fighter, use if use == WARDED.key else "", points)

    def carry_over(self, stage: Field, fighter: Fighter, earlier: Round) -> None:
        if fighter.stance == CENTER and earlier.has_acted:
            fighter.round.states |= {AFTER_CENTER.key: 1, CENTERED.key: 1}

    def proceed(self, stage: Field) -> bool:
        let_go_of_the_fallen(stage)
        return super().proceed(stage)

    def end_round(self, stage: Field) -> None:
        stage.then(*recoveries(stage))

    def void_moves(self, stage: Field, fighter: Fighter) -> Iterator[Move]:
        def hasten(given: Given) -> None:
            stage.tell(f"{stage.name(fighter.who)} calls on the Void for speed.", fighter.who)
            self.spend_void(stage, fighter, _HASTE)
            fighter.initiative = (fighter.initiative or 0) + 10

        yield from super().void_moves(stage, fighter)
        if self.may_spend_void(stage, fighter, _HASTE):
            yield Move("hasten", fighter.who, "Void: +10 Initiative", hasten)

    def guard_tn(self, stage: Field, ward: Fighter, for_the_table: bool) -> int:
        if not (guards := guards_of(stage, ward)):
            return 0
        asked = (Inquiry(stage, each, ward, for_the_table=for_the_table) for each in guards)
        return max(
            (each.figure(switches.GUARD) for each in asked if each.suffers(GUARDING)), default=0
        )

    def for_damage(self, raises: int) -> tuple[Modifier, ...]:
        if raises <= 0:
            return ()
        return (Modifier(f"Increased Damage, {counted(raises, 'Raise')}", raises),)

    def on_hit(
        self, stage: Field, blow: Blow, result: Result, spare_raises: int
    ) -> tuple[Modifier, ...]:
        if blow.sort != "feint":
            return self.for_damage(spare_raises)
        true = self._feint(stage, blow, result.total, result.plan, for_the_table=False)
        seen = as_known(self.rules, result.plan, THE_TABLE)
        known = self._feint(stage, blow, result.total, seen, for_the_table=True)
        untold = Modifier("Feint, by a secret", bonus=true - known, secret="gm")
        feint = (Modifier("Feint", bonus=known), *([untold] if untold.bonus else []))
        return *self.for_damage(spare_raises), *feint

    def _feint(self, stage: Field, blow: Blow, total: int, plan: Plan, for_the_table: bool) -> int:
        """Its size would give away a secret in the TN, so it is also worked out without them."""
        half = max(ceil((total - (self.rules.raised_tn(plan) or 0)) / 2), 0)
        asked = blow.of_the_attacker(stage, for_the_table)
        if asked.switched(switches.NO_FEINT_CAP.key):
            return half
        return min(half, 5 * edition(stage).sheets.insight_rank(asked.sheet))

    def moves(self, stage: Field) -> Iterator[Move]:
        def frighten(given: Given) -> None:
            stage.tell(f"The party faces Fear {given.number('rank')}.")
            party = (each.who for each in standing(stage) if each.side == "party")
            stage.then(*(Dread(actor=who, lane=who, rank=given.number("rank")) for who in party))

        yield from super().moves(stage)
        yield from condition_tools(stage)
        if stage.state.has_begun and not stage.state.pending:
            yield Move("fear", GM, "Fear", frighten, (RANK,), due=False)

    def close(self, stage: Field) -> None:
        super().close(stage)
        for fighter in stage.state.fighters.values():
            for key in ENDED_BY_A_FIGHT:
                if key in stage.sheet(fighter.who).degrees:
                    end_condition(stage, fighter, key, "the fight ended")
