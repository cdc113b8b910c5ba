"""Every demo character goes out and comes back as he left, as far as the format can say."""

import json
import re

import pytest

from accounts.models import User
from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.founding import found_campaign
from campaigns.membership import invite, join
from campaigns.models import Campaign, Member
from daicho.verifying import mismatches
from rules.registry import ruleset_ids
from tests.support.demos import load_demo
from tests.support.importing import exported, uploads
from tests.support.table import Seat


def empty_copy_of(gm):
    """The same people under the same rules, with no characters and none of the table's factions."""
    source = gm.campaign
    other = found_campaign(name="Elsewhere", ruleset=source.ruleset, user=gm.user)
    Campaign.objects.filter(pk=other.campaign_id).update(
        house_rules=source.house_rules, additions=source.additions
    )
    for member in source.members.present().exclude(pk=gm.pk):
        join(invite(role=member.role, days=7, by=other), member.user)
    return Seat(Member.objects.get(pk=other.pk))


def as_stored(character):
    """From the rows themselves, so that whatever an export forgets is missed."""
    rules, faction = character.rules, character.faction
    notes = character.journal.filter(audience=GM_ONLY, is_removed=False).order_by("pk")
    spent = {key: count for key, count in character.spent.items() if count}
    # An ability's key is made anew, and its uses and what it puts in force are kept under it.
    keyed = json.dumps([character.abilities, character.lasting, spent, character.conditions])
    for place, each in enumerate(character.abilities):
        keyed = re.sub(each["key"].replace("-", "[-_]"), f"ability {place}", keyed)
    abilities, lasting, spent, conditions = json.loads(keyed)
    columns = "name is_npc state depth traits pips tracks xp koku tags secret_tags"
    return {column: getattr(character, column) for column in columns.split()} | {
        "player": character.owner and character.owner.user_id,
        "is_known": character.audience == EVERYONE,
        "hides_honor": character.keeps_inward_scales,
        "faction": faction and (faction.name, faction.audience == EVERYONE),
        "details": {
            each.key: character.details.get(each.key) or "".join(each.choices[:1])
            for each in rules.details
        },
        "skills": character.sheet.skills,
        # The other campaign has a library of its own.
        "abilities": [each | {"library": ""} for each in abilities],
        "lasting": {each["key"]: each for each in lasting},
        "attacks": [each | {"key": ""} for each in character.attacks],
        "spent": spent,
        "conditions": conditions,
        "prose": [character.face, character.gear, character.notes],
        "gm_notes": "\n\n".join(note.text for note in notes if note.text),
        "has_portrait": bool(character.portrait_tag),
        "derived": rules.derived(character.sheet),
    }


def in_foundry(stored):
    """Its notes are HTML, and an npc's combat figures are typed in place of their causes."""
    words = [" ".join(text.split()) for text in (*stored["prose"], stored["gm_notes"])]
    abilities = [each | {"text": each["text"].split()} for each in stored["abilities"]]
    if stored["is_npc"]:
        # Those causes are made again from the figures, in the order in which Foundry has them.
        abilities = sorted((each | {"key": ""} for each in abilities), key=lambda a: a["name"])
    return stored | {"prose": words, "gm_notes": "", "abilities": abilities}


def files_of(gm, form):
    if form in ("csv", "xlsx"):
        return [exported(gm, form)]
    # The party comes first, since an NPC's attitudes name them.
    everyone = gm.member.campaign.characters.order_by("is_npc", "name")
    return [gm.at("character-file", c.pk, query=f"as={form}").response.content for c in everyone]


@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_every_demo_character_comes_back_as_he_left(db, ruleset):
    username = load_demo(ruleset)["gm"]["username"]
    gm = Seat(Member.objects.get(user=User.objects.get(username=username)))
    everyone = list(gm.member.campaign.characters.order_by("name", "pk"))
    assert any(each.secrecy for each in everyone)
    for form in ("csv", "xlsx", "character", *(["foundry"] if ruleset == "fourth" else [])):
        there = empty_copy_of(gm.member)
        for file in files_of(gm, form):
            assert "An update would change this" not in uploads(gm, file).text, form
            assert "Not everything fits" not in uploads(there, file).text or form == "foundry"
            assert there.presses("Bring").status == 200
        arrived = there.member.campaign.characters.order_by("name", "pk")
        for left, came in zip(map(as_stored, everyone), map(as_stored, arrived), strict=True):
            if form != "character":
                left["has_portrait"] = False
            view = in_foundry if form == "foundry" else dict
            assert view(came) == view(left), form
    assert list(mismatches()) == []
