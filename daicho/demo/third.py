"""Three magistrates follow a forged travel pass down the river."""

from functools import partial

from campaigns.additions import save_addition
from characters.abilities.editing import save_ability
from characters.experience import advancing
from characters.npcs.editing import set_stat_block
from characters.sheet.conditions import set_condition
from characters.sheet.editing import edit_field
from characters.sheet.emphases import add_emphasis
from characters.sheet.points import spend_point
from daicho.demo import conspiracy, powers, techniques
from daicho.demo.cast import Cast, faces
from play.acts.performing import perform
from play.amending.second_chances import take_chance
from play.awards.awards import GiveForDeed, GiveObligation
from rules.effects.vocabulary import FigureModifier
from rules.questions import Answers

TITLE = "The Forged Pass (a fictional demo)"
SESSIONS = 2


def _list_the_tables_own(cast: Cast) -> None:
    add = partial(save_addition, by=cast.gm)
    add(
        "dojo",
        name="Hall of the Patient Pine",
        schools="Akodo Bushi, Matsu Bushi",
        social="Officers of the Lion know its name.",
        social_bonus="2",
        benefit="Its students read a field before they cross it.",
        rolled="half School Rank",
        skill="Battle",
    )
    add(
        "path",
        name="River Outrider",
        rank=1,
        entry="Shinjo Scout",
        egress="Shinjo Scout, Shinjo Bushi",
        benefit="He can follow a trail across a ford.",
        free_raises="1",
        skill="Hunting",
    )
    add("family", name="Iwase", liege="Shinjo", clan="Unicorn")


def begin(cast: Cast) -> None:
    _list_the_tables_own(cast)
    sae = cast.player(
        "sae",
        "Sae",
        name="Akodo Sae",
        details={
            "clan": "Lion",
            "family": "Akodo",
            "school": "Akodo Bushi",
            "armor": "Light armor",
        },
        traits={"agility": 3, "reflexes": 3, "strength": 3, "void": 3},
        skills={"Kenjutsu": 5, "Iaijutsu": 3, "Defense": 2, "Etiquette": 1, "Investigation": 1},
        pips={"honor": 37},
    )
    cast.player(
        "jun",
        "Jun",
        name="Kitsuki Jun",
        details={"clan": "Dragon", "family": "Kitsuki", "school": "Kitsuki Magistrate"},
        traits={"perception": 4, "awareness": 3, "intelligence": 3},
        skills={"Investigation": 3, "Courtier": 2, "Tea Ceremony": 2, "Kenjutsu": 1, "Defense": 1},
    )
    batu = cast.player(
        "batu",
        "Batu",
        name="Shinjo Batu",
        details={"clan": "Unicorn", "family": "Iwase", "school": "Shinjo Scout", "weapon": "Yumi"},
        traits={"reflexes": 4, "stamina": 3, "perception": 3},
        skills={"Kyujutsu": 3, "Horsemanship": 3, "Hunting": 2, "Investigation": 1},
    )
    edit_field(sae, "details.dojo", value="Hall of the Patient Pine", by=cast.gm)
    edit_field(batu, "details.path_1", value="River Outrider", by=cast.plays(batu))
    add_emphasis(sae, skill="Kenjutsu", name="Katana", by=cast.plays(sae))
    save_ability(
        sae,
        name="Heron in the Reeds",
        kind="Kata",
        effects=[FigureModifier(figure="armor_tn", amount="3")],
        terms={"kata_preparation": 10, "kata_duration": 60},
        by=cast.plays(sae),
    )
    techniques.third(cast)
    conspiracy.plant(cast)
    set_stat_block(
        cast.npcs["warden"], ranks={"air": 3}, skills={"Iaijutsu": 2, "Kenjutsu": 2}, by=cast.gm
    )


def earlier_sessions(cast: Cast, weeks_ago: int) -> None:
    (sae, jun, batu), warden = cast.party, cast.npcs["warden"]
    session = cast.begin_session("Two Stamps", "Third day of the Snake", weeks_ago)
    slight = cast.roll(sae, "Etiquette", "5 4 2", tn=15)
    take_chance(slight.rolls.get(), "honor-roll-as-skill", by=cast.plays(sae), dice=faces("9 8"))
    asked: Answers = {"skill": "Investigation", "tn": 20}
    search = cast.scene("cumulative", answers=asked, leader=[jun], allies=[sae, batu])
    cast.move(search, jun, "Call 1 Raise")
    cast.move(search, sae, "Roll", "6 3 1")
    cast.move(search, batu, "Roll", "8 6 5")
    cast.move(search, jun, "Roll", "9 8 7 6")

    duel = cast.scene("duel", "Over the second stamp", party=[sae], foes=[warden])
    cast.move(duel, sae, "Assess", "8 5")
    cast.move(duel, warden, "Assess", "3 2 2 1 1")
    cast.move(duel, sae, "Learn: Agility")
    for duellist, label in ((sae, "Stand"), (warden, "Stand"), (sae, "Agility"), (warden, "Void")):
        cast.move(duel, duellist, label)
    cast.move(duel, sae, "Let the other begin")
    cast.move(duel, warden, "Focus", "6 5")
    cast.move(duel, sae, "Focus", "9 8 7 6", "void")
    cast.move(duel, warden, "Focus", "5 4")
    cast.move(duel, sae, "Strike", "9 7 6")
    cast.move(duel, sae, "Roll damage", "4 3 2 2 1 1 1")
    perform(jun, "tea", company=[sae, batu], by=cast.plays(jun))
    cast.end_session(
        session,
        "@Kitsuki Jun found two stamps on a pass that needed one. @Warden Oru called that a lie, "
        "and @Akodo Sae answered him at dawn. Afterwards there was tea.",
        GiveForDeed([jun], "status-awarded", amount=5),
        GiveObligation([sae], "favor", cast.faction("Gatekeepers"), "a light hand"),
    )
    advancing.buy_emphasis(jun, skill="Investigation", name="Notice", by=cast.plays(jun))


def tonight(cast: Cast) -> None:
    sae, jun, batu = cast.party
    spend_point(batu, key="void", reason="two days in the saddle", by=cast.plays(batu))
    set_condition(batu, "deprived", 1, by=cast.gm)
    cast.begin_session("The Ferrymen", "Fifth day of the Snake", 0)
    conspiracy.prepare_ambush(cast, "The Kageyuri's barge", blades=2, rank=3)
    perform(
        sae, f"practice-{sae.sheet.abilities[0].key}", answers={"twice": False}, by=cast.plays(sae)
    )
    powers.steady_the_archer(cast, jun, batu)
    fight = cast.scene(
        "skirmish", "On the landing", {"count": 2, "name": "Ferryman"}, party=cast.party
    )
    cast.move(fight, None, "Call for Initiative")
    for samurai, dice in ((sae, "9 9 8"), (batu, "7 6 5"), (jun, "7 6")):
        cast.move(fight, samurai, "Roll Initiative", dice)
    cast.move(fight, sae, "Attack", "8 6 5", maneuver="feint", moves=True)
    cast.move(fight, batu, "Attack", "9 7 6", distance=5)
    cast.move(fight, batu, "Roll damage", "6 5")
    cast.move(fight, jun, "Full Defense", "8 6")
    cast.move(fight, None, "Move all 2 together", "6 5 4 2  10+7 9 2 1  6 4")
    cast.move(fight, jun, "Take")
    cast.move(fight, batu, "Add")
    cast.move(fight, sae, "Add")
