from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.awards import FIGHT_WON
from rules.earth.character import EARTH
from rules.earth.harm import wounds
from rules.earth.harm.conditions import BLINDED, PASSING
from rules.earth.scenes.harm import Bleeding, is_dying, last_aid
from rules.earth.scenes.skirmish import pools, rounds, rulings, thugs
from rules.earth.scenes.skirmish.arena import SkirmishArena
from rules.earth.scenes.skirmish.attacks import attack_moves
from rules.earth.scenes.skirmish.casting import casting_moves
from rules.earth.scenes.skirmish.footings import footing_of, sheet_for
from rules.earth.scenes.skirmish.state import (
    LONG_RANGE,
    TACTICS,
    Field,
    Fighter,
    SkirmishState,
    beaten_sides,
    in_the_fight,
    is_in,
    is_standing,
    seemingly_beaten,
    seen_by,
)
from rules.earth.scenes.skirmish.tactics import SkirmishTactic
from rules.earth.scenes.skirmish.turns import TurnMoves
from rules.effects.bearers import Footing
from rules.questions import Answers, Question
from rules.rolling.secrets import HIS_PLAYER
from rules.scenes.board import Board, Card, InForce, Viewer, bar_of
from rules.scenes.effects import in_force
from rules.scenes.kinds import Roles
from rules.scenes.moves import GM, Given, Move
from rules.scenes.shared.glory import propose
from rules.scenes.shared.groups import follow_orders, group_moves
from rules.scenes.shared.skirmish import SkirmishKind, award_field
from rules.sheets.sheet import Sheet
from rules.words import counted

# How a skirmish ended, by the sides that have nobody standing.
_OUTCOMES: dict[tuple[str, ...], str] = {
    (): "Broken off, with no winner.",
    ("foes",): "The party's side won.",
    ("party",): "The party's side lost.",
    ("foes", "party"): "Nobody is left standing.",
}
# How full the Wound bar is of someone in peril, to a reader who may not know his numbers.
_PERIL_BARS = {"door": 70, "dying": 85, "dead": 100}


