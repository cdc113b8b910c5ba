"""What a scene presses people to do, and what it merely offers."""

from tests.support.rules.fights import bushi, fight
from tests.support.rules.scenes import Played, samurai


def test_once_the_last_foe_is_dead_only_the_gm_is_waited_for():
    played = fight("fourth", [bushi("fourth", "Aki")], [bushi("fourth", "Foe", npc=True)])
    assert played.find("Aki", "End the Turn").due
    played.do("Aki", "Attack", "9 9 9").do("Aki", "Roll damage", "10+10+10+9 10+10+9")
    played.do("", "Confirm")
    assert not played.find("Aki", "End the Turn").due and played.find("", "End the fight").due


def test_first_aid_is_pressed_on_friends_alone():
    hardy = {"stamina": 5, "willpower": 5}
    people = [
        samurai("Sōta", **hardy),
        samurai("Rin", npc=True, **hardy),
        samurai("Kage", npc=True),
    ]
    played = Played("fall", {"wounds": 6}, victims=people)
    assert [played.find(name, "First aid").due for name in ("Sōta", "Rin")] == [False, True]


def test_a_court_shows_its_way_out_while_the_floor_is_open():
    played = Played("court", present=[samurai("Sōta"), samurai("Ren")])
    assert not played.find("", "End the scene").rare
    assert played.do("Sōta", "Argue").find("", "End the scene").rare
