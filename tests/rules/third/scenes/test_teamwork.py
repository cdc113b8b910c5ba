from tests.support.rules.fights import bushi, tn
from tests.support.rules.scenes import Played


def test_each_ally_who_makes_five_less_gives_a_free_raise():
    aki, *allies = (bushi("third", name) for name in ("Aki", "Haru", "Natsu"))
    played = Played(
        "cumulative", {"skill": "Kenjutsu", "tn": 20}, rules="third", leader=[aki], allies=allies
    )
    assert tn(played.do("Aki", "Call 1 Raise"), "Haru", "Roll") == 15
    played.do("Haru", "Roll", "5 5 5").do("Natsu", "Roll", "5 5 4").do("Natsu", "Accept")
    assert (tn(played, "Aki", "Roll"), played.plan("Aki", "Roll").free_raises) == (25, 1)
    played.do("Aki", "Roll", "9 8 7").do("Aki", "Honor as Kenjutsu", "9 8 8")
    assert played.state.results["Aki"].verdict.success and played.state.ended


def test_the_leader_calls_up_to_his_void_and_a_success_needs_no_honor_roll():
    sides = {"leader": [bushi("third", "Aki")], "allies": [bushi("third", "Haru")]}
    played = Played("cumulative", {"skill": "Kenjutsu", "tn": 10}, rules="third", **sides)
    assert played.labels("Aki") == ["Call no Raises", "Call 1 Raise", "Call 2 Raises"]
    played.do("Aki", "Call no").do("Haru", "Roll", "9 9")
    assert played.do("Aki", "Roll", "9 9").state.ended


def test_an_allys_honor_roll_can_still_give_the_free_raise():
    sides = {"leader": [bushi("third", "Aki")], "allies": [bushi("third", "Haru")]}
    played = Played("cumulative", {"skill": "Kenjutsu", "tn": 20}, rules="third", **sides)
    played.do("Aki", "Call no").do("Haru", "Roll", "5 5 4").do("Haru", "Honor as Kenjutsu", "5 5 5")
    assert played.plan("Aki", "Roll").free_raises == 1
