"""Third Edition's own tables, for the reference page and for `daicho tables`."""

from rules.awards import AwardRules
from rules.deeds import Deed
from rules.sheets.samurai import HONOR_RANKS
from rules.tables import Table, read_table
from rules.third import mastery


def _printed(title: str, file: str, *columns: str) -> Table:
    return Table(title, columns, [tuple(row.values()) for row in read_table("rules.third", file)])


def glory(awards: AwardRules) -> Table:
    rows = [(each.name, *_gained_or_lost(each)) for each in awards.on_scale("glory")]
    return Table("Glory", ("Reason", "Glory is", "Pips at this table"), rows)


def _gained_or_lost(deed: Deed) -> tuple[str, str]:
    if len(deed.pips) > 1:
        return "By Rank", deed.how
    return "Lost" if deed.pips[0] < 0 else "Gained", str(abs(deed.pips[0]))


TABLES = (
    Table(
        "Mastery",
        ("Title", "Rank", "Emphases", "Brings"),
        [
            (level.title, str(level.rank), str(level.emphases or "Any"), level.gift)
            for level in mastery.LEVELS
        ],
    ),
    _printed("Spending Void", "void", "Use", "Points", "Effect"),
    Table(
        "Regaining Void",
        ("By", "A point takes"),
        [
            ("Sleep", "6 hours"),
            ("Meditation", "1 hour"),
            ("Tea ceremony", "30 minutes, for all who share it"),
            ("Dice", "3 exploding on one roll, up to Void times a session"),
        ],
    ),
    _printed("Honor and repute", "honor_and_repute", "Roll", "TN", "Outcome"),
    Table("Honor Ranks", ("Name", "Rank"), [(name, str(n)) for n, name in enumerate(HONOR_RANKS)]),
    _printed(
        "Military ranks", "military_ranks", "Position", "Meaning", "Commands", "Default Status"
    ),
    _printed("Army sizes", "army_sizes", "Clan", "Troops"),
    _printed("The seven virtues", "virtues", "Virtue", "Meaning"),
    _printed("Actions in a Round", "actions", "Action", "Terms"),
)
