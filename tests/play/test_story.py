from tests.support.factories import PASSWORD
from tests.support.visitor import Visitor


def test_a_table_plays_its_first_evening_without_javascript(db):
    gm = Visitor().opens("/").presses("Create", name="Mika", username="mika", password=PASSWORD)
    table = gm.presses("Begin", name="Winter Court").url
    link = (
        gm.follows("Get the link").presses("Make an invite").page.select_one("[readonly]")["value"]
    )

    ken, yui = Visitor(), Visitor()
    for player, name, samurai in ((ken, "Ken", "Sōta"), (yui, "Yui", "Ren")):
        player.opens(link).presses("Join", name=name, username=name, password=PASSWORD)
        sheet = {"name": samurai, "trait-agility": 3, "skill-kenjutsu": 3, "pips-honor": "3.8"}
        player.follows("Make a samurai").presses("Enter the story", sheet)

    gm.opens(table).presses("Start a session")
    assert "82%" in ken.follows("Kenjutsu").presses("Update the odds", tn=20).text
    total = ken.presses("Roll", boosts=["void"]).part(".total")
    yui.opens(table)
    assert yui.part("#feed .total") == total

    gm.follows("End the session")
    gm.adds("Pips", characters=[gm.option_in_line("Sōta")], amount=3, reason="a kept promise")
    gm.adds("Favor", characters=[gm.option_in_line("Ren")], reason="quieting a rumor")
    gm.fills_line(-1, faction=gm.page.find("option", string="Crane Clan")["value"])
    gm.presses("Apply and end the session", title="The Ferry", recap="They crossed the river.")

    story = yui.follows("History").follows("The Ferry").text
    assert "They crossed the river." in story
    assert "Sōta gained 3 pips of Honor for a kept promise: 3.8 to 4.1." in story
    assert "Ren gained a Favor from the Crane Clan for quieting a rumor." in story
    assert "Sōta · Kenjutsu/Agility" in story
