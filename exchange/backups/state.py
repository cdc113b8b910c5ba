"""What the server's processes tell each other about backups, in small files in the data folder.

The database would not do: it may be what has failed, and a note in it would count as a change.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings


@dataclass(frozen=True)
class Noted:
    at: datetime
    text: str


@dataclass(frozen=True)
class Flag:
    name: str

    def set(self, text: str = "") -> None:
        """A full disk usually still takes the empty file, which is enough."""
        with suppress(OSError):
            _made(self.name).write_text(text, encoding="utf-8", errors="replace")

    def clear(self) -> None:
        with suppress(OSError):
            (settings.BACKUP_STATE_DIR / self.name).unlink()

    def read(self) -> Noted | None:
        file = settings.BACKUP_STATE_DIR / self.name
        try:
            at = datetime.fromtimestamp(file.stat().st_mtime, UTC)
            return Noted(at, file.read_text(encoding="utf-8", errors="replace"))
        except OSError:
            return None


# The owner has pressed "Back up now".
ASKED = Flag("asked")
# Why the last try failed.
FAILED = Flag("failed")
# The name of a backup that was found still to hold everything.
UNCHANGED = Flag("unchanged")


@contextmanager
def only_one(role: str, *, patience: float) -> Iterator[None]:
    """Raises sqlite3.OperationalError if another process keeps the role for that many seconds.

    SQLite's lock works on every system, and ends with its process however that ends.
    """
    with closing(sqlite3.connect(_made(f"{role}.lock"), timeout=patience)) as lock:
        lock.execute("PRAGMA journal_mode=OFF")
        lock.execute("BEGIN EXCLUSIVE")
        yield


def _made(name: str) -> Path:
    folder: Path = settings.BACKUP_STATE_DIR
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / name
