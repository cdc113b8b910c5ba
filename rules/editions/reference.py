"""The tables that both editions print."""

from typing import TYPE_CHECKING

from rules.editions.arms import ARMORS
from rules.editions.wounds import PENALTIES
from rules.tables import Table

if TYPE_CHECKING:
    from rules.editions.edition import Edition


def shared_tables(rules: "Edition") -> tuple[Table, ...]:
    levels = zip(PENALTIES.items(), rules.wound_levels, strict=True)
    ratings = rules.ratings(rules.new_sheet(""))
    return (
        rules.advancement.table(),
        Table(
            "Wound levels",
            ("Level", "Holds", "TN"),
            [
                (name, f"Earth × {times}", "Cannot act" if name == "Out" else f"{penalty:+}")
                for (name, penalty), times in levels
            ],
        ),
        Table(
            "Armor",
            ("Armor", "TN", "Reduction"),
            [
                (name, f"+{tn}", str(reduction * rules.armor_reduces))
                for name, (tn, reduction) in ARMORS.items()
                if tn
            ],
        ),
        Table(
            "Weapons",
            ("Weapon", "Skill", "Damage"),
            [(each.name, each.skill, each.rating) for each in rules.weapons.values()],
        ),
        Table(
            "Skills",
            ("Skill", "Usual Trait"),
            [(skill.name, ratings[skill.trait].name) for skill in rules.skills],
        ),
    )
