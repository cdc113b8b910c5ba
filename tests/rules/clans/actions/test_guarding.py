import pytest

from tests.support.rules.turns import BAYUSHI, CAPITAL, CRAB, CRANE, DOJI, HIDA, SCORPION, WILDS


@pytest.mark.parametrize("clan", [CRAB, CRANE])
@pytest.mark.parametrize(
    ("start", "to", "ends"),
    [(CAPITAL, 0, BAYUSHI), (WILDS, CAPITAL, BAYUSHI), (DOJI, BAYUSHI, BAYUSHI), (HIDA, 0, HIDA)],
)
def test_a_guard_must_meet_his_ward_where_he_starts_or_ends(game, clan, start, to, ends):
    ward, guard = game.add("Ward", CRAB), game.add("Guard", clan, start)
    game.order(ward, to=BAYUSHI)
    game.order(guard, "guard", to, target=ward)
    game.play()
    assert (game[guard].province, game[guard].ward) == (ends, ward if ends == BAYUSHI else 0)


@pytest.mark.parametrize(("clan", "guards"), [(CRAB, True), (CRANE, False)])
def test_only_his_own_clan_can_guard_a_shapeshifter(game, clan, guards):
    ward = game.add("Ward", CRAB, guise=game.add("Face", SCORPION))
    guard = game.add("Guard", clan)
    game.order(guard, "guard", target=ward)
    game.play()
    assert bool(game[guard].ward) == guards


@pytest.mark.parametrize(("clan", "at"), [(CRANE, HIDA), (CRAB, CAPITAL)])
def test_a_guard_spots_no_spy_who_is_off_the_trail_or_of_his_own_clan(game, clan, at):
    ward = game.add("Ward", SCORPION)
    guard = game.add("Guard", CRAB, water=9)
    game.order(guard, "guard", target=ward)
    game.order(game.add("Spy", clan, at), "track", target=ward)
    game.play()
    assert "guarded Ward" in game.report(CRAB) and not game.throws(guard, "water")


def test_a_guard_who_is_wounded_in_his_wards_place_stays_on_guard(game):
    ward, guard = game.add("Ward", CRAB), game.add("Guard", CRAB)
    assassin = game.add("Assassin", SCORPION)
    game.order(guard, "guard", target=ward)
    game.order(assassin, "assassinate", target=ward)
    game.rolls(assassin, "fire", 11)
    game.play()
    assert "Guard was wounded" in game.gazette and "Action is lost" not in game.report(CRAB)
    assert game[guard].ward == ward
