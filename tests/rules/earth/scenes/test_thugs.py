import pytest

from tests.support.skirmishes import fight


@pytest.mark.parametrize(("reach", "hits"), [("long", False), ("siege", True)])
def test_only_siege_weapons_reach_extreme_range(reach, hits):
    scene = fight(thugs={"count": 1, "reach": reach}).do("Sōta", "Place", distance=11)
    assert scene.do("Sōta", "End").can(scene.state.up[0], "Attack") == hits


def standing(scene):
    return scene.board().cards[-1].harm


@pytest.mark.parametrize(
    ("thugs", "weapon", "dice", "left"),
    [
        ({}, "Katana", "7 7", "6 standing"),
        ({}, "Katana", "8 7", "5 standing"),
        ({}, "Tanto", "10+10+9 9", "3 standing"),
        ({"hits": 2}, "Katana", "10+10+9 9", "5 standing, one hurt"),
        ({"carapace": 1}, "Tanto", "10+10+9 9", "6 standing"),
        ({"carapace": 2}, "Katana", "10+9 9", "5 standing"),
    ],
)
def test_thugs_are_hit_at_tn_fifteen_and_each_raise_is_another_hit(thugs, weapon, dice, left):
    scene = fight(thugs={"count": 6} | thugs, details={"weapon": weapon}).do("Sōta", "Attack", dice)
    assert (
        standing(scene.do("Sōta", "Strike home") if scene.can("Sōta", "Strike home") else scene)
        == left
    )


def test_thugs_can_be_made_to_dodge_and_to_hit_harder():
    scene = fight(thugs={"count": 1, "tn": 20, "wounds": 3, "rolled": 5, "kept": 3})
    thug = scene.do("Sōta", "Attack", "9 9").state.up[0]
    assert scene.pool(thug, "Attack") == "5k3"
    assert scene.do(thug, "Attack", "9 9").do("Sōta", "Defend").can("Sōta", "Take 3 Wounds")


def test_six_thugs_attack_as_one_for_one_wound_and_the_rest_attack_after():
    scene = fight(thugs={"count": 8, "air": 5}, insight=1)
    assert scene.state.up == ["Sōta"]
    gang = scene.do("Sōta", "End").state.up[0]
    assert (scene.pool(gang, "Attack", gang=1), scene.pool(gang, "Attack")) == ("4k2", "9k7")
    scene.do(gang, "Attack", "9 9 9 9 9 9 9").do("Sōta", "Defend").do("Sōta", "Take 1 Wound")
    assert scene.pool(gang, "Attack") == "5k3"
