from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import AlreadySpent, undo
from characters.creation import hand_over
from characters.favors.models import Obligation
from characters.notes.editing import save_note
from exchange.keeping.archives import restore_archive, write_archive
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt
from tests.support.table import Table
from world.lore.keeping import reveal_lore
from world.threads.editing import remove, save_clue, save_thread
from world.threads.giving import give_clue, make_blackmail, pass_on
from world.threads.models import Clue, Learning
from world.threads.reading import learned_in, learnings


@pytest.fixture
def sota(table):
    return table.samurai()


@pytest.fixture
def ren(table):
    return table.samurai("Ren", table.other)


def known(seat):
    return [each.name for each in Clue.objects.visible_to(seat.member)]


def test_two_taps_give_the_roller_a_clue_and_his_phone_tells_him(table, rope, sota, ren):
    session = table.start()
    table.player.rolls(sota, "Investigation")
    table.gm.at("table").follows("Give a clue").presses("The rope was cut")
    assert "Sōta learned “The rope was cut.”" in table.gm.text
    ken = table.player.opens(sota.get_absolute_url())
    assert "A new clue: The rope was cut." in ken.text
    assert "Sōta, Session 1, from a roll" in ken.follows("Read").text.replace(" ,", ",")
    assert "A new clue" not in ken.at("table").text and "Sōta learned a clue" in ken.text
    assert known(table.other) == [] and table.other.at("clue", rope.pk).status == 404
    assert [each.name for each in learned_in(ken.member, session)] == ["The rope was cut"]


def test_two_taps_give_it_to_those_in_a_scene_and_one_undo_takes_it_back(table, rope, sota, ren):
    table.samurai("Absent")
    gm = table.gm.member
    scene = open_scene("court", roles={"present": [sota, ren, table.npc()]}, by=gm)
    table.gm.opens(scene.get_absolute_url()).follows("Give a clue").presses("The rope was cut")
    given = [(str(each.character), each.source) for each in learnings(gm)]
    assert given == [("Ren", "in a scene"), ("Sōta", "in a scene")]
    undo(table.entries.get(kind="clue_shared"), by=gm)
    assert known(table.player) == known(table.other) == []


def test_she_writes_a_clue_and_its_thread_there_and_then(table, sota):
    steward = table.npc("Doji Shizu")
    gm = table.gm.at("clue-give", query=f"to={sota.pk}&teller={steward.pk}")
    gm.presses("Write it and give it", name="Two ledgers")
    assert "Every clue belongs to a thread" in gm.text and gm.value("name") == "Two ledgers"
    gm.presses("Write it and give it", new_thread="The tax", to=[])
    assert "Choose who learns it" in gm.text and not table.campaign.threads.exists()
    gm.presses("Write it and give it", to=[sota])
    assert [(e.name, e.source) for e in learnings(table.player.member)] == [
        ("Two ledgers", "from Doji Shizu")
    ]


def test_a_cell_of_the_grid_gives_the_clue(table, rope, sota, ren):
    stale = table.gm.at("threads").follows("Who knows what").fills("Give Ren", {})
    table.gm.at("clue-grid").presses("Give Ren")
    assert "Ren knows" in table.gm.text and "Give Sōta" in table.gm.text
    assert "already known to Ren" in table.gm.sends(*stale).text
    assert Learning.objects.count() == 1


def test_a_clue_gives_away_no_secret_thread_person_teller_or_roll(table, rope, sota):
    gm, spy = table.gm.member, table.npc("Soshi Kageyuri", audience=GM_ONLY)
    save_clue(rope, person=spy, gm_text="The Kageyuri did it", text="Ask @Soshi Kageyuri", by=gm)
    rolled = make_roll(sota, Attempt("perception"), seen_by="gm", by=gm)
    give_clue(rope, to=[sota], teller=spy, how="roll", occasion=rolled, by=gm)
    for page in (("threads",), ("clue", rope.pk), ("timeline",), ("table",)):
        assert "The rope was cut" in table.player.at(*page).text
        assert "Kageyuri" not in table.player.html and "from a roll" not in table.player.html
    assert "Threads" in table.player.at("npcs").text


