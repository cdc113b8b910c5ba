"""Whether rows from elsewhere make a campaign that can be played."""

import json
import re
from collections.abc import Callable, Iterator
from datetime import datetime
from typing import Any

from django.core.exceptions import ValidationError
from django.db.models import Count, JSONField, Max
from django.http import HttpRequest
from django.urls import resolve

from campaigns.access import viewing_key
from campaigns.chronicle.kinds import KINDS
from campaigns.models import Campaign, Member
from characters.experience.ledger import unbalanced_xp
from characters.figures.counting import miscounted
from characters.pips.ledger import unbalanced_scales
from exchange.keeping.tables import Row, Table, columns_of
from play.scenes.models import Scene
from rules.calendar import HOURS, MONTHS
from war.koku import unbalanced_koku
from world.places.nesting import is_too_deep

# Far enough below the smallest integer column's end for play to go on.
LARGEST_COUNT = 2**30
UNSTORABLE = re.compile(r"(?<!\\)(\\\\)*\\u0000")


def mismatches_in(campaign: Campaign) -> Iterator[str]:
    """Replays the ledgers against the stored totals."""
    entries = campaign.entries.aggregate(count=Count("pk"), top=Max("number", default=0))
    if not entries["count"] == entries["top"] == campaign.last_entry:
        yield f"{entries['count']} entries, but the last is {campaign.last_entry}."
    yield from unbalanced_scales(campaign)
    yield from unbalanced_xp(campaign)
    yield from unbalanced_koku(campaign)
    yield from miscounted(campaign)


def checker_for(table: Table) -> Callable[[Row], None]:
    """What a form or Postgres would have refused, and SQLite would not."""
    columns = columns_of(table)
    plain = {n: f for n, f in columns.items() if not (f.is_relation or f.primary_key)}
    # What an entry or a roll refers to came before it, but for its undoing. Else it could loop.
    any_order = ("parent_id", "reversal_id")
    earlier = [n for n, f in columns.items() if f.related_model is table and n not in any_order]

    def check(row: Row) -> None:
        for name, field in plain.items():
            if row[name] is not None and not _fits(field, row[name]):
                raise ValueError(f"its {name} is not a possible value")
        if any(row[name] and row[name] >= row["id"] for name in earlier):
            raise ValueError("it follows from a later row")

    return check


def _fits(field: Any, value: Any) -> bool:
    if isinstance(field, JSONField):
        text = json.dumps(value, ensure_ascii=False, allow_nan=False)
        text.encode()
        has_shape = field.default not in (dict, list) or isinstance(value, field.default)
        return has_shape and not ("\\u0000" in text and UNSTORABLE.search(text))
    if isinstance(value, datetime):
        return bool(value.tzinfo) and 1 < value.year < 9999
    if isinstance(value, int):
        return abs(value) < LARGEST_COUNT
    try:
        field.run_validators(value)
    except ValidationError:
        return False
    is_offered = not field.choices or value in dict(field.choices) or (field.blank and not value)
    return is_offered and not (isinstance(value, str) and "\0" in value)


def first_fault(gm: Member) -> str | None:
    """JSON of any shape may be in there, so the test is to read it as the pages will."""
    campaign, reading = gm.campaign, "its rules"
    try:
        seats = list(campaign.members.order_by("seat").values_list("seat", flat=True))
        if seats != list(range(1, len(seats) + 1)):
            return "its seats are not numbered from 1"
        if campaign.entries.exclude(kind__in=KINDS).exists():
            return "it has an entry of an unknown kind"
        if _has_a_loop(dict(campaign.factions.values_list("pk", "parent"))):
            return "a faction is part of itself"
        if is_too_deep(dict(campaign.places.filter(is_removed=False).values_list("pk", "parent"))):
            return "its places lie too deep within one another"
        _ = campaign.rules.awards.offered
        reading = "its calendar"
        _read_the_calendar(campaign)
        reading = "its ledgers"
        if mismatch := next(mismatches_in(campaign), None):
            return f"its ledgers do not add up. {mismatch.rstrip('.')}"
        reading = "one of its rolls"
        for roll in campaign.rolls.only("campaign", "packed_result").iterator(200):
            _ = roll.result.total
        for scene in campaign.scenes.iterator(200):
            reading = f"the scene “{scene.title or scene.opening[:60]}”"
            _ = scene.state
            if scene.status != Scene.Status.ENDED:
                _open(scene.get_absolute_url(), gm, gm)
        for character in campaign.characters.iterator(200):
            reading = f"the sheet of {character}"
            _open(character.get_absolute_url(), gm, gm)
        reading = "its front page"
        for member in campaign.members.present():
            _open(campaign.get_absolute_url(), gm, member)
    except Exception:
        return f"{reading} cannot be read"
    return None


def _read_the_calendar(campaign: Campaign) -> None:
    calendar = campaign.calendar
    _ = [calendar.month(n + 1) for n in range(MONTHS)], [calendar.hour(n) for n in range(HOURS)]
    if campaign.now:
        campaign.now.must_exist()
    for event in campaign.events.all():
        event.must_be_sound()


def _open(path: str, gm: Member, reader: Member) -> None:
    request: Any = HttpRequest()
    request.method, request.path, request.user = "GET", path, gm.user
    request.session = {} if reader == gm else {viewing_key(gm): reader.seat}
    route = request.resolver_match = resolve(path)
    route.func(request, **route.kwargs)


def _has_a_loop(parents: dict[int, int | None]) -> bool:
    rooted: set[int | None] = {None}
    for start in parents:
        path, at = set(), start
        while at not in rooted:
            if at in path:
                return True
            path.add(at)
            at = parents[at]  # type: ignore[assignment]
        rooted |= path
    return False
