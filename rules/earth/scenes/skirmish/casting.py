"""A spell takes its Actions, and is rolled on the last of them."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rules.earth import spells
from rules.earth.character import ELEMENTS
from rules.earth.scenes.harm import peril
from rules.earth.scenes.skirmish.pools import as_he_stands
from rules.earth.scenes.skirmish.state import Field, Fighter, Spell, seen_by, suffers
from rules.questions import Question
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Result, Verdict
from rules.scenes.moves import Given, Move
from rules.scenes.state import Step
from rules.words import counted


def casting_moves(stage: Field, caster: Fighter) -> Iterator[Move]:
    who, sheet = caster.who, stage.sheet(caster.who)

    def begin(given: Given) -> None:
        mastery, haste = given.number("mastery"), given.number("haste")
        spells.cost(sheet, stage.house, given.text("element"), stage.points_left(who, "void"))
        name = given.text("name") or f"a spell of {given.text('element').title()}"
        caster.spell = Spell(
            name=name,
            element=given.text("element"),
            mastery=mastery,
            haste=haste,
            actions_left=max(mastery - haste, 1),
        )
        pray(given)

    def pray(given: Given) -> None:
        spell = caster.spell
        assert spell
        spell.actions_left, caster.has_acted = spell.actions_left - 1, True
        left = f", with {counted(spell.actions_left, 'Action')} to go" if spell.actions_left else ""
        stage.tell(f"{sheet.name} prays for {spell.name}{left}.", who)
        if not spell.actions_left:
            caster.spell = None
            stage.then(*_counters(stage, caster, spell), Cast(actor=who, spell=spell))

    if caster.spell:
        yield Move("pray", who, f"Go on casting {caster.spell.name}", pray)
    if sheet.skill_rank("Spellcraft"):
        questions = (
            Question("name", "The spell", ""),
            Question(
                "element",
                "Element",
                "air",
                choices=tuple((ring.key, ring.name) for ring in ELEMENTS),
            ),
            Question(
                "mastery", "Mastery Level", 1, "It takes this many Actions.", lowest=1, highest=5
            ),
            Question(
                "haste",
                "Raises called for speed",
                0,
                "Each saves an Action.",
                highest=min(sheet.traits["void"], 4),
            ),
        )
        yield Move("cast", who, "Cast a spell", begin, questions, rare=bool(caster.spell))


def _counters(stage: Field, caster: Fighter, spell: Spell) -> Iterator["Counter"]:
    for other in seen_by(stage, caster):
        near = not other.thugs and other.side != caster.side and not other.gap(caster)
        if (
            near
            and stage.sheet(other.who).skill_rank("Spellcraft")
            and not (peril(stage, other.who) or suffers(stage, other, "stunned"))
        ):
            yield Counter(actor=other.who, spell=spell)


@dataclass(kw_only=True)
class Counter(Step):
    spell: Spell

    def moves(self, stage: Field) -> Iterator[Move]:
        who = self.actor
        attempt = Attempt(self.spell.element, "Spellcraft", contested=True)

        def counter(given: Given) -> None:
            stage.tell(f"{stage.name(who)} raises a counter-prayer.", who)
            cast = next(step for step in stage.state.pending if isinstance(step, Cast))
            cast.counters[who] = given.result

        roll = as_he_stands(stage, stage.state.fighters[who], attempt, acting=False)
        yield Move("counter", who, f"Counter {self.spell.name}", counter, roll=lambda _: roll)
        yield Move(
            "allow", who, "Let it be", lambda _: stage.tell(f"{stage.name(who)} keeps silent.", who)
        )


@dataclass(kw_only=True)
class Cast(Step):
    spell: Spell
    counters: dict[str, Result] = field(default_factory=dict)

    def moves(self, stage: Field) -> Iterator[Move]:
        def cast(given: Given) -> None:
            self._settle(stage, given.result)

        if self._can_pay(stage):
            yield Move(
                "roll",
                self.actor,
                f"Cast {self.spell.name}",
                cast,
                roll=lambda _: self._attempt(stage),
            )

    def by_itself(self, stage: Field) -> None:
        if self._can_pay(stage):
            self._settle(stage, stage.throw(self.actor, self._attempt(stage)))
        else:
            stage.tell(f"{stage.name(self.actor)} has no strength left for the spell.", self.actor)

    def _can_pay(self, stage: Field) -> bool:
        try:
            return bool(stage.rules.plan(stage.sheet(self.actor), self._attempt(stage)))
        except Refusal:
            return False

    def _attempt(self, stage: Field) -> Attempt:
        spell = self.spell
        attempt = Attempt(
            spell.element,
            "Spellcraft",
            purpose=spells.CAST,
            level=spell.mastery,
            called_raises=spell.haste,
        )
        return as_he_stands(stage, stage.state.fighters[self.actor], attempt)

    def _settle(self, stage: Field, result: Result) -> None:
        def judge(results: list[Result]) -> list[Verdict | None]:
            own, *rivals = results
            verdict = stage.rules.judged(own).verdict
            stopping = [bool(rival.dice) and rival.total >= own.total for rival in rivals]
            if any(stopping):
                verdict = Verdict("failure", "Countered")
            return [
                verdict,
                *(
                    Verdict("success", "Counters it")
                    if stops
                    else Verdict("failure", "Is outprayed")
                    for stops in stopping
                ),
            ]

        stage.tell(f"{stage.name(self.actor)} finishes the prayer.", self.actor)
        verdict = stage.show(
            (self.actor, result), *self.counters.items(), judge=lambda each: judge(list(each))
        )[0].verdict
        answer = "The kami answer" if verdict and verdict.success else "The kami do not answer"
        stage.tell(f"{answer}: {self.spell.name}.", self.actor)
