"""Spells and techniques that play themselves, for each story that has a use for them."""

from typing import Any

from characters.abilities.editing import save_ability
from characters.models import Character
from daicho.demo.cast import Cast, faces
from play.powers.using import use_power
from rules.effects.lexicon import SKILL
from rules.effects.vocabulary import (
    Bestow,
    Check,
    Damage,
    Duration,
    Effect,
    FigureModifier,
    Heal,
    Is,
    Limit,
    Power,
    Price,
    RaiseOption,
    Reminder,
    RollModifier,
)

LANTERNS = Power(
    whom="foe",
    raises=(RaiseOption("targets"),),
    steps=(Damage(total="2"), Bestow(condition="dazed", duration=Duration("rounds", "2"))),
)


def _learn(cast: Cast, who: Character, name: str, kind: str, *effects: Effect, **more: Any) -> None:
    save_ability(who, name=name, kind=kind, effects=effects, by=cast.gm, **more)


def use(cast: Cast, who: Character, name: str, on: Character | None, dice: str = "") -> None:
    who.reload()
    key = next(each.key for each in who.sheet.abilities if each.name == name)
    use_power(who, key, targets=[on] if on else [], by=cast.plays(who), dice=faces(dice))


def teach_prayers(cast: Cast, shugenja: Character, *, heals: str, ward: FigureModifier) -> None:
    balm = Power(whom="anyone", reach=0, steps=(Heal(total=heals),))
    _learn(cast, shugenja, "Cool Rain", "Spell", balm, element="water", mastery=1)
    mantle = Power(
        whom="ally",
        reach=0,
        raises=(RaiseOption("duration", 2), RaiseOption("targets")),
        steps=(Bestow(effects=(ward,), duration=Duration("rounds", "5")),),
    )
    _learn(cast, shugenja, "Mantle of Clay", "Spell", mantle, element="earth", mastery=1)


def swear_to_guard(cast: Cast, who: Character) -> None:
    leap = Reminder(words="May step in front of a friend within reach", at="ally_is_hit")
    _learn(cast, who, "The Wall Does Not Move", "Technique", leap)


def teach_in_secret(cast: Cast, who: Character) -> None:
    name, unseen = "The Kageyuri's Step", RollModifier(rolled="2", when=(Is(SKILL, ("Stealth",)),))
    power = Power(action="simple", steps=(Bestow(effects=(unseen,), duration=Duration("session")),))
    _learn(cast, who, name, "Advantage", power, seen_by="private")
    use(cast, who, name, None)


def steady_the_archer(cast: Cast, leader: Character, archer: Character) -> None:
    steady = RollModifier(total="giver's Awareness", when=(Is(SKILL, ("Kyujutsu",)),))
    power = Power(
        action="simple",
        prices=(Price("void"),),
        whom="ally",
        steps=(Bestow(effects=(steady,), duration=Duration("rounds", "4")),),
    )
    _learn(cast, leader, "A Word in Season", "Technique", power)
    use(cast, leader, "A Word in Season", archer)


def brew_coffee(cast: Cast, cook: Character, reader: Character) -> None:
    awake = RollModifier(rolled="1", when=(Is(SKILL, ("Research",)),))
    power = Power(
        limit=Limit("2"),
        roll=Check("intelligence", "Craft", "7"),
        whom="ally",
        steps=(Bestow(effects=(awake,), duration=Duration("minutes", "30 + Excess")),),
    )
    _learn(cast, cook, "Porter's Coffee", "Item", power)
    use(cast, cook, "Porter's Coffee", reader, "9 8 3")
