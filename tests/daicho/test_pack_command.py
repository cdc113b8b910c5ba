import json

import pytest

from tests.support.packs import pack
from tests.support.processes import daicho


@pytest.fixture
def file(tmp_path):
    (path := tmp_path / "tides.l5rcmpack").write_bytes(pack())
    return path


def test_a_dry_run_needs_no_campaign(file):
    told = json.loads(daicho("pack", file, "--dry-run", "--json").stdout)
    assert (told["id"], told["warnings"]) == ("tides", [])
    assert (told["counts"]["techniques"], told["counts"]["paths"]) == (2, 0)


def test_a_damaged_pack_is_refused_in_one_line(file):
    file.write_bytes(pack()[:100])
    ran = daicho("pack", file, "--dry-run")
    assert (ran.returncode, ran.stdout) == (2, "")
    assert ran.stderr == "The pack is cut short or damaged. Download it again.\n"


@pytest.mark.slow
def test_a_pack_is_added_once_and_survives_a_backup(file, tmp_path):
    def run(folder, *arguments):
        ran = daicho(*arguments, DAICHO_DATA_DIR=str(tmp_path / folder), DATABASE_URL="")
        assert ran.returncode == 0, ran.stderr
        return ran.stdout

    url = json.loads(run("old", "demo", "--rules=fourth", "--json"))["url"]
    assert "(read)" in run("old", "pack", file, "--campaign", url, "--dry-run")
    assert "(added)" in run("old", "pack", file, "--campaign", url)
    run("old", "backup", tmp_path / "all.zip")
    run("new", "restore", tmp_path / "all.zip")
    assert "(here already)" in run("new", "pack", file, "--campaign", url)
