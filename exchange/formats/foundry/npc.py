"""An npc's typed figures, as abilities that make up the difference from what his Traits give."""

from typing import Any

from exchange.formats.drafting import Draft, joined
from exchange.formats.foundry.items import spelt
from exchange.formats.loose import Loose
from exchange.skills import bare
from rules.editions import arms, character, planning
from rules.editions.wounds import PENALTIES
from rules.fourth.stat_blocks import DEFENSES, NATURAL_WEAPONS, WOUND_LEVELS

LEVELS = tuple(name.lower() for name in PENALTIES)
# A level's top, and its penalty.
Levels = list[tuple[int, int]]


def read_npc(draft: Draft, system: Loose) -> None:
    traits, rings = draft.dossier.traits, {}
    for ring in character.ELEMENTS:
        rings[ring.key] = rank = min(traits[trait.key] for trait in ring.traits)
        if (stored := system["rings"][ring.key].whole(rank)) != rank:
            draft.dossier.warn(f"{ring.name} is {stored} in the file, but the Traits give {rank}")
    bare_tn = 5 * traits["reflexes"] + draft.rules.bare_armor_tn
    tn = spelt(system, "armor.armorTn", old_wins=True).whole() or bare_tn
    reduction = system["armor.reduction"].whole()
    text = f"Armor TN {tn}, Reduction {reduction}"
    _figures(draft, DEFENSES, text, armor_tn=tn - bare_tn, reduction=reduction)
    usual = (traits["reflexes"] + draft.earned_rank(), traits["reflexes"], 0)
    if (typed := _dice(system["initiative"]))[0] and (typed != usual or not draft.is_at_home):
        _make_up(draft, "Initiative", typed, usual, planning.INITIATIVE)
    _attacks(draft, system)
    if fear := (system["fear.rank"] or system["fear"]).whole():
        draft.ability(f"Fear {fear}", "Technique")
    _wounds(draft, system, rings["earth"])


def _figures(draft: Draft, name: str, text: str, **amounts: int) -> None:
    if draft.is_at_home:
        draft.passives(name, text, "Technique", **amounts)
    elif amounts:
        draft.set_aside(name, text, "is for Fourth Edition")


def _dice(typed: Loose) -> tuple[int, ...]:
    flat = typed["modifier"].whole() + spelt(typed, "totalMod", old_wins=True).whole()
    return typed["roll"].whole(), typed["keep"].whole(), flat


def _make_up(
    draft: Draft,
    name: str,
    typed: tuple[int, ...],
    usual: tuple[int, ...],
    roll: str,
    action: str = "",
    **more: object,
) -> None:
    rolled, kept, bonus = (wanted - had for wanted, had in zip(typed, usual, strict=True))
    text = joined(f"{typed[0]}k{typed[1]}" + f"{typed[2]:+}" * bool(typed[2]), action)
    if not draft.is_at_home:
        draft.set_aside(name, text, "is for Fourth Edition")
        return
    draft.ability(
        name, "Technique", text, rolled=rolled, kept=kept, bonus=bonus, rolls=[roll], **more
    )


def _attacks(draft: Draft, system: Loose) -> None:
    """The first is his usual one. Each other is chosen on the roll, and turns the first into it."""
    dossier, usual = draft.dossier, None
    for place in "123":
        attack, damage = system[f"attack{place}"], system[f"damage{place}"]
        typed = _dice(attack), _dice(damage)
        if not (typed[0][0] or typed[1][0]):
            continue
        name = damage["type"].line() or attack["type"].line() or f"Attack {place}"
        more: dict[str, Any] = {"when": "toggled"} if usual else {}
        natural = {} if usual else {"passives": {NATURAL_WEAPONS: 1}}
        usual = usual or _take_up(draft, name)
        action = attack["type"].line().removeprefix(name)
        if typed[0][0]:
            _make_up(
                draft,
                f"{name} attack",
                typed[0],
                usual[0],
                planning.ATTACK,
                action,
                **more,
                **natural,
            )
        if typed[1][0]:
            _make_up(draft, f"{name} damage", typed[1], usual[1], planning.DAMAGE, **more)
        if more and draft.is_at_home:
            dossier.warn(f"To strike with {name}, choose it on the attack and on the damage roll")
        elif not more:
            usual = tuple(new if new[0] else old for new, old in zip(typed, usual, strict=True))


def _take_up(draft: Draft, name: str) -> tuple[tuple[int, ...], ...]:
    """Puts the weapon in his hand, and returns the attack and damage that the rules give it."""
    dossier, weapons = draft.dossier, draft.rules.weapons
    held = (w for w in weapons.values() if w.use in ("melee", "either"))
    weapon = next((w for w in held if bare(w.name) == bare(name)), weapons[arms.BARE_HANDS])
    if draft.is_at_home:
        dossier.details["weapon"] = weapon.name
    skill = dossier.skills.get(weapon.skill)
    trait = dossier.traits[skill.trait if skill and skill.trait else "agility"]
    attack = trait + (skill.rank if skill else 0), trait, 0
    return attack, (weapon.rolled + dossier.traits["strength"], weapon.kept, 0)


def _wounds(draft: Draft, system: Loose, earth: int) -> None:
    total, count = system["wounds.max"].whole(), min(max(system["nrWoundLvls"].whole(3), 1), 8)
    mode = system["woundMode"].word()
    if any(level["value"] for _, level in system["wound_lvl"].pairs()):
        levels = _from_thresholds(system["wound_lvl"], count, total)
    elif mode == "formula" or (mode != "manual" and not system["manualWoundLevels"]):
        levels = _by_formula(system, count, total, earth)
    else:
        typed = (system["manualWoundLevels"][key] for key in LEVELS)
        # One that is not active ends at 0, so that the others keep their names.
        levels = [
            (e["value"].whole() * e["active"].is_on(), abs(e["penalty"].whole())) for e in typed
        ]
        while levels and not levels[-1][0]:
            levels.pop()
    if total and not levels:
        levels = [(total, 0)]
    elif levels and total > levels[-1][0]:
        levels[-1] = (total, levels[-1][1])
    amounts: dict[str, int] = {}
    words, first = [], 0
    for key, (top, penalty) in zip(LEVELS, levels, strict=False):
        if top >= max(first, 1):
            amounts |= {f"{key}_top": top, f"{key}_penalty": penalty}
            words += [f"+{penalty} from {first}"] * bool(penalty)
            first = top + 1
    _figures(draft, WOUND_LEVELS, joined(f"{first - 1} Wounds", *words), **amounts)


def _from_thresholds(typed: Loose, count: int, total: int) -> Levels:
    """In the old shape a penalty applies from its value up."""
    steps = [(typed[k]["value"].whole(), abs(typed[k]["penalty"].whole())) for k in LEVELS[:count]]
    total = total or max(value for value, _ in steps)
    steps = sorted(step for step in steps if 0 < step[0] < total)[:7]
    tops = [*(value - 1 for value, _ in steps), total]
    return list(zip(tops, [0, *(penalty for _, penalty in steps)], strict=True))


def _by_formula(system: Loose, count: int, total: int, earth: int) -> Levels:
    extra, each = system["woundsMod"].whole(), earth * system["woundsMultiplier"].whole(2)
    tops = [5 * earth + extra + place * (each + extra) for place in range(count)]
    if total and tops[-1] > 0:
        tops = [-(-top * total // tops[-1]) for top in tops]
    shift = system["woundsPenaltyMod"].whole()
    return list(zip(tops, (p and max(p + shift, 0) for p in PENALTIES.values()), strict=False))
