from functools import partial

import pytest

from rules.refusal import Refusal
from rules.sheets.sheet import Ability
from tests.support import fights
from tests.support.fights import tn

bushi = partial(fights.bushi, "third")
HIT = "10+9 10+9 9 1 1 1"


def fight(own=None, theirs=None, friends=(), **more):
    party = [bushi("Aki", **own or {}), *friends]
    return fights.fight("third", party, [bushi("Foe", **theirs or {})], **more)


@pytest.mark.parametrize(("raises", "pool"), [(1, "6k2"), (2, "6k3"), (3, "7k3"), (4, "7k4")])
def test_raises_for_damage(raises, pool):
    played = fight({"void": 4})
    assert tn(played, "Aki", damage=raises) == 10 + 5 * raises
    assert played.do("Aki", "Attack", HIT, damage=raises).pool("Aki", "Roll damage") == pool


def test_full_attack_gives_two_raises_for_damage_or_tn_and_the_foe_three():
    played = fight().do("Aki", "Stance: Full Attack")
    assert (tn(played, "Aki", fury=1), tn(played, "Aki", moves=True)) == (5, 10)
    assert played.do("Aki", "Attack", HIT, fury=1).pool("Aki", "Roll damage") == "6k2"
    played.do("Aki", "Roll damage").do("Foe", "Take")
    assert (tn(played, "Foe", maneuver="disarm"), tn(played, "Foe", maneuver="extra")) == (10, 15)


def test_moving_costs_a_raise_and_rising_two():
    assert tn(fight(), "Aki", moves=True) == 15
    played = fight().do("Aki", "Initiative and state", prone=True)
    assert not played.can("Aki", "Attack")
    assert tn(played.do("Aki", "Stance: Full"), "Aki") == 20


def test_full_defense_holds_against_insight_rank_foes_who_are_seen():
    played = fights.fight("third", [bushi("Aki")], [bushi("One"), bushi("Two")])
    played.do("Aki", "Full Defense", "9 8 3")
    assert (tn(played, "One"), tn(played, "One", unaware=True)) == (30, 10)
    assert tn(played.do("One", "Attack").do("One", "Accept"), "Two") == 10


def test_a_feint_deals_nothing_and_a_focus_earns_damage():
    played = fight().do("Aki", "Attack", HIT, maneuver="feint").do("Foe", "Focus")
    played.do("Aki", "Add")
    assert (played.wounds("Foe"), played.plan("Aki", "Attack").free_raises) == (0, 1)
    played.do("Aki", "End the Turn").do("Foe", "Attack", HIT)
    assert played.pool("Foe", "Roll damage") == "6k2"


def test_moving_breaks_a_focus():
    played = fight().do("Aki", "Focus").do("Foe", "Move 20 feet").do("Aki", "Attack", HIT)
    assert played.pool("Aki", "Roll damage") == "5k2"


def test_each_raise_to_guard_adds_five_against_that_foe():
    played = fight(friends=[bushi("Haru")])
    played.do("Aki", "Attack", HIT, maneuver="guard", ward="Haru", guard=2).do("Haru", "End the")
    assert (tn(played, "Foe", target="Haru"), tn(played, "Foe", target="Aki")) == (20, 10)


def test_one_who_only_guards_rolls_against_each_foe():
    played = fights.fight("third", [bushi("Aki"), bushi("Haru")], [bushi("One"), bushi("Two")])
    played.do("Aki", "Attack", HIT, maneuver="guard", ward="Haru", guard=2)
    played.do("Aki", "Guard against", HIT, guard=1).do("Haru", "End the")
    assert tn(played, "One", target="Haru") == 20
    assert tn(played.do("One", "End the"), "Two", target="Haru") == 15


@pytest.mark.parametrize(("dice", "honor", "hits"), [("5 5 5", 25, True), ("5 5 4", 15, False)])
def test_an_honor_roll_retakes_a_miss_at_the_same_tn(dice, honor, hits):
    played = fight().do("Aki", "Attack", damage=1)
    assert played.pool("Aki", "Honor as Kenjutsu") == "5k3"
    played.do("Aki", "Honor as Kenjutsu", dice)
    assert (played.sheet("Aki").pips["honor"], played.can("Aki", "Roll damage")) == (honor, hits)
    assert played.can("Foe", "Attack") != hits


