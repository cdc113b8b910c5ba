"""An NPC who is made from a school and a Rank."""

from decimal import Decimal
from random import Random

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.models import Character
from exchange.dossier import Dossier
from exchange.fitting import fit
from exchange.parts import AbilityPart, SkillPart
from exchange.ready.templates import bring_in_npc
from rules.refusal import Refusal
from rules.ruleset import Ruleset
from rules.sheets.origins import Veteran


def add_veteran(
    school: str,
    rank: int,
    *,
    by: Member,
    is_secret: bool = True,
    name: str = "",
    chance: Random | None = None,
) -> tuple[Character, Entry]:
    """The new NPC, and the entry that undoes him."""
    with writing(by, as_gm=True) as writer:
        rules = writer.campaign.rules
        if not rules.veterans:
            raise Refusal(f"{rules.name} lists no schools.")
        taken = set(writer.campaign.characters.values_list("name", flat=True))
        dossier = _as_dossier(rules.veterans.make(school, rank, taken, chance or Random()), rules)
        return bring_in_npc(dossier, name=name, is_secret=is_secret, by=by)


def _as_dossier(veteran: Veteran, rules: Ruleset) -> Dossier:
    sheet = veteran.sheet
    dossier = Dossier(
        name=sheet.name,
        is_npc=True,
        catalogue=True,
        faction=sheet.details["clan"],
        details=dict(sheet.details),
        traits=dict(sheet.traits),
        scales={key: scale.show(sheet.pips[key]) for key, scale in rules.scales.items()},
        skills={
            name: SkillPart(rank=each.rank, emphases=list(each.emphases))
            for name, each in sheet.skills.items()
        },
        abilities=[AbilityPart.of(each, sheet) for each in sheet.abilities],
        gear=veteran.belongings.gear,
        koku=Decimal(f"{veteran.belongings.money:.2f}"),
        notes=f"Made with {veteran.xp} XP.",
    )
    fit(dossier, rules)
    return dossier
