"""Runs inside an installation: `populating.py PEOPLE TIES` fills the demo's world up to those.

The rows are inserted in bulk, with no entries. It prints the ids of the pages to be measured.
"""

import json
import sys
from itertools import cycle, islice
from random import Random
from typing import Any

from django.db import transaction

from campaigns.audiences import EVERYONE, GM_ONLY
from daicho.commands.site import start_django

FAMILIES = ("Doji", "Bayushi", "Hida", "Isawa", "Akodo", "Ide", "Mirumoto", "Yasuki")
WORDS = ("lord", "kin", "rival", "ally", "creditor")
# One in this many of everything is the GM's secret, is met, or is tied to the governor.
FEW = 10


def populate(people: int, ties: int) -> dict[str, int]:
    from campaigns.models import Campaign
    from characters.models import Character

    campaign = Campaign.objects.get()
    governor = campaign.characters.get(name="Doji Harunobu")
    session = campaign.game_sessions.filter(state="ended").latest("number")
    places = _places(campaign, people // FEW)
    _people(campaign, governor, people - campaign.characters.filter(is_npc=True).count(), places)
    cast = list(campaign.characters.filter(is_npc=True).order_by("pk"))
    _ties(campaign, governor, cast, ties - campaign.ties.count())
    _clues(campaign, cast[::FEW], session)
    roll = session.entries.filter(kind="roll", story=None, audience=_audience(0)).earliest("number")
    Naming = Character.entries.through
    met = [Naming(entry=roll, character=each) for each in cast[1::FEW]]
    Naming.objects.bulk_create(met, ignore_conflicts=True)
    return {"person": governor.pk, "session": session.pk, "place": places[0].pk}


def _audience(number: int) -> str:
    return GM_ONLY if number % FEW == FEW - 1 else EVERYONE


def _places(campaign: Any, count: int) -> list[Any]:
    from world.places.models import Place

    castle = campaign.places.get(name="Heron Castle")
    rooms = (
        Place(campaign=campaign, name=f"Hall {n}", parent=castle, audience=_audience(n))
        for n in range(count)
    )
    return Place.objects.bulk_create(rooms)


def _people(campaign: Any, model: Any, count: int, places: list[Any]) -> None:
    """Each has the governor's numbers, an office, two motives and an attitude to the party."""
    from characters.models import Character
    from world.people.models import Attitude, Motive, Person

    factions = cycle(campaign.factions.all())
    numbers = {key: getattr(model, key) for key in ("depth", "traits", "skills", "pips", "tracks")}
    npcs = Character.objects.bulk_create(
        Character(
            campaign=campaign,
            name=f"{family} Courtier{n}",
            is_npc=True,
            faction=next(factions),
            audience=_audience(n),
            face="A careful bow, and sleeves in last year's colors.",
            **numbers,
        )
        for n, family in enumerate(islice(cycle(FAMILIES), max(count, 0)))
    )
    known = {"campaign": campaign, "audience": _audience(0)}
    Person.objects.bulk_create(
        Person(npc=npc, office="Keeper of the tallies", manner="Whispers", place=place, **known)
        for npc, place in zip(npcs, cycle(places))
    )
    Motive.objects.bulk_create(
        Motive(campaign=campaign, npc=npc, sort=sort, text="A post in the capital")
        for npc in npcs
        for sort in Motive.Sort.values
    )
    party = list(campaign.characters.filter(is_npc=False))
    Attitude.objects.bulk_create(
        Attitude(campaign=campaign, npc=npc, character=each) for npc in npcs for each in party
    )


def _ties(campaign: Any, hub: Any, cast: list[Any], count: int) -> None:
    from world.ties.models import Tie

    chance, others = Random(0), [each for each in cast if each != hub]
    ends: dict[tuple[Any, Any, str], None] = {}
    while len(ends) < count:
        source, target = chance.sample(others, 2)
        ends[hub if len(ends) % FEW == 0 else source, target, chance.choice(WORDS)] = None
    Tie.objects.bulk_create(
        Tie(campaign=campaign, source_person=a, target_person=b, word=word, audience=_audience(n))
        for n, (a, b, word) in enumerate(ends)
    )


def _clues(campaign: Any, subjects: list[Any], session: Any) -> None:
    """One about each, five to a thread, and all learned by the first player in that session."""
    from world.threads.models import Clue, Learning, Thread

    threads = Thread.objects.bulk_create(
        Thread(campaign=campaign, name=f"Rumor {n}", audience=_audience(n))
        for n in range(len(subjects) // 5 + 1)
    )
    first = campaign.learnings.earliest("pk")
    his = {"campaign": campaign, "audience": first.audience}
    clues = Clue.objects.bulk_create(
        Clue(name=f"{each} is in debt", thread=threads[n // 5], person=each, **his)
        for n, each in enumerate(subjects)
    )
    Learning.objects.bulk_create(
        Learning(clue=clue, character=first.character, game_session=session, is_unread=False, **his)
        for clue in clues
    )


if __name__ == "__main__":
    start_django()
    with transaction.atomic():
        print(json.dumps(populate(*map(int, sys.argv[1:]))))
