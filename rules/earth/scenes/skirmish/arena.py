"""Powers in a skirmish, where there are sides, distances and Thugs."""

from rules.dice.pools import Pool
from rules.earth.scenes.arena import EarthArena
from rules.earth.scenes.skirmish.footings import as_he_stands, sheet_for
from rules.earth.scenes.skirmish.state import (
    Fighter,
    delay_the_pain,
    in_the_fight,
    is_standing,
)
from rules.earth.scenes.skirmish.thugs import strike
from rules.effects.lasting import Lasting
from rules.rolling.rolls import Attempt, Plan
from rules.sheets.sheet import Sheet


class SkirmishArena(EarthArena):
    def _fighter(self, who: str) -> Fighter:
        fighter: Fighter = self.stage.state.fighters[who]
        return fighter

    def everyone(self) -> list[str]:
        return [each.who for each in in_the_fight(self.stage)]

    def is_standing(self, who: str) -> bool:
        return is_standing(self.stage, self._fighter(who))

    def heads(self, who: str) -> int:
        thugs = self._fighter(who).thugs
        return thugs.count if thugs else super().heads(who)

    def are_allies(self, one: str, other: str) -> bool:
        return self._fighter(one).side == self._fighter(other).side

    def last_target(self, who: str) -> str:
        return self._fighter(who).last_target

    def feet_between(self, one: str, other: str) -> int:
        """At Short Range he can step up and touch."""
        moves = self._fighter(one).gap(self._fighter(other))
        return moves * int(self.stage.house["feet_in_a_move"])

    def sheet(self, who: str) -> Sheet:
        return sheet_for(self.stage, self._fighter(who))

    def as_he_stands(self, who: str, attempt: Attempt) -> Attempt | Plan:
        stage, fighter = self.stage, self._fighter(who)
        attempt = as_he_stands(stage, fighter, attempt)
        if not (thugs := fighter.thugs):
            return attempt
        sheet = self.sheet(who)
        keep = stage.rules.sheets.ratings(sheet)[attempt.keep]
        rank = thugs.skills.get(attempt.skill, thugs.other_skills) if attempt.skill else 0
        bearing = self.effects.on_roll(sheet, attempt, {"skill"} if attempt.skill else set())
        pool = Pool(keep.rank + rank, keep.rank)
        how = {"tn": attempt.tn, "hides_tn": attempt.hides_tn, "raise_limit": 0}
        return stage.pool(attempt.skill or keep.name, pool, *bearing.modifiers, **how)

    def harm(
        self,
        who: str,
        amount: int,
        cause: str,
        *,
        past_reduction: bool,
        is_area: bool,
        concentration: int = 0,
    ) -> None:
        """A Thug counts a hit when any Wound gets through. An area holds all of his group."""
        fighter = self._fighter(who)
        if not (thugs := fighter.thugs):
            delay_the_pain(self.stage, fighter)
            super().harm(who, amount, cause, past_reduction=past_reduction, is_area=is_area)
        elif amount > (0 if past_reduction else thugs.carapace):
            strike(self.stage, fighter, thugs.count if is_area else 1)
        else:
            strike(self.stage, fighter, 0)

    def see_to(self, who: str) -> None:
        """While Rounds are counted, he has until his Turn in the next."""
        if self.stage.state.is_decided or self.stage.state.is_wound_up:
            super().see_to(who)

    def heal(self, who: str, amount: int, cause: str) -> None:
        if thugs := self._fighter(who).thugs:
            thugs.hits_taken = max(thugs.hits_taken - amount, 0)
            self.stage.tell(f"{self.stage.name(who)}: the wounds close.", who)
        else:
            super().heal(who, amount, cause)

    def set_lasting(self, who: str, key: str, lasting: Lasting | None, reason: str = "") -> None:
        if thugs := self._fighter(who).thugs:
            thugs.lasting = self.sheet(who).with_lasting(key, lasting).lasting
        else:
            super().set_lasting(who, key, lasting, reason)

    def lift(self, who: str, condition: str) -> None:
        fighter = self._fighter(who)
        fighter.afflictions = [each for each in fighter.afflictions if each.key != condition]
        if not fighter.thugs:
            super().lift(who, condition)

    def feel_change(self, who: str, before: Sheet, cause: str) -> None:
        if not self._fighter(who).thugs:
            super().feel_change(who, before, cause)
