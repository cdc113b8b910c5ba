"""An npc's attacks, and his other typed figures as abilities that bring his sheet to them."""

import re
from dataclasses import replace

from exchange.formats.foundry.figures import Dice, added_to, attempt_for
from exchange.formats.foundry.items import spelt
from exchange.formats.loose import Loose
from exchange.formats.transcripts import Transcript
from exchange.parts import AttackPart, fear_reminder
from exchange.skills import bare
from rules.dice.pools import Pool
from rules.editions import arms, attempts, character
from rules.editions.printed import levels_of, wound_figures
from rules.editions.wounds import PENALTIES
from rules.fourth.ruleset import Fourth
from rules.sheets.printed import DEFENSES, INITIATIVE, WOUND_LEVELS
from rules.sheets.sheet import Sheet
from rules.words import folded

LEVELS = tuple(name.lower() for name in PENALTIES)
# By its key, a level's top and its penalty.
Levels = dict[str, tuple[int, int]]
# What Foundry fills an attack with until somebody types one.
UNTOUCHED = (2, 2, 0)
STRIKE = (attempts.ATTACK, attempts.DAMAGE)
_ACTION = re.compile(r"[\s(,;]*\b(simple|complex)\b( action)?\)?\s*", re.I)


def read_npc(transcript: Transcript, system: Loose) -> None:
    sheet, rules = transcript.sheet(), transcript.rules
    for ring in character.ELEMENTS:
        rank = sheet.ring(ring)
        if (stored := system["rings"][ring.key].whole(rank)) != rank:
            transcript.dossier.warn(
                f"{ring.name} is {stored} in the file, but the Traits give {rank}"
            )
    had_tn, had_reduction = rules.sheets.armor_tn(sheet), rules.sheets.reduction(sheet)
    tn = spelt(system, "armor.armorTn", old_wins=True).whole() or had_tn
    reduction = system["armor.reduction"].whole(had_reduction)
    text = f"Armor TN {tn}, Reduction {reduction}"
    _figures(transcript, DEFENSES, text, armor_tn=tn - had_tn, reduction=reduction - had_reduction)
    usual = dice_for(rules, sheet, attempts.INITIATIVE)
    if (typed := _dice(system["initiative"]))[0] and (typed != usual or not transcript.is_at_home):
        _initiative(transcript, typed, usual)
    _attacks(transcript, system)
    if fear := (system["fear.rank"] or system["fear"]).whole():
        transcript.ability(f"Fear {fear}", "Technique", effects=[fear_reminder(fear)])
    _wounds(transcript, system, sheet)


def dice_for(rules: Fourth, sheet: Sheet, roll: str) -> Dice:
    """His Initiative, or his weapon's attack or damage, when he is unhurt."""
    attempt = attempt_for(roll)
    if roll == attempts.ATTACK:
        skill = rules.sheets.weapon_of(sheet).skill
        known = rules.sheets.find_skill(skill, sheet)
        attempt = replace(
            attempt, keep=known.trait if known else "agility", skill=skill, purpose=""
        )
    pool = rules.plan(sheet, attempt).pool
    return pool.rolled, pool.kept, pool.bonus


def _figures(transcript: Transcript, name: str, text: str, **amounts: int) -> None:
    if transcript.is_at_home:
        transcript.passives(name, text, "Technique", **amounts)
    elif amounts:
        transcript.set_aside(name, text, "is for Fourth Edition")


def _dice(typed: Loose) -> Dice:
    flat = spelt(typed, "totalMod", old_wins=True).whole() or typed["modifier"].whole()
    rolled, kept = (
        typed[key].whole() and typed[key].whole() + spelt(typed, f"{key}Mod", old_wins=True).whole()
        for key in ("roll", "keep")
    )
    return rolled, kept, flat


def _initiative(transcript: Transcript, typed: Dice, usual: Dice) -> None:
    rolled, kept, bonus = (wanted - had for wanted, had in zip(typed, usual, strict=True))
    name, text, rolls = INITIATIVE, str(Pool(*typed)), [attempts.INITIATIVE]
    if transcript.is_at_home:
        transcript.ability(
            name, "Technique", text, rolled=rolled, kept=kept, bonus=bonus, rolls=rolls
        )
    else:
        transcript.set_aside(name, text, "is for Fourth Edition")


