from characters.notes.models import Note


def writes(seat, text, title="Clues", **fields):
    return seat.at("note-new").presses("Save", title=title, text=text, **fields)


def links(seat):
    return [link.text for link in seat.page.select(".prose a")]


def test_mentions_link_and_come_back_as_backlinks_even_after_a_rename(table):
    sota = table.samurai("Kakita Sōta")
    writes(table.player, "@sota's debt to the @Crane Clan. Write to a@Sōta.example, not `@Sōta`.")
    assert links(table.player) == ["sota", "Crane Clan"]
    assert table.player.follows("Crane Clan").part("#backlinks") == "Mentioned in Clues"
    writes(table.player, "About @Kakita Sōta.", "Poems").edits(sota, "Name", "Kazuo")
    assert "Poems" in table.player.part("#backlinks")


def test_a_mention_of_a_secret_is_plain_text_and_a_secret_note_leaves_no_backlink(table):
    table.npc("Kurai", audience="")
    page = writes(table.player, "Is there a @Kurai?").url
    assert (links(table.player), links(table.gm.opens(page))) == ([], ["Kurai"])
    writes(table.gm, "They guessed: @Clues", "Alarm", seen_by="gm")
    assert "Alarm" in table.gm.reads(page)
    assert "Alarm" not in table.player.reads(page)


def test_a_revealed_note_does_not_reveal_its_earlier_versions(table):
    page = writes(table.gm, "The lord did it.", "The lord's guilt", seen_by="gm").url
    assert table.player.opens(page).status == 404
    table.gm.follows("Edit").presses(
        "Save", title="A mystery", text="Someone did it.", seen_by="everyone"
    )
    assert "Someone did it." in table.player.reads(page)
    assert table.player.at("note-versions", Note.objects.get().pk).status == 403
    assert "guilt" not in table.player.at("timeline").text


def test_a_journal_is_on_its_characters_sheet_and_its_sessions_page(table):
    sota, session = table.samurai(), table.start()
    table.player.at("sheet", sota.pk).follows("Write a note").presses(
        "Save", title="Day one", game_session=session
    )
    assert "Day one" in table.other.at("sheet", sota.pk).part("#journal")
    assert "Day one" in table.other.at("session", session.pk).part("#journal")
    table.player.presses("Put it away")
    assert "Day one" not in table.other.at("notes").text


def test_the_gm_can_take_a_note_from_its_author(table):
    page = writes(table.player, "A suspicion.", seen_by="gm").url
    table.gm.opens(page).follows("Edit").presses("Save", seen_by="gm")
    assert table.player.opens(page).status == 404
    assert "“Clues”" in table.gm.at("timeline").text
    assert "“Clues”" not in table.player.at("timeline").text
