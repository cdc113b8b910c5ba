import pytest

from rules.effects.vocabulary import Damage, Gain, Heal, Power, Price, Reminder
from tests.support.rules.abilities import technique
from tests.support.rules.fights import bushi
from tests.support.rules.powers import boon, in_force, told
from tests.support.rules.scenes import Played, samurai

GM = ""
READY = boon("round", trigger="scene_starts")
THORNS = Power(trigger="is_hit", whom="foe", steps=(Damage(total="1"),))
RELISH = Power(trigger="fells", steps=(Gain(points="void"),))
DOOM = Power(trigger="scene_starts", whom="foes", steps=(Damage(total="99"),))


def edition_duel(rules, *effects, terms="blood"):
    aki = bushi(rules, "Aki", abilities=(technique(*effects),))
    return Played("duel", {"terms": terms}, rules=rules, party=[aki], foes=[bushi(rules, "Foe")])


def earth_duel(*effects, terms="blood", **ren):
    """Ren, who has the effects, has accepted. Both are of the party, and roll 2k2."""
    sides = {
        "challenger": [samurai("Sōta")],
        "challenged": [samurai("Ren", abilities=(technique(*effects),), **ren)],
    }
    return Played("duel", {"terms": terms}, **sides).do("Ren", "Accept")


def struck(played, sota="", ren=""):
    for move in ("Assess", "Stand", "Focus"):
        played.do("Sōta", move).do("Ren", move)
    return played.do("Sōta", "Strike", sota).do("Ren", "Strike", ren)


@pytest.mark.parametrize("rules", ["third", "fourth"])
def test_an_editions_duel_is_a_fight_that_begins_and_its_assessment_is_a_round(rules):
    played = edition_duel(rules, READY, Reminder(words="Bow first", at="scene_starts"))
    assert (played.pool("Aki", "Assess"), played.pool("Foe", "Assess")) == ("7k2", "5k2")
    assert "Bow first" in told(played)
    assert not in_force(played.do("Aki", "Assess", "3 3").do("Foe", "Assess", "3 3"), "Aki")


def test_two_rounds_cover_the_focus_and_not_the_strike():
    played = edition_duel("fourth", boon("rounds", "2", trigger="scene_starts"))
    played.do("Aki", "Assess").do("Foe", "Assess").do("Aki", "Stand").do("Foe", "Stand")
    assert played.pool("Aki", "Focus") == "7k2"
    assert played.do("Aki", "Focus", "9 9").do("Foe", "Focus").pool("Aki", "Strike") == "5k2"


def test_a_power_with_a_price_is_offered_before_anyone_assesses():
    dear = boon("scene", trigger="scene_starts", prices=(Price("void"),))
    played = edition_duel("fourth", dear)
    assert not played.can("Aki", "Assess")
    assert played.do("Aki", "Use").pool("Aki", "Assess") == "7k2"


@pytest.mark.parametrize("rules", ["third", "fourth"])
def test_an_editions_duel_is_over_if_a_power_fells_one_as_it_begins(rules):
    played = edition_duel(rules, DOOM).do("Foe", "Take").do(GM, "Confirm")
    assert (played.state.outcome, played.state.ended) == ("Aki wins.", True)


def test_the_kharmic_strike_is_a_hit():
    sting = Power(trigger="hits", whom="foe", steps=(Damage(total="half Damage"),))
    played = edition_duel("third", sting, terms="death")
    played.do("Aki", "Assess", "4 3").do("Foe", "Assess", "3 3")
    played.do("Aki", "Stand").do("Foe", "Stand").do("Aki", "Agility").do("Foe", "Void")
    played.do("Aki", "Call Strike")
    for who in ("Foe", "Aki"):
        played.do(who, "Strike").do(who, "Accept")
    played.do("Aki", "Spend 2").do("Foe", "Spend none").do("Aki", "Roll damage", "4 4")
    assert played.do("Foe", "Take 8").do("Foe", "Take 4").wounds("Foe") == 12


def test_earths_duel_begins_once_it_is_accepted_and_before_any_assessment():
    sides = {
        "challenger": [samurai("Sōta")],
        "challenged": [samurai("Ren", skills={"Iaijutsu": 2}, abilities=(technique(READY),))],
    }
    played = Played("duel", **sides)
    assert not in_force(played, "Ren") and not played.can("Ren", "Accept, and assess")
    assert played.do("Ren", "Accept").pool("Ren", "Assess") == "6k2"


def test_the_moves_of_the_challenged_tell_nothing_of_his_foes_secret():
    sota = samurai("Sōta", abilities=(technique(READY, secret=True),))
    played = Played("duel", challenger=[sota], challenged=[samurai("Ren")])
    assert in_force(played.do("Ren", "Accept, and assess"), "Sōta")
    assert played.can("Sōta", "Assess") and not played.can("Ren", "Assess")


def test_earths_duel_is_broken_off_if_a_power_fells_one_as_it_begins():
    played = earth_duel(DOOM).do("Sōta", "Take").do(GM, "Confirm").do("Sōta", "Last words")
    assert (played.state.outcome, played.state.ended) == ("Broken off, with no winner.", True)


def test_first_blood_in_earth_is_a_hit():
    played = struck(earth_duel(THORNS), sota="9 9").do("Sōta", "Stop at").do("Sōta", "Take 1")
    assert (played.do(GM, "Accept").wounds("Sōta"), played.wounds("Ren")) == (1, 1)


def test_earths_karmic_strike_is_a_hit_by_each():
    leech = Power(trigger="hits", steps=(Heal(total="Damage"),))
    played = struck(earth_duel(leech)).do(GM, "Accept")
    assert (played.wounds("Sōta"), played.wounds("Ren")) == (1, 0)


def test_one_who_concedes_and_is_spared_is_not_hit():
    played = earth_duel(THORNS).do("Sōta", "Assess").do("Ren", "Assess")
    played.do("Sōta", "Stand").do("Ren", "Concede").do("Sōta", "Stop at").do(GM, "Accept")
    assert (played.wounds("Sōta"), played.state.ended) == (0, True)


def test_cutting_a_foe_down_in_earth_fells_him():
    played = struck(earth_duel(RELISH, terms="death", spent={"void": 2}), ren="9 9")
    played.do("Ren", "Cut").do(GM, "Confirm").do("Sōta", "Last words")
    assert played.sheet("Ren").spent["void"] == 1
