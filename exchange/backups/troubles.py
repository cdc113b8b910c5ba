"""What the owner is told on every page. It takes no query, and is asked for nobody else."""

import shutil
from contextlib import suppress
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.template.defaultfilters import filesizeformat

from exchange.backups.folder import listed
from exchange.backups.state import FAILED

# A disk is nearly full with less room than either of these.
LEAST_BYTES, LEAST_BACKUPS = 500 * 2**20, 3


def troubles() -> list[str]:
    found = []
    if settings.BACKUPS_DIR and (failed := FAILED.read()):
        found.append(f"The last backup failed. {failed.text or 'The disk may be full.'}")
    wanted = max([LEAST_BYTES, *(LEAST_BACKUPS * backup.size for backup in listed()[:1])])
    disks = {}
    for folder in filter(None, (settings.BACKUPS_DIR, settings.DATA_DIR)):
        with suppress(OSError):
            disks[folder.stat().st_dev] = (folder, shutil.disk_usage(folder).free)
    return found + [
        f"The disk that holds {folder} is nearly full, with {filesizeformat(free)} left."
        for folder, free in disks.values()
        if free < wanted
    ]


def context(request: HttpRequest) -> dict[str, Any]:
    return {"backup_troubles": troubles}
