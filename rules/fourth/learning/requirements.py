"""Which requirements a character does not meet, each in a sentence."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass

from rules.catalogue.entries import Requirement
from rules.fourth import open_choices
from rules.fourth.affinity import AFFINITY
from rules.fourth.learning.index import the
from rules.fourth.learning.standing import Standing
from rules.words import folded, listed, sentence

ANY = "*any"


@dataclass(frozen=True)
class Lack:
    # It reads on from "It needs".
    needs: str
    # What he has instead, where that is a number.
    has: str = ""
    # Only the GM can say whether he meets it.
    is_judged: bool = False
    # It is someone whom he would have to be, and reads on from "It is only for".
    is_a_person: bool = False


def unmet(standing: Standing, requires: Iterable[Requirement]) -> list[str]:
    check = _Check(standing)
    # Named Rings and skills claim theirs first, and then the wildcards that ask for most.
    ordered = sorted(requires, key=lambda r: (1, -r.least) if r.of.startswith("*") else (0, 0))
    lacks = filter(None, map(check.lack, ordered))
    return list(dict.fromkeys(_in_words(each, standing.sheet.name) for each in lacks))


def _in_words(lack: Lack, name: str) -> str:
    if lack.is_judged:
        return sentence(f"The GM judges this: {lack.needs}")
    if lack.is_a_person:
        return f"It is only for {lack.needs}."
    return f"It needs {lack.needs}" + (f", and {name} has {lack.has}." if lack.has else ".")


def _fits(need: Requirement, rank: float) -> bool:
    return need.least <= rank and (need.most is None or rank <= need.most)


def _span(need: Requirement) -> str:
    if need.most is None or need.most == need.least:
        return str(need.least)
    return f"{need.least} to {need.most}" if need.least else f"{need.most} at most"


def _judged(need: Requirement) -> Lack:
    """Also for one that names something which this campaign's catalogue does not have."""
    named = need.of.strip("*").replace("_", " ") + (f" {need.least}" if need.least else "")
    return Lack(need.words or named.strip() or "a condition in its book", is_judged=True)


class _Check:
    """A skill or a Ring that has met one requirement cannot meet a wildcard too."""

    def __init__(self, standing: Standing) -> None:
        self.standing, self.index, self.sheet = standing, standing.index, standing.sheet
        self.used: set[str] = set()

    def lack(self, need: Requirement) -> Lack | None:
        checks: dict[str, Callable[[Requirement], Lack | None]] = {
            "ring": self._ring,
            "trait": self._trait,
            "scale": self._scale,
            "skill": self._skill,
            "school": self._school,
            "tag": self._tag,
            "rule": self._rule,
            "spell": self._rule,
            "affinity": self._affinity,
            "rank": self._rank,
            "any": self._any,
        }
        return checks.get(need.sort, _judged)(need)

    def _ring(self, need: Requirement) -> Lack | None:
        rings = self.standing.rings
        if need.of == ANY:
            return self._one_of(need, rings, "Ring")
        return (
            self._named(need, need.of.title(), rings[need.of])
            if need.of in rings
            else _judged(need)
        )

    def _trait(self, need: Requirement) -> Lack | None:
        traits = {t.key: t for ring in self.index.rules.rings for t in ring.traits}
        if need.of == ANY:
            return self._one_of(need, {key: self.sheet.traits[key] for key in traits}, "Trait")
        if need.of not in traits:
            return _judged(need)
        return self._named(need, traits[need.of].name, self.sheet.traits[need.of])

    def _scale(self, need: Requirement) -> Lack | None:
        if not (scale := self.index.rules.scales.get(need.of)):
            return _judged(need)
        pips = self.sheet.pips.get(need.of, 0)
        if _fits(need, pips // 10):
            return None
        return Lack(f"{scale.name} {_span(need)}", f"{pips / 10:.1f}")

    def _skill(self, need: Requirement) -> Lack | None:
        rules, skills = self.index.rules, self.sheet.skills
        if need.of.startswith("*"):
            sort = "" if need.of == ANY else need.of[1:].title()
            names = set(open_choices.fitting(rules, sort)) if skills else set()
            ranks = {
                name: own.rank
                for name, own in skills.items()
                if not sort
                or name in names
                or name.startswith(f"{sort} (")
                or (sort == "Social" and own.social)
            }
            return self._one_of(need, ranks, f"{sort} skill".strip())
        if need.of not in skills and all(each.name != need.of for each in rules.skills):
            return _judged(need)
        if lack := self._named(need, need.of, self.sheet.skill_rank(need.of)):
            return lack
        emphases = map(folded, skills[need.of].emphases) if need.of in skills else ()
        if need.emphasis and folded(need.emphasis) not in emphases:
            return Lack(f"the emphasis {need.emphasis} in {need.of}")
        return None

    def _school(self, need: Requirement) -> Lack | None:
        training, tag = self.standing.training, need.of.removeprefix("*")
        if need.of != ANY and tag not in self.index.people:
            return _judged(need)
        his = [s for s in training.schools if need.of == ANY or tag in (s.id, *s.tags)]
        ranks = [training.ranks.get(each.id, 0) for each in his]
        if any(_fits(need, rank) for rank in ranks):
            return None
        if school := self.index.schools.get(tag):
            where = the(school)
        else:
            where = "a school" if need.of == ANY else self.index.kind_of_school(tag)
        if not need.least and need.most is None:
            return Lack(f"training in {where}")
        return Lack(f"Rank {_span(need)} in {where}", str(max(ranks)) if ranks else "")

    def _tag(self, need: Requirement) -> Lack | None:
        if need.of in self.standing.tags:
            return None
        return (
            Lack(self.index.people[need.of], is_a_person=True)
            if need.of in self.index.people
            else self._rule(need)
        )

    def _rule(self, need: Requirement) -> Lack | None:
        if need.of in self.standing.rules or need.of in self.standing.tags:
            return None
        entry = self.index.by_rule.get(need.of)
        return Lack(f"the {entry.kind.lower()} {entry.name}") if entry else _judged(need)

    def _affinity(self, need: Requirement) -> Lack | None:
        if need.of not in self.standing.rings:
            return _judged(need)
        has_it = self.standing.leanings.get(AFFINITY) == need.of
        return None if has_it else Lack(f"an affinity for {need.of.title()}")

    def _rank(self, need: Requirement) -> Lack | None:
        rank = self.index.rules.sheets.insight_rank(self.sheet)
        return None if _fits(need, rank) else Lack(f"Insight Rank {_span(need)}", str(rank))

    def _any(self, need: Requirement) -> Lack | None:
        lacks = []
        for option in need.options:
            if not (lack := self.lack(option)):
                return None
            lacks.append(lack)
        if not lacks:
            return _judged(need)
        needs = listed(dict.fromkeys(each.needs for each in lacks), "or")
        return Lack(
            needs,
            is_judged=any(each.is_judged for each in lacks),
            is_a_person=all(each.is_a_person for each in lacks),
        )

    def _named(self, need: Requirement, name: str, rank: int) -> Lack | None:
        if not _fits(need, rank):
            return Lack(f"{name} {_span(need)}", str(rank or "none"))
        self.used.add(need.of)
        return None

    def _one_of(self, need: Requirement, ranks: Mapping[str, int], noun: str) -> Lack | None:
        fitting = [key for key in ranks if _fits(need, ranks[key])]
        if free := [key for key in fitting if key not in self.used]:
            self.used.add(min(free, key=ranks.__getitem__))
            return None
        return Lack(f"{'another' if fitting else 'any'} {noun} at Rank {_span(need)}")
