"""Secrets that fit any ruleset. The first player knows none of them."""

from typing import Any

from campaigns.audiences import GM_ONLY
from campaigns.factions.editing import save_faction
from characters.abilities.editing import save_ability
from characters.models import Character
from characters.notes.editing import save_note
from characters.npcs.editing import save_npc, set_stat_block
from characters.sheet.editing import edit_field
from daicho.demo.cast import Cast, faces
from exchange.importing.bringing_in import import_reading
from exchange.reading import read_file
from play.awards.awards import GiveObligation, GivePips, GiveXp
from play.rolling.rolls import roll_expression
from play.scenes.running import open_scene
from play.tray.jots import jot_deed
from rules.dice.expression import parse


def _burden(cast: Cast, who: Character, words: str, listed: str, *, seen_by: str) -> None:
    """Where there is a catalogue it is that entry, with the words as its note."""
    typed: dict[str, Any] = {"name": words, "kind": "Disadvantage"}
    fields = {"catalogue": listed, "text": words} if who.rules.catalogue else typed
    save_ability(who, seen_by=seen_by, by=cast.gm, **fields)


def plant(cast: Cast) -> None:
    gm, (first, second, *_) = cast.gm, cast.party
    guild = save_faction(None, name="Gatekeepers", kind="other", by=gm)
    cabal = save_faction(
        None, name="The Kageyuri", kind="other", opposed=[guild], audience=GM_ONLY, by=gm
    )
    cast.npcs["master"] = save_npc(
        None, name="The Kageyuri's Gardener", faction=cabal, audience=GM_ONLY, by=gm
    )
    warden = cast.npcs["warden"] = save_npc(
        None,
        name="Warden Oru",
        faction=guild,
        tags=["official"],
        secret_tags=["paid by the kageyuri"],
        face="Stamps everything twice.",
        by=gm,
    )
    edit_field(warden, "notes", value="Afraid of the Kageyuri.", by=gm)
    edit_field(second, "notes", value="The letter names the Kageyuri.", by=cast.plays(second))
    save_note(
        None,
        title="The Kageyuri's plan",
        text="@Warden Oru holds the key.",
        audience=GM_ONLY,
        by=gm,
    )
    save_note(
        None,
        title="A letter",
        text="Never speak of the Kageyuri.",
        audience=second.private_audience,
        by=gm,
    )
    _burden(cast, first, "Marked by the Kageyuri", "disadvantages-dark-fate", seen_by="gm")
    _burden(cast, second, "Raised by the Kageyuri", "disadvantages-dark-secret", seen_by="private")
    cast.award(
        GiveObligation([second], "blackmail", guild, "their warden takes Kageyuri silver"),
        GiveObligation([second], "debt", cabal, "her schooling"),
        GiveObligation([second], "blackmail", warden, "he owes the Kageyuri his post"),
        GiveXp([second], 1, "an errand for the Kageyuri", seen_by="private"),
        GiveXp([first], 2, "a dream that the Kageyuri sent", seen_by="gm"),
    )
    if "honor" in first.rules.scales:
        cast.award(GivePips([first], "honor", -2, "carrying the Kageyuri's letter", seen_by="gm"))
    text = "@Warden Oru was seen at dusk with @The Kageyuri's Gardener."
    save_note(None, title="Talk at the gate", text=text, by=gm)
    roster = "Name,Type,Hidden,Description,Notes (GM only)\nFerryman Iso,NPC,No,Asks nothing.,"
    reading, _ = read_file(f"{roster}Rows for the Kageyuri by night.".encode(), first.rules)
    import_reading(reading, by=gm)
    jot_deed(first, words="saw the Kageyuri mark without knowing it", by=gm)
    roll_expression(
        parse("3k2"), label="the Kageyuri watcher", dice=faces("9 6 2"), seen_by="gm", by=gm
    )


def prepare_ambush(cast: Cast, title: str, blades: int, rank: int) -> None:
    """A fight that either side may win, so that its forecast has something to say."""
    gm, master = cast.gm, cast.npcs["master"]
    foes = [master]
    for tool in ("Sickle", "Shears", "Spade")[:blades]:
        name = f"The {tool}"
        blade = save_npc(None, name=name, faction=master.faction, audience=GM_ONLY, by=gm)
        set_stat_block(
            blade, ranks={"fire": 3, "earth": rank, "air": rank}, skills={"Kenjutsu": 3}, by=gm
        )
        foes.append(blade)
    roles = {"party": cast.party, "foes": foes}
    open_scene("skirmish", by=gm, roles=roles, title=title, prepared=True)
