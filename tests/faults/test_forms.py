"""Every form and page of every ruleset, given what no careful person would type."""

import inspect
import re
from dataclasses import replace
from functools import cache

from django.db import connection
from django.urls import reverse

from accounts.models import User
from accounts.tokens import make_token
from campaigns.audiences import EVERYONE
from campaigns.models import Campaign
from characters.catalogue.correcting import correct
from characters.library.editing import save_original
from characters.library.giving import give
from characters.notes.editing import save_note
from exchange.discord.connecting import connect
from play.lasting.changing import put_in_force
from play.petitions.editing import put_petition
from play.petitions.swaying import roll_to_sway
from play.rolling.rolls import make_roll
from rules.effects.lasting import Lasting
from rules.effects.vocabulary import RaiseOption
from rules.registry import ruleset_ids
from rules.rolling.rolls import Attempt
from tests.support.abilities import save_plain_ability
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
from tests.support.routes import furnish, furnish_war, is_by_post, routes, url_of
from tests.support.rules.powers import BALM, spell
from tests.support.scenes import gives
from tests.support.table import Table
from tests.support.visitor import Visitor
from tests.support.war import War
from war.turns.schedule import close_turn
from world.handouts.editing import save_handout

# No page of a demo leads to these at first, so they have a test of their own.
RARE = {
    *(
        "ability-detach",
        "ability-switch",
        "act",
        "addition",
        "approve",
        "backup-restore",
        "captive-release",
        "character-guided",
        "draft",
        "draft-line",
    ),
    *("emphases", "enlist", "enlist-everyone", "item-give", "join", "npc-block", "npc-edit"),
    *("npc-reveal", "npc-sheet", "reset", "roll-again", "roll-keep", "roll-overrule"),
    *("scene-overrule", "scene-start", "session-start", "session-start-new", "setup"),
    *("answers-read", "character-delete", "note-restore", "request-withdraw", "session-delete"),
    *("token-revoke", "view-as-myself", "world-start", "party-join"),
    "discord-test",
    "discord-disconnect",
    *("lasting-add", "lasting-end", "use_power"),
    *("contest-withdraw", "entry-redo", "npc-attack", "npc-attack-new"),
    *("court-allow", "court-backer", "court-backer-remove", "granted-switch", "handout-held-up"),
    *("person-note", "place-pins", "place-pin-change"),
}


@cache
def query_names():
    """Whatever a view reads from a query string, whether or not a link sends it."""
    packages = [
        "accounts",
        "campaigns",
        "characters",
        "daicho",
        "exchange",
        "pages",
        "play",
        "war",
        "world",
    ]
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
    assert re.search("1 character (brought in|updated)", gm.presses("Bring").text)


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
    assert not walk.faults, "\n".join(walk.faults)
    assert {"sheet", "timeline"} <= showing
    missed = {each.name for each, _ in routes() if takes_a_post(each)} - walk.posted
    # The forecast's form is submitted in the address, and writes nothing.
    assert missed <= {*RARE, *SIGNING_OUT, "scene-forecast"}


