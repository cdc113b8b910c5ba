"""The printed tables, for the reference page and for `daicho tables`."""

from collections.abc import Iterable
from typing import Any

from rules.awards import AwardRules
from rules.deeds import at_rank, with_sign
from rules.earth.arms import ARMORS, WEAPON_ROWS, Weapon
from rules.earth.harm.conditions import BLINDED, PASSING
from rules.earth.standing import glory, honor, repute
from rules.sheets.samurai import HONOR_RANKS
from rules.tables import Table, read_difficulties, read_table

DIFFICULTIES = read_difficulties("rules.earth")
EXAMPLES = {int(row["tn"]): row["example"] for row in read_table("rules.earth", "difficulties")}


def tables(weapons: Iterable[Weapon], awards: AwardRules) -> tuple[Table, ...]:
    ranks = awards.ranks("honor")
    acts = [
        (each.name, *(with_sign(at_rank(each.pips, rank)) for rank in ranks))
        for each in awards.on_scale("honor")
    ]
    return (
        Table("Honor acts", ("Pips at Honor Rank", *map(str, ranks)), acts),
        Table(
            "Honor Ranks", ("Name", "Rank"), [(name, str(n)) for n, name in enumerate(HONOR_RANKS)]
        ),
        Table("Glory", ("Source", "Pips"), [(e.name, e.how) for e in awards.on_scale("glory")]),
        Table(
            "Status", ("Position", "Status"), [(e.name, e.how) for e in awards.on_scale("status")]
        ),
        *awards.tables("honor", "glory", "status"),
        Table(
            "Difficulties",
            ("Difficulty", "TN", "Such as"),
            [(n, str(tn), EXAMPLES[tn]) for tn, n in DIFFICULTIES.items()],
        ),
        Table(
            "Weapons",
            ("Weapon", "Class", "Skill"),
            [(each.name, each.weight.title(), each.skill) for each in weapons],
        ),
        Table(
            "Armor",
            ("Defense", "Melee", "Light weapons", "Ranged"),
            [
                (name, *(f"+{rolled}k{kept}" for rolled, kept in dice))
                for name, dice in ARMORS.items()
            ],
        ),
        Table(
            "Light and cover",
            ("Defense", "Melee", "Ranged"),
            [
                (row["name"], row["melee"], row["ranged"])
                for row in read_table("rules.earth", "cover")
            ],
        ),
        Table(
            "Conditions", ("Condition", "Effect"), [(c.name, c.help) for c in (BLINDED, *PASSING)]
        ),
    )


def as_data() -> dict[str, Any]:
    return {
        "honor_acts": [{"name": name, "pips": pips} for name, pips in honor.ACTS.items()],
        "glory_sources": [{"name": row["name"], "how": row["how"]} for row in glory.SOURCES],
        "status_positions": repute.POSITIONS,
        "weapons": WEAPON_ROWS,
        "difficulties": [{"tn": tn, "name": name} for tn, name in DIFFICULTIES.items()],
    }
