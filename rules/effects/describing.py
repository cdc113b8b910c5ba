"""Effects in words. The sheet, the editor, a boost and the printed page all show these lines."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby
from typing import Literal

from rules.dice.pools import LARGEST_NUMBER, Modifier
from rules.effects.faults import parts_of
from rules.effects.formulas import MOST_MINUTES, Fault, constant
from rules.effects.lasting import Lasting
from rules.effects.lexicon import (
    CHOSEN,
    CONDITION,
    MONEY,
    ONLY_ONE,
    RANK_OF,
    ROLL,
    SKILL,
    SKILL_GROUP,
    TRAIT,
    Lexicon,
)
from rules.effects.plain_words import plainly
from rules.effects.vocabulary import (
    COUNTED,
    Amount,
    Asked,
    AwardModifier,
    Bestow,
    Check,
    Chosen,
    Clause,
    Compare,
    Damage,
    Duration,
    Effect,
    End,
    FigureModifier,
    Gain,
    Grant,
    Heal,
    Is,
    Picked,
    Power,
    Price,
    Priced,
    RaiseOption,
    Reminder,
    Reroll,
    Resist,
    RollModifier,
    Step,
    Story,
    Switch,
    Tell,
)
from rules.words import counted, listed, lowered

Works = Literal["computed", "partly", "reminder"]

RELATIONS = {"<": "less than", "<=": "at most", "=": "equal to", ">=": "at least", ">": "more than"}
PERIODS = {"round": "a Round", "scene": "a scene", "session": "a session"}
ACTIONS = {"free": "Free Action", "simple": "Simple Action", "complex": "Complex Action"}
DURATIONS = {
    "roll": "for one roll",
    "round": "for this Round",
    "turn": "until his next Turn",
    "rounds": "for some Rounds",
    "minutes": "for some minutes",
    "scene": "for the scene",
    "session": "for the game session",
    "sleep": "until he sleeps",
    "ended": "until it is ended",
}
WHOM = {
    "self": "himself",
    "ally": "himself or an ally",
    "foe": "a foe",
    "anyone": "anyone",
    "another": "someone else",
    "allies": "himself and his allies",
    "foes": "all his foes",
    "everyone": "everyone chosen",
}
_FALLS_ON = {"self": "(himself)", "foes": "(foes only)", "nearby": "(also anyone within {} feet)"}
_USER_TAKES = {"half": ", and half of it to himself", "none": ", but none to himself"}
_TIME_UNITS = {"rounds": "Round", "minutes": "minute"}
# What is left of an award, by the formulas that read badly as they are written.
_SHARES = {"-pips": "no", "-down(pips/2)": "half of each"}
_SCOPES = (SKILL, SKILL_GROUP, ROLL)


def works(effects: Sequence[Effect]) -> Works:
    """An ability with no effects at all is only words, which someone must remember."""
    reminds = [isinstance(each, Reminder) for each in _with_bestowed(effects)]
    return "reminder" if all(reminds) else "partly" if any(reminds) else "computed"


def bought_in_words(option: RaiseOption, amount: int) -> str:
    """A "(s)" in its words is a plural that the amount decides."""
    return option.words.replace("{amount}", str(amount)).replace("(s)", "" if amount == 1 else "s")


def time_left(lasting: Lasting) -> str:
    if lasting.until == "minutes":
        return f"{_in_time(lasting.left)} left"
    if unit := _TIME_UNITS.get(lasting.until):
        return f"{counted(lasting.left, 'Turn' if lasting.counts_turns else unit)} left"
    return DURATIONS[lasting.until]


class Describer:
    """A key that the lexicon lacks is shown as it is, so that a faulty effect can still be read."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon = lexicon

    def line(self, effects: Iterable[Effect], *, of_a_spell: bool = False) -> str:
        said = []
        before = None
        for _, run in groupby(effects, self._without_its_clauses):
            first, *others = run
            if _does_the_same(first, before) and isinstance(first, Power):
                bare = replace(first, steps=(), raises=())
                said.append(f"{self.effect(bare, of_a_spell=of_a_spell)}: the same")
            else:
                ways = (self.clauses(each.when) for each in others)
                said.append(", or ".join((self.effect(first, of_a_spell=of_a_spell), *ways)))
            before = first
        return "; ".join(said)

    def _without_its_clauses(self, effect: Effect) -> object:
        """A rule that is switched in several cases is said once. Anything else stands alone."""
        if not (isinstance(effect, Switch) and effect.when) or effect.prices or effect.limit:
            return object()
        kind = self.lexicon.switches.get(effect.switch)
        return replace(effect, when=()) if kind and not kind.is_for_a_roll else object()

    def effect(self, effect: Effect, *, of_a_spell: bool = False) -> str:
        match effect:
            case RollModifier():
                said = f"{_changes(effect)} {self._on_rolls(effect.when, effect.on_others)}"
            case FigureModifier():
                figure = self.lexicon.figures.get(effect.figure)
                size = effect.amount if figure and figure.is_whole else _signed(effect.amount)
                label = figure.label if figure else effect.figure
                if effect.figure.startswith(RANK_OF) and (ranks := _fixed(effect.amount)):
                    label = label.removesuffix(" as")
                    size = f"{abs(ranks)} {'higher' if ranks > 0 else 'lower'}"
                elif effect.figure.startswith(RANK_OF):
                    label, size = label.removesuffix(" counts as"), f"changes by ({effect.amount})"
                said = _joined(label, size, self.clauses(effect.when))
            case Switch():
                said = self._switch(effect)
            case Reroll():
                said = self._reroll(effect)
            case Reminder():
                said = self._reminder(effect)
            case Story():
                said = _joined(lowered(effect.words.rstrip(".")), self.clauses(effect.when))
            case AwardModifier():
                said = _joined(self._award(effect), self.clauses(effect.when))
            case Grant():
                said = _joined(self._grant(effect), "when taken", self.clauses(effect.when))
            case Power():
                return self._power(effect, of_a_spell)
        cost = self._cost(effect) if isinstance(effect, Priced) else ""
        return f"{said}, {cost}" if cost else said

    def clauses(self, clauses: Iterable[Clause]) -> str:
        said = []
        for is_a_while, run in groupby(
            map(self._clause, clauses), lambda s: s.startswith("while ")
        ):
            words = [each.removeprefix("while ") for each in run]
            said += [f"while {listed(words)}"] if is_a_while else words
        return ", ".join(said)

    def terms(self, doubts: Sequence[Clause], priced: Priced | None, left: int | None) -> str:
        """The note beside a boost."""
        prices = listed(map(self.price, priced.prices)) if priced else ""
        parts = (self.clauses(doubts), prices, "" if left is None else f"{left} left")
        return ", ".join(filter(None, parts))

    def price(self, price: Price) -> str:
        said = _so_many(price.amount, self.lexicon.points.get(price.points, price.points))
        if not price.otherwise:
            return said
        return f"{said} (lacking that, {self.price(Price(price.otherwise))})"

    def raise_option(self, option: RaiseOption, power: Power) -> str:
        n, said = option.amount, bought_in_words(option, option.amount)
        bought = {
            "targets": f"+{counted(n, 'target')}",
            "range": said or f"+{n} feet of range",
            "duration": _longer(n, power),
            "extra": said,
            "story": said,
            "form": "another form",
            "rolled": f"+{n}k0",
            "kept": f"+0k{n}",
            "dice": f"+{n}k{n}",
            "total": f"+{n}",
        }
        times = "once" if option.most == 1 else f"{option.most} times"
        most = f", {times} at most" if option.most else ""
        return f"{bought[option.buys]} for {counted(option.raises, 'Raise')}{most}"

    def _values(self, clause: Is) -> str:
        fact = self.lexicon.facts.get(clause.fact)
        names = (fact.values.get(key, key) if fact else key for key in clause.among)
        return listed((lowered(each) if each.startswith("A ") else each for each in names), "or")

    def _clause(self, clause: Clause) -> str:
        match clause:
            case Asked():
                return clause.words
            case Picked():
                return f"{'unless' if clause.negated else 'if'} {clause.words}"
            case Chosen():
                return f"with {CHOSEN.get(clause.fact, clause.fact)}"
            case Compare():
                # "Less than Initiative" would not say whose.
                is_mutual = clause.left == f"target's {clause.right}"
                left = f"the {clause.left}" if is_mutual else clause.left
                right = "his own" if is_mutual else clause.right
                return f"when {left} is {RELATIONS[clause.relation]} {right}"
        fact = self.lexicon.facts.get(clause.fact)
        said = (fact.phrase if fact else "{}").format(self._values(clause))
        if clause.fact == CONDITION and " " in said and len(clause.among) == 1:
            said = lowered(said)
        if clause.of_target:
            return f"when the target is {'not ' if clause.negated else ''}{said}"
        said = f"while {said}" if fact and fact.is_personal else said
        if clause.negated and clause.fact == TRAIT:
            return f"but not on rolls {said}"
        return f"but not {said}" if clause.negated else said

    def _on_rolls(self, clauses: Sequence[Clause], on_others: bool) -> str:
        own = [c for c in clauses if isinstance(c, Is) and not (c.negated or c.of_target)]
        scopes = [each for fact in _SCOPES for each in own if each.fact == fact]
        traits = [each for each in own if each.fact == TRAIT]
        rolls = " in ".join(map(self._values, scopes))
        for each in own:
            fact = self.lexicon.facts.get(each.fact)
            if not rolls and fact and fact.as_rolls:
                rolls, scopes = fact.as_rolls.format(self._values(each)), [each]
        rest = self.clauses(each for each in clauses if each not in (*scopes, *traits))
        against = "made against him" if on_others else ""
        return _joined("on", rolls or "any roll", self.clauses(traits), against, rest)

    def _switch(self, effect: Switch) -> str:
        kind = self.lexicon.switches.get(effect.switch)
        if not kind:
            return effect.switch
        choice = kind.choices.get(effect.choice, effect.choice)
        words = kind.words + (kind.with_amount if _fixed(effect.amount) != 0 else "")
        said = words.format(choice=choice, amount=effect.amount or "0")
        if kind.is_for_a_roll:
            return f"{said} {self._on_rolls(effect.when, effect.on_others)}"
        return _joined(said, self.clauses(effect.when))

    def _award(self, effect: AwardModifier) -> str:
        scale = self.lexicon.scales.get(effect.scale, effect.scale)
        award = f"{'gain' if effect.of == 'gains' else 'loss'} of {scale}"
        if share := _SHARES.get(effect.amount.lower().replace(" ", "")):
            return f"{share} {award}"
        unit = "pip" if _fixed(effect.amount) in (1, -1) else "pips"
        return f"{_signed(effect.amount)} {unit} to each {award}"

    def _grant(self, effect: Grant) -> str:
        size, fixed = _signed(effect.amount), _fixed(effect.amount)
        if effect.what == SKILL:
            what = effect.skill
        else:
            what = self.lexicon.scales.get(effect.what) or self.lexicon.grants.get(effect.what, "")
        if effect.what in self.lexicon.scales:
            size = f"{size} pips" if fixed is None else f"{fixed / 10:+.1f}"
        if effect.is_exact:
            return f"{what} becomes {size.removeprefix('+')}"
        return f"{size} {what}" if effect.what == MONEY else f"{what} {size}"

    def _reroll(self, effect: Reroll) -> str:
        trait = self.lexicon.ratings.get(effect.trait, effect.trait)
        other = "/".join(filter(None, (effect.skill, trait)))
        dice = RollModifier(rolled=effect.rolled, kept=effect.kept, total=effect.total)
        rolls = self._on_rolls(effect.when, False)
        parts = (
            f"may reroll {'a failure' if effect.needs_a_failure else 'afterwards'} {rolls}",
            f"using {other}" if other else "",
            f"at {_changes(dice)}" if effect.rolled or effect.kept or effect.total else "",
            f"keeping the {effect.keeps}",
        )
        return ", ".join(filter(None, parts))

    def _reminder(self, effect: Reminder) -> str:
        occasion = self.lexicon.occasions.get(effect.at)
        where = _joined(f"when {occasion}" if occasion else "", self.clauses(effect.when))
        if effect.at == ROLL:
            where = self._on_rolls(effect.when, False)
        return effect.words.rstrip(".") + (f" ({where})" if where else "")

    def _cost(self, effect: Priced) -> str:
        prices = f"for {listed(map(self.price, effect.prices))}" if effect.prices else ""
        limit = effect.limit
        if not limit:
            return prices
        times = "once" if _fixed(limit.times) == 1 else _so_many(limit.times, "time")
        return ", ".join(filter(None, (prices, f"{times} {PERIODS[limit.per]}")))

    def _power(self, power: Power, of_a_spell: bool) -> str:
        # A spell takes its casting time, which may be more than one Complex Action.
        action = "" if of_a_spell and power.action == "complex" else ACTIONS[power.action]
        occasion = self.lexicon.occasions.get(power.trigger, power.trigger)
        whom = WHOM[power.whom]
        if power.whom in COUNTED and _fixed(power.count) != 1:
            whom += f" (up to {power.count})"
        reach = "by touch" if power.reach == 0 else f"within {power.reach} feet"
        how = (
            f"When {occasion}" if power.trigger else action,
            self.clauses(power.when),
            self._cost(power),
            f"for {counted(power.raises_needed, 'Raise')}" if power.raises_needed else "",
            f"where Answer is {lowered(power.asks)}" if power.asks else "",
            f"rolling {self._check(power.roll)}" if power.roll else "",
            ""
            if power.whom == "self"
            else _joined("on", whom, "" if power.reach is None else reach),
        )
        said = ", ".join(filter(None, how))
        if power.name:
            said = _joined(power.name, said and f"({lowered(said) if power.trigger else said})")
        said = ": ".join(filter(None, (said, self._steps(power.steps))))
        if of_a_spell:
            said = said.replace("giver's", "caster's").replace("the user's", "the caster's")
            said = plainly(said)
        options = listed((self.raise_option(each, power) for each in power.raises), "or")
        return f"{said} ({options})" if options else said

    def _check(self, check: Check) -> str:
        trait = self.lexicon.ratings.get(check.trait, check.trait)
        pool = f"{check.skill}/{trait}" if check.skill else trait
        return f"{pool} at TN {_shown(check.tn)}" if check.tn else pool

    def _steps(self, steps: Sequence[Step]) -> str:
        said = ""
        for before, step in zip((None, *steps), steps, strict=False):
            if before:
                said += "; " if _is_told(before) or _is_told(step) else ", then "
            said += self._step(step)
        return said

    def _step(self, step: Step) -> str:
        conditions = self.lexicon.conditions
        match step:
            case Damage():
                said = _damage(step)
            case Heal():
                said = f"heals {_pool(step)}"
            case Gain():
                is_loss = step.amount.strip().startswith("-")
                size = step.amount.strip().removeprefix("-") if is_loss else step.amount
                if step.rolled:
                    more = "" if _fixed(step.amount) == 0 else _signed(step.amount)
                    size, is_loss = f"{_boxed(step.rolled)}k{_boxed(step.kept)}{more}", False
                said = f"{'loses' if is_loss else 'gains'} {self.price(Price(step.points, size))}"
            case Bestow():
                said = self._bestow(step)
            case End():
                said = (
                    f"no longer {conditions.get(step.condition)}" if step.condition else "it ends"
                )
            case Tell():
                said = lowered(step.words.rstrip(".")).replace("{amount}", _boxed(step.amount))
            case Resist():
                said = self._resist(step)
        upon = "" if _is_told(step) and step.on == "self" else _FALLS_ON.get(step.on, "")
        return _joined(said, upon.format(step.within), self.clauses(step.when))

    def _bestow(self, step: Bestow) -> str:
        """How long it lasts comes first if it would otherwise seem a part of the last effect."""
        alone = [e for e in step.effects if isinstance(e, Switch) and e.switch == ONLY_ONE]
        effects = [each for each in step.effects if each not in alone]
        condition = self.lexicon.conditions.get(step.condition, step.condition)
        lasts = _joined(_lasts(step.duration), step.stacks and f"(up to {step.stacks} times over)")
        if _is_told(step):
            said = f"{lasts}, {'; '.join(map(self.effect, effects))}"
        elif len(effects) > 2 or any(isinstance(each, Power | Reminder) for each in effects):
            said = _joined(condition, lasts, f"[{self.line(effects)}]")
        else:
            said = _joined(listed(filter(None, (condition, *map(self.effect, effects)))), lasts)
        return ", ".join((said, *map(self.effect, alone)))

    def _resist(self, step: Resist) -> str:
        fails, resists = step.if_he_fails, step.if_he_resists
        if step.against:
            his = self._check(step.against)
            his += f" + {_pool(step)}" if step.rolled or step.kept or step.total else ""
            said = f"his {his} against their {self._check(step.roll)}"
            outcomes = (("if he wins", fails), ("if he loses", resists))
        else:
            said = f"a roll of {self._check(step.roll)}"
            outcomes = (("failing", fails), ("succeeding", resists))
        told = "; ".join(f"{how}, {self._steps(steps)}" for how, steps in outcomes if steps)
        return said + (f" ({told})" if told else "")


