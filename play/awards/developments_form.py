"""The debrief's section of clocks and attitudes. A field that is left blank changes nothing."""

import re
from collections.abc import Iterator
from typing import Any

from django import forms
from django.db.models import Exists, OuterRef, Q
from django.forms.boundfield import BoundField
from django.http import QueryDict

from campaigns.chronicle.kinds import kinds_under
from campaigns.chronicle.models import Entry
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Character
from pages.alphabet import Alphabetical
from pages.forms import Form
from play.awards.developments import ChangeAttitude, Development, MoveClock, undone_in
from play.awards.merging import WORLD, Typed
from play.meeting import was_met
from rules.refusal import Refusal
from world.people.models import Attitude
from world.threads.models import Clock

# A request can carry only so many fields.
MOST_ATTITUDES = 300
NOT_SET = "Not set"
_FILLED_IN = re.compile(rf"{WORLD}-(clock|attitude)_([0-9]{{1,18}})(?:_[0-9]+)?")


def as_it_was_typed(undone_debrief: Entry) -> Typed:
    return {
        f"{WORLD}-{_name_of(each)}": [str(_value_of(each))] for each in undone_in(undone_debrief)
    }


class DevelopmentsForm(Form):
    def __init__(
        self, data: QueryDict, gm: Member, session: GameSession, party: list[Character]
    ) -> None:
        super().__init__(data, prefix=WORLD)
        self.clocks: list[tuple[Clock, BoundField]] = []
        self.attitudes: dict[Character, list[tuple[Character, BoundField]]] = {}
        self.leaves_some_out = False
        # For each field and each of its values: the change, and the preview's words for it.
        self._offers: dict[str, dict[str, tuple[Development, str]]] = {}
        self._offer_clocks(gm)
        self._offer_attitudes(gm, session, party)

    def chosen(self) -> list[Development]:
        if not self.is_valid():
            raise Refusal("Nothing was applied. Look again under “Clocks and attitudes”.")
        return [change for _, change, _ in self._filled_in()]

    def preview(self) -> list[tuple[str, str]]:
        """What changes, and from what to what."""
        return [(str(field.label), words) for field, _, words in self._filled_in()]

    def _filled_in(self) -> Iterator[tuple[BoundField, Development, str]]:
        for field in self:
            if offer := self._offers[field.name].get(field.data or ""):
                yield field, *offer

    def _typed_for(self, sort: str) -> list[int]:
        """What she has filled in stays on offer, even if it would no longer be picked."""
        names = (_FILLED_IN.fullmatch(name) for name in self.data if self.data[name])
        return [int(name[2]) for name in names if name and name[1] == sort]

    def _offer_clocks(self, gm: Member) -> None:
        wanted = Q(thread__is_closed=False) | Q(thread__in=self._typed_for("clock"))
        clocks = Clock.objects.visible_to(gm).filter(wanted).select_related("thread")
        for clock in clocks.order_by(Alphabetical("thread__name"), "pk"):
            ahead, behind = range(1, clock.segments - clock.filled + 1), range(1, clock.filled + 1)
            words = {
                MoveClock(clock.thread, steps): f"{clock.filled + steps} of {clock.segments}"
                for steps in (*ahead, *(-each for each in behind))
            }
            self.clocks.append((clock, self._offer(clock.thread.name, str(clock), words)))

    def _offer_attitudes(self, gm: Member, session: GameSession, party: list[Character]) -> None:
        """Only at a table that keeps attitudes, or every bandit in a fight would be asked about."""
        kept, typed = Attitude.objects.visible_to(gm), self._typed_for("attitude")
        wanted = Q(pk__in=typed) | Q(Exists(kept), _took_part_in(gm, session), state="active")
        found = Character.objects.visible_to(gm).filter(wanted, is_npc=True)
        # Those who have an attitude already come first, as the likeliest to matter.
        found = found.order_by(~Exists(kept.filter(npc=OuterRef("pk"))), Alphabetical("name"))
        npcs = list(found.only("name", "campaign"))
        if not (npcs and party):
            return
        offered = sorted(npcs, key=lambda each: each.pk not in typed)[
            : MOST_ATTITUDES // len(party)
        ]
        self.leaves_some_out = len(offered) < len(npcs)
        now = {(e.npc_id, e.character_id): e.word for e in kept.filter(npc__in=offered)}
        for npc in sorted(offered, key=npcs.index):
            self.attitudes[npc] = []
            for each in party:
                words = {ChangeAttitude(npc, each, n): word for n, word in Attitude.Level.choices}
                field = self._offer(f"{npc} to {each}", now.get((npc.pk, each.pk), NOT_SET), words)
                self.attitudes[npc].append((each, field))

    def _offer(self, label: str, now: str, words: dict[Any, str]) -> BoundField:
        name = _name_of(next(iter(words)))
        self._offers[name] = {
            str(_value_of(each)): (each, f"{now} → {after}") for each, after in words.items()
        }
        choices = [
            (str(_value_of(each)), _choice_for(each, after)) for each, after in words.items()
        ]
        self.fields[name] = forms.ChoiceField(
            label=label,
            required=False,
            choices=[("", f"Now: {now}" if now != NOT_SET else now), *choices],
            error_messages={"invalid_choice": "This has changed since you chose. Choose again."},
        )
        return self[name]


def _name_of(change: Development) -> str:
    if isinstance(change, MoveClock):
        return f"clock_{change.thread.pk}"
    return f"attitude_{change.npc.pk}_{change.character.pk}"


def _value_of(change: Development) -> int:
    return change.steps if isinstance(change, MoveClock) else change.level


def _choice_for(change: Development, after: str) -> str:
    return f"{change.steps:+}, to {after}" if isinstance(change, MoveClock) else after


def _took_part_in(gm: Member, session: GameSession) -> Q:
    """He was met, or something came out about him, or he owes or is owed."""
    that_evening = Entry.objects.filter(game_session=session, reversal=None, reverses=None)
    concerning = that_evening.filter(kind__in=kinds_under("Favors and Blackmail", "The world"))
    return was_met(gm, session) | Q(pk__in=concerning.values("characters"))
