"""Families and schools: the printed ones, and a table's own."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache, partial
from typing import Any

from rules.editions.catalogues import TRAITS, must_be_listed, skill_choices
from rules.editions.character import ELEMENTS, RINGS, school_key
from rules.editions.edition import Edition
from rules.fourth import open_choices
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs.claims import unshadowed
from rules.fourth.catalogue.records import Family, OpenChoice, School
from rules.fourth.catalogue.shelf import shelf_of
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.sheets.additions import Catalogue
from rules.sheets.samurai import CLANS
from rules.sheets.sheet import Sheet
from rules.tables import Table
from rules.words import counted, folded, raised, slug

FAMILY, SCHOOL = "family", "school"
RONIN, MONKS = "Ronin", "Brotherhood of Shinsei"
# This stands for an emphasis that the player names.
ANY = "?"
# These stand for an affinity that the player picks, and give the Rings to pick from.
PICKED = {"any": RINGS, "nonvoid": ELEMENTS}
# A table's own school has whichever of these its name holds.
_ROLES = ("bushi", "shugenja", "courtier", "ninja", "artisan")
_SKILL_KEYS = tuple(f"skill_{place}" for place in range(1, 9))


def gifts(kin: Family | School) -> str:
    given = [f"+1 {TRAITS[kin.trait]}"] if kin.trait else []
    if isinstance(kin, School):
        given.append(f"Honor {kin.honor / 10:.1f}")
        if kin.affinity in PICKED:
            given.append("an affinity of your choice")
        elif kin.affinity:
            given.append(f"{kin.affinity.title()} affinity")
        if kin.deficiency:
            given.append(f"{kin.deficiency.title()} deficiency")
    return ", ".join(given)


def teaching(school: School) -> str:
    emphases = {name: "any emphasis" if e == ANY else e for name, e in school.emphases.items()}
    taught = [
        name
        + (f" {rank}" if rank > 1 else "")
        + (f" ({emphases.get(name)})" if name in emphases else "")
        for name, rank in school.skills.items()
    ]
    chosen = [
        f"{choice} ×{times}" if times > 1 else choice
        for choice, times in Counter(map(open_choices.described, school.choices)).items()
    ]
    return raised(", ".join(taught + chosen)) or "No skills"


def families(rules: Edition) -> tuple[Family, ...]:
    own = map(_own_family, rules.additions.get(FAMILY, ()))
    return *_listed(rules, FAMILY), *own


def _listed(rules: Edition, kind: str) -> list[Any]:
    """The core book's families or schools, and the packs'."""
    shelf, printed = shelf_of(rules.supplements), core.schools if kind == SCHOOL else core.families
    every = shelf.schools if kind == SCHOOL else shelf.families
    count = len(printed())
    return [*every[:count], *unshadowed(every[count:], rules.additions.get(kind, ()))]


@lru_cache(maxsize=128)
def known_schools(rules: Edition) -> tuple[School, ...]:
    """With those of removed packs."""
    own = map(_own_school, rules.additions.get(SCHOOL, ()))
    return *_listed(rules, SCHOOL), *own


@lru_cache(maxsize=128)
def every_school(rules: Edition) -> tuple[School, ...]:
    """With the advanced schools and the paths."""
    return tuple(each for each in known_schools(rules) if not each.is_withdrawn)


def schools(rules: Edition) -> tuple[School, ...]:
    """Those in which a character can begin."""
    return tuple(each for each in every_school(rules) if each.sort == "basic")


def school_of(rules: Edition, sheet: Sheet) -> School | None:
    """The listed school that his sheet names. If two share the name, it is his own clan's."""
    return _school_named(rules, sheet.details.get(SCHOOL, ""), sheet.details.get("clan", ""))


@lru_cache(maxsize=1024)
def _school_named(rules: Edition, name: str, clan: str) -> School | None:
    typed = school_key(name)
    basic = (each for each in known_schools(rules) if each.sort == "basic" and typed)
    named = [each for each in basic if school_key(each.name) == typed]
    named.sort(key=lambda each: each.is_withdrawn)
    return next((each for each in named if each.clan == clan), named[0]) if named else None


def clans(members: Iterable[Family | School]) -> tuple[str, ...]:
    """The clans' names, with the Great Clans first."""
    usual = (*CLANS, "Imperial", RONIN, MONKS)
    return *usual, *sorted({each.clan for each in members} - set(usual))


