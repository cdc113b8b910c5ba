from rules.clans.world import Loss
from tests.support.rules.turns import CRAB, CRANE


def test_seppuku_undoes_only_his_own_stains_and_each_only_once(game):
    first, second, other = (game.add(name, CRANE) for name in ("First", "Second", "Other"))
    game.world.losses = [Loss(0, first, 3, first), Loss(0, second, 1, first)]
    game.world.losses.append(Loss(0, other, 2, other))
    for each in (first, second):
        game.order(each, "seppuku", sure=True)
    game.play()
    assert game.honor(first, second, other) == [5, 3, 2]


def test_seppuku_does_not_reach_back_two_turns(game):
    shamed = game.add("Shamed", CRANE)
    game.order("herald-1", "decree", target=shamed, amount=-3, reason="breaking an oath")
    game.play()
    game.play()
    game.order(shamed, "seppuku", sure=True)
    game.play()
    assert (game[shamed].honor, game[shamed].is_alive) == (-1, False)


def test_one_who_died_this_turn_is_neither_denounced_nor_judged(game):
    victim, assassin = game.add("Victim", CRANE), game.add("Assassin", CRAB, fire=3)
    gossip = game.add("Gossip", CRAB, air=5)
    game.order(assassin, "assassinate", target=victim)
    game.order(gossip, "denounce", target=victim)
    game.order("herald-1", "decree", target=victim, reason="an old slight")
    game.play()
    assert not game[victim].is_alive and game.honor(victim, gossip) == [2, 2]


def test_the_gazette_never_names_a_hidden_character(game):
    hidden = game.add("Hidden", CRANE, is_hidden=True)
    game.order(game.add("Gossip", CRANE), "denounce", target=hidden)
    game.order(hidden, "seppuku", sure=True)
    game.play()
    assert "denounced a stranger" in game.gazette and "Hidden" not in game.gazette


def test_seppuku_undoes_the_last_turns_loss_and_is_public(game):
    shamed = game.add("Shamed", CRANE)
    game.order("herald-1", "decree", target=shamed, amount=-3, reason="breaking an oath")
    game.play()
    game.order(shamed, "seppuku", sure=True)
    game.play()
    assert game[shamed].honor == 2 and "Shamed committed seppuku" in game.gazette
