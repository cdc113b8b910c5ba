"""The rows of any model, to JSON and back, with nothing filled in or rounded on the way."""

import base64
from array import array
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from datetime import date, datetime
from decimal import Decimal
from itertools import islice
from typing import Any

from django.apps import apps
from django.apps.registry import Apps
from django.db import connection, connections, transaction
from django.db.models import QuerySet

# A model class, as it is today or as an earlier migration left it.
Table = Any
Row = dict[str, Any]

BATCH = 200
# A row with a picture in it can be several megabytes.
BATCH_OF_PICTURES = 10
# The JSON type in which each sort of column is written. Any other is text.
WRITTEN_AS: dict[str, type] = {
    "BooleanField": bool,
    "FloatField": float,
    "JSONField": object,
    "ForeignKey": int,
    "OneToOneField": int,
}
PARSERS: dict[str, Callable[[str], Any]] = {
    "BinaryField": lambda text: base64.b64decode(text, validate=True),
    "DateField": date.fromisoformat,
    "DateTimeField": datetime.fromisoformat,
    "DecimalField": Decimal,
}


def own_apps() -> set[str]:
    """Daicho's own apps. Django's and axes' hold only sign-in state and what `migrate` makes."""
    configs = apps.get_app_configs()
    return {app.label for app in configs if app.name.split(".")[0] not in ("django", "axes")}


def tables_in(registry: Apps = apps) -> dict[str, Table]:
    own, models = own_apps(), registry.get_models(include_auto_created=True)
    return {m._meta.label_lower: m for m in models if m._meta.app_label in own}


def columns_of(table: Table) -> dict[str, Any]:
    fields = table._meta.get_fields()
    return {each.attname: each for each in fields if each.concrete and not each.many_to_many}


def _batch_for(table: Table) -> int:
    sorts = {field.get_internal_type() for field in columns_of(table).values()}
    return BATCH_OF_PICTURES if "BinaryField" in sorts else BATCH


def rows_of(found: QuerySet[Any]) -> Iterator[Row]:
    """A batch at a time, since without a cursor on the server Postgres would send them all."""
    every = found.model._default_manager.using(found.db).order_by("pk")
    ids = array("q", found.order_by("pk").values_list("pk", flat=True).iterator())
    size = _batch_for(found.model)
    for start in range(0, len(ids), size):
        batch = every.filter(pk__in=ids[start : start + size].tolist())
        yield from batch.values(*columns_of(found.model))


def as_text(value: object) -> str:
    if isinstance(value, bytes | memoryview):
        return base64.b64encode(value).decode()
    return value.isoformat() if isinstance(value, date) else str(value)


def parser_for(table: Table) -> Callable[[Any], Row]:
    sorts = {name: field.get_internal_type() for name, field in columns_of(table).items()}
    types = {
        name: int if sort.endswith(("IntegerField", "AutoField")) else WRITTEN_AS.get(sort, str)
        for name, sort in sorts.items()
    }

    def parse(row: Any) -> Row:
        if not isinstance(row, dict) or row.keys() != sorts.keys():
            raise ValueError("it does not have the table's columns")
        for name, value in row.items():
            if value is not None and not isinstance(value, types[name]):
                raise ValueError(f"its {name} is of the wrong type")
            if value is not None and sorts[name] in PARSERS:
                row[name] = PARSERS[sorts[name]](str(value))
        return row

    return parse


def insert(table: Table, rows: Iterable[Row], using: str = "default") -> None:
    """Plain SQL, because `bulk_create` would put the present in place of an `auto_now` time.

    Foreign keys are checked when the transaction ends, so tables may come in any order.
    """
    database, columns = connections[using], columns_of(table)
    names = ", ".join(f'"{field.column}"' for field in columns.values())
    marks = ", ".join(["%s"] * len(columns))
    statement = f'INSERT INTO "{table._meta.db_table}" ({names}) VALUES ({marks})'
    values = (
        [field.get_db_prep_save(row[name], database) for name, field in columns.items()]
        for row in rows
    )
    with database.cursor() as cursor:
        while batch := list(islice(values, _batch_for(table))):
            cursor.executemany(statement, batch)


def count_on_from_last_id(table: Table) -> None:
    """Rows that bring their own ids do not move Postgres's counter. SQLite's follows by itself."""
    if connection.vendor == "postgresql":
        name = table._meta.db_table
        with connection.cursor() as cursor:
            cursor.execute(
                f"SELECT setval(pg_get_serial_sequence(%s, 'id'), max(id)) FROM \"{name}\"", [name]
            )


def reserve_ids(table: Table, count: int) -> Sequence[int]:
    """Rising ids that nobody else will be given."""
    name = table._meta.db_table
    with transaction.atomic(), connection.cursor() as cursor:
        if connection.vendor == "postgresql":
            cursor.execute(
                "SELECT array_agg(id ORDER BY id) FROM (SELECT"
                " nextval(pg_get_serial_sequence(%s, 'id')) AS id FROM generate_series(1, %s)) ids",
                [name, count],
            )
            return cursor.fetchone()[0] or []
        cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [name])
        first = (cursor.fetchone()[0] or 0) + 1
        cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [name])
        cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [name, first + count - 1])
        return range(first, first + count)


@contextmanager
def snapshot() -> Iterator[None]:
    """Every read sees one moment, and nobody who writes is kept waiting."""
    if not transaction.get_autocommit():
        yield
    elif connection.vendor == "postgresql":
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield
    else:
        # `atomic` would take SQLite's write lock, as the settings ask of every transaction.
        with connection.cursor() as cursor:
            cursor.execute("BEGIN DEFERRED")
            try:
                yield
            finally:
                cursor.execute("ROLLBACK")
