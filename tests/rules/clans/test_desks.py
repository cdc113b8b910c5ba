import pytest

from rules.clans import desks
from rules.clans.orders import Order
from rules.clans.world import Border
from rules.refusal import Refusal
from tests.support.rules.turns import BAYUSHI, CAPITAL, CRAB, CRANE, HIDA, HOUSE, PLACES


@pytest.mark.parametrize(
    ("order", "why"),
    [
        (Order("fly"), "not one of the Actions"),
        (Order(to=CAPITAL), "in one move"),
        (Order(visit=BAYUSHI), "one province beyond"),
        (Order("court"), "must go there"),
        (Order("court", {"gift": 22}), "no longer a choice"),
        (Order("seppuku"), "confirm"),
        (Order("falsify", {"account": "  "}), "Write the account"),
        (Order("falsify", {"account": 3}), "not an answer"),
        (Order("duel"), "needs a challenge"),
        (Order("inquest"), "Nobody was struck at"),
        (Order("excavate"), "No pass is blocked"),
        (Order("spawn"), "does not have this power"),
        (Order("guard", escort=(103,)), "A guard leads no units"),
        (Order("falsify", {"account": "A lie"}, escort=(103,)), "unseen with an army"),
        (Order(escort=(999,)), "Only units that are with"),
    ],
)
def test_an_illegal_order_is_refused_with_its_reason(game, order, why):
    agent = game.add("Agent", CRAB, HIDA)
    game.add("Other", CRANE)
    game.unit(CRAB, "Spears", 1, HIDA)
    with pytest.raises(Refusal, match=why):
        desks.checked(desks.desks(game.world, HOUSE)[f"character-{agent}"], order)


@pytest.mark.parametrize(
    ("orders", "why"),
    [
        ({f"character-{n}": Order("craft") for n in range(4)}, "120 Koku"),
        ({f"character-{n}": Order(escort=(101,)) for n in range(2)}, "already leads"),
        ({f"dragon-{n}": Order("infect") for n in range(2)}, "one Action a turn"),
    ],
)
def test_a_clan_uses_nothing_twice(game, orders, why):
    game.unit(CRAB, "Spears", 1)
    with pytest.raises(Refusal, match=why):
        desks.check_together(game.world, CRAB, orders)


def test_a_clan_may_use_all_its_koku_each_unit_and_the_dragon_once(game):
    game.world.clans[CRAB].koku = 50
    orders = {
        "character-1": Order("craft", escort=(game.unit(CRAB, "Spears", 1),)),
        "character-2": Order("court", {"gift": 20}),
        "dragon-3": Order("infect"),
    }
    desks.check_together(game.world, CRAB, orders)
    game.world.clans[CRAB].koku, game.world.clans[CRAB].materials = 19, 2
    with pytest.raises(Refusal, match="cost 20 Koku"):
        desks.check_together(game.world, CRAB, orders)


def test_a_move_of_no_limit_crosses_the_whole_map(game):
    agent = game.add("Agent", CRAB, HIDA)
    desk = desks.desks(game.world, HOUSE | {"move": 0})[f"character-{agent}"]
    assert desks.moves_of(desk) == set(PLACES)


def test_those_who_accepted_a_duel_travel_to_it_untold_and_bystanders_stay(game):
    one, other = game.add("One", CRAB), game.add("Other", CRANE, BAYUSHI)
    champion, mate = (game.add(name, CRANE, BAYUSHI) for name in ("Champion", "Mate"))
    game.challenge(one, other, accepts=True, champion=game[champion])
    at = desks.desks(game.world, HOUSE)
    orders = [desks.standing_order(at[f"character-{each}"]) for each in (champion, other, mate)]
    assert [order and (order.action, order.to) for order in orders] == [
        ("duel", CAPITAL),
        ("wait", CAPITAL),
        None,
    ]


def test_nobody_goes_on_untold_with_a_refused_duel_or_a_dead_ward(game):
    one = game.add("One", CRAB, ward=game.add("Ward", CRAB, is_alive=False))
    game.challenge(one, game.add("Other", CRANE), accepts=False)
    assert desks.standing_order(desks.desks(game.world, HOUSE)[f"character-{one}"]) is None


@pytest.mark.parametrize(
    ("nature", "why"), [("", "no unit of shugenja"), ("shugenja", "must be in")]
)
def test_an_excavator_is_told_what_he_lacks(game, nature, why):
    game.world.borders[1] = Border(1, (BAYUSHI, CAPITAL), "pass", removal=3)
    game.unit(CRAB, "Diggers", 1, HIDA, nature=nature)
    kuni = game.add("Kuni", CRAB, HIDA, is_shugenja=True)
    with pytest.raises(Refusal, match=why):
        desks.checked(desks.desks(game.world, HOUSE)[f"character-{kuni}"], Order("excavate"))
