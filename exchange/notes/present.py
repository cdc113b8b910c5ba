"""What a campaign has already, for an import to update in place of doubling it."""

from collections import defaultdict
from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.factions.models import Faction
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from characters.notes.mentions import Directory
from characters.notes.models import Note
from exchange.notes.mentioning import with_mentions
from pages.forms import LONGEST_NAME
from rules.words import folded
from world.people.models import Motive, Person
from world.places.models import Place, PlaceMap
from world.threads.models import Clock, Clue, Thread
from world.ties.models import Tie

MODELS: dict[str, Any] = {
    "person": Character,
    "place": Place,
    "faction": Faction,
    "thread": Thread,
    "clue": Clue,
    "note": Note,
}


def companion_title(subject: object) -> str:
    """People and factions have no text that is the GM's alone, so theirs goes in a note."""
    return f"GM notes: {subject}"[:LONGEST_NAME]


class Present:
    def __init__(self, gm: Member) -> None:
        own = {"campaign": gm.campaign}
        self.rows = {
            sort: list(model.objects.visible_to(gm).order_by("pk"))
            for sort, model in MODELS.items()
        }
        self._free: dict[tuple[str, str], list[Any]] = defaultdict(list)
        self._named: dict[tuple[str, str], Any] = {}
        for sort, rows in self.rows.items():
            for row in rows:
                self._free[sort, folded(str(row))].append(row)
                self._named.setdefault((sort, folded(str(row))), row)
        self._renamed = {
            (sort, folded(name)): row
            for sort, rows in self.rows.items()
            for row in rows
            for name in (*row.former_names, *getattr(row, "hidden_names", ()))
        }
        self._claimed: set[int] = set()
        self.persons = {each.npc_id: each for each in Person.objects.filter(**own)}
        self.motives = {(each.npc_id, each.sort): each for each in Motive.objects.filter(**own)}
        self.clocks = {each.thread_id: each for each in Clock.objects.filter(**own)}
        maps = PlaceMap.objects.visible_to(gm).select_related("picture").defer("picture__webp")
        self.maps = {each.place_id: each for each in maps}
        people, factions = ({r.pk: r for r in self.rows[sort]} for sort in ("person", "faction"))
        self.ties = {
            (
                id(people.get(tie.source_person_id) or factions[tie.source_faction_id]),
                id(people.get(tie.target_person_id) or factions[tie.target_faction_id]),
                folded(tie.word),
            ): tie
            for tie in Tie.objects.visible_to(gm)
        }
        sessions = GameSession.objects.visible_to(gm)
        self.recaps = {str(each)[:LONGEST_NAME]: each.recap for each in sessions}
        self._in_full = with_mentions(Directory(gm), lambda row: f"@{row}")

    def named(self, sort: str, name: str) -> Any:
        key = sort, folded(name)
        return self._named.get(key) or self._renamed.get(key)

    def claim(self, sort: str, name: str, *, if_secret: bool = False) -> Any:
        """Each row is given out once, so that two of one name stay two."""
        key = sort, folded(name)
        for row in self._free.get(key) or filter(None, [self._renamed.get(key)]):
            if id(row) not in self._claimed and (row.audience == GM_ONLY or not if_secret):
                self._claimed.add(id(row))
                return row
        return None

    def reads_alike(self, stored: str, text: str) -> bool:
        """Whether they differ at most in how a mention is spelled."""
        stored = stored.replace("\r\n", "\n").strip()
        return stored == text or self._in_full(stored) == self._in_full(text)
