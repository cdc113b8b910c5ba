from campaigns.audiences import GM_ONLY
from characters.sheet.editing import edit_field
from tests.support.war import War


def test_a_character_made_an_npc_keeps_his_past_and_hides_his_numbers(table):
    sota = table.samurai(honor="3.1")
    table.gm.awards(sota, "a kept oath", honor=2)
    table.gm.at("sheet", sota.pk).follows("Make an NPC").presses("Make an NPC")
    table.gm.at("award", query=f"add=pips&character={sota.pk}")
    table.gm.fills_line(-1, scale="honor", amount=4, reason="a new plot").presses("Apply")
    history = table.player.at("timeline").text
    assert "a kept oath: 3.1 to 3.3" in history and "is now an NPC" in history
    assert "3.7" in table.gm.at("sheet", sota.pk).text
    assert "3.7" not in history + table.player.at("sheet", sota.pk).text
    assert "Sōta" in table.player.at("npcs").text
    assert "Sōta" not in table.player.at("roster").text
    assert table.player.at("roll", sota.pk).status == 403


def test_a_hidden_npc_joins_the_party_without_the_gms_old_secrets(table):
    akito = table.npc(audience=GM_ONLY, secret_tags=["Kageyuri"])
    for notes in ("He serves the Kageyuri.", "He has left the Kageyuri."):
        edit_field(akito, "notes", value=notes, by=table.gm.member)
    table.gm.at("sheet", akito.pk).follows("Bring into the party")
    table.gm.presses("Bring into the party", owner=table.player.member)
    sheet = table.player.at("my-sheet").text
    assert "Awareness" in sheet
    assert "has left the Kageyuri" in table.gm.follows("From before joining").text
    assert "Doji Akito joined the party, played by Ken." in table.other.at("timeline").text
    assert "Kageyuri" in table.gm.at("sheet-versions", akito.pk).text
    older = table.player.at("sheet-versions", akito.pk)
    assert "Kageyuri" not in sheet + older.text + table.player.at("timeline").text


def test_a_stale_form_is_refused(table):
    sota = table.samurai()
    table.gm.at("party-join", sota.pk).presses("Bring into the party")
    assert "Sōta is already one of the party." in table.gm.text


def test_in_a_war_nobody_is_recast(db):
    war = War()
    war.gm.at("party-leave", war.samurai().pk).presses("Make an NPC")
    assert "whoever leads his clan" in war.gm.text
