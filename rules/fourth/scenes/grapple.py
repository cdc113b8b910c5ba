"""The grapple: how it begins, the contest for control on each Turn, and what control allows."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial

from rules.editions.arms import BARE_HANDS
from rules.editions.scenes.acting import Acting
from rules.editions.scenes.attacks import against, may_attack
from rules.editions.scenes.combat import Blow, fight
from rules.editions.scenes.conditions import end_condition, knock_down
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.harm import Damage
from rules.editions.scenes.overpowering import pit
from rules.editions.scenes.state import Field, Fighter, edition, pick, rival_of, targets, track
from rules.editions.states import GRAPPLED
from rules.editions.switches import WORN_TN
from rules.fourth.switches import GRAPPLE
from rules.questions import Answers
from rules.rolling.rolls import Attempt, Result
from rules.scenes.effects.triggers import NO_MARGIN, a_hit, a_miss
from rules.scenes.moves import TARGET, Given, Move, Sort
from rules.scenes.shared.own_roll import OwnRoll

SKILL = "Jiujutsu"


def seize(turn: Acting) -> Iterator[Move]:
    """It is an unarmed attack, and costs what one does."""
    stage, fighter, kind = turn.stage, turn.fighter, fight(turn.stage)
    hands = edition(stage).sheets.weapons[BARE_HANDS]
    able = (each for each in targets(stage, fighter) if not track(stage, each.who).is_out)
    among = [each for each in able if not rival_of(stage, each)]
    if not (among and may_attack(stage, fighter, hands)):
        return

    def roll(answers: Answers) -> Attempt:
        target = stage.state.fighters[str(answers[TARGET])]
        blow = Blow(fighter, target, hands, kinds=(GRAPPLE,), ignores=frozenset({WORN_TN}))
        return against(stage, blow, Attempt("agility", SKILL, takes_raises=False))

    def act(given: Given) -> None:
        other = stage.state.fighters[given.text(TARGET)]
        turn.says(f"tries to grapple {stage.name(other.who)}", other.who)
        kind.note_roll(stage, fighter, given.result)
        kind.take_action(stage, fighter, kind.cost_of_attack(stage, fighter, hands), is_attack=True)
        fighter.last_target, turn.turn.has_attacked = other.who, True
        if stage.succeeds(turn.who, given.result):
            fighter.grappling, other.grappling = other.who, turn.who
            _give_control(stage, fighter, other)
            turn.turn.has_wrestled = True
        else:
            a_miss(stage, turn.who, other.who, Blow(fighter, other, hands).about)

    asked, note = (pick(stage, TARGET, "Target", among),), "Jiujutsu; armor does not count"
    yield Move("seize", turn.who, "Grapple", act, asked, roll, note, due=False, sort=Sort.ATTACK)


def grapple_moves(turn: Acting, rival: Fighter) -> Iterator[Move]:
    stage, fighter, name = turn.stage, turn.fighter, turn.stage.name(rival.who)

    def wrestle(given: Given) -> None:
        turn.says(f"wrestles with {name}", rival.who)
        stage.then(Wrestle(actor=rival.who, rival=turn.who, theirs=given.result))

    def hit(given: Given) -> None:
        turn.says(f"hits {name} in the grapple", rival.who)
        blow = Blow(fighter, rival, edition(stage).sheets.weapons[BARE_HANDS])
        with a_hit(stage, turn.who, rival.who, NO_MARGIN, blow.about):
            stage.then(Damage.of(blow))

    def throw(given: Given) -> None:
        turn.says(f"throws {name} to the ground", rival.who)
        end_condition(stage, rival, GRAPPLED)
        knock_down(stage, rival)

    def break_away(given: Given) -> None:
        turn.says(f"breaks away from {name}", rival.who)
        end_condition(stage, fighter, GRAPPLED)

    def hold(given: Given) -> None:
        turn.says(f"holds {name} fast", rival.who)
        turn.end()

    if not turn.turn.has_wrestled:
        attempt, note = _for_control(stage, turn.who, rival.who), "Contested Jiujutsu/Strength"
        label, roll = "Wrestle for control", lambda _: attempt
        yield turn.action("wrestle", label, wrestle, (), roll, note, cost="free", is_usual=True)
        return
    at_him = partial(turn.action, target=rival.who)
    yield at_him("hit", f"Hit {name}", hit, note="Unarmed damage, no attack roll", is_usual=True)
    yield at_him("throw", f"Throw {name}", throw, note="Prone, and out of the grapple")
    yield turn.action("away", "Break away", break_away, cost="simple")
    yield Move("hold", turn.who, "Hold", hold, note="Ends the Turn")


@dataclass(kw_only=True)
class Wrestle(OwnRoll, key="fourth.Wrestle"):
    """The answer to a roll for control, which stays face down until then."""

    rival: str
    theirs: Result

    def wording(self, stage: Field) -> tuple[str, str]:
        return "Wrestle back", f"{stage.name(self.rival)} is trying for control of the grapple."

    def roll(self, stage: Field) -> Attempt:
        return _for_control(stage, self.actor, self.rival)

    def moves(self, stage: Field) -> Iterator[Move]:
        return (replace(move, is_usual=True) for move in super().moves(stage))

    def settle(self, stage: Field, result: Result) -> None:
        up, other = stage.state.fighters[self.rival], stage.state.fighters[self.actor]
        if rival_of(stage, up) is not other:
            return
        fight(stage).note_roll(stage, other, result)
        own, theirs = pit(stage, {up.who: self.theirs, other.who: result})
        if own.total > theirs.total:
            _give_control(stage, up, other)
            up.turn.has_wrestled = True
        else:
            _give_control(stage, other, up)
            Acting(stage, up).end()


def let_go_of_the_fallen(stage: Field) -> None:
    """So that a grapple does not come back when one of its two is healed."""
    for fighter in stage.state.fighters.values():
        if fighter.grappling and not rival_of(stage, fighter):
            fighter.grappling, fighter.has_control = "", False


def _for_control(stage: Field, who: str, other: str) -> Attempt:
    attempt = Attempt("strength", SKILL, purpose=GRAPPLE, contested=True, takes_raises=False)
    return with_footing(stage, who, attempt, other)


def _give_control(stage: Field, winner: Fighter, loser: Fighter) -> None:
    winner.has_control, loser.has_control = True, False
    stage.tell(f"{stage.name(winner.who)} controls the grapple.", winner.who, loser.who)
