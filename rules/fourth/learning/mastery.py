"""Whether a spell, a kata, a kiho or a tattoo is within a character's reach."""

from collections.abc import Iterator, Sequence

from rules.catalogue.entries import Entry
from rules.fourth.learning.owed import MAHO, Place
from rules.fourth.learning.standing import Standing
from rules.fourth.learning.terms import opened_by, opener, openings
from rules.fourth.switches import KIHO_OF_ONE_ELEMENT
from rules.words import counted, folded, listed


def objections(standing: Standing, entry: Entry, places: Sequence[Place]) -> Iterator[str]:
    """`places` are those that he has yet to fill."""
    is_owed = any(each.takes(entry) for each in places)
    if entry.sort == "spells":
        yield from _to_a_spell(standing, entry, places, is_owed)
    elif entry.sort == "kiho":
        yield from _to_a_kiho(standing, entry, is_owed)
    elif entry.sort == "kata":
        ring = standing.rings.get(entry.element, max(standing.rings.values()))
        if ring < entry.mastery:
            needs = f"{entry.element.title()} {entry.mastery}"
            yield f"It needs {needs}, and {standing.sheet.name} has {ring}."
    elif entry.sort == "tattoos" and not is_owed:
        yield f"Tattoos come with a tattooed order's Ranks, and {standing.sheet.name} is owed none."


def _to_a_spell(
    standing: Standing, spell: Entry, places: Sequence[Place], is_owed: bool
) -> Iterator[str]:
    name, schools = standing.sheet.name, standing.training.schools
    if "shugenja" not in standing.tags and not is_owed:
        yield "It is only for a shugenja."
        return
    reach = standing.reach.get(spell.element, max(standing.reach.values()))
    if spell.mastery > reach:
        where = f" in {spell.element.title()}" if spell.element in standing.reach else ""
        his = f"{name}'s School Rank counts as {reach}{where}"
        yield f"It is of Mastery Level {spell.mastery}, and {his}."
    if spell.element == "void" and not _is_maho(spell) and not openings(standing, "void spells"):
        yield f"It needs the advantage {opener('void spells').name}."
    teaches_maho = any(c.element == MAHO for each in schools for c in each.spell_choices)
    if _is_maho(spell) and not teaches_maho:
        yield f"It is maho, which {name}'s school does not teach."
    if not is_owed:
        left = listed(each.as_owed().words for each in places if each.sort == "spells")
        yield (
            f"{name} has only {left} left to choose."
            if left
            else f"{name} has no spell left to choose until the next Rank."
        )


def _is_maho(spell: Entry) -> bool:
    return MAHO in map(folded, spell.keywords)


def _to_a_kiho(standing: Standing, kiho: Entry, is_owed: bool) -> Iterator[str]:
    name, element = standing.sheet.name, kiho.element.title()
    ring = standing.rings.get(kiho.element, max(standing.rings.values()))
    role = next((each for each in ("monk", "shugenja", "ninja") if each in standing.tags), "")
    if not role:
        yield "It is only for a monk, a shugenja or a ninja."
        return
    rank = max(standing.rank_as(role), 1)
    counted_by, reach = {
        "monk": (f"{element} and School Rank come to", ring + rank),
        "shugenja": (f"{element} is", ring),
        "ninja": ("School Rank is", rank),
    }[role]
    known = [each for each in standing.entries if each.sort == "kiho"]
    narrow = {
        t.school
        for t in standing.training.techniques
        if KIHO_OF_ONE_ELEMENT in opened_by(t.effects)
    }
    for school in (each for each in standing.training.schools if each.id in narrow):
        if not known or known[0].element == kiho.element:
            reach += 1
        elif len(known) < school.kiho:
            yield f"{name}'s first {school.kiho} kiho are all of {known[0].element.title()}."
    if kiho.mastery > reach:
        yield f"It is of Mastery Level {kiho.mastery}, and {name}'s {counted_by} {reach}."
    if not is_owed and sum(each.is_extra for each in standing.of_sort("kiho")) >= rank:
        yield f"At School Rank {rank}, {name} may buy only {counted(rank, 'kiho', 'kiho')}."
