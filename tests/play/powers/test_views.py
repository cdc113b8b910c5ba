from dataclasses import replace

import pytest

from characters.abilities.editing import save_ability
from play.scenes.models import Scene
from play.scenes.running import open_scene
from rules.effects.vocabulary import Check, Limit, Power, Price, Resist
from tests.support.rules.abilities import technique
from tests.support.rules.powers import BALM, FIREBALL, boon, spell
from tests.support.scenes import gives, in_force, makes
from tests.support.table import Table, left

pytestmark = pytest.mark.django_db


def wounds(character):
    character.reload()
    return character.tracks["wounds"]


@pytest.mark.parametrize(
    ("rules", "dice", "tn"),
    [("earth", "9 8 1", 15), ("third", "9 8 1", 10), ("fourth", "9 8 1", 10)],
)
def test_an_ally_is_healed_from_the_sheet(rules, dice, tn):
    table = Table(rules)
    sota = table.samurai(skills={"Spellcraft": 1})
    ren = table.samurai("Ren", table.other, stamina=5, willpower=5, wounds=9)
    power = replace(BALM, steps=(replace(BALM.steps[0], total="Excess + 1"),))
    table.player.at("use_power", sota.pk, gives(table, sota, spell(power, "Balm", "water")))
    table.player.presses("Roll", who=ren, dice=dice)
    assert (wounds(ren), left(sota, "slot-water")) == (9 - (17 - tn + 1), 1)
    assert "Sōta casts Balm on Ren" in table.player.text
    assert Scene.objects.get().status == Scene.Status.ENDED


def test_a_use_is_undone_and_redone_whole():
    table = Table("fourth")
    sota = table.samurai()
    key = gives(table, sota, technique(boon("minutes", "5", prices=(Price("void"),))))
    table.player.at("use_power", sota.pk, key).presses("Confirm")
    assert (in_force(sota), left(sota, "void")) == ({"Technique": 5}, 1)
    opening = Scene.objects.get().opened_in
    table.gm.undoes(opening)
    assert (in_force(sota), left(sota, "void")) == ({}, 2)
    table.gm.redoes(opening)
    assert (in_force(sota), left(sota, "void")) == ({"Technique": 5}, 1)


def test_a_contested_technique_waits_for_the_other_player():
    table = Table("dimensions")
    sota, ren = table.samurai(), table.samurai("Ren", table.other)
    will = Check("willpower")
    contest = Resist(roll=will, against=will, if_he_fails=boon("session").steps)
    key = gives(table, sota, technique(Power(whom="foe", steps=(contest,)), kind="Advantage"))
    ken = table.player.at("use_power", sota.pk, key).presses("Confirm", who=ren)
    ken.follows("real dice").presses("Roll", dice="9 9")
    table.other.opens(ken.url).follows("real dice").presses("Roll", dice="6 6")
    assert list(in_force(ren)) == ["Technique"]


def test_with_nobody_chosen_nothing_is_written():
    table = Table("fourth")
    sota = table.samurai()
    key = gives(table, sota, spell(FIREBALL))
    before = table.last
    assert "Choose whom" in table.player.at("use_power", sota.pk, key).presses("Roll").text
    assert (table.last, left(sota, "slot-fire"), Scene.objects.count()) == (before, 2, 0)


def test_what_he_cannot_pay_for_says_so():
    table = Table("fourth")
    sota = table.samurai()
    key = gives(table, sota, technique(boon("scene", prices=(Price("void", "3"),))))
    assert "cannot pay for Technique" in table.player.at("use_power", sota.pk, key).text


def test_a_spell_with_no_power_is_cast_for_the_gm_to_rule_on():
    table = Table("fourth")
    sota = table.samurai()
    key = gives(table, sota, replace(spell(FIREBALL), effects=())).partition(".")[0]
    table.player.at("use_power", sota.pk, key).presses("Roll", dice="9 9 9")
    assert "Sōta casts Flame." in table.player.text and left(sota, "slot-fire") == 1


@pytest.mark.parametrize("ability", [spell, technique])
def test_a_secret_is_used_by_its_owner_and_named_to_nobody_else(ability):
    table = Table("fourth")
    sota, ren = table.samurai(), table.samurai("Ren", table.other)
    secret = ability(boon("scene", whom="ally"), name="Kageyuri")
    ken = table.player.at("use_power", sota.pk, gives(table, sota, secret, "private"))
    ken.presses("Roll", who=ren, dice="9 9 9") if secret.element else ken.presses(
        "Confirm", who=ren
    )
    assert "Kageyuri" in ken.text and list(in_force(ren)) == ["Kageyuri"]
    for url in (ken.url, table.url, ren.get_absolute_url(), table.campaign.url("timeline")):
        assert "Kageyuri" not in table.other.opens(url).html


