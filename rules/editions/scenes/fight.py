"""A skirmish in either edition: its setting up, its moves and its board."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rules.awards import FIGHT_WON
from rules.editions.scenes import rounds, rulings
from rules.editions.scenes.arenas import FightArena
from rules.editions.scenes.combat import Combat
from rules.editions.scenes.conditions import in_force
from rules.editions.scenes.footing import footing_of, speed
from rules.editions.scenes.inquiry import Inquiry
from rules.editions.scenes.state import (
    Field,
    Fighter,
    FightState,
    can_act,
    edition,
    is_in,
    is_veiled,
    is_won,
    rival_of,
    standing,
    track,
    weapon_of,
)
from rules.editions.scenes.tactics import SkirmishTactic
from rules.editions.scenes.turns import TurnMoves
from rules.editions.states import WARDED
from rules.editions.switches import ATTACK
from rules.editions.wounds import PENALTIES
from rules.effects.bearers import Footing
from rules.questions import Answers, Question
from rules.scenes.board import Board, Card, Viewer, bar_of
from rules.scenes.effects import clock
from rules.scenes.kinds import Roles
from rules.scenes.moves import GM, Given, Move, Sort
from rules.scenes.shared.glory import propose
from rules.scenes.shared.groups import follow_orders, group_moves
from rules.scenes.shared.skirmish import award_field
from rules.sheets.sheet import Sheet

SHOWS_TNS = Question("shows_tns", "The players see the TN to hit an NPC, and so their odds", True)


class Fight(Combat):
    summary = "A fight, Round by Round, against NPCs and nameless foes."
    state_type: type[FightState] = FightState
    tactic = SkirmishTactic()
    arena = FightArena

    turn_moves: ClassVar[type[TurnMoves]]
    # Anyone can see these. Other conditions show only to those who know his sheet.
    conditions_in_sight: ClassVar[tuple[str, ...]] = ()
    states_on_cards: ClassVar[tuple[str, ...]] = (WARDED.key,)

    def void_moves(self, stage: Field, fighter: Fighter) -> Iterator[Move]:
        """The uses of Void that he can make on anyone's Turn."""
        return self.warding(stage, fighter)

    def warding(self, stage: Field, fighter: Fighter) -> Iterator[Move]:
        def ward(given: Given) -> None:
            stage.tell(
                f"{stage.name(fighter.who)} calls on the Void to be hard to hit.", fighter.who
            )
            self.spend_void(stage, fighter, WARDED.key)
            fighter.round.states[WARDED.key] = 1

        if self.may_spend_void(stage, fighter, WARDED.key):
            yield Move(
                "ward", fighter.who, f"Void: +10 {edition(stage).sheets.armor_tn_name}", ward
            )

    def questions(self, party: Sequence[Sheet]) -> tuple[Question, ...]:
        return *rulings.nameless_questions(self.rules, 0), SHOWS_TNS

    def open(self, stage: Field, roles: Roles, answers: Answers) -> str:
        for side, people in roles.items():
            stage.state.fighters |= {who: Fighter(who=who, side=side) for who in people}
        rulings.enlist_nameless(stage, answers)
        stage.state.shows_tns = bool(answers["shows_tns"])
        return "Blades are drawn."

    def proceed(self, stage: Field) -> bool:
        return rounds.next_turn(stage) or follow_orders(stage)

    def who_is_up(self, stage: Field) -> Sequence[str]:
        return [stage.state.up] if stage.state.up else []

    def yet_to_act(self, stage: Field) -> Sequence[str]:
        in_order = sorted(standing(stage), key=partial(rounds.order, stage))
        return [each.who for each in in_order if not each.round.has_acted]

    def moves_of_turn(self, stage: Field, who: str) -> Iterable[Move]:
        return self.turn_moves(stage, stage.state.fighters[who])

    def moves(self, stage: Field) -> Iterator[Move]:
        state = stage.state
        if not state.has_begun:
            yield Move("begin", GM, "Call for Initiative", partial(self._begin, stage))
        elif not state.pending:
            yield from self._endings(stage)
            turn = self.moves_of_turn(stage, state.up) if state.up else ()
            yield from (replace(move, due=False) for move in turn) if is_won(stage) else turn
            for fighter in standing(stage):
                for move in self.void_moves(stage, fighter):
                    key = f"r{state.round}-{fighter.who}-{move.key}"
                    yield replace(move, key=key, due=False, sort=Sort.VOID)
            yield from group_moves(stage)
        yield from rulings.gm_moves(stage)

    def close(self, stage: Field) -> None:
        stage.state.up = ""
        if stage.state.has_begun and not stage.state.is_wound_up:
            for who in self.victors(stage):
                propose(stage, who, FIGHT_WON)

    def victors(self, stage: Field) -> list[str]:
        """Those of the party who stayed in a fight that it won, though they may have fallen."""
        if not is_won(stage) or {each.side for each in standing(stage)} != {"party"}:
            return []
        party = (each for each in stage.state.fighters.values() if each.side == "party")
        return [each.who for each in party if is_in(stage, each)]

    def board(self, stage: Field, viewer: Viewer) -> Board:
        state = stage.state
        seen = sorted(
            state.fighters.values(), key=lambda f: (not can_act(stage, f), rounds.order(stage, f))
        )
        cards = tuple(self._card(stage, each, viewer) for each in seen)
        board = Board(state.headline, cards, figure_name="Initiative", takes_turns=True)
        if state.ended:
            return replace(board, outcome=self._outcome(stage))
        return replace(board, line="One side has nobody standing." if is_won(stage) else "")

    def wound_bar(self, stage: Field, who: str, sheet: Sheet, is_exact: bool) -> int:
        fighter, levels = stage.state.fighters[who], list(PENALTIES)
        if is_exact:
            most = edition(stage).sheets.wound_track(sheet).limits[-2] + 1
            return bar_of(sheet.tracks["wounds"], min(fighter.falls_at or most, most))
        level = edition(stage).sheets.wound_track(sheet).level
        return bar_of(levels.index(level), len(levels) - 1) if level in levels else 100

    def footing(self, stage: Field, who: str) -> Footing | None:
        fighter = stage.state.fighters.get(who)
        return footing_of(stage, fighter) if fighter else None

    def is_fit(self, stage: Field, who: str) -> bool:
        return stage.is_there(who) and not track(stage, who).is_out

    @staticmethod
    def _outcome(stage: Field) -> str:
        if not is_won(stage):
            return "Broken off, with no winner."
        if not (left := standing(stage)):
            return "Nobody was left standing."
        return "The party's side won." if left[0].side == "party" else "The party's foes won."

    def _begin(self, stage: Field, given: Given) -> None:
        stage.state.has_begun = True
        stage.tell("The GM calls for Initiative.")
        clock.fight_begins(stage)

    def _endings(self, stage: Field) -> Iterator[Move]:
        def end(given: Given) -> None:
            award_field(stage, (each.who for each in standing(stage)))
            self.close(stage)
            stage.state.ended = True

        if is_won(stage):
            yield Move("over", GM, "End the fight", end)

    def _card(self, stage: Field, fighter: Fighter, viewer: Viewer) -> Card:
        who, turn, card = fighter.who, fighter.turn, self.card(stage, fighter.who, viewer)
        line = weapon_of(stage, fighter).name
        if viewer.is_gm or not is_veiled(stage, who):
            own = Inquiry(stage, fighter, for_the_table=not viewer.is_gm).armor_tn()
            line += f" · TN {max(own + self.guard_tn(stage, fighter, not viewer.is_gm), 0)}"
        states = {each.key: each.name for each in edition(stage).effects.states}
        rival = rival_of(stage, fighter) if fighter.has_control else None
        facts = {
            edition(stage).effects.stance_names[fighter.stance]: fighter.stance != ATTACK,
            **{states[key]: key in self.states_on_cards for key in fighter.round.states},
            f"Guards {turn.ward and stage.name(turn.ward)}": turn.ward,
            f"Holds {rival and stage.name(rival.who)}": rival,
            f"Focus ×{fighter.focus}": fighter.focus,
            f"Casting: {fighter.casting and fighter.casting.actions_left} to go": fighter.casting,
            "A Simple Action left": turn.is_half_spent and turn.actions and who == stage.state.up,
            "Disarmed": fighter.disarmed,
        }
        conditions, score = (
            in_force(stage, fighter, viewer, self.conditions_in_sight),
            speed(stage, fighter, not viewer.is_gm),
        )
        tags = [tag for tag, holds in facts.items() if holds]
        return replace(
            card,
            figure="·" if fighter.initiative is None else str(score),
            line=line,
            tags=(*card.tags, "Out of the fight") if fighter.has_left else (*card.tags, *tags),
            is_up=who == stage.state.up,
            is_out=not can_act(stage, fighter),
            conditions=() if fighter.has_left else (*card.conditions, *conditions),
            is_foe=fighter.side == "foes",
        )
