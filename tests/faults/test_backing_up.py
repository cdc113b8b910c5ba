"""Real servers and commands that back up by themselves."""

import lzma
import time

from accounts.models import User
from tests.faults.wire import eventually, form, page
from tests.support.bundles import opened
from tests.support.processes import ROOT, daicho, serving, url_of_test_database


def test_two_workers_make_one_backup_unasked_and_tell_of_a_failure(
    committed_table, tmp_path, settings
):
    table, folder = committed_table, tmp_path / "backups"
    User.objects.filter(pk=table.gm.member.user_id).update(is_owner=True)
    table.player.at("roll", table.samurai().pk)
    env = {"DATABASE_URL": url_of_test_database(), "DAICHO_SECRET_KEY": settings.SECRET_KEY}
    with serving("--workers", "2", DAICHO_DATA_DIR=tmp_path, DAICHO_BACKUPS="", **env) as server:

        def owner_reads(words, path):
            time.sleep(0.3)
            return words in page(table.gm, path).to(server.port).text

        rolls_meanwhile, deadline = [], time.monotonic() + 120
        while not list(folder.glob("*.zip")):
            assert time.monotonic() < deadline, server.log.read_text()
            if list(folder.glob(".*unfinished*")):
                rolls_meanwhile.append(form(table.player, "Roll").to(server.port).status)
            time.sleep(0.05)
        assert set(rolls_meanwhile) == {302}
        eventually(lambda: owner_reads("Download", "/backups/"))
        (made,) = folder.glob("*.zip")
        assert len(opened(made.read_bytes())[1]["characters.character"]) == 1

        folder.rename(tmp_path / "away")
        folder.write_text("in the way")
        form(table.gm.opens("/backups/"), "Back up now").to(server.port)
        eventually(lambda: owner_reads("The last backup failed. Cannot write in", table.url))
        assert server.log.read_text().count("A backup failed") == 1


def test_nothing_is_migrated_until_it_is_backed_up(tmp_path):
    released, database = ROOT / "tests/released/1.0.0", tmp_path / "daicho.sqlite3"
    database.write_bytes(lzma.decompress((released / "daicho.sqlite3.xz").read_bytes()))
    refused = daicho("verify", DAICHO_DATA_DIR=tmp_path, DAICHO_BACKUPS=database / "below")
    assert (refused.returncode, "was not upgraded" in refused.stderr) == (2, True)
    done = daicho("manage", "migrate", DAICHO_DATA_DIR=tmp_path)
    (made,) = (tmp_path / "backups").iterdir()
    assert (done.returncode, str(made) in done.stderr) == (0, True)
    ours, theirs = (opened(file.read_bytes()) for file in (made, released / "backup.zip"))
    assert ours[0]["migrations"] == theirs[0]["migrations"]
    assert ours[1]["chronicle.entry"] == theirs[1]["chronicle.entry"]
