from dataclasses import replace

import pytest

from rules.refusal import Refusal
from rules.registry import ruleset
from rules.scenes.moves import GM
from rules.sheets.sheet import Ability
from tests.support.scenes import samurai
from tests.support.skirmishes import SKILLS, fight

LANTERNS = Ability("a", "Lanterns", "Spell", element="fire", mastery=3)


def test_a_spell_takes_its_mastery_in_actions_and_feels_wounds_taken_meanwhile():
    scene = (
        fight().do("Sōta", "Cast", mastery=3, haste=1, element="fire").do("Sōta", "Hurt", amount=2)
    )
    scene.do("Sōta", "Take 2").do("Ren", "End").do("Sōta", "Go on casting")
    plan = scene.plan("Sōta", "Cast a spell of Fire")
    assert (str(plan.pool), plan.tn, plan.called_raises) == ("3k2", 25, 1)
    assert scene.do("Sōta", "Cast", "10+10+1 9").last_roll[0].result.verdict.success is False
    assert scene.sheet("Sōta").spent == {"slot-fire": 1}


def test_void_casts_once_the_slots_are_gone():
    assert (
        fight(spent={"slot-air": 2})
        .do("Sōta", "Cast")
        .do("Sōta", "Cast")
        .sheet("Sōta")
        .spent["void"]
        == 1
    )
    with pytest.raises(Refusal, match="no Air slot left"):
        fight(spent={"slot-air": 2, "void": 2}).do("Sōta", "Cast")


@pytest.mark.parametrize(("counter", "verdict"), [("9 8", "Success"), ("9 9", "Countered")])
def test_a_shugenja_at_short_range_can_counter(counter, verdict):
    scene = (
        fight(ren={"skills": {"Spellcraft": 1}}).do("Sōta", "Cast").do("Ren", "Counter", counter)
    )
    assert scene.do("Sōta", "Cast", "9 9").last_roll[0].result.verdict.words == verdict
    far = fight(ren={"skills": {"Spellcraft": 1}}).do("Ren", "Place", distance=2).do("Sōta", "Cast")
    assert not far.can("Ren", "Counter")


def test_a_spell_on_the_sheet_brings_its_element_and_mastery():
    hidden = replace(LANTERNS, key="b", name="Curse", secret=True)
    scene = fight(abilities=(LANTERNS, hidden))
    assert not scene.can("Sōta", "Cast Curse")
    scene.do("Sōta", "Cast Lanterns", haste=1).do("Ren", "End").do("Sōta", "Go on casting")
    from_the_sheet = ruleset("earth").plan(scene.sheet("Sōta"), ruleset("earth").casting(LANTERNS))
    for plan in (scene.plan("Sōta", "Cast Lanterns"), from_the_sheet):
        assert (plan.label, plan.tn) == ("Spellcraft/Fire to cast a spell", 25)


def test_another_action_loses_the_prayer():
    scene = fight().do("Sōta", "Cast", mastery=2).do("Ren", "End").do("Sōta", "End")
    assert not scene.do("Ren", "End").can("Sōta", "Go on casting")


def at_his_end(**more):
    ren = {"wounds": 5, "skills": SKILLS, "abilities": (LANTERNS,)}
    return fight(ren=ren, skills={}, **more).do("Sōta", "Kill Ren").do(GM, "Confirm")


def test_a_spell_in_the_final_moment_is_hastened_to_one_action_and_has_no_penalty():
    plan = at_his_end().do("Ren", "Cast Lanterns").plan("Ren", "Cast", "void", "void-2")
    assert (str(plan.pool), plan.tn, plan.called_raises) == ("7k4", 25, 2)
    with pytest.raises(Refusal, match="takes 3 Raises, and Void is 2"):
        at_his_end().do("Ren", "Cast another", mastery=4)


def test_the_final_moment_can_save_the_dying():
    scene = at_his_end(allies=[samurai("Mio", wounds=6, insight=0)])
    scene.do("Ren", "First aid: Mio", "9 9 9 3", "honor", "honor-2")
    assert (scene.dead, scene.sheet("Mio").conditions["stable"]) == (["Ren"], 6)