def test_what_he_has_learned_goes_to_his_next_player(table, rope, sota):
    give_clue(rope, to=[sota], by=table.gm.member)
    hand_over(sota, owner=table.other.member, by=table.gm.member)
    assert "rope" in table.other.at("threads").text and "rope" in table.other.at("timeline").text
    assert known(table.player) == [] and "rope" not in table.player.at("timeline").text


def test_what_an_npc_was_told_is_known_to_whoever_comes_to_play_him(table, rope):
    guide = table.npc()
    give_clue(rope, to=[guide], by=table.gm.member)
    hand_over(guide, owner=table.other.member, by=table.gm.member)
    assert known(table.other) == ["The rope was cut"]


@pytest.mark.parametrize("knew_it", [False, True])
def test_passing_it_on_does_not_show_who_knew_it(table, rope, sota, ren, knew_it):
    give_clue(rope, to=[sota, ren] if knew_it else [sota], by=table.gm.member)
    ken = table.player.at("clue", rope.pk).follows("Pass it on").presses("Pass it on", to=[ren])
    assert "Sōta told Ren." in ken.text and "You told Ren." in ken.text
    assert "Ren learned a clue from Sōta" in table.other.at("table").text
    assert "already told Ren" in ken.follows("Pass it on").presses("Pass it on", to=[ren]).text


def test_only_his_own_player_passes_on_what_a_character_knows(table, rope, sota, ren):
    give_clue(rope, to=[sota], by=table.gm.member)
    with pytest.raises(PermissionDenied):
        pass_on(rope, teller=sota, to=[ren], by=table.other.member)
    with pytest.raises(Refusal, match="does not know"):
        pass_on(rope, teller=ren, to=[sota], by=table.other.member)


@pytest.mark.parametrize("choice, ren_knows", [("undo", False), ("stand", True)])
def test_an_undo_takes_it_back_whole_and_asks_about_the_passing(
    table, rope, sota, ren, choice, ren_knows
):
    gm = table.gm.member
    give_clue(rope, to=[sota], by=gm)
    given = table.last
    pass_on(rope, teller=sota, to=[ren], by=table.player.member)
    with pytest.raises(AlreadySpent):
        undo(given, by=gm)
    table.gm.at("clue", rope.pk).follows("Take it back from Sōta")
    table.gm.presses("Undo it", if_spent=choice)
    for page in ("threads", "timeline", "table"):
        assert "rope" not in table.player.at(page, query="undone").text
        assert ("rope" in table.other.at(page, query="undone").text) == ren_knows
    redo(given, by=gm)
    assert known(table.player) == known(table.other) == ["The rope was cut"]


def test_a_clue_about_a_person_becomes_blackmail_over_him(table, rope, sota, ren):
    gm, envoy = table.gm.member, table.npc()
    give_clue(rope, to=[sota], by=gm)
    given = table.last
    with pytest.raises(Refusal, match="about nobody"):
        make_blackmail(rope, holder=sota, by=gm)
    save_clue(rope, person=envoy, by=gm)
    table.gm.at("clue", rope.pk).presses("Make it Blackmail")
    held = Obligation.objects.visible_to(table.player.member).get()
    assert (held.character, held.kind, held.person) == (sota, "blackmail", envoy)
    assert not Obligation.objects.visible_to(table.other.member)
    for holder, why in ((sota, "already holds"), (ren, "does not know")):
        with pytest.raises(Refusal, match=why):
            make_blackmail(rope, holder=holder, by=gm)
    undo(given, if_spent="undo", by=gm)
    assert not Obligation.objects.in_hand(gm)
    for page in ("timeline", "favors"):
        assert "rope" not in table.player.at(page, query="undone").text


def test_a_persons_page_has_the_clues_about_him_that_its_reader_knows(table, rope, sota, ren):
    gm, page = table.gm.member, (envoy := table.npc()).get_absolute_url()
    save_clue(rope, person=envoy, by=gm)
    assert not table.player.opens(page).page.select("#clues")
    give_clue(rope, to=[sota, ren], by=gm)
    assert table.player.opens(page).part("#clues") == "Clues The rope was cut Known to Sōta"
    assert "Known to Ren, Sōta" in table.gm.opens(page).part("#clues")
    assert f"clue={rope.pk}" in table.gm.follows("Give it").url


