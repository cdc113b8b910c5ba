"""What a live page that is waiting for news depends on, and whether that has changed."""

from collections.abc import Collection
from dataclasses import dataclass

from django.contrib.sessions.models import Session

from accounts.models import Token, User
from campaigns.models import Campaign

# A server that can hold a request puts a function under this name in `request.META`. A view that
# has no news calls it with a `Listener`, and is asked again when there may be some.
HOLD = "daicho.hold"


@dataclass(frozen=True, eq=False)
class Listener:
    """A waiting page's campaign and sign-in, as they were when it was last told "no news"."""

    campaign: int
    last_entry: int
    session_key: str | None
    user: int
    password_hash: str
    # A script has a token in place of a session, and says for how many seconds it will wait.
    token: int | None = None
    patience: int | None = None


def behind(listeners: Collection[Listener]) -> list[Listener]:
    """Those whose campaign has a newer entry, which may be a secret, or has been deleted."""
    campaigns = Campaign.objects.filter(pk__in={each.campaign for each in listeners})
    newest = dict(campaigns.values_list("pk", "last_entry"))
    return [each for each in listeners if newest.get(each.campaign) != each.last_entry]


def signed_out(listeners: Collection[Listener]) -> list[Listener]:
    """Signing out deletes a session, and a new password ends the others. Neither is an entry.

    Nor is the revoking of a token.
    """
    tokens = Token.objects.filter(pk__in={each.token for each in listeners if each.token})
    standing = set(tokens.values_list("pk", flat=True))
    sessions = Session.objects.filter(pk__in={each.session_key for each in listeners})
    users = User.objects.filter(pk__in={each.user for each in listeners})
    keys = set(sessions.values_list("pk", flat=True))
    hashes = dict(users.values_list("pk", "password"))
    return [
        each
        for each in listeners
        if (each.token not in standing if each.token else each.session_key not in keys)
        or hashes.get(each.user) != each.password_hash
    ]
