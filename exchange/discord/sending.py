"""Paying what a channel is owed, one request at a time. Corrections go before news.

Nothing here runs inside a write, and no transaction is open while Discord is being asked.
"""

import logging
from collections.abc import Callable
from datetime import timedelta
from functools import partial

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, QuerySet
from django.db.models.functions import Now

from exchange.discord import webhooks
from exchange.discord.leases import Lease, LeaseLost, from_now
from exchange.discord.models import Channel, Message
from exchange.discord.reading import Spectator, content_of
from exchange.discord.webhooks import Answer, Outcome
from exchange.discord.wording import escaped
from pages.editing import fingerprint

LONGEST_BACK_OFF = 300
MESSAGES_AT_ONCE = 100
# Most of an evening is these, and they change nothing that was told before.
_ONLY_NEWS = ("roll", "points", "move", "told", "pause", "jot", "order", "missive")


def due() -> QuerySet[Channel]:
    """Those that are owed something, and may be sent it now."""
    last = F("campaign__last_entry")
    stale = Exists(Message.objects.filter(channel=OuterRef("pk"), is_stale=True))
    owed = Q(posted_up_to__lt=last) | Q(reviewed_up_to__lt=last) | Q(is_test_owed=True) | Q(stale)
    return Channel.objects.filter(
        owed, is_dead=False, not_before__lte=Now(), leased_until__lte=Now()
    )


def send_a_round() -> bool:
    """At most one request for each channel, so that none starves another. Says if any was due."""
    ids = list(due().values_list("pk", flat=True))
    for pk in ids:
        lease = Lease(pk)
        if not (channel := lease.take()):
            continue
        delivery = Delivery(channel, lease)
        try:
            delivery.make()
        except LeaseLost:
            continue
        except Exception:
            logging.getLogger(__name__).exception("Cannot post %s.", channel.campaign.slug)
            delivery.note(Answer(Outcome.FAILED, "This server failed. Its log says why."))
        finally:
            lease.give_up()
    return bool(ids)


class Delivery:
    def __init__(self, channel: Channel, lease: Lease) -> None:
        self.channel, self.lease = channel, lease
        self.spectator = Spectator(channel)

    def make(self) -> None:
        self._review()
        if stale := self.channel.messages.filter(is_stale=True).order_by("pk").first():
            self._amend(stale)
        elif self.channel.is_test_owed:
            self._test()
        else:
            self._post()

    def note(self, answer: Answer) -> None:
        """Stores when Discord may next be asked, and what the GM should know."""
        channel, wait, trouble = self.channel, answer.wait, answer.trouble
        failures = channel.failures + 1 if answer.outcome == Outcome.FAILED else 0
        if failures:
            wait = max(wait, min(2 ** min(failures, 10), LONGEST_BACK_OFF))
        elif not channel.failures:
            # A refusal stays on show, since nothing will make up for it.
            trouble = trouble or channel.trouble
        self.lease.renew(
            not_before=from_now(timedelta(seconds=wait)),
            failures=failures,
            trouble=trouble,
            is_dead=answer.outcome == Outcome.DEAD,
        )

    def _review(self) -> None:
        """Marks each message that would now be worded otherwise, whatever has made it so."""
        channel, last = self.channel, self.channel.campaign.last_entry
        if channel.reviewed_up_to >= last:
            return
        since = channel.campaign.entries.filter(number__gt=channel.reviewed_up_to)
        if since.exclude(kind__in=_ONLY_NEWS, supersedes=None).exists():
            sent = list(channel.messages.values_list("pk", "subjects", "fingerprint"))
            for start in range(0, len(sent), MESSAGES_AT_ONCE):
                some = sent[start : start + MESSAGES_AT_ONCE]
                words = self.spectator.words_for(each for _, own, _ in some for each in own)
                stale = [pk for pk, own, was in some if fingerprint(content_of(own, words)) != was]
                channel.messages.filter(pk__in=stale).update(is_stale=True)
        self.lease.renew(reviewed_up_to=last)

    def _amend(self, message: Message) -> None:
        channel, sent = self.channel, message.discord_id
        content = content_of(message.subjects, self.spectator.words_for(message.subjects))
        row = Message.objects.filter(pk=message.pk)
        settle = partial(row.update, is_stale=False, fingerprint=fingerprint(content))
        if fingerprint(content) == message.fingerprint or not (content or sent):
            settle()
        elif not sent:
            self._ask(
                partial(webhooks.post, channel, content), lambda a: settle(discord_id=a.message_id)
            )
        elif not content:
            self._ask(partial(webhooks.delete, channel, sent), lambda _: self._forget(message))
        else:

            def edited(answer: Answer) -> None:
                if answer.outcome == Outcome.DONE:
                    settle()
                elif answer.outcome == Outcome.MESSAGE_GONE:
                    row.delete()
                else:
                    # It may hold what is now secret, so if it cannot be amended it is deleted.
                    row.update(subjects=[])

            self._ask(partial(webhooks.edit, channel, sent, content), edited)

    def _forget(self, message: Message) -> None:
        """Its subjects are kept, so that it is posted again if they come back."""
        gone = {"discord_id": "", "fingerprint": fingerprint(""), "is_stale": False}
        Message.objects.filter(pk=message.pk).update(**gone)

    def _test(self) -> None:
        def tested(answer: Answer) -> None:
            arrived = Now() if answer.outcome == Outcome.DONE else None
            self.lease.renew(is_test_owed=False, tested_at=arrived)

        content = f"A test from Daicho. **{escaped(self.channel.campaign.name)}** is posted here."
        self._ask(partial(webhooks.post, self.channel, content), tested)

    def _post(self) -> None:
        post = self.spectator.next_post()

        def posted(answer: Answer) -> None:
            self.lease.renew(posted_up_to=post.up_to)
            if answer.message_id:
                self.channel.messages.create(
                    discord_id=answer.message_id,
                    subjects=post.subjects,
                    fingerprint=fingerprint(post.content),
                )

        if post.content:
            self._ask(partial(webhooks.post, self.channel, post.content), posted)
        else:
            self.lease.renew(posted_up_to=post.up_to)

    def _ask(self, request: Callable[[], Answer], settle: Callable[[Answer], object]) -> None:
        """`settle` is called unless the request is still owed."""
        self.lease.renew()
        answer = request()
        with transaction.atomic():
            self.note(answer)
            if answer.outcome in (Outcome.DONE, Outcome.REFUSED, Outcome.MESSAGE_GONE):
                settle(answer)
