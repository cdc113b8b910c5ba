"""The rules' frozen dataclasses, to and from JSON columns."""

from functools import cache
from typing import Any, TypeVar

from pydantic import TypeAdapter

Value = TypeVar("Value")


@cache
def _adapter(kind: type) -> TypeAdapter[Any]:
    return TypeAdapter(kind)


def pack(value: object) -> Any:
    kind: type = type(value)
    return _adapter(kind).dump_python(value, mode="json")


def unpack(kind: type[Value], data: Any) -> Value:
    as_type: type = kind
    value: Value = _adapter(as_type).validate_python(data)
    return value
