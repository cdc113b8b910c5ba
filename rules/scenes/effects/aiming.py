"""Whom a power is used on, and what its Raises buy: the questions, and the reading of answers."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil
from typing import Any

from rules.effects.describing import bought_in_words
from rules.effects.faults import parts_of
from rules.effects.forms import forms_of
from rules.effects.vocabulary import COUNTED, Bestow, Damage, Heal, Power, RaiseOption, Resist
from rules.questions import Answers, Question
from rules.refusal import Refusal
from rules.scenes.effects.arena import arena_of
from rules.scenes.moves import TARGET
from rules.scenes.stage import Stage
from rules.words import counted

MOST_RAISES = 10


class Aim:
    def __init__(
        self,
        stage: Stage[Any],
        user: str,
        power: Power,
        count: int,
        *,
        can_raise: bool,
        fixed: Sequence[str] | None = None,
    ) -> None:
        """`fixed` are targets that were chosen already, or that an occasion gives."""
        self.stage, self.arena, self.user, self.power = stage, arena_of(stage), user, power
        self.count, self.fixed = max(count, 1), fixed
        self.options = power.raises if can_raise else ()
        self.more_targets = next((each for each in self.options if each.buys == "targets"), None)

    @property
    def takes_several(self) -> bool:
        return self.power.whom not in COUNTED or self.count > 1 or bool(self.more_targets)

    @property
    def how_many(self) -> str:
        """The limit on its targets, in words."""
        if self.power.whom not in COUNTED or not self.takes_several:
            return ""
        describer, option = self.stage.rules.effects.describer, self.more_targets
        more = f", and {describer.raise_option(option, self.power)}" if option else ""
        return f"{counted(self.count, 'target')}{more}."

    def candidates(self) -> list[str]:
        """Those whom he may choose, with the likeliest first."""
        arena, user, whom = self.arena, self.user, self.power.whom
        wants_foes, heals = self.is_hostile, self._has(Heal)

        def likelihood(who: str) -> tuple[object, ...]:
            on_the_other_side = arena.are_allies(user, who) == wants_foes
            if wants_foes:
                is_down = not arena.is_standing(who)
                return on_the_other_side, who == user, is_down, who != arena.last_target(user)
            is_known = heals and not arena.is_npc(who)
            wounds = arena.sheet(who).tracks.get("wounds", 0) if is_known else 0
            return on_the_other_side, -wounds, who != user

        people = arena.in_sight(arena.everyone(), user)
        if whom in ("ally", "foe"):
            people = [who for who in people if arena.are_allies(user, who) == (whom == "ally")]
        return sorted((w for w in people if w != user or self.may_choose_himself), key=likelihood)

    @property
    def may_choose_himself(self) -> bool:
        has_his_share = any(isinstance(s, Damage) and s.user_takes for s in self.power.steps)
        return self.power.whom not in ("foe", "foes", "another") and not has_his_share

    @property
    def has_nobody(self) -> bool:
        return self._must_choose and not self.candidates()

    @property
    def _must_choose(self) -> bool:
        return self.fixed is None and self.power.whom in (*COUNTED, "everyone")

    def questions(self) -> Iterator[Question]:
        if self._must_choose:
            yield from self._whom(self.candidates())
        describer = self.stage.rules.effects.describer
        for place, option in enumerate(self.options):
            if option.buys == "form":
                yield from self._form(place, option)
            elif option.buys != "targets":
                choices = [(0, "None")]
                for times in range(1, (option.most or MOST_RAISES // option.raises) + 1):
                    choices.append(
                        (times, describer.raise_option(_times(option, times), self.power))
                    )
                yield Question(f"raise{place}", self._label(option), 0, choices=tuple(choices))

    def read(self, answers: Answers) -> tuple[tuple[str, ...], dict[str, int], int]:
        """The targets, what the Raises buy, and how many Raises all that takes."""
        bought, raises = Counter[str](), self.power.raises_needed
        for place, option in enumerate(self.options):
            times = int(answers.get(f"raise{place}", 0))
            if times and option.buys == "form":
                # The answer is that form's place among them.
                bought[option.buys], raises = times, raises + option.raises
            elif times:
                bought[option.buys] += times * option.amount
                raises += times * option.raises
        targets = self._targets(answers, bought["range"])
        if self.power.whom in COUNTED and (extra := len(targets) - self.count) > 0:
            more = self.more_targets
            most = self.count + (more.amount * (more.most or extra) if more else 0)
            if not more or len(targets) > most:
                raise Refusal(f"This takes at most {counted(most, 'target')}.")
            raises += ceil(extra / more.amount) * more.raises
        return targets, dict(bought), raises

    def for_the_story(self, answers: Answers) -> tuple[str, ...]:
        """What the Raises buy that is only told."""
        return tuple(
            bought_in_words(option, times * option.amount)
            for place, option in enumerate(self.options)
            if option.buys == "story" and (times := int(answers.get(f"raise{place}", 0)))
        )

    def reaches(self, who: str, further: int = 0) -> bool:
        reach = self.power.reach
        return reach is None or self.arena.feet_between(self.user, who) <= reach + further

    def _targets(self, answers: Answers, further: int) -> tuple[str, ...]:
        arena, whom = self.arena, self.power.whom
        if whom == "self":
            return (self.user,)
        if self.fixed is not None:
            return tuple(self.fixed)
        if whom in ("allies", "foes"):
            side = (
                w for w in arena.everyone() if arena.are_allies(self.user, w) == (whom != "foes")
            )
            return tuple(who for who in side if self.reaches(who, further))
        if self.takes_several:
            chosen = tuple(who for who in self.candidates() if answers.get(f"on-{who}"))
        else:
            chosen = tuple(who for who in self.candidates() if who == answers.get(TARGET))
        if not chosen:
            raise Refusal("Choose at least one target.")
        for who in (who for who in chosen if not self.reaches(who, further)):
            feet, reach = arena.feet_between(self.user, who), (self.power.reach or 0) + further
            limit = f"reaches {reach} feet" if reach else "needs a touch"
            raise Refusal(f"{self.stage.name(who)} is some {feet} feet away, and this {limit}.")
        return chosen

    def _whom(self, people: Sequence[str]) -> Iterator[Question]:
        def named(who: str) -> str:
            return self.stage.name(who) + ("" if self.reaches(who) else " (out of range)")

        usual = next((who for who in people if self.reaches(who)), people[0])
        if not self.takes_several:
            yield Question(TARGET, "Target", usual, choices=tuple((w, named(w)) for w in people))
            return
        for who in people:
            yield Question(f"on-{who}", f"On {named(who)}", who == usual)

    def _form(self, place: int, option: RaiseOption) -> Iterator[Question]:
        forms = forms_of(self.stage.rules.effects.lexicon, self.power)
        price = f" ({counted(option.raises, 'Raise')})"
        if choices := tuple((at, form + (price if at else "")) for at, form in enumerate(forms)):
            yield Question(f"raise{place}", "Its form", 0, choices=choices)

    def _label(self, option: RaiseOption) -> str:
        if option.words:
            return f"Raises for {bought_in_words(option, option.amount)}"
        if option.buys in ("range", "duration"):
            return f"Raises for {option.buys}"
        return "Raises for damage" if self._has(Damage) else "Raises for healing"

    @property
    def is_hostile(self) -> bool:
        if self.power.whom in ("ally", "allies", "foe", "foes"):
            return self.power.whom in ("foe", "foes")
        if self.power.whom == "another":
            return not self._has(Heal)
        # What a lasting effect goes on to do, it does to someone other than the target.
        steps = [part for path, part in parts_of(self.power) if "effects" not in path]
        afflicts = any(isinstance(part, Bestow) and part.condition for part in steps)
        return afflicts or any(isinstance(part, Damage | Resist) for part in steps)

    def _has(self, sort: type) -> bool:
        return any(isinstance(part, sort) for _, part in parts_of(self.power))


def _times(option: RaiseOption, times: int) -> RaiseOption:
    return replace(option, amount=times * option.amount, raises=times * option.raises, most=None)
