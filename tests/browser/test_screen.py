from playwright.sync_api import expect

from play.rolling.rolls import make_roll
from rules.rolling.rolls import Attempt
from tests.browser.taps import Taps
from tests.support.table import Table


def test_a_new_npc_takes_two_taps_and_nothing_disturbs_what_she_types(open_browser):
    table = Table()
    sota, taps = table.samurai(), Taps()
    page = open_browser(table.gm, table.campaign.url("screen"))
    taps.tap(page, "New NPC")
    taps.tap(page, "Crane")
    expect(page.locator(".actor h3")).to_contain_text("Secret")
    assert taps.count == 2

    line = page.get_by_label("Add a line")
    line.fill("Tea")
    line.press("Enter")
    expect(page.get_by_role("checkbox", name="Done: Tea")).not_to_be_checked()
    expect(line).to_be_focused()
    line.fill("Half a thou")
    taps.tap(page, "Jot a deed")
    deed = page.locator("#panel [name=words]")
    deed.fill("Bowed low")
    make_roll(sota, Attempt("agility"), by=table.player.member)
    expect(page.locator("#screen-entries")).to_contain_text("Agility")
    expect(deed).to_be_focused()
    taps.on(page.get_by_role("checkbox", name="Done: Tea"))
    expect(page.get_by_role("checkbox", name="Done: Tea")).to_be_checked()
    expect(deed).to_have_value("Bowed low")

    taps.tap(page, "Note these words")
    expect(page.locator("#panel")).to_be_hidden()
    taps.on(page.locator(".rolls button").first)
    expect(page.locator(".last-roll")).to_be_visible()
    expect(line).to_have_value("Half a thou")
    assert page.url.endswith("/screen/")
