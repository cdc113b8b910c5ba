"""Reads the core book's files. Each sort of entry has a folder of them, or a single one."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml

from rules.catalogue.entries import Entry
from rules.fourth.catalogue.records import Family, School
from rules.tables import read_table


def rows(sort: str) -> Iterator[Any]:
    here = Path(__file__).parent
    for file in sorted([*here.glob(f"{sort}.yaml"), *here.glob(f"{sort}/*.yaml")]):
        yield from yaml.load(file.read_bytes(), yaml.CSafeLoader)


@cache
def entries(sort: str) -> tuple[Entry, ...]:
    return tuple(Entry(sort=sort, **row) for row in rows(sort))


@cache
def schools() -> tuple[School, ...]:
    return tuple(School(**row) for row in rows("schools"))


@cache
def families() -> tuple[Family, ...]:
    return tuple(Family(**row) for row in read_table("rules.fourth", "families"))
