"""Every technique is played by a student of its school, who makes each move that it gives him."""

from dataclasses import replace
from random import Random

import pytest

from rules.dice.sources import SimulatedDice
from rules.fourth.catalogue.core import entries, schools
from rules.questions import defaults
from rules.refusal import Refusal
from rules.registry import ruleset
from rules.rolling.rolls import Attempt
from rules.scenes import playing
from rules.scenes.board import THE_TABLE
from rules.scenes.moves import Choice
from rules.scenes.stage import Stage
from tests.support.rules.fourth import bushi
from tests.support.rules.powers import FIREBALL, spell, told
from tests.support.rules.scenes import Played

FOURTH = ruleset("fourth")
TAUGHT = [each for each in schools() if any(t.school == each.id for t in entries("techniques"))]
STRONG = {"stamina": 9, "willpower": 9, "void": 9, "honor": 65, "taint": 20}
USUAL = ("Call for Initiative", "Roll", "Resist", "Take", "Confirm", "Attack", "End the Turn")
MOST_MOVES = 45


def weapon_for(techniques):
    """The first weapon that his techniques name, or else a katana."""
    said = " ".join(FOURTH.effects.describer.line(each.effects) for each in techniques)
    named = (w for w in FOURTH.sheets.weapons.values() if f"armed for {w.skill}" in said)
    return next((each.name for each in named if each.use != "arrow"), "Katana")


def student_of(school):
    techniques = [each for each in entries("techniques") if each.school == school.id]
    is_basic = school.sort == "basic"
    first = school.name if is_basic else "Isawa Shugenja"
    aki = bushi(
        "Aki",
        skills=dict.fromkeys(FOURTH.sheets.weapon_skills, 3),
        details={
            "clan": school.clan,
            "school": first,
            "weapon": weapon_for(techniques),
            "off_hand": "Wakizashi",
        },
        schooling=() if is_basic else ((2, school.id),),
        abilities=(spell(FIREBALL),),
        follows_catalogue=True,
        insight=5,
        **STRONG,
    )
    granted = {each.key for each in FOURTH.granted_abilities(aki.sheet)}
    assert {each.key for each in techniques} <= granted
    return aki


def next_move(moves, tried):
    """Anything of an ability's that is still untried, and otherwise what keeps the fight going."""
    own = (m for m in moves if m.label.startswith(("Use ", "Cast Flame")) or ", with " in m.label)
    fresh = (m for m in own if m.label not in tried and m.label != "Use a skill")
    usual = (m for start in USUAL for m in moves if m.due and m.label.startswith(start))
    return next(fresh, None) or next(usual, None) or next(m for m in moves if m.due)


def with_free_boosts(stage, move):
    roll = move.roll(defaults(move.questions)) if move.roll else None
    boosts = FOURTH.boosts(stage.sheet(move.actor), roll) if isinstance(roll, Attempt) else ()
    return Choice(move.key, boosts=frozenset(b.key for b in boosts if not (b.costs or b.group)))


@pytest.mark.slow
@pytest.mark.parametrize("school", TAUGHT, ids=lambda each: each.id)
def test_its_techniques_are_played_with_nothing_left_that_cannot_be_worked_out(school):
    party = [student_of(school), replace(bushi("Haru", **STRONG), is_npc=True)]
    played = Played("skirmish", rules="fourth", party=party, foes=[bushi("Foe", True, **STRONG)])
    dice, tried = SimulatedDice(Random(school.id)), set()
    for _ in range(MOST_MOVES):
        if played.state.round > 3 or played.state.ended:
            break
        stage = Stage(played.kind, played.state, played.cast, dice)
        move = next_move(list(playing.offered(stage).values()), tried)
        tried.add(move.label)
        try:
            played._keep(playing.make(stage, move, with_free_boosts(stage, move)))
        except Refusal:
            assert not move.label.startswith(USUAL[:5]), move.label
    assert played.state.round >= 2
    assert played.kind.board(played.stage(), THE_TABLE).cards
    assert "cannot be worked out" not in " ".join(told(played, o) for o in (None, (), ("Aki",)))