def _with_bestowed(parts: Sequence[Effect | Step]) -> Iterator[Effect]:
    for part in parts:
        match part:
            case Power():
                yield part
                yield from _with_bestowed(part.steps)
            case Bestow():
                yield from _with_bestowed(part.effects)
            case Resist():
                yield from _with_bestowed((*part.if_he_fails, *part.if_he_resists))
            case (
                RollModifier()
                | FigureModifier()
                | Switch()
                | Reroll()
                | Reminder()
                | Story()
                | AwardModifier()
                | Grant()
            ):
                yield part


def _changes(effect: RollModifier) -> str:
    amounts = (effect.rolled, effect.kept, effect.total, effect.penalty, effect.free_raises)
    rolled, kept, total, penalty, free, tn = (_fixed(each) for each in (*amounts, effect.tn))
    has_fixed_dice = rolled is not None and kept is not None
    fixed = Modifier(
        "",
        rolled or 0 if has_fixed_dice else 0,
        kept or 0 if has_fixed_dice else 0,
        total or 0,
        penalty or 0,
        free or 0,
        effect.explodes_on,
        tn or 0,
        effect.rerolls_ones,
    )
    parts = (
        "" if has_fixed_dice else f"+{_boxed(effect.rolled)}k{_boxed(effect.kept)}",
        fixed.effect,
        f"{_signed(effect.total)} to the total" if total is None else "",
        f"-{_boxed(effect.penalty)} dice" if penalty is None else "",
        f"{_boxed(effect.free_raises)} Free Raises" if free is None else "",
        f"TN {_signed(effect.tn)}" if tn is None else "",
    )
    return ", ".join(filter(None, parts)) or "No change"


