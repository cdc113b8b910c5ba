"""Gives a dossier the attacks and the figures that its stat block or its row prints."""

from collections.abc import Sequence

from exchange.dossier import Dossier
from exchange.parts import AbilityPart, AttackPart, PrintedPart, SkillPart
from exchange.sheets import sheet_of
from exchange.skills import bare
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.attacks import read_pool
from rules.words import listed


def settle_printed(dossier: Dossier, rules: Ruleset) -> None:
    """For a dossier that has been fitted, and so has all that his school gives him."""
    printed = dossier.printed
    if printed == PrintedPart():
        return
    for attack in (each for each in dossier.attacks if each.name in printed.without_damage):
        attack.damage = rules.printed.usual_damage(sheet_of(dossier, rules), attack.name)
        dealt = attack.damage or "no Wounds"
        dossier.warn(f"No damage is given for {attack.name}, so it deals {dealt}")
    sheet = sheet_of(dossier, rules)
    places = {(each.name, each.kind): place for place, each in enumerate(dossier.abilities)}
    for ability in rules.printed.abilities_for(printed.as_figures(), sheet):
        place = places.get((ability.name, ability.kind), len(dossier.abilities))
        dossier.abilities[place : place + 1] = [AbilityPart.of(ability, sheet)]
        printed.made.append(ability.name)


def arm(dossier: Dossier, attacks: Sequence[AttackPart], rules: Ruleset) -> None:
    """Gives him printed attacks or, where the rules have none such, the weapon that they name."""
    weapons = [
        each for detail in rules.details if detail.key == "weapon" for each in detail.choices
    ]
    by_name = {bare(name): name for name in weapons}
    # "Bow (Yumi or Han-Kyu)" answers to each name in it.
    by_name = {bare(w): name for name in weapons if "(" in name for w in name.split()} | by_name
    for attack in attacks:
        attack.name = by_name.get(bare(attack.name), attack.name)
    if held := next((each.name for each in attacks if each.name in weapons), ""):
        dossier.details.setdefault("weapon", held)
    if rules.sheets.npcs_have_attacks:
        dossier.attacks, dossier.printed.attacks = list(attacks), True
        return
    words = [f"{each.name} {each.attack}, damage {each.damage or 'none'}" for each in attacks]
    dossier.set_aside("Attack", listed(words), "is worked out from his skill here", seen_by="gm")
    skill = rules.sheets.fighting_skill(dossier.details.get("weapon", ""))
    try:
        pool = read_pool(attacks[0].attack)
    except Refusal:
        return
    rank = min(pool.rolled - pool.kept, rules.sheets.skill_limit)
    if skill and rank and skill not in dossier.skills:
        dossier.skills[skill] = SkillPart(rank=rank)
        dossier.warn(f"He has {skill} {rank} for his attack of {pool}")
