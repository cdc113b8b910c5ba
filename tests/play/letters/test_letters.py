from io import BytesIO

import pytest

from campaigns.audiences import GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.undoing import undo
from characters.creation import hand_over
from exchange.keeping.archives import restore_archive, write_archive
from play.amending.keeping import keep_dice
from play.letters.models import Letter
from play.letters.posting import answer, deliver, intercept, write_letter
from play.letters.reading import hand_of
from rules.dice.sources import scripted
from rules.refusal import Refusal
from tests.support.factories import UserFactory
from tests.support.table import Seat, Table


@pytest.fixture
def letter(table):
    sota, ren = table.samurai(), table.samurai("Ren", table.other)
    return write_letter(sender=sota, addressee=ren, text="Meet at dusk.", by=table.player.member)


def can_read(seat, letter):
    is_found = "Meet at dusk" in seat.at("search", query="q=dusk").text
    assert is_found == (seat.at("letter", letter.pk).status == 200)
    return is_found


@pytest.mark.parametrize("rules", ["earth", "third", "fourth", "dimensions"])
def test_a_player_writes_to_an_npc_and_the_gm_answers(db, rules):
    table = Table(rules)
    sota, npc, ken = table.samurai(), table.npc(), table.player
    table.npc("Kageyuri spy", audience=GM_ONLY)
    assert "Letters" not in ken.at("npcs").text
    assert "Kageyuri" not in ken.opens(table.url).follows("Write a letter").html
    rolls = {"with_roll": True} if ken.page.select("[name=with_roll]") else {}
    assert rolls or rules == "dimensions"
    ken.presses("Send it", addressee=npc, text="<b>Tea</b>?", **rolls)
    assert ken.part("#fate") == "On its way"
    assert ken.part(".handout-letter") == "<b>Tea</b>?"
    assert sota.rolls.count() == len(rolls)
    assert "Waiting for you: 1 letter." in table.gm.reads(table.url)
    table.gm.at("letter", Letter.objects.get().pk).follows("Answer as")
    table.gm.presses("Send the answer", text="Gladly.")
    assert "Gladly." in ken.opens(table.url).follows("Read the letter").text
    assert "Waiting for you" not in table.gm.reads(table.url)
    assert "letter from" not in table.other.at("timeline").text


def test_an_interception_shows_only_to_the_gm_and_the_takers_player(table, letter):
    jun = table.seat("Jun")
    thief = table.samurai("Goro", jun)

    def seen():
        pages = ("letter", letter.pk), ("letters",), ("timeline",), ("table",)
        return [seat.at(*page).text for seat in (table.player, table.other) for page in pages]

    before = seen()
    table.gm.at("letter", letter.pk).follows("Intercept").presses("Intercept it", taker=thief)
    assert seen() == before
    assert can_read(jun, letter)
    assert jun.part("#fate") == "Intercepted by Goro"
    assert not can_read(table.other, letter)
    table.gm.presses("Let it go on")
    assert can_read(table.other, letter)
    assert not any("ntercept" in page for page in seen())


def test_it_goes_with_a_character_to_his_next_player_even_through_a_redo(table, letter):
    gm, jun = table.gm.member, table.seat("Jun")
    deliver(letter, by=gm)
    delivery = table.last
    undo(delivery, by=gm)
    assert not can_read(table.other, letter)
    assert "letter from" not in table.other.at("timeline").text
    hand_over(letter.addressee, owner=jun.member, by=gm)
    redo(delivery, by=gm)
    assert can_read(jun, letter)
    assert not can_read(table.other, letter)
    hand_over(letter.sender, owner=table.other.member, by=gm)
    assert can_read(table.other, letter)
    assert not can_read(table.player, letter)


def test_steps_are_undone_latest_first_and_a_stale_tab_is_refused(table):
    gm = table.gm.member
    letter = write_letter(sender=table.samurai(), addressee=table.npc(), text="Tea?", by=gm)
    answer(letter, text="No.", by=gm)
    steps = list(table.entries.filter(kind="letter"))
    for late in (deliver, intercept):
        with pytest.raises(Refusal, match="already been delivered"):
            late(letter, by=gm)
    for early in steps[:2]:
        with pytest.raises(Refusal, match="first"):
            undo(early, by=gm)
    for step in reversed(steps):
        undo(step, by=gm)
    assert not Letter.objects.visible_to(gm).exists()
    for step in steps:
        redo(step, by=gm)
    assert Letter.objects.visible_to(table.player.member).count() == 2


def test_the_hand_follows_the_dice_that_stand(table):
    sota, ken = table.samurai(skills={"Calligraphy": 2}, intelligence=2), table.player.member
    dice = scripted([9, 8, 2, 1])
    letter = write_letter(
        sender=sota, addressee=table.npc(), text="Tea?", with_roll=True, dice=dice, by=ken
    )
    assert hand_of(letter) == "Written in a practiced hand (Calligraphy 17)."
    assert "Calligraphy" not in table.other.reads(table.url)
    lowest = [place for place, die in enumerate(letter.roll.result.dice) if die.value < 3]
    keep_dice(letter.roll, lowest, by=ken)
    assert hand_of(letter) == "Written in a clumsy hand (Calligraphy 3)."
    undo(letter.roll.entry, by=table.gm.member)
    assert hand_of(letter) == ""


@pytest.mark.parametrize("junk", [{"text": " "}, {"text": "\0"}, {"addressee": "9" * 30}])
def test_junk_writes_nothing(table, junk):
    table.samurai()
    fields = {"addressee": table.npc(), "text": "Tea?"} | junk
    assert table.player.at("letter-new").presses("Send it", **fields).status < 500
    assert not Letter.objects.exists()


def test_an_archive_keeps_a_letter_and_its_undo(table, letter):
    intercept(letter, taker=table.npc(), goes_on=True, by=table.gm.member)
    write_archive(file := BytesIO(), by=table.gm.member)
    file.seek(0)
    gm = restore_archive(file, "a.zip", user=UserFactory())
    copy = gm.campaign.letters.get()
    assert "Intercepted by Doji Akito, then delivered" in Seat(gm).at("letter", copy.pk).text
    for step in copy.entries.order_by("-number")[:2]:
        undo(step, by=gm)
    assert gm.campaign.letters.get().is_waiting


def test_a_writer_whose_character_has_changed_hands_keeps_what_he_typed(table):
    sota, npc = table.samurai(), table.npc()
    page = table.player.at("letter-new")
    hand_over(sota, owner=table.other.member, by=table.gm.member)
    page = page.presses("Send it", addressee=npc, text="Tea at dusk?")
    assert "no longer one of the choices" in page.text
    assert page.page.select_one("textarea").text.strip() == "Tea at dusk?"
    assert not Letter.objects.exists()
