"""Real servers that are stopped, killed, kept waiting and put behind a pooler."""

import json
import os
import shutil
import signal
import socket
import sqlite3
import subprocess
import tempfile
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing, contextmanager
from io import BytesIO
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection, transaction
from django.urls import resolve
from PIL import Image

from campaigns.models import Campaign
from daicho.verifying import mismatches
from tests.conftest import skip_or_fail_without
from tests.faults.cluster import OWNER, throwaway_cluster
from tests.faults.wire import (
    HEALTH,
    Request,
    WaitingPage,
    eventually,
    form,
    page,
    signed_in,
    upload,
)
from tests.support.crawl import crawl
from tests.support.demos import load_demo
from tests.support.processes import DAICHO, ROOT, daicho, free_port, serving, url_of_test_database
from tests.support.table import Seat, Table

INVITE_SOMEONE = """
from campaigns.membership import invite
invite(role="player", days=1, by=Member.objects.get(seat=1))
"""


@contextmanager
def serving_the_tests_database():
    env = {"DATABASE_URL": url_of_test_database()}
    with serving(**env) as server:
        yield server


def is_free(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) != 0


def workers_of(server):
    return Path(f"/proc/{server.pid}/task/{server.pid}/children").read_text().split()


def is_running(pid):
    status = Path(f"/proc/{pid}/status")
    return status.exists() and "zombie" not in status.read_text()


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGHUP])
def test_the_workers_end_with_the_command_or_its_terminal(tmp_path, how):
    attached = ("env", "--default-signal=HUP", *DAICHO)
    with serving("--workers", "2", command=attached, DAICHO_DATA_DIR=tmp_path) as server:
        eventually(lambda: len(workers_of(server)) == 2)
        workers = workers_of(server)
        os.kill(server.pid, how)
        eventually(lambda: is_free(server.port) and not any(map(is_running, workers)))


def test_under_nohup_a_closed_terminal_changes_nothing(tmp_path):
    with serving(command=("nohup", *DAICHO), DAICHO_DATA_DIR=tmp_path) as server:
        workers = workers_of(server)
        os.kill(server.pid, signal.SIGHUP)
        assert {HEALTH.to(server.port).status for _ in range(200)} == {200}
        assert workers_of(server) == workers


def test_after_a_clean_stop_the_sqlite_file_alone_is_whole(tmp_path):
    demo = json.loads(daicho("demo", "--json", DAICHO_DATA_DIR=tmp_path).stdout)
    assert not (tmp_path / "daicho.sqlite3-wal").exists()
    with serving(DAICHO_DATA_DIR=tmp_path) as server:
        signed_in(server.port, demo["gm"])
    with closing(sqlite3.connect(shutil.copy(tmp_path / "daicho.sqlite3", tmp_path / "c"))) as copy:
        assert copy.execute("SELECT count(*) FROM django_session").fetchone() == (1,)


@pytest.fixture
def on_sqlite():
    if connection.vendor != "sqlite":
        pytest.skip("Postgres has no lock on the whole database.")


def test_reading_goes_on_while_many_writes_wait_for_a_long_one(on_sqlite, committed_table):
    table = committed_table
    table.player.at("roll", table.samurai().pk)
    rolls = [form(table.player, "Roll") for _ in range(30)]
    with serving_the_tests_database() as server, ThreadPoolExecutor(len(rolls)) as phones:
        with transaction.atomic():
            sent = [phones.submit(roll.to, server.port) for roll in rolls]
            for _ in range(20):
                assert HEALTH.to(server.port).status == 200
                assert page(table.gm, table.url).to(server.port).status == 200
            assert not any(each.done() for each in sent)
        assert {each.result().status for each in sent} == {302}
    assert table.entries.filter(kind="roll").count() == len(rolls)


def test_others_write_all_the_while_that_an_archive_is_restored(committed_table):
    table = committed_table
    for number in range(300):
        table.npc(f"Guard {number}")
    archive = SimpleUploadedFile("ours.zip", table.gm.at("archive").response.getvalue())
    restoring = upload(table.gm.opens("/campaigns/restore/"), "Restore the", archive=archive)
    table.player.at("roll", table.samurai().pk)
    with serving_the_tests_database() as server, ThreadPoolExecutor(1) as laptop:
        restored, rolls = laptop.submit(restoring.to, server.port), []
        while not restored.done() and len(rolls) < 250:
            rolls.append(form(table.player, "Roll").to(server.port).status)
        assert restored.result().status == 302
        assert restoring.to(server.port).getheader("Location").endswith("/people/")
    # Each sheet is read to check it, which takes as long as a roll. Few get past a held lock.
    assert (set(rolls), len(rolls) > 20) == ({302}, True)
    copy = Campaign.objects.exclude(pk=table.campaign.pk).get()
    assert (copy.characters.count(), list(mismatches())) == (300, [])


