from characters.models import Character
from characters.sheet.editing import edit_field


def names(seat, query=""):
    return [link.text for link in seat.at("npcs", query=query).page.select("#cast .name")]


def test_an_npc_grows_from_a_name_and_players_never_see_its_numbers(table):
    table.gm.at("npc-new").presses("Add the NPC", name="Akito", face="Tall.")
    table.gm.follows("stat block").presses(
        "Save the stat", {"ranks-air": 4, "skills-courtier": 3, "pips-honor": "4.4"}
    )
    assert "Courtier 7k4" in table.gm.text
    table.gm.follows("Courtier").presses("Roll", dice="9 9 9 9 1 1 1")
    assert "Why 7k4" in table.gm.text
    akito = Character.objects.get()
    assert "Awareness" in table.gm.at("sheet", akito.pk).presses("Grow into").part("#rings")
    seen = (
        table.player.at("sheet", akito.pk).text
        + table.player.at("timeline").text
        + table.player.at("entry", table.entries.get(kind="roll").number).text
    )
    assert "Tall." in seen
    assert "Akito · Courtier/Awareness real dice 36" in seen
    assert not any(number in seen for number in ("7k4", "4.4", "Rank 3"))


def test_the_court_groups_and_filters_by_faction_and_tag(table):
    (
        table.npc("Ōta", "Lion", tags=["envoy"], secret_tags=["spy"]),
        table.npc("Aya", "Unicorn", tags=["envoy"]),
        table.npc("Ren", "Crab"),
    )
    assert names(table.player) == ["Ren", "Ōta", "Aya"]
    assert names(table.player, "group=name") == ["Aya", "Ōta", "Ren"]
    assert names(table.player, "group=faction&tag=envoy") == ["Ōta", "Aya"]
    assert names(table.player, f"faction={table.faction('Crab').pk}") == ["Ren"]
    assert (names(table.player, "tag=spy"), names(table.gm, "tag=spy")) == ([], ["Ōta"])


def test_an_npc_is_revealed_to_chosen_players_under_a_new_name_and_hidden_again(table):
    yui, spy = table.other, table.npc("The traitor", audience="")
    assert "0 of" not in table.player.at("npcs").text
    table.gm.at("npc-edit", spy.pk).presses(
        "Save", name="A gardener", seen_by="chosen", readers=[yui.member]
    )
    assert (names(table.player), names(yui)) == ([], ["A gardener"])
    assert "traitor" not in yui.at("timeline").text
    table.gm.at("npc-edit", spy.pk).presses("Save", seen_by="gm")
    assert "gardener" not in yui.at("timeline").html


def test_an_npc_with_no_faction_is_listed_under_the_clan_on_his_sheet(table):
    edit_field(table.npc("Ōta"), "details.clan", value="Lion", by=table.gm.member)
    assert names(table.player, f"faction={table.faction('Lion').pk}") == ["Ōta"]
