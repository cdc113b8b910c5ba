from rules.scenes.moves import GM
from tests.support.rules.scenes import Played, samurai

SKILLS = {
    "Kenjutsu": 3,
    "Defense": 2,
    "Heavy Weapons": 4,
    "Knives": 3,
    "Kyujutsu": 3,
    "Medicine": 2,
    "Spellcraft": 3,
}


def fight(house=None, thugs=None, ren=None, allies=(), begin=True, **sota):
    """Sōta, who attacks with 5k2 and goes first, against Ren, who defends with 4k2."""
    first = samurai("Sōta", **{"skills": SKILLS, "insight": 9} | sota)
    foes = (
        [] if thugs else [samurai("Ren", **{"skills": {"Kenjutsu": 1, "Defense": 2}} | (ren or {}))]
    )
    scene = Played("skirmish", thugs, house, party=[first, *allies], foes=foes)
    return scene.do(GM, "Begin") if begin else scene


def hit(scene, attack, defense="1 1 1 1"):
    return scene.do("Sōta", "Attack Ren", attack).do("Ren", "Defend", defense)


def dying():
    return (
        hit(fight(ren={"wounds": 3}, insight=9), "9 9")
        .do("Sōta", "Strike home")
        .do("Ren", "Take 3")
    )
