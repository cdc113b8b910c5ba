import pytest

from tests.support.table import left


@pytest.mark.parametrize(
    ("label", "value", "told"),
    [
        ("Agility", 3, "Sōta's Agility rose from 2 to 3."),
        ("Kenjutsu", 1, "Sōta's Kenjutsu fell from 2 to 1."),
        ("Insight Rank", 2, "Sōta's Insight Rank rose from 1 to 2."),
        ("Wounds", 2, "Sōta's Wounds rose from 0 to 2."),
        ("Koku", "10,50", "Sōta's Koku rose from 0 to 10.5."),
        ("Clan", "Crane", "Sōta's clan is now Crane."),
        ("Name", "Kazuo", "Sōta is now called Kazuo."),
        ("Gear", "A fan", "Sōta's gear changed."),
    ],
)
def test_every_change_is_told_in_the_chronicle(table, label, value, told):
    table.player.edits(table.samurai(skills={"Kenjutsu": 2}), label, value)
    assert table.last.text == told


def test_the_ring_follows_its_lower_trait(table):
    sota = table.samurai(intelligence=4)
    assert "2 Fire" in table.player.at("sheet", sota.pk).part("#rings")
    assert "3 Fire" in table.player.edits(sota, "Agility", 3).part("#rings")


@pytest.mark.parametrize(
    ("label", "value", "cause"),
    [
        ("Agility", "6", "stops at 5"),
        ("Agility", "x", "whole number"),
        ("Name", "n" * 121, "at most 120"),
        ("Koku", "-1", "cannot be below 0"),
        ("Notes", "n" * 100_001, "at most 100000"),
    ],
    ids=range(5),
)
def test_a_refused_edit_names_its_cause_keeps_the_text_and_writes_nothing(
    table, label, value, cause
):
    sota = table.samurai()
    last = table.last
    assert cause in table.player.edits(sota, label, value).text
    assert (table.player.value("value"), table.last) == (value, last)


def test_a_player_cannot_edit_pips(table):
    sota = table.samurai()
    assert (
        table.player.sends(
            table.campaign.url("sheet-edit", sota.pk), {"field": "pips.honor", "value": 50}
        ).status
        == 404
    )


def test_two_editors_of_different_fields_are_both_kept(table):
    sota = table.samurai()
    table.player.at("sheet", sota.pk)
    table.gm.edits(sota, "Stamina", 3)
    table.player.presses("Save Notes", value="Mine")
    sota.reload()
    assert (sota.traits["stamina"], sota.notes) == (3, "Mine")


def test_the_second_editor_of_the_notes_is_shown_both_texts_and_loses_neither(table):
    sota = table.samurai()
    table.player.at("sheet", sota.pk)
    table.gm.edits(sota, "Notes", "The GM's words")
    table.player.presses("Save Notes", value="The player's words")
    assert (table.player.part(".theirs"), table.player.value("value")) == (
        "The GM's words",
        "The player's words",
    )
    versions = table.player.presses("Save").at("sheet-versions", sota.pk).text
    assert "The GM's words" in versions
    assert "The player's words" in versions


def test_notes_are_markdown_without_markup_and_private(table):
    sota = table.samurai()
    table.player.edits(sota, "Notes", "**bold** <script>x</script> [a](javascript:x)")
    notes = table.player.page.select_one("#about-notes .prose")
    assert [tag.name for tag in notes.find_all()] == ["p", "strong"]
    assert "bold" not in table.other.at("sheet", sota.pk).html


def test_a_tables_own_skill_rolls_like_any_other(table):
    sota = table.samurai()
    assert (
        "choose the Trait"
        in table.player.at("skill-new", sota.pk).presses("Add", name="Gossip & Go", rank=3).text
    )
    table.player.presses("Add", trait="awareness", social=True).follows("Gossip & Go")
    assert "Pool 5k2" in table.player.text
    assert "Glory Point" in table.player.text


def test_a_listed_skill_is_found_in_any_case(table):
    sota = table.samurai()
    table.player.at("skill-new", sota.pk).presses("Add", name="kenjutsu", rank=2)
    assert table.last.text == "Sōta learned Kenjutsu at Rank 2."


def test_undoing_wounds_takes_back_only_that_change(table):
    sota = table.samurai(wounds=2)
    first = table.last
    table.player.edits(sota, "Wounds", 3)
    table.gm.undoes(first)
    sota.reload()
    assert sota.tracks["wounds"] == 1


def test_undoing_a_rank_that_changed_again_says_so(table):
    sota = table.samurai()
    table.player.edits(sota, "Agility", 3)
    first = table.last
    table.player.edits(sota, "Agility", 4)
    assert "changed again" in table.gm.undoes(first).text


def test_the_gm_grants_void_back_up_to_the_ring(table):
    sota = table.samurai()
    table.player.at("points", sota.pk).presses("Spend", key="void")
    assert left(sota, "void") == 1
    table.gm.at("points", sota.pk).presses("Record", key="void")
    assert "already full" in table.gm.at("points", sota.pk).presses("Record", key="void").text
    assert left(sota, "void") == 2


def test_adding_a_skill_that_he_has_does_not_reset_it(table):
    sota = table.samurai(skills={"Kenjutsu": 3})
    assert (
        "already has Kenjutsu 3"
        in table.player.at("skill-new", sota.pk).presses("Add", name="kenjutsu").text
    )


def test_a_count_below_nothing_is_refused_in_plain_words(table):
    assert "This cannot be below 0." in table.player.edits(table.samurai(), "Wounds", -5).text
