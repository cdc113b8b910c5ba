from tests.support.rules.fights import tn
from tests.support.rules.third import HIT, bushi, fight


def choices(played, label, key):
    asked = {question.key: question for question in played.find("Aki", label).questions}
    return [choice for choice, _ in asked[key].choices if choice]


def test_one_attacks_others_who_are_in_the_fight_and_guards_only_comrades():
    played = fight(friends=[bushi("Haru"), bushi("Gone")])
    played.do("Gone", "Initiative and state", has_left=True)
    assert choices(played, "Attack", "target") == ["Foe", "Haru"]
    assert choices(played, "Attack", "ward") == ["Haru"]


def test_the_stance_is_fixed_once_he_has_attacked_or_taken_full_defense():
    attacked = fight().do("Aki", "2 Void: an extra").do("Aki", "Attack").do("Aki", "Accept")
    defending = fight().do("Aki", "2 Void: an extra").do("Aki", "Full Defense")
    for played in (attacked, defending):
        assert played.state.up == "Aki"
        assert not played.can("Aki", "Stance") and not played.can("Aki", "Full Defense")


def test_an_archer_can_take_full_defense_and_a_wounded_roll_never_lowers_his_tn():
    played = fight({"details": {"weapon": "Yumi"}}).do("Aki", "Wound or heal", wounds=20)
    assert tn(played.do("Aki", "Full Defense"), "Foe") == 10


def test_void_for_reflexes_counts_on_any_action_and_not_only_an_attack():
    played = fight().do("Aki", "Use a skill", "9 9", "void", skill="Kyujutsu", tn=5)
    assert tn(played, "Foe") == 15


def test_one_who_is_put_out_on_his_own_turn_loses_it():
    assert fight().do("Aki", "Wound or heal", wounds=30).state.up == "Foe"


def test_a_final_strike_wins_no_extra_attack():
    played = fight(theirs={"wounds": 23, "void": 5}).do("Aki", "Attack", HIT)
    strike = played.do("Aki", "Roll damage").do("Foe", "Take").find("Foe", "3 Void: a Final")
    assert "extra" not in dict(strike.questions[1].choices)
