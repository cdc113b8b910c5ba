"""Who may give which orders this turn, and whether an order is legal."""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.clans.actions import ACTIONS, WAIT, crafting, items
from rules.clans.geography import within_a_move, within_a_visit
from rules.clans.orders import CHOOSE, Action, Desk, Order
from rules.clans.world import World
from rules.questions import Answer, Answers, Question
from rules.refusal import Refusal
from rules.words import listed, lowered

MOST_NEWS = 20
ONE_HOST = "The Shadow Dragon has one Action a turn, and already acts through another."


def desks(world: World, house: Answers) -> dict[str, Desk]:
    found = [Desk(world, house, *each) for each in _desks(world)]
    return {desk.slot: desk for desk in found}


def _desks(world: World) -> Iterator[tuple[str, int, str, int]]:
    for agent in world.living():
        if agent.is_free:
            yield "character", agent.id, agent.name, agent.clan
    if world.favor and world.favor.turn == world.turn - 1:
        yield "favor", world.favor.clan, "The Imperial Favor", world.favor.clan
    if world.court and world.court_sits:
        if world.voice:
            yield "voice", world.voice, "The Voice of the Emperor", world.voice
        if holder := world.otomo and world.provinces[world.otomo].owner:
            yield "otomo", holder, "The Otomo's support", holder
    for host in world.living():
        if host.is_possessed and not world.dragon_is_gone:
            yield "dragon", host.id, f"The Shadow Dragon, in {host}", world.dragon_ally
    for number in range(1, MOST_NEWS + 1):
        yield "herald", number, "News or a ruling", 0


def actions_at(desk: Desk) -> dict[str, Action]:
    return {key: action for key, action in ACTIONS.items() if desk.kind in action.desks}


def why_not(desk: Desk, action: Action) -> str:
    if why := action.bar(desk):
        return why
    empty = [q for q in action.asks(desk) if q.choices == ((0, CHOOSE),)]
    return f"There is nothing to choose for “{empty[0].label}”." if empty else ""


def moves_of(desk: Desk) -> set[int]:
    return within_a_move(desk.world, desk.agent.province, int(desk.house["move"]))


def visits_of(desk: Desk) -> set[int]:
    return within_a_visit(desk.world, desk.clan_id, desk.agent.province)


def checked(desk: Desk, order: Order) -> Order:
    """The order with all its answers filled in, or a Refusal that tells no secret."""
    action = actions_at(desk).get(order.action)
    if not action:
        raise Refusal("That is not one of the Actions open here.")
    if why := why_not(desk, action):
        raise Refusal(why)
    answers = {q.key: _answer(q, order.answers.get(q.key, q.default)) for q in action.asks(desk)}
    if desk.kind == "character":
        order = replace(order, answers=answers)
        _check_the_way(desk, order, action)
    else:
        order = Order(order.action, answers)
    action.check(desk, order)
    return order


def _answer(question: Question, answer: Answer) -> Answer:
    choices = dict(question.choices)
    if isinstance(answer, str) != isinstance(question.default, str):
        raise Refusal(f"“{question.label}”: that is not an answer to it.", field=question.key)
    if choices and answer not in choices:
        raise Refusal(f"“{question.label}”: that is no longer a choice.", field=question.key)
    if choices.get(answer) == CHOOSE:
        raise Refusal("Choose one.", field=question.key)
    is_a_number = type(question.default) is int and not choices
    if is_a_number and not question.lowest <= int(answer) <= question.highest:
        ends = f"{question.lowest} to {question.highest}"
        raise Refusal(f"“{question.label}” runs from {ends}.", field=question.key)
    return answer.strip() if isinstance(answer, str) else answer


