import logging
import zipfile
from datetime import timedelta
from io import BytesIO

import pytest
from django.utils import timezone

from campaigns.audiences import EVERYONE, GM_ONLY
from campaigns.chronicle.redoing import redo
from campaigns.chronicle.revealing import reword, set_audience
from campaigns.chronicle.undoing import undo
from campaigns.chronicle.writing import writing
from campaigns.founding import delete_campaign
from campaigns.schedule import edit_session
from characters.npcs.editing import reveal_npc, save_npc
from exchange.discord.leases import Lease, LeaseLost
from exchange.discord.models import Channel
from exchange.discord.sending import send_a_round
from exchange.discord.wording import escaped, fitted
from exchange.keeping.archives import write_archive
from play.rolling.rolls import roll_expression
from play.scenes.running import ENDING
from rules.dice.expression import parse
from tests.support.discord import ADDRESS, ID, TOKEN, standing_in
from tests.support.war import War
from war.turns.publishing import publish
from war.turns.schedule import close_turn, open_turn
from world.handouts.editing import save_handout, show_handout, take_back_handout


@pytest.fixture
def discord(settings):
    with standing_in() as stand_in:
        settings.DISCORD_ORIGIN = stand_in.origin
        yield stand_in


@pytest.fixture
def gm(table, discord):
    connect(table)
    return table.gm.member


def connect(table, address=ADDRESS, **more):
    page = table.gm.at("menu").follows("Discord")
    return page.presses("Connect the channel", webhook=address, **more)


def roll(table, label, **how):
    return roll_expression(parse("3k2"), label=label, **{"by": table.player.member} | how)


def send():
    while send_a_round():
        pass


def later(discord):
    """The channel, once any wait is over and what is owed has been sent."""
    discord.let_time_pass()
    Channel.objects.update(not_before=timezone.now() - timedelta(seconds=1))
    send()
    return discord.channel


def seconds_to_wait():
    return (Channel.objects.get().not_before - timezone.now()).total_seconds()


def test_a_gm_connects_and_sends_a_test(table, discord):
    roll(table, "Before")
    connect(table, f"https://ptb.discordapp.com/api/v9/webhooks/{ID}/{TOKEN}?thread_id=77")
    assert "on its way" in table.gm.presses("Send a test").text
    assert not discord.requests
    assert later(discord) == ["A test from Daicho. **Winter Court** is posted here."]
    assert discord.requests[0][2] == {"wait": ["true"], "thread_id": ["77"]}
    assert "The test arrived." in table.gm.at("discord").text
    assert table.player.at("discord").status == 403
    table.gm.follows("Disconnect").presses("Disconnect it")
    assert not Channel.objects.exists()


def test_only_a_webhooks_address_is_taken_and_none_is_echoed(table):
    for address in (
        "",
        "\0",
        ADDRESS.replace("https", "http"),
        ADDRESS.replace("discord.com", "discord.com.example"),
        ADDRESS.replace("discord.com", "discord.com@example"),
        ADDRESS.replace(ID, "١٢٣"),
        f"{ADDRESS}/../../users",
        f"{ADDRESS}?thread_id=x",
        ADDRESS + "x" * 5000,
    ):
        page = connect(table, address)
        assert page.status == 422, address
        assert TOKEN not in page.html
    assert TOKEN not in connect(table, topics=["gazette"]).html
    assert not Channel.objects.exists()


def test_the_token_is_in_no_page_entry_archive_or_log(table, gm, discord, caplog):
    caplog.set_level(logging.DEBUG)
    roll(table, "One")
    discord.script = [None]
    send()
    assert "could not be reached" in table.gm.at("discord").text
    assert len(later(discord)) == 1
    write_archive(file := BytesIO(), by=gm)
    with zipfile.ZipFile(file) as archive:
        archived = b"".join(map(archive.read, archive.namelist()))
    assert TOKEN not in f"{table.gm.html} {list(table.entries.values())} {archived} {caplog.text}"


def test_a_burst_is_one_message_that_follows_hiding_undoing_and_redoing(table, gm, discord):
    one, secret, two = roll(table, "One"), roll(table, "Hush", seen_by="gm"), roll(table, "Two")
    assert later(discord) == [f"{one.text}\n{two.text}"]
    set_audience(one, audience=GM_ONLY, by=gm)
    assert later(discord) == [two.text]
    set_audience(one, audience=EVERYONE, by=gm)
    assert later(discord) == [f"{one.text}\n{two.text}"]
    undo(one, by=gm)
    undo(two, by=gm)
    assert later(discord) == []
    redo(two, by=gm)
    assert later(discord) == [two.text]
    assert "Hush" not in str(discord.requests)
    set_audience(secret, audience=EVERYONE, by=gm)
    with writing(gm):
        reword(two, "A stranger rolled.", two.data)
    assert later(discord) == ["A stranger rolled.", secret.text]
    bodies = [body for method, *_, body in discord.requests if method != "DELETE"]
    assert all(body["allowed_mentions"] == {"parse": []} for body in bodies)


def test_what_is_hidden_before_its_turn_is_never_sent(table, gm, discord):
    set_audience(roll(table, "Hush"), audience=GM_ONLY, by=gm)
    later(discord)
    assert not discord.requests


def test_only_the_chosen_topics_are_posted(table, gm, discord):
    samurai = table.samurai()
    table.gm.at("discord").presses("Save", topics=["awards", "endings"])
    roll(table, "Unwanted")
    table.gm.awards(samurai, "a kept promise", honor=3)
    with writing(gm) as writer:
        writer.add(ENDING, "The duel is over.")
    (message,) = later(discord)
    award, ending = message.split("\n")
    assert "a kept promise" in award
    assert ending == "The duel is over."


