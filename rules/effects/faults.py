"""Why an effect cannot work. The editor refuses such a one, and a sheet sets it aside."""

from collections.abc import Container, Iterator, Mapping, Sequence, Set
from dataclasses import dataclass, fields, is_dataclass, replace
from difflib import get_close_matches

from rules.effects import formulas
from rules.effects.formulas import Fault, Name
from rules.effects.lexicon import CHOSEN, IS_WOUNDED, ROLL, SKILL, Lexicon
from rules.effects.vocabulary import (
    UNREADABLE,
    Asked,
    AwardModifier,
    Bestow,
    Check,
    Chosen,
    Damage,
    Duration,
    Effect,
    End,
    FigureModifier,
    Gain,
    Grant,
    Is,
    Outcome,
    Picked,
    Power,
    Price,
    Priced,
    RaiseOption,
    Reminder,
    Reroll,
    Resist,
    RollModifier,
    Story,
    Switch,
    Tell,
)
from rules.words import quoted

MOST_EFFECTS, MOST_PARTS, MOST_DEPTH, LONGEST_WORDS = 20, 400, 8, 200
_A_FEW_WORDS = f"Say it in a few words, {LONGEST_WORDS} characters at most."
# All of one ability's effects, as JSON.
LONGEST_EFFECTS = 50_000
# The fields that hold a formula, wherever they stand.
AMOUNTS = {
    *("rolled", "kept", "total", "tn", "free_raises", "penalty"),
    *("amount", "left", "right", "times", "count", "stacks", "concentration"),
}

# Where a part stands in its effect, as field names and places: ("steps", 0, "rolled").
Path = tuple[str | int, ...]


@dataclass(frozen=True)
class Flaw:
    path: Path
    why: str


@dataclass(frozen=True)
class _Context:
    lexicon: Lexicon
    # Skills that are on a sheet and not in the ruleset's list.
    own_names: Container[str]
    is_bestowed: bool = False
    # The part is a clause of a power's step.
    is_in_a_step: bool = False
    feeds: Set[str] = frozenset()


def flaws(
    lexicon: Lexicon, effect: Effect, own_names: Container[str] = (), *, is_bestowed: bool = False
) -> list[Flaw]:
    if effect == UNREADABLE:
        return [Flaw((), "What was stored for this effect cannot be read. Write it again.")]
    every = list(parts_of(effect))
    if len(every) > MOST_PARTS or any(len(path) > 2 * MOST_DEPTH for path, _ in every):
        return [Flaw((), "This effect has too many parts. Divide it into several.")]
    return list(_flaws(_Context(lexicon, own_names, is_bestowed), effect, ()))


def parts_of(part: object, path: Path = ()) -> Iterator[tuple[Path, object]]:
    """The part itself, and every clause, price, step and effect within it."""
    yield path, part
    for place, inner in _within(part):
        yield from parts_of(inner, (*path, *place))


def amounts_of(part: object) -> Iterator[tuple[str, str]]:
    for name, value in vars(part).items():
        if name in AMOUNTS and isinstance(value, str) and value:
            yield name, value


def _within(part: object) -> Iterator[tuple[Path, object]]:
    for field in fields(part) if is_dataclass(part) else ():
        value = getattr(part, field.name)
        if is_dataclass(value):
            yield (field.name,), value
        elif isinstance(value, tuple):
            yield from (((field.name, at), v) for at, v in enumerate(value) if is_dataclass(v))


def _flaws(context: _Context, part: object, path: Path) -> Iterator[Flaw]:
    if isinstance(part, FigureModifier) and part.figure in context.lexicon.figures:
        context = replace(context, feeds=context.lexicon.figures[part.figure].feeds)
    for field, why in _own_flaws(context, part):
        yield Flaw((*path, field), why)
    for field, amount in amounts_of(part):
        if why := _formula_flaw(context, amount):
            yield Flaw((*path, field), why)
    for place, inner in _within(part):
        is_bestowed = context.is_bestowed or place[0] == "effects"
        within = replace(context, is_bestowed=is_bestowed, is_in_a_step=isinstance(part, Outcome))
        yield from _flaws(within, inner, (*path, *place))


