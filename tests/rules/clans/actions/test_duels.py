import pytest

from rules.clans.world import Tournament
from tests.support.rules.turns import CAPITAL, CRAB, CRANE, DOJI, HIDA, SCORPION, WILDS


@pytest.fixture
def pair(game):
    return game.add("Mijako", CRANE, fire=4), game.add("Uko", CRAB, fire=3)


@pytest.mark.parametrize(("earth", "lives"), [([3, 8], False), (39, False), (40, True)])
def test_the_loser_of_a_duel_needs_ten_times_the_winners_fire(game, pair, earth, lives):
    mijako, uko = pair
    game.challenge(*pair, accepts=True)
    game.rolls(mijako, "fire", [1, 4, 6, 14])
    game.rolls(uko, "fire", [6, 7, 7])
    game.rolls(uko, "earth", earth)
    game.play()
    assert (game.honor(*pair), game[uko].is_alive, game.world.challenges) == ([3, 1], lives, {})


def test_a_tied_duel_is_rolled_again(game, pair):
    game.challenge(*pair, accepts=True)
    game.rolls(pair[0], "fire", 20, 9)
    game.rolls(pair[1], "fire", 20, 10)
    assert list(game.play().deaths) == [pair[0]]


@pytest.mark.parametrize(
    ("void", "pool", "honor"),
    [([2, 15], "6k4", 3), (15, "5k4", 3), (10, "4k4", 3), (9, "4k4", 1)],
)
def test_a_cheat_gains_a_die_for_each_five_of_lead_or_is_caught(game, pair, void, pool, honor):
    game.challenge(*pair, accepts=True)
    game.order(pair[0], "duel", cheat=True)
    game.rolls(pair[0], "void", void)
    game.rolls(pair[1], "void", [1, 9])
    game.play()
    assert (game.pools(pair[0], "fire"), game[pair[0]].honor) == ([pool], honor)
    assert ("cheat" in game.gazette + game.report(CRAB)) == (honor == 1)


def test_when_both_cheat_each_rolls_twice(game, pair):
    game.challenge(*pair, accepts=True, cheat=True)
    game.order(pair[0], "duel", cheat=True)
    game.order(pair[1], "duel")
    game.rolls(pair[0], "void", 11, 4)
    game.rolls(pair[1], "void", 10, 15)
    game.play()
    assert game.pools(pair[0], "fire") + game.pools(pair[1], "fire") == ["5k4", "6k3"]


@pytest.mark.parametrize(("fire", "honor"), [(1, [3, 1, 1]), (50, [1, 3, 3])])
def test_a_champion_shares_the_honor_but_alone_risks_death(game, pair, fire, honor):
    champion = game.add("Champion", CRAB)
    game.challenge(*pair, accepts=True, champion=game[champion])
    game.rolls(champion, "fire", fire)
    assert list(game.play().deaths) == [champion if fire == 1 else pair[0]]
    assert game.honor(*pair, champion) == honor


def test_a_champion_must_be_there(game, pair):
    game.challenge(*pair, accepts=True, champion=game[game.add("Far", CRAB, HIDA)])
    assert not game.play().deaths
    assert game.honor(*pair) == [2, 0]


@pytest.mark.parametrize(("kind", "honor"), [("duel", 0), ("test", 1)])
@pytest.mark.parametrize(("answer", "to"), [({"accepts": False}, 0), ({}, 0), ({}, WILDS)])
def test_refusing_ignoring_and_walking_away_cost_alike(game, pair, kind, honor, answer, to):
    game.challenge(*pair, kind, **answer)
    game.order(pair[1], to=to)
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, honor], {})


def test_a_challenger_who_stands_by_is_the_one_shamed(game, pair):
    game.challenge(*pair, accepts=True)
    game.order(pair[0], "wait")
    for _ in range(4):
        game.play()
        game.order(pair[0], "wait")
    assert game.honor(*pair) == [0, 2]


def test_a_challenge_from_afar_waits_three_turns(game, pair):
    game[pair[1]].province = HIDA
    game.challenge(*pair)
    honor = []
    for _ in range(4):
        game.play()
        honor += game.honor(pair[1])
        assert ("Mijako challenged Uko" in game.gazette) == (len(honor) == 1)
    assert honor == [2, 2, 2, 0]


def test_arriving_does_not_cut_short_the_time_to_answer(game, pair):
    game[pair[1]].province = DOJI
    game.challenge(*pair)
    game.order(pair[0], "duel", DOJI)
    game.play()
    assert game.world.challenges


