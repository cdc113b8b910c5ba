"""What a power's damage and healing mean in the Chapter of Earth."""

from rules.earth.harm import wounds
from rules.earth.harm.conditions import STABLE
from rules.earth.scenes.harm import Bleeding, LingeringDeath, Resist, is_dying, peril, stabilize
from rules.scenes.effects.arena import Arena
from rules.sheets.sheet import Sheet
from rules.words import lowered


class EarthArena(Arena):
    def is_standing(self, who: str) -> bool:
        return self.stage.is_there(who) and not peril(self.stage, who)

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
        """Damage is in Wounds, and Carapace is this ruleset's Reduction."""
        stopped = self.effects.figure(self.sheet(who), "carapace", self.footing(who))
        due = amount if past_reduction else amount - stopped
        self.stage.then(Resist(actor=who, amount=due, cause=cause))
        self.see_to(who)

    def see_to(self, who: str) -> None:
        """With no Rounds to count, the others have one chance to save him if he is Dying."""
        self.stage.then(Bleeding(victim=who))

    def heal(self, who: str, amount: int, cause: str) -> None:
        """Any healing saves the Dying."""
        stage, before = self.stage, self.sheet(who)
        self.take_off_wounds(who, amount, cause)
        if amount and is_dying(stage, who):
            stabilize(stage, who)
        elif amount:
            stage.set_condition(who, STABLE, 0)
        self.feel_change(who, before, cause)

    def feel_change(self, who: str, before: Sheet, cause: str) -> None:
        stage = self.stage
        if (now := peril(stage, who)) == wounds.peril(
            stage.rules, before
        ) or who in stage.state.dead:
            return
        looks = lowered(wounds.PERILS[now]) if now else "out of danger"
        stage.tell(f"{stage.name(who)} is {looks}.", who)
        if now == "dead":
            stage.then(LingeringDeath(victim=who, how=cause))
        elif now == "dying":
            self.see_to(who)
