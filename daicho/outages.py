"""Tells a database that is away, or a disk that is full, from a fault in Daicho."""

import errno
import sqlite3

from django.db import OperationalError

NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}
SQLITE_CODES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
}
# A lost connection, a want of disk or memory, a shutdown, and a failure to read or write.
POSTGRES_CLASSES = ("08", "53", "57", "58")


def outage_behind(error: BaseException | None) -> BaseException | None:
    """The whole chain counts, because rolling back after an outage often fails in its own way."""
    while error and not _is_outage(error):
        error = error.__cause__ or error.__context__
    return error


def _is_outage(error: BaseException) -> bool:
    if not isinstance(error, OperationalError):
        return isinstance(error, OSError) and error.errno in NO_ROOM
    if code := getattr(error.__cause__, "sqlite_errorcode", None):
        return code & 0xFF in SQLITE_CODES
    # Postgres gives no state when it cannot be reached at all.
    state = getattr(error.__cause__, "sqlstate", "")
    return state is None or state.startswith(POSTGRES_CLASSES)
