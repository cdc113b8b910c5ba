"""What each clan sees once the moves are made."""

import pytest

from tests.support.rules.turns import CAPITAL, CRAB, CRANE, DOJI, HIDA, SCORPION, WILDS


def test_a_rival_who_stays_is_placed_and_only_a_clan_that_sees_has_a_line(game):
    guest = game.add("Guest", CRAB, DOJI)
    assert [line.key for line in game.play().lines if "meet" in line.key] == [f"meet:{CRANE}"]
    assert "Seen in Doji: Guest." in game.report(CRANE)
    assert game.world.clans[CRANE].sightings[guest].province == DOJI


def test_an_army_is_reported_until_it_is_seen_to_have_gone(game):
    spears = game.unit(CRAB, "Spears", 3, DOJI)
    game.play()
    assert "Seen in Doji: 3 Spears of the Crab." in game.report(CRANE)
    game.world.units[spears].province = HIDA
    game.play()
    assert not game.world.clans[CRANE].armies_seen


def test_a_visit_is_in_the_open_whatever_the_action_at_home(game):
    envoy = game.add("Envoy", CRAB, HIDA)
    game.order(envoy, "falsify", free={"visit": DOJI}, account="All is well")
    game.play()
    assert "Envoy (on a short visit)" in game.report(CRANE)
    assert ["paid a short visit" in game.report(clan) for clan in (CRAB, CRANE)] == [True, False]


def test_an_order_that_the_gm_strikes_out_takes_its_visit_with_it(game):
    envoy = game.add("Envoy", CRAB, HIDA)
    game.order(envoy, "guard", free={"visit": DOJI}, target=game.add("Ward", CRAB, HIDA))
    for rulings in ({}, {f"guard:character-{envoy}": {"struck": True}}):
        game.last = game.draft(rulings)
        assert ("Envoy" in game.report(CRANE)) == (not rulings)


@pytest.mark.parametrize(("captor", "is_seen"), [(0, True), (SCORPION, False)])
def test_only_a_free_character_remarks_on_his_own_clans_borrowed_face(game, captor, is_seen):
    game.add("Shifter", SCORPION, DOJI, guise=game.add("Face", CRANE, WILDS))
    game.add("Watcher", CRANE, DOJI, captor=captor)
    game.play()
    assert ("Seen in Doji: Face." in game.report(CRANE)) == is_seen
    assert not game.world.clans[CRANE].sightings


def test_no_report_shows_the_rolls_against_a_disguise_that_holds(game):
    game.add("Shifter", SCORPION, guise=game.add("Face", CRAB, WILDS))
    game.add("Watcher", CRANE)
    throws = [each for line in game.play().lines for each in line.throws]
    assert [(each.ring, each.is_quiet) for each in throws] == [("water", True), ("air", True)]


@pytest.mark.parametrize(
    ("action", "allies", "is_seen"),
    [("falsify", CRAB, False), ("falsify", 0, True), ("search", CRAB, True), ("", 0, True)],
)
def test_a_helper_goes_unseen_only_if_he_is_let_into_covert_work(game, action, allies, is_seen):
    leader, helper = game.add("Leader", SCORPION, DOJI), game.add("Helper", CRAB, DOJI)
    if action:
        game.order(leader, action, account="All is well", allies=allies)
    game.order(helper, "cooperate", target=leader)
    game.play()
    assert (helper in game.world.clans[CRANE].sightings) == is_seen


def test_a_tracker_learns_where_the_quarry_went_this_very_turn(game):
    tracker, quarry = game.add("Tracker", CRANE, CAPITAL, water=3), game.add("Quarry", CRAB)
    game.order(quarry, to=WILDS)
    game.order(tracker, "track", target=quarry)
    game.play()
    assert "Wilds" in game.report(CRANE)
