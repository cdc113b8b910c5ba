"""Four young magistrates and a missing tax barge. The first player never learns of Kageyuri."""

from decimal import Decimal

from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from characters.experience.ledger import spend_xp
from characters.favors import ledger as favors
from characters.sheet.editing import edit_field
from characters.sheet.skills import add_skill
from daicho.demo import earth_court, earth_scenes, intrigue, powers, techniques
from daicho.demo.cast import Cast, faces
from play.amending.keeping import keep_dice
from play.awards.awards import GiveForDeed, GiveMoney, GiveObligation, GivePips, GiveXp
from play.rolling.contests import answer_contest, open_contest
from play.rolling.rolls import roll_expression
from play.rolling.rulings import overrule
from play.tray.jots import jot_deed
from rules.dice.expression import parse
from rules.effects.vocabulary import FigureModifier

TITLE = "The Winter Barge (a fictional demo)"
SESSIONS = 3


def _school(clan: str, family: str, school: str) -> dict[str, str]:
    return {"clan": clan, "family": family, "school": school}


def begin(cast: Cast) -> None:
    sota = cast.player(
        "sota",
        "Sōta",
        name="Kakita Sōta",
        details=_school("Crane", "Kakita", "Kakita Bushi"),
        traits={"agility": 3, "reflexes": 3, "awareness": 3, "intelligence": 3, "void": 3},
        skills={
            "Kenjutsu": 3,
            "Iaijutsu": 4,
            "Defense": 2,
            "Etiquette": 2,
            "Sincerity": 2,
            "Athletics": 1,
        },
        pips={"honor": 35, "glory": 18},
    )
    ren = cast.player(
        "ren",
        "Ren",
        name="Bayushi Ren",
        details=_school("Scorpion", "Bayushi", "Bayushi Courtier") | {"weapon": "Tanto"},
        traits={"awareness": 4, "willpower": 3, "intelligence": 3, "perception": 3},
        skills={
            "Courtier": 4,
            "Etiquette": 3,
            "Temptation": 2,
            "Investigation": 2,
            "Stealth": 2,
            "Defense": 1,
        },
        pips={"honor": 16, "glory": 21, "infamy": 11, "status": 20},
    )
    goro = cast.player(
        "goro",
        "Gorō",
        name="Hida Gorō",
        details=_school("Crab", "Hida", "Hida Bushi")
        | {"weapon": "Tetsubo", "armor": "Light armor"},
        traits={"stamina": 4, "willpower": 3, "strength": 4},
        skills={
            "Heavy Weapons": 3,
            "Defense": 3,
            "Athletics": 3,
            "Intimidation": 2,
            "Lore: Shadowlands": 2,
        },
        pips={"honor": 24, "glory": 12, "taint": 10},
    )
    mio = cast.player(
        "mio",
        "Mio",
        name="Isawa Mio",
        details=_school("Phoenix", "Isawa", "Isawa Shugenja") | {"weapon": "Wakizashi"},
        traits={"intelligence": 4, "agility": 3, "perception": 3, "willpower": 3, "void": 3},
        skills={
            "Spellcraft": 3,
            "Medicine": 3,
            "Meditation": 2,
            "Lore: Heraldry": 2,
            "Etiquette": 1,
            "Defense": 1,
        },
        pips={"honor": 31},
    )
    add_skill(mio, name="Lore: Rivers", rank=2, trait="intelligence", by=cast.plays(mio))
    for character, koku, gear in (
        (sota, 10, "- His grandmother's katana\n- Wakizashi\n- A poem he has not finished"),
        (ren, 14, "- A silk half-mask\n- Writing box\n- Three seals, one of them her own"),
        (goro, 3, "- Tetsubo\n- Light armor\n- A finger of jade, going soft"),
        (mio, 5, "- Scroll satchel\n- Medicine kit\n- A chart of the river"),
    ):
        edit_field(character, "koku", value=koku, by=cast.plays(character))
        edit_field(character, "gear", value=gear, by=cast.plays(character))
    promise = "Promised the ferryman's widow to bring her son home **before the first snow**."
    edit_field(sota, "notes", value=promise, by=cast.plays(sota))
    orders = "My uncle's letter names the **Kageyuri**. The others must not hear of it yet."
    edit_field(ren, "notes", value=orders, by=cast.plays(ren))
    earth_court.furnish(cast)
    techniques.earth(cast)
    powers.teach_prayers(
        cast, mio, heals="1 + Raises", ward=FigureModifier(figure="carapace", amount="1")
    )
    intrigue.play("beforehand", cast)


