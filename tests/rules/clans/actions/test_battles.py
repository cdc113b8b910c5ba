import pytest

from rules.clans.world import Favor
from rules.refusal import Refusal
from tests.support.rules.turns import CRAB, CRANE, DOJI, HIDA, SCORPION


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


def test_only_a_general_rolls_water_and_two_attackers_who_tie_settle_nothing(game, generals):
    soldier = game.add("Soldier", CRAB, HIDA, water=9)
    game.order(soldier, "battle")
    game.order(generals[1], "general", foe=CRANE)
    game.play(("routed", True))
    assert "Neither side prevailed" in game.gazette and not game.throws(soldier, "water")
    assert not any(game[each].captor for each in generals)


def test_a_victory_takes_the_province_only_if_the_gm_says_so(game, generals):
    game.play(("Who wins", CRANE))
    assert game.world.provinces[HIDA].owner == CRAB


def test_battle_duels_are_between_free_foes_on_the_field_and_the_dead_fight_no_more(game, generals):
    attacker, defender = generals
    second = game.add("Second", CRAB, HIDA)
    game.add("Onlooker", SCORPION, HIDA)
    game.add("Captive", CRANE, HIDA, captor=CRAB)
    pairs = [f"{attacker}-{defender}", f"{attacker}-{second}"]
    asked = [each.question for line in game.draft().lines for each in line.asked]
    offered = next(each for each in asked if each.label == "A Battle Duel")
    assert [key for key, _ in offered.choices] == ["", *pairs]
    game.rolls(defender, "fire", 11)
    game.rolls(attacker, "earth", 9)
    duels = ("A Battle Duel", pairs[0]), ("Another Battle Duel", pairs[1])
    game.play(("Who wins", CRAB), ("routed", True), *duels)
    assert not game[attacker].is_alive and not game[attacker].captor
    assert not game.throws(second, "fire")


def test_an_edict_does_not_bind_a_clan_that_only_defends(game, generals):
    game.world.favor = Favor(CRANE, generals[0], turn=0)
    game.order(f"favor-{CRANE}", "edict", clan=CRAB)
    game.order(generals[1], "general", defy=True)
    game.play()
    assert game[generals[1]].honor == 2


def test_units_that_are_all_lost_leave_the_map(game, generals):
    game.unit(CRAB, "Spears", 2, HIDA)
    assert not game.play(("Spears lost", 2)).world.units
