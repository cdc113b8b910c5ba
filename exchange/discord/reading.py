"""What there is to post, as a spectator reads it now.

A subject is what a message tells of: "entry:12" by its number, "recap:3" by its game session, or
"handout:7". It has no words while it is secret, undone or gone.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from django.conf import settings

from campaigns.chronicle.kinds import REDO
from campaigns.chronicle.models import Entry
from campaigns.chronicle.revealing import REVEALED
from campaigns.models import Member, Role
from campaigns.schedule import RECAP
from campaigns.sessions.models import GameSession
from characters.notes.mentions import Directory
from exchange.discord.models import Channel
from exchange.discord.topics import kinds_of
from exchange.discord.wording import cut, escaped, fitted, length, paragraphs_of
from pages.markdown import mentions_in
from world.handouts.models import Handout
from world.lore.keeping import HAPPENED

ENTRIES_AT_ONCE = 200
# Less than a message holds, so that its lines have room to be reworded.
LONGEST_BURST = 1700
# No audience names this seat, so he reads only what is for everyone.
NO_SEAT = -1


@dataclass(frozen=True)
class Post:
    subjects: list[str]
    content: str
    # The last entry that is settled by sending it.
    up_to: int


def content_of(subjects: Iterable[str], words: Mapping[str, str]) -> str:
    return cut("\n".join(words[each] for each in subjects if each in words))


class Spectator:
    def __init__(self, channel: Channel) -> None:
        self.channel, self.campaign = channel, channel.campaign
        self.member = Member(campaign=self.campaign, role=Role.SPECTATOR, seat=NO_SEAT)
        self.names = Directory(self.member)

    def words_for(self, subjects: Iterable[str]) -> dict[str, str]:
        ids = defaultdict(list)
        for subject in subjects:
            sort, _, number = subject.partition(":")
            ids[sort].append(int(number))
        readers = {"entry": self._entries, "recap": self._recaps, "handout": self._handouts}
        return {
            f"{sort}:{key}": words for sort, own in ids.items() for key, words in readers[sort](own)
        }

    def next_post(self) -> Post:
        """The oldest news, joined into one message. It is empty if there is none to tell."""
        after = self.channel.posted_up_to
        up_to = min(self.campaign.last_entry, after + ENTRIES_AT_ONCE)
        news = self._news(after, up_to)
        words = self.words_for(news)
        joined: list[str] = []
        for subject, number in news.items():
            if subject not in words:
                continue
            both = [*joined, subject]
            are_lines = all(each.startswith("entry:") for each in both)
            size = sum(length(words[each]) + 1 for each in both)
            if joined and not (are_lines and size <= LONGEST_BURST):
                up_to = number - 1
                break
            joined = both
        return Post(joined, content_of(joined, words), up_to)

    def _news(self, after: int, up_to: int) -> dict[str, int]:
        """Each subject that is not posted yet, with the number of the first entry to raise it."""
        kinds = kinds_of(self.channel.topics)
        entries = Entry.objects.visible_to(self.member).filter(
            number__range=(after + 1, up_to), kind__in=[*kinds, REDO.key, REVEALED.key]
        )
        news: dict[str, int] = {}
        may_repeat = False
        for entry in entries.order_by("number"):
            told = _told_of_by(entry)
            if told.kind in kinds and (subject := _subject_of(told)):
                news.setdefault(subject, entry.number)
                may_repeat |= subject != f"entry:{entry.number}"
        if may_repeat:
            for subjects in self.channel.messages.values_list("subjects", flat=True):
                for subject in subjects:
                    news.pop(subject, None)
        return news

    def _entries(self, numbers: list[int]) -> Iterator[tuple[int, str]]:
        standing = Entry.objects.visible_to(self.member).filter(reversal=None, successor=None)
        for number, text in standing.filter(number__in=numbers).values_list("number", "text"):
            yield number, fitted([escaped(text)], self._link("entry", number))

    def _recaps(self, ids: list[int]) -> Iterator[tuple[int, str]]:
        for session in GameSession.objects.visible_to(self.member).filter(pk__in=ids):
            if paragraphs := self._prose(session.recap):
                link, heading = self._link("session", session.pk), f"**{escaped(str(session))}**"
                yield session.pk, fitted(paragraphs, link, heading=heading)

    def _handouts(self, ids: list[int]) -> Iterator[tuple[int, str]]:
        for handout in Handout.objects.visible_to(self.member).filter(pk__in=ids):
            link, heading = self._link("handout", handout.pk), f"**{escaped(handout.name)}**"
            if handout.picture_id:
                heading += f"\nSee the picture: <{link}>"
            paragraphs = self._prose(handout.text)
            yield handout.pk, fitted(paragraphs, link, heading=heading)

    def _prose(self, text: str) -> list[str]:
        """A mention loses its @, which in Discord would seem to name one of its users."""
        told = self.names.told(text)
        signs = {start for start, _, _ in mentions_in(told, self.names)}
        return list(paragraphs_of("".join(c for at, c in enumerate(told) if at not in signs)))

    def _link(self, route: str, key: int) -> str:
        return f"{settings.PUBLIC_URL or self.channel.site}{self.campaign.url(route, key)}"


def _told_of_by(entry: Entry) -> Entry:
    """A redo or a revelation makes news of an earlier entry."""
    while entry.reverses:
        entry = entry.reverses
    return entry.cause if entry.kind == REVEALED.key and entry.cause else entry


def _subject_of(entry: Entry) -> str:
    if entry.kind == RECAP.key:
        return f"recap:{entry.game_session_id}" if entry.game_session_id else ""
    if entry.kind == HAPPENED.key:
        shown = Handout.objects.filter(entries=entry).values_list("pk", flat=True).first()
        return f"handout:{shown}" if shown else ""
    return f"entry:{entry.number}"
