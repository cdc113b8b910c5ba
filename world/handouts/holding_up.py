"""What a player has just been shown lies over whichever page he has open, until he puts it away."""

from dataclasses import dataclass
from functools import cached_property

from django.db.models import Subquery
from django.db.models.functions import Coalesce

from campaigns.models import Member
from world.handouts.models import Bookmark, Handout
from world.handouts.reading import in_order, showings

# Someone who joins late has been shown everything at once. The rest are in his list.
MOST_AT_ONCE = 3


@dataclass
class HeldUp:
    member: Member
    # Newest first: an entry's number, and the id of the handout that it showed.
    showings: list[tuple[int, int]]

    @property
    def key(self) -> str:
        """A page sends this back, to learn whether it should show something else by now."""
        return "-".join(str(number) for number, _ in self.showings[: MOST_AT_ONCE + 1])

    @property
    def up_to(self) -> int:
        return self.showings[0][0]

    @property
    def others(self) -> int:
        return len(self._ids[MOST_AT_ONCE:])

    @cached_property
    def handouts(self) -> list[Handout]:
        return in_order(self.member, self._ids[:MOST_AT_ONCE])

    @property
    def _ids(self) -> list[int]:
        return list(dict.fromkeys(pk for _, pk in self.showings))


def held_up_to(member: Member) -> HeldUp | None:
    """It takes one query. A GM who views as a player is spared, as she could not put it away."""
    if member.is_gm or member.is_borrowed:
        return None
    seen = Subquery(Bookmark.objects.filter(member=member).values("up_to"))
    new = showings(member).filter(number__gt=Coalesce(seen, 0)).order_by("-number")
    return HeldUp(member, list(new.values_list("number", "handouts")))


def put_away(up_to: int, *, by: Member) -> None:
    """Whatever he has been shown since the entry numbered `up_to` stays up."""
    held = held_up_to(by)
    if seen := [number for number, _ in held.showings if number <= up_to] if held else []:
        Bookmark.objects.update_or_create(member=by, defaults={"up_to": max(seen)})
