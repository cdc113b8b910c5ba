"""From a power's roll to its steps."""

from dataclasses import replace
from typing import Any

from rules.effects.formulas import Fault
from rules.effects.vocabulary import Damage
from rules.rolling.rolls import Result
from rules.scenes.effects.arena import arena_of
from rules.scenes.effects.offers import Offer
from rules.scenes.effects.outcomes import holds, tell
from rules.scenes.effects.resisting import follow
from rules.scenes.effects.uses import Use
from rules.scenes.moves import Given
from rules.scenes.stage import Stage
from rules.words import listed


def perform(offer: Offer, given: Given) -> None:
    """All of a use that takes no more than this one move."""
    stage, use = offer.stage, offer.declared(given.answers)
    use.announce(stage)
    offer.pay(use)
    if done := judged(stage, use, given.thrown):
        take_effect(stage, done)


def judged(stage: Stage[Any], use: Use, thrown: Result | None) -> Use | None:
    """Show its roll, if it has one. None if that fails."""
    if not thrown:
        return use
    # Anyone can see a spell being cast, though not which.
    (result,) = stage.show((use.user, thrown), only=None if use.is_spell else use.only)
    return use.after(stage, result) if not result.verdict or result.verdict.success else None


def take_effect(stage: Stage[Any], use: Use) -> None:
    arena = arena_of(stage)
    touched = [who for who in use.targets if who in arena.everyone()]
    targets = [who for who in touched if _works_on(stage, use, who)]
    for who in (who for who in touched if who not in targets and not use.is_triggered):
        stage.tell(f"{use.name} has no hold on {stage.name(who)}.", use.user, who, only=use.only)
    if use.targets and not targets:
        return
    if use.for_the_story:
        bought = f"Raises bought {listed(use.for_the_story)}"
        tell(stage, use, bought, use.user, is_the_gms=False)
    if any(isinstance(step, Damage) for step in use.power.steps):
        tracks = {who: arena.sheet(who).tracks for who in targets}
        before = {who: each["wounds"] for who, each in tracks.items() if "wounds" in each}
        use = replace(use, wounds_before=before)
    follow(stage, use, use.power.steps, targets)


def _works_on(stage: Stage[Any], use: Use, who: str) -> bool:
    if use.is_triggered:
        # Its clauses were read at its occasion, where the target is the other party to that.
        return True
    try:
        return holds(stage, use, use.reading(stage, who), use.power.when, who)
    except Fault:
        return False