def _formula_flaw(context: _Context, amount: str) -> str:
    try:
        names = formulas.read(amount).names
        formulas.constant(amount)
    except Fault as fault:
        return str(fault)
    return next(filter(None, (_name_flaw(context, name) for name in names)), "")


def _name_flaw(context: _Context, name: Name) -> str:
    known = context.lexicon.names
    if name.key not in known and name.key not in context.own_names:
        like = get_close_matches(name.key, known, 1, 0.7)
        hint = f" Did you mean {known[like[0]]}?" if like else ""
        return f"{quoted(name.typed)} is not a Trait, Ring, Rank or skill here.{hint}"
    if name.whose == "giver" and not context.is_bestowed:
        return "Only an effect that a power gives to someone has a giver."
    if name.whose == "giver" and name.key == "initiative":
        return "A giver's Initiative can be his secret, so a lasting effect cannot keep it."
    if name.whose == "own" and name.key in context.feeds:
        return f"{name.typed} is worked out from this figure, so it cannot be part of it."
    return ""


def _own_flaws(context: _Context, part: object) -> Iterator[tuple[str, str]]:
    lexicon = context.lexicon
    match part:
        case Is():
            yield from _fact_flaws(context, part)
        case Chosen():
            yield from _listed("fact", part.fact, CHOSEN, "choice")
        case Asked() | Picked() | Reminder() | Story() | Tell() if not _are_few(part.words):
            yield "words", _A_FEW_WORDS
        case RaiseOption(buys="extra" | "story") if not _are_few(part.words):
            yield "words", _A_FEW_WORDS
        case Outcome() if not 1 <= part.within <= 1000:
            yield "within", "That is from 1 to 1,000 feet."
        case Picked() if not context.is_in_a_step:
            yield "words", "Only a step of a power can have a tick for each person."
        case Story() if not context.is_bestowed:
            yield "words", "Only a lasting effect can hold this. A power's step can tell it."
        case Reminder():
            yield from _listed("at", part.at, ("sheet", ROLL, *lexicon.occasions), "occasion")
        case Price() if part.otherwise and part.otherwise not in lexicon.points:
            yield from _listed("otherwise", part.otherwise, lexicon.points, "points")
        case Gain() if bool(part.rolled) != bool(part.kept):
            yield "kept" if part.rolled else "rolled", "Give both the rolled and the kept dice."
        case Price() | Gain():
            yield from _listed("points", part.points, lexicon.points, "points")
        case RollModifier() if part.explodes_on is not None and not 7 <= part.explodes_on <= 10:
            yield "explodes_on", "Dice can explode on 7 at the lowest."
        case FigureModifier():
            yield from _listed("figure", part.figure, lexicon.figures, "figure")
        case Switch():
            yield from _switch_flaws(lexicon, part)
        case AwardModifier():
            yield from _listed("scale", part.scale, lexicon.scales, "scale")
        case Grant() if context.is_bestowed:
            yield "what", "A lasting effect is never taken. Have the power give or take points."
        case Grant() if part.what == SKILL and lexicon.grants:
            yield from _listed("skill", part.skill, lexicon.facts[SKILL].values, "skill")
        case Grant():
            yield from _listed("what", part.what, lexicon.grants, "gain")
        case Reroll():
            yield from _reroll_flaws(lexicon, part)
        case Check():
            yield from _listed("trait", part.trait, lexicon.ratings, "Trait")
        case Duration(until="rounds" | "minutes", count=""):
            yield "count", f"Say how many {part.until.title()} it lasts."
        case RaiseOption() if not (1 <= part.raises <= 10 and 1 <= part.amount <= 1000):
            yield "raises", "It takes 1 to 10 Raises, and buys 1 to 1,000."
        case RaiseOption() if part.most is not None and not 1 <= part.most <= 10:
            yield "most", "It can be bought 1 to 10 times."
        case Tell() if bool(part.amount) != ("{amount}" in part.words):
            yield "amount", "Give an amount and write {amount} where it goes, or do neither."
        case Bestow(condition="", effects=()):
            yield "condition", "Choose a condition, or give it effects of its own."
        case Bestow() | End() if part.condition:
            yield from _listed("condition", part.condition, lexicon.conditions, "condition")
        case Resist(against=None) if not part.roll.tn:
            yield "roll", "Give the roll a TN, or make it a contest."
        case Power() if len(part.asks) > LONGEST_WORDS:
            yield "asks", _A_FEW_WORDS
        case Resist(against=None) if part.rolled or part.kept or part.total:
            yield "roll", "Its user adds dice only to a contest."
        case Power() if not 0 <= part.raises_needed <= 10:
            yield "raises_needed", "It can need up to 10 Raises."
        case Power() if part.trigger == IS_WOUNDED and _deals_damage(part):
            yield "trigger", "What follows Wounds cannot deal damage, or it might never stop."
        case Power() if part.trigger:
            yield from _listed("trigger", part.trigger, lexicon.occasions, "occasion")
    if isinstance(part, Priced) and getattr(part, "on_others", False) and _is_chosen(part):
        yield "on_others", "What changes others' rolls can have no price or limit."


