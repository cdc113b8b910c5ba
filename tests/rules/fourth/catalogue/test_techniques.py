"""Techniques as they are played. Each expected figure is worked out from the book's rule."""

from dataclasses import replace

import pytest

from rules.effects.vocabulary import Damage, Power
from rules.fourth.catalogue.core import entries
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from tests.support.rules import fights
from tests.support.rules.fourth import HIT, bushi, card
from tests.support.rules.powers import in_force, pass_round, spell, told
from tests.support.rules.scenes import Played

FOURTH = ruleset("fourth")
MISS = "1 1 1 1 1 1"


def held(*ids):
    every = {e.id: e for sort in ("techniques", "kata", "kiho", "tattoos") for e in entries(sort)}
    return tuple(replace(every[id].as_ability(), catalogue="") for id in ids)


def student(school="", rank=1, kit=None, **more):
    """Aki has Agility 3 and Kenjutsu 3, and every other Trait at 2."""
    details = {"school": school, **(kit or {})}
    return bushi("Aki", insight=rank, details=details, follows_catalogue=True, **more)


def against_foe(aki, **theirs):
    played = fights.fight(
        "fourth", [aki], [bushi("Foe", **{"npc": True, "stamina": 9, "willpower": 9} | theirs)]
    )
    assert played.state.up == "Aki"
    return played


def armor_tn(played, who):
    return int(card(played, who, is_gm=True).line.rpartition("TN ")[2])


def test_school_rank_in_a_technique_is_his_rank_in_its_own_school():
    # Three Ranks of Hida and then one of Toku, whose technique eases by Willpower + twice its Rank.
    aki = student("Hida Bushi", 4, schooling=((4, "monkey_toku_bushi_school"),), wounds=22)
    assert FOURTH.sheets.wound_track(aki.sheet).penalty == 10 - (2 + 2 * 1)


def test_a_path_has_the_rank_of_the_school_that_it_is_within():
    schooling = ((3, "mantis_yoritomo_bushi_school"), (4, "mantis_yoritomo_scoundrel"))
    aki = student("Hida Bushi", 5, schooling=schooling, skills={"Sailing": 1})
    sails = Attempt("agility", "Sailing", boosts=frozenset({"void"}))
    assert FOURTH.plan(aki.sheet, sails).pool.bonus == 2 * 3


@pytest.mark.parametrize(
    ("school", "skill", "tn"),
    [("Akodo Bushi", "Defense", 20), ("Hida Bushi", "Defense", 15), ("Hida Bushi", "Stealth", 20)],
)
def test_heavy_armor_adds_five_but_a_hida_feels_it_only_on_stealth(school, skill, tn):
    aki = student(school, kit={"armor": "Heavy armor"})
    assert FOURTH.plan(aki.sheet, Attempt("agility", skill, tn=15)).tn == tn


def test_a_weapon_that_is_taken_up_in_a_fight_brings_its_rule_and_its_arrows():
    aki = student(kit={"arrow": "Flesh Cutter Arrow"})
    played = against_foe(aki, details={"armor": "Light armor"})
    assert fights.tn(played, "Aki") == 20
    pass_round(played.do("Aki", "Ready a weapon", weapon="Dai-Kyu"))
    # A dai-kyu on foot is +10, and this arrow meets armor twice.
    assert fights.tn(played, "Aki") == 20 + 10 + 5


def test_whatever_ignores_armor_ignores_all_twelve_of_riding_armor():
    rider = {"details": {"armor": "Riding armor"}, "conditions": {"mounted": 1}}
    archer = student(kit={"weapon": "Han-Kyu", "arrow": "Armor Piercing Arrow"})
    played = against_foe(archer, follows_catalogue=True, **rider)
    assert (armor_tn(played, "Foe"), fights.tn(played, "Aki")) == (15 + 12, 15)


