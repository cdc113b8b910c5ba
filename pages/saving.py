"""Writes that skip Django's SQL compiler, for the rows of every roll and of a long roster.

Unlike `save`, they send no signal and take no `F` expression.
"""

from typing import Any

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model


def insert(row: Model) -> None:
    """As `save`, for a row that is new. Whatever it points at must be saved already."""
    connection = connections[DEFAULT_DB_ALIAS]
    values: dict[Any, Any] = {
        field.column: field.get_db_prep_save(field.pre_save(row, True), connection)
        for field in row._meta.concrete_fields
        if not field.primary_key
    }
    row.pk = insert_values(type(row), **values)
    row._state.adding, row._state.db = False, DEFAULT_DB_ALIAS


def insert_values(model: type[Model], /, **values: Any) -> int:
    """The id of a new row of plain numbers and texts, by column. No default is filled in."""
    connection = connections[DEFAULT_DB_ALIAS]
    columns, marks = '", "'.join(values), ", ".join(["%s"] * len(values))
    sql = f'INSERT INTO "{model._meta.db_table}" ("{columns}") VALUES ({marks})'
    with connection.cursor() as cursor:
        # An older SQLite has no RETURNING.
        if connection.vendor == "sqlite":
            cursor.execute(sql, list(values.values()))
            return int(cursor.lastrowid)
        cursor.execute(f"{sql} RETURNING id", list(values.values()))
        return int(cursor.fetchone()[0])


def update(row: Model, *names: str) -> None:
    """As `save(update_fields=names)`, for a row that this transaction made or has locked."""
    connection = connections[DEFAULT_DB_ALIAS]
    fields: list[Any] = [row._meta.get_field(name) for name in names]
    changes = ", ".join(f'"{field.column}" = %s' for field in fields)
    values = [field.get_db_prep_save(field.pre_save(row, False), connection) for field in fields]
    with connection.cursor() as cursor:
        cursor.execute(
            f'UPDATE "{row._meta.db_table}" SET {changes} WHERE id = %s', [*values, row.pk]
        )
