"""The ways of playing: at a table, or as a war by post. Each brings its own pages and navigation.

They are written in `play` and `war`, above this package, so the settings name them.
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cache
from typing import Any, ClassVar

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import ResolverMatch
from django.utils.module_loading import import_string

from campaigns.chronicle.models import Entry
from campaigns.menu import MORE_TAB, Menu, Tab
from campaigns.models import Member
from rules.ruleset import Ruleset
from rules.sheets.sheet import Detail


class WayOfPlaying(ABC):
    # Its name in the settings, and its folder of templates.
    key: ClassVar[str]
    front_page_name: ClassVar[str]
    # What its history is divided into, and the route that lists those.
    period: ClassVar[str]
    history_route: ClassVar[str]
    # Whether the players read the numbers on each other's sheets.
    shares_numbers: ClassVar[bool]
    # Whether a house rule can make a player's new sheet wait for the GM's approval.
    reviews_new_sheets: ClassVar[bool]
    # Why a character cannot become an NPC, nor an NPC join the party. Empty if they can.
    why_not_recast: ClassVar[str] = ""

    @abstractmethod
    def front_page(self, request: HttpRequest, member: Member) -> HttpResponse: ...

    @abstractmethod
    def menu(self, member: Member) -> Menu: ...

    @abstractmethod
    def tabs(self, member: Member) -> list[Tab]: ...

    @abstractmethod
    def roll_readers(self, member: Member) -> dict[str, str]:
        """Who may see a roll, as choices for a form. The first is the usual one."""

    def top_of_feed(self, member: Member, after: int, news: list[int]) -> list[Entry]:
        """The entries to draw again on the front page, if this news changes nothing else there."""
        return []

    def held_up_to(self, member: Member) -> Any:
        """What lies over each of his pages for now, with a `key` that is empty if nothing does.

        It is None if nothing ever can, and then only his live pages listen for news.
        """
        return None

    def open_tab(self, member: Member, page: ResolverMatch, sheet: Any) -> str:
        """The route of the tab that a page is under. `sheet` is the one that it shows, if any."""
        route = page.url_name or ""
        under = {name: tab for tab in self.tabs(member) for name in tab.pages}
        return (under.get(route) or under.get(route.partition("-")[0], MORE_TAB)).route

    def template(self, name: str) -> list[str]:
        """This way's own version of a template if it has one, and otherwise the shared one."""
        return [f"{self.key}/{name}", name]

    def details_to_ask(self, member: Member) -> Sequence[Detail]:
        """Those that this member fills in for a new character."""
        return member.campaign.rules.details

    def why_not_retire(self, member: Member) -> str:
        """Why this member may not retire a character of his own, or bring one back."""
        return ""


def way_of(rules: Ruleset) -> WayOfPlaying:
    return _way("war" if rules.is_played_by_post else "table")


@cache
def _way(key: str) -> WayOfPlaying:
    way: WayOfPlaying = import_string(settings.WAYS_OF_PLAYING[key])()
    return way
