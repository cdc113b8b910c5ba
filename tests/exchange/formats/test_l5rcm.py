import json
from dataclasses import replace

import pytest

from exchange.reading import read_file
from exchange.sheets import sheet_of, summary_of
from rules.rolling.rolls import Attempt

# With the Doji family: Awareness 4, all else 2, so every Ring is 2. Honor 6.5.
COURTIER = {"type": "rank", "rank": 1, "school": "crane_doji_courtier_school"}
LATER = {"type": "rank", "rank": 2, "school_rank": 1}


def read(*entries, first=None, answers=None, **more):
    save = {"name": "Aki", "clan": "crane", "family": "crane_doji", "starting_traits": [2] * 8}
    save |= {"advans": [COURTIER | (first or {}), *entries], **more}
    reading, rules = read_file(json.dumps(save).encode(), None, answers)
    return reading.dossiers[0], rules


def summary(*entries, **more):
    return summary_of(*read(*entries, **more))


def perk(rule, cost=3):
    return {"type": "perk", "perk": rule, "rule": rule, "cost": cost}


def skill(name):
    return {"type": "skill", "skill": name, "cost": 1}


@pytest.mark.parametrize(
    ("entries", "more", "scales"),
    [
        ([], {"honor": -0.29999, "infamy": 0.70001, "taint": 1.2}, "6.2 1.0 1.0 0.7 1.2"),
        ([perk("fame"), perk("social_disadvantage", -3)], {}, "6.5 2.0 0.0 0.0 0.0"),
        ([LATER | {"school": "dragon_togashi_tattooed_order"}], {}, "6.5 0.0 1.0 0.0 0.0"),
        ([LATER | {"school": "monks_of_the_hill"}, perk("fame")], {}, "6.5 1.0 1.0 0.0 0.0"),
        ([LATER | {"school": "crane_kites"}], {"status": -2.5}, "6.5 1.0 -1.5 0.0 0.0"),
    ],
)
def test_the_scales_are_offsets(entries, more, scales):
    assert " ".join(read(*entries, **more)[0].scales.values()) == scales


def test_skills_add_up_from_schools_purchases_and_forbidden_knowledge():
    first = {"skills": ["kenjutsu", "kenjutsu"], "emphases": {"kenjutsu": ["Katana"]}}
    first |= {"merits": [perk("fk_gaijin_pepper")]}
    emphasis = {"type": "emph", "skill": "kenjutsu", "text": "Bokken", "cost": 2}
    got = summary(skill("kenjutsu"), skill("kite_flying"), perk("fk_maho"), emphasis, first=first)
    ranks = {"Kenjutsu": 3, "Craft (Explosives)": 1, "Kite Flying": 1, "Lore (Maho)": 1}
    assert (got["skills"], got["emphases"]) == (ranks, {"Kenjutsu": ["Katana", "Bokken"]})
    assert got["xp"] == 40 - 7


@pytest.mark.parametrize(("rule", "insight"), [(1, 108), (2, 106), (3, 107)])
def test_insight_follows_the_house_rule(rule, insight):
    first = {"skills": ["courtier", "sincerity"]}
    bought = map(skill, ("courtier", "courtier", "hunting"))
    assert summary(*bought, first=first, insight_calculation=rule)["insight"] == insight


def test_a_weak_trait_is_lower_on_rolls_only():
    dossier, rules = read(perk("weak_strength", -6), perk("weak_reflexes", -6))
    got = summary_of(dossier, rules)
    assert str(rules.plan(sheet_of(dossier, rules), Attempt("strength")).pool) == "1k1"
    assert (got["derived"]["Initiative"], got["derived"]["Damage"]) == ("2k1", "1k1")
    assert (got["insight"], got["traits"]["strength"], got["xp"]) == (100, 2, 52)


def test_a_path_and_a_later_school_give_techniques_but_no_trait():
    path = COURTIER | {"school": "crane_kite_path", "replaced": COURTIER["school"]}
    dossier, rules = read(path, LATER | {"school": "crab_hida_bushi_school"})
    # The path is in no catalogue, and stands in for the Doji's first technique.
    at_work = rules.sheets.at_work(sheet_of(dossier, rules)).abilities
    assert [each.name for each in at_work] == ["Kite Path Rank 1", "The Way of the Crab"]
    assert [dossier.traits[key] for key in ("stamina", "insight")] == [2, 2]
    assert (dossier.details["school"], dossier.scales["honor"]) == ("Doji Courtier School", "6.5")


def test_an_unknown_first_school_takes_the_answers():
    answers = {"school_trait": "void", "school_honor": 35}
    got = summary(first={"school": "crane_kite_school"}, answers=answers, honor=0.5)
    assert (got["void"], got["traits"]["awareness"], got["honor"]) == (3, 3, "4.0")


