import pytest

from rules.clans.turn import reports
from rules.clans.world import Account, Favor, Tournament, Trail
from tests.support.rules.turns import CAPITAL, CRAB, CRANE, HIDA, SCORPION, WILDS, words


@pytest.fixture
def victim(game):
    assassin, victim = game.add("Assassin", CRAB, fire=3), game.add("Victim", CRANE)
    game.order(assassin, "assassinate", target=victim)
    game.order(victim, "court")
    game.order(game.add("Rival", SCORPION, air=1), "court")
    return victim


def test_what_depends_on_an_overruled_roll_is_worked_out_again(game, victim):
    assert game.draft().world.favor.clan == SCORPION
    game.play(("Total of Victim's Fire", 15))
    assert (game[victim].is_alive, game.world.favor.clan) == (True, CRANE)
    assert game.throws(victim, "fire")[0].as_rolled == 10


def test_a_line_that_is_struck_out_never_happened(game, victim):
    draft = game.draft({"assassinate:character-101": {"struck": True}})
    assert (draft.deaths, draft.world.trails, draft.world.favor.clan) == ({}, {}, CRANE)


def test_words_written_for_one_outcome_are_not_printed_for_another(game, victim):
    reworded = ("What the gazette says", "Victim lies dead.")
    assert any(line.gazette == reworded[1] for line in game.draft(game.ruled(reworded)).lines)
    game.play(reworded, ("Total of Victim's Fire", 15))
    assert "dead" not in game.gazette


def test_an_answer_to_a_gain_is_not_taken_for_a_loss(game):
    poet = game.add("Poet", CRANE)
    game.order(poet, "honor-run")
    assert game.play(("Poet's Honor", 3), ("Total of Poet's Air", 1)).waiting
    assert game[poet].honor == 1


def test_a_turn_follows_the_ruled_order(game):
    dummy = game.add("Dummy", CRANE, fire=9, earth=9, air=9)
    game.world.favor, game.world.turn = Favor(CRAB, dummy, 1), 2
    ruled = ["guard", "shapeshift", "assassinate", "subsidy", "battle-duel", "battle", "falsify"]
    ruled += ["denounce", "search", "court", "seppuku"]
    for action in reversed(ruled):
        agent = game.add(action, CRAB, maho=["shapeshift"], earth=9, taint=1)
        slot = f"favor-{CRAB}" if action == "subsidy" else agent
        game.order(slot, action, target=dummy, account="News", sure=True)
    game.order(dummy, free={"prepares_trick": True})
    steps = [line.key.split(":")[0] for line in game.play().lines]
    assert [step for step in dict.fromkeys(steps) if step != "meet"] == ["move", *ruled, "taint"]


def test_a_report_shows_only_the_clans_own_rolls(game):
    gossip, target = game.add("Gossip", CRAB, air=3), game.add("Target", CRANE)
    game.order(gossip, "denounce", target=target)
    paper = reports.report(game.play(), CRANE)
    rolls = [each.rolls for section in paper.sections for each in section.paragraphs if each.rolls]
    assert rolls == ["Target's Air 2k2: 10"]


@pytest.mark.parametrize("answer", ["-1", 21])
def test_a_ruling_that_does_not_fit_its_question_is_not_taken(game, answer):
    runner = game.add("Runner", CRAB)
    game.order(runner, "honor-run")
    assert game.play(("Honor for", answer)).waiting and game[runner].honor == 3


def test_death_shows_a_shapeshifters_own_face(game):
    face = game.add("Face", CRANE, HIDA)
    shifted = game.add("Shifted", CRAB, guise=face)
    game.order(game.add("Assassin", SCORPION, fire=3), "assassinate", target=face)
    game.play()
    assert "In death, Face proved to be Shifted." in game.gazette
    assert game[face].is_alive and not game[shifted].is_alive


@pytest.mark.parametrize("action", ["court", "tournament", "inquest", "verify"])
def test_one_whose_move_is_struck_out_achieves_nothing_from_afar(game, action):
    culprit = game.add("Culprit", SCORPION, HIDA)
    game.world.tournaments[1] = Tournament(1, "Games", CAPITAL, 1, "air")
    game.world.trails[2] = Trail(2, 0, CAPITAL, culprit, 0, "Victim")
    game.world.accounts[3] = Account(3, 0, CAPITAL, "A lie", [culprit])
    agent = game.add("Agent", CRAB, WILDS, water=9)
    game.order(agent, action, CAPITAL)
    draft = game.draft({f"move:{agent}": {"struck": True}})
    assert not draft.honor and not draft.world.favor
    assert "planted" not in words(reports.report(draft, CRAB))
