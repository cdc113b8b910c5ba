"""Advantages and disadvantages on rolls, on the sheet and in a fight, with the book's figures."""

from dataclasses import replace

import pytest

from rules.deeds import Case
from rules.editions.healing import REST
from rules.effects.describing import works
from rules.effects.vocabulary import RollModifier
from rules.fourth.catalogue.core import entries
from rules.refusal import Refusal
from rules.rolling.rerolls import second_plan
from rules.rolling.rolls import Attempt
from tests.support.rules.abilities import technique
from tests.support.rules.fourth import bushi
from tests.support.rules.merits import FOURTH, having, merit
from tests.support.rules.powers import fight, in_force, told

KENJUTSU = Attempt("agility", "Kenjutsu", tn=15)


def ticking(sheet, attempt, name):
    offered = (each for each in FOURTH.boosts(sheet, attempt) if each.modifier.source == name)
    return FOURTH.plan(sheet, replace(attempt, boosts=frozenset([next(offered).key])))


def secret(id):
    return replace(merit(id).as_ability(), secret=True, seen_by="private")


def test_great_potential_raises_up_to_the_chosen_skills_rank():
    gifted = having("great_potential", choice="Kenjutsu", skills={"Kenjutsu": 5, "Defense": 5})
    rolls = KENJUTSU, Attempt("reflexes", "Defense", tn=15)
    assert [FOURTH.plan(gifted, each).raise_limit for each in rolls] == [5, 2]
    novice = having("great_potential", choice="Kenjutsu", skills={"Kenjutsu": 1}, void=3)
    assert FOURTH.plan(novice, KENJUTSU).raise_limit == 3


def test_two_advantages_lend_one_rank_and_none_to_a_skill_that_he_has():
    rolls = [Attempt("intelligence", name) for name in ("Lore (Maho)", "Lore (Kolat)", "Medicine")]
    learned = having("crafty", also=["sage"], skills={"Lore (Kolat)": 2})
    pools = [FOURTH.plan(learned, each).pool.in_full for each in rolls]
    assert pools == ["3k2", "4k2", "2k2 (no explosions)"]


def test_a_paragon_of_duty_spends_void_to_be_rid_of_tn_penalties():
    # At Earth 2, 19 Wounds are Hurt, which is +10. Fatigue is 5 more.
    hurt = having("paragon_duty", skills={"Kenjutsu": 2}, wounds=19, conditions={"fatigued": 1})
    assert FOURTH.plan(hurt, KENJUTSU).tn == 30
    eased = ticking(hurt, KENJUTSU, "Paragon (Duty)")
    assert (eased.tn, [each.key for each in eased.costs]) == (15, ["void"])
    assert (
        ticking(hurt, replace(KENJUTSU, tn=None, contested=True), "Paragon (Duty)").pool.bonus == 0
    )


@pytest.mark.parametrize(("honor", "paid"), [(5, ("honor", -5)), (4, ("void", 1))])
def test_a_dark_paragon_pays_void_only_if_he_lacks_the_honor(honor, paid):
    dark = having("dark_paragon_determination", skills={"Kenjutsu": 2}, honor=honor)
    cost = ticking(dark, KENJUTSU, "Dark Paragon (Determination)").costs[0]
    assert (cost.key, cost.amount) == paid


def test_a_perfectionist_calls_a_raise_for_nothing_and_so_fails_unskilled():
    fussy = having("consumed_perfection", skills={"Kenjutsu": 2})
    assert FOURTH.raised_tn(FOURTH.plan(fussy, KENJUTSU)) == 20
    assert FOURTH.plan(fussy, Attempt("agility", "Knives", tn=15)).pool.is_empty
    with pytest.raises(Refusal):
        FOURTH.plan(fussy, replace(KENJUTSU, called_raises=2))


