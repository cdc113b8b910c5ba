from dataclasses import fields
from typing import get_args

import pytest
from django.http import QueryDict

from characters.abilities.editing import save_ability
from characters.abilities.editor.draft import Draft
from characters.abilities.editor.offers import FORMS
from characters.abilities.editor.part import Setting
from rules.effects import vocabulary as v
from rules.effects.faults import MOST_DEPTH, MOST_EFFECTS, parts_of
from rules.effects.stored import effects_as_data
from tests.support.editor import adds, changes_rolls, types
from tests.support.table import Table
from tests.support.visitor import form_data

IN_THE_WILDS = v.Asked("in the wilds")
PRICED = {"prices": (v.Price("void", "2", "slot"),), "limit": v.Limit("Air", "scene")}
DAZES = v.Bestow(condition="dazed", duration=v.Duration("rounds", "2"), stacks="3", on="self")
# Between them, these give every field of the vocabulary a value other than its default.
EVERYTHING = (
    v.RollModifier(
        **dict.fromkeys(("rolled", "kept", "total", "tn", "free_raises", "penalty"), "1"),
        explodes_on=9,
        rerolls_ones=True,
        when=(
            v.Is("stance", ("attack",), of_target=True, negated=True),
            v.Compare("Honor", ">=", "target's Honor"),
            v.Chosen("trait"),
            IN_THE_WILDS,
        ),
        **PRICED,
    ),
    v.RollModifier(tn="5", on_others=True),
    v.AwardModifier(scale="honor", of="losses", amount="1", when=(IN_THE_WILDS,)),
    v.Grant(what="skill", skill="Hunting", amount="1", is_exact=True),
    v.FigureModifier(figure="reduction", amount="Earth", when=(IN_THE_WILDS,)),
    v.Switch(switch="other_trait", choice="fire", when=(IN_THE_WILDS,), **PRICED),
    v.Switch(switch="no_explosions", on_others=True),
    v.Reroll(keeps="second", needs_a_failure=True, trait="agility", skill="Athletics", kept="1"),
    v.Reminder(words="May leap", at="is_hit", when=(IN_THE_WILDS,)),
    v.Power(trigger="hits", steps=(v.End(condition="dazed"), v.Tell(words="He reels"))),
    v.Power(
        name="Roar",
        asks="How far",
        action="simple",
        roll=v.Check("willpower", "Intimidation", "20"),
        whom="foe",
        count="Fire",
        reach=0,
        raises_needed=1,
        raises=(v.RaiseOption("dice", 2, 3, 4), v.RaiseOption("story", words="a louder roar")),
        when=(IN_THE_WILDS,),
        steps=(
            v.Damage(rolled="5", kept="2", total="1", ignores_reduction=True),
            v.Damage(total="1", user_takes="half", concentration="20", on="nearby", within=5),
            v.Bestow(effects=(v.Story(words="He is deaf"),), when=(v.Picked("outdoors", True),)),
            v.Heal(rolled="1", kept="1", total="Excess", when=(IN_THE_WILDS,)),
            v.Gain(points="honor", amount="-2"),
            v.Resist(
                roll=v.Check("earth"),
                against=v.Check("fire", "Spellcraft"),
                rolled="1",
                kept="1",
                total="Extra",
                if_he_fails=(DAZES,),
                if_he_resists=(v.Bestow(effects=(v.RollModifier(total="giver's Water"),)),),
            ),
        ),
        **PRICED,
    ),
)


@pytest.fixture
def table(db):
    return Table("fourth")


@pytest.fixture
def sota(table):
    return table.samurai(skills={"Kenjutsu": 2, "Courtier": 1}, agility=3, intelligence=3)


@pytest.fixture
def ken(table, sota):
    return table.player.at("ability-new", sota.pk).presses("Show what", name="Moon")


def effects(character):
    character.reload()
    return character.sheet.abilities[-1].effects


def with_effects(table, character, *some):
    data = effects_as_data(some)
    saved = save_ability(character, name="Moon", kind="Item", effects=data, by=table.gm.member)
    return table.campaign.url("ability", character.pk, saved.data["key"])


def test_there_is_a_form_for_every_sort_and_a_field_for_all_that_it_can_say(table):
    forms = {type(form.blank) for family in FORMS.values() for form in family.values()}
    sorts = {*get_args(v.Effect), *get_args(v.Step), *get_args(v.Clause), v.Price, v.RaiseOption}
    assert forms == sorts
    lexicon = table.campaign.rules.effects.lexicon
    counted = next(key for key, kind in lexicon.switches.items() if kind.takes_amount)
    choice = next(iter(lexicon.switches[counted].choices), "")
    every = (*EVERYTHING, v.Switch(switch=counted, choice=choice, amount="2"))
    parts = [part for effect in every for _, part in parts_of(effect)]
    said = {f.name for p in parts for f in fields(p) if getattr(p, f.name) != f.default}
    assert {f.name for sort in sorts for f in fields(sort)} - said == {"sort"}
    assert Draft.of(every, Setting(lexicon)).effects == every


