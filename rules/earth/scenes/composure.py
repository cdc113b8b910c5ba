"""Stress, and the Loss of Face that too much of it can bring."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any

from rules.consequences import Consequence
from rules.earth.harm.stress import composure_tn, is_overwrought
from rules.earth.scenes.harm import Bleeding, wound
from rules.earth.standing import glory, honor
from rules.questions import Question
from rules.rolling.rolls import Attempt, Result
from rules.scenes.kinds import footed
from rules.scenes.moves import GM, Given, Move
from rules.scenes.shared.own_roll import OwnRoll
from rules.scenes.shared.proposals import Proposal
from rules.scenes.stage import Stage
from rules.scenes.state import Step

_INFAMY = Question("infamy", "Pips of Infamy gained", 0)
_PRICE_OF_BEING_SEEN = (Question("glory", "Pips of Glory lost", 1), _INFAMY)
_BREACH = Question(
    "size", "The breach", "Major", choices=(("Major", "Major"), ("Blasphemous", "Blasphemous"))
)


def add_stress(stage: Stage[Any], who: str, amount: int, cause: str) -> None:
    """One roll for each event, however much it adds."""
    stage.befall(who, Consequence("track", "stress", amount, cause))
    if amount > 0 and is_overwrought(stage.rules, stage.sheet(who)):
        stage.then(KeepFace(actor=who))


@dataclass(kw_only=True)
class Reckoning(Proposal, key="earth.Reckoning"):
    # Those who used Temptation before others. The GM judges whether it showed.
    tempters: list[str] = field(default_factory=list)

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def notice(who: str, given: Given) -> None:
            stage.tell(f"Everyone saw what {stage.name(who)} was about.", who)
            why = "an open Temptation"
            lost = glory.change(stage.sheet(who), -given.number("glory"), why)
            self.add(who, [lost, Consequence("pips", "infamy", given.number("infamy"), why)])
            self.tempters.remove(who)
            stage.then(self)

        yield from super().moves(stage)
        if self.tempters and not (self.changes or self.gains):
            nothing = "Nothing comes of it."
            yield Move("accept", GM, "Accept", lambda _: stage.tell(nothing), note=nothing)
        for who in self.tempters:
            label = f"{stage.name(who)}'s Temptation was open"
            yield Move(f"open-{who}", GM, label, partial(notice, who), _PRICE_OF_BEING_SEEN)

    def bring_about(self, stage: Stage[Any], who: str, what: Consequence) -> None:
        if what.key == "stress":
            add_stress(stage, who, what.amount, what.reason)
        elif what.key == "wounds" and what.amount > 0:
            wound(stage, who, what.amount, what.reason)
            stage.then(Bleeding(victim=who))
        else:
            super().bring_about(stage, who, what)

    def add_act(self, stage: Stage[Any], who: str, act: str, *, public: bool = False) -> None:
        self.add(who, honor.act(stage.rules, self.sheet_after(stage, who), act, public=public))


@dataclass(kw_only=True)
class KeepFace(OwnRoll, key="earth.KeepFace"):
    def wording(self, stage: Stage[Any]) -> tuple[str, str]:
        return "Roll to keep face", "Your Stress is above your Willpower."

    def is_needed(self, stage: Stage[Any]) -> bool:
        return super().is_needed(stage) and is_overwrought(stage.rules, stage.sheet(self.actor))

    def roll(self, stage: Stage[Any]) -> Attempt:
        is_npc = stage.cast[self.actor].is_npc
        tn = composure_tn(stage.sheet(self.actor))
        return footed(stage, self.actor, Attempt("willpower", add="honor", tn=tn, hides_tn=is_npc))

    def settle(self, stage: Stage[Any], result: Result) -> None:
        who = self.actor
        stage.tell(f"{stage.name(who)} struggles to keep face.", who)
        if not stage.succeeds(who, result):
            stage.tell(f"{stage.name(who)} loses face, for all to see.", who)
            shed = stage.sheet(who).traits["willpower"]
            stage.befall(who, Consequence("track", "stress", -shed, "an outburst"))
            stage.then(Outburst(culprit=who))


@dataclass(kw_only=True)
class Outburst(Step, key="earth.Outburst"):
    culprit: str

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        def judge(size: str, given: Given) -> None:
            stage.tell(
                f"{stage.name(self.culprit)}'s outburst is a {size.lower()} breach.", self.culprit
            )
            for cost in honor.act(
                stage.rules, stage.sheet(self.culprit), f"{size} breach of etiquette", public=True
            ):
                stage.befall(self.culprit, cost)

        def with_infamy(given: Given) -> None:
            judge(given.text("size"), given)
            infamy = Consequence("pips", "infamy", given.number("infamy"), "a Loss of Face")
            stage.befall(self.culprit, infamy)

        note = f"How bad was {stage.name(self.culprit)}'s outburst?"
        yield Move("major", GM, "A major breach", partial(judge, "Major"), note=note)
        yield Move("blasphemous", GM, "A blasphemous breach", partial(judge, "Blasphemous"))
        asked = (_BREACH, replace(_INFAMY, default=1))
        yield Move("infamous", GM, "A breach, and Infamy too", with_infamy, asked)
