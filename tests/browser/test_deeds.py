from playwright.sync_api import expect

from tests.support.table import shown


def test_the_gm_adds_a_deed_priced_by_rank_and_awards_it(open_browser, committed_table):
    table = committed_table
    sota = table.samurai(glory="3.0")
    gm = open_browser(table.gm)
    gm.goto(table.campaign.url("award"))
    gm.get_by_role("link", name="Edit the deeds").click()
    gm.get_by_role("link", name="Add a deed of Glory").click()
    gm.get_by_label("The deed").fill("A fine poem")
    gm.get_by_label("Pips, + or -").fill("5")
    gm.get_by_text("Price it by").click()
    gm.get_by_label("From Rank 2").fill("1")
    gm.get_by_role("button", name="Add the deed").click()
    expect(gm.locator("#glory")).to_contain_text("+5 at Ranks 0 to 1, +1 at 2 to 10")

    gm.goto(table.campaign.url("jot", sota.pk))
    gm.get_by_role("button", name="A fine poem").click()
    expect(gm.get_by_text("It waits in the GM's tray")).to_be_visible()
    gm.goto(table.campaign.url("tray"))
    gm.get_by_role("link", name="Award now").click()
    gm.get_by_role("button", name="Apply it all").click()
    expect(gm.get_by_text("gained 1 pip of Glory").first).to_be_visible()
    assert shown(sota, "glory") == "3.1"
