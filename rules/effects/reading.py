"""One effect's amounts and clauses, worked out for one person at one moment."""

import operator
from collections.abc import Sequence, Set
from dataclasses import replace

from rules.boosts import Cost
from rules.dice.pools import LARGEST_NUMBER, Secrecy, most_secret
from rules.effects import formulas
from rules.effects.bearers import NO_MOMENT, Bearer, Footing, Moment, Source
from rules.effects.formulas import Name
from rules.effects.lexicon import CONDITION, OF_THIS_ABILITY, RANKS_BOUGHT, SPECIAL, STANCE
from rules.effects.vocabulary import Amount, Asked, Chosen, Clause, Compare, Is, Limit, Priced
from rules.words import folded

RELATIONS = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
# What everyone in a fight can see of another, whatever is kept from them of his sheet.
_IN_PLAIN_SIGHT = frozenset({STANCE, CONDITION, "initiative", "round", "weapon", "weapon_tag"})


class Unknown(Exception):
    """An amount names something that this moment does not have, such as a target."""


class Reading:
    def __init__(
        self,
        bearer: Bearer,
        source: Source,
        moment: Moment = NO_MOMENT,
        blind_to: Set[str] = frozenset(),
    ) -> None:
        self.bearer, self.source, self.moment, self.blind_to = bearer, source, moment, blind_to
        # Whether anything was read from a target's sheet that the table may not know.
        self.has_pried = False
        self._has_read_secret_initiative = False
        # How secret the most secret of his own numbers is, among those that were read.
        self.secrecy: Secrecy = ""

    @property
    def has_read_a_secret(self) -> bool:
        """Whether showing the amounts that it has worked out could give one away."""
        return self.has_pried or self._has_read_secret_initiative or bool(self.secrecy)

    def amount(self, amount: Amount, most: int = LARGEST_NUMBER) -> int:
        """Raises `Unknown`, or `Fault` for a formula that cannot be worked out."""
        if not amount:
            return 0
        formula, target = formulas.read(amount), self.moment.target
        # Everyone sees who acts first, so comparing Initiatives tells nothing. Adding one would.
        if target and not target.is_open and _names_the_targets_initiative(formula):
            self.has_pried = True
        for name in formula.names:
            if (footing := self._footing_behind(name)) and footing.secret_initiative:
                self._has_read_secret_initiative = True
        return formula.value(self._number, most)

    def doubts(self, clauses: Sequence[Clause]) -> tuple[Clause, ...] | None:
        """None if a clause is false. Otherwise those that only the table can answer."""
        doubts: tuple[Clause, ...] = ()
        for clause in clauses:
            holds = self._holds(clause)
            if holds is None:
                doubts += (clause,)
            elif not holds:
                return None
        return doubts

    def apparent_doubts(self, clauses: Sequence[Clause]) -> tuple[tuple[Clause, ...] | None, bool]:
        """The doubts of one who cannot see the target's sheet, and whether that denies a clause."""
        doubts: tuple[Clause, ...] = ()
        is_denied = has_pried = False
        for clause in clauses:
            self.has_pried = False
            holds = self._holds(clause)
            has_pried |= self.has_pried
            if holds is None:
                doubts += (clause,)
            elif not holds and not self.has_pried:
                return None, False
            is_denied |= holds is False
        self.has_pried = has_pried
        return doubts, is_denied

    def holds(self, clauses: Sequence[Clause]) -> bool:
        """For where nobody can be asked. Switching an ability on answers its tick boxes."""
        doubts = self.doubts(clauses)
        if not doubts:
            return doubts is not None
        is_on = self.source.state == "switched on"
        return is_on and all(isinstance(each, Asked | Chosen) for each in doubts)

    def costs(self, effect: Priced, place: int) -> tuple[Cost, ...] | None:
        """What using the source's effect at that `place` takes, or None if he cannot pay."""
        costs = []
        for price in effect.prices:
            cost = self.bearer.cost(price.points, max(self.amount(price.amount), 0))
            if not cost and price.otherwise:
                cost = self.bearer.cost(price.otherwise, 1)
            if not cost:
                return None
            costs.append(cost)
        if (left := self.uses_left(effect, place)) is not None and effect.limit:
            if not left:
                return None
            costs.append(Cost("points", tally(self.source, place, effect.limit), is_tally=True))
        return tuple(costs)

    def uses_left(self, effect: Priced, place: int) -> int | None:
        """None with no limit. Outside a fight, nothing counts Rounds or scenes."""
        limit = effect.limit
        if not limit or (limit.per != "session" and not self.bearer.footing):
            return None
        used = self.bearer.spent.get(tally(self.source, place, limit), 0)
        return max(self.amount(limit.times) - used, 0)

    def _holds(self, clause: Clause) -> bool | None:
        match clause:
            case Is():
                values = self._fact(clause)
                if values is None:
                    return None
                return values.isdisjoint(map(folded, clause.among)) == clause.negated
            case Compare():
                sides = formulas.read(clause.left), formulas.read(clause.right)
                is_of_the_order = any(_names_the_targets_initiative(side) for side in sides)
                number = self._as_the_order_shows if is_of_the_order else self._number
                try:
                    left, right = (side.value(number) for side in sides)
                except Unknown:
                    return None
                return bool(RELATIONS[clause.relation](left, right))
        return None

    def _fact(self, clause: Is) -> Set[str] | None:
        if clause.fact in self.blind_to:
            return None
        if clause.of_target:
            target = self._target(clause.fact)
            if target and target.secret_conditions and clause.fact == CONDITION:
                return self._conditions(target, clause)
            return target.fact(clause.fact) if target else None
        known = self.moment.facts.get(clause.fact)
        if clause.fact == SPECIAL:
            return {OF_THIS_ABILITY} if self.source.key in (known or ()) else set()
        return self.bearer.fact(clause.fact) if known is None else known

    def _conditions(self, target: Bearer, clause: Is) -> Set[str]:
        """A secret one can bring an effect in, unseen. Taking one away would be noticed."""
        every = target.fact(CONDITION) or frozenset()
        seen = every - target.secret_conditions
        if clause.negated or not seen.isdisjoint(clause.among):
            return seen
        self.has_pried |= not every.isdisjoint(clause.among)
        return every

    def _number(self, name: Name) -> int:
        key, found = name.key, None
        if name.whose == "target":
            target = self._target(key)
            found = target.number(key) if target else None
        elif name.whose == "giver":
            found = self.source.given.get(given_key(name))
        elif key == "degree":
            found = self.source.degree
        elif key == RANKS_BOUGHT:
            found = 1
        elif key not in self.blind_to:
            found = self.source.given.get(key, self.moment.numbers.get(key))
            found = self.bearer.number(key) if found is None else found
            if key in self.bearer.secret_numbers:
                self.secrecy = most_secret(self.secrecy, self.bearer.secret_numbers[key])
        if found is None:
            raise Unknown
        return found

    def _as_the_order_shows(self, name: Name) -> int:
        """Everyone sees who acts first, so the true Initiatives are compared for every reader."""
        footing = self._footing_behind(name)
        return self._number(name) + (footing.unknown_initiative if footing else 0)

    def _footing_behind(self, name: Name) -> Footing | None:
        """The footing from which that name is read, if it is someone's Initiative."""
        if name.key != "initiative" or name.whose == "giver":
            return None
        bearer = self.moment.target if name.whose == "target" else self.bearer
        return bearer.footing if bearer else None

    def _target(self, asked: str) -> Bearer | None:
        target = self.moment.target
        if target and not target.is_open and asked not in _IN_PLAIN_SIGHT:
            self.has_pried = True
        if target and asked in target.secret_numbers:
            self.has_pried = True
        return target


def _names_the_targets_initiative(formula: formulas.Formula) -> bool:
    return any(name.whose == "target" and name.key == "initiative" for name in formula.names)


def at_a_glance(target: Bearer) -> Bearer:
    """Him as the table knows him. Unless his sheet is open, that is what is in plain sight."""
    if target.is_open:
        return target
    return replace(
        target,
        number=lambda key: target.number(key) if key in _IN_PLAIN_SIGHT else None,
        fact=lambda key: target.fact(key) if key in _IN_PLAIN_SIGHT else None,
    )


def given_key(name: Name) -> str:
    """Where a `Lasting` keeps the figure that this name had when it began."""
    return f"giver's {name.key}" if name.whose == "giver" else name.key


def tally(source: Source, place: int, limit: Limit) -> str:
    """The key among a sheet's spent points that counts an effect's uses."""
    return f"{limit.per}:{source.key}.{place}"
