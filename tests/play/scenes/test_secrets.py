"""What a scene keeps from the players."""

import pytest

from campaigns.audiences import EVERYONE, GM_ONLY
from characters.npcs.editing import set_stat_block
from characters.npcs.hiding import set_known_to
from characters.sheet.editing import edit_field
from tests.support.abilities import save_plain_ability
from tests.support.scenes import manages, starts
from tests.support.table import Table


def secret_npc(table, name="Kagemaru", **skills):
    npc = table.npc(name, audience=GM_ONLY)
    set_stat_block(npc, ranks={"insight": 9}, skills=skills, by=table.gm.member)
    return npc


def leaks(seat, url):
    """Where he can read the name: the scene's pages, or any entry that he may see."""
    pages = [seat.opens(url).html, seat.follows("From the start").html]
    pages += [seat.at(name, query="q=kage").html for name in ("table", "npcs", "search")]
    entries = seat.member.campaign.entries.visible_to(seat.member)
    told = [str(each) for each in entries.values_list("text", "data")]
    return [text for text in (*pages, *told) if "Kagemaru" in text]


def test_a_hidden_ally_is_someone_unseen_when_he_assists_is_dying_and_shares_the_victory(table):
    sota, ally = table.samurai(skills={"Kenjutsu": 3}), secret_npc(table, Kenjutsu=1)
    url = starts(table, "skirmish", party=[sota, ally], q_count=1)
    table.gm.presses("Begin Round 1").follows("Assist").presses("Confirm")
    assert "Kagemaru assists Sōta's attack" in table.gm.text
    assert "Someone Unseen assists" in table.player.opens(url).follows("Attack Bandits").text
    table.player.presses("Roll", dice="5 5 5 1 1 1")
    edit_field(ally, "tracks.wounds", value=6, by=table.gm.member)
    table.gm.opens(url).presses("End in victory")
    seen = table.player.reads(url)
    assert "The field belongs to Sōta and Someone Unseen." in seen
    assert "First aid: Someone Unseen" in seen
    table.player.follows("First aid").presses("Roll")
    assert "Sōta tends to Someone Unseen" in table.player.text
    assert leaks(table.player, url) == []


def test_a_hidden_casters_spell_is_countered_without_his_name_or_its_own(table):
    mio, foe = table.samurai("Mio", skills={"Spellcraft": 2}), secret_npc(table, Spellcraft=3)
    url = starts(table, "skirmish", party=[mio], foes=[foe])
    table.gm.presses("Begin Round 1").follows("Cast a spell")
    table.gm.presses("Confirm", {"q-name": "Kagemaru's Shroud"})
    table.player.opens(table.url).follows("Your move").follows("Counter a spell of Air")
    table.player.presses("Roll")
    table.gm.opens(url).follows("Cast Kagemaru").presses("Roll")
    assert "Someone Unseen · Spellcraft" in table.player.reads(url)
    assert leaks(table.player, url) == []
    set_known_to(foe, EVERYONE)
    his_rolls = f"character={foe.pk}&kind=Rolls"
    assert "Spellcraft" in table.gm.at("timeline", query=his_rolls).text
    assert "Someone Unseen" not in table.player.at("timeline", query=his_rolls).text


@pytest.mark.parametrize(
    ("ruleset", "kind"), [("earth", "court"), ("third", "skirmish"), ("fourth", "skirmish")]
)
def test_someone_who_is_brought_in_is_revealed_only_on_purpose(db, ruleset, kind):
    table = Table(ruleset)
    table.samurai(), table.samurai("Ren", table.other)
    npc, url = table.npc("Kagemaru", audience=GM_ONLY), starts(table, kind)
    table.gm.follows("Bring someone in").presses("Confirm", who=npc)
    assert "Stranger" in table.player.opens(url).part("#tracker")
    assert leaks(table.player, url) == []
    assert "Kagemaru" in table.gm.part("#log")
    table.gm.presses("Reveal who this is")
    assert "Kagemaru" in table.player.opens(url).part("#tracker") + table.player.at("npcs").text
    table.gm.presses("Undo the last move")
    assert leaks(table.player, url) == []


def test_a_secret_foe_who_attacks_is_seen_as_a_stranger_and_the_rolls_stay(table, pair):
    url = starts(table, "skirmish", party=[pair[0]])
    table.gm.follows("Bring someone in").presses("Confirm", who=secret_npc(table, Kenjutsu=3))
    assert "Stranger" not in table.player.reads(url)
    table.gm.presses("Begin Round 1").follows("Attack Sōta").presses("Roll", dice="5 5 1 1 1")
    table.player.opens(url).follows("Defend").presses("Roll", dice="4 4 1 1").presses("Take 2")
    log = table.player.part("#log")
    assert "Sōta · Defense" in log and "Stranger · Kenjutsu" in log and "blow from Stranger" in log
    assert "Stranger · Kenjutsu" not in table.gm.opens(url).part("#log")
    assert leaks(table.player, url) == []


def test_a_prepared_duel_opens_without_its_secret_duellists_name(table, pair):
    url = starts(table, "duel", "Prepare", challenger=secret_npc(table), challenged=pair[0])
    table.gm.presses("Start the scene")
    assert "Stranger challenges Sōta" in table.player.reads(url)
    assert leaks(table.player, url) == []


