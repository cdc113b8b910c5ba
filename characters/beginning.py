"""A character who is new to the world, with XP still to spend."""

from dataclasses import replace
from decimal import Decimal
from typing import Any

from campaigns.chronicle.writing import writing
from campaigns.models import Member
from characters.abilities.editing import usual_secrecy
from characters.creation import create_character
from characters.experience.advancing import charge_at_the_start, give_starting_xp
from characters.models import Character
from characters.review import pending
from characters.sheet.ranks import check_terms
from characters.stored import ability_as_data
from rules.questions import Answers
from rules.refusal import Refusal


def begin_character(
    *, by: Member, with_xp: bool = False, is_guided: bool = False, **sheet: Any
) -> Character:
    """One who `is_guided` has the numbers that the rules give, which need no approval."""
    with writing(by) as writer:
        character, rules = create_character(by=by, **sheet), writer.campaign.rules
        check_terms(rules, rules.sheets.new_sheet(character.name), character.sheet, by)
        if with_xp:
            give_starting_xp(character, by=by)
        if not is_guided:
            pending.put_forward(writer, character)
        return character


def begin_guided(
    *, name: str, answers: Answers, by: Member, owner: Member | None = None
) -> Character:
    with writing(by) as writer:
        rules = writer.campaign.rules
        if not rules.guide:
            raise Refusal(f"In {rules.name} a new {rules.sheets.character_noun} is typed in.")
        sheet, belongings = rules.guide.sheet(name, answers), rules.guide.belongings(answers)
        character = begin_character(
            name=name,
            by=by,
            owner=owner,
            is_guided=True,
            with_xp=bool(rules.advancement),
            details=sheet.details,
            traits=sheet.traits,
            skills={each.name: each.rank for each in sheet.skills.values()},
            emphases={each.name: each.emphases for each in sheet.skills.values()},
            pips=sheet.pips,
        )
        character.abilities = [
            ability_as_data(replace(each, seen_by=usual_secrecy(each.kind)))
            for each in sheet.abilities
        ]
        character.gear, character.koku = belongings.gear, Decimal(f"{belongings.money:.2f}")
        character.save(update_fields=["abilities", "gear", "koku"])
        for what, xp in belongings.fees.items():
            charge_at_the_start(writer, character, what, xp)
        return character
