"""What a pack's entry does: what some pack has modelled, and a reminder for the rest."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from rules.catalogue.entries import Entry
from rules.effects.vocabulary import Clause, Conditional, Effect, Is, Reminder
from rules.fourth.catalogue import core
from rules.fourth.catalogue.packs.records import Kit, Modelled, PackWeapon

ByTarget = Mapping[tuple[str, str], Modelled]
_ALL, _REST = "apply it by hand, as its description says", "apply the rest of its description"
# A description that names one of these rolls is worth reading when that roll is made.
_ROLLS = {
    "attack": re.compile(r"\battack (and \w+ )?rolls?\b", re.IGNORECASE),
    "damage": re.compile(r"\bdamage (and \w+ )?rolls?\b", re.IGNORECASE),
    "initiative": re.compile(r"\binitiative rolls?\b", re.IGNORECASE),
    "spell": re.compile(r"\bspell ?casting rolls?\b", re.IGNORECASE),
    "social": re.compile(r"\bsocial (skill )?rolls?\b", re.IGNORECASE),
}
# For special rules of the core pack that other packs use, a core weapon that has only that rule.
_AS_WITH = {
    "dbl_opp_armor_rule": "kyoketsu_shoji",
    "void_rise_dr_rule": "katana",
    "may_break_25w_rule": "kumade",
    "may_break_30w_rule": "parangu",
    "throw_20f_rule": "tanto",
    "throw_25f_rule": "mai_chong",
    "throw_50f_rule": "nage_yari",
    "keep_grapple_rule": "sasumata",
}


def with_effects(entry: Entry, modelled: ByTarget) -> Entry:
    if entry.effects:
        return entry
    targets = (entry.id, entry.rule, entry.school)
    found = next(filter(None, (modelled.get((entry.sort, each)) for each in targets)), None)
    effects = found.effects if found else ()
    if not (found and effects) or found.is_partial:
        effects = (*effects, _reminder(entry, _REST if effects else _ALL))
    return entry.model_copy(update={"effects": effects})


def _reminder(entry: Entry, words: str) -> Reminder:
    if not entry.text:
        words = "look it up, as its pack does not describe it"
    if entry.skill:
        return Reminder(words=words, at="roll", when=(Is("skill", (entry.skill,)),))
    # A spell's description is read when it is cast, and speaks of other people's rolls.
    text = "" if entry.sort == "spells" else entry.text
    if rolls := tuple(kind for kind, named in _ROLLS.items() if named.search(text)):
        return Reminder(words=words, at="roll", when=(Is("roll", rolls),))
    return Reminder(words=words)


def of_kit(kit: Kit, modelled: ByTarget) -> tuple[Effect, ...]:
    held = isinstance(kit, PackWeapon) and kit.use != "arrow"
    wielding: tuple[Clause, ...] = (Is("weapon", (kit.name,)),) if held else ()
    effects: list[Effect] = []
    by_name = modelled.get(("arms", kit.name))
    is_whole = True
    for target in [kit.name] if by_name else kit.special_rules:
        found = modelled.get(("arms", target))
        if held and target in _AS_WITH:
            effects += _borrowed(_AS_WITH[target], wielding)
        elif found and found.effects:
            effects += (_only(each, wielding) for each in found.effects)
            is_whole &= not found.is_partial
        else:
            is_whole = False
    if is_whole:
        return tuple(effects)
    words = _REST if effects else _ALL
    if not isinstance(kit, PackWeapon):
        return *effects, Reminder(words=words)
    blows = Is("roll", ("attack", "damage"))
    return *effects, Reminder(words=words, at="roll", when=(blows, *wielding))


def _borrowed(id: str, wielding: Sequence[Clause]) -> Iterator[Effect]:
    for effect in next(each.effects for each in core.entries("arms") if each.id == id):
        others = tuple(c for c in effect.when if not (isinstance(c, Is) and c.fact == "weapon"))
        yield replace(effect, when=(*others, *wielding))


def _only(effect: Conditional, wielding: Sequence[Clause]) -> Effect:
    return replace(effect, when=(*effect.when, *wielding))  # type: ignore[return-value]