class Skirmish(SkirmishKind[SkirmishState]):
    summary = "A fight, Round by Round, against NPCs and Thugs."
    state_type = SkirmishState
    tactic = SkirmishTactic()
    arena = SkirmishArena

    def questions(self, party: Sequence[Sheet]) -> tuple[Question, ...]:
        asked = (
            replace(q, default=0, help="Leave it at 0 for a fight with no Thugs.")
            if q.key == "count"
            else q
            for q in thugs.QUESTIONS
        )
        return *asked, replace(rulings.LIGHT, rare=True)

    def open(self, stage: Field, roles: Roles, answers: Answers) -> str:
        for side, people in roles.items():
            for who in people:
                rulings.enlist(stage, Fighter(who=who, side=side), stage.cast[who].is_secret)
        if answers["count"]:
            rulings.enlist_thugs(stage, answers)
        stage.state.light = str(answers["light"])
        return "Blades are drawn."

    def name_of(self, stage: Field, who: str) -> str:
        fighter = stage.state.fighters.get(who)
        return fighter.thugs.name if fighter and fighter.thugs else super().name_of(stage, who)

    def is_fit(self, stage: Field, who: str) -> bool:
        return stage.is_there(who) and not is_dying(stage, who)

    def footing(self, stage: Field, who: str) -> Footing:
        return footing_of(stage, stage.state.fighters[who])

    def proceed(self, stage: Field) -> bool:
        if stage.state.is_decided:
            return super().proceed(stage)
        return rounds.next_turn(stage) or follow_orders(stage)

    def who_is_up(self, stage: Field) -> Sequence[str]:
        return list(rounds.who_is_up(stage))

    def yet_to_act(self, stage: Field) -> Sequence[str]:
        in_order = sorted(in_the_fight(stage), key=rounds.order)
        return [f.who for f in in_order if not f.has_acted and f.who not in stage.state.up]

    def moves_of_turn(self, stage: Field, who: str) -> Iterable[Move]:
        return TurnMoves(stage, stage.state.fighters[who])

    def heads(self, stage: Field, who: str) -> int:
        group = stage.state.fighters[who].thugs
        return max(group.count - group.spent, 1) if group else 1

    def moves(self, stage: Field) -> Iterator[Move]:
        state = stage.state
        if not state.pending:
            yield from self._endings(stage)
            yield from () if state.round else self._muster(stage)
            for who in self.who_is_up(stage):
                yield from self.moves_of_turn(stage, who)
            yield from group_moves(stage)
        yield from rulings.gm_moves(stage)

    def last_actions(self, stage: Field, who: str) -> Iterator[Move]:
        """What the Final Moment offers in a fight."""
        fighter = stage.state.fighters[who]
        near = (f.who for f in seen_by(stage, fighter) if not f.thugs and not f.gap(fighter))
        yield from attack_moves(stage, fighter, final=True)
        yield from last_aid(stage, who, near)
        yield from casting_moves(stage, fighter, final=True)

    def close(self, stage: Field) -> None:
        self._propose_glory(stage)
        stage.state.up = []
        for fighter in stage.state.fighters.values():
            for affliction in fighter.afflictions:
                if affliction.turns and affliction.key not in rounds.LETHAL:
                    stage.set_condition(fighter.who, affliction.key, 0)
            timed = (each.key for each in sheet_for(stage, fighter).lasting if each.counts_turns)
            in_force.change(stage, fighter.who, dict.fromkeys(timed), "the fight is over")

    def board(self, stage: Field, viewer: Viewer) -> Board:
        state = stage.state
        seen = [
            f
            for f in state.fighters.values()
            if viewer.is_gm or f.who not in state.hidden or f.who in viewer.plays
        ]
        seen.sort(key=lambda fighter: (not is_in(stage, fighter), rounds.order(fighter)))
        cards = tuple(self._card(stage, each, viewer) for each in seen)
        board = Board(state.headline, cards, figure_name="Initiative", takes_turns=True)
        if not state.ended:
            return replace(board, line=state.light)
        return replace(board, outcome=_OUTCOMES[tuple(sorted(seemingly_beaten(stage)))])

    def wound_bar(self, stage: Field, who: str, sheet: Sheet, is_exact: bool) -> int:
        taken = sheet.tracks["wounds"]
        if is_exact:
            return bar_of(taken, wounds.death(stage.rules, sheet))
        by_looks = 50 if taken > sheet.ring(EARTH) else 25 if taken else 0
        return _PERIL_BARS.get(wounds.peril(stage.rules, sheet), by_looks)

    def _muster(self, stage: Field) -> Iterator[Move]:
        def hasten(fighter: Fighter, given: Given) -> None:
            stage.tell(f"{stage.name(fighter.who)} calls on the Void for speed.", fighter.who)
            stage.spend(fighter.who, "void")
            fighter.spent_void_on_initiative = True
            rounds.set_initiative(stage, fighter)

        yield Move("begin", GM, "Begin Round 1", lambda _: rounds.begin_fight(stage))
        for fighter in in_the_fight(stage):
            who = fighter.who
            if (
                not fighter.thugs
                and self.is_fit(stage, who)
                and not fighter.spent_void_on_initiative
                and stage.points_left(who, "void")
            ):
                yield Move(
                    f"hasten-{who}",
                    who,
                    "Spend Void: +3 Initiative",
                    partial(hasten, fighter),
                    due=False,
                )

    def _propose_glory(self, stage: Field) -> None:
        state = stage.state
        is_settled = state.is_decided or state.is_wound_up
        if state.round and not is_settled and "foes" in beaten_sides(stage):
            are_thugs = all(f.thugs for f in state.fighters.values() if f.side == "foes")
            for who in self._victors(stage):
                propose(stage, who, FIGHT_WON, {"foes": "bandits" if are_thugs else "samurai"})

    @staticmethod
    def _victors(stage: Field) -> list[str]:
        return [f.who for f in in_the_fight(stage) if f.side == "party" and not f.thugs]

    def _endings(self, stage: Field) -> Iterator[Move]:
        beaten = beaten_sides(stage)

        def win(given: Given) -> None:
            award_field(stage, self._victors(stage))
            self._decide(stage)

        def lose(given: Given) -> None:
            stage.tell("The field is lost.")
            self._decide(stage)

        if stage.state.round and "foes" in beaten:
            yield Move("victory", GM, "End in victory", win, note="No foe is left standing.")
        elif stage.state.round and "party" in beaten:
            yield Move("defeat", GM, "End in defeat", lose, note="None of the party is standing.")

    def _decide(self, stage: Field) -> None:
        """The fighting stops, but the poisoned and the Dying must still be seen to."""
        self.close(stage)
        stage.state.is_decided = True
        for fighter in (each for each in in_the_fight(stage) if not each.thugs):
            for poison in (each for each in fighter.afflictions if each.key in rounds.LETHAL):
                rounds.take_hold(stage, fighter.who, poison.key, poison.strength)
            stage.then(Bleeding(victim=fighter.who))

    def _card(self, stage: Field, fighter: Fighter, viewer: Viewer) -> Card:
        who = fighter.who
        if group := fighter.thugs:
            hurt = ", one hurt" if group.hits_taken and group.count else ""
            stats = f"{group.rolled}k{group.kept}, TN {group.tn}"
            line = " · ".join(filter(None, (stats, group.abilities))) if viewer.is_gm else ""
            harm = f"{group.count or 'None'} standing{hurt}"
            is_over = stage.state.ended and not group.count
            bar = bar_of(group.fallen, group.fallen + group.count) if group.count else 100
            card = Card(who, group.name, line=line, harm="" if is_over else harm, wound_bar=bar)
            card = replace(card, conditions=tuple(in_force.on_his_card(stage, who, viewer)))
        else:
            card = replace(self.card(stage, who, viewer), line=pools.weapon_of(stage, fighter).name)
        knows = viewer.is_gm or who in viewer.knows
        tags = list(card.tags)
        if knows and fighter.initiative_die:
            tags.append(f"Initiative die {fighter.initiative_die}")
        if is_in(stage, fighter):
            tags += self._tags(stage, fighter)
            card = replace(card, conditions=(*card.conditions, *self._conditions(stage, fighter)))
        elif fighter.has_fled:
            tags.append("Fled")
        return replace(
            card,
            figure=str(fighter.initiative - _secret_speed(stage, fighter, viewer))
            if knows
            else "·",
            tags=tuple(tags),
            # His Turn lasts until what he did has been settled.
            is_up=who in stage.state.up
            and (bool(stage.state.pending) or rounds.can_go_on(stage, fighter)),
            is_out=not (is_standing if stage.state.ended else is_in)(stage, fighter),
            is_foe=fighter.side == "foes",
        )

    @staticmethod
    def _conditions(stage: Field, fighter: Fighter) -> Iterator[InForce]:
        for condition in (BLINDED, *PASSING):
            # One that lasts a while is on his card already, with its time.
            if not fighter.thugs and stage.sheet(fighter.who).conditions.get(condition.key):
                turns = fighter.affliction(condition.key).turns
                yield InForce(condition.name, f"{counted(turns, 'Turn')} left" if turns else "")

    @staticmethod
    def _tags(stage: Field, fighter: Fighter) -> Iterator[str]:
        turn, distance = fighter.turn, abs(fighter.distance)
        facts = {
            "Hidden": fighter.who in stage.state.hidden,
            TACTICS[turn.tactic]: turn.tactic != "attack",
            "Standing up to fight": turn.standing_up,
            "Assisting": turn.assisting,
            "Falling back": fighter.is_withdrawing,
            "Prone": fighter.prone,
            "May get up in a Full Attack": fighter.prone and fighter.may_spring_up,
            "Disarmed": fighter.disarmed,
            "Mounted": fighter.mounted,
            "Behind an obstacle": fighter.obstructed,
            "Far above" if fighter.height > 1 else "Higher ground": fighter.height,
            fighter.cover: fighter.cover,
            f"{counted(distance, 'Move')} away{_range_of(distance)}": distance,
            f"Casting: {fighter.spell.actions_left if fighter.spell else 0} to go": fighter.spell,
        }
        return (tag for tag, holds in facts.items() if holds)


def _secret_speed(stage: Field, fighter: Fighter, viewer: Viewer) -> int:
    """What secrets that he does not know of add to that fighter's Initiative."""
    if viewer.is_gm or fighter.thugs:
        return 0
    speeds, known = fighter.secret_speed, set(viewer.abilities)
    if speeds is None:
        speeds = rounds.secret_speed(stage, fighter)
    if fighter.who in viewer.plays:
        known |= {each.key for each in stage.sheet(fighter.who).knowing(HIS_PLAYER).lasting}
    return sum(speed for key, speed in speeds.items() if key not in known)


def _range_of(distance: int) -> str:
    return ": Extreme Range" if distance > LONG_RANGE else ": Long Range" if distance > 1 else ""
