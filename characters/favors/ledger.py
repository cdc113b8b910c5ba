from dataclasses import dataclass
from typing import Any

from campaigns.audiences import EVERYONE, narrowest
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Page
from campaigns.models import Faction, Member
from characters.favors.models import Obligation
from characters.models import Character
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import sentence

HEADING = "Favors and Blackmail"
GRANTED = Kind("favor_granted", HEADING, indivisible=True)
EXPLAINED = Kind("favor_explained", HEADING)
ENDED = Kind("favor_ended", HEADING)


def grant(
    character: Character,
    *,
    kind: str,
    faction: Faction,
    reason: str,
    by: Member,
    audience: str = EVERYONE,
) -> Obligation:
    with changing(character, by, as_gm=True) as page:
        held = Obligation(character=character, faction=faction, kind=kind, reason=reason)
        readers = narrowest(audience, character.audience, faction.audience)
        is_secret = kind == Obligation.Kind.BLACKMAIL
        told = sentence(f"{character} gained {held}" + ("" if is_secret else f" for {reason}"))
        held.granted_in = page.add(GRANTED, told, audience=readers, about=[character])
        held.explained_in = held.granted_in
        if is_secret:
            with page.because_of(held.granted_in):
                held.explained_in = page.add(
                    EXPLAINED,
                    sentence(f"What {character} knows of {faction.in_prose}: {reason}"),
                    audience=narrowest(readers, character.private_audience),
                    about=[character],
                )
        held.save()
        return held


def end(held: Obligation, *, by: Member, how: str = "") -> Entry:
    with changing(held.character, by) as page:
        held.refresh_from_db(fields=["ended_in", "fate"])
        if held.ended_in_id:
            raise Refusal(f"That {held.get_kind_display()} is already {held.fate.lower()}.")
        is_favor = held.kind == Obligation.Kind.FAVOR
        verb, held.fate = ("called in", "Spent") if is_favor else ("gave up", "Ended")
        told = sentence(f"{held.character} {verb} {held}" + (f": {how}" if how else ""))
        audience = held.granted_in.audience
        held.ended_in = page.add(ENDED, told, audience=audience, about=[held.character])
        held.save(update_fields=["ended_in", "fate"])
        return held.ended_in


@dataclass(frozen=True)
class Line:
    """An obligation as one reader may see it."""

    pk: int
    kind: str
    character: Character
    faction: Faction
    reason: str
    granted_in: Entry
    ended_in: Entry | None
    fate: str
    can_end: bool


def lines_for(member: Member, **filters: Any) -> list[Line]:
    found = Obligation.objects.visible_to(member).filter(**filters)
    joined = found.select_related("character", "faction", "granted_in", "explained_in", "ended_in")
    return [
        Line(
            held.pk,
            held.get_kind_display(),
            held.character,
            held.faction,
            held.reason if member.sees(held.explained_in.audience) else "",
            held.granted_in,
            held.ended_in if held.ended_in and member.sees(held.ended_in.audience) else None,
            held.fate,
            can_end=not held.fate and held.character.is_played_by(member),
        )
        for held in joined.order_by("-pk")
    ]


@GRANTED.undone_by
def _withdraw(entry: Entry, page: Page) -> None:
    held = entry.granted
    if held.ended_in_id:
        raise Refusal(f"That {held.get_kind_display()} has since been {held.fate.lower()}.")
    held.ended_in, held.fate = page.reverse(entry, about=[held.character]), "Undone"
    held.save(update_fields=["ended_in", "fate"])


@ENDED.undone_by
def _restore(entry: Entry, page: Page) -> None:
    held = entry.ended.get()
    held.ended_in, held.fate = None, ""
    held.save(update_fields=["ended_in", "fate"])
    page.reverse(entry, about=[held.character])