def test_a_power_that_only_the_gm_knows_of_is_hers_alone_to_use():
    table = Table("fourth")
    sota = table.samurai()
    key = gives(table, sota, technique(boon("scene"), name="Kageyuri"), "gm")
    guessed, unknown = (table.player.at("use_power", sota.pk, k).text for k in (key, "none.0"))
    assert guessed == unknown
    scene = open_scene(
        "skirmish", by=table.gm.member, roles={"party": [sota]}, answers={"count": 1}
    )
    table.gm.at("use_power", sota.pk, key).presses("Confirm")
    makes(table, scene, "Call for Initiative")
    makes(table, scene, "Roll Initiative", "9 9")
    assert "Use Kageyuri" in table.gm.reads(scene.get_absolute_url())
    for url in (table.url, scene.get_absolute_url(), table.campaign.url("timeline")):
        assert "Kageyuri" not in table.player.opens(url).html


def test_in_a_fight_it_must_wait_for_his_turn():
    table = Table("earth")
    sota = table.samurai()
    key = gives(table, sota, technique(boon("scene")))
    scene = open_scene(
        "skirmish", by=table.gm.member, roles={"party": [sota]}, answers={"count": 1}
    )
    makes(table, scene, "Begin Round 1")
    assert "is in a fight" in table.player.at("use_power", sota.pk, key).text
    assert table.player.url == scene.get_absolute_url()


def test_at_court_a_limit_for_the_scene_holds_until_the_court_ends():
    table = Table("earth")
    sota = table.samurai()
    key = gives(table, sota, technique(boon("scene", limit=Limit("1", "scene"))))
    court = open_scene("court", by=table.gm.member, roles={"present": [sota, table.npc()]})
    table.player.at("use_power", sota.pk, key).presses("Confirm")
    assert "no use of it left" in table.player.at("use_power", sota.pk, key).text
    assert in_force(sota)
    ending = makes(table, court, "End the scene")
    assert not in_force(sota) and table.player.at("use_power", sota.pk, key).button("Confirm")
    table.gm.undoes(ending)
    assert in_force(sota) and "no use of it left" in table.player.at("use_power", sota.pk, key).text


def from_the_catalogue(table, character, key):
    return save_ability(character, by=table.gm.member, catalogue=key).data["key"]


def test_commune_is_cast_from_the_sheet_with_the_element_that_he_chooses():
    table = Table("fourth")
    sota = table.samurai()
    key = from_the_catalogue(table, sota, "spells-commune")
    link = table.campaign.url("use_power", sota.pk, f"{key}.0")
    assert table.player.opens(sota.get_absolute_url()).page.find("a", href=link)
    ken = table.player.opens(link)
    ken.presses("Roll", dice="9 9 1", **{"q-element": "water"})
    assert (list(in_force(sota)), left(sota, "slot-water")) == (["Commune (Water)"], 1)
    assert "answers his questions honestly" in table.player.reads(sota.get_absolute_url())


def test_a_curse_from_the_sheet_does_not_start_on_its_caster():
    table = Table("fourth")
    sota = table.samurai()
    key = from_the_catalogue(table, sota, "spells-disrupt-the-aura")
    ken = table.player.at("use_power", sota.pk, key).presses("Roll", dice="9 9 1")
    assert ("Choose whom it is used on" in ken.text, in_force(sota)) == (True, {})


def test_who_stands_near_the_thunderbolt_is_kept_until_its_damage_is_rolled():
    table = Table("fourth")
    sota, ren = table.samurai(), table.samurai("Ren", table.other)
    key = from_the_catalogue(table, sota, "spells-fury-of-osanowo")
    ken = table.player.at("use_power", sota.pk, key)
    assert "Sōta is within 10 feet of the target" in ken.text
    tick = ken.page.select_one("input[name^=q-pick0]")["name"]
    ken.presses("Roll", who=ren, dice="9 9 1", **{tick: True})
    ken.follows("real dice").presses("Roll", dice="2 2 1 1 1")
    table.other.opens(ken.url).presses("Take 4 Wounds")
    table.other.follows("real dice").presses("Roll", dice="9 9")
    ken.opens(ken.url).follows("real dice").presses("Roll", dice="2 2")
    assert (wounds(ren), in_force(ren), in_force(sota)) == (4, {}, {"Fury of Osano-wo": 2})
