from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from typing import Any

from rules.catalogue.entries import KINDS, Entry
from rules.catalogue.matching import Names
from rules.catalogue.part import CatalogueRules
from rules.catalogue.supplements import Remark
from rules.editions import arms, character
from rules.editions.catalogues import WEAPON
from rules.editions.character import school_key
from rules.editions.edition import Edition
from rules.effects.vocabulary import FigureModifier
from rules.fourth import schools
from rules.fourth.catalogue.records import School
from rules.fourth.catalogue.remarks import remarks
from rules.fourth.catalogue.shelf import Shelf, readable, shelf_of
from rules.fourth.learning import choosing
from rules.fourth.learning.index import Index
from rules.fourth.learning.learner import FourthLearner
from rules.fourth.learning.training import Training, implied_schooling, training
from rules.fourth.switches import TATTOOS
from rules.sheets.sheet import HIGHEST_RANK, Sheet
from rules.words import folded


class FourthCatalogue(CatalogueRules):
    def __init__(self, rules: Edition) -> None:
        super().__init__(rules.supplements)
        self.rules = rules
        self.index = Index(rules, self)

    def uncorrected(self, sort: str) -> Mapping[str, Entry]:
        return shelf_of(self.supplements).entries(sort)

    @property
    def schools(self) -> Mapping[str, School]:
        """Basic schools, advanced ones and paths, by their ids."""
        return self.index.schools

    def remarks(self, packs: Sequence[Mapping[str, Any]]) -> Sequence[Remark]:
        shelf = shelf_of(self.supplements) if packs is self.supplements.packs else None
        return remarks(shelf or Shelf(list(readable(packs))), self.rules.additions)

    def techniques_of(self, school: School) -> Sequence[Entry]:
        return self.index.techniques_of(school)

    def due(self, sheet: Sheet) -> Sequence[Entry]:
        return *self.training(sheet).techniques, *self.masteries(sheet), *self._of_his_kit(sheet)

    def origin(self, entry: Entry) -> str:
        if school := self.index.known_schools.get(entry.school):
            return school.name + (f", Rank {entry.rank}" if entry.rank else "")
        if entry.mastery:
            return f"{entry.element.title()} {entry.mastery}"
        return entry.group.title()

    def choices(self, entry: Entry, sheet: Sheet) -> Mapping[str, str]:
        return choosing.choices(self.rules, entry, sheet)

    def training(self, sheet: Sheet) -> Training:
        if (self, "training") not in sheet.memo:
            sheet.memo[self, "training"] = self._trained(sheet, self._ranks(sheet))
        found: Training = sheet.memo[self, "training"]
        return found

    def learner(self, sheet: Sheet, *, in_play: bool = True) -> FourthLearner:
        trained_to = partial(self._trained, sheet)
        return FourthLearner(self.index, sheet, self._ranks(sheet), trained_to, in_play=in_play)

    def school_rank(self, sheet: Sheet) -> int:
        """His Rank in his shugenja school, or else in the school in which he has gone furthest."""
        trained = self.training(sheet)
        basic = [each for each in trained.schools if each.sort == "basic"]
        casting = [each for each in basic if "shugenja" in each.tags]
        return max((trained.ranks.get(each.id, 0) for each in casting or basic), default=0)

    def other_school_ranks(self, sheet: Sheet) -> Mapping[str, int]:
        """By a technique's key, his Rank in its school, unless that gives him his School Rank.

        A tattoo belongs to the school whose technique gives him tattoos.
        """
        trained, within = self.training(sheet), {}
        present, main = "", self.school_rank(sheet)
        for school in trained.schools:
            present = present if school.sort == "path" else school.id
            within[school.id] = present or school.id
        casts = any("shugenja" in s.tags for s in trained.schools if s.sort == "basic")
        found = {}
        for each in trained.techniques:
            school = self.schools[within[each.school]]
            is_main = school.sort == "basic" and (not casts or "shugenja" in school.tags)
            if (rank := trained.ranks[school.id]) != main or not is_main:
                found[each.key] = rank
                if any(isinstance(e, FigureModifier) and e.figure == TATTOOS for e in each.effects):
                    found |= {a.key: rank for a in sheet.abilities if a.kind == KINDS["tattoos"]}
        return found

    def _ranks(self, sheet: Sheet) -> int:
        """A typed School Rank counts while he has known only one school."""
        typed = sheet.traits["school_rank"]
        if typed and len(self._trained(sheet, HIGHEST_RANK).schools) < 2:
            return typed
        return self._insight_rank(sheet)

    def _trained(self, sheet: Sheet, ranks: int) -> Training:
        later = {rank: self.index.joined(id) for rank, id in sheet.schooling if id}
        return training(schools.school_of(self.rules, sheet), later, ranks, self.techniques_of)

    def taught_with(self, entry: Entry) -> Sequence[Entry]:
        school = self.index.known_schools.get(entry.school)
        return (
            self.techniques_of(school) if school else self._masteries.get(folded(entry.skill), ())
        )

    def school_called(self, name: str) -> str:
        named = (e.id for e in self.schools.values() if school_key(e.name) == school_key(name))
        return name if name in self.schools else next(named, name)

    def schooling_shown_by(self, sheet: Sheet) -> tuple[tuple[int, str], ...]:
        first = schools.school_of(self.rules, sheet)
        if sheet.schooling or not first:
            return sheet.schooling
        own = Names(self.techniques_of(first))
        typed = (a.name for a in sheet.abilities if a.kind == "Technique" and not own.find(a.name))
        found = (match.entry for match in map(self.index.technique_names.find, typed) if match)
        others = [(self.index.joined(each.school), each.rank) for each in found]
        return implied_schooling(others, self._insight_rank(sheet))

    def unknown_in(self, sheet: Sheet) -> str:
        name = sheet.details.get("school")
        if not name or schools.school_of(self.rules, sheet):
            return ""
        return f"“{name}” is not a listed school, so it gives no techniques. Check its spelling."

    def masteries(self, sheet: Sheet) -> Iterator[Entry]:
        for skill in sheet.skills.values():
            offered = self._masteries.get(folded(skill.name), ())
            yield from (each for each in offered if each.rank <= skill.rank)

    def _insight_rank(self, sheet: Sheet) -> int:
        """Techniques follow from this, so it is worked out without them."""
        if sheet.traits["insight"]:
            return sheet.traits["insight"]
        own = (each for each in sheet.abilities if not each.is_granted)
        abilities = (*own, *map(self.ability, self.masteries(sheet)))
        untrained = replace(sheet, abilities=abilities, schooling=(), follows_catalogue=False)
        added = self.rules.effects.figure(untrained, "insight")
        return character.rank_at(character.plain_insight(sheet) + added)

    def _of_his_kit(self, sheet: Sheet) -> Iterator[Entry]:
        yield from self.rules_of(sheet, self.rules.sheets.weapon_of(sheet))
        if armor := self._arms.get(folded(sheet.details.get("armor", ""))):
            yield armor

    def rules_of(self, sheet: Sheet, weapon: arms.Weapon) -> Iterator[Entry]:
        """That weapon's special rule and, for a bow, that of his arrows."""
        arrow = (sheet.details.get("arrow") or arms.USUAL_ARROW) if weapon.bow_strength else ""
        # The table's own weapon does not have the special rules of a pack's namesake.
        own = {folded(str(each["name"])) for each in self.rules.additions.get(WEAPON, ())}
        for name in (weapon.name, arrow):
            if (entry := self._arms.get(folded(name))) and folded(name) not in own:
                yield entry

    @cached_property
    def _masteries(self) -> Mapping[str, Sequence[Entry]]:
        found: dict[str, list[Entry]] = {}
        for each in self.known("masteries").values():
            found.setdefault(folded(each.skill), []).append(each)
        return found

    @cached_property
    def _arms(self) -> Mapping[str, Entry]:
        return {folded(each.name): each for each in self.known("arms").values()}
