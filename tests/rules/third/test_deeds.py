import pytest

from rules.deeds import Case
from rules.refusal import Refusal
from rules.registry import ruleset
from tests.support.rules.third import RULES, awarded, sheet


def test_sixteen_reasons_gain_glory_and_five_lose_it():
    keys = [key for key, deed in RULES.deeds.items() if deed.group == "Glory"]
    # Daicho adds these to those of the text.
    keys.remove("glory-skirmishes")
    keys.remove("glory-petition")
    assert [awarded(sheet(glory=0), key, 3).pips["glory"] for key in keys] == [3] * 16 + [-3] * 5


def test_infamy_takes_glorys_place_until_a_redemption():
    outlaw = awarded(awarded(sheet(glory=30), "infamy-fall"), "glory-duels", 4)
    assert (outlaw.pips["glory"], outlaw.pips["infamy"]) == (0, 34)
    assert awarded(outlaw, "glory-defeat", 50).pips["infamy"] == 1
    redeemed = awarded(outlaw, "infamy-redemption")
    assert (redeemed.pips["glory"], redeemed.pips["infamy"]) == (34, 0)


def test_status_moves_only_by_a_superior_with_authority():
    sota = sheet(status=20, honor=30)
    assert awarded(sota, "status-taisa", other=sheet(status=70)).pips["status"] == 50
    assert awarded(sota, "status-revoked", 5).pips["status"] == 15
    with pytest.raises(Refusal, match="higher Status"):
        awarded(sota, "status-awarded", other=sheet(status=20))
    with pytest.raises(Refusal, match="authority"):
        awarded(sota, "status-revoked", authority="no")
    rebel = awarded(sota, "status-disobedience", 3, status_lost=2)
    assert (rebel.pips["honor"], rebel.pips["status"]) == (27, 18)


def test_glory_can_wait_until_the_deed_is_known():
    assert all(deed.can_be_held for deed in RULES.deeds.values() if deed.group == "Glory")


def test_one_falls_into_infamy_once_and_only_the_infamous_are_redeemed():
    outlaw = awarded(sheet(glory=0), "infamy-fall")
    assert outlaw.pips["infamy"] == 1
    for who, key in ((outlaw, "infamy-fall"), (sheet(), "infamy-redemption")):
        with pytest.raises(Refusal):
            awarded(who, key)


def test_awarding_status_needs_higher_status_but_revoking_it_only_authority():
    sota = sheet(status=30)
    assert awarded(sota, "status-awarded", 4, superior=4).pips["status"] == 34
    assert awarded(sota, "status-revoked", 4, superior=1).pips["status"] == 26
    with pytest.raises(Refusal, match="higher Status"):
        awarded(sota, "status-awarded", superior=3)


def test_refusing_a_post_can_cost_glory_and_a_failed_appeal_costs_only_honor():
    sota = sheet(honor=30, glory=20, status=20)
    ends = [awarded(sota, "status-refusal", 2, glory_lost=3), awarded(sota, "status-appeal", 2)]
    assert [[each.pips[key] for key in ("honor", "glory", "status")] for each in ends] == [
        [28, 17, 20],
        [28, 20, 20],
    ]


def test_a_glory_deed_brings_the_amount_that_the_table_has_set():
    deed = ruleset("third", {"glory_defeat": 7}).deeds["glory-defeat"]
    assert [each.amount for each in deed.price(Case(sheet(), {}))] == [-7]
    assert deed.how.startswith("-7")
