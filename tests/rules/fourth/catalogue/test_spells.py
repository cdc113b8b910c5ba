"""The catalogue's spells, cast in a fight. The dice and TNs expected are the book's."""

from dataclasses import replace

import pytest

from rules.editions.house_rules import SESSIONS_REFILL
from rules.effects.describing import works
from rules.effects.vocabulary import Asked, Bestow, Damage, Picked, Power, RaiseOption, Story
from rules.fourth.catalogue.core import entries
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from rules.scenes.events import Rolled
from tests.support.rules import fights
from tests.support.rules.fights import bushi, tn
from tests.support.rules.powers import in_force, pass_round, told
from tests.support.rules.scenes import Played

FOURTH = ruleset("fourth")
SPELLS = {each.name: each for each in entries("spells")}
TRAITS = (
    *("stamina", "willpower", "reflexes", "awareness"),
    *("strength", "perception", "agility", "intelligence"),
)
# The casting roll is 4k3, and comes to 49 + 9 + 9.
SURE = "10+10+10+10+9 9 9 9"
NINES = " 9" * 12
# Those of Mastery 1 to 3 that deal or heal as they are cast, with Rings of 3: the dice rolled and
# kept.
PLAIN_DAMAGE = {
    "Tempest of Air": (1, 1),
    "Jade Strike": (3, 3),
    "Earth Becomes Sky": (3, 3),
    "Envious Flames": (2, 2),
    "Fury of Osano-wo": (5, 2),
    "The Fires That Cleanse": (3, 3),
    "Enticing Dance of the Flame": (3, 2),
    "The Fires from Within": (3, 3),
    "The Fist of Osano-wo": (3, 3),
    "Touch the Emptiness": (1, 1),
    "Strike of the Tsunami": (3, 3),
}
OTHER_PLAIN = ("Breath of the Fire Dragon", "Path to Inner Peace", "Regrow the Wound")


def caster(*names, who="Aki", **more):
    abilities = tuple(SPELLS[name].as_ability() for name in names)
    numbers = dict.fromkeys(TRAITS, 3) | {"void": 6, "school_rank": 1} | more
    return bushi("fourth", who, abilities=abilities, **numbers)


def foe(name="Oni", **more):
    return bushi("fourth", name, npc=True, stamina=8, willpower=8, **more)


def fight(name, friends=(), foes=(), **more):
    return fights.fight("fourth", [caster(name, **more), *friends], foes or [foe(taint=10)])


def cast(played, name, dice="", label="", **answers):
    """A spell of several Actions is gone on with, and `dice` are those that follow its roll."""
    label, rounds = label or f"Cast {name}", SPELLS[name].mastery - 1
    played.do("Aki", label, SURE if rounds else f"{SURE} {dice}", **answers)
    for left in range(rounds, 0, -1):
        pass_round(played).do("Aki", "Go on casting", dice if left == 1 else "")
    return played


def rolls(played):
    return [side.result for e in played.events if isinstance(e, Rolled) for side in e.sides]


def damage_pools(played):
    return [str(each.plan.pool) for each in rolls(played) if each.plan.label.endswith("damage")]


def test_over_a_third_are_computed_and_every_plain_one():
    computed = {name for name, each in SPELLS.items() if works(each.effects) == "computed"}
    assert len(computed) >= 0.35 * len(SPELLS)
    assert {*PLAIN_DAMAGE, *OTHER_PLAIN} <= computed


@pytest.mark.parametrize(("name", "dice"), PLAIN_DAMAGE.items())
def test_a_plain_spell_deals_its_damage(name, dice):
    played = cast(fight(name), name, NINES)
    assert (damage_pools(played), played.wounds("Oni")) == (["{}k{}".format(*dice)], 9 * dice[1])


def test_jade_spares_the_untainted_and_takes_five_targets_at_most():
    foes = [foe(f"Oni{n}", taint=9 + n) for n in range(6)]
    played, ticks = fight("Jade Strike", foes=foes), {f"on-Oni{n}": True for n in range(6)}
    with pytest.raises(Refusal, match="at most 5 targets"):
        cast(played, "Jade Strike", **ticks)
    cast(played, "Jade Strike", NINES, **ticks | {"on-Oni5": False})
    assert [played.wounds(f"Oni{n}") for n in range(6)] == [0, 27, 27, 27, 27, 0]


def test_the_cleansing_fires_give_their_caster_half_of_the_same_roll():
    played = cast(fight("The Fires That Cleanse"), "The Fires That Cleanse", "5 5 5")
    played.do("Aki", "Take")
    assert (played.wounds("Oni"), played.wounds("Aki")) == (15, 8)


def test_envious_flames_make_a_spell_hard_to_keep():
    rival = caster("The Fist of Osano-wo", who="Ren")
    played = fights.fight("fourth", [rival], [caster("Envious Flames")])
    played.do("Ren", "Cast The Fist", SURE)
    cast(played, "Envious Flames", "3 4").do("Ren", "Take")
    assert tn(played, "Ren", "Keep concentrating") == 20 + 7


