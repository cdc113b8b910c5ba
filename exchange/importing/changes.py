"""What a file changes on a sheet that is already here. What the file lacks is left alone."""

from collections import defaultdict
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from campaigns.audiences import EVERYONE
from campaigns.chronicle.writing import Writer
from campaigns.models import Member
from characters.abilities.editing import write_ability
from characters.experience import ledger as experience
from characters.models import Character
from characters.notes.mentions import Directory
from characters.npcs.attacks import new_attack_key, write_attack
from characters.pips.ledger import move_pips
from characters.review import pending
from characters.sheet.conditions import change_condition
from characters.sheet.editing import edit_field, write_field
from characters.sheet.emphases import add_emphasis, check_emphasis
from characters.sheet.fields import PROSE_FIELDS, SheetField, sheet_fields
from characters.sheet.lasting import change_lasting
from characters.sheet.ranks import check_rank, check_terms
from characters.sheet.skills import add_skill
from characters.stored import ability_as_data, attack_as_data
from exchange.dossier import Dossier
from exchange.fitting import LONGEST_PROSE, MOST_SKILLS
from exchange.importing.steps import REASON, CheckedChange, Edit, ImportStep
from exchange.parts import RUNNING, AbilityPart, SkillPart, key_at
from exchange.sheets import pools_of, with_ranks
from exchange.skills import skill_called
from rules.catalogue.adopting import adoptions
from rules.effects.describing import time_left
from rules.refusal import Refusal
from rules.sheets.sheet import Ability
from rules.words import folded, listed

_SECRECY = ("", "private", "gm")


def put(character: Character, column: str, part: str, value: Any) -> None:
    """Never in place, since a copy of a character shares its JSON with him. None removes a part."""
    if part:
        whole = getattr(character, column) | {part: value}
        value = {key: each for key, each in whole.items() if each is not None}
    setattr(character, column, value)


def fresh_paragraphs(text: str, known: str) -> str:
    words = " ".join(known.split())
    lines = (
        paragraph
        for paragraph in text.split("\n\n")
        if any(" ".join(line.split()) not in words for line in paragraph.splitlines())
    )
    # An export of ours from the first release cut a long text short, and ended it so.
    return "\n\n".join(each for each in lines if each.removesuffix("…") not in known)


