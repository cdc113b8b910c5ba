import pytest

from rules.refusal import Refusal
from rules.registry import ruleset

FOURTH = ruleset("fourth")
HIDA, MATSU = "Crab: Hida Bushi School", "Lion: Matsu Berserker School"
ISAWA, MOTO = "Phoenix: Isawa Shugenja School", "Unicorn: Moto Bushi School"


def answers(school, *skills):
    chosen = {f"skill_{place}": name for place, name in enumerate(skills, 1)}
    return {"clan": "Ronin", "family": "none", "school": school, "affinity": "Fire"} | chosen


def offers(school, rules=FOURTH):
    asked = rules.guide.step(answers(school)).questions
    return [{name for name, _ in q.choices if name} for q in asked if q.key.startswith("skill_")]


def test_a_bugei_choice_offers_the_bugei_skills_that_the_school_does_not_teach():
    weapons = {"Chain Weapons", "Knives", "Kyujutsu", "Polearms", "Spears", "Staves", "War Fan"}
    others = {"Battle", "Horsemanship", "Hunting", "Iaijutsu", "Jiujutsu"}
    assert offers(HIDA) == [weapons | others]


@pytest.mark.parametrize(
    ("school", "place", "offered", "left_out"),
    [
        ("Crab: Kuni Shugenja School", 0, {"Knives", "Ninjutsu"}, {"Battle"}),
        ("Crane: Kakita Bushi School", 0, {"Defense", "Courtier"}, {"Commerce", "Stealth"}),
        ("Dragon: Togashi Tattooed Order", 1, {"Acting", "Staves", "Sailing"}, {"Forgery"}),
        (ISAWA, 0, {"Lore (Law)", "Lore (Maho)"}, {"Etiquette", "Lore (Theology)"}),
        (ISAWA, 1, {"Lore (Law)", "Etiquette"}, {"Lore (Maho)"}),
        (MOTO, 1, {"Forgery", "Commerce"}, {"Hunting"}),
    ],
)
def test_each_choice_has_its_own_sort(school, place, offered, left_out):
    assert offers(school)[place] & (offered | left_out) == offered


@pytest.mark.parametrize(
    ("second", "why"),
    [
        (
            "Courtier",
            "Matsu Berserker School allows any Bugei skill here, and Courtier is not one.",
        ),
        ("Kenjutsu", "Matsu Berserker School already teaches Kenjutsu. Pick another."),
        ("Spears", "Spears is already chosen. Pick another."),
        ("Juggling", "There is no skill called Juggling."),
    ],
)
def test_a_choice_that_is_not_allowed_is_refused_with_its_cause(second, why):
    with pytest.raises(Refusal) as refused:
        FOURTH.guide.sheet("Aki", answers(MATSU, "Spears", second))
    assert (str(refused.value), refused.value.field) == (why, "skill_2")


def test_a_campaign_that_stored_the_old_house_rule_is_held_to_the_sorts():
    assert offers(HIDA, ruleset("fourth", {"school_sorts": False})) == offers(HIDA)


def test_a_smith_picks_a_craft_at_rank_two_and_calligraphy_is_an_artisans_skill():
    picks = ("Calligraphy", "Engineering", "Knives", "Courtier")
    smith = FOURTH.guide.sheet("Aki", answers("Oriole: Tsi Smith School", *picks))
    assert [smith.skill_rank(name) for name in picks] == [1, 2, 1, 1]


def test_every_open_choice_of_a_printed_school_can_be_filled():
    for school in FOURTH.guide.schools:
        offered = offers(f"{school.clan}: {school.name}")
        assert len(offered) == len(school.choices)
        assert all(len(each) >= len(offered) for each in offered)


def test_a_tables_own_skill_fits_by_its_sort_or_its_name_and_without_a_sort_fits_all_four():
    plain = {"trait": "agility", "social": False}
    own = [
        {"name": "Sumai", "sort": "Bugei", **plain},
        {"name": "Lore (Bells)", "sort": "High", **plain},
        {"name": "Falconry", **plain},
    ]
    rules, names = (
        ruleset("fourth", {}, {"skill": own}),
        {each["name"] for each in own},
    )
    assert [each & names for each in (*offers(HIDA, rules), *offers(ISAWA, rules))] == [
        {"Sumai", "Falconry"},
        {"Lore (Bells)"},
        {"Lore (Bells)", "Falconry"},
    ]


def test_a_tables_own_school_that_was_stored_without_a_sort_accepts_any_skill():
    stored = {f"skill_{place}": "" for place in range(1, 9)} | {"emphasis": "", "monks": False}
    stored |= {"name": "Scouts", "clan": "Eagle", "trait": "void", "honor": 45, "choices": 1}
    rules = ruleset("fourth", {}, {"school": [stored]})
    assert list(rules.guide.sheet("Aki", answers("Eagle: Scouts", "Forgery")).skills) == ["Forgery"]
