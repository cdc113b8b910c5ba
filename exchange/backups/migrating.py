"""What is put by before a database is migrated."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

from exchange.backups.making import as_the_maker, make
from exchange.keeping import upgrading
from exchange.keeping.backups import USER, copy_sqlite_file
from exchange.keeping.tables import tables_in
from rules.refusal import Refusal


@contextmanager
def safe_to_migrate(*, even_if_up_to_date: bool = False) -> Iterator[list[Path]]:
    """Gives the copies that it made. No other backup begins until the block ends."""
    if not (even_if_up_to_date or _is_behind()) or not upgrading.applied_migrations():
        yield []
        return
    with as_the_maker():
        # Another process may have migrated it while this one waited.
        yield _copies() if even_if_up_to_date or _is_behind() else []


def _is_behind() -> bool:
    executor = MigrationExecutor(connection)
    return bool(executor.migration_plan(executor.loader.graph.leaf_nodes()))


def _copies() -> list[Path]:
    copies = []
    try:
        if settings.BACKUPS_DIR and _has_accounts():
            copies.append(make(is_before_upgrade=True))
    except Refusal as refusal:
        raise Refusal(
            f"The database was not upgraded, because it could not be backed up first. {refusal} "
            "Mend that, or set DAICHO_BACKUPS to another folder, or to off."
        ) from refusal
    if connection.vendor == "sqlite":
        copies.append(copy_sqlite_file())
    return copies


def _has_accounts() -> bool:
    tables = tables_in(upgrading.models_after(upgrading.applied_migrations()))
    return USER in tables and tables[USER].objects.exists()
