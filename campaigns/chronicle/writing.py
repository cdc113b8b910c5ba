"""The one way to write: lock the campaign, check, change, and append an entry."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cached_property
from typing import Any

from django.core.exceptions import ObjectDoesNotExist, PermissionDenied
from django.db import transaction

from campaigns.audiences import EVERYONE, GM_ONLY, following, widest
from campaigns.chronicle.kinds import REDO, UNDO, Kind
from campaigns.chronicle.models import Entry
from campaigns.models import Campaign, Member
from campaigns.sessions.models import GameSession, latest_started
from rules.words import folded, quoted

_open_writer: ContextVar["Writer | None"] = ContextVar("open_writer", default=None)


class Writer:
    """Writes the entries of one transaction, while its campaign is locked."""

    def __init__(self, author: Member) -> None:
        self.author = author
        self.campaign = author.campaign
        self._cause: Entry | None = None
        self._filed_under: GameSession | None = None
        # What a redo will need to know of the undo that is being written.
        self.for_redo: dict[str, Any] = {}

    @cached_property
    def game_session(self) -> GameSession | None:
        return latest_started(self.campaign)

    @staticmethod
    def _story_of(origin: Entry | None) -> int | None:
        if not origin:
            return None
        return origin.pk if origin.data.get("opens_story") else origin.story_id

    def add(self, kind: Kind, text: str, *, about: Iterable[Any] = (), **how: Any) -> Entry:
        """`about` takes rows with a many-to-many `entries`. `how` is the rest of `unsaved`."""
        subjects = list(dict.fromkeys(about))
        entry = self.unsaved(kind, text, about=subjects, **how)
        entry.save()
        for subject in subjects:
            subject.entries.add(entry)
        return entry

    def unsaved(
        self,
        kind: Kind,
        text: str,
        *,
        audience: str = EVERYONE,
        veils: Mapping[str, str] | None = None,
        about: Iterable[Any] = (),
        game_session: GameSession | None = None,
        reverses: Entry | None = None,
        supersedes: Entry | None = None,
        **data: Any,
    ) -> Entry:
        """The next entry, for a caller who saves many at once and links them to their subjects."""
        if audience not in (EVERYONE, GM_ONLY):
            # What a player is told of his own character goes with the character.
            audience = following(audience, widest(*(each.private_audience for each in about)))
        self.campaign.last_entry += 1
        entry = Entry(
            campaign=self.campaign,
            number=self.campaign.last_entry,
            kind=kind.key,
            text=text,
            search_text=folded(text),
            data=data,
            author=self.author,
            author_name=str(self.author),
            game_session=game_session or self._filed_under or self.game_session,
            day=self.campaign.day,
            cause=self._cause,
            reverses=reverses,
            supersedes=supersedes,
            story_id=self._story_of(reverses or self._cause),
        )
        entry.share(audience, veils or {})
        return entry

    def reverse(
        self, entry: Entry, outcome: str = "", *, about: Iterable[Any] = (), **data: Any
    ) -> Entry:
        return self._strike(entry, UNDO, "undid", entry, outcome, about, self.for_redo | data)

    def restore(
        self, entry: Entry, outcome: str = "", *, about: Iterable[Any] = (), **data: Any
    ) -> Entry:
        """Reverse its undoing, so that the entry itself stands again, as and where it was."""
        undoing = entry.undoing
        undoing.struck_out.update(reversal=None)
        entry.reversal = None
        return self._strike(undoing, REDO, "redid", entry, outcome, about, data)

    def _strike(
        self,
        struck: Entry,
        kind: Kind,
        verb: str,
        entry: Entry,
        outcome: str,
        about: Iterable[Any],
        data: dict[str, Any],
    ) -> Entry:
        # Undoing what it caused may just have made it secret.
        entry.refresh_from_db(fields=["audience", "veiling", "text"])
        struck.reversal = self.add(
            kind,
            f"{self.author} {verb} {quoted(entry.text)} {outcome}".strip(),
            audience=entry.meant_for,
            veils=entry.veils,
            about=about,
            game_session=entry.game_session,
            reverses=struck,
            **data,
        )
        Entry.objects.filter(pk=struck.pk).update(reversal=struck.reversal)
        return struck.reversal

    @contextmanager
    def undoing(self) -> Iterator[None]:
        """For one entry. The undos written `since` this began are parts of its undoing."""
        outer, self.for_redo = self.for_redo, {"since": self.campaign.last_entry}
        try:
            yield
        finally:
            self.for_redo = outer

    @contextmanager
    def because_of(self, cause: Entry | None) -> Iterator[None]:
        outer = self._cause, self._filed_under
        self._cause = cause or self._cause
        if cause and cause.data.get("late"):
            # A late award's parts, and theirs, are filed with it under the earlier game session.
            self._filed_under = cause.game_session
        try:
            yield
        finally:
            self._cause, self._filed_under = outer


@contextmanager
def writing(by: Member, *, as_gm: bool = False) -> Iterator[Writer]:
    """A write that calls another shares its writer, so both happen or neither does."""
    with _writer_for(by) as writer:
        if as_gm:
            by.must_be_gm()
        yield writer


@contextmanager
def _writer_for(by: Member) -> Iterator[Writer]:
    if writer := _open_writer.get():
        yield writer
        return
    with transaction.atomic():
        lock_campaign(by)
        writer = Writer(by)
        token = _open_writer.set(writer)
        try:
            yield writer
        finally:
            _open_writer.reset(token)
        # Not `save`, which would fail if this write has just deleted the campaign.
        Campaign.objects.filter(pk=by.campaign_id).update(last_entry=by.campaign.last_entry)


def lock_campaign(by: Member) -> None:
    """What was read before the lock may be stale, the member's own right to be here included."""
    try:
        by.campaign.refresh_from_db(from_queryset=Campaign.objects.select_for_update(no_key=True))
        by.role = Member.objects.values_list("role", flat=True).get(pk=by.pk, left_at=None)
    except ObjectDoesNotExist:
        raise PermissionDenied("You are no longer in this campaign.") from None