def test_spells_are_not_repeated_and_perks_are_named_from_their_line():
    memorised = {"type": "memo_spell", "spell": "path_to_inner_peace"}
    flaw = perk("bad_eyes", -3) | {"desc": "Bad Eyesight Rank 1, XP Gain: 3"}
    dossier, _ = read(memorised, flaw, first={"spells": ["path_to_inner_peace"] * 2})
    assert [(each.name, each.kind) for each in dossier.abilities] == [
        ("Bad Eyesight", "Disadvantage"),
        ("Path to Inner Peace", "Spell"),
    ]


def test_modifiers_and_odd_armor_change_the_figures():
    values = {"artn": [0, 0, 2], "arrd": [0, 0, 1], "init": [1, 1, 3], "wdmg": [1, 0, 0]}
    values |= {"hrnk": [0, 0, 1], "wpen": [0, 0, 2], "anyr": [1, 0, 0]}
    modifiers = [{"type": key, "value": v, "active": True} for key, v in values.items()]
    modifiers += [{"type": "artn", "value": [0, 0, 9], "active": False}]
    armor = {"name": "Bark", "tn": 6, "rd": 2}
    weapons = [{"name": "Wakizashi", "dr": "2k2", "dr_alt": "N/A", "qty": "N/A", "range": "N/A"}]
    dossier, rules = read(modifiers=modifiers, armor=armor, weapons=weapons, wounds=12)
    sheet = sheet_of(dossier, rules)
    assert list(rules.derived(sheet).values())[:4] == ["23", "3", "4k3+3", "5k2"]
    track = rules.sheets.wound_track(sheet)
    assert (track.limits[-1], track.level, track.penalty) == (38 + 8, "Nicked", 1)
    assert "N/A" not in dossier.gear


def test_an_outfit_neither_arms_nor_armors_and_money_may_be_negative():
    first = {"outfit": ["Light Armor", "Katana"], "money": [3, 0, 0]}
    got = summary(first=first, armor={"name": "", "tn": 0}, properties={"money": [-1, -2, 5]})
    assert (got["derived"]["Armor TN"], got["derived"]["Damage"]) == ("15", "2k1")
    assert float(got["koku"]) == 1.7
    assert read(properties={"money": [-1, 0, 0]})[0].koku == 0


def test_a_lifted_limit_is_kept_in_the_notes_and_asked_about():
    assert "1 XP spent of 4000" in read(skill("hunting"), exp_limit=4000)[0].notes
    assert read(skill("hunting"), exp_limit=4000, answers={"total_xp": 60})[0].xp == 59


def test_the_rank_follows_insight_unless_another_was_taken():
    assert read()[0].traits["insight"] == 0
    assert read(starting_traits=[4] * 8)[0].traits["insight"] == 1


def test_kata_and_kiho_arrive_by_name_and_ask_to_be_filled_in():
    dossier, _ = read(
        {"type": "kata", "kata": "herons_step", "cost": 3},
        {"type": "kiho", "kiho": "still_pond", "cost": 4},
    )
    kinds = {each.name: each.kind for each in dossier.abilities}
    assert (kinds["Herons Step"], kinds["Still Pond"]) == ("Kata", "Kiho")
    assert sum("Still Pond is not in the catalogue" in each for each in dossier.warnings) == 1


def test_strength_of_the_earth_eases_wound_penalties_by_three():
    dossier, rules = read(perk("strength_of_earth"))
    levels = rules.track_levels(sheet_of(dossier, rules), rules.tracks[0])
    assert [each.effect for each in levels[1:4]] == ["", "TN +2", "TN +7"]


def test_an_iron_warrior_of_honor_six_and_a_half_has_two_more_wounds_a_level():
    dossier, rules = read(first={"school": "crane_daidoji_iron_warriors"})
    assert rules.sheets.wound_track(sheet_of(dossier, rules)).limits[:2] == (12, 18)


def test_an_affinity_and_a_deficiency_go_on_the_sheet():
    details = read(first={"affinities": ["air"], "deficiencies": ["fire"]})[0].details
    assert (details["affinity"], details["deficiency"]) == ("Air", "Fire")


def test_a_tokus_wound_penalties_follow_his_willpower_and_school_rank():
    dossier, rules = read(first={"school": "monkey_toku_bushi_school"})
    sheet = sheet_of(dossier, rules)
    for willpower, rank, eased in ((2, 1, 4), (4, 3, 10)):
        grown = replace(sheet, traits=sheet.traits | {"willpower": willpower, "school_rank": rank})
        assert rules.effects.figure(grown, "wound_penalty") == -eased
