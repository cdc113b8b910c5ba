"""axe, with its best practices, on each kind of page: light on a phone and dark on a laptop."""

from urllib.parse import urlsplit

import pytest
from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve, reverse

from accounts.models import User
from daicho.demo import make_demo
from rules.registry import ruleset_ids
from tests.support.crawl import crawl
from tests.support.factories import UserFactory
from tests.support.routes import furnish, furnish_war, is_by_post, routes, url_of
from tests.support.table import Table
from tests.support.visitor import Visitor
from tests.support.war import War

RUN_AXE = """async () => {
  const runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  return violations.map((each) => [each.id, each.nodes[0].html.slice(0, 200)]);
}"""
LOOKS = ((360, "light"), (1280, "dark"))
# What a ruleset's own traits, tables and scenes give another shape.
SHAPED_BY_RULES = {
    *("table", "sheet", "sheet-print", "character-new", "character-guided", "xp", "emphases"),
    *("roll", "act", "reference", "house-rules", "additions", "addition", "debrief"),
    *("scene", "scene-new", "scene-move", "deeds", "deed"),
}


def kind_of(url):
    return resolve(urlsplit(url).path).url_name


def is_a_page(visitor):
    return visitor.tree.find("head/title") is not None


def faults_of(open_browser, visitor, urls):
    page = open_browser(visitor, "/healthz")
    page.add_init_script(Axe().axe_script)
    for url in urls:
        page.goto(url)
        for width, theme in LOOKS:
            page.emulate_media(color_scheme=theme)
            page.set_viewport_size({"width": width, "height": 800})
            # At its full height, so that a docked button covers nothing that scrolling would show.
            height = page.evaluate("document.body.scrollHeight")
            page.set_viewport_size({"width": width, "height": height})
            if page.evaluate("document.documentElement.scrollWidth") > width:
                yield url, width, "wider than the screen"
            yield from ((url, width, *violation) for violation in page.evaluate(RUN_AXE))
    page.close()


@pytest.mark.parametrize("rules", ruleset_ids())
def test_the_demos_pages_fit_and_pass_axe(open_browser, rules):
    demo, faults, seen = make_demo(rules), [], set()
    for account in (demo["players"][0], demo["gm"]):
        visitor = Visitor(User.objects.get(username=account["username"]))
        found = {kind_of(p.url): p.url for p in crawl(visitor, demo["url"], 1) if is_a_page(p)}
        assert len(found) > 20
        if rules != "earth":
            by_post = {pattern.name for pattern, _ in routes() if is_by_post(pattern)}
            found = {k: url for k, url in found.items() if k in SHAPED_BY_RULES | by_post}
        urls = [url for kind, url in found.items() if kind not in seen - {"table", "scene", "turn"}]
        faults += faults_of(open_browser, visitor, urls)
        seen |= set(found)
    assert faults == []


@pytest.mark.parametrize("by_post", [False, True])
def test_every_routes_page_in_a_young_campaign_fits_and_passes_axe(open_browser, by_post):
    table = War() if by_post else Table()
    values = (furnish_war if by_post else furnish)(table)
    User.objects.filter(pk=table.gm.member.user_id).update(is_owner=True)
    urls = [url_of(p, names, values) for p, names in routes() if is_by_post(p) == by_post]
    pages = {
        table.gm.url for url in urls if table.gm.opens(url).status == 200 and is_a_page(table.gm)
    }
    assert len(pages) > 20
    assert list(faults_of(open_browser, table.gm, sorted(pages))) == []


def test_the_pages_before_signing_in_and_the_refusals_pass_axe(open_browser):
    assert list(faults_of(open_browser, None, [reverse("setup")])) == []
    UserFactory(is_owner=True)
    table = Table()
    invite = table.campaign.invites.first().get_absolute_url()
    assert list(faults_of(open_browser, None, [reverse("login"), invite, "/nowhere/"])) == []
    assert list(faults_of(open_browser, table.player, [table.campaign.url("award")])) == []
