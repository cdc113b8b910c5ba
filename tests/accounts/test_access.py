def test_an_address_that_only_takes_a_form_says_so_and_leads_back(table):
    gm = table.gm.at("session-start-new")
    assert (gm.status, gm.response["Allow"]) == (405, "POST")
    assert "has no page of its own" in gm.text
    assert gm.follows("Back to the campaign").url == table.url
