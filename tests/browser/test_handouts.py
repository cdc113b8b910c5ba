import pytest
from playwright.sync_api import expect

from campaigns.chronicle.undoing import undo
from tests.support.pictures import known_map
from tests.support.table import Table
from world.handouts.editing import save_handout, show_handout
from world.places.editing import save_place


def test_a_handout_opens_over_any_page_and_spares_what_is_typed(open_browser):
    table = Table()
    gm = table.gm.member
    summons = save_handout(None, name="Summons", text="Come at once.", by=gm)
    live = open_browser(table.other, table.url, phone=True)
    quiet = open_browser(table.player, table.campaign.url("note-new"), phone=True)
    quiet.get_by_label("Title").fill("Half a thou")
    show_handout(summons, by=gm)
    for page in (live, quiet):
        expect(page.locator("#held-up")).to_contain_text("Come at once.")
    quiet.get_by_role("button", name="Put away").click()
    expect(quiet.locator("#held-up aside")).to_have_count(0)
    expect(quiet.get_by_label("Title")).to_have_value("Half a thou")
    undo(table.last, by=gm)
    expect(live.locator("body")).not_to_contain_text("Summons")
    show_handout(summons, by=gm)
    expect(quiet.locator("#held-up")).to_contain_text("Come at once.")


@pytest.mark.parametrize("has_script", [True, False])
def test_a_pin_lands_where_the_map_is_clicked(open_browser, has_script):
    table = Table()
    gm = table.gm.member
    castle = save_place(None, name="Castle", by=gm)
    well = save_place(None, name="Well", parent=castle, by=gm)
    known_map(castle, by=gm)
    address = table.campaign.url("place-pins", castle.pk)
    page = open_browser(table.gm, address, java_script_enabled=has_script)
    page.locator("[type=image]").click(position={"x": 750, "y": 100})
    expect(page.locator("#pins")).to_contain_text("Well")
    assert well.pins.values_list("across", "down").get() == pytest.approx((750, 200), abs=2)
