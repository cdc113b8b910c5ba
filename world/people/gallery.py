"""The cast, as one member knows it. Only the faces on the page that is drawn are read in full."""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import groupby
from typing import Any

from django.core.paginator import Page, Paginator

from campaigns.audiences import secrecy
from campaigns.factions.allegiance import Allegiances
from campaigns.factions.models import Faction
from characters.models import Character
from characters.notes.mentions import Directory
from rules.words import alphabetical, folded
from world.people.models import Motive
from world.people.own_notes import own_notes
from world.places.models import Place

FACES_A_PAGE = 48
MOST_WORDS = 8
GROUPINGS = {"faction": "Faction", "place": "Place", "name": "Nothing"}
_COLUMNS = (
    *("pk", "name", "faction", "details", "tags", "secret_tags"),
    *("person__is_removed", "person__office", "person__place"),
)

Group = Faction | Place | None


@dataclass(slots=True)
class Listed:
    """As little of one NPC as it takes to filter and order him."""

    pk: int
    name: str
    office: str
    tags: list[str]
    faction: Faction | None
    place: Place | None


@dataclass(frozen=True)
class Card:
    pk: int
    name: str
    office: str
    portrait_tag: str
    secrecy: str
    fate: str
    wants: str
    own_note: str


class Gallery:
    def __init__(self, names: Directory) -> None:
        self.member, self._names = names.member, names
        self._allegiances = Allegiances(self.member)
        places = Place.objects.visible_to(self.member).only("name", "campaign", "audience")
        self._places = {place.pk: place for place in places.order_by()}
        self.everyone = self._read_everyone()

    @property
    def factions(self) -> list[Faction]:
        return alphabetical(self._allegiances.known.values())

    @property
    def tags(self) -> list[str]:
        return alphabetical({tag for each in self.everyone for tag in each.tags})

    @property
    def groupings(self) -> dict[str, str]:
        has_places = any(each.place for each in self.everyone)
        return {key: name for key, name in GROUPINGS.items() if key != "place" or has_places}

    def matching(self, typed: str, faction: int | None, tag: str) -> list[Listed]:
        found = [each for each in self.everyone if not tag or tag in each.tags]
        if faction:
            known, with_parents = self._allegiances.known, self._allegiances.with_parents
            within = {pk for pk in known if faction in with_parents([pk])}
            found = [each for each in found if each.faction and each.faction.pk in within]
        if not (words := folded(typed).split()[:MOST_WORDS]):
            return found
        motives: dict[int, str] = {}
        for npc, text in Motive.objects.visible_to(self.member).values_list("npc", "text"):
            motives[npc] = f"{motives.get(npc, '')}\n{text}"

        def matches(each: Listed) -> bool:
            told = self._told(f"{each.office}\n{motives.get(each.pk, '')}")
            text = folded("\n".join([each.name, told, *each.tags]))
            return all(word in text for word in words)

        return list(filter(matches, found))

    def page_of(
        self, found: list[Listed], grouping: str, number: str | None
    ) -> tuple["Page[Listed]", list[tuple[Group, list[Card]]]]:
        """One page of them, and its faces under their headings. Those with none come last."""

        def group_of(each: Listed) -> Group:
            return {"faction": each.faction, "place": each.place}.get(grouping)

        plain = cache(folded)

        def order(each: Listed) -> tuple[Any, ...]:
            group = group_of(each)
            heading = (False, plain(group.name), group.pk) if group else (True, "", 0)
            return *heading, folded(each.name), each.pk

        page = Paginator(sorted(found, key=order), FACES_A_PAGE).get_page(number)
        cards = self._cards(page.object_list)
        runs = groupby(page.object_list, group_of)
        return page, [(group, [cards[each.pk] for each in own]) for group, own in runs]

    def _read_everyone(self) -> list[Listed]:
        member, factions = self.member, self._allegiances.known
        lines = [each.key for each in member.campaign.rules.details if not each.choices]
        # With no faction of his own, he belongs to the clan on his sheet. Many name the same one.
        clan_named = cache(lambda name: min(self._allegiances.named([name]), default=0))
        npcs = Character.objects.visible_to(member).filter(is_npc=True).order_by()
        everyone, is_gm = [], member.is_gm
        for row in npcs.values_list(*_COLUMNS):
            pk, name, faction, details, tags, secret_tags, is_undone, office, place = row
            if faction not in factions:
                faction = clan_named(next(filter(None, map(details.get, lines)), ""))
            everyone.append(
                Listed(
                    pk,
                    name,
                    "" if is_undone else office or "",
                    tags + secret_tags if is_gm else tags,
                    factions.get(faction),
                    None if is_undone else self._places.get(place),
                )
            )
        return everyone

    def _cards(self, drawn: Iterable[Listed]) -> dict[int, Card]:
        listed = {each.pk: each for each in drawn}
        ids, member = list(listed), self.member
        motives = Motive.objects.visible_to(member).filter(npc__in=ids, sort=Motive.Sort.WANTS)
        wants, notes = dict(motives.values_list("npc", "text")), own_notes(member, ids)
        npcs = Character.objects.visible_to(member).filter(pk__in=ids).order_by()
        return {
            pk: Card(
                pk,
                listed[pk].name,
                self._told(listed[pk].office),
                portrait_tag,
                secrecy(audience),
                "" if state == Character.State.ACTIVE else state.title(),
                self._told(wants.get(pk, "")),
                self._names.text_of(notes[pk]) if pk in notes else "",
            )
            for pk, portrait_tag, audience, state in npcs.values_list(
                "pk", "portrait_tag", "audience", "state"
            )
        }

    def _told(self, text: str) -> str:
        return self._names.told(text) if "@" in text else text
