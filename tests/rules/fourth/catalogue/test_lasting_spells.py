"""Spells that change a rule while they last. The figures expected are the book's."""

from dataclasses import replace

import pytest

from rules.effects.vocabulary import Damage, Gain, Power
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from tests.rules.fourth.catalogue.test_spells import (
    FOURTH,
    NINES,
    SPELLS,
    SURE,
    TRAITS,
    cast,
    caster,
    damage_pools,
    fight,
    foe,
)
from tests.support.rules import fights
from tests.support.rules.fights import bushi, tn
from tests.support.rules.powers import in_force, pass_round, told

ONES = " 1" * 12


def knowing(*names, friends=(), **more):
    return fights.fight("fourth", [caster(*names, **more), *friends], [foe()])


def stride(played, who):
    return next(move.note.partition(". ")[2] for move in played.moves(who) if move.label == "Move")


def up(played, who):
    while played.state.up != who:
        played.do(played.state.up, "End the Turn")
    return played


def level(played, who):
    return FOURTH.sheets.wound_track(played.sheet(who)).level


@pytest.mark.parametrize(
    ("name", "skill", "damage"),
    [
        ("Yari of Air", "Spears", "5k1"),
        ("Tetsubo of Earth", "Heavy Weapons", "6k2"),
        ("Katana of Fire", "Kenjutsu", "6k2"),
        ("Bo of Water", "Staves", "5k2"),
    ],
)
def test_a_conjured_weapon_strikes_with_school_rank_and_its_own_damage(name, skill, damage):
    played = pass_round(cast(fight(name, school_rank=4), name, "9 9 9", raise1=1))
    assert FOURTH.sheets.weapon_of(played.sheet("Aki")).skill == skill
    assert played.pool("Aki", "Attack") == "7k3"
    played.do("Aki", "Attack", NINES)
    assert played.pool("Aki", "Roll damage").partition("+")[0] == damage


def test_a_raise_gives_another_form_and_it_vanishes_when_he_draws_his_own():
    name = "Katana of Fire"
    played = fight(name)
    assert tn(played, "Aki", f"Cast {name}", raise2=2) == 10 + 5
    held = FOURTH.sheets.weapon_of(cast(played, name, raise2=2).sheet("Aki"))
    assert (held.counts_as, held.rating) == ("No-dachi", "2k2")
    assert not in_force(pass_round(played).do("Aki", "Ready a weapon"), "Aki")


@pytest.mark.parametrize(
    ("name", "says"),
    [
        ("Be the Mountain", "Up to 15 feet as a Free Action; 60 in all"),
        ("Speed of the Waterfall", "Up to 30 feet, or 15 as a Free Action; 66 in all"),
        ("The Rushing Wave", "Up to 30 feet, or 30 as a Free Action; 60 in all"),
    ],
)
def test_a_spell_changes_his_pace(name, says):
    assert stride(pass_round(cast(fight(name), name)), "Aki").startswith(says)


def test_the_earths_grasp_leaves_three_feet():
    name = "Grasp of Earth"
    played = cast(fights.fight("fourth", [caster(name)], [bushi("fourth", "Ren")]), name)
    assert stride(up(played, "Ren"), "Ren").startswith("Up to 3 feet;")


def test_the_shining_light_burns_one_who_misses():
    name = "Shining Light"
    played = cast(
        fights.fight("fourth", [caster(name)], [bushi("fourth", "Ren")]), name, target="Aki"
    )
    up(played, "Ren").do("Ren", "Attack", ONES).do("Aki", "Roll damage")
    assert damage_pools(played) == ["2k2"]


def test_never_alone_ends_on_a_miss_and_on_any_wound():
    name = "Never Alone"
    played = pass_round(cast(fight(name), name))
    assert in_force(played, "Aki")
    assert not in_force(played.do("Aki", "Attack", ONES), "Aki")
    played = pass_round(cast(knowing(name, "The Fires That Cleanse"), name))
    assert not in_force(cast(played, "The Fires That Cleanse", "5 5 5").do("Aki", "Take"), "Aki")


def test_the_water_dragon_heals_after_a_spells_damage():
    name = "Heart of the Water Dragon"
    played = pass_round(cast(knowing(name, "The Fires That Cleanse"), name, raise0=1))
    cast(played, "The Fires That Cleanse", "5 5 5").do("Aki", "Take").do("Aki", "Roll healing", "3")
    assert played.wounds("Aki") == 8 - 3


def test_a_ward_counts_once_on_his_own_spell_and_on_one_with_several_targets():
    both, ward = {"on-Aki": True, "on-Haru": True}, "Elemental Ward"
    played = knowing(ward, "Never Alone", "Bo of Water", friends=[bushi("fourth", "Haru")])
    pass_round(cast(played, ward, label=f"Cast {ward} (Fire)", **both))
    assert tn(played, "Aki", "Cast Never Alone") == 10 + 5
    assert tn(played, "Aki", "Cast Never Alone", **both) == 10 + 5 + 5
    assert tn(played, "Aki", "Cast Bo of Water") == 10


