"""A power's steps in their order, and the rolls at which they branch."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from rules.dice.pools import Modifier
from rules.effects import vocabulary
from rules.effects.formulas import Fault
from rules.effects.reading import Unknown
from rules.effects.vocabulary import Check, Damage, Resist
from rules.refusal import Refusal
from rules.rolling.rolls import Attempt, Plan, Result
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.outcomes import Falls, PowerStep, holds, leave_to_the_gm
from rules.scenes.effects.picking import near
from rules.scenes.effects.uses import Use
from rules.scenes.moves import Given, Move
from rules.scenes.stage import Stage


def follow(
    stage: Stage[Any],
    use: Use,
    steps: Sequence[vocabulary.Step],
    targets: Sequence[str],
    path: tuple[int, ...] = (),
) -> None:
    for place, step in enumerate(steps):
        on, at = _falls_on(stage, use, step, targets), (*path, place)
        if isinstance(step, Resist):
            stage.then(*(Tests(actor=use.user, use=use, step=step, on=who, path=at) for who in on))
        else:
            stage.then(Falls(actor=use.user, use=use, step=step, on=on, path=at))


def _falls_on(
    stage: Stage[Any], use: Use, step: vocabulary.Step, targets: Sequence[str]
) -> tuple[str, ...]:
    people = list(targets)
    if step.on == "self":
        people = [use.user]
    elif step.on == "foes":
        people = [who for who in targets if not arena_of(stage).are_allies(use.user, who)]
    elif step.on == "nearby":
        people += use.picked.get(near(step), ())
    if isinstance(step, Damage) and step.user_takes:
        people = [who for who in people if who != use.user]
        people += [use.user] if step.user_takes == "half" else []
    return tuple(dict.fromkeys(people))


def attempt_at(stage: Stage[Any], who: str, check: Check, **more: Any) -> Attempt:
    known = stage.rules.sheets.find_skill(check.skill, arena_of(stage).sheet(who))
    return Attempt(check.trait, known.name if known else check.skill, **more)


def aimed_at(stage: Stage[Any], attempt: Attempt, who: str, other: str) -> Attempt:
    """Aimed, so that the effects of both count. A group of Thugs has no sheet to aim at."""
    if who == other or who not in stage.cast or other not in stage.cast:
        return attempt
    aimed = stage.aimed(attempt, who, other)
    assert aimed.target
    footing, is_open = arena_of(stage).footing(other), stage.cast[other].is_open
    # The line that tells of the power names him already, and may keep his name from some.
    return replace(
        aimed, target=replace(aimed.target, is_rival=True, footing=footing, is_open=is_open)
    )


@dataclass(kw_only=True)
class Branch(PowerStep, key="scenes.Branch"):
    step: Resist
    on: str
    path: tuple[int, ...]

    def _contest(self, stage: Stage[Any], who: str, other: str, check: Check) -> Attempt:
        margin = stage.rules.rolls.usual_margin or 0
        attempt = attempt_at(stage, who, check, contested=True, margin=margin)
        return aimed_at(stage, attempt, who, other)


@dataclass(kw_only=True)
class Tests(Branch, key="scenes.Tests"):
    """The user's part: it sets the TN or, in a contest, rolls first."""

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def rolled(given: Given) -> None:
            told = f"{stage.name(self.actor)} sets a will against {stage.name(self.on)}'s."
            stage.tell(told, self.actor, self.on)
            self._challenge(stage, given.result)

        if self.step.against and self.may_be_asked(stage) and self._applies(stage):
            yield Move(
                "roll",
                self.actor,
                f"Roll against {stage.name(self.on)}",
                rolled,
                roll=lambda _: self._roll(stage),
                note=f"For {self.use.name}.",
                is_usual=True,
            )

    def by_itself(self, stage: Stage[Any]) -> None:
        if not self._applies(stage):
            return
        try:
            if self.step.against:
                self._challenge(stage, stage.throw(self.actor, self._roll(stage)))
            else:
                reading = self.use.reading(stage, self.on)
                stage.then(self._answer(tn=max(reading.amount(self.step.roll.tn), 0)))
        except (Fault, Unknown, Refusal):
            leave_to_the_gm(stage, self.use)

    def _applies(self, stage: Stage[Any]) -> bool:
        if self.on not in arena_of(stage).everyone():
            return False
        try:
            return holds(stage, self.use, self.use.reading(stage, self.on), self.step.when, self.on)
        except Fault:
            return False

    def _roll(self, stage: Stage[Any]) -> Attempt | Plan:
        assert self.step.against
        attempt = self._contest(stage, self.actor, self.on, self.step.against)
        if (help := self._help(stage)).does_something:
            attempt = replace(attempt, modifiers=(*attempt.modifiers, help))
        # A power with no roll of its own calls its Raises here.
        if not (self.use.is_spell or self.use.power.roll):
            attempt = replace(attempt, raises_needed=self.use.raises_needed)
        return arena_of(stage).as_he_stands(self.actor, attempt)

    def _help(self, stage: Stage[Any]) -> Modifier:
        """What the power adds to his side of the contest."""
        use, step, reading = self.use, self.step, self.use.reading(stage, self.on)
        try:
            rolled, kept, total = map(reading.amount, (step.rolled, step.kept, step.total))
        except (Fault, Unknown):
            rolled = kept = total = 0
        secrecy = "gm" if reading.has_read_a_secret else use.secrecy
        return Modifier(use.name, rolled, kept, total, secret=secrecy)

    def _challenge(self, stage: Stage[Any], result: Result) -> None:
        arena_of(stage).note_roll(self.actor, result)
        stage.then(self._answer(sealed=result))

    def _answer(self, **against: Any) -> "Resists":
        same = {"use": self.use, "step": self.step, "on": self.on, "path": self.path}
        return Resists(actor=self.on, **same, **against)  # type: ignore[arg-type]


