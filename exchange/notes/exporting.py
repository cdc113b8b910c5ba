"""The campaign as a zip of notes, as one member may see it."""

import re
from collections import defaultdict
from pathlib import PurePosixPath
from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.models import Member
from campaigns.sessions.models import GameSession
from characters.models import Portrait
from characters.notes.mentions import Directory
from exchange.formats.vault.container import Files, zipped
from exchange.formats.vault.page import write_page
from exchange.notes.linking import EXACT_NAME
from exchange.notes.mentioning import with_mentions
from exchange.notes.present import MODELS, companion_title
from exchange.notes.vault import SORTS, digest_of
from pages.markdown import OWN_PICTURE
from rules.words import folded
from world.people.reading import profiles_of
from world.places.models import PlaceMap
from world.threads.models import Clock
from world.ties.reading import entered_ties

# What Windows refuses in a file's name, and what Obsidian refuses in a link.
_UNFIT = re.compile(r'[\x00-\x1f<>:"/\\|?*#^\[\]%`]')
_RESERVED = re.compile(r"con|prn|aux|nul|com\d|lpt\d|__macosx", re.IGNORECASE)
LONGEST_STEM = 60


def notes_as_zip(member: Member) -> bytes:
    return zipped(_Export(member).files)


class _Export:
    def __init__(self, member: Member) -> None:
        self.member, self.directory = member, Directory(member)
        self.files: Files = {}
        self._linked = with_mentions(self.directory, lambda row: self._link_to(row) or f"@{row}")
        rows = {s: list(m.objects.visible_to(member).order_by("pk")) for s, m in MODELS.items()}
        rows["session"] = list(GameSession.objects.visible_to(member).order_by("number"))
        self._companions = self._take_companions(rows)
        self._stems = _stems([row for own in rows.values() for row in own])
        self._profiles = profiles_of(member, rows["person"])
        self._maps = dict(PlaceMap.objects.visible_to(member).values_list("place", "picture"))
        self._clocks = {each.thread_id: each for each in Clock.objects.visible_to(member)}
        self._ties = defaultdict(list)
        for tie in entered_ties(member):
            said = {"is": tie.word, "to": self._link_to(tie.target), "note": self._told(tie.note)}
            self._ties[tie.source].append({key: value for key, value in said.items() if value})
        for sort, own in rows.items():
            for row in own:
                self._add(sort, row)

    def _take_companions(self, rows: dict[str, list[Any]]) -> dict[Any, str]:
        """The GM's note on a person or a faction is the text of that one's own file."""
        subjects = {(companion_title(row), row.pk): row for row in rows["person"]}
        subjects |= {(companion_title(row), None): row for row in rows["faction"]}
        texts, others = {}, []
        for note in rows["note"]:
            if note.audience == GM_ONLY and (key := (note.title, note.character_id)) in subjects:
                texts[subjects.pop(key)] = self._prose(self.directory.text_of(note))
            else:
                others.append(note)
        rows["note"] = others
        return texts

    def _add(self, sort: str, row: Any) -> None:
        stem = self._stems[type(row), row.pk]
        front: dict[str, Any] = {"type": sort, EXACT_NAME: str(row) if stem != str(row) else ""}
        text, known = self._linked(self._companions.get(row, "")), ""
        if sort == "person":
            front |= self._person(row)
            known = self._linked(self._prose(self.directory.text_of(row, "face")))
        elif sort == "faction":
            opposed = (self._link_to(each) for each in row.opposed.all())
            front |= {"kind": row.kind, "parent": self._link(row, "parent")}
            front |= {"opposed": list(filter(None, opposed)), "ties": self._ties[row]}
        elif sort == "note":
            front["about"] = self._link(row, "character")
            text = self._linked(self._prose(self.directory.text_of(row)))
        elif sort == "session":
            text = self._told(row.recap)
        else:
            front |= self._lore(sort, row)
            known, text = self._told(row.text), self._told(row.gm_text * self.member.is_gm)
        path = PurePosixPath(SORTS.get(sort, "Sessions"), f"{stem}.md")
        self.files[path] = write_page(front, text, known)

    def _person(self, row: Any) -> dict[str, Any]:
        his, told = self._profiles[row.pk], self.directory.told
        portrait = Portrait.objects.filter(character=row).first() if row.portrait_tag else None
        return {
            "office": told(his.office),
            "manner": told(his.manner),
            "wants": his.wants and self._told(his.wants.text),
            "hides": his.hides and self._told(his.hides.text),
            "place": his.place and self._link_to(his.place),
            "faction": self._link(row, "faction"),
            "known tags": row.tags,
            "tags": row.secret_tags if self.member.is_gm else [],
            "portrait": portrait and f"[[{self._picture(portrait)}]]",
            "ties": self._ties[row],
        }

    def _lore(self, sort: str, row: Any) -> dict[str, Any]:
        if sort == "clue":
            return {"thread": self._link(row, "thread"), "about": self._link(row, "person")}
        if sort == "thread":
            return {"closed": row.is_closed, "clock": str(self._clocks.get(row.pk, ""))}
        pictures = self.member.campaign.pictures
        map_ = pictures.get(pk=self._maps[row.pk]) if row.pk in self._maps else None
        return {"parent": self._link(row, "parent"), "map": map_ and f"[[{self._picture(map_)}]]"}

    def _link(self, row: Any, name: str) -> str:
        """Empty if he does not know of what that field points at."""
        stem = self._stems.get(
            (row._meta.get_field(name).related_model, getattr(row, f"{name}_id"))
        )
        return f"[[{stem}]]" if stem else ""

    def _link_to(self, row: Any) -> str:
        stem = self._stems.get((type(row), row.pk))
        return f"[[{stem}]]" if stem else ""

    def _told(self, stored: str) -> str:
        return self._linked(self._prose(self.directory.told(stored)))

    def _prose(self, told: str) -> str:
        def embedded(found: re.Match[str]) -> str:
            picture = self.member.campaign.pictures.filter(digest=found["digest"]).first()
            label = found["label"] and f"|{found['label']}"
            return f"![[{self._picture(picture)}{label}]]" if picture else found[0]

        shown = rf"!\[(?P<label>[^\[\]\n]*)\]\({OWN_PICTURE.pattern}\)"
        return re.sub(shown, embedded, told.replace("\r\n", "\n").strip())

    def _picture(self, stored: Any) -> str:
        webp = bytes(stored.webp)
        path = PurePosixPath("Pictures", f"{digest_of(webp)[:16]}.webp")
        self.files[path] = webp
        return path.name


def _stems(rows: list[Any]) -> dict[tuple[Any, int], str]:
    """A name for each one's file. No two are alike, so that a link needs no folder."""
    stems, taken = {}, set()
    numbers: dict[str, int] = defaultdict(lambda: 1)
    for row in rows:
        plain = " ".join(_UNFIT.sub(" ", str(row)).split())[:LONGEST_STEM].strip(". ") or "Untitled"
        stem = plain
        while folded(stem) in taken or _RESERVED.fullmatch(stem):
            numbers[plain] += 1
            stem = f"{plain} {numbers[plain]}"
        taken.add(folded(stem))
        stems[type(row), row.pk] = stem
    return stems
