"""Printed tables are CSV files in a `tables` folder beside their ruleset."""

import csv
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.resources import files

from rules.sheets.sheet import Skill


@dataclass(frozen=True)
class Table:
    title: str
    columns: Sequence[str]
    rows: Sequence[Sequence[str]]


def read_text(package: str, file: str) -> str:
    return (files(package) / "tables" / file).read_text(encoding="utf-8")


def read_table(package: str, name: str) -> list[dict[str, str]]:
    return list(csv.DictReader(read_text(package, f"{name}.csv").splitlines()))


def read_skills(package: str) -> tuple[Skill, ...]:
    rows = read_table(package, "skills")
    return tuple(Skill(row["name"], row["trait"], social=bool(row["social"])) for row in rows)


def read_difficulties(package: str) -> dict[int, str]:
    return {int(row["tn"]): row["name"] for row in read_table(package, "difficulties")}