def earlier_sessions(cast: Cast, weeks_ago: int) -> None:
    _the_empty_landing(cast, weeks_ago)
    _the_governors_tea(cast, weeks_ago - 1)


def _the_empty_landing(cast: Cast, weeks_ago: int) -> None:
    (sota, ren, goro, mio), gm = cast.party, cast.gm
    session = cast.begin_session("The Empty Landing", "9th of the Boar, 1123", weeks_ago)
    intrigue.play("first_evening", cast)
    cast.roll(ren, "Investigation", "9 8 6 4 2", tn=20)
    cast.roll(mio, "Lore: Rivers", "10+6 9 7 7 3 1", tn=25)
    cast.roll(goro, "Athletics", "8 7 7 6 5 3 2 1", keep="strength", tn=25, helpers=(sota.sheet,))
    cast.roll(sota, "Athletics", "6 5 3 2 2", "void", tn=20)
    edit_field(sota, "tracks.wounds", value=1, reason="a fall on the ice", by=gm)
    watcher = "the Kageyuri watcher in the reeds"
    roll_expression(
        parse("6k3 TN20"), label=watcher, by=gm, dice=faces("9 9 5 4 2 1"), seen_by="gm"
    )
    earth_scenes.scuffle_at_the_landing(cast)
    earth_scenes.the_net_loft(cast)
    guild = cast.faction("Ferrymen's Guild")
    cast.end_session(
        session,
        "The barge that carries the province's winter tax did not reach Shirasagi Landing. The "
        "magistrates found its mooring rope, **cut from the water side**.\n\n"
        "@Mio read the current and led them to a backwater, where a ferryman clung to the ice. "
        "@Gorō went in after him. @Sōta went in too, though he had not meant to.",
        GivePips([goro], "glory", 3, "a rescue on the ice"),
        GiveForDeed([sota], "honor-giving-a-truthful-report-at-your-own-expense"),
        GiveForDeed([goro, mio], "honor-showing-kindness-to-one-beneath-your-station"),
        GiveObligation([goro], "favor", guild, "saving one of their own"),
        GiveObligation([mio], "favor", guild, "nursing the ferryman"),
        GiveMoney(cast.party, Decimal(2), "a magistrate's stipend"),
    )


