"""The right to send to one channel, which one process has at a time."""

import secrets
from datetime import timedelta
from typing import Any

from django.db.models import Func
from django.db.models.functions import Now

from exchange.discord.models import Channel

# Longer than a request can take.
TERM = timedelta(seconds=40)


class LeaseLost(Exception):
    """It ran out and was taken, or the GM has changed the address."""


def from_now(wait: timedelta) -> Func:
    """By the database's clock, which every server shares."""
    return Now() + wait  # type: ignore[return-value]


class Lease:
    def __init__(self, channel_id: int) -> None:
        self._holder = secrets.token_hex(16)
        self._channel = Channel.objects.filter(pk=channel_id)
        self._held = self._channel.filter(leased_to=self._holder)

    def take(self) -> Channel | None:
        free = self._channel.filter(leased_until__lte=Now(), not_before__lte=Now(), is_dead=False)
        if not free.update(leased_to=self._holder, leased_until=from_now(TERM)):
            return None
        return self._held.select_related("campaign").first()

    def renew(self, **fields: Any) -> None:
        """Stores `fields` on the channel, if this is still its holder."""
        if not self._held.update(leased_until=from_now(TERM), **fields):
            raise LeaseLost

    def give_up(self) -> None:
        self._held.update(leased_to="", leased_until=Now())
