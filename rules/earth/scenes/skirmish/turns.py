"""What a fighter may do on his Turn."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial

from rules.dice.pools import Modifier
from rules.earth import wounds
from rules.earth.arms import WEAPONS
from rules.earth.scenes import harm
from rules.earth.scenes.hazards import treat_poison
from rules.earth.scenes.skirmish import pools
from rules.earth.scenes.skirmish.attacks import attack_moves
from rules.earth.scenes.skirmish.casting import casting_moves
from rules.earth.scenes.skirmish.state import TACTICS, Field, Fighter, seen_by, suffers
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt
from rules.scenes.moves import Given, Move
from rules.scenes.request import attempt_asked, roll_questions
from rules.words import sentence

HIGHEST_STAND_UP_TN = 40
EXPERT = 4
SLOW_TO_READY = "It takes your Action after a Disarm, or for a Heavy weapon or bow below Rank 4."
TACTIC_NOTES = {
    "full_attack": "+2k1, and Defense -3 dice",
    "full_defense": "Defense +2k2, no attack",
}
Act = Callable[[Given], None]


class TurnMoves:
    def __init__(self, stage: Field, fighter: Fighter) -> None:
        self.stage, self.fighter, self.turn = stage, fighter, fighter.turn
        self.who, self.name = fighter.who, stage.name(fighter.who)

    def __iter__(self) -> Iterator[Move]:
        for move in self._moves():
            yield replace(
                move,
                key=f"t{self.turn.serial}-{self.who}-{move.key}",
                act=partial(self._make, move),
            )

    def _make(self, move: Move, given: Given) -> None:
        """A prayer under way is lost by any other Action."""
        move.act(given)
        if self.fighter.has_acted and move.key not in ("cast", "pray"):
            self.fighter.spell = None

    def _moves(self) -> Iterator[Move]:
        stage, fighter, tactic = self.stage, self.fighter, self.turn.tactic
        can_act = self._can_act()
        if can_act and tactic != "full_defense":
            yield from attack_moves(stage, fighter)
        if can_act and not fighter.thugs:
            if tactic == "attack":
                yield from casting_moves(stage, fighter)
                yield from self._skill_rolls()
            yield from self._tactics()
            yield from self._assistance()
            yield from self._preparations()
        if not fighter.thugs and not self._suffers("stunned"):
            yield from self._standing_up()
        if can_act and tactic != "full_defense":
            yield from self._movement()
        if can_act:
            yield Move(
                "other",
                self.who,
                "Something else",
                self._something_else,
                (Question("what", "What", ""),),
                rare=True,
            )
        yield Move(
            "pass",
            self.who,
            "End the Turn",
            self._action("waits"),
            note="" if can_act else "No Action is possible.",
        )

    def _suffers(self, condition: str) -> int:
        return suffers(self.stage, self.fighter, condition)

    def _peril(self) -> wounds.Peril:
        sheet = self.stage.sheet(self.who)
        felt = min(self.turn.wounds_felt, sheet.tracks["wounds"])
        return wounds.peril(
            replace(sheet, tracks={**sheet.tracks, "wounds": felt}), self.stage.house
        )

    def _can_act(self) -> bool:
        if self.fighter.thugs:
            return True
        return not self._suffers("stunned") and (self.turn.standing_up or not self._peril())

    def _tell(self, words: str) -> None:
        self.stage.tell(
            sentence(f"{self.name}{': ' if self.fighter.thugs else ' '}{words}"), self.who
        )

    def _action(self, words: str, **changes: object) -> Act:
        def act(given: Given) -> None:
            self._tell(words)
            vars(self.fighter).update(changes, has_acted=True)

        return act

    def _rolled(self, attempt: Attempt) -> Callable[[Answers], Attempt]:
        return lambda _: pools.as_he_stands(self.stage, self.fighter, attempt)

    def _something_else(self, given: Given) -> None:
        self._action(f"acts: {given.text('what')}" if given.text("what") else "acts")(given)

    def _tactics(self) -> Iterator[Move]:
        def choose(tactic: str, given: Given) -> None:
            self.turn.tactic = tactic
            self._tell(f"takes the {TACTICS[tactic]} Tactic")

        # Once he has rolled with a Tactic, he has declared it.
        barred = set(TACTICS) if "stunt" in self.turn.tried else {self.turn.tactic}
        if self.fighter.mounted or self._suffers("fatigued"):
            barred.add("full_attack")
        if self._suffers("entangled"):
            barred |= {"full_attack", "full_defense"}
        for tactic, label in TACTICS.items():
            if tactic not in barred:
                yield Move(
                    tactic,
                    self.who,
                    f"Tactic: {label}",
                    partial(choose, tactic),
                    note=TACTIC_NOTES.get(tactic, ""),
                    due=False,
                )

    def _assistance(self) -> Iterator[Move]:
        allies = [
            a
            for a in seen_by(self.stage, self.fighter)
            if a.side == self.fighter.side and not a.thugs and not a.gap(self.fighter)
        ]
        barred = {"full_attack": "defense", "full_defense": "attack"}.get(self.turn.tactic)
        tasks = tuple((task, task.title()) for task in ("attack", "defense") if task != barred)

        def assist(given: Given) -> None:
            self.turn.assisting = given.text("ally"), given.text("task")
            self._action(f"assists {self.stage.name(given.text('ally'))}'s {given.text('task')}")(
                given
            )

        if allies:
            whom = Question(
                "ally",
                "Whom",
                allies[0].who,
                choices=tuple((a.who, self.stage.name(a.who)) for a in allies),
            )
            yield Move(
                "assist",
                self.who,
                "Assist",
                assist,
                (whom, Question("task", "With", tasks[0][0], choices=tasks)),
                rare=True,
            )

    def _movement(self) -> Iterator[Move]:
        fighter, move = self.fighter, partial(Move, actor=self.who)
        if fighter.prone:
            yield move("rise", label="Get up", act=self._action("gets up", prone=False))
            return
        if fighter.obstructed:
            yield move(
                "round",
                label="Go round the obstacle",
                act=self._action("gets past", obstructed=False),
            )
        foes = [
            other.distance for other in seen_by(self.stage, fighter) if other.side != fighter.side
        ]
        nearest = min(foes, key=lambda distance: abs(distance - fighter.distance), default=0)
        toward = (nearest > fighter.distance) - (nearest < fighter.distance)
        if toward:
            yield move(
                "closer",
                label="Move closer",
                act=self._action("closes in", distance=fighter.distance + toward),
            )
        away = self._action("falls back", distance=fighter.distance - (toward or -1))
        yield move("away", label="Move away", act=away, rare=True)
        yield move(
            "flee", label="Flee the fight", act=self._action("flees", has_fled=True), rare=True
        )

    def _preparations(self) -> Iterator[Move]:
        stage, fighter, turn = self.stage, self.fighter, self.turn

        def draw(given: Given) -> None:
            fighter.weapon = given.text("weapon")
            self._tell(f"takes up another weapon: {fighter.weapon}")
            drawn = WEAPONS[fighter.weapon]
            awkward = drawn.weight == "heavy" or drawn.reach == "long"
            expert = stage.sheet(self.who).skill_rank(drawn.skill) >= EXPERT
            fighter.has_acted, fighter.disarmed = (
                fighter.disarmed or (awkward and not expert),
                False,
            )

        def stunt_roll(answers: Answers) -> Attempt:
            attempt = attempt_asked(stage.rules, [stage.sheet(self.who)], answers)
            if turn.tactic == "full_attack" and answers["aim"] != "defense":
                attempt = replace(attempt, modifiers=(Modifier("Full Attack", 2, 1),))
            return pools.as_he_stands(stage, fighter, attempt)

        def stunt(given: Given) -> None:
            turn.tried.append("stunt")
            self._tell("tries to use the ground")
            if stage.succeeds(self.who, given.result):
                turn.footing = given.text("aim")
                fighter.obstructed = fighter.obstructed and turn.footing != "obstacle"

        weapon = Question(
            "weapon",
            "Weapon",
            pools.weapon_of(stage, fighter).name,
            SLOW_TO_READY,
            choices=tuple((w, w) for w in sorted(WEAPONS)),
        )
        yield Move("draw", self.who, "Change weapon", draw, (weapon,), due=False, rare=True)
        if "stunt" not in turn.tried:
            aims = (("obstacle", "Pass the obstacle"),) * fighter.obstructed + (
                ("attack", "+1k0 to attack"),
                ("defense", "+1k0 to Defense"),
            )
            skill, keep, _ = roll_questions(stage.rules, [stage.sheet(self.who)], "Athletics")
            questions = (
                Question("aim", "To gain", aims[0][0], choices=aims),
                Question("tn", "TN", 20, choices=((20, "20"), (25, "25"))),
                skill,
                keep,
            )
            yield Move(
                "stunt",
                self.who,
                "Use the ground",
                stunt,
                questions,
                stunt_roll,
                due=False,
                rare=not fighter.obstructed,
            )

    def _standing_up(self) -> Iterator[Move]:
        stage, fighter, turn, who = self.stage, self.fighter, self.turn, self.who
        sheet = stage.sheet(who)

        def by_points(key: str, given: Given) -> None:
            self._tell(f"calls on {key.title()}, and stands up to fight")
            stage.spend(who, key)
            turn.standing_up = True

        def by_grit(given: Given) -> None:
            fighter.stand_up_tries += 1
            turn.tried.append("stand")
            self._tell("tries to stand up and fight")
            turn.standing_up = bool(stage.succeeds(who, given.result))

        def shrug(given: Given) -> None:
            turn.tried.append("poison")
            self._tell("fights the poison")
            if verdict := stage.succeeds(who, given.result):
                turn.poison_shrugged = 1 + verdict.raises

        if self._suffers("poisoned") > 1 and "poison" not in turn.tried:
            endure = Attempt("stamina", add="insight", tn=fighter.tn_against("poisoned"))
            yield Move("shrug", who, "Fight the poison", shrug, roll=lambda _: endure, due=False)
        if not turn.wounds_felt or turn.standing_up or self._peril() in ("dying", "dead"):
            return
        if fighter.stand_up_tries < sheet.traits["void"] and "stand" not in turn.tried:
            tn = min(5 * turn.wounds_felt, HIGHEST_STAND_UP_TN)
            grit = Attempt("stamina", add="insight", tn=tn, hides_tn=stage.cast[who].is_npc)
            yield Move(
                "stand",
                who,
                "Stand Up and Fight",
                by_grit,
                roll=lambda _: grit,
                note="Ignore Wounds for a Round",
                due=False,
            )
        for key in ("void", "taint"):
            if stage.points_left(who, key):
                yield Move(
                    f"stand-{key}",
                    who,
                    f"Stand Up: spend {key.title()}",
                    partial(by_points, key),
                    due=False,
                )

    def _skill_rolls(self) -> Iterator[Move]:
        stage, fighter, who = self.stage, self.fighter, self.who
        sheet = stage.sheet(who)

        def tend(care: Callable[..., object], patient: str, given: Given) -> None:
            fighter.has_acted = True
            care(stage, who, patient, given)

        def escape(given: Given) -> None:
            self._action("struggles to get free")(given)
            if stage.succeeds(who, given.result):
                stage.set_condition(who, "entangled", 0)

        def escape_roll(answers: Answers) -> Attempt:
            attempt = Attempt(
                str(answers["keep"]),
                "Athletics",
                purpose="escape",
                tn=fighter.tn_against("entangled"),
            )
            return pools.as_he_stands(stage, fighter, attempt)

        def roll(given: Given) -> None:
            self._action("tries something")(given)
            stage.show((who, given.result))

        for other in seen_by(stage, fighter):
            if other.thugs or other.gap(fighter):
                continue
            name, is_foe = stage.name(other.who), other.side != fighter.side
            if harm.peril(stage, other.who) == "dying":
                aid = partial(tend, harm.give_first_aid, other.who)
                yield Move(
                    f"aid-{other.who}",
                    who,
                    f"First aid: {name}",
                    aid,
                    roll=self._rolled(harm.FIRST_AID),
                    rare=is_foe,
                )
            if suffers(stage, other, "poisoned") > 1 and sheet.skill_rank("Medicine"):
                treatment = self._rolled(
                    Attempt("intelligence", "Medicine", tn=other.tn_against("poisoned"))
                )
                yield Move(
                    f"treat-{other.who}",
                    who,
                    f"Treat poison: {name}",
                    partial(tend, treat_poison, other.who),
                    roll=treatment,
                    rare=is_foe,
                )
        if self._suffers("entangled"):
            means = Question(
                "keep", "By", "strength", choices=(("strength", "Strength"), ("agility", "Agility"))
            )
            yield Move("escape", who, "Break free", escape, (means,), escape_roll)
        yield Move(
            "skill",
            who,
            "A Skill Roll",
            roll,
            roll_questions(stage.rules, [sheet], "Athletics"),
            lambda answers: pools.as_he_stands(
                stage, fighter, attempt_asked(stage.rules, [sheet], answers)
            ),
            rare=True,
        )
