from tests.support.rules.third import HIT, fight


def test_the_tide_is_one_die_and_never_presses_a_foe_who_is_out():
    played = fight(theirs={"wounds": 28}).do("Aki", "Attack", HIT).do("Aki", "Roll damage")
    played.do("Foe", "Take", "3 9")
    assert played.state.fighters["Aki"].initiative == 18 + 3
