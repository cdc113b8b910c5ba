"""A printed figure already counts his armor, techniques and masteries.

So an ability makes up the difference between it and what the sheet works out, and nothing counts
twice.
"""

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules.dice.pools import Pool
from rules.editions import arms, attempts, switches
from rules.editions.sheets import EditionSheets
from rules.effects.lexicon import ROLL, SKILL
from rules.effects.vocabulary import Effect, FigureModifier, Is, RollModifier
from rules.rolling.rolls import Attempt, Plan
from rules.sheets.attacks import read_pool
from rules.sheets.printed import (
    ATTACKS,
    DEFENSES,
    INITIATIVE,
    WOUND_LEVELS,
    Levels,
    Printed,
    PrintedRules,
    at_rest,
)
from rules.sheets.sheet import Ability, Sheet

# An ability's text and effects, or None where the sheet already has the printed figures.
Made = tuple[str, list[Effect]] | None


class EditionPrinted(PrintedRules):
    def __init__(self, sheets: EditionSheets) -> None:
        self.sheets, self.rules = sheets, sheets.rules

    @property
    def figure_names(self) -> Mapping[str, str]:
        tn = self.sheets.armor_tn_name
        return {"armor_tn": tn, "reduction": "Reduction", "initiative": "Initiative"}

    def usual_damage(self, sheet: Sheet, weapon: str) -> str:
        if weapon not in self.sheets.weapons or self.sheets.weapons[weapon].fixed_damage:
            return ""
        armed = replace(sheet, attacks=(), details={**sheet.details, "weapon": weapon})
        return self.rules.derived(armed)["Damage"]

    def abilities_for(self, printed: Printed, sheet: Sheet) -> list[Ability]:
        sheet, found = at_rest(sheet), []
        for name, work_out in (
            (DEFENSES, self._defenses),
            (INITIATIVE, self._initiative),
            (ATTACKS, self._attacks),
            (WOUND_LEVELS, self._wounds),
        ):
            others = tuple(a for a in sheet.abilities if (a.name, a.kind) != (name, self.kind))
            if made := work_out(printed, sheet, replace(sheet, abilities=others)):
                text, effects = made
                found.append(Ability("", name, self.kind, text, tuple(effects)))
        return found

    def _defenses(self, printed: Printed, sheet: Sheet, without: Sheet) -> Made:
        sheets = self.sheets
        had = sheets.armor_tn(sheet), sheets.reduction(sheet)
        tn = had[0] if printed.armor_tn is None else printed.armor_tn
        reduction = had[1] if printed.reduction is None else printed.reduction
        if (tn, reduction) == had:
            return None
        amounts = {
            switches.ARMOR_TN: tn - sheets.armor_tn(without),
            switches.REDUCTION: reduction - sheets.reduction(without),
        }
        return f"{sheets.armor_tn_name} {tn}, Reduction {reduction}", _figures(amounts)

    def _initiative(self, printed: Printed, sheet: Sheet, without: Sheet) -> Made:
        if not printed.initiative or self.rules.derived(sheet)["Initiative"] == printed.initiative:
            return None
        attempt = Attempt("reflexes", add="insight", purpose=attempts.INITIATIVE)
        plan = self.rules.plan(without, attempt)
        when = Is(ROLL, (attempts.INITIATIVE,))
        return printed.initiative, _making_up(plan, read_pool(printed.initiative), when)

    def _attacks(self, printed: Printed, sheet: Sheet, without: Sheet) -> Made:
        if not (printed.attacks and any(self._on_attacks(sheet))):
            return None
        text = "The printed attacks already count these."
        return text, list(dict.fromkeys(self._on_attacks(without)))

    def _on_attacks(self, sheet: Sheet) -> Iterator[Effect]:
        """Takes back what his abilities add to each attack. None can tell claws from a bite."""
        for own in sheet.attacks:
            weapon = self.sheets.weapon_of(sheet, own.key)
            held = [Is("weapon_tag", ("unarmed",)), Is("weapon", (arms.BARE_HANDS,), negated=True)]
            # A duel's Strike is rolled with Iaijutsu, and not from the printed pool.
            skilled = []
            if weapon.skill:
                held, skilled = [Is("weapon", (weapon.name,))], [Is(SKILL, (weapon.skill,))]
            which = frozenset([attempts.choice_of(own)])
            strike = Attempt("agility", purpose=attempts.OWN_ATTACK, circumstances=which)
            when = Is(ROLL, (attempts.ATTACK,)), *held, *skilled
            yield from _making_up(self.rules.plan(sheet, strike), own.attack, *when)
            if not own.damage.is_empty:
                plan = self.rules.plan(
                    sheet, replace(strike, keep="strength", purpose=attempts.DAMAGE)
                )
                yield from _making_up(plan, own.damage, Is(ROLL, (attempts.DAMAGE,)), *held)

    def _wounds(self, printed: Printed, sheet: Sheet, without: Sheet) -> Made:
        had, levels = levels_of(self.sheets, sheet), printed.levels
        if printed.total and not levels:
            # With only a total, his levels keep their proportions.
            whole = max(top for top, _ in had.values())
            levels = {
                key: (-(-top * printed.total // whole), penalty)
                for key, (top, penalty) in had.items()
            }
        if not levels or levels == had:
            return None
        text, amounts = wound_figures(levels)
        return text, _figures(amounts)


def _making_up(plan: Plan, wanted: Pool, *when: Is) -> list[Effect]:
    """It goes by the plan's parts, since the ten-dice rule may have changed its pool."""
    parts = plan.base, *plan.modifiers
    rolled, kept, bonus = (
        str(getattr(wanted, name) - sum(getattr(part, name) for part in parts) or "")
        for name in ("rolled", "kept", "bonus")
    )
    if not (rolled or kept or bonus):
        return []
    return [RollModifier(rolled=rolled, kept=kept, total=bonus, when=when)]


def levels_of(sheets: EditionSheets, sheet: Sheet) -> dict[str, tuple[int, int]]:
    """With each level's own penalty, before whatever shifts them all."""
    levels = {}
    for top in sheets.wound_track(sheet).limits:
        there = sheets.wound_track(replace(sheet, tracks={**sheet.tracks, "wounds": top}))
        levels[there.level.lower()] = top, there.felt
    return levels


def wound_figures(levels: Levels) -> tuple[str, dict[str, int]]:
    """The levels in words, and as the figures that give them to a sheet."""
    amounts: dict[str, int] = {}
    words, first = [], 0
    for key, (top, penalty) in levels.items():
        if top >= max(first, 1):
            amounts |= {f"{key}_top": top, f"{key}_penalty": penalty}
            if penalty or key == "out":
                words.append(f"Out from {first}" if key == "out" else f"+{penalty} from {first}")
            first = top + 1
    return "; ".join([f"{first - 1} Wounds", *words]), amounts


def _figures(amounts: Mapping[str, int]) -> list[Effect]:
    return [FigureModifier(figure=key, amount=str(n)) for key, n in amounts.items() if n]