def _does_the_same(effect: Effect, other: Effect | None) -> bool:
    if not (isinstance(effect, Power) and isinstance(other, Power) and effect.steps):
        return False
    return (effect.steps, effect.raises) == (other.steps, other.raises)


def _is_told(step: Step) -> bool:
    """Such a step reads as a sentence of its own."""
    effects = step.effects if isinstance(step, Bestow) else ()
    return isinstance(step, Tell) or any(isinstance(each, Story) for each in effects)


def _damage(step: Damage) -> str:
    said = f"{_pool(step)} damage" + (" past Reduction" if step.ignores_reduction else "")
    if step.concentration:
        said += f" (keeping a spell through it is TN {step.concentration} + the Wounds)"
    return said + _USER_TAKES.get(step.user_takes, "")


def _longer(more: int, power: Power) -> str:
    """What that much more duration is, in the unit of the power's lasting effects."""
    lasts = {part.until for _, part in parts_of(power) if isinstance(part, Duration)}
    if {"rounds", "minutes"} & lasts == {"rounds"}:
        return f"+{counted(more, 'Round')}"
    if {"rounds", "minutes"} & lasts == {"minutes"}:
        return f"+{_in_time(more)}"
    return f"+{more} to its duration"


def _pool(step: Damage | Heal | Resist) -> str:
    if not (step.rolled or step.kept):
        return _boxed(step.total)
    return f"{_boxed(step.rolled)}k{_boxed(step.kept)}" + (
        _signed(step.total) if step.total else ""
    )


