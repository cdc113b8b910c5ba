import pytest

from tests.support.rules.fights import bushi, fight, tn
from tests.support.rules.scenes import Played


def wrestled(faces):
    """Aki's Strength dice, then the foe's."""
    played = fight("third", [bushi("third", "Aki", void=3)], [bushi("third", "Foe")])
    played.do("Aki", "Attack", "10+9 10+9 9 1 1 1", maneuver="knockdown").do("Aki", "Roll damage")
    return played.do("Foe", "Take", faces)


@pytest.mark.parametrize(
    ("faces", "loser", "again", "falls", "honor"),
    [
        ("5 5 2 2", "Foe", "6 5", False, 25),
        ("5 5 2 2", "Foe", "5 5", True, 15),
        ("2 2 5 5", "Aki", "6 5", True, 25),
        ("2 2 5 5", "Aki", "5 5", False, 15),
    ],
)
def test_an_honor_roll_must_beat_the_strength_that_won(faces, loser, again, falls, honor):
    played = wrestled(faces)
    assert tn(played, loser, "Honor as Strength") == 11
    played.do(loser, "Honor as Strength", again)
    assert played.state.fighters["Foe"].prone == falls
    assert played.sheet(loser).pips["honor"] == honor


@pytest.mark.parametrize(("faces", "loser"), [("5 5 2 2", "Foe"), ("2 2 5 5", "Aki")])
def test_a_lost_contest_of_strength_can_be_left_to_stand(faces, loser):
    assert wrestled(faces).do(loser, "Accept").state.fighters["Foe"].prone == (loser == "Foe")


def test_an_honor_roll_saves_an_assessment():
    played = Played("duel", rules="third", party=[bushi("third", "A")], foes=[bushi("third", "B")])
    played.do("A", "Assess", "1 1 1 1 1 1").do("B", "Assess", "3 3 1 1 1 1")
    assert not played.can("B", "Honor as")
    played.do("A", "Honor as Iaijutsu", "6 5 1 1").do("A", "Learn: Agility")
    assert not played.can("A", "Learn") and played.can("A", "Stand")
