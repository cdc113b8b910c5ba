import pytest

from tests.support.rules.fights import bushi, fight

HIT = "9 9 9 1 1 1"


def bout(own=None, **theirs):
    return fight(
        "fourth", [bushi("fourth", "Aki", **own or {})], [bushi("fourth", "Foe", **theirs)]
    )


@pytest.mark.parametrize(("dice", "wounds"), [("1 1", 0), ("3 2", 0), ("3 3", 1)])
def test_only_what_passes_reduction_wounds_or_is_worth_void(dice, wounds):
    played = bout(details={"armor": "Heavy armor"}).do("Aki", "Attack", HIT)
    assert played.do("Aki", "Roll damage", dice).can("Foe", "Spend Void") == bool(wounds)
    if wounds:
        played.do("Foe", "Take")
    assert (played.wounds("Foe"), played.state.fighters["Foe"].round.was_hurt) == (wounds,) * 2


def test_a_blowgun_deals_one_wound_without_a_roll():
    played = bout({"details": {"weapon": "Blowgun"}}, npc=True)
    assert played.do("Aki", "Attack", HIT).wounds("Foe") == 1


@pytest.mark.parametrize(("wounds", "falls"), [(34, False), (35, True)])
def test_a_nameless_foe_with_the_whole_track_falls_when_he_is_out(wounds, falls):
    played = fight("fourth", [bushi("fourth", "Aki")], [], count=1, falls_at=0)
    (bandit,) = played.state.extras
    assert (
        played.do(bandit, "Wound or heal", wounds=wounds).state.fighters[bandit].has_left == falls
    )


def test_one_whom_the_gm_spares_is_left_at_the_end_of_out():
    played = bout(npc=True).do("Foe", "Wound or heal", wounds=50).do("", "Foe lives")
    assert (played.wounds("Foe"), played.dead) == (38, [])
