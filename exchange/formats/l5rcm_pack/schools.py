"""Families, schools and their techniques."""

from collections.abc import Callable, Iterator, Mapping
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack import requirements
from exchange.formats.l5rcm_pack.prose import line, mended, prose
from exchange.formats.l5rcm_pack.values import (
    LONGEST_NAME,
    Unreadable,
    as_id,
    decimal,
    id_of,
    name_of,
    number,
    one_of,
    skill_of,
    tags_of,
    word,
)
from rules.catalogue.entries import Entry
from rules.editions.catalogues import TRAITS
from rules.fourth.catalogue.packs.names import clan_called
from rules.fourth.catalogue.packs.records import AFFINITIES, MOST_CHOICES, RING_KEYS
from rules.fourth.catalogue.records import Family, OpenChoice, School, SpellChoice
from rules.fourth.schools import ANY
from rules.words import listed

_MAIN_SORTS = ("high", "bugei", "merchant", "low")
_SORTS = (*_MAIN_SORTS, "weapon", "artisan", "craft", "games", "lore", "perform")
_GIFTS = ("Perks/Perk", "Merits/Merit", "Merit", "Flaws/Flaw", "Flaw")
_ZENI = {"koku": 50, "bu": 10, "zeni": 1}


def family(record: Element) -> Family:
    trait = one_of(record.findtext("Trait"), TRAITS, "Trait")
    return Family(id=id_of(record), name=name_of(record), clan=_clan(record), trait=trait)


def sort_of(record: Element) -> str:
    tags = tags_of(record)
    return "path" if "alternate" in tags else "advanced" if "advanced" in tags else "basic"


def school(record: Element, skills: Mapping[str, str], warn: Callable[[str], None]) -> School:
    name = name_of(record)

    def leaning(what: str, allowed: tuple[str, ...]) -> str:
        if (found := word(record.findtext(what))) in ("", *allowed):
            return found
        warn(f"{name} has a special {what.lower()}, which its technique describes.")
        return ""

    taught = [(skill_of(s.get("id"), skills), s) for s in record.iterfind("Skills/Skill")]
    choices = sorted(map(_open_choice, record.iterfind("Skills/PlayerChoose")), key=_breadth)
    if len(choices) > MOST_CHOICES:
        raise Unreadable(f"it leaves more than {MOST_CHOICES} skills to choose")
    outfit, kiho, tattoos = map(record.find, ("Outfit", "Kihos", "Tattoos"))
    return School.model_validate(
        {
            "id": id_of(record),
            "name": name,
            "clan": _clan(record),
            "sort": sort_of(record),
            "tags": [tag for tag in tags_of(record) if not tag.endswith(("alternate", "advanced"))],
            "trait": one_of(record.findtext("Trait"), ("", *TRAITS), "Trait"),
            "honor": round(10 * decimal(record.findtext("Honor"), "Honor", 0, 10)),
            "skills": {skill: number(each, "rank", default=1, lowest=1) for skill, each in taught},
            "emphases": {skill: said for skill, each in taught if (said := _emphasis(each, warn))},
            "choices": choices,
            "affinity": leaning("Affinity", AFFINITIES),
            "deficiency": leaning("Deficiency", RING_KEYS),
            "spells": [id_of(each) for each in record.iterfind("Spells/Spell")],
            "gifts": [id_of(each) for path in _GIFTS for each in record.iterfind(path)],
            "spell_choices": [_spell_choice(e) for e in record.iterfind("Spells/PlayerChoose")],
            "kiho": 0 if kiho is None else number(kiho, "count", MOST_CHOICES),
            "tattoos": () if tattoos is None else [number(tattoos, "count", MOST_CHOICES)],
            "outfit": [item for each in record.iterfind("Outfit/Item") if (item := _item(each))],
            "koku": 0 if outfit is None else _koku(outfit),
            "requires": requirements.all_of(record, skills),
        }
    )


def techniques(record: Element, school: str) -> Iterator[Entry]:
    """Their own ids repeat, so each is known by its school and its place there."""
    beside = [each for part in record.iterfind("Techs") for each in part]
    found = [(at, each) for at, each in enumerate(beside) if each.tag == "Tech"]
    for place, (at, each) in enumerate(found, 1):
        after = (prose(next) for next in beside[at + 1 : at + 2] if next.tag == "Description")
        yield Entry(
            sort="techniques",
            id=f"{school}/{place}",
            name=name_of(each),
            rule=as_id(each.get("id")),
            school=school,
            rank=number(each, "rank"),
            text=prose(each.find("Description")) or mended(each.text or "") or "".join(after),
        )


def _clan(record: Element) -> str:
    return clan_called(word(record.get("clanid")))


def _emphasis(skill: Element, warn: Callable[[str], None]) -> str:
    first, *rest = (each.strip()[:60] for each in line(skill.get("emphases")).split(","))
    if more := [each for each in rest if each]:
        warn(f"A school gives one emphasis in a skill. After {first}, add {listed(more)} by hand.")
    return ANY if first.startswith("*") else requirements.as_emphasis(first)


def _open_choice(choice: Element) -> OpenChoice:
    wildcards = [(word(each.text), word(each.get("modifier"))) for each in choice]
    wanted = [sort for sort, modifier in wildcards if modifier != "not"]
    barred = [sort for sort, modifier in wildcards if modifier == "not" and sort in _MAIN_SORTS]
    if not wanted or not set(wanted) <= set(_SORTS):
        wanted = list(_MAIN_SORTS) if barred else []
    sorts = [sort.title() for sort in _SORTS if sort in wanted and sort not in barred]
    return OpenChoice(sort=listed(sorts, "or"), rank=number(choice, "rank", default=1, lowest=1))


def _breadth(choice: OpenChoice) -> int:
    """The narrowest is asked first, so that a wider one does not use up its skills."""
    return sum(sort in choice.sort.lower() for sort in _MAIN_SORTS) if choice.sort else len(_SORTS)


def _spell_choice(choice: Element) -> SpellChoice:
    typed = word(choice.get("element")).lstrip("*")
    element = typed.removesuffix("nodefic")
    is_known = element == "maho" or element.removeprefix("!") in RING_KEYS
    return SpellChoice(
        count=number(choice, "count", MOST_CHOICES, default=1),
        element=element if is_known else "any",
        keyword=word(choice.get("tag")).title(),
        ignores_deficiency=element != typed,
    )


def _item(item: Element) -> str:
    return line(item.text).capitalize()[:LONGEST_NAME]


def _koku(outfit: Element) -> float:
    zeni = sum(decimal(outfit.get(coin), coin, 0, 10_000) * worth for coin, worth in _ZENI.items())
    return round(zeni / _ZENI["koku"], 2)
