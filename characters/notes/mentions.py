"""`@Name` is resolved for each reader as he reads, so it follows a rename and keeps a secret."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse

from campaigns.chronicle.models import Entry, Version
from campaigns.factions.models import Faction
from campaigns.models import Campaign, Member
from characters.models import Character
from characters.notes.models import Note
from pages.forms import secret_mention
from pages.markdown import mentions_in
from pages.sending import Handler
from rules.words import folded

# A character, a faction, a note, or a row from `ELSEWHERE`. Each has `former_names` and a page.
Named = Any
# The packages above this one add the functions that list what else can be mentioned.
ELSEWHERE: list[Callable[[Campaign], Iterable[Named]]] = []

# What a reader is given in place of a name that is kept from him.
STAND_INS: dict[type, str] = {
    Character: "[a stranger]",
    Faction: "[an unknown faction]",
    Note: "[a secret note]",
}
# The kinds of entry by which the table first hears of each.
_INTRODUCTIONS = ("arrival", "introduced", "table", "note")
_NAMES = ("name", "hidden_names")


class Directory:
    """The names that one member can mention, and where each leads."""

    def __init__(self, member: Member) -> None:
        self.member = member

    def __call__(self, name: str) -> str | None:
        row = self._known.get(folded(name))
        return row.get_absolute_url() if row else None

    @cached_property
    def named(self) -> list[Named]:
        """Those that he may see. A note about a hidden character is hidden with him."""
        seen = [row for row in self._rows if self.member.sees(row.audience)]
        people = {None, *(row.pk for row in seen if isinstance(row, Character))}
        return [row for row in seen if not isinstance(row, Note) or row.character_id in people]

    @cached_property
    def _rows(self) -> list[Named]:
        """Secret ones too, since their names have to be found in order to be kept back."""
        campaign = self.member.campaign
        return [
            *(row for listing in ELSEWHERE for row in listing(campaign)),
            *campaign.notes.filter(is_removed=False).only(*_columns("title", "character")),
            *campaign.factions.all(),
            *campaign.characters.only(*_columns(*_NAMES)),
        ]

    def told(self, text: str, edits: QuerySet[Entry] | None = None) -> str:
        """Prose as this member may read it. Without its `edits`, it is taken for the GM's."""
        parts, done = [], 0
        for start, end, replacement in self._replacements(text, edits):
            parts += [text[done:start], replacement]
            done = end
        return "".join([*parts, text[done:]])

    def text_of(self, row: Note | Character, column: str = "text") -> str:
        """A note, or one of the texts on a sheet, as this member may read it."""
        text: str = getattr(row, column)
        return self.told(text, edits_of(row, column)) if "@" in text else text

    def restored(self, edited: str, row: Note | Character, column: str = "text") -> str:
        """His edit of a text, with the names put back for which he was shown stand-ins."""
        text, read = getattr(row, column), self.text_of(row, column)
        if edited == read:
            return str(text)
        replaced = self._replacements(text, edits_of(row, column))
        secrets = [(new, text[start:end]) for start, end, new in replaced if new[0] != "@"]
        # If he has added or removed one, there is no telling which is which.
        any_stand_in = re.compile("|".join(map(re.escape, STAND_INS.values())))
        if not secrets or any_stand_in.findall(edited) != [each for each, _ in secrets]:
            return edited
        return any_stand_in.sub(lambda _: secrets.pop(0)[1], edited)

    def mentioned_in(self, text: str) -> list[Named]:
        """Each once, and only those that he may see."""
        rows = (row for _, _, row in self._mentions(text))
        return [row for row in dict.fromkeys(rows) if row in self._visible]

    def secrets_in(self, text: str) -> list[Named]:
        """What it mentions that not everyone knows of."""
        return [row for row in self.mentioned_in(text) if row.secrecy]

    def first_secret_in(self, text: str) -> str | None:
        """The first mention of a secret in the text, as it was typed."""
        return next((text[at:end] for at, end, row in self._mentions(text) if row.secrecy), None)

    def _replacements(
        self, text: str, edits: QuerySet[Entry] | None
    ) -> Iterator[tuple[int, int, str]]:
        guesses: dict[str, bool] = {}
        for start, end, row in self._mentions(text):
            typed = text[start:end]
            name = folded(typed[1:])
            if self._known.get(name) != row:
                if typed not in guesses:
                    guesses[typed] = _is_a_guess(typed, row, edits)
                if guesses[typed]:
                    continue
            if row not in self._visible:
                yield start, end, STAND_INS[type(row)]
            elif name not in (folded(str(row)), _given_name(row)):
                yield start, end, f"@{row}"

    def _mentions(self, text: str) -> Iterator[tuple[int, int, Named]]:
        return mentions_in(text, lambda name: self._everything.get(folded(name)))

    @cached_property
    def _visible(self) -> set[Named]:
        return set(self.named)

    @cached_property
    def _known(self) -> dict[str, Named]:
        return _by_name(self.named)

    @cached_property
    def _everything(self) -> dict[str, Named]:
        """Secret names too, to be kept from him. One that he knows means what he knows by it."""
        while_hidden = {
            name: row
            for row in self._rows
            if isinstance(row, Character)
            for name in _long_and_short(row.hidden_names)
        }
        secret = [row for row in self._rows if row not in self._visible]
        # The start of a secret name is kept back too, unless it is as short as "The".
        starts = ((folded(str(row)).partition(" ")[0], row) for row in secret)
        by_start = {
            start: row
            for start, row in starts
            # "@Tobei's" means a Tobei whom he knows, though a secret is called "Tobei's debt".
            if len(start) > len("the") and re.split("[',:;.!?]", start)[0] not in self._known
        }
        return by_start | while_hidden | _by_name(secret) | self._known


