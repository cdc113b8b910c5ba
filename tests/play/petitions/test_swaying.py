import pytest

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.revealing import set_audience
from campaigns.chronicle.undoing import undo
from characters.abilities.editing import save_ability
from characters.creation import hand_over
from characters.npcs.hiding import set_known_to
from play.amending.keeping import keep_dice
from play.amending.second_chances import offers_after, take_chance
from play.petitions import editing, swaying
from play.rolling.rulings import overrule
from rules.dice.sources import scripted
from rules.effects.vocabulary import Reroll
from rules.refusal import Refusal
from tests.support.ledgers import grant
from tests.support.table import Table


def test_a_tap_on_a_person_opens_the_panel_at_his_tn_and_a_raise_wins_more(table, court):
    ken = table.player.at("table").follows("Whose bridge?").follows("Sway")
    assert "Courtier" in ken.part("h1") and "TN 15" in ken.text and "contest" not in ken.text
    # 16 and 9 are 10 over the TN, which is one Raise. A TN that is typed in changes nothing.
    ken.presses("Roll", dice="10+6, 9, 1", tn=1)
    assert "+3 influence with Doji Akito" in ken.text
    assert "“Ours” leads" in ken.follows("Back to the petition").text
    assert court.influence() == (3, 0)


def test_a_hidden_tn_is_sent_nowhere(table, court):
    editing.revise_listener(court.judge, tn=937, hides_tn=True, by=court.gm)
    ken = table.player.opens(court.url)
    assert "937" not in ken.text
    assert "937" not in str(ken.follows("Sway").page.select("#target, #to-odds")) + ken.text
    assert "a hidden TN" in ken.presses("Roll", dice="9, 9, 9").text and "937" not in ken.text


def test_influence_follows_an_undo_a_redo_and_a_ruling(court):
    rolled = court.roll(9, 8, 1)
    assert court.influence() == (2, 0)
    undo(rolled, by=court.gm)
    assert court.influence() == (0, 0)
    redo(rolled, by=court.gm)
    ruling = overrule(rolled.rolls.get(), success=True, raises=2, reason="", by=court.gm)
    assert court.influence() == (4, 0)
    undo(ruling, by=court.gm)
    assert court.influence() == (2, 0)
    overrule(rolled.rolls.get(), success=False, raises=0, reason="", by=court.gm)
    assert court.influence() == (0, 0)


def test_lower_dice_kept_on_purpose_lose_the_influence(table, court):
    kept = keep_dice(court.roll(9, 8, 1).rolls.get(), (1, 2), by=court.ken)
    assert court.influence() == (0, 0)
    assert "No influence with Doji Akito" in table.player.reads(kept.get_absolute_url())


def test_a_reroll_takes_the_place_of_the_first_throw(db, court_at):
    court = court_at(Table("fourth"))
    save_ability(court.sota, name="Luck", kind="Advantage", effects=[Reroll()], by=court.gm)
    roll = court.roll(1, 1, 1).rolls.get()
    key = next(each.chance.key for each in offers_after(roll, court.ken) if each.reroll)
    take_chance(roll, key, by=court.ken, dice=scripted([9, 9, 9]))
    assert court.influence() == (2, 0)


def test_a_second_chance_counts_as_the_same_try(db, court_at):
    court = court_at(table := Table("third"))
    roll = court.roll(1, 1, 1).rolls.get()
    key = offers_after(roll, court.ken)[0].chance.key
    again = take_chance(roll, key, by=court.ken, dice=scripted([8] * 10))
    assert court.influence() == (2, 0)
    assert "Back to the petition" in table.player.reads(again.get_absolute_url())
    undo(again, by=court.gm)
    assert court.influence() == (0, 0)


def test_one_try_a_game_session_until_the_gm_allows_another(table, court):
    session = table.start()
    stale = table.player.opens(court.url).follows("Sway").fills("Roll", {})
    court.roll(9, 8, 1)
    assert "no more tries" in table.player.sends(*stale).text and court.influence() == (2, 0)
    table.gm.opens(court.judge.get_absolute_url()).presses("Allow Sōta another try")
    swaying.allow_another_try(court.judge, court.backer, by=court.gm)
    court.roll(9, 8, 1)
    with pytest.raises(Refusal, match="no more tries"):
        court.roll(9, 8, 1)
    table.gm.at("debrief", session.pk).presses("Apply")
    table.start()
    undo(court.roll(1, 1, 1), by=court.gm)
    court.roll(9, 8, 1)
    assert court.influence() == (6, 0)


