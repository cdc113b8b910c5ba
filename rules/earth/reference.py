"""The printed tables, for the reference page and for `daicho tables`."""

from typing import Any

from rules.earth import glory, honor, repute
from rules.earth.character import HONOR_RANKS
from rules.tables import Table, read_table

WEAPONS = read_table("rules.earth", "weapons")
DIFFICULTIES = {int(row["tn"]): row["name"] for row in read_table("rules.earth", "difficulties")}


def tables() -> tuple[Table, ...]:
    return (
        Table(
            "Honor acts",
            ("Pips at Honor Rank", *map(str, range(6))),
            [(name, *(f"{p:+}" if p else "0" for p in pips)) for name, pips in honor.ACTS.items()],
        ),
        Table(
            "Honor Ranks", ("Name", "Rank"), [(name, str(n)) for n, name in enumerate(HONOR_RANKS)]
        ),
        Table("Glory", ("Source", "Pips"), [(row["name"], row["how"]) for row in glory.SOURCES]),
        Table(
            "Status", ("Position", "Status"), [(r["name"], r["status"]) for r in repute.POSITIONS]
        ),
        Table(
            "Difficulties", ("Difficulty", "TN"), [(n, str(tn)) for tn, n in DIFFICULTIES.items()]
        ),
        Table(
            "Weapons",
            ("Weapon", "Class", "Skill"),
            [(row["name"], row["class"].title(), row["skill"]) for row in WEAPONS],
        ),
    )


def as_data() -> dict[str, Any]:
    return {
        "honor_acts": [{"name": name, "pips": pips} for name, pips in honor.ACTS.items()],
        "glory_sources": [{"name": row["name"], "how": row["how"]} for row in glory.SOURCES],
        "status_positions": repute.POSITIONS,
        "weapons": WEAPONS,
        "difficulties": [{"tn": tn, "name": name} for tn, name in DIFFICULTIES.items()],
    }
