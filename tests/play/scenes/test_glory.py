"""What a duel or a won fight leaves in the tray."""

import pytest

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.undoing import AlreadySpent, undo
from characters.sheet.editing import edit_field
from play.deeds.editing import change_deed
from play.scenes.replaying import overrule_move
from play.scenes.running import last_move, open_scene
from play.tray.jots import waiting_jots, worth_of
from rules.refusal import Refusal
from tests.support.scenes import makes
from tests.support.table import Table, shown


def tray(table):
    gm = table.gm.member
    gm.campaign.refresh_from_db()
    return [(jot.character.name, worth_of(jot, gm)) for jot in waiting_jots(gm)]


def fight_with_no_foe_standing(table):
    sota, ren = table.samurai(glory="1.0"), table.samurai("Ren", table.other)
    scene = open_scene("skirmish", roles={"party": [sota], "foes": [ren]}, by=table.gm.member)
    if table.campaign.ruleset == "earth":
        makes(table, scene, "Begin Round 1")
    else:
        makes(table, scene, "Call for Initiative")
        for _ in range(2):
            makes(table, scene, "Roll Initiative")
    most = 5 if table.campaign.ruleset == "earth" else 37
    edit_field(ren, "tracks.wounds", value=most, by=table.gm.member, is_copied=True)
    return sota, scene


def duel_won_by_a_strike(table, foe):
    sota = table.samurai(glory="1.0", skills={"Iaijutsu": 3})
    scene = open_scene("duel", roles={"party": [sota], "foes": [foe]}, by=table.gm.member)
    for label, dice in (("Assess", ""), ("Assess", ""), ("Stand", ""), ("Stand", "")):
        makes(table, scene, label, dice)
    for label, dice in (("Focus", "9 9"), ("Focus", ""), ("Strike", "9 9"), ("Roll damage", "2 2")):
        makes(table, scene, label, dice)
    return sota, scene


@pytest.mark.parametrize(
    ("rules", "ending", "pips"),
    [
        ("earth", "End in victory", 2),
        ("earth", "End the scene", 2),
        ("third", "End the fight", 1),
        ("fourth", "End the fight", 1),
        ("fourth", "End the scene", 1),
    ],
)
def test_a_won_fight_proposes_glory_and_undoing_its_ending_takes_that_back(db, rules, ending, pips):
    table = Table(rules)
    sota, scene = fight_with_no_foe_standing(table)
    ended = makes(table, scene, ending)
    assert (tray(table), shown(sota, "glory")) == ([("Sōta", f"+{pips} Glory")], "1.0")
    table.gm.undoes(ended)
    assert tray(table) == []
    table.gm.redoes(ended).at("tray").follows("Award now").presses("Apply")
    assert (tray(table), shown(sota, "glory")) == ([], f"1.{pips}")


def test_a_fight_broken_off_proposes_nothing(db):
    table = Table("fourth")
    scene = open_scene(
        "skirmish", roles={"party": [table.samurai()]}, answers={"count": 1}, by=table.gm.member
    )
    makes(table, scene, "Call for Initiative")
    makes(table, scene, "End the scene")
    assert tray(table) == []


def test_the_proposal_has_the_tables_price_and_a_hidden_deed_is_not_proposed(db):
    table = Table("fourth")
    gm = table.gm.member
    change_deed("glory-defeat", name="Losing a duel", pips=[], is_hidden=True, by=gm)
    duel_won_by_a_strike(table, table.npc("Ren"))
    assert tray(table) == [("Sōta", "+3 Glory")]
    change_deed("glory-duels", name="Winning a duel", pips=[9, 6, *[1] * 9], by=gm)
    assert "against Ren. +6 Glory" in table.gm.at("debrief", table.start().pk).part("#tray")


def test_glory_that_was_awarded_is_not_left_behind_by_undoing_or_overruling_the_ending(db):
    table = Table("fourth")
    gm = table.gm.member
    sota, scene = duel_won_by_a_strike(table, table.npc("Ren"))
    assert tray(table) == [("Sōta", "+3 Glory"), ("Ren", "-2 Glory")]
    overrule_move(last_move(scene), {0: 9}, by=gm)
    assert tray(table) == [("Sōta", "+3 Glory"), ("Ren", "-2 Glory")]
    table.gm.at("tray").follows("Award now").presses("Apply")
    with pytest.raises(Refusal, match="Undo that first"):
        overrule_move(last_move(scene), {0: 0}, by=gm)
    with pytest.raises(AlreadySpent):
        undo(last_move(scene).entry, by=gm)
    undo(last_move(scene).entry, by=gm, if_spent="undo")
    assert (tray(table), shown(sota, "glory")) == ([], "1.0")


def test_overruling_the_blow_that_won_takes_the_proposal_back(db):
    table = Table("fourth")
    _, scene = duel_won_by_a_strike(table, table.npc("Ren"))
    assert tray(table)
    overrule_move(last_move(scene), {0: 0}, by=table.gm.member)
    assert tray(table) == []


def test_a_secret_foe_is_named_to_the_gm_alone(db):
    table = Table("fourth")
    sota, scene = duel_won_by_a_strike(table, table.npc("Kagemaru", audience=GM_ONLY))
    assert tray(table) == [("Sōta", "+3 Glory")]
    assert "against Kagemaru" in table.gm.at("tray").text
    table.gm.follows("Award now").presses("Apply")
    assert shown(sota, "glory") == "1.3"
    for url in (table.url, scene.get_absolute_url(), table.campaign.url("timeline")):
        assert "Kagemaru" not in table.player.opens(url).html
