"""The tabs of a campaign, and the destinations on its More page, that every way of playing has."""

from dataclasses import dataclass

from campaigns.models import Member
from rules.words import listed


@dataclass(frozen=True)
class Tab:
    route: str
    name: str
    # A tab without an icon is shown only on a wide screen.
    icon: str = ""
    # The pages under this tab: a route's whole name, or the word before its first hyphen.
    pages: tuple[str, ...] = ()


NOTES_TAB = Tab("notes", "Notes", pages=("notes", "note"))
MORE_TAB = Tab("menu", "More", "more")


@dataclass(frozen=True)
class Destination:
    route: str
    name: str
    holds: str
    is_offered: bool = True


Menu = dict[str, list[Destination]]

CHARACTERS = Destination("roster", "Characters", "Past and present")
NOTES = Destination("notes", "Notes", "Journals, clues and lore")
FACTIONS = Destination("factions", "Factions", "Those who can owe a Favor")
FAVORS = Destination("favors", "Favors and Blackmail", "Who holds what over whom")


def sheet_changes(member: Member) -> Destination:
    holds = "What players changed lately"
    return Destination("sheet-changes", "Sheet changes", holds, member.is_gm)


def finish_menu(own_sections: Menu, member: Member) -> Menu:
    """Adds the sections that every campaign has, and leaves out what this member cannot open."""
    catalogues = member.campaign.rules.catalogues()
    additions = listed([each.title.lower() for each in catalogues]).capitalize()
    people = "Who is at the table, and invite links" if member.is_gm else "Who is at the table"
    sections = own_sections | {
        "Rules and dice": [
            Destination("reference", "Reference", "The printed tables"),
            Destination("house-rules", "House rules", "How this table plays"),
            Destination("additions", "Your table's own", additions, bool(catalogues)),
            Destination("odds", "Odds", "What a pool of dice can do"),
            Destination("luck", "Luck", "Everyone's rolls against the odds"),
        ],
        "The campaign": [
            Destination("people", "Members", people),
            Destination("import", "Import", "Characters from a file or spreadsheet", member.plays),
            Destination("export", "Export", "Sheets to print, the book and files"),
            Destination("discord", "Discord", "Post the game to your channel", member.is_gm),
            Destination(
                "campaign-settings", "Settings", "Rename or delete the campaign", member.is_gm
            ),
        ],
    }
    return {title: [each for each in some if each.is_offered] for title, some in sections.items()}
