"""The lines that a worksheet begins with, and the buttons and links that add and remove others."""

import secrets
from collections.abc import Iterable
from decimal import Decimal
from typing import Any, TypeVar

from django.db.models import Model
from django.http import QueryDict

from campaigns.audiences import GM_ONLY
from campaigns.models import Campaign, Member
from campaigns.sessions.models import GameSession
from pages.editing import fingerprint
from play.awards.debriefs import last_debrief
from play.awards.developments_form import as_it_was_typed
from play.awards.forms import GIVEN, MOST_LINES
from play.awards.gifts import Gift
from play.awards.merging import LINES, Typed, as_data
from play.awards.slate import Slate
from play.tray.jots import drop_jot, waiting_jots
from play.tray.models import Jot
from rules.refusal import Refusal
from rules.ruleset import Ruleset

Row = TypeVar("Row", bound=Model)


def opening_lines(session: GameSession, gm: Member) -> Typed:
    """XP and healing, or all that the debrief had given if it was applied and undone."""
    data = as_data({LINES: []})
    if not (undone := last_debrief(session)):
        for what in ("xp", *gm.campaign.rules.awards.closing):
            add_line(data, what, known_as=f"opening {what}", everyone="on")
        return dict(data.lists())
    alike: dict[tuple[Any, ...], list[Gift]] = {}
    for gift in Slate(gm, session, closes=True).gifts.values():
        # In a very long debrief the rest share one line, which leaves room for new ones.
        is_roomy = gift.terms in alike or len(alike) < MOST_LINES // 2
        alike.setdefault(gift.terms if is_roomy else (), []).append(gift)
    for gifts in alike.values():
        add_line(data, GIVEN, known_as=f"given {gifts[0].entry.reversal_id}", **_fields_for(gifts))
    return dict(data.lists()) | as_it_was_typed(undone)


def left_to_the_calendar(campaign: Campaign) -> list[str]:
    """The keys of the closing deeds that passing days gives, and so a debrief must not."""
    awards = campaign.rules.awards
    return [key for key in awards.closing if campaign.day and awards.deeds[key].comes_with_time]


def without_rest_by_default(lines: list[str], campaign: Campaign) -> list[str]:
    """A draft may be older than the calendar. A line that the GM added herself stays."""
    opening = {_prefix(f"opening {key}") for key in left_to_the_calendar(campaign)}
    return [each for each in lines if each not in opening]


def _prefix(known_as: str) -> str:
    return f"l{fingerprint(known_as)[:8] if known_as else secrets.token_hex(4)}"


def _fields_for(gifts: list[Gift]) -> dict[str, Any]:
    amount = gifts[0].amount
    return {
        "entries": " ".join(str(each.entry.number) for each in gifts),
        "characters": list(dict.fromkeys(each.character for each in gifts)),
        "amount": "" if amount is None else f"{Decimal(amount).normalize():f}",
        "reason": gifts[0].reason,
    }


def add_line(data: QueryDict, what: str, known_as: str = "", **fields: Any) -> str:
    """A line that is `known_as` something is the same line on every page that adds it."""
    prefix = _prefix(known_as)
    if prefix in data.getlist(LINES):
        return prefix
    if len(data.getlist(LINES)) >= MOST_LINES:
        raise Refusal(f"At most {MOST_LINES} lines are awarded at once. Apply these first.")
    data.appendlist(LINES, prefix)
    for name, value in (fields | {"what": what}).items():
        values = value if isinstance(value, list) else [value]
        data.setlist(f"{prefix}-{name}", [str(getattr(each, "pk", each)) for each in values])
    return prefix


def add_jot(data: QueryDict, jot: Jot, rules: Ruleset) -> str:
    # A reason is read by the whole table, so the GM's private words are only shown beside it.
    words = {"memo" if jot.noted_in.audience == GM_ONLY else "reason": jot.words}
    what = jot.deed or ("pips" if rules.scales else "xp")
    fields: dict[str, Any] = {"characters": jot.character_id, "jot": jot, **words, **jot.answers}
    return add_line(data, what, known_as=f"jot {jot.noted_in.number}", **fields)


def not_yet_on(data: QueryDict, name: str, rows: Iterable[Row]) -> list[Row]:
    """Those of the tray's rows that no line names in its field `name`."""
    used = {data.get(f"{prefix}-{name}") for prefix in data.getlist(LINES)}
    return [row for row in rows if str(row.pk) not in used]


def obey(pressed: QueryDict, data: QueryDict, clashes: Typed, gm: Member) -> str:
    """Do to `data` what the button says. Returns the id of the part of the page to show."""
    anchor, lines = "lines", data.getlist(LINES)
    if prefix := pressed.get("remove"):
        data.setlist(LINES, [each for each in lines if each != prefix])
    if (prefix := pressed.get("quote", "")) in lines:
        anchor, data[f"{prefix}-reason"] = prefix, data.get(f"{prefix}-memo", "")
        data[f"{prefix}-memo"] = ""
    if what := pressed.get("add", "").replace("\0", ""):
        anchor = add_line(data, what)
    if (held := pressed.get("release", "")).isdecimal():
        anchor = add_line(data, "release", known_as=f"fame {held}", award=held)
    if "use" in pressed or "drop" in pressed:
        for jot in not_yet_on(data, "jot", waiting_jots(gm)):
            if pressed.get("use") in (str(jot.pk), "all"):
                anchor = add_jot(data, jot, gm.campaign.rules)
            elif pressed.get("drop") == str(jot.pk):
                drop_jot(jot, by=gm)
                anchor = "tray"
    for choice in ("mine", "theirs", "both"):
        if theirs := clashes.pop(name := pressed.get(choice, ""), None):
            mine = data.get(name, "")
            chosen = {"mine": mine, "theirs": theirs[-1], "both": "\n\n".join([*theirs, mine])}
            anchor, data[name] = "slate-head", chosen[choice]
    return anchor
