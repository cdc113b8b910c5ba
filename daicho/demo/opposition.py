"""Foes that took no typing: a template with a copy, and a pasted stat block."""

from characters.npcs.copying import copy_npc
from daicho.demo.cast import Cast
from exchange.importing.bringing_in import import_reading
from exchange.reading import read_file
from exchange.ready.templates import add_from_template, templates_of

EEL = """Millpond Eel, which the Kageyuri feed
Air 1 Earth 3 Fire 2 Water 4
Reflexes 3 Agility 4
Initiative: 4k3 Attack: Coils 6k4 (Simple), Bite 5k3 (Complex)
Damage: 4k2 (coils), 6k2 (bite) Armor TN: 25
Reduction: 4 Wounds: 15: +5; 30: +10; 45: Dead
Skills: Athletics 3, Stealth (Ambush) 4
Special Abilities:
- Fear 2
- It comes to a Kageyuri whistle.
"""


def muster(cast: Cast) -> None:
    gm, rules = cast.gm, cast.gm.campaign.rules
    if first := next(iter(templates_of(rules)), ""):
        ruffian, _ = add_from_template(first, is_secret=False, by=gm)
        copy_npc(ruffian, by=gm)
    if rules.sheets.npcs_have_attacks:
        import_reading(read_file(EEL.encode(), rules)[0], role="npc", by=gm)
