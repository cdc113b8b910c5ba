from dataclasses import replace

import pytest

from rules.consequences import after
from rules.deeds import Case
from rules.dice.sources import TypedDice
from rules.questions import defaults
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.rolling.rolls import Attempt, Target, Verdict
from rules.sheets.sheet import Ability
from rules.third import void
from tests.support import sheets

RULES = ruleset("third")
CLIMB = Attempt("strength", "Athletics", tn=15)


def sheet(**numbers):
    return sheets.sheet(RULES, **numbers)


def plan(who, attempt=CLIMB, boosts=(), ticked=()):
    chosen = replace(attempt, boosts=frozenset(boosts), circumstances=frozenset(ticked))
    return RULES.plan(who, chosen)


def act(who, key, *company, **answers):
    chosen = next(each for each in RULES.acts(who) if each.key == key)
    return chosen.perform(company, defaults(chosen.questions) | answers).changes


def awarded(who, key, amount=None, other=None, **answers):
    deed = RULES.deeds[key]
    for each in list(deed.price(Case(who, defaults(deed.questions) | answers, other, amount))):
        who = after(RULES, who, each)
    return who


@pytest.mark.parametrize(
    ("rank", "title", "emphases", "free", "limit"),
    [
        (2, "Apprentice", 1, 0, 2),
        (4, "Novice", 3, 0, 2),
        (5, "Journeyman", 5, 1, 2),
        (9, "Master", 6, 1, 2),
        (10, "Grand Master", None, 1, None),
    ],
)
def test_mastery(rank, title, emphases, free, limit):
    sota = sheet(skills={"Athletics": rank})
    assert RULES.skill_note(sota.skills["Athletics"]) == title
    assert RULES.most_emphases(rank) == emphases
    assert (plan(sota).free_raises, plan(sota).raise_limit) == (free, limit)


def test_void_has_one_effect_on_a_roll():
    hurt = sheet(skills={"Athletics": 1}, wounds=9)
    pools = [str(plan(hurt, boosts=[key]).pool) for key in ("void", "void-rank")]
    assert pools == ["4k3", "4k2"]
    assert plan(hurt, boosts=["void-raise"]).free_raises == 1
    assert (plan(hurt).tn, plan(hurt, boosts=["void-persistence"]).tn) == (20, 15)
    with pytest.raises(Refusal, match="only one use of Void"):
        plan(hurt, boosts=["void", "void-raise"])


def test_encouragement_joins_his_own_void_and_lapses_even_unused():
    lent = sheet(skills={"Athletics": 1}, conditions={"encouraged": 2})
    assert str(plan(lent, boosts=["void", "encouraged"]).pool) == "6k5"
    assert [(cost.key, cost.amount) for cost in plan(lent).costs] == [("encouraged", 2)]
    assert plan(lent, Attempt("strength", purpose="damage")).costs == ()
    with pytest.raises(Refusal, match="as much Encouragement"):
        void.encourage(sheet(), lent)
    with pytest.raises(Refusal, match="costs 2 Void Points, and Sōta has 1"):
        void.encourage(sheet(spent={"void": 1}), sheet())


def test_an_unskilled_roll_takes_one_point_from_anyone():
    lent = sheet(conditions={"encouraged": 2})
    assert str(plan(lent, boosts=["encouraged"]).pool) == "3k3"
    with pytest.raises(Refusal, match="only one"):
        plan(lent, boosts=["void", "encouraged"])


@pytest.mark.parametrize(
    ("dice", "state", "regained"),
    [
        ("11 12 13", {"spent": {"void": 1}}, 1),
        ("21 12 3", {"spent": {"void": 1}}, 0),
        ("11 12 13", {}, 0),
        ("11 12 13", {"spent": {"void": 1, void.WINDFALLS: 2}}, 0),
        ("11 12 13", {"spent": {"void": 1}, "conditions": {"deprived": 1}}, 0),
    ],
)
def test_three_exploding_dice_give_void_back(dice, state, regained):
    result = RULES.roll(plan(sheet(skills={"Athletics": 1}, **state)), TypedDice(dice))
    assert -sum(cost.amount for cost in result.plan.costs if cost.key == "void") == regained


