import pytest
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


@pytest.mark.parametrize(("half", "theme"), [(0, "light"), (1, "dark")])
def test_each_kind_of_page_fits_a_phone_and_passes_axe(open_browser, half, theme):
    demo = make_demo("earth")
    gm = Visitor(User.objects.get(username=demo["gm"]["username"]))
    found = {
        resolve(page.url.partition("?")[0]).url_name: page.url
        for page in crawl(gm, demo["url"], 1)
        if page.page.title
    }
    phone, faults = open_browser(gm, phone=True, color_scheme=theme), []
    for url in [demo["url"], *sorted(found.values())[half::2]]:
        phone.goto(url)
        # At its full height, so that the docked button covers nothing that scrolling would show.
        phone.set_viewport_size(
            {"width": 360, "height": phone.evaluate("document.body.scrollHeight")}
        )
        if phone.evaluate("document.documentElement.scrollWidth") > 360:
            faults.append((url, "wider than the phone"))
        violations = Axe().run(phone, options=WCAG).response["violations"]
        faults += [(url, each["id"], each["nodes"][0]["html"]) for each in violations]
    assert faults == []
