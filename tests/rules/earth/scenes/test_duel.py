from dataclasses import replace

import pytest

from rules.refusal import Refusal
from tests.support.rules.scenes import Played, samurai

GM = ""


def duel(terms="blood", **sota):
    first = samurai(
        "Sōta", **{"skills": {"Iaijutsu": 3}, "honor": 30, "glory": 40, "status": 30} | sota
    )
    second = samurai("Ren", skills={"Iaijutsu": 2}, glory=50, status=30, wounds=0)
    return Played("duel", {"terms": terms}, challenger=[first], challenged=[second]).do(
        "Ren", "Accept"
    )


def both(scene, move, sota="", ren=""):
    return scene.do("Sōta", move, sota).do("Ren", move, ren)


def to_the_strike(scene):
    return both(both(both(scene, "Assess"), "Stand"), "Focus")


def test_assessment_teaches_one_fact_and_one_for_each_raise_to_that_duellist_alone():
    scene = duel()
    assert (scene.plan("Sōta", "Assess").tn, scene.plan("Ren", "Assess").tn) == (20, 25)
    both(scene, "Assess", "10+10+1 9").do("Sōta", "Learn: Iaijutsu").do(
        "Sōta", "Learn: Void Points"
    )
    assert not scene.can("Sōta", "Learn")
    assert scene.board(plays={"Sōta"}).cards[1].tags == ("Iaijutsu 2", "Void Points 2")
    assert scene.board(plays={"Ren"}).cards[1].tags == scene.board().cards[1].tags == ()


def test_a_lead_of_ten_in_assessment_helps_the_focus_and_focus_helps_the_strike_up_to_void():
    scene = both(both(duel(), "Assess", "6 6"), "Stand")
    assert (scene.pool("Sōta", "Focus"), scene.pool("Ren", "Focus")) == ("6k3", "4k2")
    both(scene, "Focus", "10+10+10+10+9 9 9")
    assert (scene.pool("Sōta", "Strike"), scene.pool("Ren", "Strike")) == ("8k5", "4k2")


def test_a_boost_stays_unpaid_and_so_unseen_until_both_have_chosen():
    scene = duel().do("Sōta", "Assess", "", "void")
    assert scene.sheet("Sōta").spent == {}
    assert scene.do("Ren", "Assess").sheet("Sōta").spent == {"void": 1}


def test_wounds_count_against_the_strike_but_not_the_focus():
    scene = both(both(duel(wounds=2), "Assess"), "Stand")
    assert scene.pool("Sōta", "Focus") == "5k2"
    assert both(scene, "Focus").pool("Sōta", "Strike") == "3k2"


def test_a_lead_of_five_wins_first_blood_and_glory():
    scene = both(to_the_strike(duel()), "Strike", "6 1").do("Sōta", "Stop at").do(GM, "Accept")
    assert (scene.figures("Sōta"), scene.figures("Ren"), scene.wounds("Ren")) == (
        (30, 40, 0, 0),
        (20, 50, 0, 0),
        1,
    )
    assert scene.proposed() == {"Sōta": 2, "Ren": -4}
    assert scene.state.ended


def test_a_lead_of_four_is_a_karmic_strike_and_to_the_death_both_die():
    scene = both(to_the_strike(duel("death")), "Strike", "5 1")
    for who in ("Sōta", "Ren"):
        scene.do(GM, f"Confirm: {who}").do(who, "Last words")
    assert scene.dead == ["Sōta", "Ren"]


@pytest.mark.parametrize(
    ("terms", "choice", "infamy", "dead"),
    [("blood", "Cut Ren down", 5, ["Ren"]), ("death", "Spare Ren", 0, [])],
)
def test_breaking_the_terms_is_a_major_breach(terms, choice, infamy, dead):
    scene = both(to_the_strike(duel(terms)), "Strike", "9 9").do("Sōta", choice)
    if dead:
        scene.do(GM, "Confirm").do("Ren", "Last words")
    assert (scene.do(GM, "Accept").figures("Sōta"), scene.dead) == ((26, 36, infamy, 0), dead)


def test_conceding_is_honorable_and_hidden_until_both_decide():
    scene = both(duel(), "Assess").do("Ren", "Concede")
    assert "concede" not in str([scene.board(), scene.events[-1]]).lower()
    scene.do("Sōta", "Stand").do("Sōta", "Stop at").do(GM, "Accept")
    assert (scene.figures("Ren"), scene.wounds("Ren")) == ((21, 50, 0, 0), 0)
    assert scene.proposed()["Ren"] == -4


def test_a_sealed_boost_whose_point_was_spent_elsewhere_does_not_jam_the_duel():
    scene = duel().do("Sōta", "Assess", "", "void")
    emptied = replace(scene.sheet("Sōta"), spent={"void": 2})
    scene.cast["Sōta"] = replace(scene.cast["Sōta"], sheet=emptied)
    assert scene.do("Ren", "Assess").sheet("Sōta").spent == {"void": 2}