@pytest.mark.parametrize(
    ("key", "hours", "points"), [("sleep", 11, 1), ("sleep", 12, 2), ("meditate", 9, 3)]
)
def test_rest_gives_back_no_more_than_was_spent(key, hours, points):
    tired = sheet(void=4, spent={"void": 3})
    assert act(tired, key, hours=hours)[0].costs[0].amount == -points
    with pytest.raises(Refusal, match="deprived"):
        act(replace(tired, conditions={"deprived": 1}), key, hours=hours)


def test_a_kata_works_from_practice_until_it_runs_out_and_void_renews_it():
    times = {"kata_preparation": 10, "kata_duration": 60, "armor_tn": 5}
    kata = Ability("k", "Stone", "Kata", rolled=1, passives=times)
    sota = sheet(void=3, skills={"Athletics": 1}, abilities=(kata,))

    def works_after(key, **answers):
        nonlocal sota
        sota = replace(sota, conditions=act(sota, key, **answers)[0].timers or sota.conditions)
        return plan(sota).pool.rolled, RULES.armor_tn(sota)

    on, off = (4, 15), (3, 10)
    assert plan(sota).pool.rolled == 3
    assert works_after("practice-k") == works_after("wait", minutes=59) == on
    assert works_after("wait", minutes=1) == off
    assert act(sota, "renew-k")[0].costs[0].amount == 3
    assert works_after("renew-k") == works_after("practice-k", twice=True) == on
    sota = replace(sota, spent={"void": 1})
    assert (works_after("sleep"), works_after("end-k")) == (on, off)


def test_honor_stands_in_for_the_skill_or_the_trait_at_the_same_tn():
    sota = sheet(honor=47, wounds=9)
    failed = plan(sota, boosts=["void-persistence"]).attempt
    plans = [RULES.plan(sota, each.attempt) for each in RULES.second_chances(sota, failed)]
    expected = [("6k2", 10, 15), ("4k4", None, 15)] * 2
    assert [(str(each.pool), each.pool.explodes_on, each.tn) for each in plans] == expected
    assert RULES.second_chances(sota, plans[0].attempt) == ()
    assert RULES.second_chances(sheet(honor=9), failed) == ()


def test_an_honor_roll_does_not_spend_a_second_spell_slot():
    caster = sheet(skills={"Spellcraft": 1}, honor=30)
    (chance,) = RULES.second_chances(caster, Attempt("fire", add="school_rank", purpose="spell"))
    again = RULES.plan(caster, chance.attempt)
    assert (str(again.pool), [cost.key for cost in again.costs]) == ("4k3", ["honor-roll"])


def test_reading_honor():
    other = Target("Ren", sheet(name="Ren", glory=42, insight=3, honor=38))
    reading = Attempt("awareness", purpose="sense", target=other)
    known = plan(sheet(), reading, ticked=["repute"])
    assert (known.tn, known.free_raises) == (23, 1)
    learned = RULES.aftermath(sheet(), reading, Verdict("success", "")).learned
    assert learned == "Ren bears Honor Rank 3: Exceptional."


@pytest.mark.parametrize(
    ("fame", "ticked", "tn"),
    [
        ({"glory": 49}, [], 40),
        ({"glory": 49}, ["introduced"], 30),
        ({"glory": 0, "infamy": 60}, [], 30),
        ({"glory": -15}, [], 65),
        ({"glory": 0}, ["vouched", "introduced"], 0),
    ],
)
def test_recognition(fame, ticked, tn):
    attempt = Attempt("awareness", purpose="recognize", target=Target("Ren", sheet(**fame)))
    assert plan(sheet(), attempt, ticked=ticked).tn == tn


def test_once_recognized_fame_adds_to_social_rolls():
    famous, feared = sheet(glory=39), sheet(glory=0, infamy=40)
    court, threat = (Attempt("awareness", name) for name in ("Courtier", "Intimidation"))
    rolls = [(famous, court), (famous, CLIMB), (feared, threat), (feared, court)]
    assert [plan(*each, ticked=["recognized"]).pool.bonus for each in rolls] == [3, 0, 4, 4]
    assert plan(famous, court).pool.bonus == 0
    asks = ["infamous" in RULES.circumstances(feared, each)[0].label for each in (threat, court)]
    assert asks == [False, True]


