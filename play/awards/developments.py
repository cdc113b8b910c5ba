"""What a debrief changes in the world: clocks that move, and attitudes that change."""

from collections.abc import Iterator
from dataclasses import dataclass

from campaigns.chronicle.models import Entry
from campaigns.chronicle.redoing import undone_with
from campaigns.models import Member
from characters.models import Character
from world.people.editing import set_attitude
from world.people.models import Attitude
from world.threads.editing import move_clock
from world.threads.models import Clock, Thread

_TABLES = (Clock._meta.label_lower, Attitude._meta.label_lower)


@dataclass(frozen=True)
class MoveClock:
    thread: Thread
    steps: int

    def write(self, gm: Member) -> None:
        move_clock(self.thread, steps=self.steps, by=gm)


@dataclass(frozen=True)
class ChangeAttitude:
    npc: Character
    character: Character
    level: int

    def write(self, gm: Member) -> None:
        set_attitude(self.npc, self.character, self.level, by=gm)


Development = MoveClock | ChangeAttitude


def is_a_development(entry: Entry) -> bool:
    return entry.data.get("lore", {}).get("table") in _TABLES


def undone_in(debrief: Entry) -> Iterator[Development]:
    """What an undone debrief had changed, to be offered again."""
    for entry in filter(is_a_development, undone_with(debrief)):
        before, after = entry.data["before"], entry.data["after"]
        if clock := entry.clocks.first():
            yield MoveClock(clock.thread, after["filled"] - before["filled"])
        elif row := entry.attitudes.first():
            yield ChangeAttitude(row.npc, row.character, after.get("level", row.level))