@pytest.mark.parametrize("ruleset", ["third", "fourth"])
def test_a_prepared_fight_wounds_nobody_until_it_starts(db, ruleset):
    table = Table(ruleset)
    sota = table.samurai()
    url = starts(table, "skirmish", "Prepare", q_count=1)
    for wounds in (7, 3):
        manages(table.gm, url, "Sōta", "Wound or heal").presses("Confirm", {"q-wounds": wounds})
    table.gm.presses("Undo the last move")
    sota.reload()
    assert (sota.tracks["wounds"], "Wounds 7" in table.gm.part("#tracker")) == (0, True)
    table.gm.presses("Start the scene")
    sota.reload()
    assert (sota.tracks["wounds"], "Wounds 7" in table.gm.part("#tracker")) == (7, True)


def test_the_board_shows_no_initiative_that_a_secret_ability_gives(table, pair):
    quick = {"passives": {"initiative": 3}, "seen_by": "private", "by": table.gm.member}
    save_plain_ability(pair[0], name="Quick", kind="Advantage", **quick)
    url = starts(table, "skirmish")
    figures = [seat.opens(url).part("#tracker b") for seat in (table.player, table.other)]
    assert figures == ["Initiative 12", "Initiative 9"]


def blackmails(table, sota, npc):
    url = starts(table, "court", present=[sota, npc])
    table.player.opens(url).follows("Blackmail")
    table.player.presses("Roll", {"q-matter": "a forged seal"}, dice="9 9 9 9")
    table.gm.opens(url).follows("Deflect").presses("Roll", dice="1 1")
    return url


def test_blackmail_of_someone_of_no_faction_is_tied_to_him_and_shows_nowhere(table, pair):
    akito, factions = table.npc("Akito"), table.campaign.factions.count()
    url = blackmails(table, pair[0], akito)
    since = table.last.number
    table.gm.presses("Accept")
    assert (pair[0].obligations.get().other, table.campaign.factions.count()) == (akito, factions)
    seen = table.entries.visible_to(table.other.member).filter(number__gt=since)
    assert {entry.kind for entry in seen} <= {"pause"}
    assert "Blackmail over Akito" in table.player.opens(url).follows("Argue").part("#boosts")


def test_the_gm_can_tie_blackmail_to_the_man_and_not_his_clan(table, pair):
    akito = table.npc("Akito", "Crane")
    blackmails(table, pair[0], akito)
    table.gm.follows("Change it").presses("Confirm", {"q-tie0": True})
    assert pair[0].obligations.get().other == akito


def test_undoing_blackmail_that_was_won_takes_its_secret_out_of_the_story(table, pair):
    session = table.start()
    url = blackmails(table, pair[0], table.npc("Akito"))
    assert "knows of Akito" in table.gm.presses("Accept").text
    table.gm.presses("Undo the last move")
    assert "knows of Akito" not in table.player.opens(url).follows("From the start").text
    standing = table.player.at("session", session.pk).page.select(".entry:not(.undone)")
    assert not any("knows of Akito" in each.text for each in standing)


def test_thugs_who_stay_hidden_are_on_the_gms_board_and_leave_no_mark_on_the_ending(table, pair):
    url = starts(table, "skirmish", party=[pair[0]], q_count=1)
    table.gm.follows("Add Thugs").presses("Confirm", {"q-name": "Kagemaru's men", "q-hidden": True})
    assert "Kagemaru's men" in table.gm.presses("Begin Round 1").part("#tracker")
    table.player.opens(url).follows("Attack Bandits").presses("Roll", dice="9 9 1 1 1")
    table.gm.opens(url).presses("End the scene")
    assert "The party's side won." in table.player.reads(url)
    assert leaks(table.player, url) == []


def test_the_board_keeps_harm_that_only_his_player_was_told_of(table, pair):
    secret = {"audience": pair[0].private_audience, "by": table.gm.member}
    edit_field(pair[0], "tracks.stress", value=2, **secret)
    url = starts(table, "court")
    boards = [seat.opens(url).part("#tracker") for seat in (table.player, table.other)]
    assert ["Stress 2" in board for board in boards] == [True, False]


def test_the_gms_page_names_a_secret_npc_and_her_roll_for_him_is_still_the_one_shown(table):
    sota, foe = table.samurai(), secret_npc(table, Kenjutsu=1)
    url = starts(table, "skirmish", party=[sota], foes=[foe])
    table.gm.presses("Begin Round 1").follows("Attack Sōta").rolls_as_shown()
    assert "Defend" in table.player.reads(url)
    assert leaks(table.player, url) == []


def test_the_log_tells_the_gm_alone_what_a_secret_added_to_an_open_roll(table):
    sota = table.samurai(skills={"Kenjutsu": 3})
    secret = {"bonus": 7, "seen_by": "gm", "by": table.gm.member}
    save_plain_ability(sota, name="Kagemaru's Gift", kind="Advantage", **secret)
    url = starts(table, "skirmish", party=[sota], q_count=1)
    table.gm.presses("Begin Round 1")
    table.player.opens(url).follows("Attack Bandits").presses("Roll")
    assert "Kagemaru's Gift (GM only) +7" in table.gm.opens(url).part("#log")
    assert "Kagemaru's Gift (GM only) +7" in table.gm.follows("From the start").text
    assert leaks(table.player, url) == leaks(table.other, url) == []
