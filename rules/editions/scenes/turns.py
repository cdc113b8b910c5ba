"""What a fighter can do on his Turn in either edition. Each edition adds its own."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from functools import partial
from typing import ClassVar

from rules.editions.arms import USUAL_WEAPON
from rules.editions.attempts import DEFENDING
from rules.editions.scenes.acting import Acting
from rules.editions.scenes.attacks import attack_moves
from rules.editions.scenes.casting import casting_under_way, power_moves, spell_moves
from rules.editions.scenes.combat import fight
from rules.editions.scenes.conditions import end_condition, let_go
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.state import Action, edition
from rules.editions.states import MOUNTED, PRONE
from rules.editions.switches import ATTACK, FULL_ATTACK, FULL_DEFENSE
from rules.questions import Answers, Question
from rules.rolling.rolls import Attempt
from rules.scenes.moves import Given, Move, Sort, of_sort
from rules.scenes.shared.request import attempt_asked, roll_questions
from rules.words import alphabetical

WORDS = Question("words", "What you do", "")


class TurnMoves(Acting):
    defense_trait: str
    # What each stance does, in the few words that fit on its button.
    stance_notes: ClassVar[Mapping[str, str]] = {}

    def __iter__(self) -> Iterator[Move]:
        for move in self._all():
            if self.affords(self.costs.get(move.key, "free")):
                yield replace(move, key=f"t{self.turn.serial}-{move.key}")

    def may_attack(self) -> bool:
        """For what no effect can say."""
        return True

    def may_take(self, stance: str) -> bool:
        is_archer = stance == FULL_ATTACK and self.weapon.use == "ranged"
        return not is_archer and self.asked.may_stand(stance)

    def may_change_stance(self) -> bool:
        return not self.turn.has_attacked and self.fighter.stance != FULL_DEFENSE

    def cost_of(self, deed: str, weapon: str = "") -> Action:
        """What it takes to "rise", "mount", "dismount" or "ready" that weapon."""
        return "complex" if deed == "rise" else "simple"

    def defense_from(self, total: int) -> int:
        return total

    def own_moves(self) -> Iterator[Move]:
        yield from ()

    def skill_roll(self, answers: Answers) -> Attempt:
        attempt = attempt_asked(self.stage.rules, [self.sheet], answers)
        return with_footing(self.stage, self.who, attempt)

    def skill_questions(self) -> tuple[Question, ...]:
        return roll_questions(self.stage.rules, [self.sheet], "Athletics")

    def use_skill(self, given: Given) -> None:
        self.says("tries a skill")
        self.stage.show((self.who, given.result))

    def defense_questions(self) -> tuple[Question, ...]:
        return ()

    def defend(self, given: Given) -> None:
        self.fighter.stance = FULL_DEFENSE
        self.says("takes the Full Defense stance")
        total = self.stage.show((self.who, given.result))[0].total
        self.turn.defense = self.defense_from(max(total, 0))

    def choices(self) -> Iterator[Move]:
        """All that he can do, if he can act at all, but end his Turn."""
        if self.turn.extra_attack:
            yield from attack_moves(self.stage, self.fighter, "Extra Attack", cost="free")
            return
        if self.fighter.casting and not self.asked.cannot("cast"):
            yield from casting_under_way(self)
        if self.may_attack():
            yield from attack_moves(self.stage, self.fighter)
        yield from of_sort(Sort.STANCE, self._stances())
        if not self.asked.cannot("cast"):
            yield from of_sort(Sort.POWER, spell_moves(self))
        yield from power_moves(self)
        yield from self.own_moves()
        yield from self._others()

    def _all(self) -> Iterator[Move]:
        if not self.asked.cannot("act"):
            yield from self.choices()
        yield Move("done", self.who, "End the Turn", self._finish, ends_turn=True)

    def _finish(self, given: Given) -> None:
        self.stage.tell(f"{self.name} does no more.", self.who, beat="aside")
        self.end()

    def _stances(self) -> Iterator[Move]:
        names = edition(self.stage).effects.stance_names

        def take(stance: str, given: Given) -> None:
            self.fighter.stance = stance
            self.says(f"takes the {names[stance]} stance")

        if not self.may_change_stance():
            return
        for at, stance in enumerate(fight(self.stage).lasting_stances):
            if stance != self.fighter.stance and self.may_take(stance):
                act, note = partial(take, stance), self.stance_notes.get(stance, "")
                label = f"Stance: {names[stance]}"
                yield Move(f"stance{at}", self.who, label, act, note=note, due=False)
        if self.may_take(FULL_DEFENSE):
            defense = Attempt(self.defense_trait, "Defense", purpose=DEFENDING)
            yield self.action(
                "defend",
                names[FULL_DEFENSE],
                self.defend,
                self.defense_questions(),
                lambda _: with_footing(self.stage, self.who, defense),
                note=self.stance_notes.get(FULL_DEFENSE, ""),
                due=False,
            )

    def _others(self) -> Iterator[Move]:
        fighter = self.fighter

        def rise(given: Given) -> None:
            self.says("stands up")
            end_condition(self.stage, fighter, PRONE, "standing up")

        def flee(given: Given) -> None:
            fighter.has_left = True
            self.says("leaves the fight")

        if self.asked.suffers(PRONE):
            yield self.action("rise", "Stand up", rise, cost=self.cost_of("rise"))
        yield from self._simple_actions()
        yield from self.complex_actions()
        yield self.action("flee", "Leave the fight", flee, rare=True)

    def complex_actions(self) -> Iterator[Move]:
        yield self.action(
            "skill",
            "Use a skill",
            self.use_skill,
            self.skill_questions(),
            self.skill_roll,
            rare=True,
        )
        yield self.action(
            "other",
            "Another action, or a special ability",
            lambda given: self.says(f"acts: {given.text('words') or 'as the player says'}"),
            (WORDS,),
            rare=True,
        )

    def _simple_actions(self) -> Iterator[Move]:
        stage, fighter, sheets = self.stage, self.fighter, edition(self.stage).sheets
        is_mounted = self.asked.suffers(MOUNTED)

        def ready(given: Given) -> None:
            key = given.text("weapon")
            fight(stage).take_action(stage, fighter, self.cost_of("ready", key))
            let_go(stage, fighter)
            fighter.weapon, fighter.disarmed = key, False
            self.says(f"readies {sheets.weapon_of(self.sheet, key).name}")

        def ride(given: Given) -> None:
            self.says("dismounts" if is_mounted else "mounts")
            end_condition(stage, fighter, MOUNTED if is_mounted else PRONE)
            fighter.mounted = not is_mounted
            if not is_mounted and fighter.stance == FULL_ATTACK:
                fighter.stance = ATTACK

        def anything(given: Given) -> None:
            self.says(f"acts: {given.text('words') or 'something simple'}")

        # His own may be one that is no longer offered.
        his = {self.sheet.details.get("weapon", ""), fighter.weapon} & sheets.known_weapons.keys()
        every = alphabetical(sheets.weapons.keys() | his)
        listed = (name for name in every if sheets.known_weapons[name].use != "arrow")
        held = (*((each.key, each.name) for each in self.sheet.attacks), *((n, n) for n in listed))
        own = sheets.weapon_of(self.sheet, fighter.weapon).key
        own = own if own in dict(held) else self.sheet.details.get("weapon") or USUAL_WEAPON
        asked = (Question("weapon", "Weapon", own, choices=held),)
        rare = not fighter.disarmed
        yield Move("ready", self.who, "Ready a weapon", ready, asked, due=False, rare=rare)
        deed = "dismount" if is_mounted else "mount"
        yield self.action("ride", deed.title(), ride, cost=self.cost_of(deed), rare=True)
        yield self.action("simple", "A simple action", anything, (WORDS,), cost="simple", rare=True)
