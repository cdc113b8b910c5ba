"""An iaijutsu duel. One to the death that kills nobody goes on as a skirmish."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, ClassVar, cast

from rules.awards import DEFEAT, DUEL_WON
from rules.editions.arms import USUAL_WEAPON
from rules.editions.attempts import ATTACK
from rules.editions.scenes.combat import Blow, fight
from rules.editions.scenes.fight import SHOWS_TNS, Fight
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.harm import Damage, Dying
from rules.editions.scenes.state import (
    Fighter,
    FightState,
    Round,
    can_act,
    is_in,
    standing,
    weapon_of,
)
from rules.editions.scenes.tactics import DuelTactic
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt, Result
from rules.scenes.board import Board, Viewer
from rules.scenes.effects import clock
from rules.scenes.effects.triggers import FIGHT_BEGINS, a_hit, a_miss, is_heeded
from rules.scenes.effects.uses import numbers_of
from rules.scenes.kinds import Role, Roles
from rules.scenes.moves import Given, Move
from rules.scenes.shared.death import Death
from rules.scenes.shared.duels import Resolve, TwoSides
from rules.scenes.shared.glory import propose
from rules.scenes.shared.sealed import SealedRoll, Sealing, pay_what_is_left
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.sheets.sheet import Sheet

STAGES = ASSESSMENT, RESOLVE, FOCUS, STRIKE, RESULT = (
    "Assessment",
    "Resolve",
    "Focus",
    "Strike",
    "Result",
)
MELEE = "Melee"
_DOING = {ASSESSMENT: "studies the other", FOCUS: "focuses", STRIKE: "strikes"}
# Whoever carries a weapon of another skill duels with a katana.
SWORDS = "Kenjutsu"


@dataclass(kw_only=True)
class DuelState(TwoSides, Sealing, FightState):
    to_the_death: bool = False
    # Those who have yet to strike, in order, and the Free Raises of each.
    strikers: list[str] = field(default_factory=list)
    free_raises: dict[str, int] = field(default_factory=dict)
    at_once: bool = False
    opening_wounds: dict[str, int] = field(default_factory=dict)
    assessed: dict[str, int] = field(default_factory=dict)

    @property
    def is_a_standoff(self) -> bool:
        return self.stage != MELEE


Ground = Stage[DuelState]


@dataclass(kw_only=True)
class Draw(SealedRoll, key="editions.Draw"):
    """A sealed roll. It is paid for when shown, since a missing Void Point would warn the foe."""

    asked: Attempt

    def moves(self, stage: Ground) -> Iterator[Move]:
        return (replace(move, sealed=True, is_usual=True) for move in super().moves(stage))

    def by_itself(self, stage: Ground) -> None:
        plan = stage.plan(self.actor, self.attempt(stage))
        self.seal(stage, stage.rules.rolls.roll(plan, stage.dice))

    def attempt(self, stage: Ground) -> Attempt:
        return facing_his_foe(stage, self.actor, self.asked)

    def seal(self, stage: Ground, result: Result) -> None:
        fight(stage).note_roll(stage, stage.state.fighters[self.actor], result)
        super().seal(stage, result)


@dataclass(kw_only=True)
class Steel(Resolve, key="editions.Steel"):
    def ways_to_stand(self, stage: Ground) -> Iterator[Move]:
        return cast(Duel, stage.kind).ways_to_stand(stage, self.actor)


def facing_his_foe(stage: Ground, who: str, attempt: Attempt) -> Attempt:
    return with_footing(stage, who, attempt, stage.state.foe(who))


def stroke(stage: Ground, who: str) -> Blow:
    own, foe = (stage.state.fighters[each] for each in (who, stage.state.foe(who)))
    return Blow(own, foe, weapon_of(stage, own))


def unsealed(stage: Ground, who: str) -> Result:
    result = stage.state.sealed.pop(who)
    pay_what_is_left(stage, who, result.plan.costs)
    return result


def land(stage: Ground, who: str, strike: Result) -> None:
    (result,) = stage.show((who, strike))
    stage.state.totals[who] = result.total
    blow = stroke(stage, who)
    if result.verdict and result.verdict.success:
        bonuses = fight(stage).for_damage(result.verdict.raises)
        with a_hit(stage, who, blow.target.who, numbers_of(stage, result), blow.about):
            stage.then(Damage.of(blow, bonuses))
    else:
        a_miss(stage, who, blow.target.who, blow.about)


@dataclass(kw_only=True)
class Mercy(Step, key="editions.Mercy"):
    """The winner's choice in a duel to the death, when his foe is Out and still alive."""

    def moves(self, stage: Ground) -> Iterator[Move]:
        foe = stage.state.foe(self.actor)
        name = stage.name(foe)

        def kill(given: Given) -> None:
            stage.tell(f"{stage.name(self.actor)} raises the blade over {name}.", self.actor, foe)
            stage.then(Dying(victim=foe, how=f"{stage.name(self.actor)}'s killing blow"))

        note = f"{name} is Out. The duel is to the death, unless you accept a concession."
        yield Move("kill", self.actor, "Strike the killing blow", kill, note=note)
        yield Move("spare", self.actor, f"Let {name} concede", lambda _: self.by_itself(stage))

    def by_itself(self, stage: Ground) -> None:
        foe = stage.state.foe(self.actor)
        stage.tell(f"{stage.name(self.actor)} lets {stage.name(foe)} live.", self.actor, foe)
        stage.state.conceding.append(foe)
        stage.state.spared.append(foe)


