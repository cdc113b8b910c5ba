from rules.clans.world import Border
from tests.support.rules.turns import CRAB, CRANE, DOJI, HIDA, WILDS


def test_income_comes_in_and_each_unit_is_paid_for(game):
    game.world.clans[CRAB].income = 10
    game.unit(CRANE, "Spears", 3, upkeep=2)
    game.play()
    assert [game.world.clans[clan].koku for clan in (CRAB, CRANE)] == [110, 94]


def test_the_host_joins_its_own_kind_in_the_nearest_province_and_costs_upkeep(game):
    game.world.provinces[DOJI].owner = CRAB
    game.world.borders[1] = Border(1, (WILDS, HIDA), "wall", open_for=CRAB)
    game.unit(CRAB, "Ogres", 1, DOJI, av=4, tv=3, upkeep=2)
    game.unit(CRAB, "Goblins", 1, HIDA, upkeep=1)
    game.unit(CRAB, "Lesser Oni", 1, HIDA, av=9, is_enhanced=True)
    game.play()
    host = game.world.units_of(province=HIDA)
    assert [(unit.name, unit.count, unit.av) for unit in host] == [
        ("Goblins", 7, 1),
        ("Lesser Oni", 1, 9),
        ("Moto Cavalry", 4, 1),
        ("Ogres", 2, 4),
        ("Lesser Oni", 1, 1),
    ]
    assert game.world.clans[CRAB].koku == 100 - (7 + 4 + 1) - 2 * 3


def test_a_wall_that_holds_lets_nothing_through(game):
    game.world.borders[1] = Border(1, (WILDS, HIDA), "wall")
    game.world.borders[2] = Border(2, (WILDS, DOJI), "land", open_for=CRANE)
    assert not game.play().world.units


def test_taint_is_measured_against_the_highest_ring(game):
    sick = game.add("Sick", CRAB, taint=3, air=4)
    game.rolls(sick, "earth", 9)
    game.play()
    assert (game[sick].taint, game[sick].is_alive) == (4, True)


def test_the_shadow_gives_a_power_that_he_lacks(game):
    host = game.add("Host", CRAB, earth=4, shadow=1, shadow_powers=["shapeshift"])
    game.play()
    assert len(set(game[host].shadow_powers)) == 2


def test_one_who_is_lost_to_the_taint_is_past_the_shadows_reach(game):
    lost = game.add("Lost", CRAB, taint=2, shadow=1, earth=1)
    game.play()
    assert "Lost is lost to the Taint" in game.gazette and game[lost].shadow == 1


def test_the_dragons_ally_is_told_once_that_it_has_a_host(game):
    game.world.dragon_ally = CRANE
    game.add("Host", CRAB, shadow=1)
    told = [game.play() and "can now control Host" in game.report(CRANE) for _ in range(3)]
    assert told == [False, True, False]
