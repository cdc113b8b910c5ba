from characters.models import Character
from tests.support.table import left, shown


def test_a_name_is_enough_for_a_playable_samurai(table):
    table.player.opens(table.url).follows("Make a samurai").presses("Enter", name="Sōta")
    sota = Character.objects.get()
    assert (sota.owner, shown(sota, "honor"), shown(sota, "glory"), left(sota, "void")) == (
        table.player.member,
        "2.0",
        "1.0",
        2,
    )


def test_a_refused_samurai_keeps_what_was_typed(table):
    table.player.at("character-new").presses(
        "Enter", {"name": "Sōta", "pips-honor": "2.55", "skill-kenjutsu": 3}
    )
    assert "Honor moves in tenths of a Rank" in table.player.text
    assert (table.player.value("name"), table.player.value("skill-kenjutsu")) == ("Sōta", "3")
    assert not Character.objects.exists()


def test_traits_and_skills_stop_at_five_unless_the_gm_says_otherwise(table):
    for field in ("trait-agility", "skill-kenjutsu"):
        assert (
            "stops at 5"
            in table.player.at("character-new").presses("Enter", {"name": "A", field: 6}).text
        )
    table.gm.at("character-new").presses("Enter", {"name": "A", "trait-agility": 6})
    assert Character.objects.get().traits["agility"] == 6


def test_a_player_retires_a_character_but_only_the_gm_records_a_death(table):
    sota = table.samurai(skills={"Kenjutsu": 1})
    assert (
        "Only the GM"
        in table.player.at("character-state", sota.pk).presses("Record", state="dead").text
    )
    table.player.presses("Record", state="retired", how="he shaved his head")
    assert "Sōta is retired" in table.player.rolls(sota, "Kenjutsu").text
    table.gm.at("character-state", sota.pk).presses("Record", state="dead")
    assert "Remembered S Sōta Dead" in table.other.at("roster").text
    table.gm.undoes(table.entries.filter(kind="fate").last())
    assert Character.objects.get().state == "retired"


def test_a_character_changes_hands_with_his_private_notes(table):
    sota, yui = table.samurai(), table.other
    table.player.edits(sota, "Notes", "I owe the innkeeper")
    table.gm.at("character-owner", sota.pk).presses("Save", owner=yui.member)
    assert "innkeeper" in yui.at("sheet-versions", sota.pk).text
    assert "innkeeper" not in table.player.at("sheet", sota.pk).text
    assert table.player.at("roll", sota.pk).status == 403
