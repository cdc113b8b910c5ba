from rules.scenes.moves import GM
from tests.support.rules.skirmishes import dying, fight, hit


def test_ending_the_scene_does_not_take_back_a_confirmed_death():
    scene = fight(ren={"wounds": 5}).do("Sōta", "Kill").do(GM, "Confirm")
    assert not scene.find(GM, "End the scene").is_one_tap
    assert scene.do(GM, "End the scene").dead == ["Ren"]


def test_the_dying_are_not_forgotten_at_victory():
    scene = dying().do(GM, "End in victory")
    assert scene.can("Sōta", "First aid: Ren")
    assert scene.do(GM, "No help comes").can(GM, "Confirm: Ren")


def test_healing_saves_the_dying_and_a_condition_can_be_lifted():
    scene = dying().do("Ren", "Afflict", what="dazed", turns=0)
    scene.do("Ren", "Heal or lift", wounds=1, **{"lift-dazed": True})
    assert (scene.board().cards[1].harm, scene.sheet("Ren").conditions["dazed"]) == (
        "At Death's Door",
        0,
    )


def test_a_passing_blindness_does_not_cure_a_lasting_one():
    scene = fight(conditions={"blinded": 1}).do("Sōta", "Afflict", what="blinded", turns=1)
    assert scene.do("Sōta", "End").sheet("Sōta").conditions["blinded"] == 1


def test_rearming_or_readying_a_heavy_weapon_takes_the_action():
    disarmed = hit(fight(void=3), "10+10+4 8").do("Sōta", "Spend Raises", disarm=True)
    assert disarmed.do("Ren", "Change weapon", weapon="Katana").state.round == 2
    assert fight().do("Sōta", "Change weapon", weapon="Tanto").state.up == ["Sōta"]
    assert fight().do("Sōta", "Change weapon", weapon="Lance").state.up == ["Ren"]


def test_a_tactic_cannot_be_dropped_after_its_bonus_was_used():
    scene = fight().do("Sōta", "Tactic: Full Attack").do("Sōta", "Use the ground")
    assert not scene.can("Sōta", "Tactic")


def test_a_fight_won_by_the_last_blow_of_the_third_round_took_three():
    scene = fight(thugs={"count": 1, "air": 9, "physical": 9, "quickness": 10, "rolled": 1})
    for blow in ("1 1", "1 1", "9 9"):
        scene.do("thugs1", "End").do("Sōta", "Attack", blow)
    scene.do(GM, "End in victory")
    assert scene.kind.ending(scene.stage()) == (
        "Over after 3 Rounds. The party's side won. Still in it: Sōta. Out: Bandits."
    )


def test_the_dying_are_not_still_in_it():
    scene = dying().do(GM, "End the scene")
    assert scene.kind.ending(scene.stage()).endswith("won. Still in it: Sōta. Out: Ren (Dying).")
