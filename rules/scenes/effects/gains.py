"""Points and pips that a power gives or takes."""

from typing import Any

from rules.boosts import Cost
from rules.consequences import Consequence
from rules.scenes.effects.arena import arena_of
from rules.scenes.stage import Stage
from rules.sheets.sheet import Points
from rules.sheets.table_effects import ANY_SLOT
from rules.words import counted


def gain(stage: Stage[Any], who: str, key: str, amount: int, cause: str, *, is_quiet: bool) -> None:
    """Points stay between none and their allowance. If none move, `is_quiet` tells nothing."""
    if who not in stage.cast:
        return
    if key in stage.rules.scales:
        stage.befall(who, Consequence("pips", key, amount, cause))
        return
    sheet = stage.sheet(who)
    barred = stage.rules.sheets.barred_points(sheet) if amount > 0 else ()
    pools = [
        each
        for each in stage.rules.points(sheet)
        if each.key == key or (key == ANY_SLOT and each.key.startswith(f"{ANY_SLOT}-"))
    ]

    def room(pool: Points) -> int:
        return 0 if pool.key in barred else pool.spent if amount > 0 else pool.left

    only = (who,) if arena_of(stage).is_npc(who) else None
    verb, owed = "regains" if amount > 0 else "loses", abs(amount)
    for pool in sorted(pools, key=room, reverse=True):
        if moved := min(owed, room(pool)):
            stage.tell(f"{stage.name(who)} {verb} {counted(moved, pool.name)}.", who, only=only)
            stage.pay(who, [Cost("points", pool.key, -moved if amount > 0 else moved)])
            owed -= moved
    if amount and owed == abs(amount) and not is_quiet:
        named = stage.rules.effects.lexicon.points[key]
        stage.tell(f"{stage.name(who)} {verb} no {named}.", who, only=only)
