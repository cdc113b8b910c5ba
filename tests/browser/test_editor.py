import pytest
from playwright.sync_api import expect

from tests.support.table import Table


@pytest.fixture
def table(transactional_db):
    return Table("fourth")


def editor(open_browser, table, **options):
    sota = table.samurai(skills={"Kenjutsu": 2}, agility=3)
    page = open_browser(table.player, table.campaign.url("ability-new", sota.pk), True, **options)
    page.get_by_label("Name", exact=True).fill("Moon")
    page.get_by_role("button", name="Changes a roll").click()
    return page


def on_kenjutsu(page):
    page.get_by_text("Only on some rolls").click()
    page.get_by_role("button", name="Skill", exact=True).click()
    page.get_by_label("Kenjutsu").check()


def test_the_sentence_and_a_formulas_fault_follow_the_typing(open_browser, table):
    page = editor(open_browser, table)
    rolled = page.get_by_label("Rolled dice")
    rolled.fill("Agilty")
    expect(page.get_by_role("alert").filter(has_text="Did you mean Agility?")).to_be_visible()
    expect(rolled).to_be_focused()
    rolled.fill("1")
    on_kenjutsu(page)
    expect(page.locator("#sentence")).to_contain_text("+1k0 on Kenjutsu")
    assert page.evaluate("document.documentElement.scrollWidth") == 360
    page.context.set_offline(True)
    page.get_by_role("button", name="Add it").click()
    expect(page.locator("#unsent")).to_contain_text("No connection")
    page.context.set_offline(False)
    page.get_by_role("button", name="Add it").click()
    expect(page.locator(".skill .pool")).to_have_text("6k3")


def test_it_works_without_a_script(open_browser, table):
    page = editor(open_browser, table, java_script_enabled=False)
    page.get_by_label("Rolled dice").fill("1")
    on_kenjutsu(page)
    page.get_by_label("Rolled dice").press("Enter")
    expect(page.locator("#sentence")).to_contain_text("+1k0 on Kenjutsu")
    page.get_by_role("button", name="Add it").click()
    expect(page.locator(".skill .pool")).to_have_text("6k3")
