"""Spells, advantages, disadvantages, kata, kiho and tattoos."""

from collections.abc import Mapping
from typing import Any
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack import requirements
from exchange.formats.l5rcm_pack.prose import line, prose
from exchange.formats.l5rcm_pack.values import (
    Unreadable,
    as_id,
    id_of,
    name_of,
    number,
    one_of,
    tags_of,
    word,
)
from rules.catalogue.entries import Entry, Requirement
from rules.fourth.catalogue.packs.names import in_words
from rules.fourth.catalogue.packs.records import RING_KEYS
from rules.words import listed

_MISSPELT = {"defence": "defense", "kharmich": "kharmic"}
_MOST_RANKS = 30
# A pack gives no price to one whose price varies. It is not free.
_UNPRICED = Requirement(sort="judged", words="a price agreed with the GM")


def _entry(sort: str, record: Element, **more: Any) -> Entry:
    usual = {"id": id_of(record), "name": name_of(record), "text": _description(record)}
    return Entry.model_validate({"sort": sort} | usual | more)


def _description(record: Element) -> str:
    described = record.find("Description")
    return prose(record if described is None and not len(record) else described)


def _spelt(text: str | None) -> str:
    return _MISSPELT.get(word(text), word(text))


def spell(record: Element) -> Entry:
    keywords: dict[str, list[str]] = {"": []}
    for tag in record.iter("Tag"):
        if keyword := _spelt(tag.text).title():
            keywords.setdefault(as_id(tag.get("school")), []).append(keyword)
    facts = {name.title(): line(record.get(name))[:200] for name in ("range", "area", "duration")}
    facts["Elements"] = listed(word(each.text).title() for each in record.iter("Element"))
    facts["Raises"] = "; ".join(filter(None, map(prose, record.iter("Raise"))))
    for school in filter(None, keywords):
        facts[f"Only for the {in_words(school)}"] = listed(keywords[school])
    head = " ".join(f"{name}: {fact.rstrip('.')}." for name, fact in facts.items() if fact)
    return _entry(
        "spells",
        record,
        element=one_of(record.get("element"), (*RING_KEYS, "all", "multi"), "Element"),
        mastery=number(record, "mastery", default=1, lowest=1),
        keywords=sorted(set(keywords.pop(""))),
        keywords_for=keywords,
        text="\n\n".join(filter(None, (_description(record), head))),
    )


def perk(record: Element, skills: Mapping[str, str]) -> Entry:
    ranks = sorted(record.iterfind("Rank"), key=lambda rank: number(rank, "id", 100))
    if len(ranks) > _MOST_RANKS:
        raise Unreadable(f"it has more than {_MOST_RANKS} ranks")
    exceptions = [{word(e.get("tag")): _price(e) for e in r.iterfind("Exception")} for r in ranks]
    prices = [_price(each) for each in ranks]
    rule = as_id(record.get("rule"))
    is_an_ancestor = word(record.get("id")).startswith("ancestor")
    return _entry(
        "advantages" if record.tag == "Merit" else "disadvantages",
        record,
        rule="" if rule == id_of(record) else rule,
        group="ancestors" if is_an_ancestor else word(record.get("type")),
        prices=prices or [0],
        prices_for={
            tag: [own.get(tag, usual) for own, usual in zip(exceptions, prices, strict=True)]
            for tag in dict.fromkeys(tag for each in exceptions for tag in each)
        },
        requires=(*requirements.all_of(record, skills), *(() if any(prices) else [_UNPRICED])),
    )


def _price(element: Element) -> int:
    """Nobody is paid to take an advantage, so a price below nothing is nothing."""
    return max(number(element, "value", 1000, lowest=-1000), 0)


def kata(record: Element, skills: Mapping[str, str]) -> Entry:
    needs = requirements.any_of(record, skills)
    return _entry("kata", record, **_mastery(record), requires=needs)


def is_a_tattoo(record: Element) -> bool:
    return word(record.get("type")) == "tattoo"


def kiho(record: Element, skills: Mapping[str, str]) -> Entry:
    needs = requirements.all_of(record, skills)
    if is_a_tattoo(record):
        return _entry("tattoos", record, requires=needs)
    keywords = [tag.title() for tag in tags_of(record)]
    group = _spelt(record.get("type"))
    return _entry(
        "kiho", record, **_mastery(record), group=group, keywords=keywords, requires=needs
    )


def _mastery(record: Element) -> dict[str, Any]:
    element = one_of(record.get("element"), RING_KEYS, "Ring")
    return {"element": element, "mastery": number(record, "mastery", default=1, lowest=1)}