def test_a_clue_is_mentioned_and_found_by_those_who_know_it(table, rope, sota, ren):
    gm = table.gm.member
    give_clue(rope, to=[sota], by=gm)
    note = save_note(None, title="So far", text="See @The rope was cut.", by=gm)
    assert rope.get_absolute_url() in table.player.opens(note.get_absolute_url()).html
    assert "[a secret clue]" in table.other.reads(note.get_absolute_url())
    assert rope.get_absolute_url() in table.player.at("search", query="q=rope").html
    assert "was cut" not in table.other.at("search", query="q=rope").text


def test_a_secret_clue_that_begins_with_a_name_does_not_hide_that_person(table, plot):
    gm, merchant = table.gm.member, table.npc("Yasuki Tobei")
    save_clue(None, name="Tobei's rope was bought with silver", thread=plot, by=gm)
    note = save_note(None, title="So far", text="We met at @Tobei's shop.", by=gm)
    assert "secret clue" not in table.player.reads(note.get_absolute_url())
    assert merchant.get_absolute_url() in table.player.html


def test_who_knows_a_clue_changes_only_by_giving_it(table, rope, sota):
    gm = table.gm.member
    give_clue(rope, to=[sota], by=gm)
    save_clue(rope, name="It was cut", audience=EVERYONE, by=gm)
    assert (known(table.player), known(table.other)) == (["It was cut"], [])
    for write in (reveal_lore, remove):
        with pytest.raises(Refusal):
            write(rope, by=gm)


def test_junk_writes_nothing(table, rope, sota):
    elsewhere = Table()
    stranger = elsewhere.samurai()
    theirs = save_thread(None, name="Theirs", by=elsewhere.gm.member)
    before, url = table.last, table.campaign.url
    for junk in ("9" * 30, "\0", "", stranger.pk):
        for address, data in (
            (url("clue-give"), {"clue": rope.pk, "to": junk, "back": junk}),
            (url("clue-give"), {"name": "x" * 121, "thread": junk, "to": sota.pk}),
            (url("clue-cell"), {"cell": f"{rope.pk}-{junk}"}),
            (url("clue-blackmail", rope.pk), {"holder": junk}),
            (url("clue-new"), {"name": "x", "thread": theirs.pk, "person": junk}),
            (url("thread-new"), {"name": "x", "seen_by": "gm", "segments": f"1{junk}99"}),
        ):
            assert table.gm.sends(address, data).status < 500
    assert table.last == before


def test_an_archive_keeps_who_knows_what_and_can_still_undo_it(table, rope, sota, ren):
    gm = table.gm.member
    give_clue(rope, to=[sota], by=gm)
    given = table.last
    pass_on(rope, teller=sota, to=[ren], by=table.player.member)
    save_note(None, title="Link", text=rope.get_absolute_url(), by=gm)
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    assert [each.source for each in learnings(twin)] == ["", "from Sōta"]
    assert twin.campaign.notes.get().text == twin.campaign.clues.get().get_absolute_url()
    undo(twin.campaign.entries.get(number=given.number), if_spent="undo", by=twin)
    assert (len(learnings(twin)), len(learnings(gm))) == (0, 2)


def test_no_page_costs_a_query_a_row(table, plot, rope, sota):
    gm, counts = table.gm.member, []
    table.start()
    save_thread(plot, audience=EVERYONE, by=gm)
    for name in "AB":
        npc, friend = table.npc(name), table.samurai(f"Friend {name}")
        other = save_thread(None, name=name, segments=4, shows_clock=True, audience=EVERYONE, by=gm)
        rolled = make_roll(sota, Attempt("perception"), by=gm)
        for clue in (
            rope,
            *(save_clue(None, name=name, thread=t, person=npc, by=gm) for t in (plot, other)),
        ):
            give_clue(clue, to=[sota, friend], teller=npc, how="roll", occasion=rolled, by=gm)
        make_blackmail(clue, holder=sota, by=gm)
        shared = [("threads",), ("thread", plot.pk), ("clue", rope.pk), ("clue-pass", rope.pk)]
        counts.append([])
        for seat, pages in (
            (table.player, shared),
            (table.gm, [*shared, ("clue-grid",), ("clue-give",)]),
        ):
            for page in pages:
                with CaptureQueriesContext(connection) as made:
                    assert seat.at(*page).status == 200
                counts[-1].append(len(made))
    assert counts[0] == counts[1]