def test_an_honor_roll_follows_a_skill_that_fails_in_a_fight():
    played = fight().do("Aki", "Use a skill", "1 1 1 1 1 1", skill="Kenjutsu", tn=15)
    played.do("Aki", "Honor as Kenjutsu", "1 1 1 1 1")
    assert played.sheet("Aki").pips["honor"] == 15


def test_defense_goes_with_agility():
    assert fight().kind.rules.find_skill("Defense").trait == "agility"


def test_the_tide_moves_only_the_unhurt():
    played = fight().do("Aki", "Attack", HIT).do("Aki", "Roll damage").do("Foe", "Take")
    played.do("Foe", "End the Turn", "10 7").do("Aki", "Take 10 from Foe")
    assert [each.initiative for each in played.state.fighters.values()] == [18, 6]


def test_a_bow_uses_the_lower_strength_and_suffers_from_distance_and_horseback():
    archer = {"details": {"weapon": "Yumi"}, "skills": {"Horsemanship": 1}}
    played = fight(archer).do("Aki", "Mount")
    assert tn(played, "Aki", distance=5) == 25 and not played.can("Aki", "Stance: Full Attack")
    assert played.do("Aki", "Attack", HIT).pool("Aki", "Roll damage") == "4k2"
    assert not fight().do("Aki", "Mount").can("Aki", "Attack")


@pytest.mark.parametrize(("wounds", "dice", "points"), [(23, "", 3), (20, "10+9 9", 5)])
def test_a_final_strike_is_at_thirty_more(wounds, dice, points):
    played = fight(theirs={"wounds": wounds, "void": 5}).do("Aki", "Attack", HIT)
    label = f"{points} Void: a Final Strike"
    assert tn(played.do("Aki", "Roll damage", dice).do("Foe", "Take"), "Foe", label) == 40
    assert played.do("Foe", label).sheet("Foe").spent == {"void": points}


def test_void_for_reflexes_the_tn_an_extra_action_a_switch_and_a_comrade():
    played = fight({"void": 7}, friends=[bushi("Haru")]).do("Haru", "Void: switch", friend="Aki")
    assert played.do("Aki", "1 Void: switch").state.up == "Haru"
    played.do("Haru", "End the Turn").do("Aki", "Void: +1 Reflexes").do("Aki", "Void: +10")
    played.do("Aki", "2 Void: encourage").do("Aki", "2 Void: an extra").do("Aki", "Attack")
    assert played.do("Aki", "Accept").state.up == "Aki" and not played.can("Aki", "Attack")
    assert tn(played.do("Aki", "Run 60 feet"), "Foe", target="Aki") == 25
    assert (played.sheet("Aki").spent, played.sheet("Haru").conditions) == (
        {"void": 7},
        {"encouraged": 1},
    )


def test_a_final_strike_can_be_a_skill_or_a_spell():
    dying = {"wounds": 23, "void": 3, "skills": {"Spellcraft": 1}}
    played = fight(theirs=dying).do("Aki", "Attack", HIT).do("Aki", "Roll damage").do("Foe", "Take")
    assert tn(played, "Foe", "3 Void: use a skill", skill="Defense", tn=15) == 45
    assert tn(played, "Foe", "3 Void: cast a spell", mastery=1) == 40
    played.do("Foe", "3 Void: another action", words="rings the bell")
    assert played.sheet("Foe").spent == {"void": 3} and played.state.up == "Foe"


def test_full_attack_lowers_the_tn_only_for_one_who_has_or_buys_a_rank():
    played = fight({"details": {"weapon": "Tetsubo"}}).do("Aki", "Stance: Full Attack")
    assert (tn(played, "Aki", fury=2), tn(played, "Aki", "Attack", "void-rank", fury=2)) == (10, 0)


