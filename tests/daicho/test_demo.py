import pytest
from django.db import transaction

from accounts.models import User
from campaigns.chronicle.models import Entry
from characters.models import Character
from daicho.demo import make_demo
from daicho.verifying import mismatches
from tests.support.crawl import crawl
from tests.support.visitor import Visitor


@pytest.fixture(scope="module")
def played_once(django_db_setup, django_db_blocker):
    """Each test's own transaction nests in this one, so none sees what another wrote."""
    with django_db_blocker.unblock(), transaction.atomic():
        yield make_demo("earth")
        transaction.set_rollback(True)


@pytest.fixture
def demo(played_once, db):
    return played_once


def signed_in(account):
    return Visitor().opens("/accounts/login/").presses("Sign in", account)


SECRETS = {
    "a roll": "the Kageyuri watcher",
    "Blackmail": "takes Kageyuri silver",
    "another player's notes": "names the Kageyuri",
    "a faction": "the faction The Kageyuri",
    "a debt to it": "a debt to The Kageyuri",
    "an NPC": "Kageyuri's Gardener",
    "an NPC's notes": "Afraid of the Kageyuri",
    "an NPC's tag": "paid by the kageyuri",
    "the GM's note": "Kageyuri's plan",
    "a note for a chosen player": "speak of the Kageyuri",
    "an award": "rumor that the Kageyuri began",
    "a held award": "burned a Kageyuri cache",
    "hidden Honor": "shielding the Kageyuri",
    "a hidden combatant": "Kageyuri archers",
    "a prepared scene": "The Kageyuri strike back",
    "a jot": "the Kageyuri mark",
    "another player's disadvantage": "Raised by the Kageyuri",
    "his own unknown disadvantage": "Marked by the Kageyuri",
}


def test_the_first_player_never_meets_the_conspiracy(demo):
    player = signed_in(demo["players"][0])
    also = [
        f"{demo['url']}{path}"
        for path in ("search/?q=kage", "search/?q=e", "notes/names/", "news/")
    ]
    for page in crawl(player, demo["url"], also=also):
        assert page.status in (200, 204), page.url
        assert "kageyuri" not in page.html.lower(), page.url
        if 'hx-target="#content"' in page.html:
            partial = player.client.get(page.url, headers={"HX-Request": "true"})
            assert b"kageyuri" not in partial.content.lower(), page.url


def test_the_gm_meets_it_in_each_kind_of_secret(demo):
    gm = signed_in(demo["gm"])
    sheets = [each.get_absolute_url() for each in Character.objects.all()]
    read = " ".join(map(gm.reads, [f"{demo['url']}search/?q=kage", *sheets]))
    gm.opens(f"{demo['url']}search/?q=kage")
    while "Older →" in gm.text:
        read += gm.follows("Older").text
    assert [kind for kind, words in SECRETS.items() if words not in read] == []


def test_the_demo_balances_owns_nothing_and_shuts_out_the_outsider(demo):
    assert list(mismatches()) == []
    assert not User.objects.filter(is_owner=True).exists()
    assert signed_in(demo["outsider"]).opens(demo["url"]).status == 404


def test_a_second_longer_demo_has_new_sign_ins_and_about_a_hundred_entries_a_session(demo):
    short = Entry.objects.count()
    longer = make_demo("earth", sessions=5)
    assert longer["gm"]["username"] != demo["gm"]["username"]
    assert longer["gm"]["password"] != demo["gm"]["password"]
    assert 180 <= Entry.objects.count() - 2 * short <= 220
