"""A power that someone can use now: its form, its roll and its price."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from rules.boosts import Cost
from rules.dice.pools import LARGEST_NUMBER
from rules.effects import asking
from rules.effects.asking import Usable
from rules.effects.bearers import Bearer
from rules.effects.faults import parts_of
from rules.effects.formulas import Fault
from rules.effects.lexicon import ANSWER
from rules.effects.reading import Reading, Unknown
from rules.effects.vocabulary import Asked, Check, Clause, Is, Outcome, Power, Resist
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.rolling.part import HasRolls
from rules.rolling.rolls import Attempt, Plan
from rules.scenes.effects import picking
from rules.scenes.effects.aiming import Aim
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.bestowing import names_in
from rules.scenes.effects.resisting import aimed_at, attempt_at
from rules.scenes.effects.uses import Use
from rules.scenes.moves import Given, Move, Sort
from rules.scenes.stage import Stage
from rules.sheets.sheet import Ability, Sheet
from rules.words import raised, sentence

# What a spell with no power of its own does: it is cast on someone, and the GM rules on the rest.
AS_THE_GM_RULES = Power(whom="anyone")
ELEMENT = "element"


def spell_behind(rules: HasRolls, sheet: Sheet, key: str) -> Ability | None:
    return next((each for each in sheet.abilities if each.key == key and rules.casting(each)), None)


def which_element(rules: HasRolls, sheet: Sheet) -> Question:
    """For a spell that any Element casts. It starts at his best Ring that has a slot left."""
    left = {each.key: each.left for each in rules.points(sheet)}
    rings = [ring for ring in rules.rings if not ring.stands_alone]
    best = max(rings, key=lambda ring: (bool(left.get(f"slot-{ring.key}")), sheet.ring(ring)))
    return Question(ELEMENT, "Element", best.key, choices=tuple((r.key, r.name) for r in rings))


def plain_spells(rules: HasRolls, sheet: Sheet, bearer: Bearer) -> Iterator[Usable]:
    """His spells that have no power to be cast by."""
    powered = {
        source.key
        for source in bearer.sources
        if any(isinstance(each, Power) and not each.trigger for each in source.effects)
    }
    for spell in sheet.abilities:
        if spell.key not in powered and rules.casting(spell):
            yield Usable(AS_THE_GM_RULES, len(spell.effects), Reading(bearer, spell.source), ())


def offers_to(stage: Stage[Any], who: str) -> Iterator["Offer"]:
    """The powers that he uses when he chooses, and can pay for."""
    arena = arena_of(stage)
    for usable in asking.powers(arena.bearer(who)):
        offer = Offer(stage, who, usable)
        if offer.costs() is not None and not offer.aim.has_nobody:
            yield offer


class Offer:
    def __init__(
        self, stage: Stage[Any], who: str, usable: Usable, targets: Sequence[str] | None = None
    ) -> None:
        self.stage, self.arena, self.who, self.usable = stage, arena_of(stage), who, usable
        self.power, self.source, self._targets = usable.power, usable.source, targets
        self.spell = spell_behind(stage.rules, self.arena.sheet(who), self.source.key)
        self.name = self.power.name or self.source.name
        # A move's key is part of a URL, and has no dots.
        self.key = f"power-{self.source.key}-{usable.place}".replace(".", "_")

    @property
    def is_rolled(self) -> bool:
        return bool(self.spell or self.power.roll)

    @property
    def _contest(self) -> Check | None:
        contests = (each.against for each in self.power.steps if isinstance(each, Resist))
        return next(filter(None, contests), None)

    @cached_property
    def aim(self) -> Aim:
        try:
            count = self.usable.reading.amount(self.power.count)
        except (Fault, Unknown):
            count = 1
        can_raise = self.is_rolled or bool(self._contest)
        return Aim(
            self.stage, self.who, self.power, count, can_raise=can_raise, fixed=self._targets
        )

    @cached_property
    def ticks(self) -> dict[str, bool]:
        """The words of each clause that only the table can answer, and whether the use needs it."""
        say, bearer = self.stage.rules.effects.describer.clauses, self.usable.reading.bearer

        def is_unknown(clause: Clause) -> bool:
            if isinstance(clause, Is):
                return bearer.fact(clause.fact) is None
            return isinstance(clause, Asked)

        inner = (
            clause
            for path, part in parts_of(self.power)
            if isinstance(part, Outcome) and "effects" not in path
            for clause in part.when
        )
        own = (c for c in self.usable.doubts if is_unknown(c) or not _is_about_the_target(c))
        found = {say([clause]): False for clause in inner if is_unknown(clause)}
        return found | {say([clause]): True for clause in own}

    def costs(self) -> tuple[Cost, ...] | None:
        """Its prices, read from his sheet as it is now. None if he cannot pay."""
        reading = self.usable.reading
        now = Reading(self.arena.bearer(self.who), self.source, reading.moment)
        try:
            prices = now.costs(self.power, self.usable.place)
        except (Fault, Unknown):
            return None
        return None if prices is None else (*prices, *self.source.costs)

    def questions(self) -> tuple[Question, ...]:
        ticks = (
            Question(f"holds{place}", raised(words), is_needed)
            for place, (words, is_needed) in enumerate(self.ticks.items())
        )
        asked = Question(ANSWER, raised(self.power.asks), 0, highest=LARGEST_NUMBER)
        aiming = *self._element(), *self.aim.questions(), *picking.questions(self.aim)
        return *aiming, *([asked] if self.power.asks else ()), *ticks

    def _element(self) -> tuple[Question, ...]:
        if not self.spell or self.spell.element:
            return ()
        return (which_element(self.stage.rules, self.arena.sheet(self.who)),)

    def declared(self, answers: Answers) -> Use:
        ticked = tuple(w for place, w in enumerate(self.ticks) if answers.get(f"holds{place}"))
        for words in (w for w, is_needed in self.ticks.items() if is_needed and w not in ticked):
            raise Refusal(sentence(f"{self.name} works only {words}"))
        targets, bought, raises = self.aim.read(answers)
        if raises and self._contest and not self.is_rolled:
            # Too many Raises are refused now, and not at the contest, when the price is paid.
            self.stage.plan(
                self.who, attempt_at(self.stage, self.who, self._contest, raises_needed=raises)
            )
        known = {"mastery level": self.spell.mastery} if self.spell else {}
        if self.power.asks:
            known[ANSWER] = int(answers.get(ANSWER, 0))
        known |= {"extra": bought.get("extra", 0), "targets": len(targets)}
        element = str(answers.get(ELEMENT, ""))
        return Use(
            user=self.who,
            name=f"{self.name} ({element.title()})" if element else self.name,
            power=self.power,
            source=self.source.key,
            place=self.usable.place,
            secrecy=self.source.secrecy,
            is_spell=bool(self.spell),
            degree=self.source.degree,
            given=self.source.given,
            targets=targets,
            bought=bought,
            raises_needed=raises,
            ticked=ticked,
            picked=picking.picked(self.aim, answers),
            for_the_story=self.aim.for_the_story(answers),
            element=element,
            numbers={"raises": 0, "excess": 0, **known, **self.usable.reading.moment.numbers},
            is_triggered=bool(self.power.trigger),
        )

    def roll(self, use: Use) -> Attempt | Plan:
        attempt = self.stage.rules.casting(self.spell) if self.spell else self._check(use)
        assert attempt
        return roll_for(self.stage, use, replace(attempt, keep=use.element or attempt.keep))

    def pay(self, use: Use) -> None:
        """Call after its roll's boosts are paid for, which may have taken the same points."""
        if (costs := self.costs()) is None:
            raise Refusal(f"That leaves too little to pay for {self.name}.", field="boosts")
        drawn = [
            Cost("pips", scale, pips * cost.amount, "drawing on it")
            for cost in costs
            if cost.kind == "points"
            for scale, pips in self.stage.rules.rolls.costs_of_spending(cost.key).items()
        ]
        self.stage.pay(self.who, (*costs, *drawn), use.only)

    def move(self, act: Callable[[Given], None], **how: Any) -> Move:
        """Its move, with `how` in place of any of the usual fields."""
        usual = Move(
            self.key,
            self.who,
            f"{'Cast' if self.spell else 'Use'} {self.name}",
            act,
            self.questions(),
            (lambda answers: self.roll(self.declared(answers))) if self.is_rolled else None,
            note=self.says,
            due=False,
            sort=Sort.POWER,
            is_gms_alone=self.source.secrecy == "gm",
        )
        return replace(usual, **how)

    @property
    def says(self) -> str:
        if self.power is AS_THE_GM_RULES:
            return "The GM rules on what it does."
        # The form lists what Raises buy, but for further targets, which are only ticked.
        raises = tuple(each for each in self.power.raises if each.buys == "targets")
        said = self.stage.rules.effects.describer.effect(
            replace(self.power, name="", raises=raises), of_a_spell=bool(self.spell)
        )
        return sentence(raised(said)) if said else ""

    def _check(self, use: Use) -> Attempt:
        check = self.power.roll
        assert check
        readings = [use.reading(self.stage, who) for who in use.targets or ("",)]
        try:
            tn = max(max(each.amount(check.tn) for each in readings), 0) if check.tn else None
        except (Fault, Unknown):
            raise Refusal(f"The TN of {self.name} cannot be worked out here.") from None
        hides_tn = bool(use.secrecy) or any(each.has_read_a_secret for each in readings)
        return attempt_at(self.stage, self.who, check, tn=tn, hides_tn=hides_tn)


def roll_for(stage: Stage[Any], use: Use, attempt: Attempt) -> Attempt | Plan:
    """A power's own roll, with the Raises that it calls and aimed at its one target."""
    attempt = replace(attempt, raises_needed=use.raises_needed)
    if len(use.targets) == 1 and use.seen_targets(stage) and (use.is_spell or not use.secrecy):
        attempt = aimed_at(stage, attempt, use.user, use.targets[0])
    # A spell that its caster holds, and that has a range, is cast at a place and not on him.
    is_at_a_place = use.power.whom == "self" and use.power.reach is not None
    if use.is_spell and not (attempt.target or is_at_a_place):
        wards = arena_of(stage).wards(use.user, attempt, use.targets)
        attempt = replace(attempt, modifiers=(*attempt.modifiers, *wards))
    return arena_of(stage).as_he_stands(use.user, attempt)


def _is_about_the_target(clause: Clause) -> bool:
    if isinstance(clause, Is):
        return clause.of_target
    return any(name.whose == "target" for name in names_in(clause))