def test_the_fury_deafens_those_close_by_and_hurts_only_its_target():
    played = fight("Fury of Osano-wo", foes=[foe(), foe("Ogre"), foe("Goblin")])
    cast(played, "Fury of Osano-wo", label="Cast Fury of Osano-wo (in a h", **{"pick0-Ogre": True})
    assert (damage_pools(played), played.wounds("Ogre")) == (["6k3"], 0)
    deaf = [list(in_force(played, who).values()) for who in ("Oni", "Ogre", "Goblin")]
    assert deaf == [[2], [2], []]


@pytest.mark.parametrize(("raises", "falls"), [(0, False), (1, True)])
def test_a_raise_adds_five_to_the_tempests_contest(raises, falls):
    played = fight("Tempest of Air", foes=[bushi("fourth", "Oni", npc=True)])
    # His Air comes to 9, and his foe's Earth to 12.
    cast(played, "Tempest of Air", "1", raise2=raises)
    played.do("Aki", "Roll against", "3 3 3 6 6")
    assert ("prone" in played.sheet("Oni").degrees) == falls


def test_boulders_lose_a_die_for_each_further_target_and_jade_pierces_whom_it_can():
    armored = {"details": {"armor": "Light armor"}}
    played = fight("Earth Becomes Sky", foes=[foe(**armored), foe("Ogre", **armored)])
    label, ticks = "Cast Earth Becomes Sky (jade)", {"on-Ogre": True, "pick0-Oni": True}
    assert tn(played, "Aki", label, **ticks) == 15 + 3 * 5
    cast(played, "Earth Becomes Sky", NINES, label, **ticks)
    assert (played.wounds("Oni"), played.wounds("Ogre")) == (18, 18 - 3)


def test_the_tsunami_hurts_an_ally_but_topples_only_foes():
    ally = bushi("fourth", "Haru", npc=False, stamina=8, willpower=8)
    played = fight("Strike of the Tsunami", friends=[ally])
    cast(played, "Strike of the Tsunami", "2 2 2", **{"on-Haru": True, "raise2": 2})
    played.do("Haru", "Take")
    fallen = ["prone" in played.sheet(who).degrees for who in ("Haru", "Oni")]
    assert (played.wounds("Haru"), fallen) == (6, [False, True])
    assert FOURTH.raised_tn(rolls(played)[-1].plan) == 15 + 2 * 5


def test_the_dancing_flames_burn_once_more_as_the_second_round_begins():
    played = cast(fight("Enticing Dance of the Flame"), "Enticing Dance of the Flame")
    pass_round(pass_round(played))
    assert damage_pools(played) == ["3k2", "2k1"]


def test_the_dragons_breath_is_his_fire_once_a_round():
    played = cast(fight("Breath of the Fire Dragon"), "Breath of the Fire Dragon")
    pass_round(played).do("Aki", "Use Breathe fire").do("Aki", "Roll damage", NINES)
    assert (played.wounds("Oni"), played.can("Aki", "Use Breathe")) == (27, False)


def test_the_path_heals_the_excess_and_regrowth_water_and_school_rank_each_round():
    hurt = [bushi("fourth", "Haru", stamina=8, willpower=8, wounds=60)]
    played = cast(fight("Path to Inner Peace", hurt), "Path to Inner Peace")
    assert played.wounds("Haru") == 60 - (67 - 10)
    played = cast(fight("Regrow the Wound", hurt), "Regrow the Wound", raise0=1)
    assert pass_round(pass_round(played)).wounds("Haru") == 60 - 2 * (3 + 1 + 1)


def test_sense_is_cast_with_the_chosen_element_its_affinity_and_its_slot():
    played = fight("Sense", strength=4, perception=4, details={"affinity": "Fire"})
    pools = [played.pool("Aki", "Cast Sense", **each) for each in ({}, {"element": "fire"})]
    assert pools == ["5k4", "5k3"]
    played.do("Aki", "Cast Sense", NINES, element="fire", raise0=2)
    assert played.sheet("Aki").spent == {"slot-fire": 1}
    assert "Sense (Fire): He senses that Element's kami within 70 feet" in told(played)


def test_an_illusion_lasts_and_tells_what_its_raises_bought():
    played = cast(fight("Mist of Illusion"), "Mist of Illusion", raise0=1, raise2=2)
    assert in_force(played, "Aki") == {"Mist of Illusion": 2}
    assert "+10 feet of radius" in told(played)
    assert "A still, silent image" in told(played)


def test_a_mask_on_another_takes_two_raises():
    played = fight("Mask of Wind")
    assert tn(played, "Aki", "Cast Mask of Wind (on") == 20 + 2 * 5


