import datetime

import pytest
from django.db import connection

from accounts.models import User
from campaigns.chronicle.models import Entry
from campaigns.prepared import prepared_for_member
from pages.prepared import prepared
from tests.support.factories import UserFactory
from tests.support.table import Table


def test_it_is_built_once_for_each_flag_and_finds_what_the_plain_query_does(db):
    day, builds = datetime.datetime(2026, 1, 1, tzinfo=datetime.UTC), []
    for days, name in enumerate(("100%", "100 x", "a_b", "a-b", "⟦1⟧")):
        UserFactory(name=name, last_login=day + datetime.timedelta(days))

    def build(part, since, least, backwards):
        builds.append(backwards)
        found = User.objects.filter(name__contains=part, last_login__gte=since, pk__gte=least)
        return found.order_by("-pk" if backwards else "pk").values_list("name", flat=True)

    named = prepared(build)
    assert named("%", day, 0, False) == ["100%"]
    assert named("_", day, 0, False) == ["a_b"]
    assert named("⟦1⟧", day, 0, False) == ["⟦1⟧"]
    assert named("a", day, 0, True) == ["a-b", "a_b"]
    assert named("a", day + datetime.timedelta(3), 0, True) == ["a-b"]
    assert named("", day, 2**31 - 1, True) == []
    assert builds == [False, True]
    assert named("", day, 10**30, True) == []
    with pytest.raises(TypeError):
        named(["a"], day, 0, True)


def test_one_plan_keeps_each_members_secrets_apart(table):
    texts = prepared_for_member(lambda member: Entry.objects.visible_to(member).filter(kind="roll"))
    for seat in (table.player, table.other, elsewhere := Table().player):
        seat.at("roll-typed").presses("Roll", expression="1k1", seen_by="private")
    readers = table.player, table.other, table.spectator, elsewhere, table.gm
    assert [[each.author_id for each in texts(seat.member)] for seat in readers[:4]] == [
        [table.player.member.pk],
        [table.other.member.pk],
        [],
        [elsewhere.member.pk],
    ]
    assert [each.campaign for each in texts(table.gm.member)] == [table.campaign] * 2


@pytest.mark.skipif(connection.vendor != "sqlite", reason="It watches SQLite's planner.")
def test_sqlite_plans_a_players_query_only_once(table):
    entries, asked = prepared_for_member(lambda member: Entry.objects.visible_to(member)), []
    player, other = table.player.member, table.other.member
    # SQLite asks this about each column while it plans, and 0 allows it.
    connection.connection.set_authorizer(lambda *question: asked.append(question) or 0)
    try:
        entries(player)
        at_first = len(asked)
        entries(other)
    finally:
        connection.connection.set_authorizer(None)
    assert len(asked) == at_first > 0
