"""What a GM does with her campaign's channel. None of it waits for Discord."""

from collections.abc import Sequence

from django.db.models import QuerySet

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Member
from exchange.discord.addresses import Address, read_address
from exchange.discord.models import Channel
from exchange.discord.topics import topics_for
from rules.refusal import Refusal
from rules.words import listed


def channel_of(gm: Member) -> QuerySet[Channel]:
    """The token is left in the database, so that no page can be given it."""
    return Channel.objects.filter(campaign=gm.campaign_id).defer("token")


def connect(*, webhook: str, topics: Sequence[str], site: str, by: Member) -> None:
    """Without a `webhook`, the address stays as it is."""
    with writing(by, as_gm=True) as writer:
        chosen = [each for each in topics_for(writer.campaign) if each.key in topics]
        keys, old = [each.key for each in chosen], channel_of(by).first()
        if webhook:
            _set_address(writer, read_address(webhook), old)
        elif not old:
            raise Refusal("Paste the webhook's address.", field="webhook")
        channel_of(by).update(topics=keys, site=site)
        if webhook or (old and old.topics != keys):
            did = "connected a Discord channel" if webhook else "changed what goes to Discord"
            what = listed(each.label.lower() for each in chosen) or "nothing"
            writer.add(TABLE, f"{by} {did}. It is sent {what}.", audience=GM_ONLY)


def _set_address(writer: Writer, address: Address, old: Channel | None) -> None:
    last = writer.campaign.last_entry
    # What has piled up behind a dead address is old news, and would flood the channel.
    posted_up_to = old.posted_up_to if old and not old.is_dead else last
    own = channel_of(writer.author)
    if old and (old.webhook_id, old.thread_id) == (address.webhook_id, address.thread_id):
        # It is the same webhook, so its messages can still be amended.
        own.filter(is_dead=True).update(posted_up_to=last)
        own.update(token=address.token, is_dead=False, trouble="", failures=0, tested_at=None)
        return
    own.delete()
    Channel.objects.create(
        campaign=writer.campaign,
        webhook_id=address.webhook_id,
        token=address.token,
        thread_id=address.thread_id,
        posted_up_to=posted_up_to,
        reviewed_up_to=last,
    )


def ask_for_a_test(*, by: Member) -> None:
    with writing(by, as_gm=True):
        alive = channel_of(by).filter(is_dead=False)
        if not alive.update(is_test_owed=True, tested_at=None, trouble=""):
            raise Refusal("There is no working address to test. Paste one first.")


def disconnect(*, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        if channel_of(by).delete()[0]:
            writer.add(TABLE, f"{by} disconnected the Discord channel.", audience=GM_ONLY)