def _attacks(transcript: Transcript, system: Loose) -> None:
    """They come before any that an export of ours had no room for."""
    dossier, rules, sheet = transcript.dossier, transcript.rules, transcript.sheet()
    added = [added_to(rules, sheet, roll) for roll in STRIKE]
    read: list[AttackPart] = []
    for place in "123":
        attack, damage = system[f"attack{place}"], system[f"damage{place}"]
        typed = [_dice(attack), _dice(damage)]
        name = damage["type"].line() or _ACTION.sub("", attack["type"].line())
        is_untouched = read and not name and {*typed} <= {UNTOUCHED, (0, 0, 0)}
        if is_untouched or not any(rolled for rolled, _, _ in typed):
            continue
        name = name or f"Attack {place}"
        if folded(name) in (folded(each.name) for each in read):
            name = f"{name} {place}"
        is_listed = not read and _take_up(transcript, name)
        if is_listed and _is_only_his_weapon(transcript, typed):
            continue
        to_hit, to_wound = map(_own_pool, typed, added)
        agility = sheet.traits["agility"]
        is_simple = "simple" in attack["type"].word()
        read.append(
            AttackPart(
                name=name,
                attack=to_hit or str(Pool(agility, agility)),
                damage=to_wound,
                action="simple" if is_simple else "complex",
            )
        )
    dossier.attacks = [*read, *dossier.attacks]


def _own_pool(typed: Dice, added: Dice) -> str:
    """Without what his abilities add to it. Empty if none is typed."""
    rolled, kept, bonus = (whole - part for whole, part in zip(typed, added, strict=True))
    return str(Pool(rolled, min(kept, rolled), bonus)) if typed[0] else ""


def _is_only_his_weapon(transcript: Transcript, typed: list[Dice]) -> bool:
    """One who left here with no attacks of his own had his weapon's typed in their place."""
    if not transcript.was_ours or transcript.dossier.says("attacks"):
        return False
    sheet = transcript.sheet()
    return typed == [dice_for(transcript.rules, sheet, roll) for roll in STRIKE]


def _take_up(transcript: Transcript, name: str) -> bool:
    """Puts the weapon in his hand, and returns whether the rules list it."""
    weapons = (each for each in transcript.rules.sheets.weapons.values() if each.use != "arrow")
    listed = next((each.name for each in weapons if bare(each.name) == bare(name)), "")
    details = transcript.dossier.details
    has_weapon = transcript.was_ours and "weapon" in details
    is_his_own = transcript.dossier.says("attacks") or not listed
    if transcript.is_at_home and not (has_weapon and is_his_own):
        details["weapon"] = listed or arms.BARE_HANDS
    return bool(listed)


def _wounds(transcript: Transcript, system: Loose, sheet: Sheet) -> None:
    total, count = system["wounds.max"].whole(), min(max(system["nrWoundLvls"].whole(3), 1), 8)
    mode = system["woundMode"].word()
    if mode != "formula" and any(level["value"] for _, level in system["wound_lvl"].pairs()):
        levels = _from_thresholds(system["wound_lvl"], count, total)
    elif mode == "formula" or (mode != "manual" and not system["manualWoundLevels"]):
        levels = _by_formula(system, count, total, sheet.ring(character.EARTH))
    else:
        typed = ((key, system["manualWoundLevels"][key]) for key in LEVELS)
        levels = {
            key: (each["value"].whole(), abs(each["penalty"].whole()))
            for key, each in typed
            if each["active"].is_on() and each["value"].whole()
        }
    last = next(reversed(levels), LEVELS[0])
    if total > levels.get(last, (0, 0))[0]:
        levels[last] = total, levels.get(last, (0, 0))[1]
    had = transcript.rules.effects.figure(sheet, "wound_penalty")
    if shift := system["woundsPenaltyMod"].whole() - had:
        _figures(transcript, "Wound penalties", f"{shift:+}", wound_penalty=shift)
    if not levels or (
        transcript.is_at_home and levels == levels_of(transcript.rules.sheets, sheet)
    ):
        return
    text, amounts = wound_figures(levels)
    _figures(transcript, WOUND_LEVELS, text, **amounts)


def _from_thresholds(typed: Loose, count: int, total: int) -> Levels:
    """In the old shape a penalty applies from its value up."""
    steps = [(typed[k]["value"].whole(), abs(typed[k]["penalty"].whole())) for k in LEVELS[:count]]
    total = total or max(value for value, _ in steps)
    steps = sorted(step for step in steps if 0 < step[0] < total)[:7]
    tops = [*(value - 1 for value, _ in steps), total]
    penalties = [0, *(penalty for _, penalty in steps)]
    return dict(zip(LEVELS, zip(tops, penalties, strict=True), strict=False))


def _by_formula(system: Loose, count: int, total: int, earth: int) -> Levels:
    """Foundry always ends with Out: after one level or two, or in place of the last of more."""
    keys = [*LEVELS[: count if count < 3 else count - 1], "out"]
    extra, each = system["woundsMod"].whole(), earth * (system["woundsMultiplier"].whole() or 2)
    tops = [5 * earth + extra + place * (each + extra) for place in range(len(keys))]
    if total and tops[-1] > 0:
        tops = [-(-top * total // tops[-1]) for top in tops]
    return {key: (top, PENALTIES[key.title()]) for key, top in zip(keys, tops, strict=True)}
