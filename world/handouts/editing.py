from collections.abc import Sequence
from typing import Any

from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY, widest
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from campaigns.pictures.storing import store_picture
from characters.models import Character
from pages.pictures import Encoded
from rules.refusal import Refusal
from world.handouts.models import Handout
from world.lore import keeping


def save_handout(
    handout: Handout | None, *, picture: Encoded | None = None, by: Member, **fields: Any
) -> Handout:
    """Without a `picture`, it keeps the one that it has."""
    with writing(by, as_gm=True) as writer:
        handout = handout or Handout(campaign=writer.campaign)
        keeping.fresh(writer, handout)
        if picture:
            fields["picture"] = store_picture(writer, picture)
        keeping.keep_named(writer, handout, **fields)
        return handout


def show_handout(
    handout: Handout, *, to: Sequence[Character | Member] | None = None, by: Member
) -> None:
    """To everyone, unless `to` is given. What a character is shown goes to his next player too.

    Whoever has it already keeps it, and is not told who else has it.
    """
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, handout)
        readers = EVERYONE if to is None else widest(*(_audience_of(each, writer) for each in to))
        if readers == GM_ONLY:
            raise Refusal("Choose at least one player to show it to.")
        keeping.keep(
            writer,
            handout,
            f"{by} showed the {handout.in_prose}",
            kind=keeping.HAPPENED,
            told_to=readers,
            audience=widest(handout.audience, readers),
        )


def take_back_handout(handout: Handout, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, handout)
        keeping.keep(writer, handout, f"{by} took back the {handout.in_prose}", audience=GM_ONLY)


def remove_handout(handout: Handout, *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        keeping.fresh(writer, handout)
        keeping.remove(writer, handout)


def _audience_of(reader: Character | Member, writer: Writer) -> str:
    if reader.campaign_id != writer.campaign.pk:
        raise PermissionDenied("That is in another campaign.")
    if isinstance(reader, Member):
        return reader.audience
    # He may have changed hands, or been deleted, since he was read.
    now = writer.campaign.characters.filter(pk=reader.pk).select_related("owner").first()
    if not now:
        raise Refusal(f"{reader} is no longer in the campaign.")
    return now.private_audience
