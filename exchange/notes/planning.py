"""Works out what a zip of notes would change. It writes nothing.

A row that any player knows of keeps every field that players read. What the zip says of such a
field is held back, in the GM's own text.
"""

from collections.abc import Mapping
from pathlib import PurePosixPath
from typing import Any

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.factions.models import Faction
from campaigns.models import Member
from characters.models import Character
from characters.notes.models import Note
from exchange.fitting_abilities import MOST_TAGS
from exchange.formats.vault.links import link_in, with_links
from exchange.formats.vault.page import texts_in
from exchange.notes.draft import Draft, holds
from exchange.notes.linking import Item, Linker, items_of
from exchange.notes.present import MODELS, Present, companion_title
from exchange.notes.vault import Vault, digest_of
from pages.forms import LONGEST_NAME, LONGEST_PROSE
from pages.markdown import must_be_drawable
from rules.refusal import Refusal
from rules.words import folded
from world.people.editing import LONGEST
from world.people.models import Motive, Person
from world.places.models import PlaceMap
from world.places.nesting import DEEPEST
from world.threads.models import FEWEST_SEGMENTS, MOST_SEGMENTS, Clock
from world.ties.models import Tie, end
from world.ties.words import LONGEST_WORD


class Plan:
    def __init__(self, vault: Vault, sorts: Mapping[PurePosixPath, str], gm: Member) -> None:
        self.gm, self.draft, self.present = gm, Draft(gm.campaign), Present(gm)
        self.remarks = list(vault.remarks)
        self.outcomes: dict[str, list[str]] = {"new": [], "updated": [], "unchanged": []}
        items = items_of(vault, sorts)
        self.linker = Linker(vault, items, self.present, self.draft)
        self._parents: dict[int, Any] = {}
        for sort in ("place", "faction"):
            rows = {row.pk: row for row in self.present.rows[sort]}
            self._parents |= {id(row): rows.get(row.parent_id) for row in rows.values()}
        # A clue needs its thread.
        for item in sorted(items, key=lambda item: item.sort == "clue"):
            self._find_row(item)
        for item in items:
            self._fill(item)
        if any(len(self._around(row)) >= DEEPEST for row in self._nested()):
            raise Refusal(f"Places and factions nest at most {DEEPEST} deep. Check each “parent”.")

    def _find_row(self, item: Item) -> None:
        present, more = self.present, {}
        if item.sort == "clue":
            if thread := self.linker.take_row(item, "thread", "thread"):
                more = {"thread": thread}
            else:
                item.sort = "note"
                self.remarks.append(f"{item.path} names no thread, so it comes as a note.")
        item.row = present.claim(item.sort, item.name)
        if item.sort == "faction" and not item.row and present.named("faction", item.name):
            item.sort, item.row = "note", present.claim("note", item.name)
        if item.row:
            for name, value in more.items():
                self._offer(item, item.row, name, value)
        elif item.sort == "person":
            item.row = self._new_npc(item.name)
        elif item.sort == "faction":
            item.row = self.draft.add(Faction, name=item.name, kind=Faction.Kind.OTHER)
        elif item.sort != "note":
            item.row = self.draft.add(MODELS[item.sort], name=item.name, **more)
        elif item.name not in present.recaps:
            item.row = self.draft.add(Note, title=item.name, author=self.gm)

    def _new_npc(self, name: str) -> Any:
        rules = self.gm.campaign.rules
        blank = rules.sheets.new_sheet(name)
        return self.draft.add(
            Character,
            name=name,
            is_npc=True,
            depth=Character.Depth.FACE,
            traits=dict(blank.traits),
            tracks=dict(blank.tracks),
            pips=dict(blank.pips),
            opening_pips=dict(blank.pips),
            follows_catalogue=bool(rules.catalogue),
        )

    def _fill(self, item: Item) -> None:
        before, is_new = self.draft.count, bool(item.row and not item.row.pk)
        fillers = {
            "person": self._person,
            "place": self._place,
            "faction": self._faction,
            "thread": self._thread,
            "clue": self._clue,
            "note": self._note,
        }
        try:
            fillers[item.sort](item)
        except Refusal as refusal:
            raise Refusal(f"{item.path}: {refusal}") from None
        outcome = "new" if is_new else "updated" if self.draft.count > before else "unchanged"
        self.outcomes[outcome].append(item.name)

    def _offer(self, item: Item, row: Any, name: str, value: Any, is_secret: Any = None) -> None:
        """Fills a field that players read once they know of the row, unless they do already."""
        if not value or (row and holds(row, name, value)):
            return
        stored = row.serializable_value(name) if row else None
        if isinstance(stored, str) and self.present.reads_alike(stored, value):
            return
        is_secret = item.row.audience == GM_ONLY if is_secret is None else is_secret
        if is_secret and row:
            self.draft.put(row, **{name: value})
            return
        label = {"face": "description", "is_closed": "closed"}.get(name, name)
        label = getattr(row, "sort", label).capitalize()
        said = f"@{value}" if hasattr(value, "pk") else ", ".join(texts_in(value)) or "yes"
        item.held_back.append(f"{label}: {said}")

    def _known(self, item: Item) -> str:
        return _fitting(self.linker.prose(item.page.known, item))

    def _text(self, item: Item) -> str:
        """The GM's own: the note's text, and then whatever has found no other field."""
        page, lines = item.page, list(item.held_back)
        lines += [f"Also called: {', '.join(page.aliases)}"] if page.aliases else []
        said = (f"{key.capitalize()}: {item.says(key)}" for key in item.left if item.says(key))
        lines += [self.linker.prose(line, item) for line in said]
        if page.tags and item.sort != "person":
            lines.append(" ".join(f"#{tag}" for tag in page.tags))
        known = self._known(item) if item.sort in ("note", "faction") else ""
        parts = (known, self.linker.prose(page.text, item), "\n".join(lines))
        return _fitting("\n\n".join(filter(None, parts)))

    def _write(self, row: Any, name: str, text: str) -> None:
        if text and not self.present.reads_alike(getattr(row, name), text):
            self.draft.put(row, **{name: text})

    def _own_note(self, title: str, text: str, character: Any = None) -> None:
        if not text:
            return
        note = self.present.claim("note", title, if_secret=True)
        note = note or self.draft.add(Note, title=title, author=self.gm, character=character)
        self._write(note, "text", text)

    def _note(self, item: Item) -> None:
        about, row = self.linker.take_row(item, "about", "person"), item.row
        text = self._text(item)
        if row and row.audience == GM_ONLY:
            self._write(row, "text", text)
            self._offer(item, row, "character", about)
        elif not self.present.reads_alike(
            row.text if row else self.present.recaps[item.name], text
        ):
            self._own_note(companion_title(item.name), text)

    def _lore(self, item: Item) -> None:
        self._offer(item, item.row, "text", self._known(item))
        self._write(item.row, "gm_text", self._text(item))

    def _clue(self, item: Item) -> None:
        self._offer(item, item.row, "person", self.linker.take_row(item, "about", "person"))
        self._lore(item)

    def _thread(self, item: Item) -> None:
        self._offer(item, item.row, "is_closed", item.take("closed").lower() in ("true", "yes"))
        clocks = {
            f"{filled} of {segments}": {"filled": filled, "segments": segments}
            for segments in range(FEWEST_SEGMENTS, MOST_SEGMENTS + 1)
            for filled in range(segments + 1)
        }
        if figures := clocks.get(item.says("clock")):
            if not (clock := self.present.clocks.get(item.row.pk)):
                clock = self.draft.add(Clock, thread=item.row, **figures)
            elif clock.is_removed or clock.audience == GM_ONLY:
                self.draft.put(clock, is_removed=False, audience=GM_ONLY, **figures)
            if str(clock) == item.says("clock"):
                item.take("clock")
        self._lore(item)

    def _place(self, item: Item) -> None:
        self._nest(item)
        if path := self.linker.take_picture(item, "map", "image"):
            digest, map_ = self.linker.stored(path), self.present.maps.get(item.row.pk)
            if not map_:
                self.draft.maps.append((self.draft.add(PlaceMap, place=item.row), digest))
            elif map_.picture.digest != digest and map_.audience == GM_ONLY:
                self.draft.touch(map_, "picture")
                self.draft.maps.append((map_, digest))
            elif map_.picture.digest != digest:
                self._show(item, path)
        self._lore(item)

    def _show(self, item: Item, path: PurePosixPath) -> None:
        if self.linker.stored(path) not in self.linker.prose(item.page.text, item):
            item.held_back.append(self.linker.shown(path))

    def _nest(self, item: Item) -> None:
        if not (parent := self.linker.take_row(item, "parent", item.sort)):
            return
        if any(each is item.row for each in (parent, *self._around(parent))):
            self.remarks.append(f"{item.path}: {item.name} cannot lie within itself.")
            return
        self._offer(item, item.row, "parent", parent)
        if item.row.audience == GM_ONLY:
            self._parents[id(item.row)] = parent

    def _around(self, row: Any) -> list[Any]:
        around: list[Any] = []
        while (row := self._parents.get(id(row))) and len(around) <= DEEPEST:
            around.append(row)
        return around

    def _nested(self) -> list[Any]:
        changed = (row for row, _ in self.draft.changed.values())
        return [*self.draft.new, *changed, *self.present.rows["place"]]

    def _faction(self, item: Item) -> None:
        row = item.row
        if item.says("kind").lower() in Faction.Kind.values:
            self._offer(item, row, "kind", item.take("kind").lower())
        self._nest(item)
        for said in texts_in(item.left.pop("opposed", None)):
            other = self.linker.row_for(link_in(said), item, "faction")
            if other and not (row.pk and other.pk):
                self.draft.opposed.append((row, other))
            elif not (other and row.opposed.filter(pk=other.pk).exists()):
                item.held_back.append(f"Opposed: {self.linker.prose(said, item)}")
        self._ties(item)
        self._own_note(companion_title(row), self._text(item))

    def _person(self, item: Item) -> None:
        npc, linker = item.row, self.linker
        self._offer(item, npc, "face", self._known(item))
        self._offer(item, npc, "faction", linker.take_row(item, "faction", "faction"))
        known_tags = texts_in(item.left.pop("known tags", None))
        self._offer(item, npc, "tags", _joined(npc.tags, known_tags))
        # A tag such as #traitor must not come out when he does.
        tags = [*item.page.tags, *item.page.inline_tags]
        if npc.is_npc:
            self.draft.put(npc, secret_tags=_joined(npc.secret_tags, tags))
            self._describe(item)
        elif item.page.tags:
            item.held_back.append(" ".join(f"#{tag}" for tag in item.page.tags))
        if path := linker.take_picture(item, "portrait", "image"):
            self._portray(item, path)
        self._ties(item)
        self._own_note(companion_title(npc), self._text(item), npc)

    def _describe(self, item: Item) -> None:
        npc, draft = item.row, self.draft
        said = {"place": self.linker.take_row(item, "place", "place")}
        for name in ("office", "manner"):
            words = " ".join(with_links(item.says(name), lambda link: link.words).split())
            if len(words) <= LONGEST[name] and item.take(name):
                said[name] = words
        person = self.present.persons.get(npc.pk)
        if any(said.values()) and npc.audience == GM_ONLY:
            person = person or draft.add(Person, npc=npc, audience=EVERYONE)
            if person.is_removed:
                draft.put(person, is_removed=False, office="", manner="", place=None)
        for name, value in said.items():
            self._offer(item, None if person and person.is_removed else person, name, value)
        for sort in Motive.Sort.values:
            text = self.linker.prose(item.says(sort), item)
            if len(text) <= LONGEST[sort] and item.take(sort):
                motive = self.present.motives.get((npc.pk, sort))
                motive = motive or draft.add(Motive, npc=npc, sort=sort)
                if motive.is_removed:
                    draft.put(motive, is_removed=False, audience=GM_ONLY)
                self._offer(item, motive, "text", text, motive.audience == GM_ONLY)

    def _portray(self, item: Item, path: PurePosixPath) -> None:
        """A portrait is never replaced, since the old one could not be put back."""
        npc, vault = item.row, self.linker.vault
        if npc.portrait_tag == digest_of(vault.pictures[path].webp)[:12]:
            return
        tag = digest_of(vault.portrait(path))[:12]
        if not npc.portrait_tag and npc.audience == GM_ONLY:
            self.draft.put(npc, portrait_tag=tag)
            self.draft.portraits.append((npc, vault.portrait(path)))
        elif npc.portrait_tag != tag:
            self._show(item, path)

    def _ties(self, item: Item) -> None:
        if not isinstance(listed := item.left.get("ties"), list):
            return
        item.left["ties"] = [each for each in listed if not self._tie(item, each)]

    def _tie(self, item: Item, said: Any) -> bool:
        if not isinstance(said, dict):
            return False
        word, to, note = (", ".join(texts_in(said.get(key))) for key in ("is", "to", "note"))
        target = self.linker.row_for(link_in(to), item, "person", "faction")
        if not target or target is item.row or not 0 < len(word) <= LONGEST_WORD:
            return False
        key = id(item.row), id(target), folded(word)
        if key not in self.present.ties:
            ends = end("source", item.row) | end("target", target)
            self.present.ties[key] = self.draft.add(Tie, word=word, **ends)
        tie, note = self.present.ties[key], _fitting(self.linker.prose(note, item))
        self._offer(item, tie, "note", note, tie.audience == GM_ONLY)
        return True


def _joined(own: list[str], more: list[str]) -> list[str]:
    tags = dict.fromkeys([*own, *(tag[:LONGEST_NAME] for tag in more)])
    return list(tags)[: max(MOST_TAGS, len(own))]


def _fitting(text: str) -> str:
    if len(text) > LONGEST_PROSE:
        raise Refusal(f"A note is at most {LONGEST_PROSE:,} characters. Split it, or leave it out.")
    must_be_drawable(text)
    return text
