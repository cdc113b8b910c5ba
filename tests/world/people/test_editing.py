from io import BytesIO

import pytest
from django.core.exceptions import PermissionDenied

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from characters.creation import hand_over
from characters.npcs.editing import save_npc
from characters.npcs.recasting import bring_into_party, make_npc
from exchange.keeping.archives import restore_archive, write_archive
from rules.refusal import Refusal
from tests.support.table import Table
from world.people.editing import reveal, save_person, set_attitude, set_motive
from world.people.models import Attitude
from world.people.reading import Profile, people_at, profiles_of
from world.places.editing import save_place

WARY, DEVOTED = Attitude.Level.WARY, Attitude.Level.DEVOTED


def known(seat, npc):
    return profiles_of(seat.member, [npc])[npc.pk]


def test_whoever_has_met_him_knows_his_office_and_manner_and_no_more(table):
    gm, sota, akito = table.gm.member, table.samurai(), table.npc()
    cellar = save_place(None, name="Cellar", by=gm)
    save_person(akito, office="Clerk", manner="Hums", place=cellar, wants="Rice", hides="X", by=gm)
    set_attitude(akito, sota, WARY, by=gm)
    assert known(table.player, akito) == Profile("Clerk", "Hums")
    hers = known(table.gm, akito)
    assert (hers.place, hers.wants.text, hers.attitudes[sota.pk].word) == (cellar, "Rice", "Wary")
    assert people_at(gm, [cellar]) == {cellar.pk: [akito]}
    assert people_at(table.player.member, [cellar]) == {}


def test_what_was_revealed_is_hidden_again_with_him(table):
    gm, akito = table.gm.member, table.npc()
    set_motive(akito, "wants", "Rice", audience=EVERYONE, by=gm)
    assert "It became known what Doji Akito wants" in table.player.at("table").text
    save_npc(akito, name=akito.name, audience=GM_ONLY, by=gm)
    assert known(table.player, akito) == Profile()
    assert "Akito" not in table.player.at("timeline").text


def test_an_attitude_told_to_a_player_goes_with_his_character(table):
    gm, sota, akito = table.gm.member, table.samurai(), table.npc()
    set_attitude(akito, sota, WARY, audience=table.player.member.audience, by=gm)
    set_attitude(akito, sota, DEVOTED, by=gm)
    assert "Doji Akito is devoted toward Sōta" in table.player.at("table").text
    hand_over(sota, owner=table.other.member, by=gm)
    assert not known(table.player, akito).attitudes
    assert known(table.other, akito).attitudes[sota.pk].level == DEVOTED


def test_a_secret_written_after_a_revealed_one_was_cleared_is_secret(table):
    gm, akito = table.gm.member, table.npc()
    set_motive(akito, "hides", "A debt", audience=EVERYONE, by=gm)
    save_person(akito, hides="", by=gm)
    save_person(akito, hides="A murder", by=gm)
    assert known(table.player, akito).hides is None


def test_an_undo_cannot_show_the_players_an_older_secret(table):
    gm, akito = table.gm.member, table.npc()
    save_person(akito, hides="A murder", by=gm)
    save_person(akito, hides="A debt", by=gm)
    softened = table.last
    told = reveal(known(table.gm, akito).hides, by=gm)
    with pytest.raises(Refusal, match="Undo the reveal first"):
        undo(softened, by=gm)
    undo(told, by=gm)
    undo(softened, by=gm)
    assert known(table.gm, akito).hides.text == "A murder"
    with pytest.raises(Refusal):
        redo(told, by=gm)
    assert known(table.player, akito).hides is None


def test_it_lies_dormant_while_he_is_one_of_the_party(table):
    gm, akito = table.gm.member, table.npc()
    save_person(akito, office="Clerk", wants="Rice", by=gm)
    bring_into_party(akito, owner=table.player.member, by=gm)
    assert known(table.player, akito) == Profile()
    with pytest.raises(Refusal, match="no longer an NPC"):
        save_person(akito, office="Cook", by=gm)
    make_npc(akito, by=gm)
    assert known(table.gm, akito).wants.text == "Rice"


def test_bad_values_write_nothing(table):
    gm, sota, akito, last = table.gm.member, table.samurai(), table.npc(), table.last
    with pytest.raises(Refusal, match="at most 120"):
        save_person(akito, wants="Rice", office="x" * 121, by=gm)
    with pytest.raises(Refusal, match="hostile, wary"):
        set_attitude(akito, sota, 3, by=gm)
    with pytest.raises(Refusal, match="is an NPC"):
        set_attitude(akito, akito, WARY, by=gm)
    with pytest.raises(PermissionDenied):
        save_person(Table().npc(), office="Clerk", by=gm)
    with pytest.raises(PermissionDenied):
        save_person(akito, office="Clerk", by=table.player.member)
    assert table.last == last


def test_an_archive_keeps_it_and_can_still_undo_it(table):
    gm, sota, akito = table.gm.member, table.samurai(), table.npc()
    save_person(akito, place=save_place(None, name="Hall", by=gm), wants="Rice", by=gm)
    set_attitude(akito, sota, WARY, by=gm)
    set_attitude(akito, sota, DEVOTED, by=gm)
    write_archive(file := BytesIO(), by=gm)
    twin = restore_archive(BytesIO(file.getvalue()), "court.zip", user=gm.user)
    undo(twin.campaign.entries.get(number=table.last.number), by=twin)
    (his,) = profiles_of(twin, twin.campaign.characters.filter(is_npc=True)).values()
    assert (his.place.name, his.wants.text) == ("Hall", "Rice")
    assert [(each.toward, each.word) for each in his.attitudes.values()] == [("Sōta", "Wary")]
