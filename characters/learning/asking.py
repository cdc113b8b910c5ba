"""What the rules object to, a player asks the GM for."""

from collections.abc import Sequence

from campaigns.models import Member
from characters.experience.advancing import is_in_play
from characters.models import Character
from rules.catalogue.learning import Learner
from rules.catalogue.part import CatalogueRules
from rules.refusal import Refusal


def catalogue_for(character: Character) -> CatalogueRules:
    if not character.rules.catalogue:
        raise Refusal(f"{character.rules.name} has no catalogue.")
    return character.rules.catalogue


def learner_for(character: Character, member: Member) -> Learner:
    """As that member knows him, so that no price or objection gives a secret away."""
    sheet = character.sheet_known_to(member)
    return catalogue_for(character).learner(sheet, in_play=is_in_play(character))


def despite(wish: str, objections: Sequence[str]) -> str:
    return f"{wish}, which needs the GM's leave. {' '.join(objections)}" if objections else wish


def must_be_as_asked(objections: Sequence[str], asked_despite: Sequence[str] | None) -> None:
    """The GM approves what she read, and the sheet may have changed while the request waited."""
    if asked_despite is not None and len(objections) > len(asked_despite):
        new = " ".join(each for each in objections if each not in asked_despite)
        raise Refusal(f"Nothing was changed, since the sheet is not as it was then. {new}")
