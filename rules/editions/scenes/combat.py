"""The questions about a fight that each edition answers in its own way."""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any, ClassVar, cast

from rules.dice.pools import Modifier
from rules.editions import attempts, switches
from rules.editions.arms import Weapon
from rules.editions.scenes.footing import sheet_at_work
from rules.editions.scenes.inquiry import About, Inquiry
from rules.editions.scenes.state import (
    Action,
    Field,
    Fighter,
    Round,
    guards_of,
    rival_of,
    weapons_at_hand,
)
from rules.effects.describing import ACTIONS
from rules.effects.lexicon import FAILS, ROLL, SPECIAL
from rules.questions import Answers, Question
from rules.rolling.rolls import Result
from rules.scenes.effects.triggers import occasion
from rules.scenes.moves import Move
from rules.scenes.shared.skirmish import SkirmishKind
from rules.words import counted


@dataclass(frozen=True)
class Maneuver:
    key: str
    name: str
    raises: int
    effect: str
    # What effects call it, if it is one of several that they do not tell apart.
    family: str = ""

    def __str__(self) -> str:
        return f"{self.name} ({counted(self.raises, 'Raise')})"


@dataclass(frozen=True)
class Special:
    """An attack that the ability with this key allows."""

    source: str
    manner: str
    raises: int


@dataclass(frozen=True)
class Blow:
    """An attack as it was declared."""

    attacker: Fighter
    target: Fighter
    weapon: Weapon
    answers: Answers = field(default_factory=dict)
    maneuver: Maneuver | None = None
    # What it is besides an attack, and what it ignores of itself, as when it begins a grapple.
    kinds: tuple[str, ...] = ()
    ignores: frozenset[str] = frozenset()
    special: Special | None = None

    @property
    def is_harmless(self) -> bool:
        is_a_touch = self.special and self.special.manner == switches.HARMLESS
        return bool(is_a_touch) or self.weapon.is_harmless

    @property
    def sort(self) -> str:
        return self.maneuver.key if self.maneuver else ""

    def number(self, key: str) -> int:
        return int(self.answers.get(key, 0))

    @property
    def family(self) -> str:
        return self.maneuver.family or self.maneuver.key if self.maneuver else ""

    @property
    def facts(self) -> About:
        """What holds for its damage too."""
        return self._facts_as(())

    @property
    def about(self) -> About:
        return self._facts_as((attempts.ATTACK, *self.kinds))

    def _facts_as(self, kinds: tuple[str, ...]) -> About:
        is_shot = self.weapon.use == "ranged" or bool(self.number("thrown"))
        facts = _facts(kinds, is_shot, self.family, bool(self.number("damage")))
        return facts | {(SPECIAL, self.special.source)} if self.special else facts

    def of_the_attacker(self, stage: Field, for_the_table: bool = False) -> Inquiry:
        return Inquiry(
            stage,
            self.attacker,
            self.target,
            self.about,
            self.weapon.key,
            for_the_table=for_the_table,
        )

    def of_the_target(self, stage: Field, for_the_table: bool = False) -> Inquiry:
        return Inquiry(stage, self.target, self.attacker, self.about, for_the_table=for_the_table)


@lru_cache(maxsize=256)
def _facts(
    kinds: tuple[str, ...], is_shot: bool, maneuver: str = "", adds_damage: bool = False
) -> About:
    tried = (maneuver, switches.MORE_DAMAGE if adds_damage else "")
    return frozenset(
        {
            (switches.REACH, switches.RANGED if is_shot else switches.MELEE),
            *((switches.MANEUVER, each) for each in tried if each),
            *((ROLL, kind) for kind in kinds),
        }
    )


def about_to_attack(stage: Field, fighter: Fighter, weapon: Weapon) -> Inquiry:
    """Before there is a target, so that his Turn can tell what he may do."""
    about = _facts((attempts.ATTACK,), weapon.use == "ranged")
    return Inquiry(stage, fighter, about=about, weapon=weapon.key)


