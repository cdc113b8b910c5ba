import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.undoing import undo
from campaigns.schedule import edit_session
from characters.npcs.editing import reveal_npc
from play.awards.applying import apply_debrief
from play.meeting import met_in
from play.petitions.editing import add_listener, put_petition
from play.petitions.swaying import roll_to_sway
from play.rolling.rolls import make_roll
from play.scenes.running import open_scene, start_scene
from rules.rolling.rolls import Attempt
from tests.support.ledgers import award_pips, award_xp, grant
from world.handouts.editing import save_handout, show_handout
from world.people.editing import set_motive
from world.places.editing import move_party, save_place
from world.threads.editing import save_clue, save_thread
from world.threads.giving import give_clue

COURTIER = Attempt("awareness", "Courtier")


class Evening:
    def __init__(self, table):
        self.table, self.gm = table, table.gm.member
        self.sota, self.ren = table.samurai(honor="3.8"), table.samurai("Ren", table.other)
        self.thread = save_thread(None, name="The barge", audience=EVERYONE, by=self.gm)
        self.session = table.start()

    def met(self, seat):
        return [each.name for each in met_in(seat.member, self.session)]

    def gives(self, name, *to, **how):
        clue = save_clue(None, name=name, thread=self.thread, by=self.gm)
        give_clue(clue, to=to, by=self.gm, **how)

    def ends(self):
        apply_debrief(self.session, [], by=self.gm)

    def goes_on(self, word):
        """One more of everything."""
        self.gives(f"Clue {word}", self.sota, teller=self.table.npc(f"Monk {word}"))
        move_party(save_place(None, name=f"Hall {word}", by=self.gm), by=self.gm)
        show_handout(
            save_handout(None, name=f"Letter {word}", text="Come.", by=self.gm), by=self.gm
        )
        save_thread(None, name=f"Plot {word}", audience=EVERYONE, by=self.gm)
        grant(self.sota, kind="favor", faction=self.table.faction("Crane"), reason=word, by=self.gm)
        award_pips(self.sota, scale="honor", pips=1, reason=word, by=self.gm)


@pytest.fixture
def evening(table):
    return Evening(table)


def test_each_way_of_meeting_counts(table, evening):
    gm, sota = evening.gm, evening.sota
    reveal_npc(table.npc("Abbot", audience=GM_ONLY), by=gm)
    open_scene("court", roles={"present": [sota, table.npc("Bard")]}, by=gm)
    make_roll(sota, COURTIER, aim=table.npc("Clerk"), by=gm)
    evening.gives("The rope was cut", sota, teller=table.npc("Diver"))
    petition = put_petition(name="?", sides=["Aye", "No"], backers=[sota], audience=EVERYONE, by=gm)
    elder = add_listener(petition, character=table.npc("Elder"), by=gm)
    add_listener(petition, character=table.npc("Never approached"), by=gm)
    roll_to_sway(elder, petition.backers.get(), COURTIER, by=gm)
    assert evening.met(table.player) == ["Abbot", "Bard", "Clerk", "Diver", "Elder"]
    assert evening.met(table.gm) == evening.met(table.player)
    assert evening.met(table.other) == ["Abbot", "Bard", "Clerk", "Elder"]


def test_preparation_and_what_was_undone_do_not_count(table, evening):
    gm, sota, envoy = evening.gm, evening.sota, table.npc()
    open_scene("skirmish", roles={"party": [sota], "foes": [envoy]}, prepared=True, by=gm)
    set_motive(envoy, "wants", "Rice", audience=EVERYONE, by=gm)
    make_roll(envoy, COURTIER, seen_by="gm", by=gm)
    undo(make_roll(sota, COURTIER, aim=envoy, by=gm), by=gm)
    undo(open_scene("court", roles={"present": [sota, envoy]}, by=gm).opened_in, by=gm)
    evening.ends()
    reveal_npc(table.npc("Next week's host", audience=GM_ONLY), by=gm)
    assert evening.met(table.gm) == evening.met(table.player) == []


