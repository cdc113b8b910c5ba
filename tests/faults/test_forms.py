"""Every form and page of every ruleset, given what no careful person would type."""

import inspect
import re
from functools import cache

from django.db import connection

from accounts.models import User
from campaigns.models import Campaign
from characters.notes.editing import save_note
from rules.registry import ruleset_ids
from tests.support.bad_input import (
    FOREIGN_ID,
    FOREIGN_NAME,
    MARKUP,
    SIGNING_OUT,
    Walk,
    forms_on,
    kind_of_page,
    taken_back,
)
from tests.support.demos import count_ids_from, load_demo
from tests.support.processes import ROOT
from tests.support.routes import routes
from tests.support.table import Table
from tests.support.visitor import Visitor

# No page of a demo shows these at first, or they sign the visitor out. A new route must be reached.
MAY_BE_MISSED = {
    "ability-switch",
    "act",
    "addition",
    "approve",
    "character-guided",
    "draft",
    "draft-line",
    "emphases",
    "enlist",
    "enlist-everyone",
    "item-give",
    "join",
    "logout",
    "npc-block",
    "npc-edit",
    "npc-sheet",
    "password",
    "reset",
    "roll-again",
    "roll-keep",
    "roll-overrule",
    "scene-forecast",
    "scene-overrule",
    "scene-start",
    "session-start",
    "session-start-new",
    "setup",
    "token-revoke",
    "view-as-myself",
    "world-start",
}


@cache
def query_names():
    """Whatever a view reads from a query string, whether or not a link sends it."""
    packages = ("accounts", "campaigns", "characters", "daicho", "exchange", "pages", "play")
    source = "".join(file.read_text() for each in packages for file in (ROOT / each).rglob("*.py"))
    return sorted(set(re.findall(r'GET(?:\.get\w*\(|\[)"([\w-]+)"', source)))


def found_another_campaign():
    # Postgres alters no table whose deferred checks are still to be made.
    connection.check_constraints()
    count_ids_from(FOREIGN_ID - 1)
    other = Table()
    other.samurai(FOREIGN_NAME)
    other.start()
    save_note(None, title=FOREIGN_NAME, text="", by=other.gm.member)
    other.campaign.factions.filter(pk=FOREIGN_ID).update(name=FOREIGN_NAME)
    Campaign.objects.filter(pk=FOREIGN_ID).update(name=FOREIGN_NAME)
    connection.check_constraints()
    count_ids_from(FOREIGN_ID + 1000)


def seated(demo):
    User.objects.filter(username=demo["gm"]["username"]).update(is_owner=True)
    accounts = (demo["gm"], demo["players"][0])
    return [Visitor(User.objects.get(username=each["username"])) for each in accounts]


def takes_a_post(pattern):
    source = inspect.getsource(inspect.unwrap(pattern.callback))
    return bool(re.search(r"POST|posted\(|form_page|\.submit\(", source))


def try_everything(walk, visitor, *starts):
    """Returns the forms that write what is typed."""
    pages = [(page.url, list(forms_on(page))) for page in walk.pages(visitor, *starts)]
    for url, forms in pages:
        walk.ask_oddly(visitor, url, query_names())
        for form in forms:
            walk.abuse(visitor, form)
    return {f.kind: f for _, forms in pages for f in forms if f.method == "post" and f.texts}


def save_markup(walk, gm, url, forms):
    for form in forms:
        # The campaign is by now named what that form asks to have typed.
        if form.route not in (*SIGNING_OUT, "campaign-delete"):
            walk.send(gm, walk.filled(gm, form))
    row = "\t".join([f"{MARKUP[1:]} 2"] * 6)
    gm.opens(f"{url}import/")
    gm.presses("Preview", cells=f"Name\tClan\tSkills\tAdvantages\tNotes\tHorse\n{row}")
    assert "<u id=typed" not in gm.html
    assert "Brought in" in gm.presses("Bring").text or "Updated" in gm.text


def test_bad_input_gets_a_message_and_saved_markup_stays_text(db):
    """One walk, so that a form which the rulesets share is tried once."""
    walk, showing = Walk(), set()
    for rules in ruleset_ids():
        with taken_back():
            demo = load_demo(rules)
            found_another_campaign()
            (gm, player), url = seated(demo), demo["url"]
            writing = try_everything(walk, gm, url, "/")
            try_everything(walk, player, url)
            save_markup(walk, gm, url, writing.values())
            for visitor in (gm, player):
                pages = walk.pages(visitor, url, "/")
                showing |= {kind_of_page(p.url)[0] for p in pages if "u id=typed" in p.html}
    assert walk.faults == []
    assert {"sheet", "timeline"} <= showing
    assert {each.name for each, _ in routes() if takes_a_post(each)} - walk.posted <= MAY_BE_MISSED
