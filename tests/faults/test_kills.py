"""The server is killed outright, at every stage of a write."""

import os
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from datetime import timedelta
from http.client import HTTPException

import pytest
from django.db import transaction
from django.utils import timezone

from accounts.models import UsedKey
from campaigns.models import Campaign
from tests.faults.wire import HEALTH, Awards, eventually
from tests.support.processes import ROOT, daicho, environment, free_port, url_of_test_database

KILLS = 50


def status_of(request, port):
    with suppress(ConnectionError, HTTPException):
        return request.to(port).status


@pytest.fixture
def doomed_server(transactional_db):
    with subprocess.Popen(
        [sys.executable, "-m", "tests.faults.nursery"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=environment(DATABASE_URL=url_of_test_database()),
        cwd=ROOT,
    ) as nursery:

        @contextmanager
        def doomed_server():
            print(port := free_port(), file=nursery.stdin, flush=True)
            group = int(nursery.stdout.readline())
            try:
                eventually(lambda: status_of(HEALTH, port) == 200)
                yield port
            finally:
                os.killpg(group, signal.SIGKILL)

        yield doomed_server


def test_fifty_kills_lose_no_acknowledged_write_and_leave_no_half(committed_table, doomed_server):
    table, awards = committed_table, Awards.at(committed_table)
    acknowledged, unanswered, kills = [], [], 0

    def parts_of(deed):
        with transaction.atomic():
            # Postgres may still be finishing a commit that the dead server had sent.
            Campaign.objects.select_for_update().get()
            return table.entries.filter(text__contains=deed).count()

    def acknowledge(deed, port):
        began = time.monotonic()
        assert awards.of(deed).to(port).getheader("Location") == table.url
        acknowledged.append(deed)
        return time.monotonic() - began

    with ThreadPoolExecutor(1) as phone:
        while kills < KILLS:
            with doomed_server() as port:
                # The phone sends again what got no answer, whether or not it had been saved.
                acknowledge(unanswered.pop() if unanswered else f"first{len(acknowledged)}x", port)
                took = acknowledge(f"whole{len(acknowledged)}x", port)
                deed = f"cut{len(acknowledged)}x"
                sent = phone.submit(status_of, awards.of(deed), port)
                # Steps of the golden ratio spread the kills evenly over the length of a write.
                time.sleep(took * (0.1 + 0.9 * (len(acknowledged) * 0.618 % 1)))
            if sent.result():
                assert sent.result() == 302
                acknowledged.append(deed)
            else:
                kills += 1
                unanswered.append(deed)
                assert parts_of(deed) in (0, Awards.PARTS)
            # This is more than a person may write in a minute.
            UsedKey.objects.update(used_at=timezone.now() - timedelta(minutes=2))

    assert {parts_of(deed) for deed in acknowledged} == {Awards.PARTS}
    saved = len(acknowledged) + bool(parts_of(unanswered[0]))
    assert [each.xp for each in table.campaign.characters.all()] == [saved, saved]
    assert table.entries.filter(kind="award").count() == saved
    verified = daicho("verify", DATABASE_URL=url_of_test_database())
    assert verified.returncode == 0, verified.stdout + verified.stderr