def test_a_stranger_in_a_scene_stays_a_stranger(table, evening):
    spy = table.npc("Spy", audience=GM_ONLY)
    open_scene("court", roles={"present": [evening.sota, spy]}, by=evening.gm)
    assert "Spy" not in table.player.at("session", evening.session.pk).html
    assert "Spy GM only" in table.gm.at("session", evening.session.pk).part("#met")


def test_a_foe_who_never_came_out_of_hiding_was_not_met_even_once_he_is_known(table, evening):
    gm, oni = evening.gm, table.npc("Oni", audience=GM_ONLY)
    roles = {"party": [evening.sota], "foes": [oni, table.npc("Bandit")]}
    start_scene(open_scene("skirmish", roles=roles, prepared=True, by=gm), by=gm)
    evening.ends()
    table.start()
    reveal_npc(oni, by=gm)
    assert evening.met(table.player) == ["Bandit"]


def test_an_evening_without_the_world_has_no_empty_sections(table):
    session = table.start()
    apply_debrief(session, [], by=table.gm.member)
    assert not table.gm.at("session", session.pk).page.select("#met, #where, #learned, #shown")
    assert not table.player.at("previously").page.select("#previously section")


def test_the_page_tells_each_reader_his_own_evening(table, evening):
    evening.goes_on("one")
    evening.gives("Her own secret", evening.ren)
    note = save_handout(None, name="A note in a sleeve", text="Hush.", by=evening.gm)
    show_handout(note, to=[evening.ren], by=evening.gm)
    ken = table.player.at("session", evening.session.pk)
    assert ken.part("#where") == "Where Hall one"
    assert ken.part("#learned ul") == "Clue one Sōta (from Monk one) · The barge"
    assert ken.part("#shown ul") == "Letter one"
    yui = table.other.at("session", evening.session.pk)
    assert yui.part("#learned ul") == "Her own secret Ren · The barge"
    assert "A note in a sleeve" in yui.part("#shown")


def test_previously_sums_up_what_he_knows_he_gained(table, evening):
    gm, sota = evening.gm, evening.sota
    for pips, audience in ((3, EVERYONE), (-1, EVERYONE), (5, GM_ONLY)):
        award_pips(sota, scale="honor", pips=pips, reason="tea", audience=audience, by=gm)
    undo(award_xp(sota, amount=9, reason="a slip", by=gm), by=gm)
    award_xp(sota, amount=4, reason="a long day", by=gm)
    award_xp(evening.ren, amount=7, reason="a longer one", by=gm)
    edit_session(evening.session, recap="The **ice** broke.", by=gm)
    evening.ends()
    ken = table.player.at("table").follows("Previously")
    assert ken.part("#recap") == "The ice broke."
    assert ken.part("#gained p") == "+4 XP, +2 pips of Honor."


def test_a_long_evening_is_capped_and_takes_no_more_queries(table, evening):
    def queries():
        with CaptureQueriesContext(connection) as made:
            table.player.at("session", evening.session.pk).at("book").at("previously")
        return len(made)

    evening.goes_on("a")
    evening.ends()
    table.player.member.receipts.all().delete()
    few = queries()
    for word in "bcdef":
        evening.goes_on(word)
    assert queries() == few
    ken = table.player
    assert ken.part("#learned") == "Learned and 3 more Clue a Clue b Clue c"
    assert "and 2 more" in ken.part("#met") and "and 5 more" in ken.part("#open-threads")
    assert "Hall f" in ken.part("#now")
    assert "Clue f" in ken.follows("The whole of Session 1").part("#learned")


def test_it_is_offered_from_the_first_debrief_on(table, evening):
    assert "Previously" not in table.player.at("table").text
    assert "Once a game session has ended" in table.player.at("previously").text
    evening.ends()
    assert "Previously" in table.player.at("table").part("#catch-up")
    table.start()
    assert not table.player.at("table").page.select("#catch-up")
    assert "Previously · Session 1" in table.player.follows("Previously").text
