import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaigns.audiences import EVERYONE, GM_ONLY
from tests.support.ledgers import grant
from tests.support.table import Table
from tests.support.visitor import words
from world.ties.editing import remove_tie, save_tie, tie_both_ways
from world.ties.models import Tie


def tie(table, source, word, target, audience=EVERYONE, **more):
    ends = {"source": source, "target": target}
    return save_tie(None, word=word, audience=audience, by=table.gm.member, **ends, **more)


def drawn(seat, selector):
    """What the phone's drawing says. The laptop's must say the same."""
    narrow, wide = (
        [words(each) for each in seat.page.select(f".{shape}-web {selector} > title")]
        for shape in ("narrow", "wide")
    )
    assert narrow == wide
    return narrow


@pytest.mark.parametrize("rules", ["earth", "third", "fourth", "dimensions"])
def test_the_gm_ties_a_character_from_his_sheet_and_reveals_one_direction(db, rules):
    table = Table(rules)
    sota, _ = table.samurai(), table.npc()
    assert not table.player.opens(sota.get_absolute_url()).page.select("#ties")
    gm = table.gm.opens(sota.get_absolute_url()).follows("Add a tie")
    gm.presses("Add the tie", target="akito", usual="vassal")
    assert "Doji Akito is lord of Sōta GM only" in gm.part("#ties")
    assert drawn(gm, ".strand.secret") == ["vassal of", "lord of"]
    gm.presses("Reveal Sōta is vassal")
    assert "Vassal of Doji Akito" in table.player.opens(sota.get_absolute_url()).part("#ties")
    assert drawn(table.player.follows("See the web"), ".strand") == ["vassal of"]
    gm.presses("Remove Sōta is vassal")
    assert [each.word for each in Tie.objects.visible_to(gm.member)] == ["lord"]


def test_her_own_words_go_one_way_or_differ_each_way(table):
    crane, _ = table.faction("Crane"), table.npc()
    form = {"target": "Doji Akito", "usual": "own"}
    gm = table.gm.opens(crane.get_absolute_url()).follows("Add a tie")
    gm.presses("Add the tie", form, word="patron", word_back="poet")
    gm.follows("Add a tie").presses("Add the tie", form, word="wary", both_ways=False)
    assert drawn(gm, ".strand") == ["patron of", "poet of", "wary of"]


def test_bad_input_is_named_and_kept_and_writes_nothing(table):
    sota, gm = table.samurai(), table.gm
    tie(table, sota, "kin", table.npc("Doji Akito"))
    table.npc("Doji Botan")
    Table().npc("Stranger")
    before = table.last
    for wrong, why in (
        ({"target": "Doji"}, "Do you mean Doji Akito or Doji Botan?"),
        ({"target": "Stranger"}, "No person or faction is called “Stranger”."),
        ({"target": "9" * 5000}, "No person or faction"),
        ({"target": "sota"}, "A tie joins two."),
        ({"target": "a\0"}, "Null characters"),
        ({"target": "@"}, "Do you mean"),
        ({"target": "Akito"}, "There is such a tie already: Sōta is kin of Doji Akito."),
        ({"usual": []}, "Choose what the tie is."),
        ({"usual": "own"}, "A tie needs a word"),
        ({"word_back": "x" * 41}, "at most 40"),
        ({"seen_by": "chosen"}, "Choose at least one player."),
    ):
        sound = {"target": "Botan", "usual": "kin", "note": "Typed with care"}
        gm.at("tie-person-new", sota.pk).presses("Add the tie", sound | wrong)
        assert why in gm.text and gm.value("note") == "Typed with care"
    assert table.last == before


def test_namesakes_can_each_be_picked(table):
    sota, _, second = table.samurai(), table.npc("Crane Clan"), table.faction("Crane")
    table.gm.at("tie-person-new", sota.pk).presses(
        "Add the tie", target="Crane Clan (faction)", usual="ally", both_ways=False
    )
    assert Tie.objects.get().target == second


def test_a_retry_acts_once_and_a_stale_tab_saves_only_its_own_change(table):
    sota, _, gm = table.samurai(), table.npc(), table.gm
    sent = gm.at("tie-person-new", sota.pk).fills(
        "Add the tie", {"target": "Akito", "usual": "kin"}
    )
    assert "counted only once" in gm.sends(*sent).sends(*sent).text
    first, _ = Tie.objects.order_by("pk")
    stale = gm.at("tie-edit", first.pk).fills("Save", {"note": "Cousins"})
    save_tie(first, word="rival", audience=EVERYONE, by=gm.member)
    gm.sends(*stale)
    first.refresh_from_db()
    assert (first.word, first.note, first.audience) == ("rival", "Cousins", EVERYONE)
    remove_tie(first, by=gm.member)
    assert gm.at("tie-edit", first.pk).status == 404


def test_a_note_is_searched_and_mentions_as_its_reader_may_know(table):
    sota, akito, spy = table.samurai(), table.npc(), table.npc("Soshi Kage", audience=GM_ONLY)
    ren, ken = table.samurai("Ren", table.other), table.player
    tie(table, akito, "<b>creditor", sota, note="For plums, say @Ren and @Soshi Kage.")
    hidden = tie(table, akito, "handler", spy)
    for query in ("creditor", "plums"):
        ken.at("search", query=f"q={query}").follows("Doji Akito is <b>creditor of Sōta")
        assert "[a stranger]" in ken.part("#ties") and "Kage" not in ken.html
    assert "creditor" not in ken.at("search", query="q=kage").text
    assert "Akito" not in ken.at("search", query="q=handler").text
    assert "creditor" in ken.opens(ren.get_absolute_url()).part("#backlinks")
    assert ken.at("tie", hidden.pk).status == ken.at("tie-person", spy.pk).status == 404


def test_a_crowded_web_is_paged_with_its_list_and_costs_no_more_queries(table):
    gm, sota, counts = table.gm, table.samurai(), []
    for names in ("A", "BCDEFGHIJKLMN"):
        for name in names:
            last, _ = tie_both_ways(sota, table.npc(name), word="ally", by=gm.member)
            grant(sota, kind="favor", faction=table.faction("Crane"), reason="tea", by=gm.member)
        with CaptureQueriesContext(connection) as made:
            gm.at("tie-person", sota.pk)
            gm.at("tie-faction", table.faction("Crane").pk)
        counts.append(len(made))
    assert counts[0] == counts[1]
    assert drawn(gm.at("tie-person", sota.pk), "a[href]") == ["Sōta", *"ABCDEFGHIJKL"]
    for word in "vwxyz":
        tie(table, sota, word, last.target)
    gm.opens(last.get_absolute_url())
    assert drawn(gm, "a[href]") == ["Sōta", "M", "N", "Crane Clan"]
    assert drawn(gm, ".strand") == [
        *("ally of", "ally of", "v of", "w of", "and 3 more", "14 × Favor from")
    ]
    assert len(gm.page.select("#ties .lines > li")) == 2 + 7 + 14


def test_an_npcs_page_shows_his_ties_once_at_any_depth(table):
    akito, sota = table.npc(), table.samurai()
    tie(table, akito, "ally", sota)
    tie(table, akito, "enemy", sota, GM_ONLY)
    table.gm.opens(akito.get_absolute_url()).presses("Grow into a full sheet")
    (his,) = table.player.opens(akito.get_absolute_url()).page.select("#ties")
    (hers,) = table.gm.opens(akito.get_absolute_url()).page.select("#ties")
    assert words(his) == "Ties Ally of Sōta See the web"
    assert "Ally of Sōta Enemy of Sōta GM only" in words(hers)