def _lasts(duration: Duration) -> str:
    unit = _TIME_UNITS.get(duration.until)
    if duration.until == "minutes" and (minutes := _fixed(duration.count, MOST_MINUTES)):
        return f"for {_in_time(minutes)}"
    return f"for {_so_many(duration.count, unit)}" if unit else DURATIONS[duration.until]


def _in_time(minutes: int) -> str:
    hours, rest = divmod(minutes, 60)
    if hours < 3:
        return counted(minutes, "minute")
    return counted(hours, "hour") + (f" and {counted(rest, 'minute')}" if rest else "")


def _so_many(amount: Amount, noun: str) -> str:
    first, of, rest = noun.partition(" of ")
    return f"{_boxed(amount)} {first}{'' if _fixed(amount) == 1 else 's'}{of}{rest}"


def _fixed(amount: Amount, most: int = LARGEST_NUMBER) -> int | None:
    try:
        return constant(amount, most)
    except Fault:
        return None


def _boxed(amount: Amount) -> str:
    fixed = _fixed(amount)
    return f"({_shown(amount)})" if fixed is None else str(fixed)


def _signed(amount: Amount) -> str:
    if (fixed := _fixed(amount)) is not None:
        return f"{fixed:+}"
    shown = _shown(amount)
    return shown if shown.startswith(("-", "+")) else f"+{shown}"


def _shown(amount: Amount) -> str:
    return amount.strip().replace("*", "×").replace("/", "÷")


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
