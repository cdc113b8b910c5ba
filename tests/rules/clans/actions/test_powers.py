import pytest

from rules.clans import desks
from rules.clans.world import Border
from tests.support.rules.turns import CAPITAL, CRAB, CRANE, HOUSE, SCORPION, WILDS


@pytest.mark.parametrize("power", ["maho", "shadow_powers"])
@pytest.mark.parametrize(("earth", "caught"), [(15, 0), (14, 1)])
def test_infection_is_resisted_at_five_times_void(game, power, earth, caught):
    victim = game.add("Victim", CRANE)
    game.order(game.add("Nasty", CRAB, void=3, **{power: ["infect"]}), "infect", target=victim)
    game.rolls(victim, "earth", earth)
    game.play()
    expected = (caught, 0) if power == "maho" else (0, caught)
    assert (game[victim].taint, game[victim].shadow) == expected
    assert "Nasty" not in game.report(CRANE)


def test_taint_rises_until_it_passes_the_highest_ring(game):
    sick = game.add("Sick", CRAB, taint=1)
    born = game.add("Born", CRAB, taint=1, taint_is_stable=True)
    story = []
    for earth in (10, 14, 9):
        game.rolls(sick, "earth", earth)
        game.play()
        story.append((game.throws(sick, "earth")[0].tn, game[sick].taint, game[sick].is_alive))
    assert story == [(10, 1, True), (15, 2, True), (10, 3, False)]
    assert game[born].taint == 1


def test_shadow_deepens_gives_powers_and_lets_the_dragon_act(game):
    game.world.dragon_ally = SCORPION
    host, victim = game.add("Host", CRAB, shadow=1), game.add("Victim", CRANE)
    for earth, powers in ((19, 0), (20, 1)):
        assert f"dragon-{host}" not in desks.desks(game.world, HOUSE)
        game.rolls(host, "earth", earth)
        game.play()
        assert len(game[host].shadow_powers) == powers
    desk = desks.desks(game.world, HOUSE)[f"dragon-{host}"]
    assert set(desks.actions_at(desk)) == {"shapeshift", "infect", "enhance"}
    game.order(host, "honor-run")
    game.order(desk.slot, "infect", target=victim)
    game.rolls(victim, "earth", 9)
    game.play()
    assert (desk.clan_id, game[host].honor, game[victim].shadow) == (SCORPION, 3, 1)
    game.world.banish_dragon()
    assert (game[host].shadow, game[host].shadow_powers, game[victim].shadow) == (0, [], 0)


def test_enhancing_and_spawning_go_by_void(game):
    game.unit(CRAB, "Goblins", 5, av=2, tv=2)
    game.order(game.add("A", CRAB, void=3, maho=["enhance"]), "enhance", name="Fleshcrafted")
    game.order(game.add("B", CRAB, void=4, maho=["spawn"]), "spawn")
    game.play()
    goblins, changed, zombies = game.world.units_of()
    assert (goblins.count, zombies.count, zombies.nature) == (2, 4, "shadowlands")
    assert (changed.count, changed.av, changed.tv, changed.nature) == (3, 3, 3, "shadowlands")


@pytest.mark.parametrize(("earth", "lives"), [(25, True), (24, False)])
def test_a_named_oni_bars_others_and_may_take_its_summoner_with_it(game, earth, lives):
    tsukai = game.add("Kuni Yori", CRAB, maho=["summon"])
    for named in (False, True, False):
        game.order(tsukai, "summon", named=named)
        game.play()
    assert [unit.count for unit in game.world.units_of()] == [1]
    game.order(game[tsukai].named_oni, "battle-duel", target=game.add("Hero", CRANE, fire=9))
    game.rolls(tsukai, "earth", earth)
    game.play()
    assert game[tsukai].is_alive == lives


@pytest.mark.parametrize(("route", "turns"), [("land", 2), ("sea", 0)])
def test_an_open_wall_brings_a_host_each_turn_but_not_by_sea(game, route, turns):
    game.world.borders[24] = Border(24, (CAPITAL, WILDS), "wall", open_for=SCORPION)
    game.world.borders[23].kind = route
    lord = game.add("Lord", SCORPION)
    game.play()
    game.play()
    host = {"Goblins": 6, "Moto Cavalry": 4, "Ogres": 2, "Lesser Oni": 1}
    found = {unit.name: unit.count for unit in game.world.units_of(clan=SCORPION)}
    assert found == {name: count * turns for name, count in host.items() if turns}
    # By default each unit costs 1 Koku a turn: 13 in the first turn, and 26 in the second.
    assert (game[lord].honor, game.world.clans[SCORPION].koku) == ((0, 61) if turns else (2, 100))


def test_the_dragon_enhances_no_more_units_than_its_hosts_void(game):
    game.world.dragon_ally = SCORPION
    game.unit(SCORPION, "Bushi", 5)
    game.order(f"dragon-{game.add('Host', CRAB, shadow=3)}", "enhance", name="Husks")
    game.play()
    assert [(u.count, u.nature) for u in game.world.units_of()] == [(3, ""), (2, "shadow")]


