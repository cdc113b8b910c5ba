from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from django.db import connection

from accounts.models import UsedKey
from tests.support.script import Script
from tests.support.table import left

WITH_VOID = {"trait": "agility", "boosts": ["void"]}


def test_four_racing_retries_roll_once_and_all_get_that_roll(committed_table):
    sota, together = committed_table.samurai(), Barrier(4)
    scripts = [Script(committed_table.player.member) for _ in range(4)]

    def send(script):
        together.wait()
        try:
            answer = script.calls("POST", f"/characters/{sota.pk}/rolls", WITH_VOID, key="k")
            return answer.status_code, answer.content
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        ((status, _),) = set(pool.map(send, scripts))
    rolls = committed_table.entries.filter(kind="roll").count()
    assert (status, rolls, left(sota, "void")) == (200, 1, 1)


def test_a_key_belongs_to_one_person_and_one_accepted_request(table):
    ken, mika = Script(table.player.member), Script(table.gm.member)

    def roll(script, expression):
        return script.calls("POST", "/rolls", {"expression": expression}, key="k")

    assert roll(ken, "dice").json()["field"] == "expression"
    assert roll(ken, "3k2").status_code == 200
    assert roll(ken, "4k2").json()["field"] == "Idempotency-Key"
    assert roll(mika, "4k2").status_code == 200
    assert table.entries.filter(kind="roll").count() == 2


def test_the_three_hundredth_write_in_a_minute_is_the_last_but_can_be_retried(table):
    user, ken = table.player.member.user, Script(table.player.member)
    UsedKey.objects.bulk_create(UsedKey(digest=str(n), user=user) for n in range(299))
    sent = [ken.calls("POST", "/rolls", {"expression": "3k2"}, key=key) for key in "aba"]
    assert [each.status_code for each in sent] == [200, 429, 200]
