"""Without a mouse, without sight, and from a home screen."""

import re
from io import BytesIO

from PIL import Image
from playwright.sync_api import expect

from tests.support.factories import PASSWORD

FOCUSED = """() => {
  const on = document.activeElement;
  const name = on.ariaLabel || on.labels?.[0]?.innerText || on.innerText || "";
  const box = on.getBoundingClientRect();
  const isMarked = getComputedStyle(on).outlineStyle !== "none" && box.width > 1;
  return [on === document.body ? "" : name.trim().split(/\\s+/).join(" "), isMarked];
}"""


def reach(page, name):
    """Tab to the control whose name starts so. The focus must be visible there."""
    for _ in range(300):
        page.keyboard.press("Tab")
        focused, is_marked = page.evaluate(FOCUSED)
        if re.match(name, focused):
            assert is_marked, name
            return
    raise AssertionError(f"Tab never reaches {name!r} on {page.url}")


def follow(page, name):
    reach(page, name)
    with page.expect_navigation():
        page.keyboard.press("Enter")


def write(page, name, text):
    reach(page, name)
    page.keyboard.type(text)


def test_an_evening_from_the_keyboard_alone(open_browser, committed_table):
    table = committed_table
    gm, yui = open_browser(table.gm, table.url), open_browser(table.spectator, table.url)
    aki = open_browser(url=table.campaign.invites.earliest("pk").get_absolute_url())
    for name, text in (("Your name", "Aki"), ("Username", "aki"), ("Password", PASSWORD)):
        write(aki, name, text)
    follow(aki, "Join the table")
    follow(aki, "Make a samurai")
    write(aki, "Name$", "Sōta")
    write(aki, "Kenjutsu", "3")
    follow(aki, "Enter the story")
    follow(gm, "Start a session")

    follow(aki, "Kenjutsu Agility")
    reach(aki, "Void Point")
    aki.keyboard.press("Space")
    expect(aki.locator("#dock")).to_contain_text("Roll 6k3")
    follow(aki, "Roll 6k3")
    told = f"Sōta rolled Kenjutsu/Agility: {aki.locator('.total').inner_text()} against TN"
    assert told in aki.title()
    expect(yui.get_by_role("status").first).to_contain_text(told)

    follow(gm, "End the session")
    write(gm, "XP", "4")
    write(gm, "Title", "The Ferry")
    follow(gm, "Apply and end the session")
    expect(gm.locator("h1")).to_have_text("The Ferry")
    follow(aki, "Table")
    expect(aki.locator(".receipt")).to_contain_text("4 XP")


def test_a_screen_reader_hears_ones_own_roll_in_a_scene(open_browser, committed_table):
    table = committed_table
    table.samurai()
    table.gm.at("scene-new", "request").presses("Go ahead", {"q-skill": "Kenjutsu", "q-tn": 17})
    ken = open_browser(table.player, table.gm.url, phone=True)
    follow(ken, "Roll Kenjutsu")
    follow(ken, "Roll ")
    expect(ken.get_by_role("status").first).to_contain_text(re.compile(r": \d+ against TN 17"))


def test_a_phone_is_given_what_it_needs_for_its_home_screen(open_browser, committed_table):
    phone = open_browser(committed_table.player, phone=True)
    read = phone.context.new_cdp_session(phone).send("Page.getAppManifest")
    app = read["manifest"]
    assert phone.request.get(read["url"]).headers["content-type"] == "application/manifest+json"
    assert (read["errors"], app["name"], app["display"]) == ([], "Daicho", "kStandalone")
    icons = [Image.open(BytesIO(phone.request.get(each["url"]).body())) for each in app["icons"]]
    assert [icon.size for icon in icons] == [(192, 192), (512, 512)]
    phone.goto(app["startUrl"])
    assert phone.url.endswith(committed_table.url)
