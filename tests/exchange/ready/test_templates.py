import pytest

from exchange.ready.templates import add_from_template, templates_of
from exchange.sheets import sheet_of
from play.rolling.models import Roll
from play.scenes.running import open_scene
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from tests.support.table import Table

TABLE_RULES = ("earth", "third", "fourth", "dimensions")
# What each is for, if not for fighting.
CALLINGS = {
    **{"courtier": "Courtier", "magistrate": "Investigation", "shugenja": "Spellcraft"},
    **{"diplomat": "Persuasion", "investigator": "Interrogation", "priest": "Persuasion"},
    **{"scholar": "Research", "sharpshooter": "Shooting"},
}


@pytest.mark.parametrize("rules", [*map(ruleset, TABLE_RULES)], ids=TABLE_RULES)
def test_each_is_wholly_understood_and_skilled_in_his_calling(rules):
    templates = templates_of(rules)
    assert len(templates) >= 12
    for key, template in templates.items():
        assert (template.warnings, template.gm_notes, template.notes) == ([], "", ""), key
        sheet, weapon = sheet_of(template, rules), template.details.get("weapon", "")
        name = CALLINGS.get(key) or rules.sheets.fighting_skill(weapon)
        if key == "merchant":
            name = "Commerce" if "Commerce" in sheet.skills else "Persuasion"
        skill = sheet.skills[name or rules.sheets.weapon_of(sheet).skill]
        assert rules.plan(sheet, Attempt(skill.trait, skill.name)).pool.rolled >= 4, key
        spells = [each for each in sheet.abilities if each.kind == "Spell"]
        assert bool(spells) == (key == "shugenja") and all(map(rules.casting, spells)), key


@pytest.mark.slow
@pytest.mark.parametrize("rules", TABLE_RULES[:3])
def test_all_of_them_can_take_the_field(db, rules):
    table = Table(rules)
    gm, keys = table.gm.member, templates_of(table.campaign.rules)
    npcs = [add_from_template(key, is_secret=False, by=gm)[0] for key in keys]
    fight = open_scene("skirmish", roles={"party": npcs[:7], "foes": npcs[7:]}, by=gm)
    page = table.gm.reads(fight.get_absolute_url())
    assert all(each.name in page for each in npcs)
    for npc in npcs:
        best = max(npc.skills, key=lambda name: npc.skills[name]["rank"])
        table.gm.rolls(npc, best)
        assert Roll.objects.latest("pk").result.plan.pool.rolled >= 4


def test_a_template_is_added_hidden_in_two_taps_and_undone(db):
    table = Table("fourth")
    gm = table.gm.at("npcs").follows("Ready NPCs")
    # Agility 2 and Kenjutsu 2, a parangu's 2k2 with Strength 2, and Reflexes 2.
    assert "Kenjutsu 4k2" in gm.text and "Damage 4k2, Armor TN 15" in gm.text
    assert "Bandit is ready" in gm.presses("Add Bandit").text
    assert "Bandit" not in table.player.at("npcs").text
    assert "Bandit 2 is ready" in gm.at("npc-templates").presses("Add Bandit").text
    gm.follows("Undo").presses("Undo it")
    gm.at("npc-templates").presses("Add Rōnin", name="Jiro", is_secret=False)
    assert [each.name for each in table.campaign.characters.all()] == ["Bandit", "Jiro"]
    assert "Jiro" in table.player.at("npcs").text
    assert table.player.at("npc-templates").status == 403
    assert "no such template" in gm.sends(table.campaign.url("npc-templates"), {"key": "x"}).text
