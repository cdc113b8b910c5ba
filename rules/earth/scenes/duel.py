"""The iaijutsu duel. At each step both choose in secret, and nothing is shown until both have."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field, replace
from typing import Any

from rules.awards import DEFEAT, DUEL_WON
from rules.consequences import Consequence
from rules.dice.pools import Modifier, Secrecy
from rules.earth.character import FIRE
from rules.earth.harm import wounds
from rules.earth.judging import judge_contest
from rules.earth.scenes.arena import EarthArena
from rules.earth.scenes.composure import Reckoning
from rules.earth.scenes.harm import LingeringDeath, is_dying
from rules.earth.scenes.skirmish.pools import sort_of_blow
from rules.earth.scenes.skirmish.state import Fighter
from rules.earth.scenes.tactics import DuelTactic
from rules.earth.standing import glory, honor
from rules.effects import asking
from rules.effects.bearers import Footing
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt, Result, Verdict
from rules.rolling.secrets import HIS_PLAYER, THE_TABLE
from rules.scenes.board import Board, Viewer
from rules.scenes.effects import clock
from rules.scenes.effects.triggers import FIGHT_BEGINS, NO_MARGIN, a_hit
from rules.scenes.kinds import Role, Roles, SceneKind, facing
from rules.scenes.moves import Given, Move
from rules.scenes.shared.duels import Resolve, Study, TwoSides, roll_ahead
from rules.scenes.shared.glory import propose
from rules.scenes.shared.sealed import pay_what_is_left
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import effects_of

STAGES = ("Challenge", "Assessment", "Resolve", "Focus", "Strike", "Result")
STRIKE_LEAD = 5


@dataclass(kw_only=True)
class DuelState(TwoSides):
    to_the_death: bool = False
    stage: str = "Challenge"
    sealed: dict[str, Result] = field(default_factory=dict)
    # Extra dice, rolled and kept, that each carries into his next roll.
    edge: dict[str, int] = field(default_factory=dict)


Ground = Stage[DuelState]


class DuelArena(EarthArena):
    def are_allies(self, one: str, other: str) -> bool:
        """The two are foes, even if both are of the party."""
        return one == other


@dataclass(kw_only=True)
class Challenged(Step, key="earth.Challenged"):
    def moves(self, stage: Ground) -> Iterator[Move]:
        def decline(given: Given) -> None:
            state, cost, reckoning = stage.state, stage.house["declining"], Reckoning()
            state.stage, state.outcome = "Result", f"{stage.name(self.actor)} declined the duel."
            stage.tell(state.outcome, self.actor)
            if cost == "defeat":
                _propose_glory(stage, self.actor, DEFEAT)
            elif cost == "breach":
                reckoning.add_act(stage, self.actor, honor.MAJOR_BREACH, public=True)
            stage.then(reckoning)

        def accept_and_assess(given: Given) -> None:
            self.by_itself(stage)
            assess.act(given)

        # A power that he knows of may change his Assessment as the duel begins, so then it is
        # rolled later. Withholding this move for one that he does not know of would give it away.
        who = self.actor
        known = effects_of(stage.rules).bearer(stage.sheet(who).knowing(HIS_PLAYER))
        may_roll_now = stage.is_asked(who) and not any(asking.powers(known, FIGHT_BEGINS))
        assess = roll_ahead(stage, who, "Accept, and assess", _attempt(stage, who, "Assessment"))
        label = "Accept the challenge"
        yield Move("accept", who, label, lambda _: self.by_itself(stage), rare=may_roll_now)
        if may_roll_now:
            yield replace(assess, act=accept_and_assess)
        yield Move("decline", self.actor, "Decline", decline)

    def by_itself(self, stage: Ground) -> None:
        stage.tell(f"{stage.name(self.actor)} accepts. The two take their stances.", self.actor)
        clock.fight_begins(stage)


@dataclass(kw_only=True)
class Draw(Step, key="earth.Draw"):
    """One duellist's roll in the present stage."""

    def moves(self, stage: Ground) -> Iterator[Move]:
        def declare(given: Given) -> None:
            stage.state.sealed[self.actor] = given.result
            stage.tell(f"{stage.name(self.actor)} is ready.", self.actor)

        label = {"Assessment": "Assess your foe"}.get(stage.state.stage, stage.state.stage)
        if stage.is_asked(self.actor):
            attempt = _attempt(stage, self.actor, stage.state.stage)
            yield Move(
                "roll",
                self.actor,
                label,
                declare,
                roll=lambda _: attempt,
                sealed=True,
                is_usual=True,
            )

    def by_itself(self, stage: Ground) -> None:
        attempt = _attempt(stage, self.actor, stage.state.stage)
        stage.state.sealed[self.actor] = stage.throw(self.actor, attempt)


