"""Ties as one member may know them: the GM's own, and those that other ledgers imply."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from django.db.models import Q, QuerySet

from campaigns.audiences import narrowest, secrecy
from campaigns.factions.models import Faction
from campaigns.models import Member, seen_by
from characters.favors.models import Obligation, Party
from rules.words import raised
from world.ties.models import Tie
from world.ties.words import between_names

ENTERED, OPPOSED = "tie", "opposed"
# By kind of obligation: the verb of its sentence, and the words that follow.
_OBLIGATIONS = {
    "favor": ("holds a", "Favor from"),
    "blackmail": ("holds", "Blackmail over"),
    "debt": ("is in", "debt to"),
}
_OF_A_PERSON = ("name", "campaign", "audience", "portrait_tag")
_OF_A_FACTION = ("name", "campaign", "audience", "kind")


@dataclass(frozen=True)
class KnownTie:
    """One direction: `source`, `verb`, `phrase` and `target` make a sentence."""

    source: Party
    target: Party
    # "tie" if the GM entered it. Otherwise "favor", "blackmail", "debt" or "opposed".
    kind: str
    # The GM's word, or else the kind.
    word: str
    verb: str
    phrase: str
    # "", "Secret" or "GM only", counting the secrecy of both ends.
    secrecy: str
    # As it is stored. Pass an entered tie's through `Directory.told` before it is shown.
    note: str = ""
    # The reason for Blackmail is usually more secret than the Blackmail.
    note_is_secret: bool = False
    row: Tie | None = None

    def __str__(self) -> str:
        return f"{raised(self.source.in_prose)} {self.verb} {self.phrase} {self.target.in_prose}"


def ties_of(member: Member, subject: Party) -> list[KnownTie]:
    """To and from one person or faction. It takes two queries, and three for a faction."""
    entered = _entered(member, Tie.objects.visible_to(member).around(subject))
    if not isinstance(subject, Faction):
        return [*entered, *_obligations(member, Q(character=subject) | Q(person=subject))]
    opposed = _opposed(member, Q(from_faction=subject) | Q(to_faction=subject))
    return [*entered, *_obligations(member, Q(faction=subject)), *opposed]


def ties_known_to(member: Member) -> list[KnownTie]:
    """Every one in the campaign, in three queries."""
    entered = _entered(member, Tie.objects.visible_to(member))
    return [*entered, *_obligations(member, Q()), *_opposed(member, Q())]


def entered_ties(member: Member) -> QuerySet[Tie]:
    """Only the GM's own, with their ends. It takes one query."""
    return _with_ends(Tie.objects.visible_to(member))


def notes_with_mentions(member: Member) -> Iterator[tuple[Tie, str]]:
    return ((tie, tie.note) for tie in entered_ties(member).filter(note__contains="@"))


def _with_ends(ties: QuerySet[Tie]) -> QuerySet[Tie]:
    people, factions = ("source_person", "target_person"), ("source_faction", "target_faction")
    columns = [*_columns(people, _OF_A_PERSON), *_columns(factions, _OF_A_FACTION)]
    own = ("campaign", "audience", "is_removed", "word", "note")
    return ties.select_related(*people, *factions).only(*own, *columns).order_by("pk")


def _columns(relations: tuple[str, ...], names: tuple[str, ...]) -> list[str]:
    return [f"{relation}__{name}" for relation in relations for name in names]


def _entered(member: Member, ties: QuerySet[Tie]) -> Iterator[KnownTie]:
    for tie in _with_ends(ties):
        yield _known(
            member,
            tie.source,
            tie.target,
            tie.audience,
            kind=ENTERED,
            word=tie.word,
            verb="is",
            phrase=between_names(tie.word),
            note=tie.note,
            row=tie,
        )


def _obligations(member: Member, which: Q) -> Iterator[KnownTie]:
    people, entries = ("character", "person"), ("granted_in", "explained_in")
    columns = [
        *_columns(people, _OF_A_PERSON),
        *_columns(("faction",), _OF_A_FACTION),
        *_columns(entries, ("audience",)),
    ]
    in_hand = Obligation.objects.visible_to(member).in_hand(member).filter(which).order_by("pk")
    for held in in_hand.select_related(*people, "faction", *entries).only(
        "kind", "reason", *columns
    ):
        verb, phrase = _OBLIGATIONS[held.kind]
        knows_why = member.sees(held.explained_in.audience)
        yield _known(
            member,
            held.character,
            held.other,
            held.granted_in.audience,
            kind=held.kind,
            word=held.kind,
            verb=verb,
            phrase=phrase,
            note=held.reason if knows_why else "",
            note_is_secret=knows_why and bool(held.explained_in.secrecy),
        )


def _opposed(member: Member, which: Q) -> Iterator[KnownTie]:
    ends = ("from_faction", "to_faction")
    pairs: QuerySet[Any] = Faction.opposed.through.objects.filter(
        which,
        *(seen_by(member, f"{each}__audience") for each in ends),
        from_faction__campaign=member.campaign_id,
    )
    for pair in pairs.select_related(*ends).order_by("from_faction_id", "to_faction_id"):
        words = {"kind": OPPOSED, "word": OPPOSED, "verb": "is", "phrase": "opposed to"}
        if pair.from_faction != pair.to_faction:
            yield _known(
                member, pair.from_faction, pair.to_faction, pair.to_faction.audience, **words
            )


def _known(member: Member, source: Party, target: Party, audience: str, **rest: Any) -> KnownTie:
    source.campaign = target.campaign = member.campaign
    known_by = narrowest(audience, source.audience, target.audience)
    return KnownTie(source, target, secrecy=secrecy(known_by), **rest)
