import pytest

from tests.support.rules.fights import tn
from tests.support.rules.third import HIT, fight


def test_moving_breaks_a_focus():
    played = fight().do("Aki", "Focus").do("Foe", "Move 20 feet").do("Aki", "Attack", HIT)
    assert played.pool("Aki", "Roll damage") == "5k2"


@pytest.mark.parametrize("action", ["Full Defense", "Use a skill"])
def test_moving_at_half_speed_breaks_a_focus(action):
    played = fight().do("Aki", "Focus")
    assert played.find("Foe", action).questions[-1].label.startswith("Move 10 feet")
    played.do("Foe", action, "9 9 9", moves=True, skill="Defense", tn=5)
    assert played.state.fighters["Aki"].focus == 0


def test_focus_earns_no_more_raises_than_void():
    played = fight()
    for _ in range(3):
        played.do("Aki", "Focus").do("Foe", "End the Turn")
    assert played.do("Aki", "Attack", HIT).pool("Aki", "Roll damage") == "6k3"


def test_speech_and_one_simple_action_are_free_and_a_second_takes_the_turn():
    played = fight().do("Aki", "Speak").do("Aki", "A simple action")
    assert played.can("Aki", "Attack") and not played.can("Aki", "Run")
    assert played.do("Aki", "A simple action").state.up == "Foe"


def test_moving_during_a_skill_costs_a_raise_and_standing_up_the_turn():
    played = fight()
    assert tn(played, "Aki", "Use a skill", skill="Defense", tn=15, moves=True) == 20
    played.do("Aki", "Initiative and state", prone=True).do("Aki", "Stand up")
    assert played.state.up == "Foe"


@pytest.mark.parametrize(("rank", "may"), [(2, False), (3, True)])
def test_only_a_good_rider_takes_a_full_stance(rank, may):
    played = fight({"skills": {"Horsemanship": rank}}).do("Aki", "Mount")
    assert (played.can("Aki", "Stance: Full"), played.can("Aki", "Full Defense")) == (may, may)


def test_an_extra_action_in_full_defense_is_no_attack_and_moves_at_half_speed():
    played = fight().do("Aki", "2 Void: an extra").do("Aki", "Full Defense")
    assert played.can("Aki", "Move 10 feet") and not played.can("Aki", "Attack")


def test_nobody_runs_in_full_defense_or_moves_while_knocked_down():
    defending = fight().do("Aki", "2 Void: an extra").do("Aki", "Full Defense")
    prone = fight().do("Aki", "Initiative and state", prone=True)
    assert not (defending.can("Aki", "Run") or prone.can("Aki", "Run") or prone.can("Aki", "Move"))
    assert not prone.find("Aki", "Full Defense").questions
    assert "moves" not in [each.key for each in prone.find("Aki", "Use a skill").questions]


def test_a_bow_is_never_shot_in_full_attack():
    assert not fight({"details": {"weapon": "Yumi"}}).can("Aki", "Stance: Full Attack")
    played = fight().do("Aki", "Stance: Full Attack").do("Aki", "Ready", weapon="Yumi")
    assert played.state.up == "Aki" and not played.can("Aki", "Attack")


def test_a_skill_that_succeeds_brings_no_honor_roll():
    assert fight().do("Aki", "Use a skill", "9 9", skill="Defense", tn=5).state.up == "Foe"
