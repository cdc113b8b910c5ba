"""A new player makes a samurai on a phone and spends all of his XP, typing only a name."""

from playwright.sync_api import expect

from tests.browser.taps import Taps
from tests.support.table import Table


def begins(open_browser, table, clan, family, school):
    ken, taps = open_browser(table.player, table.url, phone=True), Taps()
    for words in ("Make a", clan):
        taps.tap(ken, words)
    for field, name in (("family", family), ("school", school)):
        taps.on(ken.locator(f"#id_{field} label").filter(has_text=name).first)
    goes_on(ken, taps)
    return ken, taps


def goes_on(ken, taps):
    """The earlier steps send nothing, so there is no answer to wait for."""
    taps.made.append("Next")
    with ken.expect_navigation():
        ken.get_by_role("button", name="Next").click()


def spends(ken, taps, *bought):
    for what in bought:
        taps.tap(ken, f"Buy {what}")


def test_a_bushi_takes_under_25_taps(open_browser):
    table = Table("fourth")
    ken, taps = begins(open_browser, table, "Crab", "Hiruma", "Hiruma Bushi")
    taps.type(ken, "Name", "Hiruma Gorō")
    taps.pick(ken, "Your choice of any skill", "Battle · Bugei")
    taps.tap(ken, "Enter the story")
    spends(ken, taps, "Stamina 3", "Reflexes 3", "Strength 3", "Kenjutsu 2")
    taps.tap(ken, "Advantages")
    spends(ken, taps, "Crab Hands")
    expect(ken.locator("#funds")).to_have_text("0 XP to spend")
    goro = table.campaign.characters.get()
    assert [each.name for each in goro.sheet.abilities] == ["Crab Hands"]
    assert (taps.count, taps.typed) == (15, ["Hiruma Gorō"])


def test_a_shugenja_takes_under_40_taps(open_browser):
    table = Table("fourth")
    ken, taps = begins(open_browser, table, "Phoenix", "Isawa", "Isawa Shugenja")
    taps.tap(ken, "Fire")
    goes_on(ken, taps)
    taps.type(ken, "Name", "Isawa Nami")
    taps.pick(ken, "Your choice of any Lore skill", "Lore (Law) · High")
    taps.pick(ken, "Your choice of any High skill", "Etiquette · High")
    taps.tap(ken, "7 spells")
    taps.on(ken.locator("#id_spells label:has(:checked)").first)
    taps.tap(ken, "Reversal of Fortunes")
    taps.tap(ken, "Enter the story")
    spends(
        ken, taps, "Agility 3", "Void 3", "Spellcraft 2", "Spellcraft 3", "Medicine 2", "Medicine 3"
    )
    expect(ken.locator("h1")).to_have_text("0 XP to spend")
    expect(ken.locator("#owed")).to_have_count(0)
    spells = [each.name for each in table.campaign.characters.get().sheet.abilities]
    assert len(spells) == 10 and "Reversal of Fortunes" in spells
    assert (taps.count, taps.typed) == (22, ["Isawa Nami"])


def test_the_picker_narrows_as_he_types(open_browser):
    table = Table("fourth")
    ken = open_browser(table.player, table.campaign.url("picker", table.samurai().pk), phone=True)
    ken.get_by_role("searchbox").press_sequentially("jade stri")
    expect(ken.locator(".ware .name")).to_have_text(["Jade Strike"])
    expect(ken.get_by_role("searchbox")).to_be_focused()
