from dataclasses import replace

import pytest

from rules.questions import defaults
from rules.refusal import Refusal
from rules.registry import ruleset
from tests.support.rules.sheets import sheet

FOURTH = ruleset("fourth")


def made(clan, family="none", school="none", **more):
    return FOURTH.guide.sheet("Aki", {"clan": clan, "family": family, "school": school} | more)


def test_a_family_and_a_school_can_raise_the_same_trait():
    doji = made("Crane", "Crane: Doji", "Crane: Doji Courtier School", skill_1="Perform (Song)")
    assert {key: rank for key, rank in doji.traits.items() if rank > 2} == {"awareness": 4}
    assert [doji.pips[key] for key in ("honor", "glory", "status")] == [65, 10, 10]
    assert doji.skills["Courtier"].emphases == ("Manipulation",)
    assert len(doji.skills) == 7


def test_a_monk_has_no_glory_and_names_an_open_emphasis():
    clan = "Brotherhood of Shinsei"
    order = (clan, f"{clan}: Order of Heroes", f"{clan}: Order of Heroes Monk School")
    with pytest.raises(Refusal, match=r"Name an emphasis in Lore \(Theology\)"):
        made(*order, skill_1="Staves", skill_2="Medicine", emphasis="")
    monk = made(*order, skill_1="Staves", skill_2="Medicine", emphasis="Fortunes")
    assert (monk.pips["glory"], monk.traits["void"]) == (0, 3)
    assert monk.skills["Lore (Theology)"].emphases == ("Fortunes",)


def test_a_ronin_needs_no_family_and_may_have_another_clans_school():
    assert (made("Ronin").skills, FOURTH.sheets.insight(made("Ronin"))) == ({}, 100)
    archer = made("Ronin", other_school="Mantis: Tsuruchi Archer School", skill_1="Knives")
    bow = archer.skills["Kyujutsu"]
    assert (archer.details["clan"], bow.rank, bow.emphases) == ("Ronin", 2, ("Yumi",))


def test_every_printed_school_teaches_only_listed_skills():
    schools, listed = FOURTH.guide.schools, {skill.name for skill in FOURTH.skills}
    assert (len(FOURTH.guide.families), len(schools)) == (69, 70)
    assert {name for school in schools for name in school.skills} <= listed


@pytest.mark.parametrize(("courtier", "insight"), [(2, 102), (3, 106), (6, 109), (7, 117)])
def test_insight_and_the_distance_to_rank_two(courtier, insight):
    progress = FOURTH.advancement.progress(sheet(FOURTH, skills={"Courtier": courtier}))
    assert (progress.points, progress.rank, progress.to_next) == (insight, 1, 150 - insight)


@pytest.mark.parametrize(
    ("school", "weapon"),
    [
        ("Mantis: Tsuruchi Archer School", "Yumi"),
        ("Crab: Hida Bushi School", "Tetsubo"),
        ("Lion: Akodo Bushi School", "Katana"),
        ("Dragon: Togashi Tattooed Order", "Bare Hands"),
        ("Crane: Doji Courtier School", "Wakizashi"),
    ],
)
def test_the_weapon_first_offered_is_one_that_the_school_teaches(school, weapon):
    step = FOURTH.guide.step({"clan": "Ronin", "family": "none", "school": school})
    assert defaults(step.questions)["weapon"] == weapon


def test_the_chosen_weapon_and_armor_count_at_once():
    figures = FOURTH.derived(made("Ronin", weapon="Yumi", armor="Light armor"))
    assert (figures["Damage"], figures["Armor TN"], figures["Reduction"]) == ("4k2", "20", "3")


@pytest.mark.parametrize(("chosen", "why"), [("", "Choose a skill"), ("Courtier", "already")])
def test_a_schools_open_choice_is_a_skill_that_it_does_not_teach(chosen, why):
    with pytest.raises(Refusal, match=why):
        made("Crane", school="Crane: Doji Courtier School", skill_1=chosen)


def test_school_skills_start_at_rank_one_unless_the_school_gives_two():
    kuni = made("Crab", school="Crab: Kuni Shugenja School", skill_1="Knives")
    ranks = [kuni.skill_rank(name) for name in ("Defense", "Lore (Shadowlands)", "Knives")]
    assert (ranks, kuni.skills["Defense"].emphases) == ([1, 2, 1], ())


def test_a_monk_of_a_clan_or_of_no_school_has_no_glory_either():
    order = "Dragon: Togashi Tattooed Order"
    monks = made("Dragon", school=order, skill_1="Lore (Law)", skill_2="Staves")
    assert monks.pips["glory"] == made("Brotherhood of Shinsei").pips["glory"] == 0


def usual_answers(school):
    """The default of every question, and a different skill for each open choice."""
    answers = {"clan": school.clan, "family": "none", "school": f"{school.clan}: {school.name}"}
    while True:
        step = FOURTH.guide.step(answers)
        for asked in step.questions:
            answers[asked.key] = asked.default
            if asked.key.startswith("skill_"):
                answers[asked.key] = next(k for k, _ in asked.choices if k not in answers.values())
        if step.is_last:
            return answers


def test_every_basic_school_makes_a_legal_student_with_nothing_typed():
    for school in FOURTH.guide.schools:
        answers = usual_answers(school)
        aki = FOURTH.guide.sheet("Aki", answers)
        kinds = [each.kind for each in aki.abilities]
        spells = len(school.spells) + sum(each.count for each in school.spell_choices)
        kiho = 4 if "Thousand Fortunes" in school.name else school.kiho
        due = [spells, kiho, 2 if "Togashi" in school.name else 0]
        assert [kinds.count(kind) for kind in ("Spell", "Kiho", "Tattoo")] == due, school.name
        assert len(aki.skills) == len(school.skills) + len(school.choices)
        assert FOURTH.catalogue.learner(aki).owed == []
        assert FOURTH.objection(replace(aki, abilities=()), aki) == ""
        belongings = FOURTH.guide.belongings(answers)
        assert (len(belongings.gear.splitlines()), belongings.fees) == (len(school.outfit), {})
