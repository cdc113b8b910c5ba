"""The tables that both editions print."""

from rules.editions.edition import Edition
from rules.editions.wounds import PENALTIES
from rules.tables import Table


def shared_tables(rules: Edition) -> tuple[Table, ...]:
    levels = zip(PENALTIES.items(), rules.sheets.wound_levels, strict=True)
    ratings = rules.sheets.ratings(rules.sheets.new_sheet(""))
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
                (name, f"+{tn}", str(reduction if rules.sheets.armor_reduces else 0))
                for name, (tn, reduction) in rules.sheets.armors.items()
                if tn
            ],
        ),
        Table(
            "Weapons",
            ("Weapon", "Skill", "Damage", "Keywords"),
            [
                (each.name, each.skill, each.rating, ", ".join(sorted(each.keywords)).title())
                for each in rules.sheets.weapons.values()
            ],
        ),
        Table(
            "Skills",
            ("Skill", "Usual Trait"),
            [(skill.name, ratings[skill.trait].name) for skill in rules.skills],
        ),
    )
