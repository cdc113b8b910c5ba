from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Literal, cast

from rules.editions.arms import BARE_HANDS, Weapon
from rules.editions.edition import Edition
from rules.editions.switches import ATTACK
from rules.editions.wounds import WoundTrack
from rules.questions import Question
from rules.scenes.effects.uses import Use
from rules.scenes.shared.skirmish import Combatant, Rounds, beaten
from rules.scenes.stage import Stage

Action = Literal["free", "simple", "complex"]


@dataclass(kw_only=True)
class Round:
    """What lasts until the Round ends."""

    has_acted: bool = False
    was_hurt: bool = False
    # The keys of the ruleset's states that he is in, each with its degree.
    states: dict[str, int] = field(default_factory=dict)
    # The uses of Void that he has made.
    void: list[str] = field(default_factory=list)
    won_extra_attack: bool = False


@dataclass(kw_only=True)
class Turn:
    """What lasts from the start of a fighter's Turn to the start of his next."""

    serial: int = 0
    actions: int = 0
    has_attacked: bool = False
    attacks: int = 0
    # He has taken the Simple Action that some get besides their action.
    has_done_simple: bool = False
    # One Simple Action of two is gone, so what is left of his action cannot be Complex.
    is_half_spent: bool = False
    has_made_free_attack: bool = False
    # He has won control of his grapple on this Turn.
    has_wrestled: bool = False
    # He has an Extra Attack to make, which he won against this foe.
    extra_attack: str = ""
    defense: int = 0
    defended_against: list[str] = field(default_factory=list)
    ward: str = ""
    # What he adds to his ward's TN against each foe.
    guards: dict[str, int] = field(default_factory=dict)
    struck: list[str] = field(default_factory=list)


@dataclass
class Casting:
    """A spell whose roll has succeeded, and that takes further actions."""

    use: Use
    actions_left: int
    # The last Round in which he gave it one.
    round: int


@dataclass(kw_only=True)
class Fighter(Combatant):
    initiative: int | None = None
    stance: str = ATTACK
    round: Round = field(default_factory=Round)
    turn: Turn = field(default_factory=Turn)
    has_left: bool = False
    feinted: list[str] = field(default_factory=list)
    focus_on: str = ""
    focus: int = 0
    # The rolled and kept dice of damage that he last named for each spell on his sheet.
    spell_dice: dict[str, list[int]] = field(default_factory=dict)
    casting: Casting | None = None
    # For a nameless foe: the Wounds that put him out of the fight.
    falls_at: int = 0
    # The one with whom he is in a grapple.
    grappling: str = ""
    has_control: bool = False
    # For one who is Entangled: the GM's TN to break free, or whose Strength holds him.
    bonds_tn: int = 0
    held_by: str = ""
    # How many rolls to shake off each condition he has failed since it began.
    failed_recoveries: dict[str, int] = field(default_factory=dict)


@dataclass(kw_only=True)
class FightState(Rounds):
    fighters: dict[str, Fighter] = field(default_factory=dict)
    has_begun: bool = False
    round_is_over: bool = False
    up: str = ""
    shows_tns: bool = True
    # Those who would have died, and whom the GM let live.
    spared: list[str] = field(default_factory=list)

    @property
    def is_a_standoff(self) -> bool:
        """A duel that has not become a fight."""
        return False


Field = Stage[FightState]


def edition(stage: Field) -> Edition:
    return cast(Edition, stage.rules)


def track(stage: Field, who: str) -> WoundTrack:
    return edition(stage).sheets.wound_track(stage.cast[who].sheet)


def is_veiled(stage: Field, who: str) -> bool:
    """Whether the TNs that his sheet sets are kept from the players."""
    return stage.cast[who].is_npc and not stage.state.shows_tns


def weapon_of(stage: Field, fighter: Fighter) -> Weapon:
    sheets, sheet = edition(stage).sheets, stage.sheet(fighter.who)
    if conjured := sheets.conjured(sheet):
        return conjured
    if fighter.disarmed:
        return weapons_at_hand(stage, fighter)[0]
    return sheets.weapon_of(sheet, fighter.weapon)


def weapons_at_hand(stage: Field, fighter: Fighter) -> list[Weapon]:
    """What he holds, and then the rest of his own attacks. Nobody can be disarmed of his claws."""
    sheet, find = stage.sheet(fighter.who), edition(stage).sheets.weapon_of
    own = [find(sheet, attack.key) for attack in sheet.attacks]
    conjured = edition(stage).sheets.conjured(sheet)
    if fighter.disarmed and not conjured:
        return [each for each in own if not each.skill] or [find(sheet, BARE_HANDS)]
    held = conjured or find(sheet, fighter.weapon)
    second = edition(stage).sheets.second_weapons(sheet, held)
    return [held, *second, *(each for each in own if each != held)]


def rival_of(stage: Field, fighter: Fighter) -> Fighter | None:
    """The one with whom he grapples. A grapple ends when either of them is out of the fight."""
    other = stage.state.fighters.get(fighter.grappling)
    return other if other and can_act(stage, other) and can_act(stage, fighter) else None


def is_in(stage: Field, fighter: Fighter) -> bool:
    who = fighter.who
    return not (fighter.has_left or who in stage.state.dead) and stage.cast[who].is_active


def can_act(stage: Field, fighter: Fighter) -> bool:
    """It is asked many times in every move, so what his Wounds say is kept with his sheet."""
    memo, key = stage.cast[fighter.who].sheet.memo, (stage.rules, "is out")
    if (is_out := memo.get(key)) is None:
        is_out = memo[key] = track(stage, fighter.who).is_out
    return not is_out and is_in(stage, fighter)


def standing(stage: Field) -> list[Fighter]:
    return [each for each in stage.state.fighters.values() if can_act(stage, each)]


def is_won(stage: Field) -> bool:
    """Whether some side has nobody standing."""
    return bool(beaten(stage.state.fighters.values(), standing(stage)))


def comrades(stage: Field, fighter: Fighter) -> list[Fighter]:
    everyone = stage.state.fighters.values()
    return [f for f in everyone if f.side == fighter.side and f is not fighter and is_in(stage, f)]


def guards_of(stage: Field, ward: Fighter) -> list[Fighter]:
    """Those who set out to guard him, whether they still can or not."""
    return [each for each in stage.state.fighters.values() if each.turn.ward == ward.who]


def targets(stage: Field, fighter: Fighter) -> list[Fighter]:
    """Those whom he can attack, with the likeliest first."""
    others = (f for f in stage.state.fighters.values() if f is not fighter and is_in(stage, f))
    return sorted(
        others,
        key=lambda f: (f.side == fighter.side, not can_act(stage, f), f.who != fighter.last_target),
    )


def pick(stage: Field, key: str, label: str, among: Iterable[Fighter], blank: str = "") -> Question:
    choices = (*([("", blank)] if blank else []), *((f.who, stage.name(f.who)) for f in among))
    return Question(key, label, choices[0][0], choices=choices)
