"""The folder of automatic backups. Its file names are the only list of them."""

import re
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from django.utils.crypto import salted_hmac

STAMP, UPGRADE = "%Y%m%d-%H%M%S", "-before-upgrade"


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    size: int
    is_before_upgrade: bool


def mark() -> str:
    """In every name, so that installations which share a folder leave each other's files alone."""
    return salted_hmac("daicho.backups", "mark", algorithm="sha256").hexdigest()[:6]


def name_for(moment: datetime, *, is_before_upgrade: bool = False) -> str:
    return f"daicho-{moment:{STAMP}}-{mark()}{UPGRADE if is_before_upgrade else ''}.zip"


def listed() -> list[Backup]:
    """This installation's, newest first. A folder that cannot be read has none."""
    ours, found = re.compile(rf"daicho-(\d{{8}}-\d{{6}})-{mark()}({UPGRADE})?\.zip"), []
    with suppress(OSError):
        for path in settings.BACKUPS_DIR.iterdir() if settings.BACKUPS_DIR else ():
            # One may be removed while the folder is being read.
            with suppress(OSError, ValueError):
                if (named := ours.fullmatch(path.name)) and path.is_file():
                    made_at = datetime.strptime(named[1], STAMP).replace(tzinfo=UTC)
                    found.append(Backup(path, made_at, path.stat().st_size, bool(named[2])))
    return sorted(found, key=lambda backup: backup.made_at, reverse=True)
