import pytest

from rules.refusal import Refusal
from rules.scenes.moves import GM
from rules.sheets.sheet import Ability
from tests.support.scenes import samurai
from tests.support.skirmishes import dying, fight, hit


def initiative(scene):
    return {card.name: int(card.figure) for card in scene.board(is_gm=True).cards}


def test_initiative_is_air_void_and_insight_less_wounds_and_void_adds_three_for_a_round():
    scene = fight(insight=3, wounds=2, begin=False)
    assert initiative(scene) == {"Sōta": 5, "Ren": 5}
    scene.do("Sōta", "Spend Void").do(GM, "Begin")
    assert (initiative(scene)["Sōta"], scene.state.up) == (8, ["Sōta"])
    scene.do("Sōta", "End the Turn").do("Ren", "End the Turn")
    assert (initiative(scene)["Sōta"], scene.state.up) == (5, ["Sōta", "Ren"])


def test_those_who_tie_strike_together_without_feeling_each_others_blows():
    scene = hit(fight(insight=1), "4 4").do("Ren", "Take 2 Wounds")
    assert scene.pool("Ren", "Attack Sōta") == "3k2"


@pytest.mark.parametrize(("rule", "second_round"), [("once", 5 + 7), ("each_round", 5 + 3)])
def test_variable_initiative_adds_a_die_that_does_not_explode(rule, second_round):
    scene = fight({"initiative": rule}, begin=False).do(GM, "Begin", "10 7")
    assert initiative(scene) == {"Sōta": 13 + 10, "Ren": 5 + 7}
    assert initiative(scene.do("Sōta", "End").do("Ren", "End", "2 3"))["Ren"] == second_round


def test_tactics_change_the_pools_and_the_moves_until_the_next_turn():
    scene = fight().do("Sōta", "Tactic: Full Attack")
    assert (scene.pool("Sōta", "Attack"), scene.can("Sōta", "Cast")) == ("7k3", False)
    assert scene.do("Sōta", "End").do("Ren", "Attack").pool("Sōta", "Defend") == "1k1"
    scene.do("Sōta", "Defend", "9").do("Sōta", "Tactic: Full Defense")
    assert not any(scene.can("Sōta", move) for move in ("Attack", "Cast", "Move"))
    assert scene.do("Sōta", "End").do("Ren", "Attack").pool("Sōta", "Defend") == "6k4"


def test_an_attack_must_beat_the_defense():
    assert hit(fight(), "5 5", "5 5").state.up == ["Ren"]


@pytest.mark.parametrize(
    ("weapon", "house", "wounds"),
    [
        ("Tanto", {}, 1),
        ("Katana", {}, 4),
        ("Katana", {"medium_damage": 1}, 3),
        ("Tetsubo", {}, 7),
        ("Tetsubo", {"heavy_cap": True}, 5),
    ],
)
def test_a_lead_of_forty_with_void_two(weapon, house, wounds):
    scene = hit(fight(house, details={"weapon": weapon}), "10+10+10+4 8").do("Sōta", "Strike home")
    assert scene.can("Ren", f"Take {wounds} Wound")


def test_raises_spent_on_maneuvers_add_no_wounds():
    def blow():
        return hit(fight(void=3), "10+10+4 8")

    scene = blow().do("Sōta", "Spend Raises", knockdown=True).do("Ren", "Take 3 Wounds")
    assert scene.can("Ren", "Get up")
    assert blow().do("Sōta", "Spend Raises", shot=2).can("Ren", "Take 3 Wounds")
    disarmed = blow().do("Sōta", "Spend Raises", disarm=True)
    assert (disarmed.wounds("Ren"), disarmed.plan("Ren", "Attack").label) == (0, "Jiujutsu/Agility")
    with pytest.raises(Refusal, match="takes 4 Raises"):
        blow().do("Sōta", "Spend Raises", shot=2, knockdown=True)


def test_carapace_then_one_void_and_one_taint_stop_wounds():
    shell = Ability("a", "Shell", "Advantage", passives={"carapace": 1})
    scene = hit(fight(ren={"taint": 10, "abilities": (shell,)}), "10+4 9").do("Sōta", "Strike home")
    scene.do("Ren", "Spend Void and Taint")
    assert (scene.wounds("Ren"), scene.sheet("Ren").pips["taint"]) == (1, 11)


