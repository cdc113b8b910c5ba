"""A whole installation, to a file and back."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import mkstemp
from typing import IO

from django.conf import settings
from django.core.management import call_command
from django.db import connection, transaction
from django.utils import timezone

from exchange.keeping import upgrading
from exchange.keeping.bundles import BACKUP, Bundle, Manifest, write_bundle
from exchange.keeping.tables import (
    Row,
    Table,
    count_on_from_last_id,
    insert,
    rows_of,
    snapshot,
    tables_in,
)
from rules.refusal import Refusal

CAMPAIGN, USER = "campaigns.campaign", "accounts.user"
# For a backup that is sent from a browser. The command has no limit.
LARGEST_UNPACKED = 4_000_000_000
# Is given each table's name and rows, and passes the rows on.
Watch = Callable[[str, Iterable[Row]], Iterable[Row]]


def unwatched(label: str, rows: Iterable[Row]) -> Iterable[Row]:
    return rows


def back_up(path: Path, watch: Watch = unwatched) -> Manifest:
    """It migrates nothing, so it can be run before an upgrade, beside the older server."""
    with snapshot():
        applied = upgrading.applied_migrations()
        tables = tables_in(upgrading.models_after(applied))
        _must_be_replaceable(path, tables)
        rows = {label: watch(label, rows_of(t.objects.all())) for label, t in tables.items()}
        manifest = Manifest(format=BACKUP, migrations=applied)
        with _drafting(path) as draft, draft.open("wb") as file:
            write_bundle(file, manifest, rows)
            file.flush()
            os.fsync(file.fileno())
    return manifest


def read_back(path: Path) -> Manifest:
    """Refuses unless every checksum holds, and every row can be read as its table's."""
    with path.open("rb") as file:
        bundle = Bundle(file, "The backup", BACKUP)
        if set(bundle.manifest.migrations) - set(upgrading.known_migrations()):
            bundle.refuse_as_newer()
        tables = tables_in(upgrading.models_after(bundle.manifest.migrations))
        bundle.must_hold(tables)
        for table in tables.values():
            for _ in bundle.rows(table):
                pass
    return bundle.manifest


def restore(path: Path, watch: Watch = unwatched) -> Manifest:
    try:
        file = path.open("rb")
    except OSError as error:
        raise Refusal(f"Cannot read {path}: {error.strerror}.") from error
    with file, upgrading.up_to_date(Bundle(file, str(path), BACKUP), tables_in) as bundle:
        bundle.must_hold(tables_in())
        _must_be_empty()
        call_command("migrate", interactive=False, verbosity=0)
        _load(bundle, watch)
        return bundle.manifest


def restore_upload(file: IO[bytes], name: str) -> None:
    """For a running server, whose database is already migrated."""
    with upgrading.up_to_date(Bundle(file, name, BACKUP, LARGEST_UNPACKED), tables_in) as bundle:
        bundle.must_hold(tables_in())
        _load(bundle, unwatched)


def _load(bundle: Bundle, watch: Watch) -> None:
    with bundle.loading("its rows"), transaction.atomic():
        if connection.vendor == "postgresql":
            # Nobody makes the first account, or restores another file, once it is found empty.
            with connection.cursor() as cursor:
                cursor.execute("LOCK TABLE accounts_user IN EXCLUSIVE MODE")
        _must_be_empty()
        for label, table in tables_in().items():
            insert(table, watch(label, bundle.rows(table)))
            count_on_from_last_id(table)


def copy_sqlite_file() -> Path:
    """Beside the original, where an older version can use it as it is."""
    file = Path(str(settings.DATABASES["default"]["NAME"]))
    copy = file.with_name(f"{file.stem}-before-{timezone.now():%Y%m%d-%H%M%S}{file.suffix}")
    with (
        _drafting(copy) as draft,
        closing(sqlite3.connect(file)) as source,
        closing(sqlite3.connect(draft)) as target,
    ):
        source.backup(target)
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


def _must_be_replaceable(path: Path, tables: dict[str, Table]) -> None:
    """A slip of the name costs nothing: only an older backup of this installation may go."""
    try:
        if not path.exists() or (path.is_file() and not path.stat().st_size):
            return
        if not path.is_file():
            raise Refusal("Not a file.")
        with path.open("rb") as file:
            old = Bundle(file, str(path), BACKUP)
            why = _why_keep(old, tables)
    except (Refusal, OSError, KeyError, ValueError):
        why = "is not a backup that Daicho can read"
    if why:
        raise Refusal(f"{path} already exists and {why}. Choose another name, or remove it first.")


def _why_keep(old: Bundle, tables: dict[str, Table]) -> str:
    """A campaign's address and a password's salt are random, so one in common marks it as ours."""
    entries_then = {row["slug"]: row["last_entry"] for row in old.as_written(CAMPAIGN)}
    entries_now = dict(tables[CAMPAIGN].objects.values_list("slug", "last_entry"))
    shared = entries_then.keys() & entries_now.keys()
    if any(entries_then[slug] > entries_now[slug] for slug in shared):
        return "holds later play than this database does"
    hashes_then = {row["password"] for row in old.as_written(USER)}
    hashes_now = set(tables[USER].objects.values_list("password", flat=True))
    if shared or hashes_then & hashes_now or not (entries_then or hashes_then):
        return ""
    return "is a backup of another installation"


def _must_be_empty() -> None:
    tables = tables_in(upgrading.models_after(upgrading.applied_migrations()))
    if any(table.objects.exists() for table in tables.values()):
        raise Refusal(
            "This database already has data, and restore never overwrites any. "
            "Point DAICHO_DATA_DIR or DATABASE_URL at an empty one."
        )
