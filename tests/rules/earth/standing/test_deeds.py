import pytest

from rules.deeds import Case
from rules.questions import defaults
from rules.registry import ruleset
from tests.support.rules.sheets import sheet

EARTH = ruleset("earth")


def priced(name, who=None, other=None, amount=None, **answers):
    deed = next(deed for deed in EARTH.deeds.values() if deed.name.startswith(name))
    case = Case(who or sheet(), defaults(deed.questions) | answers, other, amount)
    return {each.key: each.amount for each in deed.price(case)}


@pytest.mark.parametrize(
    ("act", "by_rank"),
    [
        ("Accepting a bribe", [0, -1, -2, -3, -4, -5]),
        ("Enduring an insult to yourself", [1, 1, 2, 1, 1, 0]),
        ("Lying to advance", [0, 0, 0, -1, -3, -2]),
        ("Showing sincere courtesy", [6, 4, 2, 1, 0, 0]),
    ],
)
def test_an_honor_act_is_priced_at_the_characters_own_rank(act, by_rank):
    assert [priced(act, sheet(honor=10 * rank + 9))["honor"] for rank in range(6)] == by_rank


def test_public_dishonor_costs_half_as_much_glory_rounded_up():
    assert priced("Accepting a bribe", sheet(honor=30), public=True) == {"honor": -3, "glory": -2}


@pytest.mark.parametrize(
    ("size", "honor", "glory"), [("Minor", -2, -1), ("Major", -4, -4), ("Blasphemous", -10, -8)]
)
def test_a_public_breach_costs_glory_once_by_the_breach(size, honor, glory):
    assert priced(f"{size} breach", sheet(honor=30, glory=45), public=True) == {
        "honor": honor,
        "glory": glory,
    }


THEM = {"status": 5, "glory": 3}


@pytest.mark.parametrize(
    ("source", "answers", "pips"),
    [
        ("Acknowledgment", {}, 10),
        ("Blood Feud", THEM, 3),
        ("Blood Feud", THEM | {"use": "status"}, 5),
        ("Caught in a Lie", {"worth": 3}, -6),
        ("Completing a Quest", THEM | {"use": "status"}, 3),
        ("Craftsmanship", {"raises": 2}, 3),
        ("Defeat", THEM, -3),
        ("Duels", THEM, 2),
        ("Family Dishonor", {}, -10),
        ("Gifts", THEM | {"use": "glory"}, 3),
        ("Idleness", {"weeks": 4}, -4),
        ("Immortality", THEM, 3),
        ("Learning", {}, 5),
        ("Marriage", THEM | {"use": "status"}, 5),
        ("Personal Dishonor", {"lost": 5}, -3),
        ("Public Bragging", {}, 1),
        ("Public Embarrassment", {}, -1),
        ("Public Embarrassment", {"size": "minor_2"}, -2),
        ("Public Embarrassment", {"size": "major"}, -6),
        ("Public Embarrassment", {"size": "blasphemous"}, -12),
        ("Romance", THEM, 3),
        ("Skirmishes", {"difficulty": 3}, 3),
        ("Skirmishes", {"foes": "bandits", "difficulty": 3}, 1),
        ("Skirmishes", {"foes": "shadowlands"}, 0),
        ("Status", {}, 4),
        ("Stealing Credit", {"worth": 7}, 7),
        ("Warfare", {}, 3),
        ("Warfare", {"won": True}, 6),
    ],
)
def test_each_glory_source_has_its_formula(source, answers, pips):
    assert priced(source, sheet(glory=63, status=45), **answers) == {"glory": pips}


def test_the_crab_honor_victory_over_the_shadowlands():
    assert priced("Skirmishes", sheet(details={"clan": "Crab"}), foes="shadowlands") == {"glory": 2}


def test_the_other_partys_sheet_answers_for_him():
    assert priced("Gifts", other=sheet(status=70, glory=49)) == {"glory": 4}


def test_indifference_shrinks_gains_and_deepens_losses_but_never_turns_one_into_the_other():
    ignored = sheet(conditions=priced("Indifference"))
    assert [
        priced(name, ignored)["glory"] for name in ("Learning", "Public Bragging", "Family")
    ] == [4, 0, -12]


