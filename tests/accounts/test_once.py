from accounts.models import UsedKey
from tests.support.table import left


def test_a_double_click_rolls_and_spends_once_and_both_clicks_see_the_roll(table):
    sota = table.samurai(skills={"Kenjutsu": 2})
    url, data = table.player.at("roll", sota.pk, query="skill=Kenjutsu").fills(
        "Roll", {"boosts": ["void"]}
    )
    first, second = table.player.sends(url, data).url, table.player.sends(url, data).url
    assert first == second
    assert (table.entries.filter(kind="roll").count(), left(sota, "void")) == (1, 1)


def test_going_back_and_changing_a_form_is_a_new_action(table):
    sota = table.samurai(skills={"Kenjutsu": 2})
    url, data = table.player.at("roll", sota.pk, query="skill=Kenjutsu").fills("Roll", {})
    table.player.sends(url, data).sends(url, data | {"tn": 25})
    assert table.entries.filter(kind="roll").count() == 2


def test_the_three_hundredth_write_in_a_minute_is_the_last(table):
    sota = table.samurai()
    UsedKey.objects.bulk_create(
        UsedKey(digest=str(n), user=table.player.member.user) for n in range(299)
    )
    assert table.player.edits(sota, "Koku", "1").status == 200
    assert table.player.edits(sota, "Koku", "2").status == 429
    assert table.gm.edits(sota, "Koku", "3").status == 200
    assert "from 1 to 3" in table.last.text
