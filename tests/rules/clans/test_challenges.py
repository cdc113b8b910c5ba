import pytest

from rules.clans import challenges
from rules.clans.world import Agent, Tournament, World
from rules.refusal import Refusal


def quarrel(kind="duel"):
    """In turn 2, number 1 challenges number 2, whose clan-mate is number 3."""
    clans = {1: 1, 2: 2, 3: 2, 4: 3}
    world = World(2, 10, agents={n: Agent(n, clan, 1) for n, clan in clans.items()})
    one, other = world.agents[1], world.agents[2]
    return world, challenges.issue(world, one, other, kind=kind, venue=1, cheat=True)


@pytest.mark.parametrize(
    ("kind", "events", "last"),
    [("duel", [], 5), ("duel", [2, 9], 5), ("duel", [4, 3], 3), ("test", [], 2)],
)
def test_a_duel_waits_three_turns_or_until_the_next_public_event(kind, events, last):
    world, challenge = quarrel(kind)
    world.tournaments = {turn: Tournament(turn, "", 1, turn, "air") for turn in events}
    assert challenges.last_turn(world, challenge) == last


def test_only_ones_own_champion_cheats_and_a_new_answer_forgets_it():
    world, challenge = quarrel()
    with pytest.raises(Refusal, match="own clan"):
        challenges.answer(world, challenge, accepts=True, champion=world.agents[4], cheat=True)
    challenges.answer(world, challenge, accepts=True, champion=world.agents[3], cheat=True)
    assert (challenge.fighters, challenge.cheats) == ((1, 3), [1, 3])
    challenges.answer(world, challenge, accepts=False)
    assert (challenge.fighters, challenge.cheats) == ((1, 2), [1])
