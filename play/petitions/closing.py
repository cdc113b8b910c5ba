"""Deciding a petition. It gives nothing itself: what the winners earned waits in the tray."""

from campaigns.audiences import EVERYONE
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from characters.models import Character
from play.petitions.editing import still_open
from play.petitions.models import Backer, CourtPetition, Side
from play.tray.jots import PROPOSED, put_in_tray
from rules.awards import PETITION_WON
from world.lore import keeping


def close_petition(petition: CourtPetition, *, winner: Side | None, by: Member) -> Entry:
    with writing(by, as_gm=True) as writer:
        still_open(writer, petition, winner)
        end = f"was decided for “{winner}”" if winner else "was closed with no winner"
        closed = keeping.keep(
            writer,
            petition,
            f"The petition “{petition}” {end}",
            kind=keeping.HAPPENED,
            told_to=EVERYONE,
            is_closed=True,
            winner=winner,
        )
        assert closed
        with writer.because_of(closed):
            for backer in Backer.objects.visible_to(by).filter(side=winner):
                _propose(writer, backer, petition)
        return closed


def closing_of(petition: CourtPetition) -> Entry | None:
    """The entry whose undoing opens it again."""
    return petition.entries.filter(data__after__is_closed=True, reversal=None).first()


def _propose(writer: Writer, backer: Backer, petition: CourtPetition) -> None:
    """Where the ruleset has no such deed, the tray has the words, and the GM gives what fits."""
    character = backer.character
    deed = PETITION_WON if writer.campaign.rules.awards.is_offered(PETITION_WON) else ""
    has_fame = deed and character.depth != Character.Depth.FACE and not character.secrecy
    if character.is_active and (has_fame or not character.is_npc):
        lead = f"From the court, for {character}"
        lead += ", who backed it in secret" if backer.secrecy else ""
        words = f"“{petition}”" if deed else f"Winning the petition “{petition}”"
        put_in_tray(writer, character, lead, deed, words, {}, kind=PROPOSED)
