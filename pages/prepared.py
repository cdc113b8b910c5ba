"""Queries that are built once. Django takes far longer to write SQL than the database to run it."""

from collections.abc import Callable, Collection, Sequence
from datetime import UTC, datetime, timedelta
from enum import Enum
from functools import wraps
from typing import Any, ParamSpec, Self, TypeVar

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models import Model, QuerySet
from django.db.models.base import ModelState

Given = ParamSpec("Given")
Row = TypeVar("Row")

# Stand-ins for the arguments: values that no query holds for a reason of its own.
_NUMBER, _MOMENT = 2_000_000_100, datetime(2999, 1, 1, tzinfo=UTC)
_LARGEST = 2**31


def prepared(build: Callable[Given, QuerySet[Any, Row]]) -> Callable[Given, list[Row]]:
    """Run `build` once for each mix of flags, with stand-ins for its other arguments.

    Numbers, texts and datetimes become the SQL's parameters, so `build` may only pass them to the
    query. It may branch on a bool, None or an enum, and must read nothing else that changes.
    """
    plans: dict[tuple[object, ...], _Plan] = {}

    @wraps(build)
    def fetch(*arguments: Given.args, **named: Given.kwargs) -> list[Row]:
        if named or any(type(each) is int and abs(each) >= _LARGEST for each in arguments):
            return list(build(*arguments, **named))
        shape = tuple([each if _is_flag(each) else type(each) for each in arguments])
        if not (plan := plans.get(shape)):
            marks = [_stand_in(place, each) for place, each in enumerate(arguments)]
            plan = plans[shape] = _Plan(build(*marks), marks)  # type: ignore[call-arg, arg-type]
        return plan.run(arguments)

    return fetch


def _is_flag(argument: object) -> bool:
    return argument is None or isinstance(argument, bool | Enum)


def _stand_in(place: int, argument: object) -> object:
    if _is_flag(argument):
        return argument
    if isinstance(argument, datetime):
        return _MOMENT + timedelta(days=place)
    if isinstance(argument, int | str):
        return _NUMBER + place if isinstance(argument, int) else f"⟦{place}⟧"
    raise TypeError(f"A prepared query cannot take a {type(argument).__name__}.")


class _Plan:
    def __init__(self, queryset: QuerySet[Any, Any], marks: Sequence[object]) -> None:
        self.queryset = queryset
        self.compiler: Any = queryset.query.get_compiler(DEFAULT_DB_ALIAS)
        self.sql, self.parameters = self.compiler.as_sql()
        if self.compiler.connection.vendor == "sqlite":
            # SQLite plans a statement again for each run if a LIKE's pattern is a bare parameter.
            self.sql = self.sql.replace(" LIKE %s", " LIKE +%s")
        columns = [each[0] for each in self.compiler.select[: self.compiler.col_count]]
        converters = self.compiler.get_converters(columns)
        self.compiler.get_converters = lambda columns: converters
        # For each parameter that holds a stand-in: its place, the argument's, and what to replace.
        self.slots = [
            (at, place, None if parameter == self._adapted(mark) else str(mark))
            for at, parameter in enumerate(self.parameters)
            for place, mark in enumerate(marks)
            if not _is_flag(mark)
            and (
                parameter == self._adapted(mark)
                or (isinstance(parameter, str) and str(mark) in parameter)
            )
        ]

    def _adapted(self, value: object) -> object:
        operations = self.compiler.connection.ops
        return operations.adapt_datetimefield_value(value) if isinstance(value, datetime) else value

    def run(self, arguments: Sequence[object]) -> list[Any]:
        connection, parameters = connections[DEFAULT_DB_ALIAS], list(self.parameters)
        for at, place, part in self.slots:
            if part is None:
                parameters[at] = self._adapted(arguments[place])
            else:
                pattern = connection.ops.prep_for_like_query(str(arguments[place]))
                parameters[at] = parameters[at].replace(part, pattern)
        # Shallow copies, so that threads share the plan and each keeps its own connection.
        compiler, query, queryset = map(_twin, (self.compiler, self.queryset.query, self.queryset))
        compiler.connection, compiler.as_sql = connection, lambda: (self.sql, parameters)
        query.get_compiler, queryset._query = lambda *_, **__: compiler, query
        return list(queryset._iterable_class(queryset))


def _twin(original: Any) -> Any:
    """`copy` would have a queryset fetch its rows."""
    twin = object.__new__(type(original))
    twin.__dict__.update(original.__dict__)
    return twin


class QuickToLoad(Model):
    """Rows skip `__init__`, whose defaults and signals a loaded row has no use for."""

    class Meta:
        abstract = True

    @classmethod
    def from_db(
        cls, db: str | None, field_names: Collection[str], values: Collection[Any], **_: Any
    ) -> Self:
        row = cls.__new__(cls)
        row.__dict__.update(zip(field_names, values, strict=True), _state=ModelState())
        row._state.adding, row._state.db = False, db
        return row
