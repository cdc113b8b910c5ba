"""Three young samurai are sent to find out why a mountain bell has stopped ringing."""

from typing import Any

from campaigns.additions import save_addition
from characters.abilities.editing import save_ability
from characters.beginning import begin_guided
from characters.experience import advancing
from characters.experience.ledger import spend_xp
from characters.models import Character
from characters.npcs.editing import set_stat_block
from characters.sheet.editing import edit_field
from daicho.demo import brawl, conspiracy, creatures, packs, powers
from daicho.demo.cast import Cast
from play.awards.awards import GiveObligation, GivePips
from rules.effects.lexicon import ROLL
from rules.effects.vocabulary import FigureModifier, Is, RollModifier
from rules.questions import Answers

TITLE = "The Silent Bell (a fictional demo)"
SESSIONS = 2


def _graduate(
    cast: Cast, username: str, name: str, clan: str, school: str, *chosen: str, **more: str
) -> Character:
    family, given_name = name.split()
    answers = {"clan": clan, "family": f"{clan}: {family}", "school": f"{clan}: {school}"}
    answers |= {f"skill_{at}": skill for at, skill in enumerate(chosen, 1)} | more
    return cast.player(username, given_name, begin_guided, name=name, answers=answers)


def _buy(cast: Cast, samurai: Character, *keys: str, **details: Any) -> None:
    for key in keys:
        spend_xp(samurai, key=key, by=cast.plays(samurai))
    for key, value in details.items():
        edit_field(samurai, f"details.{key}", value=value, by=cast.plays(samurai))


def begin(cast: Cast) -> None:
    packs.add_the_shrines(cast)
    ren = _graduate(cast, "ren", "Kakita Ren", "Crane", "Kakita Bushi School", "Defense")
    goro = _graduate(cast, "goro", "Hida Gorō", "Crab", "Hida Bushi School", "Battle")
    nami = _graduate(
        cast,
        "nami",
        "Isawa Nami",
        "Phoenix",
        "Isawa Shugenja School",
        "Lore (Elements)",
        "Investigation",
        affinity="Fire",
    )
    _buy(cast, ren, "traits.void", *["skills.Iaijutsu", "skills.Kenjutsu"] * 2, armor="Light armor")
    advancing.buy_emphasis(ren, skill="Kenjutsu", name="Katana", by=cast.plays(ren))
    _buy(
        cast,
        goro,
        "traits.agility",
        "traits.willpower",
        *["skills.Heavy Weapons"] * 2,
        weapon="Tetsubo",
        armor="Heavy armor",
    )
    advancing.buy_skill(goro, name="Engineering", by=cast.plays(goro))
    advancing.take_disadvantage(goro, name="Blunt", worth=3, by=cast.plays(goro))
    _buy(
        cast,
        nami,
        "traits.agility",
        "traits.perception",
        "skills.Investigation",
        weapon="Wakizashi",
    )
    advancing.buy_advantage(nami, name="Bookish", cost=4, by=cast.plays(nami))
    quick = RollModifier(total="6", when=(Is(ROLL, ("initiative",)),))
    save_ability(ren, name="First Light", kind="Technique", effects=[quick], by=cast.plays(ren))
    dart: dict[str, Any] = {"element": "fire", "mastery": 1, "effects": [powers.EMBER_DART]}
    save_ability(nami, name="Ember Dart", kind="Spell", by=cast.plays(nami), **dart)
    ward = FigureModifier(figure="reduction", amount="giver's Earth")
    powers.teach_prayers(cast, nami, heals="Excess", ward=ward)
    save_addition("skill", name="Bell Founding", trait="intelligence", social=False, by=cast.gm)
    advancing.buy_skill(goro, name="Bell Founding", by=cast.plays(goro))
    conspiracy.plant(cast)
    creatures.add_bear(cast)
    set_stat_block(
        cast.npcs["warden"], ranks={"air": 3}, skills={"Iaijutsu": 2, "Kenjutsu": 2}, by=cast.gm
    )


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
    powers.use(cast, nami, "Cool Rain", warden, "9 7 2")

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
    advancing.take_disadvantage(ren, name="Proud", worth=2, by=cast.plays(ren))
    conspiracy.prepare_ambush(cast, "The Kageyuri return", blades=2, rank=3)
    powers.teach_in_secret(cast, goro)
    powers.swear_to_guard(cast, ren)
    powers.use(cast, nami, "Mantle of Clay", goro, "8 6 2")
    fight = cast.scene("skirmish", "At the bell tower", {"count": 2}, party=cast.party)
    cast.move(fight, None, "Call for Initiative")
    for samurai, dice in ((ren, "9 8 6"), (goro, "9 8"), (nami, "7 6")):
        cast.move(fight, samurai, "Roll Initiative", dice)
    cast.move(fight, ren, "Center")
    cast.move(fight, goro, "Stance: Full Attack")
    cast.move(fight, goro, "Attack", "9 8 8 6", maneuver="knockdown")
    cast.move(fight, goro, "Roll damage", "4 3 3 2 2 1")
    cast.move(fight, goro, "Roll Strength", "8 7 6")
    aim = {"on-x1": False, "on-x2": True}
    cast.move(fight, nami, "Cast Ember Dart", "9 6 4 2 1  4 3 1", **aim)
    brawl.set_upon(cast, fight, goro)