@pytest.mark.parametrize(
    ("cost", "after", "proposed"),
    [("defeat", (30, 50), {"Ren": -4}), ("breach", (26, 45), {}), ("nothing", (30, 50), {})],
)
def test_declining_costs_what_the_house_says(cost, after, proposed):
    sota, ren = samurai("Sōta", glory=40), samurai("Ren", honor=30, glory=50)
    scene = Played("duel", house={"declining": cost}, challenger=[sota], challenged=[ren])
    scene.do("Ren", "Decline")
    if cost == "breach":
        scene.do(GM, "Accept")
    assert (scene.figures("Ren")[:2], scene.state.ended) == (after, True)
    assert scene.proposed() == proposed


def test_an_npc_picks_his_facts_and_whoever_is_rolled_for_learns_the_first():
    scene = both(duel(npc=True), "Assess", "10+5 9").do("Sōta", "Learn: Fire")
    assert scene.board(is_gm=True).cards[1].tags == ("Fire 2",)
    scene = duel().do("Sōta", "Roll for me", "10+5 9").do("Ren", "Assess")
    assert scene.board(plays={"Sōta"}).cards[1].tags == ("Void 2",)


@pytest.mark.parametrize(("dice", "pool"), [("6 5", "5k2"), ("9 3", "6k3")])
def test_a_lead_of_nine_in_assessment_is_not_enough(dice, pool):
    assert both(both(duel(), "Assess", dice), "Stand").pool("Sōta", "Focus") == pool


def test_void_caps_the_extra_facts():
    scene = both(duel(), "Assess", "10+10+10+10+10+9 9")
    for _ in range(3):
        scene.do("Sōta", "Learn:")
    assert not scene.can("Sōta", "Learn")


def test_the_challenged_wins_by_the_same_lead():
    assert both(to_the_strike(duel()), "Strike", "", "6 1").state.winner == "Ren"


def test_a_karmic_strike_to_first_blood_cuts_both_and_costs_both_glory():
    scene = both(to_the_strike(duel()), "Strike").do(GM, "Accept")
    assert (scene.wounds("Sōta"), scene.wounds("Ren")) == (1, 1)
    assert scene.proposed() == {"Sōta": -5, "Ren": -4}


def test_conceding_a_duel_to_the_death_means_death_unless_both_concede():
    scene = both(duel("death"), "Assess").do("Ren", "Concede").do("Sōta", "Stand")
    assert scene.do("Sōta", "Cut Ren down").can(GM, "Confirm: Ren")
    scene = both(both(duel("death"), "Assess"), "Concede").do(GM, "Accept")
    assert (scene.dead, scene.state.ended) == ([], True)


def test_the_cut_of_first_blood_can_kill_someone_already_near_death():
    scene = both(to_the_strike(duel(wounds=6, conditions={"stable": 6})), "Strike", "", "9 9").do(
        "Ren", "Stop at"
    )
    assert scene.do(GM, "Accept").can(GM, "Confirm: Sōta")


def test_winning_the_focus_by_a_little_gives_one_die():
    scene = both(both(both(duel(), "Assess"), "Stand"), "Focus", "2 1")
    assert scene.pool("Sōta", "Strike") == "6k3"


def test_assessment_keeps_awareness_focus_void_and_the_strike_fire():
    scene = both(both(duel(awareness=3, void=4), "Assess"), "Stand")
    assert scene.pool("Sōta", "Focus") == "7k4"
    assert duel(awareness=3, void=4).pool("Sōta", "Assess") == "6k3"
    assert both(scene, "Focus", "", "2 2").pool("Sōta", "Strike") == "5k2"


def beaten_by_ren(**sota):
    return both(to_the_strike(duel(**sota)), "Strike", "", "9 9")


@pytest.mark.parametrize(("use", "gained"), [("lower", 0), ("glory", 2)])
def test_the_gm_picks_status_or_glory_rank_even_when_one_gives_nothing(use, gained):
    scene = beaten_by_ren(status=0, glory=40).do("Ren", "Stop at")
    assert scene.proposed(use=use)["Ren"] == gained


def test_a_duel_that_the_gm_ends_once_it_is_won_still_proposes_its_glory():
    assert beaten_by_ren().do(GM, "End the scene").proposed() == {"Ren": 2, "Sōta": -5}


def test_first_blood_at_deaths_door_brings_first_aid_or_death():
    scene = beaten_by_ren(wounds=5).do("Ren", "Stop at").do(GM, "Accept")
    assert scene.can("Ren", "First aid: Sōta")
    assert scene.do(GM, "No help comes").can(GM, "Confirm: Sōta dies")


@pytest.mark.parametrize(("fate", "infamy", "wounds"), [("Sōta lives", 0, 5), ("Confirm", 5, 0)])
def test_infamy_for_killing_needs_a_death_and_one_who_lives_is_wounded(fate, infamy, wounds):
    scene = beaten_by_ren().do("Ren", "Cut Sōta down").do(GM, fate)
    if scene.can("Sōta", "Last words"):
        scene.do("Sōta", "Last words")
    assert (scene.do(GM, "Accept").figures("Ren")[2], scene.wounds("Sōta")) == (infamy, wounds)


@pytest.mark.parametrize(("wounds", "state"), [(6, "dying"), (7, "mortally wounded")])
def test_one_who_is_past_deaths_door_cannot_duel(wounds, state):
    with pytest.raises(Refusal, match=f"Sōta is {state}, and cannot take part"):
        duel(wounds=wounds)