@dataclass(kw_only=True)
class Resists(Branch, key="scenes.Resists"):
    tn: int = 0
    # The user's side of a contest, which nobody has seen yet.
    sealed: Result | None = None

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def rolled(given: Given) -> None:
            told = f"{stage.name(self.actor)} tries to resist {self.use.open_name}."
            stage.tell(told, self.actor)
            self._settle(stage, given.result)

        if self.may_be_asked(stage) and arena_of(stage).is_standing(self.actor):
            label = f"Resist {self.use.open_name}"
            yield Move(
                "roll", self.actor, label, rolled, roll=lambda _: self._roll(stage), is_usual=True
            )

    def by_itself(self, stage: Stage[Any]) -> None:
        self._settle(stage, stage.throw(self.actor, self._roll(stage)))

    def _roll(self, stage: Stage[Any]) -> Attempt | Plan:
        arena, use, check = arena_of(stage), self.use, self.step.roll
        if self.sealed:
            attempt = self._contest(stage, self.actor, use.user, check)
        else:
            # A TN that is worked out from a secret, or from an NPC's sheet, would give it away.
            is_told = not use.secrecy and (check.tn.isdecimal() or not arena.is_npc(use.user))
            attempt = attempt_at(stage, self.actor, check, tn=self.tn, hides_tn=not is_told)
        return arena.as_he_stands(self.actor, replace(attempt, takes_raises=False))

    def _settle(self, stage: Stage[Any], result: Result) -> None:
        use = self.use
        arena_of(stage).note_roll(self.actor, result)
        if self.sealed:
            his, theirs = stage.show((use.user, self.sealed), (self.actor, result))
            assert his.verdict
            if his.verdict.again:
                stage.then(
                    Tests(actor=use.user, use=use, step=self.step, on=self.on, path=self.path)
                )
                return
            has_failed, use = his.verdict.success, self._after_contest(his, theirs)
        else:
            only = use.only if self.actor == use.user else None
            verdict = stage.show((self.actor, result), only=only)[0].verdict
            has_failed = not (verdict and verdict.success)
        steps = self.step.if_he_fails if has_failed else self.step.if_he_resists
        follow(stage, use, steps, [self.on], (*self.path, int(has_failed)))

    def _after_contest(self, his: Result, theirs: Result) -> Use:
        """What follows a contest counts its lead as the Excess."""
        use, numbers = self.use, {"excess": abs(his.total - theirs.total)}
        if his.verdict and not (use.is_spell or use.power.roll):
            numbers["raises"] = max(his.verdict.raises - use.raises_needed, 0)
        return replace(use, numbers={**use.numbers, **numbers}, rolls_on=not his.by_hand)