@pytest.mark.parametrize(
    ("armor", "pools"),
    [
        ("Ashigaru armor", ["5k2", "5k2", "4k2"]),
        ("Light armor", ["6k2", "6k2", "5k2"]),
        ("Heavy armor", ["6k3", "7k3", "6k2"]),
    ],
)
def test_armor_against_a_sword_a_knife_and_a_bow(armor, pools):
    weapons = ("Katana", "Tanto", "Bow (Yumi or Han-Kyu)")
    scenes = (
        fight(details={"weapon": each}, ren={"details": {"armor": armor}}) for each in weapons
    )
    assert [scene.do("Sōta", "Attack").pool("Ren", "Defend") for scene in scenes] == pools


def test_heavy_armor_and_a_bad_grip_hinder_an_attack():
    assert fight(details={"armor": "Heavy armor"}).pool("Sōta", "Attack", hands=3) == "1k1"


@pytest.mark.parametrize(
    ("light", "place", "melee", "ranged"),
    [
        ("Strong moonlight or light fog", {}, "4k2", "5k2"),
        ("Weak moonlight or thick fog", {}, "5k2", "5k3"),
        ("", {"cover": "Thin foliage or a screen"}, "5k2", "5k2"),
        ("", {"cover": "Dense foliage"}, "6k2", "6k2"),
        ("", {"cover": "A low wall or fallen log"}, "5k3", "5k3"),
        ("", {"cover": "A fortification"}, None, "6k4"),
        ("", {"prone": True}, "2k2", "5k3"),
    ],
)
def test_light_cover_and_lying_down_change_the_defense(light, place, melee, ranged):
    def defense(move):
        scene = (
            fight(details={"weapon": "Yari"})
            .do(GM, "Change the light", light=light)
            .do("Ren", "Place", **place)
        )
        return scene.do("Sōta", move).pool("Ren", "Defend") if scene.can("Sōta", move) else None

    assert (defense("Attack"), defense("Throw")) == (melee, ranged)


@pytest.mark.parametrize(
    ("own", "foe", "pool"),
    [
        ({"height": 1}, {}, "6k2"),
        ({"height": 2}, {}, "7k2"),
        ({}, {"height": 1}, "4k2"),
        ({}, {"height": 2}, "2k2"),
        ({"mounted": True}, {}, "6k2"),
        ({}, {"mounted": True}, "4k2"),
        ({"prone": True}, {}, "3k2"),
    ],
)
def test_the_ground_changes_the_attack(own, foe, pool):
    assert (
        fight().do("Sōta", "Place", **own).do("Ren", "Place", **foe).pool("Sōta", "Attack") == pool
    )


def test_what_darkness_a_horse_and_lying_down_forbid():
    assert (
        fight().do(GM, "Change the light", light="Complete darkness").pool("Sōta", "Attack")
        == "1k1"
    )
    assert not fight().do("Sōta", "Place", mounted=True).can("Sōta", "Tactic: Full Attack")
    assert (
        not fight(details={"weapon": "Ono"}).do("Sōta", "Place", prone=True).can("Sōta", "Attack")
    )


@pytest.mark.parametrize(
    ("distance", "reach"),
    [(0, [True] * 3), (2, [False, False, True]), (10, [False, False, True]), (11, [False] * 3)],
)
def test_only_bows_reach_long_range_and_nothing_reaches_extreme(distance, reach):
    scenes = (fight(details={"weapon": w}) for w in ("Katana", "Shuriken", "Horsebow (Dai-Kyu)"))
    assert [s.do("Ren", "Place", distance=distance).can("Sōta", "Attack") for s in scenes] == reach


def test_two_moves_close_the_distance():
    scene = (
        fight().do("Ren", "Place", distance=2).do("Sōta", "Move closer").do("Ren", "Move closer")
    )
    assert scene.can("Sōta", "Attack")


def test_it_takes_two_moves_running_to_leave_short_range():
    scene = fight().do("Sōta", "Move away")
    assert scene.can("Ren", "Attack")
    scene.do("Ren", "End").do("Sōta", "End").do("Ren", "End").do("Sōta", "Move away")
    assert scene.can("Ren", "Attack")
    scene.do("Ren", "End").do("Sōta", "Move away")
    assert not scene.can("Ren", "Attack")
    assert "2 Moves away: Long Range" in scene.board().cards[0].tags


