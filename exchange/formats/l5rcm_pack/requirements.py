from collections.abc import Iterator, Mapping
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack.prose import line
from exchange.formats.l5rcm_pack.values import as_id, number, skill_of, word
from rules.catalogue.entries import Requirement
from rules.editions.catalogues import TRAITS
from rules.fourth.catalogue.packs.names import FAMILIES_OF_SKILLS, core_skills, in_words
from rules.fourth.catalogue.packs.records import RING_KEYS

_SCALES = ("honor", "glory", "status", "infamy", "taint")
_BY_ID = {"school": "school", "tag": "tag", "spell": "spell"} | dict.fromkeys(
    ("rule", "merit", "flaw"), "rule"
)


def all_of(record: Element, skills: Mapping[str, str]) -> tuple[Requirement, ...]:
    return tuple(each for part in record.iterfind("Requirements") for each in _within(part, skills))


def any_of(record: Element, skills: Mapping[str, str]) -> tuple[Requirement, ...]:
    return _either(all_of(record, skills))


def _within(parent: Element, skills: Mapping[str, str]) -> Iterator[Requirement]:
    """Packs misspell these elements' names, so each is known by what it holds."""
    for each in parent:
        if each.get("type") or each.get("field"):
            yield _single(each, skills)
        elif each.tag.startswith("RequirementOption"):
            options = _within(each, skills)
            yield from _either(tuple(o for one in options for o in one.options or [one]))
        else:
            yield from _within(each, skills)


def _either(options: tuple[Requirement, ...]) -> tuple[Requirement, ...]:
    return (Requirement(sort="any", options=options),) if options[1:] else options


def _single(element: Element, skills: Mapping[str, str]) -> Requirement:
    sort, field = word(element.get("type")), word(element.get("field"))
    least = number(element, "min", 1000)
    most = number(element, "max", 1000) if line(element.get("max")) else None
    need = {"of": field, "least": least, "most": most}
    if sort in ("trait", "ring") and field in _SCALES:
        need["sort"] = "scale"
    elif sort in ("trait", "ring") and field in (*RING_KEYS, *TRAITS, "*any"):
        is_a_ring = field in RING_KEYS or (sort == "ring" and field == "*any")
        need["sort"] = "ring" if is_a_ring else "trait"
    elif field and (sort == "skill" or (sort == "trait" and field in core_skills())):
        need |= {"sort": "skill", **_skill(field, line(element.get("trg"))[:60], skills)}
    elif field and sort in _BY_ID:
        id = field if sort == "tag" else as_id(element.get("field"))
        need |= {"sort": _BY_ID[sort], "of": id}
    elif sort == "affinity" and field in (*RING_KEYS, "*any"):
        need["sort"] = "affinity"
    elif sort == "rank" and (least or field in map(str, range(1, 11))):
        need |= {"sort": "rank", "of": "", "least": least or int(field)}
    else:
        words = line("".join(element.itertext())) or in_words(f"{sort} {field}")
        return Requirement(sort="judged", words=words[:300])
    return Requirement.model_validate(need)


def _skill(field: str, emphasis: str, skills: Mapping[str, str]) -> dict[str, str]:
    if field.startswith("*"):
        return {"of": field}
    # Lore with the emphasis Shadowlands is the skill Lore (Shadowlands).
    if field in FAMILIES_OF_SKILLS:
        whole = f"{field}_{emphasis.replace(' ', '_')}"
        return {"of": skill_of(whole, skills) if emphasis else f"*{field}"}
    id = f"lore_{field}" if field not in skills and f"lore_{field}" in core_skills() else field
    return {"of": skill_of(id, skills), "emphasis": as_emphasis(emphasis)}


def as_emphasis(text: str) -> str:
    return in_words(text) if text.islower() or "_" in text else text