def test_others_read_and_write_while_a_roster_of_5000_rows_comes_in(committed_table):
    table = committed_table
    rows = "".join(f"Guard {number},Crab,3\n" for number in range(5000))
    roster = SimpleUploadedFile("guards.csv", f"Name,Clan,Stamina\n{rows}".encode())
    importing = form(table.gm.at("import").presses("Preview", file=roster), "Bring")
    elsewhere = Table()
    elsewhere.player.at("roll", elsewhere.samurai().pk)
    with serving_the_tests_database() as server, ThreadPoolExecutor(20) as others:
        imported, rolls = others.submit(importing.to, server.port), []
        while not wait([imported], timeout=0.5).done:
            rolls.append(others.submit(form(elsewhere.player, "Roll").to, server.port))
            assert HEALTH.to(server.port).status == 200
            assert page(elsewhere.gm, elsewhere.url).to(server.port).status == 200
        assert {each.result().status for each in (imported, *rolls)} == {302}
    assert table.campaign.characters.count() == 5000


def peak_memory(pid):
    return int(Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")[2].split()[0]) * 1024


def test_large_pictures_sent_together_take_the_memory_of_one(committed_table):
    table = committed_table
    table.player.at("portrait-new", table.samurai().pk)
    uploads = []
    for kind, size in [("WEBP", (4000, 4000)), ("PNG", (8000, 8000)), ("WEBP", (8160, 6144))]:
        Image.new("RGB", size, "teal").save(file := BytesIO(), kind, method=0, compress_level=1)
        picture = SimpleUploadedFile(f"me.{kind}", file.getvalue())
        uploads += [upload(table.player, "Save", picture=picture) for _ in range(2)]
    with serving_the_tests_database() as server, ThreadPoolExecutor(len(uploads)) as phones:
        assert page(table.player, table.url).to(server.port).status == 200
        at_rest = peak_memory(worker := workers_of(server)[0])
        answers = list(phones.map(lambda each: each.to(server.port).status, uploads))
        added = peak_memory(worker) - at_rest
    assert answers == [302, 302, 302, 302, 422, 422]
    # The largest of them unpacks to 8,000 by 8,000 pixels of four bytes, which is 256 MB.
    assert added < 300_000_000


@contextmanager
def pooling(cluster):
    """PgBouncer in transaction mode, which hands each transaction to another connection."""
    program = shutil.which("pgbouncer", path=f"{os.environ['PATH']}:/usr/sbin")
    if not program:
        skip_or_fail_without("PgBouncer")
    port = free_port()
    with tempfile.NamedTemporaryFile("w", suffix=".ini") as settings:
        settings.write(
            f"[databases]\npostgres = host=127.0.0.1 port={cluster.port} user=daicho\n"
            f"[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\nunix_socket_dir =\n"
            "auth_type = any\npool_mode = transaction\nserver_reset_query_always = 1\n"
        )
        settings.flush()
        Path(settings.name).chmod(0o644)
        with subprocess.Popen([program, "-q", settings.name], user=OWNER, cwd="/") as pooler:
            try:
                eventually(lambda: not is_free(port))
                yield f"postgres://daicho@127.0.0.1:{port}/postgres"
            finally:
                pooler.terminate()


def test_everything_works_behind_a_pooler_in_transaction_mode(tmp_path):
    with throwaway_cluster() as cluster, pooling(cluster) as url:
        env = {"DATABASE_URL": url, "DAICHO_DATA_DIR": tmp_path}
        assert "no installation here" in daicho("verify", **env).stderr
        demo = json.loads(daicho("demo", "--json", **env).stdout)
        for command in (["verify"], ["backup", tmp_path / "b.zip"]):
            assert daicho(*command, **env).returncode == 0
        with serving(**env) as server:
            headers = signed_in(server.port, demo["gm"])
            for path in ("", "export/markdown/", "timeline/") * 4:
                assert Request(demo["url"] + path, headers).to(server.port).status == 200
            waiting = WaitingPage(Request(demo["url"], headers), server.port)
            assert daicho("manage", "shell", "-c", INVITE_SOMEONE, **env).returncode == 0
            assert "made an invite link" in waiting.hears()


def test_a_new_server_takes_a_backup_while_it_runs(tmp_path):
    released = ROOT / "tests/released/1.0.0"
    account = json.loads((released / "sign-ins.json").read_text())["demos"]["earth"]["gm"]
    with serving(DAICHO_DATA_DIR=tmp_path) as server:
        assert "daicho restore FILE" in Request("/accounts/setup/", {}).to(server.port).text
        assert daicho("restore", released / "backup.zip", DAICHO_DATA_DIR=tmp_path).returncode == 0
        assert (
            "Your campaigns" in Request("/", signed_in(server.port, account)).to(server.port).text
        )


@pytest.mark.parametrize("rules", ["earth", "clans"])
def test_a_page_that_is_read_takes_no_lock(db, rules):
    load_demo(rules)

    campaign, verbs, writers = Campaign.objects.get(), set(), set()

    def noting(execute, sql, *more):
        # Postgres puts each part of a union in brackets.
        verbs.add(sql.lstrip("(").split()[0])
        return execute(sql, *more)

    gm = Seat(campaign.members.get(seat=1))
    with connection.execute_wrapper(noting):
        for opened in crawl(gm, campaign.get_absolute_url(), 1):
            if verbs - {"SELECT"}:
                writers.add(resolve(urlsplit(opened.url).path).url_name)
            verbs.clear()
    # To ask before an undo, it is tried and rolled back.
    assert writers == {"entry-undo"}