def _check_the_way(desk: Desk, order: Order, action: Action) -> None:
    agent, world = desk.agent, desk.world
    if order.to and order.to not in moves_of(desk):
        raise Refusal(f"{agent} cannot get there in one move.", field="to")
    if order.visit and order.visit not in visits_of(desk):
        why = "A free visit starts in the clan's land, and goes at most one province beyond it."
        raise Refusal(why, field="visit")
    at_hand = {unit.id for unit in world.units_of(clan=agent.clan, province=agent.province)}
    if not set(order.escort) <= at_hand:
        raise Refusal(f"Only units that are with {agent} can go along.", field="escort")
    if order.escort and (action.is_covert or action.key == "guard"):
        why = "Nobody goes unseen with an army." if action.is_covert else "A guard leads no units."
        raise Refusal(why, field="escort")
    if order.free_item:
        items.check_free_use(desk, order.free_item)


def check_together(world: World, clan: int, orders: Mapping[str, Order]) -> None:
    """One clan's orders may not use the same Koku, units or Shadow Dragon twice."""
    if sum(slot.startswith("dragon-") for slot in orders) > 1:
        raise Refusal(ONE_HOST)
    led = [unit for order in orders.values() for unit in order.escort if unit in world.units]
    if twice := sorted({world.units[unit].name for unit in led if led.count(unit) > 1}):
        raise Refusal(f"Someone else already leads the {listed(twice)}.", field="escort")
    if (cost := promised(world, clan, orders)) > max(world.clans[clan].koku, 0):
        have = f"{world.clans[clan]} have {world.clans[clan].koku}"
        raise Refusal(f"This turn's orders would cost {cost} Koku, and {have}.")


def promised(world: World, clan: int, orders: Mapping[str, Order]) -> int:
    crafters = sum(order.action == "craft" for order in orders.values())
    gifts = sum(order.number("gift") for order in orders.values())
    return gifts + crafting.COST * max(crafters - world.clans[clan].materials, 0)


def standing_order(desk: Desk) -> Order | None:
    """What a character goes on doing when he is told nothing."""
    if desk.kind != "character":
        return None
    agent = desk.agent
    for _, challenge in sorted(desk.world.challenges.items()):
        has_agreed = challenge.answer == "accepted"
        is_his = agent.id == challenge.challenger and challenge.answer != "refused"
        to = challenge.venue if challenge.venue in moves_of(desk) else 0
        # A champion from another clan agrees only by being given the order.
        stands_in = agent.id == challenge.fighters[1] and has_agreed
        if is_his or (stands_in and agent.clan == desk.world.agents[challenge.challenged].clan):
            answers = {"challenge": challenge.id, "cheat": agent.id in challenge.cheats}
            return Order(challenge.kind, answers, to)
        if agent.id == challenge.challenged and has_agreed:
            return Order(to=to)
    if agent.ward and desk.world.agents[agent.ward].is_alive:
        return Order("guard", {"target": agent.ward})
    return Order("craft") if agent.craft_tries else None


def in_words(desk: Desk, order: Order) -> str:
    world, action = desk.world, ACTIONS[order.action]
    answers = []
    for question in action.asks(desk):
        answer = order.answers.get(question.key)
        if answer in dict(question.choices) and (answer or not question.rare):
            answers.append(dict(question.choices)[answer])
        elif answer is True:
            answers.append(question.label)
        elif answer and not question.choices:
            is_text = isinstance(answer, str)
            answers.append(f"“{answer}”" if is_text else f"{lowered(question.label)} {answer}")
    moves = order.to in world.provinces and order.to != desk.agent.province
    details = f": {', '.join(answers)}" if answers else ""
    parts = (
        moves and f"Go to {world.provinces[order.to]}",
        ("" if moves else "Wait") if action is WAIT else action.name + details,
        order.escort
        and f"Lead {listed(str(world.units.get(u, 'lost units')) for u in order.escort)}",
        order.visit and f"Visit {world.provinces.get(order.visit, 'a lost province')}",
        order.free_item and f"Use {world.items.get(order.free_item, 'a lost item')}",
        order.drops_guise and "Drop the disguise",
        order.prepares_trick and "Prepare a trick",
    )
    return " · ".join(str(part) for part in parts if part)
