"""Three young samurai are sent to find out why a mountain bell has stopped ringing."""

from random import Random
from typing import Any

from campaigns.additions import save_addition
from characters.beginning import begin_guided
from characters.experience import advancing
from characters.experience.ledger import spend_xp
from characters.learning.buying import take_entry
from characters.models import Character
from characters.npcs.editing import set_stat_block
from daicho.demo import brawl, conspiracy, packs, powers
from daicho.demo.cast import Cast
from exchange.ready.veterans import add_veteran
from play.awards.awards import GiveObligation, GivePips
from rules.questions import Answers

TITLE = "The Silent Bell (a fictional demo)"
SESSIONS = 2
SPELLS = (
    "spells-fury-of-osanowo",
    "spells-katana-of-fire",
    "spells-biting-steel",
    "spells-path-to-inner-peace",
    "spells-jade-strike",
    "spells-earths-touch",
    "spells-blessed-wind",
)


def _graduate(
    cast: Cast, username: str, name: str, clan: str, school: str, *chosen: str, **more: str
) -> Character:
    family, given_name = name.split()
    answers = {"clan": clan, "family": f"{clan}: {family}", "school": f"{clan}: {school}"}
    answers |= {f"skill_{at}": skill for at, skill in enumerate(chosen, 1)} | more
    return cast.player(username, given_name, begin_guided, name=name, answers=answers)


def _buy(cast: Cast, samurai: Character, *keys: str) -> None:
    for key in keys:
        spend_xp(samurai, key=key, by=cast.plays(samurai))


def _take(cast: Cast, samurai: Character, key: str, **how: Any) -> None:
    take_entry(samurai, key=key, by=cast.plays(samurai), **how)


def begin(cast: Cast) -> None:
    packs.add_the_shrines(cast)
    armed = {"weapon": "Katana", "armor": "Light armor"}
    ren = _graduate(cast, "ren", "Kakita Ren", "Crane", "Kakita Bushi School", "Defense", **armed)
    armed = {"weapon": "Tetsubo", "armor": "Heavy armor"}
    goro = _graduate(cast, "goro", "Hida Gorō", "Crab", "Hida Bushi School", "Battle", **armed)
    studies = ("Isawa Shugenja School", "Lore (Elements)", "Investigation")
    chosen = {"affinity": "Fire", "spells": ",".join(SPELLS), "weapon": "Wakizashi"}
    nami = _graduate(cast, "nami", "Isawa Nami", "Phoenix", *studies, **chosen)
    _buy(cast, ren, "traits.void", *["skills.Iaijutsu", "skills.Kenjutsu"] * 2)
    advancing.buy_emphasis(ren, skill="Kenjutsu", name="Katana", by=cast.plays(ren))
    _take(cast, ren, "advantages-luck")
    _take(cast, ren, "advantages-fame")
    _buy(cast, goro, "traits.agility", "traits.willpower", *["skills.Heavy Weapons"] * 2)
    advancing.buy_skill(goro, name="Engineering", by=cast.plays(goro))
    _take(cast, goro, "disadvantages-brash")
    _take(cast, goro, "advantages-strength-of-the-earth")
    _take(cast, goro, "advantages-large")
    _take(cast, goro, "kata-striking-as-earth")
    save_addition("skill", name="Bell Founding", trait="intelligence", social=False, by=cast.gm)
    advancing.buy_skill(goro, name="Bell Founding", by=cast.plays(goro))
    _buy(cast, nami, "traits.agility", "traits.perception", "skills.Investigation")
    _take(cast, nami, "advantages-sage")
    conspiracy.plant(cast)
    set_stat_block(
        cast.npcs["warden"], ranks={"air": 3}, skills={"Iaijutsu": 2, "Kenjutsu": 2}, by=cast.gm
    )
    hireling = "Bayushi Sachi, the Kageyuri's blade"
    add_veteran("scorpion_bayushi_bushi_school", 3, name=hireling, by=cast.gm, chance=Random(1))


def earlier_sessions(cast: Cast, weeks_ago: int) -> None:
    (ren, goro, nami), warden = cast.party, cast.npcs["warden"]
    session = cast.begin_session("The Barred Gate", "Ninth day of the Hare", weeks_ago)
    cast.roll(nami, "Investigation", "6 5 3 2 1", tn=20)
    cast.roll(nami, "Investigation", "10+6 9 8 4 2 1", "void", tn=20, called_raises=1)

    duel = cast.scene("duel", "For the right to pass", party=[ren], foes=[warden])
    cast.move(duel, ren, "Assess", "9 9 4")
    cast.move(duel, warden, "Assess", "2 2 1 1 1")
    cast.move(duel, ren, "Learn: Void")
    cast.move(duel, ren, "Stand")
    cast.move(duel, warden, "Stand")
    cast.move(duel, ren, "Focus", "8 7 6 5")
    cast.move(duel, warden, "Focus", "9 8")
    cast.move(duel, ren, "Strike", "9 8 7")
    cast.move(duel, ren, "Roll damage", "4 3 2 2 1 1")
    powers.use(cast, nami, "Path to Inner Peace", warden, "9 7 2")

    climb = cast.scene("roped", answers={"skill": "Athletics", "tn": 10}, asked=cast.party)
    for climber in cast.party:
        cast.move(climb, climber, "Roll", "7 6")
    work: Answers = {"skill": "Engineering", "tn": 35, "takes": 3, "unit": "hour"}
    raising = cast.scene("cumulative", "Raising the bell", work, leader=[goro], helpers=[ren])
    cast.move(raising, goro, "Work", "9 7")
    cast.move(raising, goro, "Work", "10+4 8")
    cast.end_session(
        session,
        "@Warden Oru would not open the gate until @Kakita Ren had drawn first blood. At the top "
        "the bell lay in the snow with its rope cut, and @Hida Gorō hung it again by nightfall.",
        GivePips(cast.party, "honor", 2, "restoring a shrine"),
        GiveObligation([goro], "favor", cast.faction("Gatekeepers"), "mending their bell"),
    )


def tonight(cast: Cast) -> None:
    ren, goro, nami = cast.party
    cast.begin_session("Those Who Cut the Rope", "Eleventh day of the Hare", 0)
    # In play a disadvantage needs the GM's say, so this waits under Sheet changes.
    _take(cast, ren, "disadvantages-overconfident")
    conspiracy.prepare_ambush(cast, "The Kageyuri return", blades=2, rank=3)
    powers.use(cast, nami, "Biting Steel", ren, "8 6 2")
    powers.use(cast, goro, "Striking as Earth", None)
    fight = cast.scene("skirmish", "At the bell tower", {"count": 2}, party=cast.party)
    cast.move(fight, None, "Call for Initiative")
    for samurai, dice in ((ren, "9 8 6"), (goro, "9 8"), (nami, "7 6")):
        cast.move(fight, samurai, "Roll Initiative", dice)
    cast.move(fight, ren, "Center")
    cast.move(fight, goro, "Stance: Full Attack")
    cast.move(fight, goro, "Attack", "9 8 8 6", maneuver="knockdown")
    cast.move(fight, goro, "Roll damage", "4 3 3 2 2 1")
    cast.move(fight, goro, "Roll Strength", "8 7 6")
    cast.move(fight, nami, "Cast Fury of Osano-wo", "9 6 4 2 1  4 3 1", target="x2")
    brawl.set_upon(cast, fight, goro)
