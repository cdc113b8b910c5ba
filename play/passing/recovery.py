"""What a stretch of time would bring each character, worked out before any of it is written."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import reduce
from operator import or_

from django.db.models import Q

from campaigns.audiences import EVERYONE
from campaigns.models import Member
from characters.models import Character
from play.awards.books import Booking, Books
from rules.acts import Change
from rules.boosts import Cost
from rules.calendar import MINUTES_IN_AN_HOUR, Time
from rules.consequences import Consequence
from rules.effects.durations import Changes
from rules.questions import Answers
from rules.sheets.sheet import Sheet


@dataclass(frozen=True)
class Recovery:
    character: Character
    points: tuple[Cost, ...]
    # Each with the most who may read of it.
    consequences: tuple[tuple[Consequence, str], ...]
    running_down: Changes

    def preview(self, gm: Member) -> Iterator[Booking]:
        books = Books(self.character, gm)
        for what, audience in self.consequences:
            books.befall(what, audience)
        for key, now in self.running_down.items():
            books.befall(Consequence("lasting", key, 0, "", now), EVERYONE)
        yield from books.changes
        pools = {each.key: each for each in self.character.rules.points(self.character.sheet)}
        for cost in self.points:
            if pool := pools.get(cost.key):
                regained = replace(pool, spent=pool.spent + cost.amount)
                yield Booking(f"{pool.name}s", f"{pool.left} → {regained.left}", "", "")
            else:
                tally = self.character.spent.get(cost.key, 0)
                yield Booking(cost.reason, f"{tally} → {tally + cost.amount}", "", "")


def recoveries(gm: Member, start: Time, end: Time, answers: Answers) -> list[Recovery]:
    """One for each living character whom that time would change, the party first. One query."""
    rules = gm.campaign.rules
    hurt = (Q(**{f"tracks__{each.key}__gt": 0}) for each in rules.tracks)
    worn = reduce(or_, hurt, ~Q(spent={}) | ~Q(conditions={}) | ~Q(lasting=[]) | ~Q(untold={}))
    found = Character.objects.visible_to(gm).active().filter(worn).select_related("owner")
    every = (
        _recovery(each, start, end, answers)
        for each in sorted(found, key=lambda each: each.is_npc)
        if not rules.sheets.is_past_death(each.sheet)
    )
    return [each for each in every if each.points or each.consequences or each.running_down]


def _recovery(character: Character, start: Time, end: Time, answers: Answers) -> Recovery:
    rules, sheet, nights = character.rules, character.sheet, end.day - start.day
    whole = seen = Change()
    if nights:
        whole = rules.after_nights(sheet, nights, answers)
        seen = rules.after_nights(_as_the_table_knows(sheet), nights, answers)
    minutes = start.hours_until(end) * MINUTES_IN_AN_HOUR
    passing = rules.effects.after_time(sheet, minutes, asleep=bool(nights))
    lifted = {each.key for each in whole.consequences if each.kind == "lasting"}
    return Recovery(
        character,
        whole.costs,
        tuple(_told_apart(whole, seen, character.private_audience)),
        {key: now for key, now in passing.items() if key not in lifted},
    )


def _as_the_table_knows(sheet: Sheet) -> Sheet:
    untold = sheet.untold.get("tracks", {})
    tracks = {key: max(harm - untold.get(key, 0), 0) for key, harm in sheet.tracks.items()}
    return replace(sheet.knowing({""}), tracks=tracks)


def _told_apart(whole: Change, seen: Change, private: str) -> Iterator[tuple[Consequence, str]]:
    """The table reads of the healing that it would expect. The rest would give a secret away."""
    expected = {each.key: each.amount for each in seen.consequences if each.kind == "track"}
    for what in whole.consequences:
        if what.kind == "track":
            # Healing is a negative amount, so this is the smaller of the two.
            openly = max(what.amount, expected.get(what.key, 0))
            for amount, audience in ((openly, EVERYONE), (what.amount - openly, private)):
                if amount:
                    yield replace(what, amount=amount), audience
        else:
            is_open = what.kind == "lasting" or what in seen.consequences
            yield what, EVERYONE if is_open else private
