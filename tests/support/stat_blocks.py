"""Two invented stat blocks, laid out as a book prints a creature and a person."""

from dataclasses import replace

from exchange.sheets import sheet_of
from rules.registry import ruleset

EEL = """Reed Eel
Air 1 Earth 3 Fire 2 Water 4
Reflexes 3 Stamina 4 Agility 4
Initiative: 5k3 Attack: Coils 6k4 (Simple), Bite 5k3+2 (Complex)
Damage: 7k2 (bite), 4k2 (coils) Armor TN: 25
Reduction: 4 Wounds: 15: +5; 30: +10; 45: Dead
Taint Rank: 2
Skills: Athletics 3, Stealth (Ambush) 4
Special Abilities:
- Fear 2
- Slippery: it cannot be held."""
CLERK = """Doji Kōhei, toll clerk
Air: 3 (Awareness 4)
Earth: 2
Fire: 2 (Intelligence 3)
Water: 2
Void: 2
Honor: 5.5   Status: 2.0   Glory: 1.4
School/Rank: Doji Courtier 2
Skills: Courtier 3, Lore (Heraldry) 2, Sincerity (Deceit) 4
Advantages: Strength of the Earth
Disadvantages: Greedy"""
BOOK = f"{EEL}\n\n{CLERK}"


def level_at(dossier, wounds, rules="fourth"):
    """The penalty of the level that so many Wounds put him in, or "dead"."""
    sheet = replace(sheet_of(dossier, ruleset(rules)), tracks={"wounds": wounds})
    track = ruleset(rules).sheets.wound_track(sheet)
    return "dead" if track.is_dead else track.felt
