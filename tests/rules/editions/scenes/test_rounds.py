from tests.support.rules.fights import bushi
from tests.support.rules.scenes import Played


def test_the_party_wins_a_tie_of_initiative():
    sides = {"foes": [bushi("fourth", "Foe")], "party": [bushi("fourth", "Aki")]}
    played = Played("skirmish", rules="fourth", **sides)
    assert not played.can("Aki", "Roll Initiative")
    played.do("", "Call for").do("Foe", "Roll Initiative").do("Aki", "Roll Initiative")
    assert played.state.up == "Aki"