class SheetChanges:
    """Fills in a step. `known` is the twin as the importer would export him now."""

    def __init__(self, step: ImportStep, known: Dossier, by: Member) -> None:
        assert step.twin and step.after
        self.step, self.known, self.by = step, known, by
        self.dossier, self.twin, self.after = step.dossier, step.twin, step.after
        self.rules, self.fields = by.campaign.rules, sheet_fields(step.twin)

    def find(self) -> None:
        dossier, was_shown = self.dossier, self.known.ranks
        for column in ("details", "traits", "tracks"):
            for key, value in getattr(dossier, column).items():
                self._set(self.fields[f"{column}.{key}"], value)
        if dossier.koku is not None:
            self._set(self.fields["koku"], dossier.koku)
        for name, skill in dossier.skills.items():
            self._learn(name, skill)
        if len(self.after.skills) > MOST_SKILLS:
            raise Refusal(f"A sheet holds at most {MOST_SKILLS} skills.")
        self._schooling()
        self._lasting(self._abilities())
        self._attacks()
        # A Rank that the file only repeats goes on as it was, fixed or following.
        if ranks := {key: n for key, n in dossier.ranks.items() if n != was_shown.get(key)}:
            settled = with_ranks(self.after.sheet_known_to(self.by), ranks, self.rules)
            for key in ranks:
                self._set(self.fields[f"traits.{key}"], settled.traits[key])
        self._printed()
        self._ledgers()
        self._running()
        self._tags()
        self._prose()

    def _edit(self, edit: Edit) -> None:
        self.step.edits.append(edit)
        put(self.after, edit.column, edit.part, edit.after)

    def _do(
        self, words: str, do: Callable[[Writer], object], *, needs_approval: bool = False
    ) -> bool:
        """Plans a change. Returns False if it will have to wait for the GM's approval."""
        waits = needs_approval and pending.must_wait(self.by)
        self.step.deeds.append(
            CheckedChange(f"{words}, once the GM approves" if waits else words, do)
        )
        return not waits

    def _is_allowed(self, what: str, before: object, after: object) -> bool:
        """Whether to make a change that only the GM may make. A player gets a remark instead."""
        if before != after and not self.by.is_gm:
            why = f"{what} stays {before}, not {after}, because only the GM moves it"
            self.step.remarks.append(why)
        return before != after and self.by.is_gm

    def _may(self, check: Callable[[], object]) -> bool:
        """What a player's own sheet would refuse him is left out, and the preview says why."""
        try:
            if not self.by.is_gm:
                check()
        except Refusal as why:
            self.step.remarks.append(f"Left out: {str(why).rstrip('.')}")
            return False
        return True

    def _set(self, field: SheetField, value: Any) -> None:
        twin, by, old = self.twin, self.by, field.read(self.after)
        if field.show(old) == field.show(value):
            return
        before, after = (field.show(each) for each in (old, value))
        if field.unset:
            before, after = (field.unset if each == "0" else each for each in (before, after))
        words = f"{field.label}: {before or 'blank'} to {after}"
        if field.kind == "rank":
            check_rank(field.label, value, max(field.limit, old), by)
        stored = value
        if field.column == "skills":
            stored = self.after.skills[field.part] | {"rank": value}
        if by.is_gm and field.kind not in ("count", "money"):
            seen_by = "all" if field.kind == "line" else ""
            self._edit(Edit(words, field.column, field.part, stored, seen_by))  # type: ignore[arg-type]
            return

        def write(writer: Writer) -> None:
            if by.is_gm:
                write_field(writer, twin, field, value, REASON.lower())
            else:
                edit_field(
                    twin, field.key, value=value, by=by, reason=REASON.lower(), is_copied=True
                )

        if self._do(words, write, needs_approval=field.needs_approval):
            put(self.after, field.column, field.part, stored)

    def _learn(self, name: str, skill: SkillPart) -> None:
        name = skill_called(self.rules, name, self.after.skills)
        old = self.after.skills.get(name)
        use = {"trait": skill.trait, "social": skill.social or bool(old and old["social"])}
        if old:
            self._set(self.fields[f"skills.{name}"], skill.rank)
        if not old:
            check_rank(name, skill.rank, self.rules.sheets.skill_limit, self.by)
            self._reskill(f"{name} {skill.rank} is new", name, use | {"rank": skill.rank})
        elif not skill.trait_is_assumed and any(old[key] != use[key] for key in use):
            trait = self.rules.sheets.ratings(self.twin.sheet)[skill.trait].name
            self._reskill(f"{name} is now rolled with {trait}", name, self.after.skills[name] | use)
        for emphasis in skill.emphases:
            own = self.after.skills.get(name)
            if not (own and own["rank"]):
                self.step.remarks.append(f"The emphasis {emphasis} must wait for {name} itself")
            elif folded(emphasis) not in map(folded, own.get("emphases", ())):
                if not self._may(partial(check_emphasis, self.after, name, emphasis)):
                    continue
                more = own | {"emphases": [*own.get("emphases", ()), emphasis]}
                add = partial(add_emphasis, self.twin, skill=name, name=emphasis)
                self._reskill(f"{name} gains {emphasis}", name, more, add)

    def _reskill(
        self,
        words: str,
        name: str,
        stored: dict[str, Any],
        write: Callable[..., object] | None = None,
    ) -> None:
        use = {key: stored[key] for key in ("rank", "trait", "social")}
        as_a_player = write or partial(add_skill, self.twin, name=name, **use)
        if self.by.is_gm:
            self._edit(Edit(words, "skills", name, stored))
        elif self._do(words, lambda writer: as_a_player(by=writer.author), needs_approval=True):
            put(self.after, "skills", name, stored)

    def _schooling(self) -> None:
        """A sheet begins to follow the catalogue only by its own preview, and never by a file."""
        twin, given = self.twin, [list(each) for each in self.dossier.schooling.items()]
        if not given or given == twin.schooling:
            return
        if not twin.follows_catalogue:
            self.step.remarks.append(f"Paths are left out until {twin} follows the catalogue")
        elif self.by.is_gm:
            self._edit(Edit("The paths and later schools change", "schooling", "", given))
        else:
            self.step.remarks.append("A path or a later school is joined on the XP page")

    def _abilities(self) -> dict[str, str]:
        """Returns the sheet's key for each of the file's abilities that it has already."""
        sheet, keys = self.twin.sheet_known_to(self.by), {}
        known = defaultdict(list)
        for ability in sheet.abilities:
            known[ability.kind, folded(ability.name)].append(ability)
        typed, granted = self._twins_in_the_catalogue()
        for place, part in enumerate(self.dossier.abilities):
            if key_at(place) in granted:
                self.step.remarks.append(f"{part.name} is left out, since the catalogue gives it")
                continue
            if part.catalogue in typed:
                # What the table typed stays, and is not had a second time under the entry's name.
                continue
            if part.name in self.dossier.printed.made:
                continue
            if not (twins := known[part.kind, folded(part.name)]):
                self._give(f"{part.name} is new", part.as_ability(""))
                continue
            had = AbilityPart.of(own := twins.pop(0), sheet)
            keys[key_at(place)] = own.key
            self._uses(part, own.key)
            # A file that only names it must not wipe the effects that the table has given it since,
            # and an older one must not reveal it.
            said = part.model_dump(exclude_defaults=True, exclude=RUNNING)
            said["seen_by"] = max(had.seen_by, part.seen_by, key=_SECRECY.index)
            if part.text.split() == had.text.split():
                said["text"] = had.text
            if (merged := had.model_copy(update=said)) != had:
                # One that is only hidden goes on following the library.
                is_same = merged.model_copy(update={"seen_by": had.seen_by}) == had
                is_listed = part.catalogue or merged.effects == had.effects
                rewritten = replace(
                    merged.as_ability(own.key),
                    library=own.library if is_same else "",
                    catalogue=merged.catalogue if is_listed else "",
                )
                self._give(f"{part.name} is rewritten", rewritten)
        return keys

    def _twins_in_the_catalogue(self) -> tuple[set[str], set[str]]:
        """The entries that the sheet has typed, and the file's abilities that it is granted."""
        if not (catalogue := self.rules.catalogue):
            return set(), set()
        sheet = self.after.sheet_known_to(self.by)
        names = {folded(each.name) for each in sheet.abilities}
        parts = enumerate(self.dossier.abilities)
        new = tuple(p.as_ability(key_at(n)) for n, p in parts if folded(p.name) not in names)
        arriving = adoptions(catalogue, replace(sheet, abilities=new))
        return (
            {each.listed.catalogue for each in adoptions(catalogue, sheet) if each.listed},
            {each.typed.key for each in arriving if each.granted and sheet.follows_catalogue},
        )

    def _uses(self, part: AbilityPart, key: str) -> None:
        for tally, used in part.tallies(key).items() if self.dossier.says("spent") else ():
            before = self.after.spent.get(tally, 0)
            if self._is_allowed(f"The count of uses of {part.name}", before, used):
                words = f"Uses of {part.name} spent: {before} to {used}"
                self._edit(Edit(words, "spent", tally, used, "gm"))

    def _give(self, words: str, ability: Ability) -> None:
        twin, key, stored = self.twin, ability.key, ability_as_data(ability)
        fields = {name: stored[name] for name in stored.keys() - {"key", "seen_by", "switched_on"}}
        sheet = self.after.sheet_known_to(self.by)
        others = [each for each in sheet.abilities if each.key != key]
        with_it = replace(sheet, abilities=(*others, ability))
        if not self._may(partial(check_terms, self.rules, sheet, with_it, self.by)):
            return

        def write(writer: Writer) -> None:
            write_ability(writer, twin, key, ability.seen_by, fields)

        if self._do(words, write, needs_approval=True):
            kept = [each for each in self.after.abilities if each["key"] != key]
            self.after.abilities = [*kept, stored | {"key": key or f"new-{len(kept)}"}]

    def _attacks(self) -> None:
        known = {folded(each.name): each for each in self.twin.sheet.attacks}
        for part in self.dossier.attacks:
            had = known.get(folded(part.name))
            attack = part.as_attack(had.key if had else new_attack_key())
            if not self.after.can_have_attacks:
                self.step.remarks.append(f"{part.name} is left out, since only an NPC has attacks")
            elif self._is_allowed(f"The attack {part.name}", str(had or "absent"), str(attack)):
                write = partial(write_attack, npc=self.twin, attack=attack)
                self._do(f"{'Now has' if had else 'Gains'} the attack {attack}", write)
                kept = [each for each in self.after.attacks if each["key"] != attack.key]
                self.after.attacks = [*kept, attack_as_data(attack)]

    def _printed(self) -> None:
        """They are worked out again, since his sheet may have more than the file says."""
        sheet = self.after.sheet_known_to(self.by)
        had = {(each.name, each.kind): each for each in sheet.abilities}
        for made in self.rules.printed.abilities_for(self.dossier.printed.as_figures(), sheet):
            words = f"{made.name}: {made.text.rstrip('.')}"
            if not (self.after.is_npc and self.by.is_gm):
                self.step.remarks.append(f"Left out, since the sheet works it out. {words}")
            elif own := had.get((made.name, made.kind)):
                self._give(words, replace(own, text=made.text, effects=made.effects))
            else:
                self._give(words, made)

    def _lasting(self, keys: Mapping[str, str]) -> None:
        known = {each.key: each for each in self.twin.sheet_known_to(self.by).lasting}
        given = {each.key: each for each in (p.as_lasting(keys) for p in self.dossier.lasting)}
        arriving = set(map(key_at, range(len(self.dossier.abilities))))
        for key in sorted({*known, *given}) if self.dossier.says("lasting") else ():
            had, now = known.get(key), given.get(key)
            if key in arriving:
                # It only times an ability that is new here, and has no key on the sheet yet.
                continue
            # Whoever exported the file may not have known of a secret one, or it was open then.
            if had and had.secrecy:
                now = (
                    replace(now, secrecy=max(had.secrecy, now.secrecy, key=_SECRECY.index))
                    if now
                    else had
                )
            if had == now or not (subject := now or had):
                continue
            words = (
                f"{subject.name} is in force ({time_left(now)})" if now else f"{subject.name} ends"
            )
            if self.by.is_gm:
                self._do(words, partial(change_lasting, character=self.twin, key=key, lasting=now))
            else:
                self.step.remarks.append(f"Left out, because only the GM decides it: {words}")

    def _ledgers(self) -> None:
        twin, after, xp = self.twin, self.after, self.dossier.xp
        for key, shown in self.dossier.scales.items():
            scale = self.rules.scales[key]
            before, pips = scale.show(after.pips[key]), scale.read(shown)
            if self._is_allowed(scale.name, before, shown):
                move = partial(
                    move_pips, character=twin, key=key, pips=pips - after.pips[key], reason=REASON
                )
                self._do(f"{scale.name}: {before} to {shown}", move)
                put(after, "pips", key, pips)
        if xp is not None and self._is_allowed("XP", after.xp, xp):
            self._do(f"XP: {after.xp} to {xp}", partial(_book_xp, twin, xp - after.xp))
            after.xp = xp

    def _running(self) -> None:
        dossier, after = self.dossier, self.after
        for key, name in pools_of(self.rules).items() if dossier.says("spent") else ():
            before, now = after.spent.get(key, 0), dossier.spent.get(key, 0)
            if self._is_allowed(f"The count of {name}s spent", before, now):
                self._edit(Edit(f"{name}s spent: {before} to {now}", "spent", key, now, "private"))
        for each in self.rules.conditions if dossier.says("conditions") else ():
            before, now = after.conditions.get(each.key, 0), dossier.conditions.get(each.key, 0)
            if self._is_allowed(each.name, before, now):
                change = partial(
                    change_condition,
                    character=self.twin,
                    key=each.key,
                    strength=now,
                    audience=EVERYONE,
                )
                self._do(f"{'Is now' if now else 'Is no longer'} {each.name.lower()}", change)
                put(after, "conditions", each.key, now or None)

    def _tags(self) -> None:
        dossier, after = self.dossier, self.after
        if dossier.secret_tags and dossier.secret_tags != after.secret_tags:
            words = f"Secret tags are now {listed(dossier.secret_tags)}"
            self._edit(Edit(words, "secret_tags", "", dossier.secret_tags, "gm"))
        # An older file must not reveal a tag that has since been made secret.
        secret = {*self.twin.secret_tags} - {*self.twin.tags} if self.by.is_gm else set()
        tags = [each for each in dossier.tags if each not in secret]
        before, now = (listed(each) or "none" for each in (after.tags, tags))
        if dossier.says("tags") and self._is_allowed("The list of tags", before, now):
            self._edit(Edit(f"Tags: {before} to {now}", "tags", "", tags, "all"))

    def _prose(self) -> None:
        for column, name in (("face", "description"), ("gear", "gear")):
            text, had = getattr(self.dossier, name), getattr(self.known, name)
            is_cut = text.endswith("…") and had.startswith(text[:-1])
            if text and text.split() != had.split() and not is_cut:
                if not self.by.is_gm:
                    text = Directory(self.by).restored(text, self.twin, column)
                label = PROSE_FIELDS[column].label.lower()
                self._edit(
                    Edit(f"The {label} is replaced, and its old text kept", column, "", text)
                )
        if more := fresh_paragraphs(self.dossier.notes, self.known.notes):
            notes = f"{self.twin.notes}\n\n{more}".strip()
            if len(notes) > LONGEST_PROSE:
                raise Refusal(f"The notes would pass {LONGEST_PROSE:,} characters.")
            self._edit(Edit("The notes are added to", "notes", "", notes))
        self.step.gm_note = fresh_paragraphs(self.dossier.gm_notes, self.known.gm_notes)


def _book_xp(character: Character, amount: int, writer: Writer) -> None:
    told = f"{character} {'earned' if amount > 0 else 'lost'} {abs(amount)} XP, by a file."
    entry = writer.add(
        experience.AWARDED, told, audience=character.private_audience, about=[character]
    )
    experience.book(character, amount, REASON, entry)
