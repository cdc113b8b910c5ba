"""New ids for an archive's rows, wherever an id is kept: in columns, in JSON and in links."""

import re
from array import array
from bisect import bisect_left
from collections.abc import Sequence
from typing import Any

from exchange.keeping.bundles import Bundle
from exchange.keeping.tables import Row, Table, columns_of, reserve_ids

CHARACTER, MEMBER, FACTION = "characters.character", "campaigns.member", "factions.faction"
OBLIGATION, SESSION = "favors.obligation", "game_sessions.gamesession"
# Columns that hold the rules' dataclasses, with Holdings, Targets, Costs and boosts among them.
PACKED = {
    "play.roll": ["packed_result"],
    "play.scene": ["packed_state"],
    "play.mademove": ["state_before", "choice", "dice"],
}
# A slate's fields, by the end of their names.
TYPED = {
    "attendees": MEMBER,
    "award": "pips.heldaward",
    "characters": CHARACTER,
    "faction": FACTION,
    "jot": "play.jot",
    "other": CHARACTER,
    "session": SESSION,
}
LINKED = {
    "calendar/events": "calendar.event",
    "characters": CHARACTER,
    "court": "petitions.courtpetition",
    "court/people": "petitions.listener",
    "factions": FACTION,
    "handouts": "handouts.handout",
    "letters": "letters.letter",
    "notes": "notes.note",
    "npcs": CHARACTER,
    "places": "places.place",
    "scenes": "play.scene",
    "screen/sessions": SESSION,
    "sessions": SESSION,
    "ties/characters": CHARACTER,
    "ties/factions": FACTION,
    "ties": "ties.tie",
    "threads": "threads.thread",
    "threads/clues": "threads.clue",
}
AUDIENCES = {"audience", "meant_for", "veiling"}
# A debrief's fields for a thread's clock, and for an NPC's attitude to a character.
NAMED_BY_IDS = re.compile(r"^(world-clock|world-attitude)_([0-9_]+)$")
HELD_CHARACTER = re.compile(r"(?<=,c)[0-9]+(?=:)")
HOLDING_BOOST = re.compile(r"(favor|blackmail|expend)-([0-9]+)")


