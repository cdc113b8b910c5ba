"""At a Round's end the Dazed and the Stunned roll Earth to recover."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rules.editions.scenes.combat import fight
from rules.editions.scenes.conditions import end_condition
from rules.editions.scenes.footing import with_footing
from rules.editions.scenes.inquiry import Inquiry
from rules.editions.scenes.state import Field, can_act, edition, standing
from rules.effects import asking
from rules.fourth.conditions import DAZED, STUNNED
from rules.fourth.switches import NO_RECOVERY, RECOVERY, RECOVERY_TN
from rules.rolling.rolls import Attempt
from rules.scenes.state import Step


@dataclass(kw_only=True)
class Recover(Step, key="fourth.Recover"):
    condition: str

    def by_itself(self, stage: Field) -> None:
        who, key, fighter = self.actor, self.condition, stage.state.fighters[self.actor]
        if not (can_act(stage, fighter) and key in stage.sheet(who).degrees):
            return
        secrecy = stage.sheet(who).secrecy_of_condition(key)
        only = {"": None, "private": (who,), "gm": ()}[secrecy]
        failed, name = fighter.failed_recoveries.get(key, 0), stage.name(who)
        called = edition(stage).effects.lexicon.conditions[key]
        if key == DAZED or failed + 1 < int(stage.house["stunned_rounds"]):
            stage.tell(f"{name} is {called}, and tries to recover.", who, only=only)
            own = self._own_tn(stage)
            # A TN that was worked out from an NPC's Wounds would tell his Reduction.
            hides = bool(own) and stage.cast[who].is_npc
            tn = self._tn(stage, own, failed)
            attempt = Attempt("earth", purpose=RECOVERY, tn=tn, hides_tn=hides)
            thrown = stage.throw(who, with_footing(stage, who, attempt))
            fight(stage).note_roll(stage, fighter, thrown)
            verdict = stage.show((who, thrown), only=only)[0].verdict
            if not (verdict and verdict.success):
                fighter.failed_recoveries[key] = failed + 1
                return
        fighter.failed_recoveries.pop(key, None)
        stage.tell(f"{name} recovers from being {called}.", who, only=only)
        end_condition(stage, fighter, key, "recovering")

    def _own_tn(self, stage: Field) -> int | None:
        """The highest that is set by whatever put him in the condition."""
        sheet = stage.sheet(self.actor)
        causes = {each.key for each in sheet.lasting if each.condition == self.condition}
        bearer = edition(stage).effects.bearer(sheet)
        setting = (s for s in bearer.sources if s.key in causes and RECOVERY_TN in s.figures)
        tns = (asking.figure(replace(bearer, sources=[each]), RECOVERY_TN) for each in setting)
        return max(tns, default=None)

    def _tn(self, stage: Field, own: int | None, failed: int) -> int:
        tn = int(stage.house[f"{self.condition}_tn"]) if own is None else own
        easing = int(stage.house["dazed_easing"]) if self.condition == DAZED else 0
        return max(tn - failed * easing, 0)


def recoveries(stage: Field) -> Iterator[Recover]:
    for fighter in standing(stage):
        sheet = stage.sheet(fighter.who)
        for key in (STUNNED, DAZED):
            if key in sheet.degrees and not Inquiry(stage, fighter).switched(NO_RECOVERY.key):
                yield Recover(actor=fighter.who, condition=key)
            else:
                fighter.failed_recoveries.pop(key, None)
