"""A plan, as its preview shows it."""

from collections import defaultdict
from decimal import Decimal
from typing import Any

from exchange.formats.roster.columns import THE_GMS
from exchange.importing.steps import ImportPlan, ImportStep
from rules.sheets.printed import WOUND_LEVELS

MOST_SHOWN = 100
_FOR_ALL = (
    *("name", "sort", "is_npc", "state", "player", "faction", "tags", "description"),
    *("school_and_rank", "office", "manner"),
)
_FOR_HIS_PLAYER = ("notes", "xp", "xp_total", "xp_spent")
_FOR_THE_GM = ("", "gm_notes", "secret_tags", "hidden", "shown", "known_to", "depth")


def readers_of_columns(plan: ImportPlan) -> dict[str, list[str]]:
    """The roster's headings, under whoever will read them, from the fewest readers to the most."""
    rules, by = plan.by.campaign.rules, plan.by
    private = "The character's player and the GM" if by.is_gm else "You and the GM"
    numbers = plan.way.readers_of_numbers()
    everyone = "Everyone, unless the character is hidden" if by.is_gm else "Everyone"
    secret = "Only the GM" if by.is_gm else private
    lines = {each.key for each in rules.details if not each.choices}
    headings, has_persons = defaultdict(list), by.is_gm and plan.way.describes_npcs
    for heading, sort, key in plan.reading.columns:
        is_noted = sort in ("office", "manner", "place") and not has_persons
        if sort in (*_FOR_THE_GM, *THE_GMS) or is_noted:
            headings[secret].append(heading)
        elif sort in _FOR_HIS_PLAYER or (sort, key) == ("abilities", "Disadvantage"):
            headings[private].append(heading)
        elif sort in _FOR_ALL or (sort == "details" and key in lines):
            headings[everyone].append(heading)
        elif sort == "place":
            headings["Whoever knows of both the NPC and the place"].append(heading)
        elif sort == "whole" and key != "attacks":
            headings["Whoever saw each before"].append(heading)
        else:
            headings[numbers].append(heading)
    order = [secret, private, numbers, everyone, *headings]
    return {readers: headings[readers] for readers in order if readers in headings}


def steps_shown(plan: ImportPlan) -> list[ImportStep]:
    """In the file's order. Of too many, those that change a sheet come before the rest."""
    weights = {"updated": 0, "brought in": 1, "left out": 2, "unchanged": 3}
    first = sorted(plan.steps, key=lambda step: weights[step.outcome])[:MOST_SHOWN]
    return sorted(first, key=lambda step: step.place)


def card_of(step: ImportStep, plan: ImportPlan) -> dict[str, Any]:
    """What the preview shows of one character: his figures as they will be after the import."""
    card: dict[str, Any] = {"step": step, "character": step.after, "sheet": None}
    if not (character := step.after) or step.outcome == "unchanged":
        return card
    rules = character.rules
    sheet = character.sheet_known_to(plan.by)
    standing: dict[str, object] = {
        scale.name: scale.show(sheet.pips[key])
        for key, scale in rules.scales.items()
        if character.is_rated_in(key) and (sheet.pips[key] or scale.start)
    }
    standing |= {t.name: sheet.tracks[t.key] for t in rules.tracks if sheet.tracks[t.key]}
    purse = {
        "XP": character.xp,
        rules.sheets.money_name: f"{Decimal(character.koku).normalize():f}",
    }
    standing |= {name: figure for name, figure in purse.items() if str(figure) != "0"}
    figures = {t.name: sheet.traits[t.key] for ring in rules.rings for t in ring.traits}
    figures |= {rank.name: sheet.traits[rank.key] for rank in rules.sheets.ranks if not rank.unset}
    return card | {
        "sheet": sheet,
        "details": [sheet.details[d.key] for d in rules.details if sheet.details.get(d.key)],
        "traits": figures,
        "wound_levels": [each for each in sheet.abilities if each.name == WOUND_LEVELS],
        "standing": standing | dict(rules.derived(sheet)),
    }
