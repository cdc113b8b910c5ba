def test_the_feed_keeps_the_play_and_leaves_bookkeeping_to_the_timeline(table):
    sota = table.samurai(skills={"Kenjutsu": 1}, wounds=2)
    table.player.rolls(sota, "Kenjutsu")
    table.gm.edits(sota, "Agility", 3)
    table.npc("Doji Akito")
    feed = table.gm.at("table").part("#feed")
    assert "Kenjutsu/Agility" in feed
    assert "Wounds rose from 0 to 2" in feed
    for books in ("Agility rose from 2 to 3", "Doji Akito entered the story"):
        assert books not in feed
        assert books in table.gm.at("timeline").text
