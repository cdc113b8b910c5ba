"""Planning, opening and closing game sessions, and what is written about them."""

import datetime
from collections.abc import Mapping, Sequence
from typing import TypedDict, Unpack

from django.db.models import Max
from django.utils import timezone

from campaigns.chronicle import prose
from campaigns.chronicle.kinds import Kind
from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer, writing
from campaigns.models import Campaign, Member, Role
from campaigns.sessions.models import GameSession, Reply
from rules.refusal import Refusal
from rules.words import listed, sentence

SESSION = Kind("session", "Game sessions")
SESSION_EDIT = Kind("session_edit", "Game sessions")
RECAP = Kind("recap", "Game sessions")
_DESCRIBED = {
    "number": "number",
    "title": "title",
    "date": "date",
    "starts_at": "time",
    "world_date": "in-world date",
}


def is_of_an_earlier_evening(entry: Entry) -> bool:
    """Whether a game session has begun or ended since it was written."""
    later = Entry.objects.filter(campaign=entry.campaign_id, number__gt=entry.number)
    # Planning one is of the same kind, and changes nothing at the table.
    return later.filter(kind=SESSION.key, game_session__started_at__isnull=False).exists()


def next_number(campaign: Campaign) -> int:
    last: int | None = campaign.game_sessions.aggregate(last=Max("number"))["last"]
    return (last or 0) + 1


def plan_session(
    *,
    by: Member,
    number: int | None = None,
    title: str = "",
    date: datetime.date | None = None,
    starts_at: datetime.datetime | None = None,
    world_date: str = "",
) -> GameSession:
    with writing(by, as_gm=True) as writer:
        number = next_number(by.campaign) if number is None else number
        session = GameSession(
            campaign=by.campaign,
            number=number,
            title=title,
            date=date,
            starts_at=starts_at,
            world_date=world_date,
        )
        _save(session)
        writer.add(SESSION, sentence(f"{by} planned {session}"), game_session=session)
        return session


def delete_session(session: GameSession, *, by: Member) -> None:
    """Delete a game session that was planned by mistake. Its number is free again."""
    with writing(by, as_gm=True) as writer:
        if not by.campaign.game_sessions.filter(pk=session.pk).exists():
            raise Refusal(f"Session {session.number} has already been deleted.")
        session.refresh_from_db()
        if not session.is_planned:
            raise Refusal(f"Session {session.number} has been started, so it is history now.")
        if note := session.notes.filter(is_removed=False).first():
            raise Refusal(f"The note “{note}” is about this session. Move it or put it away first.")
        # Its notes are detached first, or they would be deleted with it.
        session.notes.update(game_session=None)
        session.entries.update(game_session=None)
        writer.add(SESSION_EDIT, sentence(f"{by} deleted the planned {session}"))
        session.delete()


class SessionDetails(TypedDict, total=False):
    number: int
    title: str
    date: datetime.date | None
    starts_at: datetime.datetime | None
    world_date: str
    attendees: Sequence[Member]
    recap: str


def edit_session(session: GameSession, *, by: Member, **details: Unpack[SessionDetails]) -> None:
    with writing(by, as_gm=True) as writer:
        session.refresh_from_db()
        revise_session(writer, session, details)


def revise_session(writer: Writer, session: GameSession, details: SessionDetails) -> None:
    """Write those of the details that differ, to a session that was read under the lock."""
    by, attendees, recap = writer.author, details.get("attendees"), details.get("recap")
    given: Mapping[str, object] = details
    if given.get("date", session.date) != session.date:
        # A time belongs to its date, so it does not outlast a move that names no new one.
        given = {"starts_at": None, **given}
    changed = [n for n in _DESCRIBED if n in given and given[n] != getattr(session, n)]
    if changed:
        if session.date and {"date", "starts_at"} & set(changed):
            session.times_moved += 1
        for name in changed:
            setattr(session, name, given[name])
        _save(session)
        what = listed(_DESCRIBED[name] for name in changed)
        told = sentence(f"{by} changed the {what} of {session}")
        writer.add(SESSION_EDIT, told, game_session=session)
    if attendees is not None and set(attendees) != set(session.attendees.all()):
        session.attendees.set(attendees)
        who = listed(map(str, attendees)) or "Nobody"
        writer.add(SESSION_EDIT, f"{who} attended Session {session.number}.", game_session=session)
    if recap is not None and recap != session.recap:
        verb = "revised" if session.recap else "wrote"
        session.recap = recap
        session.save(update_fields=["recap", "search_text"])
        told = f"{by} {verb} the recap of Session {session.number}."
        prose.keep_version(writer.add(RECAP, told, game_session=session), recap)


def count_as_present(member: Member) -> None:
    """Whoever comes to play while a game session is under way attends it."""
    playing = member.campaign.game_sessions.filter(state=GameSession.State.PLAYING).first()
    if playing and member.plays:
        playing.attendees.add(member)


def open_session(writer: Writer, session: GameSession) -> None:
    campaign = writer.campaign
    session.refresh_from_db()
    if not session.is_planned:
        raise Refusal(f"Session {session.number} has already been started.")
    if playing := campaign.game_sessions.filter(state=GameSession.State.PLAYING).first():
        raise Refusal(f"Session {playing.number} is still in play. End it first.")
    session.state, session.started_at = GameSession.State.PLAYING, timezone.now()
    session.date = session.date or timezone.localdate()
    session.first_day = session.last_day = campaign.day
    session.save()
    excused = session.replies.filter(answer=Reply.Answer.NO, member__role=Role.PLAYER)
    session.attendees.set(campaign.members.playing().exclude(pk__in=excused.values("member")))
    writer.game_session = session
    writer.add(SESSION, f"{session} began.")


def close_session(writer: Writer, session: GameSession) -> None:
    session.state = GameSession.State.ENDED
    session.save(update_fields=["state"])
    writer.add(SESSION, f"{session} ended.", game_session=session)


def _save(session: GameSession) -> None:
    if session.campaign.game_sessions.filter(number=session.number).exclude(pk=session.pk).exists():
        raise Refusal(f"There is already a Session {session.number}.", field="number")
    session.save()
