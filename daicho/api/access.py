"""Who is asking. As on the pages, a stranger gets 404 and a member without the right 403."""

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from ninja.security import HttpBearer

from accounts.models import Token, User
from accounts.tokens import find_token
from campaigns.models import Member
from characters.models import Character

CAMPAIGN = "/campaigns/{slug:slug}"
CHARACTER = CAMPAIGN + "/characters/{int:character_id}"


class PersonalToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Token | None:
        found = find_token(token.strip())
        if found and found.is_read_only and request.method != "GET":
            raise PermissionDenied("This token can read, but change nothing.")
        return found


def token_of(request: HttpRequest) -> Token:
    token: Token = request.auth  # type: ignore[attr-defined]
    return token


def caller(request: HttpRequest) -> User:
    return token_of(request).user


def seats(request: HttpRequest) -> QuerySet[Member]:
    return Member.objects.filter(user=caller(request), left_at=None).select_related(
        "campaign", "user"
    )


def seat_in(request: HttpRequest, slug: str) -> Member:
    member = get_object_or_404(seats(request), campaign__slug=slug)
    # As on a page, this is how a form learns which names are a GM's secrets.
    request.member = member  # type: ignore[attr-defined]
    return member


def seat_and_character(
    request: HttpRequest, slug: str, character_id: int
) -> tuple[Member, Character]:
    member = seat_in(request, slug)
    visible = Character.objects.visible_to(member).select_related("owner__user")
    return member, get_object_or_404(visible, pk=character_id)
