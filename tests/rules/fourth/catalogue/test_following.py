from dataclasses import replace

from rules.catalogue.supplements import Supplements
from rules.registry import ruleset
from tests.support.rules.sheets import sheet

FOURTH = ruleset("fourth")


def student(school, rank=0, *, rules=FOURTH, schooling=(), **numbers):
    plain = sheet(rules, insight=rank, **numbers)
    details = {"school": school, "weapon": "Bare Hands"}
    return replace(plain, details=details, follows_catalogue=True, schooling=schooling)


def names(who, rules=FOURTH):
    return [each.name for each in rules.granted_abilities(who)]


def test_he_has_his_schools_techniques_up_to_his_rank():
    assert names(student("Kakita Bushi", 2)) == ["The Way of the Crane", "Speed of Lightning"]


def test_one_who_does_not_follow_the_catalogue_is_given_nothing():
    assert names(replace(student("Kakita Bushi", 2), follows_catalogue=False)) == []


def test_a_hida_of_the_second_rank_has_reduction_with_nothing_typed():
    first, second = (student("Hida Bushi", rank, stamina=3, willpower=3) for rank in (1, 2))
    assert [FOURTH.derived(each)["Reduction"] for each in (first, second)] == ["0", "3"]


def test_masteries_come_with_a_skills_ranks():
    assert names(student("", skills={"Kenjutsu": 5, "Iaijutsu": 2})) == ["Kenjutsu 3", "Kenjutsu 5"]


def test_the_insight_of_a_mastery_counts_once_and_can_bring_the_next_technique():
    # Four Rings at 3 and one at 2 are 140, seven Ranks make 147, and Courtier 3 adds 3.
    threes = ("stamina", "willpower", "reflexes", "awareness", "agility", "intelligence", "void")
    doji = student(
        "Doji Courtier",
        skills={"Courtier": 3, "Sailing": 2, "Craft (Mining)": 2},
        **dict.fromkeys(threes, 3),
    )
    assert FOURTH.derived(doji)["Insight"] == "150"
    assert FOURTH.catalogue.training(doji).ranks == {"crane_doji_courtier_school": 2}


def test_a_path_takes_the_place_of_one_ranks_technique():
    berserker = student("Hida Bushi", 3, schooling=((2, "crab_berserker"),))
    assert names(berserker) == ["The Way of the Crab", "Berserker's Rage", "Two Pincers, One Mind"]


def test_a_second_school_begins_at_its_first_rank():
    both = student("Hida Bushi", 3, schooling=((3, "crane_kakita_bushi_school"),))
    assert names(both) == [
        "The Way of the Crab",
        "The Mountain Does Not Move",
        "The Way of the Crane",
    ]


def test_a_correction_holds_in_its_own_campaign_alone():
    tougher = [{"sort": "figure", "figure": "reduction", "amount": "twice Earth"}]
    own = Supplements(corrections={"techniques-crab-hida-bushi-school-2": tougher})
    corrected = ruleset("fourth", supplements=own)
    told = [r.derived(student("Hida Bushi", 2, rules=r))["Reduction"] for r in (corrected, FOURTH)]
    assert told == ["4", "2"]
