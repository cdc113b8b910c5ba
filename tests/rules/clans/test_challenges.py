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


@pytest.mark.parametrize("who", [3, 4])
@pytest.mark.parametrize(
    ("state", "why"), [("is_alive", "The dead"), ("captor", "captive"), ("is_hidden", "unknown")]
)
def test_the_dead_the_captive_and_the_hidden_have_no_part_in_a_challenge(who, state, why):
    world, challenge = quarrel()
    setattr(world.agents[who], state, state != "is_alive")
    with pytest.raises(Refusal, match=why):
        challenges.issue(world, world.agents[3], world.agents[4], kind="duel", venue=1)
    with pytest.raises(Refusal):
        challenges.answer(world, challenge, accepts=True, champion=world.agents[who])


@pytest.mark.parametrize(
    ("one", "other", "ring", "why"),
    [(3, 3, "air", "someone else"), (1, 3, "air", "already"), (3, 4, "", "Name the Ring")],
)
def test_one_has_one_challenge_open_to_another_and_a_test_names_its_ring(one, other, ring, why):
    world, _ = quarrel()
    pair = world.agents[one], world.agents[other]
    with pytest.raises(Refusal, match=why):
        challenges.issue(world, *pair, kind="test", venue=1, ring=ring)


def test_a_champion_is_a_third_party_and_a_refusal_names_none():
    world, challenge = quarrel()
    with pytest.raises(Refusal, match="cannot be the champion"):
        challenges.answer(world, challenge, accepts=True, champion=world.agents[1])
    challenges.answer(world, challenge, accepts=False, champion=world.agents[4], cheat=True)
    assert (challenge.fighters, challenge.cheats) == ((1, 2), [1])