def test_void_improves_no_roll_of_one_consumed_by_determination():
    def offered(attempt):
        return {each.key for each in FOURTH.boosts(having("consumed_determination"), attempt)}

    assert offered(KENJUTSU) == set()
    assert offered(Attempt("reflexes", add="insight", purpose="initiative")) == {"void-initiative"}


@pytest.mark.parametrize(("id", "healed"), [("quick_healer", 11), ("weakness_stamina", 5)])
def test_a_night_heals_by_stamina_as_it_counts(id, healed):
    # Twice Stamina, and Insight Rank 1.
    case = Case(having(id, stamina=3, wounds=20), {"nights": 1})
    assert next(iter(FOURTH.awards.deeds[REST].price(case))).amount == -healed


def test_a_technique_reads_a_weak_trait_one_lower_and_does_not_give_the_secret_away():
    deft = technique(RollModifier(total="Agility"), name="Deft")
    weak = replace(having("luck", agility=3), abilities=(secret("weakness_agility"), deft))
    plan = FOURTH.plan(weak, Attempt("agility"))
    assert str(plan.pool) == "2k2+2"
    assert {each.secret for each in plan.modifiers} == {"private"}


def test_inaris_blessing_lets_void_return_in_a_fast_and_leaves_its_penalty():
    fasting = [having(id, conditions={"fasting": 2}) for id in ("inaris_blessing", "sage")]
    assert list(map(FOURTH.sheets.regains_void, fasting)) == [True, False]
    assert FOURTH.plan(fasting[0], Attempt("agility", tn=15)).tn == 20


@pytest.mark.parametrize(
    ("id", "what", "usual", "his"),
    [
        ("elemental_blessing_earth", {"trait": "willpower"}, 12, 11),
        ("elemental_blessing_earth", {"trait": "agility"}, 12, 12),
        ("enlightened", {"trait": "void"}, 18, 16),
        ("obtuse", {"skill": "Courtier"}, 3, 6),
        ("obtuse", {"skill": "Medicine"}, 3, 3),
        ("obtuse", {"skill": "Kenjutsu"}, 3, 3),
    ],
)
def test_the_price_of_a_rank(id, what, usual, his):
    assert FOURTH.effects.xp_price(having(id), usual, **what) == his


def struck(*abilities, **own):
    """Foe deals Aki 16 Wounds."""
    played = fight(*abilities, **own).do("Aki", "End the Turn")
    return played.do("Foe", "Attack", "9 9 9 1 1 1").do("Foe", "Roll damage", "8 8 1 1 1")


def test_one_who_fails_in_duty_is_not_offered_void_against_wounds():
    assert struck().can("Aki", "Spend Void")
    assert struck(secret("failure_of_bushido_duty")).wounds("Aki") == 16


def test_fate_keeps_him_alive_once_a_session_and_is_not_named_to_the_table():
    # At Earth 2, the 39th Wound kills.
    played = struck(secret("dark_fate"), wounds=30, spent={"void": 9})
    assert played.wounds("Aki") == 38 and not played.can("", "Confirm")
    assert "Dark Fate" not in told(played) and "Dark Fate" in told(played, ("Aki",))
    again = struck(secret("dark_fate"), wounds=30, spent=played.sheet("Aki").spent)
    assert again.can("", "Confirm")


@pytest.mark.parametrize(("dice", "gives_in"), [("9 9", True), ("9 10+1", False)])
def test_a_compulsion_of_three_points_is_resisted_at_tn_20(dice, gives_in):
    played = fight(merit("compulsion").as_ability(2), willpower=2).do("Aki", "Use")
    assert ("He gives in" in told(played.do("Aki", "Resist", dice))) == gives_in


def test_lips_are_harder_to_read_by_five_for_each_twenty_feet():
    played = fight(merit("read_lips").as_ability())
    assert [played.plan("Aki", "Use", answer=feet).tn for feet in (10, 45)] == [15, 25]


def test_a_seizure_lasts_until_willpower_ends_it():
    played = fight(merit("epilepsy").as_ability(), willpower=2).do("Aki", "Use")
    assert in_force(played.do("Aki", "Resist", "7 7"), "Aki")
    assert not in_force(played.do("Aki", "Use Willpower after").do("Aki", "Resist", "5 5"), "Aki")