def rare_moments():
    """Each is a visitor and where he starts, in a database that is taken back afterwards."""
    yield Visitor(), [reverse("setup")]
    for rules in ruleset_ids():
        with taken_back():
            demo = load_demo(rules)
            (gm, player), campaign = seated(demo), Campaign.objects.get()
            rolls = campaign.entries.filter(kind="roll").order_by("-number")[:12]
            things = [*rolls, *campaign.scenes.all(), *campaign.characters.all()]
            for visitor in (gm, player):
                yield visitor, [each.get_absolute_url() for each in things]
            if campaign.rules.is_played_by_post:
                close_turn(by=campaign.members.get(seat=1))
                yield gm, [campaign.url("draft")]
    for make, fill in ((Table, furnish), (War, furnish_war)):
        table = make()
        values = fill(table)
        if make is War:
            table.enlist("Yori", table.crane, table.capital)
        own = [each for each in routes() if is_by_post(each[0]) == (make is War)]
        yield table.gm, [url_of(*each, values) for each in own if each[0].name != "api"]

    table = Table("third")
    sota = table.samurai(skills={"Athletics": 1})
    save_plain_ability(sota, name="Fan", kind="Item", when="toggled", rolled=1, by=table.gm.member)
    failed = table.player.rolls(sota, "Athletics", dice="1 1 1").url
    yield table.gm, [table.url, sota.get_absolute_url(), failed]
    gm = table.gm.member
    give(save_original(None, name="Bow", kind="Item", by=gm), characters=[sota], by=gm)
    yield table.gm, [table.gm.at("sheet", sota.pk).follows("Bow").url]

    table = Table("fourth")
    gm, sota = table.gm.member, table.samurai()
    table.gm.at("session-plan").presses("Plan it", title="Next week")
    make_roll(sota, Attempt("agility", tn=100), by=gm)
    make_token(gm.user, name="A script")
    User.objects.filter(pk=gm.user_id).update(is_owner=True)
    yield table.gm, [table.url, table.last.get_absolute_url(), reverse("tokens")]
    yield (
        table.gm,
        [table.campaign.url(name) for name in ("sessions", "character-new", "additions")],
    )
    yield Visitor(), [table.campaign.invites.first().get_absolute_url()]
    link = table.gm.sends(reverse("reset-link", args=[sota.owner.user_id]), {}).html
    yield Visitor(), re.findall(r"/accounts/\d+/reset/[\w-]+/", link)[:1]
    table.gm.sends(table.campaign.url("view-as", table.player.member.seat), {})
    yield table.gm, [table.url]
    table = Table()
    table.house(approval=True)
    sota, ken = table.samurai(), table.player
    ken.edits(sota, "Agility", 3).edits(sota, "Stamina", 3)
    table.gm.at("sheet-changes").presses("Decline")
    ken.at("note-new").presses("Save", title="Clues").presses("Put it away")
    yield ken, [ken.url, sota.get_absolute_url()]
    yield table.gm, [table.gm.at("session-plan").presses("Plan it").url]
    table = Table()
    sota, ren = table.samurai(), table.samurai("Ren", table.other)
    yield table.player, [table.player.rolls(sota, "Kenjutsu", rivals=[ren]).url]
    opened = table.last
    yield table.gm, [table.gm.undoes(opened).at("entry", opened.number).url]
    table = Table("fourth")
    sota = table.samurai()
    gives(table, sota, spell(replace(BALM, raises=(RaiseOption("targets"), RaiseOption("total")))))
    put_in_force(sota, Lasting("soaked", "Soaked"), by=table.gm.member)
    yield table.gm, [sota.get_absolute_url()]
    yield from moments_at_court()
    young = Table("clans")
    young.samurai()
    yield young.gm, [young.url, young.campaign.url("world")]


def moments_at_court():
    table = Table("fourth")
    gm, sota, judge = table.gm.member, table.samurai(skills={"Kenjutsu": 3}), table.npc()
    asked = {"sort": "asked", "words": "with his back to a wall"}
    effects = [{"sort": "figure", "figure": "armor_tn", "amount": "5", "when": [asked]}]
    correct("masteries-kenjutsu-3", effects=effects, by=gm)
    save_handout(None, name="Summons", text="Come.", audience=EVERYONE, by=gm)
    yield table.player, [sota.get_absolute_url(), judge.get_absolute_url()]
    table.start()
    parts = {"backers": [sota], "people": [judge], "audience": EVERYONE}
    petition = put_petition(name="Whose?", sides=["Ours", "Theirs"], by=gm, **parts)
    listener = petition.listeners.get()
    roll_to_sway(listener, petition.backers.get(), Attempt("awareness"), by=table.player.member)
    connect(
        webhook=f"https://discord.com/api/webhooks/{10**18}/{'t' * 68}", topics=[], site="", by=gm
    )
    yield table.gm, [listener.get_absolute_url(), table.campaign.url("discord")]


def test_the_forms_of_rare_moments_take_bad_input_too(db):
    walk = Walk(only=RARE)
    for visitor, starts in rare_moments():
        for form in [form for page in walk.pages(visitor, *starts) for form in forms_on(page)]:
            walk.abuse(visitor, form)
    assert not walk.faults, "\n".join(walk.faults)
    assert RARE - walk.posted == set()
