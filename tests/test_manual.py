import re

from tests.support.processes import ROOT

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").rglob("*.md")]


def links_in(page):
    for path, anchor in re.findall(r"\]\(([^):#]*)#?([^):]*)\)", page.read_text(encoding="utf-8")):
        yield (page.parent / path).resolve() if path else page, anchor


def anchors_in(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", each).lower().replace(" ", "-") for each in headings}


def test_every_link_in_the_manual_leads_somewhere():
    broken = [
        (page.name, target.name, anchor)
        for page in PAGES
        for target, anchor in links_in(page)
        if not target.exists() or (anchor and anchor not in anchors_in(target))
    ]
    assert broken == []


def test_every_page_and_picture_is_linked_to():
    linked = {target for page in PAGES for target, _ in links_in(page)}
    assert {*PAGES, *(ROOT / "docs/pictures").iterdir()} - linked == {ROOT / "README.md"}
