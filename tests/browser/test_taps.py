"""How many taps the commonest things take, from the scene's page and with the usual choices.

The server's own dice fall, so the sheets are such that the outcome is all but certain.
"""

import pytest
from playwright.sync_api import expect

from play.scenes.running import open_scene
from tests.browser.taps import Taps
from tests.support.scenes import makes
from tests.support.table import Table


def test_an_attack_and_its_damage(open_browser):
    table = Table("fourth")
    sota = table.samurai(skills={"Kenjutsu": 10}, agility=10)
    weak = {"count": 2, "traits": 1, "falls_at": 1}
    scene = open_scene("skirmish", by=table.gm.member, roles={"party": [sota]}, answers=weak)
    makes(table, scene, "Call for Initiative")
    makes(table, scene, "Roll Initiative", "9 9 1")
    ken = open_browser(table.player, scene.get_absolute_url(), phone=True)
    expect(ken.locator("#whose-turn")).to_have_text("Your Turn, Sōta")
    expect(ken.locator(".large")).to_be_in_viewport()

    taps = Taps()
    taps.tap(ken, "Attack Bandit 1")
    taps.tap(ken, "Roll damage")
    expect(ken.locator("#log")).to_contain_text("Bandit 1 falls")
    assert (taps.count, taps.typed) == (2, [])


def duellists(open_browser, rules, roles, **keen):
    """Sōta is far the better, and Ren is keen enough to learn something too."""
    table = Table(rules)
    sota = table.samurai(skills={"Iaijutsu": 10}, awareness=2, reflexes=10, void=10, **keen)
    ren = table.samurai("Ren", table.other, skills={"Iaijutsu": 4}, awareness=4, void=1)
    parts = dict(zip(roles, ([sota], [ren]), strict=True))
    url = open_scene("duel", by=table.gm.member, roles=parts).get_absolute_url()
    players = (open_browser(seat, url, phone=True) for seat in (table.player, table.other))
    return open_browser(table.gm, url), *players


def play_out(gm, *players):
    """Each takes the move that his page puts first, and the GM what is hers alone."""
    taps, first = Taps(), ".moves.due :is(button, .button)"
    for _ in range(20):
        for page in (gm, *players):
            page.reload()
        offered = [page.locator(first) for page in players] + [gm.locator("#hand-.due button")]
        due = next((each.first for each in offered if each.count()), None)
        if not due:
            break
        taps.on(due)
    expect(gm.locator("h1")).to_have_text("Sōta wins.")
    expect(gm.get_by_role("link", name="Back to the table")).to_be_visible()
    return taps


def test_a_duel_in_the_chapter_of_earth(open_browser):
    pages = duellists(
        open_browser, "earth", ("challenger", "challenged"), agility=9, intelligence=9
    )
    taps = play_out(*pages)
    assert taps.count <= 10, taps.made
    expect(pages[1].locator("#tracker")).to_contain_text("Strike roll")


def test_a_duel_in_fourth_edition(open_browser):
    taps = play_out(*duellists(open_browser, "fourth", ("party", "foes"), strength=1))
    assert taps.count <= 10, taps.made


def test_a_duel_in_third_edition_when_strike_is_called_at_once(open_browser):
    table = Table("third")
    sota = table.samurai(skills={"Iaijutsu": 5}, reflexes=5, strength=1)
    ren = table.samurai("Ren", table.other, skills={"Iaijutsu": 1}, stamina=9, willpower=9)
    scene = open_scene("duel", by=table.gm.member, roles={"party": [sota], "foes": [ren]})
    # Who begins is left to no dice, and these two rolls are one tap each on the page.
    makes(table, scene, "Assess", "8 7 1 1 1 1 1")
    makes(table, scene, "Assess", "9 9 1")
    url, taps = scene.get_absolute_url(), Taps()
    ken, yui = (open_browser(seat, url, phone=True) for seat in (table.player, table.other))
    for words in ("Learn", "Stand: "):
        taps.tap(ken, words)
        taps.tap(yui, words)
    taps.tap(yui, "Call Strike")
    taps.tap(ken, "Strike")
    taps.tap(ken, "Roll damage")
    taps.tap(yui, "Take")
    expect(ken.locator("h1")).to_have_text("Sōta wins.")
    assert 2 + taps.count == 10


@pytest.fixture
def blackmailer(committed_table):
    table = committed_table
    sota = table.samurai(skills={"Courtier": 2})
    table.gm.grants(sota, "Blackmail", table.faction("Crane"))
    return sota


def test_blackmail_in_a_roll_at_court(open_browser, committed_table, blackmailer):
    table, taps = committed_table, Taps()
    present = [blackmailer, table.npc("Hida Masa"), table.npc("Doji Akito", "Crane")]
    scene = open_scene("court", by=table.gm.member, roles={"present": present})
    ken = open_browser(table.player, scene.get_absolute_url(), phone=True)
    for words in ("Argue", "Doji Akito", "Blackmail over", "Roll 5k3"):
        taps.tap(ken, words)
    expect(ken.locator("#log")).to_contain_text("Sōta argues against Doji Akito")
    assert (taps.count, taps.typed) == (4, [])
    assert blackmailer.obligations.get().uses.count() == 1


def test_blackmail_in_a_roll_from_the_sheet(open_browser, committed_table, blackmailer):
    table, taps = committed_table, Taps()
    ken = open_browser(table.player, table.url, phone=True)
    taps.on(ken.get_by_role("link", name="My sheet"))
    for words in ("Courtier", "Use Blackmail over", "Roll 5k3"):
        taps.tap(ken, words)
    expect(ken.locator("main")).to_contain_text("Why 5k3")
    assert (taps.count, taps.typed) == (4, [])
    assert blackmailer.obligations.get().uses.count() == 1
