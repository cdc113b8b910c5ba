import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.undoing import undo
from characters.abilities.editing import save_ability
from characters.npcs.editing import set_stat_block
from play.plans.editing import add_line
from play.plans.staging import put_on_stage
from play.rolling.rolls import make_roll
from play.tray.jots import waiting_jots
from rules.rolling.rolls import Attempt
from tests.support.table import Table
from world.handouts.editing import save_handout
from world.people.editing import save_person
from world.places.editing import move_party, save_place
from world.threads.editing import save_clue, save_thread


def on_stage(gm):
    return [each.text for each in gm.page.select(".actor h3 a")]


def is_on_the_screen(gm):
    return gm.url == gm.member.campaign.url("screen") and not gm.part("#panel")


def test_npcs_come_on_stage_by_name_or_from_the_partys_place(table):
    gm, mika = table.gm, table.gm.member
    akito, _ = table.npc("Doji Akito"), table.npc("Doji Sōta")
    move_party(garden := save_place(None, name="Garden", by=mika), by=mika)
    save_person(akito, office="Steward", wants="Rice", place=garden, by=mika)
    assert "Doji Akito or Doji Sōta" in gm.at("screen").presses("Put on", called="doji").text
    assert "No NPC is called “Hida”" in gm.presses("Put on", called="Hida").text
    gm.presses("Put on", called="sota").presses("Doji Akito on stage")
    assert on_stage(gm) == ["Doji Akito", "Doji Sōta"]
    assert "Steward" in gm.part(f"#actor-{akito.pk}") and "Wants Rice" in gm.text
    assert on_stage(gm.presses("Off stage: Doji Akito")) == ["Doji Sōta"]
    undo(table.last, by=mika)
    assert len(on_stage(gm.at("screen"))) == 2


def test_a_new_npc_is_of_his_clan_and_secret_until_revealed(table):
    gm = table.gm
    (name,) = on_stage(gm.at("screen").presses("Lion"))
    assert name.split()[0] in ("Akodo", "Ikoma", "Kitsu", "Matsu")
    assert table.campaign.characters.get().faction == table.faction("Lion")
    assert name not in table.player.at("npcs").text + table.player.at("timeline").text
    assert is_on_the_screen(gm.presses(f"Reveal {name}"))
    assert name in table.player.at("npcs").text


def test_one_tap_rolls_his_best_skill_for_her_eyes_only(table):
    gm, npc = table.gm, table.npc()
    set_stat_block(npc, ranks={"air": 3}, skills={"Courtier": 4, "Athletics": 1}, by=gm.member)
    put_on_stage(npc, by=gm.member)
    assert gm.at("screen").part(".rolls button").startswith("Courtier 7k3")
    assert is_on_the_screen(gm.presses("Courtier 7k3"))
    assert gm.part(".last-roll .total") == str(table.last.rolls.get().result.total)
    assert table.last.audience == GM_ONLY
    url, data = gm.follows("Other rolls").fills("Roll", {"tn": 20, "seen_by": "everyone"})
    assert "Tap what is to be rolled" in gm.sends(url, data).part("#panel")
    gm.sends(url, data | {"what": "Athletics"})
    assert "TN 20" in table.player.reads(table.url)


def test_what_a_line_names_has_its_buttons_and_each_keeps_her_on_the_screen(table):
    gm, mika, sota = table.gm, table.gm.member, table.samurai()
    table.npc("Doji Akito")
    save_place(None, name="Garden", by=mika)
    save_clue(None, name="Cut rope", thread=save_thread(None, name="Theft", by=mika), by=mika)
    letter = save_handout(None, name="Summons", text="Come.", by=mika)
    add_line("@Akito in the @Garden: @Cut rope, then the @Summons", by=mika)
    gm.at("screen").presses("Put on stage Doji Akito").presses("Reveal Garden")
    assert is_on_the_screen(gm.presses("Move the party here"))
    assert is_on_the_screen(gm.follows("Give this clue").presses("Cut rope", to=[sota]))
    assert "Cut rope" in table.player.at("threads").text
    gm.follows("Show Summons").presses("Show to everyone")
    letter.refresh_from_db()
    assert letter.audience == EVERYONE
    assert is_on_the_screen(gm.follows("Jot a deed").presses("Note these words", words="Bowed"))
    assert waiting_jots(mika).get().words == "Bowed"