def _deals_damage(power: Power) -> bool:
    return any(isinstance(part, Damage) for _, part in parts_of(power))


def _are_few(words: str) -> bool:
    return 0 < len(words.strip()) <= LONGEST_WORDS


def _is_chosen(effect: Priced) -> bool:
    return bool(effect.prices or effect.limit)


def _fact_flaws(context: _Context, clause: Is) -> Iterator[tuple[str, str]]:
    fact = context.lexicon.facts.get(clause.fact)
    if not fact:
        yield from _listed("fact", clause.fact, (), "fact")
    elif not clause.among:
        yield "among", f"Choose at least one for {quoted(fact.label)}."
    elif clause.of_target and not fact.is_personal:
        yield "of_target", f"{quoted(fact.label)} is about the roll, and not about the target."
    elif clause.fact in context.feeds and not clause.of_target:
        yield "fact", f"{quoted(fact.label)} is worked out from this figure."
    elif not fact.is_open:
        for value in clause.among:
            yield from _listed("among", value, fact.values, fact.label.lower())


def _switch_flaws(lexicon: Lexicon, effect: Switch) -> Iterator[tuple[str, str]]:
    kind = lexicon.switches.get(effect.switch)
    if not kind:
        yield from _listed("switch", effect.switch, (), "change to a rule")
    elif kind.choices and effect.choice not in kind.choices:
        yield "choice", "Choose what this change is about."
    elif not kind.is_for_a_roll and (
        effect.on_others or (_is_chosen(effect) and not kind.can_be_priced)
    ):
        yield "switch", "To give this a price, a limit or a target, have a power bestow it."


def _reroll_flaws(lexicon: Lexicon, effect: Reroll) -> Iterator[tuple[str, str]]:
    if not lexicon.has_rerolls:
        yield "keeps", "These rules have no reroll after the dice are seen."
    elif (effect.trait or effect.skill) and not effect.needs_a_failure:
        yield "needs_a_failure", "Only a failure can be rolled again with another skill or Trait."
    elif effect.trait:
        yield from _listed("trait", effect.trait, lexicon.ratings, "Trait")


def _listed(
    field: str, key: str, among: Mapping[str, object] | Sequence[str], what: str
) -> Iterator[tuple[str, str]]:
    if key not in among:
        yield field, f"These rules have no such {what} as {quoted(key[:40])}."
