"""A challenge that is not fought lapses, waits, or shames whoever stayed away."""

import pytest

from tests.support.rules.turns import BAYUSHI, CAPITAL, CRAB, CRANE, HIDA, SCORPION, WILDS


@pytest.fixture
def pair(game):
    return game.add("Mijako", CRANE), game.add("Uko", CRAB)


def wound(game, victim):
    clan = CRANE if game[victim].clan == SCORPION else SCORPION
    assassin = game.add("Assassin", clan, game[victim].province, fire=1)
    game.order(assassin, "assassinate", target=victim)
    game.rolls(assassin, "fire", 30)


def test_a_test_of_skill_is_due_once_they_are_in_one_province(game, pair):
    game[pair[1]].province = WILDS
    game.challenge(*pair, "test")
    game.order(pair[1], to=CAPITAL)
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, 1], {})


@pytest.mark.parametrize("hider", [0, 1])
@pytest.mark.parametrize("is_disguised", [True, False])
def test_a_test_of_skill_lapses_if_either_is_there_only_in_secret(game, pair, hider, is_disguised):
    game[pair[1]].province = WILDS
    game.challenge(*pair, "test")
    game.order(pair[1], to=CAPITAL)
    if is_disguised:
        game[pair[hider]].guise = game.add("Face", SCORPION, HIDA)
    else:
        game.order(pair[hider], "falsify", CAPITAL, account="All is well")
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, 2], {})
    assert all("challenge to Uko lapsed" in game.report(clan) for clan in (CRANE, CRAB))


@pytest.mark.parametrize("hurt", [0, 1, 2])
def test_a_wound_to_any_of_the_three_puts_it_off_for_a_turn(game, pair, hurt):
    champion = game.add("Champion", SCORPION)
    game.challenge(*pair, "test", accepts=True, champion=game[champion])
    wound(game, (*pair, champion)[hurt])
    game.play()
    assert game.honor(*pair) == [2, 2] and game.world.challenges
    assert all("waits, until turn 2" in game.report(clan) for clan in (CRANE, CRAB, SCORPION))


def test_a_wound_on_the_way_keeps_a_test_of_skill_from_lapsing(game, pair):
    game[pair[1]].province = WILDS
    game.challenge(*pair, "test")
    wound(game, pair[1])
    game.play()
    assert game.world.challenges


def test_a_duel_is_due_at_once_between_two_who_travel_together(game, pair):
    game.challenge(*pair)
    game.order(pair[0], "duel", WILDS)
    game.order(pair[1], to=WILDS)
    game.play()
    assert (game.honor(*pair), game.world.challenges) == ([2, 0], {})


@pytest.mark.parametrize("hider", [0, 1])
def test_a_duel_is_not_due_at_once_if_either_began_the_turn_in_disguise(game, pair, hider):
    game[pair[hider]].guise = game.add("Face", SCORPION, HIDA)
    game.challenge(*pair)
    game.play()
    assert game.honor(*pair) == [2, 2] and "until turn 4" in game.report(CRAB)


@pytest.mark.parametrize(
    ("challenger_at", "challenged_at", "honor"),
    [(WILDS, CAPITAL, [0, 2]), (WILDS, WILDS, [0, 2]), (WILDS, BAYUSHI, [2, 0])],
)
def test_the_challenged_escapes_shame_only_at_the_place_named_or_face_to_face(
    game, pair, challenger_at, challenged_at, honor
):
    game.challenge(*pair, accepts=True)
    game.world.turn += 3
    game.order(pair[0], "wait", challenger_at)
    game.order(pair[1], "duel", challenged_at)
    game.play()
    assert game.honor(*pair) == honor
