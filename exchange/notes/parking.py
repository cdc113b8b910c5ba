"""Keeps an upload between its preview and its import. It is too large to go in the form."""

import re
import secrets
import tempfile
import time
from contextlib import suppress
from pathlib import Path, PurePosixPath
from zipfile import ZipFile

from campaigns.models import Member
from exchange.formats.vault.container import Files, zipped
from rules.refusal import Refusal

KEPT_FOR = 3600
_PREFIX = "daicho-notes."


def park(files: Files, by: Member) -> str:
    for old in Path(tempfile.gettempdir()).glob(f"{_PREFIX}*.zip"):
        # Another process may have removed it, or it may be another account's.
        with suppress(OSError):
            if old.stat().st_mtime < time.time() - KEPT_FOR:
                old.unlink()
    path = _path(ticket := secrets.token_hex(16), by)
    try:
        path.touch(0o600, exist_ok=False)
        path.write_bytes(zipped(files))
    except OSError as error:
        path.unlink(missing_ok=True)
        raise Refusal(f"The server could not keep the zip: {error.strerror}.") from error
    return ticket


def parked(ticket: str, by: Member) -> Files:
    """Empty if it is no longer kept."""
    if re.fullmatch("[0-9a-f]{32}", ticket):
        with suppress(FileNotFoundError), ZipFile(_path(ticket, by)) as archive:
            return {PurePosixPath(name): archive.read(name) for name in archive.namelist()}
    return {}


def discard(ticket: str, by: Member) -> None:
    _path(ticket, by).unlink(missing_ok=True)


def _path(ticket: str, by: Member) -> Path:
    return Path(tempfile.gettempdir()) / f"{_PREFIX}{by.pk}.{ticket}.zip"
