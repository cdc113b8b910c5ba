from dataclasses import replace

import pytest

from rules.effects.vocabulary import (
    Asked,
    Bestow,
    Check,
    Compare,
    Damage,
    Duration,
    End,
    Gain,
    Limit,
    Power,
    Price,
    RaiseOption,
    Resist,
    RollModifier,
    Tell,
)
from rules.refusal import Refusal
from rules.scenes.events import Rolled
from tests.support.rules.abilities import technique
from tests.support.rules.fights import bushi, tn
from tests.support.rules.powers import (
    BALM,
    FIREBALL,
    boon,
    fight,
    in_force,
    pass_round,
    spell,
    told,
)

NPC = {"npc": True}
JAB = Power(whom="foe", steps=(Damage(total="6"),))
DAZE = Bestow(condition="dazed", duration=Duration("rounds", "2"))


@pytest.mark.parametrize("rules", ["third", "fourth"])
def test_a_spells_damage_lands_with_nothing_typed(rules):
    played = fight(spell(FIREBALL), rules=rules, foe=NPC).do("Aki", "Cast Flame", "5 5 1 7 4")
    assert (played.wounds("Foe"), played.sheet("Aki").spent) == (11, {"slot-fire": 1})


def test_a_failed_casting_spends_its_slot_and_does_nothing():
    played = fight(spell(FIREBALL), foe=NPC).do("Aki", "Cast Flame", "5 4 1 9 9")
    assert (played.wounds("Foe"), played.sheet("Aki").spent) == (0, {"slot-fire": 1})


@pytest.mark.parametrize(("ignores", "wounds"), [(False, 3), (True, 6)])
def test_light_armor_takes_three_off_unless_the_power_ignores_it(ignores, wounds):
    power = Power(whom="foe", steps=(Damage(total="6", ignores_reduction=ignores),))
    played = fight(technique(power), foe=NPC | {"details": {"armor": "Light armor"}})
    assert played.do("Aki", "Use").wounds("Foe") == wounds


def test_the_target_may_spend_void_and_the_gm_confirms_a_death():
    played = fight(technique(replace(JAB, steps=(Damage(total="60"),)))).do("Aki", "Use")
    played.do("Foe", "Spend Void: take 50").do("", "Confirm")
    assert played.dead == ["Foe"]


def test_healing_is_the_excess_and_goes_to_the_ally_who_is_worst_hurt():
    played = fight(spell(BALM, element="water"), friends=[bushi("fourth", "Haru", wounds=12)])
    assert played.do("Aki", "Cast", "9 8 1").wounds("Haru") == 12 - (17 - 10)


def test_raises_for_damage_and_for_targets_raise_the_tn_and_one_roll_hits_all():
    options = (RaiseOption("targets", raises=2), RaiseOption("rolled"))
    flame = spell(replace(FIREBALL, raises=options))
    played = fight(flame, foe=NPC, foes=[bushi("fourth", "Oni", npc=True)], void=3)
    chosen = {"on-Oni": True, "raise1": 1}
    assert tn(played, "Aki", "Cast Flame", **chosen) == 10 + 3 * 5
    played.do("Aki", "Cast Flame", "10+5 10+2 1 2 6 7", **chosen)
    assert (played.wounds("Foe"), played.wounds("Oni")) == (13, 13)


def test_more_targets_than_it_takes_and_none_at_all_are_refused():
    foes = [bushi("fourth", name, npc=True) for name in ("Oni", "Ogre")]
    played = fight(technique(replace(JAB, count="2")), foe=NPC, foes=foes)
    with pytest.raises(Refusal, match="at most 2 targets"):
        played.do("Aki", "Use", **{"on-Oni": True, "on-Ogre": True})
    with pytest.raises(Refusal, match="at least one"):
        played.do("Aki", "Use", **{"on-Foe": False})


def test_a_lasting_effect_keeps_the_givers_figures_and_the_raises_that_were_left():
    gift = RollModifier(rolled="giver's Water", total="Raises")
    power = boon("rounds", "2", gift, whom="ally", raises=(RaiseOption("duration", 3),))
    played = fight(
        spell(power, element="water"), friends=[bushi("fourth", "Haru")], strength=3, perception=3
    )
    played.do("Aki", "Cast", "9 9 9 1", called=1, target="Haru", raise0=1)
    played.do("Aki", "End the Turn")
    assert in_force(played, "Haru") == {"Flame": 5}
    assert played.pool("Haru", "Attack") == "9k3+1"


