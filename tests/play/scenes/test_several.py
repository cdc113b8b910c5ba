import pytest

from characters.sheet.editing import edit_field
from play.scenes.models import Scene
from tests.support.scenes import starts
from tests.support.table import Table


def fighters():
    scene = Scene.objects.get()
    parts = scene.parts.filter(who__in=scene.state.fighters, character__is_npc=True)
    return sorted(each.character.name for each in parts)


@pytest.mark.parametrize("rules", ["earth", "third", "fourth"])
def test_one_npc_fights_several_times_over(db, rules):
    table = Table(rules)
    table.samurai()
    bandit, gm = table.npc("Bandit"), table.gm
    url = starts(table, "skirmish", **{"foes-several": bandit, "foes-times": 3})
    assert fighters() == ["Bandit", "Bandit 2", "Bandit 3"]
    edit_field(bandit, "tracks.wounds", value=2, by=gm.member, is_copied=True)
    gm.opens(url).follows("Bring someone in").presses("Confirm", who=bandit, times=2)
    assert fighters()[3:] == ["Bandit 4", "Bandit 5"]
    npcs = table.campaign.characters.filter(is_npc=True)
    assert [each.tracks["wounds"] for each in npcs] == [2, 0, 0, 0, 0]
    assert "Bandit 5" in table.player.reads(url)
    gm.opens(url).presses("Undo")
    assert len(fighters()) == 3


def test_copies_for_a_prepared_fight_are_hidden(table):
    table.samurai()
    several = {"foes-several": table.npc("Bandit"), "foes-times": 2}
    starts(table, "skirmish", "Prepare it for later", **several)
    assert fighters() == ["Bandit", "Bandit 2"]
    assert "Bandit 2" not in table.player.at("npcs").text + table.player.at("timeline").text


def test_one_of_the_party_is_not_copied_and_nothing_is_written(table):
    sota = table.samurai()
    url, before = starts(table, "skirmish", foes=[table.npc()]), table.entries.count()
    table.gm.opens(url).follows("Bring someone in").presses("Confirm", who=sota, times=2)
    assert "Only an NPC can be copied" in table.gm.text
    assert table.entries.count() == before
