"""Real servers post to a stand-in for Discord, and one is killed while it waits for an answer."""

import os
import signal
import sys
import threading
from datetime import timedelta

from django.utils import timezone

from campaigns.chronicle.writing import writing
from exchange.discord.connecting import connect
from exchange.discord.models import Channel
from play.scenes.running import ENDING
from tests.faults.wire import eventually
from tests.support.discord import ADDRESS, TOKEN, standing_in
from tests.support.processes import serving, url_of_test_database

# In a process group of its own, so that the command and its workers can be killed together.
APART = (
    *(sys.executable, "-c"),
    "import os, runpy; os.setsid(); runpy.run_module('daicho', run_name='__main__')",
)


def test_what_is_owed_survives_a_kill_and_is_sent_once_in_order(committed_table):
    gm, texts = committed_table.gm.member, [f"{n} {'x' * 1000}" for n in range(12)]
    connect(webhook=ADDRESS, topics=["endings"], site="", by=gm)
    is_asked, is_killed = threading.Event(), threading.Event()

    def hang():
        is_asked.set()
        is_killed.wait(60)

    def tell(some):
        with writing(gm) as writer:
            for text in some:
                writer.add(ENDING, text)

    with standing_in() as discord:
        discord.script, discord.window = [hang], 0.7
        env = {"DATABASE_URL": url_of_test_database(), "DAICHO_DISCORD_ORIGIN": discord.origin}
        with serving("--workers", "1", command=APART, **env) as doomed:
            tell(texts[:6])
            assert is_asked.wait(30)
            # Discord has not answered, and still a write goes through.
            tell(texts[6:])
            os.killpg(doomed.pid, signal.SIGKILL)
            is_killed.set()
        assert Channel.objects.get().leased_to
        Channel.objects.update(leased_until=timezone.now() + timedelta(hours=1))
        with serving("--workers", "3", **env) as server:
            assert len(discord.requests) == 1
            # As if the dead process's lease had run out.
            Channel.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
            eventually(lambda: Channel.objects.get().messages.count() >= len(texts))
            assert TOKEN not in server.log.read_text()
    assert discord.channel == texts
    assert set(discord.statuses) == {200}
