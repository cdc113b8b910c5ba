import pytest

from rules.clans.world import Tournament
from tests.support.rules.turns import CAPITAL, CRAB, CRANE


def post(game, key=1, **terms):
    game.world.tournaments[key] = Tournament(key, f"Games {key}", CAPITAL, 1, "air", **terms)


@pytest.mark.parametrize(
    ("is_knockout", "entrants", "rolls"), [(False, 4, 4), (True, 2, 2), (True, 4, 6), (True, 5, 8)]
)
def test_all_roll_once_or_a_knockout_takes_one_bout_for_each_loser(
    game, is_knockout, entrants, rolls
):
    post(game, is_knockout=is_knockout)
    poets = [game.add(f"Poet {air}", CRAB, air=air) for air in range(1, entrants + 1)]
    for poet in poets:
        game.order(poet, "tournament")
    game.play()
    assert sum(len(game.throws(poet, "air")) for poet in poets) == rolls
    assert game.honor(*poets) == [2] * (entrants - 1) + [3]


def test_one_enters_one_tournament_and_a_purse_that_nobody_came_for_is_returned(game):
    post(game, 1, koku=5)
    post(game, 2, koku=7, host=CRANE)
    game.order(game.add("Poet", CRAB), "tournament", event=1)
    game.play()
    assert [game.world.clans[clan].koku for clan in (CRAB, CRANE)] == [105, 107]
