import pytest

from rules.clans.geography import within_a_visit
from rules.clans.world import Border
from tests.support.rules.turns import BAYUSHI, CAPITAL, CRAB, CRANE, DOJI, HIDA, WILDS


def craft(game, smith, earth=10):
    game.order(smith, "craft")
    game.rolls(smith, "earth", earth)
    game.play()
    return game.throws(smith, "earth")[0].tn


def test_crafting_gets_easier_and_is_paid_for_once(game):
    smith = game.add("Smith", CRAB)
    assert [craft(game, smith, earth) for earth in (39, 29, 19, 20)] == [40, 30, 20, 20]
    assert [item.name for item in game.world.items.values()] == ["Kaiu Armor"]
    assert (craft(game, smith), game.world.clans[CRAB].koku) == (40, 40)


def test_a_break_resets_the_tn_and_anyone_may_take_up_the_materials(game):
    smith, other = game.add("Smith", CRAB), game.add("Other", CRAB)
    craft(game, smith)
    game.order(smith, "wait")
    assert craft(game, other) == 40
    game.order(other, "wait")
    assert (craft(game, smith), game.world.clans[CRAB].koku) == (40, 70)


@pytest.mark.parametrize(
    ("clan", "helped"),
    [
        ("Crab", {("battle-duel", "earth")}),
        ("Crane", {("battle-duel", "fire")}),
        ("Dragon", {("explore", "earth")}),
        ("Phoenix", {("search", "water")}),
        ("Scorpion", {("assassinate", "fire")}),
        ("Unicorn", set()),
    ],
)
def test_an_artifact_adds_a_rolled_die_to_its_own_task_only(game, clan, helped):
    holder, foe = game.add("Holder", CRAB), game.add("Foe", CRANE, fire=5)
    game.item(holder, artifact=clan)
    found = set()
    for action in ("battle-duel", "explore", "search", "assassinate", "craft", "denounce"):
        game.order(holder, action, target=foe)
        throws = [throw for line in game.draft().lines for throw in line.throws]
        found |= {(action, each.ring) for each in throws if str(each.pool) == "3k2"}
    assert found == helped


@pytest.mark.parametrize(("way", "units", "left"), [(-1, 1, 18), (-1, 2, 6), (1, 2, 54)])
def test_each_excavator_with_a_unit_moves_four_koku_a_rank(game, way, units, left):
    game.world.borders[24] = Border(24, (CAPITAL, WILDS), "pass", removal=30)
    game.unit(CRAB, "Priests", units, nature="shugenja")
    for name in "AB":
        game.order(game.add(name, CRAB, is_shugenja=True, school_rank=3), "excavate", way=way)
    game.play()
    assert game.world.borders[24].removal == left


def test_an_item_waits_for_what_it_needs_and_runs_out(game):
    holder = game.add("Holder", CRAB)
    game.item(holder, "Key", needs_item="Lock", uses=1, effect="The gate opens")

    def use():
        game.order(holder, "use-item")
        game.play()
        return game.report(CRAB)

    assert "also holds Lock" in use()
    game.item(holder, "Lock", is_free=True)
    assert "The gate opens." in use()
    assert "used up" in use()


def test_a_visit_and_a_free_item_cost_no_action(game):
    envoy = game.add("Envoy", CRAB, HIDA)
    game.add("Host", CRANE, DOJI)
    fan = game.item(envoy, is_free=True, ring="air", dice=1)
    game.order(envoy, "honor-run", free={"visit": DOJI, "free_item": fan})
    game.play()
    assert (game[envoy].province, game.pools(envoy, "air")) == (HIDA, ["3k2"])
    assert "Envoy (on a short visit)" in game.report(CRANE)


def test_a_helper_adds_five_to_crafting(game):
    smith = game.add("Smith", CRAB)
    game.order(game.add("Helper", CRAB), "cooperate", target=smith)
    game.order(smith, "craft")
    game.rolls(smith, "earth", 35)
    assert game.play().world.items


def test_the_hook_serves_water_too_and_the_armor_is_no_help_against_an_assassin(game):
    holder, assassin = game.add("Holder", CRAB), game.add("Assassin", CRANE, fire=3)
    for clan in ("Dragon", "Crab"):
        game.item(holder, artifact=clan)
    game.order(holder, "explore", ring="water")
    game.play()
    assert game.pools(holder, "water") == ["3k2"]
    game.order(assassin, "assassinate", target=holder)
    game.play()
    assert game.pools(holder, "earth") == ["2k2"]


