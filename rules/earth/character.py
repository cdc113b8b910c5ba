"""What is on a samurai's sheet."""

from rules.pips import Scale
from rules.questions import Answers
from rules.sheets.samurai import HONOR_RANKS, five_rings
from rules.sheets.sheet import Points, Sheet, Track, Trait
from rules.tables import read_skills

EARTH, AIR, WATER, FIRE, VOID = five_rings(limit=5)
ELEMENTS = (EARTH, AIR, WATER, FIRE)
INSIGHT = Trait("insight", "Insight Rank", start=1, limit=10)

WOUNDS = Track("wounds", "Wounds")
STRESS = Track("stress", "Stress")

SKILLS = read_skills("rules.earth")


def scales(house: Answers) -> dict[str, Scale]:
    listed = (
        Scale("honor", "Honor", 0, 59, int(house["start_honor"]), HONOR_RANKS, inward=True),
        Scale("glory", "Glory", 0, 100, int(house["start_glory"]), needs_witness=True),
        Scale("infamy", "Infamy", 0, 100, needs_witness=True),
        Scale("status", "Status", -100, 100, start=10),
        Scale("taint", "Taint", 0, 100),
    )
    return {scale.key: scale for scale in listed}


def points(sheet: Sheet, house: Answers) -> tuple[Points, ...]:
    pips = sheet.pips if house["points_timing"] == "at_once" else sheet.opening_pips
    allowances = {
        "void": sheet.traits["void"],
        "honor": pips["honor"] // 10,
        "glory": pips["glory"] // 10,
        "infamy": pips["infamy"] // 10,
        "taint": pips["taint"] // 10 * int(house["taint_points"]),
    }
    return tuple(
        Points(key, f"{key.title()} Point", allowance, sheet.spent.get(key, 0))
        for key, allowance in allowances.items()
    )