def test_the_page_sends_back_all_that_it_was_given(table, sota):
    page = table.player.opens(with_effects(table, sota, *EVERYTHING))
    sent = QueryDict(mutable=True)
    for name, values in form_data(page.page.select_one("#ability-form")).items():
        sent.setlist(name, values)
    assert Draft(sent, Setting(table.campaign.rules.effects.lexicon)).effects == EVERYTHING
    written = table.last
    assert page.presses("Save").url == sota.get_absolute_url()
    assert table.last == written


def test_a_die_on_one_skill_is_said_and_tried_before_it_is_saved(table, sota, ken):
    written = table.last
    changes_rolls(ken, {"Skill": ["Kenjutsu"]}, rolled=1)
    assert ken.part("#sentence") == "+1k0 on Kenjutsu Computed"
    assert "Kenjutsu 5k3 6k3" in ken.part("#trial")
    assert "Courtier" not in ken.part("#trial")
    assert table.last == written
    assert "+1k0 on Kenjutsu Computed" in ken.presses("Add it").part("#abilities")


def test_a_spell_of_damage_is_one_button_and_two_figures(sota, ken):
    adds(ken, "Deals damage", **{"steps-0-rolled": "Fire + 2", "steps-0-kept": 2})
    assert "For Sōta: Complex Action, on a foe: 5k2 damage" in ken.part("#trial")
    ken.presses("Add it", kind="Spell", element="fire", mastery=1)
    assert effects(sota) == (v.Power(whom="foe", steps=(v.Damage(rolled="Fire + 2", kept="2"),)),)


def test_the_trial_shows_a_figure_and_a_roll_that_needs_a_tick(ken):
    adds(ken, "Changes a figure", figure="armor_tn", amount="Agility")
    changes_rolls(ken, {"Skill": ["Courtier"]}, free_raises=1)
    adds(ken, "Something only the table knows", "effects-1-when", words="at night")
    # The Armor TN is five times Reflexes, and five more.
    assert "Armor TN 15 18" in ken.part("#trial")
    assert "Courtier (at night) 3k2 3k2, 1 Free Raise" in ken.part("#trial")


def test_a_bad_formula_is_named_beside_its_field_and_kept(table, ken):
    written = table.last
    adds(ken, "Gives a lasting effect", **{"steps-0-duration__count": 2})
    adds(ken, "Changes a roll", "effects-0-steps-0-effects", total="Wilpower + 1")
    field = "effects-0-steps-0-effects-0-total"
    for page in (ken, ken.presses("Add it")):
        assert "Did you mean Willpower?" in page.part(f"#id_{field}_field")
        assert page.value(field) == "Wilpower + 1"
    assert (ken.status, table.last) == (422, written)


@pytest.mark.parametrize(
    ("offer", "field", "why"),
    [
        ("Changes a roll", "rolled", "Say what it changes."),
        ("Changes a figure", "amount", "Fill this in."),
        ("Heals", "steps-0-rolled", "Give it dice, or an amount."),
        ("Gives a lasting effect", "steps-0-duration__count", "Say how many Rounds it lasts."),
        ("Reminds the table", "words", "Say it in a few words"),
    ],
)
def test_an_empty_field_is_a_fault_only_on_saving(ken, offer, field, why):
    assert not adds(ken, offer).page.select("[data-problem]")
    assert why in ken.presses("Add it").part(f"#id_effects-0-{field}_field")


def test_parts_are_dropped_and_steps_reordered(sota, ken):
    changes_rolls(ken, rolled=1)
    adds(ken, "Deals damage", **{"steps-0-total": 4})
    adds(ken, "Healing", "effects-1-steps", total=3)
    ken.presses("Drop : A change to rolls").presses("Earlier").presses("Add it")
    assert effects(sota) == (v.Power(whom="foe", steps=(v.Heal(total="3"), v.Damage(total="4"))),)


def test_it_offers_only_what_the_ruleset_has(table, sota, ken):
    assert "Stance" in adds(ken, "Changes a roll").part("#effects-0-when-list")
    other = Table("dimensions")
    page = adds(other.player.at("ability-new", other.samurai().pk), "Changes a figure")
    assert "Reduction" not in page.part("#effects")