def test_a_raise_adds_a_kept_die_to_the_strike_at_the_roots():
    played = cast(fight("Strike at the Roots"), "Strike at the Roots", raise3=2)
    assert played.pool("Aki", "Roll against") == "5k5"


def test_the_fires_of_purity_burn_whoever_touches_him():
    played = cast(fight("Fires of Purity"), "Fires of Purity", raise0=1)
    pass_round(played).do("Aki", "Use Someone touches").do("Aki", "Roll damage", NINES)
    assert (damage_pools(played), played.wounds("Oni")) == (["3k2"], 18)


def test_a_spirit_with_a_body_is_banished_for_void_months_if_it_loses():
    name = "Draw Closed the Veil"
    played = cast(fight(name), name, label=f"Cast {name} (embodied)")
    assert "months" not in told(played)
    played.do("Aki", "Roll against", "9 9 9" + " 1" * 8)
    assert "this many months: 6" in told(played)


def test_holding_back_the_truth_is_willpower_against_thirty():
    name, haru = "Truth Is a Scourge", bushi("fourth", "Haru")
    played = cast(fight(name, [haru]), name, **{"on-Haru": True, "on-Oni": False})
    assert tn(played, "Haru", "Use Hold back") == 30


@pytest.mark.parametrize("house", [{}, {SESSIONS_REFILL.key: False}])
def test_a_spell_restores_void_that_rest_or_a_new_session_would_not(house):
    aki = caster("Fill with Emptiness")
    aki = replace(aki, sheet=replace(aki.sheet, spent={"void": 3}, conditions={"fasting": 1}))
    answers = {"on_himself": True, "within_a_scene": False}
    answers["power"] = FOURTH.effects.powers(aki.sheet)[0].key
    played = Played("power", answers, rules="fourth", house=house, user=[aki], others=[])
    assert not played.do("Aki", "Cast", SURE).sheet("Aki").spent.get("void")


@pytest.mark.parametrize("name", ["Disrupt the Aura", "Inspire Fear", "Blood and Darkness"])
def test_a_curse_starts_with_a_foe_as_its_target(name):
    played = cast(fight(name), name)
    assert (bool(in_force(played, "Aki")), bool(in_force(played, "Oni"))) == (False, True)


@pytest.mark.parametrize(
    ("name", "roll"),
    [("Reversal of Fortunes", Attempt("agility")), ("Jurojin's Balm", Attempt("stamina", tn=20))],
)
def test_a_blessing_allows_a_reroll(name, roll):
    played = fight(name)
    assert not FOURTH.plan(played.sheet("Aki"), roll).rerolls
    assert FOURTH.plan(cast(played, name).sheet("Aki"), roll).rerolls


@pytest.mark.parametrize(
    ("effect", "why"),
    [
        (Story(words="He flies"), "Only a lasting effect"),
        (Power(when=(Picked("indoors"),)), "Only a step"),
        (Power(raises=(RaiseOption("story"),)), "in a few words"),
        (Power(raises_needed=11), "up to 10 Raises"),
        (Power(steps=(Damage(total="1", concentration="Nerve"),)), "is not a Trait"),
        (Power(steps=(Bestow(effects=(Story(words=" ", when=(Asked("at night"),)),)),)), "few"),
    ],
)
def test_what_cannot_work_says_why(effect, why):
    assert why in FOURTH.effects.flaws(effect)[0].why


def settled(played):
    """Every move that is due is made as its form starts."""
    while played.state.pending:
        due = [m for who in (*played.cast, "") for m in played.moves(who) if m.due]
        if not due or any(move.label.startswith("End the Turn") for move in due):
            break
        played.do(due[0].actor, due[0].label, SURE)
    return played


@pytest.mark.slow
@pytest.mark.parametrize("name", SPELLS)
def test_every_spell_can_be_cast_from_the_sheet_and_in_a_fight(name):
    spell = SPELLS[name].as_ability()
    powers = FOURTH.effects.powers(caster(name).sheet)
    for key in [each.key for each in powers] or [spell.key]:
        answers = {"power": key, "on_himself": False, "within_a_scene": False}
        roles = {"user": [caster(name)], "others": [foe(taint=10, wounds=1)]}
        played = Played("power", answers, rules="fourth", **roles)
        settled(played.do("Aki", "Cast", SURE))
        assert (sum(played.sheet("Aki").spent.values()) > 0, list(played.state.pending)) == (
            True,
            [],
        )
        assert "cannot be worked out" not in told(played, ("Aki",))
    labels = [each for each in fight(name).labels("Aki") if each.startswith(f"Cast {name}")]
    assert len(labels) == max(len(powers), 1)
    for label in labels:
        played = fight(name, [bushi("fourth", "Haru", wounds=1)])
        settled(played.do("Aki", label, SURE))
        for _ in range(spell.mastery - 1):
            settled(pass_round(played).do("Aki", "Go on casting"))
        assert not played.state.fighters["Aki"].casting
        assert "cannot be worked out" not in told(played, ("Aki",))