class Combat(SkirmishKind[Any]):
    maneuvers: ClassVar[tuple[Maneuver, ...]]
    # The stances that hold from Turn to Turn. Any other gives way to the first of them.
    lasting_stances: ClassVar[tuple[str, ...]]
    # The maneuvers whose damage, if any, no Raise can add to.
    without_damage_raises: ClassVar[frozenset[str]] = frozenset({"disarm"})

    # Whether any two Simple Actions make up an action. Otherwise only Simple attacks do.
    halves_actions: ClassVar[bool] = False
    # Whether a spell takes as many actions as its Mastery Level. Otherwise it takes one.
    spells_take_time: ClassVar[bool] = False

    @abstractmethod
    def note_roll(self, stage: Field, fighter: Fighter, result: Result) -> None:
        """Remember what the fighter spent on this roll."""

    @abstractmethod
    def carry_over(self, stage: Field, fighter: Fighter, earlier: Round) -> None: ...

    @abstractmethod
    def on_hit(
        self, stage: Field, blow: Blow, result: Result, spare_raises: int
    ) -> tuple[Modifier, ...] | None:
        """What the hit adds to its damage, or None if it deals none."""

    @abstractmethod
    def for_damage(self, raises: int) -> tuple[Modifier, ...]: ...

    def tn_to_hit(self, stage: Field, blow: Blow, for_the_table: bool = False) -> int:
        ignored, again = blow.ignores, 0
        if sheet_at_work(stage, blow.attacker.who).has_effects:
            asked = blow.of_the_attacker(stage, for_the_table)
            ignored |= asked.choices(switches.IGNORES.key)
            again = asked.figure(switches.ARMOR_AGAIN)
        target = blow.of_the_target(stage, for_the_table)
        own = target.armor_tn(ignored)
        # What spares a staff its doubling leaves armor to count once against any other staff.
        if again > 0:
            own += again * (own - target.armor_tn(ignored | {switches.WORN_TN}))
        return own + self.guard_tn(stage, blow.target, for_the_table)

    def is_routine(self, stage: Field, blow: Blow) -> bool:
        """Whether the two sheets and footings alone decide a plain attack's pool and TN.

        A forecast then reuses its plan, so a rule that reads more of the fight must answer no here.
        """
        return not guards_of(stage, blow.target)

    def has_spare_action(self, stage: Field, fighter: Fighter) -> bool:
        """Whether he still has a Simple Action, not an attack, that is besides his action."""
        return not fighter.turn.has_done_simple

    def turn_goes_on(self, stage: Field, fighter: Fighter) -> bool:
        turn = fighter.turn
        if turn.actions > 0 or turn.extra_attack:
            return True
        if not sheet_at_work(stage, fighter.who).has_effects:
            return False
        return any(self.has_free_attack(stage, fighter, w) for w in weapons_at_hand(stage, fighter))

    def has_free_attack(self, stage: Field, fighter: Fighter, weapon: Weapon) -> bool:
        if fighter.turn.has_made_free_attack or rival_of(stage, fighter):
            return False
        asked = about_to_attack(stage, fighter, weapon)
        return bool(asked.switched(switches.FREE_ATTACK.key)) and not asked.cannot("attack")

    def priced(self, move: Move, cost: Action) -> Move:
        """With a note that it leaves him something of his Turn."""
        if cost == "complex" or move.is_usual or not self.halves_actions:
            return move
        return replace(move, note=". ".join(filter(None, (ACTIONS[cost], move.note))))

    def guard_tn(self, stage: Field, ward: Fighter, for_the_table: bool) -> int:
        """What the effects of whoever guards him add to the TN to hit him."""
        return 0

    def affords(self, stage: Field, fighter: Fighter, cost: Action) -> bool:
        return cost != "complex" or not fighter.turn.is_half_spent or fighter.turn.actions > 1

    def cost_of_attack(self, stage: Field, fighter: Fighter, weapon: Weapon) -> Action:
        if weapon.own and weapon.own.action == "simple":
            return "simple"
        if not sheet_at_work(stage, fighter.who).has_effects:
            return "complex"
        asked = about_to_attack(stage, fighter, weapon)
        return "simple" if asked.switched(switches.SIMPLE_ATTACKS.key) else "complex"

    def take_action(
        self, stage: Field, fighter: Fighter, cost: Action, is_attack: bool = False
    ) -> None:
        turn = fighter.turn
        turn.serial, turn.attacks = stage.next_serial(), turn.attacks + is_attack
        if cost == "complex":
            turn.actions -= 1
        elif cost == "free":
            return
        elif not is_attack and self.has_spare_action(stage, fighter):
            turn.has_done_simple = True
        elif turn.is_half_spent or not (is_attack or self.halves_actions):
            turn.actions, turn.is_half_spent = turn.actions - 1, False
        else:
            turn.is_half_spent = True

    def raises_for(self, stage: Field, blow: Blow) -> int:
        return sum(each.raises for each in (blow.maneuver, blow.special) if each)

    def attack_modifiers(self, stage: Field, blow: Blow) -> Iterator[Modifier]:
        yield from ()

    def attack_questions(
        self, stage: Field, fighter: Fighter, weapon: Weapon
    ) -> Iterator[Question]:
        yield from ()

    def may_target(self, fighter: Fighter, target: Fighter) -> bool:
        return True

    def after_roll(self, stage: Field, who: str, result: Result) -> None:
        verdict, attempt = result.verdict, result.plan.attempt
        if not (verdict and attempt) or verdict.success or verdict.again:
            return
        is_of_a_skill = attempt.skill or attempt.purpose == attempts.ATTACK
        if is_of_a_skill and who in stage.state.fighters:
            occasion(stage, FAILS, who)

    def after_attack(self, stage: Field, blow: Blow, result: Result) -> None:
        return

    def after_overpowering(self, stage: Field, grapple: Any, own: Result, theirs: Result) -> None:
        """Settle a Overpower whose contest of Strength has just been rolled."""
        grapple.settle(stage, overpowers=own.total > theirs.total)

    def level_worsens(self, stage: Field, fighter: Fighter) -> None:
        return

    def end_round(self, stage: Field) -> None:
        return

    def may_spend_void(self, stage: Field, fighter: Fighter, use: str, points: int = 1) -> bool:
        if use in fighter.round.void or stage.points_left(fighter.who, "void") < points:
            return False
        return not Inquiry(stage, fighter).cannot("void")

    def spend_void(self, stage: Field, fighter: Fighter, use: str, points: int = 1) -> None:
        fighter.round.void.append(use)
        for _ in range(points):
            stage.spend(fighter.who, "void")


def fight(stage: Field) -> Combat:
    return cast(Combat, stage.kind)
