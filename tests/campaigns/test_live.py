def asks(seat, after):
    return seat.at("news", query=f"after={after}")


def test_a_poll_gets_204_until_there_is_news(table):
    sota = table.samurai()
    last = table.last.number
    assert asks(table.player, last).status == 204
    table.gm.awards(sota, honor=1)
    assert "Sōta gained 1 pip" in asks(table.player, last).text
    assert table.player.page.input["value"] == str(table.last.number)


def test_a_secret_is_no_news_to_a_player(table):
    last = table.last.number
    table.gm.at("roll-typed").presses("Roll", expression="3k2", seen_by="gm")
    assert (asks(table.player, last).status, asks(table.gm, last).status) == (204, 200)