def test_void_on_a_katanas_damage_is_his_one_point_of_the_round():
    played = against_foe(student("Hida Bushi", 3)).do("Aki", "Attack", HIT)
    # A katana's 3k2, with Strength 2 and the die of Kenjutsu 3.
    assert played.pool("Aki", "Roll damage", "void") == "7k3"
    played.do("Aki", "Roll damage", "1", "void")
    assert not played.can("Aki", "Void: +10")
    with pytest.raises(Refusal, match="not allowed"):
        played.do("Aki", "Attack", HIT).plan("Aki", "Roll damage", "void")


def test_no_other_weapon_takes_void_on_its_damage():
    aki = student(kit={"weapon": "Tetsubo"})
    assert not FOURTH.boosts(aki.sheet, FOURTH.quick_rolls(aki.sheet)["Damage"])


def test_a_kakita_duels_from_the_center_stance_and_leaves_it_for_the_melee():
    people = {"party": [student("Kakita Bushi", 1)], "foes": [bushi("Foe")]}
    played = Played("duel", {"terms": "death"}, rules="fourth", **people)
    assert played.pool("Aki", "Assess") == "5k2"
    played.do("Aki", "Assess").do("Foe", "Assess")
    assert played.pool("Aki", "Stand, and Focus") == "6k3+1"
    played.do("Aki", "Stand, and Focus", "9 9").do("Foe", "Stand, and Focus")
    assert played.pool("Aki", "Strike") == "6k3+1"
    played.do("Aki", "Strike").do("Foe", "Strike")
    assert {each.stance for each in played.state.fighters.values()} == {"attack"}


@pytest.mark.parametrize(
    ("school", "main", "off", "guard"),
    [("Akodo Bushi", 20, 25, 15 + 2), ("Mirumoto Bushi", 15, 15, 15 + 2 + 2)],
)
def test_two_swords_hinder_all_but_a_mirumoto(school, main, off, guard):
    played = against_foe(student(school, 2, {"off_hand": "Wakizashi"}))
    tns = [fights.tn(played, "Aki", label) for label in ("Attack", "Attack: Wakizashi")]
    assert (*tns, armor_tn(played, "Aki")) == (main, off, guard)


def test_a_mirumoto_who_has_attacked_twice_attacks_once_more_with_his_off_hand():
    played = against_foe(student("Mirumoto Bushi", 5, {"off_hand": "Wakizashi"}))
    played.do("Aki", "Attack", MISS).do("Aki", "Attack", MISS)
    attacks = [each for each in played.labels("Aki") if each.startswith("Attack")]
    assert attacks == ["Attack: Wakizashi (off hand)"]
    assert played.do("Aki", "Attack", HIT).pool("Aki", "Roll damage") == "5k2"
    assert played.do("Aki", "Roll damage").state.up == "Foe"


def test_a_swordmaster_spends_two_void_points_a_round_and_no_more():
    aki = student(kit={"off_hand": "Wakizashi"}, abilities=held("dragon_swordsmasters/1"), void=4)
    played = against_foe(aki)
    assert played.pool("Aki", "Attack", "void-twice") == "8k5"
    played.do("Aki", "Void: +10 Armor TN").do("Aki", "Void: +10 Initiative")
    assert not played.can("Aki", "Void")


def test_a_hidas_blow_pierces_four_and_dazes_until_earth_meets_the_damage_roll():
    hida = student("Hida Bushi", 4, {"weapon": "Tetsubo"}, skills={"Heavy Weapons": 2})
    played = against_foe(hida, details={"armor": "Heavy armor"})
    played.do("Aki", "Attack, with", "9 9 9").do("Aki", "Roll damage", "9 9 9")
    assert played.wounds("Foe") == 27 - (5 - 4)
    assert not played.can("Aki", "Attack, with")
    pass_round(played)
    assert (played.last_roll[0].result.plan.tn, "dazed" in played.sheet("Foe").degrees) == (
        27,
        True,
    )
    assert pass_round(played).last_roll[0].result.plan.tn == 22


def test_a_plain_blow_of_the_same_hida_does_neither():
    hida = student("Hida Bushi", 4, {"weapon": "Tetsubo"}, skills={"Heavy Weapons": 2})
    played = against_foe(hida, details={"armor": "Heavy armor"})
    played.do("Aki", "Attack", "9 9 9").do("Aki", "Roll damage", "9 9 9")
    assert (played.wounds("Foe"), played.sheet("Foe").degrees) == (27 - 5, {})


