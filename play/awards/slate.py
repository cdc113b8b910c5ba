"""A slate is a list of award lines, kept as the raw form data so that half-typed ones survive."""

import re
from collections.abc import Collection
from functools import cached_property, reduce
from operator import or_
from typing import Any

from django.db.models import Q, QuerySet
from django.http import QueryDict

from campaigns.factions.models import Faction, factions_known_to
from campaigns.models import Member
from campaigns.prepared import prepared_for_member
from characters.models import Character
from characters.pips.held import held_awards
from characters.pips.models import HeldAward
from play.awards.books import Books
from play.awards.lines import PLAIN_LINES, DeedLine, Line
from rules.refusal import Refusal
from rules.words import listed

MOST_LINES = 100
# In a debrief that is done again evenings later: the party as it was the first time.
PARTY = "party"


@prepared_for_member
def _cast(gm: Member, only_party: bool) -> QuerySet[Character]:
    cast = Character.objects.visible_to(gm).select_related("owner")
    return cast.party() if only_party else cast.defer("notes", "gear", "face")


class Slate:
    def __init__(self, data: QueryDict, gm: Member, absent: Collection[int] = ()) -> None:
        self.data, self.gm = data.copy(), gm
        then = data.getlist(PARTY)
        self.party = [c for c in _cast(gm, False) if str(c.pk) in then] if then else _cast(gm, True)
        self.present = [each for each in self.party if each.owner_id not in absent]
        prefixes = [p for p in dict.fromkeys(data.getlist("line")) if re.fullmatch(r"l\w{8}", p)]
        self.lines = [line for line in map(self._line, prefixes[:MOST_LINES]) if line]
        self.books = self._work_out()

    @cached_property
    def cast(self) -> list[Character]:
        """The party and everyone else, whom most slates never name."""
        party = {each.pk: each for each in self.party}
        return [party.get(each.pk, each) for each in _cast(self.gm, False)]

    @cached_property
    def harmed_npcs(self) -> list[Character]:
        """Time heals them as it does the party."""
        tracks = (Q(**{f"tracks__{each.key}__gt": 0}) for each in self.gm.campaign.rules.tracks)
        npcs = Character.objects.visible_to(self.gm).active().filter(is_npc=True)
        return list(npcs.filter(reduce(or_, tracks, Q(pk__in=[]))))

    @cached_property
    def factions(self) -> list[Faction]:
        return factions_known_to(self.gm)

    @cached_property
    def held(self) -> list[HeldAward]:
        return held_awards(self.gm)

    @property
    def faulty(self) -> list[Line]:
        return [line for line in self.lines if line.errors]

    def default(self, name: str, value: Any) -> None:
        """A field that the page did not have yet starts at its default. A tick's default is off."""
        if name not in self.data and not isinstance(value, bool):
            self.data[name] = str(value)

    def hush(self) -> None:
        """Show what unfinished lines lack as a hint, not as errors."""
        for line in self.faulty:
            labels = [str(line[name].label) for name in line.errors if name in line.fields]
            missing = all(not line[name].data for name in line.errors if name in line.fields)
            if missing:
                line.lacks = listed(
                    "a character" if each == "Who" else f"“{each}”" for each in labels
                )
                line.errors.clear()

    def _line(self, prefix: str) -> Line | None:
        what = self.data.get(f"{prefix}-what", "")
        kind = DeedLine if what in self.gm.campaign.rules.deeds else PLAIN_LINES.get(what)
        if what == "pips" and not self.gm.campaign.rules.scales:
            return None
        return kind(self, prefix, what) if kind else None

    def _work_out(self) -> list[Books]:
        books = {character: Books(character, self.gm) for character in self.party}
        for line in self.lines:
            if line.is_blank():
                line.errors.clear()
            elif line.is_valid():
                try:
                    for character in line.recipients():
                        if character not in books:
                            books[character] = Books(character, self.gm)
                        line.enter(books[character], line.audience_for(character))
                except Refusal as refusal:
                    line.refuse(refusal)
        return list(books.values())
