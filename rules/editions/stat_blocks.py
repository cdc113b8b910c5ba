"""What a creature's stat block types in place of the usual figures."""

from rules.editions.effects import OF_THE_TRACK
from rules.editions.wounds import DEAD, PENALTIES, WoundTrack, eased
from rules.effects.lexicon import Figure
from rules.sheets.sheet import Sheet
from rules.sheets.table_effects import TableEffects

FIGURES = tuple(
    Figure(f"{level.lower()}_{key}", f"{level} {label}", OF_THE_TRACK, is_whole=True, rare=True)
    for level in PENALTIES
    for key, label in (("top", "ends at"), ("penalty", "penalty"))
)


def own_wound_track(effects: TableEffects, sheet: Sheet) -> WoundTrack | None:
    """The wound track of a stat block that types its own levels, and has only those."""
    if not sheet.abilities:
        return None
    tops = {
        name: top for name in PENALTIES if (top := effects.figure(sheet, f"{name.lower()}_top"))
    }
    if not tops:
        return None
    level = next((name for name, top in tops.items() if sheet.tracks["wounds"] <= top), DEAD)
    felt = effects.figure(sheet, f"{level.lower()}_penalty")
    return WoundTrack(tuple(sorted(set(tops.values()))), level, eased(effects, sheet, felt), felt)
