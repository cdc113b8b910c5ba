import pytest

from rules.effects import vocabulary as v
from rules.effects.describing import works
from rules.registry import ruleset
from rules.sheets.sheet import Ability

FOURTH = ruleset("fourth")
ATTACKS = v.Is("roll", ("attack",))
REMINDER = v.Reminder(words="May shield his ward", at="ally_is_hit")


@pytest.mark.parametrize(
    ("effect", "says"),
    [
        (v.RollModifier(rolled="1", when=(v.Is("skill", ("Kenjutsu",)),)), "+1k0 on Kenjutsu"),
        (v.RollModifier(rolled="Air", when=(ATTACKS,)), "+(Air)k0 on Attacks"),
        (v.FigureModifier(figure="reduction", amount="Earth"), "Reduction +Earth"),
        (v.FigureModifier(figure="healthy_top", amount="9"), "Healthy ends at 9"),
        (
            v.RollModifier(kept="1", prices=(v.Price("void"),), limit=v.Limit("1", "round")),
            "+0k1 on any roll, for 1 Void Point, once a Round",
        ),
        (
            v.RollModifier(rolled="2", when=(ATTACKS, v.Compare("target's Honor", "<", "Honor"))),
            "+2k0 on Attacks when the target's Honor is less than his own",
        ),
        (REMINDER, "May shield his ward (when an ally is hit)"),
        (
            v.Power(whom="foe", steps=(v.Damage(rolled="5", kept="2"),)),
            "Complex Action, on a foe: 5k2 damage",
        ),
    ],
)
def test_an_effect_reads_as_a_sentence(effect, says):
    assert FOURTH.effects.describer.effect(effect) == says
    assert not FOURTH.effects.flaws(effect)


def test_a_reminder_anywhere_in_it_makes_an_ability_less_than_computed():
    dice = v.RollModifier(rolled="1")
    hidden = v.Power(steps=(v.Bestow(effects=(REMINDER,)),))
    found = [works(each) for each in ([dice], [dice, REMINDER], [hidden], [REMINDER], [])]
    assert found == ["computed", "partly", "partly", "reminder", "reminder"]


@pytest.mark.parametrize(("rules", "name"), [("third", "TN to be hit"), ("fourth", "Armor TN")])
def test_a_figure_is_named_as_the_sheet_names_it(rules, name):
    ward = v.FigureModifier(figure="armor_tn", amount="5")
    assert ruleset(rules).effects.describer.effect(ward) == f"{name} +5"


@pytest.mark.parametrize(
    ("power", "says"),
    [
        (v.Power(whom="foe", steps=(v.Damage(total="3"),)), "on a foe: 3 damage"),
        (v.Power(steps=(v.Heal(total="3"),)), "heals 3"),
        (v.Power(name="Balm", steps=(v.Heal(total="3"),)), "Balm: heals 3"),
        (v.Power(action="simple", steps=(v.Heal(total="3"),)), "Simple Action: heals 3"),
    ],
)
def test_a_spell_of_several_actions_is_not_said_to_take_one(power, says):
    spell = Ability("fan", "Fan", "Spell", element="fire", mastery=3, effects=(power,))
    assert FOURTH.effects.says(spell) == f"Fire, Mastery Level 3; {says}"
