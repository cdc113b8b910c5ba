"""Decides when to back up. A child process does the work, so no request shares its interpreter."""

import logging
import os
import signal
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import suppress

from django.conf import settings
from django.db import Error, connection
from django.utils import timezone

from accounts.models import User
from exchange.backups.making import is_due
from exchange.backups.state import ASKED, FAILED, only_one

# In seconds. The first look waits, so that starting up has the machine to itself.
BETWEEN_LOOKS, AFTER_A_FAILURE = 20, 15 * 60
# With -P and this process's own path, the child runs this copy of Daicho and no other.
CHILD = (sys.executable, "-P", "-m", "daicho.commands.background_backup")


def start() -> None:
    if settings.BACKUPS_DIR:
        threading.Thread(target=_stand_by, name="backups", daemon=True).start()


def _stand_by() -> None:
    """One process keeps the schedule, and another takes it over if that one ends."""
    while True:
        with suppress(OSError, sqlite3.Error), only_one("scheduler", patience=0):
            _keep_the_schedule()
        time.sleep(5)


def _keep_the_schedule() -> None:
    next_look = time.monotonic() + BETWEEN_LOOKS
    while True:
        time.sleep(1)
        is_asked = bool(ASKED.read())
        if is_asked or time.monotonic() >= next_look:
            has_failed = (is_asked or _is_wanted()) and not _back_up()
            if is_asked:
                ASKED.clear()
            next_look = time.monotonic() + (AFTER_A_FAILURE if has_failed else BETWEEN_LOOKS)


def _is_wanted() -> bool:
    if not FAILED.read() and not is_due(timezone.now()):
        return False
    try:
        return User.objects.exists()
    except Error:
        # The database is away, which every page already says.
        return False
    finally:
        connection.close()


def _back_up() -> bool:
    try:
        code, said = _run_the_child()
    except OSError as error:
        code, said = 1, f"It could not be started: {error.strerror}."
    # Those two signals mean that the whole server is being stopped.
    if code in (0, -signal.SIGINT, -signal.SIGTERM):
        return True
    FAILED.set(said.splitlines()[-1] if said else "It was cut short.")
    logging.getLogger(__name__).error("A backup failed. %s", said or f"It ended with {code}.")
    return False


def _run_the_child() -> tuple[int, str]:
    env = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path), "PYTHONIOENCODING": "utf-8"}
    pipe = subprocess.PIPE
    # Its input stays open while it runs: the child takes the end of that for the server's end.
    with subprocess.Popen(CHILD, stdin=pipe, stderr=pipe, env=env) as child:
        assert child.stderr
        said = child.stderr.read().decode(errors="replace").strip()
        return child.wait(), said