def test_a_recap_follows_its_edits_and_its_secrets(table, gm, discord, settings):
    settings.PUBLIC_URL = "https://daicho.example"
    spy, session = table.npc("Kageyuri", audience=GM_ONLY), table.start()
    edit_session(session, recap="We met **@Kageyuri** there.", by=gm)
    assert later(discord) == ["**Session 1**\n\nWe met \\[a stranger\\] there."]
    reveal_npc(spy, by=gm)
    roll(table, "Stealth", by=gm, character=spy)
    recap, rolled = later(discord)
    assert recap == "**Session 1**\n\nWe met Kageyuri there."
    assert "Kageyuri" in rolled
    save_npc(spy, name="Kageyuri", audience=GM_ONLY, by=gm)
    assert later(discord) == ["**Session 1**\n\nWe met \\[a stranger\\] there."]
    first, second = "a" * 1200, "b" * 1200
    edit_session(session, recap=f"{first}\n\n{second}", by=gm)
    link = f"https://daicho.example{session.get_absolute_url()}"
    assert later(discord) == [f"**Session 1**\n\n{first}\n\nRead the rest: <{link}>"]
    edit_session(session, recap="", by=gm)
    assert later(discord) == []


def test_a_handout_is_posted_while_everyone_has_it(table, gm, discord):
    letter = save_handout(None, name="A letter", text="Come at dawn.", by=gm)
    show_handout(letter, to=[table.player.member], by=gm)
    assert later(discord) == []
    for _ in range(2):
        show_handout(letter, by=gm)
        assert later(discord) == ["**A letter**\n\nCome at dawn."]
        take_back_handout(letter, by=gm)
        assert later(discord) == []


def test_a_war_posts_its_deadlines_and_gazette_and_no_report(db, discord):
    war = War()
    war.enlist("Hoturi", war.crane, war.doji)
    connect(war)
    gm = war.gm.member
    open_turn(by=gm)
    assert later(discord) == ["Turn 1 is open for orders."]
    close_turn(by=gm)
    turn = publish(by=gm)
    gazette = [each.text for each in war.entries.filter(kind="gazette")]
    closed = "Turn 1 is closed, and with the GM."
    assert later(discord)[1].split("\n") == [closed, "Turn 1 was published.", *gazette]
    undo(turn.published_in, by=gm)
    assert later(discord)[1] == closed


def test_words_stay_words():
    assert escaped("*a* ||b|| <@1> [c](https://d)") == r"\*a\* \|\|b\|\| \<@1\> \[c\](https\://d)"
    assert escaped("# a\n- b\n1. c\n@everyone") == "\\# a\n\\- b\n1\\. c\n@\u200beveryone"
    assert len(fitted(["🎲" * 3000], "link").encode("utf-16-le")) <= 4000


def test_a_backlog_goes_in_order_within_the_limits(table, gm, discord):
    discord.window = 600
    texts = [f"{n} {'x' * 1000}" for n in range(7)]
    with writing(gm) as writer:
        for text in texts:
            writer.add(ENDING, text)
    send()
    assert discord.channel == texts[:5]
    assert later(discord) == texts
    assert set(discord.statuses) == {200}


@pytest.mark.parametrize(
    ("answer", "wait"),
    [
        ((429, {"retry_after": 900.5}, {}), 900.5),
        ((429, None, {"Retry-After": 600}), 600),
        ((502, None, {}), 128),
        ((307, None, {"Location": "/elsewhere"}), 128),
        (None, 128),
    ],
)
def test_it_waits_and_then_sends_what_is_still_owed(table, gm, discord, answer, wait):
    one = roll(table, "One")
    Channel.objects.update(failures=6)
    discord.script = [answer]
    send()
    assert len(discord.requests) == 1
    assert wait - 30 < seconds_to_wait() <= wait
    assert later(discord) == [one.text]
    assert not Channel.objects.get().trouble


def test_a_dead_address_is_given_up_and_the_gm_is_told(table, discord):
    connect(table, ADDRESS.replace(ID, "404"))
    for label in ("One", "Two"):
        roll(table, label)
        later(discord)
    assert discord.statuses == [404]
    assert "Discord" not in table.player.reads(table.url)
    assert "no longer has that webhook" in table.gm.reads(table.url)
    table.gm.follows("Mend").presses("Save", webhook=ADDRESS)
    three = roll(table, "Three")
    assert later(discord) == [three.text]
    assert "Discord has stopped" not in table.gm.reads(table.url)
    delete_campaign(typed_name="Winter Court", by=table.gm.member)
    assert not Channel.objects.exists()


def test_a_refused_or_removed_message_holds_nothing_up(table, gm, discord):
    one, _ = roll(table, "One"), roll(table, "Two")
    later(discord)
    discord.script = [(400, {"code": 200000}, {})]
    undo(one, by=gm)
    assert later(discord) == []
    three = roll(table, "Three")
    later(discord)
    discord.messages.clear()
    undo(three, by=gm)
    four = roll(table, "Four")
    assert later(discord) == [four.text]


def test_one_lease_at_a_time(table, gm, discord):
    pk = Channel.objects.get().pk
    first, second = Lease(pk), Lease(pk)
    roll(table, "One")
    assert first.take()
    assert not second.take()
    assert later(discord) == []
    Channel.objects.update(leased_until=timezone.now() - timedelta(seconds=1))
    assert second.take()
    with pytest.raises(LeaseLost):
        first.renew()
