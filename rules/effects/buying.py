"""An entry's effects, as they are for one who bought it at some rank and made its choice."""

from dataclasses import is_dataclass, replace
from typing import Any

from rules.dice.pools import LARGEST_NUMBER
from rules.effects import formulas
from rules.effects.faults import amounts_of
from rules.effects.formulas import Fault
from rules.effects.lexicon import RANKS_BOUGHT
from rules.effects.reading import RELATIONS
from rules.effects.vocabulary import Chosen, Compare, Effect, Is


def as_bought(effects: tuple[Effect, ...], rank: int, choice: str) -> tuple[Effect, ...]:
    """With no rank, or no choice, whatever depends on it is left as it is written."""
    bought: tuple[Effect, ...] = _filled(effects, rank, choice) if rank or choice else effects
    return bought


def _filled(part: Any, rank: int, choice: str) -> Any:
    if isinstance(part, tuple):
        filled = (_filled(each, rank, choice) for each in part)
        return tuple(each for each in filled if not (_verdict(each) or _is_ruled_out(each)))
    if isinstance(part, Chosen) and choice:
        return Is(part.fact, (choice,))
    if not is_dataclass(part) or isinstance(part, type):
        return part
    inner = {name: _filled(value, rank, choice) for name, value in vars(part).items()}
    amounts = {name: _at_rank(amount, rank) for name, amount in amounts_of(part) if rank}
    return replace(part, **inner | amounts)


def _at_rank(amount: str, rank: int) -> str:
    try:
        filled = formulas.with_number(amount, RANKS_BOUGHT, rank)
        fixed = formulas.constant(filled, formulas.MOST_MINUTES) if filled != amount else None
    except Fault:
        return amount
    return str(fixed) if fixed is not None and abs(fixed) <= LARGEST_NUMBER else filled


def _verdict(part: object) -> bool | None:
    """Whether a comparison of two plain numbers holds. None for anything else."""
    if not isinstance(part, Compare):
        return None
    try:
        left, right = formulas.constant(part.left), formulas.constant(part.right)
    except Fault:
        return None
    return None if left is None or right is None else bool(RELATIONS[part.relation](left, right))


def _is_ruled_out(part: object) -> bool:
    return any(_verdict(clause) is False for clause in getattr(part, "when", ()))
