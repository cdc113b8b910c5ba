"""Who is coming to a planned game session."""

from dataclasses import dataclass

from campaigns.chronicle.writing import writing
from campaigns.models import Member, Role
from campaigns.schedule import SESSION_EDIT
from campaigns.sessions.models import GameSession, Reply
from rules.refusal import Refusal

_SAID = {"yes": "is coming", "maybe": "may come", "no": "is not coming"}
_HEADINGS = {"yes": "Coming", "maybe": "Maybe", "no": "Not coming", "": "No answer yet"}


@dataclass(frozen=True)
class Gathering:
    session: GameSession
    # The reader's own answer, if he has given one.
    own: str
    groups: list[tuple[str, list[str]]]


def say_if_coming(session: GameSession, *, answer: str, by: Member) -> None:
    with writing(by) as writer:
        by.must_play()
        if answer not in Reply.Answer.values:
            raise Refusal("Answer yes, no or maybe.")
        planned = writer.campaign.game_sessions.filter(pk=session.pk).first()
        if not (planned and planned.is_planned):
            raise Refusal(f"Session {session.number} is no longer being planned.")
        said = {"answer": answer, "times_moved": planned.times_moved}
        if not planned.replies.filter(member=by, **said).exists():
            planned.replies.update_or_create(member=by, defaults=said)
            told = f"{by} {_SAID[answer]} to Session {planned.number}."
            writer.add(SESSION_EDIT, told, game_session=planned)


def gathering_for(member: Member, session: GameSession) -> Gathering:
    replies = {each.member_id: each for each in session.replies.all()}
    names: dict[str, list[str]] = {answer: [] for answer in _HEADINGS}
    for player in member.campaign.members.present().filter(role=Role.PLAYER):
        reply = replies.get(player.pk)
        is_old = reply and reply.times_moved < session.times_moved
        name = f"{player} (said before it was moved)" if is_old else str(player)
        names[reply.answer if reply else ""].append(name)
    own = replies[member.pk].answer if member.pk in replies else ""
    return Gathering(session, own, [(_HEADINGS[key], some) for key, some in names.items() if some])