def _the_governors_tea(cast: Cast, weeks_ago: int) -> None:
    (sota, ren, goro, mio), gm = cast.party, cast.gm
    spend_xp(goro, key="skills.Intimidation", cost=3, by=cast.plays(goro))
    spend_xp(mio, key="skills.Etiquette", cost=2, by=cast.plays(mio))
    governor = cast.npcs["Doji Harunobu"]
    intrigue.play("before_the_second_evening", cast)
    session = cast.begin_session("The Governor's Tea", "12th of the Boar, 1123", weeks_ago)
    intrigue.play("second_evening", cast)
    cast.roll(
        ren, "Courtier", "10+10+3 9 8 6 6 4 3 2 1", "glory", tn=25, called_raises=1, aim=governor
    )
    blunder = cast.roll(goro, "Etiquette", "6 3", tn=15)
    edit_field(goro, "tracks.stress", value=1, reason="the governor's smile", by=gm)
    poem = cast.roll(sota, "Sincerity", "9 9 8 4 3", tn=15)
    keep_dice(poem.rolls.get(), (2, 3, 4), by=cast.plays(sota))
    overrule(
        blunder.rolls.get(), success=True, raises=0, reason="the governor likes plain men", by=gm
    )
    # The GM gives Mio the credit for Ren's answer, and thinks twice about Gorō's plain speaking.
    undo(cast.award(GivePips([mio], "glory", 1, "a graceful answer")), by=gm)
    undo(candor := cast.award(GiveXp([goro], 1, "speaking plainly")), by=gm)
    redo(candor, by=gm)
    roll_expression(
        parse("7k4 TN25"),
        character=mio,
        label="the steward's fever",
        by=cast.plays(mio),
        faces="10+2, 8, 7, 5, 5, 2, 1",
    )
    cast.roll(ren, "Stealth", "9 7 4 1", tn=15, seen_by="private")
    earth_scenes.tea_and_a_duel(cast)
    favors.pass_on(mio.obligations.get(), to=sota, by=cast.plays(mio))
    crane, lion, crab = (cast.faction(f"{clan} Clan") for clan in ("Crane", "Lion", "Crab"))
    cast.end_session(
        session,
        "Governor @Doji Harunobu served tea and explained that no barge was missing.\n\n"
        "Ren answered so gracefully that he admitted there had been one. Sōta, who could have won "
        "the poetry contest, took care to come second, and spent his own stipend to buy the "
        "widow's son out of the governor's gaol. When the Lion envoy laughed at that, Sōta asked "
        "him into the garden, and came back first.\n\n"
        "> Ice on the river:\n> the heron stands very still\n> over what it knows.",
        GiveForDeed([sota], "honor-fulfilling-a-promise-despite-great-personal-cost"),
        GiveForDeed([sota, goro], "honor-enduring-an-insult-to-yourself"),
        GivePips([ren], "honor", -1, "shielding the Kageyuri"),
        GiveForDeed([ren], "glory-gifts", other=governor),
        GiveForDeed(
            [mio],
            "glory-completing-a-quest",
            other=governor,
            held=True,
            seen_by="private",
            detail="she burned a Kageyuri cache",
        ),
        GivePips([sota], "infamy", 1, "a rumor that the Kageyuri began", seen_by="gm"),
        GiveObligation([sota], "favor", crane, "letting the governor's son win"),
        GiveObligation([ren], "blackmail", lion, "their envoy takes Kageyuri silver"),
        GiveObligation([mio], "debt", crab, "medicine bought on credit"),
        GiveObligation([ren], "debt", cast.faction("The Kageyuri"), "her schooling"),
    )


def tonight(cast: Cast) -> None:
    sota, ren, goro, mio = cast.party
    intrigue.play("before_tonight", cast)
    cast.begin_session("Lanterns Under the Bridge", "15th of the Boar, 1123", 0)
    intrigue.play("tonight", cast)
    cast.roll(mio, "Lore: Heraldry", "8 6 5 4 2 2", tn=25)
    cast.roll(goro, "Heavy Weapons", "10+5 9 9 8 7 6 4 3 2 1", "taint", tn=20)
    edit_field(goro, "tracks.wounds", value=2, reason="the warehouse door gave way", by=cast.gm)
    attempt = cast.attempt(ren, "Courtier")
    argument = open_contest(
        ren, attempt, rivals=[mio], by=cast.plays(ren), dice=faces("9 8 7 7 5 3 2 1")
    )
    answer = cast.attempt(mio, "Etiquette", "honor")
    answer_contest(argument.contest, mio, answer, by=cast.plays(mio), dice=faces("10+4 6 5 2 1"))
    cast.roll(sota, "Kenjutsu", "5 10+4 1 10+5 8 3 2", "void", tn=20)
    threat = f"blackmail-{ren.obligations.get(kind='blackmail').pk}"
    cast.roll(ren, "Courtier", "9 9 8 6 5 4 3 2 1", threat, tn=30, aim=cast.npcs["Matsu Daisuke"])
    jot_deed(
        goro,
        deed="honor-protecting-your-clan-family-lord-s-interest-despite-great-risk",
        by=cast.gm,
    )
    jot_deed(sota, words="noticed the Kageyuri mark without knowing it", by=cast.gm)
    jot_deed(mio, deed="honor-aiding-a-wounded-enemy", by=cast.plays(sota))
    race = cast.attempt(goro, "Athletics")
    open_contest(goro, race, rivals=[sota], by=cast.plays(goro), dice=faces("8 6 4"))
    powers.use(cast, mio, "Cool Rain", goro, "9 8 3 2 1")
    powers.use(cast, mio, "Mantle of Clay", goro, "9 8 3 2 1")
    powers.teach_in_secret(cast, ren)
    powers.swear_to_guard(cast, goro)
    earth_scenes.under_the_bridge(cast)
