"""Consequences that the rules suggest and the GM accepts or changes."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Any

from rules.consequences import Consequence, after
from rules.questions import Question
from rules.scenes.events import Befell, Only, Won
from rules.scenes.moves import GM, Given, Move
from rules.scenes.stage import Stage
from rules.scenes.state import Step
from rules.sheets.sheet import Sheet

GAINS = {"favor": "a Favor from", "blackmail": "Blackmail over"}


@dataclass(kw_only=True)
class Proposal(Step, key="scenes.Proposal"):
    changes: list[Befell] = field(default_factory=list)
    gains: list[Won] = field(default_factory=list)
    only: Only = None

    def add(self, who: str, consequences: Iterable[Consequence]) -> None:
        self.changes += [Befell(who, each) for each in consequences if each.amount]

    def sheet_after(self, stage: Stage[Any], who: str) -> Sheet:
        """His sheet with the changes so far, so that a second act is priced at the new Rank."""
        sheet = stage.sheet(who)
        for change in self.changes:
            sheet = after(stage.rules.scales, sheet, change.what) if change.who == who else sheet
        return sheet

    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        if not self.changes and not self.gains:
            return
        amounts = tuple(
            Question(f"amount{at}", self._label(stage, each), each.what.amount, lowest=-100)
            for at, each in enumerate(self.changes)
        )
        gains = tuple(
            Question(
                f"gain{at}",
                f"{stage.name(won.who)} gains {GAINS[won.kind]} {stage.name(won.over)}",
                True,
            )
            for at, won in enumerate(self.gains)
        )
        ties = tuple(
            Question(
                f"tie{at}", f"Tie it to {stage.name(won.over)} alone, and not to a faction", False
            )
            for at, won in enumerate(self.gains)
        )
        lines = [f"{q.label}: {q.default:+}" for q in amounts] + [q.label for q in gains]
        as_proposed = Given({q.key: q.default for q in (*amounts, *gains, *ties)})
        yield Move(
            "accept",
            GM,
            "Accept",
            lambda given: self._apply(stage, as_proposed),
            note="\n".join(lines),
        )
        yield Move(
            "change",
            GM,
            "Change it",
            lambda given: self._apply(stage, given),
            amounts + gains + ties,
        )
        yield Move(
            "waive",
            GM,
            "Waive it all",
            lambda given: stage.tell("The GM let it pass.", only=self.only),
        )

    def bring_about(self, stage: Stage[Any], who: str, what: Consequence) -> None:
        """A ruleset overrides this where a consequence leads to more, as Stress does."""
        stage.befall(who, what, self.only)

    def _apply(self, stage: Stage[Any], given: Given) -> None:
        stage.tell("The GM settled what follows.", only=self.only)
        for at, change in enumerate(self.changes):
            self.bring_about(
                stage, change.who, replace(change.what, amount=given.number(f"amount{at}"))
            )
        for at, won in enumerate(self.gains):
            if given.answers[f"gain{at}"]:
                stage.events.append(replace(won, is_personal=bool(given.answers[f"tie{at}"])))

    @staticmethod
    def _label(stage: Stage[Any], change: Befell) -> str:
        names = {key: scale.name for key, scale in stage.rules.scales.items()}
        names |= {track.key: track.name for track in stage.rules.tracks}
        return f"{stage.name(change.who)}'s {names[change.what.key]}, for {change.what.reason}"