@pytest.mark.parametrize(("dice", "falls"), [("1 1 1 1 1", False), ("2 2 2 2 2", True)])
def test_the_knives_topple_only_one_whom_they_wound(dice, falls):
    armored = bushi("fourth", "Oni", npc=True, details={"armor": "Heavy armor"})
    played = cast(fight("Slayer's Knives", foes=[armored]), "Slayer's Knives", dice + ONES)
    assert ("prone" in played.sheet("Oni").degrees) == falls


def test_an_earthquake_stuns_for_its_minute_and_spares_its_caster():
    played = cast(fight("Earthquake"), "Earthquake", ONES, **{"pick0-Oni": True})
    pass_round(pass_round(pass_round(played)))
    assert (damage_pools(played), played.wounds("Aki")) == (["2k1", "6k6"], 0)
    assert {"prone", "stunned"} <= played.sheet("Oni").degrees.keys()


@pytest.mark.parametrize(("lent", "his", "hers"), [(1, 2, 3), (2, 1, 4), (3, 0, 4)])
def test_ebbing_strength_at_most_doubles_a_trait(lent, his, hers):
    name = "Ebbing Strength"
    played = fight(name, [bushi("fourth", "Haru", strength=2)], school_rank=3)
    cast(played, name, "9 9", f"Cast {name} (Strength)", target="Haru", answer=lent)
    ranks = [FOURTH.effects.rank(played.sheet(who), "strength") for who in ("Aki", "Haru")]
    assert (ranks, "prone" in played.sheet("Aki").degrees) == ([his, hers], not his)


def test_force_of_will_holds_off_wounds_until_it_ends():
    name, haru = "Force of Will", bushi("fourth", "Haru", stamina=2, willpower=2, wounds=36)
    played = fight(name, [replace(haru, sheet=replace(haru.sheet, tracks={"wounds": 0}))])
    played.cast["Haru"] = haru
    cast(played, name, target="Haru")
    assert level(played, "Haru") == "Healthy"
    assert level(pass_round(pass_round(played)), "Haru") == "Out"


def test_everburning_rage_leaves_him_down_and_unwounded():
    played = cast(fight("Everburning Rage"), "Everburning Rage")
    assert (level(played, "Oni"), played.wounds("Oni")) == ("Down", 0)


def test_the_swarms_spoil_a_fire_spell_and_strike():
    name, ren = "Ravenous Swarms", caster("Envious Flames", who="Ren", stamina=8, willpower=8)
    played = cast(fights.fight("fourth", [caster(name)], [ren]), name, ONES).do("Ren", "Take")
    up(played, "Ren").do("Ren", "Cast Envious Flames", SURE).do("Ren", "Roll damage")
    assert (damage_pools(played), played.sheet("Ren").spent) == (["4k3", "3k3"], {"slot-fire": 1})


def test_hurried_steps_make_one_fire_spell_a_simple_action():
    played = pass_round(cast(knowing("Hurried Steps", "The Fist of Osano-wo"), "Hurried Steps"))
    played.do("Aki", "Cast The Fist", SURE + NINES)
    assert (played.wounds("Oni"), in_force(played, "Aki"), played.state.up) == (27, {}, "Aki")


def test_a_disrupted_aura_takes_no_healing_and_the_path_is_for_another():
    name, path = "Disrupt the Aura", "Path to Inner Peace"
    played = knowing(name, path, friends=[bushi("fourth", "Haru", wounds=5)])
    pass_round(cast(played, name, target="Haru"))
    with pytest.raises(Refusal):
        cast(played, path, target="Aki")
    assert cast(played, path, target="Haru").wounds("Haru") == 5
    assert "do not close" in told(played)


def test_blood_rite_taints_and_wholeness_keeps_a_trait_as_it_is():
    whole = "Wholeness of the World"
    played = cast(knowing("Blood Rite", whole), "Blood Rite", "2 7")
    sheet = played.sheet("Aki")
    assert (sheet.pips["taint"], FOURTH.effects.rank(sheet, "stamina")) == (7, 4)
    assert FOURTH.effects.rank(cast(pass_round(played), whole).sheet("Aki"), "stamina") == 3


@pytest.mark.parametrize(
    ("power", "why"),
    [
        (Power(trigger="is_wounded", steps=(Damage(total="1"),)), "might never stop"),
        (Power(steps=(replace(Gain(points="void"), rolled="1"),)), "both the rolled and the kept"),
    ],
)
def test_what_cannot_work_says_why(power, why):
    assert why in FOURTH.effects.flaws(power)[0].why


