from axe_playwright_python.sync_playwright import Axe
from django.urls import resolve

from accounts.models import User
from daicho.demo import make_demo
from tests.support.crawl import crawl
from tests.support.visitor import Visitor

WCAG = {
    "runOnly": ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"],
    "resultTypes": ["violations"],
}


RUN_AXE = """async (options) => {
  const { violations } = await axe.run(options);
  return violations.map((each) => [each.id, each.nodes[0].html]);
}"""


def faults_of(phone, url):
    phone.goto(url)
    # At its full height, so that the docked button covers nothing that scrolling would show.
    phone.set_viewport_size({"width": 360, "height": phone.evaluate("document.body.scrollHeight")})
    if phone.evaluate("document.documentElement.scrollWidth") > 360:
        yield url, "wider than the phone"
    yield from ((url, *violation) for violation in phone.evaluate(RUN_AXE, WCAG))


def test_each_kind_of_page_fits_a_phone_and_passes_axe(open_browser):
    demo = make_demo("earth")
    gm = Visitor(User.objects.get(username=demo["gm"]["username"]))
    found = {
        resolve(page.url.partition("?")[0]).url_name: page.url
        for page in crawl(gm, demo["url"], 1)
        if page.tree.find("head/title") is not None
    }
    assert len(found) > 30
    phone, faults = open_browser(gm, phone=True), []
    phone.add_init_script(Axe().axe_script)
    for half, theme in enumerate(("light", "dark")):
        phone.emulate_media(color_scheme=theme)
        for url in [demo["url"], *sorted(found.values())[half::2]]:
            faults += faults_of(phone, url)
    assert faults == []
