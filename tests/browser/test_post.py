from playwright.sync_api import expect

from play.post import board
from play.post.world.clans import seat_players
from tests.support.war import War


def link(page, name):
    page.get_by_role("link", name=name).first.click()


def press(page, name):
    page.get_by_role("button", name=name).first.click()


def order(page, war, who, action, **chosen):
    page.goto(war.campaign.url("orders"))
    link(page, f": {who}")
    link(page, action)
    for label, option in chosen.items():
        page.get_by_label(label).first.select_option(label=option)
    press(page, "Give the order")


def overrule(gm, title, label, total):
    link(gm, f"Overrule : {title}")
    gm.get_by_label(label, exact=True).fill(str(total))
    press(gm, "Work it out again")


def test_a_gm_and_three_clans_play_two_turns(open_browser):
    war = War()
    third = war.seat("Sen")
    seat_players({war.lion: third.member.seat}, by=war.gm.member)
    for name, clan in (("Hanae", war.crane), ("Isamu", war.crane), ("Ren", war.scorpion)):
        war.enlist(name, clan, war.capital)
    gohei = war.enlist("Gohei", war.lion, war.doji)
    gm = open_browser(war.gm, war.url)
    crane, scorpion, lion = (
        open_browser(seat, war.url, phone=True) for seat in (war.player, war.other, third)
    )

    link(gm, "Open the first turn")
    press(gm, "Open the turn")
    expect(crane.get_by_role("link", name="Give 2 orders")).to_be_visible()
    order(crane, war, "Hanae", "Attend court", gift="8 Koku, for +4")
    order(scorpion, war, "Ren", "Assassinate", Whom="Isamu (Crane)")
    order(lion, war, "Gohei", "Move or wait", move="Go to Capital")
    expect(gm.locator("#missing")).to_contain_text("1 order missing")
    press(gm, "Resolve Turn 1")
    overrule(gm, "Ren · Assassinate", "Total of Ren's Fire", 900)
    overrule(gm, "Ren · Assassinate", "Total of Isamu's Earth", 10)
    press(gm, "Publish Turn 1")
    link(gm, "Open the next turn")
    press(gm, "Open the turn")

    crane.goto(war.url)
    link(crane, "Report of Turn 1")
    expect(crane.locator("#gazette")).to_contain_text("Isamu was wounded, but lives")
    expect(crane.locator("#reports")).to_contain_text("Hanae won the Imperial Favor")
    expect(crane.locator("main")).not_to_contain_text("Ren")
    order(crane, war, "Isamu", "Investigate an assassination")
    lion.goto(war.campaign.url("challenge-duel"))
    lion.locator("[name=challenged]").select_option(label="Ren (Scorpion)")
    press(lion, "challenge")
    scorpion.goto(war.url)
    link(scorpion, "Answer")
    scorpion.get_by_label("Accept").first.check()
    press(scorpion, "answer")
    expect(scorpion.locator("main")).to_contain_text("ccepted")

    press(gm, "Resolve Turn 2")
    overrule(gm, "Isamu · Investigate", "Total of Isamu's Water", 900)
    overrule(gm, "Gohei challenged", "Total of Ren's Fire", 900)
    overrule(gm, "Gohei challenged", "Total of Gohei's Earth", 19)
    press(gm, "Publish Turn 2")
    expect(gm.locator("#gazette")).to_contain_text("at the door of Ren of the Scorpion")
    # Ren began at 2, won a duel (+1) and was exposed (-3). Gohei missed TN 20 by one.
    sheets = {each.name: each for each in board.pieces(war.campaign).values()}
    assert (sheets["Ren"].pips["honor"], war.world.agents[gohei].is_alive) == (0, False)
