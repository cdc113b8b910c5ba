"""Reads a roll as players type it: `6k3+5 TN20`, `e5k3`, `u4k2`, `5k3x9`, `3d10!!kh2`."""

import re
from dataclasses import dataclass

from rules.dice.pools import LARGEST_NUMBER, MOST_DICE, Pool
from rules.refusal import Refusal
from rules.words import plain

LONGEST = 200

_TN = re.compile(r"\s*(?:vs\.?\s*)?tn\s*[:=]?\s*(?P<tn>-?[0-9]+)$")
_TERM = re.compile(
    r"""\s*(?P<sign>[+-])?\s*(?:
        (?P<flags>[eu]{0,2})\s*(?P<rolled>[0-9]+)\s*
        (?P<d10>d10\s*(?P<compounds>!!|o(?P<from_face>[0-9]+))?\s*)?
        (?:kh|k|g)\s*(?P<kept>[0-9]+)
        | (?P<number>[0-9]+)
    )(?:\s*x\s*(?P<explodes>[0-9]+))?""",
    re.VERBOSE,
)


@dataclass(frozen=True)
class Expression:
    pool: Pool
    tn: int | None = None
    unskilled: bool = False


def parse(text: str) -> Expression:
    if len(text) > LONGEST:
        raise _refusal(f"A roll is at most {LONGEST} characters long.")
    body, tn = plain(text).lower(), None
    if found := _TN.search(body):
        body, tn = body[: found.start()], check_tn(int(found["tn"]))
    terms = _terms(body)
    dice = [term for term in terms if term["rolled"]]
    if not dice:
        raise _refusal("Say how many dice to roll and keep, as in 6k3.")
    flags = "".join(term["flags"] for term in dice)
    pool = Pool(
        rolled=_sum(terms, "rolled"),
        kept=_sum(terms, "kept"),
        bonus=_sum(terms, "number"),
        explodes_on=None if "u" in flags else _explosion(terms, dice[0]),
        rerolls_ones="e" in flags,
    )
    if max(pool.rolled, pool.kept) > MOST_DICE:
        raise _refusal(f"A roll has at most {MOST_DICE} dice.")
    if abs(pool.bonus) > LARGEST_NUMBER:
        raise _refusal(f"A modifier must be within {LARGEST_NUMBER:,}.")
    return Expression(pool, tn, unskilled="u" in flags)


def check_tn(tn: int) -> int:
    if not 0 <= tn <= LARGEST_NUMBER:
        raise _refusal(f"A TN is from 0 to {LARGEST_NUMBER:,}.")
    return tn


def _terms(body: str) -> list[re.Match[str]]:
    terms: list[re.Match[str]] = []
    position = 0
    while position < len(body):
        term = _TERM.match(body, position)
        if not term or (terms and not term["sign"]):
            unread = " ".join(body.split())[:30]
            raise _refusal(f"Cannot read “{unread}” as a roll. Try 6k3, or 6k3+5 TN20.")
        terms.append(term)
        position = term.end()
    if terms and terms[0]["sign"] == "-" and terms[0]["rolled"]:
        raise _refusal("A roll cannot start with fewer than no dice.")
    return terms


def _sum(terms: list[re.Match[str]], part: str) -> int:
    return sum(int(f"{term['sign'] or ''}{term[part] or 0}") for term in terms)


def _explosion(terms: list[re.Match[str]], first_dice: re.Match[str]) -> int | None:
    faces = [int(face) for term in terms for face in term.group("explodes", "from_face") if face]
    if not faces:
        # In the d10 notations, dice explode only when the expression says so.
        return None if first_dice["d10"] and not first_dice["compounds"] else 10
    if min(faces) < 2:
        raise _refusal("A die that explodes on every face would never stop. Use x2 to x10.")
    if max(faces) > 10:
        raise _refusal(f"A die has no face {max(faces)} to explode on. Use x2 to x10.")
    return min(faces)


def _refusal(message: str) -> Refusal:
    return Refusal(message, field="expression")