def _attempt(stage: Ground, who: str, of_stage: str) -> Attempt:
    state = stage.state
    if of_stage == "Assessment":
        tn = 10 + 5 * stage.sheet(state.foe(who)).skill_rank("Iaijutsu")
        attempt = Attempt("awareness", "Iaijutsu", purpose="assessment", tn=tn, hides_tn=True)
        return facing(stage, who, state.foe(who), attempt)
    keep, source = ("void", "Assessment") if of_stage == "Focus" else ("fire", "Focus")
    edge = state.edge.get(who, 0)
    modifiers = (Modifier(source, edge, edge),) if edge else ()
    attempt = Attempt(keep, "Iaijutsu", purpose=of_stage.lower(), contested=True)
    return facing(stage, who, state.foe(who), replace(attempt, modifiers=modifiers))


@dataclass(kw_only=True)
class Steel(Resolve, key="earth.Steel"):
    def ways_to_stand(self, stage: Ground) -> Iterator[Move]:
        who = self.actor
        if stage.is_asked(who):
            yield roll_ahead(stage, who, "Stand, and Focus", _attempt(stage, who, "Focus"))


@dataclass(kw_only=True)
class Assess(Study, key="earth.Assess"):
    def facts(self, stage: Ground, foe: str) -> Mapping[str, int]:
        sheet = stage.sheet(foe)
        return {
            "Void": sheet.traits["void"],
            "Fire": sheet.ring(FIRE),
            "Iaijutsu": sheet.skill_rank("Iaijutsu"),
            "Insight Rank": sheet.traits["insight"],
            "Void Points": stage.points_left(foe, "void"),
            "Wounds": sheet.tracks["wounds"],
        }


@dataclass(kw_only=True)
class Victory(Step, key="earth.Victory"):
    # The Raises and the Excess of the winning Strike.
    numbers: dict[str, int] = field(default_factory=lambda: dict(NO_MARGIN))

    def moves(self, stage: Ground) -> Iterator[Move]:
        lethal, foe = stage.state.to_the_death, stage.name(stage.state.foe(self.actor))
        kill, spare = f"Cut {foe} down", f"Spare {foe}" if lethal else "Stop at first blood"
        note = "To break the terms is a major breach of etiquette."
        yield Move(
            "keep",
            self.actor,
            kill if lethal else spare,
            lambda _: self.by_itself(stage),
            note=note,
        )
        yield Move(
            "break", self.actor, spare if lethal else kill, lambda _: self._end(stage, not lethal)
        )

    def by_itself(self, stage: Ground) -> None:
        self._end(stage, stage.state.to_the_death)

    def cut_short(self, stage: Ground) -> None:
        _propose_for_both(stage, self.actor)

    def _end(self, stage: Ground, kills: bool) -> None:
        winner, loser = self.actor, stage.state.foe(self.actor)
        deed = "strikes to kill" if kills else "stays the blade"
        stage.tell(f"{stage.name(winner)} {deed}.", winner, loser)
        strikers = [winner] if kills or loser not in stage.state.conceding else []
        steps = *_deaths([loser] if kills else []), Judgement(winner=winner, kills=kills)
        _land(stage, strikers, self.numbers, steps)


@dataclass(kw_only=True)
class Judgement(Step, key="earth.Judgement"):
    """What a victory earns and costs, once it is known whether the loser lives."""

    winner: str
    kills: bool

    def by_itself(self, stage: Ground) -> None:
        state, winner, reckoning = stage.state, self.winner, Reckoning()
        loser = state.foe(winner)
        _propose_for_both(stage, winner)
        if self.kills != state.to_the_death:
            reckoning.add_act(stage, winner, honor.MAJOR_BREACH, public=True)
        if self.kills and not state.to_the_death and loser in state.dead:
            infamy = int(stage.house["killing_infamy"])
            reckoning.add(
                winner, [Consequence("pips", "infamy", infamy, "killing against the terms")]
            )
        _lose(stage, reckoning, loser, self.kills)
        stage.then(reckoning)

    def cut_short(self, stage: Ground) -> None:
        _propose_for_both(stage, self.winner)


