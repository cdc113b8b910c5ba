"""Walks every route as each kind of visitor."""

import re

import pytest
from django.db import transaction
from django.urls import URLResolver, get_resolver, reverse

from characters.abilities.editing import save_ability
from characters.favors.ledger import grant
from characters.notes.editing import save_note
from characters.pips.held import hold_pips
from characters.review.models import PendingChange
from characters.sheet.editing import edit_field
from play.awards.models import Receipt
from play.awards.tray import jot_deed
from play.post.diplomacy.challenges import issue_challenge
from play.post.diplomacy.petitions import open_petition
from play.post.turns.publishing import publish
from play.post.turns.schedule import close_turn, open_turn
from play.post.world.forces import save_item, save_unit
from play.rolling.contests import open_contest
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene
from rules.rolling.rolls import Attempt
from tests.support.factories import UserFactory
from tests.support.table import Table
from tests.support.visitor import Visitor
from tests.support.war import War

# Who is let in, for each audience that a route can declare.
ADMITS = {
    "anyone": {"signed out", "stranger", "site owner", "spectator", "other", "player", "gm"},
    "signed in": {"stranger", "site owner", "spectator", "other", "player", "gm"},
    "site owner": {"site owner"},
    "members": {"spectator", "other", "player", "gm"},
    "players": {"other", "player", "gm"},
    "its player": {"player", "gm"},
    "gm": {"gm"},
    # No cookie opens the API. tests/daicho/api walks it with tokens.
    "token": set(),
}
EXCEPTIONS = {
    # The furnished character has no portrait, and the furnished token resets no password.
    **{(name, method): {404} for name in ("portrait", "reset") for method in ("get", "post")},
    # The furnished character is no NPC.
    **{
        (f"npc-{page}", method): {404}
        for page in ("edit", "block", "sheet")
        for method in ("get", "post")
    },
    # Everyone reads these pages, but not everyone may send their forms.
    ("house-rules", "post"): {403},
    ("xp", "post"): {403},
    ("petition-withdraw", "post"): {403},
    # A receipt is found only by its own player.
    ("receipt-read", "post"): {404},
}


def routes(patterns=None, prefix=""):
    for pattern in patterns or get_resolver().url_patterns:
        if isinstance(pattern, URLResolver):
            yield from routes(pattern.url_patterns, prefix + str(pattern.pattern))
        else:
            yield pattern, re.findall(r"<\w+:(\w+)>", prefix + str(pattern.pattern))


def is_by_post(pattern):
    return pattern.callback.__module__.startswith("play.post.")


def furnish(table):
    """Something for each parameter of a route to name, all of it the player's."""
    gm, sota = table.gm.member, table.samurai(skills={"Kenjutsu": 1})
    ren = table.samurai("Ren", table.other)
    session = table.start()
    rolled = make_roll(sota, Attempt("agility", "Kenjutsu"), by=table.player.member)
    table.house(approval=True)
    asked = edit_field(sota, "traits.agility", value=3, by=table.player.member)
    return {
        "slug": table.campaign.slug,
        "character_id": sota.pk,
        "session_id": session.pk,
        "number": rolled.number,
        "roll_id": rolled.rolls.get().pk,
        "contest_id": open_contest(ren, Attempt("agility"), rivals=[sota], by=gm).contest.pk,
        "obligation_id": grant(
            sota, kind="favor", faction=table.faction("Crane"), reason="x", by=gm
        ).pk,
        "faction_id": table.faction("Crane").pk,
        "invite_id": table.campaign.invites.first().pk,
        "token": table.campaign.invites.first().token,
        "seat": table.player.member.seat,
        "user_id": table.player.member.user_id,
        "scale_key": "honor",
        "scene_id": open_scene("court", roles={"present": [sota, ren]}, by=gm).pk,
        "kind_key": "duel",
        "move_key": "stale",
        "key": save_ability(sota, name="Fan", kind="Item", by=gm).data["key"],
        "note_id": save_note(None, title="Mine", text="", by=table.player.member).pk,
        "jot_id": jot_deed(sota, words="x", by=gm).pk,
        "held_id": hold_pips(sota, scale="glory", pips=1, reason="x", by=gm).pk,
        "change_id": PendingChange.objects.get(asked_in=asked).pk,
        "receipt_id": Receipt.objects.create(member=table.player.member, entry=rolled).pk,
    }