def test_infection_needs_contact(game):
    far = game.add("Far", CRANE, WILDS)
    game.order(game.add("Nasty", CRAB, void=3, maho=["infect"]), "infect", target=far)
    game.play()
    assert not game[far].taint


def test_a_blow_to_its_host_costs_the_dragon_its_action(game):
    host, victim = game.add("Host", CRAB, earth=4, void=3, shadow=4), game.add("Victim", CRANE)
    game.order(f"dragon-{host}", "infect", target=victim)
    game.order(game.add("Assassin", SCORPION, fire=3), "assassinate", target=host)
    game.play()
    assert (game[host].is_alive, game[victim].shadow) == (True, 0)


def test_only_a_face_borrowed_by_maho_outlasts_the_dragon(game):
    face = game.add("Face", CRANE)
    shifters = [
        game.add(power, CRAB, guise=face, **{power: ["shapeshift"]})
        for power in ("maho", "shadow_powers")
    ]
    game.world.banish_dragon()
    assert [game[each].guise for each in shifters] == [face, 0]


@pytest.mark.parametrize(
    ("nature", "before", "after"),
    [
        ("shadow", {"shadow": 2}, {"shadow": 3, "taint": 0}),
        ("shadow", {}, {"shadow": 1, "taint": 0}),
        ("shadowlands", {"taint": 1}, {"taint": 1, "taint_since": 0}),
        ("shadowlands", {"taint": 2, "taint_is_stable": True}, {"taint": 2, "taint_since": 1}),
    ],
)
def test_a_second_infection_starts_nothing_again_but_wakes_a_stable_taint(
    game, nature, before, after
):
    victim = game.add("Victim", CRANE, **before)
    nasty = game.add("Nasty", CRAB, void=3, maho=["infect"], shadow_powers=["infect"])
    game.order(nasty, "infect", target=victim, nature=nature)
    game.play()
    assert {key: getattr(game[victim], key) for key in after} == after
    assert not game[victim].taint_is_stable


def test_the_taint_is_not_rolled_for_in_the_turn_that_brought_it(game):
    victim = game.add("Victim", CRANE)
    game.order(game.add("Nasty", CRAB, void=3, maho=["infect"]), "infect", target=victim)
    game.play()
    assert [throw.tn for throw in game.throws(victim, "earth")] == [15]


@pytest.mark.parametrize("where", [{"at": WILDS}, {"is_enhanced": True}])
def test_only_units_at_hand_are_enhanced_and_only_once(game, where):
    goblins = game.unit(CRAB, "Goblins", 2, **where)
    game.order(game.add("Nasty", CRAB, maho=["enhance"]), "enhance", unit=goblins, name="Brutes")
    game.play()
    assert [(unit.name, unit.av) for unit in game.world.units.values()] == [("Goblins", 1)]


@pytest.mark.parametrize(("maho", "oni"), [(["summon"], [1]), (["spawn"], [])])
def test_summoning_needs_the_power_and_brings_one_oni(game, maho, oni):
    game.order(game.add("Tsukai", CRAB, void=3, maho=maho), "summon")
    game.play()
    assert [unit.count for unit in game.world.units.values()] == oni


def test_spawned_units_take_the_figures_of_their_own_kind(game):
    game.unit(CRAB, "Spears", 1, av=5)
    game.unit(CRAB, "Zombies", 1, av=3)
    game.order(game.add("Tsukai", CRAB, maho=["spawn"]), "spawn")
    game.play()
    assert [unit.av for unit in game.world.units_of()] == [5, 3, 3]


def test_a_summoner_who_outlives_his_oni_rolls_for_it_only_once(game):
    summoner = game.add("Tsukai", CRAB, earth=5, named_oni=game.add("Oni", CRAB, is_alive=False))
    game.play()
    assert game[summoner].is_alive and game.totals(summoner, "earth") == [25]


def test_the_dragon_has_one_action_however_many_hosts_and_none_once_it_is_gone(game):
    game.world.dragon_ally = SCORPION
    hosts = [game.add(name, CRAB, shadow=3) for name in ("One", "Two")]
    face = game.add("Face", CRANE)
    for host in hosts:
        game.order(f"dragon-{host}", "shapeshift", target=face)
    game.play()
    assert [game[host].guise for host in hosts] == [face, 0]
    game.world.dragon_is_gone = True
    assert f"dragon-{hosts[0]}" not in desks.desks(game.world, HOUSE)


def test_a_shapeshift_by_the_dragon_stands_though_its_host_is_struck(game):
    game.world.dragon_ally = SCORPION
    host, face = game.add("Host", CRAB, shadow=3, earth=3), game.add("Face", CRAB, WILDS)
    game.order(f"dragon-{host}", "shapeshift", target=face)
    game.order(game.add("Assassin", CRANE, fire=3), "assassinate", target=face)
    game.play()
    assert "was wounded" in game.gazette and game[host].guise == face
