from playwright.sync_api import expect

from tests.support.table import shown

COUNT_CLICKS = """
addEventListener("click", (event) => {
  // A click on a label sends a second one to its box, with no detail.
  if (event.detail) sessionStorage.clicks = Number(sessionStorage.clicks || 0) + 1;
}, true);
"""


def test_a_debrief_for_four_takes_at_most_25_clicks_and_no_arithmetic(
    open_browser, committed_table
):
    table = committed_table
    sota, ren, goro, mio = (
        table.samurai(name, honor=honor)
        for name, honor in (("Sōta", "3.8"), ("Ren", "1.5"), ("Gorō", "2.4"), ("Mio", "4.0"))
    )
    table.start()
    gm = open_browser(table.gm)
    gm.add_init_script(COUNT_CLICKS)
    gm.goto(table.url)
    picks = 0

    def type_into(box, text):
        box.click()
        box.press_sequentially(text)

    gm.get_by_role("link", name="End the session").click()
    type_into(gm.get_by_role("spinbutton", name="XP"), "4")
    for letters, deed, who in (
        ("promise", "Fulfilling a promise", "Sōta"),
        ("bribe", "Accepting a bribe", "Ren"),
        ("flee", "Fleeing", "Mio"),
        ("warf", "Warfare", "Gorō"),
    ):
        type_into(gm.get_by_label("Find a deed"), letters)
        expect(gm.locator("#deeds li:visible")).to_have_count(1)
        gm.locator("#deeds button:visible").click()
        gm.get_by_role("region", name=deed).get_by_label(who).check()
    gm.get_by_role("button", name="Favor", exact=True).click()
    favor = gm.get_by_role("region", name="Favor")
    favor.get_by_label("Ren").check()
    favor.get_by_label("Owed by").select_option(label="Crane Clan")
    picks += 2  # Opening the list, and choosing from it.
    type_into(favor.get_by_label("For", exact=True), "a kindness")
    expect(gm.locator("#preview")).to_contain_text("a kindness")
    expect(gm.locator("#preview")).to_contain_text("3.8 → 4.0")

    gm.reload()
    expect(favor.get_by_label("For", exact=True)).to_have_value("a kindness")
    gm.get_by_role("button", name="Apply and end the session").click()
    expect(gm.locator("#awards")).to_contain_text("Ren gained a Favor from the Crane Clan")

    assert 15 < int(gm.evaluate("sessionStorage.clicks")) + picks <= 25
    assert [
        shown(sota, "honor"),
        shown(ren, "honor"),
        shown(mio, "honor"),
        shown(goro, "glory"),
    ] == ["4.0", "1.4", "3.5", "1.3"]
    assert {each.xp for each in (sota, ren, goro, mio)} == {4}