@pytest.mark.parametrize(("stacks", "pool"), [("", "7k3"), ("2", "8k3")])
def test_an_effect_stacks_only_as_far_as_it_says(stacks, pool):
    given = Bestow(effects=(RollModifier(rolled="Degree"),), stacks=stacks)
    played = fight(technique(Power(action="free", steps=(given,))))
    for _ in range(3):
        played.do("Aki", "Use")
    assert played.pool("Aki", "Attack") == pool


def test_a_price_is_paid_each_time_and_is_not_the_rounds_one_void_point():
    played = fight(technique(boon("scene", prices=(Price("void"),)))).do("Aki", "Use")
    assert played.can("Aki", "Void: +10")
    assert not played.do("Aki", "Use").can("Aki", "Use Technique")


def test_a_boost_cannot_take_the_point_that_the_price_needs():
    power = replace(JAB, prices=(Price("void"),), roll=Check("willpower", tn="5"))
    with pytest.raises(Refusal, match="too little to pay"):
        fight(technique(power), spent={"void": 1}).do("Aki", "Use", "", "void")


@pytest.mark.parametrize(("per", "comes_back"), [("round", True), ("scene", False)])
def test_a_limit_comes_back_with_its_round_or_its_scene(per, comes_back):
    played = fight(technique(boon("round", limit=Limit("1", per)))).do("Aki", "Use")
    assert not played.can("Aki", "Use Technique")
    assert pass_round(played).can("Aki", "Use Technique") == comes_back
    assert not any(played.do("", "End the scene").sheet("Aki").spent.values())


def test_two_simple_powers_fill_a_turn():
    played = fight(technique(boon("scene", action="simple"))).do("Aki", "Use")
    assert played.state.up == "Aki" and not played.can("Aki", "Attack")
    assert played.do("Aki", "Use").state.up == "Foe"


def test_what_only_the_table_knows_is_a_tick():
    steps = (Damage(total="2"), Damage(total="5", when=(Asked("against a spirit"),)))
    power = Power(whom="foe", when=(Asked("in the wilds"),), steps=steps)
    assert fight(technique(power), foe=NPC).do("Aki", "Use").wounds("Foe") == 2
    assert fight(technique(power), foe=NPC).do("Aki", "Use", holds0=True).wounds("Foe") == 7
    with pytest.raises(Refusal, match="works only in the wilds"):
        fight(technique(power)).do("Aki", "Use", holds1=False)


@pytest.mark.parametrize(("taint", "wounds"), [(0, 0), (10, 6)])
def test_a_clause_about_the_target_is_read_only_when_the_power_lands(taint, wounds):
    power = replace(JAB, when=(Compare("target's Taint", ">=", "1"),))
    played = fight(technique(power), foe=NPC | {"taint": taint})
    assert [each.key for each in played.find("Aki", "Use").questions] == ["target"]
    assert played.do("Aki", "Use").wounds("Foe") == wounds


@pytest.mark.parametrize(("faces", "after"), [("7 7", {"Dazed": 2}), ("8 7", {})])
def test_a_target_resists_against_a_tn(faces, after):
    power = Power(whom="foe", steps=(Resist(roll=Check("earth", tn="15"), if_he_fails=(DAZE,)),))
    played = fight(technique(power)).do("Aki", "Use").do("Foe", "Resist Technique", faces)
    assert in_force(played, "Foe") == after


def test_a_tied_contest_is_rolled_again_and_its_lead_is_the_excess():
    will = Check("willpower")
    contest = Resist(roll=will, against=will, if_he_fails=(Damage(total="Excess"),))
    played = fight(technique(Power(whom="foe", steps=(contest,))), foe=NPC).do("Aki", "Use")
    played.do("Aki", "Roll against Foe", "5 5 5 5").do("Aki", "Roll against Foe", "9 8 5 5")
    assert played.wounds("Foe") == 7


def test_points_and_pips_move_no_further_than_they_can():
    steps = (Gain(points="void", amount="-5"), Gain(points="honor", amount="-3"))
    power = Power(whom="foe", steps=(*steps, Gain(points="void", amount="4", on="self")))
    played = fight(technique(power), foe={"honor": 30}, spent={"void": 1}).do("Aki", "Use")
    foe = played.sheet("Foe")
    assert (foe.spent["void"], foe.pips["honor"], played.sheet("Aki").spent["void"]) == (2, 27, 0)


