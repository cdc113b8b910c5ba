"""Where petitions stand. Each figure is worked out from what its reader knows, and no more."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from django.db.models import F, Q, QuerySet
from django.http import HttpRequest

from campaigns.audiences import EVERYONE
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from play.petitions.models import Backer, CourtPetition, Listener, Side, Sway
from play.petitions.results import Results
from rules import petitions
from rules.petitions import Voice
from world.lore.keeping import HAPPENED

_OF_A_SWAY = {
    "number": F("made_in__number"),
    "readers": F("made_in__audience"),
    "roll_number": F("roll__entry__number"),
    "session_number": F("made_in__game_session__number"),
    "who": F("backer__character__name"),
    "backer_readers": F("backer__audience"),
    "character_readers": F("backer__character__audience"),
}


@dataclass(frozen=True)
class Gain:
    """One line of the account of a person's influence."""

    sway: Sway
    side: Side
    amount: int
    # The backer's name, and the numbers of the entry and the game session to look in.
    who: str
    number: int
    session_number: int | None
    is_secret: bool


@dataclass(frozen=True)
class PersonStanding:
    listener: Listener
    voice: Voice
    # Each of these is None where it is kept from the reader, and an unknown weight counts as 1.
    weight: int | None
    tn: int | None
    leaning: Side | None
    # The side that he is with for now.
    side: Side | None
    gains: list[Gain]


@dataclass(frozen=True)
class SideStanding:
    side: Side
    backers: list[Backer]
    weight: int
    influence: int


@dataclass(frozen=True)
class Standing:
    petition: CourtPetition
    sides: list[SideStanding]
    people: list[PersonStanding]
    leader: Side | None

    @property
    def whole_weight(self) -> int:
        return sum(each.voice.weight for each in self.people)

    @property
    def undecided(self) -> int:
        return self.whole_weight - sum(each.weight for each in self.sides)

    @property
    def winner(self) -> Side | None:
        return next((s.side for s in self.sides if s.side.pk == self.petition.winner_id), None)

    @property
    def backers(self) -> list[Backer]:
        return [backer for each in self.sides for backer in each.backers]

    @property
    def most_influence(self) -> int:
        """The length of a full bar, which is the same for every person."""
        return max([6, *(n for each in self.people for n in each.voice.influence.values())])


def petitions_known_to(member: Member) -> QuerySet[CourtPetition]:
    """Newest first, without their texts."""
    return CourtPetition.objects.visible_to(member).defer("text", "gm_text").order_by("-pk")


def open_petitions(member: Member) -> list[Standing]:
    """Newest first. It takes one query if there are none, and at most six however many."""
    return standings_of(member, petitions_known_to(member).filter(is_closed=False))


def parts_at_court(member: Member, character_id: int) -> list[Backer | PersonStanding]:
    """What one person backs, and where he is to be swayed, in the open petitions. Newest first.

    It takes one query if he has no part that the reader knows of.
    """
    his = Q()
    for part in (Backer, Listener):
        known = part.objects.visible_to(member).filter(character=character_id)
        his |= Q(pk__in=known.values("petition"))
    found: list[Backer | PersonStanding] = []
    for standing in standings_of(member, petitions_known_to(member).filter(his, is_closed=False)):
        for backer in standing.backers:
            if backer.character_id == character_id:
                backer.petition = standing.petition
                found.append(backer)
        for person in standing.people:
            if person.listener.character_id == character_id:
                person.listener.petition = standing.petition
                found.append(person)
    return found


def context(request: HttpRequest) -> dict[str, Any]:
    return {"parts_at_court": parts_at_court}


def standing_of(member: Member, petition: CourtPetition) -> Standing:
    return standings_of(member, [petition])[0]


