"""Who NPCs are, as one member knows them. Pass each text through `Directory.told` to show it."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from django.db.models import F, Q, Value
from django.db.models.functions import Concat

from campaigns.models import Member
from characters.models import Character
from pages.alphabet import Alphabetical
from world.people.models import Attitude, Motive, Person
from world.places.models import Place


@dataclass
class Profile:
    """Whatever the reader may not know is empty, as if it had never been written."""

    office: str = ""
    manner: str = ""
    place: Place | None = None
    wants: Motive | None = None
    hides: Motive | None = None
    # By the id of the player's character, whose name each has as `toward`, in that order.
    attitudes: dict[int, Attitude] = field(default_factory=dict)


def profiles_of(member: Member, npcs: Iterable[Character | int]) -> dict[int, Profile]:
    """One for each of these NPCs, by his id. It takes three queries."""
    profiles = {each if isinstance(each, int) else each.pk: Profile() for each in npcs}
    if not profiles:
        return {}
    theirs = Q(npc__in=list(profiles))
    for person in Person.objects.visible_to(member).filter(theirs).select_related("place"):
        profile, place = profiles[person.npc_id], person.place
        profile.office, profile.manner = person.office, person.manner
        if place and not place.is_removed and member.sees(place.audience):
            place.campaign, profile.place = member.campaign, place
    for motive in Motive.objects.visible_to(member).filter(theirs):
        setattr(profiles[motive.npc_id], motive.sort, motive)
    attitudes = Attitude.objects.visible_to(member).filter(theirs)
    named = attitudes.annotate(toward=F("character__name"))
    for attitude in named.order_by(Alphabetical("character__name"), "character_id"):
        profiles[attitude.npc_id].attitudes[attitude.character_id] = attitude
    return profiles


def offices_of(member: Member, npcs: Iterable[int]) -> dict[int, str]:
    """For a line under a name: by the id of each of these NPCs who has one, in one query."""
    theirs = Person.objects.visible_to(member).filter(npc__in=list(npcs))
    return dict(theirs.exclude(office="").values_list("npc", "office"))


def people_at(member: Member, places: Iterable[Place | int]) -> dict[int, list[Character]]:
    """By the id of each place that has any, in one query. Each NPC is given his `office`."""
    known = Place.objects.visible_to(member).filter(
        pk__in=[each if isinstance(each, int) else each.pk for each in places]
    )
    npcs = Character.objects.visible_to(member).filter(
        is_npc=True, person__is_removed=False, person__place__in=known
    )
    brief = npcs.only("name", "campaign", "audience", "state", "portrait_tag", "is_npc")
    found: dict[int, list[Character]] = defaultdict(list)
    for npc in brief.annotate(place_id=F("person__place"), office=F("person__office")):
        found[vars(npc)["place_id"]].append(npc)
    return dict(found)


def words_on(member: Member, containing: str = "") -> dict[Character, str]:
    """All that he may read of each NPC, who has only his name. It takes one query."""
    columns = (
        (Person, Concat("office", Value("\n"), "manner")),
        (Motive, F("text")),
        (Attitude, F("note")),
    )
    first, *others = (
        sort.objects.visible_to(member)
        .annotate(words=words)
        .filter(words__contains=containing)
        .values_list("npc", "npc__name", "words")
        for sort, words in columns
    )
    lines = defaultdict(list)
    for pk, name, text in sorted(first.union(*others, all=True)):
        lines[pk, name].append(text)
    return {
        Character(pk=pk, name=name, campaign=member.campaign): "\n".join(own)
        for (pk, name), own in lines.items()
    }


def texts_with_mentions(member: Member) -> Iterator[tuple[Character, str]]:
    return iter(words_on(member, "@").items())