def _land(
    stage: Stage[Any], strikers: Sequence[str], numbers: Mapping[str, int], steps: Sequence[Step]
) -> None:
    """`steps` are what comes of the blows. Each blow is a hit, for the powers that follow one."""
    with ExitStack() as hits:
        for who in strikers:
            about = sort_of_blow(stage, Fighter(who=who, side=""), ranged=False)
            hits.enter_context(a_hit(stage, who, stage.state.foe(who), numbers, about))
        stage.then(*steps)


def _deaths(victims: Sequence[str]) -> list[LingeringDeath]:
    return [LingeringDeath(victim=who, how="a blow in a duel", maims=True) for who in victims]


def _propose_glory(stage: Ground, who: str, deed: str) -> None:
    foe = stage.state.foe(who)
    ranks = {scale: glory.rank(stage.sheet(foe), scale) for scale in ("status", "glory")}
    propose(stage, who, deed, ranks, against=foe)


def _propose_for_both(stage: Ground, winner: str) -> None:
    _propose_glory(stage, winner, DUEL_WON)
    _propose_glory(stage, stage.state.foe(winner), DEFEAT)


def _lose(stage: Ground, reckoning: Reckoning, loser: str, is_cut_down: bool) -> None:
    if loser in stage.state.conceding:
        reckoning.add_act(stage, loser, "Acknowledging a superior opponent")
    elif not is_cut_down:
        reckoning.add(loser, [Consequence("track", "wounds", 1, "first blood")])


def _judge_strike(results: Sequence[Result]) -> list[Verdict]:
    lead = results[0].total - results[1].total
    if abs(lead) < STRIKE_LEAD:
        return [Verdict("failure", "A karmic strike")] * 2
    return [
        Verdict("success", "Wins") if ahead > 0 else Verdict("failure", "Loses")
        for ahead in (lead, -lead)
    ]