def test_a_clue_is_given_from_a_roll_in_the_feed(table):
    gm, mika, sota = table.gm, table.gm.member, table.samurai()
    save_clue(None, name="Cut rope", thread=save_thread(None, name="Theft", by=mika), by=mika)
    rolled = make_roll(sota, Attempt("agility"), by=mika)
    gm.opens(gm.at("screen").page.select_one(".give-a-clue")["href"])
    assert is_on_the_screen(gm.presses("Cut rope"))
    assert table.campaign.learnings.get().occasion == rolled


def test_a_scene_is_started_beside_an_npc_and_shows_with_a_way_in(table):
    gm, npc = table.gm, table.npc()
    table.samurai()
    put_on_stage(npc, by=gm.member)
    gm.at("screen").follows("Start a scene with Doji Akito").follows("Skirmish")
    assert is_on_the_screen(gm.presses("Prepare it for later", title="Ambush"))
    assert is_on_the_screen(gm.presses("Start it Skirmish: Ambush"))
    assert "Doji Akito" in gm.follows("Go in").text


def test_the_party_shows_what_its_ruleset_has(db):
    table = Table("fourth")
    sota = table.samurai(honor="6.5", reflexes=3, wounds=4)
    save_ability(sota, name="Brash", kind="Disadvantage", by=table.gm.member)
    card = table.gm.at("screen").part(".hero")
    # Armor TN is five times Reflexes, plus five.
    for words in ("Honor 6.5", "Wounds 4", "Armor TN 20", "Void", "Disadvantages: Brash"):
        assert words in card


@pytest.mark.parametrize("ruleset", ["earth", "third", "fourth", "dimensions"])
def test_every_ruleset_makes_up_an_npc_who_can_roll_and_open_any_scene(db, ruleset):
    table = Table(ruleset)
    table.samurai()
    gm = table.gm.at("screen").presses("Make one up" if ruleset == "dimensions" else "No clan")
    (name,) = on_stage(gm)
    assert gm.presses(f"for {name}").page.select(".last-roll")
    kinds = [a["href"] for a in gm.follows("Start a scene with").page.select("#panel a.name")]
    assert kinds and all(gm.opens(each).status == 200 for each in kinds)


def test_junk_is_refused_and_writes_nothing(table):
    gm, address = table.gm, table.campaign.url("screen")
    theirs, before = Table().npc(), table.last
    for place, query in enumerate(
        (
            *(f"panel={p}&who={theirs.pk}" for p in ("deed", "roll", "scene", "line", "handout")),
            *("panel=roll&who=" + "9" * 30, "panel=clue&roll=999&to=%00", "panel=clue&to=x"),
            *("panel=scene&kind=%00", "add=npc", "add=call", "add=line", "add=x", ""),
        )
    ):
        sent = gm.sends(f"{address}?{query}", {"faction": "Nowhere", "once": f"junk-key-{place}"})
        assert sent.status in (200, 404, 422), query
    assert table.last == before


def test_a_larger_cast_and_stage_cost_no_more_queries(table):
    gm, counts = table.gm.member, []
    move_party(garden := save_place(None, name="Garden", by=gm), by=gm)
    for names in ("A", "BCD"):
        for name in names:
            table.samurai(f"Hero {name}")
            npc, near = table.npc(f"Doji {name}", audience=GM_ONLY), table.npc(f"Hida {name}")
            for each in (npc, near):
                save_person(each, office="Guard", wants="Rice", place=garden, by=gm)
            put_on_stage(npc, by=gm)
            make_roll(npc, Attempt("agility"), by=gm)
            save_thread(None, name=f"Plot {name}", segments=4, by=gm)
            save_handout(None, name=f"Letter {name}", text="x", by=gm)
            add_line(f"@Doji {name}, @Hero {name}, @Plot {name} and @Letter {name}", by=gm)
        with CaptureQueriesContext(connection) as queries:
            assert table.gm.at("screen").status == 200
        counts.append(len(queries))
    assert counts[0] == counts[1]
