"""Keeping a slate between requests, and the buttons that add and remove its lines."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, TypeVar

from django.db.models import Model
from django.http import QueryDict

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from campaigns.sessions.models import GameSession, latest_started
from pages.prepared import prepared
from play.awards.models import Draft, Jot
from play.awards.slate import MOST_LINES, PARTY
from play.awards.tray import drop_jot, waiting_jots
from rules.refusal import Refusal
from rules.ruleset import Ruleset

Typed = dict[str, list[str]]
Row = TypeVar("Row", bound=Model)

_BUTTONS = ("apply", "add", "remove", "use", "drop", "release", "quote")
_NOT_KEPT = {"csrfmiddlewaretoken", "once", "revision", "background", *_BUTTONS}

_drafts = prepared(lambda session, gm: Draft.objects.filter(game_session=session, gm=gm))


@dataclass(frozen=True)
class Desk:
    """Where one draft lies: that of a game session's debrief, or else the GM's own award."""

    gm: Member
    session: GameSession | None = None
    # The game session's own fields, as a browser would send them if nobody typed.
    stored: Typed = field(default_factory=dict)

    def open(self) -> QueryDict:
        """What was not typed in follows the game session, which may have been edited since."""
        draft = self._draft()
        typed = draft.typed if self.session or draft.typed.get("line") else {}
        untouched = draft.untouched if typed else {}
        following = [n for n in self.stored if _filled(typed, n) == _filled(untouched, n)]
        if "recap" not in following and "seen" in following:
            following.remove("seen")
        data = as_data(typed | {name: self.stored[name] for name in following})
        if PARTY in data and self.session == latest_started(self.gm.campaign):
            del data[PARTY]
        if self.session and not typed:
            for what in ("xp", *self.gm.campaign.rules.closing_deeds()):
                add_line(data, what, everyone="on")
        data["revision"] = str(draft.revision)
        return data

    def keep(self, data: QueryDict) -> tuple[int, str]:
        """Store what was typed and obey its button. Returns the revision, and the id to show."""
        with writing(self.gm, as_gm=True):
            draft, anchor = self._draft(), ""
            data = data.copy() if _is_current(draft, data) else _caught_up(draft, data)
            if "background" not in data:
                anchor, draft.revision = _obey(data, self.gm), draft.revision + 1
            self._store(draft, data)
            return draft.revision, anchor

    @contextmanager
    def applying(self, data: QueryDict) -> Iterator[None]:
        """A debrief's draft outlives it, so that one which is undone opens again as it was."""
        with writing(self.gm, as_gm=True):
            draft = self._draft()
            if not _is_current(draft, data):
                raise Refusal("This draft changed in another tab. Check it, then apply it again.")
            draft.revision += 1
            self._store(draft, self._with_the_party(data) if self.session else QueryDict())
            yield

    def revision(self) -> int:
        return self._draft().revision

    def _with_the_party(self, data: QueryDict) -> QueryDict:
        kept = data.copy()
        if PARTY not in kept:
            party = self.gm.campaign.characters.party().values_list("pk", flat=True)
            kept.setlist(PARTY, list(map(str, party)))
        return kept

    def _draft(self) -> Draft:
        session, gm = (self.session.pk, None) if self.session else (None, self.gm.pk)
        return next(iter(_drafts(session, gm)), None) or Draft(game_session_id=session, gm_id=gm)

    def _store(self, draft: Draft, data: QueryDict) -> None:
        lines = set(data.getlist("line"))
        draft.untouched = self.stored
        draft.typed = {
            name.replace("\0", ""): [value.replace("\0", "") for value in values]
            for name, values in data.lists()
            if name not in _NOT_KEPT and ("-" not in name or name.partition("-")[0] in lines)
        }
        draft.save()


def as_data(typed: Typed) -> QueryDict:
    data = QueryDict(mutable=True)
    for name, values in typed.items():
        data.setlist(name, values)
    return data


def add_line(data: QueryDict, what: str, **fields: Any) -> str:
    if len(data.getlist("line")) >= MOST_LINES:
        raise Refusal(f"At most {MOST_LINES} lines are awarded at once. Apply these first.")
    prefix = f"l{secrets.token_hex(4)}"
    data.appendlist("line", prefix)
    for name, value in (fields | {"what": what}).items():
        values = value if isinstance(value, list) else [value]
        data.setlist(f"{prefix}-{name}", [str(getattr(each, "pk", each)) for each in values])
    return prefix


def add_jot(data: QueryDict, jot: Jot, rules: Ruleset) -> str:
    # A reason is read by the whole table, so the GM's private words are only shown beside it.
    words = {"memo" if jot.noted_in.audience == GM_ONLY else "reason": jot.words}
    what = jot.deed or ("pips" if rules.scales else "xp")
    return add_line(data, what, characters=jot.character_id, jot=jot, **words, **jot.answers)


def not_yet_on(data: QueryDict, name: str, rows: Iterable[Row]) -> list[Row]:
    """Those of the tray's rows that no line names in its field `name`."""
    used = {data.get(f"{prefix}-{name}") for prefix in data.getlist("line")}
    return [row for row in rows if str(row.pk) not in used]


def _obey(data: QueryDict, gm: Member) -> str:
    anchor, lines = "lines", data.getlist("line")
    if prefix := data.get("remove"):
        data.setlist("line", [each for each in lines if each != prefix])
    if (prefix := data.get("quote", "")) in lines:
        anchor, data[f"{prefix}-reason"] = prefix, data.get(f"{prefix}-memo", "")
        data[f"{prefix}-memo"] = ""
    if what := data.get("add"):
        anchor = add_line(data, what)
    if held := data.get("release"):
        anchor = add_line(data, "release", award=held)
    for jot in not_yet_on(data, "jot", waiting_jots(gm)):
        if data.get("use") in (str(jot.pk), "all"):
            anchor = add_jot(data, jot, gm.campaign.rules)
        elif data.get("drop") == str(jot.pk):
            drop_jot(jot, by=gm)
            anchor = "tray"
    return anchor


def _is_current(draft: Draft, data: QueryDict) -> bool:
    return data.get("revision") == str(draft.revision)


def _caught_up(draft: Draft, data: QueryDict) -> QueryDict:
    """A save from a page that is behind keeps its typing, but not its idea of which lines exist."""
    lines = draft.typed.get("line", [])
    unseen = set(lines) - set(data.getlist("line"))
    theirs = {
        name: values for name, values in draft.typed.items() if name.partition("-")[0] in unseen
    }
    return as_data(dict(data.lists()) | theirs | {"line": lines})


def _filled(values: Typed, name: str) -> list[str]:
    return [value.replace("\r\n", "\n") for value in values.get(name, []) if value]
