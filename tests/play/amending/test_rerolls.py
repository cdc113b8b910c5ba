import pytest

from characters.abilities.editing import save_ability
from play.rolling.contests import open_contest
from play.rolling.models import Roll
from rules.dice.expression import parse
from rules.dice.sources import scripted
from rules.effects.stored import effects_as_data
from rules.effects.vocabulary import Is, Limit, Price, Reroll
from rules.rolling.rolls import Attempt
from tests.support.scenes import starts
from tests.support.table import Table, left

FOR_VOID = Reroll(prices=(Price("void"),), rolled="2", kept="1")


@pytest.fixture
def table(db):
    return Table("fourth")


def gifted(table, effect, **more):
    skills = {"Athletics": 1, "Kenjutsu": 1, "Sincerity": 1, "Intimidation": 3}
    sota = table.samurai(skills=skills, reflexes=5)
    data = effects_as_data((effect,))
    save_ability(sota, name="Fortune", kind="Technique", effects=data, by=table.gm.member, **more)
    return sota


def rerolls(seat, dice):
    return seat.follows("Use real dice").presses("Roll", dice=dice)


def total(sota):
    return Roll.objects.filter(character=sota).latest("pk").result.total


@pytest.mark.parametrize(("second", "stands"), [("9 9 9 1 1", 27), ("1 1 1 1 1", 16)])
def test_a_success_is_thrown_again_for_a_price_and_the_better_stands(table, second, stands):
    sota = gifted(table, FOR_VOID)
    first = table.player.rolls(sota, "Athletics", dice="8 8 1").url
    assert "Throw again · 5k3" in table.player.part("#second-chances")
    assert "Throw again" not in table.other.reads(first)
    url, data = table.player.opens(first).fills("Throw again", {})
    assert "5k3 rolls 5 dice" in rerolls(table.player, "1").text
    table.player.presses("Roll", dice=second)
    assert (total(sota), left(sota, "void"), "Throw again" in table.player.text) == (
        stands,
        1,
        False,
    )
    table.player.sends(url, data)
    assert left(sota, "void") == 1
    table.gm.undoes(table.entries.filter(kind="roll").last())
    assert left(sota, "void") == 2


def test_a_lost_contest_is_thrown_again_with_another_skill_so_many_times_a_session(table):
    only = (Is("skill", ("Sincerity",)),)
    bullies = Reroll(
        when=only, limit=Limit(), keeps="second", needs_a_failure=True, skill="Intimidation"
    )
    sota = gifted(table, bullies)

    def loses():
        attempt, pool = Attempt("awareness", "Sincerity"), parse("2k2")
        dice = {"faces": "1 1 1", "table_dice": scripted([6, 6])}
        lost = open_contest(sota, attempt, by=table.player.member, pool=pool, **dice)
        return table.player.opens(lost.get_absolute_url())

    assert "Throw again · 5k2" in loses().text
    table.player.follows("Use real dice").presses("Roll", dice="7 7 1 1 1")
    assert Roll.objects.filter(character=sota).latest("pk").result.verdict.words == "Wins"
    assert "Throw again" not in loses().text


def test_in_a_fight_a_miss_is_thrown_again_and_goes_on_to_damage(table):
    sota = gifted(table, FOR_VOID)
    url = starts(table, "skirmish", party=[sota], foes=[table.npc("Oni")])
    table.gm.opens(url).presses("Call for Initiative")
    table.player.opens(url).follows("Roll Initiative").presses("Roll", dice="9 9 9 9 9 9")
    table.player.opens(url).follows("Attack").presses("Roll", dice="1 1 1")
    rerolls(table.player.opens(url).follows("A second chance"), "9 9 9 1 1")
    assert "Roll damage" in table.player.reads(url)
    assert "threw again by Fortune, and set aside a total of 2" in table.gm.reads(url)
    assert left(sota, "void") == 1


def test_a_secret_reroll_is_never_named_to_the_table(table):
    sota = gifted(table, FOR_VOID, seen_by="private")
    table.player.rolls(sota, "Athletics", dice="1 1 1")
    url = rerolls(table.player, "9 9 9 1 1").url
    seen = table.other.reads(url)
    assert "threw again" in seen
    assert "Fortune" not in seen