def test_the_gms_own_amount_replaces_the_price_and_what_follows_from_it():
    assert priced("Accepting a bribe", amount=-7, public=True) == {"honor": -7, "glory": -4}


def test_a_position_sets_status_and_a_promotion_brings_glory():
    assert priced("Emerald or Jade Magistrate") == {"status": 35, "glory": 4}
    assert priced("Ronin") == {"status": -10}
    assert priced("Eta (leather") == {"status": -60}


@pytest.mark.parametrize(
    ("care", "sick", "healed"),
    [
        ("resting", False, 6),
        ("nursed", False, 12),
        ("active", False, 3),
        ("resting", True, 3),
        ("active", True, 2),
        ("nursed", True, 6),
    ],
)
def test_six_weeks_of_healing(care, sick, healed):
    assert priced("Healing by", sheet(wounds=20), weeks=6, care=care, sick=sick) == {
        "wounds": -healed
    }


def test_downtime_sheds_one_stress_and_the_gm_may_award_more():
    weary = sheet(stress=3, conditions={"fatigued": 1, "blinded": 1})
    assert priced("Downtime", weary) == {"stress": -1, "fatigued": 0}
    assert priced("Peace of mind", weary, amount=2) == {"stress": -2}


def test_the_house_says_which_healing_a_debrief_starts_with():
    first = [ruleset("earth", {"healing": way}).closing_deeds()[0] for way in ("session", "week")]
    assert first == ["heal", "heal-weeks"]


def test_the_ends_of_the_scales():
    ends = {key: (scale.moved(0, -999), scale.moved(0, 999)) for key, scale in EARTH.scales.items()}
    assert ends == {"honor": (0, 59), "status": (-100, 100)} | dict.fromkeys(
        ["glory", "infamy", "taint"], (0, 100)
    )


def test_indifference_makes_no_loss_of_a_deed_worth_nothing_and_can_end():
    ignored = sheet(conditions={"ignored": 1})
    assert priced("Skirmishes", ignored, foes="shadowlands") == {"glory": 0}
    assert priced("Indifference", ignored, lasts=0) == {"ignored": 0}


def test_the_gms_own_amount_of_glory_is_not_changed_by_indifference():
    assert priced("Learning", sheet(conditions={"ignored": 1}), amount=8) == {"glory": 8}


@pytest.mark.parametrize(
    ("act", "honor", "price"),
    [
        ("Accepting a bribe", 0, {"honor": 0}),
        ("Following orders", 0, {"honor": 3}),
        ("Accepting a bribe", 10, {"honor": -1, "glory": -1}),
    ],
)
def test_a_public_act_costs_glory_only_when_it_costs_honor(act, honor, price):
    assert priced(act, sheet(honor=honor), public=True) == price


@pytest.mark.parametrize(
    ("position", "status", "price"),
    [
        ("Ordinary clan", 9, {"status": 1, "glory": 1}),
        ("Ordinary clan", 10, {"status": 0}),
        ("Ordinary clan", 30, {"status": -20}),
        ("Vassal family clan", 0, {"status": 5}),
        ("The Emperor", 10, {"status": 90, "glory": 10}),
    ],
)
def test_only_a_rise_in_status_brings_the_new_rank_in_glory(position, status, price):
    assert priced(position, sheet(status=status)) == price


def test_gossip_adds_infamy_and_sincerity_takes_it_away_a_pip_and_one_for_each_raise():
    assert priced("A fearsome") == priced("Gossip") == {"infamy": 1}
    assert priced("Gossip", raises=2) == {"infamy": 3}
    assert priced("Living down", raises=2) == {"infamy": -3}


@pytest.mark.parametrize(("difficulty", "pips"), [("Easy", 1), ("Even", 2), ("Hard", 3)])
def test_a_skirmish_against_samurai_is_worth_one_to_three_pips(difficulty, pips):
    choices = EARTH.deeds["glory-skirmishes"].questions[1].choices
    chosen = next(value for value, label in choices if label == difficulty)
    assert priced("Skirmishes", difficulty=chosen) == {"glory": pips}


def test_every_act_that_can_cost_honor_can_be_done_in_public():
    def asks(name):
        return bool(next(deed for deed in EARTH.deeds.values() if deed.name == name).questions)

    assert asks("Following orders despite personal misgivings")
    assert not asks("Aiding a wounded enemy")
