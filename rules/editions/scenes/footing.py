"""How a fighter stands, as the interpreter of effects is told it."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

from rules.dice.pools import Secrecy
from rules.editions import states
from rules.editions.scenes.state import Field, Fighter, can_act, edition, rival_of, weapon_of
from rules.editions.switches import ATTACK, FULL_DEFENSE, SPEED
from rules.effects import formulas
from rules.effects.bearers import Footing
from rules.effects.faults import amounts_of, parts_of
from rules.effects.vocabulary import Effect, FigureModifier, Is, Switch
from rules.rolling.rolls import Attempt, Target
from rules.rolling.secrets import HIS_PLAYER, as_the_table_knows
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class Interests:
    """What someone's effects read. The rest is left out of a question, so that answers recur."""

    reads_the_order: bool = False
    reads_the_other: bool = False
    bears_on_others: bool = False
    figures: frozenset[str] = frozenset()
    switches: frozenset[str] = frozenset()

    @property
    def are_in_himself(self) -> bool:
        return not (self.reads_the_order or self.reads_the_other or self.bears_on_others)


@dataclass(frozen=True, eq=False)
class Stand:
    """One sheet on one footing, with the answers that have been worked out from the two."""

    sheet: Sheet
    footing: Footing
    interests: Interests
    answers: dict[Hashable, Any] = field(default_factory=dict)


def sheet_at_work(stage: Field, who: str, for_the_table: bool = False) -> Sheet:
    sheet = stage.sheet(who)
    if for_the_table and (sheet.untold or sheet.has_secrets):
        sheet = stage.workings.of(sheet, "as the table knows", as_the_table_knows)
    key = stage.rules, "at work"
    if not (found := sheet.memo.get(key)):
        found = sheet.memo[key] = edition(stage).sheets.at_work(sheet)
    at_work: Sheet = found
    return at_work


def stand_of(
    stage: Field, fighter: Fighter, weapon: str = "", for_the_table: bool = False
) -> Stand:
    """Without the Round and his Initiative. `weapon` is one in place of that in his hand."""
    memo, held = stage.sheet(fighter.who).memo, _states(stage, fighter)
    stance = fighter.stance if fighter.stance == ATTACK or can_act(stage, fighter) else ATTACK
    key = stage.rules, stance, held, weapon, fighter.weapon, fighter.disarmed, for_the_table
    stand: Stand | None = memo.get(key)
    if stand is None:
        sheet = stage.alike(sheet_at_work(stage, fighter.who, for_the_table))
        footing = Footing(stance, weapon or weapon_of(stage, fighter).key, held)
        stand = memo[key] = stand_on(stage, sheet, footing)
    return stand


def stand_on(stage: Field, sheet: Sheet, footing: Footing) -> Stand:
    return stage.workings.of(
        sheet, (Stand, footing), lambda own: Stand(own, footing, interests(stage, own, footing))
    )


def plain_footing(stage: Field, fighter: Fighter, weapon: str = "") -> Footing:
    return stand_of(stage, fighter, weapon).footing


def footing_of(stage: Field, fighter: Fighter, weapon: str = "") -> Footing:
    initiative = None if fighter.initiative is None else speed(stage, fighter)
    plain = plain_footing(stage, fighter, weapon)
    footing = replace(plain, initiative=initiative, round=stage.state.round)
    if initiative is None or not stage.sheet(fighter.who).has_secrets:
        return footing
    his_own = sheet_at_work(stage, fighter.who).knowing(HIS_PLAYER)
    to_him, to_all = _speed(stage, fighter, his_own), speed(stage, fighter, for_the_table=True)
    parts: dict[Secrecy, int] = {"gm": initiative - to_him, "private": to_him - to_all}
    return replace(footing, secret_initiative=tuple((k, n) for k, n in parts.items() if n))


def speed(stage: Field, fighter: Fighter, for_the_table: bool = False) -> int:
    """His Initiative Score, with all that changes it for now."""
    return _speed(stage, fighter, sheet_at_work(stage, fighter.who, for_the_table))


