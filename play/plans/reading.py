"""Which plan each line is in.

Nothing is written when a game session ends. An unticked line is simply in the first plan, from
its own onwards, that is still open. So it comes back by itself when a debrief is undone.
"""

from django.db.models import Exists, F, OuterRef

from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from play.awards.debriefs import DEBRIEF
from play.plans.models import PlanLine


class Plans:
    """All of a campaign's plans, in two queries. None stands for a game session not yet planned."""

    def __init__(self, gm: Member) -> None:
        debriefs = Entry.objects.filter(game_session=OuterRef("pk"), kind=DEBRIEF.key)
        found = (
            GameSession.objects.visible_to(gm)
            .in_brief()
            .annotate(is_reopened=Exists(debriefs) & ~Exists(debriefs.filter(reversal=None)))
            .order_by(F("started_at").asc(nulls_last=True), "number")
        )
        self.sessions: list[GameSession] = list(found)
        self.started = sum(not each.is_planned for each in self.sessions)
        self._places = {each.pk: place for place, each in enumerate(self.sessions)}
        self._closed = {
            place
            for place, each in enumerate(found)
            if each.state == GameSession.State.ENDED and not each.is_reopened
        }
        self._lines = list(PlanLine.objects.visible_to(gm).order_by("position", "pk"))

    @property
    def tonight(self) -> GameSession | None:
        """The latest to start while its plan is open, and after that the next."""
        place = self._first_open(max(self.started - 1, 0))
        return self.sessions[place] if place < len(self.sessions) else None

    def place_of(self, session: GameSession | None) -> int:
        """How many game sessions come before it."""
        return self._places[session.pk] if session else len(self.sessions)

    def is_closed(self, session: GameSession | None) -> bool:
        return self.place_of(session) in self._closed

    def lines_at(self, place: int) -> list[PlanLine]:
        return [line for line in self._lines if self.home_of(line) == place]

    def lines_of(self, session: GameSession | None) -> list[PlanLine]:
        return self.lines_at(self.place_of(session))

    def home_of(self, line: PlanLine) -> int:
        """The place of the game session in whose plan it is now."""
        return self._origin(line) if line.is_ticked else self._first_open(self._origin(line))

    def is_left_over(self, line: PlanLine) -> bool:
        return self.home_of(line) != self._origin(line)

    def _origin(self, line: PlanLine) -> int:
        return max(line.evenings_before, self._places.get(line.game_session_id or 0, 0))

    def _first_open(self, place: int) -> int:
        while place in self._closed:
            place += 1
        return place