def _clan_of(typed: Answers) -> str:
    name = str(typed["clan"])
    if not name:
        raise Refusal("Name its clan.", field="clan")
    printed = {folded(clan): clan for clan in clans(core.families())}
    return printed.get(folded(name).removesuffix(" clan"), name)


def _own_family(typed: Answers) -> Family:
    name = str(typed["name"])
    return Family(id=f"own {name}", name=name, clan=_clan_of(typed), trait=str(typed["trait"]))


def roles_in(name: str) -> list[str]:
    return [role for role in _ROLES if role in folded(name)]


def _own_school(typed: Answers) -> School:
    skills = Counter(str(typed[key]) for key in _SKILL_KEYS if typed[key])
    first, emphasis = str(typed[_SKILL_KEYS[0]]), str(typed["emphasis"])
    if emphasis and not first:
        raise Refusal("Choose the skill that the emphasis belongs to.", field=_SKILL_KEYS[0])
    name, clan = str(typed["name"]), _clan_of(typed)
    roles = roles_in(name) + (["monk"] if typed["monks"] else [])
    return School(
        id=f"own {name}",
        name=name,
        clan=clan,
        tags=(*roles, *(f"{slug(clan)}_{role}" for role in roles)),
        trait=str(typed["trait"]),
        honor=int(typed["honor"]),
        skills=skills,
        emphases={first: emphasis} if emphasis else {},
        choices=(OpenChoice(sort=str(typed.get("sort", ""))),) * int(typed["choices"]),
        affinity=str(typed.get("affinity", "")),
        deficiency=str(typed.get("deficiency", "")),
    )


def catalogues(rules: Edition) -> tuple[Catalogue, ...]:
    known = clans((*families(rules), *schools(rules)))
    shared = (
        Question("clan", "Clan", "", "A listed clan, or one of your own.", suggestions=known),
        Question("trait", "It adds 1 to", "stamina", choices=tuple(TRAITS.items())),
    )
    skills = (("", "None"), *skill_choices(rules))
    sorts = tuple(
        (sort, raised(open_choices.in_words(sort))) for sort in ("", *open_choices.OFFERED)
    )
    rings = (("", "None"), *((ring.key, ring.name) for ring in RINGS))
    school = (
        *shared,
        Question("honor", "Starting Honor", 45, scale="honor"),
        Question(_SKILL_KEYS[0], "Skill 1", "", "A skill chosen twice starts at Rank 2.", skills),
        Question("emphasis", "Emphasis in that skill", ""),
        *(Question(key, f"Skill {key[-1]}", "", choices=skills) for key in _SKILL_KEYS[1:]),
        Question("choices", "Further skills that the player chooses", 1, highest=8),
        Question("sort", "Each of those may be", "", choices=sorts),
        Question(
            "affinity",
            "Its shugenja's affinity",
            "",
            choices=(*rings, ("any", "The player picks one")),
        ),
        Question("deficiency", "Their deficiency", "", choices=rings),
        Question("monks", "Its students are monks, who start without Glory", False),
    )
    return (
        Catalogue(FAMILY, "Families", [f.name for f in _listed(rules, FAMILY)], shared, _of_family),
        Catalogue(
            SCHOOL,
            "Schools",
            [each.name for each in _listed(rules, SCHOOL) if not each.is_withdrawn],
            school,
            partial(_of_school, rules),
        ),
    )


def _of_family(typed: Answers) -> str:
    family = _own_family(typed)
    return f"{family.clan}, {gifts(family)}"


def _of_school(rules: Edition, typed: Answers) -> str:
    school = _own_school(typed)
    for skill in school.skills:
        must_be_listed(rules, skill, school.name)
    if school.affinity and school.affinity == school.deficiency:
        raise Refusal("One Element cannot be both affinity and deficiency.", field="deficiency")
    for sort in {choice.sort for choice in school.choices}:
        left = len(set(open_choices.fitting(rules, sort)) - set(school.skills))
        if left < len(school.choices):
            only = counted(left, f"{sort} skill")
            raise Refusal(
                f"{school.name} leaves {only} to choose from, and asks for {len(school.choices)}.",
                field="choices",
            )
    return f"{school.clan}, {gifts(school)}. {teaching(school)}"


def tables(rules: Edition) -> tuple[Table, ...]:
    return (
        Table(
            "Families",
            ("Family", "Clan", "Gives"),
            [(each.name, each.clan, gifts(each)) for each in families(rules)],
        ),
        Table(
            "Schools",
            ("School", "Gives"),
            [(f"{s.name} ({s.clan})", f"{gifts(s)}. {teaching(s)}") for s in schools(rules)],
        ),
    )