def _columns(*own: str) -> tuple[str, ...]:
    return (*own, "former_names", "campaign", "audience")


def names_of(row: Named) -> list[str]:
    return [str(row), *row.former_names, *(row.hidden_names if isinstance(row, Character) else ())]


def edits_of(row: Note | Character, column: str) -> QuerySet[Entry]:
    if isinstance(row, Note):
        return row.entries.all()
    return row.entries.filter(kind="sheet_prose", data__field=column)


def _by_name(rows: Iterable[Named]) -> dict[str, Named]:
    rows = list(rows)
    shared = Counter(map(_given_name, rows))
    people = (row for row in rows if isinstance(row, Character))
    return (
        {name: row for row in people for name in _long_and_short(row.former_names)}
        | {folded(name): row for row in rows for name in row.former_names}
        | {name: row for row in rows if (name := _given_name(row)) and shared[name] == 1}
        | {folded(str(row)): row for row in rows}
    )


def _given_name(row: Named) -> str:
    """In Rokugan the given name comes last."""
    return folded(row.name.rpartition(" ")[2]) if isinstance(row, Character) else ""


def _long_and_short(names: Iterable[str]) -> set[str]:
    return {folded(form) for name in names for form in (name, name.rpartition(" ")[2])}


def _is_a_guess(typed: str, row: Named, edits: QuerySet[Entry] | None) -> bool:
    """A player who hits on a secret name must not learn from a stand-in that he has."""
    if edits is None:
        return False
    versions = Version.objects.filter(entry__in=edits, text__contains=typed)
    first = versions.select_related("entry__author").order_by("entry__number").first()
    if not first or (author := first.entry.author).is_gm:
        return False
    if isinstance(row, Character) and folded(typed[1:]) in _long_and_short(row.hidden_names):
        return True
    # Of what has happened in the world, only its own revealing counts. The rest may be veiled.
    its_own = Q(data__lore__table=row._meta.label_lower, data__lore__id=row.pk)
    revealed = its_own & Q(kind="happened", data__after__has_key="audience")
    introductions = row.entries.filter(Q(kind__in=_INTRODUCTIONS) | revealed)
    return not any(author.sees(entry.meant_for) for entry in introductions)


def guarding_secrets(get_response: Handler) -> Handler:
    """Lets a GM's forms know her secrets. A player's must not, or he could test a guess."""

    def middleware(request: HttpRequest) -> HttpResponse:
        def find(text: str) -> str | None:
            member = getattr(request, "member", None)
            return Directory(member).first_secret_in(text) if member and member.is_gm else None

        token = secret_mention.set(find)
        try:
            return get_response(request)
        finally:
            secret_mention.reset(token)

    return middleware


def context(request: HttpRequest) -> dict[str, Any]:
    member = getattr(request, "member", None)
    return {"mentions": Directory(member) if member else None}