def standings_of(member: Member, known: Iterable[CourtPetition]) -> list[Standing]:
    if not (wanted := list(known)):
        return []

    def parts(found: QuerySet[Any]) -> dict[int, list[Any]]:
        by_petition = defaultdict(list)
        for each in found.filter(petition__in=wanted).order_by("pk"):
            by_petition[each.petition_id].append(each)
        return by_petition

    sides = parts(Side.objects.visible_to(member))
    backers = parts(Backer.objects.visible_to(member).select_related("character__owner", "side"))
    listeners = parts(Listener.objects.visible_to(member).select_related("character"))
    counted = Sway.objects.visible_to(member).exclude(means=Sway.Means.LEAVE)
    sways = parts(counted.annotate(**_OF_A_SWAY))
    results = Results(member, [s.roll_id for own in sways.values() for s in own if s.roll_id])
    standings = []
    for petition in wanted:
        own = {side.pk: side for side in sides[petition.pk]}
        for each in (*backers[petition.pk], *listeners[petition.pk]):
            each.character.campaign = member.campaign
        gains = _gains(member, sways[petition.pk], own, results)
        people = [_person(member, each, own, gains[each.pk]) for each in listeners[petition.pk]]
        standings.append(_whole(petition, own, backers[petition.pk], people))
    return standings


def swayed_by(
    member: Member, rolled: Entry, cause: Entry | None, effects: Iterable[Entry]
) -> tuple[Standing, PersonStanding, Gain] | None:
    """What a roll has won, if it was one to sway. A plain roll's page pays no query for this."""
    if not (cause or any(each.kind == HAPPENED.key for each in effects)):
        return None
    own = Q(roll__entry=rolled) | Q(roll__replacement__entry=rolled)
    own |= Q(roll__second_chances__entry=rolled)
    own |= Q(roll__replacement__second_chances__entry=rolled)
    if not (sway := Sway.objects.visible_to(member).filter(own).first()):
        return None
    standing = standing_of(member, sway.petition)
    found = ((standing, p, gain) for p in standing.people for gain in p.gains if gain.sway == sway)
    return next(found, None)


def _gains(
    member: Member, sways: Sequence[Any], sides: dict[int, Side], results: Results
) -> dict[int, list[Gain]]:
    gains = defaultdict(list)
    for sway in sways:
        audiences = (sway.readers, sway.backer_readers, sway.character_readers)
        if not all(member.sees(each) for each in audiences if each is not None):
            continue
        amount = sway.amount
        if sway.roll_id:
            if not (outcomes := results.known_to(member, sway.roll_id)):
                continue
            amount = petitions.influence_of(outcomes, sway.amount, sway.for_each_raise)
        gains[sway.listener_id].append(
            Gain(
                sway,
                sides[sway.side_id],
                amount,
                sway.who or "",
                sway.roll_number or sway.number,
                sway.session_number,
                is_secret=sway.readers != EVERYONE,
            )
        )
    return gains


def _person(
    member: Member, listener: Listener, sides: dict[int, Side], gains: list[Gain]
) -> PersonStanding:
    weight = listener.weight if member.is_gm or not listener.hides_weight else None
    tn = listener.tn if member.is_gm or not listener.hides_tn else None
    knows_leaning = member.is_gm or not listener.hides_leaning
    leaning = sides.get(listener.leaning_id or 0) if knows_leaning else None
    influence = Counter({leaning.pk: listener.head_start} if leaning else {})
    for gain in gains:
        influence[gain.side.pk] += gain.amount
    voice = Voice(weight or 1, influence)
    return PersonStanding(listener, voice, weight, tn, leaning, sides.get(voice.side or 0), gains)


def _whole(
    petition: CourtPetition,
    sides: dict[int, Side],
    backers: list[Backer],
    people: list[PersonStanding],
) -> Standing:
    voices = [each.voice for each in people]
    tallied = [
        SideStanding(
            side,
            [each for each in backers if each.side_id == pk],
            petitions.weight_behind(pk, voices),
            petitions.influence_behind(pk, voices),
        )
        for pk, side in sides.items()
    ]
    return Standing(petition, tallied, people, sides.get(petitions.leader(sides, voices) or 0))
