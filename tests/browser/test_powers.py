"""A spell's taps, from the scene's page. The caster is so strong that the casting cannot fail."""

import pytest
from playwright.sync_api import expect

from play.scenes.running import open_scene
from rules.effects.vocabulary import Damage, Power, Tell
from tests.browser.taps import Taps
from tests.support.rules.powers import FIREBALL, spell
from tests.support.scenes import gives, makes
from tests.support.table import Table

STRONG = {"skills": {"Spellcraft": 10}, "agility": 10, "intelligence": 10}


@pytest.mark.parametrize("mastery", [1, 2])
def test_a_spell_that_deals_damage_in_fourth_edition(open_browser, mastery):
    table = Table("fourth")
    sota = table.samurai(**STRONG)
    gives(table, sota, spell(FIREBALL, mastery=mastery))
    weak = {"count": 1, "traits": 1, "falls_at": 1}
    scene = open_scene("skirmish", by=table.gm.member, roles={"party": [sota]}, answers=weak)
    makes(table, scene, "Call for Initiative")
    makes(table, scene, "Roll Initiative", "9 9 1")
    ken, taps = open_browser(table.player, scene.get_absolute_url(), phone=True), Taps()
    for words in ("Spells and techniques", "Cast Flame", "Roll 10k10"):
        taps.tap(ken, words)
    if mastery > 1:
        makes(table, scene, "End the Turn")
        taps.tap(ken, "Go on casting Flame")
    expect(ken.locator("#log")).to_contain_text("Bandit 1 falls")
    assert (taps.count, taps.typed) == (2 + mastery, [])


@pytest.mark.parametrize(("mastery", "last"), [(1, "Cast Flame"), (2, "Go on casting Flame")])
def test_a_spell_that_deals_damage_in_the_chapter_of_earth(open_browser, mastery, last):
    table = Table("earth")
    sota = table.samurai(**STRONG)
    gives(table, sota, spell(Power(whom="foe", steps=(Damage(total="2"),)), mastery=mastery))
    roles = {"party": [sota]}
    scene = open_scene("skirmish", by=table.gm.member, roles=roles, answers={"count": 2})
    makes(table, scene, "Begin Round 1")
    ken, taps = open_browser(table.player, scene.get_absolute_url(), phone=True), Taps()
    for words in ("Spells and techniques", "Cast Flame", "Confirm"):
        taps.tap(ken, words)
    if mastery > 1:
        makes(table, scene, "End the Turn")
    taps.tap(ken, last)
    expect(ken.locator("#log")).to_contain_text("Bandits: 1 down")
    assert (taps.count, taps.typed) == (4, [])


def test_a_spell_that_takes_many_words_has_the_width_of_the_phone(open_browser):
    table = Table("fourth")
    sota = table.samurai(**STRONG)
    wordy = Power(
        steps=(Tell(words="Sparks rise from every hearth and lantern in the street"),) * 3
    )
    for _ in range(2):
        gives(table, sota, spell(wordy, mastery=1))
    weak = {"count": 1, "traits": 1, "falls_at": 1}
    scene = open_scene("skirmish", by=table.gm.member, roles={"party": [sota]}, answers=weak)
    makes(table, scene, "Call for Initiative")
    makes(table, scene, "Roll Initiative", "9 9 1")
    ken = open_browser(table.player, scene.get_absolute_url(), phone=True)
    Taps().tap(ken, "Spells and techniques")
    assert (
        ken.locator("a, button").filter(has_text="Cast Flame").first.bounding_box()["width"] > 250
    )
