"""Playing at a table, in game sessions."""

from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch

from campaigns import menu
from campaigns.chronicle.models import Entry
from campaigns.menu import Destination, Menu, Tab
from campaigns.models import Member, Role
from campaigns.ways import WayOfPlaying
from characters.sheet.display import SheetView
from play.table import table_page, top_of_feed
from world.handouts.holding_up import HeldUp, held_up_to
from world.lore.sections import sections_for

TABLE_TAB = Tab(
    "table",
    "Table",
    "table",
    (
        *("table", "roll-typed", "scene", "contest", "debrief", "award", "tray", "jot"),
        *("screen", "plan"),
    ),
)
MY_SHEET_TAB = Tab(
    "my-sheet",
    "My sheet",
    "sheet",
    ("roll", "act", "skill", "points", "conditions", "ability", "privacy", "portrait"),
)
CHARACTERS_TAB = Tab("roster", "Characters", "sheet", ("roster", "players", "import", "character"))
WORLD_TAB = Tab(
    "npcs",
    "World",
    pages=(
        *("npcs", "npc", "person", "tie", "threads", "thread", "clue", "court"),
        *("places", "place", "handouts", "handout", "calendar", "letters", "letter"),
    ),
)
HISTORY_TAB = Tab(
    "sessions",
    "History",
    "history",
    ("sessions", "session", "previously", "recap", "timeline", "story", "entry"),
)


class AtATable(WayOfPlaying):
    key = "table"
    front_page_name = "The table"
    period = "game session"
    history_route = "sessions"
    shares_numbers = True
    reviews_new_sheets = True

    def front_page(self, request: HttpRequest, member: Member) -> HttpResponse:
        return table_page(request, member)

    def top_of_feed(self, member: Member, after: int, news: list[int]) -> list[Entry]:
        return top_of_feed(member, after, news)

    def held_up_to(self, member: Member) -> HeldUp | None:
        return held_up_to(member)

    def menu(self, member: Member) -> Menu:
        has_scales = bool(member.campaign.rules.scales)
        has_abilities = bool(member.campaign.rules.abilities.kinds)
        has_catalogue = bool(member.campaign.rules.catalogue)
        sections = {
            "The story": [
                menu.CHARACTERS,
                Destination("scenes", "Scenes", "Contests and conflicts, move by move"),
                Destination(
                    "library", "Library", "Abilities, spells, items and conditions", has_abilities
                ),
                Destination("catalogue", "Catalogue", "What the books list", has_catalogue),
                Destination("packs", "Data packs", "More books", has_catalogue and member.is_gm),
                menu.NOTES,
                Destination(
                    "letter-new",
                    "Write a letter",
                    "In character, to anyone you know of",
                    member.plays,
                ),
            ],
            "The world": [*sections_for(member), menu.FACTIONS],
            "The ledgers": [
                Destination("standing", "Standing", "The party, session by session", has_scales),
                menu.FAVORS,
                Destination("award", "Award", "Give or take, outside a debrief", member.is_gm),
                Destination("tray", "The tray", "Deeds that wait to be priced", member.is_gm),
                Destination(
                    "deeds",
                    "Deeds",
                    "What each is worth, and your own",
                    member.is_gm and has_scales,
                ),
                menu.sheet_changes(member),
            ],
        }
        return menu.finish_menu(sections, member)

    def tabs(self, member: Member) -> list[Tab]:
        sheets = MY_SHEET_TAB if member.role == Role.PLAYER else CHARACTERS_TAB
        return [TABLE_TAB, sheets, WORLD_TAB, menu.NOTES_TAB, HISTORY_TAB, menu.MORE_TAB]

    def open_tab(self, member: Member, page: ResolverMatch, sheet: SheetView | None) -> str:
        by_route = super().open_tab(member, page, sheet)
        if sheet and sheet.is_npc:
            return WORLD_TAB.route
        if member.role == Role.PLAYER and sheet:
            return MY_SHEET_TAB.route if sheet.is_mine else menu.MORE_TAB.route
        is_about_a_character = "character_id" in page.kwargs
        if member.role != Role.PLAYER and is_about_a_character and by_route == menu.MORE_TAB.route:
            return CHARACTERS_TAB.route
        return by_route

    def roll_readers(self, member: Member) -> dict[str, str]:
        private = "The GM and the character's player" if member.is_gm else "The GM and me"
        return {"everyone": "Everyone", "private": private, "gm": "The GM's eyes only"}
