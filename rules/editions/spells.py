from collections.abc import Iterable, Iterator

from rules.boosts import Cost
from rules.editions.character import ELEMENTS, RINGS
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, NamedRoll
from rules.sheets.sheet import Points, Sheet
from rules.words import folded

CAST = "spell"
SLOTS = tuple(f"slot-{ring.key}" for ring in RINGS)
SPARE = "slot-void"
# A fact about a casting roll, and its values.
KEYWORD = "keyword"
KEYWORDS = (
    "Battle",
    "Craft",
    "Defense",
    "Divination",
    "Illusion",
    "Jade",
    "Maho",
    "Thunder",
    "Travel",
    "Wards",
)


def tn(mastery: int) -> int:
    return 5 + 5 * mastery


def is_shugenja(sheet: Sheet) -> bool:
    return bool(
        "shugenja" in folded(sheet.details.get("school", ""))
        or sheet.skill_rank("Spellcraft")
        or any(ability.kind == "Spell" for ability in sheet.abilities)
    )


NAMED = NamedRoll(
    "Cast a spell",
    Attempt("air", add="school_rank", purpose=CAST),
    level="Mastery",
    highest_level=6,
    is_open_to=is_shugenja,
)


def slots(sheet: Sheet) -> Iterator[Points]:
    for ring in RINGS if is_shugenja(sheet) else ():
        key, name = f"slot-{ring.key}", ring.name if ring in ELEMENTS else "Spare"
        yield Points(key, f"{name} slot", sheet.ring(ring), sheet.spent.get(key, 0))


def cost(sheet: Sheet, his: Iterable[Points], element: str) -> Cost:
    """A slot of the spell's Element or, once those are gone, one of those that Void spares."""
    own = {slot.key: slot for slot in his}
    if not own:
        raise Refusal(f"{sheet.name} needs a shugenja's school, Spellcraft or a Spell to cast.")
    if f"slot-{element}" not in own:
        raise Refusal("A spell is cast with a Ring.", field="keep")
    for key in (f"slot-{element}", SPARE):
        if own[key].left:
            return Cost("points", key)
    raise Refusal(f"{sheet.name} has no slot left for a spell of {element.title()}.")


def refilled(sheet: Sheet) -> tuple[Cost, ...]:
    """Every spent slot, given back."""
    return tuple(Cost("points", slot.key, -slot.spent) for slot in slots(sheet) if slot.spent)
