from characters.creation import create_character
from play.scenes.running import open_scene


def next_step(gm, table):
    return gm.opens(table.url).part("[aria-current=step] h3")


def test_a_new_gm_is_led_from_an_empty_table_to_her_first_evening(table):
    gm = table.gm
    assert next_step(gm, table) == "Gather the party"
    sota = create_character(name="Sōta", by=gm.member)
    assert "ask the GM to give you the sheet" in table.player.reads(table.url)
    assert "Before your first evening" not in table.player.text
    assert next_step(gm, table) == "Give each a character"
    gm.follows("Who plays whom")
    ren = table.samurai("Ren", table.other)
    gm.presses("Save", {f"player-{sota.pk}": table.player.member})
    assert (
        f"Ken Player signs in as {table.player.member.user.username} Sōta" in gm.at("people").text
    )
    assert f"Yui Player signs in as {table.other.member.user.username} Ren" in gm.text
    assert next_step(gm, table) == "Prepare the evening"
    gm.follows("Plan it").presses("Plan it", title="Dusk")
    planned = gm.url
    gm.follows("Add an NPC").presses("Add the NPC", name="The traitor")
    gm.opens(planned).follows("Write a note").presses("Save", title="The traitor flees")
    assert "traitor" not in table.player.at("timeline").text + table.player.reads(planned)
    gm.at("npcs").follows("The traitor").presses("Reveal to everyone")
    assert "The traitor" in table.player.at("npcs").text
    roles = {"party": [sota], "foes": [ren]}
    open_scene("skirmish", title="Ambush", roles=roles, prepared=True, by=gm.member)
    assert "Prepared. Skirmish: Ambush" in gm.reads(table.url)
    assert "Before your first evening" not in gm.text
    assert "Ambush" not in table.player.reads(table.url)
    gm.presses("Start Session 1").follows("Look").presses("Start the scene").opens(table.url)
    assert "waiting for the next session: Skirmish: Ambush" in gm.follows("End the session").text
