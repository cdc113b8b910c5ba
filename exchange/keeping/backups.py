"""A whole installation, to a file and back."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp

from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

from exchange.keeping import upgrading
from exchange.keeping.bundles import BACKUP, Bundle, Manifest, write_bundle
from exchange.keeping.tables import Row, insert, rows_of, snapshot, tables_in
from rules.refusal import Refusal

# Is given each table's name and rows, and passes the rows on.
Watch = Callable[[str, Iterable[Row]], Iterable[Row]]


def unwatched(label: str, rows: Iterable[Row]) -> Iterable[Row]:
    return rows


def back_up(path: Path, watch: Watch = unwatched) -> Manifest:
    """It migrates nothing, so it can be run before an upgrade, beside the older server."""
    with snapshot():
        applied = upgrading.applied_migrations()
        if not applied:
            raise Refusal("There is nothing to back up. Check DAICHO_DATA_DIR and DATABASE_URL.")
        if set(applied) - set(upgrading.known_migrations()):
            raise Refusal("This database belongs to a newer version of Daicho. Use that version.")
        tables = tables_in(upgrading.models_after(applied))
        rows = {label: watch(label, rows_of(t._base_manager.all())) for label, t in tables.items()}
        manifest = Manifest(format=BACKUP, migrations=applied)
        with _drafting(path) as draft, draft.open("wb") as file:
            _must_be_replaceable(path)
            write_bundle(file, manifest, rows)
            file.flush()
            os.fsync(file.fileno())
    return manifest


def restore(path: Path, watch: Watch = unwatched) -> Manifest:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    with file, upgrading.up_to_date(Bundle(file, str(path), BACKUP), tables_in) as bundle:
        tables = tables_in()
        bundle.must_hold(tables)
        _must_be_empty()
        call_command("migrate", interactive=False, verbosity=0)
        with bundle.loading("its rows"), transaction.atomic(), connection.cursor() as cursor:
            _must_be_empty()
            for label, table in tables.items():
                insert(table, watch(label, bundle.rows(table)))
            connection.check_constraints()
            for statement in connection.ops.sequence_reset_sql(no_style(), list(tables.values())):
                cursor.execute(statement)
        return bundle.manifest


def copy_before_migrating() -> Path | None:
    """Where the SQLite file was copied to, if it is in use and has migrations to come."""
    if connection.vendor != "sqlite":
        return None
    executor = MigrationExecutor(connection)
    to_come = executor.migration_plan(executor.loader.graph.leaf_nodes())
    if not (executor.loader.applied_migrations and to_come):
        return None
    file = Path(connection.settings_dict["NAME"])
    copy = file.with_name(f"{file.stem}-before-{timezone.now():%Y%m%d-%H%M%S}{file.suffix}")
    with _drafting(copy) as draft, closing(sqlite3.connect(draft)) as target:
        connection.connection.backup(target)
    return copy


@contextmanager
def _drafting(path: Path) -> Iterator[Path]:
    """A file that only its owner can read, which takes the name once it is whole."""
    try:
        handle, name = mkstemp(dir=path.parent, prefix=".daicho-", suffix=".part")
        os.close(handle)
        try:
            yield Path(name)
            Path(name).replace(path)
        finally:
            Path(name).unlink(missing_ok=True)
    except (OSError, sqlite3.Error) as error:
        raise Refusal(f"Cannot write {path}: {getattr(error, 'strerror', error)}.") from error


def _must_be_replaceable(path: Path) -> None:
    """A slip of the name must not cost the database itself, or the secret key."""
    if path.is_file() and path.stat().st_size:
        with path.open("rb") as file:
            if file.read(2) == b"PK":
                return
    elif path.is_file() or not path.exists():
        return
    raise Refusal(f"{path} already exists and is not a backup. Choose another name.")


def _must_be_empty() -> None:
    names = {table._meta.db_table for table in tables_in().values()}
    with connection.cursor() as cursor:
        for name in names.intersection(connection.introspection.table_names()):
            cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(name)} LIMIT 1")
            if cursor.fetchone():
                raise Refusal(
                    "This database already has data, and restore never overwrites any. "
                    "Point DAICHO_DATA_DIR or DATABASE_URL at an empty one."
                )