def test_nothing_is_offered_or_taken_past_the_limits(table, sota):
    page = table.player.opens(
        with_effects(table, sota, *[v.RollModifier(total="1")] * MOST_EFFECTS)
    )
    assert not page.page.select('[name=add][value^="effects "]')
    url, data = page.fills("Save", {})
    assert "at most 20 effects" in page.sends(url, data | {"add": "effects roll"}).text
    extra = {"effects-77-sort": "roll", "effects-77-total": "1"}
    assert "at most 20 effects" in page.sends(url, data | extra).text
    deep = ("effects-30", *["-steps-0", "-effects-0"] * MOST_DEPTH)
    nested = {"".join(deep[: n + 1]) + "-sort": "bestow" if n % 2 else "power" for n in range(17)}
    assert "too many" in page.sends(url, data | nested).text
    assert len(effects(sota)) == MOST_EFFECTS


def test_two_tabs_that_change_different_things_both_count(table, sota):
    url = with_effects(table, sota, v.RollModifier(rolled="1"))
    older = types(table.player.opens(url), "effects-0", kept=1)
    table.gm.opens(url).presses("Save", {"name": "Sun", "effects-0-total": 5})
    # Redrawing the older page must not make it pass for having seen the change.
    adds(older, "Reminds the table", words="Bow first").presses("Save")
    assert effects(sota) == (
        v.RollModifier(rolled="1", kept="1", total="5"),
        v.Reminder(words="Bow first"),
    )
    assert sota.abilities[0]["name"] == "Sun"


def test_two_tabs_that_change_one_amount_are_shown_both(table, sota):
    url = with_effects(table, sota, v.RollModifier(rolled="1"))
    older = types(table.player.opens(url), "effects-0", rolled=2)
    table.gm.opens(url).presses("Save", {"effects-0-rolled": 3})
    assert "+3k0 on any roll" in older.presses("Save").part("#saved-elsewhere")
    assert (older.value("effects-0-rolled"), effects(sota)[0].rolled) == ("2", "3")
    older.presses("Save")
    assert effects(sota)[0].rolled == "2"


def test_an_effect_that_no_longer_works_is_named_and_bars_no_other_edit(table, sota):
    url = with_effects(table, sota, v.RollModifier(total="1"), v.RollModifier(rolled="1"))
    sota.abilities[0]["effects"][0]["total"] = "Rowing"
    sota.save()
    listed = table.player.at("sheet", sota.pk).part("#abilities")
    assert "Partly computed An effect is set aside. “Rowing” is not a Trait" in listed
    assert "“Rowing” is not" in table.player.opens(url).part("#id_effects-0-total_field")
    assert "Sun" in table.player.presses("Save", name="Sun").part("#abilities")


def test_a_figure_that_waits_on_the_table_is_switched_on(table, sota):
    wary = v.FigureModifier(figure="armor_tn", amount="5", when=(IN_THE_WILDS,))
    with_effects(table, sota, wary)
    assert "Armor TN 15" in table.player.at("sheet", sota.pk).text
    assert "Armor TN 20" in table.player.presses("Switch on").text
    assert "Armor TN 15" in table.player.presses("Switch off").text


def test_a_power_is_limited_by_its_own_uses_and_used_from_the_sheet(table, sota, ken):
    table.gm.edits(sota, "Wounds", 9)
    adds(ken, "Heals", whom="self", **{"steps-0-total": 4}).presses("Add it", when="limited")
    assert "counts its own uses" in ken.part("#id_when_field")
    types(ken, "effects-0", limit__per="session").presses("Add it", when="always")
    ken.follows("Use Moon").presses("Confirm")
    sota.reload()
    assert sota.tracks["wounds"] == 5


@pytest.mark.slow
def test_no_field_of_any_part_can_be_given_something_that_crashes_the_page(table, sota):
    page = table.player.opens(with_effects(table, sota, *EVERYTHING))
    url, data = page.fills("Save", {})
    names = sorted(name for name in data if name.startswith("effects"))
    structure = {name for name in names if name.endswith("-sort")}
    for junk in ("", "<u id=typed>", "\0", "9" * 400, "-1000", "1/0", "{0}", "[" * 5000):
        for spoiled in (set(names) - structure, names[::7], names[3::7]):
            page.sends(url, data | dict.fromkeys(spoiled, junk) | {"show": "1"})
            assert (page.status, "<u id=typed" in page.html) == (200, False)


def test_a_huge_amount_stops_at_fifty_dice_where_there_is_no_ten_dice_rule(db):
    table = Table("third")
    sota = table.samurai(skills={"Kenjutsu": 2}, agility=3)
    ken = changes_rolls(table.player.at("ability-new", sota.pk), rolled="100 × Agility")
    assert "Kenjutsu 5k3 50k3" in ken.part("#trial")
    assert ken.presses("Add it", name="Moon").part(".skill .pool") == "50k3"
