def test_the_gm_sees_what_a_player_sees_and_can_change_nothing(table):
    sota, _ = table.samurai(), table.npc("Kurai", audience="")
    table.gm.at("people").presses("View as Ken")
    assert "Kurai" not in table.gm.at("npcs").text
    assert table.gm.at("tray").status == 403
    last = table.last
    assert "while you are viewing as Ken" in table.gm.rolls(sota, "Kenjutsu").text
    assert table.last == last
    assert "Kurai" in table.gm.presses("Back to being the GM").at("npcs").text
