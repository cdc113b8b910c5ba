def grants(table, character, kind, reason):
    table.gm.at("favor-grant")
    table.gm.presses(
        "Grant", character=character, kind=kind, faction=table.faction("Crane"), reason=reason
    )


def test_a_favor_is_on_the_sheet_until_it_is_called_in_once(table):
    sota = table.samurai()
    grants(table, sota, "favor", "quieting a rumor")
    assert table.last.text == "Sōta gained a Favor from the Crane Clan for quieting a rumor."
    ending = table.player.at("sheet", sota.pk).follows("Call in").url
    assert "Crane" not in table.player.presses("Call in").part("#favors")
    assert "Spent" in table.player.follows("The whole ledger").text
    assert "already spent" in table.player.opens(ending).presses("Call in").text


def test_what_blackmail_is_stays_with_its_holder_and_the_gm(table):
    sota = table.samurai()
    grants(table, sota, "blackmail", "a forged lineage")
    for page in (table.url, sota.get_absolute_url(), table.campaign.url("favors")):
        assert "forged lineage" in table.player.reads(page)
        assert "Blackmail" in table.other.reads(page)
        assert "forged lineage" not in table.other.html