def test_pips_carry_across_ranks():
    assert [RULES.scales["honor"].moved(*each) for each in ((27, 5), (32, -4))] == [32, 28]


def test_sixteen_reasons_gain_glory_and_five_lose_it():
    keys = [key for key, deed in RULES.deeds.items() if deed.group == "Glory"]
    assert [awarded(sheet(glory=0), key, 3).pips["glory"] for key in keys] == [3] * 16 + [-3] * 5


def test_infamy_takes_glorys_place_until_a_redemption():
    outlaw = awarded(awarded(sheet(glory=30), "infamy-fall"), "glory-duels", 4)
    assert (outlaw.pips["glory"], outlaw.pips["infamy"]) == (0, 34)
    assert awarded(outlaw, "glory-defeat", 50).pips["infamy"] == 1
    redeemed = awarded(outlaw, "infamy-redemption")
    assert (redeemed.pips["glory"], redeemed.pips["infamy"]) == (34, 0)


def test_status_moves_only_by_a_superior_with_authority():
    sota = sheet(status=20, honor=30)
    assert awarded(sota, "status-taisa", other=sheet(status=70)).pips["status"] == 50
    assert awarded(sota, "status-revoked", 5).pips["status"] == 15
    with pytest.raises(Refusal, match="higher Status"):
        awarded(sota, "status-awarded", other=sheet(status=20))
    with pytest.raises(Refusal, match="authority"):
        awarded(sota, "status-revoked", authority="no")
    rebel = awarded(sota, "status-disobedience", 3, status_lost=2)
    assert (rebel.pips["honor"], rebel.pips["status"]) == (27, 18)


def test_the_printed_tables_are_whole():
    rows = {table.title: len(table.rows) for table in RULES.tables()}
    printed = {"Mastery": 5, "Spending Void": 11, "Honor Ranks": 6, "Glory": 21}
    printed |= {"Military ranks": 8, "Army sizes": 8, "The seven virtues": 7}
    assert printed.items() <= rows.items()


def test_a_skill_adds_two_insight_at_five_and_five_more_at_ten():
    gains = [RULES.insight(sheet(skills={"Athletics": rank})) - rank for rank in (4, 5, 9, 10)]
    assert gains == [100, 102, 102, 107]


def test_initiative_loses_the_wound_penalty_and_speed_costs_two_points():
    roll = Attempt("reflexes", add="insight", purpose="initiative")
    quick = plan(sheet(reflexes=3, wounds=9), roll, boosts=["void-speed"])
    assert (str(quick.pool), quick.costs[0].amount) == ("5k4-5", 2)


def test_a_failed_test_of_honor_costs_ten_pips_and_leaves_the_sessions_honor_roll():
    sota = sheet(honor=30, spent={"honor-roll": 1})
    (test,) = RULES.second_chances(sota, Attempt("willpower", tn=20))
    (loss,) = RULES.aftermath(sota, test.attempt, Verdict("failure", "")).consequences
    assert (test.name, loss.amount, RULES.plan(sota, test.attempt).costs) == (
        "Test of Honor",
        -10,
        (),
    )


def test_the_ends_of_the_scales():
    ends = {key: (s.moved(0, -999), s.moved(0, 999)) for key, s in RULES.scales.items()}
    assert [ends[key] for key in ("honor", "glory", "status")] == [(0, 59), *[(-100, 100)] * 2]


@pytest.mark.parametrize(("twice", "left"), [(False, 50), (True, 40)])
def test_practicing_a_kata_runs_down_another(twice, left):
    times = {"kata_preparation": 10, "kata_duration": 60}
    known = tuple(Ability(key, key, "Kata", passives=times) for key in "ab")
    (change,) = act(sheet(abilities=known, conditions={"a": 60}), "practice-b", twice=twice)
    assert change.timers["a"] == left


def test_armor_adds_to_the_tn_and_reduces_nothing():
    assert RULES.armor(sheet(details={"armor": "Heavy armor"})) == (10, 0)


def test_glory_can_wait_until_the_deed_is_known():
    assert all(deed.can_be_held for deed in RULES.deeds.values() if deed.group == "Glory")