class Duel(Fight):
    key = "duel"
    name = "Iaijutsu duel"
    summary = "Assessment, Focus and Strike, to first blood or to the death."
    roles: ClassVar[tuple[Role, ...]] = (
        Role("party", "The challenger", many=False),
        Role("foes", "The challenged", many=False),
    )
    state_type = DuelState
    tactic = DuelTactic()

    @abstractmethod
    def assessment(self, stage: Ground, who: str) -> Attempt: ...

    @abstractmethod
    def assessed(self, stage: Ground, who: str, result: Result) -> None:
        """Tell the duellist what his Assessment earned."""

    @abstractmethod
    def ways_to_stand(self, stage: Ground, who: str) -> Iterator[Move]:
        """Moves by which he stands, and makes his first choice of the Focus with it."""

    @abstractmethod
    def focus(self, stage: Ground) -> None:
        """Play the Focus stage. It is called until it has filled in `state.strikers`."""

    @abstractmethod
    def strike(self, stage: Ground, who: str) -> Attempt:
        """The attempt for a duellist's strike, with its TN and modifiers."""

    def before_melee(self, stage: Ground) -> bool:
        """Whether there is still something to settle."""
        return False

    def duel_tags(self, stage: Ground, who: str, viewer: Viewer) -> Iterator[str]:
        yield from ()

    def questions(self, party: Sequence[Sheet]) -> tuple[Question, ...]:
        terms = (("blood", "To first blood"), ("death", "To the death"))
        return Question("terms", "Terms", "blood", choices=terms), replace(SHOWS_TNS, default=False)

    def open(self, stage: Stage[Any], roles: Roles, answers: Answers) -> str:
        state = stage.state
        state.fighters = {who: Fighter(who=who, side=side) for side, (who,) in roles.items()}
        for fighter in state.fighters.values():
            if weapon_of(stage, fighter).skill != SWORDS:
                fighter.weapon = USUAL_WEAPON
        state.to_the_death, state.shows_tns = answers["terms"] == "death", answers["shows_tns"]
        terms = "the death" if state.to_the_death else "first blood"
        return " faces ".join(map(stage.name, state.people)) + f", to {terms}."

    def start(self, stage: Stage[Any]) -> None:
        state = stage.state
        if is_heeded(stage, FIGHT_BEGINS) and not state.outcome:
            # A prepared duel has already called for the Assessments, which must wait for this.
            state.pending = [each for each in state.pending if not isinstance(each, Draw)]
            state.stage = ""
            clock.fight_begins(stage)

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def concede(who: str, given: Given) -> None:
            stage.tell(f"{stage.name(who)} lowers the blade.", who)
            stage.state.conceding.append(who)

        if stage.state.stage != MELEE:
            return
        yield from super().moves(stage)
        for who in () if stage.state.pending else self._unbeaten(stage):
            note = "The duel is to the death, and its terms still hold."
            act = partial(concede, who)
            yield Move(
                f"{who}-concede",
                who,
                "Concede",
                act,
                note=note,
                due=False,
                rare=True,
                asks_first=True,
            )

    def proceed(self, stage: Stage[Any]) -> bool:
        state = stage.state
        if state.outcome:
            state.ended = True
        elif state.conceding:
            self._concede(stage)
        elif state.stage == MELEE:
            return self._is_decided(stage) or super().proceed(stage)
        elif state.stage != STRIKE and len(able := self._unbeaten(stage)) < 2:
            # A power can fell a duellist before any blow is struck.
            self._finish(stage, able)
        elif not state.stage:
            state.stage = ASSESSMENT
            self.all_draw(stage, "Assess your opponent", self.assessment)
        elif state.stage == ASSESSMENT and state.sealed:
            for who in state.people:
                (result,) = stage.show((who, unsealed(stage, who)))
                state.assessed[who] = state.totals[who] = result.total
                self.assessed(stage, who, result)
                stage.leave_lane()
        elif self._has_a_round_to_end(stage):
            self._end_round(stage)
        elif state.stage == ASSESSMENT:
            # The Focus may be rolled with this choice, so its Round, and its Void, begin here.
            self._enter(stage, RESOLVE)
            state.totals = dict(state.assessed)
            stage.then(*(Steel(actor=who, lane=who) for who in state.people))
        elif state.stage == RESOLVE:
            self._enter(stage, FOCUS)
        elif state.stage == FOCUS and not state.strikers:
            self.focus(stage)
        elif state.stage == FOCUS:
            self._enter(stage, STRIKE)
            state.opening_wounds = {who: stage.sheet(who).tracks["wounds"] for who in state.people}
        else:
            self._trade_blows(stage)
        return True

    def all_draw(
        self,
        stage: Ground,
        label: str,
        attempt: Callable[[Ground, str], Attempt],
        who: Sequence[str] = (),
    ) -> None:
        state = stage.state
        for each in who or state.people:
            asked, told = attempt(stage, each), _DOING[state.stage]
            draw = Draw(actor=each, lane=each, asked=asked, label=label, told=told)
            if each in state.ahead:
                draw.seal(stage, state.ahead.pop(each))
            else:
                stage.then(draw)

    def close(self, stage: Stage[Any]) -> None:
        super().close(stage)
        stage.state.break_off()

    def board(self, stage: Stage[Any], viewer: Viewer) -> Board:
        state = stage.state
        if state.stage == MELEE and not state.outcome:
            return super().board(stage, viewer)
        cards = []
        for who in state.people[:2]:
            card = self.card(stage, who, viewer)
            in_play = () if state.outcome else self.duel_tags(stage, who, viewer)
            tags = (*card.tags, *state.known_of(who, viewer), *in_play)
            cards.append(replace(card, figure=str(state.totals.get(who, "")), tags=tags))
        terms = "To the death" if state.to_the_death else "To first blood"
        board = Board(state.outcome or state.stage, tuple(cards), terms, STAGES, state.stage, True)
        has_come_to_blows = bool(state.opening_wounds)
        return replace(board, figure_name="Strike roll" if has_come_to_blows else "Assessment roll")

    def _enter(self, stage: Ground, name: str) -> None:
        """Each stage is a Round of its own."""
        stage.state.stage, stage.state.totals, stage.state.round_is_over = name, {}, False
        for fighter in stage.state.fighters.values():
            fighter.round = Round()

    @staticmethod
    def _has_a_round_to_end(stage: Ground) -> bool:
        """Asked once any Assessment has been shown. The choice to stand is part of the Focus."""
        state = stage.state
        is_done = state.stage == ASSESSMENT or (state.stage == FOCUS and bool(state.strikers))
        return is_done and not state.round_is_over

    @staticmethod
    def _end_round(stage: Ground) -> None:
        stage.state.round_is_over = True
        clock.round_ends(stage)

    def _trade_blows(self, stage: Ground) -> None:
        state = stage.state
        if state.sealed:
            for who in [each for each in state.people if each in state.sealed]:
                land(stage, who, unsealed(stage, who))
            return
        able = [fighter.who for fighter in standing(stage)]
        bled = [
            w for w in state.people if stage.sheet(w).tracks["wounds"] > state.opening_wounds[w]
        ]
        is_settled = len(able) < 2 or (bled and not state.to_the_death)
        if state.strikers and not is_settled:
            now = state.strikers[: 2 if state.at_once else 1]
            del state.strikers[: len(now)]
            self.all_draw(stage, "Strike", self._strike, now)
        elif not state.to_the_death:
            winners = [state.foe(who) for who in bled] if len(bled) == 1 else []
            kharmic = "A kharmic strike. " if state.at_once and len(bled) != 1 else ""
            self._finish(stage, winners, kharmic)
        elif not (self._is_decided(stage) or self.before_melee(stage)):
            state.stage, state.has_begun = MELEE, True
            stage.tell("Both still stand, and the duel becomes a fight.", *state.people)
            self._end_round(stage)

    def _unbeaten(self, stage: Ground) -> list[str]:
        """The duellists who are unbeaten, ignoring anyone whom the GM brought into the fight."""
        return [who for who in stage.state.people[:2] if can_act(stage, stage.state.fighters[who])]

    def _is_decided(self, stage: Ground) -> bool:
        """A duel to the death goes on until one dies, flees, concedes, or is spared by the GM."""
        state, able = stage.state, self._unbeaten(stage)
        if len(able) == 2:
            return False
        fallen = state.foe(able[0]) if able else ""
        if fallen and is_in(stage, state.fighters[fallen]) and fallen not in state.spared:
            stage.then(Mercy(actor=able[0]))
        else:
            self._finish(stage, able)
        return True

    def _concede(self, stage: Ground) -> None:
        state = stage.state
        winners = [who for who in state.people[:2] if who not in state.conceding]
        self._finish(
            stage, winners, "".join(f"{stage.name(w)} concedes. " for w in state.conceding)
        )
        loser = state.conceding[0]
        if state.to_the_death and winners and loser not in state.spared:
            stage.then(Death(victim=loser, how="conceding a duel to the death"))

    def _strike(self, stage: Ground, who: str) -> Attempt:
        return replace(self.strike(stage, who), purpose=ATTACK, about=stroke(stage, who).about)

    def _finish(self, stage: Ground, winners: Sequence[str], preface: str = "") -> None:
        state = stage.state
        state.outcome = f"{stage.name(winners[0])} wins." if len(winners) == 1 else "Neither wins."
        state.winner = winners[0] if len(winners) == 1 else ""
        state.stage, state.up = RESULT, ""
        stage.tell(preface + state.outcome, *state.people)
        if state.winner:
            loser = state.foe(state.winner)
            propose(stage, state.winner, DUEL_WON, against=loser)
            propose(stage, loser, DEFEAT, against=state.winner)

    def victors(self, stage: Stage[Any]) -> list[str]:
        """A duel that became a fight earns the Glory of a duel, and not of both."""
        return []
