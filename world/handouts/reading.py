"""Which handouts wait to be shown, which were shown when, and who could be shown one."""

from dataclasses import dataclass

from django.db.models import QuerySet

from campaigns.audiences import EVERYONE, GM_ONLY, holdings_in, seats_in
from campaigns.chronicle.models import Entry
from campaigns.models import Member, Role
from campaigns.sessions.models import GameSession
from characters.models import Character
from pages.alphabet import Alphabetical
from world.handouts.models import Handout
from world.lore.keeping import HAPPENED


@dataclass(frozen=True)
class Reader:
    """A character of the party, or a person who plays none."""

    who: Character | Member

    def __str__(self) -> str:
        return str(self.who)

    @property
    def pk(self) -> str:
        """What a tick box sends."""
        return self.who.holding if isinstance(self.who, Character) else f"s{self.who.seat}"

    def has(self, handout: Handout) -> bool:
        if handout.audience == EVERYONE:
            return True
        if isinstance(self.who, Character):
            return self.who.holding in holdings_in(handout.audience)
        return self.who.seat in seats_in(handout.audience)


def possible_readers(gm: Member) -> list[Reader]:
    """It takes two queries."""
    party = Character.objects.visible_to(gm).party().order_by(Alphabetical("name"))
    playing = {character.owner_id for character in party}
    people = gm.campaign.members.present().exclude(role=Role.GM)
    return [*map(Reader, party), *(Reader(each) for each in people if each.pk not in playing)]


def unshown_handouts(gm: Member) -> list[Handout]:
    """It takes one query."""
    return list(Handout.objects.visible_to(gm).to_show().filter(audience=GM_ONLY))


def shown_in(member: Member, game_session: GameSession) -> list[Handout]:
    """Those that he was shown then and still has, in that order. It takes at most two queries."""
    own = showings(member).filter(game_session=game_session).order_by("number")
    return in_order(member, list(own.values_list("handouts", flat=True)))


def showings(member: Member) -> QuerySet[Entry]:
    """The entries by which he was shown something, and that still stand."""
    told = Entry.objects.visible_to(member).filter(kind=HAPPENED.key, reversal=None)
    return told.filter(handouts__is_removed=False)


def in_order(member: Member, ids: list[int]) -> list[Handout]:
    """Each once, where it first comes among `ids`."""
    if not ids:
        return []
    found = Handout.objects.visible_to(member).to_show().exclude(audience=GM_ONLY).in_bulk(ids)
    return [found[pk] for pk in dict.fromkeys(ids) if pk in found]