def _speed(stage: Field, fighter: Fighter, sheet: Sheet) -> int:
    rolled = fighter.initiative or 0
    is_changed = sheet.has_effects and SPEED in interests(stage, sheet, None).figures
    if not (is_changed or fighter.round.states):
        return rolled
    footing = replace(plain_footing(stage, fighter), round=stage.state.round)
    figure = edition(stage).effects.figure
    return rolled + stage.workings.of(sheet, (SPEED, footing), lambda s: figure(s, SPEED, footing))


def interests(stage: Field, sheet: Sheet, footing: Footing | None) -> Interests:
    def gathered(own: Sheet) -> Interests:
        sources = edition(stage).effects.bearer(own, footing).sources
        every = [_interests_of(source.effects) for source in sources]
        return Interests(
            any(each.reads_the_order for each in every),
            any(each.reads_the_other for each in every),
            any(source.on_others_rolls for source in sources),
            frozenset(key for each in every for key in each.figures),
            frozenset(key for each in every for key in each.switches),
        )

    return stage.workings.of(sheet, ("interests", footing), gathered)


def with_footing(
    stage: Field, who: str, attempt: Attempt, at: str = "", weapon: str = ""
) -> Attempt:
    footing, target = footings(stage, who, at, weapon)
    return replace(attempt, footing=footing, target=target or attempt.target)


def footings(stage: Field, who: str, at: str, weapon: str) -> tuple[Footing, Target | None]:
    """How he stands for a roll and, if an effect can tell, the one whom it is `at`."""
    fighter, other = stage.state.fighters[who], stage.state.fighters.get(at)
    own = stand_of(stage, fighter, weapon)
    if other and (
        own.interests.reads_the_other or stand_of(stage, other).interests.bears_on_others
    ):
        target = Target(
            stage.name(at),
            sheet_at_work(stage, at),
            is_rival=True,
            footing=footing_of(stage, other),
            is_open=stage.cast[at].is_open,
        )
        return footing_of(stage, fighter, weapon), target
    if own.interests.reads_the_order:
        return footing_of(stage, fighter, weapon), None
    return own.footing, None


def _states(stage: Field, fighter: Fighter) -> tuple[tuple[str, int], ...]:
    who, found = fighter.who, [*fighter.round.states.items()]
    if fighter.round.void:
        found.append((states.VOID_SPENT, len(fighter.round.void)))
    if fighter.turn.attacks > 1:
        found.append((states.ATTACKED_TWICE, 1))
    if stage.state.is_a_standoff:
        found.append((states.DUELLING, 1))
    if fighter.stance == FULL_DEFENSE and can_act(stage, fighter):
        found.append((FULL_DEFENSE, fighter.turn.defense))
    if fighter.turn.ward and _can_guard(stage, fighter):
        found.append((states.GUARDING, 1))
    for other in stage.state.fighters.values():
        if other.turn.ward == who and _can_guard(stage, other):
            found.append((states.GUARDED, 1))
            break
    if fighter.prone or fighter.mounted or fighter.grappling:
        held = {
            states.PRONE: fighter.prone,
            states.MOUNTED: fighter.mounted,
            states.GRAPPLED: rival_of(stage, fighter),
        }
        # One that is also on his sheet would count twice.
        on_the_sheet = stage.sheet(who).degrees
        found += [(key, 1) for key, holds in held.items() if holds and key not in on_the_sheet]
    return tuple(found)


def _can_guard(stage: Field, fighter: Fighter) -> bool:
    if not can_act(stage, fighter) or rival_of(stage, fighter):
        return False
    return not edition(stage).effects.bars(sheet_at_work(stage, fighter.who), "act")


@lru_cache(maxsize=4096)
def _interests_of(effects: tuple[Effect, ...]) -> Interests:
    parts = [part for effect in effects for _, part in parts_of(effect)]
    amounts = (amount for part in parts for _, amount in amounts_of(part))
    names = [name for amount in amounts for name in formulas.read(amount).names]
    return Interests(
        reads_the_order=any(name.key in ("initiative", "round") for name in names),
        reads_the_other=any(name.whose == "target" for name in names)
        or any(isinstance(part, Is) and part.of_target for part in parts),
        figures=frozenset(each.figure for each in effects if isinstance(each, FigureModifier)),
        switches=frozenset(each.switch for each in effects if isinstance(each, Switch)),
    )
