from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from campaigns.factions.editing import save_faction
from characters.creation import hand_over
from characters.npcs.hiding import set_known_to
from exchange.keeping.archives import restore_archive, write_archive
from rules.refusal import Refusal
from tests.support.ledgers import grant
from tests.support.table import Table
from world.ties.editing import remove_tie, reveal_tie, save_tie, tie_both_ways
from world.ties.models import Tie
from world.ties.reading import ties_known_to, ties_of


def known(seat):
    return [str(each) for each in ties_known_to(seat.member)]


def history(seat):
    return seat.at("timeline", query="undone").text


@pytest.fixture
def pair(table):
    return table.npc("Akito"), table.npc("Botan")


def test_each_direction_has_its_own_word_and_audience(table, pair):
    gm, (akito, botan) = table.gm.member, pair
    there, back = tie_both_ways(akito, botan, word="Lord of", by=gm)
    assert known(table.gm) == ["Akito is lord of Botan", "Botan is vassal of Akito"]
    assert known(table.player) == []
    reveal_tie(back, by=gm)
    save_tie(None, source=botan, target=akito, word="in love with", by=gm)
    remove_tie(there, by=gm)
    assert known(table.player) == ["Botan is vassal of Akito"]
    assert known(table.gm) == ["Botan is vassal of Akito", "Botan is in love with Akito"]
    assert "It became known that Botan is vassal of Akito." in table.player.at("table").text


def test_one_undo_takes_back_both_directions_and_leaves_no_trace(table, pair):
    gm = table.gm.member
    there, _ = tie_both_ways(*pair, word="betrothed", audience=EVERYONE, by=gm)
    written = there.entries.earliest("number")
    assert "betrothed" in history(table.player) and "wrote a tie" not in history(table.player)
    undo(written, by=gm)
    assert known(table.gm) == [] and "betrothed" not in history(table.player)
    redo(written, by=gm)
    assert len(known(table.player)) == 2


def test_a_tie_is_never_there_twice_even_by_an_undo(table, pair):
    gm, (akito, botan) = table.gm.member, pair
    secret = save_tie(None, source=botan, target=akito, word="Ōyabun", by=gm)
    _, back = tie_both_ways(akito, botan, word="oyabun", audience=EVERYONE, by=gm)
    assert (back, back.audience) == (secret, GM_ONLY)
    remove_tie(secret, by=gm)
    removal = table.last
    save_tie(None, source=botan, target=akito, word="oyabun", by=gm)
    with pytest.raises(Refusal, match="such a tie already"):
        undo(removal, by=gm)


@pytest.mark.parametrize("sort", ["people", "factions"])
def test_a_tie_and_its_history_stay_hidden_until_both_ends_are_known_again(table, sort):
    gm = table.gm.member

    def show(party, audience):
        if sort == "people":
            return set_known_to(party, audience)
        return save_faction(party, name=party.name, kind="other", audience=audience, by=gm)

    one, other = (
        table.npc(name) if sort == "people" else save_faction(None, name=name, kind="other", by=gm)
        for name in ("Akito", "Botan")
    )
    save_tie(None, source=one, target=other, word="rival", audience=EVERYONE, by=gm)
    for party, audience in ((one, GM_ONLY), (other, GM_ONLY), (one, EVERYONE)):
        show(party, audience)
        assert known(table.player) == [] and "rival" not in history(table.player)
    assert [each.secrecy for each in ties_of(gm, one)] == ["GM only"]
    show(other, EVERYONE)
    assert len(known(table.player)) == 1 and "rival" in history(table.player)


def test_a_tie_that_was_told_to_a_characters_player_goes_with_the_character(table):
    gm, sota = table.gm.member, table.samurai()
    his = sota.private_audience
    tie = save_tie(None, source=table.npc(), target=sota, word="kin", audience=his, by=gm)
    hand_over(sota, owner=table.other.member, by=gm)
    save_tie(tie, note="By marriage", by=gm)
    assert (known(table.player), known(table.other)) == ([], ["Doji Akito is kin of Sōta"])
    assert "is kin of" not in history(table.player)


def test_ledgers_and_opposed_factions_show_as_each_reader_knows_them(table):
    gm, sota, crane = table.gm.member, table.samurai(), table.faction("Crane")
    grant(sota, kind="blackmail", faction=crane, reason="forged seals", by=gm)
    grant(sota, kind="debt", faction=crane, reason="rice", audience=GM_ONLY, by=gm)
    grant(sota, kind="favor", faction=crane, reason="a slip", by=gm)
    undo(table.last, by=gm)
    save_faction(None, name="The Reeds", kind="other", opposed=[crane], audience=GM_ONLY, by=gm)

    def read(seat):
        return [(str(each), each.note, each.secrecy) for each in ties_of(seat.member, crane)]

    blackmail = "Sōta holds Blackmail over the Crane Clan"
    assert read(table.other) == [(blackmail, "", "")]
    assert read(table.player) == [(blackmail, "forged seals", "")]
    assert read(table.gm)[1:] == [
        ("Sōta is in debt to the Crane Clan", "rice", "GM only"),
        ("The Crane Clan is opposed to The Reeds", "", "GM only"),
        ("The Reeds is opposed to the Crane Clan", "", "GM only"),
    ]


def test_the_write_refuses_for_itself(table, pair):
    gm, (akito, botan) = table.gm.member, pair
    table.npc("Spy", audience=GM_ONLY)
    before, sound = table.last, {"source": akito, "target": botan, "word": "kin", "by": gm}
    for wrong, why in (
        ({"word": " "}, "needs a word"),
        ({"word": "x" * 41}, "at most 40"),
        ({"word": "sent by @Spy"}, "@Spy is a secret"),
        ({"note": "\0"}, "null"),
        ({"target": akito}, "joins two"),
        ({"target": None}, "each end"),
    ):
        with pytest.raises(Refusal, match=why):
            save_tie(None, **sound | wrong)
    for wrong in ({"target": Table().npc()}, {"by": table.player.member}):
        with pytest.raises(PermissionDenied):
            save_tie(None, **sound | wrong)
    assert table.last == before and not Tie.objects.exists()


def test_an_archive_keeps_ties_their_links_and_their_undoing(table, pair):
    gm, link = table.gm.member, table.campaign.url("tie-person", pair[1].pk)
    tie, _ = tie_both_ways(pair[0], table.faction("Crane"), word="vassal", note=link, by=gm)
    save_tie(tie, word="enemy", by=gm)
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    undo(twin.campaign.entries.get(number=table.last.number), by=twin)
    there, back = ties_known_to(twin)
    assert str(there) == "Akito is vassal of the Crane Clan"
    assert str(back) == "The Crane Clan is lord of Akito"
    botan = twin.campaign.characters.get(name="Botan")
    assert there.note == twin.campaign.url("tie-person", botan.pk)
