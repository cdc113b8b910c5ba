"""Looks a dossier's abilities up in the catalogue, so that they work and none counts twice."""

from dataclasses import replace

from exchange.dossier import Dossier
from exchange.parts import AbilityPart, key_at
from exchange.sheets import sheet_of
from rules.catalogue.adopting import adoptions
from rules.catalogue.entries import KINDS
from rules.effects.files import in_brief
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK, Ability

# One of these with only a name does nothing, which its owner may not expect.
_BOUGHT = {kind for sort, kind in KINDS.items() if sort not in ("techniques", "masteries", "arms")}


def fit_catalogue(dossier: Dossier, rules: Ruleset) -> None:
    if not (catalogue := rules.catalogue):
        dossier.catalogue, dossier.schooling, dossier.in_use[:] = False, {}, []
        for part in dossier.abilities:
            part.catalogue, part.rank, part.choice = "", 0, ""
        return
    dossier.schooling = {
        rank: catalogue.school_called(name)
        for rank, name in sorted(dossier.schooling.items())
        if 1 <= rank <= HIGHEST_RANK
    }
    for part in dossier.abilities:
        if entry := catalogue.entry(part.catalogue):
            _link(part, catalogue.taken(entry, part.rank, part.choice))
    if dossier.catalogue and not all(each.catalogue for each in dossier.abilities):
        _look_up(dossier, rules)


def _look_up(dossier: Dossier, rules: Ruleset) -> None:
    assert rules.catalogue
    parts = {key_at(place): part for place, part in enumerate(dossier.abilities)}
    sheet = sheet_of(dossier, rules)
    bare = tuple(each for each in sheet.abilities if not each.effects)
    dossier.schooling = dict(rules.catalogue.schooling_shown_by(replace(sheet, abilities=bare)))
    sheet = replace(sheet, schooling=tuple(dossier.schooling.items()))
    for each in adoptions(rules.catalogue, sheet):
        part = parts[each.typed.key]
        if each.listed and not part.effects:
            _link(part, each.listed)
        elif each.granted and not (part.effects or dossier.lasting):
            del parts[each.typed.key]
            if part.text:
                keep = dossier.keep_secret if part.seen_by == "gm" else dossier.note
                keep(part.name, part.text)
    dossier.abilities = list(parts.values())
    for part in dossier.abilities:
        if part.kind in _BOUGHT and not (part.catalogue or part.effects or part.text):
            dossier.warn(f"{part.name} is not in the catalogue, so it has no effects yet")


def _link(part: AbilityPart, listed: Ability) -> None:
    for name in ("name", "kind", "element", "mastery", "catalogue", "rank", "choice"):
        setattr(part, name, getattr(listed, name))
    part.effects, part.tags = in_brief(listed.effects), list(listed.tags)
    part.text = part.text or listed.text