def test_a_game_of_go(game):
    menuji, tsengusui = game.add("Menuji", SCORPION, water=4), game.add("Tsengusui", CRAB)
    game.challenge(menuji, tsengusui, "test", "water", accepts=True)
    game.rolls(menuji, "water", [2, 5, 15, 18])
    game.rolls(tsengusui, "water", [9, 7])
    assert not game.play().deaths
    assert game.totals(menuji, "water") + game.totals(tsengusui, "water") == [40, 16]
    assert game.honor(menuji, tsengusui) == [3, 1]


def test_a_teams_best_roller_sets_the_tn_of_a_battle_duel(game, pair):
    mate = game.add("Mate", CRANE, fire=2)
    game.order(pair[0], "battle-duel", target=pair[1])
    game.order(mate, "cooperate", target=pair[0])
    game.rolls(mate, "fire", 21)
    game.rolls(pair[1], "fire", 25)
    assert not game.play().deaths
    assert [throw.tn for throw in game.throws(pair[1], "earth")] == [10]


def test_every_loser_of_a_battle_duel_rolls(game, pair):
    mate = game.add("Mate", CRANE)
    game.order(pair[0], "battle-duel", target=pair[1])
    game.order(mate, "cooperate", target=pair[0])
    game.rolls(pair[1], "fire", 26)
    game.rolls(mate, "earth", 15)
    assert list(game.play().deaths) == [pair[0]]


def test_a_guard_takes_a_battle_duel_and_a_trick_needs_a_turn(game, pair):
    guard = game.add("Guard", CRAB)
    game.order(guard, "guard", target=pair[1])
    game.order(pair[0], "battle-duel", free={"prepares_trick": True}, target=pair[1])
    assert list(game.play().deaths) == [guard]
    assert not game.throws(pair[0], "void")
    game.order(pair[0], "battle-duel", target=pair[1])
    game.rolls(pair[0], "void", 11)
    game.play()
    assert (game.pools(pair[0], "fire"), game[pair[0]].has_trick) == (["5k4"], False)


def test_a_test_of_skill_takes_a_champion_a_helper_and_a_cheat(game, pair):
    champion, helper = game.add("Champion", CRAB), game.add("Helper", CRAB)
    game.challenge(*pair, "test", "air", accepts=True, champion=game[champion], cheat=True)
    game.order(helper, "cooperate", target=champion)
    game.rolls(champion, "void", 11)
    game.rolls(pair[0], "air", 14)
    game.play()
    assert game.pools(champion, "air") == ["3k2"]
    assert game.honor(*pair, champion, helper) == [1, 3, 3, 2]


def test_a_public_event_ends_the_time_to_answer(game, pair):
    game[pair[1]].province = HIDA
    game.world.tournaments[50] = Tournament(50, "The Games", CAPITAL, 2, "fire")
    game.challenge(*pair)
    game.play()
    game.play()
    assert game.honor(*pair) == [2, 0]


def test_a_battle_duel_needs_one_province_and_moves_honor(game, pair):
    game[pair[1]].province = WILDS
    for to, honor in ((0, [2, 2]), (WILDS, [3, 1])):
        game.order(pair[0], "battle-duel", to, target=pair[1])
        game.play()
        assert game.honor(*pair) == honor


def test_the_shield_serves_a_guard_in_a_battle_duel(game, pair):
    guard = game.add("Guard", CRAB)
    game.item(guard, artifact="Unicorn")
    game.order(guard, "guard", target=pair[1])
    game.order(pair[0], "battle-duel", target=pair[1])
    game.play()
    assert game.pools(guard, "fire") + game.pools(guard, "earth") == ["3k2", "3k2"]


@pytest.mark.parametrize("agrees", [False, True])
def test_another_clans_champion_fights_only_on_its_order(game, pair, agrees):
    champion = game.add("Champion", SCORPION)
    game.challenge(*pair, accepts=True, champion=game[champion])
    if agrees:
        game.order(champion, "duel")
    game.play()
    assert bool(game.throws(champion, "fire")) == agrees


def test_a_test_of_skill_from_afar_lapses_without_shame(game, pair):
    game[pair[1]].province = HIDA
    game.challenge(*pair, "test", "air")
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, 2], {})


