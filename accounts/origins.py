"""Where a request comes from, and the address to give to other people."""

from ipaddress import ip_address
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from accounts.models import User

PROXY_HEADERS = ("Forwarded", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


def client_address(request: HttpRequest) -> str | None:
    # The last address is the one that our own proxy added; the client can invent the others.
    forwarded = request.headers.get("X-Forwarded-For", "").rpartition(",")[2].strip()
    peer = request.META.get("REMOTE_ADDR", "")
    try:
        return str(ip_address((settings.PUBLIC_URL and forwarded) or peer))
    except ValueError:
        return None


def attempted_name(request: HttpRequest, credentials: dict[str, Any] | None) -> str:
    typed = (credentials or request.POST).get("username") or ""
    return User.normalize_username(str(typed)).replace("\0", "")[:150]


def is_from_this_machine(request: HttpRequest) -> bool:
    """A proxy on this machine also connects from loopback, so any sign of one is a no."""
    if settings.PUBLIC_URL or any(header in request.headers for header in PROXY_HEADERS):
        return False
    address = client_address(request)
    return bool(address and ip_address(address).is_loopback and _names_loopback(request))


def shareable_url(request: HttpRequest, path: str) -> str:
    """A link to localhost is no use on a player's phone."""
    base = settings.PUBLIC_URL or (_names_loopback(request) and settings.LAN_URL)
    return f"{base}{path}" if base else request.build_absolute_uri(path)


def _names_loopback(request: HttpRequest) -> bool:
    return split_domain_port(request.get_host())[0] in settings.LOOPBACK_HOSTS
