"""Takes out of a file's typed bonuses whatever the catalogue now gives.

Other tools leave techniques and masteries to the player, who types what they add. He may also have
typed nothing, so a bonus only shrinks towards zero.
"""

from dataclasses import replace

from exchange.formats.transcripts import Transcript
from exchange.parts import AbilityPart
from rules.catalogue.matching import Names
from rules.editions import attempts
from rules.effects.files import in_brief
from rules.effects.flat import flat_modifier
from rules.effects.stored import readable_effects
from rules.effects.vocabulary import Effect, FigureModifier, RollModifier
from rules.rolling.rolls import Attempt
from rules.sheets.sheet import Sheet


def count_once(transcript: Transcript, *, has_totals: bool) -> None:
    """One that is named for an entry goes. With `has_totals`, each may be a sum of several."""
    dossier, rules = transcript.dossier, transcript.rules
    typed = [each for each in dossier.abilities if each.effects and not each.catalogue]
    if not (dossier.catalogue and typed):
        return
    sheet = transcript.sheet()
    listed = replace(sheet, abilities=tuple(each for each in sheet.abilities if each.catalogue))
    held = (rules.catalogue.entry(a.catalogue) for a in rules.sheets.at_work(listed).abilities)
    names = Names(each for each in held if each and each.sort != "arms")
    for part in typed:
        if _is_computed(names, part):
            dossier.abilities.remove(part)
            dossier.warn(f"The bonus “{part.name}” is left out, since the catalogue gives it")
        elif has_totals and part.kind != "Item":
            _shrink(transcript, listed, part)


def _is_computed(names: Names, part: AbilityPart) -> bool:
    found = names.find(part.name)
    return bool(found and any(each.sort != "reminder" for each in found.entry.effects))


def _shrink(transcript: Transcript, listed: Sheet, part: AbilityPart) -> None:
    before = readable_effects(part.effects)
    after = tuple(filter(None, (_beyond(transcript, listed, each) for each in before)))
    if after == before:
        return
    part.effects = in_brief(after)
    if not after:
        transcript.dossier.abilities.remove(part)
    less = "is smaller" if after else "is left out"
    transcript.dossier.warn(f"The bonus “{part.name}” {less}, since the catalogue gives it")


def _beyond(transcript: Transcript, listed: Sheet, effect: Effect) -> Effect | None:
    rules = transcript.rules
    if isinstance(effect, FigureModifier):
        amount = _less(effect.amount, rules.effects.figure(listed, effect.figure))
        return replace(effect, amount=amount) if amount else None
    if not (isinstance(effect, RollModifier) and (attempt := _attempt(transcript, listed, effect))):
        return effect
    given = rules.effects.on_roll(listed, attempt, rules.rolls.kinds_of(listed, attempt)).modifiers
    rolled = _less(effect.rolled, sum(each.rolled for each in given))
    kept = _less(effect.kept, sum(each.kept for each in given))
    total = _less(effect.total, sum(each.bonus for each in given))
    return replace(effect, rolled=rolled, kept=kept, total=total) if rolled + kept + total else None


def _attempt(transcript: Transcript, sheet: Sheet, effect: RollModifier) -> Attempt | None:
    scope = flat_modifier(effect)
    if scope.get("rolls") == [attempts.INITIATIVE]:
        return next(
            each.attempt
            for each in attempts.NAMED_ROLLS
            if each.attempt.purpose == attempts.INITIATIVE
        )
    skills = (transcript.rules.sheets.find_skill(name, sheet) for name in scope.get("skills", ()))
    return next((Attempt(each.trait, each.name) for each in skills if each), None)


def _less(typed: str, given: int) -> str:
    amount = int(typed or 0)
    left = max(amount - max(given, 0), 0) if amount > 0 else min(amount - min(given, 0), 0)
    return str(left) if left else ""
