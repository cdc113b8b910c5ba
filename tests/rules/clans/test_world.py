from rules.clans.world import Border
from tests.support.rules.turns import BAYUSHI, CAPITAL, CRAB, CRANE, DOJI, SCORPION, WILDS


def test_whoever_is_sought_is_found_before_one_who_wears_his_face(game):
    shifter = game.add("Shifter", SCORPION)
    sought = game[shifter].guise = game.add("Sought", CRANE)
    assert game.world.find(sought, CAPITAL) is game[sought]
    assert game.world.find(shifter, CAPITAL) is None


def test_a_captive_is_released_to_his_clans_land_or_to_court_if_it_has_none(game):
    game.world.provinces[WILDS].owner = CRANE
    game.world.provinces[BAYUSHI].owner = CRAB
    captives = [game[game.add("Captive", clan, WILDS, captor=CRAB)] for clan in (CRANE, SCORPION)]
    for captive in captives:
        game.world.release(captive)
    assert [(each.province, each.is_free) for each in captives] == [(DOJI, True), (CAPITAL, True)]


def test_a_pass_is_blocked_down_to_its_last_koku():
    ways = (("pass", 1), ("pass", 0), ("land", 1))
    borders = [Border(1, (DOJI, WILDS), kind, removal=left) for kind, left in ways]
    assert [border.is_blocked for border in borders] == [True, False, False]


def test_the_living_are_found_by_clan_and_province(game):
    here = game.add("Here", CRAB)
    game.add("Dead", CRAB, is_alive=False)
    game.add("Away", CRAB, DOJI)
    game.add("Rival", CRANE)
    assert game.world.living(clan=CRAB, province=CAPITAL) == [game[here]]