@pytest.mark.parametrize(("reach", "hits"), [("long", False), ("siege", True)])
def test_only_siege_weapons_reach_extreme_range(reach, hits):
    scene = fight(thugs={"count": 1, "reach": reach}).do("Sōta", "Place", distance=11)
    assert scene.do("Sōta", "End").can(scene.state.up[0], "Attack") == hits


def test_fear_and_a_fall_are_settled_within_the_fight():
    scene = fight().do(GM, "Fear", rank=1)
    assert (scene.can("Ren", "Resist Fear"), scene.can("Sōta", "Attack")) == (False, False)
    scene.do("Sōta", "Resist Fear", "1 " * 10 + "9").do("Ren", "A fall", wounds=4).do(
        "Ren", "Take 4"
    )
    assert (scene.figures("Sōta")[-1], scene.wounds("Ren")) == (1, 4)
    assert (scene.state.up, "Prone" in scene.board().cards[1].tags) == (["Sōta"], True)


def test_the_ground_gives_a_die_or_a_way_past_an_obstacle_without_the_action():
    assert (
        fight().do("Sōta", "Use the ground", "10 10", aim="attack").pool("Sōta", "Attack") == "6k2"
    )
    blocked = fight().do("Sōta", "Place", obstructed=True)
    assert not blocked.can("Sōta", "Attack")
    assert blocked.do("Sōta", "Use the ground", "10 10").can("Sōta", "Attack")


def test_assisting_takes_the_action_and_adds_a_die():
    scene = fight(allies=[samurai("Mio", insight=3, skills={"Kenjutsu": 1})]).do(
        "Sōta", "Assist", ally="Mio"
    )
    assert (scene.state.up, scene.pool("Mio", "Attack Ren")) == (["Mio"], "4k3")


def test_any_skill_can_be_assisted_but_a_full_tactic_assists_only_its_own_kind():
    scene = fight(allies=[samurai("Mio", insight=3, skills={"Medicine": 1})])
    assert fight(allies=[samurai("Mio")]).do("Sōta", "Tactic: Full Attack").find(
        "Sōta", "Assist"
    ).questions[1].choices == (("attack", "Attack"),)
    scene.do("Sōta", "Assist", ally="Mio", task="skill")
    assert scene.pool("Mio", "A Skill Roll", skill="Medicine") == "4k3"


def test_a_helpless_foe_dies_with_no_roll_but_only_when_the_gm_confirms():
    assert fight(ren={"wounds": 4, "details": {"armor": "Light armor"}}).can("Sōta", "Attack Ren")
    scene = fight(ren={"wounds": 4}).do("Sōta", "Kill Ren")
    assert scene.dead == []
    assert scene.do(GM, "Confirm").do("Ren", "Last words").dead == ["Ren"]
    assert fight(ren={"wounds": 4}).do("Sōta", "Kill Ren").do(GM, "Ren lives").dead == []


def test_by_house_rule_the_helpless_roll_one_die_that_does_not_explode():
    scene = fight({"helpless_die": True}, ren={"wounds": 4}).do(
        "Sōta", "Attack Ren", "2 2 1 1 1 10 5"
    )
    assert [side.result.total for side in scene.last_roll] == [4, 10]


@pytest.mark.parametrize(
    ("tougher", "looks"),
    [
        (False, ["Badly hurt", "At Death's Door", "Dying", "Mortally wounded"]),
        (True, ["At Death's Door", "Dying", "Mortally wounded", "Mortally wounded"]),
    ],
)
def test_four_to_seven_wounds_at_earth_two(tougher, looks):
    scenes = (fight({"tougher": tougher}, ren={"wounds": wounds}) for wounds in (4, 5, 6, 7))
    assert [scene.board().cards[1].harm for scene in scenes] == looks


def test_the_dying_die_on_their_turn_next_round_unless_medicine_meets_thirty():
    scene = dying()
    assert (scene.labels("Ren")[:1], scene.can(GM, "Confirm")) == (["End the Turn"], False)
    assert scene.do("Ren", "End").do("Sōta", "First aid", "10+9 9").can(GM, "Confirm: Ren")
    saved = dying().do("Ren", "End").do("Sōta", "First aid", "10+10+1 9")
    assert (saved.can(GM, "Confirm"), saved.board().cards[1].harm) == (False, "At Death's Door")