class Duel(SceneKind[DuelState]):
    key = "duel"
    name = "Duel"
    summary = "Iaijutsu: Assessment, Focus and Strike."
    roles = (
        Role("challenger", "The challenger", many=False),
        Role("challenged", "The challenged", many=False),
    )
    is_set_piece = rolls_for_them = True
    rolls_for_npcs = False
    state_type = DuelState
    tactic = DuelTactic()
    arena = DuelArena

    def questions(self, party: Sequence[Sheet]) -> tuple[Question, ...]:
        return (
            Question(
                "terms",
                "Terms",
                "blood",
                choices=(("blood", "To first blood"), ("death", "To the death")),
            ),
        )

    def open(self, stage: Ground, roles: Roles, answers: Answers) -> str:
        state = stage.state
        state.to_the_death = answers["terms"] == "death"
        stage.then(Challenged(actor=state.people[1]))
        first, second = map(stage.name, state.people)
        return f"{first} challenges {second}, {self._terms(state)}."

    def is_fit(self, stage: Ground, who: str) -> bool:
        return stage.is_there(who) and not is_dying(stage, who)

    def footing(self, stage: Ground, who: str) -> Footing:
        sheet = stage.sheet(who)
        true = wounds.initiative(stage.rules, sheet)
        if not sheet.has_secrets:
            return Footing(initiative=true)
        to_him = wounds.initiative(stage.rules, sheet.knowing(HIS_PLAYER))
        to_all = wounds.initiative(stage.rules, sheet.knowing(THE_TABLE))
        parts: dict[Secrecy, int] = {"gm": true - to_him, "private": to_him - to_all}
        secret = tuple((secrecy, part) for secrecy, part in parts.items() if part)
        return Footing(initiative=true, secret_initiative=secret)

    def proceed(self, stage: Ground) -> bool:
        state = stage.state
        if state.stage == "Result":
            return super().proceed(stage)
        if state.sealed:
            self._unseal(stage)
        elif state.conceding:
            self._finish(
                stage, [who for who in state.people if who not in state.conceding], "concedes"
            )
        elif state.stage == "Challenge" and not all(self.is_fit(stage, w) for w in state.people):
            # A power can fell a duellist as the duel begins.
            state.stage = "Result"
            state.break_off()
            stage.tell(state.outcome, *state.people)
        else:
            state.stage, state.totals = STAGES[STAGES.index(state.stage) + 1], {}
            state.sealed, state.ahead = state.ahead, {}
            step = Steel if state.stage == "Resolve" else Draw
            if state.stage == "Focus":
                stage.tell("Neither yields. The world narrows to a single breath.")
            stage.then(
                *(step(actor=who, lane=who) for who in state.people if who not in state.sealed)
            )
        return True

    def close(self, stage: Ground) -> None:
        stage.state.break_off()

    def board(self, stage: Ground, viewer: Viewer) -> Board:
        state, cards = stage.state, []
        for who in state.people:
            card = self.card(stage, who, viewer)
            edge = state.edge.get(who, 0) if not state.outcome else 0
            waiting = "" if state.outcome else "Choosing…" if card.is_up else "Ready"
            tags = (
                *card.tags,
                *([f"+{edge}k{edge}"] if edge else ()),
                *state.known_of(who, viewer),
            )
            cards.append(
                replace(card, figure=str(state.totals.get(who, "")), line=waiting, tags=tags)
            )
        headline = state.outcome or self._terms(state).capitalize()
        return Board(
            headline,
            tuple(cards),
            stages=STAGES,
            stage=state.stage,
            face_to_face=True,
            figure_name="Assessment roll" if state.stage == "Assessment" else "Strike roll",
        )

    def _unseal(self, stage: Ground) -> None:
        state = stage.state
        sides, state.sealed, state.edge = [(who, state.sealed[who]) for who in state.people], {}, {}
        for who, result in sides:
            pay_what_is_left(stage, who, result.plan.costs)
        if state.stage == "Assessment":
            results = [stage.show(side)[0] for side in sides]
        else:
            results = stage.show(*sides, judge=_judge_strike if state.stage == "Strike" else None)
        state.totals = {
            who: result.total for who, result in zip(state.people, results, strict=True)
        }
        won = {
            w: r.verdict.raises
            for w, r in zip(state.people, results, strict=True)
            if r.verdict and r.verdict.success
        }
        if state.stage == "Assessment":
            state.edge = {
                w: 1 for w in state.people if state.totals[w] >= state.totals[state.foe(w)] + 10
            }
            stage.then(
                *(Assess(actor=who, lane=who, left=1 + raises) for who, raises in won.items())
            )
        elif state.stage == "Focus":
            state.edge = {who: 1 + raises for who, raises in won.items()}
        else:
            lead = abs(results[0].total - results[1].total)
            raises = max(each.raises for each in judge_contest(results))
            numbers = {"raises": raises, "excess": lead}
            self._finish(stage, list(won), "is a heartbeat too slow", numbers)
        for who, edge in state.edge.items():
            stage.tell(f"{stage.name(who)} has the edge: +{edge}k{edge} on the next roll.", who)

    def _finish(
        self, stage: Ground, winners: list[str], how: str, numbers: Mapping[str, int] = NO_MARGIN
    ) -> None:
        state = stage.state
        state.stage = "Result"
        if winners:
            state.winner = winners[0]
            loser = stage.name(state.foe(winners[0]))
            state.outcome = f"{stage.name(winners[0])} wins."
            stage.tell(f"{loser} {how}. {state.outcome}", *state.people)
            stage.then(Victory(actor=winners[0], numbers=dict(numbers)))
            return
        state.outcome = "Both concede." if state.conceding else "A karmic strike: both lose."
        stage.tell(state.outcome, *state.people)
        reckoning, is_fatal = Reckoning(), state.to_the_death and not state.conceding
        for who in state.people:
            _propose_glory(stage, who, DEFEAT)
            _lose(stage, reckoning, who, is_fatal)
        steps = *_deaths(state.people if is_fatal else []), reckoning
        _land(stage, [] if state.conceding else state.people, NO_MARGIN, steps)

    @staticmethod
    def _terms(state: DuelState) -> str:
        return "to the death" if state.to_the_death else "to first blood"
