"""A pack's ModifierDefs, as effects where ours can say exactly the same."""

from collections.abc import Mapping
from xml.etree.ElementTree import Element

from exchange.formats.l5rcm_pack.expressions import Inexact, amount, clauses, wielding
from exchange.formats.l5rcm_pack.values import Unreadable, as_id, number, one_of, skill_of, word
from rules.editions.switches import MANEUVERS
from rules.effects.faults import MOST_EFFECTS, flaws
from rules.effects.formulas import name_key
from rules.effects.lexicon import ONLY_ONE
from rules.effects.vocabulary import (
    Bestow,
    Clause,
    Compare,
    Duration,
    Effect,
    FigureModifier,
    Is,
    Power,
    RollModifier,
    Switch,
)
from rules.fourth.catalogue.packs.records import Modelled
from rules.fourth.stances import STANCES
from rules.registry import ruleset

_SORTS = {
    "tech": "techniques",
    "path": "techniques",
    "kata": "kata",
    "kiho": "kiho",
    "tattoo": "tattoos",
    "merit": "advantages",
    "ancestor": "advantages",
    "flaw": "disadvantages",
    "mastery": "masteries",
    "weapon_effect": "arms",
    "armor": "arms",
}
_ROLLS: Mapping[str, tuple[Clause, ...]] = {
    "any_roll": (),
    **{f"{kind}_roll": (Is("roll", (kind,)),) for kind in ("skill", "attack", "damage")},
    **{f"{kind}_roll": (Is("bare_roll", (kind,)),) for kind in ("trait", "ring")},
    "initiative": (Is("roll", ("initiative",)),),
}
_FIGURES = {
    **{key: key for key in ("armor_tn", "reduction", "wound_penalty", "insight")},
    "health_rank": "level_wounds",
}
_ONE_AT_A_TIME = {"kata": "kata", "tattoos": "tattoo"}
_ACTIVATED = "activated"
_TOGGLES: Mapping[str, tuple[Clause, ...]] = {
    "": (),
    _ACTIVATED: (),
    **{f"{each.key}_stance": (Is("stance", (each.key,)),) for each in STANCES},
    **{f"maneuver_{key}": (Is("maneuver", (key,)),) for key in MANEUVERS},
    "maneuver_called_shot": (Is("maneuver", ("called",)),),
    "maneuver_extra_attack": (Is("maneuver", ("extra",)),),
    "maneuver_increased_damage": (Is("maneuver", ("damage",)),),
    "mounted": (Is("condition", ("mounted",)),),
    "grappling": (Is("condition", ("grappled",)),),
    "first_round": (Compare("Round", "=", "1"),),
    "vs_lower_initiative": (Compare("target's Initiative", "<", "Initiative"),),
}


def modelled(record: Element, skills: Mapping[str, str]) -> Modelled:
    sort = _SORTS[one_of(record.get("kind"), _SORTS, "kind")]
    target = as_id(record.get("target"))
    if sort == "masteries" and record.get("rank"):
        target = f"{target}_{number(record, 'rank')}"
    standing: list[Effect] = []
    started: list[Effect] = []
    for part in record[: MOST_EFFECTS - 2]:
        try:
            effect = _effect(part, skills)
        except (Inexact, Unreadable):
            continue
        if not flaws(
            ruleset("fourth").effects.lexicon, effect, set(map(name_key, skills.values()))
        ):
            is_started = sort == "kata" or word(part.get("when")) == _ACTIVATED
            (started if is_started else standing).append(effect)
    is_partial = word(record.get("partial")) in ("true", "1", "yes")
    is_partial |= len(standing) + len(started) < len(record)
    if started:
        # A kata takes a Simple Action and lasts. What anything else costs is only in its prose.
        is_partial |= sort != "kata"
        if sort in _ONE_AT_A_TIME:
            started.append(Switch(switch=ONLY_ONE, choice=_ONE_AT_A_TIME[sort]))
        lasting = Bestow(effects=tuple(started), duration=Duration("ended"))
        standing.append(Power(action="simple" if sort == "kata" else "free", steps=(lasting,)))
    return Modelled(sort=sort, target=target, effects=tuple(standing), is_partial=is_partial)


def _effect(part: Element, skills: Mapping[str, str]) -> Effect:
    affects, toggle = word(part.get("affects")), word(part.get("when"))
    if toggle not in _TOGGLES or word(part.get("op")) not in ("", "add"):
        raise Inexact
    when = (*_TOGGLES[toggle], *clauses(part.get("requires"), skills))
    about, _, detail = word(part.get("detail")).partition(":")
    if part.tag == "Substitute" and affects in _ROLLS:
        return _substitute(part, (*_ROLLS[affects], *_narrowed(about, detail, skills), *when))
    if part.tag != "Mod":
        raise Inexact
    value = amount(part.get("value") or part.get("bonus"), skills)
    rolled, kept = amount(part.get("roll"), skills), amount(part.get("keep"), skills)
    if affects in _ROLLS and (rolled or kept or value):
        when = (*_ROLLS[affects], *_narrowed(about, detail, skills), *when)
        return RollModifier(when=when, rolled=rolled, kept=kept, total=value)
    if rolled or kept or not value:
        raise Inexact
    if affects == "spell_tn_self":
        when = (Is("roll", ("spell",)), *_narrowed(about, detail, skills), *when)
        return RollModifier(when=when, tn=value)
    if affects in ("trait_rank", "ring_rank"):
        return FigureModifier(when=when, figure=f"rank:{detail}", amount=value)
    if affects in _FIGURES and not about:
        return FigureModifier(when=when, figure=_FIGURES[affects], amount=value)
    raise Inexact


def _substitute(part: Element, when: tuple[Clause, ...]) -> Switch:
    usual = word(part.get("instead_of"))
    if (word(part.get("affects")), usual) != ("initiative", "reflexes"):
        when = (*when, Is("trait", (usual,)))
    return Switch(when=when, switch="other_trait", choice=word(part.get("use")))


def _narrowed(about: str, detail: str, skills: Mapping[str, str]) -> tuple[Clause, ...]:
    match about, detail:
        case "", _:
            return ()
        case "skill", _:
            return (Is("skill", (skill_of(detail, skills),)),)
        case "trait" | "ring", _:
            return (Is("trait", (detail,)),)
        case "tag", "melee" | "ranged":
            return (Is("reach", (detail,)),)
        case "tag", "high" | "bugei" | "merchant" | "low":
            return (Is("skill_sort", (detail,)),)
        case "tag", "artisan" | "craft" | "games" | "lore" | "perform":
            return (Is("skill_group", (detail.title(),)),)
        case "tag", "social":
            return (Is("roll", ("social",)),)
        case "tag" | "weapon", _:
            return (wielding(detail, skills),)
    raise Inexact
