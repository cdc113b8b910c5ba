"""Setting a petition up: its question, its sides, their backers, and who is to be swayed."""

from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from characters.writing import changing
from pages.forms import LONGEST_NAME
from play.petitions.models import Backer, CourtPetition, Listener, Part, Side
from rules import petitions
from rules.dice.pools import LARGEST_NUMBER
from rules.refusal import Refusal
from rules.words import folded
from world.lore import keeping

MOST_SIDES, MOST_LISTENERS = 6, 60
# Each of a listener's figures: what it is called, and its ends.
FIGURES = {
    "weight": ("Weight", 1, 20),
    "tn": ("TN", 0, LARGEST_NUMBER),
    "head_start": ("Influence from that leaning", 1, 20),
}


def put_petition(
    *,
    name: str,
    sides: Sequence[str],
    by: Member,
    backers: Sequence[Character] = (),
    people: Sequence[Character] = (),
    **fields: Any,
) -> CourtPetition:
    """`backers` are the first side's, and `people` are to be swayed on the usual terms."""
    with writing(by, as_gm=True) as writer:
        _must_be_a_name(name)
        if len({folded(each) for each in sides}) < max(len(sides), 2):
            raise Refusal("A petition needs two sides or more, each with its own name.")
        petition = CourtPetition(campaign=writer.campaign)
        keeping.keep_named(writer, petition, name=name, **fields)
        first, *_ = (save_side(petition, None, name=each, by=by) for each in sides)
        for character in backers:
            _keep_backer(
                writer, Backer(campaign=writer.campaign), first, character, told_to=GM_ONLY
            )
        for character in people:
            add_listener(petition, character=character, by=by)
        return petition


def revise_petition(petition: CourtPetition, *, by: Member, **fields: Any) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, petition)
        _must_be_a_name(fields.get("name", petition.name))
        keeping.keep_named(writer, petition, **fields)


def remove_petition(petition: CourtPetition, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, petition)
        keeping.remove(writer, petition)


def save_side(petition: CourtPetition, side: Side | None, *, name: str, by: Member) -> Side:
    with writing(by, as_gm=True) as writer:
        still_open(writer, petition, side)
        _must_be_a_name(name)
        if not side and petition.sides.filter(is_removed=False).count() >= MOST_SIDES:
            raise Refusal(f"A petition can have at most {MOST_SIDES} sides.")
        told = f"{by} {'renamed a' if side else 'added a'} side of the {petition.in_prose}: {name}"
        side = side or Side(campaign=writer.campaign, petition=petition, audience=EVERYONE)
        keeping.keep(writer, side, told, about=[petition], name=name)
        return side


def add_backer(side: Side, *, character: Character, by: Member, in_secret: bool = False) -> Backer:
    """A player may declare for a side with his own character."""
    with changing(character, by) as writer:
        return _keep_backer(writer, Backer(campaign=writer.campaign), side, character, in_secret)


def revise_backer(backer: Backer, *, side: Side, in_secret: bool, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        still_open(writer, backer.petition, backer, side)
        _keep_backer(writer, backer, side, backer.character, in_secret)


def add_listener(
    petition: CourtPetition, *, character: Character, by: Member, **fields: Any
) -> Listener:
    with changing(character, by, as_gm=True) as writer:
        still_open(writer, petition)
        character.must_be_active()
        if petition.listeners.filter(is_removed=False).count() >= MOST_LISTENERS:
            raise Refusal(f"A petition can have at most {MOST_LISTENERS} people to be swayed.")
        rules = writer.campaign.rules
        usual = {"tn": rules.usual_tn, "head_start": rules.house[petitions.LEANING.key]}
        listener = Listener(
            campaign=writer.campaign, petition=petition, character=character, audience=EVERYONE
        )
        told = f"{by} added {character} to those who hear the {petition.in_prose}"
        _keep_listener(writer, listener, told, usual | fields)
        return listener


def revise_listener(listener: Listener, *, by: Member, **fields: Any) -> None:
    with writing(by, as_gm=True) as writer:
        still_open(writer, listener.petition, listener)
        told = f"{by} revised {listener}'s part in the {listener.petition.in_prose}"
        _keep_listener(writer, listener, told, fields)


def remove_part(part: Side | Backer | Listener, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        petition = part.petition
        still_open(writer, petition, part)
        if isinstance(part, Side) and petition.sides.filter(is_removed=False).count() <= 2:
            raise Refusal("A petition needs two sides. Rename this one, or add another first.")
        keeping.remove(writer, part, f"{part} from the {petition.in_prose}")


def still_open(writer: Writer, petition: CourtPetition, *parts: Part | None) -> None:
    """Reads them all afresh, since the page that named them may be stale."""
    keeping.fresh(writer, petition, *parts)
    petition.must_be_open()
    for part in filter(None, parts):
        if part.petition_id != petition.pk:
            raise PermissionDenied("That belongs to another petition.")
        part.petition = petition


def _keep_backer(
    writer: Writer,
    backer: Backer,
    side: Side,
    character: Character,
    in_secret: bool = False,
    told_to: str = EVERYONE,
) -> Backer:
    petition = side.petition
    still_open(writer, petition, side)
    if not writer.author.sees(petition.audience) or character.campaign_id != petition.campaign_id:
        raise PermissionDenied("That is not yours to back.")
    if not backer.pk:
        character.must_be_active()
    backer.petition, backer.character = petition, character
    audience = character.private_audience if in_secret else EVERYONE
    if backer.pk and in_secret and backer.secrecy:
        audience = backer.audience
    keeping.keep(
        writer,
        backer,
        f"{character} backs “{side}” in the {petition.in_prose}",
        kind=keeping.PREPARED if told_to == GM_ONLY else keeping.HAPPENED,
        told_to=told_to,
        about=[petition, character],
        side=side,
        audience=audience,
    )
    return backer


def _keep_listener(writer: Writer, listener: Listener, told: str, fields: dict[str, Any]) -> None:
    still_open(writer, listener.petition, fields.get("leaning"))
    for key, (name, lowest, highest) in FIGURES.items():
        if not lowest <= fields.get(key, lowest) <= highest:
            raise Refusal(f"{name} must be from {lowest} to {highest:,}.", field=key)
    keeping.keep(writer, listener, told, about=[listener.petition, listener.character], **fields)


def _must_be_a_name(name: str) -> None:
    if not 0 < len(name.strip()) <= LONGEST_NAME:
        raise Refusal(f"Give it from 1 to {LONGEST_NAME} characters.", field="name")
