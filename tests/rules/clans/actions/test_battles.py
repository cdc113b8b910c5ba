import pytest

from rules.refusal import Refusal
from tests.support.turns import CRAB, CRANE, DOJI, HIDA, SCORPION


@pytest.fixture
def generals(game):
    attacker, defender = game.add("Attacker", CRANE, HIDA), game.add("Defender", CRAB, HIDA)
    game.order(attacker, "general", foe=CRAB)
    game.order(defender, "general")
    return attacker, defender


@pytest.mark.parametrize(("water", "winner"), [(11, "Crane"), (10, "Crab")])
def test_the_better_general_is_proposed_and_a_tie_goes_to_the_defender(
    game, generals, water, winner
):
    game.rolls(generals[0], "water", water)
    assert len(game.play().waiting) == 1
    assert f"The {winner} won" in game.gazette


def test_the_gm_enters_the_result_and_any_battle_duel(game, generals):
    spears = game.unit(CRAB, "Spears", 5, HIDA)
    game.rolls(generals[0], "fire", 11)
    game.rolls(generals[1], "earth", 9)
    duel = ("A Battle Duel", "{}-{}".format(*generals))
    draft = game.play(("Who wins", CRANE), ("takes", True), ("Spears lost", 2), duel)
    assert (draft.waiting, list(draft.deaths)) == ([], [generals[1]])
    assert (game.world.provinces[HIDA].owner, game.world.units[spears].count) == (CRANE, 3)


@pytest.mark.parametrize(("face", "honor"), [(CRAB, 2), (SCORPION, -1)])
def test_only_the_victors_face_escapes_a_rout(game, generals, face, honor):
    game[generals[0]].guise = game.add("Face", face)
    game.play(("Who wins", CRAB), ("routed", True))
    assert game.honor(*generals) == [honor, 2]


@pytest.mark.parametrize("naval", [False, True])
def test_the_fan_serves_on_land_and_the_banner_at_sea(game, generals, naval):
    game.item(generals[0], artifact="Lion")
    game.item(generals[1], artifact="Mantis")
    game.order(generals[0], "general", foe=CRAB, naval=naval)
    game.play()
    pools = [game.pools(each, "water")[0] for each in generals]
    assert pools == (["2k2", "3k2"] if naval else ["3k2", "2k2"])


def test_a_captive_is_unmasked_and_neither_moves_nor_spies_nor_duels(game, generals):
    captive, victor = generals
    game[captive].guise, game[captive].is_hidden = game.add("Face", SCORPION), True
    game.play(("Who wins", CRAB), ("routed", True))
    assert "Face was captured by the Crab, and proved to be Attacker." in game.gazette
    with pytest.raises(Refusal, match="captive"):
        game.challenge(victor, captive)
    game.order(captive, to=DOJI)
    game.play()
    assert (game[captive].province, game.report(CRANE)) == (HIDA, "")
