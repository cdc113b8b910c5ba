from rules.clans.orders import Action, Desk, Order, pick, unless
from rules.clans.turn.drafts import Draft
from rules.clans.turn.lines import Line
from rules.clans.world import Agent, Item, World
from rules.refusal import Refusal
from rules.words import counted, folded, sentence


def usable(world: World, agent: Agent, *, free: bool) -> list[Item]:
    return [item for item in world.items_of(agent) if not item.artifact and item.is_free == free]


def why_not(world: World, item: Item) -> str:
    held = [folded(each.name) for each in world.items_of(world.agents[item.holder])]
    if item.uses == 0:
        return f"{item} is used up."
    if item.needs_item and folded(item.needs_item) not in held:
        return f"{item} works only for someone who also holds {item.needs_item}."
    return unless(
        item.event_has_come or not item.needs_event,
        sentence(f"{item} waits for this: {item.needs_event}"),
    )


def _is_ready(desk: Desk, order: Order) -> None:
    if why := why_not(desk.world, desk.world.items[order.number("item")]):
        raise Refusal(why, field="item")


def check_free_use(desk: Desk, key: int) -> None:
    if key not in [item.id for item in usable(desk.world, desk.agent, free=True)]:
        raise Refusal(f"{desk.agent} holds no such item that is free to use.", field="free_item")
    if why := why_not(desk.world, desk.world.items[key]):
        raise Refusal(why, field="free_item")


def _held(desk: Desk) -> list[tuple[int, str]]:
    return [(item.id, item.name) for item in usable(desk.world, desk.agent, free=False)]


ACTIONS = (
    Action(
        "use-item",
        "Use an item",
        "Work",
        "Wake an item's power",
        "Wake the power of an item, once whatever it requires is met.",
        asks=lambda desk: [pick("item", "Which", _held(desk))],
        bar=lambda desk: unless(_held(desk), f"{desk.agent} holds nothing that needs an Action."),
        check=_is_ready,
    ),
)


def use(draft: Draft) -> None:
    for line, act in draft.each("use-item"):
        _wake(line, act.agent, draft.world.items[act.order.number("item")])


def use_freely(draft: Draft) -> None:
    for act in draft.acts.values():
        item = draft.world.items.get(act.order.free_item)
        if item and (line := draft.line(f"item:{item.id}", f"{act.agent} · {item}")):
            _wake(line, act.agent, item)


def _wake(line: Line, agent: Agent, item: Item) -> None:
    line.tell(agent, f"{agent} used {item}. {sentence(item.effect) if item.effect else ''}")
    if item.ring and item.dice:
        item.works_until = line.draft.world.turn + 1
        dice = counted(item.dice, "rolled die", "rolled dice")
        line.tell(agent, f"It adds {dice} of {item.ring.title()} until the end of next turn.")
    if item.uses:
        item.uses -= 1
        left = f"It has {counted(item.uses, 'use')} left."
        line.tell(agent, left if item.uses else "It is now used up.")
