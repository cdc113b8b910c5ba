import re

import pytest
from playwright.sync_api import expect

from play.scenes.running import open_scene
from tests.support.processes import serving, url_of_test_database
from tests.support.table import Table, shown

SKILLS = {"Kenjutsu": 3, "Defense": 1, "Iaijutsu": 1, "Courtier": 1, "Etiquette": 1}


@pytest.fixture
def party(committed_table):
    table = committed_table
    return table.samurai(skills=SKILLS, insight=4), table.samurai("Ren", table.other, skills=SKILLS)


@pytest.fixture
def seats(open_browser, committed_table, party):
    table = committed_table
    return (
        open_browser(table.gm, table.url),
        open_browser(table.player, table.url, phone=True),
        open_browser(table.other, table.url, phone=True),
    )


def tap(page, name):
    named = re.compile(f"^{name}")
    page.get_by_role("link", name=named).or_(page.get_by_role("button", name=named)).first.click()


def unfolds(page, heading):
    page.locator("#hands summary", has_text=heading).first.click()


def opens(page, move):
    """Go to a move's form. The button beside that link would roll at once."""
    page.get_by_role("link", name=re.compile(f"^{move}")).first.click()


def rolls(page, move, dice):
    opens(page, move)
    page.get_by_text("Real dice", exact=True).click()
    page.get_by_label("Faces from real dice").fill(dice)
    page.locator("#dock button").first.click()


def sets_up(gm, kind):
    tap(gm, "Scenes")
    tap(gm, kind)


def test_a_skirmish(seats, party):
    gm, ken, yui = seats
    sets_up(gm, "Skirmish")
    gm.get_by_label("How many").fill("3")
    tap(gm, "Start it now")
    tap(gm, "Begin Round 1")
    tap(yui, "Open")
    tap(ken, "Your move")

    # A plain attack is the target, Roll and, only if there are Raises, where they go.
    rolls(ken, "Attack Bandits", "10+6 9 1 1 1")
    tap(ken, "Strike home: 2 hits")
    expect(yui.locator("#tracker")).to_contain_text("1 standing")
    unfolds(yui, "Stances")
    tap(yui, "Tactic: Full Defense")
    tap(yui, "End the Turn")
    unfolds(gm, "Other attacks")
    rolls(gm, "Attack Ren", "9 9 1 1")
    rolls(yui, "Defend", "4 4 4 4 4")
    tap(yui, "Take 1 Wound")
    expect(ken.locator("#tracker")).to_contain_text("Wounds 1")
    rolls(ken, "Attack Bandits", "9 9 1 1 1")
    tap(gm, "End in victory")
    expect(ken.locator("h1")).to_have_text("Over after 2 Rounds")
    assert (shown(party[1], "glory"), party[1].tracks["wounds"]) == ("1.0", 1)
    assert party[1].jots.get().deed == "glory-skirmishes"

    tap(ken, "Back to the table")
    ken.get_by_text("The whole story").click()
    expect(ken.locator(".story")).to_contain_text("Ren's Wounds rose from 0 to 1")


def test_a_duel(seats, party):
    gm, ken, yui = seats
    sets_up(gm, "Duel")
    gm.get_by_label("The challenger").select_option(label="Sōta")
    gm.get_by_label("The challenged").select_option(label="Ren")
    tap(gm, "Start it now")
    tap(ken, "Open")
    tap(yui, "Your move")
    rolls(yui, "Accept, and assess", "5 5 1")
    expect(ken.locator("#log")).to_contain_text("Ren accepts")
    expect(ken.locator("#log .die")).to_have_count(0)
    rolls(ken, "Assess", "9 8 1")
    tap(ken, "Learn: Fire")
    expect(ken.locator("#tracker")).to_contain_text("Fire 2")
    rolls(ken, "Stand, and Focus", "5 5 1")
    expect(yui.locator("main")).not_to_contain_text("Fire 2")
    rolls(yui, "Stand, and Focus", "6 5 1")
    rolls(ken, "Strike", "5 5 1")
    rolls(yui, "Strike", "5 5 5 1")
    tap(yui, "Stop at first blood")
    tap(gm, "Accept")
    expect(ken.locator("#log")).to_contain_text("Sōta is hurt")
    expect(ken.locator("h1")).to_have_text("Ren wins.")


def test_a_court(seats, party):
    gm, ken, yui = seats
    sets_up(gm, "Court")
    tap(gm, "Start it now")
    tap(ken, "Open")
    rolls(ken, "Provoke", "10+10+1 9 1")
    tap(yui, "Your move")
    rolls(yui, "Deflect", "5 5 1")
    expect(gm.locator("#hands")).to_contain_text("Ren's Stress, for provocation: +3")
    tap(gm, "Accept")
    rolls(yui, "Roll to keep face", "1 1 1 1")
    tap(gm, "A major breach")
    expect(ken.locator("#log")).to_contain_text("Ren lost 3 pips of Honor")
    assert (shown(party[1], "honor"), party[1].tracks["stress"]) == ("1.7", 1)


def test_a_duelling_competition(open_browser):
    table = Table("dimensions")
    table.samurai("Ilse", skills={"Philosophy": 1}, intelligence=3, balance=3)
    table.samurai("Maud", table.other, skills={"Philosophy": 1})
    gm = open_browser(table.gm, table.url)
    sets_up(gm, "Duelling competition")
    gm.get_by_label("The first contestant").select_option(label="Ilse")
    gm.get_by_label("The other", exact=True).select_option(label="Maud")
    gm.get_by_label("The first one's skill").select_option("Philosophy")
    tap(gm, "Start it now")
    expect(gm.locator("#tracker")).to_contain_text("TN 21")
    ken = open_browser(table.player, gm.url, phone=True)
    maud = gm.get_by_role("region", name="Moves for Maud")
    tap(maud, "Do without")
    rolls(ken, "Size up", "9 6 1")
    tap(ken, "Learn: Trait")
    expect(ken.locator("#tracker")).to_contain_text("Trait 2")
    tap(ken, "Stand")
    tap(maud, "Stand")
    # The server's dice decide who picks, and either way Ilse is to declare first.
    ilse_picks = "Ilse" in gm.locator(".moves", has_text="Declare first").inner_text()
    tap(gm, "Declare first" if ilse_picks else "Let the other")
    tap(ken, "Focus")
    tap(maud, "Call Strike")
    tap(ken, "Make your roll")
    expect(ken.locator("#dock")).to_contain_text("Roll 4k3")
    expect(ken.locator("main")).not_to_contain_text(re.compile("TN 21|%"))
    ken.go_back()
    # Seven times Maud's Mind of 2, and 7 for the Focus.
    rolls(ken, "Make your roll", "7 7 7 1")
    expect(gm.locator("#log")).to_contain_text("Marginal success")
    rolls(gm, "Make your roll", "9 9 1")
    expect(ken.locator("h1")).to_have_text("Ilse wins.")


def test_a_scene_goes_on_in_a_newly_started_server(open_browser, committed_table, party):
    table = committed_table
    scene = open_scene("court", by=table.gm.member, roles={"present": party})
    ken = open_browser(table.player, scene.get_absolute_url(), phone=True)
    rolls(ken, "Provoke", "9 9 1")
    expect(ken.locator("#waiting")).to_contain_text("Ren")
    with serving(DATABASE_URL=url_of_test_database()) as restarted:
        yui = open_browser(table.other, restarted.url + scene.get_absolute_url())
        rolls(yui, "Deflect", "1 1 1")
        expect(yui.locator("#log")).to_contain_text("Wins with 1 Raise")
        yui.close()
