"""The demo's scenes, move by move."""

from campaigns.additions import save_addition
from daicho.demo import conspiracy
from daicho.demo.cast import Cast
from rules.questions import Answers


def scuffle_at_the_landing(cast: Cast) -> None:
    sota, _, goro, _ = cast.party
    fight = cast.scene(
        "skirmish",
        "Toughs at the landing",
        {"name": "River toughs", "count": 4},
        party=[sota, goro],
    )
    cast.move(fight, None, "Begin Round 1")
    cast.move(fight, sota, "Attack River", "10+2 8 7 4 3 1")
    cast.move(fight, sota, "Strike home")
    cast.move(fight, goro, "Attack River", "6 5 4 4 3 2 1")
    cast.move(fight, None, "Attack Hida", "9 6 5 2", gang=1)
    cast.move(fight, goro, "Defend", "9 8 6 5 3 2 2")
    cast.move(fight, sota, "Attack River", "9 6 4 3 2 2")
    cast.move(fight, None, "End in victory")


def the_net_loft(cast: Cast) -> None:
    _, _, goro, _ = cast.party
    save_addition("weapon", name="Boathook", weight="medium", skill="Polearms", by=cast.gm)
    dockers: Answers = {
        "name": "Dockers",
        "count": 2,
        "hits": 2,
        "ranks": "Strength 3, Athletics 2",
        "most_raises": 2,
        "abilities": "They throw nets.",
    }
    fight = cast.scene("skirmish", "In the net loft", dockers, party=[goro])
    cast.move(fight, None, "Begin Round 1")
    cast.move(fight, goro, "Attack Dockers", "10+6 9 8 4 3 2 1")
    cast.move(fight, goro, "Spend Raises", knockdown=True)
    cast.move(fight, goro, "Afflict", what="entangled", turns=0, holder="thugs1")
    cast.move(fight, None, "End the Turn")
    cast.move(fight, None, "Get up")
    cast.move(fight, goro, "Break free", "9 8 6 5 3 2 1 7 4 2")
    cast.move(fight, goro, "A fall", wounds=0)
    cast.move(fight, goro, "Catch the edge", "10+4 8 5 2 1")
    cast.move(fight, goro, "Afflict", what="dazed", turns=2, shake=True, bars=True, tn=15)
    cast.move(fight, goro, "Allow getting up")
    cast.move(fight, None, "End the Turn")
    cast.move(fight, None, "End the Turn")
    cast.move(fight, goro, "Shake off", "7 6 4 2")
    cast.move(fight, goro, "Tactic: Full Attack")
    cast.move(fight, goro, "Attack Dockers", "9 8 7 6 5 3 2 2 1")
    cast.move(fight, goro, "Strike home")
    cast.move(fight, None, "Flee the fight")
    cast.move(fight, None, "End in victory")


def tea_and_a_duel(cast: Cast) -> None:
    sota, ren, _, _ = cast.party
    governor, envoy = cast.npcs["Doji Harunobu"], cast.npcs["Matsu Daisuke"]
    tea = cast.scene("court", "Tea with the governor", present=[*cast.party, governor, envoy])
    cast.move(
        tea,
        ren,
        "Argue",
        "9 9 8 7 5 4 2 1",
        target=governor,
        matter="that a barge is missing",
    )
    cast.move(tea, governor, "Deflect", "8 7 6 4 3 1")
    cast.move(tea, governor, "Concede")
    cast.move(tea, None, "Accept")
    cast.move(tea, envoy, "Provoke", "9 8", target=sota, matter="a Crane who buys peasants")
    cast.move(tea, sota, "Deflect", "6 5 4 2 1")
    cast.move(tea, None, "Accept")
    bait = {
        "target": envoy,
        "skill": "Temptation",
        "matter": "a post in the capital",
        "help-p5": True,
    }
    cast.move(tea, ren, "Provoke", "7 6 4 3 2 2 1", **bait)
    cast.move(tea, envoy, "Deflect", "9 3 2")
    cast.move(tea, None, "Bayushi Ren's Temptation was open", glory=1)
    cast.move(tea, None, "Accept")
    cast.move(tea, None, "End the scene")

    duel = cast.scene("duel", "In the governor's garden", challenger=[sota], challenged=[envoy])
    cast.move(duel, envoy, "Accept")
    cast.move(duel, sota, "Assess", "9 8 7 6 4 3 2 1")
    cast.move(duel, envoy, "Assess", "9 8 5 3 1")
    cast.move(duel, sota, "Learn: Fire")
    cast.move(duel, sota, "Stand")
    cast.move(duel, envoy, "Stand")
    cast.move(duel, sota, "Focus", "8 7 6 5 4 3 2 2 1")
    cast.move(duel, envoy, "Focus", "10+3 9 6 2 1")
    cast.move(duel, sota, "Strike", "10+6 9 8 7 6 5 4 2 1 1", "void")
    cast.move(duel, envoy, "Strike", "9 9 8 5 3 2")
    cast.move(duel, sota, "Stop at first blood")
    cast.move(duel, None, "Accept")


def under_the_bridge(cast: Cast) -> None:
    sota, _, _, mio = cast.party
    envoy, gardener = cast.npcs["Matsu Daisuke"], cast.npcs["master"]
    conspiracy.prepare_ambush(cast, "The Kageyuri strike back", blades=3, rank=2)

    fight = cast.scene(
        "skirmish",
        "Under the bridge",
        {"name": "Bargemen", "count": 5, "light": "Strong moonlight or light fog"},
        party=cast.party,
        foes=[envoy, gardener],
    )
    cast.move(fight, None, "Add Thugs", name="Kageyuri archers", count=3, reach="long", hidden=True)
    cast.move(fight, None, "Begin Round 1")
    cast.move(fight, sota, "Attack Bargemen", "9 8 8 5 3 2")
    cast.move(fight, sota, "Strike home")
    cast.move(fight, mio, "Cast Lanterns")
    cast.move(fight, envoy, "Attack Kakita", "9 8 7 4 2 1")
