"""What a samurai's sheet has in every ruleset of Rokugan."""

from rules.sheets.sheet import Detail, Ring, Trait

CLANS = ("Crab", "Crane", "Dragon", "Lion", "Mantis", "Phoenix", "Scorpion", "Unicorn")
FACTIONS = tuple(f"{clan} Clan" for clan in CLANS)
FAMILY_NAMES = {
    "Crab Clan": ("Hida", "Hiruma", "Kaiu", "Kuni", "Yasuki"),
    "Crane Clan": ("Asahina", "Daidoji", "Doji", "Kakita"),
    "Dragon Clan": ("Kitsuki", "Mirumoto", "Tamori", "Togashi"),
    "Lion Clan": ("Akodo", "Ikoma", "Kitsu", "Matsu"),
    "Mantis Clan": ("Moshi", "Tsuruchi", "Yoritomo"),
    "Phoenix Clan": ("Agasha", "Asako", "Isawa", "Shiba"),
    "Scorpion Clan": ("Bayushi", "Shosuro", "Soshi", "Yogo"),
    "Unicorn Clan": ("Ide", "Iuchi", "Moto", "Shinjo", "Utaku"),
    "Imperial": ("Miya", "Otomo", "Seppun"),
}
DETAILS = (
    Detail("clan", "Clan", (*CLANS, "Imperial", "Ronin"), is_read_by_rules=True),
    Detail("family", "Family"),
    Detail("school", "School", is_read_by_rules=True),
)
HONOR_RANKS = (
    "Honorless Dog",
    "Untrustworthy",
    "What Is Expected",
    "Exceptional",
    "A Soul Above Question",
    "Strength of a Thousand Ancestors",
)
_TRAITS = {
    "Earth": ("Stamina", "Willpower"),
    "Air": ("Reflexes", "Awareness"),
    "Water": ("Strength", "Perception"),
    "Fire": ("Agility", "Intelligence"),
}


def five_rings(limit: int) -> tuple[Ring, ...]:
    """Earth, Air, Water, Fire and Void, whose Traits a player may raise to `limit`."""
    elements = (
        Ring(
            name.lower(),
            name,
            (
                Trait(body.lower(), body, limit=limit, physical=True),
                Trait(mind.lower(), mind, limit=limit, mental=True),
            ),
        )
        for name, (body, mind) in _TRAITS.items()
    )
    return *elements, Ring("void", "Void", (Trait("void", "Void", limit=limit),))
