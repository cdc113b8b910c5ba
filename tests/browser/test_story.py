from playwright.sync_api import expect

from tests.support.factories import PASSWORD


def tap(page, name, role="link"):
    page.get_by_role(role, name=name).first.click()


def sign_up(page, name, button):
    page.get_by_label("Your name").fill(name)
    page.get_by_label("Username").fill(name)
    page.get_by_label("Password").fill(PASSWORD)
    tap(page, button, "button")


def test_a_gm_and_two_players_play_their_first_evening(open_browser):
    gm = open_browser()
    sign_up(gm, "Mika", "Create my account")
    gm.get_by_label("Name of the campaign").fill("Winter Court")
    tap(gm, "Begin the campaign", "button")
    tap(gm, "Get the link")
    tap(gm, "Make an invite link", "button")
    link = gm.get_by_label("The link", exact=True).input_value()
    tap(gm, "Table")

    ken, yui = open_browser(url=link, phone=True), open_browser(url=link)
    for player, name, samurai in ((ken, "Ken", "Sōta"), (yui, "Yui", "Ren")):
        sign_up(player, name, "Join the table")
        tap(player, "Make a samurai")
        player.get_by_label("Name", exact=True).fill(samurai)
        player.get_by_label("Honor").fill("3.8")
        tap(player, "Raise Agility", "button")
        for _ in range(3):
            tap(player, "Raise Kenjutsu", "button")
        tap(player, "Enter the story", "button")
    tap(yui, "Table")
    expect(gm.locator(".party h3")).to_have_text(["Ren", "Sōta"])
    tap(gm, "Start a session", "button")

    tap(ken, "Kenjutsu")
    ken.get_by_role("button", name="20", exact=True).click()
    expect(ken.locator("#dock")).to_contain_text("Roll 6k3 · 82%")
    ken.get_by_label("Void Point").check()
    # 0.9686, by icepool.
    expect(ken.locator("#dock")).to_contain_text("Roll 7k4 · 97%")
    tap(ken, "Roll 7k4", "button")
    expect(yui.locator("#feed .total")).to_have_text(ken.locator(".total").inner_text())
    expect(yui.get_by_role("img", name="1 of 2 points left")).to_be_visible()

    tap(gm, "End the session")
    tap(gm, "Pips", "button")
    pips = gm.get_by_role("region", name="Pips")
    pips.get_by_label("Sōta").check()
    pips.get_by_label("Pips, + or -").fill("3")
    pips.get_by_label("For", exact=True).fill("a kept promise")
    tap(gm, "Favor", "button")
    favor = gm.get_by_role("region", name="Favor")
    favor.get_by_label("Ren").check()
    favor.get_by_label("Owed by").select_option(label="Crane Clan")
    favor.get_by_label("For", exact=True).fill("quieting a rumor")
    gm.get_by_label("Title").fill("The Ferry")
    gm.get_by_label("Recap").fill("They crossed the river.")
    tap(gm, "Apply and end the session", "button")
    expect(gm.locator("h1")).to_have_text("The Ferry")

    tap(ken, "History")
    tap(ken, "The Ferry")
    for told in (
        "They crossed the river.",
        "Sōta gained 3 pips of Honor for a kept promise: 3.8 to 4.1.",
        "Ren gained a Favor from the Crane Clan for quieting a rumor.",
        "Sōta · Kenjutsu/Agility",
    ):
        expect(ken.locator("main")).to_contain_text(told)