def test_a_retried_roll_acts_once(table, court):
    table.house(petition_tries=2)
    sent = table.player.opens(court.url).follows("Sway").fills("Roll", {"dice": "9, 8, 1"})
    table.player.sends(*sent).sends(*sent)
    assert court.influence() == (2, 0)


def test_what_was_won_stays_when_the_house_rules_or_the_backers_side_change(table, court):
    table.house(petition_success=5)
    court.roll(9, 8, 1)
    table.house(petition_success=1)
    editing.revise_backer(court.backer, side=court.theirs, in_secret=False, by=court.gm)
    assert court.influence() == (5, 0)


def test_the_gm_rolls_for_a_rival_whom_a_player_cannot_roll_for(table, court):
    rival = editing.add_backer(court.theirs, character=table.npc("Matsu Rei"), by=court.gm)
    table.gm.opens(court.url).follows("as Matsu Rei").presses("Roll", dice="9, 9")
    assert court.influence() == (0, 2)
    assert table.player.at("court-sway", court.judge.pk, rival.pk).status == 403


def test_a_favor_of_his_faction_is_spent_and_comes_back_with_an_undo(table, court):
    held, other = (
        grant(court.sota, kind="favor", faction=table.faction(clan), reason="tea", by=court.gm)
        for clan in ("Crane", "Lion")
    )
    assert "Lion" not in table.player.reads(court.url)
    with pytest.raises(Refusal, match="does not bear"):
        swaying.pull_lever(court.judge, court.backer, other, by=court.ken)
    table.player.presses("Call in a Favor from the Crane")
    held.refresh_from_db()
    assert (held.fate, court.influence()) == ("Spent", (3, 0))
    undo(table.last, by=court.gm)
    held.refresh_from_db()
    assert (held.fate, court.influence()) == ("", (0, 0))


def test_blackmail_is_kept_works_once_a_game_session_and_can_be_secret(table, court):
    judge = court.judge.character
    held = grant(court.sota, kind="blackmail", faction=judge, reason="debts", by=court.gm)
    table.player.opens(court.judge.get_absolute_url()).presses("Lean on", in_secret=True)
    assert (court.influence(), court.influence(table.other)) == ((2, 0), (0, 0))
    with pytest.raises(Refusal, match="has been used"):
        swaying.pull_lever(court.judge, court.backer, held, by=court.ken)
    table.start()
    swaying.pull_lever(court.judge, court.backer, held, by=court.ken)
    assert court.influence(table.other) == (2, 0)
    set_audience(held.granted_in, audience=court.sota.private_audience, by=court.gm)
    assert court.influence(table.other) == (0, 0)
    assert "pressed" not in table.other.at("timeline").text


def test_a_secret_roll_counts_for_those_who_know_of_it(table, court):
    rolled = court.roll(9, 8, 1, seen_by="gm", by=court.gm)
    assert (court.influence(), court.influence(table.gm)) == ((0, 0), (2, 0))
    assert "no more tries" not in table.player.reads(court.url)
    set_audience(rolled, audience=EVERYONE, by=court.gm)
    assert court.influence(table.other) == (2, 0)
    set_audience(rolled, audience=GM_ONLY, by=court.gm)
    assert court.influence() == (0, 0) and "sway" not in table.player.at("timeline").text


def test_a_secret_backers_work_goes_with_his_character(table, court):
    editing.revise_backer(court.backer, side=court.ours, in_secret=True, by=court.gm)
    court.roll(9, 8, 1)
    assert (court.influence(), court.influence(table.other)) == ((2, 0), (0, 0))
    assert "Sōta" not in table.other.opens(court.url).part("main")
    hand_over(court.sota, owner=table.other.member, by=court.gm)
    assert (court.influence(), court.influence(table.other)) == ((0, 0), (2, 0))
    assert "Sōta" not in table.player.opens(court.url).part("main")


def test_a_person_who_is_hidden_again_leaves_the_figures(table, court):
    court.roll(9, 8, 1)
    set_known_to(court.judge.character, GM_ONLY)
    assert "No side leads" in table.player.reads(court.url)
    assert "Akito" not in table.player.at("timeline").text
    assert table.player.opens(court.judge.get_absolute_url()).status == 404


@pytest.mark.parametrize("ruleset", ["third", "fourth"])
def test_in_an_edition_only_a_called_raise_counts(db, court_at, ruleset):
    court = court_at(table := Table(ruleset))
    editing.revise_listener(court.judge, hides_tn=True, by=court.gm)
    table.player.opens(court.url).follows("Sway").presses("Roll", raises=1, dice="10+9, 10+9, 1")
    assert court.influence() == (3, 0) and "a hidden TN" in table.player.text
