import pytest

from rules.refusal import Refusal
from rules.registry import ruleset
from rules.tables import read_table

FOURTH = ruleset("fourth", {"school_sorts": True})
HIDA, MATSU = "Crab: Hida Bushi School", "Lion: Matsu Berserker School"
ISAWA, MOTO = "Phoenix: Isawa Shugenja School", "Unicorn: Moto Bushi School"


def answers(school, *skills):
    chosen = {f"skill_{place}": name for place, name in enumerate(skills, 1)}
    return {"clan": "Ronin", "family": "none", "school": school} | chosen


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


def test_without_the_house_rule_any_untaught_skill_will_do():
    free = ruleset("fourth")
    assert free.guide.sheet("Aki", answers(HIDA, "Courtier")).skill_rank("Courtier") == 1
    assert offers(HIDA, free)[0] & {"Courtier", "Defense"} == {"Courtier"}
    assert free.guide.step(answers(HIDA)).intro.endswith("any skill.")


def test_every_sort_belongs_to_a_choice_of_a_printed_school_and_can_be_filled():
    choices = {
        row["l5rcm_id"]: int(row["choices"]) for row in read_table("rules.fourth", "schools")
    }
    for row in read_table("rules.fourth", "open_choices"):
        assert len(row["sorts"].split("; ")) <= choices[row["l5rcm_id"]]
    for school in FOURTH.guide.schools:
        offered = offers(f"{school.clan}: {school.name}")
        assert [len(each) >= school.choices for each in offered] == [True] * school.choices


def test_a_tables_own_skill_fits_by_its_sort_or_its_name_and_without_a_sort_fits_all_four():
    plain = {"trait": "agility", "social": False}
    own = [
        {"name": "Sumai", "sort": "Bugei", **plain},
        {"name": "Lore (Bells)", "sort": "High", **plain},
        {"name": "Falconry", **plain},
    ]
    rules, names = (
        ruleset("fourth", {"school_sorts": True}, {"skill": own}),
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