def test_a_heichis_two_raises_entangle_and_add_no_damage():
    aki = student(kit={"weapon": "Mai Chong"}, skills={"Spears": 2})
    aki = replace(aki, sheet=replace(aki.sheet, abilities=held("boar_heichi_bushi_school/2")))
    played = against_foe(aki)
    assert fights.tn(played, "Aki", "Attack, with") == 15 + 10
    played.do("Aki", "Attack, with", HIT)
    assert (played.pool("Aki", "Roll damage"), played.sheet("Foe").degrees) == (
        "2k2",
        {"entangled": 1},
    )


def test_an_archers_one_shot_takes_void_and_his_turn_and_ignores_armor_and_wounds():
    played = against_foe(
        student("Tsuruchi Archer", 4, {"weapon": "Yumi"}, wounds=20),
        details={"armor": "Heavy armor"},
    )
    assert [fights.tn(played, "Aki", each) for each in ("Attack", "Attack, with")] == [35, 15]
    assert "extra" not in dict(played.find("Aki", "Attack, with").questions[1].choices)
    played.do("Aki", "Attack, with", MISS)
    assert (played.sheet("Aki").spent["void"], played.state.up) == (1, "Foe")


def test_an_atemi_wounds_nobody():
    monk = student(kit={"weapon": "Bare Hands"}, abilities=held("unbalance_the_mind"))
    played = against_foe(monk).do("Aki", "Attack, with", "9 9 9").do("Aki", "Use")
    assert (played.wounds("Foe"), played.sheet("Foe").degrees) == (0, {"dazed": 1})


def test_a_kata_ends_another_kata_and_leaves_a_tattoo():
    played = against_foe(
        student(abilities=held("striking_as_air", "striking_as_fire", "tattoo_crab"))
    )
    played.do("Aki", "Use Crab").do("Aki", "Use Striking as Air").do("Aki", "Use Striking as Fire")
    assert set(in_force(played, "Aki")) == {"Crab", "Striking as Fire"}


def test_a_spider_monk_has_one_ring_as_reduction():
    aki = student(abilities=held("spider_order_of_the_spider_monk/2"), intelligence=3)
    played = against_foe(aki).do("Aki", "Use Choose Air").do("Aki", "Use Choose Fire")
    assert FOURTH.derived(played.sheet("Aki"))["Reduction"] == "3"


def test_an_usagi_moves_as_if_his_water_were_higher_and_a_matsu_charges_further():
    assert [FOURTH.derived(student(s).sheet)["Move"] for s in ("Hida Bushi", "Usagi Bushi")] == [
        "20 ft",
        "30 ft",
    ]
    played = against_foe(student("Matsu Berserker")).do("Aki", "Stance: Full Attack")
    assert "10 more on one move; 40 in all" in played.find("Aki", "Move").note


def test_an_iuchis_extra_move_is_for_one_use_on_the_next_turn():
    played = against_foe(student("Iuchi Shugenja"))
    played.do("Aki", "Use", target="Aki")
    pass_round(played).do("Aki", "Use Take the extra move")
    assert "one more Simple move" in told(played)
    assert not played.can("Aki", "Use Take") and not in_force(played, "Aki")


def test_a_legionnaire_adds_one_for_each_comrade_when_he_spends_void():
    played = against_foe(student(abilities=held("imperial_legionnaire_path/1")))
    (given,) = played.do("Aki", "Use", answer=3).sheet("Aki").lasting
    assert played.pool("Aki", "Attack", "void", given.key) == "7k4+3"


@pytest.mark.parametrize(("taint", "wounds"), [(0, 9), (3, 18)])
def test_a_kunis_spell_deals_a_die_more_to_anyone_tainted(taint, wounds):
    bolt = spell(Power(whom="foe", steps=(Damage(rolled="1", kept="1"),)), element="earth")
    played = against_foe(student("Kuni Shugenja", abilities=(bolt,)), taint=taint)
    assert played.do("Aki", "Cast Flame", "9 9 9 9 9 9 9 9 9 9 9 9 9").wounds("Foe") == wounds


