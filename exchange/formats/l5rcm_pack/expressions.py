"""A modifier's values and tests, in the words of our formulas and clauses. Nothing is run."""

import ast
from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from exchange.formats.l5rcm_pack.values import skill_of
from rules.editions import arms
from rules.effects.formulas import LONGEST
from rules.effects.vocabulary import Clause, Compare, Is
from rules.fourth.catalogue.packs.claims import bare
from rules.fourth.catalogue.packs.names import in_words

_FIGURES = ("school_rank", "insight_rank", "honor", "glory", "status", "taint")
_SIGNS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}
_ROUNDINGS = {"ceil": "up", "floor": "down"}
_RELATIONS: Mapping[type, Literal["<", "<=", "=", ">=", ">"]] = {
    ast.Lt: "<",
    ast.LtE: "<=",
    ast.Eq: "=",
    ast.GtE: ">=",
    ast.Gt: ">",
}
_ARMORS = {"unarmored": "None", "in_light_armor": "Light armor", "in_heavy_armor": "Heavy armor"}


class Inexact(Exception):
    """Our effects cannot say just this, so it is left to a reminder."""


def amount(text: str | None, skills: Mapping[str, str]) -> str:
    said = _formula(_parsed(text or "0"), skills, is_rounded=False)
    return "" if said == "0" else said


def clauses(text: str | None, skills: Mapping[str, str]) -> tuple[Clause, ...]:
    return tuple(_clauses(_parsed(text), skills)) if text else ()


def wielding(what: str, skills: Mapping[str, str]) -> Is:
    if what in (*arms.SIZES, *arms.KEYWORDS, "melee", "ranged"):
        return Is("weapon_tag", (what,))
    if named := next((name for name in arms.WEAPONS if bare(name) == bare(what)), None):
        return Is("weapon", (named,))
    return Is("weapon_skill", (skill_of(what, skills),))


def _parsed(text: str) -> ast.expr:
    if len(text) > LONGEST:
        raise Inexact
    try:
        return ast.parse(text.strip(), mode="eval").body
    except (SyntaxError, ValueError, MemoryError):
        raise Inexact from None


def _formula(node: ast.expr, skills: Mapping[str, str], *, is_rounded: bool) -> str:
    """A pack does not say how a fraction rounds, so a division must be inside a rounding."""

    def part(inner: ast.expr, *, rounds: bool = False) -> str:
        said = _formula(inner, skills, is_rounded=is_rounded or rounds)
        return f"({said})" if isinstance(inner, ast.BinOp) and not rounds else said

    match node:
        case ast.Constant(value=int(number)):
            return str(int(number))
        case ast.Name(id=name) if name in _FIGURES:
            return in_words(name)
        case ast.Attribute(value=ast.Name(id="rings" | "traits"), attr=key):
            return in_words(key)
        case ast.Attribute(value=ast.Name(id="skills"), attr=key):
            name = skill_of(key, skills)
            return name if name.isalpha() else f"[{name}]"
        case ast.UnaryOp(op=ast.USub(), operand=inner):
            return f"-{part(inner)}"
        case ast.BinOp(left, ast.FloorDiv(), right):
            return f"down({part(left)} / {part(right)})"
        case ast.BinOp(left, sign, right) if type(sign) in _SIGNS:
            if is_rounded or not isinstance(sign, ast.Div):
                return f"{part(left)} {_SIGNS[type(sign)]} {part(right)}"
        case ast.Call(ast.Name(id=called), [inner], []) if called in _ROUNDINGS:
            return f"{_ROUNDINGS[called]}({part(inner, rounds=True)})"
        case ast.Call(ast.Name(id="min" | "max" as called), [_, _, *_] as every, []):
            return f"{called}({', '.join(map(part, every))})"
    raise Inexact


def _clauses(node: ast.expr, skills: Mapping[str, str]) -> Iterator[Clause]:
    match node:
        case ast.BoolOp(ast.And(), every):
            yield from (clause for each in every for clause in _clauses(each, skills))
        case ast.BoolOp(ast.Or(), every):
            facts = [_fact(each, skills) for each in every]
            if len({each.fact for each in facts}) > 1 or any(each.negated for each in facts):
                raise Inexact
            yield Is(facts[0].fact, tuple(value for each in facts for value in each.among))
        case ast.Compare(left, [relation], [right]) if type(relation) in _RELATIONS:
            first, second = (_formula(each, skills, is_rounded=False) for each in (left, right))
            yield Compare(first, _RELATIONS[type(relation)], second)
        case _:
            yield _fact(node, skills)


def _fact(node: ast.expr, skills: Mapping[str, str]) -> Is:
    match node:
        case ast.UnaryOp(ast.Not(), inner):
            fact = _fact(inner, skills)
            return replace(fact, negated=not fact.negated)
        case ast.Name(id=name) | ast.Call(ast.Name(id=name), [], []) if name in _ARMORS:
            return Is("armor", (_ARMORS[name],))
        case ast.Call(ast.Name(id="wielding"), [ast.Constant(value=str(what))], []):
            return wielding(what.lower(), skills)
    raise Inexact
