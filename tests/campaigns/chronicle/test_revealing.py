def test_a_secret_award_is_revealed_to_one_player_and_hidden_again_with_its_echoes(table):
    sota, yui = table.samurai(), table.other
    table.gm.at("award").adds(
        "Pips", characters=[sota], amount=1, reason="a secret vow", seen_by="gm"
    ).presses("Apply")
    award = table.last

    def knows(seat):
        return "secret vow" in (
            seat.at("timeline").text + seat.at("pip-ledger", sota.pk, "honor").html
        )

    assert (knows(table.player), knows(yui)) == (False, False)
    table.gm.at("entry", award.number).follows("Reveal").presses(
        "Save", seen_by="chosen", readers=[yui.member]
    )
    assert (knows(table.player), knows(yui)) == (False, True)
    table.gm.undoes(award).at("entry-audience", award.number).presses("Save", seen_by="gm")
    assert not knows(yui)