def test_a_tensai_of_the_second_rank_reaches_four_in_his_element_and_one_elsewhere():
    tensai = student(
        "Isawa Shugenja", 2, {"affinity": "Fire"}, schooling=((2, "phoenix_isawa_tensai"),)
    ).sheet
    reach = FOURTH.catalogue.learner(tensai).standing.reach
    assert (reach["fire"], reach["water"]) == (4, 1)
    casts = (
        Attempt(ring, add="school_rank", purpose="spell", level=1) for ring in ("fire", "water")
    )
    plans = [FOURTH.plan(tensai, each) for each in casts]
    assert [(str(each.pool), each.free_raises) for each in plans] == [("6k2", 1), ("3k2", 0)]


def test_a_storm_riders_second_rank_is_a_shugenjas_too_and_gives_two_water_slots():
    rider = student("Moshi Shugenja", 5, schooling=((4, "mantis_storm_riders"),)).sheet
    slots = {each.key: each.allowance for each in FOURTH.points(rider)}
    assert FOURTH.sheets.ratings(rider)["school_rank"].rank == 3 + 1
    assert (slots["slot-water"], slots["slot-air"]) == (2 + 2, 2)


def a_bard_and_a_friend(rank):
    """Haru has Honor 6.5."""
    skills = {"Perform (Oratory)": 3, "Perform (Storytelling)": 3}
    aki = student("Ikoma Bard", rank, skills=skills, awareness=4)
    return fights.fight("fourth", [aki, bushi("Haru", honor=65)], [bushi("Foe", True)])


def test_an_ikomas_speech_is_five_harder_for_each_hearer_and_five_more_for_an_outsider():
    both = {"on-Aki": True, "on-Haru": True, "answer": 1}
    assert a_bard_and_a_friend(3).plan("Aki", "Use The Voice", **both).tn == 15 + 2 * 5 + 5


def test_each_speech_of_an_ikoma_adds_the_hearers_own_honor_to_one_roll():
    played = a_bard_and_a_friend(3)
    for _ in range(2):
        played.do("Aki", "Use The Voice", "9 9 9 9", **{"on-Aki": False, "on-Haru": True})
        boost = f"{played.sheet('Haru').lasting[0].key}.0"
        assert played.pool("Haru", "Attack", boost) == "6k3+6"
        played.do("Haru", "Attack", MISS, boost)
        offered = FOURTH.boosts(played.sheet("Haru"), Attempt("agility", "Kenjutsu"))
        assert boost not in {each.key for each in offered}
        pass_round(played)


def test_an_asahina_softens_only_the_foes_who_are_near():
    foes = [bushi("Near"), bushi("Far")]
    played = fights.fight("fourth", [student("Asahina Shugenja")], foes)
    played.do("Aki", "Use The Soul", **{"on-Near": True, "on-Far": False})
    assert [bool(in_force(played, who)) for who in ("Near", "Far")] == [True, False]


@pytest.mark.parametrize(("taint", "explodes_on"), [(0, 10), (3, None)])
def test_the_least_taint_keeps_dice_from_exploding_on_a_defender_of_the_wall(taint, explodes_on):
    defender = student(abilities=held("crab_defender_of_the_wall/1"))
    played = against_foe(defender, taint=taint, npc=False).do("Aki", "End the Turn")
    assert played.plan("Foe", "Attack").pool.explodes_on == explodes_on


def test_a_tattoo_has_the_rank_of_the_tattooed_order_and_not_of_his_later_school():
    later = ((2, "crab_hida_bushi_school"),)
    aki = student("Togashi Tattooed Order", 4, schooling=later, abilities=held("tattoo_bamboo"))
    played = against_foe(aki).do("Aki", "Use Bamboo")
    assert armor_tn(played, "Aki") == 15 + 2 * 1 + 5
    assert in_force(played, "Aki") == {"Bamboo": 2 * 1}


