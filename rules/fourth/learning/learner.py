"""One character before the catalogue: his offers, what he is owed, and his next Rank."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property

from rules.catalogue.entries import Entry
from rules.catalogue.learning import CHOSEN, DISADVANTAGES, Course, Offer, Owed
from rules.effects.describing import works
from rules.effects.vocabulary import Damage, Heal, Power, Reminder
from rules.fourth.learning import courses, mastery, terms
from rules.fourth.learning.index import Index
from rules.fourth.learning.owed import Place, open_places
from rules.fourth.learning.prices import listed_prices, prices
from rules.fourth.learning.requirements import unmet
from rules.fourth.learning.standing import Standing
from rules.fourth.learning.training import Training
from rules.sheets.sheet import Sheet


class FourthLearner:
    def __init__(
        self,
        index: Index,
        sheet: Sheet,
        rank: int,
        trained_to: Callable[[int], Training],
        *,
        in_play: bool,
    ) -> None:
        self.index, self.sheet, self.rank = index, sheet, rank
        self.trained_to, self.in_play = trained_to, in_play
        self.standing = Standing(index, sheet, trained_to(rank))

    @cached_property
    def places(self) -> Sequence[Place]:
        return open_places(self.standing)

    @property
    def owed(self) -> Sequence[Owed]:
        return [each.as_owed() for each in self.places]

    @property
    def open_ranks(self) -> Sequence[int]:
        chosen = max((rank for rank, _ in self.sheet.schooling), default=0)
        return range(chosen + 1, self.rank + 1)

    def offer(self, entry: Entry) -> Offer:
        standing = self.standing
        if entry.sort not in CHOSEN:
            is_his = entry.key in self._granted or standing.copies(entry)
            return Offer(
                entry, {} if is_his else {0: 0}, ("It is not bought, but the GM can give it.",)
            )
        is_owed = any(each.takes(entry) for each in self.places)
        his = (0,) if is_owed else prices(standing, entry)
        by_rank = dict(enumerate(his, 1)) if len(his) > 1 else {0: his[0]}
        copies = () if terms.repeats(entry) else standing.copies(entry)
        if copies:
            had = max(copies[0].rank, 1)
            by_rank = {r: max(p - by_rank[had], 0) for r, p in by_rank.items() if r > had}
            if not (by_rank and copies[0].catalogue and _can_be_raised(entry)):
                return Offer(entry, {})
        objections = (
            *mastery.objections(standing, entry, self.places),
            *terms.objections(standing, entry, in_play=self.in_play),
            *(unmet(standing, entry.requires) if entry.requires else ()),
        )
        is_special = not copies and not standing.tags.isdisjoint(entry.prices_for)
        usual = listed_prices(entry)[0] if is_special else None
        usual = None if usual == his[0] else usual
        raises = copies[0] if copies else None
        return Offer(entry, by_rank, tuple(dict.fromkeys(objections)), is_owed, raises, usual)

    def suggested(self) -> Sequence[Entry]:
        chosen: list[Entry] = []
        learner = self
        for place in self.places:
            fitting = filter(place.takes, self.index.catalogue.entries(place.sort).values())
            ranked = sorted(fitting, key=self._appeal)
            for _ in range(place.count):
                # One way to heal and one to harm come first, since a beginner will want both.
                lacking = {Heal, Damage} - {step for each in chosen for step in _steps(each)}
                preferred = (each for each in ranked if lacking & _steps(each))
                if best := next(filter(learner.is_his_due, (*preferred, *ranked)), None):
                    chosen.append(best)
                    learner = learner.having(best)
        return chosen

    def is_his_due(self, entry: Entry) -> bool:
        offer = self.offer(entry)
        return offer.is_allowed and offer.is_owed

    def having(self, entry: Entry) -> "FourthLearner":
        own = replace(entry.as_ability(), key=f"chosen-{entry.key}")
        sheet = replace(self.sheet, abilities=(own, *self.sheet.abilities))
        return FourthLearner(self.index, sheet, self.rank, self.trained_to, in_play=self.in_play)

    def need_for(self, entry: Entry) -> str:
        standing, opens = self.standing, terms.opened_by(entry.effects)
        basic = [each for each in standing.training.schools if each.sort == "basic"]
        if "foreign school" in opens and terms.has_a_foreign_school(standing):
            return f"It pays for the {basic[0].name}."
        if "second school" in opens and len(basic) > max(len(standing.copies(entry)), 1):
            return f"The {basic[-1].name} rests on it, so that goes first."
        for other in standing.entries:
            needs_it = (
                ("void spells" in opens and (other.sort, other.element) == ("spells", "void"))
                or ("cheap kiho" in opens and other.sort == "kiho")
                or any(each.of and each.of in (entry.id, entry.rule) for each in other.requires)
            )
            if needs_it:
                return f"{other.name} rests on it, so that goes first."
        for school in standing.training.schools:
            if any(each.of and each.of in (entry.id, entry.rule) for each in school.requires):
                return f"The {school.name} rests on it, so that goes first."
        return ""

    def schools(self) -> Sequence[str]:
        training = self.standing.training
        return [
            each.name if each.sort == "path" else f"{each.name} {training.ranks.get(each.id, 0)}"
            for each in training.schools
        ]

    def course_at(self, rank: int) -> Course | None:
        before = self._before(rank)
        chosen = dict(self.sheet.schooling).get(rank)
        school = self.index.joined(chosen) if chosen else before.training.present
        return courses.course(before, school, is_checked=False) if school else None

    def courses(self, rank: int) -> Sequence[Course]:
        before, clan = self._before(rank), self.index.clans.get(self.standing.clan)
        # He can go on in a school whose pack has been removed.
        present = before.training.present
        offered = {**self.index.schools, **({present.id: present} if present else {})}
        every = (courses.course(before, each) for each in offered.values())
        return sorted(
            every,
            key=lambda c: (
                not c.is_usual,
                bool(c.objections),
                c.clan != clan,
                len(c.objections),
                c.name,
            ),
        )

    @cached_property
    def _granted(self) -> frozenset[str]:
        return frozenset(each.key for each in self.index.catalogue.granted(self.sheet))

    def _before(self, rank: int) -> Standing:
        return Standing(self.index, self.sheet, self.trained_to(rank - 1))

    def _appeal(self, entry: Entry) -> tuple[bool, int, int, bool, str]:
        """What the dice can play comes first, and then what is strongest and suits him best."""
        is_played = any(not isinstance(each, Reminder) for each in entry.effects)
        ring = self.standing.rings.get(entry.element, 0)
        is_whole = works(entry.effects) == "computed"
        return not is_played, -entry.mastery, -ring, not is_whole, entry.name


def _can_be_raised(entry: Entry) -> bool:
    """A disadvantage gives its XP once, so it stays at the rank that was taken."""
    return entry.sort != DISADVANTAGES


def _steps(entry: Entry) -> set[type]:
    return {type(step) for each in entry.effects if isinstance(each, Power) for step in each.steps}
