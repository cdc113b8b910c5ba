import pytest

from rules.scenes.moves import GM
from tests.support.rules.scenes import samurai
from tests.support.rules.skirmishes import fight


@pytest.mark.parametrize(
    ("light", "place", "melee", "ranged"),
    [
        ("Strong moonlight or light fog", {}, "4k2", "5k2"),
        ("Weak moonlight or thick fog", {}, "5k2", "5k3"),
        ("", {"cover": "Thin foliage or a screen"}, "5k2", "5k2"),
        ("", {"cover": "Dense foliage"}, "6k2", "6k2"),
        ("", {"cover": "A low wall or fallen log"}, "5k3", "5k3"),
        ("", {"cover": "A fortification"}, None, "6k4"),
        ("", {"prone": True}, "2k2", "5k3"),
    ],
)
def test_light_cover_and_lying_down_change_the_defense(light, place, melee, ranged):
    def defense(move):
        scene = (
            fight(details={"weapon": "Yari"})
            .do(GM, "Change the light", light=light)
            .do("Ren", "Place", **place)
        )
        return scene.do("Sōta", move).pool("Ren", "Defend") if scene.can("Sōta", move) else None

    assert (defense("Attack"), defense("Throw")) == (melee, ranged)


@pytest.mark.parametrize(
    ("own", "foe", "pool"),
    [
        ({"height": 1}, {}, "6k2"),
        ({"height": 2}, {}, "7k2"),
        ({}, {"height": 1}, "4k2"),
        ({}, {"height": 2}, "2k2"),
        ({"mounted": True}, {}, "6k2"),
        ({}, {"mounted": True}, "4k2"),
        ({"prone": True}, {}, "3k2"),
    ],
)
def test_the_ground_changes_the_attack(own, foe, pool):
    assert (
        fight().do("Sōta", "Place", **own).do("Ren", "Place", **foe).pool("Sōta", "Attack") == pool
    )


def test_by_house_rule_great_height_gives_a_kept_die():
    assert (
        fight({"great_height": "kept"}).do("Sōta", "Place", height=2).pool("Sōta", "Attack")
        == "6k3"
    )


def test_the_ground_and_an_ally_help_a_defense_until_the_next_turn():
    scene = fight(allies=[samurai("Mio", insight=3)]).do(
        "Sōta", "Use the ground", "10 10", aim="defense"
    )
    scene.do("Sōta", "End").do("Mio", "Assist", task="defense")
    assert scene.do("Ren", "Attack Sōta").pool("Sōta", "Defend") == "6k2"


def test_what_darkness_a_horse_and_lying_down_forbid():
    assert (
        fight().do(GM, "Change the light", light="Complete darkness").pool("Sōta", "Attack")
        == "1k1"
    )
    assert not fight().do("Sōta", "Place", mounted=True).can("Sōta", "Tactic: Full Attack")
    assert (
        not fight(details={"weapon": "Ono"}).do("Sōta", "Place", prone=True).can("Sōta", "Attack")
    )


@pytest.mark.parametrize(
    ("distance", "reach"),
    [(0, [True] * 3), (2, [False, False, True]), (10, [False, False, True]), (11, [False] * 3)],
)
def test_only_bows_reach_long_range_and_nothing_reaches_extreme(distance, reach):
    scenes = (fight(details={"weapon": w}) for w in ("Katana", "Shuriken", "Horsebow (Dai-Kyu)"))
    assert [s.do("Ren", "Place", distance=distance).can("Sōta", "Attack") for s in scenes] == reach


def test_two_moves_close_the_distance():
    scene = (
        fight().do("Ren", "Place", distance=2).do("Sōta", "Move closer").do("Ren", "Move closer")
    )
    assert scene.can("Sōta", "Attack")


def test_it_takes_two_moves_running_to_leave_short_range():
    scene = fight().do("Sōta", "Move away")
    assert scene.can("Ren", "Attack")
    scene.do("Ren", "End").do("Sōta", "End").do("Ren", "End").do("Sōta", "Move away")
    assert scene.can("Ren", "Attack")
    scene.do("Ren", "End").do("Sōta", "Move away")
    assert not scene.can("Ren", "Attack")
    assert "2 Moves away: Long Range" in scene.board().cards[0].tags


def test_the_ground_gives_a_die_or_a_way_past_an_obstacle_without_the_action():
    assert (
        fight().do("Sōta", "Use the ground", "10 10", aim="attack").pool("Sōta", "Attack") == "6k2"
    )
    blocked = fight().do("Sōta", "Place", obstructed=True)
    assert not blocked.can("Sōta", "Attack")
    assert blocked.do("Sōta", "Use the ground", "10 10").can("Sōta", "Attack")
