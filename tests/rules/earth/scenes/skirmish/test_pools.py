import pytest

from rules.scenes.moves import GM
from tests.support.rules.scenes import samurai
from tests.support.rules.skirmishes import fight


@pytest.mark.parametrize("place", [{"mounted": True}, {"height": 1}, {"height": 2}])
def test_equals_in_height_or_horse_have_no_edge(place):
    scene = fight().do("Sōta", "Place", **place).do("Ren", "Place", **place)
    assert scene.pool("Sōta", "Attack") == "5k2"


def test_darkness_does_not_blind_the_blind_twice():
    scene = fight(conditions={"blinded": 1}).do(GM, "Change the light", light="Complete darkness")
    assert scene.pool("Sōta", "Attack") == "1k1"


def test_light_and_cover_add_up_for_the_defender_and_leave_the_attacker_alone():
    scene = fight().do(GM, "Change the light", light="Weak moonlight or thick fog")
    scene.do("Ren", "Place", cover="Dense foliage")
    assert scene.pool("Sōta", "Attack") == "5k2"
    assert scene.do("Sōta", "Attack").pool("Ren", "Defend") == "7k2"


@pytest.mark.parametrize(("weapon", "attacks"), [("Katana", 1), ("Shuriken", 1), ("Yari", 2)])
def test_only_a_weapon_that_is_both_held_and_thrown_attacks_in_two_ways(weapon, attacks):
    labels = fight(details={"weapon": weapon}).labels("Sōta")
    assert sum(label.endswith("Ren") for label in labels) == attacks


def test_one_move_away_is_beyond_a_sword():
    assert not fight().do("Ren", "Place", distance=1).can("Sōta", "Attack")


def test_a_missile_passes_over_an_obstacle():
    scene = fight(details={"weapon": "Shuriken"}).do("Sōta", "Place", obstructed=True)
    assert scene.can("Sōta", "Attack")


def test_no_more_allies_can_help_than_the_fighter_has_void():
    allies = [samurai(name, insight=9) for name in ("Mio", "Aki", "Jun")]
    scene = fight(allies=allies, insight=2)
    for who in ("Mio", "Aki", "Jun"):
        scene.do(who, "Assist", ally="Sōta")
    assert scene.pool("Sōta", "Attack Ren") == "7k2"


def test_a_defense_feels_a_wound_at_once_even_on_a_shared_turn():
    scene = fight(insight=1).do("Ren", "Hurt").do("Ren", "Take 1")
    assert scene.do("Sōta", "Attack").pool("Ren", "Defend") == "3k2"


def test_healing_on_his_own_turn_helps_at_once():
    assert fight(wounds=5).do("Sōta", "Heal or lift", wounds=4).pool("Sōta", "Attack") == "4k2"


def test_an_attack_on_a_samurai_is_contested_and_one_on_thugs_is_not():
    duel, brawl = (fight(thugs=each).plan("Sōta", "Attack") for each in (None, {"count": 1}))
    assert (duel.tn, brawl.tn) == (None, 15)
