"""The More page: every part of a campaign that a member can open, under a few headings."""

from dataclasses import dataclass

from campaigns.models import Member
from rules.words import listed


@dataclass(frozen=True)
class Destination:
    route: str
    name: str
    holds: str
    is_offered: object = True


def menu_for(member: Member) -> dict[str, list[Destination]]:
    rules, gm, to = member.campaign.rules, member.is_gm, Destination
    war, table = rules.is_played_by_post, not rules.is_played_by_post
    own = listed([each.title.lower() for each in rules.catalogues()]).capitalize()
    sections = {
        "The war": [
            to("map", "The map", "What you know, province by province", war),
            to("challenges", "Challenges", "Duels, tests of skill and tournaments", war),
            to("petitions", "Petitions", "To change a rule", war),
            to("world", "The world", "Provinces, clans, characters and units", war and gm),
        ],
        "The story": [
            to("roster", "Characters", "Past and present"),
            to("npcs", "NPCs", "Those who serve no clan" if war else "Everyone the party has met"),
            to("scenes", "Scenes", "Contests and conflicts, move by move", table),
            to("notes", "Notes", "Journals, clues and lore"),
            to("factions", "Factions", "Those who can owe a Favor"),
        ],
        "The ledgers": [
            to("standing", "Standing", "The party, session by session", table and rules.scales),
            to("favors", "Favors and Blackmail", "Who holds what over whom"),
            to("award", "Award", "Give or take, outside a debrief", table and gm),
            to("award", "Award", "Honor or a Favor, between turns", war and gm),
            to("tray", "The tray", "Deeds that wait to be priced", table and gm),
            to("sheet-changes", "Sheet changes", "What players changed lately", gm),
        ],
        "Rules and dice": [
            to("reference", "Reference", "The printed tables"),
            to("house-rules", "House rules", "How this table plays"),
            to("additions", "Your table's own", own, own),
            to("odds", "Odds", "What a pool of dice can do"),
            to("luck", "Luck", "Everyone's rolls against the odds"),
        ],
        "The campaign": [
            to("people", "People", "Who is at the table" + ", and invite links" * gm),
            to("import", "Import", "Characters from a file or spreadsheet", member.plays),
            to("export", "Export", "Sheets to print, the book and files"),
            to("campaign-settings", "Settings", "Rename or delete the campaign", gm),
        ],
    }
    offered = {title: [d for d in some if d.is_offered] for title, some in sections.items()}
    return {title: some for title, some in offered.items() if some}