@pytest.mark.parametrize("action", ["Full Defense", "Use a skill"])
def test_moving_at_half_speed_breaks_a_focus(action):
    played = fight().do("Aki", "Focus")
    assert played.find("Foe", action).questions[-1].label.startswith("Move 10 feet")
    played.do("Foe", action, "9 9 9", moves=True, skill="Defense", tn=5)
    assert played.state.fighters["Aki"].focus == 0


def test_a_secret_ability_is_left_out_of_the_tn_that_players_see():
    curse = Ability("c", "Curse", "Disadvantage", passives={"armor_tn": -5}, secret=True)
    played = fight(theirs={"abilities": (curse,)})
    lines = [played.board(is_gm=is_gm).cards[1].line for is_gm in (False, True)]
    assert lines == ["Katana · TN 10", "Katana · TN 5"]
    assert (tn(played, "Aki"), played.plan("Aki", "Attack").hides_tn) == (5, True)


def test_what_each_maneuver_costs():
    played, raises = fight({"void": 4}), {"feint": 1, "knockdown": 3, "disarm": 3, "extra": 4}
    raises |= {"called1": 1, "called4": 4}
    assert {key: (tn(played, "Aki", maneuver=key) - 10) / 5 for key in raises} == raises


def test_an_extra_attack_is_on_the_same_foe_and_wins_no_other():
    played = fights.fight("third", [bushi("Aki", void=4)], [bushi("One"), bushi("Two")])
    played.do("Aki", "Attack", HIT, target="Two", maneuver="extra").do("Aki", "Roll damage")
    target, maneuver, *_ = played.do("Two", "Take").find("Aki", "Extra Attack").questions
    assert (list(dict(target.choices)), "extra" in dict(maneuver.choices)) == (["Two"], False)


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


def test_void_stops_ten_wounds_once_a_round():
    foes = [bushi("One"), bushi("Two")]
    played = fights.fight("third", [bushi("Aki", stamina=5, willpower=5)], foes).do(
        "Aki", "End the"
    )
    played.do("One", "Attack", HIT).do("One", "Roll damage", "9 9").do("Aki", "Spend Void")
    assert played.do("Two", "Attack", HIT).do("Two", "Roll damage", "9 9").wounds("Aki") == 8 + 18


def test_void_on_a_reflexes_roll_raises_the_tn_for_the_round():
    played = fight({"details": {"weapon": "Yumi"}}).do("Aki", "Attack", "", "void")
    assert tn(played.do("Aki", "Accept"), "Foe") == 15


def test_a_guard_has_one_ward_at_a_time():
    played = fight({"void": 5}, friends=[bushi("Haru"), bushi("Natsu")])
    played.do("Aki", "Attack", HIT, maneuver="extra", ward="Haru", guard=1)
    played.do("Aki", "Roll damage").do("Foe", "Take")
    with pytest.raises(Refusal, match="only one ally"):
        played.plan("Aki", "Extra Attack", ward="Natsu", guard=1)


def test_a_feints_free_raise_lasts_one_attack():
    played = fight().do("Aki", "Attack", HIT, maneuver="feint").do("Foe", "End the Turn")
    played.do("Aki", "Add").do("Aki", "Attack").do("Aki", "Accept").do("Foe", "End the Turn")
    assert played.plan("Aki", "Attack").free_raises == 0


def test_moving_to_attack_loses_ones_own_focus_and_initiative_switches_only_at_first():
    played = fight(friends=[bushi("Haru")]).do("Aki", "Focus")
    played.do("Haru", "End the Turn").do("Foe", "End the Turn")
    assert not played.can("Aki", "Void: switch")
    assert played.do("Aki", "Attack", HIT, moves=True).pool("Aki", "Roll damage") == "5k2"


def test_an_extra_action_in_full_defense_is_no_attack_and_moves_at_half_speed():
    played = fight().do("Aki", "2 Void: an extra").do("Aki", "Full Defense")
    assert played.can("Aki", "Move 10 feet") and not played.can("Aki", "Attack")


def test_a_final_strike_takes_no_further_void():
    played = fight(theirs={"wounds": 23, "void": 5}).do("Aki", "Attack", HIT)
    with pytest.raises(Refusal):
        played.do("Aki", "Roll damage").do("Foe", "Take").plan("Foe", "3 Void: a Final", "void")
