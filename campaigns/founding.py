"""Founding a campaign, changing its settings, and deleting it."""

import secrets
from collections.abc import Mapping

from django.db import transaction
from django.utils.text import slugify

from accounts.models import User
from campaigns.chronicle.kinds import TABLE
from campaigns.chronicle.writing import writing
from campaigns.factions.models import Faction
from campaigns.models import Campaign, Member, Role
from rules.house import HouseRule
from rules.questions import Answer
from rules.refusal import Refusal
from rules.registry import ruleset as find_ruleset
from rules.ruleset import Ruleset
from rules.words import listed, sentence


@transaction.atomic
def found_campaign(*, name: str, ruleset: str, user: User) -> Member:
    rules = find_ruleset(ruleset)
    # The random part keeps a stranger from learning which names are taken.
    slug = f"{slugify(name)[:60].strip('-_') or 'campaign'}-{secrets.token_hex(3)}"
    campaign = Campaign.objects.create(name=name, slug=slug, ruleset=rules.id)
    gm = Member.objects.create(campaign=campaign, user=user, role=Role.GM, seat=1)
    Faction.objects.bulk_create(
        Faction(campaign=campaign, name=name) for name in rules.sheets.factions
    )
    with writing(gm) as writer:
        writer.add(TABLE, f"{gm} opened the chronicle of {name}.")
    return gm


def change_campaign(*, name: str, by: Member, ruleset: str = "", may_erase: bool = False) -> None:
    with writing(by, as_gm=True) as writer:
        campaign = writer.campaign
        if ruleset and ruleset != campaign.ruleset:
            if campaign.characters.exists():
                raise Refusal("The ruleset is fixed once there is a character.", field="ruleset")
            if (own := own_rules_in_words(campaign)) and not may_erase:
                why = f"Nothing is saved yet. Another ruleset erases {listed(own)}. Tick to go on."
                raise Refusal(why, field="may_erase")
            campaign.ruleset, campaign.house_rules, campaign.additions = ruleset, {}, {}
            writer.add(TABLE, f"{by} changed the ruleset to {find_ruleset(ruleset).name}.")
        if name != campaign.name:
            writer.add(TABLE, sentence(f"{by} renamed the campaign from {campaign} to {name}"))
            campaign.name = name
        campaign.save(update_fields=["name", "ruleset", "house_rules", "additions"])


def own_rules_in_words(campaign: Campaign) -> list[str]:
    """What the table has changed in its ruleset, or added to it."""
    rules = campaign.rules
    changed = [
        f"the house rule “{rule.label}”"
        for rule in rules.house_rules
        if rules.house[rule.key] != rule.default
    ]
    added = [
        f"the {kind} {each['name']}"
        for kind, own in rules.additions.items()
        for each in own
        if not each.get("is_removed")
    ]
    return added + changed


def set_house_rules(chosen: Mapping[str, Answer], *, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        campaign, rules = writer.campaign, writer.campaign.rules
        for rule in rules.house_rules:
            value = chosen.get(rule.key, rules.house[rule.key])
            if value != rules.house[rule.key]:
                campaign.house_rules[rule.key] = value
                shown = house_value_in_words(rules, rule, value)
                writer.add(TABLE, sentence(f"{by} changed a house rule. {rule.label}: {shown}"))
        campaign.save(update_fields=["house_rules"])


def house_value_in_words(rules: Ruleset, rule: HouseRule, value: Answer) -> str:
    if rule.choices:
        return dict(rule.choices)[value]
    if isinstance(value, bool):
        return "Yes" if value else "No"
    return rules.scales[rule.scale].show(int(value)) if rule.scale else str(value) or "None"


def delete_campaign(*, typed_name: str, by: Member) -> None:
    with writing(by, as_gm=True) as writer:
        if typed_name != writer.campaign.name:
            raise Refusal("That is not this campaign's name.", field="typed_name")
        Campaign.objects.filter(pk=by.campaign_id).delete()
