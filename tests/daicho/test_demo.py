import pytest
from django.db import transaction

from accounts.models import User
from campaigns.chronicle.models import Entry
from daicho.demo import make_demo
from daicho.verifying import mismatches
from tests.support.crawl import crawl
from tests.support.visitor import Visitor, form_data

NASTY = ["", "-1", "9" * 30, "x" * 700, "a\0b", "１２", "NaN", "<b id=typed>x</b>"]


@pytest.fixture
def demo(db):
    return make_demo("earth")


def signed_in(account):
    return Visitor().opens("/accounts/login/").presses("Sign in", account)


def test_the_first_player_never_meets_the_conspiracy_and_the_gm_does(demo):
    for page in crawl(signed_in(demo["players"][0]), demo["url"]):
        assert page.status in (200, 204), page.url
        assert "kageyuri" not in page.html.lower(), page.url
    secrets = " ".join(page.text for page in crawl(signed_in(demo["gm"]), demo["url"], 4))
    for secret in ("Kageyuri watcher", "Kageyuri silver", "names the Kageyuri"):
        assert secret in secrets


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


def test_every_form_has_its_key_and_survives_bad_input(demo):
    gm, forms = signed_in(demo["gm"]), {}
    for page in crawl(gm, demo["url"], 1):
        for form in page.page.select("form"):
            data = form_data(form)
            assert form.get("method") == "get" or "once" in data, page.url
            url = form.get("action") or page.url
            forms.setdefault((url, len(data)), (url, form.get("method"), data))
    for url, method, data in forms.values():
        names = [name for name in data if name not in ("csrfmiddlewaretoken", "once")]
        for at, name in enumerate(names[:24]):
            for value in NASTY[at % 2 :: 2] if len(names) > 8 else NASTY:
                with transaction.atomic():
                    response = getattr(gm.client, method)(url, data | {name: value})
                    transaction.set_rollback(True)
                assert response.status_code in (200, 302, 404, 422), (url, name, value)
                assert b"<b id=typed" not in response.content, (url, name)