def furnish_war(war):
    """As `furnish`. Which `thing` a route names goes by the first word of the route's name."""
    gm, ken = war.gm.member, war.player.member
    own, rival = (
        war.enlist(n, c, war.capital) for n, c in (("Aki", war.crane), ("Ren", war.scorpion))
    )
    for step in (open_turn, close_turn, publish, open_turn):
        step(by=gm)
    issue_challenge(kind="duel", challenger=rival, challenged=own, by=gm)
    things = {
        "agent": own,
        "border": max(war.world.borders),
        "challenge": max(war.world.challenges),
        "clan": war.crane,
        "item": save_item(holder=own, name="Fan", by=gm).id,
        "province": war.doji,
        "unit": save_unit(clan=war.crane, province=war.doji, name="Spears", by=gm).id,
    }
    return things | {
        "slug": war.campaign.slug,
        "character_id": war.samurai().pk,
        "number": open_petition(title="More tea", by=ken).opened_in.number,
        "slot": f"character-{own}",
        "turn_number": 1,
    }


def attempt(visitor, method, url):
    """The status of a request, with whatever it wrote taken back."""
    visitor.client.handler.enforce_csrf_checks = False
    with transaction.atomic():
        response = getattr(visitor.client, method)(url)
        transaction.set_rollback(True)
    return (
        "sign in"
        if "/accounts/login/?next=" in response.get("Location", "")
        else response.status_code
    )


def test_every_route_declares_its_audience():
    assert [
        p.name for p, _ in routes() if getattr(p.callback, "audience", None) not in ADMITS
    ] == []


@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.parametrize("by_post", [False, True])
def test_every_route_admits_its_audience_and_nobody_else(db, by_post, method):
    table = War() if by_post else Table()
    values = (furnish_war if by_post else furnish)(table)
    visitors = {
        name: getattr(table, name) for name in ("stranger", "spectator", "other", "player", "gm")
    }
    visitors |= {"signed out": Visitor(), "site owner": Visitor(UserFactory(is_owner=True))}
    wrong = []
    for pattern, parameters in routes():
        if pattern.name in ("logout", "home") or is_by_post(pattern) != by_post:
            continue
        values["thing"] = values.get(pattern.name.partition("-")[0])
        url = reverse(pattern.name, kwargs={name: values[name] for name in parameters})
        for name, visitor in visitors.items():
            if name == "other" and pattern.name in ("order", "challenge-answer", "item-give"):
                expected = {403, 404}
            elif name in ADMITS[pattern.callback.audience]:
                expected = {200, 204, 302, 405, 422} | EXCEPTIONS.get((pattern.name, method), set())
            elif pattern.callback.audience == "token":
                expected = {401, 404}
            elif name == "signed out":
                expected = {"sign in"}
            elif "slug" in parameters and name in ("stranger", "site owner"):
                expected = {404}
            else:
                expected = {403, 405} if method == "get" and pattern.name == "roll-keep" else {403}
            if (status := attempt(visitor, method, url)) not in expected:
                wrong.append((pattern.name, name, status))
    assert wrong == []


def test_an_id_from_another_campaign_is_not_found(table):
    ours, theirs = furnish(table), furnish(Table())
    for pattern, parameters in routes():
        if is_by_post(pattern):
            # These are no pages of a campaign that is played at a table.
            url = reverse(pattern.name, kwargs={name: ours.get(name, 1) for name in parameters})
            assert (pattern.name, attempt(table.gm, "get", url)) == (pattern.name, 404)
            continue
        for foreign in (
            name for name in parameters if name.endswith("_id") and "slug" in parameters
        ):
            url = reverse(
                pattern.name,
                kwargs={name: ours[name] for name in parameters} | {foreign: theirs[foreign]},
            )
            assert (pattern.name, attempt(table.gm, "post", url)) == (pattern.name, 404)
