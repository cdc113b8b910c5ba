"""One request to Discord, and what its answer means.

An httpx error can quote the address, so none leaves this module, and nor do Discord's own words.
"""

import math
import re
from dataclasses import dataclass
from enum import Enum, auto
from functools import cache
from importlib.metadata import version
from typing import Any
from urllib.parse import urlsplit

import httpx
from django.conf import settings

from exchange.discord.addresses import SNOWFLAKE
from exchange.discord.models import Channel

TIMEOUT = httpx.Timeout(5, read=10)
LONGEST_WAIT = 24 * 60 * 60
SUPPRESS_EMBEDS = 1 << 2
UNKNOWN_MESSAGE = 10008
# By Discord's error code, the faults that no later request will get past.
DEAD_ENDS = {
    10003: "Discord no longer has that channel or thread.",
    10015: "Discord no longer has that webhook.",
    50027: "Discord does not accept that address. It may have been cut short.",
    220001: "That is a forum, so the address must end with ?thread_id= and the id of a post.",
}


class Outcome(Enum):
    DONE = auto()
    LIMITED = auto()
    # Worth trying again later.
    FAILED = auto()
    # This request will never be taken, though others may be.
    REFUSED = auto()
    MESSAGE_GONE = auto()
    DEAD = auto()


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    trouble: str = ""
    # The seconds for which Discord asks to be left alone.
    wait: float = 0
    message_id: str = ""


def post(channel: Channel, content: str) -> Answer:
    return _ask(channel, "POST", "", content)


def edit(channel: Channel, message_id: str, content: str) -> Answer:
    return _ask(channel, "PATCH", f"/messages/{message_id}", content)


def delete(channel: Channel, message_id: str) -> Answer:
    return _ask(channel, "DELETE", f"/messages/{message_id}", "")


@cache
def _client(origin: str) -> httpx.Client:
    return httpx.Client(
        base_url=f"{origin}/api/v10/webhooks/",
        headers={"User-Agent": f"DiscordBot (daicho, {version('daicho')})"},
        timeout=TIMEOUT,
        follow_redirects=False,
        # The host's proxy is the way out to Discord, and no way to this machine.
        trust_env=urlsplit(origin).hostname not in ("localhost", "127.0.0.1", "::1"),
    )


def _ask(channel: Channel, method: str, path: str, content: str) -> Answer:
    query = {"wait": "true"} if method == "POST" else {}
    if channel.thread_id:
        query["thread_id"] = channel.thread_id
    body = {"content": content, "allowed_mentions": {"parse": []}, "flags": SUPPRESS_EMBEDS}
    try:
        response = _client(settings.DISCORD_ORIGIN).request(
            method,
            f"{channel.webhook_id}/{channel.token}{path}",
            params=query,
            json=body if content else None,
        )
    except (httpx.HTTPError, httpx.InvalidURL):
        return Answer(Outcome.FAILED, "Discord could not be reached.")
    return _understood(response, method)


def _understood(response: httpx.Response, method: str) -> Answer:
    status, headers, body = response.status_code, response.headers, _body_of(response)
    is_spent = headers.get("X-RateLimit-Remaining") == "0"
    wait = _seconds(headers.get("X-RateLimit-Reset-After")) if is_spent else 0
    if response.is_success:
        sent = str(body.get("id", ""))
        return Answer(Outcome.DONE, "", wait, sent if re.fullmatch(SNOWFLAKE, sent) else "")
    if status == httpx.codes.TOO_MANY_REQUESTS:
        asked = _seconds(body.get("retry_after")) or _seconds(headers.get("Retry-After"))
        return Answer(Outcome.LIMITED, wait=max(wait, asked) or 60)
    code = body.get("code")
    if not response.is_client_error or not isinstance(code, int):
        # Without a code, the answer may be from something on the way, such as a proxy.
        is_dead = status in (401, 404)
        why = f"Discord answered with error {status}."
        return Answer(Outcome.DEAD if is_dead else Outcome.FAILED, why, wait)
    if code == UNKNOWN_MESSAGE and method != "POST":
        return Answer(Outcome.MESSAGE_GONE, wait=wait)
    if code in DEAD_ENDS or status in (401, 403, 404):
        return Answer(Outcome.DEAD, DEAD_ENDS.get(code, f"Discord refused it, with code {code}."))
    what = {"POST": "post", "PATCH": "amend", "DELETE": "delete"}[method]
    return Answer(Outcome.REFUSED, f"Discord would not {what} a message (code {code}).", wait)


def _body_of(response: httpx.Response) -> dict[str, Any]:
    try:
        body = response.json()
    except ValueError:
        return {}
    return body if isinstance(body, dict) else {}


def _seconds(given: Any) -> float:
    try:
        seconds = float(given)
    except (TypeError, ValueError):
        return 0
    return min(max(seconds, 0), LONGEST_WAIT) if math.isfinite(seconds) else 0
