from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from exchange.backups.folder import listed, mark, name_for
from exchange.backups.making import is_due, make
from rules.refusal import Refusal
from tests.support.bundles import opened


def aged(file, days):
    return file.rename(file.with_name(name_for(timezone.now() - timedelta(days))))


def test_a_new_one_is_kept_only_if_something_changed_or_the_last_is_damaged(table, folder):
    assert is_due(timezone.now())
    first = make()
    assert (folder.stat().st_mode & 0o777, first.stat().st_mode & 0o777) == (0o700, 0o600)
    assert [is_due(timezone.now() + timedelta(hours=h)) for h in (-1, 23, 25)] == [1, 0, 1]
    first = aged(first, 3)
    assert (make(), list(folder.iterdir()), is_due(timezone.now())) == (first, [first], False)
    User.objects.update(time_zone="Asia/Tokyo")
    second = aged(make(), 2)
    assert opened(second.read_bytes())[1]["accounts.user"][0]["time_zone"] == "Asia/Tokyo"
    second.write_bytes(second.read_bytes()[:-40])
    assert make() not in (first, second)


def test_only_its_own_old_backups_and_leavings_are_removed(table, folder):
    (leavings := folder / f".daicho-{mark()}-unfinished-x").mkdir(parents=True)
    (leavings / "backup.part").touch()
    old = [name_for(datetime(2020, 1, 1, hour, tzinfo=UTC)) for hour in range(4)]
    spared = {
        "tonight.zip",
        f"{old[0]}.mine",
        old[0].replace(mark(), "theirs"),
        name_for(datetime(2020, 1, 1, tzinfo=UTC), is_before_upgrade=True),
        *(name_for(datetime(2999, month, 1, tzinfo=UTC)) for month in range(1, 13)),
    }
    for name in (*old, *spared):
        (folder / name).touch()
    made = make()
    assert {file.name for file in folder.iterdir()} == {made.name, *old[2:], *spared}


def test_one_that_does_not_read_back_does_not_count_and_removes_nothing(table, folder):
    good = aged(make(), 2)
    # Its row is longer than the longest line that can be read.
    table.entries.filter(number=1).update(text="x" * 33_000_000)
    with pytest.raises(Refusal, match="cannot be read"):
        make()
    assert list(folder.iterdir()) == [good] == [backup.path for backup in listed()]
