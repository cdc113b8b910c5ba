"""The sources of Glory. Each row of the table names one of the formulas here."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from math import ceil

from rules.awards import PETITION_WON
from rules.consequences import Consequence
from rules.deeds import Case, Deed
from rules.questions import Question
from rules.sheets.sheet import Sheet
from rules.tables import read_table
from rules.words import slug

SOURCES = read_table("rules.earth", "glory_sources")
IGNORED = "ignored"
# The keys of the sources that follow from a deed on another scale.
BREACH = "glory-public-embarrassment-breach-of-etiquette"
DISHONOR, PROMOTION = "glory-personal-dishonor", "glory-status"


def rank(sheet: Sheet, scale: str) -> int:
    return max(sheet.pips[scale], 0) // 10


def change(sheet: Sheet, pips: int, reason: str) -> Consequence:
    """Indifference shrinks a gain and deepens a loss, but never turns one into the other."""
    if IGNORED in sheet.degrees and pips:
        pips -= 1 if pips > 0 else 2
    return Consequence("pips", "glory", pips, reason)


def breach_cost(sheet: Sheet, size: str) -> int:
    own = rank(sheet, "glory")
    return {"minor": 1, "minor_2": 2, "major": own, "blasphemous": 2 * own}[size]


def _theirs(case: Case, scale: str) -> int:
    return rank(case.other, scale) if case.other else case.number(scale)


def _either_rank(case: Case) -> int:
    ranks = {scale: _theirs(case, scale) for scale in ("status", "glory")}
    return ranks.get(str(case.answers["use"]), min(ranks.values()))


def _skirmish(case: Case) -> int:
    match case.answers["foes"]:
        case "bandits":
            return 1
        case "shadowlands" if "crab" not in case.sheet.details.get("clan", "").lower():
            return 0
    return case.number("difficulty")


_STATUS = Question("status", "Their Status Rank", 1, highest=10)
_GLORY = Question("glory", "Their Glory Rank", 1, highest=10)
_USE = Question(
    "use",
    "Count",
    "lower",
    choices=(("lower", "The lower"), ("status", "Status"), ("glory", "Glory")),
)
_BREACH = Question(
    "size",
    "The breach",
    "minor",
    choices=(
        ("minor", "Minor, 1 pip"),
        ("minor_2", "Minor, 2 pips"),
        ("major", "Major"),
        ("blasphemous", "Blasphemous"),
    ),
)
_FOES = Question(
    "foes",
    "The foes",
    "samurai",
    choices=(
        ("samurai", "Samurai"),
        ("bandits", "Bandits or rebels"),
        ("shadowlands", "Shadowlands creatures"),
    ),
)
_DIFFICULTY = Question(
    "difficulty", "The fight", 2, choices=((1, "Easy"), (2, "Even"), (3, "Hard"))
)
RAISES = Question("raises", "Raises", 0, highest=20)

_FORMULAS: dict[str, tuple[Callable[[Case], int], tuple[Question, ...]]] = {
    "fixed": (lambda case: 1, ()),
    "either_rank": (_either_rank, (_STATUS, _GLORY, _USE)),
    "their_glory": (lambda case: _theirs(case, "glory"), (_GLORY,)),
    "own_status": (lambda case: rank(case.sheet, "status"), ()),
    "claimed": (
        lambda case: case.number("worth"),
        (Question("worth", "Pips the deed is worth", 1),),
    ),
    "raises": (lambda case: 1 + case.number("raises"), (RAISES,)),
    "weeks": (lambda case: case.number("weeks"), (Question("weeks", "Weeks", 1),)),
    "honor_lost": (lambda case: case.number("lost"), (Question("lost", "Honor pips lost", 1),)),
    "breach": (lambda case: breach_cost(case.sheet, str(case.answers["size"])), (_BREACH,)),
    "skirmish": (_skirmish, (_FOES, _DIFFICULTY)),
    "battle": (
        lambda case: 1 + case.number("won"),
        (Question("won", "On the winning side", False),),
    ),
}


def _price(source: dict[str, str], case: Case) -> Iterator[Consequence]:
    if case.amount is not None:
        yield Consequence("pips", "glory", case.amount, source["reason"])
        return
    if case.listed is not None:
        yield change(case.sheet, case.listed, source["reason"])
        return
    times = float(source["times"])
    size = ceil(abs(times) * _FORMULAS[source["formula"]][0](case))
    yield change(case.sheet, size if times > 0 else -size, source["reason"])


def _ignore(case: Case) -> Iterator[Consequence]:
    yield Consequence("condition", IGNORED, case.number("lasts"), "")


def _deed(source: dict[str, str]) -> Deed:
    key, name, how = f"glory-{slug(source['name'])}", source["name"], source["how"]
    if source["formula"] == "indifference":
        lasts = Question("lasts", "It", 1, choices=((1, "Begins"), (0, "Ends")))
        return Deed(key, name, "Glory", _ignore, how, (lasts,), scale="glory", has_fixed_price=True)
    questions = _FORMULAS[source["formula"]][1]
    theirs = tuple(question.key for question in questions if question in (_STATUS, _GLORY))
    return Deed(
        key,
        name,
        "Glory",
        partial(_price, source),
        how,
        questions,
        theirs,
        can_be_held=True,
        scale="glory",
        pips=(int(source["times"]),) if source["formula"] == "fixed" else (),
    )


DEEDS = {deed.key: deed for deed in map(_deed, SOURCES)}

# The text has no petitions, so this source is ours.
_PETITION = {"name": "Winning a Petition", "how": "+3", "formula": "fixed", "times": "3"}
PETITION = replace(
    _deed(_PETITION | {"reason": "winning a petition"}), key=PETITION_WON, is_default=True
)
