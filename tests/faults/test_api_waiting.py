"""A script's wait for new entries, which only the real server holds."""

import json
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from urllib.error import HTTPError
from urllib.request import Request

import pytest

from tests.support.processes import ROOT, environment, serving, url_of_test_database, web
from tests.support.script import Script


def test_a_wait_ends_for_news_time_or_revoking_and_the_manuals_bot_plays(committed_table, tmp_path):
    table = committed_table
    sota, akito = table.samurai(), table.npc()
    gm, ken = Script(table.gm.member), Script(table.player.member)

    def waits(seconds):
        url = f"{server.url}{ken.root}/chronicle?past={table.last.number}&wait={seconds}"
        asked = Request(url, headers={"Authorization": f"Bearer {ken.secret}"})
        return threads.submit(lambda: json.load(web.open(asked, timeout=60))["items"])

    with (
        serving(DATABASE_URL=url_of_test_database(), DAICHO_DATA=tmp_path) as server,
        ThreadPoolExecutor() as threads,
    ):
        held = waits(50)
        assert waits(1).result() == []
        gm.posts("/rolls", expression="1k1", seen_by="gm")
        assert wait([held], timeout=0.5).not_done
        public = gm.posts("/rolls", expression="1k1")
        assert [each["number"] for each in held.result()] == [public["number"]]

        manual = (ROOT / "docs/reference/api.md").read_text(encoding="utf-8")
        source = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)[1]
        command = [sys.executable, "-X", "utf8", "-c", source, server.url + table.url]
        env = environment(DAICHO_TOKEN=ken.secret, no_proxy="*")
        with subprocess.Popen(command, env=env, stdout=subprocess.PIPE, encoding="utf-8") as bot:
            try:
                # It must have been waiting for the second, having answered the first.
                for _ in range(2):
                    gm.posts(f"/characters/{akito.pk}/contests", trait="agility", rivals=[sota.pk])
                    assert "Sōta" in threads.submit(bot.stdout.readline).result(60)
            finally:
                bot.terminate()

        held = waits(50)
        assert wait([held], timeout=0.5).not_done
        table.player.member.user.tokens.all().delete()
        with pytest.raises(HTTPError, match="401") as refused:
            held.result()
        refused.value.close()
