from django.core.exceptions import PermissionDenied

from campaigns.models import Member
from play.post import board
from rules.clans.world import World


def speaks_for(member: Member, world: World) -> int:
    """A player's clan. For the GM it is 0, and her form asks."""
    clan = board.clan_of(world, member)
    if not clan and not member.is_gm:
        raise PermissionDenied("You lead no clan yet. Ask the GM for one.")
    return clan.id if clan else 0


def has_a_voice(member: Member, world: World) -> bool:
    return member.is_gm or bool(board.clan_of(world, member))
