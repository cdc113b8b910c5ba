"""The roster as a table, under the headings that its reader knows, so that it can come back in."""

import json
from decimal import Decimal

from campaigns.models import Member
from exchange.dossier import Dossier
from exchange.exporting.dossiers import dossiers_of, known_characters
from exchange.exporting.spreadsheets import Tabulation, Value
from exchange.formats.fight_figures import attack_cells
from exchange.formats.roster import OWN_HEADINGS
from exchange.formats.roster.cells import as_list
from exchange.formats.roster.columns import IN_FULL
from exchange.formats.roster.rows import DEPTHS, FIXED
from exchange.formats.roster.secrets import as_it_stands
from exchange.parts import SkillPart
from exchange.sheets import pools_of, sheet_of
from exchange.skills import listed_skill
from rules.ruleset import Ruleset
from rules.sheets.printed import NAMES, at_rest
from rules.words import alphabetical, listed

# The reader looks for no secret in these, or for one that is meant.
_UNMARKED = ("Faction", "GM notes", *IN_FULL.values())
_OF_A_PERSON = ("Office", "Manner", "Place", "Wants", "Hides")


def roster(member: Member) -> Tabulation:
    rules = member.campaign.rules
    characters = list(known_characters(member).values())
    dossiers = dossiers_of(characters, member)
    rows = [
        _row(dossier, str(character.owner or ""), rules, member.is_gm) | _person(dossier)
        for character, dossier in zip(characters, dossiers, strict=True)
    ]
    headings = list(_row(Dossier(name=""), "", rules, member.is_gm))
    # Only the columns that have something in them for this reader.
    used = {heading for dossier in dossiers for heading in _person(dossier)}
    headings += [each for each in _OF_A_PERSON if each in used]
    headings += alphabetical(used - set(_OF_A_PERSON))
    return Tabulation("Roster", headings, [[row.get(each) for each in headings] for row in rows])


def _person(dossier: Dossier) -> dict[str, Value]:
    cells = {heading: getattr(dossier, heading.lower()) for heading in _OF_A_PERSON}
    cells |= {f"Attitude to {name}": cell for name, cell in dossier.attitudes.items()}
    return {heading: as_it_stands(cell) for heading, cell in cells.items() if cell}


def _row(dossier: Dossier, player: str, rules: Ruleset, is_for_gm: bool) -> dict[str, Value]:
    faction = f"{dossier.faction} (secret)" if dossier.faction_is_hidden else dossier.faction
    first = dossier.name, "NPC" if dossier.is_npc else "PC", dossier.state.title(), player, faction
    row: dict[str, Value] = dict(zip(OWN_HEADINGS, first, strict=True))
    if is_for_gm:
        inward = listed(scale.name for scale in rules.scales.values() if scale.inward)
        hidden = "Yes" if dossier.is_hidden else inward if dossier.hides_inward_scales else "No"
        row |= {"Hidden": hidden, "Known to": as_list(dossier.known_to)}
    row |= {detail.name: dossier.details.get(detail.key) for detail in rules.details}
    row |= _figures(dossier, rules)
    row |= _printed(dossier, rules)
    row |= {"Tags": as_list(dossier.tags), "Description": dossier.description}
    row |= {"Gear": dossier.gear, "Notes": dossier.notes}
    if is_for_gm:
        row |= {"Secret tags": as_list(dossier.secret_tags), "GM notes": dossier.gm_notes}
        row["Sheet"] = DEPTHS[dossier.depth]
    has = {"attacks": rules.sheets.npcs_have_attacks}
    for part, heading in IN_FULL.items():
        if has.get(part, rules.abilities.kinds):
            whole = [each.model_dump(exclude_defaults=True) for each in getattr(dossier, part)]
            row[heading] = json.dumps(whole, ensure_ascii=False) if whole else None
    return {
        heading: as_it_stands(cell) if isinstance(cell, str) and heading not in _UNMARKED else cell
        for heading, cell in row.items()
    }


def _figures(dossier: Dossier, rules: Ruleset) -> dict[str, Value]:
    row: dict[str, Value] = {
        t.name: _rank(dossier, key, rules) for key, t in rules.sheets.traits.items()
    }
    for key, scale in rules.scales.items():
        row[scale.name] = Decimal(dossier.scales[key]) if key in dossier.scales else None
    row |= {track.name: dossier.tracks.get(track.key) for track in rules.tracks}
    if pools := pools_of(rules):
        row["Points spent"] = _counts(dossier.spent, pools) if dossier.says("spent") else None
    if names := {each.key: each.name for each in rules.conditions}:
        is_known = dossier.says("conditions")
        row["Conditions"] = _counts(dossier.conditions, names) if is_known else None
    row |= {"XP": dossier.xp, rules.sheets.money_name: dossier.koku}
    row["Skills"] = "; ".join(_skill(rules, name, own) for name, own in dossier.skills.items())
    return row


def _printed(dossier: Dossier, rules: Ruleset) -> dict[str, Value]:
    """Anyone else's figures follow his Traits, and would go stale if those were edited."""
    names = rules.printed.figure_names.values()
    if not names:
        return {}
    row: dict[str, Value] = dict.fromkeys(("Attack", "Damage", *names))
    if dossier.is_npc and (dossier.attacks or any(a.name in NAMES for a in dossier.abilities)):
        derived = rules.derived(at_rest(sheet_of(dossier, rules)))
        for name in names:
            figure = derived.get(name, "0")
            row[name] = int(figure) if figure.isdecimal() else figure
        row["Attack"], row["Damage"] = attack_cells(dossier.attacks)
    return row


def _rank(dossier: Dossier, key: str, rules: Ruleset) -> Value:
    """A plain figure that Insight gives comes back following Insight, so a fixed one says so."""
    typed = dossier.traits.get(key)
    if key not in dossier.ranks or not typed:
        return dossier.ranks.get(key, typed)
    freed = dossier.model_copy(update={"traits": dossier.traits | {key: 0}, "ranks": {}})
    return (
        f"{typed}{FIXED}"
        if rules.sheets.ratings(sheet_of(freed, rules))[key].rank == typed
        else typed
    )


def _counts(counts: dict[str, int], names: dict[str, str]) -> str:
    return as_list(f"{names[key]} {count}" for key, count in counts.items()) or "None"


def _skill(rules: Ruleset, name: str, skill: SkillPart) -> str:
    emphases = f" ({', '.join(skill.emphases)})" if skill.emphases else ""
    known, manner = listed_skill(rules, name), []
    if not known or known.trait != skill.trait:
        manner.append(rules.sheets.ratings(rules.sheets.new_sheet(""))[skill.trait].name)
    if skill.social and not (known and known.social):
        manner.append("Social")
    return f"{name} {skill.rank}{emphases}" + (f" [{' / '.join(manner)}]" if manner else "")
