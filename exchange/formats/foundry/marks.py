"""What Daicho keeps in an actor's flags, which Foundry stores untouched, for his way back."""

from collections.abc import Iterator
from typing import Any

from exchange.dossier import Dossier
from exchange.formats.loose import Loose
from rules.ruleset import Ruleset

OURS = "daicho"
ATTACKS_OF_AN_NPC = 3
SCALES = {"honor": "honor", "glory": "glory", "status": "status", "taint": "shadowTaint"}
# Foundry has no field for these.
_KEPT = {
    *("state", "is_hidden", "known_to", "faction", "faction_is_hidden", "depth", "player"),
    *("tags", "secret_tags", "conditions", "hides_inward_scales", "description", "lasting"),
    *("catalogue", "schooling", "in_use"),
}
_KEPT_FOR_AN_NPC = {"xp", "koku"}
_IN_ITEMS = ("clan", "family", "school", "weapon")


def marks_of(dossier: Dossier, rules: Ruleset) -> dict[str, Any]:
    kept = (_KEPT | _KEPT_FOR_AN_NPC if dossier.is_npc else _KEPT) & dossier.model_fields_set
    # An npc has room for three attacks, and a pc for none.
    beyond = dossier.attacks[ATTACKS_OF_AN_NPC if dossier.is_npc else 0 :]
    return dossier.model_dump(mode="json", include=kept) | {
        **({"attacks": [each.model_dump() for each in beyond]} if dossier.attacks else {}),
        "details": {key: text for key, text in dossier.details.items() if key not in _IN_ITEMS},
        "traits": {rank.key: dossier.traits.get(rank.key, 0) for rank in rules.sheets.ranks},
        "scales": _scales_with_no_field(dossier),
    }


def marked(actor: Loose) -> Dossier | None:
    """What our own export left in the actor's flags. Foundry's fields then override it."""
    marks = actor[f"flags.{OURS}"].value
    if not isinstance(marks, dict):
        return None
    known = _KEPT | _KEPT_FOR_AN_NPC | {"details", "traits", "scales", "attacks"}
    fields = {key: value for key, value in marks.items() if key in known}
    return Dossier.model_validate(fields | {"name": actor["name"].line()})


def _scales_with_no_field(dossier: Dossier) -> dict[str, str]:
    return {
        key: shown
        for key, shown in dossier.scales.items()
        if dossier.is_npc or key not in SCALES or shown.startswith("-")
    }


def lines_for_notes(dossier: Dossier) -> Iterator[str]:
    """Nobody reads flags, so what matters at the table is in the notes too."""
    yield from dossier.description.splitlines()
    for key, shown in _scales_with_no_field(dossier).items():
        if shown.strip("0."):
            yield f"{key.title()}: {shown}"