def test_a_blocked_pass_stops_a_move_and_only_a_shugenja_digs(game):
    game.world.borders[24] = Border(24, (CAPITAL, WILDS), "pass", removal=30)
    game.unit(CRAB, "Priests", 1, nature="shugenja")
    walker = game.add("Walker", CRAB)
    game.order(walker, to=WILDS)
    game.order(game.add("Bushi", CRAB), "excavate")
    game.play()
    assert (game[walker].province, game.world.borders[24].removal) == (CAPITAL, 30)


@pytest.mark.parametrize("has_come", [False, True])
def test_an_item_waits_for_its_event(game, has_come):
    holder = game.add("Holder", CRAB)
    game.item(holder, needs_event="the eclipse", event_has_come=has_come, effect="It sings")
    game.order(holder, "use-item")
    game.play()
    assert ("It sings" in game.report(CRAB)) == has_come


@pytest.mark.parametrize(
    ("held", "reach"), [(DOJI, {HIDA, DOJI, BAYUSHI}), (CAPITAL, {HIDA, DOJI})]
)
def test_a_visit_goes_one_province_beyond_land_that_is_joined(game, held, reach):
    game.world.provinces[held].owner = CRAB
    assert within_a_visit(game.world, CRAB, HIDA) == reach


@pytest.mark.parametrize(("escorts", "left"), [(False, 30), (True, 26)])
def test_an_excavator_must_bring_his_unit_to_the_pass(game, escorts, left):
    game.world.borders[24] = Border(24, (CAPITAL, WILDS), "pass", removal=30)
    priests = game.unit(CRAB, "Priests", 1, BAYUSHI, nature="shugenja")
    digger = game.add("Digger", CRAB, BAYUSHI, is_shugenja=True)
    game.order(digger, "excavate", CAPITAL, {"escort": (priests,) * escorts})
    game.play()
    assert game.world.borders[24].removal == left


def test_nothing_is_crafted_without_thirty_koku(game):
    game.world.clans[CRAB].koku = 29
    game.order(game.add("Smith", CRAB, earth=9), "craft")
    assert (game.play().world.items, game.world.clans[CRAB].koku) == ({}, 29)


def test_exactly_thirty_koku_will_do_and_a_crafter_goes_on_untold(game):
    game.world.clans[CRAB].koku = 30
    smith = game.add("Smith", CRAB)
    craft(game, smith)
    game.play()
    assert (game.throws(smith, "earth")[0].tn, game.world.clans[CRAB].koku) == (30, 0)


@pytest.mark.parametrize(("materials", "koku"), [(1, 70), (2, 100)])
def test_each_crafter_needs_his_own_materials(game, materials, koku):
    game.world.clans[CRAB].materials = materials
    for name in ("Smith", "Other"):
        game.order(game.add(name, CRAB), "craft")
    game.play()
    assert game.world.clans[CRAB].koku == koku


@pytest.mark.parametrize(
    ("at", "nature", "left"), [(HIDA, "shugenja", 0), (HIDA, "", 3), (WILDS, "shugenja", 3)]
)
def test_digging_takes_shugenja_at_the_pass_and_stops_at_nothing_left(game, at, nature, left):
    game.world.borders[1] = Border(1, (HIDA, CAPITAL), "pass", removal=3)
    game.unit(CRAB, "Priests", 1, DOJI, nature="shugenja")
    game.unit(CRAB, "Diggers", 1, at, nature=nature)
    game.order(game.add("Kuni", CRAB, at, is_shugenja=True), "excavate")
    game.play()
    assert game.world.borders[1].removal == left


def test_an_items_dice_serve_its_own_ring_until_the_end_of_the_next_turn(game):
    holder = game.add("Holder", CRAB)
    game.item(holder, ring="air", dice=2)
    pools = []
    for action in ("use-item", "honor-run", "honor-run", "use-item", "search"):
        game.order(holder, action)
        game.play()
        pools += game.pools(holder, "air") + game.pools(holder, "water")
    assert pools == ["4k2", "2k2", "2k2"]


@pytest.mark.parametrize("item", [{"is_free": False}, {"is_free": True, "uses": 0}])
def test_a_free_use_is_only_of_a_free_item_that_still_works(game, item):
    holder = game.add("Holder", CRAB)
    game.order(holder, free={"free_item": game.item(holder, **item)})
    game.play()
    assert "the order no longer stood" in game.report(CRAB)


def test_a_visit_starts_in_the_clans_own_land(game):
    assert not within_a_visit(game.world, CRAB, DOJI)
