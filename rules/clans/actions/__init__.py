"""Every Action. Each module declares its own, and the step of the turn that resolves them."""

from rules.clans.actions import (
    accounts,
    assassination,
    battles,
    court,
    crafting,
    duels,
    excavation,
    guarding,
    honor,
    imperial_favor,
    investigations,
    items,
    powers,
    tournaments,
)
from rules.clans.orders import Action

WAIT = Action(
    "wait",
    "Move or wait",
    "Travel",
    "Go somewhere, and take no Action",
    "No Action is taken, so any guarding or crafting ends.",
)
COOPERATE = Action(
    "cooperate",
    "Cooperate",
    "Work",
    "Help with another's task",
    "Join someone's investigation, exploration, crafting, falsification, Battle Duel or test of "
    "skill, in the same province. The best roll counts, with 5 for each further character.",
    asks=lambda desk: [desk.pick_other("With")],
)
_MODULES = (
    *(court, honor, assassination, accounts, investigations, guarding, duels, battles),
    *(tournaments, crafting, excavation, items, powers, imperial_favor),
)
ACTIONS: dict[str, Action] = {
    action.key: action for action in (WAIT, *(a for m in _MODULES for a in m.ACTIONS), COOPERATE)
}