@pytest.mark.parametrize("gone", [0, 1])
@pytest.mark.parametrize(("state", "value"), [("is_alive", False), ("captor", SCORPION)])
def test_a_death_or_a_capture_ends_a_challenge_without_shame(game, pair, gone, state, value):
    game.challenge(*pair, accepts=True)
    setattr(game[pair[gone]], state, value)
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, 2], {})


def test_a_dead_champion_leaves_the_challenged_to_fight(game, pair):
    champion = game.add("Champion", CRAB)
    game.challenge(*pair, accepts=True, champion=game[champion])
    game[champion].is_alive, game[pair[0]].province = False, HIDA
    game.play()
    (challenge,) = game.world.challenges.values()
    assert (challenge.fighters, challenge.answer) == (pair, "")


@pytest.mark.parametrize("kind", ["duel", "test"])
def test_one_whom_an_assassin_wounded_has_not_refused(game, pair, kind):
    game.challenge(*pair, kind=kind, accepts=True)
    assassin = game.add("Assassin", SCORPION)
    game.order(assassin, "assassinate", target=pair[1])
    game.rolls(assassin, "fire", 30)
    game.play()
    assert game.honor(*pair) == [2, 2] and game.world.challenges


def test_a_duel_is_fought_under_ones_own_face(game, pair):
    game[pair[0]].guise = game.add("Face", SCORPION, HIDA)
    game.challenge(*pair, accepts=True)
    game.play()
    assert game[pair[0]].guise == 0 and "Mijako won" in game.gazette


def test_only_the_two_who_are_named_can_meet_a_challenge_and_only_in_its_own_kind(game, pair):
    game.challenge(*pair, kind="test")
    game.order(pair[0], "duel")
    game.order(game.add("Meddler", SCORPION), "test")
    game.play()
    assert all("It needs a challenge" in game.report(clan) for clan in (CRANE, SCORPION))


@pytest.mark.parametrize("own_order", ["wait", "battle-duel"])
def test_a_guard_leaps_in_for_the_one_attacked_and_not_for_the_one_who_began(game, pair, own_order):
    guards = [game.add(f"Guard {ward}", game[ward].clan, fire=3 + ward % 2) for ward in pair]
    for guard, ward in zip(guards, pair, strict=True):
        game.order(guard, "guard", target=ward)
    game.order(pair[0], "battle-duel", target=pair[1])
    game.order(pair[1], own_order, target=pair[0])
    game.rolls(pair[0], "fire", 50)
    first = next(line for line in game.play().lines if line.key.startswith("battle-duel"))
    assert {each.agent for each in first.throws} == {pair[0], guards[1]}


def test_nobody_fights_on_both_sides_of_a_battle_duel(game, pair):
    game.order(pair[0], "battle-duel", target=pair[1], allies=CRAB)
    for action in ("guard", "cooperate"):
        game.order(pair[1], action, target=pair[0])
        (line,) = (each for each in game.draft().lines if each.key.startswith("battle-duel"))
        assert [each.agent for each in line.throws if each.ring == "fire"] == list(pair)


def test_nobody_cooperates_in_a_duel_of_honor(game, pair):
    helper = game.add("Helper", CRAB, fire=9)
    game.challenge(*pair, accepts=True)
    game.order(helper, "cooperate", target=pair[1])
    game.play()
    assert game.honor(*pair) == [3, 1] and not game.throws(helper, "fire")


def test_one_who_falls_in_the_first_battle_duel_starts_no_second(game, pair):
    third = game.add("Third", SCORPION)
    game.order(pair[0], "battle-duel", target=pair[1])
    game.order(pair[1], "battle-duel", target=third)
    game.play()
    assert not game[pair[1]].is_alive and not game.throws(third, "fire")


def test_a_helper_in_a_search_is_no_helper_in_the_fight_that_interrupts_it(game, pair):
    helper = game.add("Helper", CRAB)
    game.order(pair[0], "battle-duel", target=pair[1])
    game.order(pair[1], "search")
    game.order(helper, "cooperate", target=pair[1])
    game.play()
    assert game.throws(pair[1], "fire") and not game.throws(helper, "fire")


@pytest.mark.parametrize(("action", "own", "theirs"), [("wait", 0, WILDS), ("duel", WILDS, 0)])
def test_a_challenger_who_is_not_ready_on_the_spot_must_wait(game, pair, action, own, theirs):
    game.challenge(*pair)
    game.order(pair[0], action, own)
    game.order(pair[1], to=theirs)
    game.play()
    assert game.honor(*pair) == [2, 2] and game.world.challenges
