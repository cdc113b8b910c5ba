"""Makes an automatic backup, reads it back, and only then removes older ones."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from datetime import datetime, timedelta
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.utils import timezone

from exchange.backups.folder import Backup, listed, mark, name_for
from exchange.backups.rotation import worth_keeping
from exchange.backups.state import ASKED, FAILED, UNCHANGED, only_one
from exchange.keeping.backups import back_up, read_back
from exchange.keeping.bundles import Manifest
from rules.refusal import Refusal

A_DAY = timedelta(days=1)
# The database may be on the same disk, and a backup must not take the last of its room.
BYTES_TO_LEAVE = 20_000_000


def is_due(now: datetime) -> bool:
    """A time in the future comes from a wrong clock, and puts nothing off."""
    times = {backup.path.name: backup.made_at for backup in listed()}
    if (unchanged := UNCHANGED.read()) and unchanged.text in times:
        times[unchanged.text] = unchanged.at
    return not any(now - A_DAY < time <= now for time in times.values())


def make_if_wanted() -> None:
    with as_the_maker():
        if ASKED.read():
            make(even_if_unchanged=True)
        elif FAILED.read() or is_due(timezone.now()):
            make()


@contextmanager
def as_the_maker() -> Iterator[None]:
    with ExitStack() as held:
        try:
            held.enter_context(only_one("maker", patience=3600))
        except (OSError, sqlite3.Error) as error:
            raise Refusal(f"Cannot use {settings.BACKUP_STATE_DIR}: {error}.") from error
        yield


def make(*, even_if_unchanged: bool = False, is_before_upgrade: bool = False) -> Path:
    """The file that now holds everything. Call it within `as_the_maker`."""
    folder, now = settings.BACKUPS_DIR, timezone.now()
    assert folder
    earlier = [backup for backup in listed() if backup.made_at <= now]
    last = next((b for b in earlier if b.is_before_upgrade or not is_before_upgrade), None)
    try:
        with _workplace(folder, needed=earlier[0].size if earlier else 0) as place:
            draft = place / "backup.part"
            back_up(draft)
            manifest = read_back(draft)
            if last and not even_if_unchanged and _holds_the_same(last, manifest):
                made = last.path
                UNCHANGED.set(made.name)
            else:
                made = draft.replace(folder / name_for(now, is_before_upgrade=is_before_upgrade))
                _remove_old(now)
    except OSError as error:
        raise Refusal(f"Cannot write in {folder}: {error.strerror}.") from error
    FAILED.clear()
    return made


@contextmanager
def _workplace(folder: Path, needed: int) -> Iterator[Path]:
    """Beside the backups, so that a finished one takes its name in one step."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    prefix = f".daicho-{mark()}-unfinished-"
    for left_by_a_kill in folder.glob(f"{prefix}*"):
        shutil.rmtree(left_by_a_kill, ignore_errors=True)
    if shutil.disk_usage(folder).free < needed + BYTES_TO_LEAVE:
        raise Refusal(f"There is too little room on the disk that holds {folder}.")
    with TemporaryDirectory(dir=folder, prefix=prefix) as place:
        yield Path(place)


def _holds_the_same(backup: Backup, new: Manifest) -> bool:
    """Every table's checksum is compared, so no kind of change can be overlooked."""
    try:
        old = read_back(backup.path)
    except (Refusal, OSError):
        return False
    return (old.migrations, old.tables) == (new.migrations, new.tables)


def _remove_old(now: datetime) -> None:
    """The one just made is the latest of these, so the last good one always stays."""
    rotating = [b for b in listed() if b.made_at <= now and not b.is_before_upgrade]
    kept = worth_keeping(backup.made_at for backup in rotating)
    for backup in rotating:
        if backup.made_at not in kept:
            # Windows will not remove one that is being downloaded. It goes next time.
            with suppress(OSError):
                backup.path.unlink()
