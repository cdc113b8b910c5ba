"""What a backer can still bring to bear on a person in this game session."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from django.db.models import Count, F, Q

from campaigns.audiences import covers
from campaigns.factions.allegiance import Allegiances
from campaigns.models import Member
from campaigns.sessions.models import latest_started
from characters.favors.models import Obligation
from characters.models import Character
from play.petitions.models import Backer, Listener, Sway
from play.rolling.aiming import factions_of
from rules import petitions

WORTH = {"favor": petitions.FAVOR.key, "blackmail": petitions.BLACKMAIL.key}


@dataclass(frozen=True)
class Lever:
    """A Favor or a piece of Blackmail that bears on the person, and its worth in influence."""

    held: Obligation
    worth: int

    def __str__(self) -> str:
        return f"{'Call in' if self.held.kind == Obligation.Kind.FAVOR else 'Lean on'} {self.held}"


@dataclass(frozen=True)
class Hand:
    backer: Backer
    tries_left: int
    levers: list[Lever]


class Means:
    """For the backers of one petition whom this member plays. It takes four queries."""

    def __init__(self, member: Member, backers: Iterable[Backer]) -> None:
        self.house = member.campaign.rules.house
        self.backers = [
            each
            for each in backers
            if each.character.is_active and each.character.is_played_by(member)
        ]
        self.tries: Counter[tuple[int, int]] = Counter()
        self.held: dict[int, list[Obligation]] = defaultdict(list)
        if self.backers:
            self.factions = Allegiances(member)
            self._read(member, [each.character for each in self.backers])

    def against(self, listener: Listener) -> list[Hand]:
        person = listener.character
        if not (self.backers and person.is_active):
            return []
        factions = factions_of(person, self.factions)
        usual = int(self.house[petitions.TRIES.key])
        return [
            Hand(
                backer,
                max(usual - self.tries[backer.character_id, person.pk], 0),
                [
                    Lever(held, int(self.house[WORTH[held.kind]]))
                    for held in self.held[backer.character_id]
                    if held.person_id == person.pk or held.faction_id in factions
                ],
            )
            for backer in self.backers
            if backer.character_id != person.pk
        ]

    def _read(self, member: Member, characters: Sequence[Character]) -> None:
        session = latest_started(member.campaign)
        used = Count("uses", filter=Q(uses__game_session=session, uses__reversal=None))
        in_hand = Obligation.objects.visible_to(member).filter(
            character__in=characters, ended_in=None, kind__in=WORTH
        )
        unused = in_hand.annotate(used=used).filter(used=0).order_by("pk")
        for held in unused.select_related("faction", "person", "granted_in"):
            self.held[held.character_id].append(held)

        tonight = Sway.objects.filter(
            petition=self.backers[0].petition_id,
            backer__character__in=characters,
            means__in=(Sway.Means.ROLL, Sway.Means.LEAVE),
            made_in__game_session=session,
            is_removed=False,
        ).values(
            "means",
            who=F("backer__character"),
            whom=F("listener__character"),
            author=F("made_in__author"),
            readers=F("made_in__audience"),
        )
        by_id = {each.pk: each for each in characters}
        for row in tonight:
            character, pair = by_id[row["who"]], (row["who"], row["whom"])
            if row["means"] == Sway.Means.LEAVE:
                self.tries[pair] -= 1
            # A roll that the GM made for him behind his player's back must not use up his try.
            elif row["author"] == character.owner_id or covers(
                row["readers"], character.private_audience
            ):
                self.tries[pair] += 1
