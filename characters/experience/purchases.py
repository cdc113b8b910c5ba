"""What a character could buy next, at the rules' price or else what the table last paid."""

from dataclasses import dataclass, replace

from django.db.models import QuerySet

from campaigns.models import Member
from characters.experience.models import XpChange
from characters.models import Character
from rules.dice.pools import Secrecy
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK, Sheet, Trait
from rules.words import alphabetical


@dataclass(frozen=True)
class Purchase:
    # The sheet field that it raises.
    key: str
    name: str
    rank: int
    group: str
    sort: str
    price: int | None
    # It is "private" if a secret changes its price, since the price would give that away.
    secrecy: Secrecy = ""

    def __str__(self) -> str:
        return f"{self.name} {self.rank}"


def _paid(member: Member) -> QuerySet[XpChange, tuple[str, int]]:
    spending = XpChange.objects.visible_to(member).filter(
        entry__campaign=member.campaign_id, entry__kind="xp_spent"
    )
    standing = spending.exclude(bought="").filter(entry__reversal=None, amount__lt=0)
    return standing.order_by("pk").values_list("bought", "amount")


def purchases_for(character: Character, member: Member) -> dict[str, Purchase]:
    rules, sheet = character.rules, character.sheet
    prices = {} if rules.advancement else {sort: -amount for sort, amount in _paid(member)}
    offered, as_the_table_knows = {}, sheet.knowing({""})

    def offer(
        key: str, name: str, now: int, group: str, trait: Trait | None = None, sort: str = "skill"
    ) -> None:
        limit = trait.limit if trait else rules.sheets.skill_limit
        if now >= (HIGHEST_RANK if member.is_gm else limit):
            return
        rank, sort = now + 1, f"{sort} {now + 1}"
        price = prices.get(sort)
        secrecy: Secrecy = ""
        if fixed := rules.advancement:
            usual = fixed.trait_price(trait, rank) if trait else fixed.skill_price(rank)
            what = {"trait": trait.key} if trait else {"skill": name}
            price = rules.effects.xp_price(sheet, usual, **what)
            if price != rules.effects.xp_price(as_the_table_knows, usual, **what):
                secrecy = "private"
        offered[key] = Purchase(key, name, rank, group, sort, price, secrecy)

    for ring in rules.rings:
        for trait in ring.traits:
            sort = trait.key if ring.stands_alone else "trait"
            offer(f"traits.{trait.key}", trait.name, sheet.traits[trait.key], "Traits", trait, sort)
    for name in alphabetical(sheet.skills):
        offer(f"skills.{name}", name, sheet.skill_rank(name), "Skills")
    for name in alphabetical(
        {*(skill.name for skill in rules.skills), *character.skills} - set(sheet.skills)
    ):
        offer(f"skills.{name}", name, 0, "A new skill")
    return offered


def what_it_adds(rules: Ruleset, sheet: Sheet, purchase: Purchase) -> list[str]:
    """A Ring that it raises, its Insight, a title, and the Rank that it would reach."""
    if not rules.advancement:
        return []
    column, _, name = purchase.key.partition(".")
    if column == "traits":
        after = replace(sheet, traits={**sheet.traits, name: purchase.rank})
        risen = [r for r in rules.rings if not r.stands_alone and after.ring(r) > sheet.ring(r)]
        adds = [f"{ring.name} {after.ring(ring)}" for ring in risen]
    else:
        skill = replace(sheet.skills[name], rank=purchase.rank)
        after = replace(sheet, skills={**sheet.skills, name: skill})
        title = rules.skill_note(skill)
        adds = [title] if title != rules.skill_note(sheet.skills[name]) else []
    was, now = map(rules.advancement.progress, (sheet, after))
    adds.append(
        f"{now.name} +{now.points - was.points}"
        if now.points > was.points
        else f"No {now.name} yet"
    )
    if now.rank > was.rank:
        adds.append(f"reaches Rank {now.rank}")
    return adds
