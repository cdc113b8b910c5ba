"""Reading a webhook's address. It gives an id, a token and a thread, and never a host."""

import re
from dataclasses import dataclass, field
from urllib.parse import parse_qs

from rules.refusal import Refusal

SNOWFLAKE = "[0-9]{1,20}"
_ADDRESS = re.compile(
    r"https://(?:(?:ptb|canary)\.)?discord(?:app)?\.com/api(?:/v[0-9]{1,2})?/webhooks/"
    rf"({SNOWFLAKE})/([A-Za-z0-9_-]{{1,200}})/?(?:\?([A-Za-z0-9_=&]{{0,200}}))?"
)


@dataclass(frozen=True)
class Address:
    webhook_id: str
    token: str = field(repr=False)
    thread_id: str = ""


def read_address(text: str) -> Address:
    if not (found := _ADDRESS.fullmatch(text.strip())):
        raise Refusal(
            "That is not a Discord webhook's address, which begins with "
            "https://discord.com/api/webhooks/. Press Copy Webhook URL in Discord, and paste it.",
            field="webhook",
        )
    thread = parse_qs(found[3] or "").get("thread_id", [""])[0]
    if thread and not re.fullmatch(SNOWFLAKE, thread):
        raise Refusal("The thread_id in that address must be a number.", field="webhook")
    return Address(found[1], found[2], thread)
