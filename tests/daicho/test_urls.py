"""Walks every route as each kind of visitor."""

import pytest
from django.db import transaction
from django.urls import reverse

from tests.support.factories import UserFactory
from tests.support.routes import furnish, furnish_war, is_by_post, needs_a_catalogue, routes, url_of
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
FOR_ONE_CLAN = ("order", "challenge-answer", "item-give", "captive-release")
EXCEPTIONS = {
    # The furnished character has no portrait, and the furnished token resets no password.
    **{(name, method): {404} for name in ("portrait", "reset") for method in ("get", "post")},
    # No backup has the furnished name.
    ("backup-download", "get"): {404},
    # The furnished character is no NPC.
    **{
        (f"npc-{page}", method): {404}
        for page in ("edit", "block", "sheet", "reveal", "copy", "attack", "attack-new")
        for method in ("get", "post")
    },
    ("person-reveal", "post"): {404},
    **{("person-note", method): {404} for method in ("get", "post")},
    # Everyone reads these pages, but not everyone may send their forms.
    ("house-rules", "post"): {403},
    ("library-entry", "post"): {403},
    ("petition-withdraw", "post"): {403},
    ("contest-withdraw", "post"): {403},
    # A spectator has not read the furnished letter.
    **{("letter", method): {404} for method in ("get", "post")},
    # A receipt is found only by its own player.
    ("receipt-read", "post"): {404},
    # No picture has the furnished digest.
    **{("note-picture", method): {404} for method in ("get", "post")},
    # The furnished entry is no import.
    **{("import-undo", method): {404} for method in ("get", "post")},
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


@pytest.mark.slow
@pytest.mark.parametrize("method", ["get", "post"])
@pytest.mark.parametrize("ruleset", ["earth", "fourth", "clans"])
def test_every_route_admits_its_audience_and_nobody_else(db, ruleset, method):
    by_post = ruleset == "clans"
    table = War() if by_post else Table(ruleset)
    values = (furnish_war if by_post else furnish)(table)
    visitors = {
        name: getattr(table, name) for name in ("stranger", "spectator", "other", "player", "gm")
    }
    visitors |= {"signed out": Visitor(), "site owner": Visitor(UserFactory(is_owner=True))}
    wrong = []
    for pattern, parameters in routes():
        if pattern.name in ("logout", "home") or is_by_post(pattern) != by_post:
            continue
        if needs_a_catalogue(pattern) != (ruleset == "fourth"):
            continue
        url = url_of(pattern, parameters, values)
        for name, visitor in visitors.items():
            if name == "other" and pattern.name in FOR_ONE_CLAN:
                # Orders that are sent for a clan that one no longer leads are refused in words.
                is_late = (pattern.name, method) == ("order", "post")
                expected = {302} if is_late else {403, 404}
            elif (pattern.name, name) == ("clue", "spectator"):
                # He plays nobody, and so has learned no clue.
                expected = {404}
            elif name in ADMITS[pattern.callback.audience]:
                expected = {200, 204, 302, 405, 422} | EXCEPTIONS.get((pattern.name, method), set())
            elif pattern.callback.audience == "token":
                expected = {401, 404}
            elif name == "signed out":
                expected = {"sign in"}
            elif "slug" in parameters and name in ("stranger", "site owner"):
                expected = {404}
            else:
                only_posts = pattern.name in ("roll-keep", "court-press")
                expected = {403, 405} if method == "get" and only_posts else {403}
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
