"""What a character could buy next, and what the table last paid for such a thing."""

from dataclasses import dataclass

from campaigns.models import Member
from characters.experience.models import XpChange
from characters.models import Character
from rules.sheet import HIGHEST_RANK


@dataclass(frozen=True)
class Purchase:
    # The sheet field that it raises.
    key: str
    name: str
    rank: int
    group: str
    sort: str
    price: int | None

    def __str__(self) -> str:
        return f"{self.name} {self.rank}"


def purchases_for(character: Character, member: Member) -> dict[str, Purchase]:
    rules, sheet = character.rules, character.sheet
    paid = XpChange.objects.visible_to(member).exclude(bought="").filter(entry__reversal=None)
    prices = {sort: -amount for sort, amount in paid.order_by("pk").values_list("bought", "amount")}
    offered = {}

    def offer(key: str, name: str, now: int, limit: int, group: str, sort: str) -> None:
        if now < (HIGHEST_RANK if member.is_gm else limit):
            sort = f"{sort} {now + 1}"
            offered[key] = Purchase(key, name, now + 1, group, sort, prices.get(sort))

    for ring in rules.rings:
        for trait in ring.traits:
            sort = trait.key if ring.stands_alone else "trait"
            offer(
                f"traits.{trait.key}",
                trait.name,
                sheet.traits[trait.key],
                trait.limit,
                "Traits",
                sort,
            )
    for name in sorted(sheet.skills):
        offer(f"skills.{name}", name, sheet.skill_rank(name), rules.skill_limit, "Skills", "skill")
    for name in sorted(
        {*(skill.name for skill in rules.skills), *character.skills} - set(sheet.skills)
    ):
        offer(f"skills.{name}", name, 0, rules.skill_limit, "A new skill", "skill")
    return offered
