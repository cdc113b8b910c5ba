from collections import Counter

from rules.clans.orders import Action, Desk, Order, pick, unless
from rules.clans.turn.drafts import Draft
from rules.clans.world import World
from rules.questions import Question
from rules.refusal import Refusal


def _blocked(world: World) -> list[tuple[int, str]]:
    return [(b.id, world.border_name(b)) for _, b in sorted(world.borders.items()) if b.is_blocked]


def _bar(desk: Desk) -> str:
    units = [unit for unit in desk.world.units_of(clan=desk.clan_id) if unit.nature == "shugenja"]
    return (
        unless(_blocked(desk.world), "No pass is blocked.")
        or unless(desk.agent.is_shugenja, f"{desk.agent} is no shugenja.")
        or unless(units, "The clan has no unit of shugenja.")
    )


def _at_the_pass(desk: Desk, order: Order) -> None:
    world, border = desk.world, desk.world.borders[order.number("pass")]
    if desk.destination(order) not in border.ends:
        one, other = (world.provinces[end] for end in border.ends)
        raise Refusal(f"{desk.agent} must be in {one} or {other} to work there.", field="to")


ACTIONS = (
    Action(
        "excavate",
        "Excavate",
        "Work",
        "Clear or block a pass",
        "A shugenja at a blocked pass, with a unit of shugenja of his own, moves its Removal Total "
        "by 4 Koku for each School Rank.",
        asks=lambda desk: [
            pick("pass", "Which pass", _blocked(desk.world)),
            Question("way", "What to do", -1, choices=((-1, "Clear it"), (1, "Block it further"))),
        ],
        bar=_bar,
        check=_at_the_pass,
        hint=lambda desk: f"{desk.agent} moves it by {4 * desk.agent.school_rank} Koku.",
    ),
)


def excavate(draft: Draft) -> None:
    """All dig at once, so that it does not matter who is first to reach 0."""
    world = draft.world
    busy: Counter[tuple[int, int]] = Counter()
    shifts: Counter[int] = Counter()
    for line, act in draft.each("excavate"):
        agent, border = act.agent, world.borders[act.order.number("pass")]
        units = world.units_of(clan=agent.clan, province=agent.province)
        busy[agent.clan, agent.province] += 1
        helpers = sum(unit.count for unit in units if unit.nature == "shugenja")
        if agent.province not in border.ends or busy[agent.clan, agent.province] > helpers:
            line.tell(agent, f"{agent} had no unit of shugenja at the pass to work with.")
            continue
        shift = 4 * agent.school_rank * act.order.number("way")
        shifts[border.id] += shift
        did = f"{'added' if shift > 0 else 'cleared'} {abs(shift)} Koku of rubble"
        line.tell(agent, f"{agent} {did} at {world.border_name(border)}.")
    for key, shift in sorted(shifts.items()):
        border, name = world.borders[key], world.border_name(world.borders[key])
        if news := draft.line(f"pass:{key}", name):
            border.removal = max(border.removal + shift, 0)
            left = f"will now take {border.removal} Koku to clear" if border.removal else "is open"
            news.announce(f"{name} {left}.")
