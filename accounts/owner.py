"""The one account that owns the installation."""

from django.http import HttpRequest
from django.utils.crypto import constant_time_compare, salted_hmac

from accounts.models import User
from accounts.origins import is_from_this_machine
from rules.refusal import Refusal


def has_owner() -> bool:
    return User.objects.filter(is_owner=True).exists()


def whom_to_ask() -> str:
    """Who can make a password-reset link, in words for a page."""
    owner = User.objects.filter(is_owner=True).first()
    return f"{owner}, who owns this server" if owner else "whoever runs this server"


def setup_token() -> str:
    """The same in every server process, and worthless once there is an owner."""
    return salted_hmac("daicho.setup", "owner", algorithm="sha256").hexdigest()[:24]


def must_be_the_host(request: HttpRequest, token: str) -> None:
    """Only someone at this machine, or who has read what the server printed, may set it up."""
    if not is_from_this_machine(request) and not constant_time_compare(token, setup_token()):
        raise Refusal("That is not the token that the server printed.", field="token")
