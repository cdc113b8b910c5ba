"""Amounts as a GM types them, such as "Willpower + twice School Rank".

The names are swapped for placeholders, Python's parser reads the arithmetic that is left, and each
node becomes a small function. Nothing is ever given to `eval`.
"""

import ast
import math
import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache
from typing import Literal, NamedTuple

from rules.dice.pools import LARGEST_NUMBER
from rules.words import folded, plain, quoted

LONGEST = 200
# A time in minutes may pass the usual limit on a result, up to a year.
MOST_MINUTES = 365 * 24 * 60

Whose = Literal["own", "target", "giver"]
Number = int | Fraction


class Fault(Exception):
    """An effect that cannot be worked out. The text says why, for the person who wrote it."""


class Name(NamedTuple):
    whose: Whose
    key: str
    typed: str


Lookup = Callable[[Name], int]
_Node = Callable[[Lookup], Number]


@dataclass(frozen=True)
class Formula:
    names: tuple[Name, ...]
    _root: _Node

    def value(self, lookup: Lookup, most: int = LARGEST_NUMBER) -> int:
        """A fraction rounds away from zero, so half of 5 is 3, and its opposite is -3."""
        exact = self._root(lookup)
        whole = math.ceil(exact) if exact > 0 else math.floor(exact)
        return max(-most, min(whole, most))


_OWNERS: dict[str, Whose] = {
    **dict.fromkeys(("own", "my", "your", "his", "her"), "own"),
    **dict.fromkeys(("target's", "foe's", "opponent's"), "target"),
    **dict.fromkeys(("giver's", "caster's"), "giver"),
}
_FACTORS = {"half": Fraction(1, 2), "twice": Fraction(2)}
_ROUNDINGS = {"half": lambda n: math.ceil(Fraction(n, 2)), "up": math.ceil, "down": math.floor}
_CHOICES = {"min": min, "max": max}
_CALL = "|".join([*_ROUNDINGS, *_CHOICES])
_WORDS = r"[^\W\d_][\w':]*(?: [^\W\d_][\w':]*)*"
# A skill's name may have a hyphen or end in brackets. Square brackets hold any name at all.
_NAME = re.compile(
    rf"(?P<call>\b(?:{_CALL}) ?(?=\())|\[(?P<held>[^\]]+)\]|{_WORDS}(?: ?\({_WORDS}\))?", re.I
)
_ONLY = "A formula has only numbers, names, + − × ÷, half, twice, min( ), max( ) and down( )."


@lru_cache(maxsize=1024)
def name_key(name: str) -> str:
    """ "Honor Rank" and "honor" are one name, and so are "Lore: Law" and "Lore (Law)"."""
    words = re.findall(r"[^\W_]+", folded(name))
    return " ".join(words[:-1] if words[1:] and words[-1] in ("rank", "ring") else words)


