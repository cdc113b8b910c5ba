"""A second weapon in the off hand. No book at hand gives its figures, so they are defaults."""

from collections.abc import Iterator, Set
from functools import partial

from rules.dice.pools import Modifier
from rules.editions import arms
from rules.editions.attempts import ATTACK
from rules.editions.sheets import EditionSheets
from rules.editions.states import DUELLING
from rules.effects.bearers import Footing
from rules.effects.lexicon import Fact, SwitchKind
from rules.house import HouseRule
from rules.rolling.rolls import Attempt
from rules.sheets.sheet import Detail, Sheet
from rules.words import alphabetical, folded

# The detail that names that weapon, and the facts about what he holds and which hand strikes.
OFF_HAND, MAIN_HAND, HAND = "off_hand", "main_hand", "hand"
MAIN, OFF = "main", "off"
FACTS = (OFF_HAND, MAIN_HAND, HAND)
NO_PENALTY = SwitchKind(
    "no_hand_penalty",
    "no two-weapon penalty on {choice}",
    {OFF: "his off hand", "both": "either hand"},
)
_default = partial(HouseRule, group="Two weapons", printed=False)
HOUSE_RULES = (
    _default("main_hand_tn", "With two weapons, the main hand adds to its TN", 5),
    _default("off_hand_small_tn", "A small weapon in the off hand adds to its TN", 5),
    _default("off_hand_medium_tn", "A medium weapon in the off hand adds to its TN", 10),
    _default("two_weapons_guard", "Two weapons add Insight Rank to Armor TN", True),
)


def _takes_one_hand(weapon: arms.Weapon) -> bool:
    return weapon.use in ("melee", "either") and bool(weapon.keywords & {"small", "medium"})


def _names(sheets: EditionSheets) -> list[str]:
    return list(alphabetical(n for n, each in sheets.weapons.items() if _takes_one_hand(each)))


def detail(sheets: EditionSheets) -> Detail:
    return Detail(OFF_HAND, "Off hand", choices=("None", *_names(sheets)))


def facts(sheets: EditionSheets) -> Iterator[Fact]:
    names = {name: name for name in _names(sheets)}
    yield Fact(MAIN_HAND, "The first of two weapons", names, "leading with {}", is_personal=True)
    yield Fact(OFF_HAND, "Off-hand weapon", names, "holding {} in the off hand", is_personal=True)
    yield Fact(HAND, "The hand that strikes", {MAIN: MAIN, OFF: OFF}, "with the {} hand")


def pair(sheets: EditionSheets, sheet: Sheet, held: str = "") -> tuple[arms.Weapon, ...]:
    """The two weapons on his sheet, unless he took up another or the first needs both hands."""
    second = sheets.known_weapons.get(sheet.details.get(OFF_HAND, ""))
    if not second or sheet.attacks:
        return ()
    first, second = sheets.weapon_of(sheet), second.in_the_off_hand()
    is_in_use = held in ("", first.key, second.key)
    return (first, second) if is_in_use and _takes_one_hand(first) else ()


def _in_hand(
    sheets: EditionSheets, sheet: Sheet, footing: Footing | None
) -> tuple[arms.Weapon, ...]:
    """A duellist's swords are sheathed until he draws one."""
    if footing and DUELLING in dict(footing.states):
        return ()
    return pair(sheets, sheet, footing.weapon if footing else "")


def fact(sheets: EditionSheets, sheet: Sheet, footing: Footing | None, key: str) -> Set[str]:
    if not (both := _in_hand(sheets, sheet, footing)):
        return set()
    first, second = both
    hand = OFF if footing and footing.weapon == second.key else MAIN
    return {{MAIN_HAND: folded(first.name), OFF_HAND: folded(second.name), HAND: hand}[key]}


def guard(sheets: EditionSheets, sheet: Sheet, footing: Footing | None) -> int:
    """What the second weapon adds to his Armor TN."""
    is_guarded = _in_hand(sheets, sheet, footing) and sheets.house["two_weapons_guard"]
    return sheets.insight_rank(sheet) if is_guarded else 0


def penalty(
    sheets: EditionSheets, sheet: Sheet, attempt: Attempt, kinds: Set[str]
) -> Iterator[Modifier]:
    if ATTACK not in kinds or not _in_hand(sheets, sheet, attempt.footing):
        return
    weapon = sheets.wielded(sheet, attempt)
    if attempt.skill != weapon.skill:
        return
    spared = sheets.effects.switched(sheet, NO_PENALTY.key, attempt.footing)
    if any(each.choice == "both" or weapon.is_off_hand for each in spared):
        return
    size = "small" if "small" in weapon.keywords else "medium"
    rule = f"off_hand_{size}_tn" if weapon.is_off_hand else "main_hand_tn"
    if tn := int(sheets.house[rule]):
        yield Modifier("The off hand" if weapon.is_off_hand else "Two weapons", tn=tn)