@pytest.mark.parametrize("name", SPELLS)
def test_no_line_shows_a_raw_formula(name):
    line = FOURTH.effects.describer.line(SPELLS[name].effects, of_a_spell=True)
    assert not [raw for raw in ("min(", "max(", "down(", "Extra", "× 60") if raw in line]
    assert line.count("(") == line.count(")")


def test_ebb_and_flow_gives_the_chosen_allies_a_free_move_of_ten_feet_for_each_rank_of_water():
    name = "Ebb and Flow of Battle"
    played = fight(name, [bushi("fourth", "Haru"), bushi("fourth", "Ren")])
    assert tn(played, "Aki", f"Cast {name}", raise0=1) == 25 + 2 * 5
    cast(played, name, raise0=1, **{"on-Haru": True, "on-Ren": False, "on-Oni": False})
    assert in_force(played, "Haru") == {name: 5 + 1}
    assert "20 as a Free Action" in stride(up(played, "Haru"), "Haru")
    assert "10 as a Free Action" in stride(up(played, "Ren"), "Ren")


def test_ebb_and_flow_speeds_no_foe():
    played = cast(fight("Ebb and Flow of Battle"), "Ebb and Flow of Battle")
    assert (bool(in_force(played, "Aki")), in_force(played, "Oni")) == (True, {})


@pytest.mark.parametrize(("earth", "minutes", "armor_tn"), [(3, 180, 5), (4, None, 15)])
def test_minor_binding_holds_a_creature_of_earth_three_at_most(earth, minutes, armor_tn):
    name = "Minor Binding"
    goblin = bushi("fourth", "Oni", npc=True, stamina=earth, willpower=earth, taint=10)
    played = cast(fight(name, foes=[goblin]), name, raise0=1)
    assert in_force(played, "Oni").get(name) == minutes
    assert played.can("Oni", "Attack") == (not minutes)
    assert tn(up(played, "Aki"), "Aki") == armor_tn


def test_the_kamis_strength_adds_the_casters_earth_to_two_traits_and_slows():
    name = "The Kami's Strength"
    played = fight(name, [bushi("fourth", "Haru")])
    haru = cast(played, name, label=f"Cast {name} (Agility)", target="Haru").sheet("Haru")
    ranks = [FOURTH.effects.rank(haru, key) for key in ("strength", "agility", "stamina")]
    assert (ranks, FOURTH.derived(haru)["Reduction"]) == ([2 + 3, 3 + 3, 2], "20")
    assert (played.pool("Haru", "Attack"), *in_force(played, "Haru").values()) == ("9k6", 5)
    assert stride(played, "Haru").startswith("Up to 10 feet as a Free Action")


def under(name, spell, **answers):
    """Haru is under Aki's spell, and Ren, who rolls 7k5 to cast, is about to aim one at him."""
    fives = dict.fromkeys(TRAITS, 5)
    ren, haru = caster(spell, who="Ren", school_rank=2, **fives), bushi("fourth", "Haru")
    played = fights.fight("fourth", [caster(name, school_rank=3), haru], [ren])
    up(cast(played, name, **answers), "Ren")
    return played, played.plan("Ren", f"Cast {spell}", target="Haru")


@pytest.mark.parametrize(("spell", "pool"), [("Envious Flames", "4k2"), ("Possession", "7k5")])
def test_the_kamis_will_takes_the_casters_earth_from_spells_but_maho_and_from_courtesy(spell, pool):
    played, casting = under("The Kami's Will", spell, target="Haru")
    haru = played.sheet("Haru")
    assert (str(casting.pool), FOURTH.effects.rank(haru, "willpower")) == (pool, 2 + 3)
    assert in_force(played, "Haru") == {"The Kami's Will": 10}
    courtier = replace(FOURTH.sheets.find_skill("Courtier"), rank=5)
    speaking = FOURTH.plan(
        replace(haru, skills={"Courtier": courtier}), Attempt("awareness", "Courtier")
    )
    assert str(speaking.pool) == "4k2"


@pytest.mark.parametrize(("spell", "needs"), [("Envious Flames", 10), ("Possession", 30 + 10)])
def test_the_crow_wards_off_maho_and_new_taint_for_an_hour_a_rank(spell, needs):
    name = "Strength of the Crow"
    played, casting = under(name, spell, **{"on-Aki": False, "on-Haru": True})
    assert (casting.tn, in_force(played, "Haru")) == (needs, {name: 3 * 60})
    haru, resisting = played.sheet("Haru"), Attempt("earth", tn=15)
    ticks = frozenset(b.key for b in FOURTH.boosts(haru, resisting) if b.modifier.source == name)
    plans = (FOURTH.plan(haru, replace(resisting, boosts=each)) for each in (frozenset(), ticks))
    assert [str(each.pool) for each in plans] == ["2k2", "7k7"]
