import pytest

from rules.clans import desks
from rules.clans.orders import Order
from rules.refusal import Refusal
from tests.support.turns import BAYUSHI, CAPITAL, CRAB, CRANE, HIDA, HOUSE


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