@pytest.mark.parametrize(
    ("weapon", "rank", "tn"),
    [("Bo", 2, 25), ("Tonfa", 2, 25), ("Bo", 3, 20), ("Katana", 2, 20), ("Katana", 3, 20)],
)
def test_armor_counts_twice_against_a_staff_until_staves_three(weapon, rank, tn):
    aki = student(kit={"weapon": weapon}, skills={"Staves": rank})
    assert fights.tn(against_foe(aki, details={"armor": "Light armor"}), "Aki") == tn


def test_armor_still_counts_once_against_a_staff_that_never_doubled_it():
    mastery = next(each for each in entries("masteries") if each.id == "staves_3")
    aki = bushi("Aki", details={"weapon": "Bo"}, abilities=(mastery.as_ability(),))
    assert fights.tn(against_foe(aki, details={"armor": "Light armor"}), "Aki") == 20


@pytest.mark.parametrize(("off_hand", "more"), [("War Fan", 1), ("Tanto", 0)])
def test_a_war_fan_guards_from_the_off_hand_without_being_asked(off_hand, more):
    aki = student(kit={"off_hand": off_hand}, skills={"War Fan": 5})
    # Any second weapon adds his Insight Rank of 1.
    assert armor_tn(against_foe(aki), "Aki") == 15 + 1 + more


def test_tsuruchis_eye_takes_the_whole_turn_and_never_joins_flight_of_no_mind():
    played = against_foe(student("Tsuruchi Archer", 5, {"weapon": "Yumi"}))
    eye, flight = "Attack, with Tsuruchi's Eye", "Attack, with Flight of No-Mind"
    # Kyujutsu 2, Reflexes 2 and the school's first die. Damage is 2k2, Strength 2 and 2k0.
    assert [played.pool("Aki", each) for each in (flight, eye)] == ["5k2", "9k3"]
    assert played.do("Aki", eye, "9 9 9").pool("Aki", "Roll damage") == "10k3"
    assert played.do("Aki", "Roll damage", "1 1 1").state.up == "Foe"


def test_a_monk_of_the_order_of_heroes_cannot_help_himself():
    aki = student(abilities=held("monks_order_of_heroes_monk_school/1"))
    played = fights.fight("fourth", [aki, bushi("Haru")], [bushi("Foe", True)])
    with pytest.raises(Refusal):
        played.do("Aki", "Use Destiny", target="Aki")
    played.do("Aki", "Use Destiny", target="Haru")
    assert set(in_force(played, "Haru")) == {"Destiny's Hand"}


def test_riding_the_clouds_gives_one_leap_of_ten_feet_for_each_rank_of_air():
    played = against_foe(student(abilities=held("riding_the_clouds")))
    played.do("Aki", "Use Riding").do("Aki", "Use Leap")
    assert "leaps up to 20 feet" in told(played)
    assert not in_force(played, "Aki")


def test_a_warrior_priest_attacks_as_a_simple_action_only_with_a_conjured_weapon():
    bo = next(each for each in entries("spells") if each.name == "Bo of Water").as_ability()
    played = against_foe(student(abilities=(*held("dragon_tamori_warrior_priest/1"), bo)))
    assert played.do("Aki", "Attack", MISS).state.up == "Foe"
    pass_round(pass_round(played).do("Aki", "Cast Bo of Water", "9 9"))
    assert played.do("Aki", "Attack", MISS).can("Aki", "Attack")


@pytest.mark.parametrize(("wounds", "dies"), [(20, False), (25, True), (36, True)])
def test_a_hiruma_is_reminded_of_his_overkill_by_a_death_and_not_by_a_fall(wounds, dies):
    # At Earth 2, 35 Wounds are Out and 39 kill. The blow deals 18.
    foes = [bushi("Foe", True, wounds=wounds), bushi("Other", True)]
    played = fights.fight("fourth", [student(abilities=held("crab_hiruma_bushi_school/5"))], foes)
    played.do("Aki", "Attack", HIT, target="Foe").do("Aki", "Roll damage", "9 9")
    if dies:
        played.do("", "Confirm")
    assert ("Overkill" in told(played)) == dies