class Renumbering:
    """Rows keep their order, which ledgers and lists depend on."""

    def __init__(self, bundle: Bundle, tables: dict[str, Table]) -> None:
        self.old: dict[str, Sequence[int]] = {}
        self.new: dict[str, Sequence[int]] = {}
        for label, table in tables.items():
            ids = self.old[label] = array("q")
            for row in bundle.rows(table):
                if not (ids[-1] if ids else 0) < (row["id"] or 0) < 2**63:
                    bundle.refuse(f"the rows of {label} are out of order")
                ids.append(row["id"])
            self.new[label] = reserve_ids(table, len(ids))
        self.targets = {
            label: {"id": label}
            | {
                name: field.related_model._meta.label_lower
                for name, field in columns_of(table).items()
                if field.is_relation
            }
            for label, table in tables.items()
        }

    def id(self, label: str, old: int) -> int:
        """The new id for an old one. It is 0, which no row has, if the archive lacks that row."""
        ids = self.old.get(label, ())
        place = bisect_left(ids, old)
        return self.new[label][place] if place < len(ids) and ids[place] == old else 0

    def renumber(self, label: str, row: Row) -> None:
        for name, target in self.targets[label].items():
            if row[name] is not None:
                row[name] = self.id(target, row[name])
                if not row[name]:
                    raise ValueError(f"its {name} points outside the archive")
        for name in AUDIENCES & row.keys():
            row[name] = self._in_audiences(row[name])
        for name in PACKED.get(label, ()):
            self._in_packed(row[name])
        if label == "chronicle.entry":
            self._in_entry(row["data"])
        if label == "play.worksheet":
            self._in_slate(row["typed"])
            self._in_slate(row["untouched"])

    def relink(self, text: str, old_slug: str, new_path: str, origin: str) -> str:
        """Points pasted links to the campaign's own pages at their new addresses."""

        def moved(link: re.Match[str]) -> str:
            page = f"{link[2]}/{self._text(LINKED[link[2]], link[3])}" if link[2] else ""
            return f"{origin if link[1] else ''}{new_path}{page}"

        pages = rf"(?:({'|'.join(LINKED)})/([0-9]+))?"
        return re.sub(rf"(https?://[\w.:\[\]-]+)?/c/{re.escape(old_slug)}/{pages}", moved, text)

    def _text(self, label: str, old: str) -> str:
        if old.startswith("character-"):
            return f"character-{self._text(CHARACTER, old.removeprefix('character-'))}"
        return str(self.id(label, int(old))) if re.fullmatch("[0-9]{1,18}", old) else old

    def _in_audiences(self, value: Any) -> Any:
        if isinstance(value, dict):
            return {key: self._in_audiences(each) for key, each in value.items()}
        if not isinstance(value, str):
            raise ValueError("it has an audience that is not a list of readers")
        return HELD_CHARACTER.sub(lambda held: self._text(CHARACTER, held[0]), value)

    def _in_entry(self, data: dict[str, Any]) -> None:
        if data.get("payer"):
            data["payer"] = self.id(CHARACTER, data["payer"])
        if "lore" in data:
            self._in_lore(data)
        # An import of notes keeps a record of that shape for each row.
        for record in data.get("rows", ()) if "first" in data else ():
            self._in_lore(record)
        # The undoing of a move keeps its scene's state.
        self._in_packed(data.get("state"))
        for key in ("spent", "timers"):
            if isinstance(data.get(key), dict):
                data[key] = {self._text(CHARACTER, pk): own for pk, own in data[key].items()}

    def _in_lore(self, data: dict[str, Any]) -> None:
        for fields in (data, data["before"], data["after"]):
            for name, value in fields.items():
                if name == "audience":
                    fields[name] = self._in_audiences(value)
                elif isinstance(value, dict) and value.keys() == {"table", "id"}:
                    value["id"] = self.id(value["table"], value["id"])

    def _in_slate(self, typed: dict[str, list[str]]) -> None:
        for name, values in typed.items():
            if not isinstance(values, list) or not all(isinstance(v, str) for v in values):
                raise ValueError(f"its {name} is not what a form sends")
            if label := TYPED.get(name.rpartition("-")[2]):
                typed[name] = [self._choice(label, value) for value in values]
        renamed = {NAMED_BY_IDS.sub(self._field_name, name): own for name, own in typed.items()}
        typed.clear()
        typed.update(renamed)

    def _field_name(self, name: re.Match[str]) -> str:
        label = "threads.thread" if name[1] == "world-clock" else CHARACTER
        return "_".join([name[1], *(self._text(label, old) for old in name[2].split("_"))])

    def _choice(self, label: str, value: str) -> str:
        """The other party to a Favor may be a character, in place of a faction."""
        person = value.removeprefix("character-")
        return (
            self._text(label, value)
            if person == value
            else f"character-{self._text(CHARACTER, person)}"
        )

    def _in_packed(self, value: Any) -> None:
        if isinstance(value, dict):
            if value.get("kind") in ("spend", "use") and "key" in value:
                value["key"] = self._text(OBLIGATION, value["key"])
            if type(value.get("person")) is int:
                value["person"] = self.id(CHARACTER, value["person"])
            for key, inner in value.items():
                if isinstance(inner, list):
                    value[key] = [self._listed(key, each) for each in inner]
        if isinstance(value, dict | list):
            for inner in value.values() if isinstance(value, dict) else value:
                self._in_packed(inner)

    def _listed(self, key: str, value: Any) -> Any:
        if key in ("factions", "opposes") and isinstance(value, int):
            return self.id(FACTION, value)
        if key == "holdings":
            ids = {"id": OBLIGATION, "faction": FACTION}
            return value | {name: self.id(label, value[name]) for name, label in ids.items()}
        if key == "boosts" and isinstance(value, str) and (boost := HOLDING_BOOST.fullmatch(value)):
            return f"{boost[1]}-{self._text(OBLIGATION, boost[2])}"
        return value