def test_the_final_moment_has_no_penalties_and_takes_every_point_but_taint():
    scene = fight(ren={"wounds": 5, "taint": 10}).do("Sōta", "Kill").do(GM, "Confirm")
    assert scene.pool("Ren", "Attack Sōta", "void", "void-2", "honor", "honor-2") == "7k6"
    with pytest.raises(Refusal):
        scene.pool("Ren", "Attack Sōta", "taint")
    scene.do("Ren", "Attack Sōta", "9 9").do("Sōta", "Defend", "9 8").do("Sōta", "Take 2")
    assert (scene.wounds("Sōta"), scene.dead) == (2, ["Ren"])


def test_stand_up_and_fight_acts_at_deaths_door_and_is_limited_by_void():
    scene = fight(wounds=5)
    assert (scene.can("Sōta", "Attack"), scene.plan("Sōta", "Stand Up and").tn) == (False, 25)
    assert fight(wounds=5).do("Sōta", "Stand Up: spend Void").pool("Sōta", "Attack") == "5k2"
    assert fight(wounds=5).do("Sōta", "Stand Up and", "10+9 9").pool("Sōta", "Attack") == "5k2"
    for _ in range(2):
        scene.do("Sōta", "Stand Up and").do("Sōta", "End").do("Ren", "End")
    assert (scene.can("Sōta", "Stand Up and"), scene.can("Sōta", "Stand Up: spend")) == (
        False,
        True,
    )
    assert (
        fight(wounds=9, stamina=5, willpower=5, insight=10, void=5).plan("Sōta", "Stand Up and").tn
        == 40
    )
    assert not fight(wounds=6).can("Sōta", "Stand Up")


@pytest.mark.parametrize(
    ("condition", "pool", "full_attack"),
    [
        ("blinded", "1k1", True),
        ("dazed", "3k2", True),
        ("entangled", "1k1", False),
        ("fatigued", "4k2", False),
        ("poisoned", "3k2", True),
    ],
)
def test_conditions_take_dice_and_run_out_by_themselves(condition, pool, full_attack):
    scene = fight().do("Sōta", "Afflict", what=condition, turns=1, strength=2)
    assert (scene.pool("Sōta", "Attack"), scene.can("Sōta", "Tactic: Full Attack")) == (
        pool,
        full_attack,
    )
    assert scene.do("Sōta", "End").do("Ren", "End").pool("Sōta", "Attack") == "5k2"


def test_the_stunned_cannot_act_or_defend_and_the_entangled_escape_unhindered():
    scene = fight().do("Ren", "Afflict", what="stunned")
    assert scene.can("Sōta", "Kill Ren")
    assert not scene.do("Sōta", "End").can("Ren", "Attack")
    netted = fight().do("Sōta", "Afflict", what="entangled", turns=0, tn=15)
    assert not netted.do("Sōta", "Break free", "9 6").sheet("Sōta").conditions["entangled"]


def test_weak_poison_is_fought_off_but_never_below_one_die_and_lethal_poison_has_its_onset():
    def poisoned():
        return fight().do("Sōta", "Afflict", what="poisoned", strength=3, turns=5, tn=10)

    assert poisoned().do("Sōta", "Fight the poison", "5 5").pool("Sōta", "Attack") == "3k2"
    assert poisoned().do("Sōta", "Fight the poison", "10+10+9 9").pool("Sōta", "Attack") == "4k2"
    scene = fight().do("Sōta", "Afflict", what="wounds", strength=2, turns=1).do("Sōta", "End")
    assert scene.plan("Sōta", "Roll against poison").tn == 20
    assert scene.do("Sōta", "Roll against", "10+1 9").can("Sōta", "Take 1 Wound")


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


def test_six_thugs_attack_as_one_for_one_wound_and_the_rest_attack_after():
    scene = fight(thugs={"count": 8, "air": 5}, insight=1)
    assert scene.state.up == ["Sōta"]
    gang = scene.do("Sōta", "End").state.up[0]
    assert (scene.pool(gang, "Attack", gang=1), scene.pool(gang, "Attack")) == ("4k2", "9k7")
    scene.do(gang, "Attack", "9 9 9 9 9 9 9").do("Sōta", "Defend").do("Sōta", "Take 1 Wound")
    assert scene.pool(gang, "Attack") == "5k3"


def test_the_hidden_cannot_be_seen_or_attacked_until_they_strike():
    scene = fight().do("Ren", "Place", hidden=True)
    assert ([card.name for card in scene.board().cards], scene.can("Sōta", "Attack")) == (
        ["Sōta"],
        False,
    )
    assert len(scene.do("Sōta", "End").do("Ren", "Attack").board().cards) == 2
