import pytest

from rules.scenes.moves import GM
from tests.support.rules.scenes import samurai
from tests.support.rules.skirmishes import fight


def next_round(scene):
    return scene.do("Sōta", "End").do("Ren", "End")


def test_void_buys_initiative_once_and_only_before_the_fight_with_a_point_to_spend():
    scene = fight(begin=False).do("Sōta", "Spend Void")
    assert scene.sheet("Sōta").spent == {"void": 1}
    for each in (scene, fight(), fight(begin=False, spent={"void": 2})):
        assert not each.can("Sōta", "Spend Void")


def test_an_initiative_set_by_the_gm_lasts_into_later_rounds():
    scene = next_round(fight().do("Ren", "Place", initiative=7))
    assert scene.state.fighters["Ren"].initiative == 7


def test_thugs_have_their_air_for_initiative():
    scene = fight(thugs={"count": 1, "air": 6}, insight=1)
    assert [card.figure for card in scene.board(is_gm=True).cards] == ["6", "5"]


def test_a_condition_lasts_as_many_of_his_turns_as_the_gm_said():
    scene = next_round(fight().do("Sōta", "Afflict", what="dazed", turns=2))
    assert scene.pool("Sōta", "Attack") == "3k2"
    assert next_round(scene).pool("Sōta", "Attack") == "5k2"


def test_a_second_dose_of_a_passing_condition_still_runs_out_and_leaves_others_alone():
    scene = fight().do("Sōta", "Afflict", what="fatigued").do("Sōta", "Afflict", what="dazed")
    assert next_round(scene.do("Sōta", "Afflict", what="dazed")).pool("Sōta", "Attack") == "5k2"


@pytest.mark.parametrize(("turns", "dazed"), [(3, 0), (0, 1)])
def test_only_a_condition_counted_in_turns_ends_with_the_fight(turns, dazed):
    scene = fight().do("Sōta", "Afflict", what="dazed", turns=turns).do(GM, "End the scene")
    assert scene.sheet("Sōta").degrees.get("dazed", 0) == dazed


def test_lifting_one_condition_leaves_another_to_run_out():
    scene = fight().do("Sōta", "Afflict", what="fatigued").do("Sōta", "Afflict", what="dazed")
    scene.do("Sōta", "Heal or lift", **{"lift-dazed": True})
    assert scene.pool("Sōta", "Attack") == "4k2"
    assert next_round(scene).pool("Sōta", "Attack") == "5k2"


def test_healing_that_leaves_someone_past_deaths_door_still_saves_him():
    scene = fight(ren={"wounds": 9, "stamina": 3, "willpower": 3})
    assert scene.do("Ren", "Heal or lift").board().cards[1].harm == "Dying"
    assert scene.do("Ren", "Heal or lift", wounds=1).board().cards[1].harm == "At Death's Door"


def test_a_poison_with_no_onset_acts_at_once_and_the_strongest_kills():
    assert fight().do("Ren", "Afflict", what="kills", turns=0).can(GM, "Confirm: Ren")


def test_a_slow_poison_still_takes_hold_after_the_victory():
    scene = fight().do("Sōta", "Afflict", what="wounds", turns=9).do("Sōta", "End")
    assert scene.do("Ren", "Flee").do(GM, "End in victory").can("Sōta", "Roll against poison")


def test_the_fight_is_won_or_lost_only_when_one_side_has_nobody_standing():
    def endings(scene):
        return [scene.can(GM, f"End in {end}") for end in ("victory", "defeat")]

    assert endings(fight()) == endings(fight(ren={"wounds": 5}, begin=False)) == [False, False]
    assert endings(fight(wounds=5, begin=False)) == [False, False]
    assert endings(fight(ren={"wounds": 5})) == [True, False]
    assert endings(fight(wounds=5)) == [False, True]


def test_victory_over_samurai_is_worth_two_pips_and_over_thugs_one_to_those_who_stayed():
    scene = fight(ren={"wounds": 5}, allies=[samurai("Mio")]).do("Mio", "Place", has_fled=True)
    assert scene.do(GM, "End in victory").proposed() == {"Sōta": 2}
    brawl = fight(thugs={"count": 1}).do("Sōta", "Attack", "9 9").do(GM, "End in victory")
    assert brawl.proposed() == {"Sōta": 1}


def test_a_turn_handed_back_by_the_gm_keeps_its_tactic():
    scene = fight().do("Sōta", "Tactic: Full Attack").do("Ren", "Act now").do("Ren", "End")
    assert scene.pool("Sōta", "Attack") == "7k3"


def test_a_turn_ends_when_its_fighter_leaves_the_fight():
    assert fight().do("Sōta", "Place", has_fled=True).state.up == ["Ren"]


def test_the_gm_can_skip_only_whoever_is_up_and_hurry_only_whoever_is_yet_to_act():
    def tools(scene, who):
        return {move.label for move in scene.moves(who)} & {"Skip", "Act now"}

    scene = fight()
    assert (tools(scene, "Sōta"), tools(scene, "Ren")) == ({"Skip"}, {"Act now"})
    assert tools(scene.do("Sōta", "Skip"), "Sōta") == set()


def test_a_hidden_fighter_stays_hidden_when_another_is_placed():
    assert fight().do("Ren", "Place", hidden=True).do("Sōta", "Place").state.hidden == ["Ren"]


def test_fear_does_not_name_the_hidden():
    scene = fight().do("Ren", "Place", hidden=True).do(GM, "Fear", **{"faces-Ren": True})
    assert (scene.events[-1].text, scene.events[-1].only) == ("Fear of Rank 2 grips Sōta.", None)


def test_a_lasting_condition_outlasts_a_passing_dose_whatever_else_is_counted():
    scene = fight().do("Sōta", "Afflict", what="dazed", turns=0)
    scene.do("Sōta", "Afflict", what="fatigued").do("Sōta", "Afflict", what="dazed")
    assert next_round(scene).pool("Sōta", "Attack") == "3k2"


def test_a_lethal_poison_is_no_condition_and_is_not_told_to_the_players():
    scene = fight().do("Sōta", "Afflict", what="wounds", turns=3)
    assert (scene.sheet("Sōta").conditions, scene.events[-1].only) == ({}, ())


def test_the_gm_can_let_a_wary_samurai_start_in_full_defense():
    scene = fight(begin=False)
    assert "tactic" in [question.key for question in scene.find("Ren", "Place").questions]
    scene.do("Ren", "Place", tactic="full_defense").do(GM, "Begin")
    assert scene.do("Sōta", "Attack").pool("Ren", "Defend") == "6k4"


def test_the_gm_brings_no_new_harm_before_the_fight_amid_a_blow_or_on_those_who_left():
    before, amid = fight(begin=False), fight().do("Sōta", "Attack")
    for scene in (before, amid, fight().do("Ren", "Place", has_fled=True)):
        assert "Hurt" not in [move.label for move in scene.moves("Ren")]
    assert not before.can(GM, "Fear")
    assert not amid.can(GM, "Fear")


def test_allied_thugs_win_no_glory():
    scene = fight(ren={"wounds": 5}).do(GM, "Add Thugs", side="party").do(GM, "End in victory")
    assert list(scene.proposed()) == ["Sōta"]


def test_the_board_keeps_the_turn_with_the_attacker_while_his_foe_defends():
    cards = fight().do("Sōta", "Attack Ren").board().cards
    assert [card.name for card in cards if card.is_up] == ["Sōta"]
