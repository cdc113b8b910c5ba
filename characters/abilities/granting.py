"""What an ability gives once, as it is taken. Undoing or refunding it takes that back."""

from decimal import Decimal
from typing import TypeVar

from campaigns.chronicle.models import Entry
from campaigns.chronicle.writing import Writer
from characters.figures.movements import MONEY
from characters.models import Character
from characters.pips.ledger import move_pips
from characters.sheet.editing import write_field
from characters.sheet.fields import sheet_fields
from characters.sheet.ranks import stored_skill
from characters.sheet.skills import skill_named
from characters.stored import Stored
from rules.effects import lexicon
from rules.effects.vocabulary import Grant
from rules.ruleset import Ruleset
from rules.sheets.sheet import HIGHEST_RANK, Ability, Sheet

Number = TypeVar("Number", int, Decimal)


def give_grants(writer: Writer, character: Character, gained: Entry) -> None:
    """`gained` is the entry in which he took the ability, or a higher rank of it.

    What it gives is as secret as the ability is.
    """
    sheet, before = character.sheet, gained.data["before"]
    ability = next(each for each in sheet.abilities if each.key == gained.data["key"])
    audience = character.audience_of(ability.secrecy)
    with writer.because_of(gained):
        for grant, amount in _due(character.rules, sheet, ability, before):
            if grant.what == lexicon.SKILL:
                _teach(writer, character, grant, amount)
            elif grant.what == lexicon.MONEY:
                if more := _more(grant, amount, character.as_played().koku):
                    purse = sheet_fields(character)[MONEY]
                    write_field(
                        writer, character, purse, character.koku + more, ability.name, audience
                    )
            elif more := _more(grant, amount, sheet.pips[grant.what]):
                move_pips(writer, character, grant.what, more, ability.name, audience)


def _due(
    rules: Ruleset, sheet: Sheet, ability: Ability, before: Stored | None
) -> list[tuple[Grant, int]]:
    """A higher rank gives what it has more than the lower. No other rewriting gives anything."""
    if not before:
        return rules.effects.grants(sheet, ability)
    had = max(before.get("rank", 0), 1)
    is_raised = before.get("catalogue") == ability.catalogue and had < ability.rank
    if not (is_raised and rules.catalogue and (entry := rules.catalogue.entry(ability.catalogue))):
        return []
    lower = rules.effects.grants(sheet, entry.as_ability(had, ability.choice))
    given = {(grant.what, grant.skill): amount for grant, amount in lower if not grant.is_exact}
    return [
        (grant, amount - given.get((grant.what, grant.skill), 0))
        for grant, amount in rules.effects.grants(sheet, ability)
    ]


def _more(grant: Grant, amount: int, has: Number) -> Number | int:
    return amount - has if grant.is_exact else amount


def _teach(writer: Writer, character: Character, grant: Grant, amount: int) -> None:
    """A sheet's skills are open to whoever reads its numbers, so this does not name the ability."""
    skill = skill_named(character, grant.skill)
    rank = min(max(skill.rank + _more(grant, amount, skill.rank), 0), HIGHEST_RANK)
    if rank != skill.rank:
        character.skills[skill.name] = stored_skill(skill, skill.rank)
        character.save(update_fields=["skills"])
        write_field(writer, character, sheet_fields(character)[f"skills.{skill.name}"], rank)
