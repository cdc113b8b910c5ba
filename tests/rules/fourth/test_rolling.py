from dataclasses import replace

from rules.deeds import Case
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from tests.support.sheets import sheet

FOURTH = ruleset("fourth")


def test_a_second_try_drops_the_raises_that_a_void_points_rank_allowed():
    aki = sheet(FOURTH)
    first = Attempt("agility", "Sailing", tn=20, called_raises=1, boosts=frozenset({"void-rank"}))
    (chance,) = FOURTH.second_chances(aki, FOURTH.plan(aki, first).attempt)
    assert FOURTH.raised_tn(FOURTH.plan(aki, chance.attempt)) == 30


def test_no_skill_changes_the_dice_of_a_spell_or_of_damage():
    tishi = sheet(FOURTH, agility=3, intelligence=3, skills={"Spellcraft": 5})
    spell = FOURTH.plan(tishi, Attempt("fire", "Spellcraft", purpose="spell", level=1))
    assert (spell.label, str(spell.pool)) == ("Fire spell, Mastery 1", "4k3")
    damage = FOURTH.plan(tishi, Attempt("strength", "Kenjutsu", purpose="damage"))
    assert damage.pool.explodes_on == 10


def test_a_night_heals_and_ends_fear():
    shaken = replace(sheet(FOURTH, wounds=9), conditions={"afraid": 3})
    night = FOURTH.deeds["heal-nights"].price(Case(shaken, {"nights": 1}))
    assert [(each.key, each.amount) for each in night] == [("wounds", -5), ("afraid", 0)]