@pytest.mark.parametrize(("sort", "share"), [("advantages", 0.6), ("disadvantages", 0.5)])
def test_most_are_computed(sort, share):
    computed = [each for each in entries(sort) if works(each.effects) == "computed"]
    assert len(computed) >= share * len(entries(sort))


def test_luck_allows_a_reroll_a_session_for_each_rank():
    def rerolls(used):
        lucky = having("luck", 2, spent={"session:advantages-luck.0": used})
        return FOURTH.plan(lucky, Attempt("agility", tn=15)).rerolls

    assert [[each.keeps_the_better for each in rerolls(used)] for used in (1, 2)] == [[True], []]


def test_a_dark_paragon_of_control_rerolls_a_social_roll_at_five_more():
    dark = having("dark_paragon_control", skills={"Courtier": 2}, honor=20)
    first = FOURTH.plan(dark, Attempt("awareness", "Courtier", tn=15))
    assert str(second_plan(FOURTH, dark, first, first.rerolls[0]).pool) == "4k2+5"
    assert not FOURTH.plan(dark, KENJUTSU).rerolls


@pytest.mark.parametrize(("id", "simple"), [("small", 30), ("lame", 10)])
def test_a_simple_move_is_ten_feet_for_each_rank_of_water_as_it_counts(id, simple):
    slow = fight(merit(id).as_ability(), strength=4, perception=4)
    assert any(f"Up to {simple} feet" in each.note for each in slow.moves("Aki"))


def test_a_dark_paragons_line_names_the_five_that_his_reroll_adds():
    assert "+5" in FOURTH.effects.says(merit("dark_paragon_control").as_ability())


def test_great_potential_with_no_skill_chosen_is_switched_on_for_the_roll():
    gifted = having("great_potential", skills={"Kenjutsu": 5})
    on = replace(gifted, abilities=(replace(gifted.abilities[0], switched_on=True),))
    assert gifted.abilities[0].can_be_switched
    assert [FOURTH.plan(each, KENJUTSU).raise_limit for each in (gifted, on)] == [2, 5]


def test_a_prodigy_is_asked_only_about_a_skill_that_his_school_does_not_name():
    skills, school = {"Kenjutsu": 2, "Knives": 2}, {"school": "Hida Bushi School"}
    prodigy, knives = having("prodigy", skills=skills, details=school), Attempt("agility", "Knives")
    assert [str(FOURTH.plan(prodigy, each).pool) for each in (KENJUTSU, knives)] == ["5k2", "4k2"]
    assert str(ticking(prodigy, knives, "Prodigy").pool) == "5k2"


def test_maigo_no_mushas_curse_falls_on_any_roll_against_a_spirit():
    cursed = having("cursed_by_the_realm_maigo_no_musha", skills={"Stealth": 2})
    sneaking = ticking(cursed, Attempt("agility", "Stealth", tn=15), cursed.abilities[0].name)
    assert str(sneaking.pool) == "3k1"


@pytest.mark.parametrize(("wounds", "dies"), [(20, False), (25, True), (36, True)])
def test_gaki_do_heals_five_for_a_kill_even_of_one_who_was_out(wounds, dies):
    # At Earth 2, 35 Wounds are Out and 39 kill. The blow deals 18.
    hungry = merit("touch_of_the_spirit_realms_gakido").as_ability()
    played = fight(
        hungry, wounds=9, foe={"npc": True, "wounds": wounds}, foes=[bushi("Other", True)]
    )
    played.do("Aki", "Attack", "9 9 9", target="Foe").do("Aki", "Roll damage", "9 9")
    if dies:
        played.do("", "Confirm").do("Aki", "Use Touch")
    assert (played.can("Aki", "Use Touch"), played.wounds("Aki")) == (False, 4 if dies else 9)
