from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from typing import Any

from rules.dice.pools import Modifier
from rules.editions.scenes.attacks import against
from rules.editions.scenes.duel import STRIKE, Draw, Duel, Ground, facing_his_foe, stroke, unsealed
from rules.editions.scenes.state import edition, is_veiled, track
from rules.editions.switches import ATTACK
from rules.fourth.scenes.skirmish import Skirmish
from rules.fourth.switches import ASSESSED, CENTER, KEENER, NO_DUEL
from rules.questions import Answers
from rules.rolling.rolls import Attempt, Result
from rules.scenes.kinds import Roles
from rules.scenes.moves import Given, Move
from rules.scenes.shared.duels import Study, roll_ahead
from rules.scenes.stage import Stage
from rules.words import counted

KEEN_LEAD = 10


@dataclass(kw_only=True)
class Read(Study, key="fourth.Read"):
    def facts(self, stage: Ground, foe: str) -> Mapping[str, int]:
        sheet = stage.sheet(foe)
        return {
            "Void": sheet.traits["void"],
            "Reflexes": sheet.traits["reflexes"],
            "Iaijutsu": sheet.skill_rank("Iaijutsu"),
            "Void Points": stage.points_left(foe, "void"),
            "Wound penalty": track(stage, foe).penalty,
        }


class FourthDuel(Duel, Skirmish):
    def moves(self, stage: Stage[Any]) -> Iterator[Move]:
        """Until his foe has struck, a duellist can put his Void Point into Armor TN."""

        def brace(ward: Move, blow: Draw, given: Given) -> None:
            ward.act(given)
            blow.asked = replace(blow.asked, tn=self.strike(stage, blow.actor).tn)

        yield from super().moves(stage)
        for blow in stage.state.pending if stage.state.stage == STRIKE else ():
            if isinstance(blow, Draw):
                for ward in self.warding(stage, stage.state.fighters[stage.state.foe(blow.actor)]):
                    act = partial(brace, ward, blow)
                    yield replace(ward, key=f"{ward.actor}-{ward.key}", act=act, due=False)

    def open(self, stage: Stage[Any], roles: Roles, answers: Answers) -> str:
        told = super().open(stage, roles, answers)
        for fighter in stage.state.fighters.values():
            fighter.stance = CENTER
        return told

    def before_melee(self, stage: Ground) -> bool:
        for fighter in stage.state.fighters.values():
            fighter.stance = ATTACK
        return False

    def why_unfit(self, stage: Stage[Any], who: str) -> str:
        sheet, effects = stage.sheet(who), edition(stage).effects
        bars = (*effects.switched(sheet, NO_DUEL.key), *effects.bars(sheet, "act"))
        return super().why_unfit(stage, who) or next((each.source.name for each in bars), "")

    def assessment(self, stage: Ground, who: str) -> Attempt:
        foe = stage.state.foe(who)
        tn = 10 + 5 * edition(stage).sheets.insight_rank(stage.sheet(foe))
        hides = is_veiled(stage, foe)
        return Attempt("awareness", "Iaijutsu", purpose="assessment", tn=tn, hides_tn=hides)

    def assessed(self, stage: Ground, who: str, result: Result) -> None:
        if result.verdict and result.verdict.success:
            stage.then(Read(actor=who, lane=who, left=1 + result.verdict.raises))

    def ways_to_stand(self, stage: Ground, who: str) -> Iterator[Move]:
        attempt = facing_his_foe(stage, who, self._focus(stage, who))
        yield roll_ahead(stage, who, "Stand, and Focus", attempt)

    def focus(self, stage: Ground) -> None:
        state = stage.state
        if not state.sealed:
            self.all_draw(stage, "Focus", self._focus)
            return
        results = stage.show(*((who, unsealed(stage, who)) for who in state.people))
        totals = {who: result.total for who, result in zip(state.people, results, strict=True)}
        first, second = state.strikers = sorted(totals, key=lambda who: -totals[who])
        lead = totals[first] - totals[second]
        state.at_once, state.free_raises[first] = lead < 5, max(lead // 5 - 1, 0)
        gain = f", with {counted(n, 'Free Raise')}" if (n := state.free_raises[first]) else ""
        told = f"{stage.name(first)} strikes first{gain}."
        stage.tell("They will strike as one." if state.at_once else told, *state.people)

    def strike(self, stage: Ground, who: str) -> Attempt:
        free = stage.state.free_raises.get(who, 0)
        focus = (Modifier("A keener Focus", free_raises=free),) if free else ()
        attempt = Attempt("reflexes", "Iaijutsu", modifiers=focus)
        return against(stage, stroke(stage, who), attempt)

    @staticmethod
    def _focus(stage: Ground, who: str) -> Attempt:
        assessed = stage.state.assessed
        is_keener = assessed[who] - assessed[stage.state.foe(who)] >= KEEN_LEAD
        bonus = (Modifier("A keener Assessment", 1, 1),) if is_keener else ()
        about = frozenset([(ASSESSED, KEENER)] if is_keener else [])
        return Attempt(
            "void", "Iaijutsu", purpose="focus", contested=True, modifiers=bonus, about=about
        )