def test_a_power_ends_a_condition_whatever_caused_it():
    cure = Power(action="free", steps=(DAZE, End(condition="dazed")))
    played = fight(technique(cure), conditions={"dazed": 1}).do("Aki", "Use")
    assert not played.sheet("Aki").degrees


def test_a_power_on_all_foes_asks_for_nobody():
    played = fight(
        technique(replace(JAB, whom="foes")), foe=NPC, foes=[bushi("fourth", "Oni", npc=True)]
    )
    assert played.find("Aki", "Use").is_one_tap
    played.do("Aki", "Use")
    assert [played.wounds(who) for who in ("Aki", "Foe", "Oni")] == [0, 6, 6]


def test_the_table_never_reads_a_secret_spells_name():
    power = replace(FIREBALL, steps=(*FIREBALL.steps, *boon("scene").steps))
    played = fight(spell(power, "Kageyuri", secret=True, seen_by="private"), foe=NPC)
    played.do("Aki", "Cast Kageyuri", "9 9 1 3 3")
    openly = [event for event in played.events if event.only is None]
    assert "Aki casts a spell on Foe" in told(played) and "Kageyuri" not in told(played)
    assert "Kageyuri" in told(played, ("Aki",))
    assert [each.secrecy for each in played.sheet("Foe").lasting] == ["gm"]
    assert not any("Kageyuri" in getattr(getattr(e, "what", ""), "reason", "") for e in openly)
    assert not played.board(plays={"Aki"}, knows={"Aki"}).cards[1].conditions


def test_the_power_of_an_ability_with_limited_uses_takes_one():
    played = fight(technique(boon("scene"), when="limited", uses=1)).do("Aki", "Use")
    assert in_force(played, "Aki") and not played.can("Aki", "Use Technique")


def test_dice_that_come_from_an_npcs_sheet_are_shown_to_the_gm_alone():
    power = Power(whom="foe", steps=(Damage(rolled="target's Taint", kept="1"),))
    played = fight(technique(power), foe=NPC | {"taint": 30}).do("Aki", "Use", "2 7 1")
    last = [event for event in played.events if isinstance(event, Rolled)][-1]
    assert (played.wounds("Foe"), last.only) == (7, ())


def test_too_many_raises_for_a_contest_are_refused_before_the_price_is_paid():
    will = Check("willpower")
    contest = Resist(roll=will, against=will, if_he_fails=(DAZE,))
    power = Power(whom="foe", raises=(RaiseOption("duration"),), steps=(contest,))
    with pytest.raises(Refusal, match="at most 2 Raises"):
        fight(technique(power)).do("Aki", "Use", raise0=3)


@pytest.mark.parametrize(
    ("own", "dice", "to_all", "to_the_gm"),
    [({}, "9 8", True, False), ({}, "2 1", False, False), (NPC, "9 8", False, True)],
)
def test_an_outcome_is_told_on_a_success_and_an_npcs_only_to_the_gm(own, dice, to_all, to_the_gm):
    sees = Power(whom="foe", roll=Check("willpower", tn="15"), steps=(Tell(words="He sees why"),))
    played = fight(technique(sees, name="Insight"), willpower=2, **own)
    if own:
        played.do("Foe", "End the Turn")
    played.do("Aki", "Use", dice)
    heard = ["Insight, on Foe: He sees why." in told(played, only) for only in (None, ())]
    assert heard == [to_all, to_the_gm]


def test_a_told_outcome_has_its_number_worked_out():
    leaps = Tell(words="He lands up to {amount} feet away", amount="25 × Water")
    played = fight(technique(Power(steps=(leaps,)), name="Hawk")).do("Aki", "Use")
    assert "Hawk: He lands up to 50 feet away." in told(played)


def test_raises_buy_no_more_than_the_power_allows():
    options = (RaiseOption("targets", raises=1, most=1), RaiseOption("rolled", most=2))
    foes = [bushi("fourth", name, npc=True) for name in ("Oni", "Imp")]
    played = fight(spell(replace(FIREBALL, raises=options)), foe=NPC, foes=foes, void=5)
    assert [times for times, _ in played.find("Aki", "Cast Flame").questions[3].choices] == [
        0,
        1,
        2,
    ]
    with pytest.raises(Refusal, match="at most 2 targets"):
        played.do("Aki", "Cast Flame", **{"on-Oni": True, "on-Imp": True})
