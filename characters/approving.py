"""The GM's answer to a request."""

from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet

from campaigns.models import Member
from characters.abilities.editing import remove_ability, save_ability
from characters.catalogue.following import follow_catalogue
from characters.creation import record_fate
from characters.experience import advancing
from characters.experience.ledger import spend_xp
from characters.learning.buying import take_entry
from characters.learning.schooling import choose_course, reopen_rank
from characters.models import Character
from characters.review.models import NEWCOMER, PendingChange
from characters.review.pending import APPROVAL, must_be_waiting
from characters.sheet.editing import edit_field
from characters.sheet.emphases import add_emphasis, remove_emphasis
from characters.sheet.fields import sheet_fields
from characters.sheet.skills import add_skill
from characters.writing import changing
from rules.refusal import Refusal
from rules.words import sentence

ACTIONS: dict[str, Callable[..., object]] = {
    "edit": edit_field,
    "add_skill": add_skill,
    "spend_xp": spend_xp,
    "save_ability": save_ability,
    "remove_ability": remove_ability,
    "follow_catalogue": follow_catalogue,
    "add_emphasis": add_emphasis,
    "remove_emphasis": remove_emphasis,
    "buy_skill": advancing.buy_skill,
    "buy_emphasis": advancing.buy_emphasis,
    "buy_advantage": advancing.buy_advantage,
    "take_disadvantage": advancing.take_disadvantage,
    "refund": advancing.refund,
    "take_entry": take_entry,
    "choose_course": choose_course,
    "reopen_rank": reopen_rank,
}


def pending_changes(gm: Member) -> QuerySet[PendingChange]:
    gm.must_be_gm()
    return PendingChange.objects.filter(character__campaign=gm.campaign_id, settled_in=None)


def overtaken(change: PendingChange) -> str:
    """Why a request no longer fits the sheet, if the field that it is about has changed since."""
    character, asked = change.character, change.arguments
    if change.action == "spend_xp" and asked.get("rank"):
        before = str(asked["rank"] - 1)
    elif "before" in asked:
        before = asked["before"]
    else:
        return ""
    field = sheet_fields(character).get(change.subject)
    if not field:
        return "" if before == "0" else "That is no longer on the sheet."
    if (now := field.show(field.read(character))) != before:
        return f"{field.label} has changed since, and is now {now or 'blank'}."
    if field.choices and asked["value"] not in field.choices:
        return f"{asked['value']} is no longer one of the choices."
    return ""


def decide(change: PendingChange, *, approve: bool, by: Member, reason: str = "") -> None:
    character = change.character
    with changing(character, by, as_gm=True) as writer:
        must_be_waiting(change)
        if (obstacle := overtaken(change)) and approve:
            raise Refusal(f"Nothing was changed. {obstacle}")
        verb = "approved" if approve else "declined"
        told = sentence(f"{by} {verb} a change to {character}: {change.wish}")
        if why := reason or obstacle:
            told += f" {sentence(why)}"
        change.settled_in = writer.add(
            APPROVAL,
            told,
            audience=character.private_audience,
            about=[character],
            declined=not approve,
        )
        change.is_unread = True
        change.save(update_fields=["settled_in", "is_unread"])
        if approve and change.action != NEWCOMER:
            _carry_out(change, by)
        elif not approve and change.action == NEWCOMER and character.is_active:
            record_fate(writer, character, Character.State.RETIRED)


def _carry_out(change: PendingChange, gm: Member) -> None:
    character, had = change.character, change.character.xp
    arguments: dict[str, Any] = {k: v for k, v in change.arguments.items() if k != "before"}
    ACTIONS[change.action](character, by=gm, **arguments)
    character.reload()
    if change.xp and (paid := had - character.xp) > change.xp:
        raise Refusal(f"That now costs {paid} XP, and was asked for at {change.xp}.")