@lru_cache(maxsize=4096)
def read(text: str) -> Formula:
    if len(text) > LONGEST:
        raise Fault(f"A formula has at most {LONGEST} characters.")
    typed = " ".join(plain(text).replace("’", "'").replace("÷", "/").split()) or "0"
    typed = re.sub(r"×|(?<![^\W\d])[xX](?![^\W\d])", "*", typed)
    if dice := re.search(r"\d+ ?k ?\d+", typed, re.I):
        raise Fault(f"{quoted(dice[0])} is dice. Give the rolled and the kept dice separately.")
    if odd := re.search(r"[^\w\s'():,.+*/\[\]-]", typed):
        raise Fault(f"{quoted(odd[0])} has no meaning here. {_ONLY}")
    names: list[tuple[Name, Number]] = []

    def placeholder(found: re.Match[str]) -> str:
        if found["call"]:
            return found["call"].lower()
        names.append(_name(found["held"] or found[0]))
        return f" name{len(names) - 1} "

    arithmetic = re.sub(r"(?<![\w.])0+(?=\d)", "", _NAME.sub(placeholder, typed))
    if arithmetic.count("(") != arithmetic.count(")"):
        raise Fault(f"The brackets in {quoted(text)} do not match.")
    try:
        tree = ast.parse(arithmetic.strip(), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        raise Fault(f"{quoted(text)} has a sign missing or one too many.") from None
    return Formula(tuple(name for name, _ in names), _compiled(tree.body, names))


def constant(text: str, most: int = LARGEST_NUMBER) -> int | None:
    """Its value, if it names nothing."""
    formula = read(text)
    return None if formula.names else formula.value(lambda name: 0, most)


def with_name_changed(text: str, was: str, now: str) -> str:
    """The same formula, after a skill that it may name has been renamed."""

    def changed(found: re.Match[str]) -> str:
        typed = found["held"] or found[0]
        name = _name(typed)[0]
        if found["call"] or name.key != name_key(was):
            return found[0]
        words = " ".join(typed.split()).removesuffix(name.typed) + now
        return words if re.fullmatch(_WORDS, words) else f"[{words}]"

    return _NAME.sub(changed, text)


def with_number(text: str, key: str, number: int) -> str:
    """The same formula, with that number in place of the name that has that key."""

    def filled(found: re.Match[str]) -> str:
        name, factor = _name(found["held"] or found[0])
        return found[0] if found["call"] or name.key != key else str(math.ceil(number * factor))

    return _NAME.sub(filled, text)


def _name(typed: str) -> tuple[Name, Number]:
    """A name, and what the "half" or "twice" before it multiplies it by."""
    words = typed.split()
    whose: Whose = "own"
    factor: Number = 1
    while len(words) > 1 and (word := words[0].lower()) in (*_OWNERS, *_FACTORS, "the"):
        whose, factor = _OWNERS.get(word, whose), factor * _FACTORS.get(word, 1)
        del words[0]
    return Name(whose, name_key(" ".join(words)), " ".join(words)), factor


def _compiled(node: ast.expr, names: Sequence[tuple[Name, Number]]) -> _Node:
    match node:
        case ast.Constant(value=int(number)):
            if number > LARGEST_NUMBER:
                raise Fault(
                    f"A number in a formula is at most {LARGEST_NUMBER:,}. A day is 24 × 60."
                )
            return lambda lookup: number
        case ast.Constant(value=float()):
            raise Fault("A formula takes whole numbers. For a fraction, divide: Earth × 3 ÷ 2.")
        case ast.Name(id=placeholder) if re.fullmatch(r"name\d+", placeholder):
            name, factor = names[int(placeholder.removeprefix("name"))]
            if factor == 1:
                return lambda lookup: lookup(name)
            return lambda lookup: math.ceil(lookup(name) * factor)
        case ast.UnaryOp(op=ast.USub() | ast.UAdd() as sign, operand=operand):
            inner = _compiled(operand, names)
            return (lambda lookup: -inner(lookup)) if isinstance(sign, ast.USub) else inner
        case ast.BinOp(op=sign) if type(sign) in _SIGNS:
            left, right = _compiled(node.left, names), _compiled(node.right, names)
            work_out = _SIGNS[type(sign)]
            return lambda lookup: work_out(left(lookup), right(lookup))
        case ast.Call(func=ast.Name(id=called), args=[only], keywords=[]) if called in _ROUNDINGS:
            inner, rounded = _compiled(only, names), _ROUNDINGS[called]
            return lambda lookup: rounded(inner(lookup))
        case ast.Call(func=ast.Name(id=called), args=[_, _, *_], keywords=[]) if called in _CHOICES:
            each, choose = [_compiled(arg, names) for arg in node.args], _CHOICES[called]
            return lambda lookup: choose(part(lookup) for part in each)
        case ast.Call(func=ast.Name(id=called)) if called in (*_CHOICES, *_ROUNDINGS):
            needs = "two amounts, with a comma between them" if called in _CHOICES else "one amount"
            raise Fault(f"{called}( ) takes {needs}.")
    raise Fault(_ONLY)


def _divided(top: Number, bottom: Number) -> Number:
    if not bottom:
        raise Fault("It divides by zero.")
    return Fraction(top, bottom)


_SIGNS: dict[type, Callable[[Number, Number], Number]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: _divided,
}
