"""What a file says of who an NPC is. It never puts a new secret where a player can read it."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.models import Character
from exchange.dossier import LONGEST_NAME, Dossier
from exchange.formats.roster.attitudes import THE_PARTY, attitude_in
from exchange.importing.changes import fresh_paragraphs
from exchange.importing.steps import CheckedChange, ImportStep
from rules.words import folded, listed
from world.people.editing import LONGEST, save_person, set_attitude, set_motive
from world.people.models import Attitude
from world.people.reading import Profile, profiles_of
from world.places.editing import save_place
from world.places.models import Place

TEXTS = ("office", "manner", "place", "wants", "hides")
# Of writing one field, in ledger lines.
_COST = 3
_LEVELS = {level.label.lower(): level for level in Attitude.Level}
_KEPT_BACK = ", and is yours alone until you reveal it again"


def keep_in_a_note(dossier: Dossier) -> None:
    """For someone who has no such fields: one of the party, or anyone in a war."""
    said = {name.title(): getattr(dossier, name) for name in TEXTS}
    said |= {_label(name): cell for name, cell in dossier.attitudes.items()}
    if labels := [label for label, text in said.items() if text]:
        for label in labels:
            dossier.keep_secret(label, said[label])
        dossier.warn(f"Only an NPC at a table has {listed(labels[:5])}, so that is kept in a note")
        vars(dossier).update(dict.fromkeys(TEXTS, ""), attitudes={})


def plan_persons(steps: Sequence[ImportStep], known: dict[Character, Dossier], gm: Member) -> None:
    """Call once every row is planned, since an attitude may be to someone further down."""
    told = [
        step
        for step in steps
        if step.after and any(getattr(step.dossier, name) for name in (*TEXTS, "attitudes"))
    ]
    profiles = profiles_of(gm, [step.twin for step in told if step.twin])
    names = _Names(gm, steps)
    for step in told:
        had = profiles[step.twin.pk] if step.twin else Profile()
        _PersonChanges(step, had, known[step.twin].gm_notes if step.twin else "", names).find()


def _label(name: str) -> str:
    return "Attitude" if name == THE_PARTY else f"Attitude to {name[:LONGEST_NAME]}"


class _Names:
    """The places and the party, as they will be once the file is in."""

    def __init__(self, gm: Member, steps: Sequence[ImportStep]) -> None:
        self.gm, self._steps = gm, steps

    @cached_property
    def places(self) -> dict[str, list[Place]]:
        found = defaultdict(list)
        for place in Place.objects.visible_to(self.gm):
            found[folded(place.name)].append(place)
        return found

    @cached_property
    def _party(self) -> dict[str, list[Character]]:
        """By whole name, or failing that by given name. `THE_PARTY` is all who are in play."""
        planned = {step.twin.pk for step in self._steps if step.twin and step.after}
        here = Character.objects.visible_to(self.gm).filter(is_npc=False)
        party = [each for each in here if each.pk not in planned]
        for step in self._steps:
            # One who joins the party by this file does so after everything else is written.
            if step.character and step.after and not (step.after.is_npc or step.character.is_npc):
                party.append(step.character)
        whole, given = defaultdict(list), defaultdict(list)
        for each in party:
            whole[folded(each.name)].append(each)
            given[folded(each.name.rpartition(" ")[2])].append(each)
        return {**given, **whole, THE_PARTY: [each for each in party if each.is_active]}

    def of_the_party(self, name: str) -> list[Character]:
        return self._party.get(folded(name), [])


class _PersonChanges:
    def __init__(self, step: ImportStep, had: Profile, noted: str, names: _Names) -> None:
        assert step.character
        self.step, self.npc, self.dossier = step, step.character, step.dossier
        self.had, self.noted, self.names = had, noted, names

    def find(self) -> None:
        for name in ("office", "manner"):
            self._open_text(name)
        self._place()
        for sort in ("wants", "hides"):
            self._motive(sort)
        # By identity, since a newcomer has no id yet. One who is named overrules the whole party.
        attitudes: dict[int, tuple[Character, Attitude.Level, str]] = {}
        for name in sorted(self.dossier.attitudes, key=lambda name: name != THE_PARTY):
            attitudes |= self._read_attitude(name, self.dossier.attitudes[name])
        for toward, level, note in attitudes.values():
            self._attitude(toward, level, note)

    def _do(self, words: str, write: Callable[[Writer], object]) -> None:
        self.step.deeds.append(CheckedChange(words.removesuffix("."), write, _COST))

    def _set_aside(self, label: str, text: str, why: str) -> None:
        self.dossier.warn(f"{label} {why}, so it is kept in the GM's note")
        more = fresh_paragraphs(f"{label}: {text}", self.noted)
        self.step.gm_note = f"{self.step.gm_note}\n\n{more}".strip()

    def _is_new(self, name: str, before: str) -> bool:
        text, longest = getattr(self.dossier, name), LONGEST.get(name, LONGEST_NAME)
        if len(text) > longest:
            self._set_aside(name.title(), text, f"is longer than {longest:,} characters")
            return False
        return bool(text) and text.split() != before.split()

    def _open_text(self, name: str) -> None:
        before, text = getattr(self.had, name), getattr(self.dossier, name)
        if self._is_new(name, before):
            self._do(
                f"{name.title()}: {f'{before} to ' if before else ''}{text}",
                lambda writer: save_person(self.npc, by=writer.author, **{name: text}),
            )

    def _place(self) -> None:
        name = self.dossier.place
        if not self._is_new("place", ""):
            return
        namesakes = self.names.places[folded(name)]
        if self.had.place and self.had.place in namesakes:
            return
        if len(namesakes) > 1:
            self._set_aside("Place", name, "is the name of more than one place")
            return
        if not namesakes:
            namesakes.append(Place(campaign=self.npc.campaign, name=name))
        place = namesakes[0]

        def move(writer: Writer) -> None:
            # The first row that names a new place makes it for the rest.
            if not namesakes[0].pk:
                namesakes[0] = save_place(None, name=place.name, by=writer.author)
            save_person(self.npc, place=namesakes[0], by=writer.author)

        new = "" if place.pk else ", a new place that only you know of"
        self._do(f"Place: {place}{new}", move)

    def _motive(self, sort: str) -> None:
        row, text = getattr(self.had, sort), getattr(self.dossier, sort)
        if self._is_new(sort, row.text if row else ""):
            brief = text if len(text) <= 200 else f"{text[:200]}…"
            again = _KEPT_BACK if row and row.audience != GM_ONLY else ""
            self._do(
                f"{sort.title()} (GM only): {brief.removesuffix('.')}{again}",
                lambda writer: set_motive(self.npc, sort, text, audience=GM_ONLY, by=writer.author),
            )

    def _read_attitude(
        self, name: str, cell: str
    ) -> dict[int, tuple[Character, Attitude.Level, str]]:
        party, (word, note) = self.names.of_the_party(name), attitude_in(cell)
        if (level := _LEVELS.get(word)) is None:
            why = f"does not begin with {listed(Attitude.Level.labels, 'or').lower()}"
        elif len(note) > LONGEST["note"]:
            why = f"has a note of more than {LONGEST['note']} characters"
        elif not party or (party[1:] and name != THE_PARTY):
            why = f"names {'more than one' if party else 'nobody'} in the party"
        else:
            return {id(each): (each, level, note) for each in party}
        self._set_aside(_label(name), cell, why)
        return {}

    def _attitude(self, toward: Character, level: Attitude.Level, note: str) -> None:
        row = self.had.attitudes.get(toward.pk)
        note = note or (row.note if row and row.level == level else "")
        if row and (row.level, row.note) == (level, note):
            return
        why = f" ({note})" if note else ""
        again = _KEPT_BACK if row and row.audience != GM_ONLY else ""
        self._do(
            f"Attitude to {toward} (GM only): {level.label.lower()}{why}{again}",
            lambda writer: set_attitude(
                self.npc, toward, level, note=note, audience=GM_ONLY, by=writer.author
            ),
        )
